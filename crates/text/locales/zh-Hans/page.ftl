### Outside the game: the page around it, and its entry in a desktop's menu.

page_description = 和朋友或电脑下井字棋，有教练指点，还有更大的棋盘
page_loading = 正在加载{ title }…
page_waiting = 正在加载…
page_retrying = 下载失败，正在重试…
page_reload = 重新加载
page_needs_script = 这个游戏需要 JavaScript，但浏览器把它关闭了。
page_needs_feature = 这个游戏需要 { $feature }，但浏览器不支持或把它关闭了。
page_not_loaded = 游戏没能加载。它需要网页服务器，第一次打开时还需要联网。
page_failed = 游戏没能加载（{ $cause }）。
page_fault = 游戏出了故障，已经停止。
page_copy_refused = 浏览器不允许复制。请从这里手动复制：
page_paste_refused = 浏览器不允许读取剪贴板。请把棋谱粘贴到这里：

entry_summary = 和朋友或电脑下棋，还有教练告诉你为什么
entry_keywords = 井字棋;井字游戏;三子棋;圈叉棋;五子棋;终极井字棋;jingziqi;wuziqi;gomoku;
entry_description = 和身边或另一台设备上的朋友下井字棋，也可以和电脑下。教练会讲清每个提示的道理，找出决定胜负的那一步，还会教你怎样永远不输。
entry_more = 要是 3×3 总下成平局，还有四子棋、消失井字棋、反向玩法、更大的棋盘、五子棋和终极井字棋。所有功能都能用鼠标、触屏、键盘或读屏软件操作。
