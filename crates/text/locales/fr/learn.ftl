learn = Apprendre
learn_parts = Rubriques
never_lose = Ne plus perdre
other_games = Autres jeux
lessons = Leçons
learn_never_lose = Ne perds plus jamais
learn_next_lesson = Leçon { $number } sur { $total }
learn_exam_is_next = Passe l’examen
learn_unbeatable = Imbattable !
lesson_done = terminée
lesson_is_next = la prochaine
offer_title = Tu découvres ce jeu ?
offer_detail = Apprends à y jouer en { count_word } coups

lesson_title =
    { $lesson ->
       *[finish] Finis ta ligne
        [block] Bloque
        [fork] Deux menaces à la fois
        [first_reply] La première réponse
        [corner_trap] Le piège des coins
        [edge_traps] Les pièges des bords
        [set_trap] Tends ton piège
        [four] { game_four }
        [four_centre] La colonne du milieu
        [four_under] Pas en dessous !
        [four_fork] Deux façons de gagner
        [four_stack] Menaces empilées
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Gagne dès que tu peux
        [block] Arrête une ligne à temps
        [fork] L’autre n’en bloque qu’une
        [first_reply] Le centre, sinon un coin
        [corner_trap] Réponds par un bord
        [edge_traps] Prends le coin entre les deux
        [set_trap] Profite d’une erreur
        [four] Lâcher un pion, gagner, bloquer
        [four_centre] Elle offre le plus de lignes
        [four_under] Ne lui fais pas la courte échelle
        [four_fork] On ne peut en bloquer qu’une
        [four_stack] Bloquer en bas ouvre le haut
        [vanishing] Surveille les pions pâles
        [ultimate] { appeal_ultimate }
        [gomoku] Bloque trois pions à temps
        [misere] Oblige l’autre à faire une ligne
    }
lesson_rule =
    { $lesson ->
       *[finish] Si tu peux finir une ligne, fais-le.
        [block] Si tu ne peux pas gagner tout de suite, bloque la ligne de l’autre.
        [fork] Crée deux menaces à la fois dès que tu peux.
        [first_reply] Si rien ne presse, prends le centre. S’il est pris, prends un coin.
        [corner_trap] Tu as le centre, et l’autre a deux coins opposés ? Prends un bord.
        [edge_traps] Tu as le centre, et l’autre a un bord ? Prends le coin entre ses pions.
        [set_trap] Commence dans un coin. Oblige l’autre à bloquer, puis crée deux menaces.
        [four] Un pion tombe le plus bas possible. Gagne quand tu peux, et bloque quand il le faut.
        [four_centre] Quand rien ne presse, joue dans la colonne du milieu.
        [four_under] Regarde la case au-dessus. Ne joue jamais sous la case gagnante de l’autre.
        [four_fork] Crée deux menaces à la fois. Si l’autre a deux pions alignés et de la place aux deux bouts, bloque-le.
        [four_stack] Crée deux menaces dans une colonne. Quand celle du bas est bloquée, prends celle du haut.
        [vanishing] Un pion pâle va partir. Ne compte pas sur le tien, et vise celui de l’autre.
        [ultimate] La case que tu joues décide où l’autre doit jouer. Gagne trois grilles alignées.
        [gomoku] Bloque une ligne de trois ouverte aux deux bouts, sinon elle gagnera.
        [misere] Ne fais jamais de ligne, et prends les cases dont l’autre a besoin.
    }
lesson_place = Étape { $number } sur { $total }
lesson_right = Oui !
lesson_also_right = Ça marche aussi
lesson_finished = Leçon terminée !
introduction_finished = À toi de jouer !
play_this_game = Jouer à ce jeu

rule_do =
    { $rule ->
       *[win] Finis ta ligne
        [block] Bloque sa ligne
        [fork] Crée deux menaces
        [spring_trap] Oblige-le à bloquer
        [open_in_corner] Commence dans un coin
        [take_edge] Prends un bord
        [take_corner_between] Prends le coin entre les deux
        [take_centre] Prends le centre
        [take_corner] Prends un coin
    }
