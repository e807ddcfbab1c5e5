### What this language’s other messages share. German, model-written. The player is "du".
###
### cell Feld, line Reihe, threat Drohung, fork Zwickmühle, block blocken, round Runde, match Match, move Zug,
### board Brett, small board kleines Brett, mark Zeichen, tie Unentschieden (Remis only on a cell),
### forfeit aufgeben, hint Tipp, coach Coach, review Rückblick, undo Rückgängig (verb: zurücknehmen), room Raum,
### record Zugliste, save Spielstand, puzzle Rätsel, exam Prüfung, Home Startseite, History Verlauf, Settings Optionen.
### edge Randfeld, a three Dreierreihe, host freigeben, pairing Durchgang.
### Levels (Stufen): Leicht, Mittel, Schwer, Meister, Automatik ("Auto" is a car).
### Games: Klassisch, Zaubertinte (Vanishing), Misère, Fünf gewinnt, Genau fünf, Ultimate.
### A name or a mark never takes a genitive s: "die Reihe von O".

# $mover and $opponent are each "you", "X" or "O". Each form has its verb, in the order of its name.
can_mover =
    { $mover ->
        [you] kannst du
       *[other] kann { $mover }
    }
mover_wins_inverted =
    { $mover ->
        [you] gewinnst du
       *[other] gewinnt { $mover }
    }
Mover_had =
    { $mover ->
        [you] Du hattest
       *[other] { $mover } hatte
    }
Mover_would_have =
    { $mover ->
        [you] Du hättest
       *[other] { $mover } hätte
    }
would_have_mover =
    { $mover ->
        [you] hättest du
       *[other] hätte { $mover }
    }
they_can =
    { $opponent ->
        [you] du kannst
       *[other] { them } kann
    }
They_can =
    { $opponent ->
        [you] Du kannst
       *[other] { character } kann
    }
can_they =
    { $opponent ->
        [you] kannst du
       *[other] kann { them }
    }
had_they =
    { $opponent ->
        [you] hattest du
       *[other] hatte { them }
    }
would_have_they =
    { $opponent ->
        [you] hättest du
       *[other] hätte { $opponent }
    }
them =
    { $opponent ->
        [easy] das Küken
        [medium] die Katze
        [hard] der Fuchs
        [master] die Eule
        [auto] der Roboter
       *[other] { $opponent }
    }
them_accusative =
    { $opponent ->
        [you] dich
        [easy] das Küken
        [medium] die Katze
        [hard] den Fuchs
        [master] die Eule
        [auto] den Roboter
       *[other] { $opponent }
    }
them_dative =
    { $opponent ->
        [you] dir
        [easy] dem Küken
        [medium] der Katze
        [hard] dem Fuchs
        [master] der Eule
        [auto] dem Roboter
       *[other] { $opponent }
    }
of_them =
    { $opponent ->
        [easy] des Kükens
        [medium] der Katze
        [hard] des Fuchses
        [master] der Eule
        [auto] des Roboters
       *[other] von { $opponent }
    }

# A cell of a 3×3 board goes by its place, and by its name too where that has to be typed. Nominative and accusative are alike.
the_cell =
    { $place ->
        [top_left] die Ecke oben links{ and_its_name }
        [top] das obere Randfeld{ and_its_name }
        [top_right] die Ecke oben rechts{ and_its_name }
        [left] das linke Randfeld{ and_its_name }
        [centre] die Mitte{ and_its_name }
        [right] das rechte Randfeld{ and_its_name }
        [bottom_left] die Ecke unten links{ and_its_name }
        [bottom] das untere Randfeld{ and_its_name }
        [bottom_right] die Ecke unten rechts{ and_its_name }
        [green] das grüne Feld { $cell }
       *[elsewhere] das Feld { $cell }
    }
the_cell_dative =
    { $place ->
        [top_left] der Ecke oben links{ and_its_name }
        [top] dem oberen Randfeld{ and_its_name }
        [top_right] der Ecke oben rechts{ and_its_name }
        [left] dem linken Randfeld{ and_its_name }
        [centre] der Mitte{ and_its_name }
        [right] dem rechten Randfeld{ and_its_name }
        [bottom_left] der Ecke unten links{ and_its_name }
        [bottom] dem unteren Randfeld{ and_its_name }
        [bottom_right] der Ecke unten rechts{ and_its_name }
        [green] dem grünen Feld { $cell }
       *[elsewhere] dem Feld { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

# A small board of Ultimate, after "das", and after "im" or "zum".
small_board =
    { $board ->
        [top] obere Brett
        [left] linke Brett
        [centre] mittlere Brett
        [right] rechte Brett
        [bottom] untere Brett
       *[other] Brett { board_name }
    }
small_board_dative =
    { $board ->
        [top] oberen Brett
        [left] linken Brett
        [centre] mittleren Brett
        [right] rechten Brett
        [bottom] unteren Brett
       *[other] Brett { board_name }
    }

# In Vanishing a mark goes by its place. $owner is "you", "X" or "O".
Owners_mark =
    { $owner ->
        [you] Dein Zeichen { mark_place }
       *[other] Das { $owner } { mark_place }
    }
mark_place =
    { $place ->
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

# $moves counts the winner's own, and is 0 if that is not proven.
in_moves =
    { $moves ->
        [0] { "" }
        [one] { " " }in einem Zug
       *[other] { " " }in { $moves } Zügen
    }

# A bare level reads as an adverb ("Schwer gewinnt"), so a sentence gives it a noun.
level_object =
    { $level ->
        [master] den Meister
       *[other] Stufe { level_name }
    }

count_word =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
       *[other] { $count }
    }

# All are feminine, so they follow "die" or "deine".
line_name =
    { $line ->
        [top_row] obere Reihe
        [middle_row] mittlere Reihe
        [bottom_row] untere Reihe
        [row] Reihe
        [left_column] linke Spalte
        [middle_column] mittlere Spalte
        [right_column] rechte Spalte
        [column] Spalte
       *[diagonal] Diagonale
    }

# A name, or the friend who gave none, as the subject that starts a sentence.
Friend_named =
    { $is_named ->
        [yes] { $friend }
       *[no] Dein Freund
    }
friend_accusative =
    { $is_named ->
        [yes] { $friend }
       *[no] deinen Freund
    }

weekday =
    { $weekday ->
       *[0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
        [6] Sonntag
    }

records_example = „classic b2 a1“ oder „gomoku h8 i9“

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Strg
    }

month =
    { $month ->
       *[1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
        [12] Dez.
    }
