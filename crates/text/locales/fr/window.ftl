back = Retour
# "Annuler" is Undo, which shows behind the same dialogs.
cancel = Retour
choose = Choisir
clear = Effacer
close = Fermer
confirm = Confirmer
copy_game = Copier la partie
copy_link = Copier le lien
finish = Terminer
forfeit = Abandon
forward = Avancer
hint = Indice
history = Historique
home = Accueil
menu = Menu
move_numbers = Numéros des coups
move_values = Valeur des coups
new_match = Nouveau match
new_round = Nouvelle partie
next = Suivant
next_mistake = Erreur suivante
ok = OK
paste = Coller
play = Jouer
previous = Précédent
puzzles = Défis
quit = Quitter
redo = Rétablir
reset_game = Scores à zéro
reset_round = Recommencer
resume = Reprendre
review = Analyser
rules = Règles
rules_and_keys = Règles et touches
settings = Réglages
show_me = Montre-moi
try_again = Réessayer
undo = Annuler
larger_text = Agrandir le texte
smaller_text = Réduire le texte
usual_text = Taille normale

home_spoken = Accueil. { $opponent }
last_round = Dernière partie
your_retry = Ton essai
your_puzzle = Ton défi
game_card = Jeu, { $name }, { $rule }, changer
custom = Sur mesure
opponent = Adversaire
opponent_is = Adversaire, { $name }
who_to_play = Contre qui joues-tu ?
friend = Ami
friends_take_turns = Deux personnes jouent tour à tour sur cet écran.
first_move = Premier coup
level_beaten = { level_name }, battu
auto_spoken = { level_name }, force { $strength }
exact_switch = Exactement { count_word }
exact_detail = Une ligne plus longue ne gagne pas
player_starts = { $player } commence
loser_starts = Le perdant commence
name_of = Nom pour { $mark }
match_length = Match
no_limit = Sans limite
first_to = En { $wins } victoires

score_you = Toi
ties = Égalités
score_of_mark = Victoires des { $mark } : { $score }
score_of_ties = Égalités : { $score }

you_start = Tu commences
your_turn = À toi de jouer
level_starts = { character } commence
level_thinks = { character } réfléchit
level_is_stuck = { character } ne peut pas jouer
turn_of = À { $player } de jouer
board = Grille
play_in_board = Joue dans la grille { board_place }
play_in_any_board = Joue dans une des grilles encadrées
sent_to_board = { $mover } a joué une case { board_name } : il faut donc jouer dans la grille { board_place }.
hint_again = Appuie encore sur « { hint } » pour voir le coup
looking_for_hint = Recherche d’un indice…
nothing_proven_yet = Aucune valeur de coup n’est encore prouvée

pasted_title = Partie collée : { $game }
retry_title = Nouvel essai contre le hibou, avec les { $mark }
side_round_note = Cette partie ne compte pas

you_win = Tu as gagné !
level_wins = { character } gagne
player_wins = { $player } gagne
# "Gagnant" and "Champion" would have to agree with the player.
winner = Victoire
winner_named = Victoire : { $name }
champion = Bravo !
match_won = { $winner } gagne le match, { $won } à { $lost }
perfect_tie = Sans faute !
perfect_tie_detail = Contre { them }, on ne fait pas mieux
first_win_against = Ta première victoire contre { them }
wins_in_a_row_against = { wins_count } de suite contre { them }
auto_goes_up = Le robot va mieux jouer
auto_goes_down = Le robot va jouer moins fort
auto_stays_for_help = Tu as eu de l’aide, donc le robot ne change pas
winner_is = Victoire, { $mark }
tie = Égalité
ending_tie = Vous êtes de force égale
ending_you_forfeited = Tu as abandonné
ending_forfeited = { $loser } a abandonné
ending_you_made_a_line = Tu as fait une ligne : { them } a gagné
ending_level_made_a_line = { character } a fait une ligne : tu as gagné
ending_made_a_line = { $loser } a fait une ligne : { $winner } a gagné
ending_you_won = Tu as battu { them }{ in_moves }
ending_level_won = { character } a fini sa ligne{ in_moves }
ending_level_forked = { character } a créé deux menaces à la fois
ending_won = { $winner } a gagné{ in_moves }

