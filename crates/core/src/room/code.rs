//! A room's code, and the secret that proves who owns a seat. The client makes both from random bytes.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Crockford's base 32.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub fn of(random: [u8; CODE_LENGTH]) -> Self {
        Self(random.map(|byte| DIGITS[usize::from(byte) % DIGITS.len()]))
    }

    /// Reads it in any case, with or without the hyphen, and with the letters that look like 0 and 1.
    pub fn parse(text: &str) -> Option<Self> {
        let is_separator = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let digit = |c: char| match c.to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            other => DIGITS.iter().copied().find(|&digit| char::from(digit) == other),
        };
        let digits = text.chars().filter(|c| !is_separator(c)).take(CODE_LENGTH + 1).map(digit);
        digits.collect::<Option<Vec<u8>>>()?.try_into().ok().map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(CODE_LENGTH / 2);
        write!(f, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}

/// 128 bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(u128);

impl Secret {
    pub fn of(random: [u8; 16]) -> Self {
        Self(u128::from_be_bytes(random))
    }

    pub fn bytes(self) -> [u8; 16] {
        self.0.to_be_bytes()
    }
}

/// It prints no digits, so that a secret cannot slip into a log.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        format!("{:032x}", secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_whole = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(&text, 16).ok().filter(|_| is_whole).map(Self).ok_or("not 32 hexadecimal digits")
    }
}
