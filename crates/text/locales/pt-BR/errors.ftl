record_too_long = o registro tem mais de 16 KiB
record_bad_game = “{ $name }” não é um jogo que dê para jogar: { $cause }
record_not_a_move = jogada { $number } ({ $text }): uma jogada é a letra da coluna e o número da fileira, como b2
record_not_a_column = jogada { $number } ({ $text }): escreva todas as jogadas com números de 1 a 7, ou todas com letras de a até g ou casas como d1
record_cyrillic_letter = “{ $letter }” é uma letra cirílica. Digite uma latina, como em { $example }.
record_misplaced = “{ $text }” está no lugar da jogada { $number }: primeiro vem o nome do jogo, só uma vez, depois o-first se a bolinha começou, e então as jogadas
record_illegal = jogada { $number } ({ $cell }): { $cause }

game_bad_width = a largura deve ser de 3 a 20
game_bad_height = a altura deve ser de 3 a 20
game_bad_length = a linha deve ter de 3 a 6 marcas
game_line_does_not_fit = a linha não pode ser maior que o lado mais comprido, { $side }
game_no_length = diga quantas marcas em linha ganham, como em { $example }
game_bad_suffix = -misere e -exact não podem ser usados juntos, nem com Quatro em linha, Super Velha ou Some-Some
game_unknown = os jogos são classic, four, vanishing, gomoku, ultimate e tabuleiros como 4x4k4, que é 4×4 com quatro em linha

illegal_over = o jogo já acabou
illegal_off_board = essa casa fica fora do tabuleiro, que vai de a1 a { $last }
illegal_taken = essa casa está ocupada
illegal_not_yet_free = essa casa fica ocupada até a jogada ser feita e a marca sumir
illegal_wrong_board = a jogada tem que ser no tabuleiro { board_name }
illegal_closed_board = esse tabuleiro pequeno está fechado
illegal_nothing_under = não há nada embaixo dessa casa, então a peça cairia em { $landing }
illegal_full_column = essa coluna está cheia

refused_over = A partida já acabou.
refused_off_board = Essa casa fica fora do tabuleiro, que vai de a1 a { $last }.
refused_taken = Essa casa está ocupada.
refused_not_yet_free = Essa marca só some quando você joga. Escolha uma casa vazia.
refused_wrong_board = A jogada tem que ser no tabuleiro { board_name }.
refused_closed_board = Esse tabuleiro pequeno está fechado.
refused_nothing_under = Não há nada embaixo dessa casa, então a peça cairia em { $landing }.
refused_full_column = Essa coluna está cheia.
refused_not_your_turn = Não é a sua vez.
refused_computer_plays_on = O computador nunca desiste.
refused_nothing_to_undo = Não há nada para desfazer.
refused_nothing_to_reset = O tabuleiro já está vazio.
refused_not_now = Não dá para fazer isso agora.
