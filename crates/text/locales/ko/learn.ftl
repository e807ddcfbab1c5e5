### Learn: the course, the exam, puzzles and the daily puzzle.

learn = 배우기
learn_parts = 배우기 메뉴
never_lose = 지지 않는 법
other_games = 다른 게임
lessons = 레슨
learn_never_lose = 다시는 지지 않는 법
learn_next_lesson = 레슨 { $total }개 중 { nth }
learn_exam_is_next = 시험 보기
learn_unbeatable = 천하무적!
lesson_done = 완료
lesson_is_next = 다음
offer_title = 이 게임이 처음인가요?
offer_detail = { $count }수만 두면 금방 배워요

lesson_title =
    { $lesson ->
       *[finish] 줄 완성하기
        [block] 막기
        [fork] 두 곳 동시 공격
        [first_reply] 첫 수에 맞서기
        [corner_trap] 구석 함정
        [edge_traps] 변에 숨은 함정
        [set_trap] 내가 함정 파기
        [four] { game_four }
        [four_centre] 가운데 세로줄
        [four_under] 바로 밑은 피하기
        [four_fork] 이기는 두 갈래 길
        [four_stack] 위아래로 공격
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] 이길 수 있을 때 이겨요
        [block] 늦기 전에 줄을 막아요
        [fork] 상대는 한 곳밖에 못 막아요
        [first_reply] 가운데, 아니면 구석
        [corner_trap] 변에 둬서 피해요
        [edge_traps] 두 말 사이의 구석에 둬요
        [set_trap] 상대의 실수를 놓치지 않아요
        [four] 떨어뜨리고, 이기고, 막아요
        [four_centre] 줄을 가장 많이 만들 수 있어요
        [four_under] 상대에게 발판을 주지 않아요
        [four_fork] 상대는 한 곳밖에 못 막아요
        [four_stack] 상대가 막으면 내 발판이 돼요
        [vanishing] 흐린 말을 잘 보세요
        [ultimate] { appeal_ultimate }
        [gomoku] 세 개일 때 미리 막아요
        [misere] 상대가 줄을 만들게 해요
    }
lesson_rule =
    { $lesson ->
       *[finish] 줄을 완성할 수 있으면 바로 완성하세요.
        [block] 바로 이길 수 없으면 상대의 줄을 막으세요.
        [fork] 할 수 있으면 두 곳을 동시에 공격하세요.
        [first_reply] 급한 곳이 없으면 가운데에 두세요. 가운데가 찼으면 구석에 두세요.
        [corner_trap] 나는 가운데, 상대는 대각선 양쪽 구석에 있나요? 변에 두세요.
        [edge_traps] 나는 가운데, 상대는 변에 있나요? 상대의 두 말 사이에 있는 구석에 두세요.
        [set_trap] 구석에서 시작하세요. 상대가 막게 한 다음, 두 곳을 공격하세요.
        [four] 말은 끝까지 떨어져요. 이길 수 있으면 이기고, 막아야 할 때는 막으세요.
        [four_centre] 급한 곳이 없으면 가운데 세로줄에 두세요.
        [four_under] 내가 둘 칸의 바로 위를 보세요. 상대가 이기는 칸 바로 밑에는 절대 두지 마세요.
        [four_fork] 두 곳을 동시에 공격하세요. 상대의 나란한 두 말은 양쪽이 비어 있을 때 막으세요.
        [four_stack] 한 세로줄에서 두 칸을 공격하세요. 상대가 아래 칸을 막으면 위 칸에 두세요.
        [vanishing] 흐린 말은 곧 사라져요. 내 흐린 말은 믿지 말고, 상대의 흐린 말과 줄을 맞추세요.
        [ultimate] 내가 둔 칸이 상대의 보드를 정해요. 보드 3개를 한 줄로 차지하세요.
        [gomoku] 양쪽이 열린 말 세 개는 꼭 막으세요. 안 막으면 져요.
        [misere] 줄은 절대 만들지 말고, 상대에게 필요한 칸을 먼저 차지하세요.
    }