rule_see =
    { $rule ->
       *[win] Tu as deux pions alignés. Encore un et tu gagnes !
        [block] { $opponent } a deux pions alignés. Arrête-le !
        [fork] Trouve la case qui te donne deux façons de gagner.
        [spring_trap] { $opponent } n’a pas pris le centre. Crée une menace qui en prépare deux autres.
        [open_in_corner] C’est ainsi qu’on donne à { $opponent } le plus d’occasions de se tromper.
        [take_edge] { $opponent } a deux coins opposés. C’est un piège !
        [take_corner_between] { $opponent } veut le coin où ses deux lignes se croisent.
        [take_centre] Rien ne presse, et le centre est libre.
        [take_corner] Attention : cette fois, { $opponent } a le centre.
    }
rule_why =
    { $rule ->
       *[win] Trois pions alignés. Tu as gagné !
        [block] Tu as pris la case dont { $opponent } avait besoin.
        [fork] Tu avais deux façons de gagner, et { $opponent } ne pouvait en bloquer qu’une.
        [spring_trap] { $opponent } a dû bloquer, sans avoir le temps d’empêcher tes deux menaces.
        [open_in_corner] Maintenant, { $opponent } doit prendre le centre. Toute autre réponse perd !
        [take_edge] Maintenant, { $opponent } doit te bloquer : il n’a pas le temps de créer deux menaces.
        [take_corner_between] Maintenant, { $opponent } ne peut plus y créer deux menaces.
        [take_centre] Le centre est sur quatre lignes, plus que toute autre case.
        [take_corner] Si { $opponent } a le centre, un bord te fait perdre. Un coin te met à l’abri.
    }

vanishing_do =
    { $step ->
       *[1] Pose un quatrième pion
        [2] Fais une ligne qui tient
        [3] Vise son pion pâle
    }
vanishing_see =
    { $step ->
       *[1] Tu ne peux en garder que trois. Joue où tu veux, et regarde ton pion pâle.
        [2] Ton pion pâle va partir. Gagne avec les deux autres.
        [3] O va devoir quitter le coin en haut à gauche. Aligne deux pions avec ce coin, puis prends-le.
    }
vanishing_why =
    { $step ->
       *[1] Ton plus vieux pion est parti, et sa case est de nouveau libre.
        [2] Tes deux derniers pions sont restés. Tu as gagné !
        [3] O ne pouvait pas bloquer sur la case qu’il quittait. Tu as gagné !
    }
ultimate_do =
    { $step ->
       *[1] Joue où tu veux
        [2] Joue là où on t’envoie
        [3] Gagne une petite grille
        [4] Choisis une grille ouverte
        [5] Gagne la partie
    }
ultimate_see =
    { $step ->
       *[1] Il y a neuf petites grilles. Regarde où ton coup envoie O.
        [2] O a pris une case en haut à droite : tu dois donc jouer dans la grille en haut à droite.
        [3] Aligne trois pions pour gagner une petite grille.
        [4] O t’envoie dans une grille fermée : tu peux donc en choisir une autre. Gagnes-en une !
        [5] Tu as deux grilles alignées. Gagne la troisième !
    }
ultimate_why =
    { $step ->
       *[1] La case que tu prends envoie O dans la grille correspondante.
        [2] À son tour, O doit jouer dans la grille qui correspond à ta case.
        [3] Cette grille est à toi, et la voilà fermée.
        [4] Choisir sa grille aide beaucoup : évite de faire ce cadeau à l’autre.
        [5] Trois grilles alignées. Tu as gagné !
    }
gomoku_do =
    { $step ->
       *[1] Aligne cinq pions
        [2] Bloque ses trois pions
        [3] Passe de trois à quatre
    }
gomoku_see =
    { $step ->
       *[1] Tu en as quatre. Encore un et tu gagnes !
        [2] O a une ligne de trois ouverte aux deux bouts. Bloque vite l’un des deux.
        [3] O a oublié de bloquer. Fais une ligne de quatre ouverte aux deux bouts.
    }
gomoku_why =
    { $step ->
       *[1] Cinq pions alignés. Tu as gagné !
        [2] Un coup plus tard, O aurait eu quatre pions et deux façons de gagner.
        [3] O ne pouvait bloquer qu’un seul bout.
    }
misere_do =
    { $step ->
       *[1] Ne fais pas de ligne
        [2] Ne lui laisse aucune issue
    }
misere_see =
    { $step ->
       *[1] Ici, si tu alignes trois pions, tu perds. Trouve une case qui ne fait pas de ligne.
        [2] Prends la seule case où { $opponent } ne ferait pas de ligne.
    }
misere_why =
    { $step ->
       *[1] Pas de ligne : tu es toujours dans la partie.
        [2] { $opponent } a dû faire une ligne. Tu as gagné !
    }
