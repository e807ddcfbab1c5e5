### Records from elsewhere: pasted, dropped, or given to a command.

records_empty = 中身が空です。棋譜は{ records_example }のように書きます。
records_too_large = 1 MiBを超えています。開きたい棋譜だけを別のファイルに保存してください。
records_not_text = プレーンテキストではありません。棋譜が入っているなら、UTF-8のテキストとして保存してください。
records_save = これは1回分の棋譜ではなく、セーブデータ全体です。「{ settings }」で「{ import_save }」を選んでください。
records_not_a_record = 「{ $text }」は、手でもゲーム名でもありません。{ records_example }のようにゲーム名と手だけを書くか、そのリンクを指定してください。
records_no_moves = 手が入っていません。棋譜は{ records_example }のように書きます。
records_illegal_unnamed_cell = { $number }手目：{ $cause }
records_unnamed_game = { $number }手目（{ $cell }）はボード（a1〜c3）の外です。大きなボードでは、「gomoku h8 i9」「ultimate e5 d4」「5x5k4 c3 d4」のように、最初にゲーム名を書いてください。
records_no_game_in_link = そのリンクには手が入っていません。棋譜のリンクは「#classic,b2,a1」のような形で終わります。ほかのサイトの棋譜は、手をコピーするか、ファイルをダウンロードしてください。
records_unplayed_rule = { $rule }ルールの棋譜ですが、このルールには対応していません。ふつうの五目ならべとして見るには、「gomoku h8 i9」のように手を書いてください。
records_other_game = 別のゲームの棋譜か、空のボードから始まっていない棋譜です。{ records_example }のように手を書いてください。
records_looks_like_go = 五目ならべではなく、囲碁など別のゲームのようです。五目ならべなら、ファイルにGM[4]と書き、ほかのGMがあれば置き換えてください。
records_looks_like_hex = 五目ならべではなく、ヘックスのようです。五目ならべなら、ファイルのGM[11]をGM[4]に置き換えてください。
records_board_size = このボードは使えません。五目ならべで使えるボードは、5×5から20×20までです。
records_no_board_size = ボードの大きさが書かれておらず、15×15には収まりません。最初のセミコロンのあとに、SZ[19]のように大きさを書いてください。
records_digit_pairs = この数字の組は、読み方が1つに決まりません。行と列とも、アルティメットのボードとマス（電話の順またはテンキーの順）とも読めます。「classic b2 a1」や「ultimate e5 d6」のように、それぞれの手を列の文字と行の数字で書いてください。
records_board_then_cell = ボード、マスの順に書く記法のようですが、この記法はプログラムによって並び順が異なります。「ultimate e5 d6」のように、それぞれの手をa1〜i9のマス1つで書いてください。
records_numbers = この数字は、読み方が1つに決まりません。3×3のボードでは、左上の1から9までの数字を1手に1つ使います。{ records_example }のように、それぞれの手を列の文字と行の数字で書いてください。
records_yixin_save = Yixinの.savファイルのようですが、この形式は読めません。PSQかSGFのファイルを使うか、「gomoku h8 i9」のように手を書いてください。
records_diagram_shape = 盤面の図のようですが、行を読み取れません。「XO.|.X.|..O」のようにXとOの文字で3マスずつ3行を書くか、最初に4x4k4などの大きなゲームの名前を書いてください。
records_diagram_of_game = このゲームは手の順番が関係するため、盤面の図だけでは足りません。「ultimate e5 d6」や「vanishing b2 a1」のように手を書いてください。
records_unreachable = どう打ってもその盤面にはなりません。手は交互に打ち、Oのマークのほうが多い場合を除いてXが先手で、最初にラインがそろった時点で終わります。
records_too_deep = 変化手順の入れ子が{ $depth }階層を超えています。開きたい手順だけを別のファイルに保存してください。
records_cut_short = 棋譜が途中で切れています。全体をもう一度コピーするか、ダウンロードしてください。
records_unclear_encoding = 文字コードがはっきりしないため、名前やコメントのあとの手が抜けるおそれがあります。UTF-8で保存するか、最初のセミコロンのあとに、CA[Shift_JIS]やCA[GBK]のように文字コードを書いてください。
records_garbled = 「{ $text }」のところが読めません。作成したプログラムで保存し直してください。
records_out_of_turn = { $number }手目の手番が合いません。このゲームでは必ず交互に打ち、パスはできません。
records_edited = 途中で石を足したり取り除いたりしています。ここで扱えるのは、打った手だけの棋譜です。

records_remarks_title = この棋譜について
records_stopped = { $number }手目（{ $cell }）がルールに反するため、その手前までを開きました。
records_stopped_unnamed_cell = { $number }手目がルールに反するため、その手前までを開きました。
records_first_of_several = 棋譜が{ $count }件入っています。これは最初の1件です。
records_order_made_up = この盤面になるまでの手順は推測です。
records_may_be_ultimate = ゲーム名がないため、五目ならべとして読みました。アルティメットなら、手の前に「ultimate」と書いてください。
records_may_be_go = 五目ならべとして読みましたが、囲碁など別のゲームかもしれません。
records_taken_as_exact = ルールの指定がなく、6つならんだあとも続いているため、ぴったり5つだけを勝ちとします。
records_long_line_won = ルールの指定がないため、6つ以上ならんだ場合も勝ちとします。
records_ended_early = 盤面で勝負が決まる前に終わっています。
records_result_differs = 書かれている結果が、盤面の結果と異なります。ここでは盤面を優先します。

records_forfeit_left_out = { $mark }がこうさんしました。これはその直前の盤面です。
records_file_failed = { $path }を読めません：{ $cause }
records_use_file = それはファイル名です。中の棋譜を読むには、前に--fileを付けてください。
