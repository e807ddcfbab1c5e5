online = En ligne
online_title = Joue avec un ami sur un autre appareil
invite_title = Inviter un ami
invite_detail = Ton ami scanne le QR code ou ouvre le lien. Pas besoin de compte.
invite_detail_at_home = Sur le même Wi-Fi, ton ami scanne le QR code ou ouvre le lien.
invite_detail_no_site = Ton ami doit avoir le jeu et y coller ce lien. Ici, on ne peut pas jouer dans un navigateur.
invite_spoken = { invite_title }. Le code est { $code }. « { copy_link } » te donne le lien à envoyer.
qr_code = QR code du lien
room_code = Code, { $code }
room_link = Lien, { $link }
opening_room = Ouverture du salon…
waiting_for_friend = On attend ton ami…
game_and_mark = { $game }. Tu as les { $mark }
new_invitation = Nouvelle invitation
your_name = Ton nom
your_name_detail = Il s’affiche partout, et ton ami le voit.
unnamed_friend = Ami
code_or_link = Code ou lien
join = Rejoindre
your_rooms = Tes salons
room_card = { $title }, { $detail }
room_invitation = Invitation { $code }
room_round_over = La partie est finie
room_is_paused = En pause tant que tu n’héberges pas
room_has_trouble = Impossible à ouvrir
online_your_turn = En ligne : à toi
online_rounds = Parties en ligne
online_hosting = Hébergement
title_your_turn = ● À toi · { title }
turn_in_a_room = C’est ton tour en ligne
news_in_a_room = Tu as des nouvelles d’un ami en ligne

host_title = Jouer sur le réseau de la maison
host_text = Cet ordinateur peut héberger le jeu pour un téléphone, une tablette ou un ordinateur sur le même Wi-Fi. Pas besoin d’Internet ni de compte.
host_text_no_site = Cet ordinateur peut héberger le jeu pour un ami sur le même Wi-Fi, s’il a aussi le jeu. Pour les téléphones, prends la version à télécharger, ou lance d’abord « cargo xtask web ».
host_meaning = Pendant ce temps, tout le monde sur ce réseau peut y charger le jeu et ouvrir des salons. L’hébergement s’arrête avec « { stop_hosting } » ou quand la fenêtre se ferme, et ne reprend que pour une partie ou une classe en cours. Ton pare-feu peut te demander ton accord.
host = Héberger sur ce réseau
stop_hosting = Ne plus héberger
hosting_stopped = Tu n’héberges plus le jeu : ton ami ne peut donc pas entrer dans ce salon.
host_no_network = Cet ordinateur n’est pas relié au réseau de la maison. Connecte-le, puis réessaie.
host_port_taken = Un autre programme utilise le port { $port }, où sont tes salons. Ferme-le, puis réessaie.
host_other_window = Une autre fenêtre héberge déjà le jeu.
host_rooms_are_newer = Tes salons viennent d’une version plus récente. Mets d’abord le jeu à jour.
host_no_home = il n’y a pas de dossier personnel où garder les salons
host_failed = Impossible d’héberger : { $cause }.
bad_listen_setting = TICTACTOE_LISTEN n’est pas une adresse comme 192.168.1.5 ou 127.0.0.1:7373
bad_server_setting = Le serveur est réglé sur « { $text } », qui n’est pas une adresse comme https://example.org.

by_link_title = Jouer par lien
by_link_text = Ce site n’a pas de serveur pour jouer en direct, mais tu peux jouer par messages. Joue un coup et envoie le lien. Ton ami l’ouvre, joue et t’en renvoie un.
start_by_link = Lancer une partie par lien
by_link_instead = Ou jouer par messages
round_by_link = Partie par lien
send_link = Envoyer le lien
send_game = Envoyer la partie
send_now = Ton ami ouvre le lien et t’en renvoie un
send_again = Ouvre le lien que ton ami te renverra
send_again_to_paste = Copie la réponse, puis choisis « { paste } »
send_to_paste = Ton ami colle la partie dans son jeu
send_first_move = Joue un coup, puis envoie-le à un ami
send_result = Ton ami verra comment ça s’est fini
send_after_moving = Joue ton coup, puis envoie-le
link_may_change = Tu peux changer ton coup avant de l’envoyer
link_send_now = Envoie ton coup
old_link_title = De quelle partie s’agit-il ?
old_link_text = Une de tes parties en cours a commencé ainsi. Ce lien peut être ancien, ou lancer une nouvelle partie.

