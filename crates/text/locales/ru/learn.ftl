learn = Обучение
learn_parts = Разделы обучения
never_lose = Без поражений
other_games = Другие игры
lessons = Уроки
learn_never_lose = Играй без поражений
learn_next_lesson = Урок { $number } из { $total }
learn_exam_is_next = Сдай экзамен
learn_unbeatable = Тебя не победить!
lesson_done = пройден
lesson_is_next = следующий
offer_title = Играешь впервые?
offer_detail =
    { $count ->
        [one] Научись всего за { $count } ход
        [few] Научись всего за { count_word } хода
       *[other] Научись всего за { count_word } ходов
    }

lesson_title =
    { $lesson ->
       *[finish] Собери линию
        [block] Защита
        [fork] Сразу две угрозы
        [first_reply] Первый ответ
        [corner_trap] Ловушка в углах
        [edge_traps] Ловушки на краю
        [set_trap] Поставь ловушку
        [vanishing] { game_vanishing }
        [ultimate] { game_ultimate }
        [gomoku] { game_gomoku }
        [misere] { game_misere }
    }
lesson_gist =
    { $lesson ->
       *[finish] Не упусти победу
        [block] Закрой линию вовремя
        [fork] Закрыть можно только одну
        [first_reply] Центр, а если занят — угол
        [corner_trap] Ответь ходом на край
        [edge_traps] Займи угол между знаками
        [set_trap] Поймай соперника на ошибке
        [vanishing] Следи за бледными знаками
        [ultimate] { appeal_ultimate }
        [gomoku] Закрой тройку вовремя
        [misere] Пусть линию соберёт соперник
    }
lesson_rule =
    { $lesson ->
       *[finish] Можешь собрать линию — собирай.
        [block] Не можешь сразу победить — закрой линию соперника.
        [fork] Когда можешь, создавай сразу две угрозы.
        [first_reply] Если нет ничего срочного, займи центр. Он занят? Займи угол.
        [corner_trap] У тебя центр, а у соперника углы напротив друг друга? Займи край.
        [edge_traps] У тебя центр, а у соперника край? Займи угол между его знаками.
        [set_trap] Начни с угла. Заставь соперника защищаться, а потом создай две угрозы.
        [vanishing] Бледный знак скоро исчезнет. На свой не надейся, а линию строй через чужой.
        [ultimate] Твой ход решает, на каком поле ходить сопернику. Выиграй три поля в ряд.
        [gomoku] Закрывай тройку, открытую с двух концов, иначе проиграешь.
        [misere] Не собирай линию и занимай клетки, нужные сопернику.
    }
lesson_place = Шаг { $number } из { $total }
lesson_right = Да!
lesson_also_right = Так тоже можно
lesson_finished = Урок пройден!
introduction_finished = Можно играть!
play_this_game = Играть в эту игру

rule_do =
    { $rule ->
       *[win] Собери линию
        [block] Закрой чужую линию
        [fork] Создай две угрозы
        [spring_trap] Заставь защищаться
        [open_in_corner] Начни с угла
        [take_edge] Займи край
        [take_corner_between] Займи угол между ними
        [take_centre] Займи центр
        [take_corner] Займи угол
    }
rule_see =
    { $rule ->
       *[win] У тебя два знака на линии. Ещё один — и победа!
        [block] У { $opponent } два знака на линии. Помешай!
        [fork] Найди клетку, которая даст тебе два пути к победе.
        [spring_trap] Знак { $opponent } не в центре. Создай угрозу, которая готовит ещё две.
        [open_in_corner] Так у { $opponent } больше всего шансов ошибиться.
        [take_edge] У { $opponent } углы напротив друг друга. Это ловушка!
        [take_corner_between] Игрок { $opponent } хочет занять угол, где сходятся две его линии.
        [take_centre] Ничего срочного нет, а центр свободен.
        [take_corner] Осторожно: на этот раз центр у { $opponent }.
    }
rule_why =
    { $rule ->
       *[win] Три в ряд. Твоя победа!
        [block] Клетка была нужна игроку { $opponent }, а теперь она твоя.
        [fork] У тебя было два пути к победе, а { $opponent } мог закрыть только один.
        [spring_trap] Игроку { $opponent } пришлось защищаться, и мешать двум твоим угрозам было некогда.
        [open_in_corner] Теперь игроку { $opponent } нужно занять центр. Любой другой ответ проигрывает!
        [take_edge] Теперь игроку { $opponent } придётся защищаться, и он не успеет создать две угрозы.
        [take_corner_between] Теперь { $opponent } не создаст там две угрозы.
        [take_centre] Через центр идут четыре линии — больше, чем через любую другую клетку.
        [take_corner] Когда центр у { $opponent }, ход на край проигрывает. А в углу ты в безопасности.
    }

