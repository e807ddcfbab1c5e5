import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const inProject = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The real `tictactoe serve`, with the built site. */
export class RoomServer {
  url = "";
  #data = mkdtempSync(join(tmpdir(), "rooms-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  #site;

  constructor(site = inProject("dist/web")) {
    this.#site = site;
  }

  /** After a kill, it comes back on the same port. */
  async start() {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const options = ["serve", "--listen", listen, "--data", this.#data, "--site", this.#site];
    const game = process.env.GAME ?? inProject("target/debug/tictactoe");
    const server = spawn(game, options, { stdio: ["ignore", "pipe", "ignore"] });
    this.#process = server;
    const ended = once(server, "exit").then(() => Promise.reject(new Error(`cannot serve ${this.#site}`)));
    this.url = String(await Promise.race([once(server.stdout, "data"), ended])).trim();
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }
}
