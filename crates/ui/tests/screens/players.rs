//! Several players on one device, and their stars.

use crate::online::{SERVER, Server, window};
use crate::window::{Window, X_WINS};

impl Window {
    pub fn add_player(&mut self, face: &str, name: &str) -> &mut Self {
        self.click("Player").click("Add a player").click(face).fake.fill("Name", name).unwrap();
        self.wait(0.1).click("OK")
    }

    fn become_player(&mut self, name: &str) -> &mut Self {
        self.click("Player").click(name)
    }
}

#[test]
fn one_tap_changes_whose_scores_round_and_stars_show() {
    let mut window = Window::new();
    window.click("Play").against(X_WINS).click("Home").meet("Hard").click("Play").against("b2 a1").click("Home");
    window.add_player("Lion", "Leo").sees(&["Player, Leo", "Opponent, Easy", "X wins: 0, Leo", "Play"]);
    window
        .sees(&["Stars, Next: Beat the chick, 0 of 45 stars"])
        .menu("History")
        .sees(&["Your rounds will appear here."]);

    let mut window = window.reopened();
    window.sees(&["Player, Leo"]).become_player("Frog").sees(&["Stars, Lesson: Finish your line, 1 of 45 stars"]);
    window.click("Resume").sees(&["b2, X", "O wins: 0, Hard"]);
}

#[test]
fn the_computers_move_for_one_player_never_lands_in_anothers_round() {
    let mut window = Window::new();
    window.add_player("Lion", "").click("Play").against("a1 c3").click("Home").become_player("Frog");
    window.host.borrow_mut().is_slow = true;
    window.click("Play").play("b2").click("Home").become_player("Lion").host.borrow_mut().is_slow = false;
    assert_eq!(window.click("Resume").wait(1.0).record(), "classic a1 c3");
}

#[test]
fn two_players_keep_their_score_through_a_new_name_and_both_have_the_round() {
    let mut window = Window::new();
    window.add_player("Lion", "Leo").click("Friend").click("Frog, O").click("Play").play(X_WINS);
    window.sees(&["Leo won in 3 moves", "Review"]).click("Home").click("Player").click("Change face or name");
    window.fake.fill("Name", "Leon").unwrap();
    window.wait(0.1).click("OK").sees(&["X wins: 1, Leon"]).become_player("Frog");
    window.click("Friend").click("Leon, O").click("Close").sees(&["X wins: 0", "O wins: 1, Leon"]);
    assert!(window.menu("History").names().iter().any(|name| name.starts_with("Round 1, Winner: Leon")));
}

#[test]
fn deleting_asks_and_can_be_undone_after_a_restart() {
    let mut window = Window::new();
    window.add_player("Pig", "Zoë").click("Play").against(X_WINS).click("Home");
    window.click("Player").click("Change face or name").click("Delete player").sees(&["Delete Zoë?"]);
    assert_eq!(window.focused(), "Cancel");
    assert!(!window.click("Confirm").has("Zoë"));
    window.reopened().sees(&["Player, Frog"]).become_player("Undo, Bring back Zoë").sees(&["X wins: 1, Zoë"]);
}

#[test]
fn an_import_adds_its_player_once() {
    // Windows on one fake server draw different random numbers.
    let server = Server::default();
    let [mut here, mut there] = [(); 2].map(|()| window(&server, SERVER));
    here.add_player("Lion", "Leo").click("Play").against(X_WINS).click("Home").menu("Settings").click("Export save");
    there.add_player("Dog", "Mia").host.borrow_mut().file = here.host.borrow().file.clone();
    for _ in 0..2 {
        there.menu("Settings").click("Import save").click("Confirm");
        there.sees(&["Frog has another animal on this device: Bear."]).click("OK").sees(&["X wins: 1, Leo"]);
    }
    let saved = there.host.borrow().saved.clone();
    let names: Vec<&str> = saved.players().iter().map(|it| it.details.name.as_typed()).collect();
    assert!(names.iter().filter(|name| !name.is_empty()).eq(&["Mia", "Leo"]), "{names:?}");
}

#[test]
fn a_room_stays_with_the_player_who_opened_it() {
    let mut window = window(&Server::default(), SERVER);
    window.invite().wait(0.1).click("Close").click("Close").add_player("Lion", "Leo");
    let link = format!("https://example.org/#room={}", window.host.borrow().saved.others[0].online.seats[0].code);
    assert!(!window.has("Online rounds"));
    window.paste(&link).says("Waiting for your friend");
    assert_eq!(window.host.borrow().saved.profile.details.name.as_typed(), "");
}

#[test]
fn any_star_can_be_tried_for_and_help_says_why_it_earned_none() {
    let mut window = Window::new();
    window.click("Stars").click("Beat the fox, Classic, no star yet").sees(&["O wins: 0, Hard", "You start"]);
    window.click("Hint").against(X_WINS).sees(&["Do it with no help to earn a star"]);
    window.click("Home").first_move("X starts").click("Play").against(X_WINS).sees(&["You earned a star!"]);
    window.click("Home").click("Stars").sees(&["Beat the fox, Classic, star earned"]);
    window.click("Beat the owl, Ultimate").sees(&["Ultimate", "O wins: 0, Master"]);
}

#[test]
fn one_players_move_values_cost_another_no_star() {
    let mut window = Window::new();
    window.click("Play").menu("Move values").click("Home").add_player("Lion", "");
    window.click("Play").against(X_WINS).sees(&["You earned a star!"]);
}

#[test]
fn a_look_at_the_screen_for_friends_changes_nothing() {
    let mut window = Window::new();
    window.click("Play").against("b2 a1").click("Home").click("Friend").sees(&["Play", "No limit"]).click("Close");
    window.sees(&["Opponent, Easy", "Resume"]);
}
