import { expect, test } from "./game.js";

test("one worker serves a whole classic round, its hints and its review", async ({ game, page }) => {
  let workers = 0;
  page.on("worker", () => (workers += 1));
  await game.open();
  await game.press("Hard", "Play");
  for (const [turn, cell] of ["a1", "a2", "c1"].entries()) {
    await game.press("Hint");
    await game.shows(/^Hint: /);
    await game.play(cell);
    await game.hasMarks(2 * turn + 2);
  }
  await game.play("c3");
  await game.has("New round");
  await game.press("Review");
  await game.shows("decided the round");
  expect(workers).toBe(1);
});

test("a reset ends Master's thinking on gomoku, and the next worker starts offline", async ({ game, page, site }) => {
  await game.open();
  await game.press("Master", "Game", "Five in a row", "Play");
  await game.play("h8");
  await game.hasMarks(2);
  site.stop();
  await page.context().setOffline(true);

  // With its clock stopped, the search cannot end before the reset, however slow this machine is.
  const [worker] = page.workers();
  await worker.evaluate(() => void (performance.now = () => 0));
  const ended = worker.waitForEvent("close");
  await game.play("c12");
  await game.shows("Master is thinking");
  await game.press("Reset round");
  await game.hasMarks(0);
  await ended;

  await game.play("d4");
  await game.hasMarks(2);
  await game.shows("Your turn");
  expect(page.workers()).toHaveLength(1);
});

test("Master answers in every other game, and puzzles are found", async ({ game }) => {
  await game.open();
  await game.press("Master");
  for (const [index, name] of ["Misère", "4×4", "5×5", "Ultimate"].entries()) {
    await game.press("Game", name);
    if (index > 0) await game.press("Confirm");
    await game.press("Play");
    await game.play("a1");
    await game.hasMarks(2);
    await game.press("Home");
  }
  await game.press("Puzzles", "Win now");
  await game.shows("Puzzle 1 of");
});

test("a worker that cannot start is reported", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await game.open();
  await game.press("Hard", "Play", "a1");
  await game.shows("The computer could not think");
});
