title = Jogo da Velha

game_classic = Clássico
game_four = Quatro em linha
game_misere = Invertido
game_five_by_five = 5×5
game_gomoku = Cinco em linha
game_gomoku_exact = Exatamente cinco
game_ultimate = Super Velha
game_vanishing = Some-Some

appeal_classic = O rapidinho que todo mundo conhece
appeal_four = Solte suas peças e alinhe quatro
appeal_vanishing = As marcas antigas vão sumindo
appeal_ultimate = Sua jogada decide onde o outro joga
appeal_gomoku = Espaço para planejar, quase sem empates
appeal_misere = Quem faz três em linha perde
appeal_five_by_five = Linhas de quatro, com mais armadilhas
appeal_custom = Seu tabuleiro, suas regras

rule_grid = { $width }×{ $height }, { count_word } em linha
rule_misere = { $width }×{ $height }, { count_word } em linha perde
rule_exact = { $width }×{ $height }, exatamente { count_word } em linha
rule_four = As peças caem, e quatro em linha ganha
rule_ultimate = Ganhe três tabuleiros pequenos em linha
rule_vanishing = Só ficam suas três últimas marcas

rules_grid = O X e a bolinha (O) se revezam marcando uma casa vazia. Ganha quem fizer primeiro uma linha de { $count } marcas, deitada, em pé ou na diagonal. Se o tabuleiro encher sem uma linha assim, deu velha: é empate.
rules_misere = O X e a bolinha (O) se revezam marcando uma casa vazia. Perde quem fizer primeiro uma linha de { $count } marcas, deitada, em pé ou na diagonal. Se o tabuleiro encher sem uma linha assim, deu velha: é empate.
rules_exact = O X e a bolinha (O) se revezam marcando uma casa vazia. Ganha quem fizer primeiro uma linha de exatamente { $count } marcas, deitada, em pé ou na diagonal. Uma linha mais comprida não vale. Se o tabuleiro encher e ninguém ganhar, é empate.
rules_four = O X e a bolinha (O) se revezam soltando uma peça em uma das sete colunas. Ela cai até a casa vazia mais baixa. Ganha quem fizer primeiro uma linha de quatro peças, deitada, em pé ou na diagonal. Se o tabuleiro encher sem uma linha assim, é empate.
rules_vanishing = O X e a bolinha (O) se revezam marcando uma casa vazia, e ganha quem fizer três em linha. Cada um só fica com três marcas: quando você joga a quarta, a mais antiga some. Até lá ela fica apagadinha e ainda ocupa a casa, mas não conta para a sua linha. Depois de 60 jogadas sem linha, é empate.
rules_ultimate = São nove tabuleiros pequenos. A casa em que você joga manda o adversário para o tabuleiro da mesma posição: jogue na casa de cima à esquerda de qualquer tabuleiro, e ele terá que jogar no tabuleiro de cima à esquerda. Um tabuleiro ganho ou cheio fica fechado, e quem é mandado para lá pode jogar em qualquer outro. Ganha quem conquistar três tabuleiros em linha. Um tabuleiro cheio não conta para ninguém e, quando não sobra jogada, é empate.

level_name =
    { $level ->
        [auto] Auto
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
       *[master] Mestre
    }
character =
    { $opponent ->
        [easy] O pintinho
        [medium] O gato
        [hard] A raposa
        [master] A coruja
        [auto] O robô
        [O] A bolinha
       *[other] O { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] O pintinho joga em qualquer lugar.
        [medium] O gato ganha e bloqueia, mas cai em armadilhas.
        [hard] A raposa é esperta, mas cai num ataque duplo.
       *[master] A coruja nunca perde e monta armadilhas.
    }
level_in_other_games =
    { $level ->
        [easy] O pintinho joga sem plano.
        [medium] O gato vê a jogada que ganha ou bloqueia na hora.
        [hard] A raposa pensa algumas jogadas à frente.
       *[master] A coruja pensa o mais longe que pode.
    }
master_in_vanishing = A coruja não erra. Só dá para ganhar dela se você começar.
master_in_four = A coruja sempre ganha quando começa.
auto_manner = O robô se ajusta a você.
strength_name = Força { $strength }
medium_in_misere = O gato só faz linha se não puder evitar.

# The same words follow “tabuleiro” and “casa”.
board_name =
    { $board ->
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
mark_vanishes_next = Vai sumir { the_mark } { mark_place }
mark_vanished = A marca em { $cell } sumiu.
column_and_row = { $column }{ $row }, coluna { $column }, fileira { $row }
moves_to_a_tie =
    { $moves ->
        [one] Esta é a última jogada
       *[other] Mais { $moves } jogadas e dá empate
    }
out_of_moves = Ninguém fez linha em { $moves } jogadas
line_is_too_long = Longa demais! Só vale linha de { count_word }
