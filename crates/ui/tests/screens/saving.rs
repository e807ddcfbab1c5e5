//! What the player hears from the store, and moving a save between devices.

use tictactoe_core::save::LeftOut;
use tictactoe_ui::host::{SaveNotice, Unsaved};

use crate::window::{Window, X_WINS, pointer};

#[test]
fn the_player_is_told_of_trouble_in_plain_words_for_as_long_as_it_lasts() {
    let mut window = Window::new();
    let parts = vec![LeftOut::Theme, LeftOut::PastRounds];
    window.host.borrow_mut().notice = Some(SaveNotice::PartlyRead(parts, Some("old.json".into())));
    window.host.borrow_mut().unsaved = Some(Unsaved::DiskFull);
    assert_eq!(
        window.wait(0.1).heard(),
        "Playing unsaved: the disk is full. About your saved game. Part of it could not be read. Everything else is \
         here, but this was left out: the theme, some past rounds. The save as it was found is kept as old.json."
    );
    window.click("OK").click("Play").sees(&["Playing unsaved: the disk is full"]);
    window.host.borrow_mut().unsaved = None;
    assert!(!window.wait(0.1).has("Playing unsaved: the disk is full"));
}

#[test]
fn a_tab_that_follows_another_leaves_it_the_computers_move_until_it_is_used() {
    let (mut other, mut window) = (Window::new(), Window::new());
    window.click("Play");
    other.click("Play").play("b2");
    window.host.borrow_mut().incoming = Some(other.host.borrow().saved.clone());
    window.wait(1.0).sees(&["b2, X", "The chick is thinking"]);
    assert_eq!((window.host.borrow().tasks_started, window.record().as_str()), (0, "classic"));
    window.send([pointer(emath::Pos2::ZERO, true)]).wait(0.5).sees(&["Your turn"]);
    assert_eq!(window.move_count(), 2);
}

#[test]
fn a_save_is_exported_and_then_imported_elsewhere_after_asking() {
    let (mut here, mut there) = (Window::friends(X_WINS), Window::new());
    here.click("Home").menu("Settings").click("Paper").click("Export save").sees(&["Your save is exported"]);
    there.host.borrow_mut().file = here.host.borrow().file.clone();
    assert!(there.menu("Settings").click("Import save").heard().contains("It holds the games of Frog."));
    assert!(!there.click("Cancel").is_on("Paper"));

    there.click("Import save").click("Confirm").sees(&["X wins: 1"]).menu("Last round").sees(&["Winner, X"]);

    assert!(there.reopened().menu("Settings").is_on("Paper"));
}

#[test]
fn a_file_that_is_no_save_changes_nothing_and_names_the_cause() {
    let mut window = Window::friends("b2");
    assert!(window.click("Home").menu("Settings").click("Import save").heard().starts_with("No file was chosen."));
    for (file, cause) in [("classic b2", "does not hold a saved game"), (r#"{"version": 9}"#, "newer version")] {
        window.host.borrow_mut().file = Some(file.into());
        let heard = window.click("Import save").heard();
        assert!(heard.starts_with("That file cannot be imported.") && heard.contains(cause), "{heard}");
        assert_eq!(window.click("OK").record(), "classic b2");
    }
}

#[test]
fn the_licences_of_the_game_its_typeface_and_its_libraries_can_be_reached() {
    let mut window = Window::new();
    window.menu("Settings").click("Licences").click("Full texts").sees(&["The file is tictactoe-licences.txt."]);
    let text = String::from_utf8(window.host.borrow().file.clone().unwrap()).unwrap();
    for words in ["the Tic-Tac-Toe contributors", "The Inter Project Authors", "SIL OPEN FONT LICENSE", "\nparley v0."]
    {
        assert!(text.contains(words), "{words}");
    }
}
