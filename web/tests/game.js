import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { Site } from "./site.js";

/** A tab with the game in it, used as a player would: controls are found by name, and pressed where they are drawn. */
export class Game {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Presses with a finger instead of the mouse. */
  byTouch = false;

  #lastPress = { name: "", x: NaN, y: NaN, width: 0 };

  async open(fragment = "") {
    this.#lastPress.name = "";
    await this.page.goto(this.url + fragment);
    await this.#loaded();
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  async #loaded() {
    await expect(this.page.getByRole("main").getByRole("button").first()).toBeAttached();
  }

  /** @param {string} name which may go on after a comma */
  control(name) {
    const named = { name: new RegExp(`^${name}(,|$)`) };
    const { page } = this;
    return page.getByRole("button", named).or(page.getByRole("radio", named)).or(page.getByRole("switch", named));
  }

  /** @param {string | RegExp} text */
  text(text) {
    return this.page.getByRole("main").getByText(text);
  }

  /** @param {string | RegExp} text */
  async shows(text) {
    await expect(this.text(text).first()).toBeAttached();
  }

  /** @param {string[]} names */
  async has(...names) {
    for (const name of names) await expect(this.control(name)).toBeAttached();
  }

  /** @param {string} name */
  async box(name) {
    const box = await this.control(name).boundingBox();
    if (!box) throw new Error(`${name} is nowhere`);
    return box;
  }

  /** @param {string[]} names */
  async press(...names) {
    for (const name of names) {
      if (!(await this.#isInSight(name))) await this.#scrollTo(name);
      const { x, y, width, height } = await this.box(name);
      const bottom = Math.min(y + height, this.page.viewportSize()?.height ?? Infinity);
      /** @type {[number, number]} Of the part that shows. */
      const centre = [x + width / 2, (y + bottom) / 2];
      // A different control at the same spot would take this for the second half of a double click.
      const last = this.#lastPress;
      const reach = this.byTouch ? last.width / 2 + 40 : 40;
      const isNear = Math.abs(centre[0] - last.x) < reach && Math.abs(centre[1] - last.y) < 40;
      if (name !== last.name && (isNear || (this.byTouch && name === "New round"))) await setTimeout(1500);
      // After a slow frame, a tap where any control has just gone is taken to be meant for that, for half a second.
      else if (name !== last.name && this.byTouch) await setTimeout(700);
      this.#lastPress = { name, x: centre[0], y: centre[1], width };
      await (this.byTouch ? this.page.touchscreen.tap(...centre) : this.page.mouse.click(...centre));
    }
  }

  /** @param {string} name */
  async #isInSight(name) {
    const { y, height } = await this.box(name);
    return y + height / 2 < (this.page.viewportSize()?.height ?? Infinity);
  }

  /** @param {string} name */
  async #scrollTo(name) {
    await this.control(name).focus();
    await expect.poll(async () => (await this.#isInSight(name)) && this.#isStill(name)).toBe(true);
  }

  /** @param {string} name */
  async #isStill(name) {
    const { y } = await this.box(name);
    for (let frame = 0; frame < 6; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return (await this.box(name)).y === y;
  }

  /** @param {string} item */
  async menu(item) {
    await this.press("Menu", item);
  }

  /** @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string[]} cells */
  async play(...cells) {
    for (const cell of cells) {
      await this.press(`${cell}, empty`);
      await this.has(`${cell}, [XO]`);
    }
  }

  async startWithFriend() {
    await this.press("Friend", "Play");
  }

  /**
   * Drags a list up with a finger, until all of `name` is in sight.
   * @param {string} name
   * @param {string} foot the button that stays below the list
   */
  async swipeTo(name, foot) {
    const session = await this.page.context().newCDPSession(this.page);
    const { x } = await this.box(name);
    const floor = (await this.box(foot)).y - 4;
    const isClear = async () => (await this.box(name).then(({ y, height }) => y + height)) < floor;
    expect(await isClear(), `${name} starts out of sight`).toBe(false);
    const touch = (/** @type {"touchStart" | "touchMove"} */ type, /** @type {number} */ y) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y }] });
    await touch("touchStart", floor - 20);
    for (let y = floor - 50; y > 0 && !(await isClear()); y -= 30) await touch("touchMove", y);
    await expect.poll(isClear).toBe(true);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // The list glides on after the finger lifts.
    await expect.poll(() => this.#isStill(name)).toBe(true);
  }

  /** @param {number} count */
  async hasMarks(count) {
    await expect(this.control("[a-z]\\d+, [XO]")).toHaveCount(count);
  }

  /** Everything in localStorage. */
  stored() {
    return this.page.evaluate(() => /** @type {Record<string, string>} */ ({ ...localStorage }));
  }

  /** @param {Record<string, string>} items */
  async store(items) {
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate((items) => void Object.assign(localStorage, items), items);
  }

  async anotherTab() {
    return new Game(await this.page.context().newPage(), this.url);
  }
}

/** @type {import("@playwright/test").Fixtures<{ site: Site, game: Game }, {}, import("@playwright/test").PlaywrightTestArgs>} */
const fixtures = {
  // Every test also shows that the page threw nothing, and asked for nothing outside its own folder.
  site: async ({ context }, use) => {
    const site = new Site();
    await site.start();
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.url) && !/^blob:|\/favicon.ico$/.test(url)) faults.push(`asked for ${url}`);
    });
    await use(site);
    site.stop();
    expect(faults).toEqual([]);
  },
  game: ({ page, site }, use) => use(new Game(page, site.url)),
};

export const test = base.extend(fixtures);
export { expect };
