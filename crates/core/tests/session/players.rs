//! Several players on one device, and moving them between devices.

use tictactoe_core::profile::Details;
use tictactoe_core::save::{self, MOST_PLAYERS, NoSpace};
use tictactoe_core::session::{Face, Name, PlayerId};

use super::*;

const DAY: i64 = 24 * 60 * 60;

fn id(name: &str) -> PlayerId {
    PlayerId(name.bytes().fold(0, |sum, byte| sum * 31 + u32::from(byte)))
}

fn details(name: &str) -> Details {
    Details { name: Name::new(name), ..Details::default() }
}

/// The last of them is the chosen one.
fn device(names: &[&str]) -> Saved {
    let mut saved = Saved { profile: Profile::new(id(names[0]), details(names[0])), ..Saved::default() };
    for name in &names[1..] {
        saved.add_player(id(name), details(name), NOW);
    }
    saved
}

fn names(saved: &Saved) -> Vec<&str> {
    saved.players().into_iter().map(|player| player.details.name.as_typed()).collect()
}

fn act(saved: &mut Saved, action: Action) {
    saved.apply(Author::Here, action, NOW).unwrap();
}

/// A new round, in which X starts.
fn round(saved: &mut Saved, moves: &str, ended: i64) {
    let settings = Settings { first_move: FirstMove::X, ..saved.profile.session.settings() };
    act(saved, Action::Configure(settings));
    act(saved, Action::Start);
    for cell in moves.split(' ').map(cell) {
        let session = &saved.profile.session;
        let author = if session.awaits_person() { Author::Here } else { session.computer() };
        saved.apply(author, Action::Play(cell), ended).unwrap();
    }
}

fn seat(saved: &mut Saved, people: [Person; 2]) {
    act(saved, Action::Configure(Settings { opponent: Opponent::Friend, ..saved.profile.session.settings() }));
    for (mark, person) in Mark::BOTH.into_iter().zip(people) {
        act(saved, Action::Seat(mark, person));
    }
}

fn player(name: &str) -> Person {
    Person::Player(id(name))
}

#[track_caller]
fn reopened(saved: &Saved) -> Saved {
    let opened = save::open(saved.to_text().as_bytes()).unwrap();
    assert_eq!((opened.left_out, opened.saved.to_text()), (vec![], saved.to_text()));
    opened.saved
}

#[track_caller]
fn imported(into: &Saved, from: &Saved) -> Saved {
    reopened(&into.with_imported(reopened(&from.for_export(false)), NOW).unwrap())
}

#[test]
fn one_players_losses_leave_anothers_auto_scores_and_round_alone() {
    let mut saved = device(&["Mia"]);
    saved.profile.session.meet(Seat::Computer(Level::Auto));
    round(&mut saved, FIRST_WINS, NOW);
    round(&mut saved, "b2 a1", NOW);
    let elder = reopened(&saved).profile;

    saved.add_player(id("Leo"), details("Leo"), NOW);
    assert_eq!((saved.profile.session.settings().level, saved.profile.has_played()), (Level::Easy, false));
    saved.profile.session.meet(Seat::Computer(Level::Auto));
    for _ in 0..3 {
        round(&mut saved, SECOND_WINS, NOW);
    }
    let younger = saved.profile.session.dial(Game::CLASSIC).strength;
    saved.switch_to(id("Mia"), NOW);
    assert_eq!(reopened(&saved).profile, elder);
    assert!(younger < elder.session.dial(Game::CLASSIC).strength);
}

#[test]
fn each_of_eight_players_has_a_face_of_their_own_and_a_ninth_is_not_added() {
    let mut saved = device(&["a", "b", "c", "d", "e", "f", "g", "h", "i"]);
    assert_eq!((names(&saved).concat(), MOST_PLAYERS), ("abcdefgh".into(), 8));
    saved.set_details(Details { face: Face::Frog, ..details("H") });
    assert_eq!(reopened(&saved).players().iter().map(|it| it.details.face).collect::<Vec<_>>(), Face::ALL);
}

