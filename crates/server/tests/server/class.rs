use super::*;

const CLASS: &str = "C1A5-5000";
const HOLDER: u8 = 9;

fn visitor(who: u8) -> Value {
    json!({"type": "hello", "version": 1, "secret": format!("{who:02x}").repeat(16), "knows_classes": true})
}

impl Player {
    /// Returns once it has been handled.
    fn asks_class(&mut self, number: u64, act: Value) -> &Value {
        self.send(json!({"type": "class", "number": number, "act": act}));
        self.until(|state| state["handled"] == number)
    }

    fn plays(&mut self, cell: &str) {
        self.send(json!({"type": "request", "after": self.latest["room"]["room"]["number"], "act": {"move": cell}}));
    }

    fn sees_own(&mut self, record: &str) {
        self.until(|state| state["room"]["room"]["record"] == record);
    }
}

/// The holder and four pupils, who have just been paired.
fn class(server: &Running) -> (Player, [Player; 4]) {
    let mut opening = visitor(HOLDER);
    opening["open_class"] = "classic".into();
    let mut holder = server.enter(CLASS, opening);
    let mut pupils = [1, 2, 3, 4].map(|who| {
        let mut pupil = server.enter(CLASS, visitor(who));
        pupil.asks_class(1, json!({"join": {"name": format!("Pupil {who}"), "face": "pig"}}));
        pupil
    });
    holder.asks_class(1, json!("pair"));
    pupils.iter_mut().for_each(|pupil| pupil.sees_own("classic"));
    (holder, pupils)
}

#[test]
fn a_move_goes_to_the_partner_and_the_holder_and_to_nobody_else() {
    let (_data, server) = start_with(|_| ());
    let (mut holder, [mut x, mut o, mut other, _fourth]) = class(&server);
    x.plays("b2");
    o.sees_own("classic b2");
    holder.until(|state| state["boards"][0]["room"]["record"] == "classic b2");
    holder.asks_class(2, json!({"game": "four"}));
    assert_eq!(other.until(|_| true)["game"], "four");
    assert_eq!(other.latest["boards"], json!([]));
    assert_eq!(server.enter(CLASS, hello(5, false)).latest["cause"], "version", "a released game is told to update");
}

#[test]
fn a_class_outlasts_the_server_and_is_gone_once_deleted() {
    let (data, server) = start_with(|_| ());
    let (_, [mut x, ..]) = class(&server);
    x.plays("b2");
    x.sees_own("classic b2");
    drop(server);
    let server = start(config(data.path()));
    let [mut holder, mut o] = [HOLDER, 2].map(|who| server.enter(CLASS, visitor(who)));
    assert_eq!(o.latest["room"]["room"]["record"], "classic b2");
    holder.asks_class(2, json!("finish"));
    holder.send(json!({"type": "class", "number": 3, "act": "delete"}));
    assert_eq!([holder.refusal(), o.refusal()], ["no-room"; 2]);
    drop(server);
    assert_eq!(start(config(data.path())).enter(CLASS, visitor(HOLDER)).latest["cause"], "no-room");
}

#[test]
fn the_class_in_the_database_of_version_2_opens_whole_and_expires() {
    let data = unpacked(include_bytes!("../fixtures/rooms-v2.redb.gz"));
    let server = start(config(data.path()));
    let [holder, mut o] = [HOLDER, 2].map(|who| server.enter(CLASS, visitor(who)));
    assert_eq!([&holder.latest["pupils"][3]["wins"], &holder.latest["stage"]["playing"]], [1, 1]);
    o.plays("a1");
    o.sees_own("classic b2 a1");
    drop(server);
    rooms::run_for(data.path(), LIFETIME, |_| ());
    assert_eq!(start(config(data.path())).enter(CLASS, visitor(HOLDER)).latest["cause"], "no-room");
}
