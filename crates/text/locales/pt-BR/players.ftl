who_is_playing = Quem vai jogar?
player_is = Jogador, { $name }
add_player = Novo jogador
change_player = Mudar avatar ou nome
face = Avatar
name = Nome
name_detail = Seus amigos online veem seu avatar e seu nome.
guest = Visitante
players_are_full = Só cabem { $most } jogadores
delete_player = Apagar jogador
delete_player_title = Apagar { $name }?
delete_player_text = Os placares, as estrelas, o Histórico e as partidas online vão junto. Você tem { $days } dias para recuperar tudo.
player_deleted = Jogador apagado
bring_back = Recuperar { $name }
face_name =
    { $face ->
       *[frog] Sapo
        [bear] Urso
        [rabbit] Coelho
        [panda] Panda
        [pig] Porquinho
        [dog] Cachorro
        [lion] Leão
        [penguin] Pinguim
    }

stars = Estrelas
all_stars = Você tem todas as estrelas!
next_star = A seguir: { $task }
star_count = { $earned } de { $total } estrelas
star_for_a_win = Ganhe { of_them }
star_for_a_tie = Empate com { them }
star_is_earned = estrela ganha
star_is_open = ainda sem estrela
star_earned = Você ganhou uma estrela!
star_needs_no_help = Faça isso sem ajuda para ganhar uma estrela
