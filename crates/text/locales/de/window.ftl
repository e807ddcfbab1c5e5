### The screens.

## Controls

back = Zurück
cancel = Abbrechen
choose = Wählen
clear = Löschen
close = Schließen
confirm = Bestätigen
copy_game = Spiel kopieren
copy_link = Link kopieren
finish = Fertig
forfeit = Aufgeben
forward = Vor
hint = Tipp
history = Verlauf
home = Startseite
menu = Menü
move_numbers = Zugnummern
move_values = Zugwerte
new_match = Neues Match
new_round = Neue Runde
next = Weiter
next_mistake = Nächster Fehler
ok = OK
paste = Einfügen
play = Spielen
previous = Zurück
puzzles = Rätsel
quit = Beenden
redo = Zug wieder vor
reset_game = Punkte löschen
reset_round = Brett leeren
resume = Fortsetzen
review = Rückblick
rules = Regeln
rules_and_keys = Regeln und Tasten
settings = Optionen
show_me = Zeig es mir
try_again = Nochmal
undo = Rückgängig
larger_text = Text größer
smaller_text = Text kleiner
usual_text = Normale Textgröße

## Home

home_spoken = Startseite. { $opponent }
last_round = Letzte Runde
your_retry = Dein Versuch
your_puzzle = Dein Rätsel
game_card = Spiel, { $name }, { $rule }, ändern
custom = Eigenes Spiel
opponent = Gegner
opponent_is = Gegner, { $name }
who_to_play = Wähle deinen Gegner
friend = Freund
friends_take_turns = Ihr spielt zu zweit an diesem Bildschirm.
first_move = Erster Zug
level_beaten = { level_name }, besiegt
auto_spoken = { level_name }, Stärke { $strength }
exact_switch = Genau { count_word }
exact_detail = Eine längere Reihe gewinnt nicht
player_starts = { $player } beginnt
loser_starts = Verlierer beginnt
name_of = Name von { $mark }
match_length = Match
no_limit = Endlos
first_to = { $wins } Siege

score_you = Du
ties = Unentschieden
score_of_mark = Siege von { $mark }: { $score }
score_of_ties = Unentschieden: { $score }

## A round

you_start = Du beginnst
your_turn = Du bist dran
level_starts = { character } beginnt
level_thinks = { character } überlegt
level_is_stuck = { character } hängt fest
turn_of = { $player } ist dran
board = Brett
play_in_board = Spiele im { small_board_dative }
play_in_any_board = Spiele in einem umrandeten Brett
sent_to_board = { $mover } hat ein Feld { board_name } genommen, also geht es im { small_board_dative } weiter.
hint_again = Drücke nochmal „Tipp“, um den Zug zu sehen
looking_for_hint = Tipp wird gesucht …
nothing_proven_yet = Noch lässt sich kein Zugwert beweisen

pasted_title = Eingefügt: { $game }
retry_title = Neuer Versuch als { $mark } gegen die Eule
side_round_note = Diese Runde zählt nicht

## The result

you_win = Gewonnen!
level_wins = { character } gewinnt
player_wins = { $player } gewinnt
# "Sieger" would give the player a gender.
winner = Gewonnen
winner_named = Sieg für { $name }
champion = Champion!
match_won = { $winner } gewinnt das Match mit { $won }:{ $lost }
perfect_tie = Perfekt gespielt!
perfect_tie_detail = Gegen { them_accusative } geht es nicht besser
first_win_against = Dein erster Sieg gegen { them_accusative }
wins_in_a_row_against =
    { $count ->
        [one] 1 Sieg gegen { them_accusative }
       *[other] { $count } Siege in Folge gegen { them_accusative }
    }
auto_goes_up = Der Roboter spielt jetzt besser
auto_goes_down = Der Roboter macht es dir leichter
auto_stays_for_help = Du hattest Hilfe: Der Roboter spielt wie bisher
winner_is = Sieg für { $mark }
tie = Unentschieden
ending_tie = Ihr seid gleich stark
ending_you_forfeited = Du hast aufgegeben
ending_forfeited = { $loser } hat aufgegeben
ending_you_made_a_line = Du hast eine Reihe, also gewinnt { them }
ending_level_made_a_line = { character } hat eine Reihe, also gewinnst du
ending_made_a_line = { $loser } hat eine Reihe, also gewinnt { $winner }
ending_you_won = Du hast { them_accusative }{ in_moves } besiegt
ending_level_won = { character } hatte{ in_moves } eine Reihe
ending_level_forked = { character } hatte eine Zwickmühle
ending_won = { $winner } hat{ in_moves } gewonnen

