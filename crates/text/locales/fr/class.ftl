class = Classe
class_computer = Ordinateur
class_unnamed = Numéro { $number }
class_pairing = Tour { $number }
class_round = Partie { $number } sur { $total }
class_boards_in_play = Parties en cours : { $count }
class_finished = Bravo à tout le monde !
class_standings = Classement
class_standing = Place { $place }, { $name }, points : { $points }
class_gone = Cette classe n’est plus sur le serveur.
class_closed = La porte est fermée : plus personne ne peut entrer.
class_full = La classe est pleine : elle a { $count } places.
unknown_topic = Cette version du jeu n’a ni leçon ni défis du nom de « { $name } ».

## The holder

class_needs_server = Une classe a besoin d’un serveur, et ce site n’en a pas. Le jeu pour ordinateur peut en héberger une.
class_how = Scanne ceci. Ou ouvre l’adresse, choisis « { friend } » puis « { online } », et tape le code.
class_nobody_yet = Personne n’est encore là…
class_joined = Dans la classe : { $count }
class_all_played = Tout le monde a joué ses deux parties
class_finished_count = Terminé : { $count } sur { $total }
class_is_done = terminé
class_is_away = hors ligne
class_start = Commencer
class_next = Tour suivant
class_game = Jeu
class_lesson = Leçon
class_send_to = Activité pour tous
class_boards = Grilles
class_pupils = Renommer ou retirer
class_close_door = Fermer la porte
class_remove = Retirer
class_remove_title = Retirer { $name } ?
class_remove_text = Ses résultats partent aussi. L’ordinateur continue à sa place.
class_end_round_title = Arrêter cette partie ?
class_cut_short_title = Arrêter les parties en cours ?
class_cut_short_text = Une partie qui n’est pas finie ne compte pas.
class_delete = Supprimer la classe
class_delete_title = Supprimer cette classe ?
class_delete_text = Les noms et les résultats quittent le serveur pour de bon. Enregistre d’abord les résultats si tu en as besoin.
class_save = Enregistrer les résultats
class_results = Résultats
class_place = Place
class_points = Points
class_wins = Victoires
class_losses = Défaites

## A pupil

class_join = Rejoindre la classe
class_privacy = La classe voit ton image, ton nom et tes parties ici. Elle sait aussi si tu as fini la leçon qu’elle t’envoie.
class_wait_start = Attends que la classe commence
class_wait_next = Attends le tour suivant
class_wait_round = La deuxième partie commence dans un instant.
class_wait_partner = La deuxième partie commence au retour de ton adversaire.
class_own_standing = Tes points : { $points }. Place : { $place }.
class_lesson_shared = La classe voit si tu as fini, rien de plus
class_lesson_finished = Tu as fini. Attends les autres
class_removed = Tu n’es plus dans cette classe.
class_leave = Quitter la classe
class_leave_title = Quitter cette classe ?
class_leave_text = Si tu reviens, tu repars de zéro point. Les parties finies restent dans l’Historique.

## In the terminal

class_paired = { class_pairing }. Ton adversaire : { $name }.
class_lesson_elsewhere = Pour une leçon, il faut la fenêtre ou un navigateur : { $link }
class_prompt = Attends, ou tape leave ou quit :
class_no_undo = On n’annule pas de coup dans une classe.
