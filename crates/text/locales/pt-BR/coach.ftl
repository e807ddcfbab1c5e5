value_wins =
    { $moves ->
        [0] Ganha
       *[other] Ganha em { $moves }
    }
value_tie = Empata
value_loses = Perde

nudge_win_now = Você pode ganhar agora. Onde?
nudge_last_move = Esta é a última jogada.
nudge_block = { Them } está quase ganhando. Onde?
nudge_fork = Você pode fazer duas ameaças de uma vez. Onde?
nudge_stack = Você pode fazer duas ameaças, uma em cima da outra. Onde?
nudge_keep_from_under = Cuidado: não jogue embaixo da casa da vitória { of_them }.
nudge_find_centre = Por qual coluna passam mais linhas?
nudge_lead_to_fork = Obrigue { them } a bloquear e depois faça duas ameaças. Por onde começar?
nudge_stop_fork = { Them } quer fazer duas ameaças de uma vez. Como impedir?
nudge_block_open_three = { Them } tem três em linha com as duas pontas livres. Onde?
nudge_keep_from_winning = Cuidado: não mande { them } para um tabuleiro onde possa ganhar o jogo.
nudge_win_board = Você pode ganhar um tabuleiro pequeno. Qual?
nudge_block_board = { Them } está quase ganhando um tabuleiro pequeno. Qual?
nudge_find_win = Aqui dá para garantir a vitória. Consegue ver como?
nudge_only_one_is_safe = Cuidado: só uma jogada não perde.
nudge_hold_out = A coisa apertou. Qual jogada resiste mais tempo?
nudge_threaten = Você pode fazer uma ameaça. Onde?
nudge_spoil = Qual linha { of_them } você quer estragar?
nudge_count_lines = Por qual casa vazia passam mais linhas?
nudge_avoid_lines = Onde jogar para não alinhar suas marcas?
nudge_mind_the_sending = Pense para onde cada jogada manda { them }.
nudge_await_cell = Qual casa { them } vai ter que liberar? Alinhe suas marcas com essa casa.
nudge_mind_the_going = Nem toda linha vai durar. Quais marcas vão sumir?
nudge_build = Qual casa dá mais espaço para uma linha sua?

hint_take = Jogue { in_cell }.
hint_try = Tente jogar { in_cell }.
hint_is = Dica: { $reason }

effect_blocks_and_forks = Isso bloqueia { them } e faz { count_word } ameaças de uma vez.
effect_blocks =
    { $opponent ->
        [you] Isso bloqueia a sua { line_name }.
       *[other] Isso bloqueia { them } na { line_name }.
    }
effect_forks = Isso faz { count_word } ameaças de uma vez, e { them } só pode bloquear uma.
effect_leads_to_fork = Isso obriga { them } a bloquear, e aí { mover } pode fazer duas ameaças de uma vez.
effect_blocks_open_three =
    { $opponent ->
        [you] Isso bloqueia a sua linha de três, que tinha as duas pontas livres.
       *[other] Isso bloqueia as três marcas { of_them }, que tinham as duas pontas livres.
    }
effect_stops_fork = Isso impede { them } de fazer duas ameaças de uma vez.
effect_diverts = Isso obriga { them } a bloquear, e não sobra tempo para fazer duas ameaças.
effect_forces = Isso obriga { them } a bloquear.
effect_makes_open_three = Isso faz três em linha com as duas pontas livres.
effect_prepares_fork = Isso prepara duas ameaças de uma vez.
effect_spoils =
    { $opponent ->
        [you] Isso estraga uma das suas linhas.
       *[other] Isso estraga uma das linhas { of_them }.
    }
effect_builds =
    { $count ->
        [one] Isso deixa { mover } com uma marca na linha.
       *[other] Isso deixa { mover } com { count_word } marcas na mesma linha.
    }
effect_on_most_lines =
    { $count ->
        [one] Por essa casa passa uma linha livre.
       *[other] Por essa casa passam { count_word } linhas livres.
    }
effect_stacks = Isso faz duas ameaças, uma em cima da outra.
effect_keeps_from_under = Não fica embaixo de { $cell }, onde { them } ganharia.
effect_takes_centre = É pela coluna do meio que passam mais linhas.

effect_leaves_only_lines = Para { them } só sobram casas que fazem linha.
effect_leaves_safe_cells =
    { $count ->
        [one] Para { them } só sobra uma casa que não faz linha.
       *[other] Para { them } sobram { count_word } casas que não fazem linha.
    }
effect_keeps_apart = Isso deixa as marcas separadas.

effect_keeps_from_winning = Isso impede { them } de ganhar o jogo na próxima jogada.
effect_wins_board = Isso ganha o tabuleiro { board_name }.
effect_blocks_board =
    { $opponent ->
        [you] Isso bloqueia a sua linha no tabuleiro { board_name }.
       *[other] Isso bloqueia a linha { of_them } no tabuleiro { board_name }.
    }
effect_threatens_board = Isso faz uma ameaça no tabuleiro { board_name }.
effect_frees_move = Isso deixa { them } jogar em qualquer tabuleiro aberto.
effect_sends = Isso manda { them } para o tabuleiro { board_name }.
effect_avoids_free_move = Isso manda { them } para o tabuleiro { board_name }, sem poder escolher outro.
effect_sends_out_of_reach = Isso manda { them } para o tabuleiro { board_name }, que ainda não dá para ganhar.

