//! A class on the server, driven by the messages that its holder and pupils would send.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::learn::{Lesson, Topic};
use tictactoe_core::room::{
    ClassAct, ClassRequest, ClassView, FromPlayer, FromServer, LONGEST_STATE, MOST_PUPILS, PupilId, Response,
    RoomOrClass, RoomView, Stage,
};
use tictactoe_text::class::{csv, name};

use super::*;

/// It is no pupil's id.
const HOLDER: PupilId = 0;
const FORK: Topic = Topic::Lesson(Lesson::Fork);

/// Each pupil's key is their id.
struct Lab(RoomOrClass);

impl Lab {
    fn of(pupils: usize, game: Game) -> Self {
        let hello = Hello { open_class: Some(game), ..hello(None, None) };
        let mut lab = Self(RoomOrClass::admit(None, &hello, HOLDER.to_string(), &[]).unwrap());
        (1..=pupils as PupilId).for_each(|id| lab.join(id, "Pupil"));
        lab
    }

    fn paired(pupils: usize) -> Self {
        let mut lab = Self::of(pupils, Game::CLASSIC);
        lab.ask(HOLDER, ClassAct::Pair);
        lab
    }

    fn view(&self, who: PupilId) -> ClassView {
        match self.0.state_for(&who.to_string(), &[], true, None) {
            Ok(FromServer::Class(view)) => *view,
            other => panic!("{other:?}"),
        }
    }

    fn send(&mut self, who: PupilId, message: FromPlayer) -> Response {
        self.0.receive(&who.to_string(), message, &[]).unwrap()
    }

    fn ask(&mut self, who: PupilId, act: ClassAct) -> Response {
        self.send(who, FromPlayer::Class(ClassRequest { number: self.view(who).handled + 1, act }))
    }

    fn join(&mut self, who: PupilId, name: &str) {
        self.ask(who, ClassAct::Join { name: Name::new(name), face: None });
    }

    fn room(&self, who: PupilId) -> RoomView {
        self.view(who).room.unwrap()
    }

    /// Whether it was granted.
    fn does(&mut self, who: PupilId, act: Act) -> bool {
        let request = Request { after: self.room(who).room().number, act };
        matches!(self.send(who, FromPlayer::Request(request)), Response::None)
    }

    fn play(&mut self, [first, second]: [PupilId; 2], moves: &str) {
        for (cell, who) in moves.split(' ').zip([first, second].into_iter().cycle()) {
            assert!(self.does(who, to(cell)), "{cell}");
        }
    }

    fn pairs(&self) -> Vec<[Option<PupilId>; 2]> {
        self.view(HOLDER).boards.iter().map(|board| board.pupils).collect()
    }

    /// Wins, ties and losses.
    fn results(&self) -> Vec<[u32; 3]> {
        self.view(HOLDER).pupils.iter().map(|it| [it.wins, it.ties, it.losses]).collect()
    }

    fn settle_by_chance(&mut self, random: &mut Random) {
        for (pair, round) in self.pairs().into_iter().flat_map(|pair| [(pair, 0), (pair, 1)]) {
            let loser = pair.choose(random).unwrap().or(pair[0]).unwrap();
            self.ask(HOLDER, ClassAct::Forfeit(loser, round));
        }
    }
}

