import { expect, test } from "./game.js";

test("a link opens as a round by link, and the answer goes back as a link", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#classic%20b2%2Ca1");
  await game.has("b2, X", "a1, O");
  expect(page.url()).toBe(game.url);
  await game.play("c3");
  await game.reload();
  await game.press("Round by link", "Menu", "Copy link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}#classic,b2,a1,c3`);

  // Only the fragment changes, so the page stays.
  await game.open("#4%C3%974k4,d4");
  await game.has("d4, X");
  expect(page.url()).toBe(game.url);
  await game.menu("Paste");
  await game.has("b2, X", "a1, O", "c3, X");
});

test("with no server, Online starts a round by link, and a link carries a forfeit", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.press("Opponent", "Online", "Invite a friend", "Start a round by link");
  await game.play("b2");
  await game.press("Send link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}#classic,b2`);
  await game.open("#classic,b2,o-forfeits");
  await game.shows("Your friend forfeited");
});

test("a bad link changes nothing, and its message is only text", async ({ game, page }) => {
  for (const [fragment, message] of [
    ["#classic,b2,a1,b2", "move 3 (b2): that cell is taken"],
    ["#b2,<img/src=x>", "move 2 (<img"],
    ["#b2,%ff%", "move 2 (%ff%)"],
  ]) {
    await game.open(fragment);
    await expect(page.getByRole("alertdialog")).toContainText(message);
    await expect(page.locator("main img, [aria-live] img")).toHaveCount(0);
    await game.press("OK");
    await game.has("Play");
  }
  expect(await game.stored()).toEqual({});
});

test("a file that is dropped on the page opens as a side round", async ({ game, page }) => {
  await game.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["(;GM[4]SZ[15];B[hh];W[ig])(;GM[4];B[aa])"], "games.sgf"));
    return transfer;
  });
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await expect(page.getByRole("alertdialog")).toContainText("It holds 2 games");
  await game.press("OK");
  await game.has("h8, X", "i9, O");
});

test("without a clipboard, the browser's text box stands in", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  /** @type {string[]} */
  const offered = [];
  page.on("dialog", (box) => {
    offered.push(box.defaultValue());
    return box.accept("classic c3");
  });
  await game.open("#b2");
  await game.press("Menu", "Copy game", "Menu", "Paste");
  await game.has("c3, X");
  expect(offered).toEqual(["classic b2", ""]);
});
