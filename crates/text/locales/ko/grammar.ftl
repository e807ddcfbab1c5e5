### What this language’s other messages share. Korean, model-written. The player is 나, or is left unsaid.

mover_neun =
    { $mover ->
        [you] { "" }
       *[other] { $mover }는{ " " }
    }
mover_ga =
    { $mover ->
        [you] 내가
       *[other] { $mover }가
    }
mover_ui =
    { $mover ->
        [you] 내
       *[other] { $mover }의
    }
mover_or_name =
    { $mover ->
        [X] X가
        [O] O가
       *[other] { $mover },
    }
them_ga =
    { $opponent ->
        [you] 내가
        [auto] 로봇이
       *[other] { character }가
    }
them_neun =
    { $opponent ->
        [you] 나는
        [auto] 로봇은
       *[other] { character }는
    }
them_reul =
    { $opponent ->
        [you] 나를
        [auto] 로봇을
       *[other] { character }를
    }
them_wa =
    { $opponent ->
        [you] 나와
        [auto] 로봇과
       *[other] { character }와
    }
them_ege =
    { $opponent ->
        [you] 나에게
       *[other] { character }에게
    }
them_ui =
    { $opponent ->
        [you] 내
       *[other] { character }의
    }
owner_ui =
    { $owner ->
        [you] 내
       *[other] { $owner }의
    }
the_friend =
    { $is_named ->
        [yes] { $friend }
       *[no] 친구
    }
# 님 carries the particle, which would otherwise depend on the name. The space before it is a no-break one.
friend_ga =
    { $is_named ->
        [yes] { $friend } 님이
       *[no] 친구가
    }
friend_reul =
    { $is_named ->
        [yes] { $friend } 님을
       *[no] 친구를
    }

the_cell =
    { $place ->
        [top_left] 왼쪽 위 구석{ and_its_name }
        [top] 위쪽 변{ and_its_name }
        [top_right] 오른쪽 위 구석{ and_its_name }
        [left] 왼쪽 변{ and_its_name }
        [centre] 가운데{ and_its_name }
        [right] 오른쪽 변{ and_its_name }
        [bottom_left] 왼쪽 아래 구석{ and_its_name }
        [bottom] 아래쪽 변{ and_its_name }
        [bottom_right] 오른쪽 아래 구석{ and_its_name }
        [green] 초록색 칸({ $cell })
       *[elsewhere] { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] ({ $cell })
    }

in_moves =
    { $moves ->
        [0] { "" }
       *[other] { $moves }수 만에{ " " }
    }

nth =
    { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    }

count_word =
    { $count ->
        [1] 한{ " " }
        [2] 두{ " " }
        [3] 세{ " " }
        [4] 네{ " " }
        [5] 다섯{ " " }
        [6] 여섯{ " " }
       *[other] { $count }
    }

mark_place =
    { $place ->
        [top_left] 왼쪽 위
        [top] 위쪽
        [top_right] 오른쪽 위
        [left] 왼쪽
       *[centre] 가운데
        [right] 오른쪽
        [bottom_left] 왼쪽 아래
        [bottom] 아래쪽
        [bottom_right] 오른쪽 아래
    }

line_name =
    { $line ->
        [top_row] 위쪽 가로줄
        [middle_row] 가운데 가로줄
        [bottom_row] 아래쪽 가로줄
        [row] 가로줄
        [left_column] 왼쪽 세로줄
        [middle_column] 가운데 세로줄
        [right_column] 오른쪽 세로줄
        [column] 세로줄
       *[diagonal] 대각선
    }

weekday = { weekday_initial }요일

records_example = “classic b2 a1” 또는 “gomoku h8 i9”

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }
