online = Онлайн
online_title = Играй с другом на разных устройствах
invite_title = Пригласить друга
invite_detail = Пусть отсканирует код или откроет ссылку. Аккаунт не нужен.
invite_detail_at_home = Пусть подключится к твоему Wi-Fi и отсканирует код или откроет ссылку.
invite_detail_no_site = Другу тоже нужна игра: пусть вставит в неё эту ссылку. В браузере здесь не сыграть.
invite_spoken = { invite_title }. Код: { $code }. Нажми «{ copy_link }», чтобы отправить её другу.
qr_code = QR-код ссылки
room_code = Код, { $code }
room_link = Ссылка, { $link }
opening_room = Открываем комнату…
waiting_for_friend = Ждём друга…
game_and_mark = { $game }. Ты за { $mark }
new_invitation = Новое приглашение
your_name = Твоё имя
your_name_detail = Оно видно везде, и друг тоже его увидит.
unnamed_friend = Друг
code_or_link = Код или ссылка
join = Войти
your_rooms = Твои комнаты
room_card = { $title }, { $detail }
room_invitation = Приглашение { $code }
room_round_over = Партия окончена
room_is_paused = Пауза, пока не включишь раздачу
room_has_trouble = Не открывается
online_your_turn = Онлайн: твой ход
online_rounds = Партии онлайн
online_hosting = Идёт раздача
title_your_turn = ● Твой ход · { title }
turn_in_a_room = Твой ход в партии онлайн
news_in_a_room = Есть новости от друга онлайн

host_title = Игра по домашней сети
host_text = Этот компьютер может раздавать игру на телефон, планшет или компьютер в той же сети Wi-Fi. Интернет и аккаунт не нужны.
host_text_no_site = Этот компьютер может раздавать игру другу в той же сети Wi-Fi, если у него она тоже установлена. Для телефонов скачай готовую сборку или сначала выполни «cargo xtask web».
host_meaning = Пока идёт раздача, любой в этой сети может загрузить отсюда игру и открывать комнаты. Раздача прекратится, если нажать «{ stop_hosting }» или закрыть окно, и включится снова только для начатой партии или класса. Брандмауэр может спросить разрешение.
host = Включить раздачу
stop_hosting = Выключить раздачу
hosting_stopped = Раздача выключена, поэтому друг не может попасть в эту комнату.
host_no_network = Этот компьютер не в домашней сети. Подключи его и попробуй ещё раз.
host_port_taken = Порт { $port }, где находятся твои комнаты, занят другой программой. Закрой её и попробуй ещё раз.
host_other_window = Раздача уже идёт в другом окне игры.
host_rooms_are_newer = Твои комнаты сохранены в более новой версии. Сначала обнови игру.
host_no_home = нет домашней папки, где хранить комнаты
host_failed = Не удалось начать раздачу: { $cause }.
bad_listen_setting = в TICTACTOE_LISTEN нужен адрес вроде 192.168.1.5 или 127.0.0.1:7373
bad_server_setting = В качестве сервера указано «{ $text }», а нужен адрес вроде https://example.org.

by_link_title = Игра по ссылке
by_link_text = У этого сайта нет сервера для игры вживую, но можно играть по переписке. Сделай ход и отправь ссылку. Друг откроет её, сделает ход и пришлёт свою.
start_by_link = Начать партию по ссылке
by_link_instead = Или играй по переписке
round_by_link = Партия по ссылке
send_link = Отправить ссылку
send_game = Отправить партию
send_now = Друг откроет её и пришлёт свою
send_again = Открой ссылку, которую пришлёт друг
send_again_to_paste = Скопируй ответ и выбери «{ paste }»
send_to_paste = Друг вставит её в свою игру
send_first_move = Сделай ход и отправь его другу
send_result = Друг увидит, чем всё кончилось
send_after_moving = Сделай ход и отправь в ответ
link_may_change = Пока ход не отправлен, его можно изменить
link_send_now = Теперь отправь ход
old_link_title = Какая это партия?
old_link_text = Так же начиналась партия, которую ты сейчас играешь. Это либо старая ссылка, либо начало новой партии.

