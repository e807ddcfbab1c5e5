### What this language’s other messages share.
###
### Glossary: cell ô, line hàng, threat dọa (thắng), fork nước đôi, block chặn, round ván, match trận, move nước,
### board bàn cờ, small board bàn nhỏ, mark quân, tie hòa, forfeit xin thua, hint gợi ý, coach huấn luyện viên,
### review xem lại, undo đi lại, room phòng, puzzle câu đố, save bản lưu, link liên kết, strength sức cờ.
### Levels: Tự động, Dễ, Vừa, Khó, Cao thủ.
### Games: Cổ điển, Cờ thả, Cờ ngược, Cờ ca-rô, Ca-rô đúng 5, Siêu XO, Cờ biến mất.
### The whole game is Cờ XO, because cờ ca-rô means five in a row.
### Avoid có thế (has a position): on a phone it looks like có thể (can).
### Bạn alone is always the player. "Your friend" is đối thủ in a round and bạn ấy in an invitation; friends are bạn bè.

# The letter O is often read as ô (cell), so prose says bên O for the side and quân O for the mark.
mover =
    { $mover ->
        [you] bạn
       *[other] bên { $mover }
    }
Mover =
    { $mover ->
        [you] Bạn
       *[other] Bên { $mover }
    }
them =
    { $opponent ->
        [you] bạn
        [easy] Gà con
        [medium] Mèo
        [hard] Cáo
        [master] Cú
        [auto] Rô-bốt
       *[other] bên { $opponent }
    }
Them =
    { $opponent ->
        [you] Bạn
       *[other] { character }
    }
owner =
    { $owner ->
        [you] bạn
       *[other] bên { $owner }
    }

# A bare level before a verb misleads: "Dễ thắng" is "easy to win", and "Vừa thắng" is "has just won".
# So the subject is Máy (the computer), and the score names the level.
the_level =
    { $level ->
        [master] { level_name }
       *[other] mức { level_name }
    }

Friend =
    { $is_named ->
        [yes] { $friend }
       *[no] Đối thủ
    }
the_friend =
    { $is_named ->
        [yes] { $friend }
       *[no] đối thủ
    }

the_cell =
    { $place ->
        [top_left] góc trên trái{ and_its_name }
        [top] ô cạnh trên{ and_its_name }
        [top_right] góc trên phải{ and_its_name }
        [left] ô cạnh trái{ and_its_name }
        [centre] ô chính giữa{ and_its_name }
        [right] ô cạnh phải{ and_its_name }
        [bottom_left] góc dưới trái{ and_its_name }
        [bottom] ô cạnh dưới{ and_its_name }
        [bottom_right] góc dưới phải{ and_its_name }
        [green] ô màu xanh lá ({ $cell })
       *[elsewhere] { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

in_moves =
    { $moves ->
        [0] { "" }
       *[other] { " " }trong { $moves } nước
    }

count_word =
    { $count ->
        [1] một
        [2] hai
        [3] ba
        [4] bốn
        [5] năm
        [6] sáu
       *[other] { $count }
    }

mark_place =
    { $place ->
        [top_left] ở góc trên trái
        [top] ở cạnh trên
        [top_right] ở góc trên phải
        [left] ở cạnh trái
       *[centre] ở chính giữa
        [right] ở cạnh phải
        [bottom_left] ở góc dưới trái
        [bottom] ở cạnh dưới
        [bottom_right] ở góc dưới phải
    }

line_name =
    { $line ->
        [top_row] hàng ngang trên
        [middle_row] hàng ngang giữa
        [bottom_row] hàng ngang dưới
        [row] hàng ngang
        [left_column] hàng dọc trái
        [middle_column] hàng dọc giữa
        [right_column] hàng dọc phải
        [column] hàng dọc
       *[diagonal] hàng chéo
    }

weekday =
    { $weekday ->
       *[0] Thứ Hai
        [1] Thứ Ba
        [2] Thứ Tư
        [3] Thứ Năm
        [4] Thứ Sáu
        [5] Thứ Bảy
        [6] Chủ nhật
    }

records_example = “classic b2 a1” hoặc “gomoku h8 i9”

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }
