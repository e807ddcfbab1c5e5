// What the first screen needs, and what happens when the player gets ahead of the rest.

import { gzipSync } from "node:zlib";
import { expect, test } from "./game.js";

const FIRST_SCREEN_BYTES = 900_000;

test.describe("in the language with the longest messages", () => {
  test.use({ locale: "ru" });

  test("Play works after at most 900 kB of gzip, with nothing else", async ({ game, site }) => {
    let bytes = 0;
    site.holdsBack = (name) => {
      const isLater = /worker|\.otf$/.test(name);
      if (!isLater) bytes += gzipSync(site.files.get(name) ?? "").length;
      return isLater;
    };
    await game.open();
    await game.press("Играть");
    await game.control("b2").dispatchEvent("click");
    await game.has("b2, X");
    console.log(`The first screen is ${bytes} bytes gzipped.`);
    expect(bytes).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
  });
});

test("progress shows while the game comes", async ({ page, site }) => {
  site.cutOff = "stalled";
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("progressbar", { name: "Loading" })).toHaveAttribute("value", /^0\.(49|5)/);
});

test("a failed download is named, and tried again", async ({ game, page, site }) => {
  await page.route("**/game.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText(/could not be loaded.*503/);
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  await page.unrouteAll();
  await game.has("Play");
});

for (const [name, answer] of Object.entries({
  "mirror.js": { status: 503 },
  "messages_en.txt": { contentType: "text/html", body: "Sign in to this network" },
})) {
  test(`the game starts by itself after ${name} has failed once`, async ({ game, page }) => {
    await page.route(`**/${name}`, (route) => route.fulfill(answer), { times: 1 });
    await game.open();
    await game.has("Play");
  });
}

test("a move that is ahead of the searches waits with a sign, and gets Master's own answer", async ({ game, page }) => {
  await page.route("**/worker*.wasm", (route) => route.abort());
  await game.open();
  await game.press("Opponent", "Master", "Play");
  await expect(page.getByRole("status")).toBeHidden();
  await game.play("a1");
  await expect(page.getByRole("status")).toContainText("Trying again");
  await game.shows("The owl is thinking");
  await game.hasMarks(1);
  await page.unrouteAll();
  await game.has("b2, O");
  await expect(page.getByRole("status")).toBeHidden();
});

test.describe("before the site is stored", () => {
  test.use({ serviceWorkers: "block" });

  test("a language that is still on its way leaves the last one showing, with a sign", async ({ game, page }) => {
    /** @type {Promise<import("@playwright/test").Route>} */
    const download = new Promise((resolve) => page.route("**/messages_de.txt", resolve));
    await game.open();
    await game.press("Menu", "Settings", "Language", "Deutsch");
    await expect(page.getByRole("status")).toContainText("Loading");
    await game.has("Same as this device");
    await (await download).continue();
    await game.has("Schließen");
    await expect(page.getByRole("status")).toBeHidden();
  });

  test("a puzzle that is still on its way opens when it has come, with a sign until then", async ({ game, page }) => {
    /** @type {Promise<import("@playwright/test").Route>} */
    const download = new Promise((resolve) => page.route("**/puzzles.txt", resolve));
    await game.open();
    await game.press("Learn", "Puzzle trainer");
    await expect(page.getByRole("status")).toContainText("Loading");
    await (await download).continue();
    await game.shows("Classic · Rating 800");
    await expect(page.getByRole("status")).toBeHidden();
  });
});

test("with neither WebGL nor SIMD, Master plays five in a row", async ({ game, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    const { getContext } = HTMLCanvasElement.prototype;
    Reflect.set(HTMLCanvasElement.prototype, "getContext", function (/** @type {string} */ kind) {
      // @ts-expect-error It is called on a canvas.
      return kind === "2d" ? getContext.call(this, kind) : null;
    });
  });
  await page.route("**/worker_simd.*", (route) => route.abort());
  await game.open();
  await game.press("Opponent", "Master", "Game", "Five in a row", "Play");
  await game.play("h8");
  await game.hasMarks(2);
});
