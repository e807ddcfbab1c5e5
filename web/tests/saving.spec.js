import { expect, test } from "./game.js";

test("a reload mid-round loses nothing", async ({ game }) => {
  await game.open();
  await game.startWithFriend();
  await game.play("b2", "a1", "c3");
  await game.press("Undo");
  await game.hasMarks(2);
  await game.reload();
  await expect(game.text("unsaved")).toHaveCount(0);
  await game.press("Resume", "Redo");
  await game.has("b2, X", "a1, O", "c3, X");
  expect(JSON.parse((await game.stored()).tictactoe).version).toBe(1);
});

test("a second tab plays unsaved, and keeps its link over a reload", async ({ game }) => {
  await game.open();
  await game.startWithFriend();
  await game.play("b2");
  const before = await game.stored();

  const second = await game.anotherTab();
  await second.open("#classic,c3");
  await second.shows("Playing unsaved: the game is open in another tab");
  await second.play("a1");
  await second.reload();
  await second.has("c3, X");
  expect(await game.stored()).toEqual(before);

  await game.page.close();
  await second.reload();
  await second.play("a2");
  await second.reload();
  await second.press("Resume");
  await second.has("c3, X", "a2, O");
  await second.press("Close");
  await second.has("b2, X");
});

test("without locks, a tab still never overwrites another's save", async ({ game, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
  await game.open();
  const second = await game.anotherTab();
  await second.open();
  await second.startWithFriend();
  await second.play("b2");
  const before = await second.stored();
  await expect.poll(() => game.stored()).toEqual(before);
  await game.press("Hard");
  await game.shows("Playing unsaved: the game is open in another tab");
  expect(await game.stored()).toEqual(before);
});

test("a damaged save is moved aside, beside any earlier one", async ({ game }) => {
  await game.store({ tictactoe: '{"version": 1, "sess', "tictactoe-damaged-1": "earlier" });
  await game.open();
  await game.shows('moved to "tictactoe-damaged-2"');
  await game.press("OK", "Friend");
  await expect
    .poll(() => game.stored())
    .toEqual({
      tictactoe: expect.stringContaining("friend"),
      "tictactoe-damaged-1": "earlier",
      "tictactoe-damaged-2": '{"version": 1, "sess',
    });
});

for (const [kind, save, cause] of [
  ["from a newer version", '{"version": 99}', "the save is from a newer version"],
  ["too large to move aside", "?".repeat(3_000_000), "the save is damaged"],
]) {
  test(`a save ${kind} is left untouched`, async ({ game }) => {
    await game.store({ tictactoe: save });
    await game.open();
    await game.shows("left untouched");
    await game.press("OK");
    await game.startWithFriend();
    await game.play("b2");
    await game.shows(`Playing unsaved: ${cause}`);
    expect(await game.stored()).toEqual({ tictactoe: save });
  });
}

test("full storage is named, and saving resumes once there is room", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    for (let size = 2 ** 24; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Try half as much.
      }
    }
  });
  await game.press("Friend");
  await game.shows("Playing unsaved: the browser's storage is full");
  await game.press("Play");
  await game.play("b2");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.play("a1");
  await expect(game.text("unsaved")).toHaveCount(0);
  await game.reload();
  await game.press("Resume");
  await game.hasMarks(2);
});

test("blocked storage is named, and the game plays on", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await game.open();
  await game.shows("Playing unsaved: the browser blocks storage");
  await game.startWithFriend();
  await game.play("b2");
});
