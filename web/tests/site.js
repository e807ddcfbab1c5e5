import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT = fileURLToPath(new URL("../../dist/web", import.meta.url));
const SUB_PATH = "/some/games/";

/** @type {Record<string, string>} A plain host, which does not know WebAssembly. */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** The built site on a server of its own, under a sub-path. A test may change its files. */
export class Site {
  files = new Map(
    readdirSync(BUILT, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(BUILT, name)).isFile())
      .map((name) => [name, readFileSync(join(BUILT, name))]),
  );
  url = "";
  /** @type {"dropped" | "stalled" | undefined} What becomes of the connection halfway through the module. */
  cutOff;
  /** @type {(name: string) => boolean} Whether a request for a file is left unanswered. */
  holdsBack = () => false;
  #server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const name = path.slice(SUB_PATH.length) || "index.html";
    const file = path.startsWith(SUB_PATH) ? this.files.get(name) : undefined;
    if (!file) return response.writeHead(404).end();
    if (this.holdsBack(name)) return undefined;
    const type = MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
    // Many hosts let browsers keep files for a while, which must not hide a new version.
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600", "Content-Length": file.length });
    if (!this.cutOff || !name.endsWith(".wasm")) return response.end(file);
    return response.write(file.subarray(0, file.length / 2), () => this.cutOff === "dropped" && response.destroy());
  });

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${SUB_PATH}`;
  }

  mend() {
    this.cutOff = undefined;
    this.#server.closeAllConnections();
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * Replaces the site with one that differs as a later build would.
   * @param {string} version
   */
  publish(version) {
    const rename = (/** @type {string} */ text) => text.replace(/app-[0-9a-f]{16}/g, version);
    const isTemplate = (/** @type {string} */ name) => name === "index.html" || name === "service-worker.js";
    this.files = new Map(
      [...this.files].map(([name, file]) => [rename(name), isTemplate(name) ? Buffer.from(rename(`${file}`)) : file]),
    );
  }
}