see_why = Pourquoi ?
see_why_detail = Revois la partie avec le coach
see_why_move = L’erreur était au coup { $number }
ready_for = On défie { them } ?
ready_for_detail =
    { $level ->
        [medium] Il bloque tes lignes
        [hard] Il fait moins d’erreurs
       *[master] C’est le plus fort de tous
    }
try_game = Essaie « { $game } »
try_again_detail = Depuis la même position

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { $mover } a joué { $cell }.
spoken_board_won = { $mover } a joué { $cell } et gagné la grille { board_place }.
spoken_suggestion = Suggestion : { $title }
spoken_undone = Annulé.
spoken_tie = Il y a égalité.
spoken_you_start = Tu commences, avec les { $mark }.
spoken_your_turn = À toi, avec les { $mark }.

cell_empty = vide
cell_vanishes_next = va disparaître
cell_vanishes_later = son plus vieux pion
cell_move_number = coup { $number }
cell_last_move = dernier coup
cell_lands_here = la prochaine de sa colonne
cell_column_full = colonne pleine
cell_in_line = dans la ligne
cell_hint = indice
cell_look_here = regarde ici
cell_played_next = coup suivant
cell_right_move = bon coup
cell_looks_best = semble le meilleur
cell_in_board = grille { board_place }
cell_won_by = gagnée par { $mark }
cell_board_full = pleine
cell_sends = envoie dans la grille { board_place }
cell_frees = laisse le choix de la grille
cell_not_playable = non jouable
cell_not_proven = Pas prouvé
tap_again = appuie encore

sound_on = Son activé
sound_off = Son coupé
game_copied = Partie copiée
link_copied = Lien copié
copy_failed = Le presse-papiers est inaccessible
round_kept = Ta partie est gardée dans l’Historique

reset_game_title = Remettre ces scores à zéro ?
reset_game_text = La grille est vidée aussi. Tu gardes ton Historique et tes étoiles, ainsi que tes scores aux autres jeux et contre d’autres adversaires.
give_up = Abandonner
forfeit_title = Abandonner la partie ?
forfeit_text = Ça compte comme une victoire pour l’ordinateur.
forfeit_friends_title = Qui abandonne ?
forfeit_friends_text = Ça compte comme une victoire pour l’autre camp.
player_forfeits = { $player } abandonne
clear_history_title = Effacer l’Historique ?
clear_history_text = Les totaux et toutes les parties de l’Historique, finies ou non, disparaîtront pour de bon, et tu quitteras les salons terminés. Tes scores, tes étoiles et « Tes erreurs » restent.
restart_match_title = Commencer un nouveau match ?
restart_match_text = Ce match en est à { $x }–{ $o }, c’est déjà trop pour cette durée. Un nouveau repart de 0–0.
cannot_open_title = Impossible d’ouvrir cette partie
nothing_to_paste = Il n’y a pas de texte à coller. Copie d’abord une partie, comme « classic b2 a1 ».

cannot_think_title = L’ordinateur n’a pas pu réfléchir
thinker_crashed = Il y a eu un problème pendant qu’il réfléchissait. Ta partie est conservée.
thinker_not_started = Ton système ne l’a pas laissé démarrer. Ta partie est conservée, et on peut toujours jouer à deux.
thinker_blocked = Ce navigateur n’a pas lancé le Web Worker où il réfléchit. Ta partie est conservée, et on peut toujours jouer à deux.
play_a_friend = Jouer à deux

pick_a_game = Choisis un jeu
games = Jeux
levels_beaten = niveaux battus : { $levels }
custom_game = Jeu sur mesure
custom_spoken = Jeu sur mesure : { $rule }
custom_detail = Choisis la taille et le nombre de pions à aligner
width = Largeur
height = Hauteur
line = Pions à aligner
decrease =
    { $what ->
        [width] Réduire la largeur, actuellement { $value }
        [height] Réduire la hauteur, actuellement { $value }
       *[line] Moins de pions à aligner, actuellement { $value }
    }
