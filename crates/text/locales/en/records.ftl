### Records from elsewhere: pasted, dropped, or given to a command.

## Why one cannot be opened, and what to do.

records_empty = There is nothing in it. A game looks like { records_example }.
records_too_large = It is larger than 1 MiB. Save the one game that you want in a file of its own.
records_not_text = It is not plain text. If it holds a game, save it as UTF-8 text.
records_save = It is a whole saved game, and not one round. Choose Import save in Settings.
records_not_a_record = “{ $text }” is not a move or the name of a game. Give only the game and its moves, as in { records_example }, or a link to it.
records_no_moves = It holds no moves. A game looks like { records_example }.
records_illegal_unnamed_cell = move { $number }: { $cause }
records_unnamed_game = Move { $number } ({ $cell }) is off the board, which runs from a1 to c3. For a larger board, name the game first, as in “gomoku h8 i9”, “ultimate e5 d4” or “5x5k4 c3 d4”.
records_no_game_in_link = That link holds no moves. A link to a game ends like this: #classic,b2,a1. For a game on another site, copy its moves or download its file.
records_unplayed_rule = It uses the { $rule } rules, which are not played here. To see its moves as plain five in a row, write them as in “gomoku h8 i9”.
records_other_game = It is a record of another game, or one that does not start from an empty board. Write the moves as in { records_example }.
records_looks_like_go = It looks like Go or another game, and not five in a row. If it is five in a row, put GM[4] in the file in place of any other GM.
records_looks_like_hex = It looks like Hex, and not five in a row. If it is five in a row, put GM[4] in the file in place of GM[11].
records_board_size = Its board cannot be used. Five in a row is played here on boards from 5×5 to 20×20.
records_no_board_size = It does not say how large its board is, and it does not fit 15×15. Add the size after its first semicolon, as in SZ[19].
records_digit_pairs = These pairs of digits are ambiguous: they may be rows and columns, or Ultimate’s boards and cells in phone order or in keypad order. Write each move as a column letter and a row number, as in “classic b2 a1” or “ultimate e5 d6”.
records_board_then_cell = It looks like board-then-cell notation, which programs write in different orders. Write each move as one cell from a1 to i9, as in “ultimate e5 d6”.
records_numbers = These numbers are ambiguous. A 3×3 board is played by digits, one for each move, from 1 at the top left to 9. Write each move as a column letter and a row number, as in { records_example }.
records_yixin_save = It looks like a .sav file from Yixin, which cannot be read here. Use a PSQ or SGF file, or write the moves as in “gomoku h8 i9”.
records_diagram_shape = It looks like a board, but its rows cannot be made out. Draw three rows of three with the letters X and O, as in XO.|.X.|..O, or name a larger game first, such as 4x4k4.
records_diagram_of_game = A picture of the board is not enough for this game, because the order of the moves matters. Write the moves, as in “ultimate e5 d6” or “vanishing b2 a1”.
records_unreachable = No game can reach that board. The players take turns, X starts unless O has more marks, and play stops at the first line.
records_too_deep = Its variations are nested more than { $depth } deep. Save the one line that you want in a file of its own.
records_cut_short = It stops in the middle of a game. Copy or download the whole of it again.
records_unclear_encoding = Its encoding is unclear, so moves could be lost after a name or a comment. Save it as UTF-8, or name its encoding after its first semicolon, as in CA[Shift_JIS] or CA[GBK].
records_garbled = It cannot be read at “{ $text }”. Save it again from the program that wrote it.
records_out_of_turn = Move { $number } is out of turn. Here the players always take turns, and nobody may pass.
records_edited = It adds or removes stones in the middle of the game. Here a game is made of moves only.

## What there is to know about one that was opened.

records_remarks_title = About this game
records_stopped = Move { $number } ({ $cell }) breaks the rules, so the game is opened up to it.
records_stopped_unnamed_cell = Move { $number } breaks the rules, so the game is opened up to it.
records_first_of_several = It holds { $count } games. This is the first.
records_order_made_up = The order in which the board was set up is a guess.
records_may_be_ultimate = No game is named, so it is read as five in a row. If it is Ultimate, put “ultimate” before the moves.
records_may_be_go = It is read as five in a row, but it may be Go or another game.
records_taken_as_exact = No rule is named, and play goes on past a line of six, so only exactly five wins.
records_long_line_won = No rule is named, so a line of more than five counts as a win.
records_ended_early = The players stopped before the board decided the game.
records_result_differs = The result that it gives is not the one on the board. The board counts here.

## At the command line.

records_forfeit_left_out = { $mark } forfeited. This is the position before that.
records_file_failed = cannot read { $path }: { $cause }
records_use_file = That is the name of a file. To read the game in it, put --file before it.