lesson_place = { $total }단계 중 { $number }단계
lesson_right = 맞았어요!
lesson_also_right = 그것도 좋아요
lesson_finished = 레슨 완료!
introduction_finished = 준비 끝!
play_this_game = 이 게임 하기

rule_do =
    { $rule ->
       *[win] 줄을 완성하세요
        [block] 상대의 줄을 막으세요
        [fork] 두 곳을 공격하세요
        [spring_trap] 상대가 막게 하세요
        [open_in_corner] 구석에서 시작하세요
        [take_edge] 변에 두세요
        [take_corner_between] 두 말 사이 구석에 두세요
        [take_centre] 가운데에 두세요
        [take_corner] 구석에 두세요
    }
rule_see =
    { $rule ->
       *[win] 한 줄에 내 말이 두 개 있어요. 하나만 더 놓으면 이겨요!
        [block] 한 줄에 { them_ui } 말이 두 개 있어요. 막으세요!
        [fork] 이기는 길이 두 개 생기는 칸을 찾아보세요.
        [spring_trap] { them_ga } 가운데에 두지 않았어요. 다음에 두 곳을 노릴 수 있게 공격하세요.
        [open_in_corner] 그러면 { them_ga } 실수할 길이 가장 많아져요.
        [take_edge] { them_ga } 대각선 양쪽 구석에 뒀어요. 함정이에요! 변은 구석과 구석 사이의 칸이에요.
        [take_corner_between] { them_neun } 자기 줄 두 개가 만나는 구석을 노려요.
        [take_centre] 급한 곳이 없고, 가운데가 비어 있어요.
        [take_corner] 조심! 이번에는 { them_ga } 가운데에 뒀어요.
    }
rule_why =
    { $rule ->
       *[win] 세 개를 이었어요. 이겼어요!
        [block] { them_ege } 필요한 칸을 먼저 차지했어요.
        [fork] 이기는 길이 두 개였고, { them_neun } 하나밖에 막을 수 없었어요.
        [spring_trap] { them_neun } 막느라 바빠서 내 동시 공격을 미리 막을 틈이 없었어요.
        [open_in_corner] 이제 { them_neun } 가운데에 둬야 해요. 다른 곳에 두면 져요!
        [take_edge] 이제 { them_neun } 나를 막느라 두 곳을 공격할 틈이 없어요.
        [take_corner_between] 이제 { them_neun } 거기서 두 곳을 공격할 수 없어요.
        [take_centre] 가운데는 줄이 네 개나 지나가요. 어느 칸보다도 많아요.
        [take_corner] { them_ga } 가운데에 있을 때 변에 두면 져요. 구석에 두면 안전해요.
    }

vanishing_do =
    { $step ->
       *[1] 네 번째 말을 놓으세요
        [2] 사라지지 않을 줄을 만드세요
        [3] 상대의 흐린 말을 노리세요
    }
vanishing_see =
    { $step ->
       *[1] 말은 세 개까지만 남아요. 아무 칸에나 두고, 내 흐린 말을 지켜보세요.
        [2] 내 흐린 말은 곧 사라져요. 나머지 두 말로 이겨 보세요.
        [3] O는 다음에 왼쪽 위 구석을 비워야 해요. 그 칸과 한 줄에 말 두 개를 놓은 다음, 그 칸에 두세요.
    }
vanishing_why =
    { $step ->
       *[1] 가장 오래된 내 말이 사라지고, 그 칸이 다시 비었어요.
        [2] 나중에 둔 두 말은 그대로 남았어요. 이겼어요!
        [3] O는 자기가 비우는 칸에 둘 수 없어서 못 막았어요. 이겼어요!
    }
ultimate_do =
    { $step ->
       *[1] 아무 칸에나 두세요
        [2] 정해진 보드에 두세요
        [3] 작은 보드를 차지하세요
        [4] 열린 보드를 고르세요
        [5] 게임을 이기세요
    }
