title = Morpion

game_classic = Classique
game_four = Quatre alignés
game_misere = Misère
game_five_by_five = 5×5
game_gomoku = Cinq alignés
game_gomoku_exact = Exactement cinq
game_ultimate = Ultime
game_vanishing = Éphémère

appeal_classic = Le jeu rapide que tout le monde connaît
appeal_four = Lâche tes pions, alignes-en quatre
appeal_vanishing = Les vieux pions s’effacent un à un
appeal_ultimate = Tu décides où l’autre doit jouer
appeal_gomoku = Une grande grille, et peu d’égalités
appeal_misere = À l’envers : trois pions alignés, c’est perdu
appeal_five_by_five = Aligne quatre pions, et gare aux pièges
appeal_custom = Ta grille et tes règles

rule_grid = { $width }×{ $height }, aligne { count_word } pions
rule_misere = { $width }×{ $height }, n’aligne pas { count_word } pions
rule_exact = { $width }×{ $height }, exactement { count_word } pions alignés
rule_four = Les pions tombent : alignes-en quatre
rule_ultimate = Gagne trois petites grilles alignées
rule_vanishing = Tu ne gardes que trois pions

rules_grid = Chacun son tour, X et O posent un pion sur une case vide. Le premier qui aligne { $count } pions, en rangée, en colonne ou en diagonale, gagne. Si la grille est pleine et que personne n’a fait de ligne, il y a égalité.
rules_misere = Chacun son tour, X et O posent un pion sur une case vide. Le premier qui aligne { $count } pions, en rangée, en colonne ou en diagonale, perd. Si la grille est pleine et que personne n’a fait de ligne, il y a égalité.
rules_exact = Chacun son tour, X et O posent un pion sur une case vide. Le premier qui aligne exactement { $count } pions, en rangée, en colonne ou en diagonale, gagne. Une ligne plus longue ne compte pas. Si la grille se remplit sans gagnant, il y a égalité.
rules_four = Chacun son tour, X et O lâchent un pion dans l’une des sept colonnes. Il tombe sur la case libre la plus basse. Le premier qui aligne quatre pions, en rangée, en colonne ou en diagonale, gagne. Si la grille est pleine et que personne n’a fait de ligne, il y a égalité.
rules_vanishing = Chacun son tour, X et O posent un pion sur une case vide, et le premier qui en aligne trois gagne. Chacun ne garde que trois pions : quand tu poses le quatrième, le plus ancien disparaît. En attendant, il est pâle, sa case reste prise et il ne compte pas dans ta ligne. Après 60 coups sans ligne, il y a égalité.
rules_ultimate = Il y a neuf petites grilles. La case que tu joues envoie ton adversaire dans la grille correspondante : si tu joues une case en haut à gauche, il doit jouer dans la grille en haut à gauche. Une grille gagnée ou pleine est fermée : si on t’y envoie, tu joues dans celle que tu veux. Pour gagner, remporte trois grilles alignées. Une grille pleine ne compte pour personne, et s’il ne reste aucun coup, il y a égalité.

level_name =
    { $level ->
        [auto] Auto
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[master] Maître
    }
character =
    { $opponent ->
        [easy] Le poussin
        [medium] Le chat
        [hard] Le renard
        [master] Le hibou
        [auto] Le robot
       *[other] { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] Le poussin joue n’importe où.
        [medium] Le chat gagne et bloque, mais tombe dans les pièges.
        [hard] Le renard est rusé, mais une double menace le bat.
       *[master] Le hibou ne perd jamais, et tend des pièges.
    }
level_in_other_games =
    { $level ->
        [easy] Le poussin joue sans réfléchir.
        [medium] Le chat sait gagner ou bloquer en un coup.
        [hard] Le renard prévoit quelques coups.
       *[master] Le hibou calcule le plus loin possible.
    }
master_in_vanishing = Le hibou joue sans faute. Tu ne peux le battre que si tu commences.
master_in_four = Le hibou gagne toujours quand il commence.
auto_manner = Le robot s’adapte à toi.
strength_name = Force { $strength }
medium_in_misere = Le chat ne fait pas de ligne s’il peut l’éviter.

board_name =
    { $board ->
        [top_left] en haut à gauche
        [top] en haut
        [top_right] en haut à droite
        [left] à gauche
       *[centre] au centre
        [right] à droite
        [bottom_left] en bas à gauche
        [bottom] en bas
        [bottom_right] en bas à droite
    }
mark_vanishes_next = Le pion { $mark } { mark_place } va partir
mark_vanished = Le pion en { $cell } a disparu.
column_and_row = la colonne { $column }, rangée { $row }
moves_to_a_tie =
    { $moves ->
        [one] C’est le dernier coup
       *[other] Encore { $moves } coups avant l’égalité
    }
out_of_moves = Aucune ligne en { moves_count }
line_is_too_long = Trop long ! Il faut exactement { count_word } pions
