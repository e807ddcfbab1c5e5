/** @typedef {{ module: WebAssembly.Module, bindings: string, script: string }} Program */
/** @typedef {{ reply?: string, idle?: boolean, failure?: string }} Report */

// Most classic tasks end within this time, which is cheaper than starting another worker.
const GRACE_MS = 20;

/** Runs one task at a time in a Web Worker. A search cannot hear messages, so cancelling ends the worker. */
export class Thinker {
  #program;
  #onReply;
  #onFailure;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {"starting" | "idle" | "busy" | "cancelled"} */
  #state = "starting";
  /** @type {string | undefined} */
  #waitingTask;
  /** @type {string[]} */
  #replies = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #graceTimer;

  /**
   * @param {Program} program
   * @param {() => void} onReply
   * @param {(cause: string) => void} onFailure
   */
  constructor(program, onReply, onFailure) {
    this.#program = program;
    this.#onReply = onReply;
    this.#onFailure = onFailure;
  }

  /** @param {string} task */
  think(task) {
    this.stop();
    this.#waitingTask = task;
    if (this.#worker) this.#dispatch();
    else this.#restart();
  }

  stop() {
    this.#waitingTask = undefined;
    this.#replies = [];
    if (this.#state !== "busy") return;
    this.#state = "cancelled";
    this.#graceTimer = setTimeout(() => this.#restart(), GRACE_MS);
  }

  nextReply() {
    return this.#replies.shift();
  }

  #end() {
    clearTimeout(this.#graceTimer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#state = "starting";
  }

  #restart() {
    this.#end();
    try {
      const worker = new Worker(this.#program.script, { type: "module", name: "thinker" });
      const hear = (/** @type {Report} */ report) => worker === this.#worker && this.#hear(report);
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = ({ message }) => hear({ failure: message ?? "the browser refused a Web Worker" });
      this.#worker = worker;
      worker.postMessage(this.#program);
    } catch (error) {
      this.#hear({ failure: String(error) });
    }
  }

  /** @param {Report} report */
  #hear({ reply, idle, failure }) {
    if (failure !== undefined) {
      this.#end();
      this.#onFailure(failure);
    }
    if (reply !== undefined && this.#state === "busy") {
      this.#replies.push(reply);
      this.#onReply();
    }
    if (idle) {
      clearTimeout(this.#graceTimer);
      this.#state = "idle";
      this.#dispatch();
    }
  }

  #dispatch() {
    if (this.#state !== "idle" || this.#waitingTask === undefined) return;
    this.#worker?.postMessage(this.#waitingTask);
    this.#waitingTask = undefined;
    this.#state = "busy";
  }
}
