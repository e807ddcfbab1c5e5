use std::io::Read;
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::*;

impl Conversation {
    fn start(arguments: &str, home: &Path) -> Self {
        Self::with(at_home(arguments, home))
    }

    fn types(&mut self, entries: &str) -> &mut Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{}", entries.replace(' ', "\n")).unwrap();
        self
    }

    fn says(&mut self, words: &str) -> &mut Self {
        assert!((0..1000).any(|_| self.line().contains(words)), "it never said {words:?}");
        self
    }

    /// The rest of its output, once its input has ended.
    fn finish(&mut self) -> String {
        let (status, rest) = self.end();
        assert_eq!(status, 0, "{rest}");
        rest
    }
}

/// An address that stays the test's own while the server behind it stops, or starts on another port.
struct Relay {
    address: String,
    server: Arc<Mutex<Option<String>>>,
}

impl Relay {
    fn new() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self { address: format!("http://{}/", listener.local_addr().unwrap()), server: Arc::default() };
        let server = Arc::clone(&relay.server);
        thread::spawn(move || {
            for player in listener.incoming().map(Result::unwrap) {
                if let Some(server) = &*server.lock().unwrap() {
                    pass_on(&player, server);
                }
            }
        });
        relay
    }

    fn lead_to(&self, server: Option<&str>) {
        *self.server.lock().unwrap() = server.map(Into::into);
    }
}

fn connect(address: &str) -> TcpStream {
    TcpStream::connect(format!("127.0.0.1:{}", port_of(address))).unwrap()
}

/// Copies both ways between a player and a server, until either closes.
fn pass_on(player: &TcpStream, server: &str) {
    let server = connect(server);
    for ends in [[player, &server], [&server, player]] {
        let [mut from, mut to] = ends.map(|end| end.try_clone().unwrap());
        thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both)));
    }
}

fn at_home(arguments: &str, home: &Path) -> Command {
    let mut command = tictactoe(arguments);
    command.env("TICTACTOE_DATA_DIR", home).current_dir(home);
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        command.env_remove(name).env_remove(name.to_uppercase());
    }
    command
}

/// With its address.
fn serve(home: &Path) -> (Conversation, String) {
    let mut server = Conversation::start("serve --listen 127.0.0.1:0", home);
    let address = server.line();
    (server, address)
}

fn port_of(address: &str) -> &str {
    address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix('/').unwrap()
}

fn get(address: &str, path: &str) -> String {
    let mut stream = connect(address);
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\nAccept-Encoding: identity\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn two_scripts_play_two_rounds_with_all_their_entries_given_at_once() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path());
    let mut ada = Conversation::start(&format!("play --invite {address} --as o --name Ada"), home.path());
    ada.types("a1 hint b2 b1 new b2 leave");
    let link = ada.line();
    assert!(link.starts_with(&format!("{address}#room=")) && link.len() == address.len() + 15, "{link}");
    let mut ben = Conversation::start(&format!("play --join {} --name \u{1b}[2JBen", link.to_lowercase()), home.path());
    ben.types("b2 a3 c1 review new c3");
    let [ada, ben] = [&mut ada, &mut ben].map(Conversation::finish);
    let refusals = ["The coach is off", "That cell is taken."];
    assert_in_order(
        &ada,
        &["You are O.", "[2JBen has joined.", "X plays b2.", "O plays a1.", refusals[0], refusals[1]],
    );
    assert!(ben.contains("Ada has left the room."), "{ben}");
    for output in [&ada, &ben] {
        assert_in_order(output, &["Record: classic b2 a1 a3 b1 c1", "O plays b2.", "X plays c3.", "O forfeits"]);
        assert!(output.ends_with("X wins: 2, O wins: 0, ties: 0\n") && !output.contains('\u{1b}'), "{output}");
    }
}

#[test]
fn a_round_outlives_a_killed_server_and_a_closed_terminal() {
    let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (server, address) = serve(home.path());
    let relay = Relay::new();
    relay.lead_to(Some(&address));
    let mut ada = Conversation::start(&format!("play ultimate --invite {}", relay.address), home.path());
    let join = format!("play --join {}", ada.line());
    let mut ben = Conversation::start(&format!("{join} --name Ben"), home.path());
    ada.types("e5").says("X plays e5.");
    relay.lead_to(None);
    drop(server);
    ada.says("Reconnecting");
    let (_server, address) = serve(home.path());
    relay.lead_to(Some(&address));
    ben.types("d4").says("O plays d4.");
    ada.says("O plays d4.");
    drop(ben);
    ada.says("Ben is away.");

    for (arguments, home) in [(join.clone(), &elsewhere), (format!("{join} --name Cy"), &home)] {
        let third = run_command(at_home(&arguments, home.path()), "");
        assert_eq!((third.status, third.out.as_str()), (1, ""));
        assert!(third.err.contains("The room is full"), "{third:?}");
    }
    let mut ben = Conversation::start(&join, home.path());
    ada.says("Ben is here.").types("b2");
    ben.says("You are O.").says("X plays b2.").types("undo");
    assert_in_order(&ben.finish(), &["Waiting for your friend to answer", "To come back to this room"]);
    ada.says("Ben asks to take back a move.");
}

