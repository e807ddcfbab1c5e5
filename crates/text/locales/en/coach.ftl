### The coach. $cell is the move, $mover made it and $opponent is the other mark.

list_or = { $first } or { $last }
list_and = { $first } and { $last }
list_others = { $others } others

# $moves counts the winner's own, and is 0 if that is not proven.
in_moves =
    { $moves ->
        [0] { "" }
        [one] { " " }in 1 move
       *[other] { " " }in { $moves } moves
    }

value_wins =
    { $moves ->
        [0] Wins
       *[other] Wins in { $moves }
    }
value_tie = Tie
value_loses = Loses

## What a move means for the result.

claim_fills_board = { $cell } is the last move, and the round is a tie.
claim_makes_losing_line = { $cell } makes a line, which loses.
claim_must_make_line = { $cell } makes a line and loses, as every move left would.
claim_wins_with_boards = { $cell } wins: it takes a third board in a line.
claim_completes = { $cell } wins: it completes the { line_name }.
claim_makes_a_row = { $cell } wins: it makes { count_word } in a row.
claim_completes_lines = { $cell } wins: it completes { count_word } lines at once.
claim_wins_slowly = { $cell } still wins{ in_moves }, but { $cells } would have won at once.
claim_outlasts = { $cell } forces a win{ in_moves }: { $opponent } will run out of safe cells first.
claim_forces_win = { $cell } forces a win{ in_moves }.
claim_as_good_as_any = Every move here ties with best play, so { $cell } is as good as any.
claim_all_tie = Every move here ties with best play.
claim_all_others_lose = Only { $cell } keeps the tie: every other move loses.
claim_only_tie = Only { $cell } keeps the tie.
claim_ties_where_others_lose = { $cell } keeps the tie, while { $cells } would lose.
claim_keeps_tie = { $cell } keeps the tie.
claim_blocks_one = { $opponent } has { count_word } threats, at { $cells }, and { $cell } blocks only one.
claim_blocks_none = { $opponent } has { count_word } threats, at { $cells }, and { $cell } blocks none.
claim_holds_out_longest = { $opponent } can force a win whatever { $mover } plays, but { $cell } holds out longest.
claim_best_try = { $opponent } can force a win whatever { $mover } plays, but { $cell } looks the best try.
claim_changes_nothing = { $opponent } can force a win whatever { $mover } plays, and { $cell } does not change that.
claim_lost = { $opponent } can force a win whatever { $mover } plays.
claim_looks_strongest = { $cell } looks strongest.

## What a move does on the board. $follows is "yes" if the sentence before has named the move.

the_move =
    { $follows ->
        [yes] It
       *[no] { $cell }
    }
deed_blocks_and_forks = { the_move } blocks { $opponent } and makes { count_word } threats at once, at { $cells }.
deed_blocks = { the_move } blocks { $opponent }’s { line_name }.
deed_forks = { the_move } makes { count_word } threats at once, at { $cells }, and { $opponent } can block only one.
deed_leads_to_fork = { the_move } makes { $opponent } block at { $reply }, and then { $fork } makes two threats at once.
deed_blocks_open_three = { the_move } blocks { $opponent }’s open three.
deed_takes_forking_cell = { the_move } stops a fork: { $opponent } could make two threats there.
deed_stops_fork = { the_move } stops a fork: { $opponent } could make two threats with { $fork }.
deed_diverts = { the_move } makes { $opponent } block at { $reply } instead of forking at { $cells }.
deed_forces = { the_move } makes { $opponent } block at { $reply }.
deed_makes_open_three = { the_move } makes an open three.
deed_prepares_fork = { the_move } prepares two threats at once with { $fork }.
deed_spoils =
    { $marks ->
        [one] { the_move } spoils a line in which { $opponent } has 1 mark.
       *[other] { the_move } spoils a line in which { $opponent } has { $marks } marks.
    }
