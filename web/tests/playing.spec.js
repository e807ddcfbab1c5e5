import { expect, test } from "./game.js";

const X_WINS = ["a1", "a2", "b1", "b2", "c1"];

test("a round by mouse, which History dates in local time", async ({ game, page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTimezoneOverride", { timezoneId: "Asia/Tokyo" });
  await page.addInitScript(() => (Date.now = () => Date.UTC(2030, 0, 31, 20, 5)));
  await game.open();
  await expect(game.control("Quit")).toHaveCount(0);
  await game.startWithFriend();
  await game.play(...X_WINS);
  await game.shows("X wins: 1");
  await game.press("Home", "Menu", "History");
  await game.shows("1 Feb 2030, 05:05");
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`a ${viewport.width}×${viewport.height} phone`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    test("a round by touch, and two taps for a small cell", async ({ game }) => {
      game.byTouch = true;
      await game.open();
      await game.startWithFriend();
      await game.play(...X_WINS);
      await game.shows("X wins: 1");

      await game.press("Home", "Game", "Five in a row", "Play");
      expect((await game.box("h8")).width).toBeLessThan(32);
      await game.press("c3", "h8", "h8");
      await game.has("h8, X", "c3, empty");
      await game.hasMarks(1);
    });
  });
}

test.describe("a small phone", () => {
  test.use({ viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true });

  test("a swipe scrolls a list, and presses nothing", async ({ game }) => {
    game.byTouch = true;
    await game.open();
    await game.press("Learn");
    await game.swipeTo("The exam", "Puzzle trainer");
    await game.press("The exam");
    await game.shows("Question 1");
  });
});

test("a round by keyboard, with undo, copy, paste and the rules", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await expect(game.control("Play")).toBeFocused();
  await game.type("Tab", "Tab");
  await expect(game.control("Friend")).toBeFocused();
  await game.type("Enter");
  await game.control("Frog, X").focus();
  await game.type("Tab", "m", "Enter");
  await expect(game.control("Play")).toBeFocused();
  await game.type("Enter");
  await expect(game.control("b2")).toBeFocused();
  await game.type("Enter", "ArrowLeft", "Space", "ArrowUp", "Enter", "3", "Control+z");
  await expect(game.control("a3, X")).toBeAttached();
  await game.type("Control+c");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("classic b2 a2 a3");
  await game.type("7", "9");
  await game.shows("X wins: 1");
  await expect(game.control("New round")).toBeFocused();

  await game.type("F1");
  await game.has("Close");
  await game.type("Escape", "Control+v");
  await game.shows("Pasted game");
  await game.hasMarks(3);
});

test("Tab stops once on the board, reaches every control, and then leaves the page", async ({ game, page }) => {
  await game.open();
  await game.startWithFriend();
  await expect(game.control("b2")).toBeFocused();
  await game.type("Shift+Tab", "Shift+Tab");
  await expect(game.control("Home")).toBeFocused();
  for (const name of ["Menu", "b2", "Undo", "Hint", "Reset round", "Forfeit"]) {
    await game.type("Tab");
    await expect(game.control(name)).toBeFocused();
  }
  await game.type("Tab");
  await expect(page.locator("main :focus")).toHaveCount(0);
});

test("the focus stays out of the game when it passes through within one frame", async ({ game, page }) => {
  await game.open();
  await game.startWithFriend();
  await game.control("Forfeit").evaluate(async (control) => {
    control.focus();
    control.blur();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await page.locator("main :focus").count()).toBe(0);
});

test("a screen reader can read, press and hear", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("heading", { name: "Tic-Tac-Toe" })).toBeAttached();
  await game.control("Friend").dispatchEvent("click");
  await expect(game.control("No limit")).toBeChecked();
  await expect(page.getByRole("radiogroup", { name: "Match" }).getByRole("radio").last()).not.toBeChecked();
  await game.control("Play").focus();
  await game.type("Enter");
  await expect(game.control("Undo")).toBeDisabled();
  await game.control("a1").dispatchEvent("click");
  await expect(game.control("a1, X, last move")).toBeFocused();
  await expect(page.locator("[aria-live=polite] > :last-child")).toContainText("a1");

  await game.control("Forfeit").dispatchEvent("click");
  const question = page.getByRole("alertdialog", { name: "Who gives up?" });
  await expect(question.getByRole("button", { name: "Cancel" })).toBeFocused();
  await expect(page.getByRole("button")).toHaveText(["X forfeits", "O forfeits", "Cancel"]);
  await game.type("Tab");
  await expect(question.getByRole("button", { name: "X forfeits" })).toBeFocused();
  await game.type("Shift+Tab", "Escape");
  await game.has("a1, X");
});

