page_description = Jogo da velha contra um amigo ou o computador, com treinador e tabuleiros maiores
page_loading = Carregando o { title }…
page_waiting = Carregando…
page_retrying = Um download falhou. Tentando de novo…
page_reload = Recarregar
page_needs_script = Este jogo precisa de JavaScript, que está desativado neste navegador.
page_needs_feature = Este jogo precisa de { $feature }, recurso que este navegador não tem ou desativou.
page_not_loaded = Não foi possível carregar o jogo. Ele precisa de um servidor web e, na primeira vez, de conexão.
page_failed = Não foi possível carregar o jogo ({ $cause }).
page_fault = O jogo parou por causa de uma falha.
page_copy_refused = O navegador não deixou copiar. Copie daqui:
page_paste_refused = O navegador não deixou ler a área de transferência. Cole a partida aqui:

entry_summary = Jogue contra um amigo ou o computador, com um treinador que explica
entry_keywords = jogo da velha;velha;jogo do galo;tic-tac-toe;três em linha;gomoku;cinco em linha;super velha;ultimate;
entry_description = Jogo da velha contra um amigo, aqui ou em outro aparelho, ou contra o computador. Um treinador explica as dicas, acha a jogada que decidiu a partida e ensina você a nunca perder.
entry_more = Quando o três por três sempre dá velha, ainda há Quatro em linha, Some-Some, Invertido, tabuleiros maiores, Cinco em linha e Super Velha. Tudo funciona com mouse, toque, teclado ou leitor de tela.
