use std::cell::RefCell;
use std::rc::Rc;

use tictactoe_core::room::{Act, Code};
use tictactoe_core::save::{self, Saved};
use tictactoe_testkit::{FakeNetwork, FakeServer, Friend};
use tictactoe_ui::DEFAULT_SIZE;
use tictactoe_ui::host::{HostFailure, Hosting, Place, Sound};
use tictactoe_ui::{Key, Modifiers};

use crate::window::Window;

pub const SERVER: Option<&str> = Some("example.org");

pub type Server = Rc<RefCell<FakeServer>>;

pub fn window(server: &Server, setting: Option<&str>) -> Window {
    Window::on_network(Place::Window, Saved::default(), DEFAULT_SIZE, FakeNetwork::to(server, setting))
}

pub fn page(server: &Server) -> Window {
    Window::on_network(
        Place::Page("https://example.org/".into()),
        Saved::default(),
        DEFAULT_SIZE,
        FakeNetwork::to(server, SERVER),
    )
}

pub fn reopened(window: Window) -> Window {
    let host = window.host.borrow();
    let (saved, network) =
        (host.saved.to_text(), FakeNetwork::to(&host.network.server, host.network.setting.as_deref()));
    drop(host);
    drop(window);
    Window::on_network(Place::Window, save::open(saved.as_bytes()).unwrap().saved, DEFAULT_SIZE, network)
}

pub fn to(cell: &str) -> Act {
    Act::Move(cell.parse().unwrap())
}

impl Window {
    pub fn invite(&mut self) -> &mut Self {
        self.meet("Online").click("Invite a friend")
    }

    pub fn code(&self) -> Code {
        self.host.borrow().saved.profile.online.seats[0].code
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        self.wait(0.1);
        assert!(self.mentions(words), "no {words:?} in {:?}", self.names());
        self
    }
}

/// The window is X against Ben, after these moves.
pub fn round(moves: &str) -> (Server, Window, Friend) {
    let server = Server::default();
    let mut window = window(&server, SERVER);
    window.invite();
    let mut ben = Friend::join(&server, window.code(), "Ben");
    for (number, cell) in moves.split_whitespace().enumerate() {
        window.wait(0.1);
        assert!(if number % 2 == 0 { window.play(cell).has(&format!("{cell}, X")) } else { ben.does(to(cell)) });
    }
    window.wait(0.6);
    (server, window, ben)
}

#[test]
fn nothing_connects_until_the_player_asks_to_invite_a_friend() {
    let server = Server::default();
    let mut ada = window(&server, SERVER);
    ada.meet("Online").sees(&["Invite a friend", "Join"]);
    assert!(server.borrow().calls.is_empty());
    ada.key(Key::Enter).says("Waiting for your friend").sees(&["QR code of the link"]);
    let link = format!("https://example.org/#room={}", ada.code());
    assert_eq!(server.borrow().calls, [format!("wss://example.org/rooms/{}", ada.code())]);
    ada.says(&link).key(Key::Enter);
    assert_eq!(ada.host.borrow().clipboard, link);

    // An invitation that nobody took up is offered again.
    ada.click("Close");
    let mut ada = reopened(ada);
    ada.invite().says(&link).click("New invitation").says("Invitation");
    assert_eq!(server.borrow().stored.len(), 2);
}

