### Games, levels and parts of the board.

title = Tic-Tac-Toe

game_classic = Classic
game_four = Four in a row
game_misere = Misère
game_five_by_five = 5×5
game_gomoku = Five in a row
game_gomoku_exact = Exactly five
game_ultimate = Ultimate
game_vanishing = Vanishing

# Why one would choose a game.
appeal_classic = The quick one that everybody knows
appeal_four = Drop your discs, and line up four
appeal_vanishing = Old marks fade, so the board never fills
appeal_ultimate = Your move picks their board
appeal_gomoku = Room to plan, and hardly ever a tie
appeal_misere = Upside down: three in a row loses
appeal_five_by_five = Lines of four, with more traps
appeal_custom = Your own board and rules

rule_grid = { $width }×{ $height }, { count_word } in a row
rule_misere = { $width }×{ $height }, { count_word } in a row loses
rule_exact = { $width }×{ $height }, exactly { count_word } in a row
rule_four = Discs fall, and four in a row wins
rule_ultimate = Win three small boards in a line
rule_vanishing = Only your last three marks stay

rules_grid = X and O take turns to mark an empty cell. The first to have { $count } marks in a row, across, up or diagonally, wins. If the board fills with no such line, the round is a tie.
rules_misere = X and O take turns to mark an empty cell. The first to have { $count } marks in a row, across, up or diagonally, loses. If the board fills with no such line, the round is a tie.
rules_exact = X and O take turns to mark an empty cell. The first to have exactly { $count } marks in a row, across, up or diagonally, wins. A longer line does not count. If the board fills with no winner, the round is a tie.
rules_four = X and O take turns to drop a disc into one of seven columns. It falls to the lowest empty cell. The first to have four discs in a row, across, up or diagonally, wins. If the board fills with no such line, the round is a tie.
rules_vanishing = X and O take turns to mark an empty cell, and three in a row wins. Each keeps only three marks: as you play a fourth, your oldest goes. It is faint until then, its cell is still taken, and it is no part of your line. After 60 moves with no line, the round is a tie.
rules_ultimate = There are nine small boards. The cell that you play sends your opponent to the matching board: play top left in any board, and they must play in the top left board. A won or full board is closed, and being sent to one lets you play in any other. Three won boards in a line win. A full board counts for nobody, and when no move is left the round is a tie.

level_name =
    { $level ->
        [auto] Auto
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[master] Master
    }
character =
    { $opponent ->
        [easy] The chick
        [medium] The cat
        [hard] The fox
        [master] The owl
        [auto] The robot
       *[other] { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] The chick plays anywhere.
        [medium] The cat wins and blocks, but misses traps.
        [hard] The fox is clever, but a fork can beat it.
       *[master] The owl never loses, and sets traps.
    }
level_in_other_games =
    { $level ->
        [easy] The chick plays without a plan.
        [medium] The cat sees every win or block in one move.
        [hard] The fox looks a few moves ahead.
       *[master] The owl looks as far ahead as it can.
    }
master_in_vanishing = The owl is perfect. You can beat it only if you start.
master_in_four = The owl always wins when it starts.
auto_manner = The robot keeps up with you.
strength_name = Strength { $strength }
medium_in_misere = The cat makes no line that it can avoid.

# A small board of Ultimate.
board_name =
    { $board ->
        [top_left] top left
        [top] top
        [top_right] top right
        [left] left-hand
       *[centre] centre
        [right] right-hand
        [bottom_left] bottom left
        [bottom] bottom
        [bottom_right] bottom right
    }
mark_vanishes_next = The { mark_place } { $mark } vanishes next
mark_vanished = The mark on { $cell } vanished.
column_and_row = column { $column }, row { $row }
moves_to_a_tie =
    { $moves ->
        [one] This is the last move
       *[other] { $moves } more moves, and it is a tie
    }
out_of_moves = No line in { $moves } moves
line_is_too_long = Too long! Only exactly { count_word } wins
