unsaved_disk_full = Игра не сохраняется: диск заполнен
unsaved_read_only = Игра не сохраняется: папка данных только для чтения
unsaved_file_in_the_way = Игра не сохраняется: на месте папки данных лежит файл
unsaved_no_home = Игра не сохраняется: нет домашней папки
unsaved_link_broken = Игра не сохраняется: сохранение ссылается на файл, которого нет
unsaved_unreadable = Игра не сохраняется: сохранение не читается
unsaved_other_window = Игра не сохраняется: её сохраняет другое окно
unsaved_newer = Игра не сохраняется: сохранение из более новой версии
unsaved_storage_blocked = Игра не сохраняется: браузер закрыл хранилище
unsaved_storage_full = Игра не сохраняется: хранилище браузера заполнено
unsaved_failed = Игра не сохраняется: { $cause }
saving_again = Игра снова сохраняется.

save_notice_title = О твоём сохранении
save_is_newer = Оно сделано в более новой версии игры, поэтому осталось нетронутым.
save_is_unreadable = Его не удалось прочитать, поэтому оно осталось нетронутым.
save_changed_outside = Во время игры его изменило что-то ещё. Твоя игра продолжается, а другое сохранение лежит здесь: { $place }.
save_came_back = Оно снова доступно и уже открыто. Всё сыгранное за это время лежит здесь: { $place }.
save_kept_before_import = Сохранение загружено. Прежнее лежит здесь: { $place }.
save_kept_as_found = Сохранение в исходном виде лежит здесь: { $place }.
save_left_untouched = Сохранение осталось нетронутым.

damage_too_large = Файл больше 32 МиБ, а таких сохранений не бывает.
damage_not_text = Файл повреждён: это не текст.
damage_not_a_save = В файле нет сохранённой игры.
damage_cut_short = Файл повреждён: он обрывается.
damage_garbled = Файл повреждён: ошибка в строке { $line }, столбце { $column }.

left_out = Часть сохранения не удалось прочитать. Всё на месте, кроме этого: { $parts }.
left_out_theme = тема
left_out_window_size = размер окна
left_out_preferences = одна из настроек
left_out_choices = выбор, кто играет или кто начинает
left_out_name = часть имени
left_out_scores = часть счёта
left_out_strength = сила Авто
left_out_round = ходы начатой партии
left_out_place_in_round = число отменённых ходов
left_out_side_round = часть партии вне зачёта
left_out_totals = часть итогов в Истории
left_out_past_rounds = некоторые прошлые партии
left_out_solved_puzzles = некоторые решённые задачи
left_out_rooms = часть данных об онлайн-комнате
left_out_learning = часть успехов в Обучении или в задаче дня

your_save = Перенеси игру на другое устройство
export_save = Сохранить в файл
export_copy = Сохранить копию в файл
import_save = Загрузить из файла
export_seats_title = Взять с собой места в комнатах?
export_seats_text = С таким файлом любой сможет играть за тебя в твоих комнатах. Переноси места только на своё устройство.
export_with_seats = С местами
export_without_seats = Без мест
exported_title = Игра сохранена в файл
exported_to = Сохранение лежит здесь: { $place }. На другом устройстве выбери «{ import_save }».
exported_as_download = Браузер скачивает сохранение под именем { $name }. На другом устройстве выбери «{ import_save }».
export_failed_title = Не удалось сохранить файл
import_title = Загрузить это сохранение?
import_text =
    { $rounds ->
        [one] В его Истории { $rounds } партия.
        [few] В его Истории { $rounds } партии.
       *[other] В его Истории { $rounds } партий.
    } Оно заменит здесь твой счёт, Историю и решённые задачи, но их копия останется. Твои комнаты никуда не денутся.
import_failed_title = Не удалось загрузить файл
import_is_newer = Он сохранён в более новой версии игры. Сначала обнови игру здесь.
import_nothing_chosen = Файл не выбран. Его можно и перетащить в это окно.
file_failed = { $place }: { $cause }
