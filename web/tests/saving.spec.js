import { readFileSync } from "node:fs";
import { Game, expect, test } from "./game.js";

test("a reload mid-round loses nothing", async ({ game }) => {
  await game.open();
  await game.startWithFriend();
  await game.play("b2", "a1", "c3");
  await game.press("Undo");
  await game.hasMarks(2);
  await game.reload();
  await expect(game.text("unsaved")).toHaveCount(0);
  await game.press("Resume", "Menu", "Redo");
  await game.has("b2, X", "a1, O", "c3, X");
  expect(JSON.parse((await game.stored()).tictactoe).version).toBe(3);
});

test("the tab in use saves, and the others follow it", async ({ game }) => {
  await game.open();
  await game.startWithFriend();
  await game.play("b2");
  const second = await game.anotherTab();
  await second.open();
  await second.press("Resume");
  await second.play("a1");
  await game.has("a1, O");
  await game.play("c3");
  await second.has("c3, X");
  for (const tab of [game, second]) await expect(tab.text("unsaved")).toHaveCount(0);
  await second.page.close();
  await game.reload();
  await game.press("Resume");
  await game.hasMarks(3);
  expect(Object.keys(await game.stored())).toEqual(["tictactoe"]);
});

test("of two tabs, only the one in use moves for the computer", async ({ game }) => {
  await game.open();
  await game.press("Opponent", "Easy", "Play");
  const second = await game.anotherTab();
  await second.open();
  await second.press("Play");
  await second.play("b2");
  for (const tab of [game, second]) await tab.hasMarks(2);
  expect([game.page.workers().length, second.page.workers().length]).toEqual([0, 1]);
});

test("two friends play a round by opening each link in a new tab, and a reload takes nothing back", async ({
  game,
  browser,
  site,
}) => {
  const otherProfile = await browser.newContext({ viewport: { width: 420, height: 680 } });
  const friend = new Game(await otherProfile.newPage(), site.url);
  const tabs = [[game], [friend]];
  for (const [first] of tabs) {
    await first.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await first.open();
  }
  let link = `${site.url}#classic`;
  for (const [turn, cell] of ["a3", "a1", "b3", "b1", "c3", undefined].entries()) {
    const own = tabs[turn % 2];
    const tab = await own[0].anotherTab();
    own.push(tab);
    await tab.open(link.slice(site.url.length));
    await tab.hasMarks(turn);
    if (!cell) break;
    await tab.play(cell);
    if (cell === "c3") await tab.shows("Winner");
    await tab.menu("Copy link");
    const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toBe(`${link},${cell}`);
    link = await copied();
  }
  for (const own of tabs) {
    for (const tab of own) await expect(tab.text("unsaved")).toHaveCount(0);
    const last = own[own.length - 1];
    await last.reload();
    await last.press("Round by link");
    await last.has("c3, X, last move, in the line");
    await last.press("Close");
    await last.has("Forfeit");
    await last.press("Home", "Menu", "History");
    await last.has(`Round 1, You ${own === tabs[0] ? "won" : "lost"} · Round by link`);
    await expect(last.control("Round 2")).toHaveCount(0);
    expect(Object.keys(await last.stored())).toEqual(["tictactoe"]);
  }
  await otherProfile.close();
});

test("a version 1 save opens, and its original is kept", async ({ game }) => {
  const original = readFileSync(
    new URL("../../crates/core/tests/fixtures/save-v1-finished.json", import.meta.url),
    "utf8",
  );
  await game.store({ tictactoe: original });
  await game.open();
  await game.shows("O wins: 2");
  await game.reload();
  await game.press("Menu", "Last round", "Undo");
  await game.shows("O wins: 1");
  expect(await game.stored()).toEqual({ tictactoe: expect.stringContaining('"version":3'), "tictactoe-v1": original });
});

test("the browser is asked once to keep the save for good, when there is one", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.title += "!"));
  });
  await game.open();
  await expect(page).toHaveTitle("Tic-Tac-Toe");
  await game.startWithFriend();
  await game.play("b2");
  await expect(page).toHaveTitle("Tic-Tac-Toe!");
});

test("a save is exported as a file, and importing it takes away no later move", async ({ game, page }) => {
  await game.open();
  await game.startWithFriend();
  await game.play("b2");
  const downloading = page.waitForEvent("download");
  await game.press("Home", "Menu", "Settings", "Export save");
  const file = await (await downloading).path();
  await game.press("OK", "Close", "Resume");
  await game.play("a1");

  const choosing = page.waitForEvent("filechooser");
  await game.press("Home", "Menu", "Settings", "Import save");
  await (await choosing).setFiles(file);
  await game.press("Confirm");
  await game.shows("The save is imported");
  await game.reload();
  await game.press("Resume");
  await game.hasMarks(2);
});

test("a warning goes as soon as another tab has made it untrue", async ({ game }) => {
  await game.store({ tictactoe: '{"version": 99}' });
  await game.open();
  await game.press("OK");
  await game.shows("Playing unsaved");
  const second = await game.anotherTab();
  await second.store({});
  await second.page.evaluate(() => localStorage.clear());
  await expect(game.text("unsaved")).toHaveCount(0);
});

test("a damaged save is kept, beside any earlier one", async ({ game }) => {
  await game.store({ tictactoe: '{"version": 1, "sess', "tictactoe-damaged-1": "earlier" });
  await game.open();
  await game.shows("is kept as tictactoe-damaged-2");
  await game.press("OK");
  await game.startWithFriend();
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
  ["that is damaged and too large to copy", "?".repeat(3_000_000), "the browser’s storage is full"],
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
  await game.startWithFriend();
  await game.shows("Playing unsaved: the browser’s storage is full");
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
