page_description = Tres en raya contra un amigo o la máquina, con entrenador y tableros más grandes
page_loading = Cargando { title }…
page_waiting = Cargando…
page_retrying = Falló una descarga. Reintentando…
page_reload = Recargar
page_needs_script = Este juego necesita JavaScript, que está desactivado en este navegador.
page_needs_feature = Este juego necesita { $feature }, pero este navegador no tiene esa función o la tiene desactivada.
page_not_loaded = No se pudo cargar el juego. Necesita un servidor web y, la primera vez, conexión.
page_failed = No se pudo cargar el juego ({ $cause }).
page_fault = El juego se detuvo por un error.
page_copy_refused = El navegador no permitió copiar. Cópialo de aquí:
page_paste_refused = El navegador no permitió leer el portapapeles. Pega aquí la partida:

entry_summary = Juega con un amigo o la máquina, con un entrenador que te explica por qué
entry_keywords = tres en raya;tres en línea;gato;tatetí;ta-te-ti;triqui;michi;la vieja;totito;equis cero;tic tac toe;gomoku;cinco en raya;cinco en línea;ultimate;
entry_description = Tres en raya contra un amigo, aquí o en otro dispositivo, o contra la máquina. Un entrenador explica sus pistas, encuentra la jugada que decidió la partida y te enseña a no perder nunca.
entry_more = Cuando el tres por tres siempre acaba en empate, tienes Cuatro en raya, Fugaz, Al revés, tableros más grandes, Cinco en raya y Supremo. Todo funciona con ratón, pantalla táctil, teclado o lector de pantalla.
