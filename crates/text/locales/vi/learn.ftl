learn = Học cờ
learn_parts = Các phần của Học cờ
never_lose = Để không thua
other_games = Kiểu cờ khác
lessons = Bài học
learn_never_lose = Bí kíp không thua
learn_next_lesson = Bài { $number }/{ $total }
learn_exam_is_next = Làm bài thi
learn_unbeatable = Bất bại!
lesson_done = đã xong
lesson_is_next = tiếp theo
offer_title = Mới chơi kiểu cờ này?
offer_detail = Học nhanh qua { count_word } nước đi

lesson_title =
    { $lesson ->
       *[finish] Xếp đủ ba quân
        [block] Chặn đối thủ
        [fork] Dọa hai đường cùng lúc
        [first_reply] Nước đáp đầu tiên
        [corner_trap] Bẫy ở góc
        [edge_traps] Bẫy ở cạnh
        [set_trap] Tự mình đặt bẫy
        [four] { game_four }
        [four_centre] Cột giữa
        [four_under] Đừng đi dưới ô thắng
        [four_fork] Hai cách thắng
        [four_stack] Hai ô chồng nhau
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Thắng ngay khi có thể
        [block] Chặn hàng kịp lúc
        [fork] Đối thủ chỉ chặn được một
        [first_reply] Ô chính giữa, không thì ô góc
        [corner_trap] Đáp lại bằng ô giữa cạnh
        [edge_traps] Chiếm góc giữa hai quân
        [set_trap] Tận dụng nước đáp sai
        [four] Thả, thắng và chặn
        [four_centre] Nhiều đường thắng nhất
        [four_under] Đừng bắc thang cho đối thủ
        [four_fork] Đối thủ chỉ chặn được một
        [four_stack] Đối thủ chặn dưới, bạn thắng trên
        [vanishing] Để ý các quân mờ
        [ultimate] { appeal_ultimate }
        [gomoku] Chặn hàng ba quân kịp lúc
        [misere] Ép đối thủ tạo thành hàng
    }
lesson_rule =
    { $lesson ->
       *[finish] Nếu hàng của bạn chỉ còn thiếu một quân, hãy đi ngay vào đó.
        [block] Nếu chưa thắng ngay được, hãy chặn hàng của đối thủ.
        [fork] Hãy dọa hai đường cùng lúc khi có thể.
        [first_reply] Khi chưa có gì gấp, hãy chiếm ô chính giữa. Nếu ô đó có quân rồi, hãy chiếm góc.
        [corner_trap] Bạn có ô chính giữa, còn đối thủ có hai góc đối nhau? Hãy đi ô giữa cạnh.
        [edge_traps] Bạn có ô chính giữa, còn đối thủ có một ô giữa cạnh? Hãy chiếm góc giữa hai quân của đối thủ.
        [set_trap] Mở đầu ở góc. Buộc đối thủ phải chặn, rồi dọa hai đường.
        [four] Quân rơi xuống thấp nhất có thể. Thắng khi có thể, chặn khi cần.
        [four_centre] Khi không có gì gấp, hãy đi cột giữa.
        [four_under] Hãy nhìn ô phía trên. Đừng bao giờ đi ngay dưới ô thắng của đối thủ.
        [four_fork] Hãy dọa hai đường cùng lúc. Chặn hai quân liền nhau của đối thủ khi hai đầu còn trống.
        [four_stack] Hãy tạo hai ô thắng trong một cột. Đối thủ chặn ô dưới thì bạn đi ô trên.
        [vanishing] Quân mờ sắp biến mất. Đừng trông vào quân mờ của mình, hãy đặt quân thẳng hàng với quân mờ của đối thủ.
        [ultimate] Bạn đi ô nào, đối thủ sang bàn đó. Hãy thắng ba bàn thẳng hàng.
        [gomoku] Hãy chặn hàng ba quân trống hai đầu, kẻo sẽ thua.
        [misere] Đừng bao giờ tạo hàng, và hãy chiếm những ô đối thủ cần.
    }
