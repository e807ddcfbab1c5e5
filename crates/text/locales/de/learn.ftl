### Learn: the course, the exam, puzzles and the daily puzzle.

learn = Lernen
learn_parts = Lernbereiche
never_lose = Nie verlieren
other_games = Andere Spiele
lessons = Lektionen
learn_never_lose = Nie mehr verlieren
learn_next_lesson = Lektion { $number } von { $total }
learn_exam_is_next = Mach die Prüfung
learn_unbeatable = Unschlagbar!
lesson_done = geschafft
lesson_is_next = jetzt dran
offer_title = Ist das Spiel neu für dich?
offer_detail =
    { $count ->
        [one] Lerne es in nur einem Zug
       *[other] Lerne es in nur { count_word } Zügen
    }

## The course. Each lesson has a title, a line that sums it up, and a rule to take away.

lesson_title =
    { $lesson ->
       *[finish] Mach die Reihe fertig
        [block] Blocken
        [fork] Zwei Drohungen auf einmal
        [first_reply] Die erste Antwort
        [corner_trap] Die Eckfalle
        [edge_traps] Die Randfallen
        [set_trap] Stell selbst eine Falle
        [four] { game_four }
        [four_centre] Die mittlere Spalte
        [four_under] Nicht darunter!
        [four_fork] Zwei Wege zum Sieg
        [four_stack] Übereinander
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Gewinne, wenn es geht
        [block] Stoppe eine Reihe rechtzeitig
        [fork] Nur eine lässt sich blocken
        [first_reply] Nimm die Mitte, sonst eine Ecke
        [corner_trap] Antworte mit einem Randfeld
        [edge_traps] Nimm die Ecke dazwischen
        [set_trap] Nutze eine falsche Antwort aus
        [four] Einwerfen, gewinnen, blocken
        [four_centre] Hier gibt es die meisten Reihen
        [four_under] Hilf dem Gegner nicht hoch
        [four_fork] Nur einer lässt sich blocken
        [four_stack] Wer unten blockt, verliert oben
        [vanishing] Achte auf blasse Zeichen
        [ultimate] { appeal_ultimate }
        [gomoku] Blocke Dreierreihen rechtzeitig
        [misere] Zwinge den Gegner zur Reihe
    }
lesson_rule =
    { $lesson ->
       *[finish] Wenn du eine Reihe fertig machen kannst, dann tu es.
        [block] Wenn du nicht sofort gewinnen kannst, blocke die Reihe des Gegners.
        [fork] Schaffe zwei Drohungen auf einmal, wenn du kannst.
        [first_reply] Wenn nichts eilt, nimm die Mitte. Ist sie besetzt, nimm eine Ecke.
        [corner_trap] Du hast die Mitte und dein Gegner zwei Ecken schräg gegenüber? Nimm ein Randfeld.
        [edge_traps] Du hast die Mitte und dein Gegner ein Randfeld? Nimm die Ecke zwischen seinen Zeichen.
        [set_trap] Beginne in einer Ecke. Zwinge deinen Gegner zum Blocken und schaffe dann zwei Drohungen.
        [four] Ein Stein fällt, so weit er kann. Gewinne, wenn du kannst, und blocke, wenn du musst.
        [four_centre] Wenn nichts eilt, spiele in die mittlere Spalte.
        [four_under] Schau auf das Feld über deinem Zug. Spiele nie unter das Siegfeld des Gegners.
        [four_fork] Schaffe zwei Drohungen auf einmal. Blocke eine Zweierreihe des Gegners, wenn beide Enden frei sind.
        [four_stack] Schaffe zwei Drohungen in einer Spalte. Wird die untere geblockt, nimm die obere.
        [vanishing] Ein blasses Zeichen verschwindet gleich. Verlass dich nicht auf deins. Plane mit dem Feld, das dein Gegner räumt.
        [ultimate] Dein Feld bestimmt das Brett des Gegners. Gewinne drei Bretter in einer Reihe.
        [gomoku] Blocke eine Dreierreihe mit Platz an beiden Enden, sonst verlierst du.
        [misere] Bilde nie eine Reihe, und nimm die Felder, die dein Gegner braucht.
    }
