//! The licences of the game and of all that is compiled into it, as the build gathered them.

use std::sync::LazyLock;

const DEFLATED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/licences.deflate"));

static TEXT: LazyLock<String> = LazyLock::new(|| {
    let bytes = miniz_oxide::inflate::decompress_to_vec(DEFLATED).expect("the build compressed it");
    String::from_utf8_lossy(&bytes).into_owned()
});

pub fn text() -> &'static str {
    &TEXT
}