lesson_place = Bước { $number }/{ $total }
lesson_right = Đúng rồi!
lesson_also_right = Thế cũng được
lesson_finished = Xong bài học!
introduction_finished = Bạn đã sẵn sàng!
play_this_game = Chơi kiểu cờ này

rule_do =
    { $rule ->
       *[win] Xếp đủ ba quân
        [block] Chặn hàng của đối thủ
        [fork] Dọa hai đường
        [spring_trap] Buộc đối thủ chặn
        [open_in_corner] Mở đầu ở góc
        [take_edge] Đi ô giữa cạnh
        [take_corner_between] Chiếm góc giữa hai quân
        [take_centre] Chiếm ô chính giữa
        [take_corner] Chiếm một góc
    }
rule_see =
    { $rule ->
       *[win] Bạn có hai quân thẳng hàng. Thêm một quân là thắng!
        [block] { Them } có hai quân thẳng hàng. Chặn lại nào!
        [fork] Tìm ô cho bạn hai cách thắng.
        [spring_trap] { Them } không chiếm ô chính giữa. Hãy dọa một đường để sau đó dọa được hai.
        [open_in_corner] Như thế { them } dễ đi sai nhất.
        [take_edge] { Them } có hai góc đối nhau. Bẫy đấy!
        [take_corner_between] { Them } muốn chiếm góc nơi hai hàng của mình gặp nhau.
        [take_centre] Chưa có gì gấp, và ô chính giữa còn trống.
        [take_corner] Cẩn thận: lần này { them } đã có ô chính giữa.
    }
rule_why =
    { $rule ->
       *[win] Ba quân liền hàng. Bạn thắng rồi!
        [block] Bạn đã chiếm ô mà { them } cần.
        [fork] Bạn có hai cách thắng, mà { them } chỉ chặn được một.
        [spring_trap] { Them } phải chặn, nên không kịp ngăn bạn dọa hai đường.
        [open_in_corner] Giờ { them } phải chiếm ô chính giữa. Đi chỗ khác là thua!
        [take_edge] Giờ { them } phải chặn bạn, không kịp dọa hai đường.
        [take_corner_between] Giờ { them } không thể dọa hai đường ở đó nữa.
        [take_centre] Ô chính giữa nằm trên bốn hàng, nhiều hơn mọi ô khác.
        [take_corner] Khi { them } có ô chính giữa, đi ô giữa cạnh là thua. Đi góc thì an toàn.
    }

vanishing_do =
    { $step ->
       *[1] Đặt quân thứ tư
        [2] Đừng trông vào quân mờ
        [3] Nhắm quân mờ của đối thủ
    }
vanishing_see =
    { $step ->
       *[1] Bạn chỉ giữ được ba quân. Đi ô nào cũng được, rồi nhìn quân mờ của bạn.
        [2] Quân mờ của bạn sắp biến mất. Hãy thắng bằng hai quân còn lại.
        [3] Bên O sắp phải rời góc trên trái. Xếp hai quân thẳng hàng với góc đó, rồi chiếm lấy.
    }
vanishing_why =
    { $step ->
       *[1] Quân cũ nhất của bạn đã biến mất, và ô đó lại trống.
        [2] Hai quân mới nhất của bạn vẫn còn. Bạn thắng rồi!
        [3] Bên O không thể chặn ở chính ô mình đang rời. Bạn thắng rồi!
    }
ultimate_do =
    { $step ->
       *[1] Đi một ô bất kỳ
        [2] Đi ở bàn có viền
        [3] Thắng một bàn nhỏ
        [4] Chọn một bàn còn mở
        [5] Thắng cả ván
    }
