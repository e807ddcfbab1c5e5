### The coach.

value_wins =
    { $moves ->
        [0] 승리
       *[other] { $moves }수 승리
    }
value_tie = 무승부
value_loses = 패배

nudge_win_now = 지금 바로 이길 수 있어요. 어디일까요?
nudge_last_move = 이번이 마지막 수예요.
nudge_block = { them_ga } 곧 이기려고 해요. 어디를 막을까요?
nudge_fork = 두 곳을 동시에 공격할 수 있어요. 어디일까요?
nudge_stack = 위아래 두 칸을 함께 공격할 수 있어요. 어디일까요?
nudge_keep_from_under = 조심! { them_ga } 이기는 칸 바로 밑에는 두지 마세요.
nudge_find_centre = 줄을 가장 많이 만들 수 있는 세로줄은 어디일까요?
nudge_lead_to_fork = { them_ga } 막게 한 다음, 두 곳을 공격해요. 어디부터 둘까요?
nudge_stop_fork = { them_ga } 두 곳을 동시에 공격하려고 해요. 어떻게 막을까요?
nudge_block_open_three = { them_ga } 세 개를 이었고, 양쪽이 열려 있어요. 어디일까요?
nudge_keep_from_winning = 조심! 잘못 두면 { them_ga } 게임을 이길 수 있는 보드로 가게 돼요.
nudge_win_board = 작은 보드를 차지할 수 있어요. 어디일까요?
nudge_block_board = { them_ga } 작은 보드를 차지하려고 해요. 어디일까요?
nudge_find_win = 확실히 이기는 수가 있어요. 찾아볼까요?
nudge_only_one_is_safe = 조심! 딱 한 수만 빼고 모두 져요.
nudge_hold_out = 위기예요. 어디에 둬야 가장 오래 버틸까요?
nudge_threaten = 공격할 수 있어요. 어디일까요?
nudge_spoil = { them_ui } 어느 줄을 방해할까요?
nudge_count_lines = 줄이 가장 많이 지나가는 빈칸은 어디일까요?
nudge_avoid_lines = 어디에 둬야 내 말이 한 줄로 모이지 않을까요?
nudge_mind_the_sending = 내 수가 { them_reul } 어디로 보낼지 생각해 보세요.
nudge_await_cell = { them_ga } 비워야 할 칸은 어디일까요? 그 칸과 줄을 맞춰 보세요.
nudge_mind_the_going = 곧 없어질 줄도 있어요. 어느 말이 사라질까요?
nudge_build = 줄을 만들 자리가 가장 넉넉한 칸은 어디일까요?

hint_take = { the_cell }에 두세요.
hint_try = { the_cell }에 둬 보세요.
hint_is = 힌트: { $reason }

effect_blocks_and_forks = { them_reul } 막으면서 { count_word }곳을 동시에 공격하는 수예요.
effect_blocks = { them_ui } { line_name }을 막는 수예요.
effect_forks = { count_word }곳을 동시에 공격해요. { them_neun } 한 곳밖에 못 막아요.
effect_leads_to_fork = { them_ga } 막고 나면 { mover_ga } 두 곳을 동시에 공격할 수 있어요.
effect_blocks_open_three = 양쪽이 열린 { them_ui } 말 세 개를 막는 수예요.
effect_stops_fork = { them_ga } 두 곳을 동시에 공격하지 못하게 하는 수예요.
effect_diverts = { them_neun } 막느라 두 곳을 공격할 틈이 없어요.
effect_forces = { them_ga } 막아야만 하는 수예요.
effect_makes_open_three = 양쪽이 열리게 세 개를 잇는 수예요.
effect_prepares_fork = 두 곳을 동시에 공격하려고 준비하는 수예요.
effect_spoils = { them_ui } 줄 하나를 방해하는 수예요.
effect_builds = { mover_ui } 말 { count_word }개가 한 줄에 모여요.
effect_on_most_lines = 막히지 않은 줄 { count_word }개가 지나가는 칸이에요.
effect_stacks = 위아래 두 칸을 함께 공격하는 수예요.
effect_keeps_from_under = { them_ga } 이기는 { $cell } 칸의 바로 밑을 피하는 수예요.
effect_takes_centre = 가운데 세로줄에서 줄을 가장 많이 만들 수 있어요.

