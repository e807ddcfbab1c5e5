//! The course, the exam, the introductions and the daily puzzle, as a player goes through them.

use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Lesson, Rule};
use tictactoe_core::rules::{Cell, Game};
use tictactoe_ui::Key;
use tictactoe_ui::host::Sound;

use crate::window::Window;

pub const A_DAY: i64 = 86_400;

impl Window {
    fn awaits_move(&self) -> bool {
        self.session().source().is_some() && self.session().awaits_person()
    }

    pub fn answer(&mut self, cell: Cell) -> &mut Self {
        self.click(&cell.to_string()).wait(0.3)
    }

    fn follow_the_rules(&mut self) -> &mut Self {
        let position = self.position();
        self.answer(Rule::for_position(&position).unwrap().moves(&position)[0])
    }

    pub fn solve(&mut self) -> &mut Self {
        while self.awaits_move() {
            let advice = tictactoe_core::coach::advise(&self.position(), &mut Budget::of_nodes(100_000));
            self.answer(advice.hint.unwrap().cell);
        }
        self
    }

    fn words_shown(&self) -> Vec<String> {
        self.words().map(|words| words.text).collect()
    }

    fn says_unbeatable(&self) -> bool {
        self.names().iter().any(|name| name.to_lowercase().contains("unbeatable"))
    }
}

/// The pace is that of a child of eight: 120 words a minute, four seconds to think of a move, and one to press Next.
#[test]
fn the_course_and_the_exam_take_about_fifteen_minutes_and_only_then_is_the_player_unbeatable() {
    let (mut window, mut shown, mut moves, mut presses, mut words) = (Window::new(), Vec::new(), 0, 0, 0);
    window.click("Learn").key(Key::Enter);
    while !window.says_unbeatable() {
        let before = std::mem::replace(&mut shown, window.words_shown());
        words += shown.iter().filter(|it| !before.contains(it)).map(|it| it.split(' ').count()).sum::<usize>();
        if window.awaits_move() {
            moves += 1;
            window.follow_the_rules();
        } else {
            presses += 1;
            assert_eq!(window.focused(), "Next");
            window.key(Key::Enter);
        }
    }
    let minutes = (words / 2 + 4 * moves + presses) as f32 / 60.0;
    println!("{moves} moves, {presses} presses and {words} words: {minutes:.1} minutes");
    assert!((10.0..=16.0).contains(&minutes), "{minutes}");
    assert!(window.heard().starts_with("You are unbeatable! "));
    assert_eq!(window.last_sound(), Some(Sound::Match));
    window.reopened().sees(&["Learn, Unbeatable!"]);
    window.click("Lesson: Four in a row").sees(&["Drop a disc"]);
}

#[test]
fn a_lesson_shows_its_rule_plays_a_wrong_move_out_and_says_why_a_right_one_works() {
    let mut window = Window::new();
    window.click("Learn").click("The first reply").sees(&["Take the centre", "b2, empty, hint"]);
    assert!(window.is_disabled("Next"));
    let marks = |window: &Window| window.names().iter().filter(|it| it.contains(", X") || it.contains(", O")).count();
    assert_eq!(marks(window.play("b3").wait(0.3).sees(&["Not that one"])), 3);
    assert_eq!((marks(window.wait(1.7)), window.focused().as_str()), (5, "Try again"));
    window.key(Key::Enter).play("b2").wait(0.3).sees(&["The centre is on four lines, more than any other cell."]);

    let mut window = window.reopened();
    window.click("Learn").click("The first reply").sees(&["Step 2 of 3"]).follow_the_rules().click("Next");
    assert!(!window.has("b2, empty, hint"), "the rule has been shown once");
    window
        .key(Key::Char('H'))
        .key(Key::Char('H'))
        .sees(&["b2, empty, hint"])
        .play("a3")
        .wait(0.3)
        .sees(&["That works too"]);
    window
        .click("Next")
        .sees(&["Lesson done!"])
        .click("Close")
        .sees(&["The first reply, The centre, or else a corner, done"]);
}

