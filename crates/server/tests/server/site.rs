use super::*;

const PAGE: &str = r#"<meta name="rooms" content="" />"#;

fn serving_a_site() -> (tempfile::TempDir, Running) {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("app-1")).unwrap();
    for (name, text) in
        [("index.html", PAGE), ("app-1/game.wasm", &"module".repeat(999)), (".hidden", ""), ("../outside", "")]
    {
        fs::write(site.join(name), text).unwrap();
    }
    start_with(|config| config.site = Site::from_folder(&site).unwrap())
}

#[test]
fn the_page_names_its_own_server_and_is_always_checked() {
    let (_data, server) = serving_a_site();
    let (head, body) = server.http("GET /?from=chat", "");
    assert!(head.contains("cache-control: no-cache") && head.contains("content-type: text/html"), "{head}");
    assert_eq!(body, br#"<meta name="rooms" content="./" />"#);
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    let (head, body) = server.http("GET /index.html", &format!("If-None-Match: \"other\", W/{tag}\r\n"));
    assert!(head.starts_with("http/1.1 304") && body.is_empty(), "{head}");
    assert!(server.http("GET /app-1/game.wasm", &format!("If-None-Match: W/{tag}\r\n")).0.starts_with("http/1.1 200"));
    assert_eq!(server.enter(CODE, hello(1, true)).latest["has_site"], true);
}

#[test]
fn the_game_is_compressed_for_those_who_ask_and_kept_for_good() {
    let (_data, server) = serving_a_site();
    let mut answers =
        (0..10_000).map(|_| server.http("GET /app-1/game.wasm", "Accept-Encoding: br;q=0, gzip;q=0.5\r\n"));
    let (head, body) = answers.find(|(head, _)| head.contains("content-encoding")).unwrap();
    for header in ["content-encoding: gzip", "content-type: application/wasm", "immutable", "vary: accept-encoding"] {
        assert!(head.contains(header), "{head}");
    }
    assert!(body.len() < 100);
    assert_eq!(std::io::read_to_string(flate2::read::GzDecoder::new(&body[..])).unwrap(), "module".repeat(999));
    let (head, body) = server.http("GET /app-1/game.wasm", "Accept-Encoding: gzip, deflate, br\r\n");
    assert!(head.contains("content-encoding: br"), "{head}");
    assert_eq!(std::io::read_to_string(brotli::Decompressor::new(&body[..], 4096)).unwrap(), "module".repeat(999));
    for refusal in ["", "Accept-Encoding: gzip;q=0\r\n"] {
        assert_eq!(server.http("GET /app-1/game.wasm", refusal).1.len(), 6 * 999);
    }
    let (head, body) = server.http("HEAD /app-1/game.wasm", "");
    assert!(head.contains("content-length: 5994") && body.is_empty(), "{head}");
}

#[test]
fn nothing_else_is_served() {
    let (_data, server) = serving_a_site();
    assert!(server.http("GET /health", "").0.starts_with("http/1.1 200"));
    assert!(server.http("POST /", "").0.starts_with("http/1.1 405"));
    for path in ["/app-1", "/.hidden", "/../outside", "/app-1/../../outside", "/%2e%2e/outside", "/rooms/", "/rooms/x"]
    {
        assert!(server.http(&format!("GET {path}"), "").0.starts_with("http/1.1 404"), "{path}");
    }
}
