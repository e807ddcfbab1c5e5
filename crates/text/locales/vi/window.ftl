back = Quay lại
cancel = Hủy
choose = Chọn
clear = Xóa
close = Đóng
confirm = Xác nhận
copy_game = Chép ván cờ
copy_link = Chép liên kết
finish = Kết thúc
forfeit = Xin thua
forward = Tiến
hint = Gợi ý
history = Lịch sử
home = Trang chủ
menu = Menu
move_numbers = Đánh số nước đi
move_values = Đánh giá nước đi
new_match = Trận mới
new_round = Ván mới
next = Tiếp
next_mistake = Nước sai kế tiếp
ok = OK
paste = Dán
play = Chơi
previous = Trước
puzzles = Câu đố
quit = Thoát
redo = Khôi phục nước đi
reset_game = Đặt lại tỉ số
reset_round = Xóa bàn cờ
resume = Chơi tiếp
review = Xem lại
rules = Luật chơi
rules_and_keys = Luật chơi và phím tắt
settings = Cài đặt
show_me = Minh họa
try_again = Thử lại
undo = Đi lại
larger_text = Chữ to hơn
smaller_text = Chữ nhỏ hơn
usual_text = Cỡ chữ thường

home_spoken = Trang chủ. { $opponent }
last_round = Ván vừa rồi
your_retry = Ván thử lại
your_puzzle = Câu đố của bạn
game_card = Kiểu cờ, { $name }, { $rule }, đổi
custom = Tùy chỉnh
opponent = Đối thủ
opponent_is = Đối thủ, { $name }
who_to_play = Bạn đấu với ai?
friend = Bạn bè
friends_take_turns = Hai người thay nhau đi trên màn hình này.
first_move = Ai đi trước
level_beaten = { level_name }, đã vượt qua
auto_spoken = { level_name }, sức cờ { $strength }
exact_switch = Đúng { count_word } quân
exact_detail = Hàng dài hơn không thắng
player_starts = { $player } đi trước
loser_starts = Ai thua đi trước
name_of = Tên của { $mark }
match_length = Trận đấu
no_limit = Vô hạn
first_to = Thắng { $wins } ván

score_you = Bạn
ties = Hòa
score_of_mark = { $mark } thắng: { $score }
score_of_ties = Hòa: { $score }

you_start = Bạn đi trước
your_turn = Lượt của bạn
level_starts = { character } đi trước
level_thinks = { character } đang nghĩ
level_is_stuck = { character } không đi được
turn_of = Lượt của { $player }
board = Bàn cờ
play_in_board = Đi ở bàn { board_name }
play_in_any_board = Đi ở bàn nào có viền cũng được
sent_to_board = Bên { $mover } vừa đi ô { board_name }, nên lượt này phải đi ở bàn { board_name }.
hint_again = Nhấn “Gợi ý” lần nữa để xem nước đi
looking_for_hint = Đang tìm gợi ý…
nothing_proven_yet = Chưa đánh giá chắc được nước nào

pasted_title = Ván đã dán: { $game }
retry_title = Thử lại: cầm { $mark } đấu với Cú
side_round_note = Ván này không tính vào tỉ số

you_win = Bạn thắng!
level_wins = { character } thắng
player_wins = { $player } thắng
winner = Chiến thắng
winner_named = Người thắng: { $name }
champion = Vô địch!
match_won = { $winner } thắng trận, { $won }–{ $lost }
perfect_tie = Ván cờ hoàn hảo!
perfect_tie_detail = Hòa được { them } là giỏi nhất rồi
first_win_against = Lần đầu bạn thắng { them }
wins_in_a_row_against = Thắng { them } { $count } ván liền
auto_goes_up = Rô-bốt sẽ chơi hay hơn
auto_goes_down = Rô-bốt sẽ nhẹ tay hơn
auto_stays_for_help = Bạn có trợ giúp nên Rô-bốt vẫn chơi như cũ
winner_is = Bên thắng, { $mark }
tie = Hòa
ending_tie = Ngang tài ngang sức
ending_you_forfeited = Bạn đã xin thua
ending_forfeited = { $loser } đã xin thua
ending_you_made_a_line = Bạn tạo thành hàng nên thua { them }
ending_level_made_a_line = { character } tạo thành hàng nên bạn thắng
ending_made_a_line = { $loser } tạo thành hàng nên { $winner } thắng
ending_you_won = Bạn đã thắng { them }{ in_moves }
ending_level_won = { character } xếp đủ hàng{ in_moves }
ending_level_forked = { character } đã dọa hai đường cùng lúc
ending_won = { $winner } đã thắng{ in_moves }

