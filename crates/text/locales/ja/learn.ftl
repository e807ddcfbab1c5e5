### Learn: the course, the exam, puzzles and the daily puzzle.

learn = 学ぶ
learn_parts = 「学ぶ」のコーナー
never_lose = 負けないコツ
other_games = ほかのゲーム
lessons = レッスン
learn_never_lose = もう負けないコツ
learn_next_lesson = レッスン{ $number }（全{ $total }回）
learn_exam_is_next = テストを受けよう
learn_unbeatable = むてき！
lesson_done = クリア
lesson_is_next = 次はこれ
offer_title = このゲーム、はじめて？
offer_detail = { $count }手でさっとおぼえよう

lesson_title =
    { $lesson ->
       *[finish] ラインをそろえる
        [block] 止める
        [fork] ダブルリーチ
        [first_reply] さいしょの守り方
        [corner_trap] かどのわな
        [edge_traps] かどのとなりのわな
        [set_trap] わなをしかける
        [four] { game_four }
        [four_centre] まん中の列
        [four_under] すぐ下には打たない
        [four_fork] 勝ち方を2つ作る
        [four_stack] 上下に重ねる
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] 勝てるときに勝とう
        [block] そろう前に止めよう
        [fork] 相手は1つしか止められない
        [first_reply] まん中がだめなら、かど
        [corner_trap] かどのとなりで守ろう
        [edge_traps] 間のかどを取ろう
        [set_trap] 相手のミスをねらおう
        [four] 落とす、そろえる、止める
        [four_centre] ラインがいちばん多く通る
        [four_under] 相手の足場を作らない
        [four_fork] 相手は1つしか止められない
        [four_stack] 止めたコマが足場になる
        [vanishing] うすいマークに注意
        [ultimate] { appeal_ultimate }
        [gomoku] 3つのうちに止めよう
        [misere] 相手にそろえさせよう
    }
lesson_rule =
    { $lesson ->
       *[finish] ラインをそろえられるときは、そろえよう。
        [block] すぐに勝てないときは、相手のリーチを止めよう。
        [fork] 作れるときは、ダブルリーチを作ろう。
        [first_reply] 急ぐ手がなければ、まん中を取ろう。取られていたら、かどを取ろう。
        [corner_trap] まん中の自分が2つのかどからはさまれたら、かどのとなりを取ろう。
        [edge_traps] 自分はまん中、相手はかどのとなり。そんなときは、相手のマークの間のかどを取ろう。
        [set_trap] かどから始めよう。リーチを止めさせてから、ダブルリーチを作ろう。
        [four] コマは行けるところまで落ちるよ。勝てるときは勝って、あぶないときは止めよう。
        [four_centre] 急ぐ手がなければ、まん中の列に打とう。
        [four_under] 打つマスの1つ上を見よう。相手が勝てるマスのすぐ下には打たないこと。
        [four_fork] ダブルリーチを作ろう。相手が2つならべたら、両はしが空いているうちに止めよう。
        [four_stack] 同じ列にリーチを2つ作ろう。下を止められたら、上を取ろう。
        [vanishing] うすいマークはもうすぐ消えるよ。自分のはあてにしないで、相手のうすいマークを通るラインをねらおう。
        [ultimate] 打ったマスで、相手のボードが決まるよ。ボードを3つ取ってならべよう。
        [gomoku] 両はしの空いた3つのならびは止めよう。止めないと負けてしまうよ。
        [misere] ラインはそろえないで、相手がほしいマスを先に取ろう。
    }
lesson_place = ステップ{ $number }（全部で{ $total }）
lesson_right = せいかい！
lesson_also_right = それでもいいよ
lesson_finished = レッスンクリア！
introduction_finished = じゅんびばっちり！
play_this_game = このゲームで遊ぶ

rule_do =
    { $rule ->
       *[win] ラインをそろえよう
        [block] 相手のリーチを止めよう
        [fork] ダブルリーチを作ろう
        [spring_trap] リーチを止めさせよう
        [open_in_corner] かどから始めよう
        [take_edge] かどのとなりを取ろう
        [take_corner_between] 間のかどを取ろう
        [take_centre] まん中を取ろう
        [take_corner] かどを取ろう
    }
