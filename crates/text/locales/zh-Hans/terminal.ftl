### The commands. What is typed at the prompt stays English.

status_to_move = 轮到 { $mover }
status_to_move_in_board = 轮到 { $mover }，请下在{ board_name }的小棋盘（{ $first } 到 { $last }）
status_to_move_anywhere = 轮到 { $mover }，可任选没结束的小棋盘
status_to_move_and_lose = 轮到 { $mover }，{ $cell } 马上要消失
status_tie = 平局。
status_out_of_moves = 下了 { $moves } 步还没人连成线，所以是平局。
status_won = { $winner } 从 { $from } 到 { $to } 连成一线，赢了。
status_won_boards = { $winner } 把三个小棋盘连成一线，赢了。
status_won_misere = { $winner } 赢了，因为 { $loser } 从 { $from } 到 { $to } 连成了线。
status_another_line = 还有一条线从 { $from } 到 { $to }。
status_forfeited = { $loser } 认输，{ $winner } 赢了。
boards_won = { $mark } 赢下的小棋盘：{ $boards }。
boards_full = 已下满：{ $boards }。
scores_line = X 胜：{ $x }，O 胜：{ $o }，平局：{ $ties }

play_greeting = { title }。{ $rules }{ $seats }
play_rules_grid = 连成 { $count } 子就赢。
play_rules_misere = 连成 { $count } 子就输。
play_rules_exact = 正好连成 { $count } 子才赢，更长的不算。
play_rules_four = 棋子沿着一列往下落，连成 4 子就赢。
play_rules_vanishing = 连成 3 子就赢，但只留下你最新的三颗棋子。双方快要消失的棋子用小写字母表示。
play_rules_ultimate = 赢下连成一线的三个小棋盘。你下在哪个格子，就把对手送到对应的小棋盘。能下的格子标有星号。
play_against = 你是 { $mark }，对手难度：{ level_name }。
play_against_strength = 你是 { $mark }，对手棋力：{ $strength }。
play_against_auto = 你是 { $mark }，对手难度：自动，棋力 { $strength }。
play_friends = X 和 O 轮流下。
play_how = 请输入格子（比如 { $cell }），或输入 help。
play_how_when_over = 请输入 new、quit 或 help。
play_how_with_digits = 请输入格子（比如 { $cell }）或 1 到 9 的数字，或输入 help。
play_how_with_columns = 请输入列（a 到 g 或 1 到 7），或输入 help。
play_prompt = { $turn }：
play_prompt_over = 请输入 new、undo 或 quit：
play_not_a_move = “{ $text }”不是一步棋。{ $advice }
play_moved = { $mover } 下在 { $cell }。
play_undone = 已悔棋。
play_new_round = 新的一局，{ $mover } 先手。
play_round_reset = 这局重新开始。输入 undo 可以恢复棋盘。
play_hint_over = 这局已经结束，没有提示了。
play_hint_none = 提示：时间不够，没能找到。
play_levels = 难度有 easy、medium、hard、master 和 auto，也可以用 0 到 100 的棋力。
play_try_review = 输入 review 可以复盘。
play_record = 棋谱：{ $record }
play_come_back = 要接着下这一局，请运行：
play_not_a_game = 连续 { $count } 次输入都不对，所以这些输入不是一局棋
play_instead_of_window = 没有图形界面，打不开窗口，我们就在终端里下吧。

help_cell = 用列的字母加行的数字落子
help_digit_range = 1-9
help_digit = 用数字落子，从左上角数起
help_column = 用字母或数字选一列落子
help_undo_turn = 悔棋，回到上一次轮到你的时候
help_undo_move = 悔一步棋
help_hint = 推荐一步棋，并说明原因
help_review = 和教练一起复盘
help_level = 查看对手；在 level 后加 easy、medium、hard、master、auto 或 0 到 100 可更换
help_forfeit = 这局认输
help_forfeit_friends = 这局认输；用 forfeit x 或 forfeit o 指明谁认输
help_new = 开始下一局；如果这局没下完，就重下这局
help_help = 显示这个列表
help_quit = 退出

analyse_key = 图例：+ 能赢，= 平局，- 会输，? 不能确定
analyse_can_win = { $winner } 有必胜的下法。
analyse_tie = 双方都下得最好，就是平局。
analyse_unknown = 结果还不能确定。
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }。
       *[no] ? { $flag }。
    }
review_empty = 没有可以复盘的棋步。
match_result = { $x }（X）对阵{ $o }（O）。{ $scores }
match_illegal = 电脑下在 { $cell }，不符合规则：{ $cause }
progress_review = 正在复盘 [{ $bar }] { $done }/{ $total } 步
progress_match = [{ $bar }] { $done }/{ $total } 局  { $scores }
progress_solve = 正在求解：已算 { $positions } 个局面，用时 { $time }。按 Ctrl+C 停止。
progress_solve_no_limit = 这可能要很久。加上 --time 5000，就会在五秒后放弃。

input_line = 第 { $number } 行：{ $cause }
input_too_long = 这一行超过了 16 KiB
input_binary = 输入的是二进制数据，不是文本
input_not_utf8 = 棋谱不是 UTF-8 文本
input_failed = 无法读取输入：{ $cause }
output_failed = 无法写入输出：{ $cause }

start_no_display = 无法打开窗口：没有图形界面。请在桌面环境里启动，或用 `tictactoe play` 在这里下棋。
start_missing_libraries =
    { $count ->
        [1] 无法打开窗口：缺少 { $files }。请安装它（Debian 或 Ubuntu：sudo apt install { $packages }）。
       *[other] 无法打开窗口：缺少 { $files }。请安装它们（Debian 或 Ubuntu：sudo apt install { $packages }）。
    }
start_failed = 无法打开窗口：{ $cause }。可以试试 `tictactoe play`，它不需要窗口。
start_window_lost = 窗口意外关闭：{ $cause }。重新启动游戏就能继续。
start_error_box = 错误：{ $failure }
