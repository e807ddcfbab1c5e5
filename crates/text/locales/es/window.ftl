back = Volver
cancel = Cancelar
choose = Elegir
clear = Borrar
close = Cerrar
confirm = Confirmar
copy_game = Copiar partida
copy_link = Copiar enlace
finish = Terminar
forfeit = Rendirse
forward = Adelante
hint = Pista
history = Historial
home = Inicio
menu = Menú
move_numbers = Numerar jugadas
move_values = Valor de las jugadas
new_match = Nuevo duelo
new_round = Otra partida
next = Siguiente
next_mistake = Siguiente error
ok = Aceptar
paste = Pegar
play = Jugar
previous = Anterior
puzzles = Retos
quit = Salir
redo = Rehacer
reset_game = Borrar puntos
reset_round = Reiniciar
resume = Continuar
review = Repasar
rules = Reglas
rules_and_keys = Reglas y teclas
settings = Ajustes
show_me = Muéstrame
try_again = Reintentar
undo = Deshacer
larger_text = Agrandar letra
smaller_text = Reducir letra
usual_text = Letra normal

home_spoken = Inicio. { $opponent }
last_round = Última partida
your_retry = Tu reintento
your_puzzle = Tu reto
game_card = Juego, { $name }, { $rule }, cambiar
custom = A medida
opponent = Rival
opponent_is = Rival, { $name }
who_to_play = ¿Contra quién juegas?
friend = Amigo
friends_take_turns = Dos personas se turnan en esta pantalla.
first_move = Primera jugada
level_beaten = { level_name }, superado
auto_spoken = { level_name }, fuerza { $strength }
exact_switch = { Count_word } exactos
exact_detail = Una línea más larga no gana
player_starts = Empieza { $player }
loser_starts = Empieza quien perdió
name_of = Nombre de la { $mark }
match_length = Duelo
no_limit = Sin límite
first_to = A { $wins } victorias

score_you = Tú
ties = Empates
score_of_mark = Victorias de la { $mark }: { $score }
score_of_ties = Empates: { $score }

you_start = Empiezas tú
your_turn = Te toca
level_starts = Empieza { them }
level_thinks = { character } está pensando
level_is_stuck = { character } no puede jugar
turn_of = Turno de { the_player }
board = Tablero
play_in_board = Juega en el tablero { board_name }
play_in_any_board = Juega en cualquier tablero marcado
sent_to_board = Por la casilla que eligió la { $mover }, hay que jugar en el tablero { board_name }.
hint_again = Pide otra pista para ver la jugada
looking_for_hint = Buscando una pista…
nothing_proven_yet = Aún no se sabe el valor de ninguna jugada

pasted_title = Partida pegada: { $game }
retry_title = Otro intento con la { $mark } contra el búho
side_round_note = Esta partida no cuenta

you_win = ¡Ganaste!
level_wins = Gana { them }
player_wins = Gana { the_player }
# “Ganador” and “campeón” would give the player a gender.
winner = Victoria
winner_named = Gana { $name }
champion = ¡Gran victoria!
match_won = { The_winner } gana el duelo, { $won }–{ $lost }
perfect_tie = ¡Partida perfecta!
perfect_tie_detail = Contra { them }, lo máximo es empatar
first_win_against = Tu primera victoria contra { them }
wins_in_a_row_against =
    { $count ->
        [one] 1 victoria contra { them }
       *[other] { $count } victorias seguidas contra { them }
    }
auto_goes_up = El robot jugará mejor
auto_goes_down = El robot te lo pondrá más fácil
auto_stays_for_help = Tuviste ayuda, así que el robot sigue igual
winner_is = Gana la { $mark }
tie = Empate
ending_tie = Partida muy igualada
ending_you_forfeited = Te rendiste
ending_forfeited = { The_loser } se rindió
ending_you_made_a_line = Hiciste línea, así que ganó { them }
ending_level_made_a_line = { character } hizo línea, así que ganaste
ending_made_a_line = { The_loser } hizo línea: ganó { the_winner }
ending_you_won = Le ganaste { to_them }{ in_moves }
ending_level_won = { character } hizo su línea{ in_moves }
ending_level_forked = { character } creó dos amenazas a la vez
ending_won = Ganó { the_winner }{ in_moves }

