import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./game.js";

/** @param {import("@playwright/test").Page} page */
const cachesOf = (page) => page.evaluate(() => caches.keys());

/** @param {import("@playwright/test").Page} page */
const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

test("the whole site is at most 2.5 MB gzipped", ({ site }) => {
  const size = [...site.files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`The site is ${size} bytes gzipped.`);
  expect(size).toBeLessThanOrEqual(2_500_000);
});

test("something shows while it loads, and a failed download is named", async ({ page, site }) => {
  /** @type {Promise<import("@playwright/test").Route>} */
  const download = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.url);
  await expect(page.getByText("Loading")).toBeVisible();
  await (await download).fulfill({ status: 503 });
  await expect(page.getByRole("alert")).toContainText(/could not be loaded.*503/);
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
});

for (const [feature, remove] of Object.entries({
  WebAssembly: () => Reflect.deleteProperty(window, "WebAssembly"),
  "WebAssembly SIMD": () => (WebAssembly.validate = () => false),
  WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
})) {
  test(`a browser without ${feature} is told so`, async ({ page, site }) => {
    await page.addInitScript(/** @type {() => unknown} */ (remove));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(`This game needs ${feature}`);
  });
}

test("it can be installed, and starts offline after one visit", async ({ game, page, site, context }) => {
  await game.open();
  await installed(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.stop();
  await session.send("Network.clearBrowserCache");
  await game.reload();
  await game.press("Hard", "Play");
  await game.play("a1");
  await game.hasMarks(2);
});

test("the next visit runs a new version, which then works offline", async ({ game, page, site, context }) => {
  const version = "app-0123456789abcdef";
  await game.open("#b2");
  await installed(page);
  site.publish(version);
  await page.goto("about:blank");
  await game.open();
  await expect(page.locator("script[src]")).toHaveAttribute("src", `${version}/main.js`);
  await expect.poll(() => cachesOf(page)).toEqual([expect.stringContaining(version)]);

  site.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await game.reload();
  await expect(page.locator("script[src]")).toHaveAttribute("src", `${version}/main.js`);
  await game.press("Round by link");
  await game.has("b2, X");
});

for (const cut of /** @type {const} */ (["dropped", "stalled"])) {
  test(`an update whose download is ${cut} starts the stored version`, async ({ game, page, site }) => {
    await game.open("#b2");
    await installed(page);
    const stored = (await page.locator("script[src]").getAttribute("src")) ?? "";
    site.publish("app-0123456789abcdef");
    site.cutOff = cut;
    await game.reload();
    await expect(page.locator("script[src]")).toHaveAttribute("src", stored);
    await game.press("Round by link");
    await game.has("b2, X");

    site.mend();
    await game.reload();
    await expect(page.locator("script[src]")).toHaveAttribute("src", "app-0123456789abcdef/main.js");
  });
}

test("the site holds its licences, and the game hands over the same", async ({ game, page, site }) => {
  const licences = String(site.files.get("licences.txt"));
  expect(licences).toMatch(/the Tic-Tac-Toe contributors[^]*\neframe v[^]*The Inter Project Authors/);
  await game.open();
  const downloading = page.waitForEvent("download");
  await game.press("Settings", "Licences", "Full texts");
  expect(readFileSync(await (await downloading).path(), "utf8")).toBe(licences);
});