ultimate_see =
    { $step ->
       *[1] 작은 보드가 아홉 개 있어요. 내 수가 O를 어디로 보내는지 보세요.
        [2] O가 오른쪽 위 칸에 뒀으니, 나는 오른쪽 위 보드에 둬야 해요.
        [3] 세 개를 이으면 작은 보드를 차지해요.
        [4] O가 닫힌 보드로 보냈으니, 다른 보드 어디에나 둘 수 있어요. 하나를 차지해 보세요!
        [5] 한 줄에 내 보드가 두 개 있어요. 세 번째도 차지하세요!
    }
ultimate_why =
    { $step ->
       *[1] 내가 둔 칸과 같은 위치의 보드로 O가 가요.
        [2] 이번에는 내가 둔 칸이 O의 보드를 정해요.
        [3] 그 보드는 내 것이 되고, 이제 닫혔어요.
        [4] 보드를 마음대로 고르면 아주 유리해요. 상대에게는 되도록 그런 기회를 주지 마세요.
        [5] 보드 세 개를 이었어요. 이겼어요!
    }
gomoku_do =
    { $step ->
       *[1] 다섯 개를 이으세요
        [2] 상대의 세 말을 막으세요
        [3] 세 개를 네 개로 늘리세요
    }
gomoku_see =
    { $step ->
       *[1] 내 말이 네 개예요. 하나만 더 놓으면 이겨요!
        [2] O의 말 세 개는 양쪽 끝이 열려 있어요. 지금 한쪽 끝을 막으세요.
        [3] O가 깜빡하고 안 막았어요. 양쪽이 열리게 네 개를 이으세요.
    }
gomoku_why =
    { $step ->
       *[1] 다섯 개를 이었어요. 이겼어요!
        [2] 한 수만 늦었어도 O가 네 개를 이어서, 이기는 길이 두 개 생겼을 거예요.
        [3] O는 한쪽 끝밖에 막을 수 없었어요.
    }
misere_do =
    { $step ->
       *[1] 줄을 만들지 마세요
        [2] 상대가 피할 곳을 없애세요
    }
misere_see =
    { $step ->
       *[1] 여기서는 세 개를 이으면 져요. 줄이 생기지 않는 칸을 찾아보세요.
        [2] { them_ga } 줄을 피할 수 있는 단 하나의 칸에 두세요.
    }
misere_why =
    { $step ->
       *[1] 줄이 생기지 않아서 계속할 수 있어요.
        [2] { them_neun } 줄을 만들 수밖에 없었어요. 이겼어요!
    }
four_do =
    { $idea ->
       *[drop] 말을 떨어뜨리세요
        [win] 네 개를 이으세요
        [block] 상대의 줄을 막으세요
        [centre] 가운데 세로줄에 두세요
        [under] O를 도와주지 마세요
        [fork] 두 곳을 공격하세요
        [stop_fork] 상대의 두 말을 막으세요
        [stack] 위아래로 공격하세요
    }
four_see =
    { $idea ->
       *[drop] 아무 세로줄이나 고르고, 말이 떨어지는 것을 보세요.
        [win] 한 줄에 내 말이 세 개 있어요. 하나만 더 놓으면 이겨요!
        [block] 한 줄에 O의 말이 세 개 있어요. 막으세요!
        [centre] 급한 곳이 없어요. 줄을 가장 많이 만들 수 있는 세로줄은 어디일까요?
        [under] O는 이기는 칸에 아직 닿지 못해요. 그 바로 밑에 두지 마세요!
        [fork] 이기는 길이 두 개 생기는 세로줄을 찾아보세요.
        [stop_fork] O의 말 두 개는 양쪽 끝이 열려 있어요. 지금 한쪽 끝을 막으세요.
        [stack] 이기는 칸을 위아래로 두 개 만드세요.
    }
four_why =
    { $idea ->
       *[drop] 말은 가장 아래 빈칸까지 떨어져요.
        [win] 네 개를 이었어요. 이겼어요!
        [block] O에게 필요한 칸을 먼저 차지했어요.
        [centre] 가로나 대각선으로 이으려면 가운데 세로줄을 꼭 지나야 해요.
        [under] O는 여전히 이기는 칸에 닿지 못해요.
        [fork] 이기는 길이 두 개였고, O는 하나밖에 막을 수 없었어요.
        [stop_fork] 한 수만 늦었어도 O에게 이기는 길이 두 개 생겼을 거예요.
        [stack] 아래 칸을 막으면 위 칸이 열릴 뿐이에요.
    }

