### The coach.

value_wins = { in_moves }勝ち
value_tie = 引き分け
value_loses = 負け

nudge_win_now = 今すぐ勝てるよ。どこかな？
nudge_last_move = これがさいごの手だよ。
nudge_block = { them }がリーチだよ。どこかな？
nudge_fork = ダブルリーチが作れるよ。どこかな？
nudge_stack = 上下に重なるリーチが作れるよ。どこかな？
nudge_keep_from_under = 気をつけて。{ them }が勝てるマスのすぐ下には打たないでね。
nudge_find_centre = ラインがいちばん多く通る列はどれかな？
nudge_lead_to_fork = リーチを{ them }に止めさせてから、ダブルリーチを作ろう。どこから打つ？
nudge_stop_fork = { them }がダブルリーチをねらっているよ。どうすれば止められるかな？
nudge_block_open_three = { them }に、両はしの空いた3つのならびがあるよ。どこかな？
nudge_keep_from_winning = 気をつけて。送るボードによっては、{ them }がゲームに勝ってしまうよ。
nudge_win_board = 小さいボードが取れるよ。どこかな？
nudge_block_board = { them }が小さいボードを取りそうだよ。どこかな？
nudge_find_win = かならず勝てる手があるよ。見つけられるかな？
nudge_only_one_is_safe = 気をつけて。負けない手は1つだけだよ。
nudge_hold_out = ピンチだよ。いちばん長くねばれる手はどれかな？
nudge_threaten = リーチが作れるよ。どこかな？
nudge_spoil = { them }のどのラインをじゃましようか？
nudge_count_lines = 空いたマスで、ラインがいちばん多く通るのはどれかな？
nudge_avoid_lines = 自分のマークがならばないマスはどれかな？
nudge_mind_the_sending = どこに打つと{ them }がどのボードへ行くか、考えよう。
nudge_await_cell = { them }のマークが消えて空くマスはどこかな？そこを通るラインをねらおう。
nudge_mind_the_going = くずれてしまうラインもあるよ。もうすぐ消えるマークはどれかな？
nudge_build = ラインをいちばん広くのばせるマスはどれかな？

hint_take = { the_cell }に打とう。
hint_try = { the_cell }に打ってみよう。
hint_is = ヒント：{ $reason }

effect_blocks_and_forks = { them }のリーチを止めて、{ threats_at_once }になるよ。
effect_blocks = { them }がねらう{ line_name }を止める手だよ。
effect_forks = { threats_at_once }になって、{ them }は1つしか止められないよ。
effect_leads_to_fork = { them }にリーチを止めさせてから、{ mover_wa }ダブルリーチを作れるよ。
effect_blocks_open_three = 両はしが空いていた、{ them }の3つのならびを止める手だよ。
effect_stops_fork = { them }のダブルリーチをふせぐ手だよ。
effect_diverts = { them }はリーチを止めるしかなくて、ダブルリーチを作るひまがないよ。
effect_forces = { them }はこのリーチを止めるしかないよ。
effect_makes_open_three = 両はしの空いた3つのならびができるよ。
effect_prepares_fork = ダブルリーチのじゅんびになるよ。
effect_spoils = { them }のラインを1本じゃまする手だよ。
effect_builds = これで{ mover_wa }同じラインに{ count_word }打ったことになるよ。
effect_on_most_lines = まだ使えるラインが{ $count }本通るマスだよ。
effect_stacks = 上下に重なるリーチができるよ。
effect_keeps_from_under = ここは、{ them }が勝てるマス（{ $cell }）のすぐ下ではないよ。
effect_takes_centre = まん中の列は、ラインがいちばん多く通るよ。

effect_leaves_only_lines = { them }には、ラインがそろってしまうマスしかのこらないよ。
effect_leaves_safe_cells =
    { $count ->
        [1] { them }がラインをそろえずに打てるマスは、あと1つだけになるよ。
       *[other] { them }がラインをそろえずに打てるマスは、あと{ count_word }になるよ。
    }
effect_keeps_apart = マークどうしをはなしておく手だよ。

effect_keeps_from_winning = { them }が次の手でゲームに勝つのをふせぐよ。
effect_wins_board = { board_name }のボードを取る手だよ。
effect_blocks_board = { board_name }のボードで、{ them }のラインを止める手だよ。
effect_threatens_board = { board_name }のボードでリーチになるよ。
effect_frees_move = { them }は、終わっていないボードならどこにでも打てるようになるよ。
effect_sends = { them }を{ board_name }のボードに送る手だよ。
effect_avoids_free_move = { them }を{ board_name }のボードに送って、自由にはえらばせない手だよ。
effect_sends_out_of_reach = { them }を{ board_name }のボードに送る手だよ。{ them }はまだそのボードを取れないよ。

effect_awaits_cell = 次に消える{ them }のマーク（{ mark_place }）をねらう手だよ。
effect_gives_up_cell = { mark_place }にある{ owners }マークが消えるので、{ them }はそこに打てば勝てるよ。
effect_line_will_not_last = { mark_place }にある{ owners }マークはもうすぐ消えるから、{ line_name }はくずれるよ。
effect_line_needs_no_block = { mark_place }にある{ owners }マークはもうすぐ消えるから、{ line_name }は止めなくていいよ。

