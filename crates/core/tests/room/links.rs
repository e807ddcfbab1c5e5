use tictactoe_core::import;
use tictactoe_core::record::Sent;
use tictactoe_core::room::{Address, Code, Invitation};

use super::*;

#[test]
fn a_code_is_read_as_people_type_it() {
    for text in ["QK7M-R10D", "qk7mr10d", " Qk7m r10D\r\n", "QK7M-RIOD", "qk7m–rlod"] {
        assert_eq!(Code::parse(text).unwrap().to_string(), "QK7M-R10D", "{text}");
    }
    for text in ["", "QK7M-RX4", "QK7M-RX4DD", "QK7M-RX4U", "QK7M-RX4é", "../../etc"] {
        assert_eq!(Code::parse(text), None, "{text}");
    }
}

#[test]
fn every_character_of_a_code_is_equally_likely() {
    let mut counts = std::collections::BTreeMap::new();
    for byte in 0..=u8::MAX {
        *counts.entry(Code::of([byte; 8])).or_insert(0) += 1;
    }
    assert_eq!(counts.into_values().collect::<Vec<_>>(), [8; 32]);
}

#[test]
fn an_address_is_read_as_people_type_it() {
    for (text, address) in [
        ("example.org", "https://example.org/"),
        ("HTTPS://Example.org/Games", "https://example.org/Games/"),
        ("wss://example.org/games/index.html?from=chat#x", "https://example.org/games/"),
        (" 127.0.0.1:8080\n", "http://127.0.0.1:8080/"),
        ("192.168.1.5", "http://192.168.1.5/"),
        ("[::1]:80/", "http://[::1]:80/"),
        ("ws://localhost", "http://localhost/"),
    ] {
        assert_eq!(Address::parse(text).unwrap().to_string(), address);
    }
    let long = "a".repeat(200);
    for text in ["", "ftp://a", "javascript:x", "a b", "http://me@a", "a:port", "a:99999", "a/\u{1b}[2J", "a/'", &long]
    {
        assert_eq!(Address::parse(text), None, "{text}");
    }
    let (address, code) = (Address::parse("example.org/games").unwrap(), Code::of([1; 8]));
    assert_eq!(address.socket_of(code), "wss://example.org/games/rooms/1111-1111");
    assert_eq!(address.link_to(code), "https://example.org/games/#room=1111-1111");
}

#[test]
fn a_link_is_found_in_a_message() {
    let invitation = Invitation { server: Address::parse("https://a.org"), code: Code::parse("QK7M-RX4D").unwrap() };
    for text in [
        "https://a.org/#room=QK7M-RX4D",
        "a.org#ROOM=qk7mrx4d\r\n",
        "\u{feff}Play me! <https://a.org/?from=chat#room=QK7M-RX4D>",
        "Here: https://a.org/%23room%3DQK7M-RX4D.",
    ] {
        assert_eq!(Invitation::parse(text).as_ref(), Some(&invitation), "{text}");
    }
    for text in ["room=QK7M-RX4D", "#room=QK7M-RX4D", "qk7m-rx4d"] {
        assert!(Invitation::is_meant(text));
        assert_eq!(Invitation::parse(text), Some(Invitation { server: None, ..invitation.clone() }));
    }
    assert!(
        Invitation::is_meant("https://a.org/#room=QK7M") && Invitation::parse("https://a.org/#room=QK7M").is_none()
    );
    assert!(!Invitation::is_meant("b2a1c3a3") && !Invitation::is_meant("https://a.org/#classic,b2"));
}

#[test]
fn a_link_carries_a_forfeit() {
    let sent = Sent { record: "gomoku h8".parse().unwrap(), forfeited_by: Some(Mark::O) };
    let link = sent.link_at("https://a.org/");
    assert_eq!(link, "https://a.org/#gomoku,h8,o-forfeits");
    let read = |text: &str| import::read(text.as_bytes()).ok().map(|it| (it.record, it.forfeited_by));
    for text in [&link, "Gomoku H8 O-Forfeits\r\n", "gomoku h8o-forfeits"] {
        assert_eq!(read(text), Some((sent.record.clone(), sent.forfeited_by)));
    }
    assert_eq!(["a1 a2 b1 b2 c1 x-forfeits", "b2 x-forfeits a1"].map(read), [None, None]);
}

#[test]
fn a_class_is_linked_to_as_a_room_is() {
    let (server, code) = (Address::parse("example.org").unwrap(), Code::parse("QK7M-RX4D").unwrap());
    assert_eq!(server.link_to_class(code), "https://example.org/#class=QK7M-RX4D");
    for text in ["https://example.org/#class=QK7M-RX4D", "Join at (example.org/%23CLASS%3Dqk7mrx4d)."] {
        assert!(Invitation::is_meant(text));
        assert_eq!(Invitation::parse(text), Some(Invitation { server: Some(server.clone()), code }), "{text}");
    }
}

#[test]
fn every_lesson_the_exam_and_every_set_has_a_link() {
    use tictactoe_core::learn::{Lesson, Topic, UnknownTopic};

    assert_eq!(Topic::all().count(), 23);
    for topic in Topic::all() {
        assert_eq!(Topic::in_link(&format!("Try https://example.org/#{topic}.")), Some(Ok(topic)));
    }
    assert_eq!(Topic::in_link("#Lesson=Corner-Trap"), Some(Ok(Topic::Lesson(Lesson::CornerTrap))));
    assert_eq!(Topic::in_link("#puzzles=exam"), Some(Err(UnknownTopic("exam".into()))));
    assert_eq!(Topic::in_link("https://example.org/#classic,b2"), None);
}
