### Playing a friend on another device.

online = 联机
online_title = 和另一台设备上的朋友下棋
invite_title = 邀请朋友
invite_detail = 让朋友扫码或打开链接，不需要账号。
invite_detail_at_home = 让朋友连上你的 Wi-Fi，再扫码或打开链接。
invite_detail_no_site = 对方也要有这个游戏，再把链接粘贴进去。这里不能用浏览器玩。
invite_spoken = { invite_title }。邀请码是 { $code }。按“{ copy_link }”，就能把链接发给朋友。
qr_code = 链接的二维码
room_code = 邀请码，{ $code }
room_link = 链接，{ $link }
opening_room = 正在创建房间…
waiting_for_friend = 正在等朋友…
game_and_mark = { $game }。你是 { $mark }
new_invitation = 新的邀请
your_name = 你的名字
your_name_detail = 游戏里都会用这个名字，朋友也能看到。
unnamed_friend = 朋友
code_or_link = 邀请码或链接
join = 加入
your_rooms = 你的房间
room_card = { $title }，{ $detail }
room_invitation = 邀请 { $code }
room_round_over = 这局已经结束
room_is_paused = 已暂停，等你再当主机
room_has_trouble = 无法打开
online_your_turn = 联机：轮到你了
online_rounds = 联机对局
online_hosting = 正在当主机
title_your_turn = ● 轮到你了 · { title }
turn_in_a_room = 联机对局轮到你了
news_in_a_room = 联机的朋友有新动态

host_title = 用家里的网络联机
host_text = 这台电脑可以当主机，让同一个 Wi-Fi 下的手机、平板或电脑来玩。不需要互联网，也不需要账号。
host_text_no_site = 这台电脑可以当主机，让同一个 Wi-Fi 下也有这个游戏的朋友来玩。想用手机玩，请下载现成的版本，或先用“cargo xtask web”构建。
host_meaning = 当主机期间，这个网络里的任何人都能从这台电脑加载游戏、创建房间。按“{ stop_hosting }”或关闭窗口就会停止，之后只会为没结束的对局或班级再次启动。防火墙可能会询问是否允许。
host = 在这个网络上当主机
stop_hosting = 停止当主机
hosting_stopped = 你现在没有当主机，所以朋友连不上这个房间。
host_no_network = 这台电脑没有连上家庭网络。请连上后再试。
host_port_taken = 你的房间所用的端口 { $port } 被另一个程序占用了。请关闭那个程序再试。
host_other_window = 游戏的另一个窗口已经在当主机了。
host_rooms_are_newer = 你的房间是较新版本的游戏保存的。请先更新这里的游戏。
host_no_home = 没有用来存放房间的用户主文件夹
host_failed = 无法当主机：{ $cause }。
bad_listen_setting = TICTACTOE_LISTEN 不是 192.168.1.5 或 127.0.0.1:7373 这样的地址
bad_server_setting = 服务器被设成了“{ $text }”，它不是 https://example.org 这样的地址。

by_link_title = 用链接下棋
by_link_text = 这个网站没有实时对战的服务器，不过你们可以发消息轮流下。你下完一步，把链接发出去；朋友打开链接，下完一步，再发一个链接回来。
start_by_link = 用链接开一局
by_link_instead = 或者发消息下棋
round_by_link = 链接对局
send_link = 发送链接
send_game = 发送棋谱
send_now = 朋友打开后，会再发一个回来
send_again = 朋友会回一个链接，打开就能接着下
send_again_to_paste = 复制朋友的回复，再选“{ paste }”
send_to_paste = 让朋友把它粘贴到游戏里
send_first_move = 下好第一步，再发给朋友
send_result = 朋友会看到这局的结果
send_after_moving = 下完这一步，再发回去
link_may_change = 发送之前，这一步还可以改
link_send_now = 把这一步发出去吧
old_link_title = 这是哪一局？
old_link_text = 你正在下的一局也是这样开头的。这可能是个旧链接，也可能是另一局的开头。

cannot_join_title = 无法加入这个房间
cannot_join_room = 无法加入房间 { $code }
cannot_open_room_title = 没能创建房间
not_an_invitation = 邀请码由八个字母和数字组成，比如 QK7M-RX4D；链接的结尾是 #room= 或 #class= 加上邀请码。
code_needs_link = 只有邀请码，还不知道房间在哪里。请向朋友要完整的链接。
too_many_rooms = 你已经有 { $count } 局棋没下完了。请先下完或离开一局。
no_randomness = 系统没有提供随机数，没法生成座位的密钥。