claim_fills_board = さいごの手だから、引き分けだよ。
claim_makes_losing_line = ラインがそろうから、負けになるよ。
claim_must_make_line = のこりのどのマスでもラインがそろって、負けになるよ。
claim_wins_with_boards = ボードが3つならんで勝ちだよ。
claim_completes = { line_name }がそろって勝ちだよ。
claim_makes_a_row = { count_word }ならんで勝ちだよ。
claim_completes_lines = ラインが一度に{ $count }本そろって勝ちだよ。
claim_wins_slowly = これでも勝てるけど、{ the_cell }なら{ mover_wa }すぐに勝てたよ。
claim_outlasts = 勝てる手だよ。{ them }が先にラインをそろえることになるよ。
claim_forces_win =
    { $moves ->
        [0] { mover_wa }かならず勝てるよ。
       *[other] { mover_wa }{ in_moves }勝てるよ。{ them }には止められないよ。
    }
claim_that_wins =
    { $moves ->
        [0] これで{ mover_wa }かならず勝てるよ。
       *[other] { mover_wa }{ in_moves }勝てるよ。
    }
claim_all_tie = 今はどこに打っても負けないよ。
claim_only_tie = ほかの手では負けになるよ。
claim_keeps_tie = これなら{ mover_wa }安全だよ。
claim_blocks_one = { them }が勝てるマスは{ $count }か所あって、この手で止められるのは1か所だけだよ。
claim_blocks_none = { them }が勝てるマスは{ $count }か所あって、この手ではどれも止められないよ。
claim_holds_out_longest = { them }がかならず勝てる形だけど、これがいちばん長くねばれるよ。
claim_best_try = { them }がかならず勝てる形だけど、ねばるならこれがよさそうだよ。
claim_lost_far_off = かんぺきに打てば{ them }が勝つ形だよ。かんたんには勝たせないようにしよう。
claim_lost = それでも、{ them }がかならず勝てる形だよ。
claim_looks_strongest = これがいちばんよさそうだよ。

harm_line_did_not_last = { mark_place }にあった{ owners }マークが消えたから、ラインはそろわなかったよ。
harm_needless_block = { mark_place }にあった{ owners }マークは消えるところだったから、そのラインは止めなくてよかったよ。
harm_played_under = そこは、{ them }が勝てるマスのすぐ下だよ。
harm_ends_in_tie = この手だと引き分けで終わるよ。
harm_allows_tie = これだと、{ them }は引き分けにできるよ。
harm_loses = これだと、{ them }がかならず勝てる形だよ。
harm_allows_win = これだと、{ them }は{ the_cell }に打ってすぐに勝てるよ。
harm_allows_fork = { them }が{ the_cell }に打つと、ダブルリーチになるよ。
harm_allows_blocking_fork = { them }が{ the_cell }で止めると、ダブルリーチになるよ。
harm_allows_forced_win = これだと、{ them }は{ the_cell }に打てば{ in_moves }かならず勝てるよ。
harm_too_slow = その手では、決められた手数で勝てないよ。
harm_wins_no_board = その手では、小さいボードは取れないよ。
harm_misses_centre = そこはまん中の列ではないよ。
harm_may_lose_win = この手でも勝てるかもしれないけど、はっきりとは分かっていないよ。
harm_looks_worse = { them }がずいぶん楽になりそうだよ。ただし、これは予想だよ。
reply_won = これで勝負が決まったよ。
reply_forked = これでダブルリーチだよ。
reply_stopped_win = もう、すぐには勝てなくなったよ。

better_win_at_once = { the_cell }なら、{ mover_wa }すぐに勝てたよ。
better_win = { the_cell }なら、{ mover_wa }{ in_moves }勝てたよ。
better_block = { mover_wa }そこを止めないといけなかったね。
better_tie = { the_cell }なら、{ mover_wa }安全だったよ。
better_hold_out = { the_cell }なら、{ mover_wa }まだねばれたよ。
better_try = ねばるなら{ the_cell }がよさそうだよ。

flag_win_to_loss = { mover_wa }勝てたのに、この手では負けになる
flag_had_a_win = { mover_wa }ここで勝てる形だった
flag_loses = この手だと{ them }が勝てる
flag_loses_quickly = この手だと{ them }が早く勝てる
flag_lost_after = この手のあと、{ them }はかならず勝てた
flag_turning_point = ここが勝負の分かれ目かも

reprieve_proven = { them }は{ $lost_at }手目のあとにも勝てたけど、{ $let_off_at }手目で勝ちをのがしたよ。
reprieve_unproven = { them }は{ $lost_at }手目のあとにも勝てたけど、{ $let_off_at }手目のあとも勝てたかどうかは分かっていないよ。

summary_decided = { $number }手目で勝負が決まったよ。
summary_last_slip = さいごのミスは{ $number }手目だよ。
summary_lost_after = { $number }手目のあと、{ them }はかならず勝てる形だったよ。
summary_suspected = ミスと言い切れる手はないけど、{ $number }手目を見てみよう。
summary_nobody_erred = どちらにもミスはなかったよ。
summary_nothing_proven = ミスと言い切れる手はないよ。
