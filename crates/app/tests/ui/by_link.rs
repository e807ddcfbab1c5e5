use tictactoe_core::save::Saved;
use tictactoe_ui::DEFAULT_SIZE;
use tictactoe_ui::host::Place;

use crate::window::Window;

fn page() -> Window {
    Window::open_in(Place::Page("https://example.org/".into()), Saved::default(), DEFAULT_SIZE)
}

fn send(from: &mut Window, to: &mut Window) -> String {
    let link = from.click("Send link").world.borrow().clipboard.clone();
    to.paste(&link);
    link
}

#[test]
fn with_no_server_a_round_goes_to_and_fro_by_link_and_a_forfeit_with_it() {
    let (mut ada, mut ben) = (page(), page());
    ada.click("Online").sees(&["Play by link"]).click("Start a round by link").play("b2");
    ada.sees(&["It is your friend’s move, as O"]);
    assert_eq!(send(&mut ada, &mut ben), "https://example.org/#classic,b2");
    ben.sees(&["It is your move, as O"]).play("a1").sees(&["It is your friend’s move, as X"]);
    send(&mut ben, &mut ada);
    ada.sees(&["It is your move, as X"]).menu("Forfeit").click("X forfeits").wait(0.1);
    assert_eq!(send(&mut ada, &mut ben), "https://example.org/#classic,b2,a1,x-forfeits");
    ben.sees(&["X forfeited"])
        .click("Close")
        .click("Home")
        .click("History")
        .sees(&["Round 1, O won by forfeit · Pasted game"]);
    assert!(!ben.has("Round 2") && ada.world.borrow().wires.server.borrow().calls.is_empty());
}

#[test]
fn a_window_with_no_page_to_link_to_sends_the_record() {
    let mut window = Window::new();
    window.paste("b2").play("a1").click("Send game");
    assert_eq!(window.world.borrow().clipboard, "classic b2 a1");
}
