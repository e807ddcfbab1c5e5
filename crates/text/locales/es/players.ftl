who_is_playing = ¿Quién juega?
player_is = Jugador, { $name }
add_player = Nuevo jugador
change_player = Cambiar avatar o nombre
face = Avatar
name = Nombre
name_detail = Tus amigos en línea ven tu avatar y tu nombre.
guest = Invitado
players_are_full = Solo caben { $most } jugadores
delete_player = Borrar jugador
delete_player_title = ¿Borrar a { $name }?
delete_player_text = También se borran sus puntos, sus estrellas, su Historial y sus partidas en línea. Tienes { $days } días para recuperarlo todo.
player_deleted = Jugador borrado
bring_back = Recuperar a { $name }
face_name =
    { $face ->
       *[frog] Rana
        [bear] Oso
        [rabbit] Conejo
        [panda] Panda
        [pig] Cerdito
        [dog] Perro
        [lion] León
        [penguin] Pingüino
    }

stars = Estrellas
all_stars = ¡Tienes todas las estrellas!
next_star = Siguiente: { $task }
star_count = { $earned } de { $total } estrellas
star_for_a_win = Gánale { to_them }
star_for_a_tie = Empata con { them }
star_is_earned = estrella ganada
star_is_open = aún sin estrella
star_earned = ¡Conseguiste una estrella!
star_needs_no_help = Hazlo sin ayuda y ganarás una estrella
