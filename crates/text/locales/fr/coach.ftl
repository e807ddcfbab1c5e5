value_wins =
    { $moves ->
        [0] Gagne
       *[other] Gagne en { $moves }
    }
value_tie = Égalité
value_loses = Perd

nudge_win_now = Tu peux gagner tout de suite. Vois-tu où ?
nudge_last_move = C’est le dernier coup.
nudge_block = { character } est sur le point de gagner. Vois-tu où ?
nudge_fork = Tu peux créer deux menaces à la fois. Vois-tu où ?
nudge_stack = Tu peux créer deux menaces l’une au-dessus de l’autre. Vois-tu où ?
nudge_keep_from_under = Attention : ne joue pas sous la case où { them_can } gagner.
nudge_find_centre = Par quelle colonne passent le plus de lignes ?
nudge_lead_to_fork = Oblige { them } à bloquer, puis crée deux menaces. Par où commencer ?
nudge_stop_fork = { character } veut créer deux menaces à la fois. Comment l’en empêcher ?
nudge_block_open_three = { character } a une ligne de trois ouverte aux deux bouts. Vois-tu où ?
nudge_keep_from_winning = Attention : certains coups envoient { them } dans une grille qui le fait gagner.
nudge_win_board = Tu peux gagner une petite grille. Vois-tu où ?
nudge_block_board = { character } pourrait bientôt gagner une petite grille. Vois-tu où ?
nudge_find_win = Tu peux gagner à coup sûr. Vois-tu comment ?
nudge_only_one_is_safe = Attention : tous les coups perdent, sauf un.
nudge_hold_out = Tu es en danger. Quel coup résiste le plus longtemps ?
nudge_threaten = Tu peux créer une menace. Vois-tu où ?
nudge_spoil = { character } prépare des lignes. Laquelle veux-tu casser ?
nudge_count_lines = Par quelle case vide passent le plus de lignes ?
nudge_avoid_lines = Où peux-tu jouer sans aligner tes pions ?
nudge_mind_the_sending = Regarde où chaque coup enverrait { them }.
nudge_await_cell = Quelle case { them } va-t-il devoir quitter ? Prépare une ligne qui passe par là.
nudge_mind_the_going = Certaines lignes ne tiendront pas. Quels pions vont partir ?
nudge_build = Quelle case te laisse le plus de place pour une ligne ?

hint_take = Prends { the_cell }.
hint_try = Essaie { the_cell }.
hint_is = Indice : { $reason }

# A claim often follows an effect, so an effect starts with "Ce coup" and a claim does not.
effect_blocks_and_forks = Ce coup { blocks_them } et crée { count_word } menaces à la fois.
effect_blocks = Ce coup { blocks_them } sur { the_line }.
effect_forks =
    { $opponent ->
        [you] Ce coup crée { count_word } menaces à la fois, et tu ne peux en bloquer qu’une.
       *[other] Ce coup crée { count_word } menaces à la fois, et { them } ne peut en bloquer qu’une.
    }
effect_leads_to_fork = Ce coup { forces_them } à bloquer, puis { mover_can } créer deux menaces à la fois.
effect_blocks_open_three =
    { $opponent ->
        [you] Ce coup bloque ta ligne de trois, qui était ouverte aux deux bouts.
       *[other] Ce coup bloque la ligne de trois { of_them }, qui était ouverte aux deux bouts.
    }
effect_stops_fork = Ce coup { keeps_them } de créer deux menaces à la fois.
effect_diverts = Ce coup { forces_them } à bloquer au lieu de créer deux menaces.
effect_forces = Ce coup { forces_them } à bloquer.
effect_makes_open_three = Ce coup fait une ligne de trois ouverte aux deux bouts.
effect_prepares_fork = Ce coup prépare deux menaces à la fois.
effect_spoils =
    { $opponent ->
        [you] Ce coup casse une de tes lignes.
       *[other] Ce coup casse une ligne de pions { of_them }.
    }
effect_builds =
    { $mover ->
        [you] Ce coup te donne { count_word } pions sur une même ligne.
       *[other] Ce coup donne à { $mover } { count_word } pions sur une même ligne.
    }
