//! The site's files, held in memory.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::thread;

use flate2::read::GzEncoder;
use flate2::{Compression, Crc};
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use hyper::{HeaderMap, Response, StatusCode};

use crate::http::Answer;

const INDEX: &str = "index.html";
/// The page as it is built names no server for rooms. Here it names its own.
const NO_SERVER: &str = r#"<meta name="rooms" content="" />"#;
const OWN_SERVER: &str = r#"<meta name="rooms" content="./" />"#;
/// Ten times the site, in bytes. More is a folder that was named by mistake.
const LARGEST: u64 = 64 * 1024 * 1024;

/// Each one's name and compressor, in order of preference.
const CODINGS: [(&str, Compressor); 2] = [
    // Brotli's two highest qualities are far slower. Browsers ask for it only over HTTPS or from localhost.
    ("br", |plain| Box::new(brotli::CompressorReader::new(plain, 4096, 9, 22))),
    ("gzip", |plain| Box::new(GzEncoder::new(plain, Compression::default()))),
];

type Compressor = for<'a> fn(&'a [u8]) -> Box<dyn Read + 'a>;

pub struct Site {
    files: Arc<HashMap<String, File>>,
    is_the_game: bool,
}

struct File {
    plain: Bytes,
    /// In each of the [`CODINGS`].
    compressed: [OnceLock<Bytes>; 2],
    tag: String,
}

impl File {
    fn of(plain: Vec<u8>) -> Self {
        let mut checksum = Crc::new();
        checksum.update(&plain);
        Self {
            tag: format!("W/\"{:x}-{:x}\"", checksum.sum(), plain.len()),
            plain: plain.into(),
            compressed: Default::default(),
        }
    }

    fn compress(&self) {
        for ((_, compressor), kept) in CODINGS.iter().zip(&self.compressed) {
            let mut bytes = Vec::new();
            compressor(&self.plain).read_to_end(&mut bytes).expect("it is all in memory");
            kept.get_or_init(|| bytes.into());
        }
    }
}

impl Site {
    /// One page in place of the game, which says how to join without it.
    pub fn placeholder(html: String) -> Self {
        Self { files: Arc::new([(INDEX.into(), File::of(html.into()))].into()), is_the_game: false }
    }

    /// Hidden files and links inside it are left out.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        let index = folder.join(INDEX);
        index.metadata().map_err(|error| io::Error::new(error.kind(), format!("{INDEX}: {error}")))?;
        let (mut files, mut size) = (Vec::new(), 0);
        let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in walkdir::WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if let (true, Ok(path)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
                size += entry.metadata()?.len();
                if size > LARGEST {
                    return Err(io::Error::other("it holds more than 64 MiB"));
                }
                files.push((path.to_string_lossy().replace('\\', "/"), std::fs::read(entry.path())?));
            }
        }
        Self::of(files)
    }

    /// From paths and their contents.
    pub fn of(mut files: Vec<(String, Vec<u8>)>) -> io::Result<Self> {
        let index = files.iter_mut().find(|(path, _)| path == INDEX);
        let (_, index) = index.ok_or_else(|| io::Error::other(format!("{INDEX} is not a plain file")))?;
        *index = String::from_utf8_lossy(index).replace(NO_SERVER, OWN_SERVER).into();
        let files: Arc<HashMap<_, _>> =
            Arc::new(files.into_iter().map(|(path, bytes)| (path, File::of(bytes))).collect());
        // Compressing takes a moment, for which nothing waits: until then, a file is sent as it is.
        let unpacked = Arc::clone(&files);
        thread::Builder::new().spawn(move || unpacked.values().for_each(File::compress))?;
        Ok(Self { files, is_the_game: true })
    }

    pub fn is_the_game(&self) -> bool {
        self.is_the_game
    }

    pub(crate) fn answer(&self, path: &str, request: &HeaderMap) -> Option<Answer> {
        let path = if path == "/" { INDEX } else { path.strip_prefix('/')? };
        let file = self.files.get(path)?;
        let listed = |name| request.get_all(name).iter().flat_map(|list| list.to_str().unwrap_or("").split(','));
        // The `app-` folder gets a new name whenever the site changes, so its files can be cached for good.
        let caching = if path.starts_with("app-") { "public, max-age=31536000, immutable" } else { "no-cache" };
        let answer =
            Response::builder().header(CACHE_CONTROL, caching).header(ETAG, &file.tag).header(VARY, ACCEPT_ENCODING);
        if listed(IF_NONE_MATCH).any(|known| known.trim() == file.tag) {
            return answer.status(StatusCode::NOT_MODIFIED).body(Full::default()).ok();
        }
        let answer = answer.header(CONTENT_TYPE, media_type(path));
        let mut ready =
            CODINGS.iter().zip(&file.compressed).filter_map(|(&(name, _), bytes)| Some((name, bytes.get()?)));
        match ready.find(|&(name, _)| listed(ACCEPT_ENCODING).any(|coding| accepts(coding, name))) {
            Some((name, bytes)) => answer.header(CONTENT_ENCODING, name).body(bytes.clone().into()).ok(),
            None => answer.body(file.plain.clone().into()).ok(),
        }
    }
}

fn accepts(coding: &str, wanted: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
    name.trim().eq_ignore_ascii_case(wanted) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("otf") => "font/otf",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_never_waits_for_a_file_to_be_compressed() {
        let site = Site { files: Arc::new([(INDEX.into(), File::of(vec![0; 99]))].into()), is_the_game: true };
        let request = HeaderMap::from_iter([(ACCEPT_ENCODING, "gzip".parse().unwrap())]);
        let is_compressed = || site.answer("/", &request).unwrap().headers().contains_key(CONTENT_ENCODING);
        assert!(!is_compressed());
        site.files[INDEX].compress();
        assert!(is_compressed());
    }
}
