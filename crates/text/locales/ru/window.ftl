back = Назад
cancel = Отмена
choose = Выбрать
clear = Очистить
close = Закрыть
confirm = Подтвердить
copy_game = Скопировать партию
copy_link = Скопировать ссылку
finish = Завершить
forfeit = Сдаться
forward = Вперёд
hint = Подсказка
history = История
home = Домой
menu = Меню
move_numbers = Номера ходов
move_values = Оценки ходов
new_match = Новый матч
new_round = Новая партия
next = Дальше
next_mistake = Следующая ошибка
ok = ОК
paste = Вставить
play = Играть
previous = Назад
puzzles = Задачи
quit = Выйти
redo = Повторить ход
reset_game = Обнулить счёт
reset_round = Заново
resume = Продолжить
review = Разбор
rules = Правила
rules_and_keys = Правила и клавиши
settings = Настройки
show_me = Показать
try_again = Ещё раз
undo = Отменить
larger_text = Текст крупнее
smaller_text = Текст мельче
usual_text = Обычный размер текста

home_spoken = Главный экран. { $opponent }
last_round = Прошлая партия
your_retry = Твоя попытка
your_puzzle = Твоя задача
game_card = Игра, { $name }, { $rule }, изменить
custom = Своя игра
opponent = Соперник
opponent_is = Соперник, { $name }
who_to_play = С кем сыграешь?
friend = Друг
friends_take_turns = Играйте вдвоём на одном экране, по очереди.
first_move = Первый ход
level_beaten = { level_name }, уровень пройден
auto_spoken = { level_name }, сила { $strength }
exact_switch = Ровно { count_word }
exact_detail = Более длинная линия не в счёт
player_starts = Начинает { $player }
loser_starts = Начинает проигравший
name_of = Имя игрока { $mark }
match_length = Матч
no_limit = Сколько угодно
first_to =
    { $wins ->
        [one] До { $wins } победы
       *[other] До { $wins } побед
    }

score_you = Ты
ties = Ничьи
score_of_mark = Побед { $mark }: { $score }
score_of_ties = Ничьих: { $score }

you_start = Ты начинаешь
your_turn = Твой ход
level_starts = Начинает { them }
level_thinks = { character } думает
level_is_stuck = { character } не может ходить
turn_of = Ходит { $player }
board = Поле
play_in_board = Ходи { on_board }
play_in_any_board = Ходи на любом поле в рамке
sent_to_board = { Mover } занял { board_cell } клетку, значит, отвечать нужно { on_board }.
hint_again = Ещё одна подсказка покажет ход
looking_for_hint = Ищем подсказку…
nothing_proven_yet = Точных оценок ходов пока нет

pasted_title = Вставлено: { $game }
retry_title = Ещё раз: ты за { $mark } против филина
side_round_note = Эта партия не идёт в счёт

you_win = Победа!
level_wins = Победил { them }
player_wins = Побеждает { $player }
winner = Победитель
winner_named = Побеждает { $name }
champion = Чемпион!
match_won = { $winner } выигрывает матч, { $won }:{ $lost }
perfect_tie = Идеальная игра!
perfect_tie_detail = Ничья с { them_ins } — лучший результат
first_win_against = Твоя первая победа над { them_ins }
wins_in_a_row_against = { n_wins } над { them_ins } подряд
auto_goes_up = Робот станет играть сильнее
auto_goes_down = Робот станет играть попроще
auto_stays_for_help = Тебе помогали, и робот играет как прежде
winner_is = Победитель, { $mark }
tie = Ничья
ending_tie = Силы равны
ending_you_forfeited = Ты сдаёшься
ending_forfeited = { $loser } сдаётся
ending_you_made_a_line = У тебя линия — победил { them }
ending_level_made_a_line = У { them_gen } линия — победа твоя
ending_made_a_line = { $loser } собирает линию — побеждает { $winner }
ending_you_won = Победа над { them_ins }{ in_moves }
ending_level_won = { character } собрал линию{ in_moves }
ending_level_forked = { character } создал сразу две угрозы
ending_won = { $winner } побеждает{ in_moves }

