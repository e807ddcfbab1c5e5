use std::sync::Mutex;

use tictactoe_server::{Limits, Rate};

use super::*;

fn only(burst: u32) -> Rate {
    Rate { burst, pause: Duration::from_secs(3600) }
}

fn behind_a_proxy(change: impl FnOnce(&mut Config)) -> (tempfile::TempDir, Running) {
    start_with(|config| {
        config.proxies = vec![Ipv4Addr::LOCALHOST.into()];
        change(config);
    })
}

fn code(number: u8) -> String {
    format!("0000-{number:04}")
}

#[test]
fn a_message_that_is_too_large_or_too_fast_ends_only_its_socket() {
    let (_data, server) = start_with(|config| config.limits.messages_for_a_socket = only(10));
    let mut pair = server.pair();
    let mut wordy = server.socket(CODE, "");
    wordy.send(json!({"type": "name", "name": "a".repeat(100_000)}));
    assert_eq!(wordy.refusal(), "too-large");
    let mut hasty = server.enter(&code(1), hello(3, true));
    (0..200).for_each(|_| hasty.send(json!({"type": "sync"})));
    assert_eq!(hasty.refusal(), "too-fast");
    play_two_moves(&mut pair);
}

#[test]
fn messages_also_count_across_an_addresss_sockets() {
    let (_data, server) = behind_a_proxy(|config| config.limits.messages_for_an_address = only(2));
    let causes = [1, 1, 1, 2].map(|from| server.enter_from(&format!("192.0.2.{from}"), CODE, hello(1, false)).latest);
    assert_eq!(causes.map(|answer| answer["cause"].clone()), ["no-room", "no-room", "too-fast", "no-room"]);
}

#[test]
fn a_guesser_is_refused_even_the_right_code_but_a_player_can_come_back() {
    let (_data, server) = behind_a_proxy(|config| config.limits.codes_tried = only(3));
    let _x = server.enter_from("192.0.2.1", CODE, hello(1, true));
    let causes = [code(1), code(2), code(3), code(4), CODE.into()]
        .map(|code| server.enter_from("192.0.2.1", &code, hello(2, false)).latest["cause"].clone());
    assert_eq!(causes, ["no-room", "no-room", "no-room", "too-many-codes", "too-many-codes"]);
    assert_eq!(server.enter_from("192.0.2.1", CODE, hello(1, false)).latest["you"], "x");
    assert_eq!(server.enter_from("192.0.2.2", CODE, hello(2, false)).latest["you"], "o");
}

#[test]
fn coming_back_to_rooms_that_have_gone_refuses_nobody_and_is_no_way_to_guess() {
    let (_data, server) = start_with(|config| config.limits.codes_tried = only(2));
    let come_back = |code: &str, who| {
        let mut hello = hello(who, false);
        hello["is_returning"] = true.into();
        server.enter(code, hello).latest
    };
    let _x = server.enter(CODE, hello(1, true));
    assert!((0..9).all(|number| come_back(&code(number), 3)["cause"] == "no-room"));
    assert_eq!(come_back(CODE, 3)["cause"], "no-room");
    assert_eq!(server.enter(CODE, hello(2, false)).latest["you"], "o");
    assert_eq!(come_back(CODE, 1)["you"], "x");
}

#[test]
fn the_usual_limits_leave_guessing_hopeless() {
    let Limits { codes_tried, new_rooms, .. } = Limits::default();
    let in_a_lifetime = |rate: Rate| f64::from(rate.burst) + LIFETIME as f64 / rate.pause.as_secs_f64();
    let tries = 2.0 * in_a_lifetime(codes_tried) + in_a_lifetime(new_rooms);
    assert!(32_f64.powi(8) / tries > 700_000.0);
}

#[test]
fn a_forwarded_address_counts_only_from_the_proxy_and_only_its_own_part() {
    let opens = |server: &Running, number, from| {
        let answer = server.enter_from(from, &code(number), hello(number, true)).latest;
        assert!(answer["you"] == "x" || answer["cause"] == "too-many-new-rooms");
        answer["you"] == "x"
    };
    let (_data, direct) = start_with(|config| config.limits.new_rooms = only(1));
    assert!(opens(&direct, 1, "192.0.2.1") && !opens(&direct, 2, "192.0.2.2"));

    let (_data, proxied) = behind_a_proxy(|config| config.limits.new_rooms = only(1));
    assert!(opens(&proxied, 1, "192.0.2.1") && opens(&proxied, 2, "192.0.2.2"));
    assert!(!opens(&proxied, 3, "192.0.2.3, 192.0.2.1") && !opens(&proxied, 4, "::ffff:192.0.2.1, 127.0.0.1"));
    assert!(
        opens(&proxied, 5, "2001:db8::1") && !opens(&proxied, 6, "2001:db8::2") && opens(&proxied, 7, "2001:db8:1::1")
    );
}

#[test]
fn past_its_sockets_an_address_is_told_so_and_one_that_closes_frees_its_place() {
    let (_data, server) = start_with(|config| config.limits.sockets_for_an_address = 2);
    let mut pair = server.pair();
    assert_eq!(server.socket(CODE, "").refusal(), "too-many-connections");
    play_two_moves(&mut pair);
    let [mut x, o] = pair;
    drop(o);
    x.until(|state| state["friend_is_here"] == false);
    assert_eq!(server.enter(CODE, hello(2, false)).latest["you"], "o");
}

#[test]
fn past_its_connections_an_address_or_the_server_answers_429() {
    let changes: [fn(&mut Config); 2] =
        [|config| config.limits.connections_for_an_address = 2, |config| config.limits.connections = 2];
    for change in changes {
        let (_data, server) = start_with(change);
        let mut pair = server.pair();
        let answer = std::io::read_to_string(server.stream()).unwrap();
        assert!(answer.starts_with("HTTP/1.1 429") && answer.ends_with("\r\n\r\nToo many connections.\n"), "{answer}");
        play_two_moves(&mut pair);
    }
}

#[test]
fn a_player_who_stops_reading_or_answering_is_dropped_and_keeps_their_seat() {
    let unlimited = Rate { burst: u32::MAX, pause: Duration::from_nanos(1) };
    for asks_for_more in [false, true] {
        let (_data, server) = start_with(|config| {
            config.limits.heartbeat = Duration::from_secs(1);
            (config.limits.messages_for_a_socket, config.limits.messages_for_an_address) = (unlimited, unlimited);
        });
        let [mut x, mut deaf] = server.pair();
        let sync = || Message::text(r#"{"type":"sync"}"#);
        thread::scope(|scope| {
            let is_cut_off =
                scope.spawn(|| !asks_for_more || (0..5_000_000).any(|_| deaf.socket.send(sync()).is_err()));
            x.until(|state| state["friend_is_here"] == false);
            assert!(is_cut_off.join().unwrap());
        });
        assert_eq!(server.enter(CODE, hello(2, false)).latest["you"], "o");
    }
}

#[test]
fn the_log_is_bounded_and_holds_no_secret_code_or_name() {
    static LOG: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let (_data, server) = start_with(|config| config.log = |line| LOG.lock().unwrap().push(line.into()));
    let _pair = server.pair();
    for _ in 0..60 {
        server.enter(CODE, hello(3, false));
    }
    let log = LOG.lock().unwrap();
    assert!((10..30).contains(&log.len()) && log.iter().all(|line| line == "refused 127.0.0.1: Full"), "{log:?}");
}