rule_see =
    { $rule ->
       *[win] 同じラインに2つあるよ。あと1つで勝ち！
        [block] { them }が同じラインに2つ打ったよ。止めよう！
        [fork] 勝ち方が2つできるマスを見つけよう。
        [spring_trap] { them }はまん中を取らなかったよ。ダブルリーチにつながるリーチを作ろう。
        [open_in_corner] そうすると、{ them }がまちがえる手がいちばん多くなるよ。
        [take_edge] { them }がななめに向かい合うかどを取ったよ。これはわなだ！
        [take_corner_between] { them }は、2本のラインが交わるかどをねらっているよ。
        [take_centre] 急ぐ手はなくて、まん中が空いているよ。
        [take_corner] 気をつけて。今度は{ them }がまん中を取っているよ。
    }
rule_why =
    { $rule ->
       *[win] 3つならんだね。勝ちだよ！
        [block] { them }がほしかったマスを取ったね。
        [fork] 勝ち方が2つあって、{ them }は1つしか止められなかったね。
        [spring_trap] { them }はリーチを止めるしかなくて、ダブルリーチをふせぐひまがなかったね。
        [open_in_corner] これで{ them }はまん中を取るしかないよ。ほかの手なら{ them }の負け！
        [take_edge] これで{ them }はリーチを止めるしかなくて、ダブルリーチを作るひまがないよ。
        [take_corner_between] これで{ them }は、そこでダブルリーチを作れないよ。
        [take_centre] まん中はラインが4本通るよ。どのマスよりも多いんだ。
        [take_corner] { them }がまん中のとき、かどのとなりに打つと負けるよ。かどなら安全だよ。
    }

vanishing_do =
    { $step ->
       *[1] 4つ目を打とう
        [2] 消えないラインを作ろう
        [3] うすいマークをねらおう
    }
vanishing_see =
    { $step ->
       *[1] のこせるのは3つだけ。どこかに打って、うすいXを見てね。
        [2] うすいマークはもうすぐ消えるよ。ほかの2つを使って勝とう。
        [3] 左上のかどのOは、次に消えるよ。そこを通るラインに2つならべてから、そのかどを取ろう。
    }
vanishing_why =
    { $step ->
       *[1] いちばん古いマークが消えて、そのマスがまた空いたね。
        [2] 新しい2つのマークがのこったね。勝ちだよ！
        [3] Oは、自分のマークが消えるマスには打てなくて、止められなかったね。勝ちだよ！
    }
ultimate_do =
    { $step ->
       *[1] すきなマスに打とう
        [2] 送られたボードに打とう
        [3] 小さいボードを取ろう
        [4] すきなボードをえらぼう
        [5] ゲームに勝とう
    }
ultimate_see =
    { $step ->
       *[1] 小さいボードが9つあるよ。打つとOがどこへ送られるか、見ていてね。
        [2] Oが右上のマスに打ったから、次は右上のボードに打つよ。
        [3] 3つならべると、小さいボードが取れるよ。
        [4] 終わったボードに送られたから、ほかのすきなボードに打てるよ。1つ取ろう！
        [5] 同じラインのボードを2つ取っているよ。3つ目を取ろう！
    }
ultimate_why =
    { $step ->
       *[1] 打ったマスと同じ場所のボードに、Oが送られるよ。
        [2] 今度は、今打ったマスと同じ場所のボードに、Oが送られるよ。
        [3] ボードを取ったね。そのボードはもう終わりだよ。
        [4] 自由にえらべるのは大チャンス。相手には、なるべくえらばせないでね。
        [5] ボードが3つならんだね。勝ちだよ！
    }
gomoku_do =
    { $step ->
       *[1] 5つならべよう
        [2] 相手の3つを止めよう
        [3] 3つを4つにのばそう
    }
gomoku_see =
    { $step ->
       *[1] もう4つあるよ。あと1つで勝ち！
        [2] Oが3つならんで、両はしが空いているよ。今すぐ、どちらかのはしを止めよう。
        [3] Oが止めわすれたよ。両はしの空いた4つのならびを作ろう。
    }
gomoku_why =
    { $step ->
       *[1] 5つならんだね。勝ちだよ！
        [2] あと1手おそかったら、Oが4つならんで、勝ち方が2つできていたよ。
        [3] Oが止められたのは、かたほうだけだったね。
    }
misere_do =
    { $step ->
       *[1] そろえないように打とう
        [2] さいごのにげ道をふさごう
    }
misere_see =
    { $step ->
       *[1] このゲームは、3つならぶと負け。ラインがそろわないマスを見つけよう。
        [2] { them }がラインをそろえずに打てるマスは1つだけ。そこを取ろう。
    }
