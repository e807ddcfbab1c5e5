### Why a record or a move was refused.

record_too_long = 棋谱超过了 16 KiB
record_bad_game = “{ $name }”不是可用的玩法：{ $cause }
record_not_a_move = 第 { $number } 步（{ $text }）：每一步要写成列的字母加行的数字，比如 b2
record_not_a_column = 第 { $number } 步（{ $text }）：每一步要么都写成 1 到 7 的数字，要么都写成 a 到 g 的字母或 d1 这样的格子
record_cyrillic_letter = “{ $letter }”是西里尔字母。请输入英文字母，比如 { $example }。
record_misplaced = “{ $text }”的位置应该是第 { $number } 步：请先写玩法，只写一次；如果 O 先手，接着写 o-first；然后写每一步
record_illegal = 第 { $number } 步（{ $cell }）：{ $cause }

game_bad_width = 宽度必须在 3 到 20 之间
game_bad_height = 高度必须在 3 到 20 之间
game_bad_length = 连子数必须在 3 到 6 之间
game_line_does_not_fit = 连子数不能超过棋盘长边的格数（{ $side }）
game_no_length = 请写明连成几子算赢，比如 { $example }
game_bad_suffix = -misere 和 -exact 不能同时使用，也不能用于四子棋、终极井字棋或消失井字棋
game_unknown = 玩法有 classic、four、vanishing、gomoku、ultimate，还有 4x4k4 这样的棋盘（表示 4×4，四子连线）

illegal_over = 这局已经结束了
illegal_off_board = 这个格子不在棋盘上，棋盘的范围是 a1 到 { $last }
illegal_taken = 这个格子已经有棋子了
illegal_not_yet_free = 要等这一步下完、上面的棋子消失，这个格子才会空出来
illegal_wrong_board = 这一步必须下在{ board_name }的小棋盘里
illegal_closed_board = 这个小棋盘已经结束了
illegal_nothing_under = 这个格子下面是空的，棋子会落到 { $landing }
illegal_full_column = 这一列已经满了

refused_over = 这局已经结束了。
refused_off_board = 这个格子不在棋盘上，棋盘的范围是 a1 到 { $last }。
refused_taken = 这个格子已经有棋子了。
refused_not_yet_free = 这颗棋子要等你落子时才消失。选一个空格吧。
refused_wrong_board = 这一步必须下在{ board_name }的小棋盘里。
refused_closed_board = 这个小棋盘已经结束了。
refused_nothing_under = 这个格子下面是空的，棋子会落到 { $landing }。
refused_full_column = 这一列已经满了。
refused_not_your_turn = 还没轮到你。
refused_computer_plays_on = 电脑从不认输。
refused_nothing_to_undo = 现在没有棋可以悔。
refused_nothing_to_reset = 棋盘已经是空的了。
refused_not_now = 现在不能这样做。