#[test]
fn what_cannot_work_is_refused_with_its_cause() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path());
    let unused = Relay::new().address;
    for (arguments, status, cause) in [
        (format!("play --join {address}#room=QK7M-RX4D"), 1, "There is no such room"),
        (format!("play --join {address}#room=QK7M"), 1, "eight letters and digits"),
        ("play --join QK7M-RX4D".into(), 1, "whole link"),
        (format!("play --invite {unused}"), 1, "cannot be reached"),
        (format!("play --invite {address}elsewhere"), 1, "HTTP 404"),
        (format!("play b2 --invite {address}"), 1, "empty board"),
        ("play --invite ftp://127.0.0.1".into(), 2, "address is like"),
        (format!("play --invite {address} --level hard"), 2, "cannot be used with"),
        (format!("play gomoku --join {address}#room=QK7M-RX4D"), 2, "cannot be used with"),
        ("play --name Ada".into(), 2, "--invite"),
        (format!("serve --data other --listen 127.0.0.1:{}", port_of(&address)), 1, "cannot listen on 127.0.0.1"),
        ("serve --listen 127.0.0.1:0".into(), 1, "another server has it open"),
        ("serve --listen 127.0.0.1:0 --site missing".into(), 1, "cannot serve the site in missing: index.html"),
        ("open b2 b2".into(), 1, "move 2 (b2)"),
        ("open http://127.0.0.1/#room=1".into(), 1, "eight letters and digits"),
        ("open http://127.0.0.1/#room=QK7M-RX4D".into(), 1, "no display"),
    ] {
        // Other systems have a display.
        if cause == "no display" && !cfg!(target_os = "linux") {
            continue;
        }
        let run = run_command(at_home(&arguments, home.path()), "");
        assert!(run.status == status && run.out.is_empty() && run.err.contains(cause), "{arguments}: {run:?}");
    }
}

#[test]
fn a_build_serves_its_own_site_or_else_one_that_is_there_or_says_how_to_join() {
    let home = tempfile::tempdir().unwrap();
    let (server, address) = serve(home.path());
    if let Some(site) = option_env!("TICTACTOE_SITE").filter(|folder| !folder.is_empty()) {
        return assert!(get(&address, "/").ends_with(&std::fs::read_to_string(format!("{site}/index.html")).unwrap()));
    }
    assert!(get(&address, "/health").starts_with("HTTP/1.0 200") && get(&address, "/").contains("Join from the game"));
    Conversation::start(&format!("play --invite {address}"), home.path()).says("A browser cannot play here");
    drop(server);
    std::fs::create_dir_all(home.path().join("dist/web")).unwrap();
    std::fs::write(home.path().join("dist/web/index.html"), "The game").unwrap();
    let (_server, address) = serve(home.path());
    assert!(get(&address, "/").ends_with("The game"));
}

#[cfg(unix)]
#[test]
fn the_server_stops_cleanly_on_sigterm_with_players_connected() {
    let home = tempfile::tempdir().unwrap();
    let mut server = Conversation::start("serve --listen 127.0.0.1:0 --public-url example.org", home.path());
    let mut ada = Conversation::start(&format!("play --invite {} --name Ada", server.line()), home.path());
    let code = ada.line().strip_prefix("https://example.org/#room=").unwrap().to_owned();
    let kill = Command::new("sh").args(["-c", &format!("kill -TERM {}", server.child.id())]).status();
    assert!(kill.unwrap().success());
    assert_eq!(server.finish(), "");
    let log = io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(log.contains("stopping on SIGTERM") && !log.contains(&code) && !log.contains("Ada"), "{log}");
    ada.says("Reconnecting");
}

#[cfg(unix)]
#[test]
fn the_servers_folder_may_be_a_link_as_systemd_makes_it() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join("private/rooms")).unwrap();
    std::os::unix::fs::symlink("private/rooms", home.path().join("server")).unwrap();
    let (_server, address) = serve(home.path());
    assert!(Conversation::start(&format!("play --invite {address}"), home.path()).line().contains("#room="));
    assert!(home.path().join("private/rooms/rooms.redb").is_file() && home.path().join("server").is_symlink());
}

/// A proxy that leads only to this server, and only with Ada's password. It reports what it is asked for.
fn mock_proxy(server: &str) -> (String, mpsc::Receiver<String>) {
    let (listener, (asked, requests)) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), mpsc::channel());
    let (address, server) = (listener.local_addr().unwrap(), server.to_owned());
    thread::spawn(move || {
        for mut player in listener.incoming().map(Result::unwrap) {
            let lines = BufReader::new(&player).lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            asked.send(head[0].clone()).unwrap();
            if !head.contains(&"Proxy-Authorization: Basic YWRhOnB3".into()) {
                player.write_all(b"HTTP/1.1 407 Who is it\r\n\r\n").unwrap();
                continue;
            }
            player.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
            pass_on(&player, &server);
        }
    });
    (address.to_string(), requests)
}

