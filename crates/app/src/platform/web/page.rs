//! The page's half of the platform, which web/app/page.js implements.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Page;

    #[wasm_bindgen(method, js_name = onNews)]
    pub fn on_news(this: &Page, repaint: JsValue);
    #[wasm_bindgen(method, js_name = takeNotice)]
    pub fn take_notice(this: &Page) -> Option<String>;

    #[wasm_bindgen(method)]
    pub fn think(this: &Page, task: &str);
    #[wasm_bindgen(method, js_name = stopThinking)]
    pub fn stop_thinking(this: &Page);
    #[wasm_bindgen(method, js_name = nextReply)]
    pub fn next_reply(this: &Page) -> Option<String>;

    #[wasm_bindgen(method, js_name = hasFocus)]
    pub fn has_focus(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = nextInput)]
    pub fn next_input(this: &Page) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn mirror(this: &Page, changed_tree: Option<&str>, focus: &str);
    #[wasm_bindgen(method, js_name = setBackground)]
    pub fn set_background(this: &Page, colour: &str);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = requestPaste)]
    pub fn request_paste(this: &Page);
    #[wasm_bindgen(method, js_name = takePasted)]
    pub fn take_pasted(this: &Page) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn address(this: &Page) -> String;
    #[wasm_bindgen(method, js_name = setSaving)]
    pub fn set_saving(this: &Page, saving: bool);

    #[wasm_bindgen(method)]
    pub fn play(this: &Page, samples: Vec<f32>, sample_rate: u32);
    #[wasm_bindgen(method)]
    pub fn date(this: &Page, seconds: f64) -> String;
}
