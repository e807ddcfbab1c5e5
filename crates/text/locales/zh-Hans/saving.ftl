### The saved game.

unsaved_disk_full = 进度没有保存：磁盘已满
unsaved_read_only = 进度没有保存：数据文件夹是只读的
unsaved_file_in_the_way = 进度没有保存：有个文件占了数据文件夹的位置
unsaved_no_home = 进度没有保存：没有用户主文件夹
unsaved_link_broken = 进度没有保存：存档是个链接，它指向的内容不见了
unsaved_unreadable = 进度没有保存：无法读取存档
unsaved_other_window = 进度没有保存：另一个窗口正在保存游戏
unsaved_newer = 进度没有保存：存档来自较新的版本
unsaved_storage_blocked = 进度没有保存：浏览器禁止了存储
unsaved_storage_full = 进度没有保存：浏览器的存储空间已满
unsaved_failed = 进度没有保存：{ $cause }
saving_again = 你的进度又能正常保存了。

save_notice_title = 关于你的存档
save_is_newer = 它是较新版本的游戏保存的，所以没有改动它。
save_is_unreadable = 无法读取它，所以没有改动它。
save_changed_outside = 你玩的时候，存档在别处被改动了。这里的游戏照常继续，另一份已保留为 { $place }。
save_came_back = 存档又能访问了，现在已经打开。你这段时间的进度已保留为 { $place }。
save_kept_as_found = 原来的存档已原样保留为 { $place }。
save_left_untouched = 存档没有改动。

damage_too_large = 它超过了 32 MiB，存档不会这么大。
damage_not_text = 它已损坏：内容不是文本。
damage_not_a_save = 它里面没有存档。
damage_cut_short = 它已损坏：内容不完整。
damage_garbled = 它已损坏：第 { $line } 行第 { $column } 列的内容有误。

left_out = 有一部分无法读取。其他内容都在，只少了这些：{ $parts }。
left_out_theme = 主题
left_out_window_size = 窗口大小
left_out_preferences = 一项设置
left_out_choices = 谁来下或谁先手的选择
left_out_name = 名字的一部分
left_out_player = 一位玩家
left_out_scores = 部分比分
left_out_strength = “自动”难度的棋力
left_out_round = 当前对局的棋步
left_out_place_in_round = 某一局悔棋悔到了哪一步
left_out_side_round = 练习局的一部分
left_out_totals = 对局记录里的部分统计
left_out_past_rounds = 部分以前的对局
left_out_solved_puzzles = 部分做对的棋题
left_out_rooms = 某个联机房间的信息
left_out_learning = 学棋或每日一题的部分进度

your_save = 把进度带到另一台设备
export_save = 导出存档
export_copy = 导出副本
import_save = 导入存档
carry_over = 保住你的进度
carry_over_text = 一周不来玩，Safari 就会清除进度，放到主屏幕上就不会。先在这里复制存档，再点“共享”和“添加到主屏幕”，从主屏幕打开游戏，选择“{ menu }”>“{ paste }”。
copy_save = 复制存档
save_copied = 存档已复制
export_seats_title = 要带上你的联机座位吗？
export_seats_text = 谁拿到带座位的文件，谁就能在你的房间里用你的身份下棋。请只把它带到你自己的设备上。
export_with_seats = 带上座位
export_without_seats = 不带座位
exported_title = 存档已导出
exported_to = 已保存到 { $place }。请在另一台设备上选择“{ import_save }”。
exported_as_download = 浏览器正在下载存档，文件名是 { $name }。请在另一台设备上选择“{ import_save }”。
export_failed_title = 存档没能导出
import_title = 要导入这个存档吗？
import_text = 里面有这些玩家的进度：{ $names }。这些玩家会添加到这台设备上，不会覆盖任何内容。
save_imported = 存档已导入
import_other_face = 在这台设备上，{ $name } 的头像是{ face_name }。
import_failed_title = 无法导入这个文件
import_is_newer = 它是较新版本的游戏保存的。请先更新这里的游戏。
import_has_too_many = 一台设备最多有 { $most } 位玩家，导入后会多出 { $excess } 位。请先在这里删除一些玩家。
import_too_large = 和这里的玩家加在一起，存档会太大，没法保存。
import_nothing_chosen = 没有选择文件。你也可以把文件拖到这个窗口里。
file_failed = { $place }：{ $cause }

file_saved = 已保存到 { $place }。
file_downloaded = 浏览器正在下载，文件名是 { $name }。
