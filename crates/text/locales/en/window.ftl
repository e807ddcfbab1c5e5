### The screens.

## Controls

back = Back
cancel = Cancel
choose = Choose
clear = Clear
close = Close
confirm = Confirm
copy_game = Copy game
copy_link = Copy link
finish = Finish
forfeit = Forfeit
forward = Forward
hint = Hint
history = History
home = Home
menu = Menu
move_numbers = Move numbers
move_values = Move values
new_match = New match
new_round = New round
next = Next
next_mistake = Next mistake
ok = OK
paste = Paste
play = Play
previous = Previous
puzzles = Puzzles
quit = Quit
redo = Redo
reset_game = Reset game
reset_round = Reset round
resume = Resume
review = Review
rules = Rules
rules_and_keys = Rules and keys
settings = Settings
show_me = Show me
try_again = Try again
undo = Undo
larger_text = Larger text
smaller_text = Smaller text
usual_text = Usual text size

## Home

home_spoken = Home. { $opponent }
last_round = Last round
your_retry = Your retry
your_puzzle = Your puzzle
game_card = Game, { $name }, { $rule }, change
custom = Custom
opponent = Opponent
opponent_is = Opponent, { $name }
who_to_play = Who do you play?
friend = Friend
friends_take_turns = Two people take turns at this screen.
first_move = First move
level_beaten = { level_name }, beaten
auto_spoken = { level_name }, strength { $strength }
exact_switch = Exactly { count_word }
exact_detail = A longer line does not win
player_starts = { $player } starts
loser_starts = Loser starts
name_of = { $mark }'s name
match_length = Match
no_limit = No limit
first_to = First to { $wins }

score_you = You
ties = Ties
score_of_mark = { $mark } wins: { $score }
score_of_ties = Ties: { $score }

## A round

you_start = You start
your_turn = Your turn
level_starts = { character } starts
level_thinks = { character } is thinking
level_is_stuck = { character } cannot move
turn_of = { $player }’s turn
board = Board
play_in_board = Play in the { board_name } board
play_in_any_board = Play in any outlined board
sent_to_board = { $mover } played a { board_name } cell, so the move must be in the { board_name } board.
hint_again = Press Hint again to see the move
looking_for_hint = Looking for a hint…
nothing_proven_yet = No move’s value can be proven yet

pasted_title = Pasted game: { $game }
retry_title = Try again as { $mark }, against the owl
side_round_note = This round does not count

## The result

you_win = You win!
level_wins = { character } wins
player_wins = { $player } wins
winner = Winner
winner_named = Winner: { $name }
champion = Champion!
match_won = { $winner } wins the match, { $won }–{ $lost }
perfect_tie = Perfect play!
perfect_tie_detail = A tie is the best there is against { them }
first_win_against = Your first win against { them }
wins_in_a_row_against = { $count } wins in a row against { them }
auto_goes_up = The robot will play better
auto_goes_down = The robot will go easier
auto_stays_for_help = You had help, so the robot plays as before
winner_is = Winner, { $mark }
tie = Tie
ending_tie = You are evenly matched
ending_you_forfeited = You forfeited
ending_forfeited = { $loser } forfeited
ending_you_made_a_line = You made a line, so { them } won
ending_level_made_a_line = { character } made a line, so you won
ending_made_a_line = { $loser } made a line, so { $winner } won
ending_you_won = You beat { them }{ in_moves }
ending_level_won = { character } made its line{ in_moves }
ending_level_forked = { character } made two threats at once
ending_won = { $winner } won{ in_moves }

see_why = See why
see_why_detail = Go through the round with the coach
see_why_move = Move { $number } let it happen
ready_for = Ready for { them }?
ready_for_detail =
    { $level ->
        [medium] It blocks your lines
        [hard] It makes fewer mistakes
       *[master] It is the strongest of all
    }
try_game = Try { $game }
try_again_detail = From the same position

## Said by a screen reader

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { $mover } played { $cell }.
spoken_board_won = { $mover } played { $cell } and won the { board_name } board.
spoken_suggestion = Suggested: { $title }
spoken_undone = Undone.
spoken_tie = The round is a tie.
spoken_you_start = You start, as { $mark }.
spoken_your_turn = Your turn, as { $mark }.

## A cell's name is a list of these.