cannot_join_title = Impossible de rejoindre ce salon
cannot_join_room = Le salon { $code } est inaccessible
cannot_open_room_title = Impossible d’ouvrir un salon
not_an_invitation = Un code a huit lettres et chiffres, comme QK7M-RX4D, et un lien finit par #room= ou #class= suivi du code.
code_needs_link = Le code seul ne dit pas où est le salon. Demande le lien entier à ton ami.
too_many_rooms = Tu as { $count } parties en cours. Il faut d’abord en finir ou en quitter une.
no_randomness = Ce système n’a pas fourni les nombres aléatoires qui servent à protéger ta place.

joining = Entrée dans le salon…
ask_to_undo = Demander à annuler
allow_undo = Accepter
refuse_undo = Refuser
rematch = Revanche
invite_again = Réinviter
leave_room = Quitter le salon
leave = Quitter
leave_title = Quitter ce salon ?
leave_text = Tu ne pourras pas y revenir. Les parties finies restent dans l’Historique.
leave_text_under_way = Tu ne pourras pas y revenir, et cette partie comptera comme un abandon. Pour continuer plus tard, retourne simplement à l’Accueil.
forfeit_room_text = Ça compte comme une victoire pour ton ami.
connecting = Connexion…
reconnecting = Reconnexion…
not_connected = Pas de connexion
open_link = Ouvrir le lien
room_needs_its_page = On ne peut jouer dans ce salon que depuis sa propre page.
round_is_paused = En pause
giving_up = Abandon…
name_saved = Nom enregistré
round_is_safe = Ta partie est conservée.
move_will_be_sent = Ton coup sera envoyé dès que possible.
leave_will_be_sent = Ton ami le saura dès que la connexion reviendra
still_sending = Envoi en cours. Un instant
round_will_wait = La partie reprendra à son retour.
seat_may_be_free = Ton ami n’a peut-être pas encore ouvert le lien.
rematch_began = Une nouvelle partie commence.
move_taken_back = Le coup est annulé.
friend_beaten =
    { $is_named ->
        [yes] Tu as battu { $friend }{ in_moves }
       *[no] Tu as battu ton ami{ in_moves }
    }
reaction_name =
    { $reaction ->
       *[wave] Coucou !
        [well_played] Bien joué !
        [oops] Oups !
    }
friend_reacted =
    { $is_named ->
        [yes] { $friend } : { reaction_name }
       *[no] Ton ami : { reaction_name }
    }
ending_your_line_lost = Tu as fait une ligne, donc tu as perdu
friend_is_here =
    { $is_named ->
        [yes] { $friend } est là
       *[no] Ton ami est là
    }
friend_is_away =
    { $is_named ->
        [yes] { $friend } n’est pas là
       *[no] Ton ami n’est pas là
    }
friend_joined =
    { $is_named ->
        [yes] { $friend } vient d’arriver.
       *[no] Ton ami vient d’arriver.
    }
friend_left =
    { $is_named ->
        [yes] { $friend } a quitté le salon.
       *[no] Ton ami a quitté le salon.
    }
friend_turn =
    { $is_named ->
        [yes] À { $friend } de jouer
       *[no] À ton ami de jouer
    }
friend_starts =
    { $is_named ->
        [yes] { $friend } commence
       *[no] Ton ami commence
    }
friend_wins =
    { $is_named ->
        [yes] { $friend } gagne
       *[no] Ton ami gagne
    }
friend_won =
    { $is_named ->
        [yes] { $friend } a gagné{ in_moves }
       *[no] Ton ami a gagné{ in_moves }
    }
friend_forfeited =
    { $is_named ->
        [yes] { $friend } a abandonné
       *[no] Ton ami a abandonné
    }
friend_made_a_line =
    { $is_named ->
        [yes] { $friend } a fait une ligne, donc tu as gagné
       *[no] Ton ami a fait une ligne, donc tu as gagné
    }
friend_played =
    { $is_named ->
        [yes] { $friend } a joué { $cell }.
       *[no] Ton ami a joué { $cell }.
    }
friend_asks_to_undo =
    { $is_named ->
        [yes] { $friend } demande à annuler un coup.
       *[no] Ton ami demande à annuler un coup.
    }
friend_refused_undo =
    { $is_named ->
        [yes] { $friend } a refusé d’annuler le coup.
       *[no] Ton ami a refusé d’annuler le coup.
    }
