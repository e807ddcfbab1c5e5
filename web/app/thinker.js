import { Download } from "./downloads.js";

/** @typedef {{ reply?: string, idle?: boolean, failure?: string }} Report */

// Most classic tasks end within this time, which is cheaper than starting another worker.
const GRACE_MS = 20;
// Some blockers leave a worker that neither answers nor fails.
const START_PATIENCE_MS = 20_000;

/** A module that is valid only with SIMD: it holds the type of a function that takes a vector, and nothing else. */
const NAMES_A_VECTOR = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

/** Runs one task at a time in a Web Worker. A search cannot hear messages, so cancelling ends the worker. */
export class Thinker {
  /** @type {Download | undefined} */
  #download;
  /** @type {Promise<void> | undefined} */
  #fetched;
  /** @type {{ script: string, module: Promise<WebAssembly.Module> } | undefined} In memory, so a worker starts offline. */
  #program;
  #onReply;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {"starting" | "idle" | "busy" | "cancelled"} */
  #state = "starting";
  /** @type {string | undefined} */
  #waitingTask;
  /** @type {string[]} */
  #replies = [];
  /** @type {"blocked" | "crashed" | undefined} */
  #failure;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => void} onReply */
  constructor(onReply) {
    this.#onReply = onReply;
  }

  /** Gets the searches, with SIMD if this browser has it. */
  fetch() {
    if (this.#fetched) return this.#fetched;
    const name = WebAssembly.validate(NAMES_A_VECTOR) ? "worker_simd" : "worker";
    this.#download = new Download(`${name}.js`, `${name}.wasm`);
    this.#fetched = this.#download.files.then(([script, module]) => {
      this.#program = {
        script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
        module: module.arrayBuffer().then(WebAssembly.compile),
      };
      if (this.#waitingTask !== undefined) this.#restart();
    });
    return this.#fetched;
  }

  /** @param {string} task */
  think(task) {
    this.stop();
    this.#waitingTask = task;
    void this.fetch();
    this.#download?.setAwaited(true);
    if (this.#worker) this.#dispatch();
    else this.#restart();
  }

  stop() {
    this.#download?.setAwaited(false);
    this.#waitingTask = undefined;
    this.#replies = [];
    this.#failure = undefined;
    if (this.#state !== "busy") return;
    this.#state = "cancelled";
    this.#timer = setTimeout(() => this.#restart(), GRACE_MS);
  }

  nextReply() {
    return this.#replies.shift();
  }

  takeFailure() {
    const failure = this.#failure;
    this.#failure = undefined;
    return failure;
  }

  #end() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#state = "starting";
  }

  #restart() {
    this.#end();
    if (!this.#program) return;
    try {
      const worker = new Worker(this.#program.script, { name: "thinker" });
      const hear = (/** @type {Report} */ report) => worker === this.#worker && this.#hear(report);
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = ({ message }) => hear({ failure: message ?? "the browser refused a Web Worker" });
      this.#worker = worker;
      this.#timer = setTimeout(() => this.#fail("the Web Worker did not start"), START_PATIENCE_MS);
      this.#program.module
        .then((module) => worker.postMessage(module))
        .catch((error) => hear({ failure: String(error) }));
    } catch (error) {
      this.#hear({ failure: String(error) });
    }
  }

  /** @param {Report} report */
  #hear({ reply, idle, failure }) {
    if (failure !== undefined) return this.#fail(failure);
    if (reply !== undefined && this.#state === "busy") {
      this.#replies.push(reply);
      this.#onReply();
    }
    if (idle) {
      clearTimeout(this.#timer);
      this.#state = "idle";
      this.#dispatch();
    }
  }

  /** @param {string} cause */
  #fail(cause) {
    console.warn("The computer could not think:", cause);
    // The task that failed is no longer wanted, and the next deserves a worker of its own.
    if (this.#state === "cancelled") return this.#restart();
    this.#failure = this.#state === "busy" ? "crashed" : "blocked";
    this.#end();
    this.#onReply();
  }

  #dispatch() {
    if (this.#state !== "idle" || this.#waitingTask === undefined) return;
    this.#worker?.postMessage(this.#waitingTask);
    this.#waitingTask = undefined;
    this.#state = "busy";
  }
}
