learn = Aprender
learn_parts = Partes de Aprender
never_lose = Nunca perca
other_games = Outros jogos
lessons = Lições
learn_never_lose = Nunca mais perca
learn_next_lesson = Lição { $number } de { $total }
learn_exam_is_next = Faça a prova
learn_unbeatable = Invencível!
lesson_done = feita
lesson_is_next = próxima
offer_title = Não conhece este jogo?
offer_detail =
    { $count ->
        [one] Aprenda em uma jogada
       *[other] Aprenda em apenas { count_word } jogadas
    }

lesson_title =
    { $lesson ->
       *[finish] Complete sua linha
        [block] Bloqueie
        [fork] Duas ameaças de uma vez
        [first_reply] A primeira resposta
        [corner_trap] Armadilha dos cantos
        [edge_traps] Armadilhas da borda
        [set_trap] Monte sua armadilha
        [four] { game_four }
        [four_centre] A coluna do meio
        [four_under] Não jogue embaixo
        [four_fork] Dois jeitos de ganhar
        [four_stack] Uma em cima da outra
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Ganhe quando puder
        [block] Pare uma linha a tempo
        [fork] Só dá para bloquear uma
        [first_reply] O centro, ou então um canto
        [corner_trap] Responda em uma borda
        [edge_traps] Pegue o canto entre as marcas
        [set_trap] Aproveite o erro do outro
        [four] Solte, ganhe e bloqueie
        [four_centre] Mais linhas passam por ela
        [four_under] Não ajude o outro a subir
        [four_fork] Só dá para bloquear um
        [four_stack] O bloqueio vira seu degrau
        [vanishing] De olho nas marcas apagadinhas
        [ultimate] { appeal_ultimate }
        [gomoku] Bloqueie a linha de três a tempo
        [misere] Obrigue o outro a fazer linha
    }
lesson_rule =
    { $lesson ->
       *[finish] Se puder completar uma linha, complete.
        [block] Se não der para ganhar na hora, bloqueie a linha do outro.
        [fork] Faça duas ameaças de uma vez quando puder.
        [first_reply] Se nada for urgente, jogue no centro. Se ele estiver ocupado, jogue em um canto.
        [corner_trap] Você tem o centro, e o outro tem cantos opostos? Jogue em uma borda.
        [edge_traps] Você tem o centro, e o outro tem uma borda? Jogue no canto entre as marcas dele.
        [set_trap] Comece em um canto. Obrigue o outro a bloquear e depois faça duas ameaças.
        [four] A peça cai até onde dá. Ganhe quando puder e bloqueie quando precisar.
        [four_centre] Quando nada for urgente, jogue na coluna do meio.
        [four_under] Olhe a casa de cima. Nunca jogue embaixo da casa que dá a vitória ao outro lado.
        [four_fork] Faça duas ameaças de uma vez. Se o outro tiver duas em linha com as pontas livres, bloqueie.
        [four_stack] Faça duas ameaças na mesma coluna. Quando bloquearem a de baixo, pegue a de cima.
        [vanishing] A marca apagadinha vai sumir. Não conte com a sua, e jogue na mesma linha que a do outro.
        [ultimate] A casa em que você joga decide o tabuleiro do outro. Ganhe três tabuleiros em linha.
        [gomoku] Bloqueie a linha de três que tem as duas pontas livres, senão ela ganha.
        [misere] Nunca faça uma linha, e pegue as casas de que o outro precisa.
    }
lesson_place = Passo { $number } de { $total }
lesson_right = Isso!
lesson_also_right = Também dá certo
lesson_finished = Lição concluída!
introduction_finished = Já pode jogar!
play_this_game = Jogar este jogo

rule_do =
    { $rule ->
       *[win] Complete sua linha
        [block] Bloqueie a linha
        [fork] Faça duas ameaças
        [spring_trap] Force um bloqueio
        [open_in_corner] Comece em um canto
        [take_edge] Jogue em uma borda
        [take_corner_between] Pegue o canto entre as marcas
        [take_centre] Jogue no centro
        [take_corner] Jogue em um canto
    }