lesson_place = Schritt { $number } von { $total }
lesson_right = Ja!
lesson_also_right = Das geht auch
lesson_finished = Lektion geschafft!
introduction_finished = Du bist bereit!
play_this_game = Jetzt spielen

## A step of the course: what to do, what to look at, and why it worked.

rule_do =
    { $rule ->
       *[win] Mach die Reihe fertig
        [block] Blocke die Reihe
        [fork] Schaffe zwei Drohungen
        [spring_trap] Zwinge zum Blocken
        [open_in_corner] Beginne in einer Ecke
        [take_edge] Nimm ein Randfeld
        [take_corner_between] Nimm die Ecke dazwischen
        [take_centre] Nimm die Mitte
        [take_corner] Nimm eine Ecke
    }
rule_see =
    { $rule ->
       *[win] Du hast zwei in einer Reihe. Noch eins, und du gewinnst!
        [block] { $opponent } hat zwei in einer Reihe. Geh dazwischen!
        [fork] Finde das Feld, das dir zwei Wege zum Sieg öffnet.
        [spring_trap] { $opponent } hat die Mitte nicht genommen. Schaffe eine Drohung, die zwei weitere vorbereitet.
        [open_in_corner] So kann { $opponent } am meisten falsch machen.
        [take_edge] { $opponent } hat zwei Ecken schräg gegenüber. Das ist eine Falle!
        [take_corner_between] { $opponent } will die Ecke, in der sich zwei eigene Reihen treffen.
        [take_centre] Nichts eilt, und die Mitte ist frei.
        [take_corner] Vorsicht: Diesmal hat { $opponent } die Mitte.
    }
rule_why =
    { $rule ->
       *[win] Drei in einer Reihe. Du gewinnst!
        [block] Du hast das Feld genommen, das { $opponent } brauchte.
        [fork] Du hattest zwei Wege zum Sieg, und { $opponent } konnte nur einen blocken.
        [spring_trap] { $opponent } musste blocken und hatte keine Zeit, deine zwei Drohungen zu verhindern.
        [open_in_corner] Jetzt muss { $opponent } die Mitte nehmen. Jede andere Antwort verliert!
        [take_edge] Jetzt muss { $opponent } dich blocken und hat keine Zeit für zwei Drohungen.
        [take_corner_between] Jetzt kann { $opponent } dort keine zwei Drohungen schaffen.
        [take_centre] Durch die Mitte gehen vier Reihen. So viele hat kein anderes Feld.
        [take_corner] Hat { $opponent } die Mitte, verlierst du mit einem Randfeld. In einer Ecke bist du sicher.
    }

## The same for the other games, by step.

vanishing_do =
    { $step ->
       *[1] Setze ein viertes Zeichen
        [2] Bilde eine Reihe, die hält
        [3] Ziele auf das blasse O
    }
vanishing_see =
    { $step ->
       *[1] Du behältst nur drei. Nimm irgendein Feld und achte auf dein blasses Zeichen.
        [2] Dein blasses Zeichen verschwindet gleich. Gewinne mit den beiden anderen.
        [3] O muss gleich die Ecke oben links räumen. Bring zwei Zeichen in eine Reihe mit ihr und nimm sie dann.
    }
vanishing_why =
    { $step ->
       *[1] Dein ältestes Zeichen ist weg, und sein Feld ist wieder frei.
        [2] Deine zwei neuesten Zeichen sind geblieben. Du gewinnst!
        [3] O musste das Feld räumen und konnte dort nicht blocken. Du gewinnst!
    }
ultimate_do =
    { $step ->
       *[1] Nimm irgendein Feld
        [2] Spiele, wohin O dich schickt
        [3] Gewinne ein kleines Brett
        [4] Wähle ein offenes Brett
        [5] Gewinne das Spiel
    }