ultimate_see =
    { $step ->
       *[1] Có chín bàn nhỏ. Hãy xem nước của bạn đưa bên O tới đâu.
        [2] Bên O đã đi vào góc trên phải, nên bạn phải đi ở bàn góc trên phải.
        [3] Ba quân liền hàng là thắng một bàn nhỏ.
        [4] Bên O đưa bạn tới bàn đã đóng, nên bạn được chọn bàn khác. Thắng một bàn nào!
        [5] Bạn có hai bàn thẳng hàng. Thắng nốt bàn thứ ba nào!
    }
ultimate_why =
    { $step ->
       *[1] Ô bạn đi sẽ đưa bên O tới bàn cùng vị trí.
        [2] Giờ đến lượt bên O phải sang bàn ứng với ô bạn vừa đi.
        [3] Bàn đó là của bạn, và giờ đã đóng.
        [4] Được tự chọn bàn là lợi lớn, nên đừng tặng nó cho đối thủ.
        [5] Ba bàn thẳng hàng. Bạn thắng rồi!
    }
gomoku_do =
    { $step ->
       *[1] Xếp năm quân liền hàng
        [2] Chặn ba quân của đối thủ
        [3] Nối ba quân thành bốn
    }
gomoku_see =
    { $step ->
       *[1] Bạn có bốn quân. Thêm một quân là thắng!
        [2] Bên O có ba quân trống hai đầu. Hãy chặn ngay một đầu.
        [3] Bên O quên chặn rồi. Hãy tạo bốn quân trống hai đầu.
    }
gomoku_why =
    { $step ->
       *[1] Năm quân liền hàng. Bạn thắng rồi!
        [2] Chậm một nước là bên O có bốn quân với hai cách thắng.
        [3] Bên O chỉ chặn được một đầu.
    }
misere_do =
    { $step ->
       *[1] Đừng tạo thành hàng
        [2] Chiếm lối thoát cuối cùng
    }
misere_see =
    { $step ->
       *[1] Ở đây, ba quân liền hàng là thua. Hãy tìm ô không tạo thành hàng.
        [2] Hãy chiếm ô duy nhất mà { them } đi vào sẽ không thành hàng.
    }
misere_why =
    { $step ->
       *[1] Không thành hàng, nên bạn vẫn được chơi tiếp.
        [2] { Them } buộc phải tạo thành hàng. Bạn thắng rồi!
    }
four_do =
    { $idea ->
       *[drop] Thả một quân
        [win] Xếp đủ bốn quân
        [block] Chặn hàng của đối thủ
        [centre] Đi cột giữa
        [under] Đừng giúp bên O
        [fork] Dọa hai đường
        [stop_fork] Chặn hai quân của đối thủ
        [stack] Tạo hai ô thắng chồng nhau
    }
four_see =
    { $idea ->
       *[drop] Chọn một cột và xem quân rơi xuống.
        [win] Bạn có ba quân thẳng hàng. Thêm một quân là thắng!
        [block] Bên O có ba quân thẳng hàng. Chặn lại nào!
        [centre] Chưa có gì gấp. Cột nào có nhiều đường thắng đi qua nhất?
        [under] Bên O chưa với tới ô thắng. Đừng đi ngay dưới ô đó!
        [fork] Tìm cột cho bạn hai cách thắng.
        [stop_fork] Bên O có hai quân, hai đầu còn trống. Chặn ngay một đầu.
        [stack] Tạo hai ô thắng chồng lên nhau.
    }
four_why =
    { $idea ->
       *[drop] Quân rơi xuống ô trống thấp nhất.
        [win] Bốn quân liền hàng. Bạn thắng rồi!
        [block] Bạn đã chiếm ô mà bên O cần.
        [centre] Hàng ngang hay hàng chéo nào cũng qua cột giữa.
        [under] Bên O vẫn chưa với tới ô thắng.
        [fork] Bạn có hai cách thắng, mà bên O chỉ chặn được một.
        [stop_fork] Chậm một nước là bên O có hai cách thắng.
        [stack] Chặn ô dưới chỉ mở đường cho ô trên.
    }