rule_see =
    { $rule ->
       *[win] Você tem duas marcas em linha. Mais uma e você ganha!
        [block] { Them } tem duas marcas em linha. Não deixe completar!
        [fork] Ache a casa que dá a você dois jeitos de ganhar.
        [spring_trap] { Them } não jogou no centro. Faça uma ameaça que prepare outras duas.
        [open_in_corner] É assim que { them } tem mais jeitos de errar.
        [take_edge] { Them } tem cantos opostos. É uma armadilha!
        [take_corner_between] { Them } quer o canto onde duas linhas se cruzam.
        [take_centre] Nada é urgente, e o centro está livre.
        [take_corner] Cuidado: desta vez o centro é { of_them }.
    }
rule_why =
    { $rule ->
       *[win] Três em linha. Você ganhou!
        [block] Você pegou a casa de que { them } precisava.
        [fork] Você tinha dois jeitos de ganhar, e { them } só podia bloquear um.
        [spring_trap] { Them } teve que bloquear e ficou sem tempo de impedir suas duas ameaças.
        [open_in_corner] Agora { them } tem que jogar no centro. Qualquer outra resposta perde!
        [take_edge] Agora { them } tem que bloquear você e fica sem tempo de fazer duas ameaças.
        [take_corner_between] Agora { them } não pode fazer duas ameaças ali.
        [take_centre] Pelo centro passam quatro linhas, mais que por qualquer outra casa.
        [take_corner] Quando { them } tem o centro, quem joga na borda perde. No canto você fica a salvo.
    }

vanishing_do =
    { $step ->
       *[1] Jogue a quarta marca
        [2] Faça uma linha que dure
        [3] Mire na marca que vai sumir
    }
vanishing_see =
    { $step ->
       *[1] Você só pode ter três marcas. Jogue em qualquer casa e olhe a apagadinha.
        [2] Sua marca apagadinha vai sumir. Ganhe com as outras duas.
        [3] A bolinha vai ter que liberar o canto esquerdo de cima. Alinhe duas marcas com esse canto e depois jogue nele.
    }
vanishing_why =
    { $step ->
       *[1] Sua marca mais antiga sumiu, e a casa ficou livre de novo.
        [2] Suas duas marcas mais novas ficaram. Você ganhou!
        [3] A bolinha não podia bloquear na casa que estava liberando. Você ganhou!
    }
ultimate_do =
    { $step ->
       *[1] Jogue em qualquer casa
        [2] Jogue onde mandaram
        [3] Ganhe um tabuleiro
        [4] Escolha um tabuleiro aberto
        [5] Ganhe o jogo
    }
ultimate_see =
    { $step ->
       *[1] São nove tabuleiros pequenos. Veja para onde a sua jogada manda a bolinha.
        [2] A jogada da bolinha foi numa casa de cima à direita, então você joga no tabuleiro de cima à direita.
        [3] Com três em linha, você ganha um tabuleiro pequeno.
        [4] A bolinha mandou você para um tabuleiro fechado, então vale jogar em qualquer outro. Ganhe um!
        [5] Você tem dois tabuleiros em linha. Ganhe o terceiro!
    }
ultimate_why =
    { $step ->
       *[1] A casa em que você joga manda a bolinha para o tabuleiro da mesma posição.
        [2] E agora é a sua jogada que decide o tabuleiro da bolinha.
        [3] Esse tabuleiro é seu, e agora está fechado.
        [4] Poder escolher o tabuleiro ajuda muito, então evite dar essa chance ao outro.
        [5] Três tabuleiros em linha. Você ganhou!
    }
gomoku_do =
    { $step ->
       *[1] Faça cinco em linha
        [2] Bloqueie a linha de três
        [3] Passe de três para quatro
    }
gomoku_see =
    { $step ->
       *[1] Você tem quatro marcas. Mais uma e você ganha!
        [2] A bolinha tem três em linha com as duas pontas livres. Bloqueie uma ponta agora.
        [3] A bolinha se esqueceu de bloquear. Faça quatro com as duas pontas livres.
    }
gomoku_why =
    { $step ->
       *[1] Cinco em linha. Você ganhou!
        [2] Com mais uma jogada, a bolinha teria quatro em linha e dois jeitos de ganhar.
        [3] A bolinha só podia bloquear uma ponta.
    }
misere_do =
    { $step ->
       *[1] Não faça uma linha
        [2] Feche a última saída
    }
misere_see =
    { $step ->
       *[1] Aqui, quem faz três em linha perde. Ache uma casa que não faça linha.
        [2] Jogue na única casa em que { them } não faria linha.
    }
misere_why =
    { $step ->
       *[1] Nada de linha, então você continua no jogo.
        [2] { Them } teve que fazer uma linha. Você ganhou!
    }
