### The coach. "It" is the move. $mover made it and $opponent is the other player: see grammar.ftl.
### It points before it names, in words that a child of eight knows.

value_wins =
    { $moves ->
        [0] Wins
       *[other] Wins in { $moves }
    }
value_tie = Tie
value_loses = Loses

## The first hint says what to look for.

nudge_win_now = You can win right now: where?
nudge_last_move = This is the last move.
nudge_block = { Them } is about to win: where?
nudge_fork = You can make two threats at once: where?
nudge_stack = You can make two threats, one above the other: where?
nudge_keep_from_under = Careful: do not play under { their } winning cell.
nudge_find_centre = Which column is on the most lines?
nudge_lead_to_fork = Make { them } block, and then make two threats. Where do you start?
nudge_stop_fork = { Them } wants to make two threats at once. How can you stop that?
nudge_block_open_three = { Them } has a three with room at both ends: where?
nudge_keep_from_winning = Careful: some moves send { them } to a board that wins the game.
nudge_win_board = You can win a small board: where?
nudge_block_board = { Them } is close to winning a small board: where?
nudge_find_win = You have a sure win here. Can you find it?
nudge_only_one_is_safe = Careful: every move but one loses.
nudge_hold_out = You are in trouble. Which move holds out longest?
nudge_threaten = You can make a threat: where?
nudge_spoil = Which of { their } lines would you like to spoil?
nudge_count_lines = Which empty cell is on the most lines?
nudge_avoid_lines = Which cell keeps your marks out of line?
nudge_mind_the_sending = Think where each move would send { them }.
nudge_await_cell = Which cell will { them } have to leave? Line up with it.
nudge_mind_the_going = Not every line will last. Which marks are about to go?
nudge_build = Which cell gives you the most room for a line?

## The second shows the move.

hint_take = Take { the_cell }.
hint_try = Try { the_cell }.
hint_is = Hint: { $reason }

## What a move does on the board.

effect_blocks_and_forks = It blocks { them } and makes { count_word } threats at once.
effect_blocks = It blocks { their } { line_name }.
effect_forks = It makes { count_word } threats at once, and { them } can block only one.
effect_leads_to_fork = It makes { them } block, and then { mover } can make two threats at once.
effect_blocks_open_three = It blocks { their } three, which had room at both ends.
effect_stops_fork = It stops { them } from making two threats at once.
effect_diverts = It makes { them } block, with no time to make two threats.
effect_forces = It makes { them } block.
effect_makes_open_three = It makes a three with room at both ends.
effect_prepares_fork = It gets ready to make two threats at once.
effect_spoils = It spoils one of { their } lines.
effect_builds = It gives { mover } { count_word } marks on one line.
effect_on_most_lines = It is on { count_word } free lines.
effect_stacks = It makes two threats, one above the other.
effect_keeps_from_under = It is not under { their } winning cell, { $cell }.
effect_takes_centre = The centre column is on the most lines.

effect_leaves_only_lines = It leaves { them } only cells that make a line.
effect_leaves_safe_cells =
    { $count ->
        [one] It leaves { them } only one cell that makes no line.
       *[other] It leaves { them } { count_word } cells that make no line.
    }
effect_keeps_apart = It keeps the marks apart.

effect_keeps_from_winning = It keeps { them } from winning the game next move.
effect_wins_board = It wins the { board_name } board.
effect_blocks_board = It blocks { their } line in the { board_name } board.
effect_threatens_board = It makes a threat in the { board_name } board.
effect_frees_move = It lets { them } play in any open board.
effect_sends = It sends { them } to the { board_name } board.
effect_avoids_free_move = It sends { them } to the { board_name } board, and gives no free choice.
effect_sends_out_of_reach = It sends { them } to the { board_name } board, which { them } cannot win yet.

effect_awaits_cell = It lines up with { their } { mark_place } mark, which vanishes next.
effect_gives_up_cell = { Owners } { mark_place } mark has to go, and { them } can win there.
effect_line_will_not_last = { Owners } { mark_place } mark is about to go, so the { line_name } will not last.
effect_line_needs_no_block = { Owners } { mark_place } mark is about to go, so the { line_name } needs no block.

