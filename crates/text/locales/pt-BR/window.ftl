back = Voltar
cancel = Cancelar
choose = Escolher
clear = Limpar
close = Fechar
confirm = Confirmar
copy_game = Copiar partida
copy_link = Copiar link
finish = Concluir
forfeit = Desistir
forward = Avançar
hint = Dica
history = Histórico
home = Início
menu = Menu
move_numbers = Numerar jogadas
move_values = Avaliar jogadas
new_match = Nova disputa
new_round = Nova partida
next = Próximo
next_mistake = Próximo erro
ok = OK
paste = Colar
play = Jogar
previous = Anterior
puzzles = Desafios
quit = Sair do jogo
redo = Refazer
# “Zerar o jogo” would mean beating it.
reset_game = Zerar placar
reset_round = Recomeçar
resume = Continuar
review = Revisão
rules = Regras
rules_and_keys = Regras e teclas
settings = Ajustes
show_me = Mostrar
try_again = Tentar de novo
undo = Desfazer
larger_text = Letra maior
smaller_text = Letra menor
usual_text = Letra normal

home_spoken = Início. { $opponent }
last_round = Última partida
your_retry = Sua tentativa
your_puzzle = Seu desafio
game_card = Jogo, { $name }, { $rule }, mudar
custom = Do seu jeito
opponent = Adversário
opponent_is = Adversário, { $name }
who_to_play = Contra quem jogar?
friend = Amigo
friends_take_turns = Duas pessoas se revezam nesta tela.
first_move = Quem começa
level_beaten = { level_name }, vencido
auto_spoken = { level_name }, força { $strength }
exact_switch = Exatamente { count_word }
exact_detail = Linha mais comprida não ganha
player_starts = { Player_label } começa
loser_starts = Quem perde começa
name_of = Nome { of_mark }
match_length = Disputa
no_limit = Sem limite
first_to = Até { $wins } vitórias

score_you = Você
ties = Empates
score_of_mark = Vitórias { of_mark }: { $score }
score_of_ties = Empates: { $score }

you_start = Você começa
your_turn = Sua vez
level_starts = { character } começa
level_thinks = { character } está pensando
level_is_stuck = { character } não consegue jogar
turn_of = Vez { of_player }
board = Tabuleiro
play_in_board = Jogue no tabuleiro { board_name }
play_in_any_board = Jogue em um tabuleiro destacado
sent_to_board = A jogada { of_mover } foi numa casa { board_name }, então agora é no tabuleiro { board_name }.
hint_again = Aperte Dica de novo para ver a jogada
looking_for_hint = Buscando uma dica…
nothing_proven_yet = Ainda não dá para avaliar nenhuma jogada com certeza

pasted_title = Partida colada: { $game }
retry_title = Tente de novo com { the_mark }, contra a coruja
side_round_note = Esta partida não conta

you_win = Você ganhou!
level_wins = { character } ganhou
player_wins = { Named_player } ganhou
# “Vencedor” and “campeão” would give the player a gender.
winner = Vitória
winner_named = Vitória de { $name }
champion = Levou a taça!
match_won = { Named_winner } ganhou a disputa por { $won } a { $lost }
perfect_tie = Jogo perfeito!
perfect_tie_detail = Contra { them }, empatar é o melhor possível
first_win_against = Sua primeira vitória contra { them }
wins_in_a_row_against = { wins_in_a_row } contra { them }
auto_goes_up = O robô vai jogar melhor
auto_goes_down = O robô vai pegar mais leve
auto_stays_for_help = Você teve ajuda, então o robô continua igual
winner_is = Vitória { of_mark }
tie = Empate
ending_tie = Deu velha! Ninguém ganhou
ending_you_forfeited = Você desistiu
ending_forfeited = { Named_loser } desistiu
ending_you_made_a_line = Você fez linha, e { them } ganhou
ending_level_made_a_line = { character } fez linha, e você ganhou
ending_made_a_line = { Named_loser } fez linha, e { named_winner } ganhou
ending_you_won = Você venceu { them }{ in_moves }
ending_level_won = { character } fez a linha{ in_moves }
ending_level_forked = { character } fez um ataque duplo
ending_won = { Named_winner } ganhou{ in_moves }