see_why = Sieh dir an, warum
see_why_detail = Geh die Runde mit dem Coach durch
see_why_move = Es lag an Zug { $number }
ready_for = Bereit für { them_accusative }?
ready_for_detail =
    { $level ->
        [medium] Sie blockt deine Reihen
        [hard] Er macht weniger Fehler
       *[master] Sie ist die stärkste von allen
    }
try_game = Probiere „{ $game }“
try_again_detail = Von derselben Stelle aus

## Said by a screen reader

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { $mover } hat { $cell } gespielt.
spoken_board_won = { $mover } hat { $cell } gespielt und das { small_board } gewonnen.
spoken_suggestion = Vorschlag: { $title }
spoken_undone = Zurückgenommen.
spoken_tie = Die Runde endet unentschieden.
spoken_you_start = Du beginnst mit { $mark }.
spoken_your_turn = Du bist mit { $mark } dran.

## A cell's name is a list of these.

cell_empty = frei
cell_vanishes_next = verschwindet gleich
cell_vanishes_later = ältestes Zeichen dieser Seite
cell_move_number = aus Zug { $number }
cell_last_move = letzter Zug
cell_lands_here = als Nächstes in der Spalte
cell_column_full = Spalte voll
cell_in_line = in der Reihe
cell_hint = als Tipp
cell_look_here = schau hier
cell_played_next = nächster Zug
cell_right_move = richtiger Zug
cell_looks_best = wohl am besten
cell_in_board = im { small_board_dative }
cell_won_by = gewonnen von { $mark }
cell_board_full = voll
cell_sends = schickt zum { small_board_dative }
cell_frees = lässt freie Wahl
cell_not_playable = nicht spielbar
cell_not_proven = Nicht bewiesen
tap_again = nochmal tippen

## Passing remarks

sound_on = Ton an
sound_off = Ton aus
game_copied = Spiel kopiert
link_copied = Link kopiert
copy_failed = Kein Zugriff auf die Zwischenablage
round_kept = Deine Runde bleibt im Verlauf

## Questions and notices

reset_game_title = Diese Punkte löschen?
reset_game_text = Auch das Brett wird geleert. Verlauf und Sterne bleiben, genau wie deine Punkte in anderen Spielen und gegen andere Gegner.
give_up = Aufgeben
forfeit_title = Diese Runde aufgeben?
forfeit_text = Das zählt als Sieg für den Computer.
forfeit_friends_title = Wer gibt auf?
forfeit_friends_text = Das zählt als Sieg für die andere Seite.
player_forfeits = { $player } gibt auf
clear_history_title = Verlauf löschen?
clear_history_text = Die Summen und alle Runden im Verlauf, beendet oder nicht, sind dann für immer weg, und du verlässt beendete Online-Räume. Deine Punkte, deine Sterne und „Deine Fehler“ bleiben.
restart_match_title = Neues Match beginnen?
restart_match_text = Dieses Match steht { $x }:{ $o } und ist dafür schon zu weit. Ein neues beginnt bei 0:0.
cannot_open_title = Dieses Spiel lässt sich nicht öffnen
nothing_to_paste = Es gibt keinen Text zum Einfügen. Kopiere zuerst ein Spiel, etwa „classic b2 a1“.

cannot_think_title = Der Computer konnte nicht nachdenken
thinker_crashed = Beim Nachdenken ist etwas schiefgegangen. Dein Spiel bleibt erhalten.
thinker_not_started = Dein System hat ihn nicht starten lassen. Dein Spiel bleibt erhalten, und zu zweit könnt ihr trotzdem spielen.
thinker_blocked = Dieser Browser hat den Web Worker nicht gestartet, in dem er nachdenkt. Dein Spiel bleibt erhalten, und zu zweit könnt ihr trotzdem spielen.
play_a_friend = Zu zweit spielen

## Games

pick_a_game = Wähle ein Spiel
games = Spiele
levels_beaten = besiegt: { $levels }
custom_game = Eigenes Spiel
custom_spoken = Eigenes Spiel: { $rule }
custom_detail = Wähle Brettgröße und Länge der Reihe
width = Breite
height = Höhe
line = Länge der Reihe
decrease =
    { $what ->
        [width] Breite verringern, jetzt { $value }
        [height] Höhe verringern, jetzt { $value }
       *[line] Reihe verkürzen, jetzt { $value }
    }
