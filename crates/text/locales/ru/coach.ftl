value_wins =
    { $moves ->
        [0] Победа
       *[other] Победа за { $moves }
    }
value_tie = Ничья
value_loses = Проигрыш

nudge_win_now = Ты можешь победить прямо сейчас. Где?
nudge_last_move = Это последний ход.
nudge_block = { character } вот-вот победит. Где?
nudge_fork = Ты можешь создать сразу две угрозы. Где?
nudge_stack = Ты можешь создать две угрозы, одну над другой. Где?
nudge_keep_from_under = Осторожно: не ходи под победную клетку { them_gen }.
nudge_find_centre = Через какой столбец идёт больше всего линий?
nudge_lead_to_fork = Заставь { them_gen } защищаться, а потом создай две угрозы. С чего начнёшь?
nudge_stop_fork = { character } хочет создать сразу две угрозы. Как помешать?
nudge_block_open_three = У { them_gen } есть тройка, открытая с двух концов. Где?
nudge_keep_from_winning = Осторожно: не отправь { them_gen } на поле, где он выиграет всю партию.
nudge_win_board = Ты можешь выиграть малое поле. Где?
nudge_block_board = { character } вот-вот выиграет малое поле. Где?
nudge_find_win = Здесь у тебя верная победа. Найдёшь её?
nudge_only_one_is_safe = Осторожно: проигрывают все ходы, кроме одного.
nudge_hold_out = Дело плохо. Какой ход поможет продержаться дольше всего?
nudge_threaten = Ты можешь создать угрозу. Где?
nudge_spoil = Какую линию { them_gen } хочешь испортить?
nudge_count_lines = Через какую пустую клетку идёт больше всего линий?
nudge_avoid_lines = Куда пойти, чтобы твои знаки не встали в линию?
nudge_mind_the_sending = Подумай, куда каждый ход отправит { them_gen }.
nudge_await_cell = Какую клетку { them } скоро освободит? Строй линию через неё.
nudge_mind_the_going = Не все линии уцелеют. Какие знаки скоро исчезнут?
nudge_build = Где у тебя больше всего места для линии?

hint_take = Займи { the_cell }.
hint_try = Попробуй занять { the_cell }.
hint_is = Подсказка: { $reason }

effect_blocks_and_forks = Этот ход закрывает { their_line } и создаёт сразу { n_threats }.
effect_blocks = Этот ход закрывает { them_dat } { line_acc }.
effect_forks = Этот ход создаёт сразу { n_threats }, а { them_can } закрыть только одну.
effect_leads_to_fork =
    { $mover ->
        [you] Теперь { them_dat } придётся защищаться, а потом ты сможешь создать сразу две угрозы.
       *[other] Теперь { them_dat } придётся защищаться, а потом { mover } сможет создать сразу две угрозы.
    }
effect_blocks_open_three = Этот ход закрывает { them_dat } тройку, открытую с двух концов.
effect_stops_fork = Этот ход не даёт { them_dat } создать сразу две угрозы.
effect_diverts = Теперь { them_dat } придётся защищаться, и создать две угрозы будет некогда.
effect_forces = Этот ход заставляет { them_gen } защищаться.
effect_makes_open_three = Этот ход строит тройку, открытую с двух концов.
effect_prepares_fork = Этот ход готовит сразу две угрозы.
effect_spoils = Этот ход портит { them_dat } одну из линий.
effect_builds = Теперь у { mover_gen } { n_marks } на одной линии.
effect_on_most_lines =
    { $count ->
        [1] Через эту клетку идёт одна свободная линия.
        [2] Через эту клетку идут две свободные линии.
        [one] Через эту клетку идёт { $count } свободная линия.
        [few] Через эту клетку идут { count_word } свободные линии.
       *[other] Через эту клетку идут { count_word } свободных линий.
    }
effect_stacks = Этот ход создаёт две угрозы, одну над другой.
effect_keeps_from_under = Этот ход не открывает { $cell }, где { them_can } победить.
effect_takes_centre = Через средний столбец идёт больше всего линий.

effect_leaves_only_lines = Теперь у { them_gen } при любом ходе выйдет линия.
effect_leaves_safe_cells =
    { $count ->
        [1] Теперь у { them_gen } всего одна клетка, где не выйдет линии.
        [2] Теперь у { them_gen } две клетки, где не выйдет линии.
        [one] Теперь у { them_gen } { $count } клетка, где не выйдет линии.
        [few] Теперь у { them_gen } { count_word } клетки, где не выйдет линии.
       *[other] Теперь у { them_gen } { count_word } клеток, где не выйдет линии.
    }
effect_keeps_apart = Так знаки не встают в линию.

effect_keeps_from_winning = Этот ход не даёт { them_dat } сразу выиграть партию.
effect_wins_board = Этот ход выигрывает { board_name } поле.
effect_blocks_board = Этот ход закрывает { their_line } { on_board }.
effect_threatens_board = Этот ход создаёт угрозу { on_board }.
effect_frees_move = Теперь { them_can } ходить на любом открытом поле.
effect_sends = Этот ход отправляет { them_gen } на { board_name } поле.
effect_avoids_free_move = Этот ход отправляет { them_gen } на { board_name } поле и не даёт выбора.
effect_sends_out_of_reach = Этот ход отправляет { them_gen } на { board_name } поле, а его пока не выиграть.

