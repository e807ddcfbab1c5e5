/** @typedef {{ name: string, bytes?: Uint8Array, failure: string }} ChosenFile */

// Some browsers read the file only once the player has answered their own question.
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** Kept here because Safari forgets to answer an input that nothing refers to. */
const input = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {number} mostBytes
 * @param {(file: ChosenFile) => void} onChosen
 */
export function chooseFile(mostBytes, onChosen) {
  input.value = "";
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) onChosen(await readStart(file, mostBytes));
  };
  input.click();
}

/**
 * Takes a file that is dropped anywhere on the page, which the browser would otherwise leave to show the file.
 * @param {number} mostBytes
 * @param {(file: ChosenFile) => void} onDropped
 */
export function watchDrops(mostBytes, onDropped) {
  /** @param {DragEvent} event */
  const take = async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();

    const file = event.type === "drop" ? event.dataTransfer.files[0] : undefined;
    if (file) onDropped(await readStart(file, mostBytes));
  };
  addEventListener("dragover", take, { capture: true });
  addEventListener("drop", take, { capture: true });
}

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<ChosenFile>}
 */
async function readStart(file, mostBytes) {
  try {
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()), failure: "" };
  } catch (error) {
    return { name: file.name, failure: String(error) };
  }
}