see_why = Veja por quê
see_why_detail = Reveja a partida com o treinador
see_why_move = O problema foi a jogada { $number }
ready_for = Que tal { them }?
ready_for_detail =
    { $level ->
        [medium] Ele bloqueia suas linhas
        [hard] Ela erra menos
       *[master] Ela é a mais forte de todos
    }
try_game = Que tal jogar { $game }?
try_again_detail = A partir da mesma posição

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { Named_mover } jogou em { $cell }.
spoken_board_won = { Named_mover } jogou em { $cell } e ganhou o tabuleiro { board_name }.
spoken_suggestion = Sugestão: { $title }
spoken_undone = Desfeito.
spoken_tie = A partida terminou empatada.
spoken_you_start = Você começa, com { the_mark }.
spoken_your_turn = Sua vez, com { the_mark }.

cell_empty = vazia
cell_vanishes_next = próxima a sumir
cell_vanishes_later = marca mais antiga desse jogador
cell_move_number = jogada { $number }
cell_last_move = última jogada
cell_lands_here = a próxima da coluna
cell_column_full = coluna cheia
cell_in_line = na linha
cell_hint = dica
cell_look_here = olhe aqui
cell_played_next = jogada seguinte
cell_right_move = jogada certa
cell_looks_best = parece a melhor
cell_in_board = tabuleiro { board_name }
cell_won_by = ganho { by_mark }
cell_board_full = cheio
cell_sends = manda para o tabuleiro { board_name }
cell_frees = dá escolha livre
cell_not_playable = indisponível
cell_not_proven = Não comprovado
tap_again = toque de novo

sound_on = Som ligado
sound_off = Som desligado
game_copied = Partida copiada
link_copied = Link copiado
copy_failed = Sem acesso à área de transferência
round_kept = Sua partida ficou no Histórico

reset_game_title = Zerar o placar?
reset_game_text = Este placar volta a zero e o tabuleiro é limpo. O Histórico e as estrelas ficam guardados, assim como seus placares em outros jogos e contra outros adversários.
give_up = Desistir
forfeit_title = Desistir desta partida?
forfeit_text = Conta como vitória do computador.
forfeit_friends_title = Quem desiste?
forfeit_friends_text = Conta como vitória do outro lado.
player_forfeits = { Player_label } desiste
clear_history_title = Limpar o Histórico?
clear_history_text = Os totais e todas as partidas do Histórico, terminadas ou não, serão apagados para sempre, e você sai das salas já terminadas. Seus placares, suas estrelas e “Seus erros” ficam.
restart_match_title = Começar uma nova disputa?
restart_match_text = Esta disputa está { $x } a { $o } e já passou desse limite. Uma nova começa em 0 a 0.
cannot_open_title = Não dá para abrir essa partida
nothing_to_paste = Não há texto para colar. Primeiro copie uma partida, como “classic b2 a1”.

cannot_think_title = O computador não conseguiu pensar
thinker_crashed = Algo deu errado enquanto ele pensava. Seu jogo está a salvo.
thinker_not_started = Seu sistema não deixou que ele começasse. Seu jogo está a salvo, e duas pessoas ainda podem jogar.
thinker_blocked = Este navegador não iniciou o Web Worker que ele usa para pensar. Seu jogo está a salvo, e duas pessoas ainda podem jogar.
play_a_friend = Jogar com um amigo

pick_a_game = Escolha o jogo
games = Jogos
levels_beaten = já venceu: { $levels }
custom_game = Do seu jeito
custom_spoken = Jogo do seu jeito: { $rule }
custom_detail = Escolha o tamanho do tabuleiro e da linha
width = Largura
height = Altura
line = Marcas em linha
decrease =
    { $what ->
        [width] Diminuir largura, agora { $value }
        [height] Diminuir altura, agora { $value }
       *[line] Diminuir marcas em linha, agora { $value }
    }
