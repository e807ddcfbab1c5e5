// What the page asks its browser to say. A headless browser has no voices, so these stand in for a device's.

import { expect, test } from "./game.js";

/** @typedef {{ name: string, lang: string, localService: boolean }} FakeVoice */

const REMOTE = { name: "Cloud", lang: "en-US", localService: false };
const ON_DEVICE = [
  { name: "Joana", lang: "pt-PT", localService: true },
  { name: "Luciana", lang: "pt_BR", localService: true },
  { name: "Daniel", lang: "en-GB", localService: true },
];

/**
 * The voices arrive late, as they do in Chrome.
 * @param {import("@playwright/test").Page} page
 * @param {FakeVoice[]} voices
 * @returns {Promise<string[]>} each thing said, after the name of its voice
 */
async function listen(page, voices) {
  /** @type {string[]} */
  const said = [];
  await page.exposeFunction("heard", (/** @type {string} */ words) => said.push(words));
  await page.addInitScript((voices) => {
    let areListed = false;
    const list = () => {
      areListed = true;
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
    Object.assign(speechSynthesis, {
      getVoices: () => (areListed ? voices : (setTimeout(list, 100), [])),
      speak: (/** @type {SpeechSynthesisUtterance} */ utterance) => {
        Reflect.get(window, "heard")(`${utterance.voice?.name}: ${utterance.text}`);
        setTimeout(() => utterance.dispatchEvent(new Event("end")), 100);
      },
    });
  }, voices);
  return said;
}

test("the button reads a lesson with a voice that is on the device", async ({ game, page }) => {
  const said = await listen(page, [REMOTE, ...ON_DEVICE]);
  await game.open();
  await game.press("Learn", "Finish your line", "Read aloud");
  await expect.poll(() => said).toEqual(["Daniel: Finish your line. You have two in a line. One more wins!"]);
});

test("with only a voice that would send the words away, there is no button and no setting", async ({ game, page }) => {
  const said = await listen(page, [REMOTE]);
  await game.open();
  await game.press("Learn", "Finish your line");
  await game.play("c3");
  await expect(game.control("Read aloud")).toHaveCount(0);
  await game.press("Close", "Close", "Menu", "Settings");
  await game.has("Sound");
  await expect(game.control("Read aloud")).toHaveCount(0);
  expect(said).toEqual([]);
});

test.describe("in Brazil", () => {
  test.use({ locale: "pt-BR" });

  test("the setting reads a result in the player's language, and outlives a reload", async ({ game, page }) => {
    const said = await listen(page, ON_DEVICE);
    await game.open();
    await game.press("Menu", "Ajustes", "Ler em voz alta");
    await game.reload();
    await game.press("Amigo", "Jogar");
    await game.has("b2");
    await game.type("1", "4", "2", "5", "3");
    await expect.poll(() => said).toEqual([expect.stringMatching(/^Luciana: .*ganhou em 3 jogadas/)]);
  });
});
