use egui::Key;

const DIGIT_ROW: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// The key of the digit row that plays the same cell as a key of the numeric keypad, where 7 is top left.
pub fn on_digit_row(keypad_key: Key) -> Option<Key> {
    let index = DIGIT_ROW.iter().position(|&key| key == keypad_key)?;
    Some(DIGIT_ROW[(2 - index / 3) * 3 + index % 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypad_plays_as_its_keys_lie() {
        let as_they_lie =
            [Key::Num7, Key::Num8, Key::Num9, Key::Num4, Key::Num5, Key::Num6, Key::Num1, Key::Num2, Key::Num3];
        assert_eq!(as_they_lie.map(on_digit_row), DIGIT_ROW.map(Some));
        assert_eq!([Key::Num0, Key::ArrowUp].map(on_digit_row), [None; 2]);
    }
}
