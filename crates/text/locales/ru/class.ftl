class = Класс
class_computer = Компьютер
class_unnamed = Игрок { $number }
class_pairing = Тур { $number }
class_round = Партия { $number } из { $total }
class_boards_in_play =
    { $count ->
        [one] Ещё играет { $count } пара
        [few] Ещё играют { $count } пары
       *[other] Ещё играют { $count } пар
    }
class_finished = Все молодцы!
class_standings = Таблица
class_standing = Место { $place }, { $name }, очки: { $points }
class_gone = Этого класса больше нет на сервере.
class_closed = Дверь закрыта, поэтому войти больше нельзя.
class_full = Класс полон. Мест в нём: { $count }.
unknown_topic = В этой версии игры нет урока или задач с названием «{ $name }».

## The holder

class_needs_server = Классу нужен сервер, а у этого сайта его нет. Сервером может стать игра на компьютере.
class_how = Отсканируй QR-код. Или открой адрес, нажми «{ friend }» и «{ online }» и введи код.
class_nobody_yet = Пока никого нет…
class_joined = В классе: { $count }
class_all_played = Все сыграли обе партии
class_finished_count = Закончили: { $count } из { $total }
class_is_done = готово
class_is_away = не в сети
class_start = Начать
class_next = Следующий тур
class_game = Игра
class_lesson = Урок
class_send_to = Задать всем…
class_boards = Партии
class_pupils = Переименовать или убрать
class_close_door = Закрыть дверь
class_remove = Убрать
class_remove_title = { $name }: убрать из класса?
class_remove_text = Результаты тоже исчезнут. Вместо этого игрока доиграет компьютер.
class_end_round_title = Закончить эту партию?
class_cut_short_title = Прервать начатые партии?
class_cut_short_text = Недоигранная партия не засчитается.
class_delete = Удалить класс
class_delete_title = Удалить этот класс?
class_delete_text = Имена и результаты навсегда исчезнут с сервера. Если результаты нужны, сначала сохрани их.
class_save = Сохранить результаты
class_results = Результаты
class_place = Место
class_points = Очки
class_wins = Победы
class_losses = Поражения

## A pupil

class_join = Войти в класс
class_privacy = Класс видит твою картинку, имя, партии в классе и то, пройден ли заданный урок.
class_wait_start = Ждём начала
class_wait_next = Ждём следующего тура
class_wait_round = Сейчас начнётся вторая партия.
class_wait_partner = Вторая партия начнётся, когда вернётся соперник.
class_own_standing = Твои очки: { $points }. Место: { $place }.
class_lesson_shared = Класс узнает только, пройдено ли задание
class_lesson_finished = Готово. Ждём остальных
class_removed = Ты больше не в этом классе.
class_leave = Выйти из класса
class_leave_title = Выйти из этого класса?
class_leave_text = Если войдёшь снова, очки будут считаться с нуля. Сыгранные партии останутся в Истории.

## In the terminal

class_paired = { class_pairing }. Соперник: { $name }.
class_lesson_elsewhere = Для урока нужно окно или браузер: { $link }
class_prompt = Подожди или введи leave или quit:
class_no_undo = В классе ходы не отменяют.