effect_on_most_lines =
    { $count ->
        [1] Cette case est sur une ligne libre.
       *[other] Cette case est sur { count_word } lignes libres.
    }
effect_stacks = Ce coup crée deux menaces l’une au-dessus de l’autre.
effect_keeps_from_under = Ce n’est pas sous { $cell }, où { them_can } gagner.
effect_takes_centre = C’est par la colonne du milieu que passent le plus de lignes.

effect_leaves_only_lines =
    { $opponent ->
        [you] Ce coup ne te laisse que des cases qui font une ligne.
       *[other] Ce coup ne laisse { to_them } que des cases qui font une ligne.
    }
effect_leaves_safe_cells =
    { $count ->
        [one]
            { $opponent ->
                [you] Ce coup te laisse une seule case qui ne fait pas de ligne.
               *[other] Ce coup laisse { to_them } une seule case qui ne fait pas de ligne.
            }
       *[other]
            { $opponent ->
                [you] Ce coup te laisse { count_word } cases qui ne font pas de ligne.
               *[other] Ce coup laisse { to_them } { count_word } cases qui ne font pas de ligne.
            }
    }
effect_keeps_apart = Ce coup évite de rapprocher les pions.

effect_keeps_from_winning = Ce coup { keeps_them } de gagner la partie tout de suite.
effect_wins_board = Ce coup gagne la grille { board_place }.
effect_blocks_board = Ce coup { blocks_them } dans la grille { board_place }.
effect_threatens_board = Ce coup crée une menace dans la grille { board_place }.
effect_frees_move = Ce coup { lets_them } choisir une grille ouverte.
effect_sends = Ce coup { sends_them } dans la grille { board_place }.
effect_avoids_free_move =
    { $opponent ->
        [you] Ce coup t’envoie dans la grille { board_place }, sans te laisser le choix.
       *[other] Ce coup envoie { them } dans la grille { board_place }, sans lui laisser le choix.
    }
effect_sends_out_of_reach =
    { $opponent ->
        [you] Ce coup t’envoie dans la grille { board_place }, que tu ne peux pas encore gagner.
       *[other] Ce coup envoie { them } dans la grille { board_place }, qu’il ne peut pas encore gagner.
    }

effect_awaits_cell =
    { $opponent ->
        [you] Ce coup s’aligne avec ton pion { mark_place }, qui va disparaître.
       *[other] Ce coup s’aligne avec le pion { of_them } { mark_place }, qui va disparaître.
    }
effect_gives_up_cell = { Owners_mark } doit partir, et { them_can } gagner sur sa case.
effect_line_will_not_last = { Owners_mark } va partir, donc { the_line } ne tiendra pas.
effect_line_needs_no_block = { Owners_mark } va partir : inutile de bloquer { the_line }.

claim_fills_board = C’est le dernier coup, il y a donc égalité.
claim_makes_losing_line = Ça fait une ligne, donc c’est perdu.
claim_must_make_line = Toutes les cases libres font une ligne, donc c’est perdu.
claim_wins_with_boards = C’est le coup gagnant : il aligne trois grilles.
claim_completes = C’est le coup gagnant : il complète { the_line }.
claim_makes_a_row = C’est le coup gagnant : il aligne { count_word } pions.
claim_completes_lines = C’est le coup gagnant : il complète { count_word } lignes à la fois.
claim_wins_slowly = C’est aussi un coup gagnant, mais { mover_could } gagner tout de suite en prenant { the_cell }.
claim_outlasts =
    { $opponent ->
        [you] C’est un coup gagnant : tu devras faire une ligne en premier.
       *[other] C’est un coup gagnant : { them } devra faire une ligne en premier.
    }
claim_forces_win =
    { $moves ->
        [0] La victoire est assurée.
       *[other]
            { $opponent ->
                [you] { Mover_wins }{ in_moves }, et tu n’y peux rien.
               *[other] { Mover_wins }{ in_moves }, et { them } n’y peut rien.
            }
    }
claim_that_wins =
    { $moves ->
        [0] La victoire est assurée.
       *[other] { Mover_wins }{ in_moves }.
    }
claim_all_tie = Ici, aucun coup ne perd.
claim_only_tie = Tous les autres coups perdent.
claim_keeps_tie =
    { $mover ->
        [you] Ça te met à l’abri.
       *[other] Ça met { $mover } à l’abri.
    }