cell_empty = empty
cell_vanishes_next = vanishes next
cell_vanishes_later = oldest of its marks
cell_move_number = move { $number }
cell_last_move = last move
cell_lands_here = next in its column
cell_column_full = column full
cell_in_line = in the line
cell_hint = hint
cell_look_here = look here
cell_played_next = played next
cell_right_move = right move
cell_looks_best = looks best
cell_in_board = { board_name } board
cell_won_by = won by { $mark }
cell_board_full = full
cell_sends = sends to the { board_name } board
cell_frees = gives a free move
cell_not_playable = not playable
cell_not_proven = Not proven
tap_again = tap again

## Passing remarks

sound_on = Sound on
sound_off = Sound off
game_copied = Game copied
link_copied = Link copied
copy_failed = The clipboard cannot be reached
round_kept = Your round is kept in History

## Questions and notices

reset_game_title = Set these scores to zero?
reset_game_text = The board is cleared too. History and stars are kept, and so are your scores in other games and against other opponents.
give_up = Give up
forfeit_title = Give up this round?
forfeit_text = It counts as a win for the computer.
forfeit_friends_title = Who gives up?
forfeit_friends_text = It counts as a win for the other side.
player_forfeits = { $player } forfeits
clear_history_title = Clear History?
clear_history_text = The totals and every round in History, finished or not, will be gone for good, and you leave the online rooms that are finished. Your scores, your stars and Your mistakes stay.
restart_match_title = Start a new match?
restart_match_text = This match stands at { $x }–{ $o }, which is too far for that length. A new one starts from 0–0.
cannot_open_title = That game cannot be opened
nothing_to_paste = There is no text to paste. Copy a game first, such as “classic b2 a1”.

cannot_think_title = The computer could not think
thinker_crashed = Something went wrong while it was thinking. Your game is safe.
thinker_not_started = Your system would not let it start. Your game is safe, and two people can still play.
thinker_blocked = This browser would not start the Web Worker that it thinks in. Your game is safe, and two people can still play.
play_a_friend = Play a friend

## Games

pick_a_game = Pick a game
games = Games
levels_beaten = beaten: { $levels }
custom_game = Custom game
custom_spoken = Custom game: { $rule }
custom_detail = Your own size and length of line
width = Width
height = Height
line = Line
decrease =
    { $what ->
        [width] Decrease width, now { $value }
        [height] Decrease height, now { $value }
       *[line] Decrease line, now { $value }
    }
increase =
    { $what ->
        [width] Increase width, now { $value }
        [height] Increase height, now { $value }
       *[line] Increase line, now { $value }
    }
misere_detail = Whoever makes a line loses

## Settings

your_mark = Against the computer
your_mark_later = Against the computer, from the next round
play_as = Play as { $mark }
language = Language
# This language's name for itself, and in English. Both must be plain text.
language_name = English
language_in_english = English
language_of_system = Same as this device
language_note = The translations are model-written, and may have mistakes.
no_font_title = No font for { $language }
no_font_text = This computer has no font for that language. Install one, such as Noto Sans CJK, and start the game again. Or choose another language in Settings.
theme = Theme
theme_night = Night
theme_paper = Paper
theme_high_contrast = High contrast
text_size = Text size
text_size_is = Text size { percent }
percent = { $percent }%
sound = Sound
sound_detail = Soft sounds for moves and results
read_aloud = Read aloud
read_aloud_detail = Speaks hints, lessons and results
reactions = Reactions
reactions_detail = A wave or a cheer in online rooms
reduced_motion = Reduced motion
reduced_motion_detail = Marks and lines appear at once

## Licences

licences = Licences
licence_own = Version { $version }. It is free software, under the MIT licence or the Apache License 2.0, at your option.
licence_typeface_heading = The typeface
licence_typeface = Inter is by The Inter Project Authors, under the SIL Open Font License 1.1.
licence_libraries_heading = Libraries
licence_libraries = It is built with many free libraries, each under its own licence. Full texts gives you a file that names them all and holds every licence.
full_texts = Full texts

## Rules and keys

picture_line_wins = Make { count_word } in a row to win
picture_line_loses = Make { count_word } in a row, and you lose
picture_tie = A full board with no line is a tie
picture_sent = A top right cell sends O to the top right board
picture_three_boards = Win three boards in a line
picture_going = The faint X goes as the next is played
picture_overline = Six in a row does not win
picture_fork = A fork: two threats at once
rules_rounds = Rounds and scores
rules_loser_starts = X opens the first round, and then whoever lost the last. After a tie, the other player starts.
rules_reset_round = Clears the board. Nobody scores, and Undo brings the board back.
rules_reset_game = Sets the scores that show to zero, and starts afresh. History is kept.
rules_forfeit = Gives up the round. The other side scores a win.
rules_match = Friends can play until one has 3 or 5 wins. Ties do not count.
keys = Keys
key_row = { $keys }: { $does }
keys_arrows = Arrows
keys_arrows_do = Move, or choose
keys_press = Enter or Space
keys_press_do = Play, or press a button
keys_digits = 1 to 9
keys_digits_do = Play a cell of a 3×3 board, or a column
keys_tab = Tab
keys_tab_do = Reach every control
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = Plus
key_minus = Minus
coach_words = The coach’s words
coach_words_text = A threat is a line that needs one more mark. A fork makes two threats at once, so only one can be blocked. Cells are named by column letter and row number, with a1 at the bottom left. On small cells a move’s value is a triangle pointing up for a win, down for a loss, and two bars for a tie.

## History

history_empty = Your rounds will appear here.
run_of_wins =
    { $count ->
        [one] You won your last round
       *[other] { $count } wins in a row
    }
run_of_ties =
    { $count ->
        [one] You tied your last round
       *[other] { $count } ties in a row
    }
run_of_losses =
    { $count ->
        [one] You lost your last round
       *[other] You lost your last { $count } rounds
    }
run_of_a_friend =
    { $count ->
        [one] { $player } won the last round
       *[other] { $player } has won { $count } in a row
    }
run_of_ties_between_friends =
    { $count ->
        [one] The last round was a tie
       *[other] { $count } ties in a row
    }
against_the_computer = Against the computer
between_friends = Between friends
best_run = Against the computer. Your best run is { $count } wins.
form_spoken = Lately: { $figures }
strength_title = Auto in { $game }
strength_now = Strength { $strength }
strength_spoken = { strength_title }: strength { $strength }. In the latest rounds it was { $earlier }.
pasted_game = Pasted game
total_row = { $title }: { $figures }
total_of_player = wins { $wins }, ties { $ties }, losses { $losses }
total_by_mark = { $first } { $wins }, ties { $ties }, { $second } { $losses }
show_more = Show more
latest_rounds = Latest rounds
rounds_dropped = Older rounds that count in the totals, but are no longer kept: { $count }
past_online = Online
past_retry = Retry
past_unfinished = Unfinished
past_you_won = You won
past_you_lost = You lost
past_won = { $mark } won
past_you_won_by_forfeit = You won by forfeit
past_you_lost_by_forfeit = You lost by forfeit
past_won_by_forfeit = { $mark } won by forfeit
past_to_review = Round { $number }, { $title }, { $detail }, review
past_to_take_up = Round { $number }, { $title }, { $detail }, play on
# $hour is from 00 to 23.
date = { $day } { month } { $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    } { $year }
unknown_date = Unknown date

## Review

moves = Moves
step_back = Back
review_title = Review · { review_place }
review_place = Move { $number } of { $total }
review_progress = Checked { $done } of { $total } moves…
review_forfeit = { $mark } forfeited.
review_forfeit_when_winning = { $mark } forfeited, but could have forced a win.
review_played = { Mover } played { the_cell }
review_seeks_retry = Looking for the move to try again…
graph = Who seems to be winning
graph_spoken =
    { $leader ->
        [nobody] { graph }: about even
       *[other] { graph }: { $leader }
    }
playout_of_win = How this move wins
playout_of_loss = How this move loses
playout_text = From there, nothing can save { them }.
playout_cut_short = The rest of it could not be found in time.
review_not_checked = Not checked yet.
review_move = Move { $number }, { $mover } { $cell }
what_if = What if?
what_if_tip = Play on the board to try another move.
what_if_start = Before move { $number }
what_if_line = From move { $number }: { $moves }
what_if_thinking = still thinking…
what_if_advice = { $mark } to play. { $advice }
what_if_wins = { $mark } can win{ in_moves }
what_if_ties = A tie, if both play well
what_if_is_safe = { $mark } need not lose
what_if_ahead = { $mark } looks ahead
what_if_even = It looks even
what_if_unknown = Too early to tell
what_if_won = { $mark } has won
what_if_tied = It ends in a tie
what_if_chance = About { $percent }%
what_if_offer = Play { $cell }, { $worth }
best_moves = Best moves
play_on = Play on
copy_line = Copy
back_to_the_round = Back to the round