exam = 시험
exam_gist = X로도 O로도, 모든 함정 풀기
exam_was_passed = 합격
exam_place = 약 { $total }문제 중 { nth }
exam_place_spoilt = 약 { $total }문제 중 { nth } · 이제는 연습
exam_you_are = 내 말은 { $mark }
exam_opening = 실수도 힌트도 없이 합격하면 다시는 지지 않을 수 있어요. 먼저, 첫 수는 어디에 두고 싶나요?
exam_question = 지지 않는 수를 찾아보세요.
exam_opening_taken = 이제 그 뒤에 나올 수 있는 함정을 모두 풀어 봐요.
lesson_named = 레슨: { lesson_title }
exam_comes_back = 이 문제는 연습으로 다시 나와요.
start_again = 처음부터
exam_passed = 이제 천하무적이에요!
exam_passed_text = { $questions }문제를 모두 맞혔어요. 답한 대로 두면서, 이길 수 있으면 이기고 막아야 할 때 막으면 누구에게도 지지 않아요.
exam_failed = 좋은 연습이었어요
exam_misses = { $misses }번 틀렸어요.
exam_hints = 힌트를 { $hints }번 봤어요.
exam_failed_text = 합격하려면 실수도 힌트도 없이 풀어야 해요.
exam_again = 시험 다시 보기

puzzle_sets = 퍼즐 모음
set_win_now = 바로 이기기
set_block = 막기
set_make_fork = 동시 공격하기
set_stop_fork = 동시 공격 막기
set_win_in_three = 3수 만에 이기기
set_mistakes = 내 실수
gist_win_now = 줄을 완성해요
gist_block = 늦기 전에 줄을 막아요
gist_make_fork = 두 곳을 동시에 공격해요
gist_stop_fork = 동시 공격을 미리 알아채요
gist_win_in_three = 동시 공격까지 작전을 짜요
gist_mistakes = 기록에 남은 내 판에서 골랐어요
set_progress = { $total }개 중 { $solved }개
set_hinted = 힌트로 { $hinted }개
set_waiting =
    { $waiting ->
        [0] 남은 퍼즐 없음
       *[other] { $waiting }개 남음
    }
set_looking = 찾는 중…
set_finished = 모두 풀었어요!
set_unfinished = 이 모음은 여기까지
set_result = { $total }개 중 { $solved }개를 풀었어요.
set_result_hinted = { $hinted }개는 힌트의 도움을 받았어요.
set_try_the_rest = 나머지 풀기
next_set = 다음 모음
trainer = 퍼즐 훈련
trainer_mixed = 골고루
trainer_rating = 퍼즐 점수 { $rating }
trainer_solved = 지금까지 푼 퍼즐: { $solved }개
trainer_again = 다시 풀기
trainer_comes_back = 이 퍼즐은 며칠 뒤에 다시 나와요.
trainer_played_out = 보드에서 풀이를 보세요.

one_moment = 잠깐만요
looking_for_puzzles = 퍼즐을 찾는 중…
nothing_to_practise = 연습할 게 없어요
nothing_to_practise_text = 게임에서 한 실수가 여기에 나와요.

puzzle_place = 퍼즐 { $total }개 중 { nth }
puzzle_place_solved = 퍼즐 { $total }개 중 { nth } · 전에 풀었음
puzzle_place_hinted = 퍼즐 { $total }개 중 { nth } · 힌트로 풀었음
puzzle_holdings = { $mark }의 말은 { $cells }에 있어요.
puzzle_your_move = 내 차례
puzzle_checking = 확인 중
puzzle_right_so_far = 여기까지 맞았어요
puzzle_keep_going = 계속해 보세요.
puzzle_solved = 풀었어요
puzzle_looks_good = 좋아 보여요
puzzle_wrong = 그 수가 아니에요
puzzle_not_proven = 확인 안 됨
puzzle_not_there = 거기는 안 돼요