see_why = Ver por qué
see_why_detail = Repasa la partida con el entrenador
see_why_move = El problema fue la jugada { $number }
ready_for = ¿Te atreves con { them }?
ready_for_detail =
    { $level ->
        [medium] Bloquea tus líneas
        [hard] Se equivoca menos
       *[master] Es el más fuerte de todos
    }
try_game = Prueba { $game }
try_again_detail = Desde la misma posición

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { The_mover } jugó en { $cell }.
spoken_board_won = { The_mover } jugó en { $cell } y ganó el tablero { board_name }.
spoken_suggestion = Sugerencia: { $title }
spoken_undone = Jugada deshecha.
spoken_tie = La partida acabó en empate.
spoken_you_start = Empiezas tú, con la { $mark }.
spoken_your_turn = Te toca, con la { $mark }.

cell_empty = vacía
cell_vanishes_next = la próxima en irse
cell_vanishes_later = su ficha más vieja
cell_move_number = jugada { $number }
cell_last_move = última jugada
cell_lands_here = la siguiente de su columna
cell_column_full = columna llena
cell_in_line = parte de la línea
cell_hint = pista
cell_look_here = mira aquí
cell_played_next = siguiente jugada
cell_right_move = jugada correcta
cell_looks_best = parece la mejor
cell_in_board = tablero { board_name }
cell_won_by = ganado por la { $mark }
cell_board_full = lleno
cell_sends = manda al tablero { board_name }
cell_frees = deja elegir tablero
cell_not_playable = no se puede jugar
cell_not_proven = Sin comprobar
tap_again = toca otra vez

sound_on = Con sonido
sound_off = Sin sonido
game_copied = Partida copiada
link_copied = Enlace copiado
copy_failed = No se puede usar el portapapeles
round_kept = Tu partida queda en el Historial

reset_game_title = ¿Borrar los puntos?
reset_game_text = Estos puntos vuelven a cero y el tablero se vacía. Se conservan el Historial, las estrellas y tus puntos en otros juegos y contra otros rivales.
give_up = Me rindo
forfeit_title = ¿Quieres rendirte?
forfeit_text = Cuenta como victoria de la máquina.
forfeit_friends_title = ¿Quién se rinde?
forfeit_friends_text = Cuenta como victoria de su rival.
player_forfeits = Se rinde { $player }
clear_history_title = ¿Borrar el Historial?
clear_history_text = Se borrarán para siempre los totales y todas las partidas del Historial, terminadas o no, y saldrás de las salas ya terminadas. Se conservan tus puntos, tus estrellas y «Tus errores».
restart_match_title = ¿Empezar un duelo nuevo?
restart_match_text = Este duelo va { $x }–{ $o }, demasiado avanzado para ese límite. Uno nuevo empieza en 0–0.
cannot_open_title = No se puede abrir esa partida
nothing_to_paste = No hay texto que pegar. Primero copia una partida, como «classic b2 a1».

cannot_think_title = La máquina no pudo pensar
thinker_crashed = Algo falló mientras pensaba. Tu partida está a salvo.
thinker_not_started = Tu sistema no la dejó arrancar. Tu partida está a salvo, y aún pueden jugar dos personas.
thinker_blocked = Este navegador no inició el Web Worker donde piensa. Tu partida está a salvo, y aún pueden jugar dos personas.
play_a_friend = Jugar con un amigo

pick_a_game = Elige un juego
games = Juegos
levels_beaten = superaste: { $levels }
custom_game = Juego a medida
custom_spoken = Juego a medida: { $rule }
custom_detail = Elige el tamaño y cuántas en raya
width = Ancho
height = Alto
line = Fichas en raya
decrease =
    { $what ->
        [width] Reducir el ancho, ahora { $value }
        [height] Reducir el alto, ahora { $value }
       *[line] Menos fichas en raya, ahora { $value }
    }
