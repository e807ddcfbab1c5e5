unsaved_disk_full = Jeu non sauvegardé : le disque est plein
unsaved_read_only = Jeu non sauvegardé : le dossier de données est en lecture seule
unsaved_file_in_the_way = Jeu non sauvegardé : un fichier prend la place du dossier de données
unsaved_no_home = Jeu non sauvegardé : il n’y a pas de dossier personnel
unsaved_link_broken = Jeu non sauvegardé : le fichier est un lien qui ne mène à rien
unsaved_unreadable = Jeu non sauvegardé : les données du jeu sont illisibles
unsaved_other_window = Jeu non sauvegardé : une autre fenêtre enregistre le jeu
unsaved_newer = Jeu non sauvegardé : les données viennent d’une version plus récente
unsaved_storage_blocked = Jeu non sauvegardé : le navigateur bloque le stockage
unsaved_storage_full = Jeu non sauvegardé : le stockage du navigateur est plein
unsaved_failed = Jeu non sauvegardé : { $cause }
saving_again = Ton jeu est de nouveau sauvegardé.

save_notice_title = À propos de ta sauvegarde
save_is_newer = Elle vient d’une version plus récente du jeu, elle n’a donc pas été modifiée.
save_is_unreadable = Elle est illisible, elle n’a donc pas été modifiée.
save_changed_outside = Autre chose l’a modifiée pendant que tu jouais. Ton jeu continue ici, et l’autre version est gardée dans { $place }.
save_came_back = Elle est de nouveau accessible, et la voilà ouverte. Ce que tu as joué entre-temps est gardé dans { $place }.
save_kept_before_import = La sauvegarde est importée. Celle qu’elle remplace est gardée dans { $place }.
save_kept_as_found = La sauvegarde d’origine est gardée dans { $place }.
save_left_untouched = La sauvegarde n’a pas été modifiée.

damage_too_large = Son contenu dépasse 32 Mio : c’est trop pour une sauvegarde.
damage_not_text = Son contenu est abîmé : ce n’est pas du texte.
damage_not_a_save = Son contenu n’est pas un jeu sauvegardé.
damage_cut_short = Son contenu est abîmé : il manque la fin.
damage_garbled = Son contenu est abîmé : il est illisible à la ligne { $line }, colonne { $column }.

left_out = Certaines données sont illisibles. Tout le reste est là, mais il manque ceci : { $parts }.
left_out_theme = le thème
left_out_window_size = la taille de la fenêtre
left_out_preferences = un réglage
left_out_choices = le choix de qui joue ou de qui commence
left_out_name = un bout de nom
left_out_scores = des scores
left_out_strength = la force d’Auto
left_out_round = des coups de la partie en cours
left_out_place_in_round = le nombre de coups annulés dans une partie
left_out_side_round = un bout d’une partie hors score
left_out_totals = des totaux de l’Historique
left_out_past_rounds = d’anciennes parties
left_out_solved_puzzles = des défis résolus
left_out_rooms = des données d’un salon en ligne
left_out_learning = des progrès dans Apprendre ou le défi du jour

your_save = Emporte ta sauvegarde sur un autre appareil
export_save = Exporter
export_copy = Exporter la copie
import_save = Importer
carry_over = Garde ta sauvegarde
carry_over_text = Safari l’efface après une semaine d’absence, sauf sur l’écran d’accueil. Copie-la ici. Touche ensuite Partager, puis Sur l’écran d’accueil, ouvre le jeu de là et choisis { paste }.
copy_save = Copier la sauvegarde
save_copied = Sauvegarde copiée
export_seats_title = Emporter tes places en ligne ?
export_seats_text = Avec un fichier qui contient tes places, on peut jouer en ton nom dans tes salons. Ne les emporte que sur un appareil à toi.
export_with_seats = Avec les places
export_without_seats = Sans les places
exported_title = Ta sauvegarde est exportée
exported_to = Elle est dans { $place }. Choisis « { import_save } » sur l’autre appareil.
exported_as_download = Ton navigateur la télécharge sous le nom { $name }. Choisis « { import_save } » sur l’autre appareil.
export_failed_title = Impossible d’exporter la sauvegarde
import_title = Importer cette sauvegarde ?
import_text =
    { $rounds ->
        [one] Elle contient { $rounds } partie dans son Historique.
       *[other] Elle contient { $rounds } parties dans son Historique.
    } Elle remplace tes scores, ton Historique et tes défis résolus ici, dont une copie est gardée. Tes salons en ligne restent.
import_failed_title = Impossible d’importer ce fichier
import_is_newer = Il vient d’une version plus récente du jeu. Mets d’abord le jeu à jour ici.
import_nothing_chosen = Aucun fichier n’a été choisi. Tu peux aussi en déposer un sur cette fenêtre.
file_failed = { $place } : { $cause }
