//! What each action does. A round that is left goes to History, so none is dropped.

use std::sync::Arc;

use super::{
    Action, Applied, Author, Due, Kind, Opponent, PastRound, Person, Players, Purpose, Refusal, Round, Seat, Seats,
    Session, Settings, SideRound, Step,
};
use crate::engine::Level;
use crate::learn::{Exam, Exercise, Judgement, Lesson, Moment, Solved, Source, Verdict};
use crate::record::Sent;
use crate::rules::{Game, Illegal, Mark, Position};

impl Session {
    /// `now` dates a round that ends or is left.
    pub fn apply(&mut self, author: Author, action: Action, now: impl Into<Moment>) -> Result<Applied, Refusal> {
        self.admit(author, &action)?;
        let (now, was_over) = (now.into(), self.scored.outcome().is_some());
        let is_play = author == Author::Here
            && matches!(action, Action::Play(_) | Action::Forfeit(_) | Action::Paste(_) | Action::OpenLink(_));
        let answers_offer = matches!(action, Action::Play(_) | Action::PickGame(_) | Action::Start);
        let passed_over = self.offered_lesson().filter(|_| answers_offer);
        let unfinished_before = self.history.unfinished();
        self.perform(author, action, now)?;
        self.progress.offered.extend(passed_over);
        let mut has_earned_star = false;
        if self.scored.outcome().is_none() {
            self.forget_ending();
        } else if !was_over {
            self.ended = Some(now.seconds);
            self.ended_in_match = self.first_to(self.scored.players());
            let beaten = self.scored.beaten_level().filter(|_| !self.scored.is_helped);
            has_earned_star = beaten.is_some_and(|level| self.progress.beaten.insert((self.game(), level)));
        }
        self.revision += 1;
        self.moves_made += u64::from(is_play);
        let is_new = |round| !unfinished_before.iter().any(|old| Arc::ptr_eq(old, round));
        Ok(Applied { has_kept_round: self.history.unfinished().iter().any(is_new), has_earned_star })
    }

    /// Whether the author may do this kind of thing now. The round itself knows whose move it is.
    fn admit(&self, author: Author, action: &Action) -> Result<(), Refusal> {
        let source = self.source();
        match (author, action) {
            (Author::Computer { revision }, _) => match (self.due(), action) {
                (Some(Due::Move(_)), Action::Play(_)) | (Some(Due::Judgement { .. }), Action::Judge(_))
                    if revision == self.revision =>
                {
                    Ok(())
                }
                _ => Err(Refusal::StaleReply),
            },
            (_, Action::Judge(_)) => Err(Refusal::NotYourTurn),
            (_, Action::Play(_)) if self.seat_to_move().is_none() => Err(Illegal::Over.into()),
            (_, Action::Forfeit(_) | Action::Redo | Action::ResetRound) if source.is_some() => Err(Refusal::NotNow),
            (_, Action::Undo | Action::SolveAgain) if source == Some(Source::Exam) => Err(Refusal::NotNow),
            (_, Action::Undo) if !self.can_undo() => Err(Refusal::NothingToUndo),
            (_, Action::ResetRound) if self.link_side().is_some() => Err(Refusal::NotNow),
            (_, Action::SolveAgain) if source.is_none() => Err(Refusal::NotNow),
            (_, Action::NewRound) if self.side().is_some() || self.scored.outcome().is_none() => Err(Refusal::NotNow),
            (Author::Here, _) => Ok(()),
        }
    }

    fn perform(&mut self, author: Author, action: Action, moment: Moment) -> Result<(), Refusal> {
        let now = moment.seconds;
        match action {
            Action::Play(cell) if self.can_change_move() => self.change_move(cell)?,
            Action::Play(cell) => self.take(author, Step::Move(cell))?,
            Action::Forfeit(mark) => self.take(author, Step::Forfeit(mark))?,
            Action::Judge(judgement) => self.judge(author, judgement, moment)?,
            Action::SolveAgain => self.side_mut()?.start_again(),
            Action::TakeHint => self.take_hint(moment)?,
            Action::Undo => self.undo()?,
            Action::Redo => self.rewind(Round::redo)?,
            Action::ResetRound => self.reset_round()?,
            Action::Configure(settings) => self.configure(settings),
            Action::HandOver(level) => self.hand_over(level),
            Action::Seat(mark, person) => self.seat(mark, person),
            Action::PlayTo(first_to) => self.set_match_length(first_to),
            Action::RevealValues => self.side_mut()?.reveals_values = true,
            Action::Start => self.start(now)?,
            Action::ReturnToScored => self.suspend_sides(0),
            Action::ReturnToSide(place) => {
                self.sides.get_mut(place).ok_or(Refusal::NotNow)?.is_waiting = false;
                self.suspend_sides(place + 1);
            }
            Action::ClearHistory => {
                self.history = self.history().cleared();
                self.ended = None;
            }
            Action::NewRound => self.next_round(self.game(), now),
            Action::PickGame(game) => self.next_round(game, now),
            Action::ResetGame => self.reset_game(now)?,
            Action::Paste(sent) => self.paste(&sent, now)?,
            Action::OpenLink(link) => self.open_link(&link, now)?,
            Action::StartLink(record) => self.start_link(&record, now)?,
            Action::Rematch => self.rematch(now)?,
            Action::NoteSent => self.note_sent()?,
            Action::AddToHistory(round) => self.history.add(round),
            Action::Retry(start, goal) => {
                self.start_exercise(Purpose::Retry(Some(goal)), start, Seats::FRIENDS, now)?
            }
            Action::PlayOn(start, seats) => self.start_exercise(Purpose::Retry(None), start, seats, now)?,
            Action::Select(selection) => self.progress.trainer.selection = Some(selection),
            Action::Solve(source, puzzle) => self.solve(source, puzzle, now)?,
            Action::BeginExam => {
                let question = self.progress.exam.insert(Exam::new(now as u64)).question();
                self.solve(Source::Exam, question.ok_or(Refusal::NotNow)?, now)?;
            }
            Action::CloseSide => {
                let side = self.sides.remove(self.showing_side().ok_or(Refusal::NotNow)?);
                side.to_past(now).into_iter().for_each(|round| self.history.add(round));
            }
            Action::ResumeFromHistory(round) => self.resume_from_history(&round, now)?,
        }
        Ok(())
    }

    pub(super) fn side_mut(&mut self) -> Result<&mut SideRound, Refusal> {
        self.showing_side().map(|place| &mut self.sides[place]).ok_or(Refusal::NotNow)
    }

    fn round_mut(&mut self) -> &mut Round {
        self.showing_side().map_or(&mut self.scored, |place| &mut self.sides[place].round)
    }

    fn take(&mut self, author: Author, step: Step) -> Result<(), Refusal> {
        let (players, taken) = (self.players(), self.round().taken().len());
        self.round_mut().take(author, step)?;
        self.round_mut().players = players;
        if let Ok(side) = self.side_mut() {
            side.shared_steps = side.shared_steps.min(taken);
        }
        Ok(())
    }

    /// For undo, redo and reset. The verdict on a move is cleared when the move is taken back.
    fn rewind(&mut self, change: impl FnOnce(&mut Round) -> Result<(), Refusal>) -> Result<(), Refusal> {
        change(self.round_mut())?;
        if let Ok(side) = self.side_mut()
            && (side.round.is_fresh() || side.is_settled())
        {
            side.verdict = None;
            side.sequel.clear();
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        self.rewind(Round::undo)?;
        self.scored.is_helped |= self.side().is_none();
        Ok(())
    }

    fn reset_round(&mut self) -> Result<(), Refusal> {
        if self.round().is_fresh() {
            return Err(Refusal::NothingToReset);
        }
        self.take(Author::Here, Step::Clear(self.position().first()))?;
        self.round_mut().is_helped = false;
        self.rewind(|_| Ok(()))
    }

    fn judge(&mut self, author: Author, judgement: Judgement, now: Moment) -> Result<(), Refusal> {
        let side = self.side_mut()?;
        let Some((source, puzzle)) = side.source().zip(side.exercise()) else {
            // In a retry, Master makes its own reply.
            side.verdict = judgement.verdict.or(Some(Verdict::Right));
            return Ok(());
        };
        if let Some((&reply, sequel)) = judgement.moves.split_first() {
            side.round.take(author, Step::Move(reply))?;
            side.sequel = sequel.to_vec();
        }
        side.verdict = judgement.verdict;
        let answer = side.first_answer();
        let how = if side.round.is_helped { Solved::WithHint } else { Solved::Alone };
        if let Some(verdict) = judgement.verdict {
            self.progress.note_verdict((source, &puzzle), &answer, verdict, how, now);
        }
        Ok(())
    }

    fn take_hint(&mut self, now: Moment) -> Result<(), Refusal> {
        if !self.is_unhelped() {
            return Err(Refusal::NotNow);
        }
        self.round_mut().is_helped = true;
        if let Some((source, puzzle)) = self.source().zip(self.side().and_then(SideRound::exercise)) {
            self.progress.note_hint(source, &puzzle, now);
        }
        Ok(())
    }

    fn solve(&mut self, source: Source, puzzle: Exercise, now: i64) -> Result<(), Refusal> {
        let had_hint = self.progress.has_had_hint(source, &puzzle.start);
        self.start_exercise(Purpose::Puzzle(source, puzzle.goal), puzzle.start, Seats::FRIENDS, now)?;
        self.round_mut().is_helped = had_hint;
        if let Source::Lesson(lesson, _) = source {
            self.progress.offered.extend(Lesson::introducing(lesson.game()));
        }
        Ok(())
    }

    fn configure(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if before.first_move != settings.first_move || before.seats() != settings.seats() {
            self.restart_if_untouched();
        }
    }

    pub(super) fn seat(&mut self, mark: Mark, person: Person) {
        if person.id().is_some() && *self.person(mark.other()) == person {
            self.people.reverse();
        }
        self.people[mark.index()] = person;
        if self.settings.opponent == Opponent::Friend {
            self.restart_if_untouched();
        }
    }

    /// Until a person has moved, a change of settings replaces the round.
    pub(super) fn restart_if_untouched(&mut self) {
        if self.scored.is_untouched() {
            self.scored = self.new_round(self.game());
        }
    }

    fn hand_over(&mut self, level: Level) {
        self.settings = self.settings.against(Seat::Computer(level));
        if self.scored.outcome().is_none() && *self.scored.players() != self.chosen_players() {
            let Round { players, strength, .. } = self.new_round(self.game());
            self.scored.is_helped |= !self.scored.is_untouched();
            self.scored.players = players;
            self.scored.strength = strength;
        }
    }

    fn suspend_sides(&mut self, from: usize) {
        for side in &mut self.sides[from..] {
            side.is_waiting = true;
        }
    }

    fn forget_ending(&mut self) {
        self.ended = None;
        self.ended_in_match = None;
    }

    /// An empty board for the players who are chosen.
    pub(crate) fn new_round(&self, game: Game) -> Round {
        let players = self.chosen_players();
        let strength = (players.seats.computer() == Some(Level::Auto)).then(|| self.dial(game).strength);
        let mut round = Round::new(Position::new(game, self.starter(game, &players)), players);
        round.strength = strength;
        round
    }

    /// Puts the scored round in History, and makes its result final. An unfinished one waits there if `may_wait`.
    pub(super) fn leave_scored(&mut self, may_wait: bool, now: i64) {
        if self.scored.outcome().is_some() {
            self.bank_result();
            self.bank_dial();
            self.own_finished_round().into_iter().for_each(|round| self.history.add(round));
        } else if !self.scored.is_untouched() {
            self.history.add(PastRound { is_waiting: may_wait, ..PastRound::of(&self.scored, Kind::Scored, now) });
        }
        // An empty board until the caller starts a round, so that the banked result is not counted twice.
        self.scored = Round::new(Position::new(self.game(), self.scored.position().first()), self.chosen_players());
        self.forget_ending();
        self.suspend_sides(0);
    }

    pub(super) fn next_round(&mut self, game: Game, now: i64) {
        self.leave_scored(true, now);
        self.scored = self.new_round(game);
    }

    fn start(&mut self, now: i64) -> Result<(), Refusal> {
        match self.waiting_round().cloned() {
            Some(waiting) => self.resume(&waiting, now)?,
            None if self.scored.outcome().is_some() || !self.is_scored_chosen() => self.next_round(self.game(), now),
            None => self.suspend_sides(0),
        }
        Ok(())
    }

    fn reset_game(&mut self, now: i64) -> Result<(), Refusal> {
        if let Some(waiting) = self.waiting_round().cloned() {
            self.resume(&waiting, now)?;
        }
        self.leave_scored(!self.is_scored_chosen(), now);
        self.reset_scores(&self.chosen_players());
        self.scored = self.new_round(self.game());
        Ok(())
    }

    /// An exercise opens over a pasted round or a round by link. Any other side round that is open goes to History.
    pub(super) fn open_side(&mut self, side: SideRound, now: i64) {
        let stays = |other: &&SideRound| !other.purpose.is_exercise() && side.purpose.is_exercise();
        for closed in self.sides.split_off(self.sides.iter().take_while(stays).count()) {
            closed.to_past(now).into_iter().for_each(|round| self.history.add(round));
        }
        self.sides.push(side);
    }

    fn start_exercise(&mut self, purpose: Purpose, start: Position, seats: Seats, now: i64) -> Result<(), Refusal> {
        if start.is_over() {
            return Err(Illegal::Over.into());
        }
        self.open_side(SideRound::new(purpose, Round::new(start, Players::unnamed(seats))), now);
        Ok(())
    }

    pub(super) fn paste(&mut self, sent: &Sent, now: i64) -> Result<(), Refusal> {
        if sent.forfeited_by.is_some() && sent.record.is_over() {
            return Err(Illegal::Over.into());
        }
        let round = Round::from_record(&sent.record, 0, sent.forfeited_by, Players::default());
        // If this unfinished round is open already, drop it, or History would get a copy.
        if round.is_under_way() {
            let is_same = |open: &Round| open.is_under_way() && open.position() == round.position();
            self.sides.retain(|side| side.purpose != Purpose::Pasted || !is_same(&side.round));
        }
        self.open_side(SideRound::new(Purpose::Pasted, round), now);
        Ok(())
    }

    fn resume_from_history(&mut self, past: &PastRound, now: i64) -> Result<(), Refusal> {
        if !past.is_open() {
            return Err(Refusal::NotNow);
        }
        if let Some(side) = SideRound::from_past(past) {
            self.history.remove(past)?;
            self.open_side(side, now);
            return Ok(());
        }
        self.resume(past, now)?;
        self.settings = self.settings.against(past.opponent());
        if past.opponent() == Seat::Here {
            self.people = past.players.people.clone();
        }
        Ok(())
    }

    /// Makes an unfinished round from History the scored round.
    fn resume(&mut self, past: &PastRound, now: i64) -> Result<(), Refusal> {
        self.history.remove(past)?;
        self.leave_scored(true, now);
        self.scored = Round::from_past(past, 0);
        Ok(())
    }
}