friend_wants_rematch =
    { $is_named ->
        [yes] { $friend } veut une revanche.
       *[no] Ton ami veut une revanche.
    }
undo_is_asked =
    { $is_named ->
        [yes] Tu as demandé à annuler. { $friend } doit répondre…
       *[no] Tu as demandé à annuler. Ton ami doit répondre…
    }
rematch_is_asked =
    { $is_named ->
        [yes] { $friend } doit encore accepter la revanche…
       *[no] Ton ami doit encore accepter la revanche…
    }
your_mark_is = Tu as les { $mark }.
you_played = Tu as joué { $cell }.

server_unreachable = Impossible de joindre le serveur.
server_unreachable_because = Impossible de joindre le serveur : { $cause }.
server_garbled = Le serveur a envoyé un message que cette version du jeu ne sait pas lire. Il est peut-être plus récent.
server_other_version = Le serveur n’a pas compris cette version du jeu. Il faut mettre l’un des deux à jour.
server_too_fast = Le serveur a reçu trop de messages de ton réseau.
server_too_many_connections = Le serveur a trop de connexions venant de ton réseau.
server_too_many_rooms = Trop de salons ont été ouverts depuis ton réseau. Réessaie dans une minute.
server_too_many_codes = Trop de codes ont été essayés depuis ton réseau. Réessaie dans une minute.
server_full = Le serveur n’a plus de place pour un autre salon.
server_cannot_save = Le serveur ne peut pas sauvegarder pour l’instant.
server_refused = Le serveur a refusé.
room_not_found = Ce salon n’existe pas. Vérifie le code : un salon ferme 30 jours après la dernière visite.
room_is_gone = Le serveur n’a plus ce salon. « { leave_room } » garde la partie dans l’Historique.
room_full = Le salon est plein : ses deux places sont prises. Si l’une était la tienne, demande à ton ami d’appuyer sur « { invite_again } ».
room_code_taken = Pas de chance, ce code était déjà pris. Réessaie.

no_site_title = Rejoindre depuis le jeu
no_site_text = Ce serveur a des salons, mais il a été compilé sans le jeu pour navigateur.
no_site_window = Dans la fenêtre du Morpion, appuie sur « { online } » et colle l’adresse entière de cette page dans « { code_or_link } ».
no_site_terminal = Ou dans un terminal, avec cette adresse à la place de LINK :

room_greeting = { title }. { $rules } { your_mark_is }
room_send_link = Envoie ce lien à ton ami. Le code est { $code }.
room_prompt_over = Tape new pour une revanche, ou quit :
room_prompt_left = Tape review ou quit :
room_prompt_waiting =
    { $is_named ->
        [yes] On attend { $friend }…
       *[no] On attend ton ami…
    }
room_prompt_undo = Tape yes ou no :
room_connected_again = Connexion rétablie.
room_hint_is_off = Le coach se tait pendant une partie en direct.
room_no_level = L’ordinateur ne joue pas dans cette partie.
room_own_forfeit = Tu ne peux abandonner que pour toi.
room_nothing_asked = Personne ne t’a rien demandé.
room_cannot_ask_undo = Tu n’as aucun coup à annuler, ou tu l’as déjà demandé.
room_finish_first = La partie n’est pas finie. Tape forfeit pour abandonner.
room_come_back = Pour revenir dans ce salon : tictactoe play --join '{ $link }'
room_seat_not_kept = ta place ne peut pas être sauvegardée, tu ne la retrouveras donc pas après avoir quitté : { $cause }
help_room_undo = demander à annuler ton dernier coup
help_room_answer = répondre à ton ami, qui veut annuler un coup
help_room_review = analyser une partie finie avec le coach
help_room_new = demander ou accepter une revanche
help_room_leave = quitter le salon pour de bon, en abandonnant la partie en cours
help_room_invite = laisser un ami absent revenir depuis un autre appareil
help_room_quit = arrêter pour l’instant ; le salon t’attend
invite_has_moves = un salon part d’une grille vide : indique seulement le jeu
serve_cannot_listen = impossible d’écouter sur { $address } : { $cause }. Choisis une autre adresse avec --listen.
serve_bad_data = impossible d’utiliser le dossier de données { $place } : { $cause }
serve_no_home = il n’y a pas de dossier personnel où garder les salons. Indique un dossier avec --data.
serve_bad_site = impossible de servir le site situé dans { $place } : { $cause }
serve_failed = le serveur a échoué : { $cause }