see_why = Xem vì sao
see_why_detail = Xem lại ván cùng huấn luyện viên
see_why_move = Do nước thứ { $number }
ready_for = Thử sức với { them } nhé?
ready_for_detail =
    { $level ->
        [medium] Mèo biết chặn hàng của bạn
        [hard] Cáo ít đi sai hơn
       *[master] Cú mạnh nhất đấy
    }
try_game = Chơi thử { $game }
try_again_detail = Từ chính thế cờ đó

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { $mover } đã đi { $cell }.
spoken_board_won = { $mover } đã đi { $cell } và thắng bàn { board_name }.
spoken_suggestion = Đề xuất: { $title }
spoken_undone = Đã lùi nước đi.
spoken_tie = Ván này hòa.
spoken_you_start = Bạn đi trước, cầm quân { $mark }.
spoken_your_turn = Lượt của bạn, cầm quân { $mark }.

cell_empty = trống
cell_vanishes_next = sắp biến mất
cell_vanishes_later = quân cũ nhất của bên này
cell_move_number = nước thứ { $number }
cell_last_move = nước vừa đi
cell_lands_here = ô kế tiếp của cột
cell_column_full = cột đã đầy
cell_in_line = nằm trong hàng
cell_hint = gợi ý
cell_look_here = nhìn vào đây
cell_played_next = nước đi tiếp theo
cell_right_move = nước đúng
cell_looks_best = có vẻ tốt nhất
cell_in_board = bàn { board_name }
cell_won_by = bên { $mark } đã thắng
cell_board_full = đã kín
cell_sends = đưa tới bàn { board_name }
cell_frees = cho tự chọn bàn
cell_not_playable = không đi được
cell_not_proven = Chưa chắc
tap_again = chạm lần nữa

sound_on = Đã bật tiếng
sound_off = Đã tắt tiếng
game_copied = Đã chép ván cờ
link_copied = Đã chép liên kết
copy_failed = Không dùng được bộ nhớ tạm
round_kept = Ván của bạn được giữ trong Lịch sử

reset_game_title = Đưa tỉ số này về 0?
reset_game_text = Bàn cờ cũng bị xóa. Lịch sử và các ngôi sao vẫn còn, tỉ số của bạn ở các kiểu cờ khác và với các đối thủ khác cũng vậy.
give_up = Xin thua
forfeit_title = Xin thua ván này?
forfeit_text = Máy sẽ được tính một ván thắng.
forfeit_friends_title = Ai xin thua?
forfeit_friends_text = Bên kia sẽ được tính một ván thắng.
player_forfeits = { $player } xin thua
clear_history_title = Xóa Lịch sử?
clear_history_text = Số liệu và mọi ván trong Lịch sử, dù xong hay chưa, sẽ mất vĩnh viễn, và bạn rời các phòng đã chơi xong. Tỉ số, các ngôi sao và “Nước sai của bạn” vẫn còn.
restart_match_title = Bắt đầu trận mới?
restart_match_text = Trận này đang { $x }–{ $o }, không rút ngắn như vậy được nữa. Trận mới sẽ bắt đầu từ 0–0.
cannot_open_title = Không mở được ván đó
nothing_to_paste = Không có gì để dán. Hãy chép một ván cờ trước, ví dụ “classic b2 a1”.

cannot_think_title = Máy không tính được nước đi
thinker_crashed = Có lỗi khi máy đang nghĩ. Ván của bạn vẫn còn nguyên.
thinker_not_started = Hệ thống không cho máy bắt đầu nghĩ. Ván của bạn vẫn còn nguyên, và hai người vẫn chơi với nhau được.
thinker_blocked = Trình duyệt này không chạy Web Worker mà máy cần để nghĩ. Ván của bạn vẫn còn nguyên, và hai người vẫn chơi với nhau được.
play_a_friend = Chơi với bạn bè

pick_a_game = Chọn kiểu cờ
games = Các kiểu cờ
levels_beaten = đã vượt: { $levels }
custom_game = Cờ tùy chỉnh
custom_spoken = Cờ tùy chỉnh: { $rule }
custom_detail = Tự chọn cỡ bàn và độ dài hàng
width = Chiều rộng
height = Chiều cao
line = Độ dài hàng
decrease =
    { $what ->
        [width] Giảm chiều rộng, hiện là { $value }
        [height] Giảm chiều cao, hiện là { $value }
       *[line] Giảm độ dài hàng, hiện là { $value }
    }