effect_leaves_only_lines = 이러면 { them_neun } 어디에 둬도 줄이 생겨요.
effect_leaves_safe_cells =
    { $count ->
        [1] 이러면 { them_ga } 줄을 피할 수 있는 칸은 하나뿐이에요.
       *[other] 이러면 { them_ga } 줄을 피할 수 있는 칸은 { count_word }개예요.
    }
effect_keeps_apart = 말을 서로 떨어뜨려 놓는 수예요.

effect_keeps_from_winning = { them_ga } 다음 수에 게임을 이기지 못하게 하는 수예요.
effect_wins_board = { board_name } 보드를 차지하는 수예요.
effect_blocks_board = { board_name } 보드에서 { them_ui } 줄을 막는 수예요.
effect_threatens_board = { board_name } 보드에서 공격하는 수예요.
effect_frees_move = 이러면 { them_neun } 열린 보드 어디에나 둘 수 있어요.
effect_sends = { them_reul } { board_name } 보드로 보내는 수예요.
effect_avoids_free_move = { them_reul } { board_name } 보드로 보내서, 보드를 마음대로 고르지 못하게 해요.
effect_sends_out_of_reach = { them_reul } { board_name } 보드로 보내요. { them_ga } 아직 차지할 수 없는 보드예요.

effect_awaits_cell = { them_ui } { mark_place } 말이 곧 사라져요. 그 칸과 줄을 맞추는 수예요.
effect_gives_up_cell = { owner_ui } { mark_place } 말이 사라져서, { them_ga } 거기에 두면 이길 수 있어요.
effect_line_will_not_last = { owner_ui } { mark_place } 말이 곧 사라져서 { line_name }은 이어지지 않아요.
effect_line_needs_no_block = { owner_ui } { mark_place } 말이 곧 사라지니까 { line_name }은 안 막아도 돼요.

claim_fills_board = 마지막 수라서 이번 판은 무승부예요.
claim_makes_losing_line = 줄이 생겨서 지는 수예요.
claim_must_make_line = 남은 칸 어디에 둬도 줄이 생겨서 져요.
claim_wins_with_boards = 보드 세 개를 한 줄로 이어서 이겨요.
claim_completes = { line_name }을 완성해서 이겨요.
claim_makes_a_row = { count_word }개를 한 줄로 이어서 이겨요.
claim_completes_lines = { count_word }줄을 한 번에 완성해서 이겨요.
claim_wins_slowly = 이 수로도 이기지만, { mover_ga } { the_cell }에 뒀다면 바로 이길 수 있었어요.
claim_outlasts = 이기는 수예요. { them_ga } 먼저 줄을 만들 수밖에 없어요.
claim_forces_win =
    { $moves ->
        [0] 확실한 승리로 이어지는 수예요.
       *[other] { mover_ga } { in_moves }이기는 수예요. { them_neun } 막을 수 없어요.
    }
claim_that_wins =
    { $moves ->
        [0] 확실한 승리로 이어져요.
       *[other] 그러면 { mover_ga } { in_moves }이겨요.
    }
claim_all_tie = 지금은 어디에 둬도 지지 않아요.
claim_only_tie = 다른 곳에 두면 모두 져요.
claim_keeps_tie = 이렇게 두면 { mover_neun }안전해요.
claim_blocks_one = { them_ga } 이길 수 있는 칸이 { count_word }개인데, 이 수는 하나만 막아요.
claim_blocks_none = { them_ga } 이길 수 있는 칸이 { count_word }개인데, 이 수는 하나도 못 막아요.
claim_holds_out_longest = { them_ga } 확실히 이길 수 있지만, 이 수로 가장 오래 버틸 수 있어요.
claim_best_try = { them_ga } 확실히 이길 수 있지만, 그래도 이 수가 가장 나아 보여요.
claim_lost_far_off = 완벽하게 두면 { them_ga } 이겨요. 그래도 쉽게 내주지는 마세요.
claim_lost = 그래도 { them_ga } 확실히 이길 수 있어요.
claim_looks_strongest = 이 수가 가장 좋아 보여요.