#[test]
fn a_window_and_a_page_play_a_round_and_a_rematch() {
    let server = Server::default();
    let (mut ada, mut ben) = (window(&server, SERVER), page(&server));
    ada.invite().wait(0.1).focus("Your name").commit("Ada").click("Copy link").wait(1.1);
    ben.host.borrow_mut().pasted = Some(format!("room={}", ada.code()));
    ben.says("Ada starts").says("Ada is here").click("Your name").commit("<b>Ben").key(Key::Enter).wait(1.1);
    ada.says("You start").says("<b>Ben is here");
    assert!(ada.fake.title().contains("Your turn") && ben.fake.title() == "Tic-Tac-Toe");
    ben.play("c3").sees(&["c3, empty"]);
    for (mine, theirs) in [("a3", "a1"), ("b3", "b1")] {
        ada.play(mine);
        ben.wait(0.1);
        assert_eq!((ben.heard(), ben.last_sound()), (format!("Ada played {mine}. Your turn."), Some(Sound::Turn)));
        ben.play(theirs);
        ada.wait(0.1);
    }
    ada.play("c3").wait(0.6).says("You win!").sees(&["X wins: 1, Ada", "O wins: 0, <b>Ben"]);
    ben.wait(0.6).says("Ada wins").key(Key::Char('N')).says("Waiting for Ada to accept");
    assert_eq!([ada.last_sound(), ben.last_sound()], [Some(Sound::Win), Some(Sound::Loss)]);
    ada.says("<b>Ben wants a rematch").click("Rematch").says("<b>Ben starts");
    ben.says("You start").sees(&["X wins: 1, Ada"]).click("Home").sees(&["X wins: 0"]);
    ben.menu("History").says("You lost · Ada").says("Classic · Online").click("Round 1").says("Review");
}

#[test]
fn a_friend_who_joins_while_a_name_is_typed_takes_no_key_from_it() {
    let server = Server::default();
    let mut ada = window(&server, SERVER);
    ada.invite().wait(0.1).focus("Your name").commit("Ada");
    let _ben = Friend::join(&server, ada.code(), "Ben");
    ada.says("Your friend has joined").key(Key::Space).commit("L").wait(3.1).sees(&["b2, empty"]);
    assert_eq!(ada.host.borrow().saved.profile.details.name.as_typed(), "Ada L");
}

#[test]
fn esc_closes_the_question_of_a_name_and_keeps_none_of_it() {
    let (_server, mut ada, _ben) = round("b2");
    ada.click("Your name").commit("Ada").key(Key::Escape).sees(&["b2, X"]);
    assert!(!ada.has("Cancel"));
    assert_eq!(ada.host.borrow().saved.profile.details.name.as_typed(), "");
}

#[test]
fn the_coach_is_off_until_the_round_is_over() {
    let (_server, mut ada, mut ben) = round("b2 b1");
    ada.key(Key::Char('H')).key(Key::Char('R')).sees(&["Ask to undo"]).click("Menu");
    assert!(ada.is_disabled("Review") && !ada.has("Move values") && !ada.has("Hint"));
    assert_eq!(ada.host.borrow().tasks_started, 0);
    ada.key(Key::Escape);
    assert!(ben.does(Act::Forfeit));
    ada.says("Ben forfeited").click("Review").says("O forfeited");
}

#[test]
fn an_undo_is_asked_for_and_answered() {
    let (_server, mut ada, mut ben) = round("b2 b1");
    ada.chord(Modifiers::COMMAND, Key::Char('Z')).says("Waiting for Ben to answer");
    assert!(ben.does(Act::RefuseUndo));
    ada.says("Ben said no");
    assert!(ada.is_disabled("Ask to undo") && ben.does(Act::AskUndo));
    ada.says("Ben asks to take back a move").click("Allow undo").sees(&["b1, empty", "b2, X"]).says("Ben’s turn");
}

#[test]
fn a_move_made_while_the_server_is_down_outlives_the_window_too() {
    let (server, mut ada, mut ben) = round("b2 b1");
    server.borrow_mut().kill();
    ada.says("Reconnecting").says("Your round is safe").play("a1").sees(&["a1, X"]).play("a3").sees(&["a3, empty"]);
    let mut ada = reopened(ada);
    ada.sees(&["a1, X"]).says("Your move will be sent");
    server.borrow_mut().is_down = false;
    ada.wait(1.0).says("Ben is away").says("The round will wait");
    assert!(ben.does(to("c3")));
    ada.says("Ben is here").sees(&["c3, O"]);
}

#[test]
fn a_friends_move_arrives_on_any_screen_and_leaves_its_round_alone() {
    let (_server, mut ada, mut ben) = round("b2");
    ada.click("Home").click("Friend").click("Play").play("c3");
    assert!(ben.does(to("a1")));
    ada.wait(0.1);
    assert_eq!((ada.heard().as_str(), ada.record().as_str()), ("It is your turn online", "classic c3"));
    let mut ada = reopened(ada);
    ada.click("Online: your turn").sees(&["a1, O"]).click("Home");
    assert!(!ada.meet("Online").has("Copy link"));
    assert_eq!(ada.focused(), "Ben · Classic, Your turn");
    ada.key(Key::Enter).play("c3").click("Home").sees(&["Online rounds"]);
    assert!(ben.does(Act::AskUndo));
    ada.says("Online: your turn").meet("Online").says("Ben asks to take back a move");
}

