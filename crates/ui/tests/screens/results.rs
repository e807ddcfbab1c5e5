//! The screen of a round, and how it ends.

use tictactoe_core::save::{Saved, TextSize};
use tictactoe_ui::host::Sound;
use tictactoe_ui::{Key, Shape};

use crate::window::{GOLD, TIE, Window, X_WINS};

const LOSS: &str = "a1 b2 a2 a3 b1 c1";
/// X's second move loses, to a fork.
const FORKED: &str = "b1 b2 b3 a1 c3 a3 a2 c1";

fn against(level: &str) -> Window {
    let mut window = Window::new();
    window.meet(level).first_move("X starts").click("Play");
    window
}

#[test]
fn six_controls_stand_beside_the_board_and_the_rest_are_in_the_menu() {
    let mut window = Window::friends("b2");
    assert_eq!(window.controls(), ["Home", "Menu", "Undo", "Hint", "Reset round", "Forfeit"]);
    let menu = ["Redo", "Move values", "Review", "Copy game", "Paste", "Sound", "Rules", "Reset game", "Quit"];
    assert_eq!(window.click("Menu").controls(), menu);
    assert_eq!(against("Easy").against(LOSS).controls(), ["Home", "Menu", "See why", "Undo", "New round"]);
}

#[test]
fn the_board_and_undo_keep_their_places_through_the_result() {
    for size in [[320.0, 480.0], [360.0, 640.0], [640.0, 360.0], [1280.0, 720.0]] {
        let mut window = Window::open(Saved::default(), size);
        let places = |window: &mut Window| ["a1", "c3", "Undo"].map(|name| window.rect(name));
        let at_first = places(window.first_move("X starts").click("Play"));
        assert_eq!(places(window.against("a1 b2").key(Key::Char('H')).key(Key::Char('M'))), at_first, "{size:?}");
        assert_eq!(places(window.against("a2 a3 b1 c1").sees(&["See why"])), at_first, "{size:?}");
    }
}

#[test]
fn a_win_a_loss_and_a_tie_look_move_and_sound_different() {
    let endings = [X_WINS, LOSS, TIE].map(|moves| {
        let mut window = against("Medium");
        // After the first win, which has a star in place of the face.
        window.against(X_WINS).wait(2.0).click("New round");
        let has_gold = |window: &Window| {
            window
                .shapes()
                .filter(|&(shape, colour)| matches!(shape, Shape::Rounded { outline: None, .. }) && colour == GOLD)
                .count()
        };
        let has_confetti = has_gold(window.against(moves)) > 10;
        let sound = window.last_sound().unwrap();
        (has_confetti, has_gold(window.wait(1.5)) > 0, sound, window.heard())
    });
    let told = [
        (true, true, Sound::Win, "X played c3. You win! 2 wins in a row against the cat."),
        (
            false,
            false,
            Sound::Loss,
            "The cat played c1. The cat wins. The cat made its line in 3 moves. Suggested: See why.",
        ),
        (false, false, Sound::Tie, "X played a2. The round is a tie. You are evenly matched."),
    ];
    assert_eq!(endings, told.map(|(confetti, gold, sound, words)| (confetti, gold, sound, words.to_owned())));
}

#[test]
fn a_losing_line_in_misere_is_not_struck_through() {
    let is_struck = |record: &str| {
        let mut window = Window::new();
        let line = window.paste(record).centre("a3").distance(window.centre("c3"));
        window
            .shapes()
            .any(|(shape, _)| matches!(shape, Shape::Line { points, .. } if points[0].distance(points[1]) > line))
    };
    assert_eq!(["classic", "misere"].map(|game| is_struck(&format!("{game} {X_WINS}"))), [true, false]);
}

