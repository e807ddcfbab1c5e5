### Outside the game: the page around it, and its entry in a desktop's menu.

page_description = Tic-Tac-Toe gegen Freunde oder den Computer, mit Coach und größeren Brettern
page_loading = { title } wird geladen …
page_waiting = Wird geladen …
page_retrying = Laden fehlgeschlagen. Neuer Versuch …
page_reload = Neu laden
page_needs_script = Dieses Spiel braucht JavaScript. In diesem Browser ist es ausgeschaltet.
page_needs_feature = Dieses Spiel braucht { $feature }. In diesem Browser fehlt das oder ist ausgeschaltet.
page_not_loaded = Das Spiel konnte nicht geladen werden. Es braucht einen Webserver und beim ersten Mal eine Verbindung.
page_failed = Das Spiel konnte nicht geladen werden ({ $cause }).
page_fault = Das Spiel wurde wegen eines Fehlers beendet.
page_copy_refused = Der Browser hat das Kopieren nicht erlaubt. Kopiere es von hier:
page_paste_refused = Der Browser hat das Lesen der Zwischenablage nicht erlaubt. Füge das Spiel hier ein:

entry_summary = Spiele gegen Freunde oder den Computer, mit einem Coach, der Züge erklärt
entry_keywords = TicTacToe;Drei gewinnt;Kreis und Kreuz;Dodelschach;XXO;Gomoku;Gobang;Fünf gewinnt;Fünf in einer Reihe;Ultimate;
entry_description = Drei gewinnt gegen Freunde, hier oder auf einem anderen Gerät, oder gegen den Computer. Ein Coach erklärt seine Tipps, findet den Zug, der eine Runde entschieden hat, und zeigt dir, wie du nie mehr verlierst.
entry_more = Wenn drei mal drei immer unentschieden endet, gibt es „Vier in einer Reihe“, Zaubertinte, Misère, größere Bretter, „Fünf gewinnt“ und Ultimate. Alles geht mit Maus, Finger, Tastatur oder Screenreader.