joining = 正在加入房间…
ask_to_undo = 请求悔棋
allow_undo = 同意悔棋
refuse_undo = 不同意
rematch = 再来一局
invite_again = 重新邀请
leave_room = 离开房间
leave = 离开
leave_title = 要离开这个房间吗？
leave_text = 离开后就不能再回来了。下完的棋会留在对局记录里。
leave_text_under_way = 离开后就不能再回来，这局会算你认输。想以后接着下，回首页就行。
forfeit_room_text = 这局会算朋友赢。
connecting = 正在连接…
reconnecting = 正在重新连接…
not_connected = 未连接
open_link = 打开链接
room_needs_its_page = 这个房间只能在它自己的网页上玩。
round_is_paused = 已暂停
giving_up = 正在认输…
name_saved = 名字已保存
round_is_safe = 你的棋局还在。
move_will_be_sent = 你这一步会尽快发出去。
leave_will_be_sent = 连上以后就会告诉朋友
still_sending = 还在发送，请稍等
round_will_wait = 这局棋会先留着。
seat_may_be_free = 朋友可能还没打开链接。
rematch_began = 新的一局开始了。
move_taken_back = 已同意悔棋。
friend_beaten = 你{ took_moves }赢了{ the_friend_last }
reaction_name =
    { $reaction ->
       *[wave] 你好！
        [well_played] 好棋！
        [oops] 哎呀！
    }
friend_reacted =
    { $is_named ->
        [yes] { $friend }：{ reaction_name }
       *[no] 朋友：{ reaction_name }
    }
ending_your_line_lost = 你连成了线，所以你输了
friend_is_here = { Friend }在线
friend_is_away = { Friend }不在线
friend_joined = { Friend }加入了。
friend_left = { Friend }离开了房间。
friend_turn = 轮到{ the_friend_last }
friend_starts = { Friend }先手
friend_wins = { Friend }赢了
friend_won = { Friend }{ took_moves }赢了
friend_forfeited = { Friend }认输了
friend_made_a_line = { Friend }连成了线，所以你赢了
friend_played = { Friend }下在 { $cell }。
friend_asks_to_undo = { Friend }想悔一步棋。
friend_refused_undo = { Friend }不同意悔棋。
friend_wants_rematch = { Friend }想再来一局。
undo_is_asked = 你请求了悔棋，正在等{ the_friend }回答…
rematch_is_asked = 正在等{ the_friend }同意再来一局…
your_mark_is = 你是 { $mark }。
you_played = 你下在 { $cell }。

server_unreachable = 连不上服务器。
server_unreachable_because = 连不上服务器：{ $cause }。
server_garbled = 服务器发来的内容，这个版本的游戏读不懂。服务器的版本可能比较新。
server_other_version = 服务器不能识别这个版本的游戏。其中一方需要更新。
server_too_fast = 你的网络发给服务器的消息太多了。
server_too_many_connections = 你的网络和服务器的连接太多了。
server_too_many_rooms = 你的网络创建的房间太多了。请过一分钟再试。
server_too_many_codes = 你的网络试过的邀请码太多了。请过一分钟再试。
server_full = 服务器已满，不能再创建房间了。
server_cannot_save = 服务器暂时无法保存。
server_refused = 服务器拒绝了请求。
room_not_found = 没有这个房间。请检查邀请码：房间 30 天没人来就会关闭。
room_is_gone = 服务器上已经没有这个房间了。按“{ leave_room }”，这一局会留在对局记录里。
room_full = 房间已满，两个座位都有人了。如果其中一个原来是你的，请让朋友按“{ invite_again }”。
room_code_taken = 这个邀请码碰巧有人在用。请再试一次。

no_site_title = 请从游戏里加入
no_site_text = 这台服务器提供房间，但构建时没有带上网页版游戏。
no_site_window = 在井字棋窗口里按“{ online }”，再把本页的完整网址粘贴到“{ code_or_link }”里。
no_site_terminal = 也可以在终端里运行下面的命令，把 LINK 换成这个网址：

room_greeting = { title }。{ $rules }{ your_mark_is }
room_send_link = 把这个链接发给朋友。邀请码是 { $code }。
room_prompt_over = 输入 new 再来一局，或输入 quit：
room_prompt_left = 请输入 review 或 quit：
room_prompt_waiting = 正在等{ the_friend_last }…
room_prompt_undo = 请输入 yes 或 no：
room_connected_again = 已重新连接。
room_hint_is_off = 对局进行中，教练不能帮忙。
room_no_level = 这一局没有电脑参加。
room_own_forfeit = 你只能替自己认输。
room_nothing_asked = 现在没有要你回答的请求。
room_cannot_ask_undo = 你没有可以悔的棋，或者已经请求过了。
room_finish_first = 这局还没结束。想认输，请输入 forfeit。
room_come_back = 要回到这个房间，请运行：tictactoe play --join '{ $link }'
room_seat_not_kept = 无法保存你的座位，所以退出后就回不来了：{ $cause }
help_room_undo = 请求悔掉你的上一步棋
help_room_answer = 回答朋友的悔棋请求
help_room_review = 和教练一起复盘下完的棋
help_room_new = 请求或同意再来一局
help_room_leave = 永久放弃座位，没下完的一局也算认输
help_room_invite = 让不在线的朋友从另一台设备回来
help_room_quit = 暂时退出，房间会为你保留
invite_has_moves = 房间要从空棋盘开始，所以请只写玩法
serve_cannot_listen = 无法监听 { $address }：{ $cause }。请用 --listen 另选一个地址。
serve_bad_data = 无法使用数据文件夹 { $place }：{ $cause }
serve_no_home = 没有用来存放房间的用户主文件夹。请用 --data 指定一个文件夹。
serve_bad_site = 无法提供 { $place } 里的网站：{ $cause }
serve_failed = 服务器出错：{ $cause }
