### The saved game.

unsaved_disk_full = セーブされません：ディスクがいっぱいです
unsaved_read_only = セーブされません：データフォルダーが読み取り専用です
unsaved_file_in_the_way = セーブされません：データフォルダーの場所にファイルがあります
unsaved_no_home = セーブされません：ホームフォルダーがありません
unsaved_link_broken = セーブされません：セーブデータのリンク先がありません
unsaved_unreadable = セーブされません：セーブデータを読めません
unsaved_other_window = セーブされません：別のウィンドウがセーブしています
unsaved_newer = セーブされません：新しいバージョンのセーブデータです
unsaved_storage_blocked = セーブされません：ブラウザーが保存を禁止しています
unsaved_storage_full = セーブされません：ブラウザーの保存領域がいっぱいです
unsaved_failed = セーブされません：{ $cause }
saving_again = またセーブされるようになりました。

save_notice_title = セーブデータについて
save_is_newer = このゲームの新しいバージョンで保存されたデータのため、変更せずに残しました。
save_is_unreadable = 読めなかったため、変更せずに残しました。
save_changed_outside = 遊んでいる間に、外部から書き換えられました。このゲームはそのまま続き、書き換えられたデータは{ $place }に残してあります。
save_came_back = 再びアクセスできるようになったので、開きました。その間に遊んだ分は{ $place }に残してあります。
save_kept_as_found = 元のセーブデータは、そのまま{ $place }に残してあります。
save_left_untouched = セーブデータは変更していません。

damage_too_large = 32 MiBを超えています。セーブデータがこの大きさになることはありません。
damage_not_text = データが壊れています。テキストではありません。
damage_not_a_save = セーブデータが入っていません。
damage_cut_short = データが壊れています。途中で切れています。
damage_garbled = データが壊れています。{ $line }行目の{ $column }文字目が読めません。

left_out = 一部を読めませんでした。ほかはすべて残っていますが、次のものは除きました：{ $parts }。
left_out_theme = テーマ
left_out_window_size = ウィンドウの大きさ
left_out_preferences = 設定の1つ
left_out_choices = 相手や先手の選択
left_out_name = 名前の一部
left_out_player = プレイヤー1人
left_out_scores = スコアの一部
left_out_strength = 「おまかせ」の強さ
left_out_round = 進行中の勝負の手
left_out_place_in_round = 手をどこまでもどしていたか
left_out_side_round = スコアに入らない勝負の一部
left_out_totals = 「{ history }」の合計の一部
left_out_past_rounds = 過去の勝負の一部
left_out_solved_puzzles = クリアしたパズルの一部
left_out_rooms = オンラインの部屋の情報の一部
left_out_learning = 「{ learn }」や「{ daily }」の進み具合の一部

your_save = データの引っこし
export_save = セーブを書き出す
export_copy = コピーを書き出す
import_save = セーブを読みこむ
carry_over = データを残すには
carry_over_text = Safariでは1週間使わないとデータが消えますが、ホーム画面なら消えません。まずここでコピーします。次に「共有」から「ホーム画面に追加」をタップし、そこからゲームを開いて、「{ menu }」の「{ paste }」を選んでください。
copy_save = セーブをコピー
save_copied = セーブデータをコピーしました
export_seats_title = オンラインの席も持っていきますか？
export_seats_text = 席の入ったファイルがあれば、だれでもあなたとして部屋で遊べてしまいます。自分の端末にだけ移してください。
export_with_seats = 席を含める
export_without_seats = 席を含めない
exported_title = セーブデータを書き出しました
exported_to = 保存先は{ $place }です。もう一方の端末で「{ import_save }」を選んでください。
exported_as_download = ブラウザーが「{ $name }」としてダウンロードしています。もう一方の端末で「{ import_save }」を選んでください。
export_failed_title = セーブデータを書き出せませんでした
import_title = このセーブデータを読みこみますか？
import_text = { $names }のデータが入っています。この端末のプレイヤーに追加され、何も上書きされません。
save_imported = セーブデータを読みこみました
import_other_face = この端末では、{ $name }のアイコンは{ face_name }です。
import_failed_title = そのファイルは読みこめません
import_is_newer = このゲームの新しいバージョンで保存されたデータです。先にこの端末のゲームを更新してください。
import_has_too_many = 1台に登録できるプレイヤーは{ $most }人までで、{ $excess }人多くなってしまいます。先にこの端末のプレイヤーを減らしてください。
import_too_large = この端末のプレイヤーと合わせると、大きすぎてセーブできません。
import_nothing_chosen = ファイルが選ばれていません。このウィンドウにファイルをドロップすることもできます。
file_failed = { $place }：{ $cause }

file_saved = 保存先は{ $place }です。
file_downloaded = ブラウザーが「{ $name }」としてダウンロードしています。