#[test]
fn a_miss_names_its_lesson_and_the_exam_then_ends_without_the_word() {
    let (mut window, mut has_missed) = (Window::new(), false);
    window.click("Learn").click("The exam");
    while !window.has("Take the exam again") {
        let question = window.position();
        if Rule::for_position(&question) == Some(Rule::TakeEdge) && !std::mem::replace(&mut has_missed, true) {
            window.answer(Rule::TakeCorner.moves(&question)[0]).sees(&["Lesson: The corner trap"]);
            window = window.reopened();
            window.click("Learn").click("The exam");
        } else {
            window.follow_the_rules().click("Next");
        }
        assert!(!window.says_unbeatable());
    }
    window.sees(&["You missed once. To pass, do it with no miss and no hint."]).click("Lesson: The corner trap");
    window.sees(&["Take an edge"]).click("Close").click("The exam").sees(&["Question 1 of about 23"]);
    window.click("Hint").sees(&["Hint"]).click("Start again");
    assert!(window.is_disabled("Start again"));
}

#[test]
fn each_introduction_is_offered_as_its_game_is_picked_and_leads_into_a_round() {
    for (name, lesson) in
        ["Four in a row", "Vanishing", "Ultimate", "Five in a row", "Misère"].into_iter().zip(Lesson::INTRODUCTIONS)
    {
        let mut window = Window::new();
        window.click("Game").click(name).sees(&["Play"]).click("New to this game?");
        for step in 0..lesson.length() {
            let taught = Lesson::taught_moves(&lesson.step(step).unwrap(), &window.position());
            taught.first().map(|&cell| window.answer(cell));
            window.solve().sees(&["Yes!"]).click("Next");
        }
        assert_eq!(window.click("Play this game").sees(&["You start"]).position().game(), lesson.game());
        assert!(!window.click("Home").has("New to this game?"));
    }
}

#[test]
fn a_set_marks_a_hint_and_has_an_ending() {
    let mut window = Window::new();
    window.click("Learn").click("Puzzles").click("Win now").click("Hint").solve();
    window.sees(&["Puzzle 1 of 12 · solved with a hint"]);
    for _ in 1..12 {
        window.click("Next").solve();
    }
    window.click("Finish").sees(&["All solved!", "You have solved 12 of 12. A hint helped with one."]);
    window.click("Next set").sees(&["Block"]).click("Close").sees(&["Win now, Finish a line, 12 of 12, 1 with a hint"]);
}

#[test]
fn a_daily_puzzle_says_how_many_in_a_row_win() {
    let mut games = Vec::new();
    for day in 0..7 {
        let mut window = Window::new();
        window.host.borrow_mut().seconds_passed = day * A_DAY;
        let game = window.wait(0.1).click("Game").click("Ultimate").click("Daily puzzle").position().game();
        let says_rule = window.mentions("5×5, four in a row");
        assert_eq!(says_rule, game == Game::FIVE_BY_FIVE, "{:?}", window.names());
        games.push(game);
    }
    assert!(games.contains(&Game::FIVE_BY_FIVE));
}

#[test]
fn the_daily_puzzle_builds_a_streak_and_its_result_gives_nothing_away() {
    let mut window = Window::new();
    window.sees(&["Daily puzzle, A new one today"]).click("Daily puzzle");
    let first = window.position();
    window.solve().click("Finish").sees(&["Solved!"]).click("Close").sees(&["Daily puzzle, Solved today"]);

    window.host.borrow_mut().seconds_passed = A_DAY;
    let second = window.click("Daily puzzle").position();
    assert_ne!(first, second);
    window.click("Hint").solve().click("Finish").sees(&["2 days in a row"]);
    assert!(!window.heard().contains("first try"));
    window.click("Copy result");
    let result = window.host.borrow().clipboard.clone();
    assert!(result.ends_with("\n💡🟩 A hint helped.\n🔥 2 days in a row"), "{result}");
    assert!(!result.split_whitespace().any(|word| Cell::parse(word).is_some()));

    window.host.borrow_mut().utc_offset = -3600;
    window.click("Close").sees(&["Daily puzzle, Solved today · 2 days in a row"]);
    window.click("Daily puzzle").sees(&["Copy result"]).host.borrow_mut().seconds_passed = 3 * A_DAY;
    window.click("Close").sees(&["Daily puzzle, A new one today · 2 days in a row"]);
    window.host.borrow_mut().seconds_passed = 9 * A_DAY;
    window.wait(0.1).sees(&["Daily puzzle, A new one today"]);
}

#[test]
fn home_wakes_at_midnight_to_show_the_new_puzzle() {
    let mut window = Window::new();
    window.click("Daily puzzle").solve().click("Finish").click("Close");
    window.host.borrow_mut().seconds_passed = A_DAY - 1000 - 30;
    let delay = window.wait(3.0).delay().unwrap();
    assert!((29.0..=30.0).contains(&delay), "{delay:?}");
}
