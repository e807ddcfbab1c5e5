use tictactoe_core::engine::Level;
use tictactoe_core::learn::{Lesson, Source, Topic};
use tictactoe_core::room::{Act, ClassAct, Code, MOST_PUPILS, Stage};
use tictactoe_core::rules::Game;
use tictactoe_core::session::{Face, Seat};
use tictactoe_testkit::{FakeNetwork, Friend};
use tictactoe_ui::host::{Hosting, Place};
use tictactoe_ui::{DEFAULT_SIZE, Key, Shape};

use crate::online::{SERVER, Server, page, reopened, to, window};
use crate::window::Window;

const LINK: &str = "https://example.org/#class=QK7M-RX4D";

fn code() -> Code {
    Code::parse("QK7M-RX4D").unwrap()
}

fn pupils<const N: usize>(server: &Server, code: Code, names: [&str; N]) -> [Friend; N] {
    names.map(|name| Friend::join_class(server, code, name, Face::Pig))
}

fn holder(server: &Server) -> Window {
    let mut holder = window(server, SERVER);
    holder.meet("Online").click("Class").wait(0.1);
    holder
}

/// Ada has joined first, so she is X.
fn attending(server: &Server) -> (Friend, Window) {
    let (holder, mut ada) = (Friend::hold_class(server, code()), page(server));
    ada.paste(LINK).wait(0.1).click("Lion").fake.fill("Your name", "Ada");
    ada.wait(0.1).click("Join").says("Waiting for the class to start");
    (holder, ada)
}

fn history(window: &Window) -> Vec<String> {
    let history = window.session().history();
    history.rounds().rev().map(|round| round.record.to_string()).collect()
}

#[test]
fn a_class_that_browsers_cannot_join_shows_the_whole_link() {
    let server = Server::default();
    server.borrow_mut().lacks_site = true;
    let mut holder = holder(&server);
    let link = format!("https://example.org/#class={}", holder.code());
    assert!(holder.says("They need the game too").words().map(|it| it.text).collect::<String>().contains(&link));
}

#[test]
fn the_holder_runs_a_class_from_one_screen_and_a_restart_loses_nothing() {
    let server = Server::default();
    let mut holder = holder(&server);
    let code = holder.code();
    holder.sees(&[
        "QR code of the link",
        &format!("Code, {code}"),
        &format!("Link, https://example.org/#class={code}"),
    ]);
    assert!(holder.is_disabled("Start"));
    let secret = String::from(holder.host.borrow().saved.profile.online.seats[0].secret);
    let [mut ada, mut ben, _cy] = pupils(&server, code, ["Ada", "Ben", "Cy"]);
    holder.says("Joined: 3").click("Start").says("Boards still playing: 2");
    assert!(ada.does(to("b2")));
    holder.says("Ada, Ben, Round 1 of 2, X played b2").says("Cy, Computer");
    assert!(holder.names().iter().all(|name| !name.contains(&secret)));

    server.borrow_mut().kill();
    holder.says("Reconnecting…").click("Game").click("Four in a row");
    server.borrow_mut().is_down = false;
    let mut holder = reopened(holder);
    holder.says("Game, Four in a row").click("Ada").click("Ben forfeits").says("Place 1, Ada, points: 2");
    holder.click("Next pairing").says("will not count").click("Confirm").says("Pairing 2");
    assert_eq!(ben.class().unwrap().stage, Stage::Playing(2));
    assert_eq!(ben.seat.game(), Some(Game::Four));
    drop(ada);
    holder.says("Ada, away").click("Finish").click("Confirm").says("Well played, everyone!").click("Save results");
    assert!(String::from_utf8(holder.host.borrow().file.clone().unwrap()).unwrap().contains("\"Ada\",1,2,1,0,0"));
    assert_eq!(ben.class().unwrap().stage, Stage::Finished);
    holder.click("OK").click("Delete class").click("Confirm").wait(0.1).sees(&["Play"]);
    assert!(server.borrow().stored.is_empty() && holder.host.borrow().saved.profile.online.seats.is_empty());
}

#[test]
fn the_holder_renames_removes_and_closes_the_door() {
    let server = Server::default();
    let mut holder = holder(&server);
    let (code, mut silly, mut late) = (holder.code(), page(&server), window(&server, SERVER));
    silly.paste(&format!("#class={code}")).wait(0.1).click("Join");
    holder.wait(0.1).click("Player 1").fake.fill("Name", "Ada");
    holder.wait(0.1).click("OK").menu("Close the door").says("The door is closed");
    silly.says("Ada");
    late.meet("Online").fake.fill("Code or link", &code.to_string().to_lowercase());
    late.wait(0.1).click("Join").says("The door is closed");
    holder.menu("Rename or remove").click("Ada").click("Remove").click("Confirm").click("Close");
    reopened(silly).says("You are no longer in this class.").click("OK").sees(&["Play"]);
    holder.menu("Close the door").says("Nobody has joined yet");
    late.wait(0.1).sees(&["Join the class"]);
    let _full: Vec<_> = (0..MOST_PUPILS).map(|_| pupils(&server, code, [""])).collect();
    late.wait(1.0).says("The class is full: it has 64 players.");
}

#[test]
fn the_holders_menu_has_no_divider_for_a_quit_that_a_page_lacks() {
    let dividers = |mut holder: Window| {
        let item = holder.meet("Online").click("Class").wait(0.1).click("Menu").rect("Save results");
        let is_divider = |rect: emath::Rect| rect.height() == 1.0 && item.x_range().contains(rect.center().x);
        holder.shapes().filter(|(shape, _)| matches!(**shape, Shape::Rounded { rect, .. } if is_divider(rect))).count()
    };
    assert_eq!([window(&Server::default(), SERVER), page(&Server::default())].map(dividers), [2, 1]);
}

