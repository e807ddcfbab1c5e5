### Why a record or a move was refused.

## A record. The place comes first, and then the cause.

record_too_long = die Zugliste ist länger als 16 KiB
record_bad_game = „{ $name }“ ist kein Spiel, das man spielen kann: { $cause }
record_not_a_move = bei Zug { $number } ({ $text }): ein Zug ist ein Buchstabe für die Spalte und eine Zahl für die Zeile, etwa b2
record_not_a_column = Zug { $number } ({ $text }): schreibe alle Züge als Ziffern von 1 bis 7, oder alle als Buchstaben von a bis g oder Felder wie d1
record_cyrillic_letter = „{ $letter }“ ist ein kyrillischer Buchstabe. Tippe einen lateinischen, etwa { $example }.
record_misplaced = „{ $text }“ steht da, wo Zug { $number } sein sollte: nenne das Spiel zuerst und nur einmal, dann o-first, falls O begonnen hat, dann die Züge
record_illegal = bei Zug { $number } ({ $cell }): { $cause }

game_bad_width = die Breite muss 3 bis 20 sein
game_bad_height = die Höhe muss 3 bis 20 sein
game_bad_length = die Reihe muss 3 bis 6 Zeichen lang sein
game_line_does_not_fit = die Reihe darf höchstens so lang sein wie die längere Seite, also { $side }
game_no_length = gib an, wie lang eine Reihe sein muss, etwa { $example }
game_bad_suffix = -misere und -exact gehen nicht zusammen und nicht mit Vier in einer Reihe, Ultimate oder Zaubertinte
game_unknown = die Spiele sind classic, four, vanishing, gomoku, ultimate und Bretter wie 4x4k4, also 4×4 mit vier in einer Reihe

illegal_over = das Spiel ist schon vorbei
illegal_off_board = dieses Feld liegt nicht auf dem Brett, das von a1 bis { $last } reicht
illegal_taken = dieses Feld ist besetzt
illegal_not_yet_free = dieses Feld ist besetzt, bis der Zug gemacht ist und das Zeichen dort verschwindet
illegal_wrong_board = es muss im { small_board_dative } gespielt werden
illegal_closed_board = dieses kleine Brett ist geschlossen
illegal_nothing_under = unter diesem Feld liegt nichts, der Stein fiele also auf { $landing }
illegal_full_column = diese Spalte ist voll

## Something that a player has just tried.

refused_over = Die Runde ist schon vorbei.
refused_off_board = Dieses Feld liegt nicht auf dem Brett. Es reicht von a1 bis { $last }.
refused_taken = Dieses Feld ist besetzt.
refused_not_yet_free = Das Zeichen verschwindet erst mit deinem Zug. Nimm ein freies Feld.
refused_wrong_board = Du musst im { small_board_dative } spielen.
refused_closed_board = Dieses kleine Brett ist geschlossen.
refused_nothing_under = Unter diesem Feld liegt nichts, der Stein fiele also auf { $landing }.
refused_full_column = Diese Spalte ist voll.
refused_not_your_turn = Du bist nicht dran.
refused_computer_plays_on = Der Computer gibt nie auf.
refused_nothing_to_undo = Es gibt nichts zurückzunehmen.
refused_nothing_to_reset = Das Brett ist schon leer.
refused_not_now = Das geht gerade nicht.
