### The screens.

back = 返回
cancel = 取消
choose = 选好了
clear = 清空
close = 关闭
confirm = 确认
copy_game = 复制棋谱
copy_link = 复制链接
finish = 结束
forfeit = 认输
forward = 下一步
hint = 提示
history = 对局记录
home = 首页
menu = 菜单
move_numbers = 落子顺序
move_values = 每步胜负
new_match = 新比赛
new_round = 新的一局
next = 下一个
next_mistake = 下个失误
ok = 确定
paste = 粘贴
play = 开始
previous = 上一个
puzzles = 棋题
quit = 退出
redo = 撤销悔棋
reset_game = 比分清零
reset_round = 重下本局
resume = 接着下
review = 复盘
rules = 规则
rules_and_keys = 规则和按键
settings = 设置
show_me = 演示
try_again = 再试一次
undo = 悔棋
larger_text = 放大文字
smaller_text = 缩小文字
usual_text = 默认字号

home_spoken = 首页。{ $opponent }
last_round = 上一局
your_retry = 再试的那局
your_puzzle = 你的棋题
game_card = 玩法，{ $name }，{ $rule }，更换
custom = 自定义
opponent = 对手
opponent_is = 对手，{ $name }
who_to_play = 你想和谁下？
friend = 朋友
friends_take_turns = 两个人在这个屏幕上轮流下。
first_move = 先手
level_beaten = { level_name }，已战胜
auto_spoken = { level_name }，棋力 { $strength }
exact_switch = 正好{ count_word }子
exact_detail = 连得更长不算赢
player_starts = { $player } 先手
loser_starts = 输家先手
name_of = { $mark } 的名字
match_length = 比赛
no_limit = 不限局数
first_to = 先赢 { $wins } 局

score_you = 你
ties = 平局
score_of_mark = { $mark } 赢了 { $score } 局
score_of_ties = 平了 { $score } 局

you_start = 你先手
your_turn = 轮到你了
level_starts = { Them }先手
level_thinks = { Them }正在想
level_is_stuck = { Them }没法落子
turn_of = 轮到 { $player }
board = 棋盘
play_in_board = 请下在{ board_name }的小棋盘
play_in_any_board = 任选一个带框的小棋盘
sent_to_board = { $mover } 下在了{ board_name }的格子，所以这一步必须下在{ board_name }的小棋盘里。
hint_again = 再按一次“{ hint }”，看看下在哪儿
looking_for_hint = 正在想提示…
nothing_proven_yet = 每一步的胜负都还不能确定

pasted_title = 粘贴的棋谱：{ $game }
retry_title = 用 { $mark } 再挑战猫头鹰
side_round_note = 这一局不计入比分

you_win = 你赢了！
level_wins = { Them }赢了
player_wins = { $player } 赢了
winner = 赢家
winner_named = 赢家：{ $name }
champion = 冠军！
match_won = { $winner } 以 { $won } 比 { $lost } 赢得比赛
perfect_tie = 下得真完美！
perfect_tie_detail = 和{ them }下，平局就是最好的结果
first_win_against = 你第一次赢了{ them_last }
wins_in_a_row_against = 连赢{ them_last } { $count } 局
auto_goes_up = 机器人会变厉害一些
auto_goes_down = 机器人会让着你一些
auto_stays_for_help = 这局你用了帮助，机器人的水平不变
winner_is = 赢家，{ $mark }
tie = 平局
ending_tie = 你们不相上下
ending_you_forfeited = 你认输了
ending_forfeited = { $loser } 认输了
ending_you_made_a_line = 你连成了线，所以{ them }赢了
ending_level_made_a_line = { Them }连成了线，所以你赢了
ending_made_a_line = { $loser } 连成了线，所以 { $winner } 赢了
ending_you_won = 你{ took_moves }赢了{ them_last }
ending_level_won = { Them }{ took_moves }连成了线
ending_level_forked = { Them }同时制造了两个威胁
ending_won = { $winner } { took_moves }赢了

see_why = 看看为什么
see_why_detail = 和教练一起回顾这局棋
see_why_move = 问题出在第 { $number } 步
ready_for = 想挑战{ them }吗？
ready_for_detail =
    { $level ->
        [medium] 它会挡你的线
        [hard] 它的失误更少
       *[master] 它是最厉害的
    }
try_game = 试试“{ $game }”
try_again_detail = 从同一个局面开始

spoken_sentence = { $words }。
list_of = { $before }、{ $item }
spoken_move = { $mover } 下在 { $cell }。
spoken_board_won = { $mover } 下在 { $cell }，赢下了{ board_name }的小棋盘。
spoken_suggestion = 建议：{ $title }
spoken_undone = 已悔棋。
spoken_tie = 这局是平局。
spoken_you_start = 你先手，你是 { $mark }。
spoken_your_turn = 轮到你了，你是 { $mark }。

