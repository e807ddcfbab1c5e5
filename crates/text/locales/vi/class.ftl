class = Lớp học
class_computer = Máy
class_unnamed = Bạn số { $number }
class_pairing = Vòng { $number }
class_round = Ván { $number } trên { $total }
class_boards_in_play = Số bàn còn đang chơi: { $count }
class_finished = Cả lớp chơi hay lắm!
class_standings = Bảng xếp hạng
class_standing = Hạng { $place }, { $name }, điểm: { $points }
class_gone = Lớp này không còn trên máy chủ.
class_closed = Cửa đã đóng nên không ai vào thêm được.
class_full = Lớp đã đầy: lớp có { $count } chỗ.
unknown_topic = Phiên bản này không có bài học hay câu đố nào tên là “{ $name }”.

## The holder

class_needs_server = Lớp học cần máy chủ, mà trang này không có. Trò chơi trên máy tính có thể làm máy chủ.
class_how = Quét mã này. Hoặc mở địa chỉ, nhấn “{ friend }” rồi “{ online }” và nhập mã.
class_nobody_yet = Chưa có ai vào…
class_joined = Đã vào: { $count }
class_all_played = Mọi người đã chơi xong hai ván
class_finished_count = Đã xong: { $count } trên { $total }
class_is_done = đã xong
class_is_away = vắng
class_start = Bắt đầu
class_next = Vòng tiếp
class_game = Kiểu cờ
class_lesson = Bài học
class_send_to = Giao cho cả lớp…
class_boards = Các bàn
class_pupils = Đổi tên hoặc xóa
class_close_door = Đóng cửa
class_remove = Xóa
class_remove_title = Xóa { $name }?
class_remove_text = Kết quả của bạn ấy cũng bị xóa. Máy sẽ chơi thay.
class_end_round_title = Kết thúc ván này?
class_cut_short_title = Dừng các ván đang chơi?
class_cut_short_text = Ván chưa xong sẽ không được tính.
class_delete = Xóa lớp
class_delete_title = Xóa lớp này?
class_delete_text = Tên và kết quả sẽ bị xóa hẳn khỏi máy chủ. Hãy lưu kết quả trước nếu cần.
class_save = Lưu kết quả
class_results = Kết quả
class_place = Hạng
class_points = Điểm
class_wins = Thắng
class_losses = Thua

## A pupil

class_join = Vào lớp
class_privacy = Lớp thấy hình, tên, các ván của bạn ở đây, và việc bạn đã xong bài được giao hay chưa.
class_wait_start = Chờ lớp bắt đầu
class_wait_next = Chờ vòng tiếp theo
class_wait_round = Ván thứ hai sắp bắt đầu.
class_wait_partner = Ván thứ hai bắt đầu khi đối thủ quay lại.
class_own_standing = Điểm của bạn: { $points }. Hạng: { $place }.
class_lesson_shared = Lớp chỉ biết bạn đã xong hay chưa
class_lesson_finished = Bạn đã xong. Chờ các bạn khác
class_removed = Bạn không còn ở trong lớp này.
class_leave = Rời lớp
class_leave_title = Rời lớp này?
class_leave_text = Nếu vào lại, điểm của bạn tính từ đầu. Các ván đã xong vẫn còn trong Lịch sử.

## In the terminal

class_paired = { class_pairing }. Đối thủ: { $name }.
class_lesson_elsewhere = Bài học cần cửa sổ hoặc trình duyệt: { $link }
class_prompt = Chờ, hoặc gõ leave hay quit:
class_no_undo = Trong lớp không được đi lại.
