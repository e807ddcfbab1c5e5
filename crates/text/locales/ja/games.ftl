### Games, levels and parts of the board.

title = まるばつゲーム

game_classic = 三目ならべ
game_four = 四目ならべ
game_misere = さかさまルール
game_five_by_five = 5×5
game_gomoku = 五目ならべ
game_gomoku_exact = ぴったり五目
game_ultimate = アルティメット
game_vanishing = 消える三目

appeal_classic = すぐ遊べる、おなじみのゲーム
appeal_four = コマを落として4つならべよう
appeal_vanishing = 古いマークが消えて、マスがうまらない
appeal_ultimate = 打ったマスで相手のボードが決まる
appeal_gomoku = 広いボードで、ほぼ引き分けなし
appeal_misere = いつもと反対、3つならぶと負け
appeal_five_by_five = 4つならべるから、わながいっぱい
appeal_custom = すきなボードとルールで

rule_grid = { $width }×{ $height }で{ count_word }ならべる
rule_misere = { $width }×{ $height }で{ count_word }ならぶと負け
rule_exact = { $width }×{ $height }でぴったり{ count_word }ならべる
rule_four = コマを落として4つならべば勝ち
rule_ultimate = 小さいボードを3つ取ってならべる
rule_vanishing = のこるマークは新しい3つだけ

rules_grid = XとOが、空いているマスにかわりばんこに打つよ。たて・横・ななめのどれかに、先に{ count_word }ならべたほうが勝ち。ならばないままマスが全部うまったら、引き分けだよ。
rules_misere = XとOが、空いているマスにかわりばんこに打つよ。たて・横・ななめのどれかに、先に{ count_word }ならべたほうが負け。ならばないままマスが全部うまったら、引き分けだよ。
rules_exact = XとOが、空いているマスにかわりばんこに打つよ。たて・横・ななめのどれかに、先にぴったり{ count_word }ならべたほうが勝ち。それより長くならべても勝ちにはならないよ。どちらも勝たないままマスが全部うまったら、引き分けだよ。
rules_four = XとOが、7つの列のどれかに、かわりばんこにコマを落とすよ。コマは、空いているいちばん下のマスまで落ちるよ。たて・横・ななめのどれかに、先に4つならべたほうが勝ち。ならばないままマスが全部うまったら、引き分けだよ。
rules_vanishing = XとOが、空いているマスにかわりばんこに打って、3つならべたほうが勝ち。のこせるマークは1人3つまでで、4つ目を打つと、いちばん古いマークが消えるよ。消える前のマークはうすくなるよ。そのマスにはまだ打てないし、ラインにも数えないよ。60手でラインがそろわなければ、引き分けだよ。
rules_ultimate = 小さいボードが9つあるよ。打ったマスと同じ場所のボードに、相手を送るよ。たとえば、どのボードでも左上のマスに打つと、相手は左上のボードに打つことになるよ。どちらかが取ったボードや、全部うまったボードは終わり。そこに送られたら、ほかのすきなボードに打てるよ。取ったボードが3つならべば勝ち。うまっただけのボードはどちらのものにもならず、打てるマスがなくなったら引き分けだよ。

level_name =
    { $level ->
        [auto] おまかせ
        [easy] かんたん
        [medium] ふつう
        [hard] むずかしい
       *[master] 名人
    }
character =
    { $opponent ->
        [easy] ヒヨコ
        [medium] ネコ
        [hard] キツネ
        [master] フクロウ
        [auto] ロボット
       *[other] { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] ヒヨコは気ままに打つよ。
        [medium] ネコは勝つ手も止める手も分かるけど、わなに弱いよ。
        [hard] キツネはかしこいけど、ダブルリーチが弱点だよ。
       *[master] フクロウはぜったいに負けないし、わなもしかけるよ。
    }
level_in_other_games =
    { $level ->
        [easy] ヒヨコは先を考えずに打つよ。
        [medium] ネコは、すぐ勝てる手や止める手を見のがさないよ。
        [hard] キツネは何手か先まで読むよ。
       *[master] フクロウはできるだけ先まで読むよ。
    }
master_in_vanishing = フクロウはかんぺき。勝つチャンスは、自分が先手のときだけだよ。
master_in_four = フクロウは先手ならかならず勝つよ。
auto_manner = ロボットは強さを合わせてくれるよ。
strength_name = 強さ{ $strength }
medium_in_misere = ネコは、できるだけラインをそろえないよ。

board_name =
    { $board ->
        [top_left] 左上
        [top] 上
        [top_right] 右上
        [left] 左
       *[centre] まん中
        [right] 右
        [bottom_left] 左下
        [bottom] 下
        [bottom_right] 右下
    }
mark_vanishes_next = 次は{ mark_place }の{ $mark }が消えるよ
mark_vanished = { $cell }のマークが消えたよ。
column_and_row = { $column }列の{ $row }行目
moves_to_a_tie =
    { $moves ->
        [1] これがさいごの手だよ
       *[other] あと{ $moves }手で引き分けだよ
    }
out_of_moves = { $moves }手でラインがそろわなかったよ
line_is_too_long = 長すぎ！勝ちはぴったり{ count_word }だけ
