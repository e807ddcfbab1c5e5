who_is_playing = Ai đang chơi?
player_is = Người chơi, { $name }
add_player = Thêm người chơi
change_player = Đổi hình hoặc tên
face = Hình
name = Tên
name_detail = Bạn bè trực tuyến sẽ thấy hình và tên của bạn.
guest = Khách
players_are_full = Chỉ đủ chỗ cho { $most } người chơi
delete_player = Xóa người chơi
delete_player_title = Xóa { $name }?
delete_player_text = Tỉ số, ngôi sao, Lịch sử và các ván trực tuyến cũng bị xóa theo. Bạn có { $days } ngày để khôi phục.
player_deleted = Đã xóa người chơi
bring_back = Khôi phục { $name }
face_name =
    { $face ->
       *[frog] Ếch
        [bear] Gấu
        [rabbit] Thỏ
        [panda] Gấu trúc
        [pig] Heo
        [dog] Cún
        [lion] Sư tử
        [penguin] Cánh cụt
    }

stars = Ngôi sao
all_stars = Bạn đã có đủ mọi ngôi sao!
next_star = Tiếp theo: { $task }
star_count = { $earned }/{ $total } ngôi sao
star_for_a_win = Thắng { them }
star_for_a_tie = Hòa với { them }
star_is_earned = đã có sao
star_is_open = chưa có sao
star_earned = Bạn được một ngôi sao!
star_needs_no_help = Tự làm mà không cần trợ giúp để được sao