cannot_join_title = Не удалось войти в комнату
cannot_join_room = Не удалось войти в комнату { $code }
cannot_open_room_title = Не удалось открыть комнату
not_an_invitation = Код — это восемь латинских букв и цифр, например QK7M-RX4D, а в конце ссылки стоят #room= или #class= и код.
code_needs_link = По одному коду не понять, где комната. Попроси у друга всю ссылку.
too_many_rooms =
    { $count ->
        [one] У тебя идёт { $count } партия.
        [few] У тебя идут { $count } партии.
       *[other] У тебя идёт { $count } партий.
    } Сначала закончи или покинь одну.
no_randomness = Система не выдала случайных чисел, а из них делается ключ от места в комнате.

joining = Входим в комнату…
ask_to_undo = Можно отменить?
allow_undo = Разрешить
refuse_undo = Отказать
rematch = Реванш
invite_again = Позвать снова
leave_room = Уйти из комнаты
leave = Уйти
leave_title = Уйти из комнаты?
leave_text = Вернуться в неё будет нельзя. Сыгранные партии останутся в Истории.
leave_text_under_way = Вернуться в неё будет нельзя, а эта партия будет считаться сданной. Чтобы доиграть потом, просто нажми «{ home }».
forfeit_room_text = Победа достанется другу.
connecting = Подключаемся…
reconnecting = Подключаемся снова…
not_connected = Нет связи
open_link = Открыть ссылку
room_needs_its_page = В этой комнате можно играть только на её собственной странице.
round_is_paused = Пауза
giving_up = Сдаёмся…
name_saved = Имя сохранено
round_is_safe = Твоя партия не пропадёт.
move_will_be_sent = Твой ход отправится, как только будет связь.
leave_will_be_sent = Друг узнает, как только будет связь
still_sending = Ещё отправляем. Минутку
round_will_wait = Партия подождёт.
seat_may_be_free = Возможно, друг ещё не открыл ссылку.
rematch_began = Начинается новая партия.
move_taken_back = Отмена хода разрешена.
friend_beaten =
    { $is_named ->
        [yes] Победа{ in_moves }, соперник — { $friend }
       *[no] Победа над другом{ in_moves }
    }
reaction_name =
    { $reaction ->
       *[wave] Привет!
        [well_played] Отличная игра!
        [oops] Ой!
    }
friend_reacted =
    { $is_named ->
        [yes] { $friend }: { reaction_name }
       *[no] Друг: { reaction_name }
    }
ending_your_line_lost = У тебя линия, а это проигрыш
friend_is_here =
    { $is_named ->
        [yes] { $friend } здесь
       *[no] Друг здесь
    }
friend_is_away =
    { $is_named ->
        [yes] { $friend } не в сети
       *[no] Друг не в сети
    }
friend_joined =
    { $is_named ->
        [yes] { $friend } теперь в комнате.
       *[no] Друг теперь в комнате.
    }
friend_left =
    { $is_named ->
        [yes] { $friend } больше не в комнате.
       *[no] Друг ушёл из комнаты.
    }
friend_turn =
    { $is_named ->
        [yes] Ходит { $friend }
       *[no] Ходит друг
    }
friend_starts =
    { $is_named ->
        [yes] Начинает { $friend }
       *[no] Начинает друг
    }
friend_wins =
    { $is_named ->
        [yes] Побеждает { $friend }
       *[no] Победил друг
    }
friend_won =
    { $is_named ->
        [yes] { $friend } побеждает{ in_moves }
       *[no] Друг победил{ in_moves }
    }
friend_forfeited =
    { $is_named ->
        [yes] { $friend } сдаётся
       *[no] Друг сдался
    }
friend_made_a_line =
    { $is_named ->
        [yes] { $friend } собирает линию — победа твоя
       *[no] Друг собрал линию — победа твоя
    }
friend_played =
    { $is_named ->
        [yes] { $friend } ходит на { $cell }.
       *[no] Друг ходит на { $cell }.
    }
friend_asks_to_undo =
    { $is_named ->
        [yes] { $friend } просит отменить ход.
       *[no] Друг просит отменить ход.
    }
friend_refused_undo =
    { $is_named ->
        [yes] { $friend } не разрешает отменить ход.
       *[no] Друг не разрешает отменить ход.
    }
