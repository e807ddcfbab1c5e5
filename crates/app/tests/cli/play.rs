use super::*;

#[track_caller]
fn play(arguments: &str, entries: &str) -> String {
    answers(&format!("play {arguments}"), entries.replace('|', "\n"))
}

#[test]
fn friends_play_by_cell_or_digit_and_the_loser_starts_the_next_round() {
    let text = play("--friend", "1|A2|2| b2 |3|new|b2|quit|a1");
    let board = "    a b c\n 3  X X X\n 2  O O .\n 1  . . .";
    let result = "X wins with a line from a3 to c3.\nRecord: classic a3 a2 b3 b2 c3\nX wins: 1, O wins: 0, ties: 0";
    assert_in_order(&text, &["X plays a3.", "O to move: ", board, result, "New round. O starts.", "O plays b2."]);
    assert!(text.ends_with("\nX wins: 1, O wins: 0, ties: 0\n"));
}

#[test]
fn quitting_in_mid_round_gives_the_command_that_resumes_it() {
    for (arguments, entries) in [("--friend", "b2|a1|quit"), ("4x4k4 --as o --level hard", "a1"), ("--level 40", "b2")]
    {
        let text = play(&format!("{arguments} --seed 1"), entries);
        let (before, command) = text.rsplit_once("tictactoe play ").unwrap();
        let resumed = play(command.lines().next().unwrap(), "quit");
        let last_board = |text: &str| text[text.rfind("    a b c").unwrap()..].lines().take(5).collect::<String>();
        assert_eq!(last_board(&resumed), last_board(before));
        assert_eq!(resumed.lines().next(), text.lines().next(), "the same players");
    }
    assert!(!play("--friend", "1|4|2|5|3|quit").contains("tictactoe play"));
}

#[test]
fn a_wrong_entry_asks_again_and_keeps_the_turn() {
    let text = play("b2 --friend", "b2|z9|0||jump|a1");
    let causes = ["is taken.", "off the board", "\"0\" is not a move", "Type a cell", "\"jump\" is not a move"];
    assert_in_order(&text, &causes);
    assert_eq!(text.matches("O to move: ").count(), 6);
    assert!(text.contains("O plays a1."));
    assert!(play("4x4k4", "5").contains("\"5\" is not a move. Type a cell such as c3, or help."));
    let after_the_round = play("a3 a2 b3 b2 --friend", "c3|jump");
    assert!(after_the_round.contains("\"jump\" is not a move. Type new, quit or help."));
}

#[test]
fn undo_reopens_a_round_and_the_score_follows() {
    let text = play("a1 b1 a2 b2 --friend", "a3|c3|hint|undo|a3");
    assert_in_order(&text, &["X wins: 1", "already over", "There is no hint", "Undone.", "X to move", "X plays a3."]);
    assert!(text.ends_with("X wins: 1, O wins: 0, ties: 0\n"));
}

#[test]
fn undo_against_the_computer_takes_back_its_reply_too() {
    let text = play("--level master", "undo|a1|undo|b2");
    assert_in_order(&text, &["nothing to undo", "O plays b2.", "Undone.", " 2  . . .\n 1  . . .", "X plays b2."]);
}

#[test]
fn either_friend_may_forfeit_but_never_the_computer() {
    let text = play("--friend", "forfeit o|new|forfeit");
    assert_in_order(&text, &["O forfeits, so X wins.", "O starts.", "O forfeits", "X wins: 2, O wins: 0"]);
    assert_in_order(&play("--as o", "forfeit x|forfeit"), &["never gives up", "O forfeits, so X wins."]);
}

#[test]
fn new_in_mid_round_scores_nothing_and_can_be_undone() {
    let text = play("b2 --friend", "new|undo");
    assert_in_order(&text, &["starts again", " 2  . . .", "Undone.", " 2  . X .", "X wins: 0, O wins: 0, ties: 0"]);
}

