//! One HTTP connection: `/health`, a room's socket at `/rooms/CODE`, or a file of the site.

use std::convert::Infallible;
use std::future::ready;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, HeaderValue, X_CONTENT_TYPE_OPTIONS};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tictactoe_core::room::{Cause, Code};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::limits::{Client, Held, Permit};
use crate::{Server, socket};

const LONGEST_HEAD: usize = 16 * 1024;
/// For a request's head. It also closes a connection that is idle.
const HEAD_TIME: Duration = Duration::from_secs(20);
/// Longer than Caddy keeps an idle connection.
const PROXY_HEAD_TIME: Duration = Duration::from_secs(150);
/// Of a connection that has not become a socket.
const LONGEST_LIFE: Duration = Duration::from_secs(10 * 60);
const BUSY: &[u8] =
    b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 5\r\nConnection: close\r\nContent-Length: 22\r\n\r\n\
    Too many connections.\n";

pub type Answer = Response<Full<Bytes>>;

pub async fn serve(server: Arc<Server>, mut stream: TcpStream, peer: IpAddr) {
    let is_proxy = server.is_proxy(peer);
    let needs = [Some(Held::AnyConnection), (!is_proxy).then_some(Held::Connection(peer.into()))];
    let Some(permits) = needs.into_iter().flatten().map(|it| server.limiter.hold(it)).collect::<Option<Arc<[_]>>>()
    else {
        server.limiter.report_refusal(peer.into(), Cause::TooManyConnections);
        // The reply fits any socket's buffer, so this never blocks.
        let _ = stream.write_all(BUSY).await;
        let _ = stream.shutdown().await;
        return;
    };
    // If this fails, moves only arrive a little later.
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |request| ready(Ok::<_, Infallible>(answer(&server, request, peer, &permits))));
    let mut builder = http1::Builder::new();
    let head_time = if is_proxy { PROXY_HEAD_TIME } else { HEAD_TIME };
    builder.timer(TokioTimer::new()).header_read_timeout(head_time).max_buf_size(LONGEST_HEAD);
    // However it ends, there is nobody left to tell.
    let _ = timeout(LONGEST_LIFE, builder.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}

fn answer(server: &Arc<Server>, request: Request<Incoming>, peer: IpAddr, permits: &Arc<[Permit]>) -> Answer {
    let path = request.uri().path();
    let mut answer = if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let mut answer = plain(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served.\n");
        answer.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
        answer
    } else if path == "/health" && server.store.is_failing() {
        plain(StatusCode::SERVICE_UNAVAILABLE, "The database cannot be written.\n")
    } else if path == "/health" {
        plain(StatusCode::OK, "ok\n")
    } else if let Some(code) = path.strip_prefix("/rooms/").and_then(Code::parse) {
        open_socket(server, request, code, peer, permits)
    } else {
        server
            .config
            .site
            .answer(path, request.headers())
            .unwrap_or_else(|| plain(StatusCode::NOT_FOUND, "Not found.\n"))
    };
    answer.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    answer
}

fn plain(status: StatusCode, text: &'static str) -> Answer {
    let mut answer = Response::new(Full::from(text));
    *answer.status_mut() = status;
    answer.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    answer.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    answer
}

fn open_socket(
    server: &Arc<Server>,
    mut request: Request<Incoming>,
    code: Code,
    peer: IpAddr,
    permits: &Arc<[Permit]>,
) -> Answer {
    let Ok(answer) = create_response_with_body(&request, Full::default) else {
        return plain(StatusCode::BAD_REQUEST, "This is a room's WebSocket. Open the room's link in its place.\n");
    };
    let client = server.client(peer, request.headers());
    let upgrade = hyper::upgrade::on(&mut request);
    let (server, permits) = (Arc::clone(server), Arc::clone(permits));
    tokio::spawn(async move {
        if let Ok(upgraded) = upgrade.await {
            socket::serve(&server, upgraded, code, client).await;
        }
        drop(permits);
    });
    answer
}

impl Server {
    fn is_proxy(&self, address: IpAddr) -> bool {
        self.config.proxies.iter().any(|proxy| proxy.to_canonical() == address.to_canonical())
    }

    /// Each proxy adds its peer on the right. Anything left of the last untrusted address may be forged.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let hops = hops.map_while(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
        [peer].into_iter().chain(hops).find(|&hop| !self.is_proxy(hop)).unwrap_or(peer).into()
    }
}