see_why = Почему так вышло?
see_why_detail = Разбери партию с тренером
see_why_move = Всё из-за хода { $number }
ready_for = Сыграешь с { them_ins }?
ready_for_detail =
    { $level ->
        [medium] Он закрывает твои линии
        [hard] Он реже ошибается
       *[master] Он сильнее всех
    }
try_game = Попробуй игру «{ $game }»
try_again_detail = С той же позиции

spoken_sentence = { $words }.
list_of = { $before }, { $item }
spoken_move = { $mover } ходит на { $cell }.
spoken_board_won = { $mover } ходит на { $cell } и выигрывает { board_name } поле.
spoken_suggestion = Совет: { $title }
spoken_undone = Отменено.
spoken_tie = Партия окончилась ничьей.
spoken_you_start = Ты начинаешь, играешь за { $mark }.
spoken_your_turn = Твой ход, ты за { $mark }.

cell_empty = пусто
cell_vanishes_next = исчезнет следующим
cell_vanishes_later = самый старый знак игрока
cell_move_number = ход { $number }
cell_last_move = последний ход
cell_lands_here = следующая в столбце
cell_column_full = столбец заполнен
cell_in_line = в линии
cell_hint = подсказка
cell_look_here = смотри сюда
cell_played_next = следующий ход
cell_right_move = верный ход
cell_looks_best = похоже, лучший ход
cell_in_board = { board_name } поле
cell_won_by = выиграно игроком { $mark }
cell_board_full = заполнено
cell_sends = отправляет на { board_name } поле
cell_frees = даёт свободный выбор
cell_not_playable = ходить нельзя
cell_not_proven = Не доказано
tap_again = нажми ещё раз

sound_on = Звук включён
sound_off = Звук выключен
game_copied = Партия скопирована
link_copied = Ссылка скопирована
copy_failed = Буфер обмена недоступен
round_kept = Партия осталась в Истории

reset_game_title = Обнулить счёт?
reset_game_text = Поле тоже очистится. История и звёзды останутся, как и твой счёт в других играх и с другими соперниками.
give_up = Сдаться
forfeit_title = Сдаться в этой партии?
forfeit_text = Победа достанется компьютеру.
forfeit_friends_title = Кто сдаётся?
forfeit_friends_text = Победа достанется сопернику.
player_forfeits = { $player } сдаётся
clear_history_title = Очистить Историю?
clear_history_text = Итоги и все партии в Истории, даже недоигранные, пропадут навсегда, и ты выйдешь из комнат, где игра окончена. Счёт, звёзды и «Твои ошибки» останутся.
restart_match_title = Начать новый матч?
restart_match_text = Счёт уже { $x }:{ $o }, и так сократить матч нельзя. Новый начнётся с 0:0.
cannot_open_title = Не удалось открыть партию
nothing_to_paste = Вставлять нечего. Сначала скопируй партию, например «classic b2 a1».

cannot_think_title = Компьютер не смог сделать ход
thinker_crashed = Пока он думал, что-то пошло не так. Твоя игра не пропала.
thinker_not_started = Система не дала ему запуститься. Твоя игра не пропала, и вдвоём играть можно.
thinker_blocked = Браузер не запустил Web Worker, в котором он думает. Твоя игра не пропала, и вдвоём играть можно.
play_a_friend = Играть с другом

pick_a_game = Выбери игру
games = Игры
levels_beaten = пройдено: { $levels }
custom_game = Своя игра
custom_spoken = Своя игра: { $rule }
custom_detail = Свой размер поля и длина линии
width = Ширина
height = Высота
line = Длина линии
decrease =
    { $what ->
        [width] Уменьшить ширину, сейчас { $value }
        [height] Уменьшить высоту, сейчас { $value }
       *[line] Укоротить линию, сейчас { $value }
    }
increase =
    { $what ->
        [width] Увеличить ширину, сейчас { $value }
        [height] Увеличить высоту, сейчас { $value }
       *[line] Удлинить линию, сейчас { $value }
    }
