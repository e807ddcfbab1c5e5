page_description = Chơi cờ XO với bạn bè hoặc với máy, có huấn luyện viên và các bàn cờ lớn hơn
page_loading = Đang tải { title }…
page_waiting = Đang tải…
page_retrying = Tải không được. Đang thử lại…
page_reload = Tải lại
page_needs_script = Trò chơi cần JavaScript, nhưng trình duyệt này đã tắt nó.
page_needs_feature = Trò chơi cần { $feature }, nhưng trình duyệt này không có hoặc đã tắt nó.
page_not_loaded = Không tải được trò chơi. Cần có máy chủ web, và lần đầu thì cần cả kết nối mạng.
page_failed = Không tải được trò chơi ({ $cause }).
page_fault = Trò chơi đã dừng vì gặp lỗi.
page_copy_refused = Trình duyệt không cho sao chép. Hãy sao chép từ đây:
page_paste_refused = Trình duyệt không cho đọc bộ nhớ tạm. Hãy dán ván cờ vào đây:

entry_summary = Chơi với bạn bè hoặc với máy, có huấn luyện viên giảng giải
entry_keywords = cờ XO;XO;cờ ca-rô;cờ caro;caro;tic-tac-toe;tic tac toe;gomoku;siêu XO;ultimate;
entry_description = Chơi cờ XO (tic-tac-toe) với bạn bè, trên cùng thiết bị hay thiết bị khác, hoặc chơi với máy. Huấn luyện viên giải thích từng gợi ý, tìm ra nước đi quyết định ván cờ và dạy bạn cách không bao giờ thua.
entry_more = Khi bàn 3×3 ván nào cũng hòa, vẫn còn Cờ thả, Cờ biến mất, Cờ ngược, các bàn lớn hơn, Cờ ca-rô và Siêu XO. Mọi thứ đều dùng được bằng chuột, cảm ứng, bàn phím hoặc trình đọc màn hình.
