//! Speech Dispatcher, over its Unix socket. It may also listen on a network, but no words are ever sent there.

use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use ssip_client_async::fifo::synchronous::Builder;
use ssip_client_async::{Client, ClientName, ClientScope, MessageScope, Priority};

use super::Installed;

const PATIENCE: Duration = Duration::from_secs(10);

pub struct Synthesizer(Client<UnixStream>);

fn socket() -> Option<PathBuf> {
    let given = std::env::var("SPEECHD_ADDRESS").ok().and_then(|it| Some(it.strip_prefix("unix_socket:")?.into()));
    given.or_else(|| Some(dirs::runtime_dir().or_else(dirs::cache_dir)?.join("speech-dispatcher/speechd.sock")))
}

/// Speech Dispatcher picks the voice for a language, so its tag serves as its name.
pub fn voices() -> Option<Vec<Installed>> {
    let voices = Synthesizer::open()?.0.list_synthesis_voices().ok()?.receive_synthesis_voices().ok()?;
    // eSpeak NG's voice of this name cannot read kanji, and says "Chinese letter" for each.
    let usable = voices.into_iter().filter(|voice| !voice.name.starts_with("Japanese"));
    Some(usable.filter_map(|voice| voice.language).map(|tag| Installed { name: tag.clone(), tag }).collect())
}

pub fn has_screen_reader() -> bool {
    let asked = pollster::block_on(async {
        let bus = zbus::Connection::session().await?;
        let status = zbus::Proxy::new(&bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status").await?;
        status.get_property("ScreenReaderEnabled").await
    });
    asked.unwrap_or(false)
}

impl Synthesizer {
    pub fn open() -> Option<Self> {
        let mut builder = Builder::new();
        builder.path(socket()?).timeout(PATIENCE);
        let mut client = builder.build().or_else(|_| builder.with_spawn()?.build()).ok()?;
        client.set_client_name(ClientName::new("player", "tictactoe")).ok()?.receive().ok()?;
        // At this priority the words wait for a screen reader's, and give way to them.
        client.set_priority(Priority::Text).ok()?.receive().ok()?;
        Some(Self(client))
    }

    pub fn say(&mut self, words: &str, voice: &str) -> Option<()> {
        self.0.set_language(ClientScope::Current, voice).ok()?.receive().ok()?;
        // A full stop at the start of a line would be taken for part of the protocol.
        let line = words.replace(['\r', '\n'], " ");
        self.0.speak().ok()?.check_receiving_data().ok()?.send_line(line.trim_start_matches('.')).ok()?;
        self.0.receive_message_id().ok().map(drop)
    }

    pub fn stop(&mut self) -> Option<()> {
        self.0.cancel(MessageScope::Last).ok()?.receive().ok().map(drop)
    }
}