#[test]
fn see_why_names_the_move_that_lost_and_opens_at_it() {
    let mut window = against("Hard");
    window.against(FORKED).sees(&["The fox made two threats at once", "See why, Move 3 let it happen"]);
    assert_eq!(window.focused(), "New round");
    assert!(!window.host.borrow().is_thinking);
    window.click("See why").sees(&["Review · Move 3 of 8"]);

    let mut window = against("Hard");
    window.against("b1 b2 b3 a1 c3 a3").host.borrow_mut().moves.push_back("c1".parse().unwrap());
    window.click("a2").host.borrow_mut().is_slow = true;
    window.wait(1.0).sees(&["See why, Go through the round with the coach"]);
}

#[test]
fn three_wins_lead_to_the_next_level_and_mark_the_one_beaten() {
    let mut window = against("Easy");
    assert!(!window.against(X_WINS).click("New round").against(X_WINS).has("Ready for the cat?"));
    window.click("New round").against(X_WINS).sees(&["3 wins in a row against the chick", "New round"]);
    window
        .click("Ready for the cat?")
        .sees(&["You start", "O wins: 0, Medium"])
        .click("Home")
        .click("Opponent")
        .sees(&["Easy, beaten"]);
    assert!(window.is_on("Medium") && !window.has("Medium, beaten"));
    assert!(window.click("Close").click("Game").focused().ends_with(", beaten: Easy"));
    window.key(Key::Escape).menu("History").sees(&["3 wins in a row", "Classic · Easy: wins 3, ties 0, losses 0"]);
}

#[test]
fn ties_with_master_are_praised_earn_its_star_and_lead_to_another_game() {
    let mut window = against("Master");
    window.against(TIE).sees(&["Tie, Perfect play!"]).click("New round").against(TIE).click("Try Four in a row");
    window.sees(&["Game, Four in a row"]).click("Game").click("Classic").click("Opponent").sees(&["Master, beaten"]);
}

#[test]
fn a_toast_covers_no_control_and_no_other_words() {
    for size in [[320.0, 480.0], [420.0, 680.0], [640.0, 360.0]] {
        let mut window = Window::open(Saved::default(), size);
        window.first_move("X starts").click("Play").against(LOSS);
        for name in ["See why", "Close", "Home", "Stars"] {
            let toast = window.key(Key::Char('M')).key(Key::Char('M')).place_of("Sound on").unwrap();
            let is_covered = |name: &&String| window.seen(name).intersects(toast);
            assert_eq!(
                window.controls().iter().chain(&["a1".into()]).filter(|it| window.has(it)).find(is_covered),
                None
            );
            let words = window.words().filter(|it| it.rect.intersect(it.clip).intersects(toast));
            assert_eq!(words.count(), 1, "{size:?}, before {name}");
            window.click(name);
        }
    }
}

#[test]
fn a_long_history_comes_a_page_at_a_time() {
    let mut window = Window::friends("");
    for _ in 0..27 {
        window.click("Forfeit").click("X forfeits").key(Key::Char('N'));
    }
    assert!(!window.click("Home").menu("History").sees(&["Round 25"]).has("Round 26"));
    assert!(window.click("Show more").focused().starts_with("Round 26") && !window.has("Show more"));
}

#[test]
fn with_the_largest_text_the_headline_and_a_hint_are_in_sight_and_the_board_stays_large() {
    for size in [[320.0, 480.0], [360.0, 640.0], [420.0, 680.0], [640.0, 360.0]] {
        let mut window = Window::with_text_size(TextSize::LARGEST, size);
        let is_in_sight = |window: &Window, start: &str| {
            window.words().any(|it| it.text.starts_with(start) && it.clip.contains_rect(it.rect))
        };
        let board = window.first_move("X starts").click("Play").rect("Board");
        assert!(board.size().min_elem() > 0.66 * size[0].min(size[1]), "{size:?}: {board}");
        assert!(is_in_sight(window.against("a1 b2 a2 a3").click("Hint").wait(0.2), "The chick is about"), "{size:?}");
        assert!(is_in_sight(window.click("Hint").wait(0.2), "Take the"), "{size:?}");
        assert!(is_in_sight(window.against("b1 c1"), "The chick wins"), "{size:?}");
    }
}
