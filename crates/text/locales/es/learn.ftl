learn = Aprender
learn_parts = Partes de Aprender
never_lose = Nunca pierdas
other_games = Otros juegos
lessons = Lecciones
learn_never_lose = No vuelvas a perder
learn_next_lesson = Lección { $number } de { $total }
learn_exam_is_next = Haz el examen
learn_unbeatable = ¡Invencible!
lesson_done = terminada
lesson_is_next = siguiente
offer_title = ¿Es tu primera vez?
offer_detail = Aprende en solo { count_word } jugadas

lesson_title =
    { $lesson ->
       *[finish] Completa tu línea
        [block] Bloquea
        [fork] Dos amenazas a la vez
        [first_reply] La primera respuesta
        [corner_trap] La trampa de las esquinas
        [edge_traps] Las trampas de los bordes
        [set_trap] Pon tu propia trampa
        [four] { game_four }
        [four_centre] La columna central
        [four_under] No juegues debajo
        [four_fork] Dos formas de ganar
        [four_stack] Una encima de otra
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Gana cuando puedas
        [block] Frena una línea a tiempo
        [fork] Tu rival solo puede bloquear una
        [first_reply] El centro o, si no, una esquina
        [corner_trap] Responde en un borde
        [edge_traps] Ocupa la esquina entre sus fichas
        [set_trap] Aprovecha su error
        [four] Suelta, gana y bloquea
        [four_centre] Por ella pasan más líneas
        [four_under] No ayudes a tu rival a subir
        [four_fork] Solo se puede bloquear una
        [four_stack] Su bloqueo te sirve de escalón
        [vanishing] Ojo con las fichas pálidas
        [ultimate] { appeal_ultimate }
        [gomoku] Bloquea a tiempo las líneas de tres
        [misere] Obliga a tu rival a hacer línea
    }
lesson_rule =
    { $lesson ->
       *[finish] Si puedes completar una línea, hazlo.
        [block] Si no puedes ganar ya, bloquea la línea de tu rival.
        [fork] Crea dos amenazas a la vez cuando puedas.
        [first_reply] Si no hay nada urgente, juega en el centro. Si está ocupado, en una esquina.
        [corner_trap] ¿Tienes el centro y tu rival tiene esquinas opuestas? Juega en un borde.
        [edge_traps] ¿Tienes el centro y tu rival tiene un borde? Ocupa la esquina entre sus fichas.
        [set_trap] Empieza en una esquina. Obliga a tu rival a bloquear y luego crea dos amenazas.
        [four] La ficha cae todo lo que puede. Gana cuando puedas y bloquea cuando haga falta.
        [four_centre] Si nada es urgente, juega en la columna central.
        [four_under] Mira la casilla de encima. Nunca juegues debajo de donde gana tu rival.
        [four_fork] Crea dos amenazas a la vez. Si tu rival tiene dos con espacio a ambos lados, bloquea.
        [four_stack] Crea dos amenazas en una columna. Cuando te bloqueen la de abajo, juega en la de arriba.
        [vanishing] Las fichas pálidas se van a ir. No cuentes con la tuya y alinea tus fichas con la de tu rival.
        [ultimate] Tu casilla decide en qué tablero juega tu rival. Gana tres tableros en raya.
        [gomoku] Si tu rival tiene tres con espacio a ambos lados, bloquea o te ganará.
        [misere] Nunca hagas línea, y ocupa las casillas que tu rival necesita.
    }
lesson_place = Paso { $number } de { $total }
lesson_right = ¡Sí!
lesson_also_right = Eso también sirve
lesson_finished = ¡Lección superada!
introduction_finished = ¡Ya sabes jugar!
play_this_game = Probar este juego

rule_do =
    { $rule ->
       *[win] Completa tu línea
        [block] Bloquea su línea
        [fork] Crea dos amenazas
        [spring_trap] Haz que bloquee
        [open_in_corner] Empieza en una esquina
        [take_edge] Ocupa un borde
        [take_corner_between] Ocupa la esquina del cruce
        [take_centre] Ocupa el centro
        [take_corner] Ocupa una esquina
    }
