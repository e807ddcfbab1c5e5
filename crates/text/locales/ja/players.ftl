### The players of a device, and their stars.

who_is_playing = だれが遊ぶ？
player_is = プレイヤー、{ $name }
add_player = プレイヤーをふやす
change_player = アイコン・名前をかえる
face = アイコン
name = 名前
name_detail = アイコンと名前は、オンラインの友だちに見えるよ。
guest = ゲスト
players_are_full = プレイヤーは{ $most }人までだよ
delete_player = プレイヤーを消す
delete_player_title = { $name }を消す？
delete_player_text = スコアも星も「{ history }」もオンラインの勝負も消えるよ。{ $days }日間は元にもどせるよ。
player_deleted = プレイヤーを消したよ
bring_back = { $name }を元にもどす

face_name =
    { $face ->
       *[frog] カエル
        [bear] クマ
        [rabbit] ウサギ
        [panda] パンダ
        [pig] ブタ
        [dog] イヌ
        [lion] ライオン
        [penguin] ペンギン
    }

stars = 星
all_stars = 星を全部集めたよ！
next_star = 次：{ $task }
star_count = 星{ $earned }（全部で{ $total }）
star_for_a_win = { them }に勝つ
star_for_a_tie = { them }と引き分ける
star_is_earned = 星あり
star_is_open = 星はまだ
star_earned = 星をもらったよ！
star_needs_no_help = 助けなしでできたら、星がもらえるよ