vanishing_do =
    { $step ->
       *[1] Поставь четвёртый знак
        [2] Собери прочную линию
        [3] Целься в бледный знак O
    }
vanishing_see =
    { $step ->
       *[1] Остаются только три знака. Ходи куда хочешь и следи за своим бледным.
        [2] Твой бледный знак вот-вот исчезнет. Дострой линию из двух других.
        [3] O сейчас освободит левый верхний угол. Выстрой два знака в линию с ним, а потом займи его.
    }
vanishing_why =
    { $step ->
       *[1] Твой самый старый знак исчез, и его клетка снова свободна.
        [2] Два твоих новых знака остались. Твоя победа!
        [3] Игрок O не мог закрыть клетку, из которой уходил. Твоя победа!
    }
ultimate_do =
    { $step ->
       *[1] Займи любую клетку
        [2] Ходи, куда отправили
        [3] Выиграй малое поле
        [4] Выбери открытое поле
        [5] Выиграй партию
    }
ultimate_see =
    { $step ->
       *[1] Здесь девять малых полей. Смотри, куда твой ход отправит O.
        [2] Игрок O занял правую верхнюю клетку, значит, тебе ходить на правом верхнем поле.
        [3] Собери три в ряд — и малое поле твоё.
        [4] Игрок O отправил тебя на закрытое поле, так что ходи на любом другом. Выиграй одно!
        [5] У тебя два поля в ряд. Выиграй третье!
    }
ultimate_why =
    { $step ->
       *[1] Какую клетку займёшь, на такое поле и отправишь O.
        [2] А теперь твой ход решает, на каком поле ходит O.
        [3] Это поле твоё, и теперь оно закрыто.
        [4] Свободный выбор очень помогает, так что не дари его сопернику.
        [5] Три поля в ряд. Твоя победа!
    }
gomoku_do =
    { $step ->
       *[1] Собери пять в ряд
        [2] Закрой чужую тройку
        [3] Сделай из тройки четвёрку
    }
gomoku_see =
    { $step ->
       *[1] У тебя четыре знака. Ещё один — и победа!
        [2] У O тройка, открытая с двух концов. Скорее закрой один конец.
        [3] Твоя тройка не закрыта. Собери четвёрку, открытую с двух концов.
    }
gomoku_why =
    { $step ->
       *[1] Пять в ряд. Твоя победа!
        [2] Ещё ход — и у O была бы четвёрка и два пути к победе.
        [3] Игрок O мог закрыть только один конец.
    }
misere_do =
    { $step ->
       *[1] Не собирай линию
        [2] Отними последний выход
    }
misere_see =
    { $step ->
       *[1] Здесь три в ряд — проигрыш. Найди клетку, где не выйдет линии.
        [2] Займи единственную клетку, где у { $opponent } не вышло бы линии.
    }
misere_why =
    { $step ->
       *[1] Линии нет, так что ты ещё в игре.
        [2] Игроку { $opponent } пришлось собрать линию. Твоя победа!
    }

exam = Экзамен
exam_gist = Все ловушки за обе стороны
exam_was_passed = Сдан
exam_place = Вопрос { $number } примерно из { $total }
exam_place_spoilt = Вопрос { $number } примерно из { $total } · уже без зачёта
exam_you_are = Ты играешь за { $mark }
exam_opening = Сдай без ошибок и подсказок — и сможешь больше не проигрывать. Для начала: какой твой любимый первый ход?
exam_question = Найди ход, который не проигрывает.
exam_opening_taken = А теперь все ловушки, которые бывают после него.
lesson_named = Урок: { lesson_title }
exam_comes_back = Этот вопрос ещё вернётся для тренировки.
start_again = Начать заново
exam_passed = Тебя не победить!
exam_passed_text =
    { $questions ->
        [one] Позади { $questions } вопрос, и все ответы верны.
        [few] Позади { $questions } вопроса, и все ответы верны.
       *[other] Позади { $questions } вопросов, и все ответы верны.
    } Играй так же, не упускай победу и вовремя защищайся — и тебя никто не обыграет.
exam_failed = Хорошая тренировка
exam_misses =
    { $misses ->
        [1] У тебя одна ошибка.
        [2] У тебя две ошибки.
        [one] У тебя { $misses } ошибка.
        [few] У тебя { $misses } ошибки.
       *[other] У тебя { $misses } ошибок.
    }
exam_hints =
    { $hints ->
        [1] Взята одна подсказка.
        [one] Взята { $hints } подсказка.
        [few] Взято { $hints } подсказки.
       *[other] Взято { $hints } подсказок.
    }
exam_failed_text = Чтобы сдать, пройди всё без ошибок и подсказок.
exam_again = Пересдать экзамен