increase =
    { $what ->
        [width] Aumentar el ancho, ahora { $value }
        [height] Aumentar el alto, ahora { $value }
       *[line] Más fichas en raya, ahora { $value }
    }
misere_detail = Quien hace línea pierde

your_mark = Contra la máquina
your_mark_later = Contra la máquina, desde la próxima partida
play_as = Jugar con { $mark }
language = Idioma
language_name = Español
language_in_english = Spanish
language_of_system = El del dispositivo
language_note = Las traducciones las escribió un modelo de IA y pueden tener errores.
no_font_title = Falta la fuente: { $language }
no_font_text = Este equipo no tiene ninguna fuente para ese idioma. Instala una, como Noto Sans CJK, y vuelve a abrir el juego. O elige otro idioma en Ajustes.
theme = Tema
theme_night = Noche
theme_paper = Papel
theme_high_contrast = Alto contraste
text_size = Tamaño de letra
text_size_is = Letra al { percent }
percent = { $percent } %
sound = Sonido
sound_detail = Suave, en jugadas y resultados
read_aloud = Leer en voz alta
read_aloud_detail = Lee pistas, lecciones y resultados
reactions = Reacciones
reactions_detail = Saluda o anima al jugar en línea
reduced_motion = Menos movimiento
reduced_motion_detail = Fichas y líneas aparecen al instante

licences = Licencias
licence_own = Versión { $version }. Es software libre, con licencia MIT o Apache License 2.0, a tu elección.
licence_typeface_heading = La tipografía
licence_typeface = Inter es obra de The Inter Project Authors, con licencia SIL Open Font License 1.1.
licence_libraries_heading = Bibliotecas
licence_libraries = Está hecho con muchas bibliotecas libres, cada una con su licencia. El botón «Textos completos» te da un archivo con todos sus nombres y sus licencias.
full_texts = Textos completos

picture_line_wins = Haz { count_word } en raya para ganar
picture_line_loses = Si haces { count_word } en raya, pierdes
picture_tie = Tablero lleno y sin línea: empate
picture_sent = La casilla superior derecha manda a la O al tablero superior derecho
picture_three_boards = Gana tres tableros en raya
picture_going = La X pálida se va al poner la siguiente
picture_overline = Con seis en raya no se gana
picture_fork = Doble amenaza: dos formas de ganar
rules_rounds = Partidas y puntos
rules_loser_starts = La X empieza la primera partida, y luego empieza quien perdió la anterior. Tras un empate, empieza quien jugó en segundo lugar.
rules_reset_round = Vacía el tablero. Nadie suma puntos, y con «Deshacer» vuelven las fichas.
rules_reset_game = Borra los puntos que se ven y empieza de nuevo. El Historial se conserva.
rules_forfeit = Abandonas la partida. Tu rival suma una victoria.
rules_match = Entre amigos se puede jugar hasta que alguien gane 3 o 5 veces. Los empates no cuentan.
keys = Teclas
key_row = { $keys }: { $does }
keys_arrows = Flechas
keys_arrows_do = Moverse o elegir
keys_press = Enter o Espacio
keys_press_do = Jugar o activar un botón
keys_digits = 1 a 9
keys_digits_do = Jugar en una casilla del 3×3 o en una columna
keys_tab = Tab
keys_tab_do = Recorrer los controles
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Mayús+{ $key }
key_escape = Esc
key_plus = Más
key_minus = Menos
coach_words = Palabras del entrenador
coach_words_text = Una amenaza es una línea a la que le falta una ficha. Una doble amenaza son dos a la vez, así que solo se puede bloquear una. Las casillas se nombran con la letra de su columna y el número de su fila, con a1 abajo a la izquierda. En las casillas pequeñas, el valor de una jugada es un triángulo hacia arriba si gana, uno hacia abajo si pierde y dos barras si empata.

history_empty = Aquí aparecerán tus partidas.
run_of_wins =
    { $count ->
        [one] Ganaste tu última partida
       *[other] { $count } victorias seguidas
    }
run_of_ties =
    { $count ->
        [one] Empataste tu última partida
       *[other] { $count } empates seguidos
    }
