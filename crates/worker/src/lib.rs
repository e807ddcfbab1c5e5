//! What runs inside the site's Web Worker. It is a module of its own, so that the first screen need not wait for it.
//!
//! Nothing here checks for cancelling: the page ends the whole worker.
#![cfg(target_arch = "wasm32")]

use std::cell::Cell;

use tictactoe_core::engine::Budget;
use tictactoe_core::task::Task;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Runs a task given as JSON. The last reply is returned and the earlier ones go to `send`, so that the page never
/// holds a final answer while the worker still looks busy.
#[wasm_bindgen]
pub fn think(task: &str, send: &js_sys::Function) -> Result<Option<String>, JsError> {
    let task: Task = serde_json::from_str(task)?;
    let allowed = task.time_limit() as f64;
    let latest = Cell::new(None::<String>);
    let send_latest = || {
        if let Some(reply) = latest.take() {
            send.call1(&JsValue::NULL, &reply.into()).expect("text can always be posted");
        }
    };
    let next_budget = || {
        send_latest();
        let start = now();
        Some(Budget::new(move |_| (now() - start) / allowed))
    };
    task.run(next_budget, |reply| {
        send_latest();
        latest.set(Some(serde_json::to_string(&reply).expect("a reply is plain data")));
    });
    Ok(latest.take())
}
