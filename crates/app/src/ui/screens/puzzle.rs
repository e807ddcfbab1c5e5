//! Solving the puzzles of one set. They never touch the session.

use egui::Rect;
use tictactoe_core::coach::{Goal, Hint, Judgement, Puzzle, PuzzleSet};
use tictactoe_core::rules::{Line, Mark, Position};
use tictactoe_core::session::History;
use tictactoe_core::task::Task;

use super::review::remark_panel;
use crate::ui::board::View;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::{Cut, Stage};
use crate::ui::widgets::{Look, button};
use crate::ui::{App, Sound, words};

#[derive(PartialEq)]
enum Phase {
    Trying,
    Judging,
    Solved,
    Wrong(String, Vec<Line>),
}

/// One puzzle, as far as the player has come with it.
struct Try {
    index: usize,
    puzzle: Puzzle,
    now: Position,
    phase: Phase,
}

pub struct Attempt {
    set: PuzzleSet,
    /// The player's rounds, for the set that is made of them.
    rounds: Vec<(Position, Vec<Mark>)>,
    /// None until they have been found.
    puzzles: Option<Vec<Puzzle>>,
    current: Option<Try>,
}

impl Attempt {
    pub fn new(set: PuzzleSet, history: &History) -> Self {
        let rounds = history.rounds.iter().filter(|_| set == PuzzleSet::Mistakes);
        Self {
            set,
            rounds: rounds.map(|round| (round.record.clone(), round.people())).collect(),
            puzzles: None,
            current: None,
        }
    }

    pub fn position(&self) -> Option<&Position> {
        self.current.as_ref().map(|current| &current.now)
    }

    /// The position, if it is the player's move.
    pub fn open_position(&self) -> Option<&Position> {
        self.current.as_ref().filter(|current| current.phase == Phase::Trying).map(|current| &current.now)
    }

    /// Whether the try has been judged right or wrong.
    pub fn is_settled(&self) -> bool {
        self.current.as_ref().is_none_or(|current| matches!(current.phase, Phase::Solved | Phase::Wrong(..)))
    }

    pub fn wanted_task(&self) -> Option<Task> {
        if self.puzzles.is_none() {
            return Some(Task::FindPuzzles { set: self.set, rounds: self.rounds.clone() });
        }
        let judged = self.current.as_ref().filter(|current| current.phase == Phase::Judging)?;
        Some(Task::Judge { puzzle: judged.puzzle.clone(), now: judged.now.clone() })
    }

    fn go_to(&mut self, index: usize) {
        let puzzle = self.puzzles.iter().flatten().nth(index).cloned();
        self.current = puzzle.map(|puzzle| Try { index, now: puzzle.start.clone(), puzzle, phase: Phase::Trying });
    }

    /// The heading and the text of the panel.
    fn remarks(&self) -> (&'static str, String) {
        let Some(Try { puzzle, now, phase, .. }) = &self.current else {
            return match self.puzzles {
                Some(_) => {
                    ("Nothing to practise", "The mistakes that you make in finished rounds will appear here.".into())
                }
                None => ("One moment", "Looking for puzzles…".into()),
            };
        };
        match phase {
            Phase::Trying if now != &puzzle.start => ("Right so far", format!("{}Keep going.", words::last_move(now))),
            Phase::Trying if now.regions().next().is_some() => {
                ("Your move", format!("{} {}.", puzzle.task(), words::reminder(now)))
            }
            Phase::Trying => ("Your move", puzzle.task()),
            Phase::Judging => ("Checking", puzzle.task()),
            Phase::Solved if now.is_over() => ("Solved", "That wins.".into()),
            Phase::Solved if puzzle.goal == Goal::Block => ("Solved", format!("That blocks {}’s line.", now.turn())),
            Phase::Solved => ("Solved", format!("Now {} cannot force a win.", now.turn())),
            Phase::Wrong(why, _) => ("Not that one", why.clone()),
        }
    }
}

/// A small position in words. A large one is better explored cell by cell.
fn layout(position: &Position) -> Option<String> {
    let holdings = |mark| {
        let held = position.moves().iter().filter(|&&cell| position.mark_at(cell) == Some(mark));
        let cells: String = held.map(|cell| format!(" {cell}")).collect();
        (!cells.is_empty()).then(|| format!(" {mark} has{cells}."))
    };
    (position.moves().len() <= 12).then(|| Mark::BOTH.into_iter().filter_map(holdings).collect())
}

impl App {
    fn puzzle_hint(&self) -> Option<&Hint> {
        self.current_advice()?.hint.as_ref().filter(|_| self.wants_hint)
    }

    pub(super) fn spoken_puzzle(&self) -> String {
        let Some(attempt) = &self.attempt else { return String::new() };
        if let Some(cause) = self.refusal {
            return words::sentence(&cause.to_string());
        }
        let (heading, text) = attempt.remarks();
        match (self.puzzle_hint(), &attempt.current) {
            (Some(hint), _) => format!("Hint: {}", hint.sentence),
            (None, Some(Try { index, puzzle, now, .. })) if *now == puzzle.start => {
                format!("Puzzle {}. {text}{}", index + 1, layout(now).unwrap_or_default())
            }
            (None, _) => format!("{heading}. {text}"),
        }
    }