run_of_losses =
    { $count ->
        [one] Perdiste tu última partida
       *[other] Perdiste tus últimas { $count } partidas
    }
run_of_a_friend =
    { $count ->
        [one] { $player } ganó la última partida
       *[other] { $player } ganó { $count } veces seguidas
    }
run_of_ties_between_friends =
    { $count ->
        [one] La última partida fue empate
       *[other] { $count } empates seguidos
    }
against_the_computer = Contra la máquina
between_friends = Entre amigos
best_run =
    { $count ->
        [one] Contra la máquina. Mejor racha: 1 victoria.
       *[other] Contra la máquina. Mejor racha: { $count } victorias.
    }
form_spoken = Últimamente: { $figures }
strength_title = Nivel Auto: { $game }
strength_now = Fuerza { $strength }
strength_spoken = { strength_title }, fuerza { $strength }. En las últimas partidas fue { $earlier }.
pasted_game = Partida pegada
total_row = { $title }: { $figures }
total_of_player = victorias { $wins }, empates { $ties }, derrotas { $losses }
total_by_mark = { $first } { $wins }, empates { $ties }, { $second } { $losses }
show_more = Ver más
latest_rounds = Últimas partidas
rounds_dropped = Partidas antiguas que cuentan en los totales, pero ya no se guardan: { $count }
past_online = En línea
past_retry = Reintento
past_unfinished = Sin terminar
past_you_won = Ganaste
past_you_lost = Perdiste
past_won = Ganó la { $mark }
past_you_won_by_forfeit = Ganaste: tu rival se rindió
past_you_lost_by_forfeit = Te rendiste
past_won_by_forfeit = Ganó la { $mark }: su rival se rindió
past_to_review = Partida { $number }, { $title }, { $detail }, repasar
past_to_take_up = Partida { $number }, { $title }, { $detail }, continuar
date = { $day } { month } { $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year =
    { $month ->
       *[1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
        [12] Diciembre
    } de { $year }
unknown_date = Sin fecha

moves = Jugadas
step_back = Atrás
review_title = Repaso · { $number } de { $total }
review_place = Jugada { $number } de { $total }
review_progress = Jugadas revisadas: { $done } de { $total }…
review_forfeit = La { $mark } se rindió.
review_forfeit_when_winning = La { $mark } se rindió, pero tenía la victoria asegurada.
review_played =
    { $mover ->
        [you] Jugaste en { the_cell }
       *[other] La { $mover } jugó en { the_cell }
    }
review_seeks_retry = Buscando qué jugada reintentar…
graph = Quién parece ir ganando
graph_spoken =
    { $leader ->
        [nobody] { graph }: casi empate
       *[other] { graph }: { $leader }
    }
playout_of_win = Cómo gana esta jugada
playout_of_loss = Cómo pierde esta jugada
playout_text =
    { $opponent ->
        [you] Desde ahí, nada puede salvarte.
       *[other] Desde ahí, nada puede salvar a { them }.
    }
playout_cut_short = No dio tiempo a encontrar el resto.
review_not_checked = Aún sin revisar.
review_move = Jugada { $number }, { $mover } { $cell }
what_if = ¿Y si…?
what_if_tip = Juega en el tablero para probar otra jugada.
what_if_start = Antes de la jugada { $number }
what_if_line = Desde la jugada { $number }: { $moves }
what_if_thinking = sigue pensando…
what_if_advice = Le toca a la { $mark }. { $advice }
what_if_wins = La { $mark } puede ganar{ in_moves }
what_if_ties = Empate, si los dos juegan bien
what_if_is_safe = La { $mark } puede evitar perder
what_if_ahead = La { $mark } parece ir ganando
what_if_even = Parece igualado
what_if_unknown = Aún no se sabe
what_if_won = Ganó la { $mark }
what_if_tied = Termina en empate
what_if_chance = Aprox. { $percent } %
what_if_offer = Jugar { $cell }, { $worth }
best_moves = Mejores jugadas
play_on = Seguir jugando
copy_line = Copiar
back_to_the_round = Volver a la partida
