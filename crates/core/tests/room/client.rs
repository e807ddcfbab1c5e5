use tictactoe_core::room::{
    Address, Code, ConnectionError, ConnectionState, FromServer, MOST_ROOMS, Online, RoomClient, RoomEvent, SavedSeat,
    SocketCommand,
};
use tictactoe_core::rules::Outcome;
use tictactoe_core::session::{Kind, Person};

use super::*;

/// Ben's end.
struct End {
    client: RoomClient,
    seat: SavedSeat,
}

fn state(referee: &Referee) -> String {
    referee.state_for(Mark::O, true, true, None).to_text()
}

impl End {
    fn at(referee: &Referee) -> Self {
        let mut end = Self {
            client: RoomClient::default(),
            seat: SavedSeat::to_join(Code::of([0; 8]), Secret::of([0; 16]), None, 0),
        };
        assert_eq!(end.poll(0.0), "connect hello");
        end.on_message(&state(referee));
        end
    }

    fn on_message(&mut self, text: &str) -> Vec<RoomEvent> {
        self.client.on_message(text, &mut self.seat, 0.0)
    }

    fn poll(&mut self, now: f64) -> String {
        let (commands, _) = self.client.poll(&self.seat, &Address::parse("localhost").unwrap(), None, now);
        let kind = |command: &SocketCommand| match command {
            SocketCommand::Connect(_) => "connect".to_owned(),
            SocketCommand::Send(text) => text.split('"').nth(3).unwrap().to_owned(),
            SocketCommand::Close => "close".to_owned(),
        };
        commands.iter().map(kind).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_silent_connection_is_probed_and_then_replaced_and_the_move_goes_again() {
    let referee = referee("b2");
    let mut end = End::at(&referee);
    assert_eq!([14.0, 15.0, 16.0].map(|now| end.poll(now)), ["", "sync", ""]);
    end.seat.ask(to("a1")).unwrap();
    assert_eq!([17.0, 24.0, 25.0, 26.0].map(|now| end.poll(now)), ["request", "", "close", "connect hello"]);
    assert_eq!(end.client.state(), &ConnectionState::Interrupted(ConnectionError::Unreachable(None)));
    end.on_message(&state(&referee));
    assert_eq!(end.poll(1.0), "request");
}

#[test]
fn no_room_blames_the_code_only_if_one_was_given() {
    let new_room = NewRoom { game: Game::CLASSIC, mark: Mark::X };
    for (new_room, cause) in [(None, Cause::NoRoom), (Some(new_room), Cause::Version)] {
        let mut end = End::at(&referee(""));
        end.seat.new_room = new_room;
        end.on_message(&FromServer::Refused { cause: Cause::NoRoom, after: None }.to_text());
        assert_eq!(end.client.state(), &ConnectionState::Stopped(ConnectionError::Refused(cause)));
    }
}

#[test]
fn a_move_that_arrived_before_the_connection_broke_is_not_sent_again() {
    let mut end = End::at(&referee("b2"));
    end.seat.ask(to("a1")).unwrap();
    end.client.on_closed(None, &end.seat, 0.0);
    assert_eq!(end.poll(1.0), "close connect hello");
    assert_eq!(end.on_message(&state(&referee("b2 a1 c3"))), [RoomEvent::Moved(Mark::X, "c3".parse().unwrap())]);
    assert_eq!((end.poll(2.0).as_str(), end.seat.pending), ("", None));
}

#[test]
fn it_waits_longer_after_each_failure_but_never_over_four_seconds() {
    let mut end = End::at(&referee(""));
    let mut tries = Vec::new();
    for now in (0..300).map(|tenths| f64::from(tenths) / 10.0) {
        tries.extend(end.poll(now).contains("connect").then_some(now));
        end.client.on_closed(None, &end.seat, now);
    }
    let waits: Vec<f64> = tries.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(waits[0] < 0.5 && waits[5..].iter().all(|wait| (2.9..=4.1).contains(wait)), "{waits:?}");
}

#[test]
fn what_no_referee_would_send_stops_the_client_and_changes_nothing() {
    let sound = state(&referee("a1 a2 b1 b2 c1"));
    for (from, to) in [
        ("b2 c1", "b2 b2"),
        ("classic", "chess"),
        (r#""forfeited_by":null"#, r#""forfeited_by":"x""#),
        (r#""o":{"#, r#""o":null,"unused":{"#),
        (r#""address":null"#, r#""address":"javascript:x""#),
        ("}", ""),
    ] {
        let mut end = End::at(&referee("a1"));
        let before = end.seat.clone();
        assert_eq!(end.on_message(&sound.replace(from, to)), []);
        assert_eq!(
            (end.client.state(), &end.seat),
            (&ConnectionState::Stopped(ConnectionError::Garbled), &before),
            "{to}"
        );
        end.client.sync_now();
        assert_eq!([end.poll(1.0), end.poll(1e9)], ["close", ""]);
    }
}

#[test]
fn a_socket_serves_only_the_seat_that_it_was_opened_for() {
    let mut end = End::at(&referee(""));
    end.seat.secret = Secret::of([1; 16]);
    assert_eq!(end.on_message(&state(&referee("b2"))), []);
    assert_eq!([end.poll(0.0), end.poll(1.0)], ["close", "connect hello"]);
}

#[test]
fn a_server_that_cannot_save_is_in_trouble_until_the_move_goes_through() {
    let mut end = End::at(&referee("b2"));
    end.seat.ask(to("a1")).unwrap();
    end.on_message(&FromServer::Refused { cause: Cause::Storage, after: None }.to_text());
    assert_eq!(end.poll(1.0), "close connect hello");
    end.on_message(&state(&referee("b2")));
    assert!(!end.client.is_connected() && end.poll(2.0) == "request");
    end.on_message(&state(&referee("b2 a1")));
    assert!(end.client.is_connected());
}

#[test]
fn only_a_server_that_can_free_a_seat_is_asked_to() {
    let mut referee = referee("b2");
    let mut end = End::at(&referee);
    end.seat.ask(Act::FreeSeat).unwrap();
    assert_eq!(end.poll(1.0), "request");
    end.client.on_closed(None, &end.seat, 1.0);
    assert_eq!(end.poll(2.0), "close connect hello");
    end.on_message(&state(&referee).replace(r#","can_free_seat":true"#, ""));
    assert_eq!(end.poll(3.0), "");

    let mut end = End::at(&referee);
    end.seat.ask(Act::FreeSeat).unwrap();
    act(&mut referee, Mark::O, Act::FreeSeat).unwrap();
    end.on_message(&state(&referee));
    assert_eq!(end.seat.pending, None);
}

#[test]
fn a_hello_says_whether_the_player_has_had_a_seat() {
    let seated = End::at(&referee("")).seat;
    for (seat, is_returning) in [(SavedSeat { room_view: None, ..seated.clone() }, false), (seated, true)] {
        let (commands, _) = RoomClient::default().poll(&seat, &Address::parse("localhost").unwrap(), None, 0.0);
        assert!(matches!(&commands[1], SocketCommand::Send(text) if text.contains("is_returning") == is_returning));
    }
}

#[test]
fn a_name_from_the_server_is_made_plain() {
    let mut end = End::at(&referee(""));
    end.on_message(&state(&referee("")).replace("Ada", r"\u001b[2J\u202eAda\n"));
    assert_eq!(end.seat.room_view.unwrap().friend().unwrap().name.to_show(), Some("[2JAda"));
}

#[test]
fn a_player_who_was_away_is_told_what_matters() {
    let mut referee = referee("a1 a2 b1 b2");
    let mut end = End::at(&referee);
    play(&mut referee, "c1");
    act(&mut referee, Mark::X, Act::Rematch).unwrap();
    let [won, moved] = [RoomEvent::Ended(Outcome::Won(Mark::X)), RoomEvent::Moved(Mark::X, "c1".parse().unwrap())];
    assert_eq!(end.on_message(&state(&referee)), [moved, won, RoomEvent::FriendWantsRematch]);
    assert_eq!(end.on_message(&state(&referee)), []);
    act(&mut referee, Mark::O, Act::Rematch).unwrap();
    act(&mut referee, Mark::X, Act::Forfeit).unwrap();
    assert_eq!(end.on_message(&state(&referee)), [RoomEvent::NewRound, RoomEvent::Ended(Outcome::Won(Mark::O))]);
}

#[test]
fn a_round_whose_room_is_lost_goes_to_history_and_one_under_way_is_never_pushed_out() {
    let seat = |number: u8| SavedSeat {
        code: Code::of([number, number / 32, 0, 0, 0, 0, 0, 0]),
        ..End::at(&referee("b2")).seat
    };
    let mut online = Online::default();
    assert!((0..MOST_ROOMS as u8).all(|number| online.add(seat(number))) && !online.add(seat(99)));
    let lost = online.remove(seat(1).code, 5).unwrap();
    assert_eq!(
        (lost.kind, lost.outcome(), lost.record.moves().len()),
        (Kind::Link { has_unsent_step: false }, None, 1)
    );
    assert_eq!((lost.player(), lost.players.person(Mark::X)), (Some(Mark::O), &Person::Guest(Name::new("Ada"))));
}
