### Outside the game: the page around it, and its entry in a desktop's menu. The build copies these out.

page_description = Tic-tac-toe against a friend or the computer, with a coach and bigger boards
page_loading = Loading { title }…
page_waiting = Loading…
page_retrying = A download failed. Trying again…
page_reload = Reload
page_needs_script = This game needs JavaScript, which is turned off in this browser.
page_needs_feature = This game needs { $feature }, which this browser lacks or has turned off.
page_not_loaded = The game could not be loaded. It needs a web server and, the first time, a connection.
page_failed = The game could not be loaded ({ $cause }).
page_fault = The game stopped because of a fault.
page_copy_refused = The browser did not allow copying. Copy it from here:
page_paste_refused = The browser did not allow reading the clipboard. Paste the game here:

entry_summary = Play a friend or the computer, with a coach that says why
# What people may search for, with the game's other names. Each ends in a semicolon.
entry_keywords = noughts;crosses;gomoku;five in a row;ultimate;
entry_description = Noughts and crosses against a friend, here or on another device, or against the computer. A coach explains its hints, finds the move that decided a round, and teaches you never to lose.
entry_more = When three by three is always a tie, there are Four in a row, Vanishing, misère, bigger boards, five in a row and Ultimate. Everything works by mouse, touch, keyboard or screen reader.
