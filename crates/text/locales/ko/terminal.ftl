### The commands. What is typed at the prompt stays English.

status_to_move = { $mover } 차례
status_to_move_in_board = { $mover } 차례, { board_name } 보드({ $first }부터 { $last }까지)
status_to_move_anywhere = { $mover } 차례, 열린 보드 어디든
status_to_move_and_lose = { $mover } 차례, 다음에 { $cell }의 말이 사라져요
status_tie = 무승부예요.
status_out_of_moves = { $moves }수 동안 줄이 생기지 않아 무승부예요.
status_won = { $winner }가 { $from }부터 { $to }까지 이어서 이겼어요.
status_won_boards = { $winner }가 보드 3개를 한 줄로 이어서 이겼어요.
status_won_misere = { $loser }가 { $from }부터 { $to }까지 줄을 만들어서 { $winner }가 이겼어요.
status_another_line = { $from }부터 { $to }까지도 줄이 이어졌어요.
status_forfeited = { $loser }가 기권해서 { $winner }가 이겼어요.
boards_won = { $mark }가 차지한 보드: { $boards }.
boards_full = 다 찬 보드: { $boards }.
scores_line = X 승리: { $x }, O 승리: { $o }, 무승부: { $ties }

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = { $count }개를 한 줄로 이으면 이겨요.
play_rules_misere = { $count }개를 한 줄로 이으면 져요.
play_rules_exact = 딱 { $count }개를 이으면 이기고, 더 긴 줄은 인정되지 않아요.
play_rules_four = 말은 세로줄을 따라 떨어지고, 4개를 이으면 이겨요.
play_rules_vanishing = 3개를 이으면 이기지만, 마지막에 둔 말 3개만 남아요. 각자 다음에 사라질 말은 소문자로 보여요.
play_rules_ultimate = 작은 보드 3개를 한 줄로 차지하세요. 내가 둔 칸과 같은 위치의 보드로 상대를 보내요. 둘 수 있는 칸에는 별표가 있어요.
play_against = 내 말은 { $mark }, 상대는 { level_name } 단계예요.
play_against_strength = 내 말은 { $mark }, 상대는 실력 { $strength }의 컴퓨터예요.
play_against_auto = 내 말은 { $mark }, 상대는 실력 { $strength }의 자동 단계예요.
play_friends = X와 O가 번갈아 둬요.
play_how = { $cell } 같은 칸 이름을 입력하세요. 도움말은 help.
play_how_when_over = new, quit, help 중 하나를 입력하세요.
play_how_with_digits = { $cell } 같은 칸 이름이나 1부터 9까지의 숫자를 입력하세요. 도움말은 help.
play_how_with_columns = 세로줄을 a부터 g까지, 또는 1부터 7까지 중에서 입력하세요. 도움말은 help.
play_prompt = { $turn }:
play_prompt_over = new, undo 또는 quit 입력:
play_not_a_move = "{ $text }" 입력은 수가 아니에요. { $advice }
play_moved = { mover_or_name } { $cell }에 뒀어요.
play_undone = 수를 물렀어요.
play_new_round = 새 판이에요. { $mover }부터 둬요.
play_round_reset = 이번 판을 다시 시작해요. 보드를 되돌리려면 undo 명령을 입력하세요.
play_hint_over = 판이 끝나서 힌트가 없어요.
play_hint_none = 힌트: 시간 안에 찾지 못했어요.
play_levels = 단계는 easy, medium, hard, master, auto 중 하나이거나, 0부터 100까지의 실력이에요.
play_try_review = 이번 판을 복기하려면 review 명령을 입력하세요.
play_record = 기보: { $record }
play_come_back = 이번 판을 이어서 하려면:
play_not_a_game = { $count }번 연속으로 잘못된 입력이라서 게임으로 볼 수 없어요
play_instead_of_window = 창을 띄울 디스플레이가 없으니 터미널에서 해요.

help_cell = 세로줄 알파벳과 가로줄 숫자로 칸에 두기
help_digit_range = 1~9
help_digit = 왼쪽 위부터 센 번호로 칸에 두기
help_column = 알파벳이나 번호로 세로줄에 두기
help_undo_turn = 지난 내 차례로 돌아가기
help_undo_move = 한 수 무르기
help_hint = 추천하는 수와 그 이유 보기
help_review = 코치와 이번 판 복기하기
help_level = 지금 상대 보기. 바꾸려면 level 뒤에 easy, medium, hard, master, auto 또는 0~100 입력
help_forfeit = 이번 판 기권하기
help_forfeit_friends = 이번 판 기권하기. 기권할 쪽을 정하려면 forfeit x 또는 forfeit o 입력
help_new = 다음 판 시작하기. 끝나지 않았으면 이번 판 다시 시작하기
help_help = 이 목록 보기
help_quit = 끝내기

analyse_key = 기호: + 승리, = 무승부, - 패배, ? 확인 안 됨
analyse_can_win = { $winner }가 확실히 이길 수 있어요.
analyse_tie = 둘 다 최선으로 두면 무승부예요.
analyse_unknown = 결과가 확인되지 않았어요.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = 아직 둔 수가 없어서 복기할 게 없어요.
match_result = { $x }(X) 대 { $o }(O). { $scores }
match_illegal = 컴퓨터가 { $cell }에 뒀는데, 규칙에 어긋나요: { $cause }
progress_review = 복기 중 [{ $bar }] { $done }/{ $total }수
progress_match = [{ $bar }] { $done }/{ $total }판  { $scores }
progress_solve = 푸는 중: { $time } 동안 국면 { $positions }개. 멈추려면 Ctrl+C.
progress_solve_no_limit = 아주 오래 걸릴 수 있어요. --time 5000 옵션을 쓰면 5초 뒤에 그만둬요.

input_line = { $number }번째 줄: { $cause }
input_too_long = 한 줄이 16 KiB보다 길어요
input_binary = 입력이 텍스트가 아니라 바이너리 데이터예요
input_not_utf8 = 기보가 UTF-8 텍스트가 아니에요
input_failed = 입력을 읽을 수 없어요: { $cause }
output_failed = 출력을 쓸 수 없어요: { $cause }

start_no_display = 창을 열 수 없어요: 디스플레이가 없어요. 데스크톱에서 실행하거나, 여기서 `tictactoe play` 명령으로 게임을 하세요.
start_missing_libraries =
    { $count ->
       *[other] 창을 열 수 없어요: { $files } 파일이 없어요. 설치해 주세요(Debian 또는 Ubuntu: sudo apt install { $packages }).
    }
start_failed = 창을 열 수 없어요: { $cause }. 창이 필요 없는 `tictactoe play` 명령을 써 보세요.
start_window_lost = 창과의 연결이 끊겼어요: { $cause }. 게임을 다시 실행하면 이어서 할 수 있어요.
start_error_box = 오류: { $failure }