misere_detail = Кто соберёт линию, проиграет

your_mark = Против компьютера
your_mark_later = Против компьютера, со следующей партии
play_as = Играть за { $mark }
language = Язык
language_name = Русский
language_in_english = Russian
language_of_system = Как на устройстве
language_note = Переводы написаны моделью ИИ, в них могут быть ошибки.
no_font_title = Нет шрифта: { $language }
no_font_text = На этом компьютере нет шрифта для этого языка. Установи его, например Noto Sans CJK, и запусти игру снова. Или выбери другой язык в настройках.
theme = Тема
theme_night = Ночь
theme_paper = Бумага
theme_high_contrast = Контраст
text_size = Размер текста
text_size_is = Размер текста { percent }
percent = { $percent }%
sound = Звук
sound_detail = Тихие звуки при ходах и в конце партии
read_aloud = Читать вслух
read_aloud_detail = Озвучивает подсказки, уроки и результаты
reactions = Реакции
reactions_detail = Помахать или похвалить в комнате
reduced_motion = Меньше анимации
reduced_motion_detail = Знаки и линии появляются сразу

licences = Лицензии
licence_own = Версия { $version }. Это свободная программа под лицензией MIT или Apache License 2.0, на твой выбор.
licence_typeface_heading = Шрифт
licence_typeface = Шрифт Inter создан The Inter Project Authors, лицензия — SIL Open Font License 1.1.
licence_libraries_heading = Библиотеки
licence_libraries = В игре много свободных библиотек, и у каждой своя лицензия. Нажми «{ full_texts }», чтобы получить файл с их списком и всеми лицензиями.
full_texts = Тексты лицензий

picture_line_wins = Собери { count_word } в ряд — и победишь
picture_line_loses = Соберёшь { count_word } в ряд — проиграешь
picture_tie = Поле заполнено, а линии нет — ничья
picture_sent = Правая верхняя клетка отправляет нолика на правое верхнее поле
picture_three_boards = Выиграй три поля в ряд
picture_going = Бледный крестик исчезает, когда ставят новый
picture_overline = Шесть в ряд — не победа
picture_fork = Вилка: сразу две угрозы
rules_rounds = Партии и счёт
rules_loser_starts = Первую партию начинает X, а потом — тот, кто проиграл прошлую. После ничьей начинает другой игрок.
rules_reset_round = Очищает поле. Очков никто не получает, а кнопка «{ undo }» вернёт всё обратно.
rules_reset_game = Обнуляет счёт на экране и начинает всё сначала. История остаётся.
rules_forfeit = Ты сдаёшь партию. Победа достаётся сопернику.
rules_match = Друзья могут играть до 3 или 5 побед. Ничьи не считаются.
keys = Клавиши
key_row = { $keys }: { $does }
keys_arrows = Стрелки
keys_arrows_do = Перейти или выбрать
keys_press = Enter или пробел
keys_press_do = Сделать ход или нажать кнопку
keys_digits = 1–9
keys_digits_do = Сделать ход на поле 3×3 или в столбец
keys_tab = Tab
keys_tab_do = Перейти к любой кнопке
key_with_ctrl = { command_key }+{ $key }
key_with_ctrl_and_shift = { command_key }+Shift+{ $key }
key_escape = Esc
key_plus = Плюс
key_minus = Минус
coach_words = Слова тренера
coach_words_text = Угроза — это линия, где не хватает одного знака. Вилка — сразу две угрозы, а закрыть можно только одну. Край — клетка между двумя углами поля 3×3. Клетки называют по букве столбца и номеру ряда, a1 — слева внизу. В мелких клетках оценка хода показана значком: треугольник вверх — победа, вниз — проигрыш, две полоски — ничья.

history_empty = Здесь появятся твои партии.
run_of_wins =
    { $count ->
        [1] В прошлой партии — победа
       *[other] { n_wins } подряд
    }