increase =
    { $what ->
        [width] Aumentar largura, agora { $value }
        [height] Aumentar altura, agora { $value }
       *[line] Aumentar marcas em linha, agora { $value }
    }
misere_detail = Quem faz uma linha perde

your_mark = Contra o computador
your_mark_later = Contra o computador, a partir da próxima partida
play_as = Ser { the_mark }
language = Idioma
language_name = Português (Brasil)
language_in_english = Portuguese
language_of_system = Igual ao do aparelho
language_note = As traduções foram escritas por um modelo de IA e podem ter erros.
no_font_title = Falta a fonte: { $language }
no_font_text = Este computador não tem fonte para esse idioma. Instale uma, como a Noto Sans CJK, e abra o jogo de novo. Ou escolha outro idioma em Ajustes.
theme = Tema
theme_night = Noite
theme_paper = Papel
theme_high_contrast = Alto contraste
text_size = Tamanho da letra
text_size_is = Letra em { percent }
percent = { $percent }%
sound = Som
sound_detail = Suave, nas jogadas e resultados
read_aloud = Ler em voz alta
read_aloud_detail = Lê dicas, lições e resultados
reactions = Reações
reactions_detail = Um aceno ou um parabéns nas salas
reduced_motion = Menos animação
reduced_motion_detail = Marcas e linhas aparecem na hora

licences = Licenças
licence_own = Versão { $version }. É software livre, sob a licença MIT ou a Apache License 2.0, à sua escolha.
licence_typeface_heading = Fonte das letras
licence_typeface = A Inter é de The Inter Project Authors, sob a SIL Open Font License 1.1.
licence_libraries_heading = Bibliotecas
licence_libraries = O jogo é feito com muitas bibliotecas livres, cada uma com sua licença. Em “Textos completos”, você recebe um arquivo com o nome de todas e o texto de cada licença.
full_texts = Textos completos

picture_line_wins = Faça { count_word } em linha para ganhar
picture_line_loses = Se fizer { count_word } em linha, você perde
picture_tie = Tabuleiro cheio sem linha é empate
picture_sent = A casa de cima à direita manda a bolinha para o tabuleiro de cima à direita
picture_three_boards = Ganhe três tabuleiros em linha
picture_going = O X apagadinho some quando o próximo é jogado
picture_overline = Seis em linha não ganha
picture_fork = Ataque duplo: duas ameaças de uma vez
rules_rounds = Partidas e placar
rules_loser_starts = O X começa a primeira partida. Depois, começa quem perdeu a anterior. Após um empate, começa o outro jogador.
rules_reset_round = Limpa o tabuleiro. Ninguém marca ponto, e Desfazer traz o tabuleiro de volta.
rules_reset_game = Zera o placar da tela e começa tudo de novo. O Histórico fica guardado.
rules_forfeit = Você abandona a partida. O outro lado marca uma vitória.
rules_match = Amigos podem jogar até alguém ter 3 ou 5 vitórias. Empates não contam.
keys = Teclas
key_row = { $keys }: { $does }
keys_arrows = Setas
keys_arrows_do = Mover ou escolher
keys_press = Enter ou Espaço
keys_press_do = Jogar ou apertar um botão
keys_digits = 1 a 9
keys_digits_do = Jogar em uma casa do 3×3 ou em uma coluna
keys_tab = Tab
keys_tab_do = Percorrer os controles
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = Mais
key_minus = Menos
coach_words = Palavras do treinador
coach_words_text = Ameaça é uma linha em que só falta uma marca. O ataque duplo faz duas ameaças de uma vez, e só dá para bloquear uma. O nome de uma casa é a letra da coluna e o número da fileira, com a1 embaixo à esquerda. Nas casas pequenas, o valor da jogada é um triângulo para cima se ganha, para baixo se perde, e duas barras se empata.

history_empty = Suas partidas vão aparecer aqui.
run_of_wins =
    { $count ->
        [one] Você ganhou a última partida
       *[other] { $count } vitórias seguidas
    }
