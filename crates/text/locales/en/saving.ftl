### The saved game.

## Why it is not being saved.

unsaved_disk_full = Playing unsaved: the disk is full
unsaved_read_only = Playing unsaved: the data folder is read-only
unsaved_file_in_the_way = Playing unsaved: a file is in the way of the data folder
unsaved_no_home = Playing unsaved: there is no home folder
unsaved_link_broken = Playing unsaved: the save is a link to something that is missing
unsaved_unreadable = Playing unsaved: the saved game cannot be read
unsaved_other_window = Playing unsaved: another window is saving the game
unsaved_newer = Playing unsaved: the save is from a newer version
unsaved_storage_blocked = Playing unsaved: the browser blocks storage
unsaved_storage_full = Playing unsaved: the browser’s storage is full
unsaved_failed = Playing unsaved: { $cause }
saving_again = Your game is being saved again.

## What became of it. $place is a file, or a key in the browser's storage.

save_notice_title = About your saved game
save_is_newer = It was saved by a newer version of this game, so it was left untouched.
save_is_unreadable = It could not be read, so it was left untouched.
save_changed_outside = Something else changed it while you were playing. Your game here goes on, and the other is kept as { $place }.
save_came_back = It can be reached again, and is now open. What you played meanwhile is kept as { $place }.
save_kept_as_found = The save as it was found is kept as { $place }.
save_left_untouched = The save was left untouched.

damage_too_large = It is larger than 32 MiB, which no saved game is.
damage_not_text = It is damaged: it is not text.
damage_not_a_save = It does not hold a saved game.
damage_cut_short = It is damaged: it is cut short.
damage_garbled = It is damaged: it is garbled at line { $line }, column { $column }.

left_out = Part of it could not be read. Everything else is here, but this was left out: { $parts }.
left_out_theme = the theme
left_out_window_size = the window’s size
left_out_preferences = a setting
left_out_choices = a choice of who plays or who starts
left_out_name = part of a name
left_out_player = a player
left_out_scores = some scores
left_out_strength = Auto’s strength
left_out_round = moves of the round under way
left_out_place_in_round = how far a round had been undone
left_out_side_round = part of a side round
left_out_totals = some of History’s totals
left_out_past_rounds = some past rounds
left_out_solved_puzzles = some solved puzzles
left_out_rooms = something about an online room
left_out_learning = some progress in Learn or the daily puzzle

## Moving it between devices.

your_save = Take your game to another device
export_save = Export save
export_copy = Export the copy
import_save = Import save
carry_over = Keep your game
carry_over_text = Safari erases it after a week away, but not on your Home Screen. Copy it here. Then tap Share and Add to Home Screen, open the game from there, and choose { menu } > { paste }.
copy_save = Copy save
save_copied = Save copied
export_seats_title = Take your online seats along?
export_seats_text = Whoever has a file with your seats can play as you in your rooms. Take them only to a device of your own.
export_with_seats = With seats
export_without_seats = Without seats
exported_title = Your save is exported
exported_to = It is in { $place }. Choose Import save on the other device.
exported_as_download = Your browser is downloading it as { $name }. Choose Import save on the other device.
export_failed_title = The save could not be exported
import_title = Import this save?
import_text = It holds the games of { $names }. They join the players here, and nothing is replaced.
save_imported = The save is imported
import_other_face = { $name } has another animal on this device: { face_name }.
import_failed_title = That file cannot be imported
import_is_newer = It was saved by a newer version of this game. Update the game here first.
import_has_too_many = A device has room for { $most } players, and this would be { $excess } too many. Delete some here first.
import_too_large = Together with the players here, it would be too large to save.
import_nothing_chosen = No file was chosen. You can also drop one on this window.
file_failed = { $place }: { $cause }

file_saved = The file is { $place }.
file_downloaded = Your browser is downloading the file { $name }.