increase =
    { $what ->
        [width] Tăng chiều rộng, hiện là { $value }
        [height] Tăng chiều cao, hiện là { $value }
       *[line] Tăng độ dài hàng, hiện là { $value }
    }
misere_detail = Ai tạo thành hàng thì thua

your_mark = Khi chơi với máy
your_mark_later = Khi chơi với máy, từ ván sau
play_as = Cầm quân { $mark }
language = Ngôn ngữ
language_name = Tiếng Việt
language_in_english = Vietnamese
language_of_system = Theo thiết bị
language_note = Các bản dịch do mô hình AI viết và có thể có lỗi.
no_font_title = Thiếu phông chữ: { $language }
no_font_text = Máy tính này không có phông chữ cho ngôn ngữ đó. Hãy cài một phông, như Noto Sans CJK, rồi mở lại trò chơi. Hoặc chọn ngôn ngữ khác trong Cài đặt.
theme = Giao diện
theme_night = Ban đêm
theme_paper = Trang giấy
theme_high_contrast = Tương phản cao
text_size = Cỡ chữ
text_size_is = Cỡ chữ { percent }
percent = { $percent }%
sound = Âm thanh
sound_detail = Tiếng nhẹ khi đặt quân và hết ván
read_aloud = Đọc thành tiếng
read_aloud_detail = Đọc gợi ý, bài học và kết quả
reactions = Biểu cảm
reactions_detail = Vẫy chào, khen nhau trong phòng
reduced_motion = Giảm chuyển động
reduced_motion_detail = Quân và hàng hiện ra ngay

licences = Giấy phép
licence_own = Phiên bản { $version }. Đây là phần mềm tự do, theo giấy phép MIT hoặc Apache License 2.0, tùy bạn chọn.
licence_typeface_heading = Phông chữ
licence_typeface = Inter do The Inter Project Authors tạo ra, theo giấy phép SIL Open Font License 1.1.
licence_libraries_heading = Thư viện
licence_libraries = Trò chơi dùng nhiều thư viện tự do, mỗi thư viện có giấy phép riêng. Chọn “Toàn văn” để lấy tệp có đủ tên và giấy phép của chúng.
full_texts = Toàn văn

picture_line_wins = Xếp { count_word } quân liền hàng là thắng
picture_line_loses = Xếp { count_word } quân liền hàng là thua
picture_tie = Kín bàn mà chưa có hàng là hòa
picture_sent = Ô góc trên phải đưa bên O tới bàn góc trên phải
picture_three_boards = Thắng ba bàn thẳng hàng
picture_going = Quân X mờ biến mất khi đặt quân mới
picture_overline = Sáu quân liền hàng không thắng
picture_fork = Nước đôi: dọa hai đường cùng lúc
rules_rounds = Ván và tỉ số
rules_loser_starts = Bên X đi trước ở ván đầu, sau đó ai vừa thua sẽ đi trước. Nếu hòa thì đổi bên đi trước.
rules_reset_round = Xóa hết quân trên bàn. Không ai được điểm, và “Đi lại” sẽ lấy lại bàn cờ cũ.
rules_reset_game = Đưa tỉ số đang hiện về 0 và chơi lại từ đầu. Lịch sử vẫn còn.
rules_forfeit = Chịu thua ván này. Bên kia được tính một ván thắng.
rules_match = Hai người có thể chơi đến khi một người thắng 3 hoặc 5 ván. Ván hòa không tính.
keys = Phím tắt
key_row = { $keys }: { $does }
keys_arrows = Mũi tên
keys_arrows_do = Di chuyển hoặc chọn
keys_press = Enter hoặc phím cách
keys_press_do = Đặt quân hoặc nhấn nút
keys_digits = 1 đến 9
keys_digits_do = Đi một ô trên bàn 3×3, hoặc một cột
keys_tab = Tab
keys_tab_do = Chuyển qua từng nút
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = Dấu cộng
key_minus = Dấu trừ
coach_words = Các từ hay dùng
coach_words_text = Dọa thắng là có một hàng chỉ còn thiếu một quân. Nước đôi là dọa hai đường cùng lúc, nên đối thủ chỉ chặn được một. Tên ô gồm chữ của cột và số của dòng, với a1 ở góc dưới trái. Trên các ô nhỏ, nước thắng là hình tam giác hướng lên, nước thua hướng xuống, còn nước hòa là hai vạch.