#[test]
fn a_pupil_only_plays_and_is_always_told_what_they_are_waiting_for() {
    let server = Server::default();
    let (mut holder, mut ada) = attending(&server);
    let [mut ben, _cy] = pupils(&server, code(), ["Ben", "Cy"]);
    assert_eq!(holder.class().unwrap().pupils[0].face, Some(Face::Lion));
    ada.click("Home").sees(&["Class"]);
    holder.asks(ClassAct::Pair);
    ada.says("Round 1 of 2").key(Key::Char('H')).key(Key::Char('R'));
    for (own, theirs) in [("a3", "a1"), ("b3", "b1"), ("c3", "")] {
        ada.click(own).wait(0.1);
        assert!(theirs.is_empty() || ben.does(to(theirs)));
    }
    ada.wait(1.0).says("The second round begins in a moment.").key(Key::Char('R')).wait(4.0).says("Round 1 of 2");
    assert!(ben.does(Act::Rematch) && ben.does(to("b2")));
    assert!(ada.says("Round 2 of 2").says("Your turn").focused().starts_with("c3, empty"));
    assert!(ben.does(Act::Forfeit));
    ada.says("Waiting for the next pairing. Boards still playing: 1. Your points: 4. Place: 1.");
    assert_eq!(history(&ada), ["classic a3 a1 b3 b1 c3", "classic o-first b2"]);
    assert_eq!(ada.host.borrow().tasks_started, 0, "the coach was on");

    let mut late = page(&server);
    late.paste(LINK).wait(0.1).click("Join").says("Waiting for the next pairing");
    ada.click("Review");
    holder.asks(ClassAct::Pair);
    ada.says("Round 1 of 2").paste(LINK).says("Round 1 of 2");
    late.says("Round 1 of 2").menu("Leave class").click("Confirm").wait(0.1).sees(&["Play"]);
    holder.asks(ClassAct::Finish);
    ada.says("Well played, everyone!").says("Place 1, Ada, points: 4");
    holder.asks(ClassAct::Delete);
    ada.says("This class is no longer on the server.").click("OK").sees(&["Play"]);
    assert!([&ada, &late].iter().all(|it| it.host.borrow().saved.profile.online.seats.is_empty()));
}

#[test]
fn rounds_that_a_pupil_slept_through_reach_history_once() {
    let server = Server::default();
    let (mut holder, mut ada) = attending(&server);
    holder.asks(ClassAct::Pair);
    ada.says("Computer is here").click("b2").wait(0.1);
    let asleep = ada.host.borrow().saved.clone();
    drop(ada);
    [ClassAct::Forfeit(1, 0), ClassAct::Forfeit(1, 1), ClassAct::Pair].into_iter().for_each(|act| holder.asks(act));
    let mut ada = Window::on_network(Place::Window, asleep, DEFAULT_SIZE, FakeNetwork::to(&server, SERVER));
    ada.says("You start");
    let ada = reopened(ada);
    let rounds = ada.session().history();
    assert_eq!(rounds.rounds().map(|it| it.opponent()).collect::<Vec<_>>(), [Seat::Computer(Level::Easy); 2]);
    assert!(history(&ada)[0].starts_with("classic b2 "));
}

#[test]
fn the_class_is_sent_to_a_lesson_and_hears_only_that_it_was_finished() {
    let server = Server::default();
    let (mut holder, mut ada) = attending(&server);
    let finish = |ada: &mut Window| {
        for cell in ["c3", "c3", "b2"] {
            ada.click(cell).wait(0.5).click("Next");
        }
    };
    let topic = Topic::Lesson(Lesson::Finish);
    finish(ada.paste("#lesson=finish"));
    holder.asks(ClassAct::Send(topic));
    ada.says("Step 1 of 3").says("The class is told only whether you finish");
    assert_eq!(holder.class().unwrap().pupils[0].finished, [], "earlier progress is not shared");
    server.borrow_mut().kill();
    finish(&mut ada);
    server.borrow_mut().is_down = false;
    reopened(ada).says("You have finished. Waiting for the others");
    assert_eq!(holder.class().unwrap().pupils[0].finished, [topic]);
}

#[test]
fn each_lesson_the_exam_and_each_set_opens_from_its_own_link() {
    let mut window = page(&Server::default());
    for topic in Topic::all().filter(|topic| topic.to_string() != "puzzles=mistakes") {
        let link = format!("https://example.org/#{topic}");
        window.paste(&link).click("Copy link");
        let source: Option<Source> = window.session().source();
        assert_eq!((source.and_then(Topic::of), &window.host.borrow().clipboard), (Some(topic), &link));
    }
    window.paste("#puzzles=mistakes").wait(0.1).sees(&["Your mistakes"]);
    window.paste("#lesson=chess").says("no lesson or puzzles called “chess”");
}

#[test]
fn a_window_hosts_a_class_and_goes_on_hosting_after_a_restart_but_a_static_site_cannot() {
    let server = Server::default();
    let mut holder = window(&server, None);
    holder.meet("Online").click("Class").click("Host on this network").says("Link, http://192.168.1.23:7373/#class=");
    let code = holder.click("Home").code();
    let mut holder = reopened(holder);
    assert!(matches!(holder.host.borrow().network.hosting, Hosting::On(_, 7373)));
    holder.meet("Online").click("Class").says(&code.to_string());
    let mut site = Window::static_page("https://example.org/");
    site.meet("Online").click("Class").says("A class needs a server");
}
