### The screens.

back = 뒤로
cancel = 취소
choose = 선택
clear = 지우기
close = 닫기
confirm = 확인
copy_game = 기보 복사
copy_link = 링크 복사
finish = 마치기
forfeit = 기권
forward = 다음 수
hint = 힌트
history = 기록
home = 홈
menu = 메뉴
move_numbers = 둔 순서
move_values = 승패 미리 보기
new_match = 새 경기
new_round = 새 판
next = 다음
next_mistake = 다음 실수
ok = 확인
paste = 붙여넣기
play = 시작
previous = 이전
puzzles = 퍼즐
quit = 종료
redo = 무르기 취소
reset_game = 점수 지우기
reset_round = 판 지우기
resume = 이어 하기
review = 복기
rules = 규칙
rules_and_keys = 규칙과 단축키
settings = 설정
show_me = 보여 주기
try_again = 다시 하기
undo = 무르기
larger_text = 글자 크게
smaller_text = 글자 작게
usual_text = 기본 글자 크기

home_spoken = 홈. { $opponent }
last_round = 지난 판
your_retry = 다시 하던 판
your_puzzle = 풀던 퍼즐
game_card = 게임, { $name }, { $rule }, 바꾸기
custom = 내 맘대로
opponent = 상대
opponent_is = 상대, { $name }
who_to_play = 누구와 둘까요?
friend = 친구
friends_take_turns = 두 사람이 이 화면에서 번갈아 둬요.
first_move = 먼저 두는 쪽
level_beaten = { level_name }, 이겨 봤음
auto_spoken = { level_name }, 실력 { $strength }
exact_switch = 딱 { $count }개만
exact_detail = 더 긴 줄로는 이기지 못해요
player_starts = { $player } 먼저
loser_starts = 진 쪽 먼저
name_of = { $mark }의 이름
match_length = 경기
no_limit = 제한 없음
first_to = 먼저 { $wins }승

score_you = 나
ties = 무승부
score_of_mark = { $mark } 승리: { $score }
score_of_ties = 무승부: { $score }

you_start = 내가 먼저
your_turn = 내 차례
level_starts = { character } 먼저
level_thinks = { them_ga } 생각 중이에요
level_is_stuck = { them_ga } 둘 수 없어요
turn_of = { $player } 차례
board = 보드
play_in_board = { board_name } 보드에 두세요
play_in_any_board = 테두리가 있는 보드 어디든 두세요
sent_to_board = { $mover }가 { board_name } 칸에 뒀으니 { board_name } 보드에 둬야 해요.
hint_again = 힌트를 한 번 더 누르면 둘 곳이 보여요
looking_for_hint = 힌트를 찾는 중…
nothing_proven_yet = 아직 결과가 확인된 수가 없어요

pasted_title = 붙여넣은 기보: { $game }
retry_title = { $mark }로 부엉이와 다시 하기
side_round_note = 이번 판은 점수에 들어가지 않아요

you_win = 이겼어요!
level_wins = { character } 승리
player_wins = { $player } 승리
winner = 승자
winner_named = 승자: { $name }
champion = 우승!
match_won = { $winner } 경기 승리, { $won } 대 { $lost }
perfect_tie = 완벽했어요!
perfect_tie_detail = { them_reul } 상대로는 무승부가 최고의 결과예요
first_win_against = { them_reul } 처음으로 이겼어요
wins_in_a_row_against = { them_ege } { $count }연승
auto_goes_up = 로봇이 더 잘 둘 거예요
auto_goes_down = 로봇이 더 살살 둘 거예요
auto_stays_for_help = 도움을 받아서 로봇의 실력은 그대로예요
winner_is = 승자, { $mark }
tie = 무승부
ending_tie = 막상막하예요
ending_you_forfeited = 내가 기권했어요
ending_forfeited = { $loser } 기권
ending_you_made_a_line = 내가 줄을 만들어서 { them_ga } 이겼어요
ending_level_made_a_line = { them_ga } 줄을 만들어서 내가 이겼어요
ending_made_a_line = { $loser }의 줄이 생겨서 { $winner } 승리
ending_you_won = { them_reul } { in_moves }이겼어요
ending_level_won = { them_ga } { in_moves }줄을 완성했어요
ending_level_forked = { them_ga } 두 곳을 동시에 공격했어요
ending_won = { $winner }, { in_moves }승리