misere_why =
    { $step ->
       *[1] そろわなかったから、まだ負けていないよ。
        [2] { them }はラインをそろえるしかなかったね。あなたの勝ち！
    }
four_do =
    { $idea ->
       *[drop] コマを落とそう
        [win] 4つならべよう
        [block] 相手のリーチを止めよう
        [centre] まん中の列を取ろう
        [under] Oを助けないで
        [fork] ダブルリーチを作ろう
        [stop_fork] 相手の2つを止めよう
        [stack] リーチを重ねよう
    }
four_see =
    { $idea ->
       *[drop] すきな列をえらんで、コマが落ちるのを見てみよう。
        [win] 同じラインに3つあるよ。あと1つで勝ち！
        [block] Oが同じラインに3つ打ったよ。止めよう！
        [centre] 急ぐ手はないよ。ラインがいちばん多く通る列はどれかな？
        [under] Oは、勝てるマスにまだとどかないよ。そのすぐ下には打たないで！
        [fork] 勝ち方が2つできる列を見つけよう。
        [stop_fork] Oが2つならんで、両はしが空いているよ。今すぐ、どちらかのはしを止めよう。
        [stack] 勝てるマスを、上下に重ねて2つ作ろう。
    }
four_why =
    { $idea ->
       *[drop] コマは、空いているいちばん下のマスまで落ちるよ。
        [win] 4つならんだね。勝ちだよ！
        [block] Oがほしかったマスを取ったね。
        [centre] 横やななめのラインは、どれもまん中の列を通るよ。
        [under] Oは、勝てるマスにまだとどかないままだね。
        [fork] 勝ち方が2つあって、Oは1つしか止められなかったね。
        [stop_fork] あと1手おそかったら、Oに勝ち方が2つできていたよ。
        [stack] 下のマスを止められても、上のマスに打てるようになるよ。
    }

exam = テスト
exam_gist = 先手でも後手でも、わなを見ぬこう
exam_was_passed = ごうかく
exam_place = { $number }問目（全{ $total }問くらい）
exam_place_spoilt = { exam_place }・ここからは練習
exam_you_are = あなたは{ $mark }
exam_opening = ミスなし、ヒントなしで受かれば、もう負けないよ。1手目はどこにする？
exam_question = 負けない手を見つけよう。
exam_opening_taken = 次は、その手のあとに来るわなを全部やってみよう。
lesson_named = レッスン：{ lesson_title }
exam_comes_back = この問題は、練習としてまた出るよ。
start_again = はじめから
exam_passed = もう、むてきだよ！
exam_passed_text = 全{ $questions }問せいかい！この答えのとおりに打とう。勝てるときは勝ち、あぶないときは止めれば、だれにも負けないよ。
exam_failed = いい練習になったね
exam_misses = ミスは{ $misses }回だったよ。
exam_hints = ヒントを{ $hints }回使ったよ。
exam_failed_text = ミスなし、ヒントなしでできたら、ごうかくだよ。
exam_again = もう一度テストを受ける

puzzle_sets = パズルのセット
set_win_now = 1手で勝つ
set_block = 止める
set_make_fork = ダブルリーチを作る
set_stop_fork = ダブルリーチをふせぐ
set_win_in_three = 3手で勝つ
set_mistakes = 自分のミス
gist_win_now = ラインをそろえよう
gist_block = そろう前に止めよう
gist_make_fork = リーチを一度に2つ作ろう
gist_stop_fork = 相手のねらいを見ぬこう
gist_win_in_three = ダブルリーチまでの道を読もう
gist_mistakes = 「{ history }」の勝負から出題
set_progress = { $total }問中{ $solved }問
set_hinted = ヒントあり{ $hinted }問
set_waiting =
    { $waiting ->
        [0] のこりなし
       *[other] のこり{ $waiting }問
    }
set_looking = さがし中…
set_finished = 全部クリア！
set_unfinished = このセットはここまで
set_result = クリアは{ $total }問中{ $solved }問だよ。
set_result_hinted = { $hinted }問でヒントを使ったよ。
set_try_the_rest = のこりをやる
next_set = 次のセット
trainer = パズルとっくん
trainer_mixed = いろいろ
trainer_rating = レート{ $rating }
trainer_solved = これまでのクリア：{ $solved }問
trainer_again = もう一度チャレンジ
trainer_comes_back = このパズルは、何日かあとにまた出るよ。
trainer_played_out = 打ち方はボードを見てね。

