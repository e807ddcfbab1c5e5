//! The site's files, held in memory as gzip.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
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

pub struct Site {
    files: HashMap<String, File>,
    is_the_game: bool,
}

struct File {
    gzipped: Bytes,
    /// Hardly anyone asks for it.
    plain: OnceLock<Bytes>,
}

impl File {
    fn of_gzipped(gzipped: Bytes) -> Self {
        Self { gzipped, plain: OnceLock::new() }
    }

    fn of(plain: impl Read) -> io::Result<Self> {
        let mut gzipped = Vec::new();
        GzEncoder::new(plain, Compression::default()).read_to_end(&mut gzipped)?;
        Ok(Self::of_gzipped(gzipped.into()))
    }

    fn plain(&self) -> Bytes {
        let unpack = || {
            let mut plain = Vec::new();
            GzDecoder::new(&*self.gzipped).read_to_end(&mut plain).expect("we compressed it");
            plain.into()
        };
        self.plain.get_or_init(unpack).clone()
    }

    /// gzip ends in a checksum and the length.
    fn tag(&self) -> String {
        format!("W/\"{:x}\"", self.gzipped.last_chunk().copied().map_or(0, u64::from_le_bytes))
    }
}

impl Site {
    /// One page in place of the game, which says how to join without it.
    pub fn stand_in(html: &str) -> io::Result<Self> {
        Ok(Self { files: [(INDEX.into(), File::of(html.as_bytes())?)].into(), is_the_game: false })
    }

    /// From paths and their contents as gzip.
    pub fn embedded(files: &[(&str, &'static [u8])]) -> io::Result<Self> {
        Self::of(files.iter().map(|&(path, gzipped)| (path.into(), File::of_gzipped(gzipped.into()))).collect())
    }

    /// Hidden files and links inside it are left out.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        let index = folder.join(INDEX);
        index.metadata().map_err(|error| io::Error::new(error.kind(), format!("{INDEX}: {error}")))?;
        let (mut files, mut size) = (HashMap::new(), 0);
        let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in walkdir::WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if let (true, Ok(path)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
                size += entry.metadata()?.len();
                if size > LARGEST {
                    return Err(io::Error::other("it holds more than 64 MiB"));
                }
                files.insert(path.to_string_lossy().replace('\\', "/"), File::of(std::fs::File::open(entry.path())?)?);
            }
        }
        Self::of(files)
    }

    fn of(mut files: HashMap<String, File>) -> io::Result<Self> {
        let index = files.get_mut(INDEX).ok_or_else(|| io::Error::other(format!("{INDEX} is not a plain file")))?;
        *index = File::of(String::from_utf8_lossy(&index.plain()).replace(NO_SERVER, OWN_SERVER).as_bytes())?;
        Ok(Self { files, is_the_game: true })
    }

    pub fn is_the_game(&self) -> bool {
        self.is_the_game
    }

    pub(crate) fn answer(&self, path: &str, request: &HeaderMap) -> Option<Answer> {
        let path = if path == "/" { INDEX } else { path.strip_prefix('/')? };
        let file = self.files.get(path)?;
        let listed = |name| request.get_all(name).iter().flat_map(|list| list.to_str().unwrap_or("").split(','));
        let tag = file.tag();
        // The folder's name changes with anything in the site.
        let caching = if path.starts_with("app-") { "public, max-age=31536000, immutable" } else { "no-cache" };
        let answer =
            Response::builder().header(CACHE_CONTROL, caching).header(ETAG, &tag).header(VARY, ACCEPT_ENCODING);
        if listed(IF_NONE_MATCH).any(|known| known.trim() == tag) {
            return answer.status(StatusCode::NOT_MODIFIED).body(Full::default()).ok();
        }
        let answer = answer.header(CONTENT_TYPE, media_type(path));
        if listed(ACCEPT_ENCODING).any(accepts_gzip) {
            answer.header(CONTENT_ENCODING, "gzip").body(file.gzipped.clone().into()).ok()
        } else {
            answer.body(file.plain().into()).ok()
        }
    }
}

fn accepts_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
    name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