harm_line_did_not_last = { owner_ui } { mark_place } 말이 사라져서 줄이 되지 않았어요.
harm_needless_block = { owner_ui } { mark_place } 말이 곧 사라질 거라서 그 줄은 안 막아도 됐어요.
harm_played_under = { them_ga } 이기는 칸 바로 밑이에요.
harm_ends_in_tie = 이러면 이번 판은 무승부로 끝나요.
harm_allows_tie = 이제 { them_ga } 무승부를 만들 수 있어요.
harm_loses = 이제 { them_ga } 확실히 이길 수 있어요.
harm_allows_win = 이제 { them_ga } { the_cell }에 두면 바로 이겨요.
harm_allows_fork = 이제 { them_ga } { the_cell }에 둬서 두 곳을 동시에 공격할 수 있어요.
harm_allows_blocking_fork = 이제 { them_ga } { the_cell }에 둬서 막으면서 두 곳을 동시에 공격할 수 있어요.
harm_allows_forced_win = 이제 { them_ga } { the_cell }에 두면 { in_moves }확실히 이길 수 있어요.
harm_too_slow = 그 수로는 제때 이길 수 없어요.
harm_wins_no_board = 그 수로는 작은 보드를 차지하지 못해요.
harm_misses_centre = 거기는 가운데 세로줄이 아니에요.
harm_may_lose_win = 이 수로도 이길지 모르지만, 확인되지는 않았어요.
harm_looks_worse = { them_ege } 큰 도움이 될 것 같지만, 예상일 뿐이에요.
reply_won = 그 수로 승부가 났어요.
reply_forked = 두 곳을 동시에 공격하는 수예요.
reply_stopped_win = 이제 빨리 이길 기회는 사라졌어요.

better_win_at_once = { mover_ga } { the_cell }에 뒀다면 바로 이길 수 있었어요.
better_win = { mover_ga } { the_cell }에 뒀다면 { in_moves }이길 수 있었어요.
better_block = { mover_ga } 그 칸을 막아야 했어요.
better_tie = { mover_ga } { the_cell }에 뒀다면 안전했을 거예요.
better_hold_out = { mover_ga } { the_cell }에 뒀다면 버틸 수 있었어요.
better_try = 그나마 { the_cell }에 두는 게 가장 나아 보여요.

flag_win_to_loss = { mover_ga } 이길 수 있었는데, 지는 수를 뒀어요
flag_had_a_win = 여기서 { mover_ga } 이길 수 있었어요
flag_loses = 이 수 때문에 { them_ga } 이길 수 있어요
flag_loses_quickly = 이 수 때문에 { them_ga } 빨리 이길 수 있어요
flag_lost_after = 이 수 뒤에는 { them_ga } 확실히 이길 수 있었어요
flag_turning_point = 여기서 흐름이 바뀐 것 같아요

reprieve_proven = { them_neun } { $lost_at }번째 수 뒤에도 이길 수 있었지만, { $let_off_at }번째 수에서 기회를 놓쳤어요.
reprieve_unproven = { them_neun } { $lost_at }번째 수 뒤에도 이길 수 있었지만, { $let_off_at }번째 수 뒤에는 이기는 길이 확인되지 않았어요.

summary_decided = { nth } 수에서 승부가 갈렸어요.
summary_last_slip = 마지막 실수는 { nth } 수였어요.
summary_lost_after = { nth } 수 뒤에는 { them_ga } 확실히 이길 수 있었어요.
summary_suspected = 확인된 실수는 없지만, { nth } 수를 살펴보세요.
summary_nobody_erred = 아무도 실수하지 않았어요.
summary_nothing_proven = 실수라고 확인된 수는 없어요.
