### What this language’s other messages share. The code names none of these, so each language has its own set.

# $mover and $opponent are each "you", "X" or "O". $opponent may also be a level, which goes by its character.
mover =
    { $mover ->
        [you] you
       *[other] { $mover }
    }
Mover =
    { $mover ->
        [you] You
       *[other] { $mover }
    }
them =
    { $opponent ->
        [you] you
        [easy] the chick
        [medium] the cat
        [hard] the fox
        [master] the owl
        [auto] the robot
       *[other] { $opponent }
    }
Them =
    { $opponent ->
        [you] You
       *[other] { character }
    }
their =
    { $opponent ->
        [you] your
       *[other] { them }’s
    }

# A cell of a 3×3 board goes by its place, and by its name too where that has to be typed.
the_cell =
    { $place ->
        [top_left] the top left corner{ and_its_name }
        [top] the top edge{ and_its_name }
        [top_right] the top right corner{ and_its_name }
        [left] the left edge{ and_its_name }
        [centre] the centre{ and_its_name }
        [right] the right edge{ and_its_name }
        [bottom_left] the bottom left corner{ and_its_name }
        [bottom] the bottom edge{ and_its_name }
        [bottom_right] the bottom right corner{ and_its_name }
        [green] the green cell, { $cell }
       *[elsewhere] { $cell }
    }
and_its_name =
    { $cell ->
        [unnamed] { "" }
       *[other] { " " }({ $cell })
    }

# In Vanishing a mark goes by its place. $owner is "you", "X" or "O".
Owners =
    { $owner ->
        [you] Your
       *[other] { $owner }’s
    }

# $moves counts the winner's own, and is 0 if that is not proven.
in_moves =
    { $moves ->
        [0] { "" }
        [one] { " " }in 1 move
       *[other] { " " }in { $moves } moves
    }

count_word =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    }

# A mark of Vanishing.
mark_place =
    { $place ->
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

line_name =
    { $line ->
        [top_row] top row
        [middle_row] middle row
        [bottom_row] bottom row
        [row] row
        [left_column] left column
        [middle_column] middle column
        [right_column] right column
        [column] column
       *[diagonal] diagonal
    }

weekday =
    { $weekday ->
       *[0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
        [6] Sunday
    }

records_example = “classic b2 a1” or “gomoku h8 i9”

command_key =
    { $is_mac ->
        [yes] Cmd
       *[no] Ctrl
    }

month =
    { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    }
