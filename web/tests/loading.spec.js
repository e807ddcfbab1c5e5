import { readFileSync } from "node:fs";

import { expect, test } from "./game.js";

/** @param {import("@playwright/test").Page} page */
const cachesOf = (page) => page.evaluate(() => caches.keys());

/** @param {import("@playwright/test").Page} page */
const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("This game needs WebAssembly");
});

test("it can be installed, and starts offline after one visit", async ({ game, page, site, context }) => {
  await game.open();
  await installed(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.stop();
  await session.send("Network.clearBrowserCache");
  await game.reload();
  await game.press("Opponent", "Hard", "Play");
  await game.play("a1");
  await game.hasMarks(2);
  await game.press("Home", "Menu", "Settings", "Language", "Deutsch");
  await game.has("Schließen");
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

test("a copy with the released service worker takes this version, which then works offline", async ({
  game,
  page,
  site,
  context,
}) => {
  const current = site.files;
  const older = "app-0123456789abcdef";
  site.publish(older);
  const names = [...site.files.keys()].filter((name) => name !== "index.html" && name !== "service-worker.js");
  const released = readFileSync(new URL("fixtures/service-worker-0.1.0.txt", import.meta.url), "utf8");
  site.files.set(
    "service-worker.js",
    Buffer.from(released.replace("{{version}}", older).replace("{{files}}", names.join(" "))),
  );
  await game.open("#b2");
  await installed(page);

  site.files = current;
  await game.reload();
  await expect(page.locator("script[src]")).not.toHaveAttribute("src", `${older}/main.js`);
  await expect.poll(() => cachesOf(page)).toEqual([expect.not.stringContaining(older)]);
  site.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await game.reload();
  await game.press("Round by link", "Hint");
  await game.has("b2, X");
  await game.shows(/^Hint: /);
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
  expect(licences).toMatch(/the Tic-Tac-Toe contributors[^]*\nwasm-bindgen v[^]*The Inter Project Authors/);
  await game.open();
  const downloading = page.waitForEvent("download");
  await game.press("Menu", "Settings", "Licences", "Full texts");
  expect(readFileSync(await (await downloading).path(), "utf8")).toBe(licences);
});
