// Inter, as in the window. The system's font serves until it has come.

/** Its feature cv05 gives the l a tail, to tell it from an I. */
export async function fetchFonts() {
  const faces = Object.entries({ medium: "500", bold: "700" }).map(async ([name, weight]) => {
    const bytes = await (await fetchFile(`${name}.otf`)).arrayBuffer();
    return new FontFace("Bundled", bytes, { weight, featureSettings: '"cv05"' }).load();
  });
  try {
    for (const face of await Promise.all(faces)) document.fonts.add(face);
  } catch (error) {
    console.warn("The browser refused the game's font:", error);
  }
}
