//! Lines of text from a stream that may hold anything, in bounded memory.

use std::io::{self, BufRead};

use tictactoe_core::record::MAX_LENGTH;
use tictactoe_text::t;

/// One garbled line is only a bad line. This many show that the whole stream is not text.
const MOST_BINARY_LINES: u32 = 8;

/// Why no more can be read.
#[derive(Debug)]
pub enum Unreadable {
    TooLong,
    Binary,
    Utf16,
    Io(io::Error),
}

impl Unreadable {
    pub fn words(&self) -> String {
        match self {
            Self::TooLong => t!(input_too_long),
            Self::Binary => t!(input_binary),
            Self::Utf16 => t!(input_utf16),
            Self::Io(error) => t!(input_failed, cause = error.to_string()),
        }
    }
}

pub struct Lines<R> {
    input: R,
    /// Of the line last asked for, from 1.
    number: u64,
    binary_lines: u32,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, number: 0, binary_lines: 0, after_return: false }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line, which may end in LF, CRLF or CR. Nothing past its end is waited for.
    pub fn read(&mut self) -> Result<Option<Vec<u8>>, Unreadable> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let Some(byte) = io::Read::bytes(&mut self.input).next().transpose().map_err(Unreadable::Io)? else {
                return if line.is_empty() { Ok(None) } else { self.vet(line).map(Some) };
            };
            match (byte, std::mem::replace(&mut self.after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return self.vet(line).map(Some),
                _ if line.len() == MAX_LENGTH => return Err(Unreadable::TooLong),
                _ => line.push(byte),
            }
        }
    }

    fn vet(&mut self, line: Vec<u8>) -> Result<Vec<u8>, Unreadable> {
        let has_utf16_mark = matches!(line[..], [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..]);
        if self.number == 1 && has_utf16_mark {
            return Err(Unreadable::Utf16);
        }
        let has_controls = || line.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        if line.contains(&0) || (str::from_utf8(&line).is_err() && has_controls()) {
            self.binary_lines += 1;
        }
        if self.binary_lines >= MOST_BINARY_LINES { Err(Unreadable::Binary) } else { Ok(line) }
    }
}