#[test]
fn two_players_have_one_head_to_head_score_whoever_is_chosen_and_whatever_they_are_called() {
    let mut saved = device(&["Leo", "Mia"]);
    seat(&mut saved, ["Mia", "Leo"].map(player));
    round(&mut saved, FIRST_WINS, NOW);
    round(&mut saved, FIRST_WINS, NOW + 1);
    saved.set_details(Details { name: Name::new("Amelia"), ..saved.profile.details.clone() });
    saved = reopened(&saved);
    saved.switch_to(id("Leo"), NOW);
    seat(&mut saved, ["Leo", "Mia"].map(player));
    assert_eq!((saved.profile.session.score(), saved.profile.session.kept().len()), ([0, 0, 2], 2));
    round(&mut saved, FIRST_WINS, NOW + 2);
    saved.switch_to(id("Mia"), NOW);
    assert_eq!((saved.profile.session.score(), saved.profile.session.kept().len()), ([2, 0, 1], 3));
    seat(&mut saved, [player("Mia"), guest("Leo")]);
    assert_eq!(saved.profile.session.score(), [0; 3], "a guest of the same name is someone else");
}

#[test]
fn a_round_that_is_undone_never_reaches_the_other_players_history() {
    let mut saved = device(&["Leo", "Mia"]);
    seat(&mut saved, ["Mia", "Leo"].map(player));
    round(&mut saved, FIRST_WINS, NOW);
    act(&mut saved, Action::Undo);
    saved.switch_to(id("Leo"), NOW);
    assert!(saved.profile.session.history().is_empty());
}

#[test]
fn a_deleted_player_can_be_brought_back_whole_for_thirty_days() {
    let mut saved = device(&["Leo", "Mia"]);
    round(&mut saved, FIRST_WINS, NOW);
    let mia = reopened(&saved).profile;
    saved.delete_player(id("spare"), NOW);
    assert_eq!(names(&saved), ["Leo"]);
    assert!(!saved.for_export(true).to_text().contains("Mia"));

    let mut later = reopened(&saved);
    assert!(!later.forget_deleted(NOW + 30 * DAY));
    later.bring_back(id("Mia")).unwrap();
    later.switch_to(id("Mia"), NOW);
    assert_eq!(later.profile, mia);
    assert!(saved.forget_deleted(NOW + 30 * DAY + 1) && !saved.to_text().contains("Mia"));
}

#[test]
fn an_import_adds_its_players_and_a_second_import_doubles_nothing() {
    let (mut here, mut there) = (device(&["Mia"]), device(&["Leo", "Zoe"]));
    round(&mut here, TIE, NOW);
    round(&mut there, FIRST_WINS, NOW);
    seat(&mut there, ["Zoe", "Leo"].map(player));
    round(&mut there, FIRST_WINS, NOW + 1);
    round(&mut there, "b2", NOW + 2);

    let once = imported(&here, &there);
    assert_eq!(names(&once), ["Mia", "Zoe", "Leo"]);
    assert_eq!((once.profile.id(), once.profile.session.score()), (id("Zoe"), [1, 0, 0]));
    assert_eq!(once.player(id("Mia")).unwrap().session.score(), [0, 1, 0]);
    let twice = imported(&once, &there);
    let records = |saved: &Saved| -> Vec<_> {
        saved.players().iter().map(|it| (it.session.kept(), it.session.history().totals, it.session.score())).collect()
    };
    assert_eq!(records(&twice), records(&once));
    assert_eq!(imported(&twice, &there).to_text(), twice.to_text());
}

