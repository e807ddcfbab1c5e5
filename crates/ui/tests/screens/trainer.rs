//! The puzzle trainer, and the calendar of past puzzles.

use tictactoe_core::engine::{Budget, Solver};
use tictactoe_core::learn::Day;
use tictactoe_core::rules::Game;
use tictactoe_ui::Key;

use crate::learn::A_DAY;
use crate::window::Window;

impl Window {
    /// So many days after Monday 21 December 2026.
    fn on_day(&mut self, days: i32) -> &mut Self {
        self.host.borrow_mut().seconds_passed = i64::from(Day::FIRST.plus(days).0) * A_DAY;
        self.wait(0.1)
    }

    fn miss(&mut self) -> &mut Self {
        let puzzle = self.session().side().unwrap().exercise().unwrap();
        let right = puzzle.answers(&mut Solver::new(puzzle.start.game()), &mut Budget::unlimited()).unwrap();
        self.answer(puzzle.start.legal_moves().into_iter().find(|cell| !right.contains(cell)).unwrap())
    }

    fn place(&self) -> String {
        self.names().into_iter().find(|name| name.contains(" · ") && !name.contains(". ")).unwrap()
    }
}

#[test]
fn one_button_gives_puzzle_after_puzzle_and_a_miss_comes_back() {
    let mut window = Window::new();
    window.click("Learn").click("Puzzle trainer").sees(&["Classic · Rating 800"]);
    assert!(window.is_disabled("Next"));
    assert!(window.solve().place().contains(" (+"), "{}", window.place());
    assert_eq!(window.focused(), "Next");
    let missed = window.key(Key::Enter).position();
    assert!(window.miss().place().contains(" (−") && window.heard().contains("this puzzle again in a few days."));
    assert_ne!(window.click("Next").position(), missed);
    assert!(window.click("Hint").solve().heard().contains("A hint helped. You will get this puzzle again"));

    let mut window = window.reopened();
    window.host.borrow_mut().seconds_passed = 3 * A_DAY;
    assert_eq!(window.click("Learn").click("Puzzle trainer").sees(&["Classic · Another try"]).position(), missed);
    assert!(window.solve().click("Close").find("Puzzle trainer").label().unwrap().ends_with("Solved so far: 3"));
}

#[test]
fn it_follows_the_game_that_is_played_until_another_or_a_mix_is_chosen() {
    let mut window = Window::new();
    window.click("Game").click("Ultimate").click("Learn").click("Puzzle trainer").sees(&["Ultimate · Rating 800"]);
    let depth = window.fake.depth();
    assert_eq!(window.click("Games").click("Four in a row").solve().click("Next").position().game(), Game::Four);
    assert_eq!(window.fake.depth(), depth);
    let first = window.click("Games").click("Mixed").position().game();
    assert_ne!(window.solve().click("Next").position().game(), first);
    assert!(window.reopened().click("Learn").click("Puzzle trainer").click("Games").is_on("Mixed"));
}

#[test]
fn a_page_opens_the_puzzle_when_it_has_come_unless_the_player_has_moved_on() {
    for (way, moves_on) in
        [("Learn|Puzzle trainer", false), ("Learn|Puzzle trainer|Close", true), ("Daily puzzle", false)]
    {
        let mut window = Window::new();
        window.host.borrow_mut().lacks_puzzles = true;
        for name in way.split('|') {
            assert!(!window.click(name).wait(0.5).has("Your move"));
        }
        window.host.borrow_mut().lacks_puzzles = false;
        assert_eq!(window.wait(0.1).has("Your move"), !moves_on);
    }
}

#[test]
fn someone_who_has_played_only_three_by_three_has_such_a_puzzle_beside_the_big_one_and_either_solves_the_day() {
    for takes_big_one in [false, true] {
        let mut window = Window::friends(crate::window::X_WINS);
        window.on_day(2).click("Home").click("Daily puzzle").sees(&["Wednesday · Classic"]);
        if takes_big_one {
            window.click("Another: Five in a row").sees(&["Wednesday · Five in a row", "Another: Classic"]);
        }
        assert_eq!(window.solve().click("Finish").focused(), "More puzzles");
        window.click("Copy result");
        assert_eq!(window.host.borrow().clipboard.contains("Five in a row"), takes_big_one);
        window.click("More puzzles").sees(&["Puzzle trainer"]).click("Close").sees(&["Daily puzzle, Solved today"]);
    }
    let mut window = Window::new();
    window.on_day(2).click("Game").click("Four in a row").click("Daily puzzle").sees(&["Wednesday · Five in a row"]);
    assert!(!window.has("Another: Classic"));
}

#[test]
fn any_past_puzzle_can_be_played_and_only_one_solved_on_its_day_is_in_a_streak() {
    let mut window = Window::new();
    window.on_day(9).click("Daily puzzle").solve().click("Finish").click("Close");
    window.on_day(11).click("Daily puzzle").click("Past puzzles").sees(&["January 2027", "Friday 1 Jan 2027, today"]);
    assert!(["Saturday 2 Jan 2027", "Next month"].iter().all(|name| window.is_disabled(name)));
    window.click("Previous month").sees(&["Wednesday 30 Dec 2026, Solved on its day", "You have solved 1 of 11."]);
    assert!(["Sunday 20 Dec 2026", "Previous month"].iter().all(|name| window.is_disabled(name)));

    let puzzle = window.click("Monday 21 Dec 2026").position();
    assert_eq!(puzzle, Day::FIRST.puzzle(Some(Game::CLASSIC)).unwrap().start);
    window.click("Close").click("Thursday 31 Dec 2026").sees(&["31 Dec 2026 · Classic"]);
    assert_eq!(window.solve().click("Finish").focused(), "Past puzzles");
    window.key(Key::Enter).sees(&["Thursday 31 Dec 2026, Solved later", "You have solved 2 of 11."]);
    assert_eq!(window.fake.depth(), 1);
    window.click("Next month").click("Friday 1 Jan 2027").solve().click("Finish").sees(&["Solved!"]);
    assert_eq!(window.session().progress().daily_log().longest_streak(), 1);
}
