### Records from elsewhere: pasted, dropped, or given to a command.

records_empty = 里面什么也没有。棋谱是这样写的：{ records_example }。
records_too_large = 它超过了 1 MiB。请把你要的那一局单独存成一个文件。
records_not_text = 它不是纯文本。如果里面有棋谱，请另存为 UTF-8 文本。
records_save = 这是整个存档，不是一局棋。请在“{ settings }”里选择“{ import_save }”。
records_not_a_record = “{ $text }”既不是一步棋，也不是玩法的名字。请只写玩法和每一步，比如{ records_example }，或者给出棋谱的链接。
records_no_moves = 里面一步棋也没有。棋谱是这样写的：{ records_example }。
records_illegal_unnamed_cell = 第 { $number } 步：{ $cause }
records_unnamed_game = 第 { $number } 步（{ $cell }）不在棋盘上，棋盘的范围是 a1 到 c3。要用更大的棋盘，请先写玩法，比如“gomoku h8 i9”“ultimate e5 d4”或“5x5k4 c3 d4”。
records_no_game_in_link = 这个链接里没有棋步。棋谱链接的结尾是这样的：#classic,b2,a1。如果是别的网站上的对局，请复制它的棋步或下载它的文件。
records_unplayed_rule = 它用的是 { $rule } 规则，这里不支持。想按普通五子棋查看，请把棋步写成“gomoku h8 i9”这样。
records_other_game = 这是别的棋类的棋谱，或者不是从空棋盘开始的。请把棋步写成{ records_example }这样。
records_looks_like_go = 它看起来是围棋或别的棋，不是五子棋。如果确实是五子棋，请在文件里写上 GM[4]，替换掉其他的 GM。
records_looks_like_hex = 它看起来是六贯棋（Hex），不是五子棋。如果确实是五子棋，请把文件里的 GM[11] 改成 GM[4]。
records_board_size = 它的棋盘没法使用。这里的五子棋支持 5×5 到 20×20 的棋盘。
records_no_board_size = 它没写棋盘有多大，15×15 又放不下。请在第一个分号后面加上大小，比如 SZ[19]。
records_digit_pairs = 这些成对的数字有多种读法：可能是行和列，也可能是终极井字棋的小棋盘和格子，按电话键盘或数字小键盘的顺序编号。请把每一步写成列的字母加行的数字，比如“classic b2 a1”或“ultimate e5 d6”。
records_board_then_cell = 它看起来是先写小棋盘、再写格子的记法，不同程序用的顺序不一样。请把每一步写成 a1 到 i9 中的一个格子，比如“ultimate e5 d6”。
records_numbers = 这些数字有多种读法。3×3 棋盘可以用数字来下，每步一个数字，从左上角的 1 数到 9。请把每一步写成列的字母加行的数字，比如{ records_example }。
records_yixin_save = 它看起来是弈心（Yixin）的 .sav 文件，这里读不了。请改用 PSQ 或 SGF 文件，或者把棋步写成“gomoku h8 i9”这样。
records_diagram_shape = 它看起来是个棋盘，但分不清每一行。请用字母 X 和 O 画三行，每行三格，比如“XO.|.X.|..O”；或者先写上更大棋盘的玩法，比如 4x4k4。
records_diagram_of_game = 这种玩法和落子顺序有关，只有棋盘图还不够。请写出棋步，比如“ultimate e5 d6”或“vanishing b2 a1”。
records_unreachable = 按规则下不出这个局面。双方要轮流下；除非 O 的棋子更多，否则 X 先手；一有人连成线，对局就结束。
records_too_deep = 它的变化分支嵌套超过了 { $depth } 层。请把你要的那个变化单独存成一个文件。
records_cut_short = 它在一局棋的中间断掉了。请重新完整地复制或下载。
records_unclear_encoding = 它的编码不明确，名字或注释后面的棋步可能会丢失。请另存为 UTF-8，或者在第一个分号后面写明编码，比如 CA[Shift_JIS] 或 CA[GBK]。
records_garbled = 读到“{ $text }”就读不下去了。请用原来的程序重新保存。
records_out_of_turn = 第 { $number } 步还没轮到这一方。在这里，双方必须轮流下，不能跳过。
records_edited = 它在对局中途添加或拿走了棋子。在这里，一局棋只能一步一步下出来。

records_remarks_title = 关于这局棋
records_stopped = 第 { $number } 步（{ $cell }）不符合规则，所以只打开了它之前的部分。
records_stopped_unnamed_cell = 第 { $number } 步不符合规则，所以只打开了它之前的部分。
records_first_of_several = 里面有 { $count } 局棋，这是第一局。
records_order_made_up = 棋子摆上去的顺序是猜出来的。
records_may_be_ultimate = 没有写明玩法，所以按五子棋打开。如果是终极井字棋，请在棋步前面加上“ultimate”。
records_may_be_go = 已按五子棋打开，但它也可能是围棋或别的棋。
records_taken_as_exact = 没有写明规则，而且连成六子后还在继续下，所以正好五子才算赢。
records_long_line_won = 没有写明规则，所以超过五子的长连也算赢。
records_ended_early = 棋盘上还没分出结果，双方就停下了。
records_result_differs = 棋谱写的结果和棋盘上的不一样。这里以棋盘为准。

records_forfeit_left_out = { $mark } 认输了。这是认输前的局面。
records_file_failed = 无法读取 { $path }：{ $cause }
records_use_file = 这是一个文件名。要读取里面的棋谱，请在它前面加上 --file。