four_do =
    { $idea ->
       *[drop] Solte uma peça
        [win] Faça quatro em linha
        [block] Bloqueie a linha
        [centre] Jogue no meio
        [under] Não ajude a bolinha
        [fork] Faça duas ameaças
        [stop_fork] Bloqueie as duas peças
        [stack] Empilhe duas ameaças
    }
four_see =
    { $idea ->
       *[drop] Escolha uma coluna e veja sua peça cair.
        [win] Você tem três peças em linha. Mais uma e você ganha!
        [block] A bolinha tem três peças em linha. Não deixe completar!
        [centre] Nada é urgente. Por qual coluna passam mais linhas?
        [under] A bolinha ainda não alcança a casa da vitória. Não jogue embaixo dessa casa!
        [fork] Ache a coluna que dá a você dois jeitos de ganhar.
        [stop_fork] A bolinha tem duas peças com as pontas livres. Bloqueie uma ponta já.
        [stack] Faça duas casas da vitória, uma em cima da outra.
    }
four_why =
    { $idea ->
       *[drop] A peça cai até a casa vazia mais baixa.
        [win] Quatro em linha. Você ganhou!
        [block] Você pegou a casa de que a bolinha precisava.
        [centre] Toda linha deitada ou diagonal passa pela coluna do meio.
        [under] A bolinha continua sem alcançar a casa da vitória.
        [fork] Você tinha dois jeitos de ganhar, e a bolinha só podia bloquear um.
        [stop_fork] Uma jogada depois, a bolinha teria dois jeitos de ganhar.
        [stack] Bloquear a casa de baixo só abre a de cima.
    }

exam = A prova
exam_gist = Cada armadilha, dos dois lados
exam_was_passed = Você passou
exam_place = Questão { $number } de umas { $total }
exam_place_spoilt = Questão { $number } de umas { $total } · agora é só treino
exam_you_are = Você é { the_mark }
exam_opening = Passe sem errar e sem pedir dica para nunca mais perder. Primeiro: onde você gosta de começar?
exam_question = Ache uma jogada que não perca.
exam_opening_taken = Agora vêm todas as armadilhas desse começo.
lesson_named = Lição: { lesson_title }
exam_comes_back = Esta questão vai voltar, como treino.
start_again = Recomeçar
exam_passed = Você é invencível!
exam_passed_text = Você acertou todas as { $questions } questões. Use essas respostas, ganhe quando puder e bloqueie quando precisar, e ninguém nunca vai ganhar de você.
exam_failed = Valeu o treino
exam_misses =
    { $misses ->
        [0] Você não errou.
        [one] Você errou uma vez.
        [2] Você errou duas vezes.
       *[other] Você errou { $misses } vezes.
    }
exam_hints =
    { $hints ->
        [0] Você não usou dicas.
        [one] Você usou uma dica.
       *[other] Você usou { $hints } dicas.
    }
exam_failed_text = Para passar, faça tudo sem errar e sem pedir dica.
exam_again = Fazer a prova de novo

puzzle_sets = Séries
set_win_now = Ganhe já
set_block = Bloqueie
set_make_fork = Ataque duplo
set_stop_fork = Evite o ataque duplo
set_win_in_three = Ganhe em três jogadas
set_mistakes = Seus erros
gist_win_now = Complete uma linha
gist_block = Pare uma linha a tempo
gist_make_fork = Faça duas ameaças de uma vez
gist_stop_fork = Perceba o perigo a tempo
gist_win_in_three = Prepare as duas ameaças
gist_mistakes = Das suas partidas no Histórico
set_progress = { $solved } de { $total }
set_hinted = { $hinted } com dica
set_waiting =
    { $waiting ->
        [0] Nada a fazer
       *[other] { $waiting } a fazer
    }
set_looking = Buscando…
set_finished = Tudo resolvido!
set_unfinished = Fim da série
set_result = Você resolveu { $solved } de { $total }.
set_result_hinted =
    { $hinted ->
        [0] Nenhum foi com dica.
        [one] Um foi com dica.
       *[other] { $hinted } foram com dica.
    }
set_try_the_rest = Tentar os que faltam
next_set = Próxima série
trainer = Treino de desafios
trainer_mixed = Misturado
trainer_rating = Nível { $rating }
trainer_solved = Resolvidos até agora: { $solved }
trainer_again = Nova tentativa
trainer_comes_back = Este desafio volta daqui a alguns dias.
trainer_played_out = Veja a solução no tabuleiro.