increase =
    { $what ->
        [width] Augmenter la largeur, actuellement { $value }
        [height] Augmenter la hauteur, actuellement { $value }
       *[line] Plus de pions à aligner, actuellement { $value }
    }
misere_detail = Si tu fais une ligne, tu perds

your_mark = Contre l’ordinateur
your_mark_later = Contre l’ordinateur, dès la prochaine partie
play_as = Jouer avec les { $mark }
language = Langue
language_name = Français
language_in_english = French
language_of_system = Langue de l’appareil
language_note = Les traductions sont écrites par un modèle d’IA et peuvent contenir des erreurs.
no_font_title = Police manquante : { $language }
no_font_text = Cet ordinateur n’a pas de police pour cette langue. Installes-en une, comme Noto Sans CJK, puis relance le jeu. Ou choisis une autre langue dans les réglages.
theme = Thème
theme_night = Nuit
theme_paper = Papier
theme_high_contrast = Contraste élevé
text_size = Taille du texte
text_size_is = Texte à { percent }
percent = { $percent } %
sound = Son
sound_detail = Des sons doux pour les coups et les résultats
read_aloud = Lire à voix haute
read_aloud_detail = Lit les indices, les leçons et les résultats
reactions = Réactions
reactions_detail = Un coucou ou un bravo dans les salons
reduced_motion = Moins d’animations
reduced_motion_detail = Pions et lignes s’affichent aussitôt

licences = Licences
licence_own = Version { $version }. C’est un logiciel libre, sous licence MIT ou Apache License 2.0, au choix.
licence_typeface_heading = La police
licence_typeface = Inter est une création de The Inter Project Authors, sous SIL Open Font License 1.1.
licence_libraries_heading = Composants
licence_libraries = Le jeu utilise de nombreuses bibliothèques libres, chacune sous sa propre licence. « { full_texts } » te donne un fichier qui les cite toutes, avec chaque licence.
full_texts = Textes complets

picture_line_wins = Aligne { count_word } pions pour gagner
picture_line_loses = Si tu alignes { count_word } pions, tu perds
picture_tie = Grille pleine sans ligne : égalité
picture_sent = Une case en haut à droite envoie O dans la grille en haut à droite
picture_three_boards = Gagne trois grilles alignées
picture_going = Le X pâle part quand le suivant est posé
picture_overline = Une ligne de six ne compte pas
picture_fork = Une double menace : deux façons de gagner
rules_rounds = Parties et scores
rules_loser_starts = X commence la première partie, puis c’est à celui qui vient de perdre. Après une égalité, l’autre joueur commence.
rules_reset_round = Vide la grille. Personne ne marque de point, et « { undo } » remet les pions en place.
rules_reset_game = Remet à zéro les scores affichés, et tout recommence. L’Historique est gardé.
rules_forfeit = Arrête la partie. L’autre camp compte une victoire de plus.
rules_match = Entre amis, on peut jouer jusqu’à 3 ou 5 victoires. Les égalités ne comptent pas.
keys = Touches
key_row = { $keys } : { $does }
keys_arrows = Flèches
keys_arrows_do = Se déplacer ou choisir
keys_press = Entrée ou Espace
keys_press_do = Jouer, ou activer un bouton
keys_digits = 1 à 9
keys_digits_do = Jouer une case d’une grille 3×3, ou une colonne
keys_tab = Tab
keys_tab_do = Passer d’un bouton à l’autre
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Maj+{ $key }
key_escape = Échap
key_plus = Plus
key_minus = Moins
coach_words = Les mots du coach
coach_words_text = Une menace, c’est une ligne à laquelle il ne manque qu’un pion. Une double menace, c’est deux menaces à la fois : on ne peut en bloquer qu’une. Chaque case porte la lettre de sa colonne et le numéro de sa rangée, avec a1 en bas à gauche. Sur les petites cases, la valeur d’un coup est un triangle vers le haut s’il gagne, vers le bas s’il perd, et deux barres pour une égalité.

history_empty = Tes parties apparaîtront ici.
run_of_wins =
    { $count ->
        [one] Tu as gagné ta dernière partie
       *[other] { $count } victoires de suite
    }
