use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tictactoe_core::rules::Position;
use tictactoe_text::records;

use super::*;

const SAMPLES: [&str; 13] = [
    PSQ,
    SGF,
    PLAYOK,
    UPGN,
    "(;GM[4]SZ[9]AB[aa:bb]AW[cc:dd]AE[aa];W[ee])",
    "Your move: “https://example.org/#classic%2Cb2%2Ca1”.",
    "gomoku 1. h8_i9 2. g7 {note} x-forfeits",
    "1. 5 1 2. 9 1-0",
    "(;CA[Shift_JIS]C[表\\]];B[hh])",
    "playok.com/p/?g=gm+h8i9#1 https://gomocalc.com/#/h8",
    r#"{"record":"classic а1"}"#,
    "XO.|.X.|..O",
    "   a b c\n3  X|O|\n---+--\n2  |X|\n1  ||O",
];

/// A sample with a few stretches replaced, by any bytes or by a stretch of another.
fn mutated() -> impl Strategy<Value = Vec<u8>> {
    let borrowed = (select(&SAMPLES[..]), any::<Index>(), 0..12_usize)
        .prop_map(|(sample, at, length)| sample.bytes().skip(at.index(sample.len())).take(length).collect());
    let patch = prop_oneof![prop::collection::vec(any::<u8>(), 0..3), borrowed];
    let edits = prop::collection::vec((any::<Index>(), 0..6_usize, patch), 1..4);
    (select(&SAMPLES[..]), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, length, patch) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_a_legal_game_or_a_short_printable_message(
        bytes in prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..200), 9 => mutated()]
    ) {
        match import::read(&bytes) {
            Ok(Imported { record, .. }) => prop_assert_eq!(record.to_string().parse::<Position>(), Ok(record)),
            Err(error) => {
                let message = records::refusal(&error);
                prop_assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
            }
        }
    }
}