effect_awaits_cell =
    { $opponent ->
        [you] На этой линии скоро исчезнет твой { mark_place } знак.
        [X] На этой линии скоро исчезнет { mark_place } крестик.
        [O] На этой линии скоро исчезнет { mark_place } нолик.
       *[other] На этой линии скоро исчезнет { mark_place } знак { them_gen }.
    }
effect_gives_up_cell = { Owners_mark } исчезает, и там { them_can } победить.
effect_line_will_not_last = { Owners_mark } вот-вот исчезнет, так что { line_acc } не собрать.
effect_line_needs_no_block = { Owners_mark } вот-вот исчезнет, так что закрывать { line_acc } не нужно.

claim_fills_board = Это последний ход, так что будет ничья.
claim_makes_losing_line = Получается линия, а это проигрыш.
claim_must_make_line = В любой клетке получается линия, а это проигрыш.
claim_wins_with_boards = Это победа: три поля в ряд.
claim_completes = Это победа: ход завершает { line_acc }.
claim_makes_a_row = Это победа: { count_word } в ряд.
claim_completes_lines =
    { $count ->
        [2] Это победа: сразу две линии.
        [one] Это победа: сразу { $count } линия.
        [few] Это победа: сразу { count_word } линии.
       *[other] Это победа: сразу { count_word } линий.
    }
claim_wins_slowly = Это тоже победа, но ход { to_cell } принёс бы её { mover_dat } сразу.
claim_outlasts = Это победа: { them_dat } придётся собрать линию раньше.
claim_forces_win =
    { $moves ->
        [0] Это ведёт { mover_gen } к верной победе.
       *[other] Это победа{ in_moves }, и { them_dat } уже не спастись.
    }
claim_that_wins =
    { $moves ->
        [0] Это ведёт { mover_gen } к верной победе.
       *[other] Это победа{ in_moves }.
    }
claim_all_tie = Здесь ни один ход не проигрывает.
claim_only_tie = Все другие ходы проигрывают.
claim_keeps_tie =
    { $mover ->
        [you] Так ты в безопасности.
       *[other] Так { mover } в безопасности.
    }
claim_blocks_one = { Them_can } победить { in_places }, а закрыто только одно.
claim_blocks_none = { Them_can } победить { in_places }, и ни одно не закрыто.
claim_holds_out_longest = У { them_gen } верная победа, но так можно продержаться дольше всего.
claim_best_try = У { them_gen } верная победа, но попытаться, пожалуй, стоит именно так.
claim_lost_far_off = При идеальной игре победа достанется { them_dat }, так что не сдавайся без боя.
claim_lost = У { them_gen } всё равно верная победа.
claim_looks_strongest = Похоже, это лучший ход.

harm_line_did_not_last = { Owners_mark } исчез, и линии не вышло.
harm_needless_block = { Owners_mark } и так должен был исчезнуть: ту линию можно было не закрывать.
harm_played_under = Этот ход открывает { them_dat } победную клетку.
harm_ends_in_tie = Так партия заканчивается вничью.
harm_allows_tie = Теперь { them_can } добиться ничьей.
harm_loses = Теперь у { them_gen } верная победа.
harm_allows_win = Теперь { them_can } занять { the_cell } и сразу победить.
harm_allows_fork = Теперь { them_can } занять { the_cell } и создать сразу две угрозы.
harm_allows_blocking_fork = Теперь { them_can } защититься ходом { to_cell } и создать сразу две угрозы.
harm_allows_forced_win = Теперь { them_can } занять { the_cell } и наверняка победить{ in_moves }.
harm_too_slow = Так не успеть победить.
harm_wins_no_board = Так малое поле не выиграть.
harm_misses_centre = Это не средний столбец.
harm_may_lose_win = Может, и этот ход ведёт к победе, но это не доказано.
harm_looks_worse = Этот ход, видимо, очень помогает { them_dat }, но точно сказать нельзя.
reply_won = Это победа в партии.
reply_forked = Это сразу две угрозы.
reply_stopped_win = Быстрой победы уже не будет.

better_win_at_once = Ход { to_cell } сразу принёс бы { mover_dat } победу.
better_win = Ход { to_cell } принёс бы { mover_dat } победу{ in_moves }.
better_block = { Mover_dat } надо было закрыть эту клетку.
better_tie = Ход { to_cell } уберёг бы { mover_gen } от проигрыша.
better_hold_out = Ход { to_cell } помог бы { mover_dat } продержаться.
better_try = Пожалуй, лучше всего было занять { the_cell }.

flag_win_to_loss = У { mover_gen } была победа, а этот ход ведёт к проигрышу
flag_had_a_win = Здесь у { mover_gen } была победа
flag_loses = Этот ход дарит { them_dat } победу
flag_loses_quickly = Этот ход дарит { them_dat } быструю победу
flag_lost_after = После этого хода у { them_gen } верная победа
flag_turning_point = Похоже, это переломный момент

reprieve_proven = У { them_gen } была победа и после хода { $lost_at }, но на { $let_off_at }-м ходу она ускользнула.
reprieve_unproven = У { them_gen } была победа и после хода { $lost_at }, но после хода { $let_off_at } она не доказана.

summary_decided = Партию решил ход { $number }.
summary_last_slip = Последняя ошибка — ход { $number }.
summary_lost_after = После хода { $number } у { them_gen } верная победа.
summary_suspected = Доказанных ошибок нет, но посмотри на ход { $number }.
summary_nobody_erred = Никто не ошибся.
summary_nothing_proven = Доказанных ошибок нет.
