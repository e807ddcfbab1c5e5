class = Turma
class_computer = Computador
class_unnamed = Número { $number }
class_pairing = Rodada { $number }
class_round = Partida { $number } de { $total }
class_boards_in_play = Tabuleiros em jogo: { $count }
class_finished = Parabéns, turma!
class_standings = Classificação
class_standing = Posição { $place }, { $name }, pontos: { $points }
class_gone = Esta turma não está mais no servidor.
class_closed = A porta está fechada: ninguém mais pode entrar.
class_full = A turma está cheia: ela tem { $count } lugares.
unknown_topic = Esta versão do jogo não tem lição nem desafios com o nome “{ $name }”.

## The holder

class_needs_server = Uma turma precisa de um servidor, e este site não tem. O jogo para computador pode hospedar uma.
class_how = Escaneie isto. Ou abra o endereço, toque em “{ friend }” e “{ online }” e digite o código.
class_nobody_yet = Ainda não chegou ninguém…
class_joined = Na turma: { $count }
class_all_played = Todo mundo jogou as duas partidas
class_finished_count = Terminaram: { $count } de { $total }
class_is_done = terminou
class_is_away = ausente
class_start = Começar
class_next = Próxima rodada
class_game = Jogo
class_lesson = Lição
class_send_to = Mandar a turma para…
class_boards = Tabuleiros
class_pupils = Renomear ou remover
class_close_door = Fechar a porta
class_remove = Remover
class_remove_title = Remover { $name }?
class_remove_text = Os resultados dessa pessoa também saem. O computador joga no lugar dela.
class_end_round_title = Encerrar esta partida?
class_cut_short_title = Encerrar as partidas em andamento?
class_cut_short_text = Uma partida que não terminou não conta.
class_delete = Apagar a turma
class_delete_title = Apagar esta turma?
class_delete_text = Os nomes e os resultados saem do servidor para sempre. Salve os resultados antes, se precisar deles.
class_save = Salvar resultados
class_results = Resultados
class_place = Posição
class_points = Pontos
class_wins = Vitórias
class_losses = Derrotas

## A pupil

class_join = Entrar na turma
class_privacy = A turma vê seu avatar, seu nome, suas partidas aqui e se você terminou as lições enviadas.
class_wait_start = Espere a aula começar
class_wait_next = Espere a próxima rodada
class_wait_round = A segunda partida já vai começar.
class_wait_partner = A segunda partida começa quando a outra pessoa voltar.
class_own_standing = Seus pontos: { $points }. Posição: { $place }.
class_lesson_shared = A turma só vê se você terminou ou não
class_lesson_finished = Você terminou. Espere os outros
class_removed = Você não está mais nesta turma.
class_leave = Sair da turma
class_leave_title = Sair desta turma?
class_leave_text = Se entrar de novo, você começa com zero ponto. As partidas terminadas ficam no Histórico.

## In the terminal

class_paired = { class_pairing }. Contra: { $name }.
class_lesson_elsewhere = Uma lição precisa da janela ou de um navegador: { $link }
class_prompt = Espere, ou digite leave ou quit:
class_no_undo = Numa turma não dá para desfazer.
