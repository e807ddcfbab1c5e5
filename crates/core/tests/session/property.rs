//! Random actions, with computer replies that arrive late.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Day, Goal, Lesson, PuzzleSet, Source};
use tictactoe_core::rules::Outcome;
use tictactoe_core::session::{FirstTo, Players, Rival};

use super::*;

const LEVELS: [Level; 5] = [Level::Auto, Level::Easy, Level::Medium, Level::Hard, Level::Master];

/// What a front end does. A number picks among the cells, the rounds, or the replies on their way.
#[derive(Clone, Debug)]
enum Event {
    Act(Action),
    Click(usize),
    Ask(usize),
    Deliver(usize),
    AskAndDeliver(usize),
    Retry(usize),
    ResumeFromHistory(usize),
    /// A link that carries the round showing one move on, or one from earlier in it.
    Answer(usize),
    OldLink(usize),
}

fn event() -> impl Strategy<Value = Event> {
    use prop::sample::select;
    let mark = || select(&Mark::BOTH);
    let settings = (
        select(&[Opponent::Friend, Opponent::Computer]),
        select(&LEVELS),
        select(&[FirstMove::X, FirstMove::O, FirstMove::Loser]),
        mark(),
    )
        .prop_map(|(opponent, level, first_move, player)| Settings { opponent, level, first_move, player });
    let rare = vec![
        Action::ResetRound,
        Action::ResetGame,
        Action::ClearHistory,
        Action::RevealValues,
        Action::ReturnToSide(0),
        Action::ReturnToSide(1),
        Action::PickGame(Game::CLASSIC),
        Action::PickGame(Game::MISERE),
        Action::PickGame(Game::Ultimate),
        Action::PickGame(Game::Vanishing),
        paste("4x4k3 o-first b2 c3"),
        paste(TIE),
        Action::Solve(Source::Set(PuzzleSet::MakeFork), PuzzleSet::MakeFork.puzzles().unwrap().remove(0)),
        Action::Solve(Source::Lesson(Lesson::FirstReply, 0), Lesson::FirstReply.step(0).unwrap()),
        Action::Solve(Source::Daily(Day(4)), Day(4).puzzle(None).unwrap()),
        Action::Solve(Source::Trainer(Some(700)), Lesson::Block.step(1).unwrap()),
        Action::BeginExam,
        Action::SolveAgain,
        Action::TakeHint,
        Action::StartLink(position("")),
        Action::OpenLink(sent("b2")),
        Action::Rematch,
        Action::Seat(Mark::X, guest("Ada")),
        Action::Seat(Mark::X, guest("Cy")),
        Action::Seat(Mark::O, guest("Ben")),
        Action::Seat(Mark::O, guest("Ada")),
        Action::PlayTo(None),
        Action::PlayTo(Some(FirstTo::Three)),
    ];
    let common = vec![
        Action::Undo,
        Action::Redo,
        Action::NewRound,
        Action::NewRound,
        Action::CloseSide,
        Action::ReturnToScored,
        Action::Start,
        Action::NoteSent,
    ];
    prop_oneof![
        24 => any::<usize>().prop_map(Event::Click),
        12 => any::<usize>().prop_map(Event::AskAndDeliver),
        3 => any::<usize>().prop_map(Event::Ask),
        3 => any::<usize>().prop_map(Event::Deliver),
        1 => any::<usize>().prop_map(Event::Retry),
        1 => any::<usize>().prop_map(Event::ResumeFromHistory),
        1 => any::<usize>().prop_map(Event::Answer),
        1 => any::<usize>().prop_map(Event::OldLink),
        18 => select(common).prop_map(Event::Act),
        5 => select(rare).prop_map(Event::Act),
        1 => mark().prop_map(|mark| Event::Act(Action::Forfeit(mark))),
        2 => settings.prop_map(|settings| Event::Act(Action::Configure(settings))),
    ]
}

#[derive(Clone, Default)]
struct Table {
    session: Session,
    /// Replies on their way, each with whether the session has stood still since it was asked for.
    replies: Vec<(Author, Action, bool)>,
    /// The results of the rounds left since each scoreboard was reset, with who played them.
    results: BTreeMap<(Game, Rival), Vec<(Outcome, Mark)>>,
    /// The position after each move that a person has made and not taken back.
    made: Vec<Position>,
}

fn passes_through(round: &Position, position: &Position) -> bool {
    round.truncated(position.moves().len()) == *position
}

/// Every round that the player can still get to.
fn reachable(session: &Session) -> Vec<Position> {
    let mut rounds: Vec<Position> = session.history().rounds().map(|round| round.record.clone()).collect();
    rounds.extend(session.sides().iter().map(|side| side.round.position().clone()));
    rounds.push(session.scored_round().position().clone());
    rounds
}

