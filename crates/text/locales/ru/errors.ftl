record_too_long = запись длиннее 16 КиБ
record_bad_game = в игру «{ $name }» сыграть нельзя: { $cause }
record_not_a_move = ход { $number } ({ $text }): ход — это буква столбца и номер ряда, например b2
record_not_a_column = ход { $number } ({ $text }): запиши все ходы цифрами от 1 до 7 либо все буквами от a до g или клетками вроде d1
record_cyrillic_letter = «{ $letter }» — буква кириллицы. Набери латинскую, например { $example }.
record_misplaced = «{ $text }» стоит на месте хода { $number }: сначала один раз назови игру, потом напиши o-first, если начинает O, а потом ходы
record_illegal = ход { $number } ({ $cell }): { $cause }

game_bad_width = ширина должна быть от 3 до 20
game_bad_height = высота должна быть от 3 до 20
game_bad_length = в линии должно быть от 3 до 6 знаков
game_line_does_not_fit = линия не может быть больше длинной стороны ({ $side })
game_no_length = укажи, сколько в ряд нужно для победы, например { $example }
game_bad_suffix = -misere и -exact не сочетаются ни друг с другом, ни с игрой «Четыре в ряд», Суперполем или Исчезалками
game_unknown = есть игры classic, four, vanishing, gomoku, ultimate и поля вроде 4x4k4, то есть 4×4 и четыре в ряд

illegal_over = партия уже окончена
illegal_off_board = этой клетки нет на поле: оно идёт от a1 до { $last }
illegal_taken = эта клетка занята
illegal_not_yet_free = эта клетка занята, пока не сделан ход и знак не исчез
illegal_wrong_board = ходить нужно { on_board }
illegal_closed_board = это малое поле закрыто
illegal_nothing_under = под этой клеткой пусто, и фишка упала бы на { $landing }
illegal_full_column = этот столбец заполнен

refused_over = Партия уже окончена.
refused_off_board = Этой клетки нет на поле: оно идёт от a1 до { $last }.
refused_taken = Эта клетка занята.
refused_not_yet_free = Этот знак исчезнет только с твоим ходом. Выбери пустую клетку.
refused_wrong_board = Ходить нужно { on_board }.
refused_closed_board = Это малое поле закрыто.
refused_nothing_under = Под этой клеткой пусто, и фишка упала бы на { $landing }.
refused_full_column = Этот столбец заполнен.
refused_not_your_turn = Сейчас не твой ход.
refused_computer_plays_on = Компьютер никогда не сдаётся.
refused_nothing_to_undo = Отменять нечего.
refused_nothing_to_reset = Поле и так пустое.
refused_not_now = Сейчас так нельзя.
