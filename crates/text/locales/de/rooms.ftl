### Playing a friend on another device. A friend may have given no name.

## Online

online = Online
online_title = Spiele mit einem Freund an einem anderen Gerät
invite_title = Freund einladen
invite_detail = Dein Freund scannt den QR-Code oder öffnet den Link, ganz ohne Konto.
invite_detail_at_home = Im selben WLAN scannt dein Freund den QR-Code oder öffnet den Link.
invite_detail_no_site = Dein Freund braucht das Spiel auch und fügt dort diesen Link ein. Im Browser geht es hier nicht.
invite_spoken = { invite_title }. Der Code ist { $code }. Mit „Link kopieren“ bekommst du den Link zum Verschicken.
qr_code = QR-Code für den Link
room_code = Code, { $code }
room_link = Link, { $link }
opening_room = Raum wird geöffnet …
waiting_for_friend = Warte auf deinen Freund …
game_and_mark = { $game }. Du bist { $mark }
new_invitation = Neue Einladung
your_name = Dein Name
your_name_detail = Er gilt überall, und dein Freund sieht ihn.
unnamed_friend = Freund
code_or_link = Code oder Link
join = Beitreten
your_rooms = Deine Räume
room_card = { $title }, { $detail }
room_invitation = Einladung { $code }
room_round_over = Die Runde ist vorbei
room_is_paused = Pause bis zur nächsten Freigabe
room_has_trouble = Lässt sich nicht öffnen
online_your_turn = Online: Du bist dran
online_rounds = Online-Runden
online_hosting = Freigabe läuft
title_your_turn = ● Du bist dran · { title }
turn_in_a_room = Du bist online dran
news_in_a_room = Online gibt es Neues von einem Freund

host_title = Im Heimnetz spielen
host_text = Dieser Computer kann das Spiel für ein Handy, ein Tablet oder einen Computer im selben WLAN freigeben. Das geht ohne Internet und ohne Konto.
host_text_no_site = Dieser Computer kann das Spiel für einen Freund im selben WLAN freigeben, der das Spiel auch hat. Für Handys nimm den fertigen Download oder baue zuerst mit „cargo xtask web“.
host_meaning = Solange die Freigabe läuft, können alle in diesem Netz das Spiel laden und Räume öffnen. Sie endet, wenn du „Freigabe beenden“ wählst oder das Fenster schließt. Von selbst startet sie nur für eine laufende Runde oder Klasse wieder. Vielleicht fragt deine Firewall nach.
host = Spiel freigeben
stop_hosting = Freigabe beenden
hosting_stopped = Das Spiel ist gerade nicht freigegeben, also kommt dein Freund nicht in diesen Raum.
host_no_network = Dieser Computer ist in keinem Heimnetz. Verbinde ihn mit einem und versuche es noch einmal.
host_port_taken = Ein anderes Programm nutzt Port { $port }, auf dem deine Räume liegen. Schließe es und versuche es noch einmal.
host_other_window = Ein anderes Fenster gibt das Spiel schon frei.
host_rooms_are_newer = Deine Räume wurden mit einer neueren Version gespeichert. Aktualisiere zuerst das Spiel.
host_no_home = es gibt keinen Benutzerordner für die Räume
host_failed = Die Freigabe klappt nicht: { $cause }.
bad_listen_setting = TICTACTOE_LISTEN ist keine Adresse wie 192.168.1.5 oder 127.0.0.1:7373
bad_server_setting = Als Server ist „{ $text }“ eingestellt. Das ist keine Adresse wie https://example.org.

by_link_title = Per Link spielen
by_link_text = Diese Seite hat keinen Server für Live-Runden, aber ihr könnt euch die Züge als Nachricht schicken. Mach einen Zug und sende den Link. Dein Freund öffnet ihn, zieht und sendet einen zurück.
start_by_link = Runde per Link starten
by_link_instead = Oder per Nachricht spielen
round_by_link = Runde per Link
send_link = Link senden
send_game = Spiel senden
send_now = Dein Freund antwortet mit einem Link
send_again = Öffne den Link, mit dem dein Freund antwortet
send_again_to_paste = Kopiere die Antwort und wähle „{ paste }“
send_to_paste = Dein Freund fügt es in sein Spiel ein
send_first_move = Mach einen Zug und sende ihn einem Freund
send_result = Dein Freund sieht, wie es ausging
send_after_moving = Mach deinen Zug und sende ihn zurück
link_may_change = Bis zum Senden kannst du deinen Zug ändern
link_send_now = Sende jetzt deinen Zug
old_link_title = Welche Runde ist das?
old_link_text = Eine deiner laufenden Runden begann genauso. Der Link kann alt sein oder eine neue Runde beginnen.