rule_see =
    { $rule ->
       *[win] Tienes dos en una línea. ¡Una más y ganas!
        [block] { Them } tiene dos en una línea. ¡Bloquéala!
        [fork] Busca la casilla que te da dos formas de ganar.
        [spring_trap] { Them } no ocupó el centro. Crea una amenaza que prepare otras dos.
        [open_in_corner] Así { them } tiene más formas de equivocarse.
        [take_edge] { Them } tiene esquinas opuestas. ¡Es una trampa!
        [take_corner_between] { Them } quiere la esquina donde se cruzan sus dos líneas.
        [take_centre] No hay nada urgente y el centro está libre.
        [take_corner] Cuidado: esta vez { them } tiene el centro.
    }
rule_why =
    { $rule ->
       *[win] Tres en raya. ¡Ganaste!
        [block] Ocupaste la casilla que { them } necesitaba.
        [fork] Tenías dos formas de ganar y { them } solo pudo bloquear una.
        [spring_trap] { Them } tuvo que bloquear y no llegó a frenar tus dos amenazas.
        [open_in_corner] Ahora { them } debe ocupar el centro. ¡Si no, pierde!
        [take_edge] Ahora { them } debe bloquearte, sin tiempo para crear dos amenazas.
        [take_corner_between] Ahora { them } no puede crear dos amenazas ahí.
        [take_centre] El centro está en cuatro líneas, más que ninguna otra casilla.
        [take_corner] Si { them } tiene el centro, en un borde pierdes. En una esquina estás a salvo.
    }

vanishing_do =
    { $step ->
       *[1] Pon la cuarta ficha
        [2] Haz una línea que dure
        [3] Apunta a su ficha pálida
    }
vanishing_see =
    { $step ->
       *[1] Solo puedes tener tres. Juega donde quieras y mira tu ficha pálida.
        [2] Tu ficha pálida se va a ir. Gana con las otras dos.
        [3] La O va a dejar la esquina superior izquierda. Alinea dos fichas con ella y luego ocúpala.
    }
vanishing_why =
    { $step ->
       *[1] Tu ficha más vieja se fue y su casilla quedó libre.
        [2] Tus dos fichas más nuevas se quedaron. ¡Ganaste!
        [3] La O no podía bloquear en la casilla que dejaba. ¡Ganaste!
    }
ultimate_do =
    { $step ->
       *[1] Juega donde quieras
        [2] Juega donde te mandan
        [3] Gana un tablero pequeño
        [4] Elige un tablero abierto
        [5] Gana la partida
    }
ultimate_see =
    { $step ->
       *[1] Hay nueve tableros pequeños. Juega y mira a cuál mandas a la O.
        [2] La O jugó en una casilla superior derecha, así que te toca el tablero superior derecho.
        [3] Con tres en raya ganas un tablero pequeño.
        [4] La O te mandó a un tablero cerrado, así que puedes elegir otro. ¡Gana uno!
        [5] Tienes dos tableros en raya. ¡Gana el tercero!
    }
ultimate_why =
    { $step ->
       *[1] Tu casilla manda a la O al tablero que está en ese mismo lugar.
        [2] Y ahora tu casilla manda a la O a su tablero.
        [3] Ese tablero es tuyo y ya está cerrado.
        [4] Poder elegir ayuda mucho, así que intenta no darle esa ventaja a tu rival.
        [5] Tres tableros en raya. ¡Ganaste!
    }
gomoku_do =
    { $step ->
       *[1] Haz cinco en raya
        [2] Bloquea sus tres fichas
        [3] Pasa de tres a cuatro
    }
gomoku_see =
    { $step ->
       *[1] Tienes cuatro. ¡Una más y ganas!
        [2] La O tiene tres con espacio a ambos lados. Bloquea ya un lado.
        [3] La O olvidó bloquear. Haz cuatro con espacio a ambos lados.
    }
gomoku_why =
    { $step ->
       *[1] Cinco en raya. ¡Ganaste!
        [2] Una jugada más y la O habría tenido cuatro, con dos formas de ganar.
        [3] La O solo pudo bloquear un lado.
    }
misere_do =
    { $step ->
       *[1] No hagas línea
        [2] Quítale su última salida
    }
misere_see =
    { $step ->
       *[1] Aquí, con tres en raya pierdes. Busca una casilla que no haga línea.
        [2] Ocupa la única casilla donde { them } no haría línea.
    }
misere_why =
    { $step ->
       *[1] No hay línea, así que sigues en juego.
        [2] { Them } tuvo que hacer línea. ¡Ganaste!
    }
