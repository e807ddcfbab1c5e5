### What this language’s other messages share.
###
### Glossary: cell casa, corner canto, edge borda, line linha, row fileira, threat ameaça, fork ataque duplo,
### block bloquear, round partida, match disputa, move jogada, board tabuleiro, small board tabuleiro pequeno,
### face avatar (“rosto” would suggest a camera),
### mark marca, faint apagadinha, tie empate, forfeit desistir, hint dica, coach treinador, review revisão,
### undo desfazer, room sala, puzzle desafio, exam prova, proven comprovado, record registro, save dados.
### Levels: Auto, Fácil, Médio, Difícil, Mestre.
### Games: Clássico, Invertido (misère), Cinco em linha, Exatamente cinco, Super Velha (Ultimate), Some-Some (Vanishing).

# “Você” takes the same verb forms as X and O. The letter O reads as the article, so it goes by the name that players
# give it, “a bolinha”. That is feminine and X is masculine, so no other word may agree with either.
mover =
    { $mover ->
        [you] você
        [O] a bolinha
       *[other] o { $mover }
    }
Mover =
    { $mover ->
        [you] Você
        [O] A bolinha
       *[other] O { $mover }
    }
them =
    { $opponent ->
        [you] você
        [easy] o pintinho
        [medium] o gato
        [hard] a raposa
        [master] a coruja
        [auto] o robô
        [O] a bolinha
       *[other] o { $opponent }
    }
Them =
    { $opponent ->
        [you] Você
       *[other] { character }
    }
of_them =
    { $opponent ->
        [easy] do pintinho
        [medium] do gato
        [hard] da raposa
        [master] da coruja
        [auto] do robô
        [O] da bolinha
       *[other] do { $opponent }
    }
Their_win =
    { $opponent ->
        [you] A sua vitória
       *[other] A vitória { of_them }
    }

the_mark =
    { $mark ->
       *[X] o X
        [O] a bolinha
    }
The_mark =
    { $mark ->
       *[X] O X
        [O] A bolinha
    }
of_mark =
    { $mark ->
       *[X] do X
        [O] da bolinha
    }
by_mark =
    { $mark ->
       *[X] pelo X
        [O] pela bolinha
    }
of_mover =
    { $mover ->
       *[X] do X
        [O] da bolinha
    }

# These may be a name, which takes no article.
Named_mover =
    { $mover ->
        [X] O X
        [O] A bolinha
       *[other] { $mover }
    }
Named_player =
    { $player ->
        [X] O X
        [O] A bolinha
       *[other] { $player }
    }
Player_label =
    { $player ->
        [O] Bolinha
       *[other] { $player }
    }
of_player =
    { $player ->
        [X] do X
        [O] da bolinha
       *[other] de { $player }
    }
Named_winner =
    { $winner ->
        [X] O X
        [O] A bolinha
       *[other] { $winner }
    }
named_winner =
    { $winner ->
        [X] o X
        [O] a bolinha
       *[other] { $winner }
    }
named_loser =
    { $loser ->
        [X] o X
        [O] a bolinha
       *[other] { $loser }
    }
Named_loser =
    { $loser ->
        [X] O X
        [O] A bolinha
       *[other] { $loser }
    }

# Every sentence puts a cell after “em”, so the preposition is part of it.
in_cell =
    { $place ->
        [top_left] no canto esquerdo de cima{ and_its_name }
        [top] na borda de cima{ and_its_name }
        [top_right] no canto direito de cima{ and_its_name }
        [left] na borda esquerda{ and_its_name }
        [centre] no centro{ and_its_name }
        [right] na borda direita{ and_its_name }
        [bottom_left] no canto esquerdo de baixo{ and_its_name }
        [bottom] na borda de baixo{ and_its_name }
        [bottom_right] no canto direito de baixo{ and_its_name }
        [green] na casa verde ({ $cell })
       *[elsewhere] em { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

Owners_mark =
    { $owner ->
        [you] Sua marca { mark_place }
        [O] A bolinha { mark_place }
       *[other] O { $owner } { mark_place }
    }

in_moves =
    { $moves ->
        [0] { "" }
        [one] { " " }em 1 jogada
       *[other] { " " }em { $moves } jogadas
    }

# Feminine, like everything that it counts.
count_word =
    { $count ->
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $count }
    }

mark_place =
    { $place ->
        [top_left] de cima à esquerda
        [top] de cima
        [top_right] de cima à direita
        [left] da esquerda
       *[centre] do centro
        [right] da direita
        [bottom_left] de baixo à esquerda
        [bottom] de baixo
        [bottom_right] de baixo à direita
    }

# All feminine.
line_name =
    { $line ->
        [top_row] fileira de cima
        [middle_row] fileira do meio
        [bottom_row] fileira de baixo
        [row] fileira
        [left_column] coluna da esquerda
        [middle_column] coluna do meio
        [right_column] coluna da direita
        [column] coluna
       *[diagonal] diagonal
    }

Friend =
    { $is_named ->
        [yes] { $friend }
       *[no] Seu amigo
    }
the_friend =
    { $is_named ->
        [yes] { $friend }
       *[no] seu amigo
    }
of_friend =
    { $is_named ->
        [yes] de { $friend }
       *[no] do seu amigo
    }

wins_in_a_row =
    { $count ->
        [one] { $count } vitória
       *[other] { $count } vitórias seguidas
    }

weekday =
    { $weekday ->
       *[0] Segunda
        [1] Terça
        [2] Quarta
        [3] Quinta
        [4] Sexta
        [5] Sábado
        [6] Domingo
    }

records_example = “classic b2 a1” ou “gomoku h8 i9”

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }

month =
    { $month ->
       *[1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
        [12] dez.
    }
