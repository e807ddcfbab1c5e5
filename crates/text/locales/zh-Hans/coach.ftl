### The coach.

value_wins =
    { $moves ->
        [0] 能赢
       *[other] { $moves } 步赢
    }
value_tie = 平局
value_loses = 会输

nudge_win_now = 你这一步就能赢，该下在哪儿？
nudge_last_move = 这是最后一步了。
nudge_block = { Them }快要赢了，看出在哪儿了吗？
nudge_fork = 你能同时制造两个威胁，该下在哪儿？
nudge_stack = 你能制造一上一下两个威胁，该下在哪儿？
nudge_keep_from_under = 小心：别下在{ them }的获胜格正下方。
nudge_find_centre = 经过哪一列的线最多？
nudge_lead_to_fork = 先逼{ them }来挡，再制造两个威胁。该从哪儿开始？
nudge_stop_fork = { Them }想同时制造两个威胁。怎样才能防住？
nudge_block_open_three = { Them }有一个两头都空着的活三，在哪儿？
nudge_keep_from_winning = 小心：有些下法会把{ them }送到能赢下整局的小棋盘。
nudge_win_board = 你能赢下一个小棋盘，该下在哪儿？
nudge_block_board = { Them }快要赢下一个小棋盘了，在哪儿？
nudge_find_win = 你有必胜的下法，能找到吗？
nudge_only_one_is_safe = 小心：只有一种下法不会输。
nudge_hold_out = 局面不妙。下在哪儿能坚持最久？
nudge_threaten = 你能制造一个威胁，该下在哪儿？
nudge_spoil = 你想破坏{ them }的哪条线？
nudge_count_lines = 经过哪个空格的线最多？
nudge_avoid_lines = 下在哪儿，你的棋子才不会连到一起？
nudge_mind_the_sending = 想一想，每种下法会把{ them }送到哪儿。
nudge_await_cell = { Them }快要让出哪个格子了？下在经过那一格的线上。
nudge_mind_the_going = 不是每条线都留得住。哪些棋子快要消失了？
nudge_build = 下在哪儿，连线的空间最大？

hint_take = 下在{ the_cell }。
hint_try = 试试下在{ the_cell }。
hint_is = 提示：{ $reason }

effect_blocks_and_forks = 这步既挡住了{ them_last }，又同时制造{ count_word }个威胁。
effect_blocks = 这步挡住了{ line_name }，不让{ them }连成。
effect_forks = 这步同时制造{ count_word }个威胁，{ Them }只能挡住一个。
effect_leads_to_fork = 这步逼{ them }来挡，接着{ mover }就能同时制造两个威胁。
effect_blocks_open_three = 这步挡住了{ them }两头都空着的活三。
effect_stops_fork = 这步不让{ them }同时制造两个威胁。
effect_diverts = 这步逼得{ them }只能来挡，顾不上制造两个威胁。
effect_forces = 这步逼{ them }来挡。
effect_makes_open_three = 这步连出一个两头都空着的活三。
effect_prepares_fork = 这步为同时制造两个威胁做好了准备。
effect_spoils = 这步破坏了{ them }的一条线。
effect_builds = 这步让{ mover }在一条线上有了{ count_word }颗棋子。
effect_on_most_lines = 有{ count_word }条没被挡住的线经过这里。
effect_stacks = 这步制造一上一下两个威胁。
effect_keeps_from_under = 这步不在{ them }的获胜格（{ $cell }）正下方。
effect_takes_centre = 经过中间一列的线最多。

effect_leaves_only_lines = 这步之后，{ Them }下在哪儿都会连成线。
effect_leaves_safe_cells =
    { $count ->
        [1] 这步之后，{ Them }只剩一个不会连成线的格子。
       *[other] 这步之后，{ Them }还剩{ count_word }个不会连成线的格子。
    }
effect_keeps_apart = 这步让棋子保持分散。

effect_keeps_from_winning = 这步不让{ them }下一步就赢下整局。
effect_wins_board = 这步赢下{ board_name }的小棋盘。
effect_blocks_board = 这步在{ board_name }的小棋盘里挡住了{ them }的线。
effect_threatens_board = 这步在{ board_name }的小棋盘里制造一个威胁。
effect_frees_move = 这步让{ them }可以任选一个没结束的小棋盘。
effect_sends = 这步把{ them }送到{ board_name }的小棋盘。
effect_avoids_free_move = 这步把{ them }送到{ board_name }的小棋盘，不给任选的机会。
effect_sends_out_of_reach = 这步把{ them }送到{ board_name }的小棋盘，{ Them }暂时还赢不下那里。

effect_awaits_cell = { Them }在{ mark_place }的棋子马上要消失，这步正好和它在一条线上。
effect_gives_up_cell = { Owner }在{ mark_place }的棋子保不住了，{ Them }下在那里就能赢。
effect_line_will_not_last = { Owner }在{ mark_place }的棋子快要消失了，所以{ line_name }留不住。
effect_line_needs_no_block = { Owner }在{ mark_place }的棋子快要消失了，所以{ line_name }不用挡。

