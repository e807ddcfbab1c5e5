record_too_long = bản ghi dài hơn 16 KiB
record_bad_game = “{ $name }” không phải kiểu cờ chơi được: { $cause }
record_not_a_move = nước thứ { $number } ({ $text }): một nước đi gồm chữ của cột và số của dòng, ví dụ b2
record_not_a_column = nước { $number } ({ $text }): hãy ghi mọi nước bằng số từ 1 đến 7, hoặc mọi nước bằng chữ từ a đến g hay tên ô như d1
record_cyrillic_letter = “{ $letter }” là chữ Kirin. Hãy gõ chữ Latinh, ví dụ { $example }.
record_misplaced = “{ $text }” nằm ở chỗ của nước thứ { $number }: hãy ghi tên kiểu cờ trước và chỉ một lần, rồi o-first nếu bên O đi trước, rồi đến các nước đi
record_illegal = nước thứ { $number } ({ $cell }): { $cause }

game_bad_width = chiều rộng phải từ 3 đến 20
game_bad_height = chiều cao phải từ 3 đến 20
game_bad_length = hàng phải dài từ 3 đến 6 quân
game_line_does_not_fit = hàng không được dài hơn cạnh dài của bàn cờ, tức là { $side }
game_no_length = hãy ghi mấy quân liền hàng thì thắng, ví dụ { $example }
game_bad_suffix = -misere và -exact không dùng chung với nhau, hay với Cờ thả, Siêu XO hoặc Cờ biến mất
game_unknown = các kiểu cờ là classic, four, vanishing, gomoku, ultimate và các bàn như 4x4k4, tức là bàn 4×4 với bốn quân liền hàng

illegal_over = ván cờ đã kết thúc
illegal_off_board = ô đó nằm ngoài bàn cờ, bàn chỉ có từ a1 đến { $last }
illegal_taken = ô đó đã có quân
illegal_not_yet_free = ô đó vẫn có quân, đi xong nước này quân ấy mới biến mất
illegal_wrong_board = phải đi ở bàn { board_name }
illegal_closed_board = bàn nhỏ đó đã đóng
illegal_nothing_under = dưới ô đó còn trống, nên quân sẽ rơi xuống { $landing }
illegal_full_column = cột đó đã đầy

refused_over = Ván này đã kết thúc.
refused_off_board = Ô đó nằm ngoài bàn cờ, bàn chỉ có từ a1 đến { $last }.
refused_taken = Ô đó đã có quân.
refused_not_yet_free = Bạn đi xong thì quân đó mới biến mất. Hãy chọn ô trống.
refused_wrong_board = Phải đi ở bàn { board_name }.
refused_closed_board = Bàn nhỏ đó đã đóng.
refused_nothing_under = Dưới ô đó còn trống, nên quân sẽ rơi xuống { $landing }.
refused_full_column = Cột đó đã đầy.
refused_not_your_turn = Chưa đến lượt bạn.
refused_computer_plays_on = Máy không bao giờ xin thua.
refused_nothing_to_undo = Không có nước nào để đi lại.
refused_nothing_to_reset = Bàn cờ đang trống rồi.
refused_not_now = Lúc này chưa làm vậy được.
