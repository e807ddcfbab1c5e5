### Why a record or a move was refused.

record_too_long = 棋譜が16 KiBを超えています
record_bad_game = 「{ $name }」は遊べるゲームではありません：{ $cause }
record_not_a_move = { $number }手目（{ $text }）：手は、b2のように列の文字と行の数字で書いてください
record_not_a_column = { $number }手目（{ $text }）：すべての手を1〜7の数字で書くか、すべての手をa〜gの文字またはd1のようなマスで書いてください
record_cyrillic_letter = 「{ $letter }」はキリル文字です。{ $example }のように、半角のアルファベットで入力してください。
record_misplaced = { $number }手目があるはずの位置に「{ $text }」があります：最初にゲーム名を一度だけ書き、Oが先手ならo-first、そのあとに手を書いてください
record_illegal = { $number }手目（{ $cell }）：{ $cause }

game_bad_width = 横のマスの数は3〜20にしてください
game_bad_height = たてのマスの数は3〜20にしてください
game_bad_length = ならべる数は3〜6にしてください
game_line_does_not_fit = ならべる数は、長いほうの辺の{ $side }以下にしてください
game_no_length = いくつならべると勝ちかを、{ $example }のように指定してください
game_bad_suffix = -misereと-exactは同時に使えず、{ game_four }、{ game_ultimate }、{ game_vanishing }にも使えません
game_unknown = 遊べるゲームは、classic、four、vanishing、gomoku、ultimateと、4x4k4（4×4で4つならべ）のようなボードです

illegal_over = 勝負はもう終わっています
illegal_off_board = そのマスはボード（a1〜{ $last }）の外です
illegal_taken = そのマスはうまっています
illegal_not_yet_free = そのマスは、手を打ってマークが消えるまで空きません
illegal_wrong_board = { board_name }のボードに打つ必要があります
illegal_closed_board = その小さいボードは終わっています
illegal_nothing_under = そのマスの下が空いているので、コマは{ $landing }まで落ちてしまいます
illegal_full_column = その列はいっぱいです

refused_over = 勝負はもう終わっています。
refused_off_board = そのマスはボード（a1〜{ $last }）の外です。
refused_taken = そのマスはうまっています。
refused_not_yet_free = そのマークは、打つまで消えません。空いているマスをえらんでください。
refused_wrong_board = { board_name }のボードに打ってください。
refused_closed_board = その小さいボードは終わっています。
refused_nothing_under = そのマスの下が空いているので、コマは{ $landing }まで落ちてしまいます。
refused_full_column = その列はいっぱいです。
refused_not_your_turn = 今はあなたの番ではありません。
refused_computer_plays_on = コンピューターはこうさんしません。
refused_nothing_to_undo = もどせる手がありません。
refused_nothing_to_reset = ボードはもう空っぽです。
refused_not_now = 今はできません。
