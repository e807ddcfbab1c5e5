### Learn: the course, the exam, puzzles and the daily puzzle.

learn = 学棋
learn_parts = 学棋的栏目
never_lose = 永远不输
other_games = 其他玩法
lessons = 课程
learn_never_lose = 从此不再输
learn_next_lesson = 第 { $number } 课，共 { $total } 课
learn_exam_is_next = 参加考试
learn_unbeatable = 不败高手！
lesson_done = 已学完
lesson_is_next = 接下来学
offer_title = 第一次玩？
offer_detail = 只要{ count_word }步就能学会

lesson_title =
    { $lesson ->
       *[finish] 连成一线
        [block] 挡住对手
        [fork] 一步两个威胁
        [first_reply] 后手第一步
        [corner_trap] 角上的陷阱
        [edge_traps] 边上的陷阱
        [set_trap] 自己设陷阱
        [four] { game_four }
        [four_centre] 中间一列
        [four_under] 别给对手垫脚
        [four_fork] 两种赢法
        [four_stack] 一上一下
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] 能赢就赢
        [block] 及时挡住对手的线
        [fork] 对手只能挡住一个
        [first_reply] 先占中心，不行就占角
        [corner_trap] 要占边的中间
        [edge_traps] 占住两子之间的角
        [set_trap] 抓住对手的失误
        [four] 投棋子、连成线、挡对手
        [four_centre] 经过它的线最多
        [four_under] 别下在对手获胜格正下方
        [four_fork] 对手只能挡住一种
        [four_stack] 对手一挡，正好给你垫脚
        [vanishing] 留意变淡的棋子
        [ultimate] { appeal_ultimate }
        [gomoku] 及时挡住活三
        [misere] 逼对手连成线
    }
lesson_rule =
    { $lesson ->
       *[finish] 能连成一线，就马上连。
        [block] 不能马上赢，就挡住对手的线。
        [fork] 有机会就同时制造两个威胁。
        [first_reply] 没有要紧的棋，就占中心。中心被占了，就占角。
        [corner_trap] 你占了中心，对手占了两个相对的角？那就占边的中间。
        [edge_traps] 你占了中心，对手占了边？那就占住对手两颗棋子之间的角。
        [set_trap] 第一步下在角上。先逼对手来挡，再制造两个威胁。
        [four] 棋子会一直落到底。能赢就赢，该挡就挡。
        [four_centre] 没有要紧的棋，就下在中间一列。
        [four_under] 落子前，看看它上面那一格。千万别下在对手获胜格正下方。
        [four_fork] 同时制造两个威胁。对手两子相连、两头都空着时，就要挡住。
        [four_stack] 在同一列制造两个威胁。对手挡下面的，你就下上面的。
        [vanishing] 变淡的棋子快要消失了。别指望自己那颗，要和对手那颗下在一条线上。
        [ultimate] 你下的格子决定对手去哪个小棋盘。赢下连成一线的三个小棋盘。
        [gomoku] 两头都空着的三子叫活三。要挡住它，不然对手就会赢。
        [misere] 千万别连成线，还要抢走对手需要的格子。
    }
lesson_place = 第 { $number } 关，共 { $total } 关
lesson_right = 对啦！
lesson_also_right = 这样也行
lesson_finished = 这课学完啦！
introduction_finished = 你准备好啦！
play_this_game = 去下一局试试

rule_do =
    { $rule ->
       *[win] 连成一线
        [block] 挡住对手的线
        [fork] 制造两个威胁
        [spring_trap] 逼对手来挡
        [open_in_corner] 第一步下在角上
        [take_edge] 占边的中间
        [take_corner_between] 占住两子之间的角
        [take_centre] 占住中心
        [take_corner] 占一个角
    }
