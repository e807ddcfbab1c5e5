### Outside the game: the page around it, and its entry in a desktop's menu.

page_description = 친구나 컴퓨터와 두는 틱택토, 코치와 더 큰 보드도 있어요
page_loading = { title } 불러오는 중…
page_waiting = 불러오는 중…
page_retrying = 다운로드하지 못했어요. 다시 시도하는 중…
page_reload = 새로고침
page_needs_script = 이 게임에는 JavaScript가 필요한데, 이 브라우저에서는 꺼져 있어요.
page_needs_feature = 이 게임에는 { $feature } 기능이 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
page_not_loaded = 게임을 불러오지 못했어요. 웹 서버가 있어야 하고, 처음에는 네트워크 연결도 필요해요.
page_failed = 게임을 불러오지 못했어요({ $cause }).
page_fault = 오류가 생겨 게임이 멈췄어요.
page_copy_refused = 브라우저가 복사를 허용하지 않았어요. 여기서 직접 복사하세요:
page_paste_refused = 브라우저가 클립보드 읽기를 허용하지 않았어요. 여기에 기보를 붙여넣으세요:

entry_summary = 이유를 알려 주는 코치와 함께, 친구나 컴퓨터와 겨뤄요
entry_keywords = 틱택토;삼목;사목;오목;얼티밋;보드게임;tictactoe;gomoku;
entry_description = 옆에 있는 친구, 다른 기기의 친구, 또는 컴퓨터와 두는 틱택토예요. 코치가 힌트의 이유를 설명하고, 승부를 가른 수를 찾아 주고, 절대 지지 않는 법을 가르쳐 줘요.
entry_more = 3×3에서 늘 비기기만 한다면 사목, 사라지는 말, 거꾸로, 더 큰 보드, 오목, 얼티밋을 해 보세요. 모든 기능을 마우스, 터치, 키보드, 스크린 리더로 쓸 수 있어요.
