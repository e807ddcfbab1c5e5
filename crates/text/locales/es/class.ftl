class = Clase
class_computer = Máquina
class_unnamed = Número { $number }
class_pairing = Ronda { $number }
class_round = Partida { $number } de { $total }
class_boards_in_play = Tableros en juego: { $count }
class_finished = ¡Muy bien, clase!
class_standings = Clasificación
class_standing = Puesto { $place }, { $name }, puntos: { $points }
class_gone = Esta clase ya no está en el servidor.
class_closed = La puerta está cerrada: nadie más puede entrar.
class_full = La clase está llena: ya hay { $count } jugadores.
unknown_topic = Esta versión del juego no tiene lección ni retos con el nombre «{ $name }».

## The holder

class_needs_server = Una clase necesita un servidor, y este sitio no tiene. El juego de escritorio puede hacer de servidor.
class_how = Escanea esto. O abre la dirección, pulsa «{ friend }» y «{ online }» y escribe el código.
class_nobody_yet = Todavía no hay nadie…
class_joined = En la clase: { $count }
class_all_played = Todo el mundo jugó sus dos partidas
class_finished_count = Terminaron: { $count } de { $total }
class_is_done = terminó
class_is_away = ausente
class_start = Empezar
class_next = Siguiente ronda
class_game = Juego
class_lesson = Lección
class_send_to = Enviar a toda la clase…
class_boards = Tableros
class_pupils = Renombrar o quitar
class_close_door = Cerrar la puerta
class_remove = Quitar
class_remove_title = ¿Quitar a { $name }?
class_remove_text = También se borran sus resultados. La máquina sigue jugando en su lugar.
class_end_round_title = ¿Terminar esta partida?
class_cut_short_title = ¿Terminar las partidas en curso?
class_cut_short_text = Una partida sin terminar no cuenta.
class_delete = Borrar la clase
class_delete_title = ¿Borrar esta clase?
class_delete_text = Los nombres y los resultados se borran del servidor para siempre. Guarda antes los resultados si los necesitas.
class_save = Guardar resultados
class_results = Resultados
class_place = Puesto
class_points = Puntos
class_wins = Victorias
class_losses = Derrotas

## A pupil

class_join = Entrar en la clase
class_privacy = La clase ve tu avatar, tu nombre, tus partidas de aquí y si terminas las lecciones que te envíen.
class_wait_start = Espera a que empiece la clase
class_wait_next = Espera la siguiente ronda
class_wait_round = La segunda partida empieza enseguida.
class_wait_partner = La segunda partida empieza cuando vuelva tu rival.
class_own_standing = Tus puntos: { $points }. Puesto: { $place }.
class_lesson_shared = La clase solo sabrá si terminas o no
class_lesson_finished = Terminaste. Espera a los demás
class_removed = Ya no estás en esta clase.
class_leave = Salir de la clase
class_leave_title = ¿Salir de esta clase?
class_leave_text = Si vuelves a entrar, empiezas con cero puntos. Las partidas terminadas quedan en el Historial.

## In the terminal

class_paired = { class_pairing }. Tu rival: { $name }.
class_lesson_elsewhere = Una lección necesita la ventana o un navegador: { $link }
class_prompt = Espera, o escribe leave o quit:
class_no_undo = En una clase no se puede deshacer.
