value_wins =
    { $moves ->
        [0] Thắng
       *[other] Thắng sau { $moves } nước
    }
value_tie = Hòa
value_loses = Thua

nudge_win_now = Bạn có thể thắng ngay. Đi ô nào nhỉ?
nudge_last_move = Đây là nước cuối cùng.
nudge_block = { Them } sắp thắng rồi. Ở ô nào nhỉ?
nudge_fork = Bạn có thể dọa hai đường cùng lúc. Đi ô nào nhỉ?
nudge_stack = Bạn có thể tạo hai ô thắng chồng lên nhau. Đi cột nào nhỉ?
nudge_keep_from_under = Cẩn thận: đừng đi ngay dưới ô thắng của { them }.
nudge_find_centre = Cột nào có nhiều đường thắng đi qua nhất?
nudge_lead_to_fork = Buộc { them } phải chặn, rồi dọa hai đường. Bắt đầu từ đâu nhỉ?
nudge_stop_fork = { Them } định dọa hai đường cùng lúc. Làm sao ngăn được nhỉ?
nudge_block_open_three = { Them } có hàng ba quân trống hai đầu. Ở đâu nhỉ?
nudge_keep_from_winning = Cẩn thận: đưa { them } tới nhầm bàn là bạn thua cả ván.
nudge_win_board = Bạn có thể thắng một bàn nhỏ. Đi ô nào nhỉ?
nudge_block_board = { Them } sắp thắng một bàn nhỏ. Ở đâu nhỉ?
nudge_find_win = Có một nước chắc thắng đấy. Bạn tìm ra không?
nudge_only_one_is_safe = Cẩn thận: chỉ có một nước không thua.
nudge_hold_out = Bạn đang gặp nguy. Nước nào cầm cự lâu nhất?
nudge_threaten = Bạn có thể dọa thắng. Đi ô nào nhỉ?
nudge_spoil = Bạn muốn phá hàng nào của { them }?
nudge_count_lines = Ô trống nào nằm trên nhiều hàng nhất?
nudge_avoid_lines = Ô nào giúp quân của bạn không thẳng hàng?
nudge_mind_the_sending = Thử nghĩ xem mỗi nước sẽ đưa { them } tới đâu.
nudge_await_cell = { Them } sắp phải rời ô nào? Hãy đặt quân thẳng hàng với ô đó.
nudge_mind_the_going = Không phải hàng nào cũng giữ được. Quân nào sắp biến mất?
nudge_build = Ô nào cho bạn nhiều chỗ tạo hàng nhất?

hint_take = Hãy đi vào { the_cell }.
hint_try = Thử đi vào { the_cell }.
hint_is = Gợi ý: { $reason }

effect_blocks_and_forks = Nước này vừa chặn { them }, vừa dọa { count_word } đường cùng lúc.
effect_blocks = Nước này chặn { line_name } của { them }.
effect_forks = Nước này dọa { count_word } đường cùng lúc, mà { them } chỉ chặn được một.
effect_leads_to_fork = Nước này buộc { them } phải chặn, rồi { mover } có thể dọa hai đường cùng lúc.
effect_blocks_open_three = Nước này chặn hàng ba quân trống hai đầu của { them }.
effect_stops_fork = Nước này ngăn { them } dọa hai đường cùng lúc.
effect_diverts = Nước này buộc { them } phải chặn, không kịp dọa hai đường.
effect_forces = Nước này buộc { them } phải chặn.
effect_makes_open_three = Nước này tạo hàng ba quân trống hai đầu.
effect_prepares_fork = Nước này chuẩn bị dọa hai đường cùng lúc.
effect_spoils = Nước này phá một hàng của { them }.
effect_builds = Nước này giúp { mover } có { count_word } quân trên một hàng.
effect_on_most_lines = Ô này nằm trên { count_word } hàng chưa bị chặn.
effect_stacks = Nước này tạo hai ô thắng chồng lên nhau.
effect_keeps_from_under = Nước này không nằm dưới { $cell }, ô thắng của { them }.
effect_takes_centre = Cột giữa có nhiều đường thắng đi qua nhất.

effect_leaves_only_lines = Sau nước này, { them } đi ô nào cũng tạo thành hàng.
effect_leaves_safe_cells =
    { $count ->
        [1] Sau nước này, { them } chỉ còn một ô không tạo thành hàng.
       *[other] Sau nước này, { them } còn { count_word } ô không tạo thành hàng.
    }
effect_keeps_apart = Nước này giữ các quân rời nhau.

effect_keeps_from_winning = Nước này ngăn { them } thắng cả ván ở nước sau.
effect_wins_board = Nước này thắng bàn { board_name }.
effect_blocks_board = Nước này chặn hàng của { them } ở bàn { board_name }.
effect_threatens_board = Nước này dọa thắng ở bàn { board_name }.
effect_frees_move = Nước này cho { them } đi ở bất kỳ bàn nào còn mở.
effect_sends = Nước này đưa { them } tới bàn { board_name }.
effect_avoids_free_move = Nước này đưa { them } tới bàn { board_name }, không cho tự chọn bàn.
effect_sends_out_of_reach = Nước này đưa { them } tới bàn { board_name }, nơi { them } chưa thắng được.

effect_awaits_cell = Nước này thẳng hàng với quân sắp biến mất của { them } { mark_place }.
effect_gives_up_cell = Quân của { owner } { mark_place } buộc phải biến mất, và { them } có thể thắng ở đó.
effect_line_will_not_last = Quân của { owner } { mark_place } sắp biến mất, nên không giữ được { line_name }.
effect_line_needs_no_block = Quân của { owner } { mark_place } sắp biến mất, nên không cần chặn { line_name }.

