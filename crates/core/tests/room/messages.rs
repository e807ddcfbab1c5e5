use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_core::room::{
    Address, Code, FromPlayer, FromServer, Invitation, LONGEST_REQUEST, LONGEST_STATE, RoomClient, SavedSeat,
};
use tictactoe_core::rules::Position;

use super::*;

const VERSION_1: &str = include_str!("../fixtures/protocol-v1.txt");

fn samples() -> Vec<&'static str> {
    VERSION_1.lines().map(|line| &line[2..]).collect()
}

#[test]
fn every_message_of_version_1_is_read_and_written_as_it_was() {
    for line in VERSION_1.lines() {
        let (direction, text) = line.split_at(2);
        let again = match direction {
            "> " => FromPlayer::parse(text).unwrap().to_text(),
            _ => FromServer::parse(text).unwrap().to_text(),
        };
        assert_eq!(again, text);
    }
}

#[test]
fn another_version_is_named_and_what_a_later_server_adds_is_passed_over() {
    assert_eq!(FromPlayer::parse(r#"{"type":"greeting","version":2}"#), Err(Cause::Version));
    assert_eq!(FromPlayer::parse(r#"{"type":"hello","version":1,"secret":"07"}"#), Err(Cause::BadMessage));
    assert_eq!(FromServer::parse(r#"{"type":"weather","sun":true}"#), Some(FromServer::Unknown));
    let refusal = FromServer::parse(r#"{"type":"refused","cause":"rain","more":1}"#);
    assert_eq!(refusal, Some(FromServer::Refused { cause: Cause::Unknown, after: None }));
}

#[test]
fn a_message_must_be_an_object() {
    assert_eq!(FromPlayer::parse(r#"["sync"]"#), Err(Cause::BadMessage));
}

#[test]
fn the_longest_real_messages_are_within_the_limits() {
    let name = "a\u{1d167}\u{1d167}\u{1d167}\u{1d167}\u{1d167}\u{1d167}\u{1d167}\u{1d167}\u{1d167}".repeat(30);
    let game: Game = "20x20k6-misere".parse().unwrap();
    let greeting = hello(Some(&name), Some(NewRoom { game, mark: Mark::X }));
    assert!(FromPlayer::Hello(greeting.clone()).to_text().len() < LONGEST_REQUEST / 2);
    let opened = admit(None, &greeting, "ada", &[]).unwrap().0;
    let referee = join(&opened, &name).unwrap().0;
    assert_eq!(referee.room.record, Position::new(game, Mark::X));
    let state = referee.state_for(Mark::X, true, true, None);
    let moves_and_address = game.cell_count() * " t20".len() + 200;
    assert!(state.to_text().len() + moves_and_address < LONGEST_STATE / 2);
}

/// Whatever is read is also used, since a strange number does its harm later.
fn use_as_any_message(text: &str) {
    let _ = (Invitation::is_meant(text), Invitation::parse(text), Address::parse(text));
    let mut referee = referee("b2");
    match FromPlayer::parse(text) {
        Ok(FromPlayer::Hello(hello)) => drop(RoomOrClass::admit(None, &hello, "key".into(), &[])),
        Ok(FromPlayer::Request(request)) => drop(referee.apply(Mark::O, request, false)),
        _ => {}
    }
    let (mut client, mut seat) =
        (RoomClient::default(), SavedSeat::to_join(Code::of([0; 8]), Secret::of([0; 16]), None, 0));
    client.poll(&seat, &Address::parse("localhost").unwrap(), None, 0.0);
    client.on_message(text, &mut seat, 0.0);
    for act in [to("a1"), Act::Leave] {
        let _ = (seat.ask(act), seat.position(), seat.room_view.as_ref().map(|room_view| room_view.to_past(0)));
    }
    let names = seat.room_view.iter().filter_map(|room_view| room_view.friend()?.name.to_show());
    assert!(!names.flat_map(str::chars).any(char::is_control));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_cause_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        use_as_any_message(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn no_damaged_message_causes_a_panic(
        sample in prop_oneof![prop::sample::select(samples()), Just(samples()[11]), Just("http://a.org:1/#room=QK7M-RX4D")],
        place: prop::sample::Index,
        cut in 0..6_usize,
        scrap in prop_oneof![".{0,3}", "[0-9]{1,20}", Just("18446744073709551615".into()), Just("null".into()), Just(r"\u001b".into())],
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        let start = place.index(bytes.len());
        bytes.splice(start..(start + cut).min(bytes.len()), scrap.bytes());
        use_as_any_message(&String::from_utf8_lossy(&bytes));
    }
}