test("a move sounds, unless muted, and then the device sleeps", async ({ game, page }) => {
  await page.addInitScript(() => {
    // No sound is dropped as late, however slow this machine is.
    Date.now = () => 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const { dataset } = document.documentElement;
      if (this.buffer?.getChannelData(0).some(Boolean)) dataset.sounds = `${Number(dataset.sounds ?? 0) + 1}`;
      this.context.onstatechange = () => (dataset.device = this.context.state);
      start.call(this);
    };
  });
  await game.open();
  await game.startWithFriend();
  await game.has("a1");
  await game.type("m", "1", "m", "2");
  await game.hasMarks(2);
  await expect(page.locator("html")).toHaveAttribute("data-device", "suspended");
  await expect(page.locator("html")).toHaveAttribute("data-sounds", "1");
});

test("digits go by their position, and the keypad as its keys lie", async ({ game, page }) => {
  await game.open();
  await game.startWithFriend();
  await game.has("a1");
  // A French keyboard's unshifted 4 and 6, then the keypad with Num Lock on, and off.
  const keys = { Digit4: "'", Digit6: "-", Numpad7: "7", Numpad3: "3", Numpad8: "ArrowUp" };
  for (const [code, key] of Object.entries(keys)) {
    for (const type of ["keydown", "keyup"]) await page.locator("main").dispatchEvent(type, { code, key });
  }
  await expect(game.control("c2, O")).toBeFocused();
  await game.has("a2, X", "a3, X", "c1, O");
  await game.hasMarks(4);
});

test("a key reaches the clipboard within its own gesture, as WebKit demands", async ({ game, page }) => {
  await page.addInitScript(() => {
    let isInGesture = false;
    addEventListener("keydown", () => (isInGesture = true), { capture: true });
    addEventListener("keydown", () => (isInGesture = false));
    const note = async (/** @type {string} */ call) => (document.title += ` ${call}:${isInGesture}`);
    navigator.clipboard.writeText = () => note("write").then(() => {});
    navigator.clipboard.readText = () => note("read").then(() => "c3");
  });
  await game.open("#b2");
  await game.has("b2, X");
  await game.type("Control+c");
  for (const name of ["Copy link", "Paste"]) {
    await game.type("F10");
    await game.control(name).focus();
    await game.type("Enter");
  }
  await game.has("c3, X");
  await expect(page).toHaveTitle("Tic-Tac-Toe write:true write:true read:true");
});

test("the page does not shrink its text as the browser's zoom narrows it", async ({ game, page }) => {
  const heights = [];
  for (const viewport of [
    { width: 1600, height: 1000 },
    { width: 800, height: 500 },
  ]) {
    await page.setViewportSize(viewport);
    await game.open();
    heights.push((await game.text("Classic").first().boundingBox())?.height);
  }
  expect(heights[1]).toBe(heights[0]);
});

for (const [timezoneId, place] of [
  ["Pacific/Honolulu", "Saturday · Five in a row"],
  ["Pacific/Auckland", "Sunday · Ultimate"],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("the daily puzzle is that of the local date", async ({ game, page }) => {
      await page.clock.setSystemTime("2026-12-26T20:00:00Z");
      await game.open();
      await game.press("Game", "Ultimate", "Daily puzzle");
      await game.shows(place ?? "");
      await game.press("Past puzzles");
      await game.has(`${place?.startsWith("Saturday") ? "Saturday 26" : "Sunday 27"} Dec 2026, today`);
    });
  });
}