#[test]
fn a_pairing_is_two_rounds_with_one_start_each_and_no_undo() {
    let mut lab = Lab::paired(2);
    lab.play([1, 2], "a1 a2 b1");
    assert!(!lab.does(1, Act::AskUndo) && !lab.does(1, Act::Leave) && !lab.does(1, Act::FreeSeat));
    // X loses, and so would start again in a room of its own.
    lab.play([2, 1], "b2 c3 c2");
    assert!(lab.does(1, Act::Rematch) && lab.does(2, Act::Rematch));
    lab.play([2, 1], "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert!(!lab.does(1, Act::Rematch));
    assert_eq!(lab.results(), [[0, 1, 1], [1, 1, 0]]);
    let view = lab.view(1);
    let places: Vec<_> = view.standings().iter().map(|(place, it)| (*place, it.id, it.points())).collect();
    assert_eq!((places, view.boards_in_play), (vec![(1, 2, 3), (2, 1, 1)], 0));
}

/// By trying every way.
fn can_pair(left: &[PupilId], may_meet: &impl Fn(PupilId, PupilId) -> bool) -> bool {
    let Some((&first, rest)) = left.split_first() else { return true };
    let without = |other| rest.iter().copied().filter(|&it| it != other).collect::<Vec<_>>();
    rest.iter().any(|&other| may_meet(first, other) && can_pair(&without(other), may_meet))
}

#[test]
fn partners_repeat_only_when_they_must_and_the_computer_goes_round() {
    let mut forced_repeats = 0;
    for (seed, size) in (1..=11).cycle().take(88).chain([24, 25, 63, 64]).enumerate() {
        let (mut lab, mut random) = (Lab::of(size, Game::CLASSIC), Random::seed_from_u64(seed as u64));
        let (mut met, mut with_computer) = (BTreeSet::new(), BTreeMap::new());
        for _ in 0..12 {
            lab.ask(HOLDER, ClassAct::Pair);
            let pairs: Vec<_> = lab.pairs().into_iter().map(|pair| pair.map(|id| id.unwrap_or(0))).collect();
            let mut seated = pairs.concat();
            seated.sort();
            assert!(seated.iter().copied().eq(PupilId::from(size % 2 == 0)..=size as PupilId), "{pairs:?}");
            let is_new = |one, other| !met.contains(&[one, other]) && !met.contains(&[other, one]);
            if !pairs.iter().all(|&[x, o]| is_new(x, o)) {
                assert!(size < 12 && !can_pair(&seated, &is_new), "seed {seed}: {pairs:?}");
                forced_repeats += 1;
            }
            for &[x, _] in pairs.iter().filter(|pair| pair[1] == 0) {
                *with_computer.entry(x).or_insert(0) += 1;
                assert!(with_computer[&x] == 1 || with_computer.len() == size, "seed {seed}");
            }
            met.extend(pairs);
            lab.settle_by_chance(&mut random);
        }
    }
    assert!(forced_repeats > 100);
}

#[test]
fn partners_are_near_in_the_standings() {
    let mut lab = Lab::paired(8);
    for (loser, round) in [(1, 0), (1, 1), (3, 0), (4, 1), (6, 0), (6, 1), (7, 0), (8, 1)] {
        lab.ask(HOLDER, ClassAct::Forfeit(loser, round));
    }
    lab.ask(HOLDER, ClassAct::Pair);
    let points = |id: Option<PupilId>| lab.view(HOLDER).pupil(id.unwrap()).unwrap().points();
    assert_eq!(
        lab.pairs().into_iter().map(|pair| pair.map(points)).collect::<Vec<_>>(),
        [[4, 4], [2, 2], [2, 2], [0, 0]]
    );
}

#[test]
fn the_computer_plays_both_rounds_of_every_game() {
    let mut random = Random::seed_from_u64(1);
    for game in Game::NAMED {
        let mut lab = Lab::of(1, game);
        lab.ask(HOLDER, ClassAct::Pair);
        while !lab.room(1).room().is_played_out() {
            let moves = lab.room(1).room().record.legal_moves();
            assert!(lab.does(1, moves.choose(&mut random).map_or(Act::Rematch, |&cell| Act::Move(cell))), "{game}");
        }
        assert_eq!((lab.room(1).room().record.first(), lab.results()[0].iter().sum()), (Mark::O, 2));
    }
}

#[test]
fn a_latecomer_waits_and_the_computer_takes_over_from_one_who_goes() {
    let mut lab = Lab::paired(4);
    lab.join(5, "Late");
    assert_eq!((lab.view(5).room, lab.view(5).boards_in_play), (None, 2));
    lab.play([1, 2], "b2");
    lab.ask(HOLDER, ClassAct::Remove(2));
    assert!(lab.room(1).is_own_turn() && lab.room(1).friend().unwrap().is_computer && lab.view(2).you.is_none());
    lab.ask(HOLDER, ClassAct::Forfeit(3, 0));
    lab.ask(3, ClassAct::Leave);
    assert!(lab.does(4, Act::Rematch) && lab.room(4).is_own_turn());
    lab.ask(HOLDER, ClassAct::Pair);
    assert_eq!(lab.pairs(), [[Some(4), Some(1)], [Some(5), None]]);
    assert_eq!(lab.results()[1], [0, 0, 1], "one who has left keeps their results");
}

#[test]
fn a_late_or_repeated_request_changes_nothing() {
    let mut lab = Lab::paired(2);
    let (seen, repeated) = (lab.room(1).room().number, ClassRequest { number: 2, act: ClassAct::Pair });
    lab.send(HOLDER, FromPlayer::Class(repeated.clone()));
    let before = lab.0.clone();
    lab.send(HOLDER, FromPlayer::Class(repeated));
    for act in [to("b2"), Act::Forfeit] {
        lab.send(1, FromPlayer::Request(Request { after: seen, act }));
    }
    assert_eq!(lab.0, before);
    lab.ask(HOLDER, ClassAct::Forfeit(1, 0));
    lab.ask(HOLDER, ClassAct::Forfeit(1, 0));
    assert_eq!(lab.results(), [[0, 0, 1], [1, 0, 0]]);
}

#[test]
fn only_the_holder_steers() {
    let mut lab = Lab::paired(3);
    lab.ask(HOLDER, ClassAct::Finish);
    let before = lab.view(HOLDER);
    let rename = ClassAct::Rename(2, Name::new("Silly"));
    let acts = [ClassAct::Pair, ClassAct::Game(Game::Four), ClassAct::Forfeit(2, 0), rename, ClassAct::Remove(2)];
    for act in acts.into_iter().chain([ClassAct::CloseDoor(true), ClassAct::Send(FORK), ClassAct::Delete]) {
        for pupil_or_visitor in [1, 99] {
            assert!(matches!(lab.ask(pupil_or_visitor, act.clone()), Response::State));
        }
    }
    assert_eq!(ClassView { number: before.number, ..lab.view(HOLDER) }, before);
    assert!(matches!(lab.ask(HOLDER, ClassAct::Delete), Response::Delete));
    assert!(matches!(Lab::paired(2).ask(HOLDER, ClassAct::Delete), Response::State));
    let opening = Hello { open_class: Some(Game::CLASSIC), ..hello(None, None) };
    assert_eq!(RoomOrClass::admit(Some(&lab.0), &opening, "99".into(), &[]), Err(Cause::CodeTaken));
}

#[test]
fn a_pupil_learns_only_names_faces_and_results_and_a_visitor_not_even_those() {
    let mut lab = Lab::of(4, Game::CLASSIC);
    lab.ask(3, ClassAct::Finished(Topic::Exam));
    lab.ask(HOLDER, ClassAct::Send(FORK));
    lab.ask(3, ClassAct::Finished(FORK));
    lab.ask(HOLDER, ClassAct::Pair);
    lab.play([3, 4], "b2 c3");
    let told = |who| FromServer::Class(Box::new(lab.view(who))).to_text();
    assert!(told(HOLDER).contains("classic b2 c3") && told(HOLDER).contains(r#""finished":["lesson=fork"]"#));
    assert!(!told(1).contains("b2") && !told(1).contains("fork") && !told(99).contains("Pupil"));
    assert!(told(1).contains(r#"{"id":3,"name":"Pupil","face":null,"wins":0,"ties":0,"losses":0}"#));
}

#[test]
fn only_the_holder_changes_a_name_and_two_of_one_name_are_told_apart() {
    let mut lab = Lab::paired(2);
    lab.ask(HOLDER, ClassAct::Rename(1, Name::new("Ada")));
    for who in [1, 2] {
        lab.send(who, FromPlayer::Name { name: Name::new("Silly"), face: None });
    }
    assert_eq!([2, 1].map(|who| lab.room(who).friend().unwrap().name.clone()), ["Ada", "Pupil"].map(Name::new));
    lab.join(3, "Ada ");
    assert_eq!([Some(1), Some(3), None].map(|id| name(&lab.view(2), id)), ["Ada", "Ada (3)", "Computer"]);
}

#[test]
fn those_who_are_away_are_paired_with_each_other_and_the_computer() {
    let mut lab = Lab::of(5, Game::CLASSIC);
    let pair = FromPlayer::Class(ClassRequest { number: 1, act: ClassAct::Pair });
    lab.0.receive(&HOLDER.to_string(), pair, &["2".into(), "5".into()]).unwrap();
    assert_eq!(lab.pairs(), [[Some(1), Some(3)], [Some(2), Some(5)], [Some(4), None]]);
}

#[test]
fn everyone_has_a_partner_long_after_all_have_met() {
    let mut random = Random::seed_from_u64(3);
    for size in [2, 3, 7, 16, 31, 64] {
        let mut lab = Lab::of(size, Game::CLASSIC);
        for number in 1..=80 {
            let present: Vec<_> = (1..=size).filter(|_| random.random_bool(0.8)).map(|id| id.to_string()).collect();
            let pair = FromPlayer::Class(ClassRequest { number, act: ClassAct::Pair });
            lab.0.receive(&HOLDER.to_string(), pair, &present).unwrap();
            assert_eq!(lab.pairs().concat().into_iter().flatten().collect::<BTreeSet<_>>().len(), size);
        }
    }
}

#[test]
fn the_sixty_fifth_and_one_behind_a_closed_door_are_told_why() {
    let mut lab = Lab::of(MOST_PUPILS + 1, Game::CLASSIC);
    assert_eq!((lab.view(64).you, lab.view(65).you, lab.view(65).refusal), (Some(64), None, Some(Cause::ClassFull)));
    lab.ask(HOLDER, ClassAct::Remove(7));
    for (is_closed, you, refusal) in [(true, None, Cause::ClassClosed), (false, Some(65), Cause::ClassFull)] {
        lab.ask(HOLDER, ClassAct::CloseDoor(is_closed));
        lab.join(65, "Last");
        assert_eq!((lab.view(65).you, lab.view(65).refusal), (you, Some(refusal)));
    }
    let released = Hello { knows_classes: false, ..hello(None, None) };
    assert_eq!(RoomOrClass::admit(Some(&lab.0), &released, "99".into(), &[]), Err(Cause::Version));
}

#[test]
fn the_largest_class_fits_in_a_message() {
    let mut lab = Lab::of(0, "20x20k6".parse().unwrap());
    for id in 1..=MOST_PUPILS as PupilId {
        lab.join(id, &format!("\u{1d400}{}", "\u{1d167}".repeat(9)).repeat(20));
    }
    for topic in Topic::all() {
        lab.ask(HOLDER, ClassAct::Send(topic));
        (1..=MOST_PUPILS as PupilId).for_each(|id| _ = lab.ask(id, ClassAct::Finished(topic)));
    }
    lab.ask(HOLDER, ClassAct::Pair);
    assert_eq!(lab.view(HOLDER).stage, Stage::Playing(1));
    let full_boards = MOST_PUPILS / 2 * 400 * "t20 ".len();
    assert!(FromServer::Class(Box::new(lab.view(HOLDER))).to_text().len() + full_boards < LONGEST_STATE);
}

#[test]
fn any_run_of_requests_keeps_the_results_in_step_with_the_boards() {
    let (mut lab, mut random) = (Lab::of(0, Game::CLASSIC), Random::seed_from_u64(2));
    for _ in 0..20_000 {
        let (who, id) = (random.random_range(1..10), random.random_range(0..=lab.view(HOLDER).number as PupilId / 40));
        let moves = lab.view(who).room.map(|room| room.room().record.legal_moves());
        match (random.random_range(0..100), moves) {
            (0, _) => _ = lab.ask(HOLDER, ClassAct::Pair),
            (1, _) => _ = lab.ask(HOLDER, ClassAct::Remove(lab.view(who).you.unwrap_or(id))),
            (2, _) => _ = lab.ask(who, ClassAct::Leave),
            (3..8, _) => _ = lab.ask(HOLDER, ClassAct::Forfeit(lab.view(who).you.unwrap_or(id), id as u64 % 3)),
            (_, Some(moves)) => _ = lab.does(who, moves.choose(&mut random).map_or(Act::Rematch, |&it| Act::Move(it))),
            (_, None) => lab.join(who, ""),
        }
        let view = lab.view(HOLDER);
        for (board, mark) in view.boards.iter().flat_map(|board| Mark::BOTH.map(|mark| (board, mark))) {
            let wins = board.room.player(mark).unwrap().wins;
            assert!(board.room.rounds_finished() <= 2 && board.pupils != [None; 2]);
            match board.pupil(mark) {
                Some(id) => assert!(view.pupil(id).unwrap().wins >= wins),
                None => assert!(!RoomView::new(mark, board.room.clone()).unwrap().is_own_turn()),
            }
        }
    }
}

#[test]
fn a_name_is_text_in_the_results() {
    let mut lab = Lab::of(0, Game::CLASSIC);
    let names = ["=1+1", "Zoë", " +1", "-2", "@SUM(A1)", "007", "May 5", "TRUE", "a\",=1;=2", ""];
    (1..).zip(names).for_each(|(id, name)| lab.join(id, name));
    lab.ask(HOLDER, ClassAct::Send(FORK));
    lab.ask(2, ClassAct::Finished(FORK));
    lab.ask(HOLDER, ClassAct::Pair);
    lab.ask(HOLDER, ClassAct::Forfeit(1, 0));
    let expected = r#""Name","Place","Points","Wins","Ties","Losses","Two threats at once"
"Zoë",1,2,1,0,0,1
"'=1+1",2,0,0,0,1,0
"'+1",2,0,0,0,0,0
"'-2",2,0,0,0,0,0
"'@SUM(A1)",2,0,0,0,0,0
"'007",2,0,0,0,0,0
"'May 5",2,0,0,0,0,0
"'TRUE",2,0,0,0,0,0
"'a"",=1,=2",2,0,0,0,0,0
"'Player 10",2,0,0,0,0,0
"#;
    assert_eq!(csv(&lab.view(HOLDER)), format!("\u{feff}{}", expected.replace('\n', "\r\n")));
}
