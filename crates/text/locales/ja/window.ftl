### The screens.

back = もどる
cancel = キャンセル
choose = 決定
clear = 消す
close = とじる
confirm = かくにん
copy_game = 勝負をコピー
copy_link = リンクをコピー
finish = 終わる
forfeit = こうさん
forward = 次へ
hint = ヒント
history = きろく
home = ホーム
menu = メニュー
move_numbers = 手の番号
move_values = マスの勝ち負け
new_match = 新しいマッチ
new_round = 新しい勝負
next = 次へ
next_mistake = 次のミス
ok = OK
paste = はりつけ
play = 遊ぶ
previous = 前へ
puzzles = パズル
quit = アプリをとじる
redo = 進める
reset_game = スコアをリセット
reset_round = はじめから
resume = つづきから
review = ふり返り
rules = ルール
rules_and_keys = ルールとキー
settings = せってい
show_me = 見せて
try_again = もう一度
undo = もどす
larger_text = 文字を大きく
smaller_text = 文字を小さく
usual_text = ふつうの文字サイズ

home_spoken = ホーム。{ $opponent }
last_round = さっきの勝負
your_retry = 今のやり直し
your_puzzle = 今のパズル
game_card = ゲーム、{ $name }、{ $rule }、えらび直す
custom = カスタム
opponent = 相手
opponent_is = 相手、{ $name }
who_to_play = だれと勝負する？
friend = 友だち
friends_take_turns = この画面で、2人がかわりばんこに打つよ。
first_move = 先手
level_beaten = { level_name }、クリアずみ
auto_spoken = { level_name }、強さ{ $strength }
exact_switch = ぴったり{ count_word }
exact_detail = 長すぎると勝ちにならない
player_starts = { $player }が先手
loser_starts = 負けた人が先手
name_of = { $mark }の名前
match_length = マッチ
no_limit = ずっと
first_to = 先に{ $wins }勝

score_you = あなた
ties = 引き分け
score_of_mark = { $mark }の勝ち：{ $score }
score_of_ties = 引き分け：{ $score }

you_start = あなたが先手
your_turn = あなたの番
level_starts = { character }が先手
level_thinks = { character }が考え中
level_is_stuck = { character }が打てないよ
turn_of = { $player }の番
board = ボード
play_in_board = { board_name }のボードに打とう
play_in_any_board = わくのついたボードならどこでも
sent_to_board = { $mover }が{ board_name }のマスに打ったから、次は{ board_name }のボードに打つよ。
hint_again = もう一度「{ hint }」をおすと答えが出るよ
looking_for_hint = ヒントをさがしているよ…
nothing_proven_yet = 勝ち負けがはっきりしたマスは、まだないよ

pasted_title = はりつけた勝負：{ $game }
retry_title = { $mark }でフクロウともう一度
side_round_note = この勝負はスコアに入らないよ

you_win = あなたの勝ち！
level_wins = { character }の勝ち
player_wins = { $player }の勝ち
winner = 勝ち
winner_named = { $name }の勝ち
champion = チャンピオン！
match_won = { $won }対{ $lost }で、{ $winner }がマッチに勝ったよ
perfect_tie = かんぺき！
perfect_tie_detail = { them }が相手なら、引き分けがさいこうのけっかだよ
first_win_against = { them }にはじめて勝ったよ
wins_in_a_row_against = { them }に{ $count }回つづけて勝ったよ
auto_goes_up = ロボットが強くなるよ
auto_goes_down = ロボットがやさしくなるよ
auto_stays_for_help = 助けを使ったから、ロボットの強さはそのままだよ
winner_is = { $mark }の勝ち
tie = 引き分け
ending_tie = いい勝負だったね
ending_you_forfeited = こうさんしたよ
ending_forfeited = { $loser }がこうさんしたよ
ending_you_made_a_line = ラインをそろえてしまったから、{ them }の勝ちだよ
ending_level_made_a_line = { character }がラインをそろえたから、あなたの勝ちだよ
ending_made_a_line = { $loser }がラインをそろえたから、{ $winner }の勝ちだよ
ending_you_won = { them }に{ in_moves }勝ったよ
ending_level_won = { character }が{ in_moves }ラインをそろえたよ
ending_level_forked = { character }がダブルリーチを作ったよ
ending_won = { $winner }が{ in_moves }勝ったよ

