//! Names in any script, and the field in which they are typed.

use emath::vec2;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::{Saved, TextSize};
use tictactoe_ui::{InputEvent, Key, Modifiers};

use crate::window::{Window, X_WINS, pointer};

impl Window {
    fn compose(&mut self, text: &str) -> &mut Self {
        self.send([InputEvent::Composing(text.into())])
    }

    fn name_players(&mut self, x: &str, o: &str) -> &mut Self {
        self.click("Friend").focus("X's name").commit(x).focus("O's name").commit(o)
    }

    fn typed(&self) -> String {
        self.name_of(Mark::X)
    }

    /// The parts in which a text is painted, from left to right.
    fn runs_of(&self, text: &str) -> Vec<String> {
        let paragraph = self.words().find(|words| words.text == text).unwrap().paragraph;
        assert!(paragraph.runs.is_sorted_by_key(|run| run.offset.x));
        paragraph.runs.iter().map(|run| run.text.clone()).collect()
    }
}

#[test]
fn a_name_in_any_script_is_shown_and_spoken_as_it_is() {
    for name in ["小明", "지민", "نور الهدى", "प्रिया", "สมชาย", "👩‍👩‍👧🎈", "עדי 🙂"]
    {
        let mut window = Window::new();
        window.name_players(name, "").click("Play").sees(&[&format!("X wins: 0, {name}")]);
        assert_eq!(window.runs_of(&format!("{name} starts")), [name, " starts"]);
        assert_eq!(window.play(X_WINS).heard(), format!("{name} played c3. {name} wins. {name} won in 3 moves."));
    }
}

#[test]
fn right_to_left_names_stay_beside_their_own_scores() {
    let mut window = Window::open(Saved::default(), [1280.0, 720.0]);
    window.name_players("نور", "علي").click("Play").play(X_WINS).click("Home").menu("History");
    assert_eq!(window.runs_of("علي 0, ties 0, نور 1"), ["علي", " 0, ties 0, ", "نور", " 1"]);
}

#[test]
fn a_name_that_no_font_has_still_shows_that_it_is_there() {
    let mut window = Window::new();
    let place = window.name_players("\u{10fffd}", "").click("Play").place_of("\u{10fffd}").unwrap();
    let (pixels, width) = (window.fake.painted_whole(), usize::from(window.fake.size[0]));
    let column = (place.top() as usize..place.bottom() as usize).map(|y| pixels[y * width + place.center().x as usize]);
    assert!(place.width() > 5.0 && column.filter(|pixel| pixel & 0xff > 0x60).count() > 1);
}

#[test]
fn the_scoreboard_shortens_a_long_name_and_never_drops_it() {
    for (text_size, size) in [(TextSize::USUAL, [320.0, 480.0]), (TextSize::LARGEST, [375.0, 553.0])] {
        let mut window = Window::with_text_size(text_size, size);
        let score = window.name_players("Maximiliana-Josefine", "Bo").click("Play").rect("X wins: 0");
        let shown = window.words().find(|it| score.contains_rect(it.rect) && it.text.ends_with('…')).unwrap().text;
        assert!(shown.starts_with("Ma") && window.place_of("Bo").is_some(), "{shown}");
        window.sees(&["X wins: 0, Maximiliana-Josefine"]);
    }
}

#[test]
fn an_input_method_replaces_what_it_was_composing() {
    let mut window = Window::new();
    window.name_players("AB", "").focus("X's name").key(Key::ArrowLeft).compose("mi").compose("ming");
    let (shown, (_, caret)) = (window.place_of("AmingB").unwrap(), window.fake.output.caret.unwrap());
    assert!(shown.x_range().contains(caret.left()));
    assert_eq!(window.compose("").commit("明").typed(), "A明B");
    assert_eq!(window.key(Key::Enter).fake.output.caret, None);
}

#[test]
fn leaving_a_field_keeps_the_syllable_that_was_being_composed() {
    let mut window = Window::new();
    window.name_players("이서", "").focus("X's name").compose("ㅇ").compose("연").focus("O's name").compose("");
    window.click("Play").sees(&["이서연 starts"]);
}

#[test]
fn more_clicks_select_more_and_a_change_can_be_undone() {
    let mut window = Window::new();
    let start = window.name_players("Anna Maria", "").wait(1.0).rect("X's name").left_center() + vec2(9.0, 0.0);
    assert_eq!(window.click_at(start).click_at(start).commit("Eva").typed(), "Eva Maria");
    assert_eq!(window.wait(1.0).click_at(start).click_at(start).click_at(start).key(Key::Delete).typed(), "");
    assert_eq!(window.chord(Modifiers::COMMAND, Key::Char('Z')).typed(), "Eva Maria");
}

#[test]
fn keys_and_the_mouse_edit_whole_letters() {
    let mut window = Window::new();
    window.name_players("Zoe\u{308} 👩‍👩‍👧 Li", "").focus("X's name");
    assert_eq!(
        window.chord(Modifiers::COMMAND, Key::Backspace).key(Key::Backspace).key(Key::Backspace).typed(),
        "Zoe\u{308} "
    );
    window.key(Key::ArrowLeft).chord(Modifiers::SHIFT, Key::ArrowLeft).chord(Modifiers::COMMAND, Key::Char('C'));
    assert_eq!(window.host.borrow().clipboard, "e\u{308}");
    assert_eq!(window.commit("a").key(Key::Home).key(Key::Delete).typed(), "oa ");

    let line = window.wait(1.0).rect("X's name");
    window.send([pointer(line.left_center(), true)]).send([pointer(line.right_center() - vec2(1.0, 0.0), false)]);
    assert_eq!(window.commit("Ben").typed(), "Ben");
}

#[test]
fn random_editing_in_mixed_scripts_keeps_the_caret_in_its_field() {
    let texts = ["", "a b", "\u{301}", "نور", "👩‍", "🇩", "\u{2068}\n", "สมชายศักดิ์ศรีวงศ์สกุล", "प्"];
    let keys =
        [Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::Backspace, Key::Delete, Key::Char('Z'), Key::Char('X')];
    let (mut window, mut random) = (Window::new(), Random::seed_from_u64(1));
    let line = window.name_players("", "").focus("X's name").wait(1.0).rect("X's name");
    for _ in 0..1500 {
        let (text, key) = (*texts.choose(&mut random).unwrap(), *keys.choose(&mut random).unwrap());
        match random.random_range(0..6) {
            0 => window.commit(text),
            1 => window.compose(text),
            2 => window.click_at(line.lerp_inside(vec2(random.random(), 0.5))),
            _ => window.chord(Modifiers { shift: random.random(), command: random.random(), alt: false }, key),
        };
        assert!(line.expand(0.1).contains_rect(window.fake.output.caret.unwrap().1), "{:?}", window.typed());
    }
}
