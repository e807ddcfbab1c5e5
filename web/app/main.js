// Starts the game, or says plainly why it cannot run. What the first screen does not need is fetched behind it.

import init, { Game } from "./game.js";
import { find, showFailure } from "./dom.js";
import { fetchFonts } from "./fonts.js";
import { Frames } from "./frames.js";
import { Page } from "./page.js";

const canvas = find("canvas", HTMLCanvasElement);

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no 2D canvas");
  return context;
}

/**
 * @param {Game} game
 * @param {boolean} hasNews
 */
function runFrame(game, hasNews) {
  const { clientWidth, clientHeight } = canvas;
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    game.forgetPicture();
  }
  return game.frame(clientWidth, clientHeight, devicePixelRatio, hasNews);
}

/** @param {Frames} frames */
async function start(frames) {
  const page = new Page(frames);
  // On a later visit the fonts are at hand, and waiting for them saves the text from changing under the player's eyes.
  const keptFonts = navigator.serviceWorker?.controller ? fetchFonts() : undefined;
  await init({ module_or_path: await (await gameFile).arrayBuffer() });
  await Promise.race([keptFonts, new Promise((resolve) => setTimeout(resolve, 200))]);
  const game = new Game(page, contextOf(canvas), contextOf(document.createElement("canvas")));
  const paintAgain = () => {
    game.forgetPicture();
    frames.request();
  };
  // A browser that is short of memory may empty the canvas.
  canvas.addEventListener("contextrestored", paintAgain);
  document.addEventListener("visibilitychange", paintAgain);
  addEventListener("resize", () => frames.request());
  frames.start((hasNews) => runFrame(game, hasNews));

  await page.firstScreen;
  const thinker = page.thinker.fetch();
  await (keptFonts ?? thinker.then(fetchFonts));
  game.useNewFonts();
  frames.request();
  await thinker;
  page.fetchPuzzles();
}

/** @param {number} pause before the next try, if this one fails */
async function keepForOffline(pause) {
  try {
    const registration = await navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" });
    const worker = registration?.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !navigator.serviceWorker.controller)
        setTimeout(() => keepForOffline(2 * pause), pause);
    });
  } catch (error) {
    console.warn("The game will not work offline:", error);
  }
}

if (typeof WebAssembly === "object") {
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showFailure(say("fault")));
  start(new Frames()).then(
    () => keepForOffline(LONGEST_PAUSE_MS),
    (error) => showFailure(say("failed", error)),
  );
} else {
  showFailure(say("needsFeature", "WebAssembly"));
}
