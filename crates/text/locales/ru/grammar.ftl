### What this language’s other messages share. The code names none of these, so each language has its own set.
###
### Glossary: cell клетка, edge край, line линия, threat угроза, fork вилка, block закрыть or защита, round партия,
### match матч, move ход, board поле, small board малое поле, mark знак, tie ничья, forfeit сдаться, hint подсказка,
### coach тренер, review разбор, undo отменить, room комната, host раздавать, puzzle задача, save сохранение.
### Levels: Авто, Новичок, Ученик, Знаток, Мастер.
### Games: Классика, Поддавки (misère), Пять в ряд, Ровно пять, Суперполе (Ultimate), Исчезалки (Vanishing).
###
### The past tense shows gender, so what a player did is told in the present or with a noun. Characters are masculine.
### The category `one` includes 21, 31 and so on, so exactly one is [1]. `other` stands for `many` too.

# $mover, $opponent and $owner are each "you", "X" or "O". The genitive serves as the accusative too.
# A bare letter shows no case and is read aloud as “икс”, so the coach and the lessons say крестик and нолик.
mover =
    { $mover ->
        [X] крестик
       *[O] нолик
    }
Mover =
    { $mover ->
        [X] Крестик
       *[O] Нолик
    }
mover_gen =
    { $mover ->
        [you] тебя
        [X] крестика
       *[O] нолика
    }
mover_dat =
    { $mover ->
        [you] тебе
        [X] крестику
       *[O] нолику
    }
Mover_dat =
    { $mover ->
        [you] Тебе
        [X] Крестику
       *[O] Нолику
    }
them_gen =
    { $opponent ->
        [you] тебя
        [easy] цыплёнка
        [medium] кота
        [hard] лиса
        [master] филина
        [auto] робота
        [X] крестика
       *[O] нолика
    }
them_dat =
    { $opponent ->
        [you] тебе
        [easy] цыплёнку
        [medium] коту
        [hard] лису
        [master] филину
        [auto] роботу
        [X] крестику
       *[O] нолику
    }
them =
    { $opponent ->
        [easy] цыплёнок
        [medium] кот
        [hard] лис
        [master] филин
        [auto] робот
        [X] крестик
       *[O] нолик
    }
them_ins =
    { $opponent ->
        [easy] цыплёнком
        [medium] котом
        [hard] лисом
        [master] филином
       *[auto] роботом
    }
their_line =
    { $opponent ->
        [you] твою линию
       *[other] линию { them_gen }
    }
them_can =
    { $opponent ->
        [you] ты можешь
       *[other] { them } может
    }
Them_can =
    { $opponent ->
        [you] Ты можешь
       *[other] { character } может
    }
mark_name =
    { $mark ->
        [X] крестик
       *[O] нолик
    }
Owners_mark =
    { $owner ->
        [you] Твой { mark_place } знак
        [X] { Mark_place } крестик
       *[O] { Mark_place } нолик
    }

# A cell as the object of “занять”, and as where a move goes.
the_cell =
    { $place ->
        [top_left] левый верхний угол{ and_its_name }
        [top] верхний край{ and_its_name }
        [top_right] правый верхний угол{ and_its_name }
        [left] левый край{ and_its_name }
        [centre] центр{ and_its_name }
        [right] правый край{ and_its_name }
        [bottom_left] левый нижний угол{ and_its_name }
        [bottom] нижний край{ and_its_name }
        [bottom_right] правый нижний угол{ and_its_name }
        [green] зелёную клетку { $cell }
       *[elsewhere] { $cell }
    }
to_cell =
    { $place ->
        [top] на { the_cell }
        [left] на { the_cell }
        [right] на { the_cell }
        [bottom] на { the_cell }
        [elsewhere] на { the_cell }
       *[other] в { the_cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

# $moves counts the winner’s own, and is 0 if that is not proven.
in_moves =
    { $moves ->
        [0] { "" }
       *[other] { " " }за { n_moves }
    }
n_moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
count_word =
    { $count ->
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
       *[other] { $count }
    }
n_threats =
    { $count ->
        [2] две угрозы
        [one] { $count } угрозу
        [few] { count_word } угрозы
       *[other] { count_word } угроз
    }
n_marks =
    { $count ->
        [one] { $count } знак
        [few] { count_word } знака
       *[other] { count_word } знаков
    }
n_wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
n_ties =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[other] { $count } ничьих
    }
n_days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
n_tries =
    { $tries ->
        [one] { $tries } попытка
        [few] { $tries } попытки
       *[other] { $tries } попыток
    }
in_places =
    { $count ->
        [2] в двух местах
        [3] в трёх местах
        [4] в четырёх местах
        [one] в { $count } месте
       *[other] в { $count } местах
    }

# A level after “против” or “у”, after “над”, and with its own “с” or “со”.
level_gen =
    { $level ->
        [auto] Авто
        [easy] Новичка
        [medium] Ученика
        [hard] Знатока
       *[master] Мастера
    }

# A small board of Ultimate: where it is played on, and the cell that sends a player there.
on_board =
    { $board ->
        [top_left] на левом верхнем поле
        [top] на верхнем поле
        [top_right] на правом верхнем поле
        [left] на левом поле
       *[centre] на центральном поле
        [right] на правом поле
        [bottom_left] на левом нижнем поле
        [bottom] на нижнем поле
        [bottom_right] на правом нижнем поле
    }
board_cell =
    { $board ->
        [top_left] левую верхнюю
        [top] верхнюю
        [top_right] правую верхнюю
        [left] левую
       *[centre] центральную
        [right] правую
        [bottom_left] левую нижнюю
        [bottom] нижнюю
        [bottom_right] правую нижнюю
    }

# A mark of Vanishing.
mark_place =
    { $place ->
        [top_left] левый верхний
        [top] верхний
        [top_right] правый верхний
        [left] левый
       *[centre] центральный
        [right] правый
        [bottom_left] левый нижний
        [bottom] нижний
        [bottom_right] правый нижний
    }
Mark_place =
    { $place ->
        [top_left] Левый верхний
        [top] Верхний
        [top_right] Правый верхний
        [left] Левый
       *[centre] Центральный
        [right] Правый
        [bottom_left] Левый нижний
        [bottom] Нижний
        [bottom_right] Правый нижний
    }

line_acc =
    { $line ->
        [top_row] верхний ряд
        [middle_row] средний ряд
        [bottom_row] нижний ряд
        [row] ряд
        [left_column] левый столбец
        [middle_column] средний столбец
        [right_column] правый столбец
        [column] столбец
       *[diagonal] диагональ
    }

weekday =
    { $weekday ->
       *[0] Понедельник
        [1] Вторник
        [2] Среда
        [3] Четверг
        [4] Пятница
        [5] Суббота
        [6] Воскресенье
    }

records_example = «classic b2 a1» или «gomoku h8 i9»

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }

month =
    { $month ->
       *[1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
        [12] дек.
    }