see_why = 理由を見る
see_why_detail = コーチといっしょにふり返ろう
see_why_move = { $number }手目がきっかけだよ
ready_for = 次は{ them }と勝負する？
ready_for_detail =
    { $level ->
        [medium] ラインを止めてくるよ
        [hard] ミスがもっと少ないよ
       *[master] いちばん強いよ
    }
try_game = 「{ $game }」で遊ぼう
try_again_detail = 同じ場面から

spoken_sentence = { $words }。
list_of = { $before }、{ $item }
spoken_move = { $mover }が{ $cell }に打ったよ。
spoken_board_won = { $mover }が{ $cell }に打って、{ board_name }のボードを取ったよ。
spoken_suggestion = おすすめ：{ $title }
spoken_undone = 手をもどしたよ。
spoken_tie = この勝負は引き分けだよ。
spoken_you_start = あなたは{ $mark }で、先手だよ。
spoken_your_turn = あなたの番。マークは{ $mark }だよ。

cell_empty = 空きマス
cell_vanishes_next = 次に消える
cell_vanishes_later = いちばん古いマーク
cell_move_number = { $number }手目
cell_last_move = 直前の手
cell_lands_here = この列で次に入るマス
cell_column_full = この列はいっぱい
cell_in_line = そろったラインのマス
cell_hint = ヒント
cell_look_here = ここに注目
cell_played_next = 次に打たれた手
cell_right_move = 正しい手
cell_looks_best = いちばんよさそう
cell_in_board = { board_name }のボード
cell_won_by = { $mark }が取った
cell_board_full = うまっている
cell_sends = { board_name }のボードに送る
cell_frees = 相手が自由に打てる
cell_not_playable = 打てない
cell_not_proven = はっきりしない
tap_again = もう一度タップ

sound_on = 音オン
sound_off = 音オフ
game_copied = 勝負をコピーしたよ
link_copied = リンクをコピーしたよ
copy_failed = クリップボードを使えません
round_kept = 今の勝負は「{ history }」にのこしたよ

reset_game_title = このスコアを0にする？
reset_game_text = ボードも空っぽになるよ。「{ history }」と星、ほかのゲームやほかの相手とのスコアはのこるよ。
give_up = こうさんする
forfeit_title = こうさんする？
forfeit_text = この勝負はコンピューターの勝ちになるよ。
forfeit_friends_title = どちらがこうさんする？
forfeit_friends_text = この勝負は相手の勝ちになるよ。
player_forfeits = { $player }がこうさん
clear_history_title = きろくを消す？
clear_history_text = 合計も、とちゅうの勝負も全部消えて、元にもどせないよ。終わったオンラインの部屋からも出るよ。スコア、星、「{ set_mistakes }」はのこるよ。
restart_match_title = 新しいマッチを始める？
restart_match_text = 今のマッチはもう{ $x }対{ $o }まで進んでいるから、その長さにはできないよ。新しいマッチは0対0から始まるよ。
cannot_open_title = その勝負は開けません
nothing_to_paste = はりつける文字がありません。先に「classic b2 a1」のような勝負をコピーしてください。

cannot_think_title = コンピューターがうまく動きません
thinker_crashed = 考えている間に問題が起きました。ゲームのデータはのこっています。
thinker_not_started = システムに止められて、動かせませんでした。ゲームのデータはのこっていて、2人でなら遊べます。
thinker_blocked = 考えるのに使うWeb Workerを、このブラウザーが動かしませんでした。ゲームのデータはのこっていて、2人でなら遊べます。
play_a_friend = 友だちと遊ぶ

pick_a_game = ゲームをえらぼう
games = ゲーム
levels_beaten = クリア：{ $levels }
custom_game = カスタムゲーム
custom_spoken = カスタムゲーム：{ $rule }
custom_detail = 大きさとならべる数を決めよう
width = 横
height = たて
line = ならべる数
decrease =
    { $what ->
        [width] 横をへらす、今は{ $value }
        [height] たてをへらす、今は{ $value }
       *[line] ならべる数をへらす、今は{ $value }
    }