four_do =
    { $idea ->
       *[drop] Lâche un pion
        [win] Aligne quatre pions
        [block] Bloque sa ligne
        [centre] Joue au milieu
        [under] N’aide pas O
        [fork] Crée deux menaces
        [stop_fork] Bloque ses deux pions
        [stack] Empile deux menaces
    }
four_see =
    { $idea ->
       *[drop] Choisis une colonne et regarde ton pion tomber.
        [win] Tu as trois pions alignés. Encore un et tu gagnes !
        [block] O a trois pions alignés. Arrête-le !
        [centre] Rien ne presse. Par quelle colonne passent le plus de lignes ?
        [under] O ne peut pas encore atteindre sa case gagnante. Ne joue pas dessous !
        [fork] Trouve la colonne qui te donne deux façons de gagner.
        [stop_fork] O a deux pions avec de la place aux deux bouts. Bloque vite un bout.
        [stack] Crée deux cases gagnantes, l’une au-dessus de l’autre.
    }
four_why =
    { $idea ->
       *[drop] Un pion tombe sur la case libre la plus basse.
        [win] Quatre pions alignés. Tu as gagné !
        [block] Tu as pris la case dont O avait besoin.
        [centre] Toute ligne horizontale ou diagonale passe par la colonne du milieu.
        [under] O ne peut toujours pas atteindre sa case gagnante.
        [fork] Tu avais deux façons de gagner, et O ne pouvait en bloquer qu’une.
        [stop_fork] Un coup plus tard, O aurait eu deux façons de gagner.
        [stack] Bloquer la case du bas ne fait qu’ouvrir celle du haut.
    }

exam = L’examen
exam_gist = Tous les pièges, des deux côtés
exam_was_passed = Réussi
exam_place = Question { $number } sur environ { $total }
exam_place_spoilt = Question { $number } sur environ { $total } · pour t’entraîner
exam_you_are = Tu as les { $mark }
exam_opening = Réussis sans erreur ni indice, et tu sauras comment ne plus jamais perdre. Où veux-tu commencer ?
exam_question = Trouve un coup qui ne perd pas.
exam_opening_taken = Voyons tous les pièges qui peuvent suivre.
lesson_named = Leçon : { lesson_title }
exam_comes_back = Cette question reviendra, pour t’entraîner.
start_again = Recommencer
exam_passed = Tu es imbattable !
exam_passed_text = Tu as répondu aux { $questions } questions. Rejoue ces coups, gagne quand tu peux, bloque quand il le faut, et personne ne pourra te battre.
exam_failed = Continue à t’entraîner
exam_misses =
    { $misses ->
        [1] Tu as fait une erreur.
        [2] Tu as fait deux erreurs.
       *[other] Tu as fait { $misses } erreurs.
    }
exam_hints =
    { $hints ->
        [1] Tu as pris un indice.
       *[other] Tu as pris { $hints } indices.
    }
exam_failed_text = Pour réussir, il ne faut ni erreur ni indice.
exam_again = Repasser l’examen

puzzle_sets = Séries de défis
set_win_now = Gagne en un coup
set_block = Bloque
set_make_fork = La double menace
set_stop_fork = Évite la double menace
set_win_in_three = Gagne en trois coups
set_mistakes = Tes erreurs
gist_win_now = Finis une ligne
gist_block = Arrête une ligne à temps
gist_make_fork = Crée deux menaces à la fois
gist_stop_fork = Repère le piège à temps
gist_win_in_three = Prépare tes deux menaces
gist_mistakes = Tirées de tes parties
set_progress = { $solved } sur { $total }
set_hinted = { $hinted } avec indice
set_waiting =
    { $waiting ->
        [0] Rien à revoir
       *[other] { $waiting } à revoir
    }
set_looking = Recherche…
set_finished = Tout est résolu !
set_unfinished = Fin de la série
set_result =
    { $solved ->
        [one] Tu as résolu { $solved } défi sur { $total }.
       *[other] Tu as résolu { $solved } défis sur { $total }.
    }
set_result_hinted =
    { $hinted ->
        [one] Tu as pris un indice pour un défi.
       *[other] Tu as pris des indices pour { $hinted } défis.
    }
set_try_the_rest = Faire les défis restants
next_set = Série suivante
trainer = Entraînement
trainer_mixed = Mélange
trainer_rating = Niveau { $rating }
trainer_solved = Défis résolus : { $solved }
trainer_again = Nouvel essai
trainer_comes_back = Ce défi reviendra dans quelques jours.
trainer_played_out = La grille montre comment.

