### What this language’s other messages share.
###
### Glossary: cell 格子, mark or disc 棋子, line 线, threat 威胁, fork 双杀, block 挡, open three 活三, move 步, round 局,
### pairing 轮, match 比赛, tie 平局, forfeit 认输, undo 悔棋, review 复盘, sure win 必胜, proven 确定, estimate 估计,
### puzzle 棋题, record 棋谱, save 存档, History 对局记录, strength 棋力, online 联机, code 邀请码.

# X, O and a typed name are set apart from Han characters by a space, but not from punctuation. So a player has a
# form for the start of a clause (Them), for its middle (them) and for its end (them_last). Write no space beside them.
Mover =
    { $mover ->
        [you] 你
       *[other] { $mover }{ " " }
    }
mover =
    { $mover ->
        [you] 你
       *[other] { " " }{ $mover }{ " " }
    }
Them =
    { $opponent ->
        [X] X{ " " }
        [O] O{ " " }
        [you] 你
       *[other] { character }
    }
them =
    { $opponent ->
        [X] { " " }X{ " " }
        [O] { " " }O{ " " }
       *[other] { Them }
    }
them_last =
    { $opponent ->
        [X] { " " }X
        [O] { " " }O
       *[other] { Them }
    }
Owner =
    { $owner ->
        [you] 你
       *[other] { $owner }{ " " }
    }
Friend =
    { $is_named ->
        [yes] { $friend }{ " " }
       *[no] 朋友
    }
the_friend =
    { $is_named ->
        [yes] { " " }{ $friend }{ " " }
       *[no] 朋友
    }
the_friend_last =
    { $is_named ->
        [yes] { " " }{ $friend }
       *[no] 朋友
    }

# It always follows a Han character, and ends its clause.
the_cell =
    { $place ->
        [top_left] 左上角{ and_its_name }
        [top] 上边中间{ and_its_name }
        [top_right] 右上角{ and_its_name }
        [left] 左边中间{ and_its_name }
        [centre] 中心{ and_its_name }
        [right] 右边中间{ and_its_name }
        [bottom_left] 左下角{ and_its_name }
        [bottom] 下边中间{ and_its_name }
        [bottom_right] 右下角{ and_its_name }
        [green] 绿色格子（{ $cell }）
       *[elsewhere] { " " }{ $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] （{ $cell }）
    }

# Of a win to come, and of one that has happened. $moves is 0 if the length is not proven.
in_moves =
    { $moves ->
        [0] { "" }
       *[other] 在 { $moves } 步内
    }
took_moves =
    { $moves ->
        [0] { "" }
       *[other] 用 { $moves } 步
    }

# It always stands before a measure word or 子, so 2 is 两.
count_word =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { " " }{ $count }{ " " }
    }

mark_place =
    { $place ->
        [top_left] 左上角
        [top] 上边中间
        [top_right] 右上角
        [left] 左边中间
       *[centre] 中心
        [right] 右边中间
        [bottom_left] 左下角
        [bottom] 下边中间
        [bottom_right] 右下角
    }

line_name =
    { $line ->
        [top_row] 上面的横线
        [middle_row] 中间的横线
        [bottom_row] 下面的横线
        [row] 横线
        [left_column] 左边的竖线
        [middle_column] 中间的竖线
        [right_column] 右边的竖线
        [column] 竖线
       *[diagonal] 斜线
    }

records_example = “classic b2 a1”或“gomoku h8 i9”

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }
