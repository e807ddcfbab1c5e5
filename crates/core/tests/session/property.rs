//! Random actions, with computer replies that arrive late.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::save::Saved;
use tictactoe_core::session::{FirstMove, Scores};

use super::*;

/// What a front end does. A number picks among the cells, or among the replies on their way.
#[derive(Clone, Debug)]
enum Event {
    Act(Action),
    Click(usize),
    Ask(usize),
    Deliver(usize),
    AskAndDeliver(usize),
    Retry(usize),
}

fn event() -> impl Strategy<Value = Event> {
    use prop::sample::select;
    let mark = || select(&Mark::BOTH);
    let settings = (
        select(&[Opponent::Friend, Opponent::Computer]),
        select(&Level::ALL),
        select(&[FirstMove::X, FirstMove::O, FirstMove::Loser]),
        mark(),
    )
        .prop_map(|(opponent, level, first_move, player)| Settings { opponent, level, first_move, player });
    let rare = vec![
        Action::ResetRound,
        Action::ResetGame,
        Action::ClearHistory,
        Action::PickGame(Game::CLASSIC),
        Action::PickGame(Game::MISERE),
        Action::PickGame(Game::Ultimate),
        Action::Paste(position("4x4k3 o-first b2 c3")),
        Action::Paste(position(TIE)),
    ];
    prop_oneof![
        16 => any::<usize>().prop_map(Event::Click),
        8 => any::<usize>().prop_map(Event::AskAndDeliver),
        3 => any::<usize>().prop_map(Event::Ask),
        3 => any::<usize>().prop_map(Event::Deliver),
        1 => any::<usize>().prop_map(Event::Retry),
        10 => select(vec![Action::Undo, Action::Redo, Action::NewRound, Action::CloseSide]).prop_map(Event::Act),
        2 => select(rare).prop_map(Event::Act),
        1 => mark().prop_map(|mark| Event::Act(Action::Forfeit(mark))),
        2 => settings.prop_map(|settings| Event::Act(Action::Configure(settings))),
    ]
}

#[derive(Clone, Default)]
struct Table {
    session: Session,
    /// Replies on their way, each with whether the session has stood still since it was asked for.
    replies: Vec<(Action, bool)>,
    /// The results of the rounds left since Reset game, counted here as a person would.
    banked: Scores,
}

impl Table {
    fn ask(&mut self, pick: usize) {
        if self.session.pending_reply().is_some() {
            let moves = self.session.position().legal_moves();
            let reply = Action::Reply { cell: moves[pick % moves.len()], revision: self.session.revision() };
            self.replies.push((reply, true));
        }
    }

    fn deliver(&mut self, index: usize, now: i64) {
        if index < self.replies.len() {
            let (reply, is_current) = self.replies.remove(index);
            assert_eq!(self.apply(reply, now), is_current);
        }
    }

    fn handle(&mut self, event: &Event, now: i64) {
        let position = self.session.position().clone();
        match *event {
            Event::Act(ref action) => drop(self.apply(action.clone(), now)),
            Event::Click(pick) => {
                let cell = position.game().cells().nth(pick % position.game().cell_count()).unwrap();
                let is_allowed = self.session.awaits_person() && position.check(cell).is_ok();
                assert_eq!(self.apply(Action::Play(cell), now), is_allowed);
            }
            Event::Ask(pick) => self.ask(pick),
            Event::Deliver(pick) => self.deliver(pick % self.replies.len().max(1), now),
            Event::AskAndDeliver(pick) => {
                let index = self.replies.len();
                self.ask(pick);
                self.deliver(index, now);
            }
            Event::Retry(pick) => drop(self.apply(Action::Retry(position.truncated(pick % 9)), now)),
        }
    }

    /// Applies an action, checks what must always hold, and says whether it was accepted.
    fn apply(&mut self, action: Action, now: i64) -> bool {
        let before = self.session.clone();
        if self.session.apply(action.clone(), now).is_err() {
            assert_eq!(self.session, before, "a refusal changes nothing");
            assert!(action != Action::Undo || !before.can_undo());
            return false;
        }
        self.replies.iter_mut().for_each(|(_, is_current)| *is_current = false);
        let session = &self.session;
        match action {
            Action::NewRound | Action::PickGame(_) => self.banked = self.banked.with(before.scored_round().outcome()),
            Action::ResetGame => self.banked = Scores::default(),
            Action::Configure(_) | Action::ClearHistory => {}
            _ if before.side().is_some() || session.side().is_some() => {
                assert_eq!((session.scored_round(), session.history()), (before.scored_round(), before.history()));
            }
            Action::Undo => assert_eq!(session.round().outcome(), None),
            _ => {}
        }
        if action == Action::Undo {
            let mut redone = session.clone();
            redone.act(Action::Redo);
            // Redo also takes a reply that was undone before the computer took over that side.
            let is_same = redone.position() == before.position() && redone.score() == before.score();
            assert!(is_same || before.pending_reply().is_some() && before.round().can_redo(), "{before:?}");
        }
        assert_eq!(session.scores(), self.banked.with(session.scored_round().outcome()));
        let states = [session.awaits_person(), session.pending_reply().is_some(), session.round().outcome().is_some()];
        assert_eq!(states.iter().filter(|&&state| state).count(), 1);
        let history = session.history();
        let counted: u32 = history.totals.iter().map(|total| total.wins + total.ties + total.losses).sum();
        assert_eq!(counted as usize, history.rounds.len());
        true
    }

    fn text(&self) -> String {
        Saved { session: self.session.clone(), ..Saved::default() }.to_text().unwrap()
    }

    fn run(&mut self, events: &[Event]) {
        events.iter().zip(NOW..).for_each(|(event, now)| self.handle(event, now));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_reload_in_the_middle_changes_nothing(
        first in prop::collection::vec(event(), 0..200),
        second in prop::collection::vec(event(), 0..100),
    ) {
        let mut table = Table::default();
        table.run(&first);
        // No thinking survives a restart.
        table.replies.clear();
        let mut reloaded = Table { session: Saved::from_bytes(table.text().as_bytes())?.session, ..table.clone() };
        prop_assert_eq!(reloaded.session.round(), table.session.round());
        table.run(&second);
        reloaded.run(&second);
        prop_assert_eq!(reloaded.text(), table.text());
    }
}