four_do =
    { $idea ->
       *[drop] Suelta una ficha
        [win] Haz cuatro en raya
        [block] Bloquea su línea
        [centre] Juega en el centro
        [under] No ayudes a la O
        [fork] Crea dos amenazas
        [stop_fork] Bloquea sus dos fichas
        [stack] Apila dos amenazas
    }
four_see =
    { $idea ->
       *[drop] Elige una columna y mira cómo cae tu ficha.
        [win] Tienes tres en una línea. ¡Una más y ganas!
        [block] La O tiene tres en una línea. ¡Bloquéala!
        [centre] Nada es urgente. ¿Qué columna está en más líneas?
        [under] La O aún no llega a su casilla ganadora. ¡No juegues debajo!
        [fork] Busca la columna que te da dos formas de ganar.
        [stop_fork] La O tiene dos con espacio a ambos lados. Bloquea ya un lado.
        [stack] Crea dos casillas ganadoras, una encima de otra.
    }
four_why =
    { $idea ->
       *[drop] La ficha cae hasta la casilla libre más baja.
        [win] Cuatro en raya. ¡Ganaste!
        [block] Ocupaste la casilla que la O necesitaba.
        [centre] Toda línea horizontal o diagonal pasa por la columna central.
        [under] La O sigue sin llegar a su casilla ganadora.
        [fork] Tenías dos formas de ganar y la O solo pudo bloquear una.
        [stop_fork] Una jugada después, la O habría tenido dos formas de ganar.
        [stack] Bloquear la casilla de abajo solo abre la de arriba.
    }

exam = El examen
exam_gist = Todas las trampas, con X y con O
exam_was_passed = Aprobado
exam_place = Pregunta { $number } de unas { $total }
exam_place_spoilt = Pregunta { $number } de unas { $total } · ya solo es práctica
exam_you_are = Eres la { $mark }
exam_opening = Aprueba sin errores ni pistas y no tendrás por qué volver a perder. Primero, ¿dónde te gusta empezar?
exam_question = Busca una jugada que no pierda.
exam_opening_taken = Ahora, todas las trampas que pueden venir.
lesson_named = Lección: { lesson_title }
exam_comes_back = Volverá a salir, para practicar.
start_again = Reiniciar
exam_passed = ¡Eres invencible!
exam_passed_text = Acertaste las { $questions } preguntas. Usa esas respuestas, gana cuando puedas y bloquea cuando haga falta, y nadie podrá ganarte jamás.
exam_failed = Buen intento
exam_misses =
    { $misses ->
        [one] Fallaste una vez.
        [2] Fallaste dos veces.
       *[other] Fallaste { $misses } veces.
    }
exam_hints =
    { $hints ->
        [one] Usaste una pista.
       *[other] Usaste { $hints } pistas.
    }
exam_failed_text = Para aprobar, hazlo sin errores ni pistas.
exam_again = Repetir el examen

puzzle_sets = Series de retos
set_win_now = Gana ya
set_block = Bloquea
set_make_fork = Doble amenaza
set_stop_fork = Evita la doble amenaza
set_win_in_three = Gana en tres jugadas
set_mistakes = Tus errores
gist_win_now = Completa una línea
gist_block = Frena una línea a tiempo
gist_make_fork = Crea dos amenazas a la vez
gist_stop_fork = Adelántate a dos amenazas
gist_win_in_three = Prepara dos amenazas
gist_mistakes = De tu Historial
set_progress = { $solved } de { $total }
set_hinted = { $hinted } con pista
set_waiting =
    { $waiting ->
        [0] Nada pendiente
        [one] 1 pendiente
       *[other] { $waiting } pendientes
    }
set_looking = Buscando…
set_finished = ¡Todo resuelto!
set_unfinished = Fin de la serie
set_result = Resolviste { $solved } de { $total }.
set_result_hinted =
    { $hinted ->
        [one] En uno te ayudó una pista.
       *[other] En { $hinted } te ayudaron las pistas.
    }
set_try_the_rest = Probar los demás
next_set = Siguiente serie
trainer = Entrenar con retos
trainer_mixed = Variado
trainer_rating = Nivel { $rating }
trainer_solved = Resueltos hasta ahora: { $solved }
trainer_again = Otro intento
trainer_comes_back = Este reto volverá en unos días.
trainer_played_out = Mira la solución en el tablero.

