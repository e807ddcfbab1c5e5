### Playing a friend on another device. A friend may have given no name.

## Online

online = Online
online_title = Play a friend on another device
invite_title = Invite a friend
invite_detail = They scan this or open the link. No account.
invite_detail_at_home = On your Wi-Fi, they scan this or open the link.
invite_detail_no_site = They need the game too: they paste this link into it. A browser cannot play here.
invite_spoken = { invite_title }. The code is { $code }. Copy link gives you the link to send.
qr_code = QR code of the link
room_code = Code, { $code }
room_link = Link, { $link }
opening_room = Opening a room…
waiting_for_friend = Waiting for your friend…
game_and_mark = { $game }. You are { $mark }
new_invitation = New invitation
your_name = Your name
your_name_detail = It shows everywhere, and your friend sees it.
unnamed_friend = Friend
code_or_link = Code or link
join = Join
your_rooms = Your rooms
room_card = { $title }, { $detail }
room_invitation = Invitation { $code }
room_round_over = The round is over
room_is_paused = Paused until you host again
room_has_trouble = Cannot be opened
online_your_turn = Online: your turn
online_rounds = Online rounds
online_hosting = Hosting
title_your_turn = ● Your turn · { title }
turn_in_a_room = It is your turn online
news_in_a_room = There is news from a friend online

host_title = Play on your home network
host_text = This computer can host the game for a phone, tablet or computer on the same Wi-Fi. It needs no internet and no account.
host_text_no_site = This computer can host the game for a friend on the same Wi-Fi who has the game too. For phones, get the ready-made download, or build with “cargo xtask web” first.
host_meaning = While it hosts, anyone on this network can load the game from it and open rooms. It stops with Stop hosting or when the window closes, and starts again only for a round or a class under way. Your firewall may ask about it.
host = Host on this network
stop_hosting = Stop hosting
hosting_stopped = You are not hosting now, so your friend cannot reach this room.
host_no_network = This computer is not on a home network. Connect it to one, and try again.
host_port_taken = Another program is using port { $port }, where your rooms are. Close it, and try again.
host_other_window = Another window of the game is hosting already.
host_rooms_are_newer = Your rooms were saved by a newer version of this game. Update the game here first.
host_no_home = there is no home folder to keep its rooms in
host_failed = It cannot host: { $cause }.
bad_listen_setting = TICTACTOE_LISTEN is not an address such as 192.168.1.5 or 127.0.0.1:7373
bad_server_setting = The server is set to “{ $text }”, which is not an address such as https://example.org.

by_link_title = Play by link
by_link_text = This site has no server for live rounds, but you can take turns by message. Make a move and send the link. Your friend opens it, moves, and sends one back.
start_by_link = Start a round by link
by_link_instead = Or play by message
round_by_link = Round by link
send_link = Send link
send_game = Send game
send_now = Your friend opens it, and sends one back
send_again = Your friend answers with a link. Open it to go on
send_again_to_paste = Copy your friend’s answer, then choose { paste }
send_to_paste = Your friend pastes it into their game
send_first_move = Make a move, then send it to a friend
send_result = Your friend will see how it ended
send_after_moving = Make your move, then send it back
link_may_change = You can change your move until you send it
link_send_now = Now send your move
old_link_title = Which round is this?
old_link_text = You already have a round that starts like this. Go back to it, or start a new one?

cannot_join_title = That room cannot be joined
cannot_join_room = Room { $code } cannot be joined
cannot_open_room_title = No room could be opened
not_an_invitation = A code is eight letters and digits, such as QK7M-RX4D, and a link ends in #room= or #class= and the code.
code_needs_link = A code alone does not say where the room is. Ask your friend for the whole link.
too_many_rooms = You have { $count } rounds under way. Finish or leave one first.
no_randomness = This system gave no random numbers, which a seat’s secret is made of.

## A room

joining = Joining the room…
ask_to_undo = Ask to undo
allow_undo = Allow undo
refuse_undo = Say no
rematch = Rematch
invite_again = Invite again
leave_room = Leave room
leave = Leave
leave_title = Leave this room?
leave_text = You cannot come back to it. Finished rounds stay in History.
leave_text_under_way = You cannot come back to it, and this round counts as forfeited. To play on later, just go Home.
forfeit_room_text = It counts as a win for your friend.
connecting = Connecting…
reconnecting = Reconnecting…
not_connected = Not connected
open_link = Open the link
room_needs_its_page = This room can be played only on its own page.
round_is_paused = Paused
giving_up = Giving up…
name_saved = Name saved
round_is_safe = Your round is safe.
move_will_be_sent = Your move will be sent as soon as it can be.
leave_will_be_sent = Your friend will be told once you are connected
still_sending = Still sending. One moment
round_will_wait = The round will wait.
seat_may_be_free = Your friend may not have opened the link yet.
rematch_began = A new round begins.
move_taken_back = The undo was allowed.
friend_beaten =
    { $is_named ->
        [yes] You beat { $friend }{ in_moves }
       *[no] You beat your friend{ in_moves }
    }
reaction_name =
    { $reaction ->
       *[wave] Hello!
        [well_played] Well played!
        [oops] Oops!
    }
friend_reacted =
    { $is_named ->
        [yes] { $friend }: { reaction_name }
       *[no] Your friend: { reaction_name }
    }
