### The players of a device, and their stars.

who_is_playing = 누가 할까요?
player_is = 플레이어, { $name }
add_player = 플레이어 추가
change_player = 캐릭터나 이름 바꾸기
face = 캐릭터
name = 이름
name_detail = 온라인 친구에게 내 캐릭터와 이름이 보여요.
guest = 손님
players_are_full = 플레이어는 { $most }명까지만 만들 수 있어요
delete_player = 플레이어 삭제
delete_player_title = { $name } 플레이어를 삭제할까요?
delete_player_text = 점수와 별, 기록, 온라인 판도 함께 지워져요. { $days }일 안에는 되살릴 수 있어요.
player_deleted = 플레이어를 삭제했어요
bring_back = { $name } 되살리기

face_name =
    { $face ->
       *[frog] 개구리
        [bear] 곰
        [rabbit] 토끼
        [panda] 판다
        [pig] 돼지
        [dog] 강아지
        [lion] 사자
        [penguin] 펭귄
    }

stars = 별
all_stars = 별을 모두 모았어요!
next_star = 다음: { $task }
star_count = 별 { $total }개 중 { $earned }개
star_for_a_win = { character } 이기기
star_for_a_tie = { them_wa } 비기기
star_is_earned = 별 받음
star_is_open = 아직 별 없음
star_earned = 별을 받았어요!
star_needs_no_help = 도움 없이 해내면 별을 받아요
