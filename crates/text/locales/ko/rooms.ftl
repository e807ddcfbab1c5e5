### Playing a friend on another device. A friend may have given no name.

online = 온라인
online_title = 다른 기기로 친구와 두기
invite_title = 친구 초대
invite_detail = 친구가 스캔하거나 링크를 열면 돼요. 계정은 필요 없어요.
invite_detail_at_home = 같은 Wi-Fi에서 친구가 스캔하거나 링크를 열면 돼요.
invite_detail_no_site = 친구에게도 이 게임이 있어야 해요. 게임에 이 링크를 붙여넣으면 돼요. 브라우저로는 할 수 없어요.
invite_spoken = { invite_title }. 코드: { $code }. ‘링크 복사’를 누르면 보낼 링크가 복사돼요.
qr_code = 링크의 QR 코드
room_code = 코드, { $code }
room_link = 링크, { $link }
opening_room = 방을 만드는 중…
waiting_for_friend = 친구를 기다리는 중…
game_and_mark = { $game }. 내 말은 { $mark }
new_invitation = 새 초대
your_name = 내 이름
your_name_detail = 이름은 게임 곳곳에 나오고, 친구에게도 보여요.
unnamed_friend = 친구
code_or_link = 코드 또는 링크
join = 참가
your_rooms = 내 방
room_card = { $title }, { $detail }
room_invitation = 초대 { $code }
room_round_over = 판이 끝났어요
room_is_paused = 서버를 다시 켤 때까지 멈춤
room_has_trouble = 열 수 없어요
online_your_turn = 온라인: 내 차례
online_rounds = 온라인 게임
online_hosting = 서버 켜짐
title_your_turn = ● 내 차례 · { title }
turn_in_a_room = 온라인에서 내 차례예요
news_in_a_room = 온라인 친구의 새 소식이 있어요

host_title = 우리 집 네트워크에서 두기
host_text = 이 컴퓨터가 서버가 되어, 같은 Wi-Fi의 휴대폰, 태블릿, 컴퓨터와 게임을 할 수 있어요. 인터넷도 계정도 필요 없어요.
host_text_no_site = 이 컴퓨터가 서버가 되어, 같은 Wi-Fi에서 이 게임을 가진 친구와 둘 수 있어요. 휴대폰과 하려면 완성된 배포판을 다운로드하거나, 먼저 “cargo xtask web” 명령으로 빌드하세요.
host_meaning = 서버가 켜져 있는 동안에는 이 네트워크의 누구나 여기서 게임을 불러오고 방을 만들 수 있어요. ‘서버 끄기’를 누르거나 창을 닫으면 꺼지고, 진행 중인 판이나 교실이 있을 때만 다시 켜져요. 방화벽이 허용할지 물어볼 수 있어요.
host = 이 네트워크에 서버 켜기
stop_hosting = 서버 끄기
hosting_stopped = 지금은 서버가 꺼져 있어서 친구가 이 방에 들어올 수 없어요.
host_no_network = 이 컴퓨터가 집 네트워크에 연결되어 있지 않아요. 연결한 뒤 다시 해 보세요.
host_port_taken = 내 방이 있는 { $port }번 포트를 다른 프로그램이 쓰고 있어요. 그 프로그램을 닫고 다시 해 보세요.
host_other_window = 다른 게임 창에서 이미 서버를 켰어요.
host_rooms_are_newer = 내 방이 더 새로운 버전에서 저장됐어요. 먼저 이 기기의 게임을 업데이트하세요.
host_no_home = 방을 보관할 홈 폴더가 없어요
host_failed = 서버를 켤 수 없어요: { $cause }.
bad_listen_setting = TICTACTOE_LISTEN 값이 192.168.1.5 또는 127.0.0.1:7373 같은 주소가 아니에요
bad_server_setting = 서버 설정의 “{ $text }” 값은 https://example.org 같은 주소가 아니에요.

