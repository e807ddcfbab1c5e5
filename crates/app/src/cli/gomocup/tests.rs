use super::*;

/// The replies to commands separated by bars, with no time to think.
fn replies(commands: &str) -> Vec<String> {
    replies_to(format!("INFO timeout_turn 0\r\n{}", commands.replace('|', "\r\n")).as_bytes())
}

fn replies_to(input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    run(std::io::Cursor::new(input.to_vec()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

const OUR_FOUR: &str = "BOARD|3,0,1|0,0,1|2,0,1|1,0,1|DONE";

#[test]
fn it_names_itself_and_stops_at_end() {
    let about = format!("name=\"Tic-Tac-Toe\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert_eq!(replies("ABOUT||PLAY|END|ABOUT"), [&about, "UNKNOWN command"]);
    assert_eq!(replies("START 15|BOARD|1,1,1|END|DONE"), ["OK"]);
}

#[test]
fn boards_run_from_5_to_20() {
    assert_eq!(replies("START 5|BEGIN|START 20|RECTSTART 19, 7|BEGIN"), ["OK", "2,2", "OK", "OK", "9,3"]);
    for start in ["START 4", "START 21", "START", "START 300", "RECTSTART 15", "RECTSTART 20,4"] {
        assert_eq!(replies(start), ["ERROR each side of the board must be from 5 to 20"]);
    }
    assert_eq!(replies("BEGIN|TURN 1,1|BOARD|1,1,1|DONE|RESTART|TAKEBACK 1,1"), ["ERROR send START first"; 5]);
}

#[test]
fn a_board_may_hold_any_stones_in_any_order() {
    assert_eq!(replies(&format!("START 15|{OUR_FOUR}")), ["OK", "4,0"]);
    assert_eq!(replies("START 15|BOARD|14,11,2|14,14,2|14,12,2|14,13,2|DONE"), ["OK", "14,10"]);
    assert_eq!(replies("START 15|BOARD|DONE"), ["OK", "7,7"]);
}

#[test]
fn a_bad_move_is_refused_and_changes_nothing() {
    let refused = |command: &str| {
        let replies = replies(&format!("START 15|BEGIN|{command}|TAKEBACK 7,7|BEGIN"));
        assert_eq!(replies[3..], ["OK", "7,7"]);
        replies[2].clone()
    };
    assert_eq!(refused("TURN 7,7"), "ERROR that cell is taken");
    assert_eq!(refused("TURN 15,0"), "ERROR that cell is off the board");
    assert_eq!(refused("TURN -1,0"), "ERROR that cell is off the board");
    assert_eq!(refused("TURN 7"), "ERROR a cell is written X,Y");
    assert_eq!(refused("TAKEBACK 1,1"), "ERROR that cell is empty");
    assert_eq!(refused("BEGIN"), "ERROR the game has already begun");
    assert_eq!(refused("BOARD|1,1,1|1,1,2|2,2,1|DONE"), "ERROR that cell is taken");
    assert_eq!(refused("BOARD|1,1,3|DONE"), "ERROR a stone is written X,Y,1 or X,Y,2");
}

#[test]
fn a_finished_game_takes_no_more_moves() {
    let replies = replies(&format!("START 15|{OUR_FOUR}|TURN 9,9|TAKEBACK 4,0|TURN 9,9|RESTART|BEGIN"));
    assert_eq!(replies, ["OK", "4,0", "ERROR the game is over", "OK", "4,0", "OK", "7,7"]);
}

#[test]
fn a_full_board_has_no_move() {
    let stones: String = (0..25).map(|n| format!("{},{},{}|", n % 5, n / 5, 1 + (n % 5 / 2 + n / 5) % 2)).collect();
    assert_eq!(replies(&format!("START 5|BOARD|{stones}DONE")), ["OK", "ERROR the board is full"]);
}

#[test]
fn settings_that_cannot_be_met_are_refused_at_the_move() {
    for (rule, name) in
        [("2", "the continuous game"), ("4", "renju"), ("5", "renju"), ("9", "caro"), ("x", "only rule")]
    {
        let replies = replies(&format!("INFO rule {rule}|START 15|BEGIN|INFO rule 0|BEGIN"));
        assert!(replies[1].starts_with(&format!("ERROR {name}")), "{replies:?}");
        assert_eq!(replies[2], "7,7");
    }
    assert_eq!(replies("START 15|INFO max_memory 1000|BEGIN"), ["OK", "ERROR max_memory must be at least 8 MiB"]);
}

#[test]
fn start_may_give_both_sides() {
    assert_eq!(replies("START 15 15|BEGIN|START 19,7|BEGIN"), ["OK", "7,7", "OK", "9,3"]);
    assert!(replies("START 15 15 15")[0].starts_with("ERROR"));
}

#[test]
fn a_swap2_block_gets_one_answer() {
    for stones in ["", "7,7|8,7|9,9|"] {
        let replies = replies(&format!("START 15|SWAP2BOARD|{stones}DONE|BEGIN"));
        assert_eq!(replies, ["OK", "UNKNOWN command: Swap2 and other opening rules are not played", "7,7"]);
    }
}

#[test]
fn odd_input_is_never_echoed() {
    assert_eq!(replies_to(b"\xef\xbb\xbfstart\t15\n\x1b[2J\xff\0\n  begin"), ["OK", "UNKNOWN command", "7,7"]);
    let long = " ".repeat(10_000);
    let replies = replies(&format!("START 15|INFO folder {long}x|TURN 1,1{long}1|BEGIN"));
    assert_eq!(replies, ["OK", "ERROR a cell is written X,Y", "7,7"]);
}

#[test]
fn with_time_it_answers_an_open_three() {
    let replies = replies("INFO timeout_turn 40|START 15|BOARD|6,7,2|7,7,2|8,7,2|0,0,1|14,0,1|DONE");
    assert!(["5,7", "9,7"].contains(&replies[1].as_str()), "{replies:?}");
}

#[test]
fn under_rule_1_only_exactly_five_wins() {
    let six_or_block = "START 15|BOARD|0,0,1|1,0,1|2,0,1|3,0,1|5,0,1|14,11,2|14,14,2|14,12,2|14,13,2|DONE";
    assert_eq!(replies(six_or_block), ["OK", "4,0"]);
    assert_eq!(replies(&format!("INFO rule 1|{six_or_block}")), ["OK", "14,10"]);
    let row = |length: u8| (0..length).map(|x| format!("{x},0,2|")).collect::<String>();
    let is_over = |length| replies(&format!("INFO rule 1|START 15|BOARD|{}DONE", row(length)))[1].contains("over");
    assert_eq!([5, 6].map(is_over), [true, false]);
}