#[test]
fn leaving_forfeits_and_the_friend_is_told() {
    let (_server, mut ada, mut ben) = round("b2");
    ada.menu("Leave room")
        .says("counts as forfeited")
        .click("Confirm")
        .menu("History")
        .says("You lost by forfeit · Ben");
    assert!(!ben.does(Act::Rematch) && ben.seat.room_view.unwrap().friend_has_left());

    let (_server, mut ada, mut ben) = round("b2");
    assert!(ben.does(Act::Leave));
    ada.says("You win!").says("Ben has left the room").click("Leave room").click("Confirm").sees(&["Play"]);
    assert_eq!(ada.session().history().rounds().len(), 1);
}

#[test]
fn a_room_that_the_server_has_lost_is_kept_and_then_goes_to_history() {
    let (server, mut ada, _ben) = round("b2 a1");
    server.borrow_mut().kill();
    server.borrow_mut().is_down = false;
    let tables = std::mem::take(&mut server.borrow_mut().stored);
    ada.wait(0.5).says("no longer has this room").sees(&["b2, X", "Paused", "Leave room"]);
    server.borrow_mut().stored = tables;
    ada.click("Try again").says("Ben is away");

    server.borrow_mut().stored.clear();
    let mut ada = reopened(ada);
    ada.menu("Leave room").click("Confirm").menu("History").click("Round 1, Unfinished · Ben").sees(&["a1, O"]);
}

#[test]
fn a_bad_invitation_says_why_and_leaves_nothing_behind() {
    let (server, ada, _ben) = round("");
    for (typed, cause) in [
        ("QK7M", "eight letters and digits"),
        ("QK7M-RX4D", "whole link"),
        ("example.org/#room=QK7M-RX4D", "There is no such room"),
        (&format!("example.org/#room={}", ada.code()), "The room is full"),
    ] {
        let mut cy = window(&server, None);
        cy.meet("Online").focus("Code or link").commit(typed).key(Key::Enter).says(cause).click("OK");
        assert!(cy.host.borrow().saved.profile.online.seats.is_empty() && !cy.is_disabled("Join"));
    }
    window(&server, Some("not an address")).invite().says("“not an address”");
}

#[test]
fn a_link_cannot_send_a_seats_secret_to_another_server() {
    let (server, mut ada, _ben) = round("b2");
    let link = format!("https://elsewhere.example/#room={}", ada.code());
    ada.click("Home").paste(&link).sees(&["b2, X"]);
    assert!(!server.borrow().calls.concat().contains("elsewhere"));
}

#[test]
fn a_page_holds_its_seat_once_someone_has_touched_it() {
    for is_touched in [false, true] {
        let server = Server::default();
        let (mut ada, mut visitor) = (window(&server, SERVER), page(&server));
        ada.invite();
        visitor.host.borrow_mut().pasted = Some(format!("room={}", ada.code()));
        visitor.says("Your friend starts");
        ada.says("You start");
        if is_touched {
            visitor.click("Menu");
        }
        drop(visitor);
        ada.says(if is_touched { "The round will wait" } else { "may not have opened the link" });
        assert_eq!(Friend::join(&server, ada.code(), "Ben").seat.room_view.is_none(), is_touched);
    }
}

