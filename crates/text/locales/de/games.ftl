### Games, levels and parts of the board.

title = Tic-Tac-Toe

game_classic = Klassisch
game_four = Vier in einer Reihe
game_misere = Misère
game_five_by_five = 5×5
game_gomoku = Fünf gewinnt
game_gomoku_exact = Genau fünf
game_ultimate = Ultimate
# "Magic ink": the bare verb "Verschwinden" does not read as a name.
game_vanishing = Zaubertinte

appeal_classic = Das schnelle Spiel, das alle kennen
appeal_four = Wirf vier Steine in eine Reihe
appeal_vanishing = Zeichen verblassen und machen Platz
appeal_ultimate = Dein Zug bestimmt das nächste Brett
appeal_gomoku = Viel Platz zum Planen, fast nie unentschieden
appeal_misere = Verkehrte Welt: Wer eine Reihe hat, verliert
appeal_five_by_five = Viererreihen, mit mehr Fallen
appeal_custom = Dein Brett, deine Regeln

rule_grid = { $width }×{ $height }, { count_word } in einer Reihe
rule_misere = { $width }×{ $height }, mit { count_word } in einer Reihe verlierst du
rule_exact = { $width }×{ $height }, genau { count_word } in einer Reihe
rule_four = Steine fallen, eine Viererreihe gewinnt
rule_ultimate = Gewinne drei kleine Bretter in einer Reihe
rule_vanishing = Nur deine letzten drei Zeichen bleiben

rules_grid = X und O setzen abwechselnd ihr Zeichen auf ein freies Feld. Wer zuerst { $count } Zeichen in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt. Wird das Brett ohne so eine Reihe voll, endet die Runde unentschieden.
rules_misere = X und O setzen abwechselnd ihr Zeichen auf ein freies Feld. Wer zuerst { $count } Zeichen in einer Reihe hat, waagerecht, senkrecht oder schräg, verliert. Wird das Brett ohne so eine Reihe voll, endet die Runde unentschieden.
rules_exact = X und O setzen abwechselnd ihr Zeichen auf ein freies Feld. Wer zuerst genau { $count } Zeichen in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt. Eine längere Reihe zählt nicht. Wird das Brett voll, ohne dass jemand gewinnt, endet die Runde unentschieden.
rules_four = X und O werfen abwechselnd einen Stein in eine der sieben Spalten. Er fällt auf das unterste freie Feld. Wer zuerst vier Steine in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt. Wird das Brett ohne so eine Reihe voll, endet die Runde unentschieden.
rules_vanishing = X und O setzen abwechselnd ihr Zeichen auf ein freies Feld. Wer drei in einer Reihe hat, gewinnt. Beide behalten nur drei Zeichen: Setzt du ein viertes, verschwindet dein ältestes. Bis dahin ist es blass. Sein Feld ist noch besetzt, aber es zählt nicht für deine Reihe. Nach 60 Zügen ohne Reihe endet die Runde unentschieden.
rules_ultimate = Es gibt neun kleine Bretter. Dein Feld schickt deinen Gegner zum passenden Brett: Nimmst du in einem Brett das Feld oben links, muss er im Brett oben links spielen. Ein gewonnenes oder volles Brett ist geschlossen. Wer dorthin geschickt wird, darf in jedem anderen spielen. Wer drei Bretter in einer Reihe hat, gewinnt. Ein volles Brett zählt für niemanden. Ist kein Zug mehr möglich, endet die Runde unentschieden.

level_name =
    { $level ->
        [auto] Automatik
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[master] Meister
    }
character =
    { $opponent ->
        [easy] Das Küken
        [medium] Die Katze
        [hard] Der Fuchs
        [master] Die Eule
        [auto] Der Roboter
       *[other] { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] Das Küken spielt irgendwo.
        [medium] Die Katze gewinnt und blockt, tappt aber in Fallen.
        [hard] Der Fuchs ist schlau, doch eine Zwickmühle schlägt ihn.
       *[master] Die Eule verliert nie und stellt Fallen.
    }
level_in_other_games =
    { $level ->
        [easy] Das Küken spielt ohne Plan.
        [medium] Die Katze sieht, was sofort gewinnt oder blockt.
        [hard] Der Fuchs denkt ein paar Züge voraus.
       *[master] Die Eule denkt so weit voraus, wie sie kann.
    }
master_in_vanishing = Die Eule spielt perfekt. Du kannst nur gewinnen, wenn du beginnst.
master_in_four = Die Eule gewinnt immer, wenn sie beginnt.
auto_manner = Der Roboter passt sich dir an.
strength_name = Stärke { $strength }
medium_in_misere = Die Katze bildet nur eine Reihe, wenn sie muss.

board_name =
    { $board ->
        [top_left] oben links
        [top] oben
        [top_right] oben rechts
        [left] links
       *[centre] in der Mitte
        [right] rechts
        [bottom_left] unten links
        [bottom] unten
        [bottom_right] unten rechts
    }
mark_vanishes_next = Das { $mark } { mark_place } verschwindet gleich
mark_vanished = Das Zeichen auf { $cell } ist verschwunden.
column_and_row = Spalte { $column }, Zeile { $row }
moves_to_a_tie =
    { $moves ->
        [one] Das ist der letzte Zug
       *[other] Noch { $moves } Züge bis zum Unentschieden
    }
out_of_moves = Keine Reihe in { $moves } Zügen
line_is_too_long = Zu lang! Es müssen genau { count_word } sein