by_link_title = 링크로 두기
by_link_text = 이 사이트에는 실시간 게임용 서버가 없지만, 메시지로 번갈아 둘 수 있어요. 한 수 두고 링크를 보내세요. 친구가 열어서 두고, 다시 링크를 보내면 돼요.
start_by_link = 링크로 한 판 시작
by_link_instead = 또는 메시지로 두기
round_by_link = 링크로 두는 판
send_link = 링크 보내기
send_game = 기보 보내기
send_now = 친구가 열어 보고 링크로 답해요
send_again = 친구가 링크로 답하면, 열어서 이어 두세요
send_again_to_paste = 답장을 복사한 뒤 ‘{ paste }’를 고르세요
send_to_paste = 친구가 자기 게임에 붙여넣으면 돼요
send_first_move = 한 수 두고 친구에게 보내세요
send_result = 어떻게 끝났는지 친구도 볼 수 있어요
send_after_moving = 한 수 두고 다시 보내세요
link_may_change = 보내기 전에는 수를 바꿀 수 있어요
link_send_now = 이제 내 수를 보내세요
old_link_title = 어느 판인가요?
old_link_text = 지금 두고 있는 판도 이렇게 시작했어요. 예전 링크일 수도 있고, 새로운 판의 시작일 수도 있어요.

cannot_join_title = 그 방에 들어갈 수 없어요
cannot_join_room = { $code } 방에 들어갈 수 없어요
cannot_open_room_title = 방을 만들지 못했어요
not_an_invitation = 코드는 QK7M-RX4D처럼 알파벳과 숫자 8자예요. 링크는 #room= 또는 #class= 뒤에 코드가 붙어서 끝나요.
code_needs_link = 코드만으로는 방이 어디 있는지 알 수 없어요. 친구에게 링크 전체를 보내 달라고 하세요.
too_many_rooms = 진행 중인 판이 { $count }개 있어요. 먼저 하나를 끝내거나 나가세요.
no_randomness = 자리의 비밀 키를 만드는 데 필요한 난수를 이 시스템에서 받지 못했어요.

joining = 방에 들어가는 중…
ask_to_undo = 무르기 요청
allow_undo = 물러 주기
refuse_undo = 거절
rematch = 재대결
invite_again = 다시 초대
leave_room = 방 나가기
leave = 나가기
leave_title = 이 방에서 나갈까요?
leave_text = 나가면 다시 들어올 수 없어요. 끝난 판은 기록에 남아요.
leave_text_under_way = 나가면 다시 들어올 수 없고, 이번 판은 기권패가 돼요. 나중에 이어서 두려면 그냥 홈으로 가세요.
forfeit_room_text = 친구가 이긴 것으로 쳐요.
connecting = 연결 중…
reconnecting = 다시 연결 중…
not_connected = 연결 안 됨
open_link = 링크 열기
room_needs_its_page = 이 방은 방이 있는 페이지에서만 할 수 있어요.
round_is_paused = 잠시 멈춤
giving_up = 기권하는 중…
name_saved = 이름을 저장했어요
round_is_safe = 두던 판은 그대로 있어요.
move_will_be_sent = 보낼 수 있게 되면 내 수를 바로 보낼게요.
leave_will_be_sent = 연결되면 친구에게 알려 줄게요
still_sending = 아직 보내는 중이에요. 잠깐만요
round_will_wait = 두던 판은 그대로 남아 있어요.
seat_may_be_free = 친구가 아직 링크를 열지 않았을 수도 있어요.
rematch_began = 새 판이 시작돼요.
move_taken_back = 무르기가 받아들여졌어요.
friend_beaten = { friend_reul } { in_moves }이겼어요
reaction_name =
    { $reaction ->
       *[wave] 안녕!
        [well_played] 잘했어요!
        [oops] 앗!
    }
friend_reacted =
    { $is_named ->
        [yes] { $friend }: { reaction_name }
       *[no] 친구: { reaction_name }
    }
ending_your_line_lost = 내가 줄을 만들어서 졌어요
friend_is_here = { friend_ga } 와 있어요
friend_is_away = { friend_ga } 자리를 비웠어요
friend_joined = { friend_ga } 들어왔어요.
friend_left = { friend_ga } 방에서 나갔어요.
friend_turn = { the_friend } 차례
friend_starts = { the_friend } 먼저
friend_wins = { the_friend } 승리
friend_won = { friend_ga } { in_moves }이겼어요
friend_forfeited = { friend_ga } 기권했어요
friend_made_a_line = { friend_ga } 줄을 만들어서 내가 이겼어요
friend_played = { friend_ga } { $cell }에 뒀어요.
friend_asks_to_undo = { friend_ga } 한 수 물러 달라고 해요.
friend_refused_undo = { friend_ga } 무르기를 거절했어요.
friend_wants_rematch = { friend_ga } 재대결을 하고 싶어 해요.
undo_is_asked = 무르기를 요청했어요. { friend_ga } 답하기를 기다리는 중…
rematch_is_asked = { friend_ga } 재대결을 받아 주기를 기다리는 중…
your_mark_is = 내 말은 { $mark }예요.
you_played = 내가 { $cell }에 뒀어요.

