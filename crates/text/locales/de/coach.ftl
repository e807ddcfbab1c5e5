### The coach. "Das" is the move.

value_wins =
    { $moves ->
        [0] Sieg
       *[other] Sieg in { $moves }
    }
value_tie = Remis
value_loses = Verliert

## The first hint says what to look for.

nudge_win_now = Du kannst sofort gewinnen. Wo?
nudge_last_move = Das ist der letzte Zug.
nudge_block = { character } kann gleich gewinnen. Wo?
nudge_fork = Du kannst zwei Drohungen auf einmal schaffen. Wo?
nudge_stack = Du kannst zwei Drohungen übereinander schaffen. Wo?
nudge_keep_from_under = Vorsicht: Spiele nicht unter das Siegfeld { of_them }.
nudge_find_centre = Durch welche Spalte gehen die meisten Reihen?
nudge_lead_to_fork = Zwinge { them_accusative } zum Blocken und schaffe dann zwei Drohungen. Wo fängst du an?
nudge_stop_fork = { character } will zwei Drohungen auf einmal schaffen. Wie verhinderst du das?
nudge_block_open_three = { character } hat eine Dreierreihe mit Platz an beiden Enden. Wo?
nudge_keep_from_winning = Vorsicht: Manche Züge schicken { them_accusative } zu einem Brett, in dem { them } das Spiel gewinnt.
nudge_win_board = Du kannst ein kleines Brett gewinnen. Wo?
nudge_block_board = { character } kann bald ein kleines Brett gewinnen. Wo?
nudge_find_win = Hier kannst du sicher gewinnen. Siehst du, wie?
nudge_only_one_is_safe = Vorsicht: Mit jedem Zug außer einem verlierst du.
nudge_hold_out = Es wird eng. Mit welchem Zug hältst du am längsten durch?
nudge_threaten = Du kannst eine Drohung schaffen. Wo?
nudge_spoil = Welche Reihe { of_them } möchtest du stören?
nudge_count_lines = Durch welches freie Feld gehen die meisten Reihen?
nudge_avoid_lines = Mit welchem Feld bilden deine Zeichen keine Reihe?
nudge_mind_the_sending = Überlege bei jedem Zug, wohin er { them_accusative } schickt.
nudge_await_cell = Welches Feld muss { them } bald räumen? Plane deine Reihe damit.
nudge_mind_the_going = Nicht jede Reihe hält. Welche Zeichen verschwinden gleich?
nudge_build = Wo hast du am meisten Platz für eine Reihe?

## The second shows the move.

hint_take = Nimm { the_cell }.
hint_try = Probiere { the_cell }.
hint_is = Tipp: { $reason }

## What a move does on the board.

effect_blocks_and_forks = Das blockt { them_accusative } und schafft { count_word } Drohungen auf einmal.
effect_blocks =
    { $opponent ->
        [you] Das blockt deine { line_name }.
       *[other] Das blockt die { line_name } { of_them }.
    }
effect_forks = Das schafft { count_word } Drohungen auf einmal, und { they_can } nur eine blocken.
effect_leads_to_fork = Das zwingt { them_accusative } zum Blocken, und dann { can_mover } zwei Drohungen auf einmal schaffen.
effect_blocks_open_three =
    { $opponent ->
        [you] Das blockt deine Dreierreihe, die an beiden Enden Platz hatte.
       *[other] Das blockt die Dreierreihe { of_them }, die an beiden Enden Platz hatte.
    }
effect_stops_fork = So { can_they } keine zwei Drohungen auf einmal schaffen.
effect_diverts = Das zwingt { them_accusative } zum Blocken. Für zwei Drohungen bleibt keine Zeit.
effect_forces = Das zwingt { them_accusative } zum Blocken.
effect_makes_open_three = Das bildet eine Dreierreihe mit Platz an beiden Enden.
effect_prepares_fork = Das bereitet zwei Drohungen auf einmal vor.
effect_spoils =
    { $opponent ->
        [you] Das stört eine deiner Reihen.
       *[other] Das stört eine Reihe { of_them }.
    }
effect_builds =
    { $mover ->
        [you] Damit hast du { count_word } Zeichen in einer Reihe.
       *[other] Damit hat { $mover } { count_word } Zeichen in einer Reihe.
    }