ultimate_see =
    { $step ->
       *[1] Es gibt neun kleine Bretter. Schau, wohin dein Zug O schickt.
        [2] O hat ein Feld oben rechts genommen, also musst du im Brett oben rechts spielen.
        [3] Mit drei in einer Reihe gewinnst du ein kleines Brett.
        [4] O schickt dich zu einem geschlossenen Brett, also darfst du in jedem anderen spielen. Gewinne eins!
        [5] Du hast zwei Bretter in einer Reihe. Gewinne das dritte!
    }
ultimate_why =
    { $step ->
       *[1] Dein Feld schickt O zum passenden Brett.
        [2] Und jetzt schickt dein Feld O zum passenden Brett.
        [3] Das Brett gehört dir und ist jetzt geschlossen.
        [4] Freie Wahl hilft sehr. Verschenke sie also lieber nicht.
        [5] Drei Bretter in einer Reihe. Du gewinnst!
    }
gomoku_do =
    { $step ->
       *[1] Bring fünf in eine Reihe
        [2] Blocke die Dreierreihe
        [3] Verlängere auf vier
    }
gomoku_see =
    { $step ->
       *[1] Du hast vier. Noch eins, und du gewinnst!
        [2] O hat drei mit Platz an beiden Enden. Blocke jetzt ein Ende.
        [3] O hat nicht geblockt. Bilde eine Viererreihe mit Platz an beiden Enden.
    }
gomoku_why =
    { $step ->
       *[1] Fünf in einer Reihe. Du gewinnst!
        [2] Einen Zug später hätte O vier gehabt und zwei Wege zum Sieg.
        [3] O konnte nur ein Ende blocken.
    }
misere_do =
    { $step ->
       *[1] Bilde keine Reihe
        [2] Versperre den letzten Ausweg
    }
misere_see =
    { $step ->
       *[1] Hier verliert, wer drei in einer Reihe hat. Finde ein Feld, das keine Reihe bildet.
        [2] Nimm das einzige Feld, auf dem { $opponent } keine Reihe bilden würde.
    }
misere_why =
    { $step ->
       *[1] Keine Reihe, also bist du noch im Spiel.
        [2] { $opponent } musste eine Reihe bilden. Du gewinnst!
    }
four_do =
    { $idea ->
       *[drop] Wirf einen Stein ein
        [win] Mach vier in einer Reihe
        [block] Blocke die Reihe
        [centre] Nimm die mittlere Spalte
        [under] Hilf O nicht
        [fork] Schaffe zwei Drohungen
        [stop_fork] Blocke die Zweierreihe
        [stack] Staple zwei Drohungen
    }
four_see =
    { $idea ->
       *[drop] Wähle eine Spalte und sieh zu, wie dein Stein fällt.
        [win] Du hast drei in einer Reihe. Noch einer, und du gewinnst!
        [block] O hat drei in einer Reihe. Geh dazwischen!
        [centre] Nichts eilt. Durch welche Spalte gehen die meisten Reihen?
        [under] O erreicht sein Siegfeld noch nicht. Spiele nicht darunter!
        [fork] Finde die Spalte, die dir zwei Wege zum Sieg öffnet.
        [stop_fork] O hat zwei mit Platz an beiden Enden. Blocke jetzt ein Ende.
        [stack] Schaffe zwei Siegfelder übereinander.
    }
four_why =
    { $idea ->
       *[drop] Ein Stein fällt auf das unterste freie Feld.
        [win] Vier in einer Reihe. Du gewinnst!
        [block] Du hast das Feld genommen, das O brauchte.
        [centre] Jede waagerechte oder schräge Reihe braucht die mittlere Spalte.
        [under] O erreicht sein Siegfeld immer noch nicht.
        [fork] Du hattest zwei Wege zum Sieg, und O konnte nur einen blocken.
        [stop_fork] Einen Zug später hätte O zwei Wege zum Sieg gehabt.
        [stack] Wer das untere Feld blockt, öffnet nur das obere.
    }

