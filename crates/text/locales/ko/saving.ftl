### The saved game.

unsaved_disk_full = 저장 안 됨: 디스크가 꽉 찼어요
unsaved_read_only = 저장 안 됨: 데이터 폴더가 읽기 전용이에요
unsaved_file_in_the_way = 저장 안 됨: 데이터 폴더 자리에 파일이 있어요
unsaved_no_home = 저장 안 됨: 홈 폴더가 없어요
unsaved_link_broken = 저장 안 됨: 저장 파일의 링크가 가리키는 대상이 없어요
unsaved_unreadable = 저장 안 됨: 저장 데이터를 읽을 수 없어요
unsaved_other_window = 저장 안 됨: 다른 창이 게임을 저장하고 있어요
unsaved_newer = 저장 안 됨: 더 새로운 버전의 저장 데이터예요
unsaved_storage_blocked = 저장 안 됨: 브라우저가 저장을 막고 있어요
unsaved_storage_full = 저장 안 됨: 브라우저의 저장 공간이 꽉 찼어요
unsaved_failed = 저장 안 됨: { $cause }
saving_again = 게임이 다시 저장되고 있어요.

save_notice_title = 저장 데이터 안내
save_is_newer = 더 새로운 버전에서 저장한 데이터라서 그대로 두었어요.
save_is_unreadable = 읽을 수 없어서 그대로 두었어요.
save_changed_outside = 게임을 하는 동안 다른 곳에서 저장 데이터를 바꿨어요. 지금 게임은 그대로 이어지고, 바뀐 데이터는 { $place }에 보관했어요.
save_came_back = 저장 데이터를 다시 쓸 수 있게 되어 열었어요. 그동안 한 게임은 { $place }에 보관했어요.
save_kept_as_found = 원래 저장 데이터는 { $place }에 그대로 보관했어요.
save_left_untouched = 저장 데이터는 그대로 두었어요.

damage_too_large = 32 MiB보다 커요. 저장 데이터는 그렇게 클 수 없어요.
damage_not_text = 데이터가 손상됐어요. 텍스트가 아니에요.
damage_not_a_save = 저장된 게임이 들어 있지 않아요.
damage_cut_short = 데이터가 손상됐어요. 중간에 끊겨 있어요.
damage_garbled = 데이터가 손상됐어요. { $line }번째 줄, { $column }번째 글자에서 깨져 있어요.

left_out = 일부를 읽지 못했어요. 나머지는 모두 있지만, 다음은 빠졌어요: { $parts }.
left_out_theme = 테마
left_out_window_size = 창 크기
left_out_preferences = 설정 하나
left_out_choices = 누가 두는지 또는 누가 먼저 두는지
left_out_name = 이름 일부
left_out_player = 플레이어 한 명
left_out_scores = 점수 일부
left_out_strength = 자동 단계의 실력
left_out_round = 진행 중인 판의 수
left_out_place_in_round = 어디까지 물렀는지
left_out_side_round = 연습 판 일부
left_out_totals = 기록의 전적 일부
left_out_past_rounds = 지난 판 일부
left_out_solved_puzzles = 푼 퍼즐 일부
left_out_rooms = 온라인 방 정보 일부
left_out_learning = 배우기나 오늘의 퍼즐 진도 일부

your_save = 내 게임을 다른 기기로 옮기기
export_save = 데이터 내보내기
export_copy = 사본 내보내기
import_save = 데이터 가져오기
carry_over = 내 게임 지키기
carry_over_text = Safari에서는 일주일 동안 들어오지 않으면 저장 데이터가 지워지지만, 홈 화면에서는 지워지지 않아요. 여기서 복사하세요. 그다음 ‘공유’와 ‘홈 화면에 추가’를 누르고, 홈 화면에서 게임을 연 뒤 { menu } > { paste } 순서로 고르세요.
copy_save = 데이터 복사
save_copied = 저장 데이터를 복사했어요
export_seats_title = 온라인 자리도 함께 옮길까요?
export_seats_text = 내 자리가 담긴 파일이 있으면 누구든 내 방에서 나 대신 둘 수 있어요. 꼭 내 기기로만 옮기세요.
export_with_seats = 자리 포함
export_without_seats = 자리 제외
exported_title = 저장 데이터를 내보냈어요
exported_to = { $place }에 있어요. 다른 기기에서 ‘데이터 가져오기’를 고르세요.
exported_as_download = 브라우저가 { $name } 파일로 다운로드하고 있어요. 다른 기기에서 ‘데이터 가져오기’를 고르세요.
export_failed_title = 저장 데이터를 내보내지 못했어요
import_title = 이 저장 데이터를 가져올까요?
import_text = { $names } 님의 게임이 들어 있어요. 이 기기에 플레이어로 추가되고, 아무것도 덮어쓰지 않아요.
save_imported = 저장 데이터를 가져왔어요
import_other_face = 이 기기에서 { $name }의 캐릭터: { face_name }.
import_failed_title = 그 파일은 가져올 수 없어요
import_is_newer = 더 새로운 버전에서 저장한 데이터예요. 먼저 이 기기의 게임을 업데이트하세요.
import_has_too_many = 한 기기에 플레이어는 { $most }명까지인데, 가져오면 { $excess }명이 넘쳐요. 먼저 이 기기에서 몇 명을 삭제하세요.
import_too_large = 이 기기의 플레이어와 합치면 너무 커서 저장할 수 없어요.
import_nothing_chosen = 파일을 고르지 않았어요. 이 창에 파일을 끌어다 놓아도 돼요.
file_failed = { $place }: { $cause }

file_saved = { $place }에 저장했어요.
file_downloaded = 브라우저가 { $name } 파일로 다운로드하고 있어요.
