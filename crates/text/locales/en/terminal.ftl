### The commands. What is typed at the prompt stays English.

## A board.

status_to_move = { $mover } to move
status_to_move_in_board = { $mover } to move in the { board_name } board, { $first } to { $last }
status_to_move_anywhere = { $mover } to move in any open board
status_to_move_and_lose = { $mover } to move, and { $cell } vanishes next
status_tie = It is a tie.
status_out_of_moves = No line in { $moves } moves, so it is a tie.
status_won = { $winner } wins with a line from { $from } to { $to }.
status_won_boards = { $winner } wins with three boards in a line.
status_won_misere = { $winner } wins, because { $loser } made a line from { $from } to { $to }.
status_another_line = Another line runs from { $from } to { $to }.
status_forfeited = { $loser } forfeits, so { $winner } wins.
# $boards is a list of board_name.
boards_won = Boards won by { $mark }: { $boards }.
boards_full = Full: { $boards }.
scores_line = X wins: { $x }, O wins: { $o }, ties: { $ties }

## play

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = { $count } in a row wins.
play_rules_misere = { $count } in a row loses.
play_rules_exact = Exactly { $count } in a row wins, and a longer line does not.
play_rules_four = A disc falls down its column, and 4 in a row wins.
play_rules_vanishing =
    3 in a row wins, but only your last three marks stay.
    The mark that each side will lose next is a small letter.
play_rules_ultimate =
    Win three small boards in a line.
    The cell that you play sends the other side to the matching board.
    A star marks each cell that can be played.
play_against = You are { $mark }, against { level_name }.
play_against_strength = You are { $mark }, against strength { $strength }.
play_against_auto = You are { $mark }, against Auto at strength { $strength }.
play_friends = X and O take turns.
play_how = Type a cell such as { $cell }, or help.
play_how_when_over = Type new, quit or help.
play_how_with_digits = Type a cell such as { $cell } or a digit from 1 to 9, or help.
play_how_with_columns = Type a column from a to g or from 1 to 7, or help.
# $turn is one of the status_to_move messages.
play_prompt = { $turn }:
play_prompt_over = Type new, undo or quit:
play_not_a_move = "{ $text }" is not a move. { $advice }
play_moved = { $mover } plays { $cell }.
play_undone = Undone.
play_new_round = New round. { $mover } starts.
play_round_reset = The round starts again. Type undo to bring the board back.
play_hint_over = There is no hint: the round is over.
play_hint_none = Hint: none was found in time.
play_levels = The levels are easy, medium, hard, master and auto, or a strength from 0 to 100.
play_try_review = Type review to go through the round.
play_record = Record: { $record }
play_come_back = To go on with this round:
play_not_a_game = { $count } entries in a row were wrong, so this input is not a game
play_instead_of_window = there is no display for a window, so let us play in the terminal.

help_cell = play a cell, by column letter and row number
help_digit_range = 1 to 9
help_digit = play a cell, counting from the top left
help_column = play a column, by its letter or its number
help_undo_turn = go back to your previous turn
help_undo_move = take back one move
help_hint = suggest a move, and say why
help_review = go through the round with the coach
help_level = say who you are playing; level easy, medium, hard, master, auto or 0 to 100 changes that
help_forfeit = give up this round
help_forfeit_friends = give up this round; forfeit x or forfeit o says who does
help_new = start the next round, or this one again if it is not over
help_help = show this list
help_quit = leave

## analyse, review, solve and match

analyse_key = Key: + wins, = ties, - loses, ? not proven
analyse_can_win = { $winner } can force a win.
analyse_tie = Best play ends in a tie.
analyse_unknown = The result is not proven.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = There are no moves to review.
match_result = { $x } (X) against { $o } (O). { $scores }
match_illegal = the computer played { $cell }, which breaks the rules: { $cause }
progress_review = Reviewing [{ $bar }] { $done }/{ $total } moves
progress_match = [{ $bar }] { $done }/{ $total } rounds  { $scores }
progress_solve = Solving: { $positions } positions in { $time }. Ctrl+C stops.
progress_solve_no_limit = This may take very long. --time 5000 gives up after five seconds.

## Input and output.

input_line = line { $number }: { $cause }
input_too_long = the line is longer than 16 KiB
input_binary = the input is binary data, not text
input_not_utf8 = the record is not UTF-8 text
input_failed = cannot read the input: { $cause }
output_failed = cannot write the output: { $cause }

## A window that does not open.

start_no_display = cannot open a window: there is no display. Start it on a desktop, or play here with `tictactoe play`.
start_missing_libraries =
    { $count ->
        [one] cannot open a window: { $files } is missing. Install it (on Debian or Ubuntu: sudo apt install { $packages }).
       *[other] cannot open a window: { $files } are missing. Install them (on Debian or Ubuntu: sudo apt install { $packages }).
    }
start_failed = cannot open a window: { $cause }. Try `tictactoe play`, which needs no window.
start_window_lost = the window was lost: { $cause }. Start the game again to resume.
start_error_box = Error: { $failure }