## The exam. Only a pass may say "unschlagbar".

exam = Die Prüfung
exam_gist = Jede Falle, von beiden Seiten
exam_was_passed = Bestanden
exam_place = Frage { $number } von etwa { $total }
exam_place_spoilt = Frage { $number } von etwa { $total } · nur noch Übung
exam_you_are = Du bist { $mark }
exam_opening = Bestehst du ohne Fehler und ohne Tipp, musst du nie mehr verlieren. Wo möchtest du anfangen?
exam_question = Finde einen Zug, mit dem du nicht verlierst.
exam_opening_taken = Jetzt kommen alle Fallen, die darauf folgen können.
lesson_named = Lektion: { lesson_title }
exam_comes_back = Die Frage kommt zum Üben noch einmal.
start_again = Von vorn
exam_passed = Du bist unschlagbar!
exam_passed_text = Du hast alle { $questions } Fragen beantwortet. Spiele immer diese Züge. Gewinne, wenn du kannst, und blocke, wenn du musst. Dann kann dich niemand mehr besiegen.
exam_failed = Gut geübt
exam_misses =
    { $misses ->
        [one] Du hast einen Fehler gemacht.
        [2] Du hast zwei Fehler gemacht.
       *[other] Du hast { $misses } Fehler gemacht.
    }
exam_hints =
    { $hints ->
        [one] Du hast einen Tipp genutzt.
       *[other] Du hast { $hints } Tipps genutzt.
    }
exam_failed_text = Du bestehst, wenn du es ohne Fehler und ohne Tipp schaffst.
exam_again = Prüfung wiederholen

## Puzzles

puzzle_sets = Rätselgruppen
set_win_now = Sofort siegen
set_block = Blocken
set_make_fork = Zwickmühle bauen
set_stop_fork = Zwickmühle abwehren
set_win_in_three = Sieg in 3 Zügen
set_mistakes = Deine Fehler
gist_win_now = Mach die Reihe fertig
gist_block = Stoppe eine Reihe rechtzeitig
gist_make_fork = Schaffe zwei Drohungen auf einmal
gist_stop_fork = Erkenne die Falle rechtzeitig
gist_win_in_three = Bereite zwei Drohungen vor
gist_mistakes = Aus deinen Runden im Verlauf
set_progress = { $solved } von { $total }
set_hinted = { $hinted } mit Tipp
set_waiting =
    { $waiting ->
        [0] Nichts offen
       *[other] { $waiting } offen
    }
set_looking = Suche läuft …
set_finished = Alle gelöst!
set_unfinished = Das war das letzte Rätsel
set_result = Du hast { $solved } von { $total } gelöst.
set_result_hinted =
    { $hinted ->
        [one] Bei einem hat ein Tipp geholfen.
       *[other] Bei { $hinted } haben Tipps geholfen.
    }
set_try_the_rest = Den Rest lösen
next_set = Mehr Rätsel
trainer = Rätseltraining
trainer_mixed = Gemischt
trainer_rating = Wertung { $rating }
trainer_solved = Bisher gelöst: { $solved }
trainer_again = Neuer Versuch
trainer_comes_back = Dieses Rätsel kommt in ein paar Tagen wieder.
trainer_played_out = Das Brett zeigt, wie es geht.

one_moment = Einen Moment
looking_for_puzzles = Rätsel werden gesucht …
nothing_to_practise = Nichts zu üben
nothing_to_practise_text = Hier erscheinen die Fehler aus deinen Runden.

puzzle_place = Rätsel { $number } von { $total }
puzzle_place_solved = Rätsel { $number } von { $total } · schon gelöst
puzzle_place_hinted = Rätsel { $number } von { $total } · mit Tipp gelöst
puzzle_holdings = { $mark } hat { $cells }.
puzzle_your_move = Dein Zug
puzzle_checking = Wird geprüft
puzzle_right_so_far = Bisher richtig
puzzle_keep_going = Weiter so.
puzzle_solved = Gelöst
puzzle_looks_good = Sieht gut aus
puzzle_wrong = Leider falsch
puzzle_not_proven = Nicht bewiesen
puzzle_not_there = Dort geht es nicht

