### Spanish for both Spain and Latin America: tú, the simple past, and no regional words. Model-written.
###
### face avatar (“cara” would suggest a camera);
### cell casilla; edge borde; line línea; in a row en raya (“en línea” is online); mark ficha; faint pálida;
### threat amenaza; fork doble amenaza; block bloquear; move jugada; round partida; match duelo; game juego;
### board tablero; small board tablero pequeño; tie empate; forfeit rendirse; hint pista; coach entrenador;
### review repaso; undo deshacer; puzzle reto; room sala; host compartir; save datos; strength fuerza;
### the computer la máquina (an opponent) or el dispositivo (a device), never ordenador or computadora.
### Levels: Auto, Fácil, Normal, Difícil, Maestro.
### Games: Clásico, Al revés, Cinco en raya, Cinco exactos, Supremo (Ultimate), Fugaz (Vanishing).

# X and O take an article, because a bare O reads as “or”. These two are never used for "you".
them =
    { $opponent ->
        [easy] el pollito
        [medium] el gato
        [hard] el zorro
        [master] el búho
        [auto] el robot
       *[other] la { $opponent }
    }
Them = { character }
to_them =
    { $opponent ->
        [easy] al pollito
        [medium] al gato
        [hard] al zorro
        [master] al búho
        [auto] al robot
       *[other] a la { $opponent }
    }
of_them =
    { $opponent ->
        [easy] del pollito
        [medium] del gato
        [hard] del zorro
        [master] del búho
        [auto] del robot
       *[other] de la { $opponent }
    }

# These may be a name, which takes no article.
The_mover =
    { $mover ->
        [X] La X
        [O] La O
       *[other] { $mover }
    }
the_player =
    { $player ->
        [X] la X
        [O] la O
       *[other] { $player }
    }
the_winner =
    { $winner ->
        [X] la X
        [O] la O
       *[other] { $winner }
    }
The_winner =
    { $winner ->
        [X] La X
        [O] La O
       *[other] { $winner }
    }
The_loser =
    { $loser ->
        [X] La X
        [O] La O
       *[other] { $loser }
    }

them_can =
    { $opponent ->
        [you] puedes
       *[other] { them } puede
    }
Them_can =
    { $opponent ->
        [you] Puedes
       *[other] { Them } puede
    }
Them_could =
    { $opponent ->
        [you] Podías
       *[other] { Them } podía
    }
them_can_only =
    { $opponent ->
        [you] solo puedes
       *[other] { them } solo puede
    }
them_have =
    { $opponent ->
        [you] tienes
       *[other] { them } tiene
    }
Them_have =
    { $opponent ->
        [you] Tienes
       *[other] { Them } tiene
    }
Them_had =
    { $opponent ->
        [you] Tenías
       *[other] { Them } tenía
    }
mover_can =
    { $mover ->
        [you] puedes
       *[other] la { $mover } puede
    }
mover_wins =
    { $mover ->
        [you] ganas
       *[other] la { $mover } gana
    }
mover_could =
    { $mover ->
        [you] podías
       *[other] la { $mover } podía
    }
Mover_could =
    { $mover ->
        [you] Podías
       *[other] La { $mover } podía
    }
Mover_had =
    { $mover ->
        [you] Tenías
       *[other] La { $mover } tenía
    }
forces_them =
    { $opponent ->
        [you] te obliga
       *[other] obliga { to_them }
    }
sends_them =
    { $opponent ->
        [you] te manda
       *[other] manda { to_them }
    }
leaves_them =
    { $opponent ->
        [you] te deja
       *[other] le deja { to_them }
    }
stops_them =
    { $opponent ->
        [you] te impide
       *[other] le impide { to_them }
    }

# Never put after “a” or “de”, which would contract with “el”.
the_cell =
    { $place ->
        [top_left] la esquina superior izquierda{ and_its_name }
        [top] el borde de arriba{ and_its_name }
        [top_right] la esquina superior derecha{ and_its_name }
        [left] el borde izquierdo{ and_its_name }
        [centre] el centro{ and_its_name }
        [right] el borde derecho{ and_its_name }
        [bottom_left] la esquina inferior izquierda{ and_its_name }
        [bottom] el borde de abajo{ and_its_name }
        [bottom_right] la esquina inferior derecha{ and_its_name }
        [green] la casilla verde ({ $cell })
       *[elsewhere] { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

Owners_mark =
    { $owner ->
        [you] Tu ficha { mark_place }
       *[other] La { $owner } { mark_place }
    }
mark_place =
    { $place ->
        [top_left] de arriba a la izquierda
        [top] de arriba
        [top_right] de arriba a la derecha
        [left] de la izquierda
       *[centre] del centro
        [right] de la derecha
        [bottom_left] de abajo a la izquierda
        [bottom] de abajo
        [bottom_right] de abajo a la derecha
    }

in_moves =
    { $moves ->
        [0] { "" }
        [one] { " " }en 1 jugada
       *[other] { " " }en { $moves } jugadas
    }

count_word =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $count }
    }
Count_word =
    { $count ->
        [3] Tres
        [4] Cuatro
        [5] Cinco
        [6] Seis
       *[other] { $count }
    }

# All are feminine.
line_name =
    { $line ->
        [top_row] fila de arriba
        [middle_row] fila del medio
        [bottom_row] fila de abajo
        [row] fila
        [left_column] columna izquierda
        [middle_column] columna del medio
        [right_column] columna derecha
        [column] columna
       *[diagonal] diagonal
    }

Friend =
    { $is_named ->
        [yes] { $friend }
       *[no] Tu amigo
    }
the_friend =
    { $is_named ->
        [yes] { $friend }
       *[no] tu amigo
    }

weekday =
    { $weekday ->
       *[0] Lunes
        [1] Martes
        [2] Miércoles
        [3] Jueves
        [4] Viernes
        [5] Sábado
        [6] Domingo
    }

records_example = «classic b2 a1» o «gomoku h8 i9»

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }

month =
    { $month ->
       *[1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
        [12] dic
    }
