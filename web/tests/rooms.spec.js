import { test as base } from "@playwright/test";
import { expect, Game } from "./game.js";
import { RoomServer } from "./server.js";
import { Site } from "./site.js";

/** @typedef {(url?: string) => Promise<Game>} NewDevice */

/** @type {import("@playwright/test").Fixtures<{ server: RoomServer, device: NewDevice }, {}, import("@playwright/test").PlaywrightTestArgs, import("@playwright/test").PlaywrightWorkerArgs>} */
const fixtures = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new RoomServer();
    await server.start();
    await use(server);
    await server.remove();
  },
  // Each has storage of its own, and must throw nothing.
  device: async ({ browser, server }, use) => {
    /** @type {string[]} */
    const faults = [];
    await use(async (url = server.url) => {
      const context = await browser.newContext({ hasTouch: true });
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      return new Game(await context.newPage(), url);
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
};
const test = base.extend(fixtures);

/** @param {Game} game */
async function invite(game) {
  await game.press("Opponent", "Online", "Invite a friend");
  return new URL(((await game.text(/^Link, /).textContent()) ?? "").replace("Link, ", ""));
}

/** @param {NewDevice} device */
async function pair(device) {
  const [ada, ben] = [await device(), await device()];
  await ada.open();
  const { hash } = await invite(ada);
  await ben.open(hash);
  await ada.shows("Your friend is here");
  return { ada, ben, hash };
}

test("two browsers play a round through a server that is killed, and a reload", async ({ server, device }) => {
  const { ada, ben, hash } = await pair(device);
  await ben.press("Your name");
  await ben.page.getByRole("textbox").fill("<img src=x>");
  await ben.type("Enter");
  await ada.shows("<img src=x> is here");
  await expect(ada.page.locator("main img")).toHaveCount(0);
  await ada.play("a3");
  await expect(ben.page).toHaveTitle(/Your turn/);
  await expect(ada.page).toHaveTitle("Tic-Tac-Toe");
  await ben.play("a1");
  await ada.has("a1, O");

  const third = await device();
  await third.open(hash);
  await third.shows(/The room is full/);
  await third.page.close();

  await server.kill();
  await ben.shows("Reconnecting…");
  await ada.play("b3");
  await ada.shows(/Your move will be sent/);
  await server.start();
  await ben.has("b3, X");
  await ben.reload();
  await ben.play("b1");
  await ada.has("b1, O");
  await ada.play("c3");
  await ada.shows(/You win!/);
  await ada.press("Rematch");
  await ben.press("Rematch");
  await ben.shows("You start");
  await ben.press("Home", "Menu", "History");
  await ben.has("Round 1, You lost · Online");
});

test("a tablet joins by touch over plain HTTP", async ({ server, device }) => {
  const [ada, tablet] = [await device(), await device(server.url.replace("127.0.0.1", "home.test"))];
  await ada.open();
  await tablet.open((await invite(ada)).hash);
  expect(await tablet.page.evaluate(() => isSecureContext)).toBe(false);
  tablet.byTouch = true;
  await ada.play("b2");
  await tablet.has("b2, X");
  await tablet.play("a1");
  await ada.has("a1, O");
});

test("a hidden tab hears the move at once, and says so in its title", async ({ device }) => {
  const { ada, ben } = await pair(device);
  await ben.shows("Your friend starts");
  await ben.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    // A hidden tab gets no animation frames, and its timers may wait for a minute.
    Object.assign(window, { requestAnimationFrame: () => 0, setTimeout: () => 0 });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await ada.play("b2");
  await expect(ben.page).toHaveTitle(/Your turn/);
});

test("a page on HTTPS opens a plain invitation's own page", async ({ server, device }) => {
  const [ada, ben] = [await device(), await device("https://secure.test/")];
  await ben.page.route(`${ben.url}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(ben.url, server.url) }) }),
  );
  await ada.open();
  const link = (await invite(ada)).href.replace("127.0.0.1", "home.test");
  await ben.open();
  await ben.press("Opponent", "Online");
  await ben.page.getByRole("textbox", { name: "Code or link" }).fill(link);
  await ben.type("Enter");
  await ada.shows("Your friend is here");
  expect(ben.page.url()).toBe(link.split("#")[0]);
});

test("two tabs share one seat, and a round is filed once", async ({ device }) => {
  const { ada, ben } = await pair(device);
  const tab = await ada.anotherTab();
  await tab.open();
  await tab.play("b2");
  await ada.has("b2, X");
  await ben.press("Forfeit", "Confirm");
  for (const game of [ada, tab]) await game.shows(/You win!/);
  await ada.press("Home", "Menu", "History");
  await expect(ada.control("Round \\d+")).toHaveCount(1);
  expect(Object.keys(await ada.stored())).toEqual(["tictactoe"]);
});

test("a preview that runs the page leaves the seat to the friend", async ({ device }) => {
  const { ada, ben: preview, hash } = await pair(device);
  await preview.page.context().close();
  await ada.shows("Your friend is away");
  const ben = await device();
  await ben.open(hash);
  await ada.play("b2");
  await ben.has("b2, X");
});

test("a static site may name a server, and connects only when asked", async ({ server, device }) => {
  const site = new Site();
  const page = String(site.files.get("index.html"));
  site.files.set("index.html", Buffer.from(page.replace('"rooms" content=""', `"rooms" content="${server.url}"`)));
  await site.start();
  const ada = await device(site.url);
  /** @type {string[]} */
  const sockets = [];
  ada.page.on("websocket", (socket) => sockets.push(socket.url()));
  await ada.open();
  await ada.press("Play", "Home");
  expect(sockets).toEqual([]);
  const link = await invite(ada);
  expect(link.href).toBe(server.url + link.hash);
  expect(sockets).toHaveLength(1);
  site.stop();
});
