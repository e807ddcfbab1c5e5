//! Faces and reactions in a room.

use tictactoe_core::session::Face;

use crate::online::{SERVER, Server, page, round, window};
use crate::window::Window;

fn pair() -> [Window; 2] {
    let server = Server::default();
    let (mut ada, mut ben) = (window(&server, SERVER), page(&server));
    let code = ada.add_player("Lion", "Ada").invite().wait(0.1).code();
    ben.add_player("Pig", "Ben").paste(&format!("https://example.org/#room={code}")).wait(0.1);
    ada.wait(4.0);
    ben.wait(4.0);
    [ada, ben]
}

#[test]
fn each_has_the_others_face() {
    let face_of_friend = |window: Window| {
        let host = window.host.borrow();
        host.saved.profile.online.seats[0].room_view.as_ref()?.friend()?.face
    };
    assert_eq!(pair().map(face_of_friend), [Some(Face::Pig), Some(Face::Lion)]);
}

#[test]
fn a_reaction_reaches_the_friend_and_the_next_has_to_wait() {
    let [mut ada, mut ben] = pair();
    assert!(ada.click("Well played!").is_disabled("Oops!"));
    assert_eq!(ben.wait(0.1).heard(), "Ada: Well played!");
    ada.wait(3.1).click("Oops!");
    assert_eq!(ben.wait(3.1).heard(), "Ada: Oops!");
}

#[test]
fn switched_off_they_are_neither_offered_nor_heard() {
    let [mut ada, mut ben] = pair();
    ben.click("Home").menu("Settings").click("Reactions").click("Close").click("Online rounds").wait(2.0);
    ada.wait(0.1).click("Hello!");
    assert!(!ben.wait(2.0).has("Hello!") && !ben.heard().contains("Hello"));
}

#[test]
fn none_is_offered_while_the_friend_is_away() {
    let (server, mut ada, _ben) = round("b2");
    ada.sees(&["Hello!"]);
    server.borrow_mut().kill();
    assert!(!ada.wait(0.2).has("Hello!"));
}
