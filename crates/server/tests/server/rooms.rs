use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_server::StoreFailure;

use super::*;

#[test]
fn two_play_and_a_third_is_told_that_the_room_is_full() {
    let (_data, server) = start_with(|config| config.public_address = tictactoe_core::room::Address::parse("a.org"));
    let mut pair = server.pair();
    assert_eq!(server.enter("qk7mrx4d", hello(3, false)).latest["cause"], "full");
    assert_eq!(server.enter("0000-0000", hello(3, false)).latest["cause"], "no-room");
    play_two_moves(&mut pair);
    let [mut x, o] = pair;
    assert_eq!([&o.latest["you"], &o.latest["address"]], ["o", "https://a.org/"]);
    drop(o);
    x.until(|state| state["friend_is_here"] == false);
    assert_eq!(server.enter(CODE, hello(3, false)).latest["cause"], "full");
}

#[test]
fn a_preview_takes_no_seat_even_if_it_runs_the_page() {
    let (_data, server) = start_with(|_| ());
    let mut x = server.enter(CODE, hello(1, true));
    assert!(server.http(&format!("GET /rooms/{CODE}"), "").0.starts_with("http/1.1 400"));
    let mut untouched = hello(9, false);
    untouched["name"] = Value::Null;
    let preview = server.enter(CODE, untouched);
    x.until(|state| state["friend_is_here"] == true);
    drop(preview);
    x.until(|state| state["friend_is_here"] == false);
    assert_eq!(server.enter(CODE, hello(2, false)).latest["you"], "o");
}

#[test]
fn nobody_acts_for_the_other_side() {
    let (_data, server) = start_with(|_| ());
    let [mut x, mut o] = server.pair();
    o.send(json!({"type": "request", "after": 2, "act": {"move": "b2"}, "you": "x", "mark": "x"}));
    assert_eq!(o.refusal(), "not-your-turn");
    x.ask(json!({"move": "b2"}));
    x.sees("classic b2");
    x.ask(json!("ask-undo"));
    x.until(|state| state["room"]["undo"]["by"] == "x");
    x.ask(json!("allow-undo"));
    assert_eq!(x.refusal(), "not-now");

    let mut stranger = server.socket(CODE, "");
    stranger.send(json!({"type": "request", "after": 4, "act": "forfeit"}));
    assert_eq!(stranger.refusal(), "bad-message");
    o.until(|state| state["room"]["number"] == 4);
    o.send(hello(1, false));
    assert_eq!(o.until(|_| true)["you"], "o");
    assert_eq!(server.enter(CODE, hello(1, false)).latest["room"]["number"], 4);
}

#[test]
fn the_seat_of_a_friend_who_is_away_can_be_freed_for_their_other_browser() {
    let (_data, server) = start_with(|_| ());
    let [mut x, o] = server.pair();
    assert_eq!(x.latest["can_free_seat"], true);
    x.ask(json!("free-seat"));
    assert_eq!(x.refusal(), "not-now");
    drop(o);
    x.until(|state| state["friend_is_here"] == false);
    x.ask(json!({"move": "b2"}));
    x.sees("classic b2");
    x.ask(json!("free-seat"));
    x.until(|state| state["room"]["o"]["is_unconfirmed"] == true);
    let mut untouched = hello(3, false);
    untouched["name"] = Value::Null;
    let mut o = server.enter(CODE, untouched);
    o.ask(json!({"move": "a1"}));
    x.sees("classic b2 a1");
    assert_eq!(server.enter(CODE, hello(2, false)).latest["cause"], "full");
}

#[test]
fn a_room_outlives_the_server_and_its_secrets_are_not_on_disk() {
    let (data, server) = start_with(|_| ());
    play_two_moves(&mut server.pair());
    assert!(matches!(Server::open(config(data.path())), Err(StoreFailure::InUse)));
    drop(server);
    let file = fs::read(data.path().join("rooms.redb")).unwrap();
    let holds = |part: &[u8]| file.windows(part.len()).any(|found| found == part);
    assert!(holds(b"classic b2 a1") && !holds(&b"02".repeat(16)) && !holds(&[2; 16]));
    let o = start(config(data.path())).enter(CODE, hello(2, false));
    assert_eq!([&o.latest["you"], &o.latest["room"]["record"]], ["o", "classic b2 a1"]);
}

/// Starts a server with space for one room, lets it run for so many seconds, and stops it after `visit`.
pub fn run_for(data: &Path, seconds: i64, visit: impl FnOnce(&Running)) {
    let uptime = Arc::new(AtomicU64::new(0));
    let (mut config, shared) = (config(data), Arc::clone(&uptime));
    config.uptime = Arc::new(move || Duration::from_secs(shared.load(Ordering::Relaxed)));
    config.limits.rooms = 1;
    let server = start(config);
    uptime.store(seconds.try_into().unwrap(), Ordering::Relaxed);
    visit(&server);
}

