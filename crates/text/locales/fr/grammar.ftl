### Glossary: cell case, edge bord, line ligne, row rangée, in a row alignés, threat menace, fork double menace,
### block bloquer, round partie, side round partie hors score, match match, move coup, board grille,
### small board petite grille, mark pion, faint pâle, tie égalité, forfeit abandon, hint indice, coach coach,
### review analyse, undo annuler, room salon, puzzle défi, record notation, save sauvegarde, strength force,
### pairing tour.
### Levels: Auto, Facile, Moyen, Difficile, Maître. Games: Classique, Misère, Cinq alignés, Ultime, Éphémère.
### "En ligne" only ever means online. No mark or name follows "de" or "que", which might have to elide.

# $mover, $opponent and $owner are each "you", "X" or "O".
them_can =
    { $opponent ->
        [you] tu peux
       *[other] { them } peut
    }
Them_can =
    { $opponent ->
        [you] Tu peux
       *[other] { character } peut
    }
Them_could =
    { $opponent ->
        [you] Tu pouvais
       *[other] { $opponent } pouvait
    }
for_them =
    { $opponent ->
        [you] pour toi
       *[other] pour { them }
    }
them =
    { $opponent ->
        [easy] le poussin
        [medium] le chat
        [hard] le renard
        [master] le hibou
        [auto] le robot
       *[other] { $opponent }
    }
to_them =
    { $opponent ->
        [easy] au poussin
        [medium] au chat
        [hard] au renard
        [master] au hibou
        [auto] au robot
       *[other] à { $opponent }
    }
of_them =
    { $opponent ->
        [easy] du poussin
        [medium] du chat
        [hard] du renard
        [master] du hibou
        [auto] du robot
       *[other] { $opponent }
    }
mover_can =
    { $mover ->
        [you] tu peux
       *[other] { $mover } peut
    }
mover_could =
    { $mover ->
        [you] tu pouvais
       *[other] { $mover } pouvait
    }
Mover_could =
    { $mover ->
        [you] Tu pouvais
       *[other] { $mover } pouvait
    }
Mover_has =
    { $mover ->
        [you] Tu as
       *[other] { $mover } a
    }
Mover_wins =
    { $mover ->
        [you] Tu gagnes
       *[other] { $mover } gagne
    }
blocks_them =
    { $opponent ->
        [you] te bloque
       *[other] bloque { them }
    }
forces_them =
    { $opponent ->
        [you] t’oblige
       *[other] oblige { them }
    }
keeps_them =
    { $opponent ->
        [you] t’empêche
       *[other] empêche { them }
    }
lets_them =
    { $opponent ->
        [you] te laisse
       *[other] laisse { them }
    }
sends_them =
    { $opponent ->
        [you] t’envoie
       *[other] envoie { them }
    }
Owners_mark =
    { $owner ->
        [you] Ton pion { mark_place }
       *[other] Le pion { $owner } { mark_place }
    }

# Always the object of a verb, so that its article never contracts.
the_cell =
    { $place ->
        [top_left] le coin en haut à gauche{ and_its_name }
        [top] le bord du haut{ and_its_name }
        [top_right] le coin en haut à droite{ and_its_name }
        [left] le bord gauche{ and_its_name }
        [centre] le centre{ and_its_name }
        [right] le bord droit{ and_its_name }
        [bottom_left] le coin en bas à gauche{ and_its_name }
        [bottom] le bord du bas{ and_its_name }
        [bottom_right] le coin en bas à droite{ and_its_name }
        [green] la case verte ({ $cell })
       *[elsewhere] { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

# In French, [one] covers 0 as well as 1.
in_moves =
    { $moves ->
        [0] { "" }
        [one] { " " }en 1 coup
       *[other] { " " }en { $moves } coups
    }
moves_count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
days_count =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
wins_count =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }

count_word =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
       *[other] { $count }
    }

mark_place =
    { $place ->
        [top_left] en haut à gauche
        [top] du haut
        [top_right] en haut à droite
        [left] de gauche
       *[centre] du centre
        [right] de droite
        [bottom_left] en bas à gauche
        [bottom] du bas
        [bottom_right] en bas à droite
    }

# After "grille".
board_place =
    { $board ->
        [top_left] en haut à gauche
        [top] du haut
        [top_right] en haut à droite
        [left] de gauche
       *[centre] du centre
        [right] de droite
        [bottom_left] en bas à gauche
        [bottom] du bas
        [bottom_right] en bas à droite
    }

the_line =
    { $line ->
        [top_row] la rangée du haut
        [middle_row] la rangée du milieu
        [bottom_row] la rangée du bas
        [row] la rangée
        [left_column] la colonne de gauche
        [middle_column] la colonne du milieu
        [right_column] la colonne de droite
        [column] la colonne
       *[diagonal] la diagonale
    }

weekday =
    { $weekday ->
       *[0] Lundi
        [1] Mardi
        [2] Mercredi
        [3] Jeudi
        [4] Vendredi
        [5] Samedi
        [6] Dimanche
    }

records_example = « classic b2 a1 » ou « gomoku h8 i9 »

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }

month =
    { $month ->
       *[1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
        [12] déc.
    }
