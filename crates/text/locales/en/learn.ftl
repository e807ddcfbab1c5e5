### Learn: the course, the exam, puzzles and the daily puzzle.

learn = Learn
learn_parts = Parts of Learn
never_lose = Never lose
other_games = Other games
lessons = Lessons
learn_never_lose = Never lose again
learn_next_lesson = Lesson { $number } of { $total }
learn_exam_is_next = Take the exam
learn_unbeatable = Unbeatable!
lesson_done = done
lesson_is_next = next
offer_title = New to this game?
offer_detail = Learn it in { count_word } quick moves

## The course. Each lesson has a title, a line that sums it up, and a rule to take away.

lesson_title =
    { $lesson ->
       *[finish] Finish your line
        [block] Block
        [fork] Two threats at once
        [first_reply] The first reply
        [corner_trap] The corner trap
        [edge_traps] The edge traps
        [set_trap] Set your own trap
        [four] { game_four }
        [four_centre] The centre column
        [four_under] Not under their cell
        [four_fork] Two ways to win
        [four_stack] One above the other
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Win when you can
        [block] Stop a line in time
        [fork] They can block only one
        [first_reply] The centre, or else a corner
        [corner_trap] Answer with an edge
        [edge_traps] Take the corner between them
        [set_trap] Punish a wrong reply
        [four] Drop, win and block
        [four_centre] It is on the most lines
        [four_under] Look above your move
        [four_fork] They can block only one
        [four_stack] They block one, you take the other
        [vanishing] Mind the faint marks
        [ultimate] { appeal_ultimate }
        [gomoku] Block a three in time
        [misere] Make them make the line
    }
lesson_rule =
    { $lesson ->
       *[finish] If you can finish a line, do it.
        [block] If you cannot win at once, block their line.
        [fork] Make two threats at once when you can.
        [first_reply] When nothing is urgent, take the centre. If it is gone, take a corner.
        [corner_trap] You have the centre, and they have opposite corners? Take an edge.
        [edge_traps] You have the centre, and they have an edge? Take the corner between their marks.
        [set_trap] Start in a corner. Make them block, and then make two threats.
        [four] A disc falls as far as it can. Win when you can, and block when you must.
        [four_centre] When nothing is urgent, play in the centre column.
        [four_under] Look at the cell above your move. Never play under their winning cell.
        [four_fork] Make two threats at once. Block their two in a row while both ends are free.
        [four_stack] Make two threats in one column. When they block the lower, take the upper.
        [vanishing] A faint mark is about to go. Do not count on yours, and line up with theirs.
        [ultimate] Your cell picks their board. Win three boards in a line.
        [gomoku] Block a three that has room at both ends, or it will win.
        [misere] Never make a line, and take the cells that they need.
    }
lesson_place = Step { $number } of { $total }
lesson_right = Yes!
lesson_also_right = That works too
lesson_finished = Lesson done!
introduction_finished = You are ready!
play_this_game = Play this game

## A step of the course: what to do, what to look at, and why it worked.

rule_do =
    { $rule ->
       *[win] Finish your line
        [block] Block their line
        [fork] Make two threats
        [spring_trap] Make them block
        [open_in_corner] Start in a corner
        [take_edge] Take an edge
        [take_corner_between] Take the corner between
        [take_centre] Take the centre
        [take_corner] Take a corner
    }
rule_see =
    { $rule ->
       *[win] You have two in a line. One more wins!
        [block] { Them } has two in a line. Stop it!
        [fork] Find the cell that gives you two ways to win.
        [spring_trap] { Them } did not take the centre. Make a threat that sets up two more.
        [open_in_corner] That gives { them } the most ways to go wrong.
        [take_edge] { Them } has opposite corners. It is a trap!
        [take_corner_between] { Them } wants the corner where its two lines cross.
        [take_centre] Nothing is urgent, and the centre is free.
        [take_corner] Careful: this time { them } has the centre.
    }
rule_why =
    { $rule ->
       *[win] Three in a row. You win!
        [block] You took the cell that { them } needed.
        [fork] You had two ways to win, and { them } could block only one.
        [spring_trap] { Them } had to block, and had no time to stop your two threats.
        [open_in_corner] Now { them } must take the centre. Any other reply loses!
        [take_edge] Now { them } must block you, with no time to make two threats.
        [take_corner_between] Now { them } cannot make two threats there.
        [take_centre] The centre is on four lines, more than any other cell.
        [take_corner] When { them } has the centre, an edge loses. A corner keeps you safe.
    }

## The same for the other games, by step.

vanishing_do =
    { $step ->
       *[1] Play a fourth mark
        [2] Make a line that lasts
        [3] Aim at their faint mark
    }
