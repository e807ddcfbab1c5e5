// The thinker's Web Worker. Its first message is the program, and each later one a task.

/** @type {typeof import("./tictactoe.js")} */
let game;

/** @param {import("./thinker.js").Report} message */
const report = (message) => postMessage(message);

/** @param {MessageEvent<import("./thinker.js").Program | string>} event */
onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      report({ reply: game.think(data, (/** @type {string} */ reply) => report({ reply })), idle: true });
    } else {
      game = await import(data.bindings);
      await game.default({ module_or_path: data.module });
      report({ idle: true });
    }
  } catch (error) {
    report({ failure: String(error) });
  }
};
