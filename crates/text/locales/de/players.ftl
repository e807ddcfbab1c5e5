who_is_playing = Wer spielt?
player_is = Spieler, { $name }
add_player = Neuer Spieler
change_player = Bild oder Namen ändern
face = Bild
name = Name
name_detail = Freunde online sehen dein Bild und deinen Namen.
guest = Gast
players_are_full = Es ist nur Platz für { $most } Spieler
delete_player = Spieler löschen
delete_player_title = { $name } löschen?
delete_player_text = Punkte, Sterne, Verlauf und Online-Runden werden auch gelöscht. Du kannst alles { $days } Tage lang zurückholen.
player_deleted = Spieler gelöscht
bring_back = { $name } zurückholen
face_name =
    { $face ->
       *[frog] Frosch
        [bear] Bär
        [rabbit] Hase
        [panda] Panda
        [pig] Schwein
        [dog] Hund
        [lion] Löwe
        [penguin] Pinguin
    }

stars = Sterne
all_stars = Du hast alle Sterne!
next_star = Weiter: { $task }
star_count = { $earned } von { $total } Sternen
star_for_a_win = Besiege { them_accusative }
star_for_a_tie = Spiele unentschieden gegen { them_accusative }
star_is_earned = Stern verdient
star_is_open = noch kein Stern
star_earned = Du bekommst einen Stern!
star_needs_no_help = Ohne Hilfe gibt es dafür einen Stern