claim_fills_board = Đây là nước cuối cùng, nên ván này hòa.
claim_makes_losing_line = Nước này tạo thành hàng, thế là thua.
claim_must_make_line = Ô nào còn lại cũng tạo thành hàng, thế là thua.
claim_wins_with_boards = Nước này thắng: đã có ba bàn thẳng hàng.
claim_completes = Nước này thắng: { line_name } đã đủ quân.
claim_makes_a_row = Nước này thắng: đã có { count_word } quân liền hàng.
claim_completes_lines = Nước này thắng: { count_word } hàng cùng đủ quân một lúc.
claim_wins_slowly = Vẫn thắng, nhưng nếu đi vào { the_cell } thì { mover } đã thắng ngay.
claim_outlasts = Nước này thắng: { them } sẽ phải tạo thành hàng trước.
claim_forces_win =
    { $moves ->
        [0] Đi thế này là { mover } chắc thắng.
       *[other] Đi thế này sẽ thắng{ in_moves }, { them } không cản được.
    }
claim_that_wins =
    { $moves ->
        [0] Thế là { mover } chắc thắng.
       *[other] Thế là thắng{ in_moves }.
    }
claim_all_tie = Lúc này đi nước nào cũng không thua.
claim_only_tie = Mọi nước khác đều thua.
claim_keeps_tie = Nhờ vậy { mover } vẫn an toàn.
claim_blocks_one = { Them } có { count_word } chỗ để thắng, mà nước này chỉ chặn được một.
claim_blocks_none = { Them } có { count_word } chỗ để thắng, mà nước này không chặn chỗ nào.
claim_holds_out_longest = { Them } có cách chắc thắng, nhưng nước này cầm cự lâu nhất.
claim_best_try = { Them } có cách chắc thắng, nhưng nước này có vẻ đáng thử nhất.
claim_lost_far_off = Nếu không đi sai, { them } sẽ thắng. Hãy cố gây khó cho đối thủ.
claim_lost = { Them } vẫn có cách chắc thắng.
claim_looks_strongest = Nước này có vẻ hay nhất.

harm_line_did_not_last = Quân của { owner } { mark_place } đã biến mất, nên chưa thành hàng.
harm_needless_block = Lúc đó quân của { owner } { mark_place } sắp biến mất, nên không cần chặn hàng ấy.
harm_played_under = Nước này nằm ngay dưới ô thắng của { them }.
harm_ends_in_tie = Nước này khiến ván cờ kết thúc hòa.
harm_allows_tie = Giờ { them } có thể cầm hòa.
harm_loses = Giờ { them } có cách chắc thắng.
harm_allows_win = Giờ { them } có thể đi vào { the_cell } và thắng ngay.
harm_allows_fork = Giờ { them } có thể đi vào { the_cell } và dọa hai đường cùng lúc.
harm_allows_blocking_fork = Giờ { them } có thể chặn ở { the_cell } và dọa hai đường cùng lúc.
harm_allows_forced_win = Giờ { them } có thể đi vào { the_cell } và chắc thắng{ in_moves }.
harm_too_slow = Nước này không kịp thắng.
harm_wins_no_board = Nước này không thắng bàn nhỏ nào.
harm_misses_centre = Đó không phải cột giữa.
harm_may_lose_win = Nước này có thể cũng thắng, nhưng chưa chắc chắn.
harm_looks_worse = Nước này có vẻ rất lợi cho { them }, nhưng đó chỉ là ước đoán.
reply_won = Nước đó thắng luôn ván này.
reply_forked = Nước đó dọa hai đường cùng lúc.
reply_stopped_win = Thế là hết cơ hội thắng nhanh.

better_win_at_once = Nếu { mover } đi vào { the_cell } thì đã thắng ngay.
better_win = Nếu { mover } đi vào { the_cell } thì đã có thể thắng{ in_moves }.
better_block = Lẽ ra { mover } phải chặn ở đó.
better_tie = Nếu { mover } đi vào { the_cell } thì đã an toàn.
better_hold_out = Nếu { mover } đi vào { the_cell } thì đã cầm cự được.
better_try = Có lẽ nước đáng thử nhất là { the_cell }.

flag_win_to_loss = { Mover } đang trên đà thắng, nhưng đi nước này thì thua
flag_had_a_win = { Mover } đã có cơ hội thắng ở đây
flag_loses = Nước này giúp { them } thắng
flag_loses_quickly = Nước này giúp { them } thắng nhanh
flag_lost_after = Sau nước này, { them } chắc thắng
flag_turning_point = Đây có vẻ là bước ngoặt

reprieve_proven = { Them } cũng đã có thể thắng sau nước thứ { $lost_at }, nhưng lại bỏ lỡ ở nước thứ { $let_off_at }.
reprieve_unproven = { Them } cũng đã có thể thắng sau nước thứ { $lost_at }, nhưng sau nước thứ { $let_off_at } thì chưa chắc.

summary_decided = Nước thứ { $number } đã quyết định ván cờ.
summary_last_slip = Lần đi sai cuối cùng là nước thứ { $number }.
summary_lost_after = { Them } chắc thắng sau nước thứ { $number }.
summary_suspected = Chưa thấy nước nào chắc chắn sai, nhưng hãy xem nước thứ { $number }.
summary_nobody_erred = Không ai đi sai cả.
summary_nothing_proven = Chưa thấy nước nào chắc chắn sai.
