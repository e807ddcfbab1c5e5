### Outside the game: the page around it, and its entry in a desktop's menu.

page_description = 友だちやコンピューターと遊べるまるばつゲーム。コーチつきで、大きなボードもあります
page_loading = { title }を読みこみ中…
page_waiting = 読みこみ中…
page_retrying = ダウンロードに失敗しました。もう一度試しています…
page_reload = 再読みこみ
page_needs_script = このゲームにはJavaScriptが必要ですが、このブラウザーでは無効になっています。
page_needs_feature = このゲームには{ $feature }が必要ですが、このブラウザーでは対応していないか、無効になっています。
page_not_loaded = ゲームを読みこめませんでした。Webサーバーと、初回はネットワーク接続が必要です。
page_failed = ゲームを読みこめませんでした（{ $cause }）。
page_fault = 不具合のため、ゲームが停止しました。
page_copy_refused = ブラウザーがコピーを許可しませんでした。ここからコピーしてください：
page_paste_refused = ブラウザーがクリップボードの読み取りを許可しませんでした。ここに棋譜をはりつけてください：

entry_summary = 友だちやコンピューターと勝負。コーチが理由も教えます
entry_keywords = まるばつ;マルバツ;○×;三目並べ;三目ならべ;五目並べ;五目ならべ;アルティメット;marubatsu;gomoku;
entry_description = 同じ端末や別の端末の友だちと、またはコンピューターと遊べるまるばつゲームです。コーチがヒントの理由を説明し、勝負を決めた手を見つけ、負けない打ち方を教えます。
entry_more = 3×3が引き分けばかりになったら、四目ならべ、消える三目、さかさまルール、大きなボード、五目ならべ、アルティメットもあります。すべてマウス、タッチ、キーボード、スクリーンリーダーで操作できます。
