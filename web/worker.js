// The thinker's Web Worker. The build puts its bindings before this. Its first message is the compiled module, and each
// later one a task.

/** @param {import("./app/thinker.js").Report} message */
const report = (message) => postMessage(message);

/** @param {MessageEvent<WebAssembly.Module | string>} event */
onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      report({ reply: wasm_bindgen.think(data, (/** @type {string} */ reply) => report({ reply })), idle: true });
    } else {
      await wasm_bindgen({ module_or_path: data });
      report({ idle: true });
    }
  } catch (error) {
    report({ failure: String(error) });
  }
};
