### The saved game.

## Why it is not being saved.

unsaved_disk_full = Wird nicht gespeichert: Der Speicher ist voll
unsaved_read_only = Wird nicht gespeichert: Der Datenordner ist schreibgeschützt
unsaved_file_in_the_way = Wird nicht gespeichert: Eine Datei ist dem Datenordner im Weg
unsaved_no_home = Wird nicht gespeichert: Der Benutzerordner fehlt
unsaved_link_broken = Wird nicht gespeichert: Der Spielstand ist ein Link, dessen Ziel fehlt
unsaved_unreadable = Wird nicht gespeichert: Der Spielstand ist nicht lesbar
unsaved_other_window = Wird nicht gespeichert: Ein anderes Fenster speichert das Spiel
unsaved_newer = Wird nicht gespeichert: Der Spielstand ist aus einer neueren Version
unsaved_storage_blocked = Wird nicht gespeichert: Der Browser erlaubt es nicht
unsaved_storage_full = Wird nicht gespeichert: Der Speicher im Browser ist voll
unsaved_failed = Wird nicht gespeichert: { $cause }
saving_again = Dein Spiel wird wieder gespeichert.

## What became of it. $place is a file, or a key in the browser's storage.

save_notice_title = Zu deinem Spielstand
save_is_newer = Er stammt aus einer neueren Version des Spiels und wurde deshalb nicht verändert.
save_is_unreadable = Er war nicht lesbar und wurde deshalb nicht verändert.
save_changed_outside = Etwas anderes hat ihn geändert, während du gespielt hast. Dein Spiel hier geht weiter. Der andere Stand bleibt als { $place } erhalten.
save_came_back = Er ist wieder erreichbar und jetzt geöffnet. Was du inzwischen gespielt hast, bleibt als { $place } erhalten.
save_kept_as_found = Der ursprüngliche Spielstand bleibt als { $place } erhalten.
save_left_untouched = Der Spielstand wurde nicht verändert.

damage_too_large = Die Daten sind größer als 32 MiB. So groß ist kein Spielstand.
damage_not_text = Die Daten sind beschädigt: Sie sind kein Text.
damage_not_a_save = Die Daten enthalten keinen Spielstand.
damage_cut_short = Die Daten sind beschädigt: Das Ende fehlt.
damage_garbled = Die Daten sind beschädigt: In Zeile { $line }, Spalte { $column } stimmt etwas nicht.

left_out = Ein Teil war nicht lesbar. Alles andere ist da, nur das fehlt: { $parts }.
left_out_theme = das Design
left_out_window_size = die Größe des Fensters
left_out_preferences = eine Option
left_out_choices = die Wahl, wer spielt oder beginnt
left_out_name = ein Teil eines Namens
left_out_player = ein Spieler
left_out_scores = einige Punkte
left_out_strength = die Stärke der Stufe Automatik
left_out_round = einige Züge der laufenden Runde
left_out_place_in_round = wie weit eine Runde zurückgenommen war
left_out_side_round = ein Teil einer Extrarunde
left_out_totals = einige Summen im Verlauf
left_out_past_rounds = einige frühere Runden
left_out_solved_puzzles = einige gelöste Rätsel
left_out_rooms = etwas zu einem Online-Raum
left_out_learning = etwas Fortschritt beim Lernen oder Tagesrätsel

## Moving it between devices.

your_save = Spielstand auf ein anderes Gerät bringen
export_save = Exportieren
export_copy = Kopie exportieren
import_save = Importieren
carry_over = Spielstand sichern
carry_over_text = Safari löscht ihn nach einer Woche Pause, auf dem Home-Bildschirm aber nicht. Kopiere ihn hier. Tippe dann auf „Teilen“ und „Zum Home-Bildschirm“, öffne das Spiel von dort und wähle „{ menu } > { paste }“.
copy_save = Spielstand kopieren
save_copied = Spielstand kopiert
export_seats_title = Deine Online-Plätze mitnehmen?
export_seats_text = Wer eine Datei mit deinen Plätzen hat, kann in deinen Räumen unter deinem Namen spielen. Nimm sie nur auf ein eigenes Gerät mit.
export_with_seats = Mit Plätzen
export_without_seats = Ohne Plätze
exported_title = Spielstand exportiert
exported_to = Er liegt in { $place }. Wähle auf dem anderen Gerät „Importieren“.
exported_as_download = Dein Browser lädt ihn als { $name } herunter. Wähle auf dem anderen Gerät „Importieren“.
export_failed_title = Der Export hat nicht geklappt
import_title = Spielstand importieren?
import_text = Er enthält die Spiele von { $names }. Sie kommen zu den Spielern hier dazu, und nichts wird ersetzt.
save_imported = Spielstand importiert
import_other_face = { $name } hat auf diesem Gerät ein anderes Bild: { face_name }.
import_failed_title = Diese Datei lässt sich nicht importieren
import_is_newer = Sie stammt aus einer neueren Version des Spiels. Aktualisiere zuerst das Spiel hier.
import_has_too_many = Ein Gerät hat Platz für { $most } Spieler. Das wären { $excess } zu viel. Lösche hier zuerst welche.
import_too_large = Zusammen mit den Spielern hier wäre er zu groß zum Speichern.
import_nothing_chosen = Du hast keine Datei gewählt. Du kannst auch eine in dieses Fenster ziehen.
file_failed = { $place }: { $cause }

file_saved = Die Datei liegt hier: { $place }
file_downloaded = Dein Browser lädt die Datei { $name } herunter.
