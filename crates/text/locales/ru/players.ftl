who_is_playing = Кто играет?
player_is = Игрок, { $name }
add_player = Новый игрок
change_player = Сменить картинку или имя
face = Картинка
name = Имя
name_detail = Друг в сети видит твою картинку и имя.
guest = Гость
players_are_full = Помещается только { $most } игроков
delete_player = Удалить игрока
delete_player_title = Удалить игрока { $name }?
delete_player_text = Пропадут и счёт, и звёзды, и История, и партии по сети. Всё это можно вернуть в течение { $days } дней.
player_deleted = Игрок удалён
bring_back = Вернуть игрока { $name }
face_name =
    { $face ->
       *[frog] Лягушка
        [bear] Мишка
        [rabbit] Зайка
        [panda] Панда
        [pig] Хрюшка
        [dog] Пёсик
        [lion] Лев
        [penguin] Пингвин
    }

stars = Звёзды
all_stars = Все звёзды твои!
next_star = Дальше: { $task }
star_count = Звёзды: { $earned } из { $total }
star_for_a_win = Обыграй { them_gen }
star_for_a_tie = Сыграй вничью с { them_ins }
star_is_earned = звезда получена
star_is_open = звезды пока нет
star_earned = Ты получаешь звезду!
star_needs_no_help = Справишься без помощи — получишь звезду
