### Why a record or a move was refused.

## A record. The place comes first, and then the cause.

record_too_long = the record is longer than 16 KiB
record_bad_game = “{ $name }” is not a game that can be played: { $cause }
record_not_a_move = move { $number } ({ $text }): a move is a column letter and a row number, such as b2
record_not_a_column = move { $number } ({ $text }): write every move as a digit from 1 to 7, or every move as a letter from a to g or a cell such as d1
record_cyrillic_letter = “{ $letter }” is a Cyrillic letter. Type a Latin one, as in { $example }.
record_misplaced = “{ $text }” stands where move { $number } should be: name the game first and only once, then o-first if O started, then the moves
record_illegal = move { $number } ({ $cell }): { $cause }

game_bad_width = the width must be from 3 to 20
game_bad_height = the height must be from 3 to 20
game_bad_length = the line must be from 3 to 6 marks long
game_line_does_not_fit = the line must be at most as long as the longer side, { $side }
game_no_length = say how many in a row win, as in { $example }
game_bad_suffix = -misere and -exact cannot go together, or with Four in a row, Ultimate or Vanishing
game_unknown = the games are classic, four, vanishing, gomoku, ultimate, and boards such as 4x4k4, which is 4×4 with four in a row

illegal_over = the game is already over
illegal_off_board = that cell is off the board, which runs from a1 to { $last }
illegal_taken = that cell is taken
illegal_not_yet_free = that cell is taken until the move is made and its mark vanishes
illegal_wrong_board = the move must be in the { board_name } board
illegal_closed_board = that small board is closed
illegal_nothing_under = nothing is under that cell, so the disc would fall to { $landing }
illegal_full_column = that column is full

## Something that a player has just tried.

refused_over = The round is already over.
refused_off_board = That cell is off the board, which runs from a1 to { $last }.
refused_taken = That cell is taken.
refused_not_yet_free = That mark vanishes only as you play. Pick an empty cell.
refused_wrong_board = The move must be in the { board_name } board.
refused_closed_board = That small board is closed.
refused_nothing_under = Nothing is under that cell, so the disc would fall to { $landing }.
refused_full_column = That column is full.
refused_not_your_turn = It is not your turn.
refused_computer_plays_on = The computer never gives up.
refused_nothing_to_undo = There is nothing to undo.
refused_nothing_to_reset = The board is already clear.
refused_not_now = That cannot be done just now.