effect_on_most_lines =
    { $count ->
        [one] Durch das Feld geht eine freie Reihe.
       *[other] Durch das Feld gehen { count_word } freie Reihen.
    }
effect_stacks = Das schafft zwei Drohungen übereinander.
effect_keeps_from_under =
    { $opponent ->
        [you] Das liegt nicht unter deinem Siegfeld ({ $cell }).
       *[other] Das liegt nicht unter dem Siegfeld { of_them } ({ $cell }).
    }
effect_takes_centre = Durch die mittlere Spalte gehen die meisten Reihen.

effect_leaves_only_lines = So bleiben { them_dative } nur Felder, die eine Reihe bilden.
effect_leaves_safe_cells =
    { $count ->
        [one] So bleibt { them_dative } nur ein Feld, das keine Reihe bildet.
       *[other] So bleiben { them_dative } { count_word } Felder, die keine Reihe bilden.
    }
effect_keeps_apart = So bleiben die Zeichen getrennt.

effect_keeps_from_winning = So { can_they } das Spiel nicht im nächsten Zug gewinnen.
effect_wins_board = Der Zug gewinnt das { small_board }.
effect_blocks_board =
    { $opponent ->
        [you] Das blockt deine Reihe im { small_board_dative }.
       *[other] Das blockt die Reihe { of_them } im { small_board_dative }.
    }
effect_threatens_board = Das schafft eine Drohung im { small_board_dative }.
effect_frees_move = So { can_they } in jedem offenen Brett spielen.
effect_sends = Das schickt { them_accusative } zum { small_board_dative }.
effect_avoids_free_move = Das schickt { them_accusative } zum { small_board_dative } und lässt keine freie Wahl.
effect_sends_out_of_reach = Das schickt { them_accusative } zum { small_board_dative }, und das { can_they } noch nicht gewinnen.

effect_awaits_cell =
    { $opponent ->
        [you] In derselben Reihe verschwindet gleich dein Zeichen { mark_place }.
       *[other] In derselben Reihe verschwindet gleich das Zeichen { of_them } { mark_place }.
    }
effect_gives_up_cell = { Owners_mark } muss weg, und dort { can_they } gewinnen.
effect_line_will_not_last = { Owners_mark } verschwindet gleich, also hält die { line_name } nicht.
effect_line_needs_no_block = { Owners_mark } verschwindet gleich, also muss niemand die { line_name } blocken.

## What a move means for the result.

claim_fills_board = Das ist der letzte Zug, also endet die Runde unentschieden.
claim_makes_losing_line = Das bildet eine Reihe, und damit verliert man.
claim_must_make_line = Jedes freie Feld bildet eine Reihe, und damit verliert man.
claim_wins_with_boards = Drei Bretter in einer Reihe: Das ist der Sieg.
claim_completes = Die { line_name } ist fertig: Das ist der Sieg.
claim_makes_a_row = Jetzt sind es { count_word } in einer Reihe: Das ist der Sieg.
claim_completes_lines = Gleich { count_word } Reihen sind fertig: Das ist der Sieg.
claim_wins_slowly = Auch das führt zum Sieg, aber mit { the_cell_dative } { would_have_mover } sofort gewonnen.
claim_outlasts =
    { $opponent ->
        [you] Das führt zum Sieg: Du wirst zuerst eine Reihe bilden müssen.
       *[other] Das führt zum Sieg: { character } wird zuerst eine Reihe bilden müssen.
    }
claim_forces_win =
    { $moves ->
        [0] Das führt sicher zum Sieg.
       *[other] So { mover_wins_inverted }{ in_moves }, und { they_can } nichts dagegen tun.
    }
claim_that_wins =
    { $moves ->
        [0] Das führt sicher zum Sieg.
       *[other] So { mover_wins_inverted }{ in_moves }.
    }
claim_all_tie = Hier verliert kein Zug.
claim_only_tie = Jeder andere Zug verliert.
claim_keeps_tie =
    { $mover ->
        [you] So bleibst du in Sicherheit.
       *[other] So bleibt { $mover } in Sicherheit.
    }
