record_too_long = la notation dépasse 16 Kio
record_bad_game = « { $name } » n’est pas un jeu possible : { $cause }
record_not_a_move = coup { $number } ({ $text }) : un coup s’écrit avec une lettre de colonne et un numéro de rangée, comme b2
record_not_a_column = coup { $number } ({ $text }) : écris tous les coups en chiffres de 1 à 7, ou tous en lettres de a à g ou en cases comme d1
record_cyrillic_letter = « { $letter } » est une lettre cyrillique. Tape une lettre latine, comme dans { $example }.
record_misplaced = « { $text } » est à la place du coup { $number } : écris d’abord le jeu, une seule fois, puis o-first si O a commencé, puis les coups
record_illegal = coup { $number } ({ $cell }) : { $cause }

game_bad_width = la largeur doit être de 3 à 20
game_bad_height = la hauteur doit être de 3 à 20
game_bad_length = la ligne doit compter de 3 à 6 pions
game_line_does_not_fit = la ligne ne doit pas dépasser le plus grand côté, { $side }
game_no_length = indique combien de pions il faut aligner, comme dans { $example }
game_bad_suffix = -misere et -exact ne vont pas ensemble, ni avec Quatre alignés, Ultime ou Éphémère
game_unknown = les jeux sont classic, four, vanishing, gomoku, ultimate et les grilles comme 4x4k4, soit 4×4 avec quatre pions à aligner

illegal_over = la partie est déjà finie
illegal_off_board = cette case est hors de la grille, qui va de a1 à { $last }
illegal_taken = cette case est prise
illegal_not_yet_free = cette case reste prise jusqu’à ce que le coup soit joué et que son pion disparaisse
illegal_wrong_board = il faut jouer dans la grille { board_place }
illegal_closed_board = cette petite grille est fermée
illegal_nothing_under = il n’y a rien sous cette case, donc le pion tomberait en { $landing }
illegal_full_column = cette colonne est pleine

refused_over = La partie est déjà finie.
refused_off_board = Cette case est hors de la grille, qui va de a1 à { $last }.
refused_taken = Cette case est prise.
refused_not_yet_free = Ce pion ne disparaît que quand tu joues. Choisis une case vide.
refused_wrong_board = Il faut jouer dans la grille { board_place }.
refused_closed_board = Cette petite grille est fermée.
refused_nothing_under = Il n’y a rien sous cette case, donc le pion tomberait en { $landing }.
refused_full_column = Cette colonne est pleine.
refused_not_your_turn = Ce n’est pas ton tour.
refused_computer_plays_on = L’ordinateur n’abandonne jamais.
refused_nothing_to_undo = Il n’y a rien à annuler.
refused_nothing_to_reset = La grille est déjà vide.
refused_not_now = Ce n’est pas possible pour l’instant.
