import { expect, test } from "./game.js";

test("one worker serves a whole classic round, its hints and its review", async ({ game, page }) => {
  let workers = 0;
  page.on("worker", () => (workers += 1));
  await game.open();
  await game.press("Opponent", "Hard", "Play");
  for (const [turn, cell] of ["a1", "a2", "c1"].entries()) {
    await game.press("Hint");
    await game.shows(/^Hint: /);
    await game.play(cell);
    await game.hasMarks(2 * turn + 2);
  }
  await game.play("c3");
  await game.has("New round");
  await game.menu("Review");
  await game.shows("decided the round");
  expect(workers).toBe(1);
});

test("a reset ends Master's thinking on gomoku, and the next worker starts offline", async ({ game, page, site }) => {
  await game.open();
  await game.press("Opponent", "Master", "Game", "Five in a row", "Play");
  await game.play("h8");
  await game.hasMarks(2);
  site.stop();
  await page.context().setOffline(true);

  // With its clock stopped, the search cannot end before the reset, however slow this machine is.
  const [worker] = page.workers();
  await worker.evaluate(() => void (performance.now = () => 0));
  const ended = worker.waitForEvent("close");
  await game.play("c12");
  await game.shows("The owl is thinking");
  await game.press("Reset round");
  await game.hasMarks(0);
  await ended;

  await game.play("d4");
  await game.hasMarks(2);
  await game.shows("Your turn");
  expect(page.workers()).toHaveLength(1);
});

test("Master answers in every other game, and a puzzle is judged", async ({ game, page }) => {
  // Tall enough for every game's card.
  await page.setViewportSize({ width: 420, height: 1000 });
  await game.open();
  await game.press("Opponent", "Master");
  for (const name of ["Four in a row", "Vanishing", "Misère", "5×5", "Ultimate"]) {
    await game.press("Game", name);
    await game.press("Play");
    await game.play("a1");
    await game.hasMarks(2);
    await game.press("Home");
  }
  await game.press("Learn", "Finish your line");
  await game.shows("Step 1 of");
  await game.play("c3");
  await game.shows("You win!");
});

test("a worker that cannot start gives one message, and a friend can play on", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await game.open();
  await game.press("Opponent", "Hard", "Play", "a1");
  await expect(page.getByRole("alertdialog", { name: "The computer could not think" })).toContainText("Web Worker");
  await game.press("Play a friend");
  await game.play("b2", "c3");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
});

test("a worker that crashes is replaced when the player tries again", async ({ game, page }) => {
  await game.open();
  await game.press("Opponent", "Hard", "Play");
  await game.play("a1");
  await game.hasMarks(2);
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new Error("a fault in a search");
    };
  });
  await game.press("a2");
  await expect(page.getByRole("alertdialog", { name: "The computer could not think" })).toContainText("went wrong");
  await game.press("OK");
  await game.shows("The fox cannot move");
  await game.press("Try again");
  await game.hasMarks(4);
});