exam = Bài thi
exam_gist = Đủ loại bẫy, cầm cả X lẫn O
exam_was_passed = Đã đạt
exam_place = Câu { $number } trong khoảng { $total } câu
exam_place_spoilt = Câu { $number } trong khoảng { $total } câu · chỉ luyện tập
exam_you_are = Bạn cầm quân { $mark }
exam_opening = Làm đúng hết, không cần gợi ý, là bạn biết cách không bao giờ thua. Bạn muốn mở đầu ở ô nào?
exam_question = Tìm một nước không thua.
exam_opening_taken = Giờ đến mọi cái bẫy có thể gặp sau nước đó.
lesson_named = Bài học: { lesson_title }
exam_comes_back = Câu này sẽ quay lại để bạn luyện tập.
start_again = Làm lại từ đầu
exam_passed = Giờ bạn bất bại rồi!
exam_passed_text = Bạn đã trả lời cả { $questions } câu. Cứ đi đúng như thế, thắng khi có thể và chặn khi cần, thì không ai thắng nổi bạn.
exam_failed = Luyện tập tốt lắm
exam_misses = Bạn đã sai { $misses } lần.
exam_hints = Bạn đã dùng { $hints } gợi ý.
exam_failed_text = Muốn thi đạt, bạn cần làm đúng hết mà không dùng gợi ý.
exam_again = Thi lại

puzzle_sets = Các bộ câu đố
set_win_now = Thắng ngay
set_block = Chặn đối thủ
set_make_fork = Tạo nước đôi
set_stop_fork = Ngăn nước đôi
set_win_in_three = Ba nước là thắng
set_mistakes = Nước sai của bạn
gist_win_now = Thêm một quân cho đủ hàng
gist_block = Chặn hàng kịp lúc
gist_make_fork = Dọa hai đường cùng lúc
gist_stop_fork = Đoán trước nước đôi
gist_win_in_three = Tìm cách dọa hai đường
gist_mistakes = Từ các ván trong Lịch sử
set_progress = { $solved }/{ $total }
set_hinted = { $hinted } câu có gợi ý
set_waiting =
    { $waiting ->
        [0] Không có câu nào
       *[other] Còn { $waiting } câu
    }
set_looking = Đang tìm…
set_finished = Giải hết rồi!
set_unfinished = Đã hết bộ câu đố
set_result = Bạn đã giải được { $solved } trong { $total } câu.
set_result_hinted = Có { $hinted } câu nhờ gợi ý.
set_try_the_rest = Giải các câu còn lại
next_set = Bộ tiếp
trainer = Luyện câu đố
trainer_mixed = Trộn lẫn
trainer_rating = Trình độ { $rating }
trainer_solved = Đã giải được: { $solved }
trainer_again = Thử lại lần nữa
trainer_comes_back = Vài ngày nữa câu này sẽ quay lại.
trainer_played_out = Bàn cờ cho thấy cách thắng.

one_moment = Chờ một chút
looking_for_puzzles = Đang tìm câu đố…
nothing_to_practise = Chưa có gì để luyện
nothing_to_practise_text = Những nước bạn đi sai trong các ván sẽ hiện ở đây.

puzzle_place = Câu đố { $number }/{ $total }
puzzle_place_solved = Câu đố { $number }/{ $total } · đã từng giải
puzzle_place_hinted = Câu đố { $number }/{ $total } · đã giải nhờ gợi ý
puzzle_holdings = Bên { $mark } có quân ở { $cells }.
puzzle_your_move = Lượt của bạn
puzzle_checking = Đang xét
puzzle_right_so_far = Đúng hướng rồi
puzzle_keep_going = Đi tiếp nào.
puzzle_solved = Đã giải
puzzle_looks_good = Có vẻ ổn
puzzle_wrong = Chưa đúng
puzzle_not_proven = Chưa chắc
puzzle_not_there = Ô đó không được

