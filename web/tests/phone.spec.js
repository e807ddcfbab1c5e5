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
  await game.press("Close");
  await game.shows("O wins: 0, Mhn? Zoë<b>012345678");
  await expect(page.locator("main b")).toHaveCount(0);
  expect((await game.stored()).tictactoe).toContain('"muted":false');

  await game.reload();
  await game.press("Friend");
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
  await game.press("Menu", "Settings", "Licences");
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
  await game.type("F10");
  await game.press("Settings", "Licences");
  await game.has("Full texts");
  await game.reload();
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("reduced motion follows the system", async ({ game, page }) => {
  await game.press("Menu", "Settings");
  await expect(game.control("Reduced motion")).not.toBeChecked();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.control("Reduced motion")).toBeChecked();
});

test("an emptied canvas is painted again", async ({ game, page }) => {
  await game.startWithFriend();
  await game.play("b2");
  const isPainted = () =>
    page.evaluate(() => document.querySelector("canvas")?.getContext("2d")?.getImageData(1, 1, 1, 1).data[3] === 255);
  await page.evaluate(() => document.querySelector("canvas")?.getContext("2d")?.clearRect(0, 0, 9999, 9999));
  expect(await isPainted()).toBe(false);
  await page.dispatchEvent("canvas", "contextrestored");
  await expect.poll(isPainted).toBe(true);
});

test("the first swipe after a load scrolls, and so does one that starts on a name field", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 340 });
  const field = page.getByRole("textbox", { name: "X's name" });
  const session = await page.context().newCDPSession(page);
  for (const [start, below] of /** @type {const} */ ([
    [game.control("Opponent"), "Learn"],
    [field, "Online"],
  ])) {
    await game.reload();
    if (start === field) await game.control("Friend").dispatchEvent("click");
    const { x, y, height } = (await start.boundingBox()) ?? { x: 0, y: 0, height: 0 };
    const before = (await game.box(below)).y;
    /** @type {(rise: number) => [number, number, number]} */
    const finger = (rise) => [1, x + 20, y + height / 2 - rise];
    await touch(session, ["touchStart", finger(0)], ["touchMove", finger(30)], ["touchMove", finger(60)], ["touchEnd"]);
    await expect.poll(async () => before - (await game.box(below)).y).toBeGreaterThan(50);
  }
  await expect(field).not.toBeFocused();
});

test("a name in any script is typed with an input method, and drawn as it is", async ({ game, page }) => {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      document.body.dataset.drawn += `|${this.direction} ${text}`;
      fillText.call(this, text, x, y);
    };
  });
  await game.press("Friend");
  const session = await page.context().newCDPSession(page);
  await page.getByRole("textbox", { name: "X's name" }).tap();
  await session.send("Input.imeSetComposition", { text: "ming", selectionStart: 4, selectionEnd: 4 });
  await session.send("Input.insertText", { text: "明🙂" });
  await page.getByRole("textbox", { name: "O's name" }).fill("نور");
  await game.has("明🙂, X");
  await game.type("Enter");
  await game.press("Play");
  await game.play("b2");
  await game.shows("نور’s turn");
  await expect(page.locator("body")).toHaveAttribute("data-drawn", /\|ltr 明🙂\|.*\|rtl نور\|ltr ’s turn/);
});

test("Play in the middle of a composed word keeps both names", async ({ game, page }) => {
  await game.press("Friend");
  const [first, second] = ["X's name", "O's name"].map((name) => page.getByRole("textbox", { name }));
  await second.fill("Ben");
  await first.tap();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "Anna", selectionStart: 4, selectionEnd: 4 });
  await game.press("Play");
  await game.shows("X wins: 0, Anna");
  await game.shows("O wins: 0, Ben");
});

test("a game goes from Safari to the Home Screen by Copy and Paste", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => Reflect.set(navigator, "standalone", location.search === "?app"));
  await game.reload();
  await expect(game.control("Keep your game")).toHaveCount(0);
  await game.startWithFriend();
  await game.play("a1", "a2", "b1", "b2", "c1");
  await game.press("Home", "Keep your game", "Copy save");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"version"');

  await page.evaluate(() => localStorage.clear());
  await game.open("?app");
  await game.shows("X wins: 0");
  await game.press("Menu", "Paste", "Confirm");
  await game.shows("X wins: 1");
  await expect(game.control("Keep your game")).toHaveCount(0);
});
