unsaved_disk_full = Jogando sem salvar: o disco está cheio
unsaved_read_only = Jogando sem salvar: a pasta de dados é somente leitura
unsaved_file_in_the_way = Jogando sem salvar: há um arquivo no lugar da pasta de dados
unsaved_no_home = Jogando sem salvar: não há pasta pessoal
unsaved_link_broken = Jogando sem salvar: o jogo salvo é um link para algo que não existe
unsaved_unreadable = Jogando sem salvar: não dá para ler o jogo salvo
unsaved_other_window = Jogando sem salvar: outra janela está salvando o jogo
unsaved_newer = Jogando sem salvar: o jogo salvo é de uma versão mais nova
unsaved_storage_blocked = Jogando sem salvar: o navegador bloqueia o armazenamento
unsaved_storage_full = Jogando sem salvar: o navegador está sem espaço
unsaved_failed = Jogando sem salvar: { $cause }
saving_again = Seu jogo voltou a ser salvo.

save_notice_title = Sobre o seu jogo salvo
save_is_newer = Ele foi salvo por uma versão mais nova deste jogo, então ficou como estava.
save_is_unreadable = Não foi possível ler o jogo salvo, então ele ficou como estava.
save_changed_outside = Algo o alterou enquanto você jogava. Seu jogo aqui continua, e o outro ficou guardado como { $place }.
save_came_back = Ele voltou a ficar acessível e já está aberto. O que você jogou nesse meio-tempo ficou guardado como { $place }.
save_kept_before_import = Os dados foram importados. Os anteriores ficaram guardados como { $place }.
save_kept_as_found = O jogo salvo, do jeito que foi encontrado, ficou guardado como { $place }.
save_left_untouched = O jogo salvo ficou como estava.

damage_too_large = Tem mais de 32 MiB, e nenhum jogo salvo é tão grande.
damage_not_text = Está danificado: não é texto.
damage_not_a_save = Não contém um jogo salvo.
damage_cut_short = Está danificado: falta o final.
damage_garbled = Está danificado: há um erro na linha { $line }, coluna { $column }.

left_out = Não foi possível ler uma parte. Todo o resto está aqui, mas isto ficou de fora: { $parts }.
left_out_theme = o tema
left_out_window_size = o tamanho da janela
left_out_preferences = um ajuste
left_out_choices = uma escolha de quem joga ou quem começa
left_out_name = parte de um nome
left_out_scores = alguns placares
left_out_strength = a força do Auto
left_out_round = jogadas da partida em andamento
left_out_place_in_round = até onde uma partida tinha sido desfeita
left_out_side_round = parte de uma partida extra
left_out_totals = alguns totais do Histórico
left_out_past_rounds = algumas partidas antigas
left_out_solved_puzzles = alguns desafios resolvidos
left_out_rooms = algo sobre uma sala online
left_out_learning = parte do progresso em Aprender ou no desafio do dia

your_save = Leve seu jogo para outro aparelho
export_save = Exportar dados
export_copy = Exportar a cópia
import_save = Importar dados
carry_over = Guarde seus dados
carry_over_text = O Safari os apaga após uma semana sem uso, mas não na Tela de Início. Copie-os aqui. Depois toque em Compartilhar e Adicionar à Tela de Início, abra o jogo por lá e escolha { paste }.
copy_save = Copiar dados
save_copied = Dados copiados
export_seats_title = Levar seus lugares online?
export_seats_text = Quem tiver um arquivo com seus lugares pode jogar por você nas suas salas. Leve-os só para um aparelho seu.
export_with_seats = Com lugares
export_without_seats = Sem lugares
exported_title = Dados exportados
exported_to = Eles estão em { $place }. Escolha “Importar dados” no outro aparelho.
exported_as_download = Seu navegador está baixando os dados como { $name }. Escolha “Importar dados” no outro aparelho.
export_failed_title = Não deu para exportar os dados
import_title = Importar estes dados?
import_text =
    { $rounds ->
        [0] Eles não têm partidas no Histórico.
        [one] Eles têm 1 partida no Histórico.
       *[other] Eles têm { $rounds } partidas no Histórico.
    } Vão substituir seus placares, seu Histórico e seus desafios resolvidos daqui, que ficam guardados em uma cópia. Suas salas online continuam.
import_failed_title = Não dá para importar esse arquivo
import_is_newer = Ele foi salvo por uma versão mais nova deste jogo. Primeiro atualize o jogo aqui.
import_nothing_chosen = Nenhum arquivo foi escolhido. Você também pode arrastar um para esta janela.
file_failed = { $place }: { $cause }
