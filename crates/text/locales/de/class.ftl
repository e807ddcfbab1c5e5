class = Klasse
class_computer = Computer
class_unnamed = Nummer { $number }
class_pairing = Durchgang { $number }
class_round = Runde { $number } von { $total }
class_boards_in_play = Laufende Runden: { $count }
class_finished = Gut gespielt, alle zusammen!
class_standings = Tabelle
class_standing = Platz { $place }, { $name }, Punkte: { $points }
class_gone = Diese Klasse ist nicht mehr auf dem Server.
class_closed = Die Tür ist zu, also kann niemand mehr dazukommen.
class_full = Die Klasse ist voll: Sie hat { $count } Plätze.
unknown_topic = Diese Version des Spiels hat keine Lektion und keine Rätsel namens „{ $name }“.

## The holder

class_needs_server = Eine Klasse braucht einen Server, und diese Seite hat keinen. Das Spiel für den Computer kann als Server dienen.
class_how = Scanne den QR-Code. Oder öffne die Adresse, wähle „{ friend }“ und „{ online }“ und tippe den Code ein.
class_nobody_yet = Noch ist niemand da …
class_joined = Dabei: { $count }
class_all_played = Alle haben beide Runden gespielt
class_finished_count = Fertig: { $count } von { $total }
class_is_done = fertig
class_is_away = nicht da
class_start = Start
class_next = Nächster Durchgang
class_game = Spiel
class_lesson = Lektion
class_send_to = Aufgabe für alle
class_boards = Bretter
class_pupils = Umbenennen oder entfernen
class_close_door = Tür schließen
class_remove = Entfernen
class_remove_title = { $name } entfernen?
class_remove_text = Die Ergebnisse verschwinden mit. Am Brett spielt der Computer weiter.
class_end_round_title = Diese Runde beenden?
class_cut_short_title = Die laufenden Runden beenden?
class_cut_short_text = Eine Runde, die nicht zu Ende ist, zählt nicht.
class_delete = Klasse löschen
class_delete_title = Diese Klasse löschen?
class_delete_text = Namen und Ergebnisse verschwinden für immer vom Server. Speichere die Ergebnisse vorher, wenn du sie brauchst.
class_save = Ergebnisse speichern
class_results = Ergebnisse
class_place = Platz
class_points = Punkte
class_wins = Siege
class_losses = Niederlagen

## A pupil

class_join = Der Klasse beitreten
class_privacy = Die Klasse sieht dein Bild, deinen Namen, deine Runden hier und ob du mit einer Lektion fertig bist, die sie dir schickt.
class_wait_start = Warte, bis es losgeht
class_wait_next = Warte auf den nächsten Durchgang
class_wait_round = Gleich beginnt die zweite Runde.
class_wait_partner = Die zweite Runde beginnt, wenn dein Gegenüber zurück ist.
class_own_standing = Deine Punkte: { $points }. Platz: { $place }.
class_lesson_shared = Die Klasse erfährt nur, ob du fertig wirst
class_lesson_finished = Du bist fertig. Warte auf die anderen
class_removed = Du bist nicht mehr in dieser Klasse.
class_leave = Klasse verlassen
class_leave_title = Diese Klasse verlassen?
class_leave_text = Wenn du wieder beitrittst, fängst du bei null Punkten an. Beendete Runden bleiben im Verlauf.

## In the terminal

class_paired = { class_pairing }. Dein Gegenüber: { $name }.
class_lesson_elsewhere = Eine Lektion braucht das Fenster oder einen Browser: { $link }
class_prompt = Warte oder gib leave oder quit ein:
class_no_undo = In einer Klasse wird kein Zug zurückgenommen.
