title = Cờ XO

game_classic = Cổ điển
game_four = Cờ thả
game_misere = Cờ ngược
game_five_by_five = 5×5
game_gomoku = Cờ ca-rô
game_gomoku_exact = Ca-rô đúng 5
game_ultimate = Siêu XO
game_vanishing = Cờ biến mất

appeal_classic = Chơi nhanh, ai cũng biết
appeal_four = Thả quân, xếp bốn quân liền hàng
appeal_vanishing = Quân cũ biến mất, bàn luôn còn chỗ
appeal_ultimate = Bạn đi ô nào, đối thủ sang bàn đó
appeal_gomoku = Tha hồ tính nước, hiếm khi hòa
appeal_misere = Ngược đời: ba quân liền hàng là thua
appeal_five_by_five = Bốn quân liền hàng, nhiều bẫy hơn
appeal_custom = Bàn cờ và luật của riêng bạn

rule_grid = { $width }×{ $height }, { count_word } quân liền hàng
rule_misere = { $width }×{ $height }, { count_word } quân liền là thua
rule_exact = { $width }×{ $height }, đúng { count_word } quân liền hàng
rule_four = Quân rơi xuống, bốn quân liền là thắng
rule_ultimate = Thắng ba bàn nhỏ thẳng hàng
rule_vanishing = Chỉ giữ lại ba quân mới nhất

rules_grid = Hai bên X và O lần lượt đặt quân vào ô trống. Ai có { $count } quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thắng. Nếu kín bàn mà chưa có hàng nào như vậy thì hòa.
rules_misere = Hai bên X và O lần lượt đặt quân vào ô trống. Ai có { $count } quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thua. Nếu kín bàn mà chưa có hàng nào như vậy thì hòa.
rules_exact = Hai bên X và O lần lượt đặt quân vào ô trống. Ai có đúng { $count } quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thắng. Hàng dài hơn không được tính. Nếu kín bàn mà chưa ai thắng thì hòa.
rules_four = Hai bên X và O lần lượt thả quân vào một trong bảy cột. Quân rơi xuống ô trống thấp nhất. Ai có bốn quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thắng. Nếu kín bàn mà chưa có hàng nào như vậy thì hòa.
rules_vanishing = Hai bên X và O lần lượt đặt quân vào ô trống, ai có ba quân liền hàng thì thắng. Mỗi bên chỉ giữ ba quân: khi bạn đặt quân thứ tư, quân cũ nhất sẽ biến mất. Trước đó, quân ấy mờ đi, vẫn chiếm ô nhưng không được tính vào hàng của bạn. Sau 60 nước mà chưa có hàng nào thì hòa.
rules_ultimate = Có chín bàn nhỏ. Ô bạn đi sẽ đưa đối thủ tới bàn cùng vị trí: bạn đi góc trên trái của bất kỳ bàn nào thì đối thủ phải đi ở bàn góc trên trái. Bàn đã kín hoặc đã có người thắng sẽ đóng lại; nếu bị đưa tới đó, bạn được đi ở bất kỳ bàn nào khác. Ai thắng ba bàn thẳng hàng thì thắng cả ván. Bàn kín không tính cho ai, và khi hết nước đi thì hòa.

level_name =
    { $level ->
        [auto] Tự động
        [easy] Dễ
        [medium] Vừa
        [hard] Khó
       *[master] Cao thủ
    }
character =
    { $opponent ->
        [easy] Gà con
        [medium] Mèo
        [hard] Cáo
        [master] Cú
        [auto] Rô-bốt
       *[other] Bên { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] Gà con đi ô nào cũng được.
        [medium] Mèo biết thắng và chặn, nhưng hay mắc bẫy.
        [hard] Cáo rất khôn, nhưng có thể thua vì nước đôi.
       *[master] Cú không bao giờ thua, lại biết đặt bẫy.
    }
level_in_other_games =
    { $level ->
        [easy] Gà con đi không tính toán.
        [medium] Mèo không bỏ lỡ nước thắng ngay hay chặn ngay.
        [hard] Cáo tính trước vài nước.
       *[master] Cú tính xa hết mức có thể.
    }
master_in_vanishing = Cú không hề đi sai. Bạn phải đi trước mới thắng được.
master_in_four = Cú luôn thắng khi được đi trước.
auto_manner = Rô-bốt tự chỉnh theo sức bạn.
strength_name = Sức cờ { $strength }
medium_in_misere = Mèo không tạo hàng nếu tránh được.

board_name =
    { $board ->
        [top_left] góc trên trái
        [top] cạnh trên
        [top_right] góc trên phải
        [left] cạnh trái
       *[centre] chính giữa
        [right] cạnh phải
        [bottom_left] góc dưới trái
        [bottom] cạnh dưới
        [bottom_right] góc dưới phải
    }
mark_vanishes_next = Quân { $mark } { mark_place } sắp biến mất
mark_vanished = Quân ở { $cell } đã biến mất.
column_and_row = cột { $column }, dòng { $row }
moves_to_a_tie =
    { $moves ->
        [1] Đây là nước cuối cùng
       *[other] Thêm { $moves } nước nữa là hòa
    }
out_of_moves = { $moves } nước chưa thành hàng
line_is_too_long = Dài quá! Phải đúng { count_word } quân mới thắng
