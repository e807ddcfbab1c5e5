// Looks up every name in the site's scripts in MDN's compatibility data.

import { createRequire } from "node:module";
import { expect, test } from "./game.js";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest that docs/reference/installing.md names. */
const OLDEST = /** @type {const} */ ({ safari: 15.1, safari_ios: 15.1, chrome: 96, firefox: 90 });

/** The page does without each of these where it is missing. */
const OPTIONAL = "readText share storage persist userActivation hasBeenActive dispose".split(" ");
/** Our own members, which happen to share a name with a newer one of the browser's. */
const NAMESAKES = "address bytes detached element entry fetch forget memory messages role show take".split(" ");

/** @param {import("@mdn/browser-compat-data").Identifier} feature */
function isTooNew(feature) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const statements = [Reflect.get(feature.__compat?.support ?? {}, browser) ?? []].flat();
    return !statements.some(
      (it) => !it.flags && !it.prefix && parseFloat(`${it.version_added}`.replace("≤", "")) <= oldest,
    );
  });
}

/**
 * The interfaces that a script names, and the members that it reads, which no old enough interface has.
 * @param {string} script
 */
function tooNewIn(script) {
  const code = script.replace(/\/\*[^]*?\*\/|\/\/ .*|"(\\.|[^"\n])*"/g, "");
  const interfaces = Object.entries({ ...data.api, ...data.javascript.builtins });
  const names = new Set(code.match(/(?<![\w.#])[A-Z]\w+(\.[a-z]\w*)?|(?<![A-Z]\w*)\.[a-z]\w*/g));
  return [...names].filter((name) => {
    const [owner, member] = name.split(".");
    const owners = interfaces.filter(([it]) => !owner || it === owner).map(([, feature]) => feature);
    const features = member
      ? owners.flatMap((it) => Reflect.get(it, `${member}_static`) ?? Reflect.get(it, member) ?? [])
      : owners;
    return features.length > 0 && features.every(isTooNew);
  });
}

test("the scripts need nothing that the oldest browsers lack", ({ site }) => {
  const planted = "AbortSignal.timeout(1); context.roundRect(); list.toSorted(); new CompressionStream(); list.sort()";
  expect(tooNewIn(planted)).toEqual(["AbortSignal.timeout", ".roundRect", ".toSorted", "CompressionStream"]);
  const scripts = [...site.files].filter(([name]) => /\.(js|html)$/.test(name)).map(([, file]) => String(file));
  const isKnown = (/** @type {string} */ name) => [...OPTIONAL, ...NAMESAKES].includes(name.replace(/^\w*\./, ""));
  expect(tooNewIn(scripts.join("\n")).filter((name) => !isKnown(name))).toEqual([]);
});