see_why = 이유 보기
see_why_detail = 코치와 이번 판을 돌아봐요
see_why_move = { nth } 수가 원인이었어요
ready_for = { them_ege } 도전할까요?
ready_for_detail =
    { $level ->
        [medium] 내 줄을 막을 줄 알아요
        [hard] 실수가 더 적어요
       *[master] 가장 강한 상대예요
    }
try_game = ‘{ $game }’ 해 보기
try_again_detail = 같은 장면에서 시작해요

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { mover_or_name } { $cell }에 뒀어요.
spoken_board_won = { mover_or_name } { $cell }에 둬서 { board_name } 보드를 차지했어요.
spoken_suggestion = 추천: { $title }
spoken_undone = 수를 물렀어요.
spoken_tie = 이번 판은 무승부예요.
spoken_you_start = 내가 먼저 둬요. 내 말은 { $mark }예요.
spoken_your_turn = 내 차례예요. 내 말은 { $mark }예요.

cell_empty = 빈칸
cell_vanishes_next = 다음에 사라짐
cell_vanishes_later = 같은 편에서 가장 오래된 말
cell_move_number = { nth } 수
cell_last_move = 방금 둔 수
cell_lands_here = 이 세로줄에서 다음 말이 놓일 칸
cell_column_full = 세로줄 꽉 참
cell_in_line = 완성된 줄의 칸
cell_hint = 힌트
cell_look_here = 눈여겨볼 칸
cell_played_next = 다음에 둔 칸
cell_right_move = 정답
cell_looks_best = 가장 좋아 보임
cell_in_board = { board_name } 보드
cell_won_by = { $mark }가 차지함
cell_board_full = 꽉 참
cell_sends = { board_name } 보드로 보냄
cell_frees = 상대가 보드를 고르게 됨
cell_not_playable = 둘 수 없음
cell_not_proven = 확인 안 됨
tap_again = 한 번 더 누르기

sound_on = 소리 켜짐
sound_off = 소리 꺼짐
game_copied = 기보를 복사했어요
link_copied = 링크를 복사했어요
copy_failed = 클립보드를 쓸 수 없어요
round_kept = 두던 판은 기록에 남겨 뒀어요

reset_game_title = 이 점수를 0점으로 되돌릴까요?
reset_game_text = 보드도 함께 지워져요. 기록과 별, 그리고 다른 게임이나 다른 상대와의 점수는 그대로 남아요.
give_up = 기권하기
forfeit_title = 이번 판을 기권할까요?
forfeit_text = 컴퓨터가 이긴 것으로 쳐요.
forfeit_friends_title = 누가 기권하나요?
forfeit_friends_text = 상대편이 이긴 것으로 쳐요.
player_forfeits = { $player } 기권
clear_history_title = 기록을 지울까요?
clear_history_text = 전적과 함께, 기록에 있는 판이 모두 영영 지워져요. 두다 만 판도 지워지고, 끝난 온라인 방에서도 나가게 돼요. 점수와 별, ‘내 실수’는 그대로 남아요.
restart_match_title = 새 경기를 시작할까요?
restart_match_text = 지금 경기는 벌써 { $x } 대 { $o }까지 와서 그 승수로 바꿀 수 없어요. 새 경기는 0 대 0부터 시작해요.
cannot_open_title = 그 기보는 열 수 없어요
nothing_to_paste = 붙여넣을 내용이 없어요. 먼저 “classic b2 a1” 같은 기보를 복사하세요.

cannot_think_title = 컴퓨터가 수를 생각하지 못했어요
thinker_crashed = 생각하는 중에 문제가 생겼어요. 하던 게임은 그대로 있어요.
thinker_not_started = 시스템이 실행을 막았어요. 하던 게임은 그대로 있고, 둘이서는 계속할 수 있어요.
thinker_blocked = 컴퓨터가 생각할 때 쓰는 Web Worker를 이 브라우저가 실행하지 않았어요. 하던 게임은 그대로 있고, 둘이서는 계속할 수 있어요.
play_a_friend = 친구와 두기

pick_a_game = 게임 고르기
games = 게임
levels_beaten = 이겨 본 단계: { $levels }
custom_game = 내 맘대로 게임
custom_spoken = 내 맘대로 게임: { $rule }
custom_detail = 크기와 줄 길이를 직접 정해요
width = 가로
height = 세로
line = 줄 길이
decrease =
    { $what ->
        [width] 가로 줄이기, 지금 { $value }칸
        [height] 세로 줄이기, 지금 { $value }칸
       *[line] 줄 길이 줄이기, 지금 { $value }칸
    }