friend_wants_rematch =
    { $is_named ->
        [yes] { $friend } предлагает реванш.
       *[no] Друг предлагает реванш.
    }
undo_is_asked =
    { $is_named ->
        [yes] Ты просишь отменить ход. Ждём, что ответит { $friend }…
       *[no] Ты просишь отменить ход. Ждём, что ответит друг…
    }
rematch_is_asked =
    { $is_named ->
        [yes] Ждём, когда { $friend } согласится на реванш…
       *[no] Ждём, когда друг согласится на реванш…
    }
your_mark_is = Ты играешь за { $mark }.
you_played = Ты ходишь на { $cell }.

server_unreachable = Нет связи с сервером.
server_unreachable_because = Нет связи с сервером: { $cause }.
server_garbled = Сервер прислал то, что эта версия игры не может прочитать. Возможно, он новее.
server_other_version = Сервер не понял эту версию игры. Нужно обновить его или игру.
server_too_fast = Сервер получил слишком много сообщений из твоей сети.
server_too_many_connections = К серверу слишком много подключений из твоей сети.
server_too_many_rooms = Из твоей сети открыли слишком много комнат. Попробуй через минуту.
server_too_many_codes = Из твоей сети ввели слишком много кодов. Попробуй через минуту.
server_full = На сервере нет места для новой комнаты.
server_cannot_save = Сервер сейчас не может ничего сохранить.
server_refused = Сервер отказал.
room_not_found = Такой комнаты нет. Проверь код: комната закрывается через 30 дней после последнего посещения.
room_is_gone = Этой комнаты больше нет на сервере. Нажми «{ leave_room }», и партия останется в Истории.
room_full = В комнате нет мест: оба уже заняты. Если одно было твоим, попроси друга нажать «{ invite_again }».
room_code_taken = Так совпало, что этот код уже занят. Попробуй ещё раз.

no_site_title = Войди из игры
no_site_text = На этом сервере есть комнаты, но он собран без игры для браузера.
no_site_window = В окне игры «{ title }» нажми «{ online }» и вставь весь адрес этой страницы в строку «{ code_or_link }».
no_site_terminal = Или в терминале, с этим адресом вместо LINK:

room_greeting = { title }. { $rules } { your_mark_is }
room_send_link = Отправь эту ссылку другу. Код: { $code }.
room_prompt_over = Введи new для реванша или quit:
room_prompt_left = Введи review или quit:
room_prompt_waiting =
    { $is_named ->
        [yes] Ждём, что сделает { $friend }…
       *[no] Ждём друга…
    }
room_prompt_undo = Введи yes или no:
room_connected_again = Связь снова есть.
room_hint_is_off = Пока идёт партия, тренер выключен.
room_no_level = В этой партии нет компьютера.
room_own_forfeit = Сдаться можно только за себя.
room_nothing_asked = Тебя ни о чём не спрашивали.
room_cannot_ask_undo = У тебя нет хода для отмены, или просьба уже отправлена.
room_finish_first = Партия не окончена. Чтобы сдаться, введи forfeit.
room_come_back = Чтобы вернуться в комнату: tictactoe play --join '{ $link }'
room_seat_not_kept = твоё место не удалось сохранить, поэтому после выхода вернуться не получится: { $cause }
help_room_undo = попросить отменить твой последний ход
help_room_answer = ответить на просьбу друга об отмене хода
help_room_review = разобрать сыгранную партию с тренером
help_room_new = предложить реванш или согласиться на него
help_room_leave = уйти насовсем и сдать начатую партию
help_room_invite = позволить отошедшему другу вернуться с другого устройства
help_room_quit = выйти на время; комната тебя подождёт
invite_has_moves = в комнате начинают с пустого поля, так что назови только игру
serve_cannot_listen = не удалось занять адрес { $address }: { $cause }. Выбери другой через --listen.
serve_bad_data = не удалось использовать папку данных { $place }: { $cause }
serve_no_home = нет домашней папки, где хранить комнаты. Укажи папку через --data.
serve_bad_site = не удалось раздать сайт из { $place }: { $cause }
serve_failed = сбой сервера: { $cause }