server_unreachable = 서버에 연결할 수 없어요.
server_unreachable_because = 서버에 연결할 수 없어요: { $cause }.
server_garbled = 서버가 이 버전에서는 읽을 수 없는 내용을 보냈어요. 서버가 더 새로운 버전일 수 있어요.
server_other_version = 서버가 이 버전의 게임을 이해하지 못했어요. 둘 중 하나를 업데이트해야 해요.
server_too_fast = 이 네트워크에서 서버로 메시지를 너무 많이 보냈어요.
server_too_many_connections = 이 네트워크에서 서버로 들어온 연결이 너무 많아요.
server_too_many_rooms = 이 네트워크에서 방을 너무 많이 만들었어요. 1분 뒤에 다시 해 보세요.
server_too_many_codes = 이 네트워크에서 코드를 너무 많이 입력했어요. 1분 뒤에 다시 해 보세요.
server_full = 서버에 방을 더 만들 공간이 없어요.
server_cannot_save = 지금은 서버가 저장할 수 없어요.
server_refused = 서버가 거절했어요.
room_not_found = 그런 방은 없어요. 코드를 확인해 보세요. 아무도 오지 않는 방은 30일 뒤에 닫혀요.
room_is_gone = 이 방은 이제 서버에 없어요. ‘방 나가기’를 누르면 이번 판이 기록에 남아요.
room_full = 방의 두 자리가 모두 찼어요. 하나가 내 자리였다면, 친구에게 ‘{ invite_again }’ 버튼을 눌러 달라고 하세요.
room_code_taken = 우연히 이미 쓰고 있는 코드가 나왔어요. 다시 해 보세요.

no_site_title = 게임에서 참가하세요
no_site_text = 이 서버에는 방이 있지만, 브라우저용 게임은 들어 있지 않아요.
no_site_window = 틱택토 창에서 ‘온라인’을 누르고, 이 페이지의 주소 전체를 ‘{ code_or_link }’에 붙여넣으세요.
no_site_terminal = 또는 터미널에서 LINK 자리에 그 주소를 넣어 실행하세요:

room_greeting = { title }. { $rules } { your_mark_is }
room_send_link = 그 링크를 친구에게 보내세요. 코드: { $code }.
room_prompt_over = 재대결은 new, 끝내기는 quit 입력:
room_prompt_left = review 또는 quit 입력:
room_prompt_waiting = { friend_reul } 기다리는 중…
room_prompt_undo = yes 또는 no 입력:
room_connected_again = 다시 연결됐어요.
room_hint_is_off = 판이 진행되는 동안에는 코치가 쉬어요.
room_no_level = 이번 판에는 컴퓨터가 없어요.
room_own_forfeit = 기권은 내 쪽만 할 수 있어요.
room_nothing_asked = 받은 요청이 없어요.
room_cannot_ask_undo = 무를 내 수가 없거나, 이미 요청했어요.
room_finish_first = 판이 아직 끝나지 않았어요. 기권하려면 forfeit 명령을 입력하세요.
room_come_back = 이 방에 다시 오려면: tictactoe play --join '{ $link }'
room_seat_not_kept = 내 자리를 저장할 수 없어서, 종료하면 다시 돌아올 수 없어요: { $cause }
help_room_undo = 내 마지막 수 무르기 요청하기
help_room_answer = 친구의 무르기 요청에 답하기
help_room_review = 코치와 끝난 판 복기하기
help_room_new = 재대결을 요청하거나 받아들이기
help_room_leave = 내 자리를 완전히 내놓기. 진행 중인 판도 기권
help_room_invite = 자리를 비운 친구가 다른 기기로 돌아오게 하기
help_room_quit = 지금은 그만하기. 방은 그대로 남음
invite_has_moves = 방은 빈 보드에서 시작하니 게임 이름만 쓰세요
serve_cannot_listen = { $address }에서 연결을 받을 수 없어요: { $cause }. --listen 옵션으로 다른 주소를 고르세요.
serve_bad_data = { $place } 데이터 폴더를 쓸 수 없어요: { $cause }
serve_no_home = 방을 보관할 홈 폴더가 없어요. --data 옵션으로 폴더를 정하세요.
serve_bad_site = { $place }의 사이트를 제공할 수 없어요: { $cause }
serve_failed = 서버에 오류가 생겼어요: { $cause }
