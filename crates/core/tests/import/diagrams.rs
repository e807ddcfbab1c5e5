use std::collections::HashSet;

use tictactoe_core::rules::{Game, Mark, Position};

use super::*;

#[test]
fn a_board_is_read_in_its_usual_spellings() {
    for text in [
        "XO.|.X.|..O",
        "XO./.X./..O",
        "XO..X...O",
        "\u{425}\u{41e}./.\u{425}./..\u{41e}",
        "XO_ _X_ __O",
        "XO | X |  O",
        "XO-\n-X-\n--O",
        "XO \n X \n  O",
        "X O .\n. X .\n. . O",
        "X O . / . X . / . . O",
        "X\tO\t\n\tX\t\n\t\tO",
        " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O ",
        "X|O|\n-----\n|X|\n-----\n||O",
        "X | O | 3\n---------\n4 | X | 6\n---------\n7 | 8 | O",
        "_X_|_O_|___\n___|_X_|___\n   |   | O",
        "| X | O |   |\n|---|---|---|\n|   | X |   |\n|   |   | O |",
        "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │ O │\n└───┴───┴───┘",
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
        "    a b c\n 3  X O .\n 2  . X .\n 1  . . O",
        "x,o,b,b,x,b,b,b,o",
        r#"[["X", "O", ""], ["", "X", null], [" ", "", "O"]]"#,
        "❌⭕\u{fe0f}⬜\n⬜❌⬜\n⬜⬜⭕",
        "“XO.|.X.|..O”",
        "classic\nXO.\n.X.\n..O",
    ] {
        opens(text, "classic a3 b3 b2 c1", &[Remark::OrderMadeUp]);
    }
    opens("X--\n---\n---", "classic a3", &[]);
    opens("...\n.O.\n...", "classic o-first b2", &[]);
    opens("...|...|...", "classic", &[]);
}

#[test]
fn a_board_may_say_whose_turn_it_is() {
    opens("X..|.O.|..., O to move", "classic o-first b2 a3", &[]);
    opens("X  \n O \n   \nX’s turn.", "classic a3 b2", &[]);
    refuses("X..|...|... X to play", ImportError::Unreachable);
}

#[test]
fn a_larger_board_needs_its_game_unless_it_is_15_by_15() {
    opens("4x3k3-misere X...|....|...O", "4x3k3-misere a3 d1", &[]);
    opens(&format!("{}X{}", "...............\n".repeat(14), ".".repeat(14)), "gomoku a1", &[]);
    refuses("X...|....|....|...O", ImportError::DiagramShape);
    refuses("vanishing XO.|.X.|..O", ImportError::DiagramOfGame);
}

#[test]
fn a_board_that_is_ragged_or_impossible_is_refused() {
    for text in ["XO|..X.|..O", "XO.|.X.", "XO.\n.X\n..O", "XO..X..O", "XO.|.X.|.", "XO. .X. .", "X0.|.X.|..0"] {
        refuses(text, ImportError::DiagramShape);
    }
    for text in ["XX.|...|...", "XXX|OOO|...", "XXX|OO.|O.."] {
        refuses(text, ImportError::Unreachable);
    }
}

#[test]
fn every_classic_position_is_read_from_its_picture_and_no_other_is() {
    let picture = |position: &Position| -> String {
        let cell = |digit| position.mark_at(Game::CLASSIC.keypad_cell(digit).unwrap());
        (1..=9).map(|digit| cell(digit).map_or(".".into(), |mark| mark.to_string())).collect()
    };
    let (mut reached, mut waiting) = (HashSet::new(), vec![Position::new(Game::CLASSIC, Mark::X)]);
    while let Some(position) = waiting.pop() {
        if reached.insert(picture(&position)) {
            waiting.extend(position.children().map(|(_, child)| child));
        }
    }
    assert_eq!(reached.len(), 5478);
    for number in 0..3_usize.pow(9) {
        let text: String = (0..9).map(|place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3]).collect();
        let record = import::read(text.as_bytes()).ok().map(|it| it.record).filter(|it| it.first() == Mark::X);
        assert_eq!(record.as_ref().map(picture).as_ref(), reached.get(&text));
    }
}