one_moment = Un momento
looking_for_puzzles = Buscando retos…
nothing_to_practise = Nada que practicar
nothing_to_practise_text = Aquí aparecerán los errores de tus partidas.

puzzle_place = Reto { $number } de { $total }
puzzle_place_solved = Reto { $number } de { $total } · ya resuelto
puzzle_place_hinted = Reto { $number } de { $total } · resuelto con pista
puzzle_holdings = La { $mark } tiene { $cells }.
puzzle_your_move = Te toca
puzzle_checking = Revisando
puzzle_right_so_far = Vas bien
puzzle_keep_going = Sigue así.
puzzle_solved = Resuelto
puzzle_looks_good = Parece buena
puzzle_wrong = Esa no
puzzle_not_proven = Sin comprobar
puzzle_not_there = Ahí no

you_are = Eres la { $mark }.
task_win_within =
    { $moves ->
        [1] Gana en una jugada.
       *[other] Gana en { $moves } jugadas.
    }
task_win = Busca una jugada que gane.
task_fork = Crea dos amenazas a la vez y luego gana.
task_block = Evita que { them } gane en la próxima jugada.
task_stop_fork = { Them } quiere crear dos amenazas a la vez. Busca una jugada segura.
task_survive = { Them } ataca. Busca una jugada que frene el ataque.
task_hold = Busca una jugada que no pierda.
task_best_try = Busca la mejor jugada que puedas.
task_win_board = Gana un tablero pequeño.
task_centre = Juega en la columna central.
task_move = Juega donde quieras.

verdict_wins = Así ganas.
verdict_wins_misere = Así ganas: { them } tiene que hacer línea.
verdict_blocks = Así bloqueas la línea de { them }.
verdict_holds = Así sigues a salvo.
verdict_survives = Eso frena el ataque por ahora.
verdict_does_not_win = Así no ganas.
verdict_loses = Así { them } tiene la victoria asegurada.
verdict_promising = Parece de las mejores jugadas, aunque no es seguro.
verdict_looks_weaker = Otra jugada parece mejor, pero no está comprobado.
verdict_not_proven = No dio tiempo a comprobar si está bien o mal.
verdict_already_lost = Aquí todas las jugadas pierden, así que esa no tiene la culpa.
retry_from = Volvemos a la jugada { $number }.
retry_was_theirs = La jugada { $number } fue de la { $opponent }.
retry_was_forced = En la jugada { $number } no había otra opción.
retry_was_lost = En la jugada { $number } ya era tarde.
retry_looked_lost = En la jugada { $number } ya parecía tarde.
retry_well_found = ¡Bien pensado!
retry_holds = Esa jugada no pierde. Ahora, ¡mucha atención!
retry_undo = Deshaz la jugada y mira otra vez.
retry_play_on = Deshaz la jugada, o sigue a ver qué pasa.

daily = Reto del día
daily_is_waiting = Hoy hay uno nuevo
daily_is_solved = Resuelto hoy
daily_streak =
    { $days ->
        [one] 1 día
       *[other] { $days } días seguidos
    }
daily_place = { weekday } · { $game }
daily_solved = ¡Resuelto!
daily_tries =
    { $tries ->
        [1] Lo lograste al primer intento.
       *[other] Lo lograste en { $tries } intentos.
    }
daily_hinted = Te ayudó una pista.
daily_tomorrow = Mañana hay uno nuevo.
daily_longest_streak =
    { $days ->
        [one] Tu mejor racha es de 1 día.
       *[other] Tu mejor racha es de { $days } días.
    }
daily_week = Resueltos esta semana: { $solved }
daily_result_title = { title }, reto del día n.º { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] A la primera
       *[other] { $tries } intentos
    }
copy_result = Copiar resultado
result_copied = Resultado copiado
daily_other = Otro: { $game }
play_it_again = Jugar otra vez
more_puzzles = Más retos
past_puzzles = Retos pasados
previous_month = Mes anterior
next_month = Mes siguiente
today = hoy
solved_on_its_day = Resuelto en su día
solved_later = Resuelto después
weekday_name = { weekday }
# Wednesday is X only in Spain, so two letters tell it from Tuesday.
weekday_initial =
    { $weekday ->
       *[0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
        [6] Do
    }
your_lesson = Tu lección