increase =
    { $what ->
        [width] 가로 늘리기, 지금 { $value }칸
        [height] 세로 늘리기, 지금 { $value }칸
       *[line] 줄 길이 늘리기, 지금 { $value }칸
    }
misere_detail = 줄을 만드는 쪽이 져요

your_mark = 컴퓨터와 둘 때
your_mark_later = 컴퓨터와 둘 때, 다음 판부터
play_as = { $mark }로 두기
language = 언어
language_name = 한국어
language_in_english = Korean
language_of_system = 기기 설정과 같게
language_note = 번역은 AI 모델이 썼고, 틀린 곳이 있을 수 있어요.
no_font_title = 글꼴이 없어요: { $language }
no_font_text = 이 컴퓨터에는 그 언어의 글꼴이 없어요. Noto Sans CJK 같은 글꼴을 설치하고 게임을 다시 시작하세요. 설정에서 다른 언어를 골라도 돼요.
theme = 테마
theme_night = 밤
theme_paper = 종이
theme_high_contrast = 고대비
text_size = 글자 크기
text_size_is = 글자 크기 { percent }
percent = { $percent }%
sound = 소리
sound_detail = 둘 때와 끝날 때 부드러운 소리가 나요
read_aloud = 읽어 주기
read_aloud_detail = 힌트, 레슨, 결과를 소리 내어 읽어요
reactions = 감정 표현
reactions_detail = 온라인 방에서 인사와 응원을 나눠요
reduced_motion = 동작 줄이기
reduced_motion_detail = 말과 줄이 바로 나타나요

licences = 라이선스
licence_own = 버전 { $version }. 자유 소프트웨어이며, MIT 라이선스와 Apache License 2.0 중에서 골라 따를 수 있어요.
licence_typeface_heading = 글꼴
licence_typeface = Inter 글꼴은 The Inter Project Authors에서 만들었고, SIL Open Font License 1.1 조건을 따라요.
licence_libraries_heading = 라이브러리
licence_libraries = 여러 자유 라이브러리로 만들었고, 저마다 라이선스가 있어요. ‘전체 내용 받기’를 누르면 모든 라이브러리의 이름과 라이선스가 담긴 파일을 받을 수 있어요.
full_texts = 전체 내용 받기

picture_line_wins = { $count }개를 이으면 이겨요
picture_line_loses = { $count }개를 이으면 져요
picture_tie = 줄 없이 보드가 다 차면 무승부예요
picture_sent = 오른쪽 위 칸에 두면 O는 오른쪽 위 보드로 가요
picture_three_boards = 보드 3개를 한 줄로 차지해요
picture_going = 다음 X를 놓으면 흐린 X가 사라져요
picture_overline = 6개를 이으면 이기지 못해요
picture_fork = 동시 공격: 한 수로 두 곳을 노려요
rules_rounds = 판과 점수
rules_loser_starts = 첫 판은 X가, 그다음부터는 지난 판에서 진 쪽이 먼저 둬요. 비기면 순서를 바꿔요.
rules_reset_round = 보드를 지워요. 아무도 점수를 얻지 않고, 무르기를 하면 보드가 돌아와요.
rules_reset_game = 지금 보이는 점수를 0점으로 되돌리고 새로 시작해요. 기록은 남아요.
rules_forfeit = 이번 판을 포기해요. 상대편이 1승을 얻어요.
rules_match = 친구와는 한쪽이 3승이나 5승을 할 때까지 겨룰 수 있어요. 무승부는 세지 않아요.
keys = 단축키
key_row = { $keys }: { $does }
keys_arrows = 방향키
keys_arrows_do = 움직이거나 고르기
keys_press = Enter 또는 Space
keys_press_do = 두거나 버튼 누르기
keys_digits = 1~9
keys_digits_do = 3×3 보드의 칸이나 세로줄에 두기
keys_tab = Tab
keys_tab_do = 모든 항목을 차례로 이동
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = 더하기
key_minus = 빼기
coach_words = 코치가 쓰는 낱말
coach_words_text = ‘공격’은 말을 하나만 더 놓으면 완성되는 줄을 만드는 거예요. ‘동시 공격’은 두 곳을 한꺼번에 공격하는 것이라 한 곳밖에 막을 수 없어요. 칸 이름은 세로줄 알파벳과 가로줄 숫자로 쓰고, 왼쪽 아래가 a1 칸이에요. 작은 칸에서는 수의 결과를 그림으로 보여 줘요. 위를 향한 세모는 승리, 아래를 향한 세모는 패배, 막대 두 개는 무승부예요.