claim_blocks_one = { They_can } auf { count_word } Feldern gewinnen, und der Zug blockt nur eins.
claim_blocks_none = { They_can } auf { count_word } Feldern gewinnen, und der Zug blockt keins davon.
claim_holds_out_longest = { They_can } sicher gewinnen, aber so dauert es am längsten.
claim_best_try = { They_can } sicher gewinnen, aber das ist wohl der beste Versuch.
claim_lost_far_off = Mit perfektem Spiel { can_they } gewinnen, also halte dagegen.
claim_lost = { They_can } trotzdem sicher gewinnen.
claim_looks_strongest = Das sieht am besten aus.

## What a wrong move allows.

harm_line_did_not_last = { Owners_mark } musste weg, also wurde es keine Reihe.
harm_needless_block = { Owners_mark } war schon fast weg, also war Blocken dort nicht nötig.
harm_played_under = Das öffnet das Feld darüber, und dort { can_they } gewinnen.
harm_ends_in_tie = Damit endet die Runde unentschieden.
harm_allows_tie = Jetzt { can_they } ein Unentschieden schaffen.
harm_loses = Jetzt { can_they } sicher gewinnen.
harm_allows_win = Jetzt { can_they } mit { the_cell_dative } sofort gewinnen.
harm_allows_fork = Jetzt { can_they } { the_cell } nehmen und zwei Drohungen auf einmal schaffen.
harm_allows_blocking_fork = Jetzt { can_they } mit { the_cell_dative } blocken und zwei Drohungen auf einmal schaffen.
harm_allows_forced_win = Jetzt { can_they } { the_cell } nehmen und{ in_moves } sicher gewinnen.
harm_too_slow = So dauert es bis zum Sieg zu lange.
harm_wins_no_board = Damit ist kein kleines Brett gewonnen.
harm_misses_centre = Das ist nicht die mittlere Spalte.
harm_may_lose_win = Vielleicht gewinnt auch dieser Zug, aber das ist nicht bewiesen.
harm_looks_worse = Das scheint { them_dative } sehr zu helfen, aber sicher ist das nicht.
reply_won = Damit ist die Runde verloren.
reply_forked = Das schafft zwei Drohungen auf einmal.
reply_stopped_win = Jetzt ist der schnelle Sieg weg.

## What would have been better.

better_win_at_once = Mit { the_cell_dative } { would_have_mover } sofort gewonnen.
better_win = Mit { the_cell_dative } { would_have_mover }{ in_moves } gewinnen können.
better_block = { Mover_would_have } dort blocken müssen.
better_tie =
    { $mover ->
        [you] Mit { the_cell_dative } wärst du in Sicherheit gewesen.
       *[other] Mit { the_cell_dative } wäre { $mover } in Sicherheit gewesen.
    }
better_hold_out = Mit { the_cell_dative } { would_have_mover } länger durchgehalten.
better_try = Am besten ist wohl { the_cell }.

## A review.

flag_win_to_loss = { Mover_had } den Sieg vor Augen, doch dieser Zug verliert
flag_had_a_win = { Mover_would_have } hier gewinnen können
flag_loses = Nach diesem Zug { can_they } gewinnen
flag_loses_quickly = Nach diesem Zug { can_they } schnell gewinnen
flag_lost_after = Nach diesem Zug { had_they } den Sieg sicher
flag_turning_point = Hier wendet sich wohl das Spiel

reprieve_proven = Schon nach Zug { $lost_at } { would_have_they } gewinnen können, aber Zug { $let_off_at } hat den Sieg verschenkt.
reprieve_unproven = Schon nach Zug { $lost_at } { would_have_they } gewinnen können, aber nach Zug { $let_off_at } ist kein Sieg bewiesen.

summary_decided = Zug { $number } hat die Runde entschieden.
summary_last_slip = Der letzte Fehler war Zug { $number }.
summary_lost_after = Nach Zug { $number } { had_they } den Sieg sicher.
summary_suspected = Kein Fehler ist bewiesen, aber sieh dir Zug { $number } an.
summary_nobody_erred = Niemand hat einen Fehler gemacht.
summary_nothing_proven = Bei keinem Zug ist ein Fehler bewiesen.
