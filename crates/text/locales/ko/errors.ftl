### Why a record or a move was refused.

record_too_long = 기보가 16 KiB보다 길어요
record_bad_game = “{ $name }” 게임은 할 수 없어요: { $cause }
record_not_a_move = { $number }번째 수({ $text }): 수는 b2처럼 세로줄 알파벳과 가로줄 숫자로 써요
record_not_a_column = { $number }번째 수({ $text }): 모든 수를 1부터 7까지의 숫자로 쓰거나, 모든 수를 a부터 g까지의 알파벳 또는 d1 같은 칸 이름으로 쓰세요
record_cyrillic_letter = “{ $letter }” 글자는 키릴 문자예요. { $example }처럼 영어 알파벳으로 입력하세요.
record_misplaced = { $number }번째 수가 올 자리에 “{ $text }” 부분이 있어요: 게임 이름을 맨 앞에 한 번만 쓰고, O가 먼저 뒀으면 o-first, 그다음에 수를 쓰세요
record_illegal = { $number }번째 수({ $cell }): { $cause }

game_bad_width = 가로는 3칸부터 20칸까지여야 해요
game_bad_height = 세로는 3칸부터 20칸까지여야 해요
game_bad_length = 줄 길이는 3칸부터 6칸까지여야 해요
game_line_does_not_fit = 줄은 보드의 긴 쪽인 { $side }칸보다 길 수 없어요
game_no_length = 몇 개를 이어야 이기는지 { $example }처럼 적어 주세요
game_bad_suffix = -misere, -exact 규칙은 함께 쓸 수 없고, 사목, 얼티밋, 사라지는 말에도 쓸 수 없어요
game_unknown = 게임에는 classic, four, vanishing, gomoku, ultimate, 그리고 4x4k4(4×4에서 4개 잇기) 같은 보드가 있어요

illegal_over = 게임이 이미 끝났어요
illegal_off_board = 보드 밖의 칸이에요. 보드는 a1부터 { $last }까지예요
illegal_taken = 이미 말이 있는 칸이에요
illegal_not_yet_free = 수를 둬서 그 말이 사라지기 전에는 둘 수 없는 칸이에요
illegal_wrong_board = { board_name } 보드에 둬야 해요
illegal_closed_board = 그 작은 보드는 닫혔어요
illegal_nothing_under = 그 칸 밑이 비어 있어서 말이 { $landing }까지 떨어져요
illegal_full_column = 그 세로줄은 꽉 찼어요

refused_over = 이번 판은 이미 끝났어요.
refused_off_board = 보드 밖의 칸이에요. 보드는 a1부터 { $last }까지예요.
refused_taken = 이미 말이 있는 칸이에요.
refused_not_yet_free = 그 말은 내가 둬야 사라져요. 빈칸을 고르세요.
refused_wrong_board = { board_name } 보드에 둬야 해요.
refused_closed_board = 그 작은 보드는 닫혔어요.
refused_nothing_under = 그 칸 밑이 비어 있어서 말이 { $landing }까지 떨어져요.
refused_full_column = 그 세로줄은 꽉 찼어요.
refused_not_your_turn = 내 차례가 아니에요.
refused_computer_plays_on = 컴퓨터는 기권하지 않아요.
refused_nothing_to_undo = 무를 게 없어요.
refused_nothing_to_reset = 보드가 이미 비어 있어요.
refused_not_now = 지금은 할 수 없어요.