history_empty = 내가 둔 판이 여기에 나와요.
run_of_wins =
    { $count ->
        [1] 지난 판은 이겼어요
       *[other] { $count }연승
    }
run_of_ties =
    { $count ->
        [1] 지난 판은 비겼어요
       *[other] { $count }판 연속 무승부
    }
run_of_losses =
    { $count ->
        [1] 지난 판은 졌어요
       *[other] 최근 { $count }판은 졌어요
    }
run_of_a_friend =
    { $count ->
        [1] 지난 판은 { $player } 승리
       *[other] { $player } { $count }연승
    }
run_of_ties_between_friends =
    { $count ->
        [1] 지난 판은 무승부
       *[other] { $count }판 연속 무승부
    }
against_the_computer = 컴퓨터와 대결
between_friends = 친구와 대결
best_run = 컴퓨터와 대결. 최고 기록은 { $count }연승이에요.
form_spoken = 최근 전적: { $figures }
strength_title = { $game } · 자동 단계
strength_now = 실력 { $strength }
strength_spoken = { strength_title }: 실력 { $strength }. 최근 판에서의 실력: { $earlier }.
pasted_game = 붙여넣은 기보
total_row = { $title }: { $figures }
total_of_player = { $wins }승, { $ties }무, { $losses }패
total_by_mark = { $first } { $wins }승, { $ties }무, { $second } { $losses }승
show_more = 더 보기
latest_rounds = 최근에 둔 판
rounds_dropped = 전적에는 들어가지만 더는 보관하지 않는 예전 판: { $count }판
past_online = 온라인
past_retry = 다시 하기
past_unfinished = 끝나지 않음
past_you_won = 승리
past_you_lost = 패배
past_won = { $mark } 승리
past_you_won_by_forfeit = 기권승
past_you_lost_by_forfeit = 기권패
past_won_by_forfeit = { $mark } 기권승
past_to_review = { nth } 판, { $title }, { $detail }, 복기
past_to_take_up = { nth } 판, { $title }, { $detail }, 이어 두기
date = { $year }년 { $month }월 { $day }일
date_and_time = { date } { $hour }:{ $minute }
month_and_year = { $year }년 { $month }월
unknown_date = 날짜 모름

moves = 둔 수
step_back = 이전 수
review_title = 복기 · { review_place }
review_place = { $total }수 중 { $number }수째
review_progress = { $total }수 중 { $done }수 확인…
review_forfeit = { $mark }가 기권했어요.
review_forfeit_when_winning = { $mark }가 기권했지만, 확실히 이길 수 있었어요.
review_played = { mover_ga } { the_cell }에 뒀어요
review_seeks_retry = 다시 둬 볼 수를 찾는 중…
graph = 유리해 보이는 쪽(예상)
graph_spoken =
    { $leader ->
        [nobody] { graph }: 비슷함
       *[other] { graph }: { $leader }
    }
playout_of_win = 이 수로 이기는 과정
playout_of_loss = 이 수로 지는 과정
playout_text = 거기서부터 { them_neun } 어떻게 둬도 패배를 피할 수 없어요.
playout_cut_short = 나머지는 시간 안에 찾지 못했어요.
review_not_checked = 아직 확인하지 않았어요.
review_move = { nth } 수, { $mover } { $cell }
what_if = 만약에?
what_if_tip = 보드에 직접 다른 수를 둬 보세요.
what_if_start = { nth } 수를 두기 전
what_if_line = { nth } 수부터: { $moves }
what_if_thinking = 아직 생각 중…
what_if_advice = { $mark } 차례예요. { $advice }
what_if_wins = { $mark }가 { in_moves }이길 수 있어요
what_if_ties = 둘 다 잘 두면 무승부예요
what_if_is_safe = { $mark }는 잘 두면 지지 않아요
what_if_ahead = { $mark }가 유리해 보여요
what_if_even = 비슷해 보여요
what_if_unknown = 아직은 알 수 없어요
what_if_won = { $mark }가 이겼어요
what_if_tied = 무승부로 끝나요
what_if_chance = 약 { $percent }%
what_if_offer = { $cell }에 두기, { $worth }
best_moves = 가장 좋은 수
play_on = 이어 두기
copy_line = 복사
back_to_the_round = 원래 판으로
