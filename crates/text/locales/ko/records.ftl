### Records from elsewhere: pasted, dropped, or given to a command.

records_empty = 아무 내용도 없어요. 기보는 { records_example }처럼 써요.
records_too_large = 1 MiB보다 커요. 원하는 기보 하나만 따로 파일에 저장하세요.
records_not_text = 일반 텍스트가 아니에요. 기보가 들어 있다면 UTF-8 텍스트로 저장하세요.
records_save = 한 판의 기보가 아니라 전체 저장 데이터예요. 설정에서 ‘데이터 가져오기’를 고르세요.
records_not_a_record = “{ $text }” 부분은 수도, 게임 이름도 아니에요. { records_example }처럼 게임 이름과 수만 쓰거나, 그 링크를 넣으세요.
records_no_moves = 수가 하나도 없어요. 기보는 { records_example }처럼 써요.
records_illegal_unnamed_cell = { $number }번째 수: { $cause }
records_unnamed_game = { $number }번째 수인 { $cell } 칸은 보드 밖에 있어요. 보드는 a1부터 c3까지예요. 더 큰 보드라면 “gomoku h8 i9”, “ultimate e5 d4”, “5x5k4 c3 d4”처럼 게임 이름을 먼저 쓰세요.
records_no_game_in_link = 그 링크에는 수가 없어요. 기보 링크는 #classic,b2,a1처럼 끝나요. 다른 사이트의 기보라면 수를 복사하거나 파일을 다운로드하세요.
records_unplayed_rule = 여기서는 지원하지 않는 { $rule } 규칙을 쓰고 있어요. 일반 오목으로 보려면 “gomoku h8 i9”처럼 수를 쓰세요.
records_other_game = 다른 게임의 기보이거나, 빈 보드에서 시작하지 않는 기보예요. { records_example }처럼 수를 쓰세요.
records_looks_like_go = 오목이 아니라 바둑이나 다른 게임 같아요. 오목이 맞다면 파일에 다른 GM 값 대신 GM[4] 값을 넣으세요.
records_looks_like_hex = 오목이 아니라 헥스(Hex) 같아요. 오목이 맞다면 파일에 GM[11] 대신 GM[4] 값을 넣으세요.
records_board_size = 쓸 수 없는 보드예요. 여기서 오목은 5×5부터 20×20까지의 보드에서 둬요.
records_no_board_size = 보드 크기가 적혀 있지 않고, 15×15에도 맞지 않아요. 첫 세미콜론 뒤에 SZ[19]처럼 크기를 넣으세요.
records_digit_pairs = 두 개씩 짝지은 숫자의 뜻이 분명하지 않아요. 가로줄과 세로줄일 수도 있고, 전화기나 숫자 키패드 순서로 쓴 얼티밋의 보드와 칸일 수도 있어요. “classic b2 a1” 또는 “ultimate e5 d6”처럼 각 수를 세로줄 알파벳과 가로줄 숫자로 쓰세요.
records_board_then_cell = 보드와 칸을 차례로 적은 것 같은데, 이 방식은 프로그램마다 순서가 달라요. “ultimate e5 d6”처럼 각 수를 a1부터 i9까지의 칸 하나로 쓰세요.
records_numbers = 숫자의 뜻이 분명하지 않아요. 3×3 보드는 왼쪽 위의 1부터 9까지, 한 수에 숫자 하나로 둬요. { records_example }처럼 각 수를 세로줄 알파벳과 가로줄 숫자로 쓰세요.
records_yixin_save = Yixin의 .sav 파일 같은데, 여기서는 읽을 수 없어요. PSQ 또는 SGF 파일을 쓰거나, “gomoku h8 i9”처럼 수를 쓰세요.
records_diagram_shape = 보드 그림 같은데, 가로줄을 알아볼 수 없어요. XO.|.X.|..O처럼 X와 O로 세 칸씩 세 줄을 그리거나, 4x4k4처럼 더 큰 게임의 이름을 먼저 쓰세요.
records_diagram_of_game = 이 게임은 둔 순서가 중요해서 보드 그림만으로는 부족해요. “ultimate e5 d6” 또는 “vanishing b2 a1”처럼 수를 쓰세요.
records_unreachable = 실제 게임에서는 나올 수 없는 보드예요. 두 사람이 번갈아 두고, O의 말이 더 많지 않으면 X가 먼저 두고, 줄이 처음 생기면 게임이 끝나요.
records_too_deep = 변화도가 { $depth }단계보다 깊게 겹쳐 있어요. 원하는 수순 하나만 따로 파일에 저장하세요.
records_cut_short = 기보가 중간에 끊겼어요. 전체를 다시 복사하거나 다운로드하세요.
records_unclear_encoding = 인코딩이 분명하지 않아서 이름이나 주석 뒤의 수가 빠질 수 있어요. UTF-8 형식으로 저장하거나, 첫 세미콜론 뒤에 CA[Shift_JIS] 또는 CA[GBK]처럼 인코딩을 적으세요.
records_garbled = “{ $text }” 부분을 읽을 수 없어요. 이 파일을 만든 프로그램에서 다시 저장하세요.
records_out_of_turn = { $number }번째 수가 차례에 맞지 않아요. 여기서는 항상 번갈아 두고, 차례를 넘길 수 없어요.
records_edited = 게임 중간에 말을 더하거나 빼는 기보예요. 여기서는 차례로 둔 수만 읽을 수 있어요.

records_remarks_title = 이 기보에 대해
records_stopped = { $cell }에 둔 { $number }번째 수가 규칙에 어긋나서 그 앞까지만 열었어요.
records_stopped_unnamed_cell = { $number }번째 수가 규칙에 어긋나서 그 앞까지만 열었어요.
records_first_of_several = 기보가 { $count }개 들어 있어요. 이것이 첫 번째예요.
records_order_made_up = 말을 놓은 순서는 짐작한 거예요.
records_may_be_ultimate = 게임 이름이 없어서 오목으로 읽었어요. 얼티밋이라면 수 앞에 게임 이름(“ultimate”)을 쓰세요.
records_may_be_go = 오목으로 읽었지만, 바둑이나 다른 게임일 수도 있어요.
records_taken_as_exact = 규칙이 적혀 있지 않고 6개를 이은 뒤에도 계속 뒀으니, 딱 5개여야 이기는 것으로 봤어요.
records_long_line_won = 규칙이 적혀 있지 않아서, 5개보다 긴 줄도 승리로 봤어요.
records_ended_early = 보드에서 승부가 나기 전에 그만둔 게임이에요.
records_result_differs = 적힌 결과가 보드의 결과와 달라요. 여기서는 보드를 따라요.

records_forfeit_left_out = { $mark }가 기권했어요. 이것은 기권하기 전의 보드예요.
records_file_failed = { $path } 파일을 읽을 수 없어요: { $cause }
records_use_file = 그것은 파일 이름이에요. 그 안의 기보를 읽으려면 앞에 --file 옵션을 붙이세요.