one_moment = ちょっと待ってね
looking_for_puzzles = パズルをさがしているよ…
nothing_to_practise = 練習する問題はないよ
nothing_to_practise_text = 勝負でミスをすると、ここに出てくるよ。

puzzle_place = { $total }問中{ $number }問目
puzzle_place_solved = { puzzle_place }・クリアずみ
puzzle_place_hinted = { puzzle_place }・ヒントでクリア
puzzle_holdings = { $mark }のマスは{ $cells }。
puzzle_your_move = あなたの番
puzzle_checking = 答え合わせ中
puzzle_right_so_far = ここまでせいかい
puzzle_keep_going = その調子。
puzzle_solved = クリア
puzzle_looks_good = よさそう
puzzle_wrong = その手じゃないよ
puzzle_not_proven = はっきりしない
puzzle_not_there = そこには打てないよ

you_are = あなたは{ $mark }だよ。
task_win_within = { $moves }手で勝とう。
task_win = 勝てる手を見つけよう。
task_fork = ダブルリーチを作って勝とう。
task_block = { them }が次の手で勝つのを止めよう。
task_stop_fork = { them }がダブルリーチをねらっているよ。安全な手を見つけよう。
task_survive = { them }がせめてきているよ。止める手を見つけよう。
task_hold = 負けない手を見つけよう。
task_best_try = できるだけいい手を見つけよう。
task_win_board = 小さいボードを取ろう。
task_centre = まん中の列に打とう。
task_move = すきなマスに打とう。

verdict_wins = その手で勝ちだよ。
verdict_wins_misere = その手で勝ちだよ。{ them }はラインをそろえるしかないね。
verdict_blocks = { them }のラインを止めたね。
verdict_holds = その手なら安全だよ。
verdict_survives = ひとまず、相手のせめを止めたね。
verdict_does_not_win = その手では勝てないよ。
verdict_loses = その手だと、{ them }がかならず勝てる形だよ。
verdict_promising = いちばんいい手の1つに見えるよ。ただし、これは予想だよ。
verdict_looks_weaker = もっとよさそうな手があるけど、はっきりとは分かっていないよ。
verdict_not_proven = その手が正しいかどうか、時間内にはたしかめられなかったよ。
verdict_already_lost = ここはどこに打っても負けになるから、その手のせいではないよ。
retry_from = { $number }手目をもう一度。
retry_was_theirs = { $number }手目は{ $opponent }の手だったよ。
retry_was_forced = { $number }手目は、ほかに打てる手がなかったよ。
retry_was_lost = { $number }手目では、もう間に合わなかったよ。
retry_looked_lost = { $number }手目では、もう間に合わなかったみたいだよ。
retry_well_found = よく見つけたね！
retry_holds = その手なら負けないよ。この先も気をつけよう。
retry_undo = 手をもどして、もう一度考えよう。
retry_play_on = 手をもどすか、このままつづけてみよう。

daily = 今日のパズル
daily_is_waiting = 新しい問題があるよ
daily_is_solved = 今日はクリア
daily_streak = { $days }日れんぞく
daily_place = { weekday_name }・{ $game }
daily_solved = クリア！
daily_tries =
    { $tries ->
        [1] 1回で見つけたね。
       *[other] { $tries }回目で見つけたね。
    }
daily_hinted = ヒントを使ったよ。
daily_tomorrow = あしたは新しいパズルが出るよ。
daily_longest_streak = さいこうは{ $days }日れんぞくだよ。
daily_week = 今週のクリア：{ $solved }
daily_result_title = { title }「今日のパズル」第{ $number }問・{ $game }
daily_result_tries =
    { $tries ->
        [1] 一発クリア
       *[other] { $tries }回目でクリア
    }
copy_result = けっかをコピー
result_copied = けっかをコピーしたよ
daily_other = もう1問：{ $game }
play_it_again = もう一度やる
more_puzzles = ほかのパズル
past_puzzles = カレンダー
previous_month = 前の月
next_month = 次の月
today = 今日
solved_on_its_day = その日にクリア
solved_later = あとでクリア
weekday_name = { weekday_initial }曜日
weekday_initial =
    { $weekday ->
       *[0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
        [6] 日
    }
your_lesson = 今のレッスン