increase =
    { $what ->
        [width] Breite vergrößern, jetzt { $value }
        [height] Höhe vergrößern, jetzt { $value }
       *[line] Reihe verlängern, jetzt { $value }
    }
misere_detail = Wer eine Reihe bildet, verliert

## Settings

your_mark = Gegen den Computer
your_mark_later = Gegen den Computer, ab der nächsten Runde
play_as = Als { $mark } spielen
language = Sprache
language_name = Deutsch
language_in_english = German
language_of_system = Sprache des Geräts
language_note = Die Übersetzungen stammen von einem KI-Modell und können Fehler enthalten.
no_font_title = Schriftart fehlt: { $language }
no_font_text = Dieser Computer hat keine Schriftart für diese Sprache. Installiere eine, etwa Noto Sans CJK, und starte das Spiel neu. Oder wähle in den Optionen eine andere Sprache.
theme = Design
theme_night = Nacht
theme_paper = Papier
theme_high_contrast = Hoher Kontrast
text_size = Textgröße
text_size_is = Textgröße { percent }
percent = { $percent } %
sound = Ton
sound_detail = Leise Töne beim Spielen
read_aloud = Vorlesen
read_aloud_detail = Liest Tipps, Lektionen und Ergebnisse vor
reactions = Reaktionen
reactions_detail = Winken oder loben in Online-Räumen
reduced_motion = Weniger Bewegung
reduced_motion_detail = Zeichen und Linien erscheinen sofort

## Licences

licences = Lizenzen
licence_own = Version { $version }. Das Spiel ist freie Software, wahlweise unter der MIT-Lizenz oder der Apache License 2.0.
licence_typeface_heading = Die Schrift
licence_typeface = Inter stammt von The Inter Project Authors und steht unter der SIL Open Font License 1.1.
licence_libraries_heading = Bibliotheken
licence_libraries = Das Spiel nutzt viele freie Bibliotheken, jede mit eigener Lizenz. Mit „Alle Texte“ bekommst du eine Datei, die alle nennt und jede Lizenz enthält.
full_texts = Alle Texte

## Rules and keys

picture_line_wins = Mit { count_word } in einer Reihe gewinnst du
picture_line_loses = Mit { count_word } in einer Reihe verlierst du
picture_tie = Volles Brett ohne Reihe: unentschieden
picture_sent = Ein Feld oben rechts schickt O zum Brett oben rechts
picture_three_boards = Gewinne drei Bretter in einer Reihe
picture_going = Das blasse X geht, wenn das nächste kommt
picture_overline = Sechs in einer Reihe zählen nicht
picture_fork = Zwickmühle: zwei Drohungen auf einmal
rules_rounds = Runden und Punkte
rules_loser_starts = X beginnt die erste Runde. Danach beginnt, wer zuletzt verloren hat. Nach einem Unentschieden beginnt die andere Seite.
rules_reset_round = Leert das Brett. Niemand bekommt einen Punkt, und „Rückgängig“ holt das Brett zurück.
rules_reset_game = Setzt die angezeigten Punkte auf null und beginnt neu. Der Verlauf bleibt.
rules_forfeit = Gibt die Runde auf. Die andere Seite bekommt einen Sieg.
rules_match = Freunde können spielen, bis jemand 3 oder 5 Siege hat. Ein Unentschieden zählt nicht.
keys = Tasten
key_row = { $keys }: { $does }
keys_arrows = Pfeile
keys_arrows_do = Bewegen oder wählen
keys_press = Enter oder Leertaste
keys_press_do = Setzen oder Knopf drücken
keys_digits = 1 bis 9
keys_digits_do = Ein Feld des 3×3-Bretts oder eine Spalte spielen
keys_tab = Tab
keys_tab_do = Jeden Knopf erreichen
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Umschalt+{ $key }
key_escape = Esc
key_plus = Plus
key_minus = Minus
coach_words = So spricht der Coach
coach_words_text = Eine Drohung ist eine Reihe, der nur noch ein Zeichen fehlt. Bei einer Zwickmühle gibt es zwei Drohungen auf einmal, und nur eine lässt sich blocken. Remis heißt unentschieden. Felder heißen nach dem Buchstaben der Spalte und der Zahl der Zeile, a1 ist unten links. Auf kleinen Feldern ist der Zugwert ein Bild: Ein Dreieck nach oben heißt Sieg, eins nach unten Niederlage, und zwei Striche heißen Remis.

## History

history_empty = Hier erscheinen deine Runden.
run_of_wins =
    { $count ->
        [one] Du hast zuletzt gewonnen
       *[other] { $count } Siege in Folge
    }