cannot_join_title = Du kommst nicht in diesen Raum
cannot_join_room = Du kommst nicht in Raum { $code }
cannot_open_room_title = Es ließ sich kein Raum öffnen
not_an_invitation = Ein Code hat acht Buchstaben und Ziffern, etwa QK7M-RX4D. Ein Link endet mit #room= oder #class= und dem Code.
code_needs_link = Der Code allein verrät nicht, wo der Raum ist. Frag deinen Freund nach dem ganzen Link.
too_many_rooms = Du hast { $count } laufende Runden. Beende oder verlasse zuerst eine.
no_randomness = Das System hat keine Zufallszahlen geliefert. Aus ihnen entsteht der Schlüssel für deinen Platz.

## A room

joining = Du betrittst den Raum …
ask_to_undo = Zug zurück?
allow_undo = Erlauben
refuse_undo = Ablehnen
rematch = Revanche
invite_again = Neu einladen
leave_room = Raum verlassen
leave = Verlassen
leave_title = Raum verlassen?
leave_text = Du kannst nicht zurückkommen. Beendete Runden bleiben im Verlauf.
leave_text_under_way = Du kannst nicht zurückkommen, und diese Runde gilt als aufgegeben. Um später weiterzuspielen, geh einfach zur Startseite.
forfeit_room_text = Das zählt als Sieg für deinen Freund.
connecting = Wird verbunden …
reconnecting = Wird neu verbunden …
not_connected = Nicht verbunden
open_link = Link öffnen
room_needs_its_page = In diesem Raum kannst du nur auf seiner eigenen Seite spielen.
round_is_paused = Pause
giving_up = Du gibst auf …
name_saved = Name gespeichert
round_is_safe = Deine Runde bleibt erhalten.
move_will_be_sent = Dein Zug wird gesendet, sobald es geht.
leave_will_be_sent = Dein Freund erfährt es, sobald du verbunden bist
still_sending = Wird noch gesendet. Einen Moment
round_will_wait = Ihr könnt später weiterspielen.
seat_may_be_free = Vielleicht hat dein Freund den Link noch nicht geöffnet.
rematch_began = Eine neue Runde beginnt.
move_taken_back = Der Zug wurde zurückgenommen.
friend_beaten = Du hast { friend_accusative }{ in_moves } besiegt
reaction_name =
    { $reaction ->
       *[wave] Hallo!
        [well_played] Gut gespielt!
        [oops] Hoppla!
    }
friend_reacted =
    { $is_named ->
        [yes] { $friend }: { reaction_name }
       *[no] Dein Freund: { reaction_name }
    }
ending_your_line_lost = Du hast eine Reihe, also verlierst du
friend_is_here = { Friend_named } ist da
friend_is_away = { Friend_named } ist gerade weg
friend_joined = { Friend_named } ist jetzt dabei.
friend_left = { Friend_named } hat den Raum verlassen.
friend_turn = { Friend_named } ist dran
friend_starts = { Friend_named } beginnt
friend_wins = { Friend_named } gewinnt
friend_won = { Friend_named } hat{ in_moves } gewonnen
friend_forfeited = { Friend_named } hat aufgegeben
friend_made_a_line = { Friend_named } hat eine Reihe, also gewinnst du
friend_played = { Friend_named } hat { $cell } gespielt.
friend_asks_to_undo = { Friend_named } möchte einen Zug zurücknehmen.
friend_refused_undo = { Friend_named } sagt Nein: Der Zug bleibt.
friend_wants_rematch = { Friend_named } möchte eine Revanche.
undo_is_asked = Du möchtest den Zug zurücknehmen. Warte auf { friend_accusative } …
rematch_is_asked = Du möchtest eine Revanche. Warte auf { friend_accusative } …
your_mark_is = Du bist { $mark }.
you_played = Du hast { $cell } gespielt.

## What can go wrong

