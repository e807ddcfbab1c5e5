### The players of a device, and their stars.

who_is_playing = 谁来玩？
player_is = 玩家，{ $name }
add_player = 添加玩家
change_player = 改头像或名字
face = 头像
name = 名字
name_detail = 联机时，朋友能看到你的头像和名字。
guest = 访客
players_are_full = 最多只能有 { $most } 位玩家
delete_player = 删除玩家
delete_player_title = 要删除 { $name } 吗？
delete_player_text = 这位玩家的比分、星星、对局记录和联机对局会一起删除。{ $days } 天内还可以找回。
player_deleted = 玩家已删除
bring_back = 找回 { $name }

face_name =
    { $face ->
       *[frog] 青蛙
        [bear] 小熊
        [rabbit] 兔子
        [panda] 熊猫
        [pig] 小猪
        [dog] 小狗
        [lion] 狮子
        [penguin] 企鹅
    }

stars = 星星
all_stars = 你集齐了所有星星！
next_star = 下一颗：{ $task }
star_count = 已得 { $earned } 颗星，共 { $total } 颗
star_for_a_win = 战胜{ them_last }
star_for_a_tie = 和{ them }下成平局
star_is_earned = 已得到星星
star_is_open = 还没得到星星
star_earned = 你得到一颗星星！
star_needs_no_help = 不靠帮助做到，就能得到星星