claim_blocks_one = { Them_can } gagner sur { count_word } cases, et ce coup n’en bloque qu’une.
claim_blocks_none = { Them_can } gagner sur { count_word } cases, et ce coup n’en bloque aucune.
claim_holds_out_longest = { Them_can } gagner à coup sûr, mais cette défense tient le plus longtemps.
claim_best_try = { Them_can } gagner à coup sûr, mais cette défense semble la meilleure.
claim_lost_far_off = En jouant parfaitement, { them_can } gagner, alors complique-lui la tâche.
claim_lost = { Them_can } quand même gagner à coup sûr.
claim_looks_strongest = Ça semble le meilleur choix.

harm_line_did_not_last = { Owners_mark } devait partir, donc ça n’a pas fait de ligne.
harm_needless_block = { Owners_mark } allait partir : inutile de bloquer cette ligne.
harm_played_under = Ça ouvre la case du dessus, où { them_can } gagner.
harm_ends_in_tie = La partie finit sur une égalité.
harm_allows_tie = Maintenant, { them_can } obtenir l’égalité.
harm_loses = Maintenant, { them_can } gagner à coup sûr.
harm_allows_win = Maintenant, { them_can } prendre { the_cell } et gagner aussitôt.
harm_allows_fork = Maintenant, { them_can } prendre { the_cell } et créer deux menaces à la fois.
harm_allows_blocking_fork = Maintenant, { them_can } bloquer en prenant { the_cell } et créer deux menaces à la fois.
harm_allows_forced_win = Maintenant, { them_can } prendre { the_cell } et gagner{ in_moves }, quoi qu’il arrive.
harm_too_slow = Ce coup ne fait pas gagner assez vite.
harm_wins_no_board = Ce coup ne gagne aucune petite grille.
harm_misses_centre = Ce n’est pas la colonne du milieu.
harm_may_lose_win = Ce coup gagne peut-être aussi, mais ce n’est pas prouvé.
harm_looks_worse =
    { $opponent ->
        [you] Ça semble beaucoup t’aider, mais ce n’est qu’une estimation.
       *[other] Ça semble beaucoup aider { $opponent }, mais ce n’est qu’une estimation.
    }
reply_won = Ça lui fait gagner la partie.
reply_forked = Ça crée deux menaces à la fois.
reply_stopped_win = Adieu la victoire rapide.

better_win_at_once = { Mover_could } gagner tout de suite en prenant { the_cell }.
better_win = En prenant { the_cell }, { mover_could } gagner{ in_moves }.
better_block =
    { $mover ->
        [you] Tu devais bloquer là.
       *[other] { $mover } devait bloquer là.
    }
better_tie = { Mover_could } éviter la défaite en prenant { the_cell }.
better_hold_out = { Mover_could } tenir plus longtemps en prenant { the_cell }.
better_try = Le mieux semble être de prendre { the_cell }.

flag_win_to_loss = { Mover_could } gagner, mais ce coup perd
flag_had_a_win = { Mover_could } gagner ici
flag_loses =
    { $opponent ->
        [you] Ce coup te permet de gagner
       *[other] Ce coup permet à { $opponent } de gagner
    }
flag_loses_quickly =
    { $opponent ->
        [you] Ce coup te permet de gagner vite
       *[other] Ce coup permet à { $opponent } de gagner vite
    }
flag_lost_after = Victoire assurée { for_them } après ce coup
flag_turning_point = La partie semble basculer ici

reprieve_proven = { Them_could } déjà gagner après le coup { $lost_at }, mais cette chance s’est envolée au coup { $let_off_at }.
reprieve_unproven = { Them_could } déjà gagner après le coup { $lost_at }, mais aucune victoire n’est prouvée après le coup { $let_off_at }.

summary_decided = Tout s’est joué au coup { $number }.
summary_last_slip = La dernière erreur a été faite au coup { $number }.
summary_lost_after = Victoire assurée { for_them } après le coup { $number }.
summary_suspected = Aucune erreur n’est prouvée, mais regarde le coup { $number }.
summary_nobody_erred = Personne n’a fait d’erreur.
summary_nothing_proven = Aucune erreur n’est prouvée.
