import { expect, test } from "./game.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

test.beforeEach(async ({ game }) => {
  game.byTouch = true;
  await game.open();
});

/**
 * Sends the fingers that are down, step by step. A finger is an id and a place.
 * @param {import("@playwright/test").CDPSession} session
 * @param {["touchStart" | "touchMove" | "touchEnd", ...[number, number, number][]][]} steps
 */
async function touch(session, ...steps) {
  for (const [type, ...fingers] of steps) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })) });
    await session.send("Runtime.evaluate", { expression: "new Promise(requestAnimationFrame)", awaitPromise: true });
  }
}

/**
 * @param {import("./game.js").Game} game
 * @param {string} name
 * @returns {Promise<[number, number]>}
 */
async function centre(game, name) {
  const { x, y, width, height } = await game.box(name);
  return [x + width / 2, y + height / 2];
}

test("a name is typed in a real field, with accents and without shortcuts", async ({ game, page }) => {
  await game.press("Friend");
  const field = page.getByRole("textbox", { name: "O's name" });
  await field.tap();
  await page.keyboard.type("Mhn? Zo");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ë" });
  await page.keyboard.type("<b>0123456789abc");
  await expect(field).toHaveValue("Mhn? Zoë<b>012345678");
  await game.shows("O wins: 0, Mhn? Zoë<b>012345678");
  await expect(page.locator("main b")).toHaveCount(0);
  expect((await game.stored()).tictactoe).toContain('"muted":false');

  await game.reload();
  await expect(field).toHaveValue("Mhn? Zoë<b>012345678");
});

test("a resting thumb blocks no tap, and a pinch enlarges a big board and plays nothing", async ({ game, page }) => {
  await game.open("#classic");
  const [thumb, cell] = [await centre(game, "a1"), await centre(game, "c3")];
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(1000);
  await touch(
    session,
    ["touchStart", [1, ...thumb]],
    ["touchStart", [1, ...thumb], [2, ...cell]],
    ["touchEnd", [2, ...cell]],
  );
  await game.has("c3, X");
  await touch(session, ["touchEnd"]);
  await game.hasMarks(1);

  await game.open("#gomoku");
  const [x, y] = await centre(game, "h8");
  /** @type {(reach: number) => [number, number, number][]} */
  const apart = (reach) => [
    [1, x - reach, y],
    [2, x + reach, y],
  ];
  await touch(
    session,
    ["touchStart", ...apart(25)],
    ["touchMove", ...apart(45)],
    ["touchMove", ...apart(65)],
    ["touchEnd"],
  );
  await expect.poll(async () => (await game.box("h8")).width).toBeGreaterThan(44);
  await game.hasMarks(0);
  await game.play("h8");
});

test("a double tap on Play makes no move", async ({ game, page }) => {
  await game.press("Friend");
  await game.has("First to 3");
  const [x, y] = await centre(game, "Play");
  // The page's clock stands still, so the taps are a double one however slow this machine is.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await page.touchscreen.tap(x, y);
  await game.has("b2");
  await page.touchscreen.tap(x + 12, y);
  await game.type("1");
  await game.has("a3, X");
  await game.hasMarks(1);
});

test("the browser's Back closes the screen on top, and leaves the site only from Home", async ({ game, page }) => {
  await game.press("Settings", "Licences");
  await game.has("Full texts");
  await game.press("Close");
  await game.has("Licences");
  await game.press("Close", "Play");
  await game.has("Hint");
  await game.press("Menu");
  await game.has("Redo");
  for (const name of ["Hint", "Learn"]) {
    await page.goBack();
    await game.has(name);
  }
  await game.press("Settings", "Licences");
  await game.has("Full texts");
  await game.reload();
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("reduced motion follows the system", async ({ game, page }) => {
  await game.press("Settings");
  await expect(game.control("Reduced motion")).not.toBeChecked();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.control("Reduced motion")).toBeChecked();
});

test("a lost WebGL context comes back to the same screen", async ({ game, page }) => {
  await game.startWithFriend();
  await game.play("b2");
  const before = await page.evaluateHandle(() => {
    const losing = document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    losing?.loseContext();
    return losing;
  });
  await expect(page.getByRole("alert")).toContainText("stopped drawing");
  const blank = (await page.screenshot()).length;
  await before.evaluate((losing) => losing?.restoreContext());
  await expect(page.getByRole("alert")).toBeHidden();
  await game.play("a1");
  await game.has("b2, X", "a1, O");
  expect((await page.screenshot()).length).toBeGreaterThan(blank);
});
