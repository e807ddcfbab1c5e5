page_description = Le morpion contre un ami ou l’ordinateur, avec un coach et de plus grandes grilles
page_loading = Chargement du { title }…
page_waiting = Chargement…
page_retrying = Échec du chargement. Nouvel essai…
page_reload = Recharger
page_needs_script = Ce jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
page_needs_feature = Ce jeu a besoin d’une fonction absente ou désactivée dans ce navigateur : { $feature }.
page_not_loaded = Le jeu n’a pas pu être chargé. Il lui faut un serveur web et, la première fois, une connexion.
page_failed = Le jeu n’a pas pu être chargé ({ $cause }).
page_fault = Le jeu s’est arrêté à cause d’une erreur.
page_copy_refused = Le navigateur a refusé la copie. Copie le texte ici :
page_paste_refused = Le navigateur a refusé de lire le presse-papiers. Colle la partie ici :

entry_summary = Joue contre un ami ou l’ordinateur, avec un coach qui explique
entry_keywords = morpion;tic-tac-toe;oxo;croix;ronds;gomoku;cinq alignés;ultime;ultimate;
entry_description = Le morpion contre un ami, ici ou sur un autre appareil, ou contre l’ordinateur. Un coach explique ses indices, trouve le coup qui a décidé de la partie et t’apprend à ne jamais perdre.
entry_more = Quand le morpion classique finit toujours à égalité, il y a Quatre alignés, Éphémère, Misère, de plus grandes grilles, Cinq alignés et Ultime. Tout marche à la souris, au doigt, au clavier ou avec un lecteur d’écran.