#[test]
fn the_record_says_whose_turn_it_is_and_as_says_who_takes_it() {
    assert_in_order(&play("a1 --level master", ""), &["You are X, against Master.", "O plays b2.", "X to move"]);
    assert!(!play("a1 --as o", "").contains("plays"));
    assert_in_order(&play("--as O", ""), &["You are O, against Medium.", "X plays", "O to move"]);
    assert_in_order(&play("o-first", ""), &["O plays", "X to move"]);
    assert_in_order(&play("a1 b1 a2 b2 --as o", ""), &["X plays a3.", "X wins: 1"]);
}

#[test]
fn misere_names_the_right_winner() {
    let text = play("misere a1 b1 a2 b2 --friend", "a3");
    assert_in_order(&text, &["3 in a row loses.", "O wins, because X made a line from a1 to a3.", "O wins: 1"]);
}

#[test]
fn ultimate_shows_where_to_play_and_who_holds_each_board() {
    let text = play("ultimate --friend", "e5|a1");
    let row = " 5  . . . | * X * | . . .";
    assert_in_order(&text, &["in any open board: ", row, "O to move in the centre board, d4 to f6: ", "must be in"]);
    let text = play("ultimate h2 d4 c3 h7 f3 g7 a3 a7 b3 f7 h3 e7 f2 i4 h1 e1 f1 --friend", "");
    let won = "Boards won by X: bottom left, bottom, bottom right";
    assert_in_order(&text, &[won, "X wins with three boards in a line."]);
}

#[test]
fn help_lists_every_entry_and_a_seed_repeats_a_game() {
    assert_in_order(
        &play("", "help"),
        &["  1 to 9", "  undo", "  hint", "  review", "  level", "  forfeit", "  new", "  help", "  quit"],
    );
    let entries = "1|2|3|4|5|6|7|8|9|new|".repeat(5);
    assert_eq!(play("--level easy --seed 5", &entries), play("--level easy --seed 5", &entries));
}

#[test]
fn review_speaks_to_the_player_and_leaves_the_round_as_it_is() {
    let text = play("b2 b1 a1 c3 a3 --as o", "a2|review|undo");
    assert_in_order(
        &text,
        &["X wins with", "2. O b1  ?? This move lets X win.", "You would have been safe", "Undone."],
    );
    assert!(play("", "review").contains("There are no moves to review."));
}

#[test]
fn level_says_who_is_playing_and_changes_that() {
    let text = play("a1 --friend", "level|level expert|LEVEL Master|level");
    let steps = ["take turns.", "take turns.", "The levels are", "against Master.", "O plays b2.", "against Master."];
    assert_in_order(&text, &steps);
}

#[test]
fn vanishing_shows_the_mark_that_goes_next_and_says_when_it_has_gone() {
    let text = play("vanishing a3 a1 b3 c1 a2 c2 --friend", "c3");
    let parts = [" 3  x X .", "X to move, and a3 vanishes next:", "X plays c3. The mark on a3 vanished.", " 1  o . O"];
    assert_in_order(&text, &parts);
}

#[test]
fn four_in_a_row_is_played_by_columns() {
    let text = play("four 11111 --friend", "a|1|d3|D|4|h|help");
    let parts = [
        "O plays a6.",
        "That column is full.",
        "Nothing is under that cell, so the disc would fall to d1.",
        "X plays d1.",
        "O plays d2.",
        "Type a column from a to g or from 1 to 7, or help.",
        "play a column, by its letter or its number",
    ];
    assert_in_order(&text, &parts);
}

#[test]
fn a_long_line_and_a_tie_on_an_open_board_are_explained() {
    let text = play("gomoku-exact a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 --friend", "d1");
    assert_in_order(&text, &["X plays d1. Too long! Only exactly five wins."]);
    let text = play("vanishing --friend", &"a3|b3|c3|a2|b2|c2|c1|".repeat(9)[..3 * 60 - 1]);
    assert_in_order(&text, &["No line in 60 moves, so it is a tie."]);
}

#[test]
fn auto_follows_the_player_and_a_strength_stays() {
    let text = play("--level auto", "forfeit|new|hint|forfeit|new|level 72|forfeit|new");
    let auto = ["against Auto at strength 30.", "against Auto at strength 10.", "against Auto at strength 10."];
    assert_in_order(&text, &[&auto[..], &["against strength 72."; 2]].concat());
}
