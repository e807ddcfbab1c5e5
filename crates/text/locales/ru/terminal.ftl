status_to_move = Ходит { $mover }
status_to_move_in_board = { $mover } ходит { on_board }, от { $first } до { $last }
status_to_move_anywhere = { $mover } ходит на любом открытом поле
status_to_move_and_lose = Ходит { $mover }, исчезнет знак на { $cell }
status_tie = Ничья.
status_out_of_moves = За { n_moves } никто не собрал линию, так что ничья.
status_won = Побеждает { $winner }: линия от { $from } до { $to }.
status_won_boards = Побеждает { $winner }: три поля в ряд.
status_won_misere = Побеждает { $winner }, потому что { $loser } собирает линию от { $from } до { $to }.
status_another_line = Ещё одна линия идёт от { $from } до { $to }.
status_forfeited = { $loser } сдаётся, побеждает { $winner }.
boards_won = Поля игрока { $mark }: { $boards }.
boards_full = Заполнены: { $boards }.
scores_line = Побед X: { $x }, побед O: { $o }, ничьих: { $ties }

play_greeting = { title }. { $rules } { $seats }
play_rules_grid = { $count } в ряд — победа.
play_rules_misere = { $count } в ряд — проигрыш.
play_rules_exact = Ровно { $count } в ряд — победа, а более длинная линия не считается.
play_rules_four = Фишка падает вниз по столбцу. 4 в ряд — победа.
play_rules_vanishing =
    3 в ряд — победа, но остаются только три твоих последних знака.
    Знак, который исчезнет следующим, показан маленькой буквой.
play_rules_ultimate =
    Выиграй три малых поля в ряд.
    Какую клетку займёшь, на такое поле и отправишь соперника.
    Клетки, куда можно пойти, отмечены звёздочкой.
play_against = Ты играешь за { $mark } против { level_gen }.
play_against_strength = Ты играешь за { $mark }, сила соперника — { $strength }.
play_against_auto = Ты играешь за { $mark } против Авто с силой { $strength }.
play_friends = X и O ходят по очереди.
play_how = Введи клетку, например { $cell }, или help.
play_how_when_over = Введи new, quit или help.
play_how_with_digits = Введи клетку, например { $cell }, цифру от 1 до 9 или help.
play_how_with_columns = Введи столбец от a до g или от 1 до 7, или help.
play_prompt = { $turn }:
play_prompt_over = Введи new, undo или quit:
play_not_a_move = «{ $text }» — это не ход. { $advice }
play_moved = { $mover } ходит на { $cell }.
play_undone = Отменено.
play_new_round = Новая партия. Начинает { $mover }.
play_round_reset = Партия начинается заново. Чтобы вернуть поле, введи undo.
play_hint_over = Подсказки нет: партия окончена.
play_hint_none = Подсказка: не хватило времени её найти.
play_levels = Уровни: easy, medium, hard, master и auto или сила от 0 до 100.
play_try_review = Чтобы разобрать партию, введи review.
play_record = Запись: { $record }
play_come_back = Чтобы доиграть эту партию:
play_not_a_game = ошибок ввода подряд: { $count }, значит, это не партия
play_instead_of_window = для окна нет дисплея, так что сыграем в терминале.

help_cell = сделать ход: буква столбца и номер ряда
help_digit_range = от 1 до 9
help_digit = сделать ход: клетки считаются от левого верхнего угла
help_column = бросить фишку в столбец, по букве или по номеру
help_undo_turn = вернуться к твоему прошлому ходу
help_undo_move = отменить один ход
help_hint = подсказать ход и объяснить его
help_review = разобрать партию с тренером
help_level = показать соперника; сменить его: level easy, medium, hard, master, auto или от 0 до 100
help_forfeit = сдать эту партию
help_forfeit_friends = сдать эту партию; forfeit x или forfeit o укажет, кто сдаётся
help_new = начать новую партию или эту заново, если она не окончена
help_help = показать этот список
help_quit = выйти

analyse_key = Обозначения: + победа, = ничья, - проигрыш, ? не доказано
analyse_can_win = { $winner } может наверняка победить.
analyse_tie = Если никто не ошибётся, будет ничья.
analyse_unknown = Результат не доказан.
review_flagged =
    { $is_proven ->
        [yes] ?? { $flag }.
       *[no] ? { $flag }.
    }
review_empty = Нет ходов для разбора.
match_result = { $x } (X) — { $o } (O). { $scores }
match_illegal = ход компьютера на { $cell } нарушает правила: { $cause }
progress_review = Разбор [{ $bar }] ходы: { $done }/{ $total }
progress_match = [{ $bar }] партии: { $done }/{ $total }  { $scores }
progress_solve = Решаем. Позиций: { $positions } за { $time }. Ctrl+C — остановить.
progress_solve_no_limit = Это может быть очень долго. С --time 5000 поиск кончится через пять секунд.

input_line = строка { $number }: { $cause }
input_too_long = строка длиннее 16 КиБ
input_binary = на входе двоичные данные, а не текст
input_not_utf8 = запись — не текст в UTF-8
input_failed = не удалось прочитать ввод: { $cause }
output_failed = не удалось записать вывод: { $cause }

start_no_display = не удалось открыть окно: нет дисплея. Запусти игру на рабочем столе или играй здесь: `tictactoe play`.
start_missing_libraries =
    { $count ->
        [1] не удалось открыть окно: нет библиотеки { $files }. Установи её (в Debian или Ubuntu: sudo apt install { $packages }).
       *[other] не удалось открыть окно: нет библиотек { $files }. Установи их (в Debian или Ubuntu: sudo apt install { $packages }).
    }
start_failed = не удалось открыть окно: { $cause }. Попробуй `tictactoe play`: там окно не нужно.
start_window_lost = окно пропало: { $cause }. Чтобы продолжить, запусти игру снова.
start_error_box = Ошибка: { $failure }