effect_awaits_cell =
    { $opponent ->
        [you] Isso se alinha com a sua marca { mark_place }, a próxima a sumir.
       *[other] Isso se alinha com a marca que { them } vai perder, a { mark_place }.
    }
effect_gives_up_cell = { Owners_mark } tem que sumir, e { them } pode ganhar ali.
effect_line_will_not_last = { Owners_mark } vai sumir, então a { line_name } não vai durar.
effect_line_needs_no_block = { Owners_mark } vai sumir, então não precisa bloquear a { line_name }.

claim_fills_board = É a última jogada, então dá empate.
claim_makes_losing_line = Isso faz uma linha, e quem faz linha perde.
claim_must_make_line = Toda casa que sobrou faz linha, e quem faz linha perde.
claim_wins_with_boards = Isso faz três tabuleiros em linha e ganha o jogo.
claim_completes = Isso completa a { line_name } e ganha o jogo.
claim_makes_a_row = Isso faz { count_word } em linha e ganha o jogo.
claim_completes_lines = Isso completa { count_word } linhas de uma vez e ganha o jogo.
claim_wins_slowly = Esta jogada também ganha, mas { mover } teria ganhado na hora jogando { in_cell }.
claim_outlasts = Esta jogada ganha: { them } vai ter que fazer uma linha primeiro.
claim_forces_win =
    { $moves ->
        [0] Isso garante a vitória.
       *[other] Assim { mover } ganha{ in_moves }, e { them } não tem como impedir.
    }
claim_that_wins =
    { $moves ->
        [0] Assim, a vitória está garantida.
       *[other] Assim { mover } ganha{ in_moves }.
    }
claim_all_tie = Aqui nenhuma jogada perde.
claim_only_tie = Todas as outras jogadas perdem.
claim_keeps_tie = Assim { mover } fica a salvo.
claim_blocks_one = { Them } pode ganhar em { count_word } casas, e a jogada só bloqueia uma.
claim_blocks_none = { Them } pode ganhar em { count_word } casas, e a jogada não bloqueia nenhuma.
claim_holds_out_longest = { Their_win } está garantida, mas esta jogada resiste mais tempo.
claim_best_try = { Their_win } está garantida, mas esta parece a melhor tentativa.
claim_lost_far_off = Jogando sem errar, { them } ganha, então dificulte.
claim_lost = { Their_win } continua garantida.
claim_looks_strongest = Parece a melhor jogada.

harm_line_did_not_last = { Owners_mark } teve que sumir, então a linha não se formou.
harm_needless_block = { Owners_mark } já ia sumir, então não precisava bloquear essa linha.
harm_played_under = Isso abre a casa de cima, onde { them } pode ganhar.
harm_ends_in_tie = Assim a partida acaba empatada.
harm_allows_tie = Agora { them } pode empatar.
harm_loses = Agora { them } pode garantir a vitória.
harm_allows_win = Agora { them } pode jogar { in_cell } e ganhar na hora.
harm_allows_fork = Agora { them } pode jogar { in_cell } e fazer duas ameaças de uma vez.
harm_allows_blocking_fork = Agora { them } pode bloquear { in_cell } e fazer duas ameaças de uma vez.
harm_allows_forced_win = Agora { them } pode jogar { in_cell } e garantir a vitória{ in_moves }.
harm_too_slow = Isso não ganha a tempo.
harm_wins_no_board = Isso não ganha um tabuleiro pequeno.
harm_misses_centre = Essa não é a coluna do meio.
harm_may_lose_win = Talvez esta jogada também ganhe, mas não está comprovado.
harm_looks_worse = Isso parece dar uma boa ajuda para { them }, mas é só um palpite.
reply_won = Com isso, ganhou a partida.
reply_forked = Isso faz duas ameaças de uma vez.
reply_stopped_win = Lá se foi a vitória rápida.

better_win_at_once = Jogando { in_cell }, { mover } teria ganhado na hora.
better_win = Jogando { in_cell }, { mover } poderia ter ganhado{ in_moves }.
better_block = Era ali que { mover } tinha que bloquear.
better_tie = Jogando { in_cell }, { mover } teria se salvado.
better_hold_out = Jogando { in_cell }, { mover } teria resistido mais.
better_try = Parece melhor jogar { in_cell }.

flag_win_to_loss = Dava para { mover } ganhar, mas esta jogada perde
flag_had_a_win = Aqui { mover } podia ganhar
flag_loses = Esta jogada deixa { them } ganhar
flag_loses_quickly = Esta jogada deixa { them } ganhar logo
flag_lost_after = Depois desta jogada, { them } tinha a vitória garantida
flag_turning_point = Parece que o jogo virou aqui

reprieve_proven = Depois da jogada { $lost_at }, { them } também podia ganhar, mas deixou a vitória escapar na jogada { $let_off_at }.
reprieve_unproven = Depois da jogada { $lost_at }, { them } também podia ganhar, mas não há vitória comprovada depois da jogada { $let_off_at }.

summary_decided = A jogada { $number } decidiu a partida.
summary_last_slip = O último erro foi na jogada { $number }.
summary_lost_after = Depois da jogada { $number }, { them } tinha a vitória garantida.
summary_suspected = Não há erro comprovado, mas veja a jogada { $number }.
summary_nobody_erred = Ninguém errou.
summary_nothing_proven = Nenhuma jogada é um erro comprovado.
