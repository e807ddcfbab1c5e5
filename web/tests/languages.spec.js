import { expect, test } from "./game.js";

test.use({ locale: "pt-PT", viewport: { width: 420, height: 1200 } });

/** @param {import("@playwright/test").Page} page */
async function manifest(page) {
  const { data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  return JSON.parse(data ?? "{}");
}

test("the page and its manifest follow the browser, until another language is picked", async ({ game, page }) => {
  await game.open();
  await expect(page).toHaveTitle("Jogo da Velha");
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  expect(await manifest(page)).toMatchObject({ name: "Jogo da Velha", lang: "pt-BR", start_url: "./" });

  await game.press("Menu", "Ajustes", "Idioma", "Русский");
  await expect(page).toHaveTitle("Крестики-нолики");
  await expect(game.control("English")).toHaveAttribute("lang", "en");
  await game.reload();
  await game.has("Играть");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  expect(await manifest(page)).toMatchObject({ name: "Крестики-нолики", lang: "ru" });
});

for (const [wishes, tag] of Object.entries({ "zh-CN zh": "zh-Hans", "zh-TW zh en-US": "en", "zh-HK zh ja": "ja" })) {
  test(`a browser that asks for ${wishes} gets ${tag}`, async ({ game, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), wishes.split(" "));
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
  });
}

for (const [what, files] of Object.entries({ "the game": "**/*.wasm", "any script": "**/*.js" })) {
  test(`a failure to load ${what} is told in the browser's language`, async ({ page, site }) => {
    await page.route(files, (route) => route.fulfill({ status: 503 }));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("carregar o jogo");
  });
}
