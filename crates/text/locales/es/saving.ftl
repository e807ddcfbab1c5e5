unsaved_disk_full = Juegas sin guardar: el disco está lleno
unsaved_read_only = Juegas sin guardar: la carpeta de datos es de solo lectura
unsaved_file_in_the_way = Juegas sin guardar: un archivo ocupa el lugar de la carpeta de datos
unsaved_no_home = Juegas sin guardar: no hay carpeta personal
unsaved_link_broken = Juegas sin guardar: el archivo es un enlace a algo que no existe
unsaved_unreadable = Juegas sin guardar: no se pueden leer los datos
unsaved_other_window = Juegas sin guardar: otra ventana está guardando el juego
unsaved_newer = Juegas sin guardar: los datos son de una versión más nueva
unsaved_storage_blocked = Juegas sin guardar: el navegador no lo permite
unsaved_storage_full = Juegas sin guardar: el navegador no tiene espacio
unsaved_failed = Juegas sin guardar: { $cause }
saving_again = Tu juego vuelve a guardarse.

save_notice_title = Sobre tus datos guardados
save_is_newer = Los guardó una versión más nueva del juego, así que no se tocaron.
save_is_unreadable = No se pudieron leer, así que no se tocaron.
save_changed_outside = Algo los cambió mientras jugabas. Tu juego sigue aquí, y los otros datos se conservan como { $place }.
save_came_back = Vuelven a estar disponibles y ya están abiertos. Lo que jugaste mientras tanto se conserva como { $place }.
save_kept_before_import = Ya se importaron los datos. Los anteriores se conservan como { $place }.
save_kept_as_found = Los datos, tal y como estaban, se conservan como { $place }.
save_left_untouched = Los datos guardados no se tocaron.

damage_too_large = El archivo ocupa más de 32 MiB, y ningún juego guardado ocupa tanto.
damage_not_text = El archivo está dañado: no es texto.
damage_not_a_save = El archivo no contiene datos del juego.
damage_cut_short = El archivo está dañado: le falta el final.
damage_garbled = El archivo está dañado: no se entiende en la línea { $line }, columna { $column }.

left_out = Una parte no se pudo leer. Está todo, menos esto: { $parts }.
left_out_theme = el tema
left_out_window_size = el tamaño de la ventana
left_out_preferences = un ajuste
left_out_choices = quién juega o quién empieza
left_out_name = parte de un nombre
left_out_scores = algunos puntos
left_out_strength = la fuerza de Auto
left_out_round = jugadas de la partida en curso
left_out_place_in_round = hasta dónde se deshizo una partida
left_out_side_round = parte de una partida extra
left_out_totals = algunos totales del Historial
left_out_past_rounds = algunas partidas anteriores
left_out_solved_puzzles = algunos retos resueltos
left_out_rooms = algún dato de una sala en línea
left_out_learning = algún avance en Aprender o en el reto del día

your_save = Lleva tu juego a otro dispositivo
export_save = Exportar datos
export_copy = Exportar la copia
import_save = Importar datos
carry_over = Conserva tus datos
carry_over_text = Safari los borra tras una semana sin jugar, pero no en la pantalla de inicio. Cópialos aquí. Luego toca Compartir y Añadir a pantalla de inicio, abre el juego desde allí y elige { paste }.
copy_save = Copiar datos
save_copied = Datos copiados
export_seats_title = ¿Llevar tus puestos en línea?
export_seats_text = Quien tenga un archivo con tus puestos podrá jugar por ti en tus salas. Llévalos solo a un dispositivo tuyo.
export_with_seats = Con puestos
export_without_seats = Sin puestos
exported_title = Datos exportados
exported_to = Están en { $place }. Elige «Importar datos» en el otro dispositivo.
exported_as_download = Tu navegador los está descargando como { $name }. Elige «Importar datos» en el otro dispositivo.
export_failed_title = No se pudieron exportar los datos
import_title = ¿Importar estos datos?
import_text =
    { $rounds ->
        [one] Tienen 1 partida en su Historial.
       *[other] Tienen { $rounds } partidas en su Historial.
    } Reemplazan los puntos, el Historial y los retos resueltos que tienes aquí, y de todo eso se guarda una copia. Tus salas en línea se conservan.
import_failed_title = No se puede importar ese archivo
import_is_newer = Lo guardó una versión más nueva del juego. Primero actualiza el juego aquí.
import_nothing_chosen = No se eligió ningún archivo. También puedes arrastrar uno a esta ventana.
file_failed = { $place }: { $cause }
