//! What scripts written against the first release rely on, as that release printed it.
//!
//! In the transcript `$` starts a run, `<` is a line of its input and `?` is its exit status. The rest is its output,
//! where a line of `...` stands for any sentences, and the JSON string `"..."` for any one.
//! One wrong result is corrected: for `4x3k3 b2 a1 c2` the release's `best` blocked neither threat.

use serde_json::Value;

use super::*;

const TRANSCRIPT: &str = include_str!("../fixtures/commands-0.1.0.txt");
const SENTENCES: &str = "...";

/// Later releases may add fields.
fn json_fits(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|found| json_fits(value, found)))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(value, found)| json_fits(value, found))
        }
        (Value::String(released), Value::String(now)) if released == SENTENCES => !now.is_empty(),
        _ => released == now,
    }
}

fn line_fits(released: &str, now: &str) -> bool {
    match (serde_json::from_str(released), serde_json::from_str(now)) {
        (Ok(released), Ok(now)) => json_fits(&released, &now),
        _ => released == now,
    }
}

fn fits(released: &[&str], now: &[&str]) -> bool {
    match (released, now) {
        ([], _) => now.is_empty(),
        ([SENTENCES, rest @ ..], _) => (1..=now.len()).any(|skipped| fits(rest, &now[skipped..])),
        ([line, rest @ ..], [found, later @ ..]) => line_fits(line, found) && fits(rest, later),
        (_, []) => false,
    }
}

#[test]
fn every_command_answers_as_it_did() {
    let runs: Vec<&str> = TRANSCRIPT.split("$ ").skip(1).collect();
    assert!(runs.len() > 80);
    for transcript in runs {
        let lines: Vec<&str> = transcript.lines().collect();
        let [arguments, body @ .., status] = &lines[..] else { panic!("{transcript}") };
        let (input, output): (Vec<&str>, Vec<&str>) = body.iter().partition(|line| line.starts_with('<'));
        let input: String = input.iter().map(|line| format!("{}\n", line[1..].trim_start())).collect();
        let now = run(arguments, input);
        assert_eq!(format!("? {}", now.status), *status, "{arguments}");
        assert!(fits(&output, &now.out.lines().collect::<Vec<_>>()), "{arguments}:\n{}", now.out);
        assert_eq!(now.err.is_empty(), now.status == 0, "{arguments}: {}", now.err);
    }
}

#[test]
fn the_comparison_lets_only_sentences_and_new_fields_change() {
    let released = [r#"{"best":"a3","reason":"..."}"#, SENTENCES, "win"];
    assert!(fits(&released, &[r#"{"best":"a3","reason":"It wins.","more":1}"#, "One.", "Two.", "win"]));
    assert!(!fits(&released, &[r#"{"best":"a2","reason":"It wins."}"#, "One.", "win"]));
    assert!(!fits(&released, &[r#"{"best":"a3","reason":null}"#, "One.", "win"]));
    assert!(!fits(&released, &[r#"{"best":"a3","reason":"It wins."}"#, "One.", "tie"]));
}
