//! `--language`, and what it must not change.

use tictactoe_text::Language;

use crate::{answer, answers, run, run_command, tictactoe};

const ROUND: &str = "b2\nhint\nundo\nb2\nb1\nzz\nhelp\na1\nc3\na3\nc1\na2\nreview\nquit\n";

#[test]
fn a_script_gets_english_whatever_the_system_speaks() {
    for (arguments, input) in [("play --friend", ROUND), ("analyse b2", ""), ("review b2 b1", ""), ("move b2 b2", "")] {
        let mut command = tictactoe(arguments);
        command.envs(["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, "es_ES.UTF-8")));
        assert_eq!(run_command(command, input), run(arguments, input), "{arguments}");
    }
}

#[test]
fn every_language_plays_by_the_same_typed_words_and_gives_the_same_record() {
    let english = run("play --friend", ROUND).out;
    for tag in Language::all().skip(1).map(Language::tag) {
        let played = run(&format!("play --friend --language {tag}"), ROUND);
        assert!(played.status == 0 && played.out.contains("classic b2 b1 a1 c3 a3 c1 a2"), "{played:?}");
        let is_prose = |line: &&str| line.split(' ').filter(|word| word.len() > 2).count() > 2;
        let shared: Vec<&str> = english.lines().filter(is_prose).filter(|line| played.out.contains(line)).collect();
        assert_eq!(shared, [""; 0], "{tag}");
    }
}

#[test]
fn the_columns_of_a_board_line_up_in_wide_characters() {
    for tag in ["ja", "ko", "zh-Hans"] {
        let page = answers(&format!("analyse a1 b2 c3 --language {tag}"), "");
        // The middle of each cell, in half columns of the terminal.
        let middles = |line: &str| -> Vec<usize> {
            let (mut column, mut middles) = (0, Vec::new());
            for part in line.split("  ") {
                let width = |text: &str| text.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum::<usize>();
                let indent = part.len() - part.trim_start().len();
                middles.extend((!part.trim().is_empty()).then(|| 2 * (column + indent) + width(part.trim())));
                column += width(part) + 2;
            }
            middles
        };
        let rows: Vec<_> = page.lines().skip(1).take(4).map(middles).collect();
        for row in &rows[1..] {
            assert!(row.len() == 4 && row[1..].iter().zip(&rows[0]).all(|(a, b)| a.abs_diff(*b) <= 1), "{page}");
        }
    }
}

#[test]
fn json_and_answers_of_one_word_never_change() {
    for arguments in ["analyse b2 --json", "review b2 b1 a1 --json", "solve", "move b2 a1 c3 --seed 1"] {
        assert_eq!(answer(&format!("--language ru {arguments}")), answer(arguments));
    }
    assert_eq!(run("analyse - --json --language ru", "b2 b2\n"), run("analyse - --json", "b2 b2\n"));
    assert_eq!(answers("gomocup --language ru", "START 99\nEND\n"), answers("gomocup", "START 99\nEND\n"));
}

#[test]
fn an_error_is_translated_and_keeps_its_status() {
    let [english, spanish, mexican] =
        ["en", "es", "es_MX.UTF-8"].map(|tag| run(&format!("move b2 b2 --language {tag}"), ""));
    assert!(spanish.status == 1 && spanish.err != english.err && spanish.err.contains("(b2)"), "{spanish:?}");
    assert_eq!(mexican, spanish);
}

#[test]
fn a_language_with_no_translation_is_named_and_what_is_no_tag_is_refused() {
    for tag in ["it", "zh-TW", "zh_HK"] {
        let asked = run(&format!("analyse b2 --language {tag}"), "");
        assert_eq!((asked.status, asked.out), (0, answers("analyse b2", "")));
        assert!(asked.err.contains("no translation for") && asked.err.contains("pt-BR"));
    }
    let refused = run("analyse b2 --language ../es", "");
    assert!(refused.status == 2 && refused.err.contains("such as es or pt-BR"), "{refused:?}");
}