run_of_ties =
    { $count ->
        [one] Ta dernière partie a fini à égalité
       *[other] { $count } égalités de suite
    }
run_of_losses =
    { $count ->
        [one] Tu as perdu ta dernière partie
       *[other] Tu as perdu tes { $count } dernières parties
    }
run_of_a_friend =
    { $count ->
        [one] { $player } a gagné la dernière partie
       *[other] { $player } a gagné { $count } fois de suite
    }
run_of_ties_between_friends =
    { $count ->
        [one] La dernière partie a fini à égalité
       *[other] { $count } égalités de suite
    }
against_the_computer = Contre l’ordinateur
between_friends = Entre amis
best_run = Contre l’ordinateur. Record : { wins_count } de suite.
form_spoken = Récemment : { $figures }
strength_title = Auto ({ $game })
strength_now = Force { $strength }
strength_spoken = { strength_title } : force { $strength }. Dans les dernières parties, elle était de { $earlier }.
pasted_game = Partie collée
total_row = { $title } : { $figures }
total_of_player =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $ties ->
        [one] { $ties } égalité
       *[other] { $ties } égalités
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
total_by_mark = { $first } : { $wins }, égalités : { $ties }, { $second } : { $losses }
show_more = Voir plus
latest_rounds = Dernières parties
rounds_dropped = Anciennes parties comptées dans les totaux, mais qui ne sont plus gardées : { $count }
past_online = En ligne
past_retry = Nouvel essai
past_unfinished = Pas finie
past_you_won = Victoire
past_you_lost = Défaite
past_won = { $mark } a gagné
past_you_won_by_forfeit = Victoire par abandon
past_you_lost_by_forfeit = Défaite par abandon
past_won_by_forfeit = { $mark } a gagné par abandon
past_to_review = Partie { $number }, { $title }, { $detail }, analyser
past_to_take_up = Partie { $number }, { $title }, { $detail }, reprendre
date = { $day } { month } { $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year =
    { $month ->
       *[1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
        [12] Décembre
    } { $year }
unknown_date = Date inconnue

moves = Coups
step_back = Reculer
review_title = Analyse · { review_place }
review_place = Coup { $number } sur { $total }
review_progress = Coups vérifiés : { $done } sur { $total }…
review_forfeit = { $mark } a abandonné.
review_forfeit_when_winning = { $mark } a abandonné, mais pouvait gagner à coup sûr.
review_played = { Mover_has } pris { the_cell }
review_seeks_retry = Recherche du coup à réessayer…
graph = Qui semble mener (estimation)
graph_spoken =
    { $leader ->
        [nobody] { graph } : c’est serré
       *[other] { graph } : { $leader }
    }
playout_of_win = Pourquoi ce coup gagne
playout_of_loss = Pourquoi ce coup perd
playout_text =
    { $opponent ->
        [you] À partir de là, plus rien ne peut te sauver.
       *[other] À partir de là, plus rien ne peut sauver { $opponent }.
    }
playout_cut_short = La suite n’a pas pu être trouvée à temps.
review_not_checked = Pas encore vérifié.
review_move = Coup { $number }, { $mover } { $cell }
what_if = Et si… ?
what_if_tip = Joue sur la grille pour essayer un autre coup.
what_if_start = Avant le coup { $number }
what_if_line = Depuis le coup { $number } : { $moves }
what_if_thinking = je réfléchis encore…
what_if_advice = À { $mark } de jouer. { $advice }
what_if_wins = { $mark } peut gagner{ in_moves }
what_if_ties = Égalité, si les deux jouent bien
what_if_is_safe = { $mark } peut éviter de perdre
what_if_ahead = { $mark } semble mener
what_if_even = Cela semble équilibré
what_if_unknown = Trop tôt pour le dire
what_if_won = { $mark } a gagné
what_if_tied = Cela finit à égalité
what_if_chance = Environ { $percent } %
what_if_offer = Jouer { $cell }, { $worth }
best_moves = Meilleurs coups
play_on = Continuer
copy_line = Copier
back_to_the_round = Retour à la partie
