### The commands. What is typed at the prompt stays English.

status_to_move = { $mover }の番
status_to_move_in_board = { $mover }の番（{ board_name }のボード、{ $first }〜{ $last }）
status_to_move_anywhere = { $mover }の番（終わっていないボードならどこでも）
status_to_move_and_lose = { $mover }の番（次に{ $cell }が消えます）
status_tie = 引き分けです。
status_out_of_moves = { $moves }手でラインがそろわなかったので、引き分けです。
status_won = { $from }から{ $to }のラインがそろい、{ $winner }の勝ちです。
status_won_boards = ボードが3つならび、{ $winner }の勝ちです。
status_won_misere = { $loser }が{ $from }から{ $to }のラインをそろえたので、{ $winner }の勝ちです。
status_another_line = { $from }から{ $to }のラインもそろっています。
status_forfeited = { $loser }がこうさんしたので、{ $winner }の勝ちです。
boards_won = { $mark }が取ったボード：{ $boards }。
boards_full = うまったボード：{ $boards }。
scores_line = Xの勝ち：{ $x }、Oの勝ち：{ $o }、引き分け：{ $ties }

play_greeting = { title }。{ $rules }{ $seats }
play_rules_grid = { count_word }ならべると勝ちです。
play_rules_misere = { count_word }ならべると負けです。
play_rules_exact = ぴったり{ count_word }ならべると勝ちで、それより長いと勝ちになりません。
play_rules_four = コマは列の下へ落ち、4つならべると勝ちです。
play_rules_vanishing = 3つならべると勝ちですが、残るマークは新しい3つだけです。それぞれの次に消えるマークは、小文字で表示します。
play_rules_ultimate = 小さいボードを3つ取ってならべると勝ちです。打ったマスと同じ場所のボードに、相手を送ります。打てるマスには星印が付きます。
play_against = あなたは{ $mark }で、相手は「{ level_name }」です。
play_against_strength = あなたは{ $mark }で、相手の強さは{ $strength }です。
play_against_auto = あなたは{ $mark }で、相手は「おまかせ」（強さ{ $strength }）です。
play_friends = XとOが交互に打ちます。
play_how = { $cell }のようなマスか、helpを入力してください。
play_how_when_over = new、quit、helpのどれかを入力してください。
play_how_with_digits = { $cell }のようなマス、1〜9の数字、helpのどれかを入力してください。
play_how_with_columns = 列（a〜gまたは1〜7）か、helpを入力してください。
play_prompt = { $turn }：
play_prompt_over = new、undo、quitのどれかを入力：
play_not_a_move = 「{ $text }」は手として読めません。{ $advice }
play_moved = { $mover }が{ $cell }に打ちました。
play_undone = 手をもどしました。
play_new_round = 新しい勝負です。{ $mover }が先手です。
play_round_reset = 勝負を最初からやり直します。undoと入力すると、ボードが元にもどります。
play_hint_over = 勝負が終わっているので、ヒントはありません。
play_hint_none = ヒント：時間内に見つかりませんでした。
play_levels = レベルはeasy、medium、hard、master、auto、または0〜100の強さです。
play_try_review = reviewと入力すると、勝負をふり返れます。
play_record = 棋譜：{ $record }
play_come_back = この勝負を続けるには：
play_not_a_game = { $count }回続けて正しくない入力があったため、この入力は棋譜ではないと判断しました
play_instead_of_window = ウィンドウを表示するディスプレイがないので、ターミナルで遊びましょう。

help_cell = 列の文字と行の数字で、マスに打ちます
help_digit_range = 1〜9
help_digit = 左上から数えた番号で、マスに打ちます
help_column = 文字か番号で、列に打ちます
help_undo_turn = 前の自分の番までもどします
help_undo_move = 1手もどします
help_hint = おすすめの手と、その理由を表示します
help_review = コーチと勝負をふり返ります
help_level = 相手を表示します（levelのあとにeasy、medium、hard、master、auto、0〜100を付けると変更）
help_forfeit = この勝負をこうさんします
help_forfeit_friends = この勝負をこうさんします（forfeit xかforfeit oでどちらかを指定）
help_new = 次の勝負を始めます（途中なら、この勝負をやり直します）
help_help = この一覧を表示します
help_quit = 終了します

analyse_key = 記号：「+」勝ち、「=」引き分け、「-」負け、「?」未確定
analyse_can_win = { $winner }に必勝の手順があります。
analyse_tie = 双方が最善を尽くすと引き分けです。
analyse_unknown = 結果は未確定です。
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }。
       *[no] ? { $flag }。
    }
review_empty = ふり返る手がありません。
match_result = { $x }（X）対{ $o }（O）。{ $scores }
match_illegal = コンピューターがルールに反する{ $cell }に打ちました：{ $cause }
progress_review = ふり返り中 [{ $bar }] { $done }/{ $total }手
progress_match = [{ $bar }] { $done }/{ $total }回  { $scores }
progress_solve = 解析中：{ $time }で{ $positions }局面。Ctrl+Cで中止します。
progress_solve_no_limit = 非常に長くかかることがあります。--time 5000を付けると、5秒で打ち切ります。

input_line = { $number }行目：{ $cause }
input_too_long = 行が16 KiBを超えています
input_binary = 入力がテキストではなく、バイナリデータです
input_not_utf8 = 棋譜がUTF-8のテキストではありません
input_failed = 入力を読めません：{ $cause }
output_failed = 出力を書きこめません：{ $cause }

start_no_display = ウィンドウを開けません：ディスプレイがありません。デスクトップで起動するか、`tictactoe play`でこのまま遊んでください。
start_missing_libraries =
    { $count ->
       *[other] ウィンドウを開けません：{ $files }がありません。インストールしてください（DebianやUbuntuでは「sudo apt install { $packages }」）。
    }
start_failed = ウィンドウを開けません：{ $cause }。ウィンドウを使わない`tictactoe play`をお試しください。
start_window_lost = ウィンドウが失われました：{ $cause }。続けるには、ゲームをもう一度起動してください。
start_error_box = エラー：{ $failure }