increase =
    { $what ->
        [width] 横をふやす、今は{ $value }
        [height] たてをふやす、今は{ $value }
       *[line] ならべる数をふやす、今は{ $value }
    }
misere_detail = ラインをそろえたほうが負け

your_mark = コンピューターと遊ぶとき
your_mark_later = コンピューターと遊ぶとき（次の勝負から）
play_as = { $mark }で遊ぶ
language = 言語
language_name = 日本語
language_in_english = Japanese
language_of_system = 本体と同じ
language_note = ほんやくはAIが書いたもので、まちがいがあるかもしれません。
no_font_title = フォントがありません：{ $language }
no_font_text = このパソコンには、その言語のフォントがありません。Noto Sans CJKなどをインストールして、ゲームを開き直してください。ほかの言語を選ぶこともできます。
theme = テーマ
theme_night = 夜
theme_paper = 紙
theme_high_contrast = くっきり
text_size = 文字サイズ
text_size_is = 文字サイズ{ percent }
percent = { $percent }%
sound = 音
sound_detail = 打ったときや終わりに、やさしい音
read_aloud = 読み上げ
read_aloud_detail = ヒント、レッスン、けっかを声で
reactions = リアクション
reactions_detail = オンラインであいさつやおうえん
reduced_motion = 動きをへらす
reduced_motion_detail = マークやラインがすぐに出る

licences = ライセンス
licence_own = バージョン{ $version }。MITライセンスまたはApache License 2.0のどちらかを選んで利用できる、自由ソフトウェアです。
licence_typeface_heading = 書体
licence_typeface = InterはThe Inter Project Authorsの書体で、SIL Open Font License 1.1で提供されています。
licence_libraries_heading = ライブラリ
licence_libraries = 多くの自由なライブラリを、それぞれのライセンスのもとで使っています。「{ full_texts }」から、すべての名前とライセンスを収めたファイルを入手できます。
full_texts = 全文

picture_line_wins = { count_word }ならべたら勝ち
picture_line_loses = { count_word }ならべたら負け
picture_tie = そろわずに全部うまったら引き分け
picture_sent = 右上のマスに打つと、Oは右上のボードへ
picture_three_boards = ボードを3つ取ってならべよう
picture_going = 次に打つと、うすいXが消える
picture_overline = 6つならべても勝ちにならない
picture_fork = ダブルリーチ：一度に2つのリーチ
rules_rounds = 勝負とスコア
rules_loser_starts = さいしょの勝負はXが先手で、次からは負けたほうが先手だよ。引き分けのあとは、先手を交代するよ。
rules_reset_round = ボードを空っぽにするよ。どちらにも点は入らず、「{ undo }」で元にもどせるよ。
rules_reset_game = 今出ているスコアを0にして、新しく始めるよ。「{ history }」はのこるよ。
rules_forfeit = この勝負をあきらめるよ。相手の1勝になるよ。
rules_match = 友だちとは、どちらかが3勝か5勝するまで遊べるよ。引き分けは数えないよ。
keys = キー
key_row = { $keys }：{ $does }
keys_arrows = やじるし
keys_arrows_do = 動かす、えらぶ
keys_press = EnterかSpace
keys_press_do = 打つ、ボタンをおす
keys_digits = 1〜9
keys_digits_do = 3×3のマスや、列に打つ
keys_tab = Tab
keys_tab_do = 次のボタンなどへ進む
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = Plus
key_minus = Minus
coach_words = コーチの言葉
coach_words_text = 「リーチ」は、あと1つでそろうラインのこと。「ダブルリーチ」は一度に2つのリーチを作ることで、相手は1つしか止められないよ。マスの名前は、列のアルファベットと行の数字で表して、左下がa1だよ。小さいマスでは、打ったらどうなるかを、上向きの三角（勝ち）、下向きの三角（負け）、2本の線（引き分け）で表すよ。