you_are = 내 말은 { $mark }예요.
task_win_within =
    { $moves ->
        [1] 한 수 만에 이겨 보세요.
       *[other] { $moves }수 만에 이겨 보세요.
    }
task_win = 이기는 수를 찾아보세요.
task_fork = 두 곳을 동시에 공격한 다음 이겨 보세요.
task_block = { them_ga } 다음 수에 이기지 못하게 막으세요.
task_stop_fork = { them_ga } 두 곳을 동시에 공격하려고 해요. 안전한 수를 찾아보세요.
task_survive = { them_ga } 공격해 와요. 막는 수를 찾아보세요.
task_hold = 지지 않는 수를 찾아보세요.
task_best_try = 가장 나은 수를 찾아보세요.
task_win_board = 작은 보드를 차지하세요.
task_centre = 가운데 세로줄에 두세요.
task_move = 아무 칸에나 두세요.

verdict_wins = 이기는 수예요.
verdict_wins_misere = 이기는 수예요. { them_neun } 줄을 만들 수밖에 없어요.
verdict_blocks = { them_ui } 줄을 막았어요.
verdict_holds = 그렇게 두면 안전해요.
verdict_survives = 일단 공격을 막았어요.
verdict_does_not_win = 이기는 수가 아니에요.
verdict_loses = 그렇게 두면 { them_ga } 확실히 이길 수 있어요.
verdict_promising = 어느 수 못지않게 좋아 보이지만, 예상일 뿐이에요.
verdict_looks_weaker = 더 좋아 보이는 수가 있지만, 확인되지는 않았어요.
verdict_not_proven = 맞는지 틀린지 시간 안에 확인하지 못했어요.
verdict_already_lost = 여기서는 어디에 둬도 지니까, 그 수의 잘못이 아니에요.
retry_from = { nth } 수를 다시 둬요.
retry_was_theirs = { nth } 수는 { $opponent }가 뒀어요.
retry_was_forced = { nth } 수는 달리 둘 곳이 없었어요.
retry_was_lost = { nth } 수에서는 이미 늦었어요.
retry_looked_lost = { nth } 수에서는 이미 늦은 것 같았어요.
retry_well_found = 잘 찾았어요!
retry_holds = 지지 않는 수예요. 계속 잘 살펴보세요.
retry_undo = 무르고 다시 살펴보세요.
retry_play_on = 무르거나, 계속 두면서 지켜보세요.

daily = 오늘의 퍼즐
daily_is_waiting = 새 퍼즐이 나왔어요
daily_is_solved = 오늘 풀었어요
daily_streak = { $days }일 연속
daily_place = { weekday } · { $game }
daily_solved = 풀었어요!
daily_tries =
    { $tries ->
        [1] 한 번에 찾았어요.
       *[other] { $tries }번 만에 찾았어요.
    }
daily_hinted = 힌트의 도움을 받았어요.
daily_tomorrow = 내일 새 퍼즐이 나와요.
daily_longest_streak = 최고 기록은 { $days }일 연속이에요.
daily_week = 이번 주에 푼 퍼즐: { $solved }개
daily_result_title = { title } 오늘의 퍼즐 { $number }번 · { $game }
daily_result_tries =
    { $tries ->
        [1] 한 번에 성공
       *[other] { $tries }번 만에 성공
    }
copy_result = 결과 복사
result_copied = 결과를 복사했어요
daily_other = 다른 퍼즐: { $game }
play_it_again = 한 번 더 풀기
more_puzzles = 퍼즐 더 풀기
past_puzzles = 지난 퍼즐
previous_month = 이전 달
next_month = 다음 달
today = 오늘
solved_on_its_day = 그날 풀었음
solved_later = 나중에 풀었음
weekday_name = { weekday }
weekday_initial =
    { $weekday ->
       *[0] 월
        [1] 화
        [2] 수
        [3] 목
        [4] 금
        [5] 토
        [6] 일
    }
your_lesson = 하던 레슨