#[test]
fn a_player_who_went_on_playing_on_both_devices_keeps_the_rounds_and_stars_of_both() {
    let mut here = device(&["Mia"]);
    round(&mut here, TIE, NOW);
    let mut there = imported(&Saved::default(), &here);
    round(&mut here, FIRST_WINS, NOW + 1);
    there.profile.session.meet(Seat::Computer(Level::Medium));
    round(&mut there, FIRST_WINS, NOW + 2);
    round(&mut there, "c1 b2", NOW + 3);

    let both = imported(&imported(&here, &there), &there);
    let session = &both.profile.session;
    assert_eq!(names(&both), ["Mia"]);
    assert_eq!(earned(session), [Level::Easy, Level::Medium].map(|level| Star::Beat(Game::CLASSIC, level)));
    assert_eq!(session.history().totals.values().map(|it| it.wins + it.ties).sum::<u32>(), 3);
    assert_eq!(session.kept().iter().filter(|record| *record == "classic c1 b2").count(), 1);
}

#[test]
fn the_same_save_of_an_earlier_release_is_the_same_player_each_time() {
    let old = || save::open(migration::EVERY_FIELD.as_bytes()).unwrap().saved;
    let once = device(&["Mia"]).with_imported(old(), NOW).unwrap();
    let twice = once.with_imported(old(), NOW).unwrap();
    assert_eq!(names(&twice), ["Mia", ""]);
    assert_eq!(twice.profile.session.history().totals, old().profile.session.history().totals);
    assert_eq!(twice.profile.session.kept(), once.profile.session.kept());
}

#[test]
fn an_import_that_does_not_fit_says_how_many_players_are_too_many() {
    let here = device(&["a", "b", "c", "d", "e", "f"]);
    assert_eq!(here.with_imported(device(&["a", "w", "x", "y", "z"]), NOW), Err(NoSpace::TooManyPlayers(2)));
}

#[test]
fn deleting_the_only_player_makes_room_for_a_family_of_eight() {
    let (mut here, family) = (device(&["Mia"]), device(&["a", "b", "c", "d", "e", "f", "g", "h"]));
    round(&mut here, "b2", NOW);
    here.delete_player(id("spare"), NOW);
    let joined = imported(&reopened(&here), &family);
    assert_eq!((names(&joined).concat(), joined.profiles().count()), ("abcdefgh".into(), 9));
}

#[test]
fn a_score_gains_the_rounds_of_both_devices_once() {
    let mut here = device(&["Leo", "Zoe", "Mia"]);
    seat(&mut here, ["Zoe", "Leo"].map(player));
    round(&mut here, FIRST_WINS, NOW);
    let mut there = imported(&Saved::default(), &here);
    round(&mut here, TIE, NOW + 1);
    round(&mut there, SECOND_WINS, NOW + 2);
    round(&mut there, SECOND_WINS, NOW + 3);
    for _ in 0..2 {
        here = imported(&here, &there);
        assert_eq!(here.profile.session.score(), [1, 1, 2]);
    }
    here.switch_to(id("Leo"), NOW);
    act(&mut here, Action::ClearHistory);
    assert_eq!(imported(&here, &there).profile.session.score(), [1, 1, 2]);
}

#[test]
fn an_unfinished_round_is_imported_beside_another_pairs_that_began_alike() {
    let (mut here, mut there) = (device(&["Leo", "Mia"]), device(&["Leo", "Mia"]));
    seat(&mut here, [player("Mia"), guest("")]);
    round(&mut here, FIRST_WINS, NOW);
    seat(&mut there, ["Mia", "Leo"].map(player));
    round(&mut there, "a3 a1", NOW);
    assert!(imported(&here, &there).profile.session.kept().contains(&"classic a3 a1".into()));
}

#[test]
fn clearing_history_makes_a_shared_round_final() {
    let mut saved = device(&["Leo", "Mia"]);
    seat(&mut saved, ["Mia", "Leo"].map(player));
    round(&mut saved, FIRST_WINS, NOW);
    act(&mut saved, Action::ClearHistory);
    assert_eq!(saved.apply(Author::Here, Action::Undo, NOW), Err(Refusal::NothingToUndo));
    let kept = |name| saved.player(id(name)).unwrap().session.kept().len();
    assert_eq!((saved.profile.session.score(), ["Mia", "Leo"].map(kept)), ([1, 0, 0], [0, 1]));
}
