### Records from elsewhere: pasted, dropped, or given to a command.

## Why one cannot be opened, and what to do.

records_empty = Darin steht nichts. Ein Spiel sieht so aus: { records_example }.
records_too_large = Das ist größer als 1 MiB. Speichere das Spiel, das du möchtest, in einer eigenen Datei.
records_not_text = Das ist kein reiner Text. Wenn ein Spiel darin steht, speichere es als UTF-8-Text.
records_save = Das ist ein ganzer Spielstand, keine einzelne Runde. Wähle „Importieren“ in den Optionen.
records_not_a_record = „{ $text }“ ist kein Zug und kein Name eines Spiels. Gib nur das Spiel und seine Züge an, etwa { records_example }, oder einen Link dazu.
records_no_moves = Darin stehen keine Züge. Ein Spiel sieht so aus: { records_example }.
records_illegal_unnamed_cell = bei Zug { $number }: { $cause }
records_unnamed_game = Zug { $number } ({ $cell }) liegt nicht auf dem Brett, das von a1 bis c3 reicht. Nenne für ein größeres Brett zuerst das Spiel, etwa „gomoku h8 i9“, „ultimate e5 d4“ oder „5x5k4 c3 d4“.
records_no_game_in_link = In diesem Link stehen keine Züge. Ein Link zu einem Spiel endet so: #classic,b2,a1. Steht das Spiel auf einer anderen Website, kopiere seine Züge oder lade seine Datei herunter.
records_unplayed_rule = Das Spiel folgt den Regeln „{ $rule }“, die es hier nicht gibt. Um die Züge als normales „Fünf gewinnt“ zu sehen, schreibe sie so: „gomoku h8 i9“.
records_other_game = Diese Zugliste gehört zu einem anderen Spiel oder beginnt nicht mit einem leeren Brett. Schreibe die Züge so: { records_example }.
records_looks_like_go = Das sieht nach Go oder einem anderen Spiel aus, nicht nach „Fünf gewinnt“. Ist es doch „Fünf gewinnt“, ersetze in der Datei jedes andere GM durch GM[4].
records_looks_like_hex = Das sieht nach Hex aus, nicht nach „Fünf gewinnt“. Ist es doch „Fünf gewinnt“, ersetze in der Datei GM[11] durch GM[4].
records_board_size = Dieses Brett passt nicht. „Fünf gewinnt“ spielt man hier auf Brettern von 5×5 bis 20×20.
records_no_board_size = Die Größe des Bretts fehlt, und auf 15×15 passt das Spiel nicht. Schreibe die Größe hinter das erste Semikolon, etwa SZ[19].
records_digit_pairs = Diese Ziffernpaare sind nicht eindeutig: Sie können Zeilen und Spalten meinen oder Bretter und Felder in Ultimate, geordnet wie auf dem Telefon oder dem Ziffernblock. Schreibe jeden Zug als Buchstaben für die Spalte und Zahl für die Zeile, etwa „classic b2 a1“ oder „ultimate e5 d6“.
records_board_then_cell = Hier steht wohl erst das Brett und dann das Feld, und das ordnet jedes Programm anders. Schreibe jeden Zug als ein Feld von a1 bis i9, etwa „ultimate e5 d6“.
records_numbers = Diese Zahlen sind nicht eindeutig. Auf einem 3×3-Brett spielt man mit Ziffern, eine pro Zug, von 1 oben links bis 9. Schreibe jeden Zug als Buchstaben für die Spalte und Zahl für die Zeile, etwa { records_example }.
records_yixin_save = Das sieht nach einer .sav-Datei von Yixin aus, die hier nicht lesbar ist. Nimm eine PSQ- oder SGF-Datei oder schreibe die Züge so: „gomoku h8 i9“.
records_diagram_shape = Das sieht nach einem Brett aus, aber die Zeilen sind nicht zu erkennen. Zeichne drei Zeilen mit je drei Feldern und den Buchstaben X und O, etwa XO.|.X.|..O, oder nenne zuerst ein größeres Spiel wie 4x4k4.
records_diagram_of_game = Ein Bild vom Brett reicht bei diesem Spiel nicht, denn die Reihenfolge der Züge zählt. Schreibe die Züge auf, etwa „ultimate e5 d6“ oder „vanishing b2 a1“.
records_unreachable = So kann das Brett in keinem Spiel aussehen. Man zieht abwechselnd, X beginnt, außer O hat mehr Zeichen, und mit der ersten Reihe ist Schluss.
records_too_deep = Die Varianten sind mehr als { $depth } Ebenen tief verschachtelt. Speichere die Variante, die du möchtest, in einer eigenen Datei.
records_cut_short = Das bricht mitten im Spiel ab. Kopiere alles noch einmal oder lade es neu herunter.
records_unclear_encoding = Die Zeichenkodierung ist unklar, deshalb könnten nach einem Namen oder Kommentar Züge verloren gehen. Speichere die Datei als UTF-8 oder nenne die Kodierung nach dem ersten Semikolon, etwa CA[Shift_JIS] oder CA[GBK].
records_garbled = Die Stelle „{ $text }“ ist nicht lesbar. Speichere das Spiel noch einmal mit dem Programm, aus dem es stammt.
records_out_of_turn = Bei Zug { $number } zieht die falsche Seite. Hier zieht man immer abwechselnd, und niemand darf aussetzen.
records_edited = Mitten im Spiel kommen Steine dazu oder werden entfernt. Hier besteht ein Spiel nur aus Zügen.

## What there is to know about one that was opened.

records_remarks_title = Zu diesem Spiel
records_stopped = Zug { $number } ({ $cell }) verstößt gegen die Regeln. Das Spiel wird nur bis dahin geöffnet.
records_stopped_unnamed_cell = Zug { $number } verstößt gegen die Regeln. Das Spiel wird nur bis dahin geöffnet.
records_first_of_several = Darin stehen { $count } Spiele. Das hier ist das erste.
records_order_made_up = Die Reihenfolge der Züge ist nur geraten.
records_may_be_ultimate = Kein Spiel ist genannt, also wird es als „Fünf gewinnt“ gelesen. Ist es Ultimate, schreibe „ultimate“ vor die Züge.
records_may_be_go = Es wird als „Fünf gewinnt“ gelesen, könnte aber Go oder ein anderes Spiel sein.
records_taken_as_exact = Keine Regel ist genannt, und nach sechs in einer Reihe geht es weiter. Also gewinnt man nur mit genau fünf.
records_long_line_won = Keine Regel ist genannt, also gewinnt auch eine Reihe mit mehr als fünf.
records_ended_early = Die beiden haben aufgehört, bevor das Spiel auf dem Brett entschieden war.
records_result_differs = Das genannte Ergebnis passt nicht zum Brett. Hier zählt das Brett.

## At the command line.

records_forfeit_left_out = { $mark } hat aufgegeben. Das ist die Stellung davor.
records_file_failed = kann { $path } nicht lesen: { $cause }
records_use_file = Das ist der Name einer Datei. Um das Spiel darin zu lesen, schreibe --file davor.
