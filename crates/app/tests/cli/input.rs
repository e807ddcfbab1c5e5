//! Standard input and output as scripts use them, and misuse them.

use std::io;

use super::*;

const READERS: [&str; 6] = ["move -", "analyse - --json", "solve -", "review -", "play", "gomocup"];

#[test]
fn each_answer_arrives_before_the_next_line_is_sent() {
    for arguments in ["move -", "solve -", "analyse - --json", "review - --json"] {
        let mut conversation = Conversation::with(tictactoe(arguments));
        assert!(!conversation.ask("b2").contains("error"));
        assert!(conversation.ask("b2 b2").contains("error"));
        assert!(!conversation.ask("a1").is_empty());
        assert_eq!(conversation.end().0, 1);
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    let Run { status, out, err } = run("solve -", b"# caf\xe9\n\nb2\nb2 b2\n\xe9\0\na1 b1 a2 b2 a3\nb2 b1");
    assert_eq!((status, out.as_str()), (1, "tie\nerror\nerror\nerror\nwin\n"));
    let causes =
        ["4: move 2 (b2): that cell is taken", "5: the record is not UTF-8 text", "6: the game is already over"];
    assert_eq!(err, causes.map(|cause| format!("tictactoe: line {cause}\n")).concat());
    assert_eq!(run("review - --json", "b2 b2").out, "{\"error\":\"move 2 (b2): that cell is taken\"}\n");
}

#[test]
fn files_read_the_same_whichever_editor_saved_them() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["\u{feff}# games", "b2", " \u{a0}", "“3×3 B2\u{a0}b1”", "oops", ""].join(ending);
        let Run { out, err, .. } = run("solve -", text);
        assert_eq!(out, "tie\nwin\nerror\n");
        assert!(err.starts_with("tictactoe: line 5: "), "{err}");
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = "\u{feff}# 上\r\nb2\r\nb2 b1".encode_utf16().flat_map(unit).collect();
        assert_eq!(answers("solve -", utf16), "tie\nwin\n");
    }
    assert_eq!(run("solve -", b"b2 \xe9").err, "tictactoe: line 1: the record is not UTF-8 text\n");
}

#[test]
fn a_typed_cell_may_have_a_space_or_its_row_first() {
    let out = answers("play gomoku --friend", "B 2\n2c\n10 D\ne-5\nb 1 2\n1b2\n\u{430}1\n");
    assert_in_order(&out, &["X plays b2.", "O plays c2.", "X plays d10.", "O plays e5.", "Latin one, as in a1."]);
    assert_eq!(out.matches("is not a move").count(), 3);
}

#[test]
fn a_line_may_be_16_kib_long_and_a_longer_one_ends_the_run() {
    let padded = |length: usize| format!("{:length$}\r\nb2\r\n", "b2 b1");
    assert_eq!(answers("solve -", padded(16 * 1024)), "win\ntie\n");
    let err = "tictactoe: line 1: the line is longer than 16 KiB\n".into();
    assert_eq!(run("solve -", padded(16 * 1024 + 1)), Run { status: 1, out: "error\n".into(), err });
}

/// Repeats `chunk` for as long as the program reads, and gives its complaint.
fn feed_endlessly(arguments: &str, chunk: &[u8]) -> String {
    let mut child = spawn(tictactoe(arguments));
    let (mut stdin, chunk) = (child.stdin.take().unwrap(), chunk.repeat(64));
    let feeder = std::thread::spawn(move || (0..100_000).any(|_| stdin.write_all(&chunk).is_err()));
    let output = child.wait_with_output().unwrap();
    assert!(feeder.join().unwrap(), "{arguments} read it all");
    assert_eq!(output.status.code(), Some(1), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn endless_or_binary_input_is_refused() {
    let every_byte: Vec<u8> = (0..=255).collect();
    for arguments in READERS {
        assert!(feed_endlessly(arguments, b"\0").contains("longer than 16 KiB"));
        assert!(feed_endlessly(arguments, &every_byte).contains("binary data"));
    }
    assert!(feed_endlessly("play", b"y\n").contains("100 entries in a row were wrong"));
}

#[test]
fn control_characters_are_never_echoed() {
    let hostile = "\u{1b}]0;title\u{7}\u{9b}2J\u{8}";
    let from_input = READERS.map(|arguments| run(arguments, format!("{hostile}\nb2 {hostile}\n")));
    let from_arguments = ["", "move ", "move --level ", "move --time ", "move --"].map(|start| {
        let mut command = tictactoe(&format!("{start}{hostile}"));
        // Otherwise a pipe would have escape sequences taken out for it.
        command.env("CLICOLOR_FORCE", "1");
        let Run { status, out, err } = run_command(command, "");
        Run { status, out, err: err.replace("\u{1b}[", "") }
    });
    for Run { out, err, .. } in from_input.into_iter().chain(from_arguments) {
        let text = out + &err;
        assert!(!text.is_empty() && !text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
}

#[cfg(unix)]
#[test]
fn arguments_that_are_not_utf8_are_refused_in_words() {
    use std::os::unix::ffi::OsStrExt;
    let with_bad_argument = |arguments| {
        let mut command = tictactoe(arguments);
        command.arg(std::ffi::OsStr::from_bytes(b"mis\xe8re"));
        run_command(command, "")
    };
    let err = "tictactoe: the record is not UTF-8 text\n".into();
    assert_eq!(with_bad_argument("move"), Run { status: 1, out: String::new(), err });
    assert_eq!(with_bad_argument("move --level").status, 2);
    assert_eq!(with_bad_argument("").status, 2);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in READERS.into_iter().chain(["--help", "match --x easy --o easy"]) {
        let (input, mut feed) = io::pipe().unwrap();
        feed.write_all(b"b2\n").unwrap();
        drop(feed);
        let closed = io::pipe().unwrap().1;
        let output = tictactoe(arguments).stdin(input).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    let output = tictactoe("move").stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"tictactoe: cannot write the output"));
}