rule_see =
    { $rule ->
       *[win] 你在一条线上有两颗棋子了。再下一颗就赢！
        [block] { Them }在一条线上有两颗棋子了。快挡住！
        [fork] 找一找，哪个格子能让你有两种赢法。
        [spring_trap] { Them }没有占中心。先制造一个威胁，为后面的两个威胁铺路。
        [open_in_corner] 这样{ them }可能下错的地方最多。
        [take_edge] { Them }占了两个相对的角。这是个陷阱！
        [take_corner_between] { Them }想占自己两条线交叉的那个角。
        [take_centre] 现在没有要紧的棋，中心还空着。
        [take_corner] 小心：这次{ them }占了中心。
    }
rule_why =
    { $rule ->
       *[win] 三子连成一线，你赢了！
        [block] 你抢到了{ them }需要的格子。
        [fork] 你有两种赢法，{ Them }只能挡住一种。
        [spring_trap] { Them }只能来挡，顾不上防你的两个威胁。
        [open_in_corner] 现在{ them }必须占中心，下在别处都会输！
        [take_edge] 现在{ them }必须来挡你，顾不上制造两个威胁。
        [take_corner_between] 现在{ them }没法在那里制造两个威胁了。
        [take_centre] 有四条线经过中心，比别的格子都多。
        [take_corner] { Them }占了中心时，你占边会输，占角才安全。
    }

vanishing_do =
    { $step ->
       *[1] 下第四颗棋子
        [2] 连一条留得住的线
        [3] 瞄准对手变淡的棋子
    }
vanishing_see =
    { $step ->
       *[1] 你只能留三颗棋子。随便下一格，注意看你变淡的那颗。
        [2] 你变淡的棋子快要消失了。用另外两颗来赢。
        [3] O 下一步必须让出左上角。先让两颗棋子和它排在一条线上，再占住它。
    }
vanishing_why =
    { $step ->
       *[1] 你最早的棋子消失了，那个格子又空出来了。
        [2] 你最新的两颗棋子都还在。你赢了！
        [3] O 没法挡在自己正要让出的格子上。你赢了！
    }
ultimate_do =
    { $step ->
       *[1] 随便下一格
        [2] 送到哪儿，就下哪儿
        [3] 赢下一个小棋盘
        [4] 任选没结束的小棋盘
        [5] 赢下整局
    }
ultimate_see =
    { $step ->
       *[1] 这里有九个小棋盘。看看你这一步会把 O 送到哪儿。
        [2] O 下在了右上角的格子，所以你必须下在右上角的小棋盘里。
        [3] 连成三子，就能赢下一个小棋盘。
        [4] O 把你送到了已结束的小棋盘，所以你可以任选别的。去赢下一个吧！
        [5] 你在一条线上有两个小棋盘了。赢下第三个吧！
    }
ultimate_why =
    { $step ->
       *[1] 你下在哪个格子，就把 O 送到对应的小棋盘。
        [2] 现在，你下的格子又把 O 送到了对应的小棋盘。
        [3] 这个小棋盘结束了，归你啦。
        [4] 能任选很占便宜，所以尽量别给对手这个机会。
        [5] 三个小棋盘连成一线，你赢了！
    }
gomoku_do =
    { $step ->
       *[1] 连成五子
        [2] 挡住对手的活三
        [3] 把活三变成活四
    }
gomoku_see =
    { $step ->
       *[1] 你已经有四子了。再下一颗就赢！
        [2] O 有三子，两头都空着，这叫活三。快挡住一头。
        [3] O 忘了挡。连成两头都空着的四子，这叫活四。
    }
gomoku_why =
    { $step ->
       *[1] 五子连成一线，你赢了！
        [2] 再晚一步，O 就能连成活四，有两种赢法。
        [3] O 只能挡住一头。
    }
misere_do =
    { $step ->
       *[1] 别连成线
        [2] 抢走对手最后的退路
    }
misere_see =
    { $step ->
       *[1] 在这里，连成三子就输。找一个不会连成线的格子。
        [2] { Them }只剩一个不会连成线的格子了，占住它。
    }
misere_why =
    { $step ->
       *[1] 没连成线，你还能接着下。
        [2] { Them }只好连成了线。你赢了！
    }
