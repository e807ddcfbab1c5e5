//! The page's half of the platform, which web/app/page.js implements.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    pub fn sockets(this: &Page) -> Sockets;
    #[wasm_bindgen(method, getter)]
    pub fn speaker(this: &Page) -> PageSpeaker;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Page) -> StorageWatch;
    #[wasm_bindgen(method, getter)]
    pub fn thinker(this: &Page) -> PageThinker;

    #[wasm_bindgen(method, js_name = takeInput)]
    pub fn take_input(this: &Page) -> String;
    #[wasm_bindgen(method)]
    pub fn mirror(this: &Page, changed_tree: Option<&str>, focus: &str);
    #[wasm_bindgen(method, js_name = setColours)]
    pub fn set_colours(this: &Page, background: &str, text: &str);
    #[wasm_bindgen(method, js_name = setCursor)]
    pub fn set_cursor(this: &Page, cursor: &str);
    #[wasm_bindgen(method, js_name = setDepth)]
    pub fn set_depth(this: &Page, screens_over_home: usize);
    #[wasm_bindgen(method, js_name = setTitle)]
    pub fn set_title(this: &Page, title: &str);
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub fn set_language(this: &Page, tag: &str);
    #[wasm_bindgen(method, js_name = browserLanguage)]
    pub fn browser_language(this: &Page) -> String;
    #[wasm_bindgen(method)]
    pub fn puzzles(this: &Page, are_awaited: bool) -> Option<String>;
    #[wasm_bindgen(method, js_name = wantMessages)]
    pub fn want_messages(this: &Page, tag: Option<&str>) -> Option<String>;
    #[wasm_bindgen(method, js_name = isMac)]
    pub fn is_on_mac(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = isInIosBrowser)]
    pub fn is_in_ios_browser(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = wantsReducedMotion)]
    pub fn wants_reduced_motion(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = copy)]
    pub fn write_clipboard(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = share)]
    pub fn share_link(this: &Page, link: &str) -> bool;
    #[wasm_bindgen(method, js_name = requestPaste)]
    pub fn read_clipboard(this: &Page);
    #[wasm_bindgen(method, js_name = takePasted)]
    pub fn take_text(this: &Page) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn address(this: &Page) -> String;

    #[wasm_bindgen(method, js_name = setSaving)]
    pub fn set_saving(this: &Page, saving: bool);

    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = chooseFile)]
    pub fn choose_file(this: &Page, most_bytes: u32);
    #[wasm_bindgen(method, js_name = takeFile)]
    pub fn take_file(this: &Page) -> Option<ChosenFile>;
    #[wasm_bindgen(method, js_name = watchDrops)]
    pub fn watch_drops(this: &Page, most_bytes: u32);
    #[wasm_bindgen(method, js_name = takeDropped)]
    pub fn take_dropped_file(this: &Page) -> Option<ChosenFile>;

    #[wasm_bindgen(method, js_name = hasVoice)]
    pub fn has_voice(this: &Page, tag: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn speak(this: &Page, words: &str, tag: &str);
    #[wasm_bindgen(method, js_name = stopSpeaking)]
    pub fn stop_speaking(this: &Page);
    #[wasm_bindgen(method, js_name = isSpeaking)]
    pub fn is_voice_busy(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = roomServer)]
    pub fn room_server(this: &Page) -> Option<String>;

    pub type PageThinker;

    #[wasm_bindgen(method)]
    pub fn think(this: &PageThinker, task: &str);
    #[wasm_bindgen(method)]
    pub fn stop(this: &PageThinker);
    #[wasm_bindgen(method, js_name = nextReply)]
    pub fn next_reply(this: &PageThinker) -> Option<String>;
    #[wasm_bindgen(method, js_name = takeFailure)]
    pub fn take_failure(this: &PageThinker) -> Option<String>;

    pub type PageSpeaker;

    #[wasm_bindgen(method, js_name = play)]
    pub fn play_samples(this: &PageSpeaker, samples: Vec<f32>, sample_rate: u32);

    pub type StorageWatch;

    #[wasm_bindgen(method, js_name = takeNews)]
    pub fn take_news(this: &StorageWatch) -> bool;
    #[wasm_bindgen(method, js_name = askToPersist)]
    pub fn ask_to_persist(this: &StorageWatch);

    pub type Sockets;

    #[wasm_bindgen(method)]
    pub fn connect(this: &Sockets, room: &str, url: &str);
    #[wasm_bindgen(method)]
    pub fn send(this: &Sockets, room: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn disconnect(this: &Sockets, room: &str);
    #[wasm_bindgen(method, js_name = take)]
    pub fn take_news(this: &Sockets) -> Option<SocketNews>;

    pub type SocketNews;

    #[wasm_bindgen(method, getter)]
    pub fn room(this: &SocketNews) -> String;
    /// None when the socket has closed.
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &SocketNews) -> Option<String>;

    pub type ChosenFile;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &ChosenFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &ChosenFile) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    pub fn failure(this: &ChosenFile) -> String;

    #[wasm_bindgen(js_namespace = document, js_name = hasFocus)]
    pub fn has_focus() -> bool;
    #[wasm_bindgen(js_namespace = location, js_name = assign)]
    pub fn go_to(link: &str);
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    pub fn fill_at_random(bytes: &mut [u8]);
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

pub fn monotonic_seconds() -> f64 {
    milliseconds() / 1000.0
}
