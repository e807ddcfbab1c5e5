### The players of a device, and their stars.

who_is_playing = Who is playing?
player_is = Player, { $name }
add_player = Add a player
change_player = Change face or name
face = Face
name = Name
name_detail = A friend online sees your animal and your name.
guest = Guest
players_are_full = There is room for only { $most } players
delete_player = Delete player
delete_player_title = Delete { $name }?
delete_player_text = Their scores, stars, History and online rounds go with them. You can bring them back for { $days } days.
player_deleted = Player deleted
bring_back = Bring back { $name }

# It also stands for the name of a player who gave none.
face_name =
    { $face ->
       *[frog] Frog
        [bear] Bear
        [rabbit] Rabbit
        [panda] Panda
        [pig] Pig
        [dog] Dog
        [lion] Lion
        [penguin] Penguin
    }

## Stars

stars = Stars
all_stars = You have every star!
next_star = Next: { $task }
star_count = { $earned } of { $total } stars
star_for_a_win = Beat { them }
star_for_a_tie = Tie with { them }
star_is_earned = star earned
star_is_open = no star yet
star_earned = You earned a star!
star_needs_no_help = Do it with no help to earn a star