four_do =
    { $idea ->
       *[drop] 投下一颗棋子
        [win] 连成四子
        [block] 挡住对手的线
        [centre] 占住中间一列
        [under] 别帮 O 的忙
        [fork] 制造两个威胁
        [stop_fork] 挡住对手的两子
        [stack] 叠起两个威胁
    }
four_see =
    { $idea ->
       *[drop] 随便选一列，看棋子落下去。
        [win] 你在一条线上有三颗棋子了。再下一颗就赢！
        [block] O 在一条线上有三颗棋子了。快挡住！
        [centre] 现在没有要紧的棋。经过哪一列的线最多？
        [under] O 下到某一格就能赢，只是还够不着。别下在这个获胜格正下方！
        [fork] 找一找，哪一列能让你有两种赢法。
        [stop_fork] O 有两子，两头都空着。快挡住一头。
        [stack] 做出一上一下两个获胜格。
    }
four_why =
    { $idea ->
       *[drop] 棋子会落到最下面的空格。
        [win] 四子连成一线，你赢了！
        [block] 你抢到了 O 需要的格子。
        [centre] 每条横线和斜线都要经过中间一列。
        [under] O 还是够不着它的获胜格。
        [fork] 你有两种赢法，O 只能挡住一种。
        [stop_fork] 再晚一步，O 就有两种赢法了。
        [stack] 挡住下面那格，反而让上面那格能下了。
    }

exam = 考试
exam_gist = 所有陷阱，先手后手都考
exam_was_passed = 已通过
exam_place = 第 { $number } 题，共约 { $total } 题
exam_place_spoilt = 第 { $number } 题，共约 { $total } 题 · 现在只算练习
exam_you_are = 你是 { $mark }
exam_opening = 全部答对、不用提示，就能通过考试，从此可以不再输棋。你第一步想下在哪儿？
exam_question = 找一步不会输的棋。
exam_opening_taken = 接下来，看看这样开局可能遇到的所有陷阱。
lesson_named = 课程：{ lesson_title }
exam_comes_back = 这道题还会再出现，给你练习。
start_again = 重新开始
exam_passed = 你是不败高手了！
exam_passed_text = 你答对了全部 { $questions } 道题。照这些答案下，能赢就赢，该挡就挡，就再也没人能赢你了。
exam_failed = 练得不错
exam_misses = 你答错了 { $misses } 次。
exam_hints = 你用了 { $hints } 次提示。
exam_failed_text = 全部答对，而且不用提示，才能通过。
exam_again = 再考一次

puzzle_sets = 题组
set_win_now = 一步获胜
set_block = 挡住对手
set_make_fork = 制造双杀
set_stop_fork = 防住双杀
set_win_in_three = 三步获胜
set_mistakes = 错题本
gist_win_now = 连成一线
gist_block = 及时挡住对手的线
gist_make_fork = 同时制造两个威胁
gist_stop_fork = 提前看出两个威胁
gist_win_in_three = 一步步制造两个威胁
gist_mistakes = 来自你的对局记录
set_progress = { $total } 题中做对 { $solved } 题
set_hinted = { $hinted } 题用了提示
set_waiting =
    { $waiting ->
        [0] 没有要做的题
       *[other] 还有 { $waiting } 题
    }
set_looking = 正在找题…
set_finished = 全做对了！
set_unfinished = 这组题结束了
set_result = 一共 { $total } 题，你做对了 { $solved } 题。
set_result_hinted = 有 { $hinted } 题用了提示。
set_try_the_rest = 做剩下的题
next_set = 下一组
trainer = 棋题训练
trainer_mixed = 混合
trainer_rating = 等级分 { $rating }
trainer_solved = 已做对 { $solved } 题
trainer_again = 再做一次
trainer_comes_back = 过几天你还会遇到这道题。
trainer_played_out = 看看棋盘上的下法。

