status_to_move = Lượt của { $mover }
status_to_move_in_board = Lượt của { $mover } ở bàn { board_name }, từ { $first } đến { $last }
status_to_move_anywhere = Lượt của { $mover } ở bất kỳ bàn nào còn mở
status_to_move_and_lose = Lượt của { $mover }, quân ở { $cell } sắp biến mất
status_tie = Ván này hòa.
status_out_of_moves = Sau { $moves } nước chưa có hàng nào, nên hòa.
status_won = { $winner } thắng với hàng từ { $from } đến { $to }.
status_won_boards = { $winner } thắng với ba bàn thẳng hàng.
status_won_misere = { $winner } thắng, vì { $loser } đã tạo hàng từ { $from } đến { $to }.
status_another_line = Còn một hàng nữa từ { $from } đến { $to }.
status_forfeited = { $loser } xin thua, nên { $winner } thắng.
boards_won = Các bàn { $mark } đã thắng: { $boards }.
boards_full = Đã kín: { $boards }.
scores_line = X thắng: { $x }, O thắng: { $o }, hòa: { $ties }

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = { $count } quân liền hàng là thắng.
play_rules_misere = { $count } quân liền hàng là thua.
play_rules_exact = Đúng { $count } quân liền hàng là thắng, dài hơn thì không.
play_rules_four = Quân rơi xuống theo cột. 4 quân liền hàng là thắng.
play_rules_vanishing =
    3 quân liền hàng là thắng, nhưng chỉ giữ lại ba quân mới nhất.
    Quân sắp biến mất của mỗi bên được viết bằng chữ thường.
play_rules_ultimate =
    Hãy thắng ba bàn nhỏ thẳng hàng.
    Ô bạn đi sẽ đưa đối thủ tới bàn cùng vị trí.
    Những ô đi được có dấu sao.
play_against = Bạn cầm quân { $mark }, đấu với { the_level }.
play_against_strength = Bạn cầm quân { $mark }, đấu với máy có sức cờ { $strength }.
play_against_auto = Bạn cầm quân { $mark }, đấu với mức Tự động, sức cờ { $strength }.
play_friends = X và O đi lần lượt.
play_how = Gõ tên một ô như { $cell }, hoặc help.
play_how_when_over = Gõ new, quit hoặc help.
play_how_with_digits = Gõ tên một ô như { $cell }, một số từ 1 đến 9, hoặc help.
play_how_with_columns = Gõ một cột từ a đến g hay từ 1 đến 7, hoặc help.
play_prompt = { $turn }:
play_prompt_over = Gõ new, undo hoặc quit:
play_not_a_move = “{ $text }” không phải nước đi. { $advice }
play_moved = { $mover } đi { $cell }.
play_undone = Đã lùi nước đi.
play_new_round = Ván mới. { $mover } đi trước.
play_round_reset = Ván bắt đầu lại. Gõ undo để lấy lại bàn cờ cũ.
play_hint_over = Không có gợi ý: ván đã kết thúc.
play_hint_none = Gợi ý: không kịp tìm ra.
play_levels = Các mức là easy, medium, hard, master và auto, hoặc sức cờ từ 0 đến 100.
play_try_review = Gõ review để xem lại ván.
play_record = Bản ghi: { $record }
play_come_back = Để chơi tiếp ván này:
play_not_a_game = nhập sai { $count } lần liên tiếp, nên đầu vào này không phải ván cờ
play_instead_of_window = không có màn hình để mở cửa sổ, nên ta chơi bằng dòng lệnh nhé.

help_cell = đi một ô, theo chữ của cột và số của dòng
help_digit_range = 1 đến 9
help_digit = đi một ô, đếm từ góc trên trái
help_column = đi một cột, bằng chữ hoặc số của cột
help_undo_turn = quay về lượt trước của bạn
help_undo_move = đi lại một nước
help_hint = gợi ý một nước và giải thích
help_review = xem lại ván cùng huấn luyện viên
help_level = cho biết bạn đang đấu với ai; đổi bằng level easy, medium, hard, master, auto hoặc 0 đến 100
help_forfeit = xin thua ván này
help_forfeit_friends = xin thua ván này; forfeit x hoặc forfeit o cho biết ai xin thua
help_new = sang ván mới, hoặc chơi lại ván này nếu chưa xong
help_help = hiện danh sách này
help_quit = thoát

analyse_key = Ký hiệu: + thắng, = hòa, - thua, ? chưa chắc
analyse_can_win = { $winner } có cách chắc thắng.
analyse_tie = Hai bên đi đúng thì sẽ hòa.
analyse_unknown = Kết quả chưa chắc chắn.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = Không có nước nào để xem lại.
match_result = { $x } (X) đấu với { $o } (O). { $scores }
match_illegal = máy đã đi { $cell }, một nước sai luật: { $cause }
progress_review = Đang xem lại [{ $bar }] { $done }/{ $total } nước
progress_match = [{ $bar }] { $done }/{ $total } ván  { $scores }
progress_solve = Đang giải: { $positions } thế cờ trong { $time }. Ctrl+C để dừng.
progress_solve_no_limit = Việc này có thể rất lâu. Với --time 5000, máy sẽ dừng sau năm giây.

input_line = dòng { $number }: { $cause }
input_too_long = dòng này dài hơn 16 KiB
input_binary = đầu vào là dữ liệu nhị phân, không phải văn bản
input_not_utf8 = bản ghi không phải văn bản UTF-8
input_failed = không đọc được đầu vào: { $cause }
output_failed = không ghi được đầu ra: { $cause }

start_no_display = không mở được cửa sổ: không có màn hình. Hãy chạy trong môi trường đồ họa, hoặc chơi ngay tại đây bằng `tictactoe play`.
start_missing_libraries =
    { $count ->
        [1] không mở được cửa sổ: thiếu { $files }. Hãy cài thư viện này (trên Debian hoặc Ubuntu: sudo apt install { $packages }).
       *[other] không mở được cửa sổ: thiếu { $files }. Hãy cài các thư viện này (trên Debian hoặc Ubuntu: sudo apt install { $packages }).
    }
start_failed = không mở được cửa sổ: { $cause }. Hãy thử `tictactoe play`, lệnh này không cần cửa sổ.
start_window_lost = đã mất cửa sổ: { $cause }. Hãy mở lại trò chơi để chơi tiếp.
start_error_box = Lỗi: { $failure }
