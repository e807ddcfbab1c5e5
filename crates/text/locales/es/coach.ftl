### The move is “eso” or “esta jugada”: with no subject, the verb would read as an order.

value_wins =
    { $moves ->
        [0] Gana
       *[other] Gana en { $moves }
    }
value_tie = Empate
value_loses = Pierde

nudge_win_now = Puedes ganar ahora mismo: ¿dónde?
nudge_last_move = Esta es la última jugada.
nudge_block = { Them } está a punto de ganar: ¿dónde?
nudge_fork = Puedes crear dos amenazas a la vez: ¿dónde?
nudge_stack = Puedes crear dos amenazas, una encima de otra: ¿dónde?
nudge_keep_from_under = Cuidado: no juegues bajo la casilla ganadora { of_them }.
nudge_find_centre = ¿Qué columna está en más líneas?
nudge_lead_to_fork = Obliga { to_them } a bloquear y luego crea dos amenazas. ¿Por dónde empiezas?
nudge_stop_fork = { Them } quiere crear dos amenazas a la vez. ¿Cómo lo evitas?
nudge_block_open_three = { Them } tiene tres seguidas con espacio a ambos lados: ¿dónde?
nudge_keep_from_winning = Cuidado: hay jugadas que mandan { to_them } a un tablero donde gana la partida.
nudge_win_board = Puedes ganar un tablero pequeño: ¿dónde?
nudge_block_board = { Them } está cerca de ganar un tablero pequeño: ¿dónde?
nudge_find_win = Aquí tienes una victoria segura. ¿La encuentras?
nudge_only_one_is_safe = Cuidado: todas las jugadas pierden, menos una.
nudge_hold_out = Estás en apuros. ¿Con qué jugada resistes más?
nudge_threaten = Puedes crear una amenaza: ¿dónde?
nudge_spoil = ¿Qué línea { of_them } quieres estropear?
nudge_count_lines = ¿Qué casilla libre está en más líneas?
nudge_avoid_lines = ¿En qué casilla no se alinean tus fichas?
nudge_mind_the_sending = Piensa a qué tablero mandas { to_them } con cada jugada.
nudge_await_cell = ¿Qué casilla tendrá que dejar { them }? Alinea tus fichas con ella.
nudge_mind_the_going = No todas las líneas durarán. ¿Qué fichas se van a ir?
nudge_build = ¿Qué casilla te da más espacio para una línea?

hint_take = Juega en { the_cell }.
hint_try = Prueba en { the_cell }.
hint_is = Pista: { $reason }

effect_blocks_and_forks =
    { $opponent ->
        [you] Eso te bloquea y crea { count_word } amenazas a la vez.
       *[other] Eso bloquea { to_them } y crea { count_word } amenazas a la vez.
    }
effect_blocks =
    { $opponent ->
        [you] Eso bloquea tu { line_name }.
       *[other] Eso bloquea { to_them } en la { line_name }.
    }
effect_forks = Eso crea { count_word } amenazas a la vez, y { them_can_only } bloquear una.
effect_leads_to_fork = Eso { forces_them } a bloquear, y luego { mover_can } crear dos amenazas a la vez.
effect_blocks_open_three =
    { $opponent ->
        [you] Eso bloquea tus tres fichas, que tenían espacio a ambos lados.
       *[other] Eso bloquea las tres fichas { of_them }, que tenían espacio a ambos lados.
    }
effect_stops_fork = Eso { stops_them } crear dos amenazas a la vez.
effect_diverts = Eso { forces_them } a bloquear, sin tiempo para crear dos amenazas.
effect_forces = Eso { forces_them } a bloquear.
effect_makes_open_three = Eso forma una línea de tres con espacio a ambos lados.
effect_prepares_fork = Eso prepara dos amenazas a la vez.
effect_spoils =
    { $opponent ->
        [you] Eso estropea una de tus líneas.
       *[other] Eso estropea una línea { of_them }.
    }
