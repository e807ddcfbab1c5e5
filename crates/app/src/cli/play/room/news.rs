//! Tells the player at the prompt what goes on in the room, each thing once.

use tictactoe_core::room::{Act, Address, Happening, Line, Sitting, Standing, Ticket};
use tictactoe_text::coach::sentences;
use tictactoe_text::{games, of_friend, rooms, t};

use super::input::Input;
use crate::cli::board;
use crate::cli::failure::Result;
use crate::cli::output::{self, say, tell};
use crate::cli::play::{entry, prompt::is_typed, round::show};

const BELL: char = '\u{7}';

pub struct Reporter {
    server: Address,
    has_greeted: bool,
    untold: Vec<Happening>,
    is_interrupted: bool,
    friend_was_here: bool,
}

fn friend_of(sitting: &Sitting) -> Option<&str> {
    sitting.friend()?.name.to_show()
}

pub fn prompt(sitting: &Sitting) -> String {
    let (room, friend) = (sitting.room(), friend_of(sitting));
    match sitting.friend() {
        None => t!(waiting_for_friend),
        Some(_) if sitting.friend_has_left() => t!(room_prompt_left),
        Some(_) if room.wants_rematch(sitting.mark()) => of_friend!(rematch_is_asked, friend),
        Some(_) if room.outcome().is_some() => t!(room_prompt_over),
        Some(_) if sitting.allows(Act::AllowUndo) => t!(room_prompt_undo),
        Some(_) if room.asks_to_undo().is_some() => of_friend!(undo_is_asked, friend),
        Some(_) if sitting.is_own_turn() => t!(play_prompt, turn = board::turn(&room.record)),
        Some(_) => of_friend!(room_prompt_waiting, friend),
    }
}

impl Reporter {
    pub fn new(server: Address) -> Self {
        Self { server, has_greeted: false, untold: Vec::new(), is_interrupted: false, friend_was_here: true }
    }

    pub fn note(&mut self, happenings: Vec<Happening>) {
        self.untold.extend(happenings);
    }

    pub fn tell(&mut self, ticket: &Ticket, line: &Line, input: &mut Input) -> Result {
        let Some(sitting) = &ticket.sitting else { return Ok(()) };
        if !std::mem::replace(&mut self.has_greeted, true) {
            self.greet(ticket, sitting, line)?;
        }
        let (happenings, room) = (std::mem::take(&mut self.untold), sitting.room());
        let words = |&happening: &Happening| match happening {
            Happening::Moved(_, cell) if room.record.last_move() == Some(cell) => Some(board::last_move(&room.record)),
            Happening::Moved(mover, cell) => Some(t!(play_moved, mover, cell)),
            _ => rooms::happening(happening, friend_of(sitting)),
        };
        let (restored, news) = (self.connection(line), happenings.iter().filter_map(words));
        let lines: Vec<String> = restored.into_iter().chain(news).chain(self.presence(sitting, line)).collect();
        let redraws = happenings.iter().any(|happening| {
            use Happening::{Ended, FriendJoined, Moved, NewRound, Undone};
            matches!(happening, FriendJoined | NewRound | Undone | Moved(..) | Ended(_))
        });
        if redraws || !lines.is_empty() {
            input.make_way()?;
        }
        lines.iter().try_for_each(tell)?;
        if redraws {
            show(&room.record, room.forfeited_by, &output::scores(room.scores()))?;
        }
        if redraws && sitting.is_own_turn() && is_typed() {
            output::print(BELL)?;
        }
        Ok(())
    }

    /// The link comes first, for a script to read.
    fn greet(&self, ticket: &Ticket, sitting: &Sitting, line: &Line) -> Result {
        if ticket.awaits_friend() {
            say(line.public_address.as_ref().unwrap_or(&self.server).link_to(ticket.code))?;
            let warning = line.lacks_site.then(|| t!(invite_detail_no_site));
            tell(sentences([Some(t!(room_send_link, code = ticket.code)), warning]))?;
        }
        let game = sitting.room().record.game();
        tell(t!(room_greeting, rules = games::rules_in_brief(game), mark = sitting.mark()))?;
        tell(entry::how_to_move(game))
    }

    fn connection(&mut self, line: &Line) -> Option<String> {
        let was_interrupted = std::mem::replace(&mut self.is_interrupted, !line.is_connected());
        match (line.standing(), was_interrupted) {
            (Standing::Interrupted(trouble), false) => {
                Some(sentences([rooms::trouble(trouble), t!(round_is_safe), t!(reconnecting)].map(Some)))
            }
            (Standing::Connected { .. }, true) => Some(t!(room_connected_again)),
            _ => None,
        }
    }

    fn presence(&mut self, sitting: &Sitting, line: &Line) -> Option<String> {
        let &Standing::Connected { friend_is_here } = line.standing() else { return None };
        let has_changed = sitting.room().has_both_players()
            && std::mem::replace(&mut self.friend_was_here, friend_is_here) != friend_is_here;
        has_changed.then(|| t!(spoken_sentence, words = rooms::presence(friend_is_here, friend_of(sitting))))
    }
}
