title = Tres en raya

game_classic = Clásico
game_four = Cuatro en raya
game_misere = Al revés
game_five_by_five = 5×5
game_gomoku = Cinco en raya
game_gomoku_exact = Cinco exactos
game_ultimate = Supremo
game_vanishing = Fugaz

appeal_classic = El rápido, el que todos conocen
appeal_four = Deja caer tus fichas y alinea cuatro
appeal_vanishing = Las fichas viejas van desapareciendo
appeal_ultimate = Tu jugada decide dónde juega tu rival
appeal_gomoku = Espacio para planear y casi sin empates
appeal_misere = Quien hace tres en raya pierde
appeal_five_by_five = Líneas de cuatro, con más trampas
appeal_custom = Tu tablero y tus reglas

rule_grid = { $width }×{ $height }, { count_word } en raya
rule_misere = { $width }×{ $height }, con { count_word } en raya pierdes
rule_exact = { $width }×{ $height }, exactamente { count_word } en raya
rule_four = Las fichas caen: haz cuatro en raya
rule_ultimate = Gana tres tableros pequeños en raya
rule_vanishing = Solo quedan tus tres últimas fichas

rules_grid = La X y la O se turnan para poner una ficha en una casilla vacía. Gana quien haga primero { $count } en raya, en horizontal, vertical o diagonal. Si el tablero se llena sin una línea así, hay empate.
rules_misere = La X y la O se turnan para poner una ficha en una casilla vacía. Pierde quien haga primero { $count } en raya, en horizontal, vertical o diagonal. Si el tablero se llena sin una línea así, hay empate.
rules_exact = La X y la O se turnan para poner una ficha en una casilla vacía. Gana quien haga primero exactamente { $count } en raya, en horizontal, vertical o diagonal. Una línea más larga no vale. Si el tablero se llena y nadie gana, hay empate.
rules_four = La X y la O se turnan para soltar una ficha en una de las siete columnas. La ficha cae hasta la casilla libre más baja. Gana quien haga primero cuatro en raya, en horizontal, vertical o diagonal. Si el tablero se llena sin una línea así, hay empate.
rules_vanishing = La X y la O se turnan para poner una ficha en una casilla vacía, y gana quien haga tres en raya. Solo puedes tener tres fichas: al poner la cuarta, se va la más vieja. Hasta entonces se ve pálida y ocupa su casilla, pero no cuenta para tu línea. Tras 60 jugadas sin línea, hay empate.
rules_ultimate = Hay nueve tableros pequeños. La casilla que eliges manda a tu rival al tablero que está en ese mismo lugar: si juegas arriba a la izquierda en cualquier tablero, le toca el tablero superior izquierdo. Un tablero ganado o lleno se cierra, y si te mandan ahí, juegas en cualquier otro. Gana quien consiga tres tableros en raya. Un tablero lleno no es de nadie, y si no quedan jugadas, hay empate.

level_name =
    { $level ->
        [auto] Auto
        [easy] Fácil
        [medium] Normal
        [hard] Difícil
       *[master] Maestro
    }
character =
    { $opponent ->
        [easy] El pollito
        [medium] El gato
        [hard] El zorro
        [master] El búho
        [auto] El robot
       *[other] La { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] El pollito juega en cualquier sitio.
        [medium] El gato gana y bloquea, pero cae en trampas.
        [hard] El zorro es listo, pero una doble amenaza le gana.
       *[master] El búho nunca pierde y pone trampas.
    }
level_in_other_games =
    { $level ->
        [easy] El pollito juega sin ningún plan.
        [medium] El gato ve cómo ganar o bloquear en una jugada.
        [hard] El zorro se anticipa varias jugadas.
       *[master] El búho calcula todo lo que puede.
    }
master_in_vanishing = El búho no falla. Solo puedes ganarle si empiezas tú.
master_in_four = El búho gana siempre que empieza.
auto_manner = El robot se adapta a ti.
strength_name = Fuerza { $strength }
medium_in_misere = El gato no hace línea si puede evitarlo.

# Agrees with “tablero”.
board_name =
    { $board ->
        [top_left] superior izquierdo
        [top] superior
        [top_right] superior derecho
        [left] izquierdo
       *[centre] central
        [right] derecho
        [bottom_left] inferior izquierdo
        [bottom] inferior
        [bottom_right] inferior derecho
    }
mark_vanishes_next = Se irá la { $mark } { mark_place }
mark_vanished = La ficha de { $cell } desapareció.
column_and_row = la columna { $column }, fila { $row }
moves_to_a_tie =
    { $moves ->
        [one] Esta es la última jugada
       *[other] { $moves } jugadas más y hay empate
    }
out_of_moves =
    { $moves ->
        [one] Sin línea en 1 jugada
       *[other] Sin línea en { $moves } jugadas
    }
line_is_too_long = ¡Muy larga! Deben ser { count_word } exactos