effect_builds =
    { $mover ->
        [you] Así tienes { count_word } fichas en una línea.
       *[other] Así la { $mover } tiene { count_word } fichas en una línea.
    }
effect_on_most_lines =
    { $count ->
        [one] Por ahí pasa una línea libre.
       *[other] Por ahí pasan { count_word } líneas libres.
    }
effect_stacks = Eso crea dos amenazas, una encima de otra.
effect_keeps_from_under = No queda bajo { $cell }, donde { them_can } ganar.
effect_takes_centre = La columna central está en más líneas que ninguna.

effect_leaves_only_lines = Eso solo { leaves_them } casillas que hacen línea.
effect_leaves_safe_cells =
    { $count ->
        [one] Eso { leaves_them } una sola casilla que no hace línea.
       *[other] Eso { leaves_them } { count_word } casillas que no hacen línea.
    }
effect_keeps_apart = Así las fichas quedan separadas.

effect_keeps_from_winning = Eso { stops_them } ganar la partida en la próxima jugada.
effect_wins_board = Así se gana el tablero { board_name }.
effect_blocks_board =
    { $opponent ->
        [you] Eso bloquea tu línea en el tablero { board_name }.
       *[other] Eso bloquea la línea { of_them } en el tablero { board_name }.
    }
effect_threatens_board = Eso crea una amenaza en el tablero { board_name }.
effect_frees_move = Así { them_can } jugar en cualquier tablero abierto.
effect_sends = Eso { sends_them } al tablero { board_name }.
effect_avoids_free_move =
    { $opponent ->
        [you] Eso te manda al tablero { board_name } y no te deja elegir.
       *[other] Eso manda { to_them } al tablero { board_name } y no le deja elegir.
    }
effect_sends_out_of_reach =
    { $opponent ->
        [you] Eso te manda al tablero { board_name }, que aún no puedes ganar.
       *[other] Eso manda { to_them } al tablero { board_name }, que aún no puede ganar.
    }

effect_awaits_cell =
    { $opponent ->
        [you] Eso se alinea con tu ficha { mark_place }, que se va a ir.
       *[other] Eso se alinea con la ficha que perderá { them }, la { mark_place }.
    }
effect_gives_up_cell = { Owners_mark } tiene que irse, y { them_can } ganar ahí.
effect_line_will_not_last = { Owners_mark } se va a ir, así que la { line_name } no durará.
effect_line_needs_no_block = { Owners_mark } se va a ir: no hace falta bloquear la { line_name }.

claim_fills_board = Es la última jugada, así que hay empate.
claim_makes_losing_line = Esta jugada hace línea, y por eso pierde.
claim_must_make_line = Todas las casillas libres hacen línea, y así se pierde.
claim_wins_with_boards = Esta jugada gana: son tres tableros en raya.
claim_completes = Esta jugada gana: completa la { line_name }.
claim_makes_a_row = Esta jugada gana: hace { count_word } en raya.
claim_completes_lines = Esta jugada gana: completa { count_word } líneas a la vez.
claim_wins_slowly = Así también se gana, pero { mover_could } ganar de inmediato en { the_cell }.
claim_outlasts =
    { $opponent ->
        [you] Esta jugada gana: tendrás que hacer línea primero.
       *[other] Esta jugada gana: { them } tendrá que hacer línea primero.
    }
claim_forces_win =
    { $moves ->
        [0] Así la victoria es segura.
       *[other]
            { $opponent ->
                [you] Así { mover_wins }{ in_moves }, y no puedes evitarlo.
               *[other] Así { mover_wins }{ in_moves }, y { them } no puede evitarlo.
            }
    }
claim_that_wins =
    { $moves ->
        [0] Así la victoria es segura.
       *[other] Así { mover_wins }{ in_moves }.
    }
claim_all_tie = Aquí ninguna jugada pierde.
claim_only_tie = Las demás jugadas pierden.
claim_keeps_tie =
    { $mover ->
        [you] Así sigues a salvo.
       *[other] Así la { $mover } sigue a salvo.
    }