impl Table {
    fn ask(&mut self, pick: usize) {
        let moves = self.session.position().legal_moves();
        let action = match self.session.due() {
            Some(Due::Move(_)) => Action::Play(moves[pick % moves.len()]),
            Some(Due::Judgement { exercise, now }) => Action::Judge(exercise.judge(&now, &mut Budget::of_nodes(200))),
            None => return,
        };
        self.replies.push((self.session.computer(), action, true));
    }

    fn deliver(&mut self, index: usize, now: i64) {
        if index < self.replies.len() {
            let (author, action, is_current) = self.replies.remove(index);
            assert_eq!(self.apply(author, action, now), is_current);
        }
    }

    fn handle(&mut self, event: &Event, now: i64) {
        let position = self.session.position().clone();
        let any_cell = |pick: usize| position.game().cells().nth(pick % position.game().cell_count()).unwrap();
        let link = |record| Action::OpenLink(Sent { record, forfeited_by: None });
        let action = match *event {
            Event::Act(ref action) => Some(action.clone()),
            Event::Retry(pick) => Some(match (position.truncated(pick % 9), pick / 9 % 4) {
                (start, 0) => Action::Retry(start, Goal::Hold),
                (start, 1) => Action::Retry(start, Goal::Win),
                (start, 2) => Action::PlayOn(start, Seats { player: Mark::O, opponent: Seat::Computer(Level::Auto) }),
                (start, _) => Action::PlayOn(start, Seats { player: Mark::X, opponent: Seat::Computer(Level::Easy) }),
            }),
            Event::ResumeFromHistory(pick) => {
                self.session.history().rounds().nth(pick % 4).cloned().map(Action::ResumeFromHistory)
            }
            Event::Answer(pick) => position.after(any_cell(pick)).map(link),
            Event::OldLink(pick) => Some(link(position.truncated(pick % 5))),
            Event::Click(pick) => {
                let is_allowed = self.session.awaits_person() && position.check(any_cell(pick)).is_ok()
                    || self.session.can_change_move() && position.before_last_move().check(any_cell(pick)).is_ok();
                return assert_eq!(self.apply(Author::Here, Action::Play(any_cell(pick)), now), is_allowed);
            }
            Event::Ask(pick) => return self.ask(pick),
            Event::Deliver(pick) => return self.deliver(pick % self.replies.len().max(1), now),
            Event::AskAndDeliver(pick) => {
                let index = self.replies.len();
                self.ask(pick);
                return self.deliver(index, now);
            }
        };
        if let Some(action) = action {
            self.apply(Author::Here, action, now);
        }
    }

    /// Applies an action, checks what must always hold, and says whether it was accepted.
    fn apply(&mut self, author: Author, action: Action, now: i64) -> bool {
        let before = self.session.clone();
        if self.session.apply(author, action.clone(), now).is_err() {
            assert_eq!(self.session, before, "a refusal changes nothing");
            assert!(action != Action::Undo || !before.can_undo());
            return false;
        }
        self.replies.iter_mut().for_each(|(.., is_current)| *is_current = false);
        self.check_moves(&before, author, &action);
        self.check_scores(&before, &action);
        self.check_round(&before, &action);
        true
    }

    fn check_moves(&mut self, before: &Session, author: Author, action: &Action) {
        let rounds = reachable(&self.session);
        let is_kept = |made: &Position| rounds.iter().any(|round| passes_through(round, made));
        let in_puzzle = before.side().is_some_and(|side| side.source().is_some());
        match action {
            Action::Play(_) if author == Author::Here && !in_puzzle => {
                self.made.retain(|made| !before.can_change_move() || made != before.position());
                self.made.push(self.session.position().clone());
            }
            // These take moves back, but only from the board that is showing, or from History.
            Action::Undo | Action::Redo | Action::ResetRound => {
                let (was, is) = (before.position(), self.session.position());
                self.made.retain(|made| passes_through(is, made) || !passes_through(was, made));
            }
            Action::ClearHistory => {
                let cleared = before.history();
                self.made.retain(|made| !cleared.rounds().any(|round| passes_through(&round.record, made)));
            }
            _ => {}
        }
        assert_eq!(self.made.iter().find(|made| !is_kept(made)).map(Position::to_string), None, "lost by {action:?}");
    }

    fn check_scores(&mut self, before: &Session, action: &Action) {
        let result = |session: &Session| {
            let (round, players) = (session.scored_round(), session.scored_round().players());
            Some(((session.game(), players.rival()), (round.outcome()?, players.scorer())))
        };
        let session = &self.session;
        let is_left = !matches!(action, Action::Undo) && result(session).is_none();
        if let Some((board, result)) = result(before).filter(|_| is_left) {
            self.results.entry(board).or_default().push(result);
        }
        if *action == Action::ResetGame && session.first_to(&session.chosen_players()).is_none() {
            self.results.remove(&(session.game(), session.chosen_players().rival()));
        }
        let mut unlimited = session.clone();
        unlimited.act(Action::PlayTo(None));
        let levels = LEVELS.map(|level| Players::unnamed(Seats { player: Mark::X, opponent: Seat::Computer(level) }));
        let pairs = [["", ""], ["", "Ada"], ["", "Ben"], ["Ada", "Ben"], ["Ada", "Cy"], ["Ben", "Cy"]];
        let pairs = pairs.map(|names| Players { seats: Seats::FRIENDS, people: names.map(guest) });
        for players in levels.into_iter().chain(pairs) {
            let board = (session.game(), players.rival());
            let showing = result(session).filter(|(on, _)| *on == board).map(|(_, result)| result);
            let results: Vec<_> = self.results.get(&board).into_iter().flatten().copied().chain(showing).collect();
            let count = |of: fn(Mark) -> Outcome| results.iter().filter(|it| it.0 == of(it.1)).count() as u32;
            let scores = unlimited.scores(&players);
            let counted = [count(Outcome::Won), count(|_| Outcome::Tie), count(|player| Outcome::Won(player.other()))];
            assert_eq!([scores.x, scores.ties, scores.o], counted, "{players:?} after {action:?}");
        }
        let history = session.history();
        let in_totals: u32 = history.totals.values().map(|total| total.wins + total.ties + total.losses).sum();
        assert_eq!(in_totals as usize, history.rounds().filter(|round| round.is_counted()).count());
    }

    fn check_round(&self, before: &Session, action: &Action) {
        let session = &self.session;
        let is_on_board = matches!(action, Action::Play(_) | Action::Forfeit(_) | Action::Undo | Action::ResetRound);
        if is_on_board && before.side().is_some() {
            assert_eq!((session.scored_round(), session.history()), (before.scored_round(), before.history()));
        }
        if *action == Action::Undo && before.side().is_none_or(|side| side.source().is_none()) {
            assert_eq!(session.round().outcome(), None);
            let mut redone = session.clone();
            redone.act(Action::Redo);
            // Redo also takes a reply that was undone before the computer took over that side.
            let is_same = redone.position() == before.position() && redone.score() == before.score();
            assert!(is_same || before.due().is_some() && before.round().can_redo(), "{before:?}");
        }
        let stays = matches!(action, Action::Play(_) | Action::Undo | Action::Redo | Action::TakeHint)
            || matches!(action, Action::Configure(_) | Action::Seat(..)) && !before.scored_round().is_untouched();
        let [was, is] = [before, session].map(|it| (it.scored_round().players().seats, it.seats()));
        assert!(!stays || was == is, "{action:?} changed who plays");
        let is_against_auto = was.0.computer() == Some(Level::Auto);
        assert!(!stays || !is_against_auto || session.strength() == before.strength(), "Auto changed in mid-round");
        if matches!(action, Action::Play(_)) && session.link_side().is_some() {
            assert_eq!(session.position().turn().other(), session.seats().player, "the friend's move was made here");
        }
        if *action == Action::Start {
            assert!(session.is_scored_chosen() && session.round().outcome().is_none());
            assert_eq!(before.coming_players().seats, session.seats(), "Home showed other players");
        }
        let has_ended = session.round().outcome().is_some() || session.side().is_some_and(|side| side.is_settled());
        assert!(
            has_ended || session.awaits_person() || session.due().is_some() || session.link_side().is_some(),
            "nobody is to move"
        );
    }

    fn run(&mut self, events: &[Event]) {
        events.iter().zip(NOW..).for_each(|(event, now)| self.handle(event, now));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_move_is_lost_every_scoreboard_equals_its_rounds_and_a_reload_changes_nothing(
        first in prop::collection::vec(event(), 0..250),
        second in prop::collection::vec(event(), 0..100),
    ) {
        let mut table = Table::default();
        table.run(&first);
        // No thinking survives a restart.
        table.replies.clear();
        let mut reloaded = Table { session: table.session.reopened(), ..table.clone() };
        prop_assert_eq!(reloaded.session.round(), table.session.round());
        table.run(&second);
        reloaded.run(&second);
        prop_assert_eq!(reloaded.session.text(), table.session.text());
    }
}