cell_empty = 空位
cell_vanishes_next = 马上要消失
cell_vanishes_later = 这一方最早的棋子
cell_move_number = 第 { $number } 步
cell_last_move = 刚下的一步
cell_lands_here = 这一列的落点
cell_column_full = 这一列已满
cell_in_line = 在连成的线上
cell_hint = 提示
cell_look_here = 看这里
cell_played_next = 下一步下在这里
cell_right_move = 正确的下法
cell_looks_best = 看起来最好
cell_in_board = { board_name }的小棋盘
cell_won_by = 已被 { $mark } 赢下
cell_board_full = 已下满
cell_sends = 把对手送到{ board_name }的小棋盘
cell_frees = 让对手任选小棋盘
cell_not_playable = 不能下
cell_not_proven = 不能确定
tap_again = 再点一次

sound_on = 声音已打开
sound_off = 声音已关闭
game_copied = 棋谱已复制
link_copied = 链接已复制
copy_failed = 无法使用剪贴板
round_kept = 这一局已存入对局记录

reset_game_title = 要把这些比分清零吗？
reset_game_text = 棋盘也会清空。对局记录和星星会保留，其他玩法的比分、和其他对手的比分也会保留。
give_up = 认输
forfeit_title = 这一局要认输吗？
forfeit_text = 这局会算电脑赢。
forfeit_friends_title = 谁认输？
forfeit_friends_text = 这局会算另一方赢。
player_forfeits = { $player } 认输
clear_history_title = 要清空对局记录吗？
clear_history_text = 对局记录里的统计和每一局棋，不管有没有下完，都会永久删除，你也会离开已结束的联机房间。你的比分、星星和错题本会保留。
restart_match_title = 要开始新比赛吗？
restart_match_text = 现在的比分是 { $x } 比 { $o }，已经不能改成这个局数了。新比赛会从 0 比 0 开始。
cannot_open_title = 打不开这份棋谱
nothing_to_paste = 没有可以粘贴的文字。请先复制一份棋谱，比如“classic b2 a1”。

cannot_think_title = 电脑没法思考了
thinker_crashed = 它思考时出了问题。你的棋局还在。
thinker_not_started = 你的系统不让它启动。你的棋局还在，两个人仍然可以对下。
thinker_blocked = 浏览器没有启动它思考时要用的 Web Worker。你的棋局还在，两个人仍然可以对下。
play_a_friend = 和朋友下

pick_a_game = 选择玩法
games = 玩法
levels_beaten = 已战胜：{ $levels }
custom_game = 自定义玩法
custom_spoken = 自定义玩法：{ $rule }
custom_detail = 自己定棋盘大小和连子数
width = 宽度
height = 高度
line = 连子数
decrease =
    { $what ->
        [width] 减小宽度，现在是 { $value }
        [height] 减小高度，现在是 { $value }
       *[line] 减少连子数，现在是 { $value }
    }
increase =
    { $what ->
        [width] 增加宽度，现在是 { $value }
        [height] 增加高度，现在是 { $value }
       *[line] 增加连子数，现在是 { $value }
    }
misere_detail = 谁连成线，谁就输

your_mark = 和电脑下棋时
your_mark_later = 和电脑下棋时（从下一局起）
play_as = 用 { $mark }
language = 语言
language_name = 简体中文
language_in_english = Simplified Chinese
language_of_system = 跟随系统
language_note = 译文由 AI 模型撰写，可能有错。
no_font_title = 缺少字体：{ $language }
no_font_text = 这台电脑没有这种语言的字体。请安装一种（例如 Noto Sans CJK），再重新打开游戏。也可以在“设置”里选别的语言。
theme = 主题
theme_night = 夜晚
theme_paper = 纸张
theme_high_contrast = 高对比度
text_size = 字号
text_size_is = 字号 { percent }
percent = { $percent }%
sound = 声音
sound_detail = 落子和结束时有轻柔的音效
read_aloud = 朗读
read_aloud_detail = 读出提示、课程和结果
reactions = 表情
reactions_detail = 在联机房间里打招呼、喝彩
reduced_motion = 减少动画
reduced_motion_detail = 棋子和连线直接出现

licences = 许可证
licence_own = 版本 { $version }。这是自由软件，你可以任选 MIT 许可证或 Apache License 2.0 来使用。
licence_typeface_heading = 字体
licence_typeface = Inter 由 The Inter Project Authors 创作，采用 SIL Open Font License 1.1。
licence_libraries_heading = 程序库
licence_libraries = 游戏用到了许多自由的程序库，它们各有自己的许可证。按“{ full_texts }”可以得到一个文件，里面有所有程序库的名字和每一份许可证。
full_texts = 许可证全文

