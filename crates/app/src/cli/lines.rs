//! Lines of text from a stream that may hold anything, in bounded memory.

use std::io::{self, BufRead};

use tictactoe_core::decode::Stream;
use tictactoe_core::record::MAX_LENGTH;
use tictactoe_text::t;

/// One garbled line is only a bad line. This many show that the whole stream is not text.
const MOST_BINARY_LINES: u32 = 8;

/// Why no more can be read.
#[derive(Debug)]
pub enum Unreadable {
    TooLong,
    Binary,
    Io(io::Error),
}

impl Unreadable {
    pub fn words(&self) -> String {
        match self {
            Self::TooLong => t!(input_too_long),
            Self::Binary => t!(input_binary),
            Self::Io(error) => t!(input_failed, cause = error.to_string()),
        }
    }
}

pub struct Lines<R> {
    input: R,
    decoder: Stream,
    /// The number of the line last asked for, counting from 1.
    number: u64,
    binary_lines: u32,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, decoder: Stream::default(), number: 0, binary_lines: 0, after_return: false }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line in UTF-8, which may end in LF, CRLF or CR. Nothing past its end is waited for.
    pub fn read(&mut self) -> Result<Option<Vec<u8>>, Unreadable> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let byte = io::Read::bytes(&mut self.input).next().transpose().map_err(Unreadable::Io)?;
            self.decoder.push(byte, &mut line);
            match line.pop_if(|last| matches!(last, b'\n' | b'\r')) {
                Some(b'\n') if line.is_empty() && self.after_return => self.after_return = false,
                _ if line.len() > MAX_LENGTH => return Err(Unreadable::TooLong),
                None if byte.is_some() => {}
                None if line.is_empty() => return Ok(None),
                end => {
                    self.after_return = end == Some(b'\r');
                    return self.refuse_binary(line).map(Some);
                }
            }
        }
    }

    fn refuse_binary(&mut self, line: Vec<u8>) -> Result<Vec<u8>, Unreadable> {
        let has_controls = line.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        if line.contains(&0) || (has_controls && has_bad_bytes(&line)) {
            self.binary_lines += 1;
        }
        if self.binary_lines >= MOST_BINARY_LINES { Err(Unreadable::Binary) } else { Ok(line) }
    }
}

/// Whether some of a line that was read could not be decoded.
pub fn has_bad_bytes(line: &[u8]) -> bool {
    String::from_utf8_lossy(line).contains(char::REPLACEMENT_CHARACTER)
}