claim_fills_board = 这是最后一步，所以这局是平局。
claim_makes_losing_line = 这步会连成线，连成线就输了。
claim_must_make_line = 剩下的格子都会连成线，连成线就输了。
claim_wins_with_boards = 这样就赢了：三个小棋盘连成了一线。
claim_completes = 这样就赢了：连成了{ line_name }。
claim_makes_a_row = 这样就赢了：连成了{ count_word }子。
claim_completes_lines = 这样就赢了：同时连成了{ count_word }条线。
claim_wins_slowly = 这样也能赢，不过{ mover }要是下在{ the_cell }，马上就赢了。
claim_outlasts = 这样能赢：{ Them }将不得不先连成线。
claim_forces_win =
    { $moves ->
        [0] 这是必胜的下法。
       *[other] 这样{ mover }能{ in_moves }获胜，{ Them }挡不住。
    }
claim_that_wins =
    { $moves ->
        [0] 这是必胜的下法。
       *[other] 这样{ mover }就能{ in_moves }获胜。
    }
claim_all_tie = 这一步下在哪儿都不会输。
claim_only_tie = 别的下法都会输。
claim_keeps_tie = 这样{ mover }就安全了。
claim_blocks_one = { Them }有{ count_word }个地方能赢，这步只挡住了一个。
claim_blocks_none = { Them }有{ count_word }个地方能赢，这步一个也没挡住。
claim_holds_out_longest = { Them }有必胜的下法，不过这步能坚持最久。
claim_best_try = { Them }有必胜的下法，不过这步看起来最值得一试。
claim_lost_far_off = { Them }每步都下对就会赢，别让对手赢得太轻松。
claim_lost = { Them }仍然有必胜的下法。
claim_looks_strongest = 这步看起来最好。

harm_line_did_not_last = { Owner }在{ mark_place }的棋子消失了，所以没连成线。
harm_needless_block = { Owner }在{ mark_place }的棋子本来就快消失了，那条线不用挡。
harm_played_under = 这步就在{ them }的获胜格正下方。
harm_ends_in_tie = 这步让这局以平局结束。
harm_allows_tie = 现在{ them }能下成平局了。
harm_loses = 现在{ them }有必胜的下法了。
harm_allows_win = 现在{ them }只要下在{ the_cell }，马上就能赢。
harm_allows_fork = 现在{ them }可以下在{ the_cell }，同时制造两个威胁。
harm_allows_blocking_fork = 现在{ them }可以挡在{ the_cell }，同时制造两个威胁。
harm_allows_forced_win = 现在{ them }只要下在{ the_cell }，就一定能{ in_moves }获胜。
harm_too_slow = 这样没法及时获胜。
harm_wins_no_board = 这步赢不下小棋盘。
harm_misses_centre = 这不是中间一列。
harm_may_lose_win = 这步也许同样能赢，但还不能确定。
harm_looks_worse = 这步好像帮了{ them }大忙，不过这只是估计。
reply_won = 这样就赢下了这一局。
reply_forked = 这样就同时制造了两个威胁。
reply_stopped_win = 很快获胜的机会就这样错过了。

better_win_at_once = { Mover }要是下在{ the_cell }，马上就赢了。
better_win = { Mover }要是下在{ the_cell }，本来能{ in_moves }获胜。
better_block = { Mover }本该挡在那里。
better_tie = { Mover }要是下在{ the_cell }，就安全了。
better_hold_out = { Mover }要是下在{ the_cell }，本来还能坚持。
better_try = 看起来最值得一试的是{ the_cell }。

flag_win_to_loss = { Mover }本来能赢，这样下却会输
flag_had_a_win = { Mover }在这里本来能赢
flag_loses = 这步给了{ them }获胜的机会
flag_loses_quickly = 这步让{ them }很快就能赢
flag_lost_after = 这步之后，{ Them }有必胜的下法
flag_turning_point = 这步看起来是转折点

reprieve_proven = 第 { $lost_at } 步之后，{ Them }本来也能赢，却在第 { $let_off_at } 步错过了机会。
reprieve_unproven = 第 { $lost_at } 步之后，{ Them }本来也能赢，但第 { $let_off_at } 步之后就不能确定了。

summary_decided = 第 { $number } 步决定了这局的结果。
summary_last_slip = 最后一次失误是第 { $number } 步。
summary_lost_after = 第 { $number } 步之后，{ Them }有必胜的下法。
summary_suspected = 没有找到能确定的失误，不过可以看看第 { $number } 步。
summary_nobody_erred = 双方都没有失误。
summary_nothing_proven = 没有哪一步能确定是失误。