/// A third player is turned away from a room that is there, which does not renew it.
fn assert_lasts_one_lifetime(data: &Path) {
    for (seconds, cause) in [(LIFETIME - 1, "full"), (1, "no-room")] {
        run_for(data, seconds, |_| ());
        run_for(data, 0, |server| assert_eq!(server.enter(CODE, hello(3, false)).latest["cause"], cause));
    }
}

#[test]
fn a_room_lasts_thirty_days_of_serving_from_its_last_visit_and_then_makes_way() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    run_for(data, 5, |server| {
        play_two_moves(&mut server.pair());
        assert_eq!(server.enter("0000-0000", hello(3, true)).latest["cause"], "server-full");
    });
    run_for(data, LIFETIME - 1, |server| assert_eq!(server.enter(CODE, hello(2, false)).latest["you"], "o"));
    assert_lasts_one_lifetime(data);
    run_for(data, 0, |server| assert_eq!(server.enter("0000-0000", hello(3, true)).latest["you"], "x"));
}

#[test]
fn a_database_of_each_version_opens_whole_and_its_rooms_expire() {
    let fixtures: [&[u8]; 2] =
        [include_bytes!("../fixtures/rooms-v1.redb.gz"), include_bytes!("../fixtures/rooms-v2.redb.gz")];
    for fixture in fixtures {
        let (played, forgotten) = (unpacked(fixture), unpacked(fixture));
        let server = start(config(played.path()));
        let [mut x, mut o] = [1, 2].map(|who| server.enter(CODE, hello(who, false)));
        assert_eq!([&x.latest["you"], &x.latest["room"]["record"]], ["x", "classic b2 a1"]);
        x.ask(json!({"move": "c3"}));
        o.sees("classic b2 a1 c3");
        assert_lasts_one_lifetime(forgotten.path());
    }
}

#[test]
fn a_newer_database_or_another_file_is_refused_and_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("rooms.redb");
    let database = redb::Database::create(&path).unwrap();
    let transaction = database.begin_write().unwrap();
    transaction.open_table(redb::TableDefinition::<&str, u64>::new("about")).unwrap().insert("version", 3).unwrap();
    transaction.commit().unwrap();
    drop(database);
    assert!(matches!(Server::open(config(data.path())), Err(StoreFailure::Newer)));
    fs::write(&path, "A shopping list").unwrap();
    assert!(matches!(Server::open(config(data.path())), Err(StoreFailure::Other(_))));
    assert_eq!(fs::read(&path).unwrap(), b"A shopping list");
}

#[test]
fn arbitrary_bytes_end_only_their_own_connection() {
    let (_data, server) = start_with(|_| ());
    let (mut pair, mut random) = (server.pair(), Random::seed_from_u64(1));
    for round in 0..300 {
        let bytes: Vec<u8> = (0..random.random_range(1..300)).map(|_| random.random()).collect();
        if round % 3 == 0 {
            let mut player = server.socket(CODE, "");
            player.socket.send(Message::text(String::from_utf8_lossy(&bytes).as_ref())).unwrap();
            assert_eq!(player.refusal(), "bad-message");
            continue;
        }
        let mut stream = if round % 3 == 1 { server.stream() } else { server.socket(CODE, "").socket.into_inner() };
        // The server may hang up at any point.
        let _ =
            (stream.write_all(&bytes), stream.shutdown(std::net::Shutdown::Write), stream.read_to_end(&mut Vec::new()));
    }
    play_two_moves(&mut pair);
}

#[test]
fn a_face_reaches_the_friend_and_of_a_burst_of_reactions_only_the_first() {
    let (_data, server) = start_with(|_| ());
    let [mut x, mut o] = server.pair();
    x.send(json!({"type": "name", "name": "Ada", "face": "lion"}));
    o.until(|state| state["room"]["x"]["face"] == "lion");
    x.until(|state| state["room"]["x"]["face"] == "lion");
    for reaction in ["chat is not a reaction", "wave", "oops", "oops"] {
        x.send(json!({"type": "react", "reaction": reaction}));
    }
    assert_eq!(o.until(|message| message["type"] == "reaction"), &json!({"type": "reaction", "reaction": "wave"}));
    x.ask(json!({"move": "b2"}));
    o.until(|message| message["type"] == "reaction" || message["room"]["record"] == "classic b2");
    assert_eq!(o.latest["type"], "state");
    o.send(json!({"type": "sync"}));
    assert_eq!(o.until(|_| true)["type"], "state");
}
