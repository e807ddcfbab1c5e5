### What this language’s other messages share.

# The player goes unsaid where Japanese would leave them out.
mover_wa =
    { $mover ->
        [you] { "" }
       *[other] { $mover }は
    }
mover_ga =
    { $mover ->
        [you] あなたが
       *[other] { $mover }が
    }
them =
    { $opponent ->
        [you] あなた
       *[other] { character }
    }
owners =
    { $owner ->
        [you] あなたの
       *[other] { $owner }の
    }
the_friend =
    { $is_named ->
        [yes] { $friend }
       *[no] 友だち
    }

the_cell =
    { $place ->
        [top_left] 左上のかど{ and_its_name }
        [top] 上のまん中{ and_its_name }
        [top_right] 右上のかど{ and_its_name }
        [left] 左のまん中{ and_its_name }
        [centre] まん中{ and_its_name }
        [right] 右のまん中{ and_its_name }
        [bottom_left] 左下のかど{ and_its_name }
        [bottom] 下のまん中{ and_its_name }
        [bottom_right] 右下のかど{ and_its_name }
        [green] 緑のマス（{ $cell }）
       *[elsewhere] { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] （{ $cell }）
    }

in_moves =
    { $moves ->
        [0] { "" }
       *[other] { $moves }手で
    }

# The counter つ stops at nine.
count_word =
    { $count ->
        [1] 1つ
        [2] 2つ
        [3] 3つ
        [4] 4つ
        [5] 5つ
        [6] 6つ
        [7] 7つ
        [8] 8つ
        [9] 9つ
       *[other] { $count }こ
    }
threats_at_once =
    { $count ->
        [2] ダブルリーチ
        [3] トリプルリーチ
       *[other] { $count }か所同時のリーチ
    }

mark_place =
    { $place ->
        [top_left] 左上
        [top] 上
        [top_right] 右上
        [left] 左
       *[centre] まん中
        [right] 右
        [bottom_left] 左下
        [bottom] 下
        [bottom_right] 右下
    }

line_name =
    { $line ->
        [top_row] 上の横ライン
        [middle_row] まん中の横ライン
        [bottom_row] 下の横ライン
        [row] 横のライン
        [left_column] 左のたてライン
        [middle_column] まん中のたてライン
        [right_column] 右のたてライン
        [column] たてのライン
       *[diagonal] ななめのライン
    }

records_example = 「classic b2 a1」や「gomoku h8 i9」

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }
