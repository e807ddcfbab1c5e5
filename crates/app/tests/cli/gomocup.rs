use super::*;

fn assert_speaks_gomocup(command: Command) {
    let mut engine = Conversation::with(command);
    assert_eq!(engine.ask("START 15\r"), "OK");
    assert_eq!(engine.ask("INFO timeout_turn 50\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE"), "4,0");
    assert!(engine.ask("DANCE").starts_with("UNKNOWN"));
    writeln!(engine.child.stdin.as_mut().unwrap(), "END").unwrap();
    assert_eq!((engine.next_line(), engine.end().0), (None, 0));
}

#[test]
fn the_command_speaks_the_protocol() {
    assert_speaks_gomocup(tictactoe("gomocup"));
}

#[test]
fn an_executable_named_pbrain_speaks_the_protocol() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let engine = folder.path().join(format!("pbrain-tictactoe{}", std::env::consts::EXE_SUFFIX));
    // A copy would be open for writing while other tests fork, and so might not be allowed to run.
    std::fs::hard_link(PROGRAM, &engine).unwrap();
    assert_speaks_gomocup(Command::new(engine));
}

#[test]
fn end_stops_a_search_that_would_take_a_day() {
    let mut engine = Conversation::with(tictactoe("gomocup"));
    assert_eq!(engine.ask("INFO timeout_turn 86400000\nSTART 20"), "OK");
    assert!(engine.ask("BOARD\n9,9,2\n10,10,1\n9,10,2\nDONE\nEND").contains(','));
    assert_eq!(engine.end().0, 0);
}