run_of_ties =
    { $count ->
        [one] Você empatou a última partida
       *[other] { $count } empates seguidos
    }
run_of_losses =
    { $count ->
        [one] Você perdeu a última partida
       *[other] Você perdeu as últimas { $count } partidas
    }
run_of_a_friend =
    { $count ->
        [one] { Named_player } ganhou a última partida
       *[other] { Named_player } ganhou { $count } seguidas
    }
run_of_ties_between_friends =
    { $count ->
        [one] A última partida deu empate
       *[other] { $count } empates seguidos
    }
against_the_computer = Contra o computador
between_friends = Entre amigos
best_run = Contra o computador. Recorde: { wins_in_a_row }.
form_spoken = Últimos resultados: { $figures }
strength_title = Auto: { $game }
strength_now = Força { $strength }
strength_spoken = { strength_title }, força { $strength }. Nas últimas partidas, foi { $earlier }.
pasted_game = Partida colada
total_row = { $title }: { $figures }
total_of_player = ganhou { $wins }, empatou { $ties }, perdeu { $losses }
total_by_mark = { $first }: { $wins }, empates: { $ties }, { $second }: { $losses }
show_more = Mostrar mais
latest_rounds = Últimas partidas
rounds_dropped = Partidas antigas que contam nos totais, mas não ficam mais guardadas: { $count }
past_online = Online
past_retry = Nova tentativa
past_unfinished = Não terminada
past_you_won = Você ganhou
past_you_lost = Você perdeu
past_won = Vitória { of_mark }
past_you_won_by_forfeit = Você ganhou por desistência
past_you_lost_by_forfeit = Você desistiu
past_won_by_forfeit = Vitória { of_mark } por desistência
past_to_review = Partida { $number }, { $title }, { $detail }, rever
past_to_take_up = Partida { $number }, { $title }, { $detail }, continuar
date = { $day } { month } { $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year =
    { $month ->
       *[1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
        [12] Dezembro
    } de { $year }
unknown_date = Sem data

moves = Jogadas
step_back = Recuar
# With “Jogada” too, it wraps on a phone.
review_title = Revisão · { $number } de { $total }
review_place = Jogada { $number } de { $total }
review_progress = Jogadas conferidas: { $done } de { $total }…
review_forfeit = { The_mark } desistiu.
review_forfeit_when_winning = { The_mark } desistiu, mas podia garantir a vitória.
review_played = { Mover } jogou { in_cell }
review_seeks_retry = Buscando a jogada para tentar de novo…
graph = Quem está na frente (palpite)
graph_spoken =
    { $leader ->
        [nobody] { graph }: equilibrado
       *[other] { graph }: { $leader }
    }
playout_of_win = Como esta jogada ganha
playout_of_loss = Como esta jogada perde
playout_text = Daí em diante, { them } não tem mais saída.
playout_cut_short = Não deu tempo de achar o resto.
review_not_checked = Ainda não foi conferida.
review_move = Jogada { $number }, { $mover } { $cell }
what_if = E se…?
what_if_tip = Jogue no tabuleiro para testar outra jogada.
what_if_start = Antes da jogada { $number }
what_if_line = Desde a jogada { $number }: { $moves }
what_if_thinking = ainda pensando…
what_if_advice = É a vez { of_mark }. { $advice }
what_if_wins = { The_mark } pode ganhar{ in_moves }
what_if_ties = Empate, se os dois jogarem bem
what_if_is_safe = { The_mark } pode evitar a derrota
what_if_ahead = { The_mark } parece estar na frente
what_if_even = Parece equilibrado
what_if_unknown = Ainda é cedo para saber
what_if_won = { The_mark } ganhou
what_if_tied = Termina em empate
what_if_chance = Uns { $percent }%
what_if_offer = Jogar { $cell }, { $worth }
best_moves = Melhores jogadas
play_on = Continuar
copy_line = Copiar
back_to_the_round = Voltar à partida