claim_blocks_one = { Them_can } ganar en { count_word } casillas, y eso solo bloquea una.
claim_blocks_none = { Them_can } ganar en { count_word } casillas, y eso no bloquea ninguna.
claim_holds_out_longest = { Them_have } la victoria asegurada, pero esta jugada resiste más.
claim_best_try = { Them_have } la victoria asegurada, pero esta parece la mejor opción.
claim_lost_far_off = Con un juego perfecto, { them_can } ganar, así que pónselo difícil.
claim_lost = Aun así, { them_have } la victoria asegurada.
claim_looks_strongest = Parece la mejor jugada.

harm_line_did_not_last = { Owners_mark } tenía que irse, así que no hubo línea.
harm_needless_block = { Owners_mark } se iba a ir: no hacía falta bloquear esa línea.
harm_played_under = Eso abre la casilla de encima, donde { them_can } ganar.
harm_ends_in_tie = Así la partida acaba en empate.
harm_allows_tie = Ahora { them_can } empatar.
harm_loses = Ahora { them_have } la victoria asegurada.
harm_allows_win = Ahora { them_can } ganar de inmediato en { the_cell }.
harm_allows_fork = Ahora { them_can } jugar en { the_cell } y crear dos amenazas a la vez.
harm_allows_blocking_fork = Ahora { them_can } bloquear en { the_cell } y crear dos amenazas a la vez.
harm_allows_forced_win = Ahora { them_can } jugar en { the_cell } y asegurar la victoria{ in_moves }.
harm_too_slow = Así no se gana a tiempo.
harm_wins_no_board = Así no se gana ningún tablero pequeño.
harm_misses_centre = Esa no es la columna central.
harm_may_lose_win = Quizá esta jugada también gane, pero no está comprobado.
harm_looks_worse =
    { $opponent ->
        [you] Parece que eso te ayuda mucho, pero no es seguro.
       *[other] Parece que eso ayuda mucho a { them }, pero no es seguro.
    }
reply_won = Con eso gana la partida.
reply_forked = Eso crea dos amenazas a la vez.
reply_stopped_win = Ya no hay victoria rápida.

better_win_at_once = { Mover_could } ganar de inmediato en { the_cell }.
better_win = { Mover_could } ganar{ in_moves } empezando por { the_cell }.
better_block = { Mover_had } que bloquear ahí.
better_tie =
    { $mover ->
        [you] Podías salvarte jugando en { the_cell }.
       *[other] La { $mover } podía salvarse jugando en { the_cell }.
    }
better_hold_out = { Mover_could } resistir más jugando en { the_cell }.
better_try = La mejor opción parece ser { the_cell }.

flag_win_to_loss = { Mover_could } ganar, pero esta jugada pierde
flag_had_a_win = { Mover_could } ganar aquí
flag_loses =
    { $opponent ->
        [you] Esta jugada te deja ganar
       *[other] Esta jugada deja ganar a { them }
    }
flag_loses_quickly =
    { $opponent ->
        [you] Esta jugada te deja ganar pronto
       *[other] Esta jugada deja ganar pronto a { them }
    }
flag_lost_after = { Them_had } la victoria asegurada tras esta jugada
flag_turning_point = Parece un momento clave

reprieve_proven =
    { $opponent ->
        [you] También podías ganar tras la jugada { $lost_at }, pero se te escapó en la { $let_off_at }.
       *[other] { Them } también podía ganar tras la jugada { $lost_at }, pero se le escapó en la { $let_off_at }.
    }
reprieve_unproven = { Them_could } ganar también tras la jugada { $lost_at }, pero tras la { $let_off_at } no hay victoria comprobada.

summary_decided = La jugada { $number } decidió la partida.
summary_last_slip = El último error fue la jugada { $number }.
summary_lost_after = { Them_had } la victoria asegurada tras la jugada { $number }.
summary_suspected = No hay errores comprobados, pero mira la jugada { $number }.
summary_nobody_erred = Nadie se equivocó.
summary_nothing_proven = No hay ningún error comprobado.