one_moment = Um momento
looking_for_puzzles = Buscando desafios…
nothing_to_practise = Nada para treinar
nothing_to_practise_text = Os erros das suas partidas vão aparecer aqui.

puzzle_place = Desafio { $number } de { $total }
puzzle_place_solved = Desafio { $number } de { $total } · já resolvido
puzzle_place_hinted = Desafio { $number } de { $total } · resolvido com dica
puzzle_holdings = { The_mark } tem { $cells }.
puzzle_your_move = Sua vez
puzzle_checking = Conferindo
puzzle_right_so_far = Certo até aqui
puzzle_keep_going = Continue.
puzzle_solved = Resolvido
puzzle_looks_good = Parece boa
puzzle_wrong = Não é essa
puzzle_not_proven = Não comprovado
puzzle_not_there = Aí não pode

you_are = Você é { the_mark }.
task_win_within =
    { $moves ->
        [1] Ganhe em uma jogada.
       *[other] Ganhe em { $moves } jogadas.
    }
task_win = Ache uma jogada que ganhe.
task_fork = Faça duas ameaças de uma vez e depois ganhe.
task_block = Não deixe { them } ganhar na próxima jogada.
task_stop_fork = { Them } quer fazer duas ameaças de uma vez. Ache uma jogada segura.
task_survive = { Them } está atacando. Ache uma jogada que pare o ataque.
task_hold = Ache uma jogada que não perca.
task_best_try = Ache a melhor jogada que puder.
task_win_board = Ganhe um tabuleiro pequeno.
task_centre = Jogue na coluna do meio.
task_move = Jogue em qualquer casa.

verdict_wins = Essa ganha.
verdict_wins_misere = Essa ganha: { them } tem que fazer uma linha.
verdict_blocks = Essa bloqueia a linha { of_them }.
verdict_holds = Assim você fica a salvo.
verdict_survives = Isso segura o ataque por enquanto.
verdict_does_not_win = Essa não ganha.
verdict_loses = Essa deixa { them } garantir a vitória.
verdict_promising = Essa parece estar entre as melhores, mas é só um palpite.
verdict_looks_weaker = Outra jogada parece melhor, mas não está comprovado.
verdict_not_proven = Não deu tempo de comprovar se essa está certa ou errada.
verdict_already_lost = Aqui toda jogada perde, então a culpa não é dessa.
retry_from = De volta à jogada { $number }.
retry_was_theirs = A jogada { $number } foi { of_them }.
retry_was_forced = Na jogada { $number } não havia escolha.
retry_was_lost = Na jogada { $number } já era tarde.
retry_looked_lost = Na jogada { $number } já parecia tarde.
retry_well_found = Mandou bem!
retry_holds = Essa jogada não perde. Agora, fique de olho.
retry_undo = Desfaça e olhe de novo.
retry_play_on = Desfaça, ou continue para ver.

daily = Desafio do dia
daily_is_waiting = Hoje tem um novo
daily_is_solved = Resolvido hoje
daily_streak =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
daily_place = { weekday } · { $game }
daily_solved = Resolvido!
daily_tries =
    { $tries ->
        [1] Você acertou de primeira.
       *[other] Você acertou em { $tries } tentativas.
    }
daily_hinted = Uma dica ajudou.
daily_tomorrow = Amanhã tem outro.
daily_longest_streak =
    { $days ->
        [one] Seu recorde é de { $days } dia.
       *[other] Seu recorde é de { $days } dias seguidos.
    }
daily_week = Resolvidos nesta semana: { $solved }
daily_result_title = { title }, desafio do dia nº { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] De primeira
       *[other] { $tries } tentativas
    }
copy_result = Copiar resultado
result_copied = Resultado copiado
daily_other = Outro: { $game }
play_it_again = Jogar de novo
more_puzzles = Mais desafios
past_puzzles = Desafios passados
previous_month = Mês anterior
next_month = Próximo mês
today = hoje
solved_on_its_day = Resolvido no dia
solved_later = Resolvido depois
weekday_name = { weekday }
weekday_initial =
    { $weekday ->
       *[0] S
        [1] T
        [2] Q
        [3] Q
        [4] S
        [5] S
        [6] D
    }
your_lesson = Sua lição