picture_line_wins = 连成{ count_word }子就赢
picture_line_loses = 连成{ count_word }子就输
picture_tie = 下满了还没连成线，就是平局
picture_sent = 下在右上角的格子，O 就去右上角的小棋盘
picture_three_boards = 赢下连成一线的三个小棋盘
picture_going = 再下一颗，变淡的 X 就消失
picture_overline = 连成六子不算赢
picture_fork = 双杀：同时制造两个威胁
rules_rounds = 对局和比分
rules_loser_starts = 第一局 X 先手，之后由上一局的输家先手。平局就换另一方先手。
rules_reset_round = 清空棋盘，不计分。按“{ undo }”可以恢复。
rules_reset_game = 当前比分清零，从头开始。对局记录保留。
rules_forfeit = 放弃这一局，算对方赢一局。
rules_match = 朋友可以比谁先赢 3 局或 5 局，平局不算。
keys = 按键
key_row = { $keys }：{ $does }
keys_arrows = 方向键
keys_arrows_do = 移动或选择
keys_press = 回车或空格
keys_press_do = 落子或按下按钮
keys_digits = 1 到 9
keys_digits_do = 下在 3×3 棋盘的某一格，或某一列
keys_tab = Tab
keys_tab_do = 在各个按钮和选项间切换
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = 加号
key_minus = 减号
coach_words = 教练用语
coach_words_text = “威胁”是只差一颗棋子就能连成的线。“双杀”是同时制造两个威胁，对手只能挡住一个。格子用列的字母加行的数字来表示，左下角是 a1。格子较小时，每步胜负用图形表示：向上的三角是赢，向下的三角是输，两条横杠是平局。

history_empty = 你下过的棋会出现在这里。
run_of_wins =
    { $count ->
        [1] 上一局你赢了
       *[other] 连赢 { $count } 局
    }
run_of_ties =
    { $count ->
        [1] 上一局你下成了平局
       *[other] 连续 { $count } 局平局
    }
run_of_losses =
    { $count ->
        [1] 上一局你输了
       *[other] 最近 { $count } 局你输了
    }
run_of_a_friend =
    { $count ->
        [1] 上一局 { $player } 赢了
       *[other] { $player } 连赢 { $count } 局
    }
run_of_ties_between_friends =
    { $count ->
        [1] 上一局是平局
       *[other] 连续 { $count } 局平局
    }
against_the_computer = 人机对战
between_friends = 朋友对战
best_run = 人机对战。你最多连赢过 { $count } 局。
form_spoken = 最近战绩：{ $figures }
strength_title = 自动难度 · { $game }
strength_now = 棋力 { $strength }
strength_spoken = { strength_title }：棋力 { $strength }。最近几局的棋力是 { $earlier }。
pasted_game = 粘贴的棋谱
total_row = { $title }：{ $figures }
total_of_player = { $wins } 胜，{ $ties } 平，{ $losses } 负
total_by_mark = { $first } { $wins } 胜，{ $ties } 平，{ $second } { $losses } 胜
show_more = 显示更多
latest_rounds = 最近的对局
rounds_dropped = 还有 { $count } 局较早的棋已不再保留，但仍计入统计
past_online = 联机
past_retry = 重试
past_unfinished = 没下完
past_you_won = 你赢了
past_you_lost = 你输了
past_won = { $mark } 赢了
past_you_won_by_forfeit = 对方认输，你赢了
past_you_lost_by_forfeit = 你认输了
past_won_by_forfeit = 对方认输，{ $mark } 赢了
past_to_review = 第 { $number } 局，{ $title }，{ $detail }，复盘
past_to_take_up = 第 { $number } 局，{ $title }，{ $detail }，接着下
date = { $year } 年 { $month } 月 { $day } 日
date_and_time = { date } { $hour }:{ $minute }
month_and_year = { $year } 年 { $month } 月
unknown_date = 日期不详

moves = 棋步
step_back = 上一步
review_title = 复盘 · { review_place }
review_place = 第 { $number } 步，共 { $total } 步
review_progress = 共 { $total } 步，已检查 { $done } 步…
review_forfeit = { $mark } 认输了。
review_forfeit_when_winning = { $mark } 认输了，其实当时有必胜的下法。
review_played = { Mover }下在了{ the_cell }
review_seeks_retry = 正在找该重试的那一步…
graph = 谁看起来领先（估计）
graph_spoken =
    { $leader ->
        [nobody] { graph }：双方差不多
       *[other] { graph }：{ $leader }
    }
playout_of_win = 这样下为什么会赢
playout_of_loss = 这样下为什么会输
playout_text = 从这里起，{ Them }怎么下都挽回不了。
playout_cut_short = 时间不够，没能算出后面的下法。
review_not_checked = 还没检查。
review_move = 第 { $number } 步，{ $mover } { $cell }
what_if = 试下
what_if_tip = 在棋盘上落子，试试别的下法。
what_if_start = 第 { $number } 步之前
what_if_line = 从第 { $number } 步起：{ $moves }
what_if_thinking = 还在想…
what_if_advice = 轮到 { $mark }。{ $advice }
what_if_wins = { $mark } 能{ in_moves }获胜
what_if_ties = 双方都下对，就是平局
what_if_is_safe = { $mark } 有办法不输
what_if_ahead = { $mark } 看起来领先
what_if_even = 看起来不相上下
what_if_unknown = 现在还看不出来
what_if_won = { $mark } 赢了
what_if_tied = 结果是平局
what_if_chance = 约 { $percent }%
what_if_offer = 下在 { $cell }，{ $worth }
best_moves = 最佳下法
play_on = 接着下
copy_line = 复制
back_to_the_round = 回到对局
