//! Tells the player at the prompt what goes on in the room, each thing once.

use tictactoe_core::room::{Act, Address, ConnectionState, RoomClient, RoomEvent, RoomView, SavedSeat};
use tictactoe_core::rules::Game;
use tictactoe_text::{games, of_friend, rooms, sentences, t};

use super::class;
use super::input::Input;
use crate::cli::board;
use crate::cli::failure::Result;
use crate::cli::output::{self, say, tell};
use crate::cli::play::{entry, prompt::is_typed, round::show};

const BELL: char = '\u{7}';

pub struct Reporter {
    server: Address,
    /// The game whose rules have been told. A class may change it.
    explained: Option<Game>,
    told_of_class: Option<String>,
    untold: Vec<RoomEvent>,
    is_interrupted: bool,
    friend_was_here: bool,
}

fn friend_of(room_view: &RoomView) -> Option<&str> {
    room_view.friend()?.name.to_show()
}

pub fn prompt(room_view: &RoomView) -> String {
    let (room, friend) = (room_view.room(), friend_of(room_view));
    match room_view.friend() {
        None => t!(waiting_for_friend),
        Some(_) if room.is_played_out() => t!(class_prompt),
        Some(_) if room.is_in_class && room.outcome().is_some() => t!(class_wait_round),
        Some(_) if room_view.friend_has_left() => t!(room_prompt_left),
        Some(_) if room.wants_rematch(room_view.mark()) => of_friend!(rematch_is_asked, friend),
        Some(_) if room.outcome().is_some() => t!(room_prompt_over),
        Some(_) if room_view.allows(Act::AllowUndo) => t!(room_prompt_undo),
        Some(_) if room.asks_to_undo().is_some() => of_friend!(undo_is_asked, friend),
        Some(_) if room_view.is_own_turn() => t!(play_prompt, turn = board::turn(&room.record)),
        Some(_) => of_friend!(room_prompt_waiting, friend),
    }
}

impl Reporter {
    pub fn new(server: Address) -> Self {
        Self {
            server,
            explained: None,
            told_of_class: None,
            untold: Vec::new(),
            is_interrupted: false,
            friend_was_here: true,
        }
    }

    pub fn note(&mut self, events: Vec<RoomEvent>) {
        self.untold.extend(events);
    }

    pub fn tell(&mut self, seat: &SavedSeat, client: &RoomClient, input: &mut Input) -> Result {
        let server = client.public_address.as_ref().unwrap_or(&self.server);
        let of_class = client.class.as_ref().and_then(|view| class::news(seat, view, server));
        let of_class = of_class.filter(|news| self.told_of_class.replace(news.clone()).as_ref() != Some(news));
        let tell_of_class =
            |input: &mut Input| of_class.iter().try_for_each(|news| input.end_prompt_line().and(say(news)));
        // A partner is named before the first board, and a wait after the last.
        match seat.room_view.as_ref() {
            Some(room_view) if room_view.room().is_played_out() => {
                self.tell_of_room(seat, room_view, client, input).and(tell_of_class(input))
            }
            Some(room_view) => tell_of_class(input).and(self.tell_of_room(seat, room_view, client, input)),
            None => tell_of_class(input),
        }
    }

    fn tell_of_room(
        &mut self,
        seat: &SavedSeat,
        room_view: &RoomView,
        client: &RoomClient,
        input: &mut Input,
    ) -> Result {
        if std::mem::replace(&mut self.explained, seat.game()) != seat.game() {
            self.greet(seat, room_view, client)?;
        }
        let (events, room) = (std::mem::take(&mut self.untold), room_view.room());
        let words = |&event: &RoomEvent| match event {
            RoomEvent::Moved(_, cell) if room.record.last_move() == Some(cell) => Some(board::last_move(&room.record)),
            RoomEvent::Moved(mover, cell) => Some(t!(play_moved, mover, cell)),
            _ => rooms::event(event, friend_of(room_view)),
        };
        let (restored, news) = (self.connection(client), events.iter().filter_map(words));
        let sentences_to_say: Vec<String> =
            restored.into_iter().chain(news).chain(self.presence(room_view, client)).collect();
        let redraws = events.iter().any(|event| {
            use RoomEvent::{Ended, FriendJoined, Moved, NewRound, Undone};
            matches!(event, FriendJoined | NewRound | Undone | Moved(..) | Ended(_))
        });
        if redraws || !sentences_to_say.is_empty() {
            input.end_prompt_line()?;
        }
        sentences_to_say.iter().try_for_each(tell)?;
        if redraws {
            show(&room.record, room.forfeited_by, &output::scores(room.scores()))?;
        }
        if redraws && room_view.is_own_turn() && is_typed() {
            output::print(BELL)?;
        }
        Ok(())
    }

    /// The link comes first, for a script to read.
    fn greet(&self, seat: &SavedSeat, room_view: &RoomView, client: &RoomClient) -> Result {
        if seat.awaits_friend() {
            say(client.public_address.as_ref().unwrap_or(&self.server).link_to(seat.code))?;
            let warning = client.lacks_site.then(|| t!(invite_detail_no_site));
            tell(sentences([Some(t!(room_send_link, code = seat.code)), warning]))?;
        }
        let game = room_view.room().record.game();
        tell(t!(room_greeting, rules = games::rules_in_brief(game), mark = room_view.mark()))?;
        tell(entry::how_to_move(&room_view.room().record))
    }

    fn connection(&mut self, client: &RoomClient) -> Option<String> {
        let was_interrupted = std::mem::replace(&mut self.is_interrupted, !client.is_connected());
        match (client.state(), was_interrupted) {
            (ConnectionState::Interrupted(error), false) => {
                Some(sentences([rooms::error(error), t!(round_is_safe), t!(reconnecting)].map(Some)))
            }
            (ConnectionState::Connected { .. }, true) => Some(t!(room_connected_again)),
            _ => None,
        }
    }

    fn presence(&mut self, room_view: &RoomView, client: &RoomClient) -> Option<String> {
        let &ConnectionState::Connected { friend_is_here } = client.state() else { return None };
        let has_changed = room_view.room().has_both_players()
            && std::mem::replace(&mut self.friend_was_here, friend_is_here) != friend_is_here;
        has_changed.then(|| t!(spoken_sentence, words = rooms::presence(friend_is_here, friend_of(room_view))))
    }
}