puzzle_sets = Наборы задач
set_win_now = Победи сразу
set_block = Защита
set_make_fork = Сделай вилку
set_stop_fork = Не допусти вилку
set_win_in_three = Победа в 3 хода
set_vanishing = { game_vanishing }
set_five_by_five = Поле 5×5
set_gomoku = { game_gomoku }
set_ultimate = { game_ultimate }
set_mistakes = Твои ошибки
gist_win_now = Собери линию
gist_block = Закрой линию вовремя
gist_make_fork = Создай сразу две угрозы
gist_stop_fork = Заметь две угрозы заранее
gist_win_in_three = Найди путь к двум угрозам
gist_vanishing = Смотри, что исчезнет
gist_forced_wins = Найди верную победу
gist_mistakes = Из твоих партий в Истории
set_progress = { $solved } из { $total }
set_hinted = { $hinted } с подсказкой
set_waiting =
    { $waiting ->
        [0] Пока нет
       *[other] Ещё { $waiting }
    }
set_looking = Ищем…
set_finished = Всё решено!
set_unfinished = Задачи закончились
set_result = Решено: { $solved } из { $total }.
set_result_hinted =
    { $hinted ->
        [1] Одна — с подсказкой.
       *[other] С подсказками: { $hinted }.
    }
set_try_the_rest = Решить остальные
next_set = Следующий набор

one_moment = Минутку
looking_for_puzzles = Ищем задачи…
nothing_to_practise = Пока нечего решать
nothing_to_practise_text = Здесь появятся ошибки из твоих партий.

puzzle_place = Задача { $number } из { $total }
puzzle_place_solved = Задача { $number } из { $total } · уже решена
puzzle_place_hinted = Задача { $number } из { $total } · решена с подсказкой
puzzle_holdings = У { $mark }: { $cells }.
puzzle_your_move = Твой ход
puzzle_checking = Проверяем
puzzle_right_so_far = Пока верно
puzzle_keep_going = Продолжай.
puzzle_solved = Решено
puzzle_looks_good = Похоже, хорошо
puzzle_wrong = Не тот ход
puzzle_not_proven = Не доказано
puzzle_not_there = Туда нельзя

you_are = Ты играешь за { $mark }.
task_win_within =
    { $moves ->
        [1] Победи за один ход.
       *[other] Победи за { n_moves }.
    }
task_win = Найди победный ход.
task_fork = Создай сразу две угрозы и победи.
task_block = Не дай игроку { $opponent } победить следующим ходом.
task_stop_fork = Игрок { $opponent } хочет создать сразу две угрозы. Найди безопасный ход.
task_hold = Найди ход, который не проигрывает.
task_best_try = Поищи лучший ход. Не доказано, что здесь есть безопасный.
task_win_board = Выиграй малое поле.
task_move = Займи любую клетку.

verdict_wins = Это победа.
verdict_wins_misere = Это победа: игроку { $opponent } придётся собрать линию.
verdict_blocks = Этот ход закрывает линию { $opponent }.
verdict_holds = Так ты в безопасности.
verdict_does_not_win = Так не победить.
verdict_loses = Так у { $opponent } верная победа.
verdict_promising = Похоже, этот ход не хуже других, но оценка примерная.
verdict_looks_weaker = Похоже, есть ход получше, но это не доказано.
verdict_not_proven = Не хватило времени проверить, верен ли этот ход.
verdict_already_lost = Здесь проигрывает любой ход, так что дело не в этом ходе.
retry_from = Переиграй ход { $number }.
retry_well_found = Отличная находка!
retry_holds = Этот ход не проигрывает. Теперь смотри в оба.
retry_undo = Отмени ход и подумай ещё.
retry_play_on = Отмени ход или играй дальше и проверь.

daily = Задача дня
daily_is_waiting = Есть новая задача
daily_is_solved = Сегодня решена
daily_streak = { n_days } подряд
daily_place = { weekday } · { $game }
daily_solved = Решено!
daily_tries =
    { $tries ->
        [1] Получилось с первой попытки.
       *[other] Получилось с { $tries }-й попытки.
    }
daily_hinted = Помогла подсказка.
daily_tomorrow = Завтра будет новая задача.
daily_longest_streak = Твой рекорд — { n_days } подряд.
daily_week = Решено на этой неделе: { $solved }
daily_result_title = { title }, задача дня { $number } · { $game }
daily_result_tries =
    { $tries ->
        [1] С первого раза
       *[other] { n_tries }
    }
copy_result = Скопировать результат
result_copied = Результат скопирован
daily_other = Ещё задача: { $game }
play_it_again = Решить снова
weekday_initial =
    { $weekday ->
       *[0] Пн
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
        [6] Вс
    }
your_lesson = Твой урок