history_empty = 遊んだ勝負がここに出るよ。
run_of_wins =
    { $count ->
        [1] 前回は勝ったよ
       *[other] { $count }回つづけて勝ち
    }
run_of_ties =
    { $count ->
        [1] 前回は引き分けだったよ
       *[other] { $count }回つづけて引き分け
    }
run_of_losses =
    { $count ->
        [1] 前回は負けだったよ
       *[other] { $count }回つづけて負け
    }
run_of_a_friend =
    { $count ->
        [1] 前回は{ $player }が勝ったよ
       *[other] { $player }が{ $count }回つづけて勝ち
    }
run_of_ties_between_friends = { run_of_ties }
against_the_computer = コンピューターとの勝負
between_friends = 友だちとの勝負
best_run = コンピューターとの勝負。さいこうで{ $count }回つづけて勝ったよ。
form_spoken = さいきんのけっか：{ $figures }
strength_title = { $game }の「おまかせ」
strength_now = 強さ{ $strength }
strength_spoken = { strength_title }：強さ{ $strength }。さいきんの勝負では{ $earlier }だったよ。
pasted_game = はりつけた勝負
total_row = { $title }：{ $figures }
total_of_player = 勝ち{ $wins }、引き分け{ $ties }、負け{ $losses }
total_by_mark = { $first }が{ $wins }勝、引き分け{ $ties }、{ $second }が{ $losses }勝
show_more = もっと見る
latest_rounds = さいきんの勝負
rounds_dropped = 合計には入っているけど、もうのこっていない古い勝負：{ $count }回
past_online = オンライン
past_retry = やり直し
past_unfinished = とちゅう
past_you_won = 勝ち
past_you_lost = 負け
past_won = { $mark }の勝ち
past_you_won_by_forfeit = 相手のこうさんで勝ち
past_you_lost_by_forfeit = こうさんして負け
past_won_by_forfeit = 相手のこうさんで{ $mark }の勝ち
past_to_review = 勝負{ $number }、{ $title }、{ $detail }、ふり返り
past_to_take_up = 勝負{ $number }、{ $title }、{ $detail }、つづける
date = { month_and_year }{ $day }日
date_and_time = { date } { $hour }:{ $minute }
month_and_year = { $year }年{ $month }月
unknown_date = 日時が分からない

moves = 打った手
step_back = 前へ
review_title = ふり返り・{ review_place }
review_place = { $total }手中{ $number }手目
review_progress = { $total }手中{ $done }手を調べたよ…
review_forfeit = { $mark }がこうさんしたよ。
review_forfeit_when_winning = { $mark }はこうさんしたけど、かならず勝てる手があったよ。
review_played = { mover_ga }{ the_cell }に打ったよ
review_seeks_retry = やり直す手をさがしているよ…
graph = どちらがリード？（予想）
graph_spoken =
    { $leader ->
        [nobody] { graph }：ほぼ同じ
       *[other] { graph }：{ $leader }
    }
playout_of_win = この手で勝てるわけ
playout_of_loss = この手で負けるわけ
playout_text = そこからは、{ them }はどう打っても負けになるよ。
playout_cut_short = この先は、時間内に見つけられなかったよ。
review_not_checked = まだ調べていないよ。
review_move = { $number }手目、{ $mover }、{ $cell }
what_if = ためし打ち
what_if_tip = ボードに打って、ほかの手をためしてみよう。
what_if_start = { $number }手目の前
what_if_line = { $number }手目から：{ $moves }
what_if_thinking = まだ考え中…
what_if_advice = { $mark }の番だよ。{ $advice }
what_if_wins = { $mark }が{ in_moves }勝てる
what_if_ties = どちらも正しく打てば引き分け
what_if_is_safe = { $mark }は負けずにすむ
what_if_ahead = { $mark }がリードしていそう
what_if_even = ほぼ同じに見える
what_if_unknown = まだ分からない
what_if_won = { $mark }の勝ち
what_if_tied = 引き分けで終わり
what_if_chance = { $percent }%くらい
what_if_offer = { $cell }に打つ、{ $worth }
best_moves = おすすめの手
play_on = つづける
copy_line = コピー
back_to_the_round = 元の勝負へ