one_moment = 请稍等
looking_for_puzzles = 正在找棋题…
nothing_to_practise = 没有要练的题
nothing_to_practise_text = 你下棋时的失误会收在这里。

puzzle_place = 第 { $number } 题，共 { $total } 题
puzzle_place_solved = 第 { $number } 题，共 { $total } 题 · 做对过
puzzle_place_hinted = 第 { $number } 题，共 { $total } 题 · 用提示做对过
puzzle_holdings = { $mark } 的棋子在 { $cells }。
puzzle_your_move = 轮到你了
puzzle_checking = 正在检查
puzzle_right_so_far = 目前都对
puzzle_keep_going = 接着下吧。
puzzle_solved = 做对了
puzzle_looks_good = 看起来不错
puzzle_wrong = 不是这一步
puzzle_not_proven = 不能确定
puzzle_not_there = 不能下在那儿

you_are = 你是 { $mark }。
task_win_within =
    { $moves ->
        [1] 用一步棋获胜。
       *[other] 在 { $moves } 步内获胜。
    }
task_win = 找一步能赢的棋。
task_fork = 同时制造两个威胁，然后获胜。
task_block = 别让{ them }下一步就赢。
task_stop_fork = { Them }想同时制造两个威胁。找一步安全的棋。
task_survive = { Them }要进攻了。找一步能防住的棋。
task_hold = 找一步不会输的棋。
task_best_try = 尽力找出最好的一步。
task_win_board = 赢下一个小棋盘。
task_centre = 下在中间一列。
task_move = 随便下一格。

verdict_wins = 这步能赢。
verdict_wins_misere = 这步能赢：{ Them }不得不连成线。
verdict_blocks = 这步挡住了{ them }的线。
verdict_holds = 这样你就安全了。
verdict_survives = 这步暂时防住了进攻。
verdict_does_not_win = 这步赢不了。
verdict_loses = 这步让{ them }有了必胜的下法。
verdict_promising = 这步看起来不比别的差，不过这只是估计。
verdict_looks_weaker = 另一步看起来更好，但还不能确定。
verdict_not_proven = 时间不够，没能确定这步是对是错。
verdict_already_lost = 这里怎么下都会输，所以不怪这一步。
retry_from = 重下第 { $number } 步。
retry_was_theirs = 第 { $number } 步是 { $opponent } 下的。
retry_was_forced = 第 { $number } 步没有别的选择。
retry_was_lost = 到第 { $number } 步已经来不及了。
retry_looked_lost = 到第 { $number } 步看起来已经来不及了。
retry_well_found = 好棋，找到啦！
retry_holds = 这步不会输。接下来也要留心。
retry_undo = 悔一步棋，再看看。
retry_play_on = 可以悔棋，也可以接着下下看。

daily = 每日一题
daily_is_waiting = 今天有新题
daily_is_solved = 今天已做对
daily_streak = 连续 { $days } 天
daily_place = { weekday_name } · { $game }
daily_solved = 做对啦！
daily_tries =
    { $tries ->
        [1] 你一次就找到了。
       *[other] 你试了 { $tries } 次，找到了。
    }
daily_hinted = 用了提示。
daily_tomorrow = 明天还有新题。
daily_longest_streak = 你的最长纪录是连续 { $days } 天。
daily_week = 本周做对：{ $solved }
daily_result_title = { title }每日一题第 { $number } 期 · { $game }
daily_result_tries =
    { $tries ->
        [1] 一次就对
       *[other] 试了 { $tries } 次
    }
copy_result = 复制成绩
result_copied = 成绩已复制
daily_other = 另一题：{ $game }
play_it_again = 再做一遍
more_puzzles = 更多棋题
past_puzzles = 往期棋题
previous_month = 上个月
next_month = 下个月
today = 今天
solved_on_its_day = 当天做对
solved_later = 后来做对
weekday_name = 星期{ weekday_initial }
weekday_initial =
    { $weekday ->
       *[0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
        [6] 日
    }
your_lesson = 你的课程
