record_too_long = el registro ocupa más de 16 KiB
record_bad_game = «{ $name }» no es un juego que se pueda jugar: { $cause }
record_not_a_move = jugada { $number } ({ $text }): una jugada es una letra de columna y un número de fila, como b2
record_not_a_column = jugada { $number } ({ $text }): escribe todas las jugadas con cifras del 1 al 7, o todas con letras de la a a la g o casillas como d1
record_cyrillic_letter = «{ $letter }» es una letra cirílica. Escribe una latina, como en { $example }.
record_misplaced = «{ $text }» está donde debería ir la jugada { $number }: pon primero el juego, una sola vez, luego o-first si empezó la O, y después las jugadas
record_illegal = jugada { $number } ({ $cell }): { $cause }

game_bad_width = el ancho debe ser de 3 a 20
game_bad_height = el alto debe ser de 3 a 20
game_bad_length = la línea debe tener de 3 a 6 fichas
game_line_does_not_fit = la línea no puede medir más que el lado más largo, { $side }
game_no_length = indica con cuántas en raya se gana, como en { $example }
game_bad_suffix = -misere y -exact no pueden ir juntos, ni con Cuatro en raya, Supremo o Fugaz
game_unknown = los juegos son classic, four, vanishing, gomoku, ultimate y tableros como 4x4k4, que es 4×4 con cuatro en raya

illegal_over = la partida ya terminó
illegal_off_board = esa casilla está fuera del tablero, que va de a1 a { $last }
illegal_taken = esa casilla está ocupada
illegal_not_yet_free = esa casilla está ocupada hasta que se haga la jugada y su ficha se vaya
illegal_wrong_board = hay que jugar en el tablero { board_name }
illegal_closed_board = ese tablero pequeño está cerrado
illegal_nothing_under = no hay nada bajo esa casilla, así que la ficha caería en { $landing }
illegal_full_column = esa columna está llena

refused_over = La partida ya terminó.
refused_off_board = Esa casilla está fuera del tablero, que va de a1 a { $last }.
refused_taken = Esa casilla está ocupada.
refused_not_yet_free = Esa ficha solo se va cuando juegas. Elige una casilla vacía.
refused_wrong_board = Hay que jugar en el tablero { board_name }.
refused_closed_board = Ese tablero pequeño está cerrado.
refused_nothing_under = No hay nada bajo esa casilla, así que la ficha caería en { $landing }.
refused_full_column = Esa columna está llena.
refused_not_your_turn = No es tu turno.
refused_computer_plays_on = La máquina nunca se rinde.
refused_nothing_to_undo = No hay nada que deshacer.
refused_nothing_to_reset = El tablero ya está vacío.
refused_not_now = Eso no se puede hacer ahora.
