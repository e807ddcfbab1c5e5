### The commands. What is typed at the prompt stays English.

## A board.

status_to_move = { $mover } ist dran
status_to_move_in_board = { $mover } ist dran, im { small_board_dative }, { $first } bis { $last }
status_to_move_anywhere = { $mover } ist dran, in einem beliebigen offenen Brett
status_to_move_and_lose = { $mover } ist dran, und { $cell } verschwindet gleich
status_tie = Unentschieden.
status_out_of_moves = Keine Reihe in { $moves } Zügen, also unentschieden.
status_won = { $winner } gewinnt mit einer Reihe von { $from } bis { $to }.
status_won_boards = { $winner } gewinnt mit drei Brettern in einer Reihe.
status_won_misere = { $winner } gewinnt, denn { $loser } hat eine Reihe von { $from } bis { $to } gebildet.
status_another_line = Eine weitere Reihe geht von { $from } bis { $to }.
status_forfeited = { $loser } gibt auf, also gewinnt { $winner }.
boards_won = Von { $mark } gewonnene Bretter: { $boards }.
boards_full = Voll: { $boards }.
scores_line = Siege für X: { $x }, Siege für O: { $o }, unentschieden: { $ties }

## play

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = Wer { $count } in einer Reihe hat, gewinnt.
play_rules_misere = Wer { $count } in einer Reihe hat, verliert.
play_rules_exact = Wer genau { $count } in einer Reihe hat, gewinnt. Eine längere Reihe zählt nicht.
play_rules_four = Ein Stein fällt seine Spalte hinunter. Wer 4 in einer Reihe hat, gewinnt.
play_rules_vanishing =
    Wer 3 in einer Reihe hat, gewinnt. Aber nur deine letzten drei Zeichen bleiben.
    Was bei jeder Seite als Nächstes verschwindet, ist kleingeschrieben.
play_rules_ultimate =
    Gewinne drei kleine Bretter in einer Reihe.
    Dein Feld schickt die andere Seite zum passenden Brett.
    Ein Stern zeigt jedes Feld, das gespielt werden darf.
play_against = Du bist { $mark } und spielst gegen { level_object }.
play_against_strength = Du bist { $mark } und spielst gegen Stärke { $strength }.
play_against_auto = Du bist { $mark } und spielst gegen Stufe Automatik mit Stärke { $strength }.
play_friends = X und O wechseln sich ab.
play_how = Gib ein Feld wie { $cell } ein. Hilfe bekommst du mit help.
play_how_when_over = Gib new, quit oder help ein.
play_how_with_digits = Gib ein Feld wie { $cell } oder eine Ziffer von 1 bis 9 ein. Hilfe gibt es mit help.
play_how_with_columns = Gib eine Spalte von a bis g oder 1 bis 7 ein. Hilfe gibt es mit help.
play_prompt = { $turn }:
play_prompt_over = Gib new, undo oder quit ein:
play_not_a_move = „{ $text }“ ist kein Zug. { $advice }
play_moved = { $mover } spielt { $cell }.
play_undone = Zurückgenommen.
play_new_round = Neue Runde. { $mover } beginnt.
play_round_reset = Die Runde beginnt von vorn. Mit undo holst du das Brett zurück.
play_hint_over = Es gibt keinen Tipp: Die Runde ist vorbei.
play_hint_none = Tipp: So schnell war keiner zu finden.
play_levels = Die Stufen sind easy, medium, hard, master und auto oder eine Stärke von 0 bis 100.
play_try_review = Mit review gehst du die Runde noch einmal durch.
play_record = Zugliste: { $record }
play_come_back = So spielst du diese Runde weiter:
play_not_a_game = { $count } Eingaben in Folge waren falsch, also ist das kein Spiel
play_instead_of_window = es gibt keinen Bildschirm für ein Fenster, also spielen wir im Terminal.

help_cell = ein Feld spielen: Buchstabe der Spalte, Zahl der Zeile
help_digit_range = 1 bis 9
help_digit = ein Feld spielen, von oben links gezählt
help_column = eine Spalte spielen, mit Buchstabe oder Zahl
help_undo_turn = zurück zu deinem letzten Zug
help_undo_move = einen Zug zurücknehmen
help_hint = einen Zug vorschlagen und erklären
help_review = die Runde mit dem Coach durchgehen
help_level = die Stufe zeigen; level easy, medium, hard, master, auto oder 0 bis 100 ändert sie
help_forfeit = diese Runde aufgeben
help_forfeit_friends = diese Runde aufgeben; forfeit x oder forfeit o sagt, wer
help_new = die nächste Runde starten oder die laufende neu beginnen
help_help = diese Liste zeigen
help_quit = beenden

## analyse, review, solve and match

analyse_key = Legende: + gewinnt, = unentschieden, - verliert, ? nicht bewiesen
analyse_can_win = { $winner } kann den Sieg erzwingen.
analyse_tie = Bei bestem Spiel endet es unentschieden.
analyse_unknown = Das Ergebnis ist nicht bewiesen.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = Es gibt keine Züge für einen Rückblick.
match_result = { $x } (X) gegen { $o } (O). { $scores }
match_illegal = der Computer hat { $cell } gespielt, was gegen die Regeln verstößt: { $cause }
progress_review = Rückblick [{ $bar }] Zug { $done }/{ $total }
progress_match = [{ $bar }] Runde { $done }/{ $total }  { $scores }
progress_solve = Löse: { $positions } Stellungen in { $time }. Strg+C bricht ab.
progress_solve_no_limit = Das kann sehr lange dauern. --time 5000 gibt nach fünf Sekunden auf.

## Input and output.

input_line = in Zeile { $number }: { $cause }
input_too_long = die Zeile ist länger als 16 KiB
input_binary = die Eingabe besteht aus Binärdaten, nicht aus Text
input_not_utf8 = die Zugliste ist kein UTF-8-Text
input_failed = kann die Eingabe nicht lesen: { $cause }
output_failed = kann die Ausgabe nicht schreiben: { $cause }

## A window that does not open.

start_no_display = kann kein Fenster öffnen: es gibt keinen Bildschirm. Starte das Spiel auf einem Desktop oder spiele hier mit `tictactoe play`.
start_missing_libraries =
    { $count ->
        [one] kann kein Fenster öffnen: { $files } fehlt. Installiere die Bibliothek (unter Debian oder Ubuntu: sudo apt install { $packages }).
       *[other] kann kein Fenster öffnen: { $files } fehlen. Installiere die Bibliotheken (unter Debian oder Ubuntu: sudo apt install { $packages }).
    }
start_failed = kann kein Fenster öffnen: { $cause }. Versuche `tictactoe play`, das braucht kein Fenster.
start_window_lost = das Fenster ist verloren gegangen: { $cause }. Starte das Spiel neu, um weiterzuspielen.
start_error_box = Fehler: { $failure }