#[test]
fn a_window_hosts_only_when_asked_and_again_for_a_room_under_way() {
    let (server, is_hosting) = (Server::default(), |it: &Window| it.host.borrow().network.hosting != Hosting::Off);
    let mut ada = window(&server, None);
    server.borrow_mut().lacks_site = true;
    ada.host.borrow_mut().network.host_failure = Some(HostFailure::NoNetwork);
    assert!(!is_hosting(ada.invite().says("anyone on this network").says("who has the game too")));
    ada.click("Host on this network").says("not on a home network").host.borrow_mut().network.host_failure = None;
    ada.click("Host on this network").says("http://192.168.1.23:7373/#room=").says("They need the game too");
    ada.click("Close").click("Close").sees(&["Hosting"]);
    let mut ada = reopened(ada);
    assert!(!is_hosting(&ada));

    ada.invite().click("Host on this network").wait(0.1);
    let _ben = Friend::join(&server, ada.code(), "Ben");
    ada.wait(0.1).play("b2").click("Home").host.borrow_mut().saved.hosting.port = Some(4567);
    let mut ada = reopened(ada);
    assert!(matches!(ada.host.borrow().network.hosting, Hosting::On(_, 4567)));
    ada.meet("Online").click("Stop hosting").says("Paused until you host again").click("Close");
    let mut ada = reopened(ada);
    assert!(!is_hosting(&ada));
    ada.click("Online rounds").says("not hosting now").click("Host on this network").says("Ben is here");
}

#[test]
fn someone_who_restarts_on_home_hears_that_their_friend_has_joined() {
    let server = Server::default();
    let mut ada = window(&server, SERVER);
    ada.invite().wait(0.1).click("Close");
    let mut ada = reopened(ada);
    let _ben = Friend::join(&server, ada.code(), "Ben");
    ada.says("Online: your turn");
}

#[test]
fn a_room_that_finished_a_while_ago_or_is_gone_is_connected_only_while_it_shows() {
    let (server, mut ada, mut ben) = round("b2");
    assert!(ben.does(Act::Forfeit) && ben.does(Act::Rematch));
    drop(ben);
    ada.says("Ben is away. Ben wants a rematch.").click("Home");
    ada.host.borrow_mut().saved.profile.online.seats[0].changed_at -= 600;
    let calls = server.borrow().calls.len();
    reopened(ada).meet("Online").says("The round is over");
    assert_eq!(server.borrow().calls.len(), calls);

    let (server, mut ada, _ben) = round("b2");
    server.borrow_mut().stored.clear();
    ada.click("Home");
    let mut ada = reopened(ada);
    let calls = ada.wait(0.5).host.borrow().network.server.borrow().calls.len();
    reopened(ada).meet("Online").says("Cannot be opened");
    assert_eq!(server.borrow().calls.len(), calls);
}

#[test]
fn leaving_while_the_server_is_down_is_sent_later_and_has_one_loser() {
    for (friend_gives_up, result) in [(false, "You lost by forfeit"), (true, "You won by forfeit")] {
        let (server, mut ada, mut ben) = round("b2");
        server.borrow_mut().kill();
        ada.says("Reconnecting").menu("Leave room").click("Confirm").says("will be told");
        let mut ada = reopened(ada);
        assert!(!ada.has("Online rounds"));
        server.borrow_mut().is_down = false;
        assert!(!friend_gives_up || ben.does(Act::Forfeit));
        ada.wait(1.0).menu("History").says(result);
        assert!(ada.host.borrow().saved.profile.online.seats.is_empty() && !ada.has("Round 2"));
        assert!(!ben.does(Act::Rematch) && ben.seat.room_view.unwrap().friend_has_left());
    }
}

#[test]
fn a_friend_who_lost_their_seat_is_invited_again_into_the_same_round() {
    let (server, mut ada, ben) = round("b2");
    assert!(!ada.has("Invite again"));
    drop(ben);
    let (mut browser, link) = (page(&server), format!("#room={}", ada.code()));
    browser.paste(&link).says("ask your friend to press “Invite again”").click("OK");
    ada.wait(0.1).click("Invite again").says("Waiting for your friend").sees(&["QR code of the link"]);
    browser.paste(&link).says("Your turn").play("a1");
    ada.says("Your turn").sees(&["b2, X", "a1, O"]);
}

#[test]
fn a_seat_follows_a_host_to_its_new_address_at_home_and_nowhere_else() {
    let server = Server::default();
    let mut ada = window(&server, None);
    ada.invite().click("Host on this network").wait(0.1);
    let (mut ben, code) = (window(&server, None), ada.code());
    ben.paste(&format!("http://192.168.1.23:7373/#room={code}")).says("Your friend starts");
    for (address, is_followed) in [("192.168.1.77:7373", true), ("192.168.1.78:80", false), ("192.0.2.7:7373", false)] {
        server.borrow_mut().kill();
        ben.says("Reconnecting").paste(&format!("http://{address}/#room={code}"));
        server.borrow_mut().is_down = false;
        ben.wait(2.0).says("Your friend starts");
        assert_eq!(server.borrow().calls.concat().contains(address), is_followed);
    }
}

