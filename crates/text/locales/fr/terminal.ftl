status_to_move = À { $mover } de jouer
status_to_move_in_board = À { $mover } de jouer dans la grille { board_place }, de { $first } à { $last }
status_to_move_anywhere = À { $mover } de jouer dans n’importe quelle grille ouverte
status_to_move_and_lose = À { $mover } de jouer, et { $cell } va disparaître
status_tie = Il y a égalité.
status_out_of_moves = Aucune ligne en { moves_count } : il y a égalité.
status_won = { $winner } gagne avec une ligne de { $from } à { $to }.
status_won_boards = { $winner } gagne avec trois grilles alignées.
status_won_misere = { $winner } gagne, car { $loser } a fait une ligne de { $from } à { $to }.
status_another_line = Une autre ligne va de { $from } à { $to }.
status_forfeited = { $loser } abandonne, donc { $winner } gagne.
boards_won = Grilles gagnées par { $mark } : { $boards }.
boards_full = Grilles pleines : { $boards }.
scores_line = Victoires des X : { $x }, victoires des O : { $o }, égalités : { $ties }

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = Aligne { $count } pions pour gagner.
play_rules_misere = Si tu alignes { $count } pions, tu perds.
play_rules_exact = Aligne exactement { $count } pions pour gagner : une ligne plus longue ne compte pas.
play_rules_four = Un pion tombe dans sa colonne. Aligne 4 pions pour gagner.
play_rules_vanishing =
    Aligne 3 pions pour gagner, mais tu ne gardes que les trois derniers.
    Le prochain pion que chaque camp va perdre est en minuscule.
play_rules_ultimate =
    Gagne trois petites grilles alignées.
    La case que tu joues envoie l’autre camp dans la grille correspondante.
    Une étoile indique chaque case où l’on peut jouer.
play_against = Tu as les { $mark }, contre le niveau { level_name }.
play_against_strength = Tu as les { $mark }, contre l’ordinateur (force { $strength }).
play_against_auto = Tu as les { $mark }, contre Auto (force { $strength }).
play_friends = X et O jouent chacun leur tour.
play_how = Tape une case comme { $cell }, ou help.
play_how_when_over = Tape new, quit ou help.
play_how_with_digits = Tape une case comme { $cell }, un chiffre de 1 à 9, ou help.
play_how_with_columns = Tape une colonne de a à g ou de 1 à 7, ou help.
play_prompt = { $turn } :
play_prompt_over = Tape new, undo ou quit :
play_not_a_move = « { $text } » n’est pas un coup. { $advice }
play_moved = { $mover } joue { $cell }.
play_undone = Annulé.
play_new_round = Nouvelle partie. { $mover } commence.
play_round_reset = La partie recommence. Tape undo pour retrouver la grille.
play_hint_over = Pas d’indice : la partie est finie.
play_hint_none = Indice : aucun n’a été trouvé à temps.
play_levels = Les niveaux sont easy, medium, hard, master et auto, ou une force de 0 à 100.
play_try_review = Tape review pour analyser la partie.
play_record = Notation : { $record }
play_come_back = Pour reprendre cette partie :
play_not_a_game = { $count } saisies de suite sont fausses : cette entrée n’est donc pas une partie
play_instead_of_window = il n’y a pas d’affichage pour une fenêtre, alors jouons dans le terminal.

help_cell = jouer une case : lettre de colonne, numéro de rangée
help_digit_range = 1 à 9
help_digit = jouer une case, en partant d’en haut à gauche
help_column = jouer une colonne, par sa lettre ou son numéro
help_undo_turn = revenir à ton tour précédent
help_undo_move = annuler un coup
help_hint = proposer un coup, et dire pourquoi
help_review = analyser la partie avec le coach
help_level = dire contre qui tu joues ; level easy, medium, hard, master, auto ou 0 à 100 pour changer
help_forfeit = abandonner cette partie
help_forfeit_friends = abandonner cette partie ; forfeit x ou forfeit o précise qui
help_new = lancer la partie suivante, ou recommencer celle en cours
help_help = afficher cette liste
help_quit = quitter

analyse_key = Légende : + gagne, = égalité, - perd, ? pas prouvé
analyse_can_win = { $winner } peut gagner à coup sûr.
analyse_tie = Si personne ne se trompe, il y a égalité.
analyse_unknown = Le résultat n’est pas prouvé.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = Il n’y a aucun coup à analyser.
match_result = { $x } (X) contre { $o } (O). { $scores }
match_illegal = l’ordinateur a joué { $cell }, ce qui est interdit : { $cause }
progress_review = Analyse [{ $bar }] coups : { $done }/{ $total }
progress_match = [{ $bar }] parties : { $done }/{ $total }  { $scores }
progress_solve = Résolution : { $positions } positions en { $time }. Ctrl+C pour arrêter.
progress_solve_no_limit = Ça peut être très long. --time 5000 abandonne après cinq secondes.

input_line = ligne { $number } : { $cause }
input_too_long = la ligne dépasse 16 Kio
input_binary = l’entrée contient des données binaires, pas du texte
input_not_utf8 = la notation n’est pas du texte UTF-8
input_failed = impossible de lire l’entrée : { $cause }
output_failed = impossible d’écrire la sortie : { $cause }

start_no_display = impossible d’ouvrir une fenêtre : il n’y a pas d’affichage. Lance le jeu sur un bureau, ou joue ici avec `tictactoe play`.
start_missing_libraries =
    { $count ->
        [one] impossible d’ouvrir une fenêtre : il manque { $files }. Installe ce fichier (sous Debian ou Ubuntu : sudo apt install { $packages }).
       *[other] impossible d’ouvrir une fenêtre : il manque { $files }. Installe ces fichiers (sous Debian ou Ubuntu : sudo apt install { $packages }).
    }
start_failed = impossible d’ouvrir une fenêtre : { $cause }. Essaie `tictactoe play`, qui n’en a pas besoin.
start_window_lost = la fenêtre a été perdue : { $cause }. Relance le jeu pour reprendre.
start_error_box = Erreur : { $failure }
