### A class. A pairing is two rounds between the same partners.

class = Class
class_computer = Computer
class_unnamed = Player { $number }
class_pairing = Pairing { $number }
class_round = Round { $number } of { $total }
class_boards_in_play = Boards still playing: { $count }
class_finished = Well played, everyone!
class_standings = Standings
class_standing = Place { $place }, { $name }, points: { $points }
class_gone = This class is no longer on the server.
class_closed = The door is closed, so nobody else can join.
class_full = The class is full: it has { $count } players.
unknown_topic = This version of the game has no lesson or puzzles called “{ $name }”.

## The holder

class_needs_server = A class needs a server, and this site has none. The game for a computer can host one.
class_how = Scan this. Or open the address, press { friend } and { online }, and type the code.
class_nobody_yet = Nobody has joined yet
class_joined = Joined: { $count }
class_all_played = Everyone has played both rounds
class_finished_count = Finished: { $count } of { $total }
class_is_done = finished
class_is_away = away
class_start = Start
class_next = Next pairing
class_game = Game
class_lesson = Lesson
class_send_to = Send everyone to…
class_boards = Boards
class_pupils = Rename or remove
class_close_door = Close the door
class_remove = Remove
class_remove_title = Remove { $name }?
class_remove_text = Their results go too. The computer plays on with their partner.
class_end_round_title = End this round?
class_cut_short_title = End the rounds under way?
class_cut_short_text = A round that is not over will not count.
class_delete = Delete class
class_delete_title = Delete this class?
class_delete_text = Its names and results leave the server for good. Save the results first if you need them.
class_save = Save results
class_results = Results
class_place = Place
class_points = Points
class_wins = Wins
class_losses = Losses

## A pupil

class_join = Join the class
class_privacy = The class sees your animal, your name and your rounds here, and whether you finish a lesson that it sends you.
class_wait_start = Waiting for the class to start
class_wait_next = Waiting for the next pairing
class_wait_round = The second round begins in a moment.
class_wait_partner = The second round begins when your partner is back.
class_own_standing = Your points: { $points }. Place: { $place }.
class_lesson_shared = The class is told only whether you finish
class_lesson_finished = You have finished. Waiting for the others
class_removed = You are no longer in this class.
class_leave = Leave class
class_leave_title = Leave this class?
class_leave_text = If you join again, your points start from zero. Finished rounds stay in History.

## In the terminal

class_paired = { class_pairing }. Your partner: { $name }.
class_lesson_elsewhere = A lesson needs the window or a browser: { $link }
class_prompt = Wait, or type leave or quit:
class_no_undo = There is no undo in a class.