## The goal of a puzzle or a retry, and the verdict on a move.

you_are = Du bist { $mark }.
task_win_within =
    { $moves ->
        [1] Gewinne in einem Zug.
       *[other] Gewinne in { $moves } Zügen.
    }
task_win = Finde einen Zug, mit dem du gewinnst.
task_fork = Schaffe zwei Drohungen auf einmal und gewinne dann.
task_block = Verhindere, dass { $opponent } im nächsten Zug gewinnt.
task_stop_fork = { $opponent } will zwei Drohungen auf einmal schaffen. Finde einen sicheren Zug.
task_survive = { $opponent } greift an. Finde einen Zug, der den Angriff stoppt.
task_hold = Finde einen Zug, mit dem du nicht verlierst.
task_best_try = Finde einen möglichst guten Zug.
task_win_board = Gewinne ein kleines Brett.
task_centre = Spiele in die mittlere Spalte.
task_move = Nimm irgendein Feld.

verdict_wins = So gewinnst du.
verdict_wins_misere = Du gewinnst: { $opponent } muss eine Reihe bilden.
verdict_blocks = Das blockt die Reihe von { $opponent }.
verdict_holds = So bleibst du in Sicherheit.
verdict_survives = Das stoppt den Angriff fürs Erste.
verdict_does_not_win = So gewinnst du nicht.
verdict_loses = So kann { $opponent } sicher gewinnen.
verdict_promising = Kein Zug sieht besser aus, aber das ist nur geschätzt.
verdict_looks_weaker = Ein anderer Zug sieht besser aus, aber das ist nicht bewiesen.
verdict_not_proven = Ob das richtig oder falsch ist, ließ sich so schnell nicht beweisen.
verdict_already_lost = Hier verliert jeder Zug. An diesem liegt es also nicht.
retry_from = Zurück zu Zug { $number }.
retry_was_theirs = Zug { $number } war von { $opponent }.
retry_was_forced = Bei Zug { $number } gab es keine Wahl.
retry_was_lost = Bei Zug { $number } war es schon zu spät.
retry_looked_lost = Bei Zug { $number } war es wohl schon zu spät.
retry_well_found = Gut erkannt!
retry_holds = Dieser Zug verliert nicht. Pass jetzt gut auf.
retry_undo = Nimm den Zug zurück und schau nochmal.
retry_play_on = Nimm den Zug zurück oder spiel weiter.

## The daily puzzle

daily = Tagesrätsel
daily_is_waiting = Wartet auf dich
daily_is_solved = Heute gelöst
daily_streak =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily_place = { weekday } · { $game }
daily_solved = Gelöst!
daily_tries =
    { $tries ->
        [1] Du hast es gleich beim ersten Versuch gelöst.
       *[other] Du hast es in { $tries } Versuchen gelöst.
    }
daily_hinted = Ein Tipp hat geholfen.
daily_tomorrow = Morgen gibt es ein neues.
daily_longest_streak =
    { $days ->
        [one] Deine längste Serie: 1 Tag.
       *[other] Deine längste Serie: { $days } Tage.
    }
daily_week = Diese Woche gelöst: { $solved }
daily_result_title = { title }: Tagesrätsel { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] Auf Anhieb
       *[other] { $tries } Versuche
    }
copy_result = Ergebnis kopieren
result_copied = Ergebnis kopiert
daily_other = Noch eins: { $game }
play_it_again = Nochmal spielen
more_puzzles = Mehr Rätsel
past_puzzles = Frühere Rätsel
previous_month = Voriger Monat
next_month = Nächster Monat
today = heute
solved_on_its_day = Am selben Tag gelöst
solved_later = Später gelöst
weekday_name = { weekday }
weekday_initial =
    { $weekday ->
       *[0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
        [6] So
    }
your_lesson = Deine Lektion