deed_builds = { the_move } gives { $mover } { $marks } marks in a line with room for { $room }.
deed_on_most_lines = { the_move } is on the most lines that { $mover } can still fill ({ $lines }).
deed_on_lines =
    { $lines ->
        [one] { the_move } is on 1 line that { $mover } can still fill.
       *[other] { the_move } is on { $lines } lines that { $mover } can still fill.
    }
deed_closes_lines =
    { $lines ->
        [one] { the_move } closes 1 line that { $opponent } could still fill.
       *[other] { the_move } closes { $lines } lines that { $opponent } could still fill.
    }
deed_changes_no_line = { the_move } changes no line that can still be won.

deed_leaves_only_lines = { the_move } leaves { $opponent } only moves that make a line.
deed_leaves_safe_cells =
    { $safe ->
        [one] { the_move } is safe, and leaves { $opponent } 1 safe cell.
       *[other] { the_move } is safe, and leaves { $opponent } { $safe } safe cells.
    }
deed_keeps_apart = { the_move } keeps away from { $mover }’s other marks.
deed_makes_no_line = { the_move } makes no line.

deed_wins_board = { the_move } wins the { board_name } board.
deed_blocks_board = { the_move } blocks { $opponent }’s line in the { board_name } board.
deed_threatens_board = { the_move } threatens to win the { board_name } board.
deed_frees_move = { the_move } lets { $opponent } play in any open board.
deed_sends = { the_move } sends { $opponent } to the { board_name } board.
deed_avoids_free_move = { the_move } sends { $opponent } to the { board_name } board and avoids giving a free move.
deed_sends_out_of_reach = { the_move } sends { $opponent } to the { board_name } board, which { $opponent } cannot win next move.
deed_sends_to_unmarked = { the_move } sends { $opponent } to the { board_name } board, where { $opponent } has no mark yet.

## What a wrong move allows.

harm_ends_in_tie = { $cell } ends the round in a tie.
harm_allows_tie = After { $cell }, { $opponent } can hold a tie.
harm_loses = After { $cell }, { $opponent } can force a win.
harm_allows_win = After { $cell }, { $opponent } can win at once with { $reply }.
harm_allows_fork = After { $cell }, { $opponent } can play { $reply } and make two threats at once.
harm_allows_blocking_fork = After { $cell }, { $opponent } can block at { $reply } and make two threats at once.
# In misère one move can settle the round without ending it.
harm_allows_forced_win =
    { $moves ->
        [1] After { $cell }, { $opponent } can force a win in 1 move with { $reply }.
       *[other] After { $cell }, { $opponent } can force a win{ in_moves }, starting with { $reply }.
    }
harm_answered =
    { $moves_left ->
        [0] That does not win, and { $opponent } gets to play { $reply }.
        [one] { $opponent } answers { $reply }, and { $mover } cannot force a win next move.
       *[other] { $opponent } answers { $reply }, and { $mover } cannot force a win in { $moves_left } more moves.
    }
harm_too_slow = That does not win in time.

## What would have been better.

better_win_at_once = { $mover } could have won at once with { $cells }.
better_win = { $mover } could have won{ in_moves } with { $cells }.
better_block = { $mover } had to block there to hold the tie.
better_tie = { $mover } could have held the tie with { $cells }.
better_try = { $mover }’s best try looks to be { $cell }.

## A review.

flag_win_to_loss = { $mover } turned a win into a loss
flag_win_slipped = { $mover } let a win slip
flag_tie_given_up = { $mover } gave up the tie here
flag_lost = { $mover } is lost after this move

summary_decided = Move { $number } ({ $cell }) decided the round.
summary_last_slip = The last slip was move { $number } ({ $cell }).
summary_lost_after = { $mover } was lost after move { $number } ({ $cell }), if not before.
summary_nobody_erred = Nobody erred: no move gave up a win or a tie.
summary_nothing_proven = No move is proven to be a mistake.

hint_is = Hint: { $reason }