#[test]
fn seats_leave_the_device_only_on_request_and_outlive_an_import() {
    let (_server, mut ada, _ben) = round("b2");
    let secret = String::from(ada.host.borrow().saved.profile.online.seats[0].secret);
    ada.click("Home").menu("Settings");
    for (answer, has_secret) in [("With seats", true), ("Without seats", false)] {
        assert_eq!(ada.click("Export save").focused(), "Without seats");
        let file = ada.click(answer).click("OK").host.borrow().file.clone().unwrap();
        assert_eq!(String::from_utf8(file).unwrap().contains(&secret), has_secret);
    }
    ada.click("Import save").click("Confirm").click("Online rounds").says("Ben is here").sees(&["b2, X"]);
}

#[test]
fn clearing_history_leaves_finished_rooms_and_forgets_who_was_in_them() {
    for is_down in [false, true] {
        let (server, mut ada, mut ben) = round("b2");
        assert!(ben.does(Act::Forfeit));
        ada.says("You win!").click("Home").menu("History");
        if is_down {
            server.borrow_mut().kill();
        }
        let saved = ada.menu("Clear").click("Confirm").wait(0.2).host.borrow().saved.clone();
        assert!(!saved.to_text().contains("Ben") && saved.profile.online.seats.len() == usize::from(is_down));
    }
}

#[test]
fn an_offer_of_a_rematch_is_heard_on_home_soon_after_the_round() {
    let (_server, mut ada, mut ben) = round("b2");
    assert!(ben.does(Act::Forfeit));
    ada.says("You win!").click("Home").wait(0.1);
    assert!(ben.does(Act::Rematch));
    ada.meet("Online").says("Ben wants a rematch");
}

#[test]
fn a_winning_move_arrives_before_the_leaving_that_followed_it() {
    let (server, mut ada, mut ben) = round("b2 a1 a2 c3");
    server.borrow_mut().kill();
    ada.says("Reconnecting").play("c2").menu("Leave room");
    assert!(!ada.names().concat().contains("forfeit"));
    ada.click("Confirm");
    let mut ada = reopened(ada);
    server.borrow_mut().is_down = false;
    ada.wait(1.0).menu("History").says("You won · Ben");
    assert!(ada.host.borrow().saved.profile.online.seats.is_empty());
    assert!(!ben.does(Act::Rematch) && ben.seat.room_view.unwrap().friend_has_left());
}

#[test]
fn a_page_on_https_opens_a_plain_invitation_that_is_pasted_but_not_one_in_its_own_address() {
    const LINK: &str = "http://192.168.1.23:7373/#room=QK7M-RX4D";
    let mut pasting = page(&Server::default());
    assert_eq!(pasting.paste(LINK).host.borrow().visited, [LINK]);
    assert_eq!(pasting.host.borrow().saved.profile.online.seats, []);
    let mut opening = page(&Server::default());
    opening.host.borrow_mut().pasted = Some(format!("#{LINK}"));
    assert_eq!(opening.wait(0.1).host.borrow().visited, [""; 0]);
}

#[test]
fn a_page_on_https_offers_the_link_of_a_plain_room_that_it_has_a_seat_in() {
    let server = Server::default();
    let mut ada = window(&server, Some("http://192.168.1.23:7373/"));
    let _ben = Friend::join(&server, ada.invite().wait(0.1).code(), "Ben");
    let saved = ada.wait(4.0).host.borrow().saved.clone();
    server.borrow_mut().kill();
    let place = Place::Page("https://example.org/".into());
    let mut page = Window::on_network(place, saved, DEFAULT_SIZE, FakeNetwork::to(&server, SERVER));
    page.wait(3.0).says("only on its own page").click("Open the link");
    assert_eq!(page.host.borrow().visited, [format!("http://192.168.1.23:7373/#room={}", ada.code())]);
}
