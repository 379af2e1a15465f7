// Puts sprites together from the atlas's patches, in the sizes that they are shown at.
import { createCanvas } from "./dom.js";
import { pack, type SpriteData } from "./pack.js";

const { patchSide, columns, sheetPatches } = pack.atlas;
const sheets: HTMLImageElement[] = [];

/** The board, the icons and the list have a size each. Resizing a window leaves many behind. */
const MOST_SIZES = 6;
const pictures = new Map<number, Map<SpriteData, HTMLCanvasElement>>();

export async function loadAtlas(): Promise<void> {
  for (const src of pack.atlas.sheets) sheets.push(Object.assign(new Image(), { src }));
  await Promise.all(sheets.map((sheet) => sheet.decode()));
}

function assemble(sprite: SpriteData): HTMLCanvasElement {
  const rows = sprite.patches.length / sprite.columns;
  const context = createCanvas(sprite.columns * patchSide, rows * patchSide);
  const corner = (index: number, inRow: number): [number, number, number, number] => [
    (index % inRow) * patchSide,
    Math.floor(index / inRow) * patchSide,
    patchSide,
    patchSide,
  ];
  sprite.patches.forEach((patch, index) => {
    const sheet = sheets[Math.floor(patch / sheetPatches)];
    if (sheet)
      context.drawImage(
        sheet,
        ...corner(patch % sheetPatches, columns),
        ...corner(index, sprite.columns),
      );
  });
  return context.canvas;
}

function resize(whole: HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const context = createCanvas(Math.round(whole.width * scale), Math.round(whole.height * scale));
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/** The sprite for cells of so many pixels. Scaling it once is sharper than in each frame. */
export function pictureOf(sprite: SpriteData, cellPixels: number): HTMLCanvasElement {
  let ofSize = pictures.get(cellPixels);
  if (!ofSize) {
    if (pictures.size >= MOST_SIZES) pictures.clear();
    pictures.set(cellPixels, (ofSize = new Map<SpriteData, HTMLCanvasElement>()));
  }
  let picture = ofSize.get(sprite);
  if (!picture) {
    picture = resize(assemble(sprite), cellPixels / (sprite.cell * patchSide));
    ofSize.set(sprite, picture);
  }
  return picture;
}
