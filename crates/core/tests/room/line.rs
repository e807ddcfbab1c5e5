use tictactoe_core::room::{
    Address, Code, FromServer, Happening, Line, MOST_ROOMS, Online, Order, Standing, Ticket, Trouble, Update,
};
use tictactoe_core::rules::Outcome;
use tictactoe_core::session::Kind;

use super::*;

/// Ben's end.
struct End {
    line: Line,
    ticket: Ticket,
}

fn state(table: &Table) -> String {
    let room = table.room.clone();
    FromServer::State(Box::new(Update {
        you: Mark::O,
        room,
        friend_is_here: true,
        has_site: true,
        address: None,
        can_free_seat: true,
    }))
    .to_text()
}

impl End {
    fn at(table: &Table) -> Self {
        let mut end =
            Self { line: Line::default(), ticket: Ticket::to_join(Code::of([0; 8]), Secret::of([0; 16]), None, 0) };
        assert_eq!(end.poll(0.0), "connect hello");
        end.hear(&state(table));
        end
    }

    fn hear(&mut self, text: &str) -> Vec<Happening> {
        self.line.hear(text, &mut self.ticket, 0.0)
    }

    fn poll(&mut self, now: f64) -> String {
        let (orders, _) = self.line.poll(&self.ticket, &Address::parse("localhost").unwrap(), None, now);
        let kind = |order: &Order| match order {
            Order::Connect(_) => "connect".to_owned(),
            Order::Send(text) => text.split('"').nth(3).unwrap().to_owned(),
            Order::Close => "close".to_owned(),
        };
        orders.iter().map(kind).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_silent_connection_is_probed_and_then_replaced_and_the_move_goes_again() {
    let table = table("b2");
    let mut end = End::at(&table);
    assert_eq!([14.0, 15.0, 16.0].map(|now| end.poll(now)), ["", "sync", ""]);
    end.ticket.ask(to("a1")).unwrap();
    assert_eq!([17.0, 24.0, 25.0, 26.0].map(|now| end.poll(now)), ["request", "", "close", "connect hello"]);
    assert_eq!(end.line.standing(), &Standing::Interrupted(Trouble::Unreachable(None)));
    end.hear(&state(&table));
    assert_eq!(end.poll(1.0), "request");
}

#[test]
fn a_move_that_arrived_before_the_connection_broke_is_not_sent_again() {
    let mut end = End::at(&table("b2"));
    end.ticket.ask(to("a1")).unwrap();
    end.line.lose(None, &end.ticket, 0.0);
    assert_eq!(end.poll(1.0), "close connect hello");
    assert_eq!(end.hear(&state(&table("b2 a1 c3"))), [Happening::Moved(Mark::X, "c3".parse().unwrap())]);
    assert_eq!((end.poll(2.0).as_str(), end.ticket.pending), ("", None));
}

#[test]
fn it_waits_longer_after_each_failure_but_never_over_four_seconds() {
    let mut end = End::at(&table(""));
    let mut tries = Vec::new();
    for now in (0..300).map(|tenths| f64::from(tenths) / 10.0) {
        tries.extend(end.poll(now).contains("connect").then_some(now));
        end.line.lose(None, &end.ticket, now);
    }
    let waits: Vec<f64> = tries.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(waits[0] < 0.5 && waits[5..].iter().all(|wait| (2.9..=4.1).contains(wait)), "{waits:?}");
}

#[test]
fn what_no_referee_would_send_stops_the_line_and_changes_nothing() {
    let sound = state(&table("a1 a2 b1 b2 c1"));
    for (from, to) in [
        ("b2 c1", "b2 b2"),
        ("classic", "chess"),
        (r#""forfeited_by":null"#, r#""forfeited_by":"x""#),
        (r#""o":{"#, r#""o":null,"unused":{"#),
        (r#""address":null"#, r#""address":"javascript:x""#),
        ("}", ""),
    ] {
        let mut end = End::at(&table("a1"));
        let before = end.ticket.clone();
        assert_eq!(end.hear(&sound.replace(from, to)), []);
        assert_eq!((end.line.standing(), &end.ticket), (&Standing::Stopped(Trouble::Garbled), &before), "{to}");
        end.line.hurry();
        assert_eq!([end.poll(1.0), end.poll(1e9)], ["close", ""]);
    }
}

#[test]
fn a_socket_serves_only_the_seat_that_it_was_opened_for() {
    let mut end = End::at(&table(""));
    end.ticket.secret = Secret::of([1; 16]);
    assert_eq!(end.hear(&state(&table("b2"))), []);
    assert_eq!([end.poll(0.0), end.poll(1.0)], ["close", "connect hello"]);
}

#[test]
fn a_server_that_cannot_save_is_in_trouble_until_the_move_goes_through() {
    let mut end = End::at(&table("b2"));
    end.ticket.ask(to("a1")).unwrap();
    end.hear(&FromServer::Refused { cause: Cause::Storage, after: None }.to_text());
    assert_eq!(end.poll(1.0), "close connect hello");
    end.hear(&state(&table("b2")));
    assert!(!end.line.is_connected() && end.poll(2.0) == "request");
    end.hear(&state(&table("b2 a1")));
    assert!(end.line.is_connected());
}

#[test]
fn only_a_server_that_can_free_a_seat_is_asked_to() {
    let mut table = table("b2");
    let mut end = End::at(&table);
    end.ticket.ask(Act::FreeSeat).unwrap();
    assert!(end.line.can_free_seat && end.poll(1.0) == "request");
    end.line.lose(None, &end.ticket, 1.0);
    assert_eq!(end.poll(2.0), "close connect hello");
    end.hear(&state(&table).replace(r#","can_free_seat":true"#, ""));
    assert!(!end.line.can_free_seat && end.poll(3.0).is_empty());

    let mut end = End::at(&table);
    end.ticket.ask(Act::FreeSeat).unwrap();
    act(&mut table, Mark::O, Act::FreeSeat).unwrap();
    end.hear(&state(&table));
    assert_eq!(end.ticket.pending, None);
}

#[test]
fn a_hello_says_whether_the_player_has_had_a_seat() {
    let seated = End::at(&table("")).ticket;
    for (ticket, is_returning) in [(Ticket { sitting: None, ..seated.clone() }, false), (seated, true)] {
        let (orders, _) = Line::default().poll(&ticket, &Address::parse("localhost").unwrap(), None, 0.0);
        assert!(matches!(&orders[1], Order::Send(text) if text.contains("is_returning") == is_returning));
    }
}

#[test]
fn a_name_from_the_server_is_made_plain() {
    let mut end = End::at(&table(""));
    end.hear(&state(&table("")).replace("Ada", r"\u001b[2J\u202eAda\n"));
    assert_eq!(end.ticket.sitting.unwrap().friend().unwrap().name.to_show(), Some("[2JAda"));
}

#[test]
fn a_player_who_was_away_is_told_what_matters() {
    let mut table = table("a1 a2 b1 b2");
    let mut end = End::at(&table);
    play(&mut table, "c1");
    act(&mut table, Mark::X, Act::Rematch).unwrap();
    let [won, moved] = [Happening::Ended(Outcome::Won(Mark::X)), Happening::Moved(Mark::X, "c1".parse().unwrap())];
    assert_eq!(end.hear(&state(&table)), [moved, won, Happening::FriendWantsRematch]);
    assert_eq!(end.hear(&state(&table)), []);
    act(&mut table, Mark::O, Act::Rematch).unwrap();
    act(&mut table, Mark::X, Act::Forfeit).unwrap();
    assert_eq!(end.hear(&state(&table)), [Happening::NewRound, Happening::Ended(Outcome::Won(Mark::O))]);
}

#[test]
fn a_round_whose_room_is_lost_goes_to_history_and_one_under_way_is_never_pushed_out() {
    let ticket =
        |number: u8| Ticket { code: Code::of([number, number / 32, 0, 0, 0, 0, 0, 0]), ..End::at(&table("b2")).ticket };
    let mut online = Online::default();
    assert!((0..MOST_ROOMS as u8).all(|number| online.add(ticket(number))) && !online.add(ticket(99)));
    let lost = online.remove(ticket(1).code, 5).unwrap();
    assert_eq!((lost.kind, lost.outcome(), lost.record.moves().len()), (Kind::Link { has_news: false }, None, 1));
    assert_eq!((lost.player(), lost.players.name(Mark::X).as_typed()), (Some(Mark::O), "Ada"));
}
