// Times builds of the site as an old phone meets them, one after the other, so that a second is the first's peer.
//
//     cargo build && cargo xtask web && node web/bench/phone.js dist/web [PEER...]
//
// The network is Lighthouse's Slow 4G, and the processor is slowed four times. `tictactoe serve` is the host.

import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../tests/playwright.config.js";
import { RoomServer } from "../tests/server.js";

const RUNS = 5;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** For the server to compress the site. */
const WARM_UP_MS = 15_000;
const WINS = {
  classic: ["classic a1 b2 c3 a3 c1 c2", "b1"],
  "five in a row": ["gomoku h8 a1 i8 a3 j8 a5 k8 a7", "l8"],
};

/** @typedef {import("@playwright/test").Page} Page */

/** Runs in the page. It notes when Play appears, and times each frame until the browser has drawn it. */
function watch() {
  const frames = /** @type {number[]} */ ([]);
  Object.assign(window, { frameTimes: frames });
  new MutationObserver(
    () =>
      document.querySelector("[aria-label=Play]") &&
      !performance.getEntriesByName("play")[0] &&
      performance.mark("play"),
  ).observe(document, { childList: true, subtree: true });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const [start, channel] = [performance.now(), new MessageChannel()];
      frame(time);
      channel.port1.onmessage = () => frames.push(performance.now() - start);
      channel.port2.postMessage(undefined);
    });
}

/**
 * The seconds until something is painted, and until Play is there.
 * @param {Page} page
 * @param {string} url
 */
async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("play")[0], null, { polling: 200, timeout: 120_000 });
  const start = (/** @type {string} */ name) => (performance.getEntriesByName(name)[0]?.startTime ?? NaN) / 1000;
  return [await page.evaluate(start, "first-contentful-paint"), await page.evaluate(start, "play")];
}

/**
 * @param {Page} page
 * @param {string} name which may go on after a comma
 */
const press = (page, name) =>
  page.locator(`[role=button]:is([aria-label="${name}"], [aria-label^="${name},"])`).dispatchEvent("click");

/**
 * The milliseconds of each frame from a winning move until all is still.
 * @param {Page} page
 * @param {string[]} win a record, and the move that wins it
 */
async function framesOf(page, [record, cell]) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, record);
  await setTimeout(2000);
  await press(page, `${cell}, empty`);
  const take = () => /** @type {number[]} */ (Reflect.get(window, "frameTimes")).splice(0);
  await page.evaluate(take);
  await setTimeout(3000);
  return page.evaluate(take);
}

/**
 * @param {number[]} figures
 * @param {number} share
 */
const percentile = (figures, share) => figures.toSorted((a, b) => a - b)[Math.floor(share * figures.length)] ?? NaN;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function measure(browser, url) {
  /** @type {Record<string, number>} */
  const figures = {};
  // A browser asks for Brotli only from a host that it trusts.
  for (const [coding, address] of Object.entries({ gzip: url.replace("127.0.0.1", "home.test"), Brotli: url })) {
    const context = await browser.newContext(PHONE);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await page.addInitScript(watch);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    [figures[`First paint, ${coding}, s`], figures[`First visit to Play, ${coding}, s`]] = await visit(page, address);
    if (address === url) {
      await press(page, "Play");
      await press(page, "b2");
      await page.locator('[aria-label*=", O"]').first().waitFor({ state: "attached" });
      figures["First visit to the computer's first move, s"] = await page.evaluate(() => performance.now() / 1000);
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => localStorage.clear()));
      figures["A later visit, s"] = (await visit(page, url))[1];
      for (const [game, win] of Object.entries(WINS)) {
        const frames = await framesOf(page, win);
        figures[`A frame of a ${game} win, median, ms`] = percentile(frames, 0.5);
        figures[`A frame of a ${game} win, 95th percentile, ms`] = percentile(frames, 0.95);
      }
    }
    await context.close();
  }
  return figures;
}

const servers = process.argv.slice(2).map((folder) => new RoomServer(folder));
const { args = [], ...options } = config.use?.launchOptions ?? {};
// A peer may need WebGL.
const browser = await chromium.launch({ ...options, args: [...args, "--enable-unsafe-swiftshader"] });
try {
  for (const server of servers) await server.start();
  await setTimeout(WARM_UP_MS);
  const runs = servers.map(() => /** @type {Record<string, number>[]} */ ([]));
  for (let run = 0; run < RUNS; run++) {
    for (const [index, server] of servers.entries()) runs[index].push(await measure(browser, server.url));
  }
  console.log(`| Median of ${RUNS} runs | ${process.argv.slice(2).join(" | ")} |`);
  for (const name of Object.keys(runs[0][0])) {
    const medians = runs.map((all) =>
      percentile(
        all.map((figures) => figures[name]),
        0.5,
      ),
    );
    console.log(`| ${name} | ${medians.map((figure) => figure.toFixed(2)).join(" | ")} |`);
  }
} finally {
  await browser.close();
  for (const server of servers) await server.remove();
}