run_of_ties =
    { $count ->
        [one] Du hast zuletzt unentschieden gespielt
       *[other] { $count } Unentschieden in Folge
    }
run_of_losses =
    { $count ->
        [one] Du hast zuletzt verloren
       *[other] Du hast die letzten { $count } Runden verloren
    }
run_of_a_friend =
    { $count ->
        [one] { $player } hat zuletzt gewonnen
       *[other] { $player } hat { $count } Siege in Folge
    }
run_of_ties_between_friends =
    { $count ->
        [one] Ihr habt zuletzt unentschieden gespielt
       *[other] { $count } Unentschieden in Folge
    }
against_the_computer = Gegen den Computer
between_friends = Unter Freunden
best_run =
    { $count ->
        [one] Gegen den Computer. Deine beste Serie: 1 Sieg.
       *[other] Gegen den Computer. Deine beste Serie: { $count } Siege.
    }
form_spoken = Zuletzt: { $figures }
strength_title = Automatik bei „{ $game }“
strength_now = Stärke { $strength }
strength_spoken = { strength_title }: Stärke { $strength }. In den letzten Runden war sie { $earlier }.
pasted_game = Eingefügtes Spiel
total_row = { $title }: { $figures }
total_of_player = { $wins } gewonnen, { $ties } unentschieden, { $losses } verloren
total_by_mark = { $first } { $wins }, unentschieden { $ties }, { $second } { $losses }
show_more = Mehr zeigen
latest_rounds = Letzte Runden
rounds_dropped = Ältere Runden, die in den Summen zählen, aber nicht mehr gespeichert sind: { $count }
past_online = Online
past_retry = Neuer Versuch
past_unfinished = Nicht beendet
past_you_won = Gewonnen
past_you_lost = Verloren
past_won = Sieg für { $mark }
past_you_won_by_forfeit = Gewonnen, Gegner gab auf
past_you_lost_by_forfeit = Du hast aufgegeben
past_won_by_forfeit = Sieg für { $mark }, Gegner gab auf
past_to_review = Runde { $number }, { $title }, { $detail }, Rückblick
past_to_take_up = Runde { $number }, { $title }, { $detail }, weiterspielen
date = { $day }. { month } { $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year =
    { $month ->
       *[1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
        [12] Dezember
    } { $year }
unknown_date = Datum unbekannt

## Review

moves = Züge
step_back = Zurück
review_title = Rückblick · Zug { $number }/{ $total }
review_place = Zug { $number } von { $total }
review_progress = Züge geprüft: { $done } von { $total } …
review_forfeit = { $mark } hat aufgegeben.
review_forfeit_when_winning = { $mark } hat aufgegeben, hätte aber sicher gewinnen können.
review_played =
    { $mover ->
        [you] Du nimmst { the_cell }
       *[other] { $mover } nimmt { the_cell }
    }
review_seeks_retry = Der Zug für den neuen Versuch wird gesucht …
graph = Wer vorn liegt (geschätzt)
graph_spoken =
    { $leader ->
        [nobody] { graph }: etwa gleichauf
       *[other] { graph }: { $leader }
    }
playout_of_win = So gewinnt dieser Zug
playout_of_loss = So verliert dieser Zug
playout_text = Ab da gibt es für { them_accusative } keine Rettung mehr.
playout_cut_short = Der Rest war so schnell nicht zu finden.
review_not_checked = Noch nicht geprüft.
review_move = Zug { $number }, { $mover } { $cell }
what_if = Was wäre, wenn?
what_if_tip = Spiele auf dem Brett, um einen anderen Zug zu testen.
what_if_start = Vor Zug { $number }
what_if_line = Ab Zug { $number }: { $moves }
what_if_thinking = denkt noch nach …
what_if_advice = { $mark } ist dran. { $advice }
what_if_wins = { $mark } kann{ in_moves } gewinnen
what_if_ties = Unentschieden, wenn beide gut spielen
what_if_is_safe = { $mark } muss nicht verlieren
what_if_ahead = { $mark } scheint vorn zu liegen
what_if_even = Es sieht ausgeglichen aus
what_if_unknown = Das ist noch offen
what_if_won = { $mark } hat gewonnen
what_if_tied = Es endet unentschieden
what_if_chance = Etwa { $percent } %
what_if_offer = { $cell } spielen, { $worth }
best_moves = Beste Züge
play_on = Ab hier spielen
copy_line = Kopieren
back_to_the_round = Zur Runde