history_empty = Các ván của bạn sẽ hiện ở đây.
run_of_wins =
    { $count ->
        [1] Bạn thắng ván vừa rồi
       *[other] Thắng { $count } ván liền
    }
run_of_ties =
    { $count ->
        [1] Bạn hòa ván vừa rồi
       *[other] Hòa { $count } ván liền
    }
run_of_losses =
    { $count ->
        [1] Bạn thua ván vừa rồi
       *[other] Bạn thua { $count } ván vừa rồi
    }
run_of_a_friend =
    { $count ->
        [1] { $player } thắng ván vừa rồi
       *[other] { $player } đã thắng { $count } ván liền
    }
run_of_ties_between_friends =
    { $count ->
        [1] Ván vừa rồi hòa
       *[other] Hòa { $count } ván liền
    }
against_the_computer = Chơi với máy
between_friends = Chơi với bạn bè
best_run = Chơi với máy. Kỷ lục của bạn là { $count } ván thắng liền.
form_spoken = Gần đây: { $figures }
strength_title = Mức Tự động ở { $game }
strength_now = Sức cờ { $strength }
strength_spoken = { strength_title }: sức cờ { $strength }. Ở các ván gần đây là { $earlier }.
pasted_game = Ván đã dán
total_row = { $title }: { $figures }
total_of_player = thắng { $wins }, hòa { $ties }, thua { $losses }
total_by_mark = { $first } { $wins }, hòa { $ties }, { $second } { $losses }
show_more = Xem thêm
latest_rounds = Các ván gần đây
rounds_dropped = Số ván cũ vẫn được tính vào số liệu nhưng không còn được lưu: { $count }
past_online = Trực tuyến
past_retry = Ván thử lại
past_unfinished = Chưa xong
past_you_won = Bạn thắng
past_you_lost = Bạn thua
past_won = { $mark } thắng
past_you_won_by_forfeit = Đối thủ đã xin thua
past_you_lost_by_forfeit = Bạn đã xin thua
past_won_by_forfeit = { $mark } thắng, bên kia xin thua
past_to_review = Ván { $number }, { $title }, { $detail }, xem lại
past_to_take_up = Ván { $number }, { $title }, { $detail }, chơi tiếp
date = { $day }/{ $month }/{ $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year = Tháng { $month } năm { $year }
unknown_date = Không rõ ngày

moves = Các nước đi
step_back = Lùi
review_title = Xem lại · { review_place }
review_place = Nước { $number }/{ $total }
review_progress = Đã xét { $done }/{ $total } nước…
review_forfeit = Bên { $mark } đã xin thua.
review_forfeit_when_winning = Bên { $mark } đã xin thua, dù đang có cách chắc thắng.
review_played = { Mover } đi vào { the_cell }
review_seeks_retry = Đang tìm nước để thử lại…
graph = Ai có lợi thế (ước đoán)
graph_spoken =
    { $leader ->
        [nobody] { graph }: gần ngang nhau
       *[other] { graph }: { $leader }
    }
playout_of_win = Vì sao nước này thắng
playout_of_loss = Vì sao nước này thua
playout_text = Từ đây, { them } không còn cách nào gỡ được.
playout_cut_short = Không kịp tìm ra phần còn lại.
review_not_checked = Chưa xét đến.
review_move = Nước thứ { $number }, { $mover } { $cell }
what_if = Thử nước khác
what_if_tip = Hãy đi trên bàn cờ để thử nước khác.
what_if_start = Trước nước thứ { $number }
what_if_line = Từ nước thứ { $number }: { $moves }
what_if_thinking = vẫn đang nghĩ…
what_if_advice = Đến lượt { $mark }. { $advice }
what_if_wins = { $mark } có cách thắng{ in_moves }
what_if_ties = Hòa, nếu cả hai chơi đúng
what_if_is_safe = { $mark } có cách để không thua
what_if_ahead = { $mark } có vẻ có lợi thế
what_if_even = Có vẻ cân bằng
what_if_unknown = Chưa thể nói trước
what_if_won = { $mark } đã thắng
what_if_tied = Kết quả là hòa
what_if_chance = Khoảng { $percent }%
what_if_offer = Đi { $cell }, { $worth }
best_moves = Các nước hay nhất
play_on = Chơi tiếp
copy_line = Chép
back_to_the_round = Về ván cờ
