### Games, levels and parts of the board.

title = 井字棋

game_classic = 经典玩法
game_four = 四子棋
game_misere = 反向玩法
game_five_by_five = 5×5
game_gomoku = 五子棋
game_gomoku_exact = 正好五子
game_ultimate = 终极井字棋
game_vanishing = 消失井字棋

appeal_classic = 人人都会，一局很快
appeal_four = 投下棋子，连成四个
appeal_vanishing = 旧棋子会消失，棋盘永远下不满
appeal_ultimate = 你下哪个格子，对手去哪个棋盘
appeal_gomoku = 棋盘大，能布局，很少下成平局
appeal_misere = 反着玩：连成三子就输
appeal_five_by_five = 四子连线，陷阱更多
appeal_custom = 棋盘和规则由你定

rule_grid = { $width }×{ $height }，{ count_word }子连线
rule_misere = { $width }×{ $height }，连成{ count_word }子就输
rule_exact = { $width }×{ $height }，正好{ count_word }子连线
rule_four = 棋子往下落，连成四子就赢
rule_ultimate = 赢下连成一线的三个小棋盘
rule_vanishing = 只留下你最新的三颗棋子

rules_grid = X 和 O 轮流在空格里下棋。谁先把 { $count } 颗棋子连成一线，谁就赢，横、竖、斜都算。棋盘下满了还没人连成，就是平局。
rules_misere = X 和 O 轮流在空格里下棋。谁先把 { $count } 颗棋子连成一线，谁就输，横、竖、斜都算。棋盘下满了还没人连成，就是平局。
rules_exact = X 和 O 轮流在空格里下棋。谁先把正好 { $count } 颗棋子连成一线，谁就赢，横、竖、斜都算。连得更长不算赢。棋盘下满了还没人赢，就是平局。
rules_four = 棋盘有七列，X 和 O 轮流选一列投下棋子，棋子会落到最下面的空格。谁先把四颗棋子连成一线，谁就赢，横、竖、斜都算。棋盘下满了还没人连成，就是平局。
rules_vanishing = X 和 O 轮流在空格里下棋，连成三子就赢。每人只能留三颗棋子：下第四颗时，你最早的那颗就会消失。消失前它会变淡，仍然占着格子，但不能用来连线。下满 60 步还没人连成，就是平局。
rules_ultimate = 一共有九个小棋盘。你下在哪个格子，就把对手送到对应的小棋盘：比如你下在任何一个小棋盘的左上角，对手就必须下在左上角的小棋盘里。小棋盘有人赢下或者下满，就结束了；被送到已结束的小棋盘时，可以任选一个没结束的来下。赢下的三个小棋盘连成一线就赢。下满却没人赢的小棋盘不属于任何一方；没有地方可下时，就是平局。

level_name =
    { $level ->
        [auto] 自动
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[master] 大师
    }
character =
    { $opponent ->
        [easy] 小鸡
        [medium] 小猫
        [hard] 狐狸
        [master] 猫头鹰
        [auto] 机器人
       *[other] { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] 小鸡想下哪儿就下哪儿。
        [medium] 小猫会连也会挡，但看不出陷阱。
        [hard] 狐狸很聪明，但用双杀能赢它。
       *[master] 猫头鹰从来不输，还会设陷阱。
    }
level_in_other_games =
    { $level ->
        [easy] 小鸡下棋没有计划。
        [medium] 一步能赢或该挡的棋，小猫都看得出。
        [hard] 狐狸会往后想几步。
       *[master] 猫头鹰能想多远就想多远。
    }
master_in_vanishing = 猫头鹰从不出错。你只有先手才可能赢它。
master_in_four = 猫头鹰只要先手，就一定会赢。
auto_manner = 机器人会跟着你的水平调整。
strength_name = 棋力 { $strength }
medium_in_misere = 只要躲得开，小猫就不会连成线。

board_name =
    { $board ->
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
mark_vanishes_next = { mark_place }的 { $mark } 马上要消失
mark_vanished = { $cell } 上的棋子消失了。
column_and_row = { $column } 列第 { $row } 行
moves_to_a_tie =
    { $moves ->
        [1] 这是最后一步
       *[other] 再下 { $moves } 步就是平局
    }
out_of_moves = 下了 { $moves } 步，没人连成线
line_is_too_long = 太长啦！正好{ count_word }子才算赢