vanishing_see =
    { $step ->
       *[1] You can keep only three. Play any cell, and watch your faint mark.
        [2] Your faint mark is about to go. Win with the other two.
        [3] O must leave the top left corner next. Line up two marks with it, then take it.
    }
vanishing_why =
    { $step ->
       *[1] Your oldest mark went, and its cell is free again.
        [2] Your two newest marks stayed. You win!
        [3] O could not block on the cell that it was leaving. You win!
    }
ultimate_do =
    { $step ->
       *[1] Play any cell
        [2] Play where you are sent
        [3] Win a small board
        [4] Pick any open board
        [5] Win the game
    }
ultimate_see =
    { $step ->
       *[1] There are nine small boards. Watch where your move sends O.
        [2] O took a top right cell, so you must play in the top right board.
        [3] Three in a row wins a small board.
        [4] O sent you to a closed board, so you may play in any other. Win one!
        [5] You have two boards in a line. Win the third!
    }
ultimate_why =
    { $step ->
       *[1] The cell that you take sends O to the matching board.
        [2] And now your cell sends O to its board.
        [3] That board is yours, and now it is closed.
        [4] A free choice is a big help, so try not to give one away.
        [5] Three boards in a line. You win!
    }
gomoku_do =
    { $step ->
       *[1] Make five in a row
        [2] Block their three
        [3] Make your three a four
    }
gomoku_see =
    { $step ->
       *[1] You have four. One more wins!
        [2] O has three with room at both ends. Block one end now.
        [3] O forgot to block. Make four with room at both ends.
    }
gomoku_why =
    { $step ->
       *[1] Five in a row. You win!
        [2] One move later, O would have had four with two ways to win.
        [3] O could block only one end.
    }
misere_do =
    { $step ->
       *[1] Do not make a line
        [2] Take their last way out
    }
misere_see =
    { $step ->
       *[1] Here, three in a row loses. Find a cell that makes no line.
        [2] Take the only cell where { them } would make no line.
    }
misere_why =
    { $step ->
       *[1] No line, so you are still in the game.
        [2] { Them } had to make a line. You win!
    }
four_do =
    { $idea ->
       *[drop] Drop a disc
        [win] Make four in a row
        [block] Block their line
        [centre] Take the centre column
        [under] Do not help O
        [fork] Make two threats
        [stop_fork] Block their two
        [stack] Stack two threats
    }
four_see =
    { $idea ->
       *[drop] Pick any column, and watch your disc fall.
        [win] You have three in a line. One more wins!
        [block] O has three in a line. Stop it!
        [centre] Nothing is urgent. Which column is on the most lines?
        [under] O cannot reach its winning cell yet. Do not play under it!
        [fork] Find the column that gives you two ways to win.
        [stop_fork] O has two with room at both ends. Block one end now.
        [stack] Make two winning cells, one above the other.
    }
four_why =
    { $idea ->
       *[drop] A disc falls to the lowest empty cell.
        [win] Four in a row. You win!
        [block] You took the cell that O needed.
        [centre] Every line across or slanting needs the centre column.
        [under] O still cannot reach its winning cell.
        [fork] You had two ways to win, and O could block only one.
        [stop_fork] One move later, O would have had two ways to win.
        [stack] Blocking the lower cell only opens the upper one.
    }

## The exam. Only a pass may say "unbeatable".

exam = The exam
exam_gist = Every trap, from both sides
exam_was_passed = Passed
exam_place = Question { $number } of about { $total }
exam_place_spoilt = Question { $number } of about { $total } · only practice now
exam_you_are = You are { $mark }
exam_opening = Pass with no miss and no hint, and you need never lose again. First, where do you like to start?
exam_question = Find a move that does not lose.
exam_opening_taken = Now for every trap that can follow it.
lesson_named = Lesson: { lesson_title }
exam_comes_back = It will come back, as practice.
start_again = Start again
exam_passed = You are unbeatable!
exam_passed_text = You answered all { $questions } questions. Play those answers, win when you can and block when you must, and nobody can ever beat you.
exam_failed = Good practice
exam_misses =
    { $misses ->
        [one] You missed once.
        [2] You missed twice.
       *[other] You missed { $misses } times.
    }
exam_hints =
    { $hints ->
        [one] You took one hint.
       *[other] You took { $hints } hints.
    }
exam_failed_text = To pass, do it with no miss and no hint.
exam_again = Take the exam again

## Puzzles

puzzle_sets = Puzzle sets
set_win_now = Win now
set_block = Block
set_make_fork = Make a fork
set_stop_fork = Stop a fork
set_win_in_three = Win in three
set_mistakes = Your mistakes
gist_win_now = Finish a line
gist_block = Stop a line in time
gist_make_fork = Make two threats at once
gist_stop_fork = See two threats coming
gist_win_in_three = Plan your way to two threats
gist_mistakes = From your rounds in History
set_progress = { $solved } of { $total }
set_hinted = { $hinted } with a hint
set_waiting =
    { $waiting ->
        [0] None waiting
       *[other] { $waiting } waiting
    }
set_looking = Looking…
set_finished = All solved!
set_unfinished = The end of the set
set_result = You have solved { $solved } of { $total }.
set_result_hinted =
    { $hinted ->
        [one] A hint helped with one.
       *[other] Hints helped with { $hinted }.
    }
set_try_the_rest = Try the rest
next_set = Next set
trainer = Puzzle trainer
trainer_mixed = Mixed
trainer_rating = Rating { $rating }
trainer_solved = Solved so far: { $solved }
trainer_again = Another try
trainer_comes_back = You will get this puzzle again in a few days.
trainer_played_out = The board shows how.

one_moment = One moment
looking_for_puzzles = Looking for puzzles…
nothing_to_practise = Nothing to practise
nothing_to_practise_text = The mistakes that you make in your rounds will appear here.

puzzle_place = Puzzle { $number } of { $total }
puzzle_place_solved = Puzzle { $number } of { $total } · solved before
puzzle_place_hinted = Puzzle { $number } of { $total } · solved with a hint
puzzle_holdings = { $mark } has { $cells }.
puzzle_your_move = Your move
puzzle_checking = Checking
puzzle_right_so_far = Right so far
puzzle_keep_going = Keep going.
puzzle_solved = Solved
puzzle_looks_good = Looks good
puzzle_wrong = Not that one
puzzle_not_proven = Not proven
puzzle_not_there = Not there

## The goal of a puzzle or a retry, and the verdict on a move.

you_are = You are { $mark }.
task_win_within =
    { $moves ->
        [1] Win in one move.
       *[other] Win in { $moves } moves.
    }
task_win = Find a move that wins.
task_fork = Make two threats at once, then win.
task_block = Stop { them } from winning next move.
task_stop_fork = { Them } wants to make two threats at once. Find a safe move.
task_survive = { Them } has an attack. Find a move that stops it.
task_hold = Find a move that does not lose.
task_best_try = Find the best move that you can.
task_win_board = Win a small board.
task_centre = Play in the centre column.
task_move = Play any cell.

verdict_wins = That wins.
verdict_wins_misere = That wins: { them } has to make a line.
verdict_blocks = That blocks { their } line.
verdict_holds = That keeps you safe.
verdict_survives = That stops the attack for now.
verdict_does_not_win = That does not win.
verdict_loses = That lets { them } win for sure.
verdict_promising = That looks as good as any move, though it is only an estimate.
verdict_looks_weaker = Another move looks better, but that is not proven.
verdict_not_proven = That could not be proven right or wrong in time.
verdict_already_lost = Every move loses here, so that one is not to blame.
retry_from = Move { $number } again.
retry_was_theirs = Move { $number } was { $opponent }’s.
retry_was_forced = At move { $number } there was no choice.
retry_was_lost = By move { $number } it was too late.
retry_looked_lost = By move { $number } it looked too late.
retry_well_found = Well found!
retry_holds = That move is safe. Keep going.
retry_undo = Undo, and look again.
retry_play_on = Undo, or play on and see.

## The daily puzzle

daily = Daily puzzle
daily_is_waiting = A new one today
daily_is_solved = Solved today
daily_streak = { $days } days in a row
daily_place = { weekday } · { $game }
daily_solved = Solved!
daily_tries =
    { $tries ->
        [1] You found it at the first try.
       *[other] You found it in { $tries } tries.
    }
daily_hinted = A hint helped.
daily_tomorrow = There is a new one tomorrow.
daily_longest_streak = Your longest run is { $days } days.
daily_week = Solved this week: { $solved }
daily_result_title = { title } daily puzzle { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] First try
       *[other] { $tries } tries
    }
copy_result = Copy result
result_copied = Result copied
daily_other = Another: { $game }
play_it_again = Play it again
more_puzzles = More puzzles
past_puzzles = Past puzzles
previous_month = Previous month
next_month = Next month
today = today
solved_on_its_day = Solved on its day
solved_later = Solved later
weekday_name = { weekday }
weekday_initial =
    { $weekday ->
       *[0] M
        [1] T
        [2] W
        [3] T
        [4] F
        [5] S
        [6] S
    }
your_lesson = Your lesson
