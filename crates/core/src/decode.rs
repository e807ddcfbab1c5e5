//! Bytes to text, for saves, records and typed lines. A byte-order mark or a label names the encoding.
//!
//! encoding_rs and the browser's `TextDecoder` follow one standard. The page uses the browser's, so that the tables of
//! the older encodings stay out of its download.

use encoding_rs::Encoding;

pub const UTF_8: &str = "utf-8";

/// A byte-order mark overrules the label. None if the label is unknown, or the bytes are not in that encoding.
pub fn text(bytes: &[u8], label: &str) -> Option<String> {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => labelled(&bytes[mark..], encoding.name()),
        None => labelled(bytes, label),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn labelled(bytes: &[u8], label: &str) -> Option<String> {
    Encoding::for_label(label.as_bytes())?.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

#[cfg(target_arch = "wasm32")]
fn labelled(bytes: &[u8], label: &str) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    web_sys::TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}

/// Turns a stream into UTF-8 a byte at a time, so that it never waits for more input than a character needs.
#[cfg(not(target_arch = "wasm32"))]
pub struct Stream(encoding_rs::Decoder);

#[cfg(not(target_arch = "wasm32"))]
impl Default for Stream {
    fn default() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Stream {
    /// Adds what this byte completes, or with None what the stream's end does. Bad bytes become U+FFFD.
    pub fn push(&mut self, byte: Option<u8>, utf8: &mut Vec<u8>) {
        let mut buffer = [0; 16];
        let (_, _, length, _) = self.0.decode_to_utf8(byte.as_slice(), &mut buffer, byte.is_none());
        utf8.extend(&buffer[..length]);
        if byte.is_none() {
            // A decoder that has ended must not be used again, and a terminal can be read past its end.
            *self = Self::default();
        }
    }
}
