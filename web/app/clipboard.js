// Over plain HTTP, or when refused, there is no clipboard. The browser's own text box then stands in.

/** @param {string} text */
export async function writeClipboard(text) {
  try {
    // Leave the frame first: the text box would hold it up.
    await Promise.resolve();
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(say("copyRefused"), text);
  }
}

/** @returns {Promise<string | undefined>} nothing if the player cancelled */
export async function readClipboard() {
  try {
    await Promise.resolve();
    return await navigator.clipboard.readText();
  } catch {
    return prompt(say("pasteRefused")) ?? undefined;
  }
}

/**
 * Opens a phone's share sheet, and says whether there is one.
 * @param {string} url
 */
export function share(url) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  navigator.share({ url }).catch((error) => (error.name === "AbortError" ? undefined : writeClipboard(url)));
  return true;
}
