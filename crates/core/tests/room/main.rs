//! Rooms: the referee, links and codes, and what each end makes of the other's messages.

mod line;
mod links;
mod messages;
mod referee;

use tictactoe_core::room::{Act, Cause, Hello, Opening, Request, Secret, Table, VERSION};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::Name;

fn hello(name: Option<&str>, open: Option<Opening>) -> Hello {
    Hello { version: VERSION, secret: Secret::of([7; 16]), name: name.map(Name::new), open, is_returning: false }
}

/// Ada's room, in which she is X.
fn opened() -> Table {
    let opening = Opening { game: Game::CLASSIC, mark: Mark::X };
    Table::admit(None, &hello(Some("Ada"), Some(opening)), "ada".into(), |_| false).unwrap().0
}

fn join(table: &Table, key: &str) -> Result<(Table, Mark), Cause> {
    Table::admit(Some(table), &hello(Some(key), None), key.into(), |_| false)
}

fn to(cell: &str) -> Act {
    Act::Move(cell.parse().unwrap())
}

fn act(table: &mut Table, mark: Mark, act: Act) -> Result<(), Cause> {
    table.apply(mark, Request { after: table.room.number, act }, false)
}

fn play(table: &mut Table, moves: &str) {
    for cell in moves.split_whitespace() {
        act(table, table.room.record.turn(), to(cell)).unwrap();
    }
}

/// Ada against Ben, after these moves.
fn table(moves: &str) -> Table {
    let mut table = join(&opened(), "Ben").unwrap().0;
    play(&mut table, moves);
    table
}
