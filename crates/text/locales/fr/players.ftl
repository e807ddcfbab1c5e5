who_is_playing = Qui joue ?
player_is = Joueur, { $name }
add_player = Nouveau joueur
change_player = Changer d’image ou de nom
face = Image
name = Nom
name_detail = Tes amis en ligne voient ton image et ton nom.
guest = Invité
players_are_full = Il n’y a de place que pour { $most } joueurs
delete_player = Supprimer le joueur
delete_player_title = Supprimer { $name } ?
delete_player_text = Ses scores, ses étoiles, son Historique et ses parties en ligne partent aussi. Tu as { $days } jours pour tout récupérer.
player_deleted = Joueur supprimé
bring_back = Récupérer { $name }
face_name =
    { $face ->
       *[frog] Grenouille
        [bear] Ours
        [rabbit] Lapin
        [panda] Panda
        [pig] Cochon
        [dog] Chien
        [lion] Lion
        [penguin] Pingouin
    }

stars = Étoiles
all_stars = Tu as toutes les étoiles !
next_star = Ensuite : { $task }
star_count = Étoiles : { $earned } sur { $total }
star_for_a_win = Bats { them }
star_for_a_tie = Fais égalité avec { them }
star_is_earned = étoile gagnée
star_is_open = pas encore d’étoile
star_earned = Tu gagnes une étoile !
star_needs_no_help = Réussis sans aide pour gagner une étoile
