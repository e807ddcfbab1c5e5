//! Rooms: the referee, links and codes, and what each end makes of the other's messages.

mod class;
mod client;
mod links;
mod messages;
mod referee;

use tictactoe_core::room::{Act, Cause, Hello, NewRoom, Referee, Request, RoomOrClass, Secret};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::Name;

fn hello(name: Option<&str>, open: Option<NewRoom>) -> Hello {
    Hello { open, ..Hello::new(Secret::of([7; 16]), name.map(Name::new)) }
}

/// The room once `key` has been let in, and their mark. `present` has the keys of those who are connected.
fn admit(found: Option<&Referee>, hello: &Hello, key: &str, present: &[String]) -> Result<(Referee, Mark), Cause> {
    let found = found.cloned().map(RoomOrClass::Room);
    let RoomOrClass::Room(referee) = RoomOrClass::admit(found.as_ref(), hello, key.into(), present)? else {
        panic!("a class")
    };
    let mark = referee.seat_of(&key.into()).unwrap();
    Ok((referee, mark))
}

/// Ada's room, in which she is X.
fn opened() -> Referee {
    let new_room = NewRoom { game: Game::CLASSIC, mark: Mark::X };
    admit(None, &hello(Some("Ada"), Some(new_room)), "ada", &[]).unwrap().0
}

fn join(referee: &Referee, key: &str) -> Result<(Referee, Mark), Cause> {
    admit(Some(referee), &hello(Some(key), None), key, &[])
}

fn to(cell: &str) -> Act {
    Act::Move(cell.parse().unwrap())
}

fn act(referee: &mut Referee, mark: Mark, act: Act) -> Result<(), Cause> {
    referee.apply(mark, Request { after: referee.room.number, act }, false)
}

fn play(referee: &mut Referee, moves: &str) {
    for cell in moves.split_whitespace() {
        act(referee, referee.room.record.turn(), to(cell)).unwrap();
    }
}

/// Ada against Ben, after these moves.
fn referee(moves: &str) -> Referee {
    let mut referee = join(&opened(), "Ben").unwrap().0;
    play(&mut referee, moves);
    referee
}