run_of_ties =
    { $count ->
        [1] В прошлой партии — ничья
       *[other] { n_ties } подряд
    }
run_of_losses =
    { $count ->
        [1] В прошлой партии — проигрыш
        [one] { $count } проигрыш подряд
        [few] { $count } проигрыша подряд
       *[other] { $count } проигрышей подряд
    }
run_of_a_friend =
    { $count ->
        [1] { $player }: победа в прошлой партии
       *[other] { $player }: { n_wins } подряд
    }
run_of_ties_between_friends =
    { $count ->
        [1] В прошлой партии — ничья
       *[other] { n_ties } подряд
    }
against_the_computer = Против компьютера
between_friends = Вдвоём с другом
best_run = Против компьютера. Твой рекорд — { n_wins } подряд.
form_spoken = За последнее время: { $figures }
strength_title = Авто в игре «{ $game }»
strength_now = Сила { $strength }
strength_spoken = { strength_title }, сила { $strength }. В последних партиях она была такой: { $earlier }.
pasted_game = Вставленная партия
total_row = { $title }: { $figures }
total_of_player = побед { $wins }, ничьих { $ties }, проигрышей { $losses }
total_by_mark = { $first }: { $wins }, ничьих: { $ties }, { $second }: { $losses }
show_more = Показать ещё
latest_rounds = Последние партии
rounds_dropped = Старых партий, которые есть в итогах, но больше не хранятся: { $count }
past_online = Онлайн
past_retry = Новая попытка
past_unfinished = Не доиграна
past_you_won = Победа
past_you_lost = Проигрыш
past_won = Победа { $mark }
past_you_won_by_forfeit = Победа: соперник сдался
past_you_lost_by_forfeit = Проигрыш: партия сдана
past_won_by_forfeit = Победа { $mark }: партия сдана
past_to_review = Партия { $number }, { $title }, { $detail }, разобрать
past_to_take_up = Партия { $number }, { $title }, { $detail }, доиграть
date = { $day } { month } { $year }
date_and_time = { date }, { $hour }:{ $minute }
month_and_year =
    { $month ->
       *[1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
        [12] Декабрь
    } { $year }
unknown_date = Дата неизвестна

moves = Ходы
step_back = Назад
review_title = Разбор · { review_place }
review_place = Ход { $number } из { $total }
review_progress = Проверено ходов: { $done } из { $total }…
review_forfeit = { $mark } сдаётся.
review_forfeit_when_winning = { $mark } сдаётся, хотя была верная победа.
review_played =
    { $mover ->
        [you] Ты ходишь { to_cell }
       *[other] { Mover } ходит { to_cell }
    }
review_seeks_retry = Ищем ход, который стоит переиграть…
graph = Кто впереди (примерно)
graph_spoken =
    { $leader ->
        [nobody] { graph }: почти поровну
       *[other] { graph }: { $leader }
    }
playout_of_win = Почему это победа
playout_of_loss = Почему это проигрыш
playout_text = Дальше { them_dat } уже не спастись.
playout_cut_short = На остальные ходы не хватило времени.
review_not_checked = Ещё не проверено.
review_move = Ход { $number }, { $mover } { $cell }
what_if = А если?
what_if_tip = Сделай ход на поле, чтобы проверить другой вариант.
what_if_start = Перед ходом { $number }
what_if_line = С хода { $number }: { $moves }
what_if_thinking = ещё думаю…
what_if_advice = Ходит { $mark }. { $advice }
what_if_wins = { $mark } может выиграть{ in_moves }
what_if_ties = Ничья, если оба сыграют верно
what_if_is_safe = { $mark } может избежать проигрыша
what_if_ahead = Похоже, впереди { $mark }
what_if_even = Похоже, шансы равны
what_if_unknown = Пока неясно
what_if_won = Победа { $mark }
what_if_tied = Получилась ничья
what_if_chance = Около { $percent }%
what_if_offer = Сыграть { $cell }, { $worth }
best_moves = Лучшие ходы
play_on = Доиграть
copy_line = Копировать
back_to_the_round = К партии
