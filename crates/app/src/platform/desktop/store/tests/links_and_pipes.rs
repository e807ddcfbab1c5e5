use std::os::unix::fs::symlink;

use super::*;

/// A folder whose save is a link to a file that is not there yet, and that file.
fn linked() -> (Folder, PathBuf) {
    let folder = Folder::new();
    let target = folder.root.path().join("synchronised.json");
    fs::create_dir_all(folder.path()).unwrap();
    symlink(&target, folder.file()).unwrap();
    (folder, target)
}

#[test]
fn a_linked_file_stays_linked_even_if_it_is_damaged() {
    for found in [text(1), "{".into()] {
        let (folder, target) = linked();
        fs::write(&target, &found).unwrap();
        folder.visit(game(2));
        assert_eq!((folder.file().is_symlink(), contents(target)), (true, text(2)));
        assert_eq!(fs::read_to_string(folder.copy("damaged-1")).ok(), Some(found).filter(|it| it == "{"));
    }
}

#[test]
fn a_broken_link_is_kept_and_its_game_opens_when_it_comes_back() {
    let (folder, target) = linked();
    assert_eq!(folder.visit(game(1)), (None, Some(Unsaved::LinkBroken)));
    assert!(folder.file().is_symlink() && !target.exists());

    let mut window = folder.open();
    window.store.save(moved("c3"));
    RealDisk.write(&target, &mut played("b2").to_text().as_bytes()).unwrap();
    window.wait_until_saving();
    assert_eq!(window.store.take_incoming(), Some(played("b2")));
    assert_eq!(window.store.next_notice(), Some(SaveNotice::CameBack(folder.copy("unsaved-1"))));
    assert_eq!(
        (contents(target), contents(folder.copy("unsaved-1"))),
        (played("b2").to_text(), played("c3").to_text())
    );
}

#[test]
fn a_link_that_breaks_during_play_is_kept_and_caught_up_with() {
    let (folder, target) = linked();
    fs::write(&target, text(1)).unwrap();
    let (mut window, away) = (folder.open(), target.with_extension("away"));
    fs::rename(&target, &away).unwrap();
    window.store.save(moved("b2"));
    assert_eq!((window.next_state(), folder.file().is_symlink()), (Some(Unsaved::LinkBroken), true));
    fs::rename(&away, &target).unwrap();
    assert_eq!((window.next_state(), contents(target)), (None, played("b2").to_text()));
}

#[test]
fn a_data_folder_that_is_a_broken_link_is_named_as_one() {
    let folder = Folder::new();
    symlink(folder.root.path().join("unmounted"), folder.path().parent().unwrap()).unwrap();
    assert_eq!(folder.visit(game(1)), (None, Some(Unsaved::LinkBroken)));
}

#[test]
fn a_lock_that_is_no_regular_file_stops_nothing() {
    let makers: [fn(&Path); 3] = [
        |lock| assert!(std::process::Command::new("mkfifo").arg(lock).status().unwrap().success()),
        |lock| fs::create_dir(lock).unwrap(),
        |lock| symlink(lock.with_file_name("nowhere"), lock).unwrap(),
    ];
    for make in makers {
        let folder = Folder::holding(text(1));
        make(&folder.path().join("save.lock"));
        assert_eq!((folder.visit(game(2)), peek(&folder.path())), ((None, None), Some(game(2))));
        assert_eq!(folder.names(), ["save.json", "save.lock"]);
    }
}