server_unreachable = Der Server ist nicht erreichbar.
server_unreachable_because = Der Server ist nicht erreichbar: { $cause }.
server_garbled = Der Server hat etwas gesendet, das diese Version des Spiels nicht lesen kann. Vielleicht ist er neuer.
server_other_version = Der Server hat diese Version des Spiels nicht verstanden. Der Server oder das Spiel braucht ein Update.
server_too_fast = Der Server hat zu viele Nachrichten aus deinem Netz bekommen.
server_too_many_connections = Der Server hat zu viele Verbindungen aus deinem Netz.
server_too_many_rooms = Aus deinem Netz wurden zu viele Räume geöffnet. Versuche es in einer Minute noch einmal.
server_too_many_codes = Aus deinem Netz wurden zu viele Codes probiert. Versuche es in einer Minute noch einmal.
server_full = Der Server hat keinen Platz für noch einen Raum.
server_cannot_save = Der Server kann gerade nicht speichern.
server_refused = Der Server hat abgelehnt.
room_not_found = Diesen Raum gibt es nicht. Prüfe den Code: Ein Raum, den niemand besucht, schließt nach 30 Tagen.
room_is_gone = Der Server hat diesen Raum nicht mehr. Mit „Raum verlassen“ bleibt die Runde im Verlauf.
room_full = Der Raum ist voll: Beide Plätze sind besetzt. War einer deiner? Dann bitte deinen Freund, „{ invite_again }“ zu drücken.
room_code_taken = Der Code war zufällig schon vergeben. Versuche es noch einmal.

## The page of a server that has no site

no_site_title = Im Spiel beitreten
no_site_text = Dieser Server hat Räume, wurde aber ohne das Spiel für Browser gebaut.
no_site_window = Wähle im Fenster von Tic-Tac-Toe „Online“ und füge die ganze Adresse dieser Seite bei „{ code_or_link }“ ein.
no_site_terminal = Oder im Terminal, mit dieser Adresse statt LINK:

## In the terminal

room_greeting = { title }. { $rules } { your_mark_is }
room_send_link = Sende diesen Link an deinen Freund. Der Code ist { $code }.
room_prompt_over = Gib new für eine Revanche ein oder quit:
room_prompt_left = Gib review oder quit ein:
room_prompt_waiting = Warte auf { friend_accusative } …
room_prompt_undo = Gib yes (ja) oder no (nein) ein:
room_connected_again = Wieder verbunden.
room_hint_is_off = Der Coach ist aus, solange die Runde läuft.
room_no_level = In dieser Runde spielt kein Computer mit.
room_own_forfeit = Du kannst nur für dich selbst aufgeben.
room_nothing_asked = Niemand hat dich etwas gefragt.
room_cannot_ask_undo = Du hast keinen Zug zum Zurücknehmen oder hast schon gefragt.
room_finish_first = Die Runde ist nicht vorbei. Mit forfeit gibst du auf.
room_come_back = So kommst du zurück in diesen Raum: tictactoe play --join '{ $link }'
room_seat_not_kept = dein Platz lässt sich nicht speichern, also kannst du nach dem Beenden nicht zurückkommen: { $cause }
help_room_undo = fragen, ob du deinen letzten Zug zurücknehmen darfst
help_room_answer = antworten, wenn dein Freund einen Zug zurücknehmen will
help_room_review = eine beendete Runde mit dem Coach durchgehen
help_room_new = um eine Revanche bitten oder sie annehmen
help_room_leave = deinen Platz für immer aufgeben, samt laufender Runde
help_room_invite = einen abwesenden Freund von einem anderen Gerät zurückkommen lassen
help_room_quit = erst mal aufhören; der Raum wartet auf dich
invite_has_moves = ein Raum beginnt mit einem leeren Brett, nenne also nur das Spiel
serve_cannot_listen = kann auf { $address } keine Verbindungen annehmen: { $cause }. Wähle mit --listen eine andere Adresse.
serve_bad_data = kann den Datenordner { $place } nicht nutzen: { $cause }
serve_no_home = es gibt keinen Benutzerordner für die Räume. Nenne mit --data einen Ordner.
serve_bad_site = kann die Website in { $place } nicht bereitstellen: { $cause }
serve_failed = der Server ist ausgefallen: { $cause }
