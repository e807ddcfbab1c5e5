use super::*;

#[test]
fn it_gives_its_version() {
    assert_eq!(answer("--version"), concat!("tictactoe ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_command_has_examples_and_they_are_valid_usage() {
    for command in ["", "open", "play", "move", "analyse", "solve", "review", "match", "serve", "gomocup"] {
        let help = answer(&format!("{command} --help"));
        let examples = help.split_once("Examples:").unwrap().1.lines();
        let examples: Vec<&str> = examples.filter_map(|line| Some(line.split_once("tictactoe ")?.1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let words = example.split("  ").flat_map(|part| part.split(" <")).next().unwrap().split(' ');
            let parsed = tictactoe::cli::definition().try_get_matches_from(["tictactoe"].into_iter().chain(words));
            assert!(parsed.is_ok(), "{example}");
        }
    }
}

#[test]
fn bad_usage_has_status_2() {
    for arguments in ["b2", "move --level best", "play --as z"] {
        let Run { status, out, err } = run(arguments, "");
        assert!(status == 2 && out.is_empty() && err.starts_with("error: "), "{arguments}: {err}");
    }
}

#[test]
fn a_pipe_gets_no_colour_and_no_color_overrules_a_request_for_it() {
    let is_coloured = |variables: &[&str]| {
        let mut command = tictactoe("analyse b2");
        command.envs(variables.iter().map(|name| (name, "1")));
        run_command(command, "").out.contains('\u{1b}')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn no_command_touches_the_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["play", "move", "analyse", "solve", "review b2", "match --x easy --o easy", "gomocup"] {
        let mut command = tictactoe(arguments);
        command.env("TICTACTOE_DATA_DIR", folder.path());
        assert_eq!(run_command(command, "b2\nforfeit\nnew\n").status, 0);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_and_no_terminal_there_is_one_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = tictactoe("");
    command.env("TICTACTOE_DATA_DIR", folder.path());
    let Run { status, out, err } = run_command(command, "");
    assert_eq!((status, out.as_str(), err.lines().count()), (1, "", 1));
    assert_in_order(&err, &["no display", "tictactoe play"]);
}
