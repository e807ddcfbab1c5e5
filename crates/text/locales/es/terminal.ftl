status_to_move = Juega la { $mover }
status_to_move_in_board = Juega la { $mover } en el tablero { board_name }, de { $first } a { $last }
status_to_move_anywhere = Juega la { $mover } en cualquier tablero abierto
status_to_move_and_lose = Juega la { $mover }, y se irá la ficha de { $cell }
status_tie = Hay empate.
status_out_of_moves = { out_of_moves }, así que hay empate.
status_won = Gana la { $winner } con una línea de { $from } a { $to }.
status_won_boards = Gana la { $winner } con tres tableros en raya.
status_won_misere = Gana la { $winner }, porque la { $loser } hizo una línea de { $from } a { $to }.
status_another_line = Otra línea va de { $from } a { $to }.
status_forfeited = Se rinde la { $loser }, así que gana la { $winner }.
boards_won = Tableros de la { $mark }: { $boards }.
boards_full = Llenos: { $boards }.
scores_line = Victorias de X: { $x }, de O: { $o }, empates: { $ties }

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = Se gana con { $count } en raya.
play_rules_misere = Se pierde con { $count } en raya.
play_rules_exact = Se gana con exactamente { $count } en raya; una línea más larga no vale.
play_rules_four = La ficha cae por su columna, y se gana con 4 en raya.
play_rules_vanishing =
    Se gana con 3 en raya, pero solo quedan tus tres últimas fichas.
    La próxima ficha que perderá cada bando sale en minúscula.
play_rules_ultimate =
    Gana tres tableros pequeños en raya.
    Tu casilla manda a tu rival al tablero que está en ese mismo lugar.
    Un asterisco señala cada casilla donde se puede jugar.
play_against = Juegas con la { $mark } contra el nivel { level_name }.
play_against_strength = Juegas con la { $mark } contra un rival de fuerza { $strength }.
play_against_auto = Juegas con la { $mark } contra el nivel Auto, con fuerza { $strength }.
play_friends = La X y la O se turnan.
play_how = Escribe una casilla, como { $cell }, o help.
play_how_when_over = Escribe new, quit o help.
play_how_with_digits = Escribe una casilla, como { $cell }, un número del 1 al 9, o help.
play_how_with_columns = Escribe una columna, de la a a la g o del 1 al 7, o help.
play_prompt = { $turn }:
play_prompt_over = Escribe new, undo o quit:
play_not_a_move = «{ $text }» no es una jugada. { $advice }
play_moved = La { $mover } juega en { $cell }.
play_undone = Jugada deshecha.
play_new_round = Nueva partida. Empieza la { $mover }.
play_round_reset = La partida empieza de nuevo. Escribe undo para recuperar el tablero.
play_hint_over = No hay pista: la partida terminó.
play_hint_none = Pista: no se encontró ninguna a tiempo.
play_levels = Los niveles son easy, medium, hard, master y auto, o una fuerza de 0 a 100.
play_try_review = Escribe review para repasar la partida.
play_record = Registro: { $record }
play_come_back = Para seguir con esta partida:
play_not_a_game = hubo { $count } errores seguidos, así que esta entrada no es una partida
play_instead_of_window = no hay pantalla para abrir una ventana, así que juguemos en la terminal.

help_cell = jugar en una casilla: letra de columna y número de fila
help_digit_range = 1 a 9
help_digit = jugar en una casilla, contando desde arriba a la izquierda
help_column = jugar en una columna, por su letra o su número
help_undo_turn = volver a tu turno anterior
help_undo_move = deshacer una jugada
help_hint = sugerir una jugada y explicar por qué
help_review = repasar la partida con el entrenador
help_level = ver contra quién juegas; level easy, medium, hard, master, auto o de 0 a 100 lo cambia
help_forfeit = rendirte en esta partida
help_forfeit_friends = rendirse; forfeit x o forfeit o indica quién se rinde
help_new = empezar otra partida, o reiniciar esta si no ha terminado
help_help = mostrar esta lista
help_quit = salir

analyse_key = Leyenda: + gana, = empata, - pierde, ? sin comprobar
analyse_can_win = La { $winner } puede forzar la victoria.
analyse_tie = Con juego perfecto hay empate.
analyse_unknown = El resultado no está comprobado.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = No hay jugadas que repasar.
match_result = { $x } (X) contra { $o } (O). { $scores }
match_illegal = la máquina jugó en { $cell }, y eso rompe las reglas: { $cause }
progress_review = Repasando [{ $bar }] { $done }/{ $total } jugadas
progress_match = [{ $bar }] { $done }/{ $total } partidas  { $scores }
progress_solve = Resolviendo: { $positions } posiciones en { $time }. Ctrl+C para detener.
progress_solve_no_limit = Puede tardar muchísimo. Con --time 5000 se detiene a los cinco segundos.

input_line = línea { $number }: { $cause }
input_too_long = la línea ocupa más de 16 KiB
input_binary = la entrada son datos binarios, no texto
input_not_utf8 = el registro no es texto UTF-8
input_failed = no se puede leer la entrada: { $cause }
output_failed = no se puede escribir la salida: { $cause }

start_no_display = no se puede abrir una ventana: no hay pantalla. Inicia el juego en un escritorio, o juega aquí con `tictactoe play`.
start_missing_libraries =
    { $count ->
        [one] no se puede abrir una ventana: falta { $files }. Instálalo (en Debian o Ubuntu: sudo apt install { $packages }).
       *[other] no se puede abrir una ventana: faltan { $files }. Instálalos (en Debian o Ubuntu: sudo apt install { $packages }).
    }
start_failed = no se puede abrir una ventana: { $cause }. Prueba `tictactoe play`, que no necesita ventana.
start_window_lost = se perdió la ventana: { $cause }. Vuelve a abrir el juego para continuar.
start_error_box = Error: { $failure }