    fn has_solved(&self, set: PuzzleSet, puzzle: &Puzzle) -> bool {
        self.saved.solved_puzzles.get(&set).is_some_and(|keys| keys.contains(&puzzle.key()))
    }

    /// Opens the set at its first unsolved puzzle.
    pub(in crate::ui) fn begin_puzzles(&mut self, puzzles: Vec<Puzzle>) {
        let Some(mut attempt) = self.attempt.take() else { return };
        let unsolved = puzzles.iter().position(|puzzle| !self.has_solved(attempt.set, puzzle));
        attempt.puzzles = Some(puzzles);
        attempt.go_to(unsolved.unwrap_or(0));
        self.attempt = Some(attempt);
    }

    pub(in crate::ui) fn hear_judgement(&mut self, judgement: Judgement) {
        let Some(Attempt { set, current: Some(current), .. }) = &mut self.attempt else { return };
        let (phase, reply, sound) = match judgement {
            Judgement::Solved => (Phase::Solved, None, Sound::Win),
            Judgement::Continue(defence) => (Phase::Trying, Some(defence), Sound::Move),
            Judgement::Wrong { refutation, why, lines } => (Phase::Wrong(why, lines), refutation, Sound::Loss),
        };
        if let Some(next) = reply.and_then(|cell| current.now.after(cell)) {
            current.now = next;
        }
        current.phase = phase;
        if current.phase == Phase::Solved {
            self.saved.solved_puzzles.entry(*set).or_default().insert(current.puzzle.key());
            self.save();
        }
        self.sound(sound);
    }

    pub(super) fn puzzle(&mut self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let attempt = self.attempt.as_ref()?;
        let Stage { mut above, board, mut below } = Stage::new(area, c.scale, 58.0, 180.0);
        let (total, hint) = (attempt.puzzles.as_ref().map_or(0, Vec::len), self.puzzle_hint().cloned());
        let (heading, text) = match (self.visible_refusal(), &hint) {
            (Some(cause), _) => ("Not there", cause),
            (None, Some(hint)) => ("Hint", hint.sentence.clone()),
            (None, None) => attempt.remarks(),
        };
        let Some(Try { index, puzzle, now, phase }) = &attempt.current else {
            let (body, buttons) = c.page(area, attempt.set.name());
            remark_panel(c, body.at_most(egui::vec2(f32::INFINITY, c.space(88.0))), heading, c.palette.muted, &text);
            return c.button(buttons, Look::Primary, button("Close", Command::Back));
        };
        c.heading(above.cut_top(c.space(28.0)), attempt.set.name(), Text::new(19.0, c.palette.text));
        let (panel, close) = (below.cut_top(c.space(88.0)), below.cut_bottom(c.space(34.0)));
        let solved = if self.has_solved(attempt.set, puzzle) { " · solved" } else { "" };
        c.label(above, &format!("Puzzle {} of {total}{solved}", index + 1), Text::new(13.5, c.palette.muted));
        let (colour, lines) = match phase {
            Phase::Solved => (c.palette.good, &[][..]),
            Phase::Wrong(_, lines) => (c.palette.bad, if now.is_over() { &[] } else { &lines[..] }),
            Phase::Trying | Phase::Judging => (c.palette.muted, hint.as_ref().map_or(&[][..], |hint| &hint.lines)),
        };
        let view = View {
            is_open: *phase == Phase::Trying,
            leads: !attempt.is_settled(),
            ring: hint.as_ref().map(|hint| (hint.cell, c.palette.good)),
            lines,
            text: &text,
            ..View::of(now)
        };
        let chosen = self.board.show(c, board, &view);
        let moved = chosen.and_then(|cell| now.after(cell));
        remark_panel(c, panel, heading, colour, &text);

        let retry = button("Try again", *index).when(now != &puzzle.start);
        let next = button(if index + 1 == total { "Finish" } else { "Next" }, index + 1);
        let (retry, next) = match phase {
            Phase::Solved => (retry, next.primary()),
            Phase::Wrong(..) => (retry.primary(), next),
            Phase::Trying | Phase::Judging => (retry, next),
        };
        let previous = button("Previous", index.saturating_sub(1)).when(*index > 0);
        let target = c.row(below.shrink2(egui::vec2(0.0, c.space(7.0))), Look::Plain, [previous, retry, next]);
        let command = c.row(
            close,
            Look::Quiet,
            [button("Hint", Command::Hint).when(*phase == Phase::Trying), button("Close", Command::Back)],
        );
        self.wants_hint &= target.is_none() && moved.is_none();
        if chosen.is_some() || target.is_some() {
            self.refusal = chosen.and_then(|cell| now.check(cell).err());
            c.ui.ctx().request_repaint();
        }

        let attempt = self.attempt.as_mut()?;
        match (target, moved, &mut attempt.current) {
            (Some(index), ..) if index == total => return Some(Command::Back),
            (Some(index), ..) => attempt.go_to(index),
            (None, Some(now), Some(current)) => {
                (current.now, current.phase) = (now, Phase::Judging);
                self.sound(Sound::Move);
            }
            _ => {}
        }
        command
    }
}
