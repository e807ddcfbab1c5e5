use tictactoe_core::room::Address;
use tictactoe_ui::Key;
use tictactoe_ui::host::Sound;

use crate::window::Window;

fn page() -> Window {
    Window::static_page("https://example.org/")
}

fn send(from: &mut Window, to: &mut Window) -> String {
    let link = from.click("Send link").host.borrow().clipboard.clone();
    to.paste(&link).wait(0.6);
    link
}

#[test]
fn with_no_server_a_round_goes_to_and_fro_by_link_and_a_forfeit_with_it() {
    let (mut ada, mut ben) = (page(), page());
    ada.meet("Online").click("Invite a friend").sees(&["Play by link"]).click("Start a round by link").play("b2");
    ada.sees(&["Round by link", "Now send your move"]);
    assert_eq!(send(&mut ada, &mut ben), "https://example.org/#classic,b2");
    ada.sees(&["Your friend’s turn"]).play("c3").sees(&["c3, empty"]);
    ben.sees(&["Your turn", "Classic. You are O"]).play("c3 a1").sees(&["c3, empty", "a1, O"]);
    send(&mut ben, &mut ada);
    ada.sees(&["Your turn"]).click("Forfeit").click("Confirm").wait(0.1);
    assert_eq!(send(&mut ada, &mut ben), "https://example.org/#classic,b2,a1,x-forfeits");
    ben.sees(&["Winner, O, You win!", "Your friend forfeited"]).click("Close").click("Home").menu("History");
    ben.sees(&["Round 1, You won by forfeit · Round by link"]);
    assert!(!ben.has("Round 2") && ada.host.borrow().network.server.borrow().calls.is_empty());
}

#[test]
fn the_winner_sends_the_result_and_the_loser_starts_the_rematch() {
    let (mut ada, mut ben) = (page(), page());
    ada.paste("#classic,a3,a1,b3,b1").play("c3").sees(&["Winner, X, You win!"]);
    assert!(!ada.has("Rematch"));
    ben.paste("#classic,a3,a1,b3").play("b1").click("Send link");
    send(&mut ada, &mut ben);
    ben.sees(&["Winner, X, Your friend wins"]);
    assert_eq!(ben.last_sound(), Some(Sound::Loss));
    ada.click("Rematch").sees(&["Your friend starts"]);
    ben.key(Key::Char('N')).sees(&["You start"]).play("b2");
    assert_eq!(send(&mut ben, &mut ada), "https://example.org/#classic,o-first,b2");
    ada.sees(&["Your turn", "Classic. You are X"]);
}

#[test]
fn online_lists_the_rounds_by_link_and_its_field_takes_their_links() {
    let mut ben = page();
    ben.meet("Online").focus("Code or link").commit("https://example.org/#classic,b2");
    ben.key(Key::Enter).play("a1").click("Send link").paste("#gomoku,h8").click("Home").meet("Online");
    ben.sees(&["Round by link · Five in a row, Your turn"]).click("Round by link · Classic, Your friend’s turn");
    assert_eq!(ben.record(), "classic b2 a1");
}

#[test]
fn a_link_from_early_in_a_round_asks_which_round_it_is() {
    let mut ben = page();
    ben.paste("#classic,b2").play("a1").paste("#classic,b2,a1,c3").play("a3");
    assert_eq!(ben.paste("#classic,b2").click("Resume").record(), "classic b2 a1 c3 a3");
    assert_eq!(ben.paste("#classic,b2").click("New round").sees(&["Your turn"]).record(), "classic b2");
    assert_eq!(ben.session().history().rounds().len(), 1);
}

#[test]
fn a_window_with_no_page_to_link_to_sends_the_end_of_a_link_and_takes_a_plain_answer() {
    let mut window = Window::new();
    window.paste("b2").play("a1").click("Send game").sees(&["Send game, Copy your friend’s answer, then choose Paste"]);
    assert_eq!(window.host.borrow().clipboard, "#classic,b2,a1");
    window.paste("classic b2 a1 c3").sees(&["Round by link", "Your turn"]);
}

#[test]
fn a_winning_move_is_listed_until_it_has_been_sent() {
    let mut ada = page();
    ada.paste("#classic,a1,b1,a2,b2").play("a3").paste("#classic,c3").click("Home").meet("Online");
    ada.click("Round by link · Classic, Now send your move").sees(&["Winner, X, You win!"]).click("Send link");
    assert_eq!(ada.host.borrow().clipboard, "https://example.org/#classic,a1,b1,a2,b2,a3");
}

#[test]
fn a_window_that_knows_the_published_site_sends_links_that_a_browser_opens() {
    let (mut ada, mut ben) = (Window::new(), page());
    ada.host.borrow_mut().published_site = Address::parse("https://example.org/game");
    ada.meet("Online").click("Invite a friend").sees(&["Host on this network"]).click("Or play by message").play("b2");
    assert_eq!(send(&mut ada, &mut ben), "https://example.org/game/#classic,b2");
    ben.play("a1");
    send(&mut ben, &mut ada);
    ada.sees(&["Your turn", "a1, O"]).menu("Copy link");
    assert_eq!(ada.host.borrow().clipboard, "https://example.org/game/#classic,b2,a1");
}