you_are = Bạn cầm quân { $mark }.
task_win_within =
    { $moves ->
        [1] Hãy thắng trong một nước.
       *[other] Hãy thắng trong { $moves } nước.
    }
task_win = Tìm một nước thắng.
task_fork = Dọa hai đường cùng lúc, rồi thắng.
task_block = Đừng để { them } thắng ở nước sau.
task_stop_fork = { Them } định dọa hai đường cùng lúc. Hãy tìm nước an toàn.
task_survive = { Them } đang tấn công. Hãy tìm nước chặn được đợt tấn công.
task_hold = Tìm một nước không thua.
task_best_try = Hãy cố tìm nước hay nhất.
task_win_board = Hãy thắng một bàn nhỏ.
task_centre = Hãy đi cột giữa.
task_move = Đi một ô bất kỳ.

verdict_wins = Nước này thắng.
verdict_wins_misere = Nước này thắng: { them } phải tạo thành hàng.
verdict_blocks = Nước này chặn hàng của { them }.
verdict_holds = Nước này giúp bạn an toàn.
verdict_survives = Nước này tạm chặn được đợt tấn công.
verdict_does_not_win = Nước này không thắng.
verdict_loses = Sau nước này, { them } có cách chắc thắng.
verdict_promising = Nước này có vẻ không kém nước nào, dù đó chỉ là ước đoán.
verdict_looks_weaker = Có nước khác trông hay hơn, nhưng chưa chắc chắn.
verdict_not_proven = Không kịp tính xem nước này đúng hay sai.
verdict_already_lost = Lúc này đi đâu cũng thua, nên không phải tại nước này.
retry_from = Thử lại nước thứ { $number }.
retry_was_theirs = Nước thứ { $number } là của { $opponent }.
retry_was_forced = Ở nước thứ { $number } không có lựa chọn nào khác.
retry_was_lost = Đến nước thứ { $number } thì đã quá muộn.
retry_looked_lost = Đến nước thứ { $number } thì có vẻ đã quá muộn.
retry_well_found = Tinh mắt lắm!
retry_holds = Nước này không thua. Giờ hãy để ý kỹ nhé.
retry_undo = Nhấn “Đi lại” rồi nhìn kỹ hơn.
retry_play_on = Nhấn “Đi lại”, hoặc chơi tiếp xem sao.

daily = Câu đố hằng ngày
daily_is_waiting = Hôm nay có câu mới
daily_is_solved = Hôm nay đã giải
daily_streak = { $days } ngày liên tiếp
daily_place = { weekday } · { $game }
daily_solved = Giải xong!
daily_tries =
    { $tries ->
        [1] Bạn tìm ra ngay lần đầu.
       *[other] Bạn tìm ra sau { $tries } lần thử.
    }
daily_hinted = Bạn đã dùng gợi ý.
daily_tomorrow = Ngày mai sẽ có câu mới.
daily_longest_streak = Chuỗi dài nhất của bạn là { $days } ngày.
daily_week = Đã giải tuần này: { $solved }
daily_result_title = Câu đố { title } hằng ngày số { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] Ngay lần đầu
       *[other] { $tries } lần thử
    }
copy_result = Chép kết quả
result_copied = Đã chép kết quả
daily_other = Câu khác: { $game }
play_it_again = Giải lại
more_puzzles = Luyện thêm
past_puzzles = Câu đố cũ
previous_month = Tháng trước
next_month = Tháng sau
today = hôm nay
solved_on_its_day = Giải trong ngày
solved_later = Giải sau đó
weekday_name = { weekday }
weekday_initial =
    { $weekday ->
       *[0] T2
        [1] T3
        [2] T4
        [3] T5
        [4] T6
        [5] T7
        [6] CN
    }
your_lesson = Bài học của bạn