## What a move means for the result.

claim_fills_board = It is the last move, so the round is a tie.
claim_makes_losing_line = It makes a line, and that loses.
claim_must_make_line = Every cell left makes a line, and that loses.
claim_wins_with_boards = It wins: that is three boards in a line.
claim_completes = It wins: it finishes the { line_name }.
claim_makes_a_row = It wins: it makes { count_word } in a row.
claim_completes_lines = It wins: it finishes { count_word } lines at once.
claim_wins_slowly = It still wins, but { mover } could have won at once with { the_cell }.
claim_outlasts = It wins: { them } will have to make a line first.
# These two take $mover for the languages in which a player wins, and not a move.
claim_forces_win =
    { $mover ->
       *[other]
            { $moves ->
                [0] It leads to a sure win.
               *[other] It wins{ in_moves }, and { them } cannot stop it.
            }
    }
claim_that_wins =
    { $mover ->
       *[other]
            { $moves ->
                [0] That leads to a sure win.
               *[other] That wins{ in_moves }.
            }
    }
claim_all_tie = No move loses here.
claim_only_tie = Every other move loses.
claim_keeps_tie = It keeps { mover } safe.
claim_blocks_one = { Them } can win in { count_word } places, and it blocks only one.
claim_blocks_none = { Them } can win in { count_word } places, and it blocks none of them.
claim_holds_out_longest = { Them } can win for sure, but this holds out longest.
claim_best_try = { Them } can win for sure, but this looks the best try.
claim_lost_far_off = With perfect play { them } would win, so make it hard.
claim_lost = { Them } can still win for sure.
claim_looks_strongest = It looks best.

## What a wrong move allows.

harm_line_did_not_last = { Owners } { mark_place } mark had to go, so that made no line.
harm_needless_block = { Owners } { mark_place } mark was about to go, so that line needed no block.
harm_played_under = It is right under { their } winning cell.
harm_ends_in_tie = It ends the round in a tie.
harm_allows_tie = Now { them } can get a tie.
harm_loses = Now { them } can win for sure.
harm_allows_win = Now { them } can win at once with { the_cell }.
harm_allows_fork = Now { them } can take { the_cell } and make two threats at once.
harm_allows_blocking_fork = Now { them } can block at { the_cell } and make two threats at once.
harm_allows_forced_win = Now { them } can take { the_cell } and be sure to win{ in_moves }.
harm_too_slow = That does not win soon enough.
harm_wins_no_board = That does not win a small board.
harm_misses_centre = That is not the centre column.
harm_may_lose_win = This move may win too, but that is not proven.
harm_looks_worse = It seems to help { them } a lot, but that is only an estimate.
reply_won = That wins the round.
reply_forked = That makes two threats at once.
reply_stopped_win = Now the quick win is gone.

## What would have been better.

better_win_at_once = { Mover } could have won at once with { the_cell }.
better_win = { Mover } could have won{ in_moves } with { the_cell }.
better_block = { Mover } had to block there.
better_tie = { Mover } would have been safe with { the_cell }.
better_hold_out = { Mover } could have held out with { the_cell }.
better_try = The best try looks to be { the_cell }.

## A review.

flag_win_to_loss = { Mover } had a win, but this move loses
flag_had_a_win = { Mover } had a win here
flag_loses = This move lets { them } win
flag_loses_quickly = This move lets { them } win quickly
flag_lost_after = { Them } had a sure win after this move
flag_turning_point = This looks like a turning point

reprieve_proven = { Them } could have won after move { $lost_at } too, but let the win go at move { $let_off_at }.
reprieve_unproven = { Them } could have won after move { $lost_at } too, but no win is proven after move { $let_off_at }.

summary_decided = Move { $number } decided the round.
summary_last_slip = The last slip was move { $number }.
summary_lost_after = { Them } had a sure win after move { $number }.
summary_suspected = No mistake is proven, but look at move { $number }.
summary_nobody_erred = Nobody made a mistake.
summary_nothing_proven = No move is proven to be a mistake.