ending_your_line_lost = You made a line, so you lost
friend_is_here =
    { $is_named ->
        [yes] { $friend } is here
       *[no] Your friend is here
    }
friend_is_away =
    { $is_named ->
        [yes] { $friend } is away
       *[no] Your friend is away
    }
friend_joined =
    { $is_named ->
        [yes] { $friend } has joined.
       *[no] Your friend has joined.
    }
friend_left =
    { $is_named ->
        [yes] { $friend } has left the room.
       *[no] Your friend has left the room.
    }
friend_turn =
    { $is_named ->
        [yes] { $friend }’s turn
       *[no] Your friend’s turn
    }
friend_starts =
    { $is_named ->
        [yes] { $friend } starts
       *[no] Your friend starts
    }
friend_wins =
    { $is_named ->
        [yes] { $friend } wins
       *[no] Your friend wins
    }
friend_won =
    { $is_named ->
        [yes] { $friend } won{ in_moves }
       *[no] Your friend won{ in_moves }
    }
friend_forfeited =
    { $is_named ->
        [yes] { $friend } forfeited
       *[no] Your friend forfeited
    }
friend_made_a_line =
    { $is_named ->
        [yes] { $friend } made a line, so you won
       *[no] Your friend made a line, so you won
    }
friend_played =
    { $is_named ->
        [yes] { $friend } played { $cell }.
       *[no] Your friend played { $cell }.
    }
friend_asks_to_undo =
    { $is_named ->
        [yes] { $friend } asks to take back a move.
       *[no] Your friend asks to take back a move.
    }
friend_refused_undo =
    { $is_named ->
        [yes] { $friend } said no to the undo.
       *[no] Your friend said no to the undo.
    }
friend_wants_rematch =
    { $is_named ->
        [yes] { $friend } wants a rematch.
       *[no] Your friend wants a rematch.
    }
undo_is_asked =
    { $is_named ->
        [yes] You asked to undo. Waiting for { $friend } to answer…
       *[no] You asked to undo. Waiting for your friend to answer…
    }
rematch_is_asked =
    { $is_named ->
        [yes] Waiting for { $friend } to accept the rematch…
       *[no] Waiting for your friend to accept the rematch…
    }
your_mark_is = You are { $mark }.
you_played = You played { $cell }.

## What can go wrong

server_unreachable = The server cannot be reached.
server_unreachable_because = The server cannot be reached: { $cause }.
server_garbled = The server sent something that this version of the game cannot read. It may be newer.
server_other_version = The server did not understand this version of the game. One of the two needs updating.
server_too_fast = The server has had too many messages from your network.
server_too_many_connections = The server has too many connections from your network.
server_too_many_rooms = Too many rooms have been opened from your network. Try again in a minute.
server_too_many_codes = Too many codes have been tried from your network. Try again in a minute.
server_full = The server has no space for another room.
server_cannot_save = The server cannot save just now.
server_refused = The server refused.
room_not_found = There is no such room. Check the code: a room that nobody visits closes after 30 days.
room_is_gone = The server no longer has this room. Leave room keeps the round in History.
room_full = The room is full: both of its seats have been taken. If one was yours, ask your friend to press “{ invite_again }”.
room_code_taken = By chance its code was in use. Try again.

## The page of a server that has no site

no_site_title = Join from the game
no_site_text = This server has rooms, but was built without the game for browsers.
no_site_window = In the Tic-Tac-Toe window, press Online, and paste this page’s whole address into “{ code_or_link }”.
no_site_terminal = Or in a terminal, with that address in place of LINK:

## In the terminal

room_greeting = { title }. { $rules } { your_mark_is }
room_send_link = Send that link to your friend. The code is { $code }.
room_prompt_over = Type new for a rematch, or quit:
room_prompt_left = Type review or quit:
room_prompt_waiting =
    { $is_named ->
        [yes] Waiting for { $friend }…
       *[no] Waiting for your friend…
    }
room_prompt_undo = Type yes or no:
room_connected_again = Connected again.
room_hint_is_off = The coach is off while the round is live.
room_no_level = There is no computer in this round.
room_own_forfeit = You can give up only your own side.
room_nothing_asked = Nobody has asked you anything.
room_cannot_ask_undo = There is no move of yours to take back, or you have asked already.
room_finish_first = The round is not over. Type forfeit to give it up.
room_come_back = To come back to this room: tictactoe play --join '{ $link }'
room_seat_not_kept = your seat cannot be saved, so you cannot come back to it after quitting: { $cause }
help_room_undo = ask to take back your last move
help_room_answer = answer your friend’s question about an undo
help_room_review = go through a finished round with the coach
help_room_new = ask for a rematch, or accept one
help_room_leave = give up your seat for good, and with it a round under way
help_room_invite = let a friend who is away come back from another device
help_room_quit = stop for now; the room waits for you
invite_has_moves = a room starts from an empty board, so name only the game
serve_cannot_listen = cannot listen on { $address }: { $cause }. Choose another with --listen.
serve_bad_data = cannot use the data folder { $place }: { $cause }
serve_no_home = there is no home folder to keep the rooms in. Name a folder with --data.
serve_bad_site = cannot serve the site in { $place }: { $cause }
serve_failed = the server failed: { $cause }