one_moment = Un instant
looking_for_puzzles = Recherche de défis…
nothing_to_practise = Rien à réviser
nothing_to_practise_text = Les erreurs que tu fais dans tes parties apparaîtront ici.

puzzle_place = Défi { $number } sur { $total }
puzzle_place_solved = Défi { $number } sur { $total } · déjà résolu
puzzle_place_hinted = Défi { $number } sur { $total } · résolu avec indice
puzzle_holdings = { $mark } occupe { $cells }.
puzzle_your_move = À toi de jouer
puzzle_checking = Voyons ça
puzzle_right_so_far = Bon début
puzzle_keep_going = Continue.
puzzle_solved = Résolu
puzzle_looks_good = Ça a l’air bon
puzzle_wrong = Pas ce coup-là
puzzle_not_proven = Pas prouvé
puzzle_not_there = Pas là

you_are = Tu as les { $mark }.
task_win_within =
    { $moves ->
        [1] Gagne en un coup.
       *[other] Gagne en { $moves } coups.
    }
task_win = Trouve un coup qui gagne.
task_fork = Crée deux menaces à la fois, puis gagne.
task_block = Empêche { $opponent } de gagner au prochain coup.
task_stop_fork = { $opponent } veut créer deux menaces à la fois. Trouve un coup sans danger.
task_survive = { $opponent } attaque. Trouve un coup qui arrête l’attaque.
task_hold = Trouve un coup qui ne perd pas.
task_best_try = Trouve le meilleur coup possible.
task_win_board = Gagne une petite grille.
task_centre = Joue dans la colonne du milieu.
task_move = Joue où tu veux.

verdict_wins = C’est un coup gagnant.
verdict_wins_misere = Tu gagnes : { $opponent } doit faire une ligne.
verdict_blocks = Ça bloque { $opponent }.
verdict_holds = Ça te met à l’abri.
verdict_survives = Ça arrête l’attaque pour l’instant.
verdict_does_not_win = Ce coup ne te fait pas gagner.
verdict_loses = Ça permet à { $opponent } de gagner à coup sûr.
verdict_promising = Aucun coup ne semble meilleur, mais ce n’est qu’une estimation.
verdict_looks_weaker = Un autre coup semble meilleur, mais ce n’est pas prouvé.
verdict_not_proven = Le temps a manqué pour prouver si ce coup est bon ou mauvais.
verdict_already_lost = Ici, tous les coups perdent : ce n’est pas la faute de celui-là.
retry_from = Retour au coup { $number }.
retry_was_theirs = Le coup { $number } était celui de { $opponent }.
retry_was_forced = Au coup { $number }, il n’y avait pas le choix.
retry_was_lost = Au coup { $number }, il était trop tard.
retry_looked_lost = Au coup { $number }, il semblait trop tard.
retry_well_found = Bien vu !
retry_holds = Ce coup ne perd pas. Maintenant, ouvre l’œil.
retry_undo = Annule, et cherche encore.
retry_play_on = Annule, ou continue pour voir.

daily = Défi du jour
daily_is_waiting = Viens le relever
daily_is_solved = Déjà résolu
daily_streak = { days_count } de suite
daily_place = { weekday } · { $game }
daily_solved = Résolu !
daily_tries =
    { $tries ->
        [1] Tu as trouvé du premier coup.
       *[other] Tu as trouvé en { $tries } essais.
    }
daily_hinted = Tu as pris un indice.
daily_tomorrow = Un nouveau défi t’attend demain.
daily_longest_streak = Ton record est de { days_count } de suite.
daily_week = Résolus cette semaine : { $solved }
daily_result_title = { title }, défi du jour { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] Premier essai
       *[other] { $tries } essais
    }
copy_result = Copier le résultat
result_copied = Résultat copié
daily_other = Autre défi : { $game }
play_it_again = Refaire ce défi
more_puzzles = D’autres défis
past_puzzles = Défis passés
previous_month = Mois précédent
next_month = Mois suivant
today = aujourd’hui
solved_on_its_day = Résolu le jour même
solved_later = Résolu plus tard
weekday_name = { weekday }
weekday_initial =
    { $weekday ->
       *[0] L
        [1] M
        [2] M
        [3] J
        [4] V
        [5] S
        [6] D
    }
your_lesson = Ta leçon
