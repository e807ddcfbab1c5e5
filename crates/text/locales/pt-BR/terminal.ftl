status_to_move = Vez { of_mover }
status_to_move_in_board = Vez { of_mover } no tabuleiro { board_name }, de { $first } a { $last }
status_to_move_anywhere = Vez { of_mover } em qualquer tabuleiro aberto
status_to_move_and_lose = Vez { of_mover }, e a marca em { $cell } vai sumir
status_tie = Deu velha: é empate.
status_out_of_moves = Ninguém fez linha em { $moves } jogadas, então é empate.
status_won = { Named_winner } ganhou com uma linha de { $from } a { $to }.
status_won_boards = { Named_winner } ganhou com três tabuleiros em linha.
status_won_misere = { Named_winner } ganhou, porque { named_loser } fez uma linha de { $from } a { $to }.
status_another_line = Outra linha vai de { $from } a { $to }.
status_forfeited = { Named_loser } desistiu, então { named_winner } ganhou.
boards_won = Tabuleiros ganhos { by_mark }: { $boards }.
boards_full = Cheios: { $boards }.
scores_line = Vitórias do X: { $x }, da bolinha: { $o }, empates: { $ties }

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = Ganha quem fizer { $count } em linha.
play_rules_misere = Perde quem fizer { $count } em linha.
play_rules_exact = Ganha quem fizer exatamente { $count } em linha; mais não vale.
play_rules_four = A peça cai pela coluna, e ganha quem fizer 4 em linha.
play_rules_vanishing =
    Ganha quem fizer 3 em linha, mas só ficam suas três últimas marcas.
    A próxima marca de cada lado a sumir aparece em letra minúscula.
play_rules_ultimate =
    Ganhe três tabuleiros pequenos em linha.
    A casa em que você joga manda o outro ao tabuleiro da mesma posição.
    Um asterisco indica cada casa em que dá para jogar.
play_against = Você é { the_mark }, contra o { level_name }.
play_against_strength = Você é { the_mark }, contra a força { $strength }.
play_against_auto = Você é { the_mark }, contra o Auto com força { $strength }.
play_friends = O X e a bolinha (O) se revezam.
play_how = Digite uma casa, como { $cell }, ou help.
play_how_when_over = Digite new, quit ou help.
play_how_with_digits = Digite uma casa, como { $cell }, um número de 1 a 9 ou help.
play_how_with_columns = Digite uma coluna, de a até g ou de 1 a 7, ou help.
play_prompt = { $turn }:
play_prompt_over = Digite new, undo ou quit:
play_not_a_move = “{ $text }” não é uma jogada. { $advice }
play_moved = Jogada { of_mover }: { $cell }.
play_undone = Desfeito.
play_new_round = Nova partida. Quem começa é { mover }.
play_round_reset = A partida recomeça. Digite undo para trazer o tabuleiro de volta.
play_hint_over = Não há dica: a partida acabou.
play_hint_none = Dica: não deu tempo de achar uma.
play_levels = Os níveis são easy, medium, hard, master e auto, ou uma força de 0 a 100.
play_try_review = Digite review para rever a partida.
play_record = Registro: { $record }
play_come_back = Para continuar esta partida:
play_not_a_game = { $count } entradas seguidas estavam erradas, então isto não é um jogo
play_instead_of_window = não há tela para abrir uma janela, então vamos jogar no terminal.

help_cell = jogar em uma casa, com a letra da coluna e o número da fileira
help_digit_range = 1 a 9
help_digit = jogar em uma casa, contando do canto esquerdo de cima
help_column = jogar em uma coluna, pela letra ou pelo número
help_undo_turn = voltar à sua vez anterior
help_undo_move = desfazer uma jogada
help_hint = sugerir uma jogada e explicar por quê
help_review = rever a partida com o treinador
help_level = dizer contra quem você joga; para mudar, level easy, medium, hard, master, auto ou 0 a 100
help_forfeit = desistir desta partida
help_forfeit_friends = desistir desta partida; forfeit x ou forfeit o diz quem desiste
help_new = começar a próxima partida, ou recomeçar esta se não acabou
help_help = mostrar esta lista
help_quit = sair

analyse_key = Legenda: + ganha, = empata, - perde, ? não comprovado
analyse_can_win = { Named_winner } pode garantir a vitória.
analyse_tie = Com as melhores jogadas, dá empate.
analyse_unknown = O resultado não está comprovado.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = Não há jogadas para rever.
match_result = { $x } (X) contra { $o } (O). { $scores }
match_illegal = o computador jogou em { $cell }, o que vai contra as regras: { $cause }
progress_review = Revisando [{ $bar }] { $done }/{ $total } jogadas
progress_match = [{ $bar }] { $done }/{ $total } partidas  { $scores }
progress_solve = Resolvendo: { $positions } posições em { $time }. Ctrl+C interrompe.
progress_solve_no_limit = Isso pode demorar muito. --time 5000 desiste depois de cinco segundos.

input_line = linha { $number }: { $cause }
input_too_long = a linha tem mais de 16 KiB
input_binary = a entrada contém dados binários, e não texto
input_not_utf8 = o registro não é texto UTF-8
input_failed = não foi possível ler a entrada: { $cause }
output_failed = não foi possível escrever a saída: { $cause }

start_no_display = não foi possível abrir uma janela: não há tela. Abra o jogo em um ambiente gráfico, ou jogue aqui com `tictactoe play`.
start_missing_libraries =
    { $count ->
        [one] não foi possível abrir uma janela: falta { $files }. Instale essa biblioteca (no Debian ou Ubuntu: sudo apt install { $packages }).
       *[other] não foi possível abrir uma janela: faltam { $files }. Instale essas bibliotecas (no Debian ou Ubuntu: sudo apt install { $packages }).
    }
start_failed = não foi possível abrir uma janela: { $cause }. Tente `tictactoe play`, que não precisa de janela.
start_window_lost = a janela foi perdida: { $cause }. Abra o jogo de novo para continuar.
start_error_box = Erro: { $failure }