#[test]
fn a_server_far_away_is_reached_through_the_proxy_and_one_nearby_is_not() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path());
    let (proxy, requests) = mock_proxy(&address);
    let invite = |server: &str, variable: &str, user: &str| {
        let mut command = at_home(&format!("play --invite {server}"), home.path());
        command.env(variable, format!("http://{user}{proxy}"));
        command
    };
    for variable in ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"] {
        let link = Conversation::with(invite("http://rooms.invalid", variable, "ada:pw@")).line();
        assert!(link.starts_with("http://rooms.invalid/#room="), "{link}");
        assert_eq!(requests.try_recv().unwrap(), "CONNECT rooms.invalid:80 HTTP/1.1");
    }
    for variable in ["https_proxy", "HTTPS_PROXY"] {
        let refused = run_command(invite("rooms.invalid", variable, ""), "");
        assert!(refused.status == 1 && refused.err.contains("proxy authorization required"), "{refused:?}");
        assert_eq!(requests.try_recv().unwrap(), "CONNECT rooms.invalid:443 HTTP/1.1");
    }
    assert!(Conversation::with(invite(&address, "all_proxy", "")).line().starts_with(&address));
    assert!(requests.try_recv().is_err());
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_that_cannot_write_says_so_and_keeps_its_database_until_it_can() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new("sh");
    // A write past the limit on a file's size then fails as on a full disk, and does not end the process.
    command.args(["-c", "trap '' XFSZ; exec \"$0\" serve --listen 127.0.0.1:0", PROGRAM]);
    command.env("TICTACTOE_DATA_DIR", home.path());
    let mut server = Conversation::with(command);
    let (address, id) = (server.line(), server.child.id().try_into().unwrap());
    let (_, most) = rlimit::Resource::FSIZE.get().unwrap();
    let limit_files_to = |bytes| rlimit::prlimit(id, rlimit::Resource::FSIZE, Some((bytes, most)), None).unwrap();
    let mut ada = Conversation::start(&format!("play --invite {address}"), home.path());
    let mut ben = Conversation::start(&format!("play --join {} --name Ben", ada.line()), home.path());
    ada.says("Ben has joined.");

    limit_files_to(0);
    ada.types("b2");
    assert!((0..10_000).any(|_| get(&address, "/health").starts_with("HTTP/1.0 503")));
    let mut second = Conversation::start("serve --listen 127.0.0.1:0", home.path());
    assert_eq!(second.next_line(), None, "a second server has started");
    assert!(io::read_to_string(second.child.stderr.take().unwrap()).unwrap().contains("another server has it open"));

    limit_files_to(most);
    ben.says("X plays b2.");
    assert!(get(&address, "/health").starts_with("HTTP/1.0 200"));
}

#[test]
fn a_terminal_joins_a_class_comes_back_to_it_and_ends_with_it() {
    use tokio_tungstenite::tungstenite::client;

    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path());
    let (mut holder, _) =
        client(format!("{}rooms/QK7M-RX4D", address.replace("http", "ws")), connect(&address)).unwrap();
    let opening = format!(r#"{{"type":"hello","version":1,"secret":"{:032}","open_class":"classic"}}"#, 0);
    holder.send(opening.into()).unwrap();
    holder.read().unwrap();
    let mut number = 0;
    let mut steer = |act: &str| {
        number += 1;
        holder.send(format!(r#"{{"type":"class","number":{number},"act":{act}}}"#).into()).unwrap();
        while !holder.read().unwrap().to_string().contains(&format!(r#""handled":{number},"#)) {}
    };
    let join =
        |name: &str| Conversation::start(&format!("play --join {address}#class=QK7M-RX4D --name {name}"), home.path());
    let mut ada = join("Ada");
    ada.says("Waiting for the class to start.");
    steer(r#""pair""#);
    ada.says("Pairing 1. Your partner: Computer. You are X.").types("hint undo b2 quit");
    ada.says("The coach is off").says("There is no undo in a class.").says("#class=QK7M-RX4D'").finish();
    steer(r#"{"close-door":true}"#);
    assert_eq!(join("Ben").end().0, 1);
    let mut ada = join("Ada");
    ada.types("forfeit forfeit").says("A new round begins.").says("Waiting for the next pairing.");
    steer(r#"{"send":"lesson=fork"}"#);
    ada.says(&format!("{address}#lesson=fork"));
    steer(r#""finish""#);
    assert!(ada.finish().ends_with("Well played, everyone!\nPlace 1, Ada, points: 0\n"));
}
