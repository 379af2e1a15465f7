// Finds and draws the sprite of a thing. The keys are those of engine/export/page_figures.c.
import { pictureOf } from "./atlas.js";
import type { Item } from "./board/board.js";
import { createCanvas } from "./dom.js";
import { findSprite, findThing, type LevelData, type SpriteData } from "./pack.js";

/** Where the top left of a thing is, in cells, and how it is grown about its middle. */
export interface Pose {
  x: number;
  y: number;
  scale?: number;
  /** Above 0 it is wider and lower, and below 0 narrower and taller. */
  squash?: number;
  turn?: number;
  opacity?: number;
}

const ICON_PIXELS = 128;

function spriteOf(level: LevelData, key: string): SpriteData {
  const sprite = findSprite(level, key);
  if (!sprite) throw new Error(`The page has no picture of "${key}".`);
  return sprite;
}

/** The colours of an obstacle, without those that the level never has. */
export function shownColors(level: LevelData, item: Item): Item["colors"] {
  if (!findThing(level, item.thing)?.eachColor) return item.colors;
  return item.colors.filter((color) => !level.absentColors.includes(color));
}

function keyOf(level: LevelData, item: Item): string {
  if (item.special) return `special ${item.thing} ${item.special}`;
  const size = `${item.width}x${item.height}`;
  return ["tile", item.thing, item.depth, size, ...shownColors(level, item)].join(" ");
}

export function createIcon(level: LevelData, thing: string): HTMLCanvasElement {
  const context = createCanvas(ICON_PIXELS, ICON_PIXELS);
  context.drawImage(pictureOf(spriteOf(level, `icon ${thing}`), ICON_PIXELS), 0, 0);
  context.canvas.className = "thing";
  return context.canvas;
}

/** Draws a level's things on a context whose unit is a cell. */
export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly level: LevelData,
    readonly cellPixels: number,
  ) {}

  colorOf(item: Item): string {
    return spriteOf(this.level, keyOf(this.level, item)).color;
  }

  item(item: Item, pose: Pose = item): void {
    this.sprite(keyOf(this.level, item), pose);
  }

  outline(item: Item): void {
    this.sprite(`outline ${item.thing} ${item.width}x${item.height}`, item);
  }

  fixtures(overPieces: boolean): void {
    for (const [key, x, y, over] of this.level.fixtures)
      if (over === overPieces) this.sprite(key, { x, y });
  }

  sprite(key: string, { x, y, scale = 1, squash = 0, turn = 0, opacity = 1 }: Pose): void {
    if (scale <= 0 || opacity <= 0) return;
    const { context } = this;
    const sprite = spriteOf(this.level, key);
    const width = sprite.columns / sprite.cell;
    const height = sprite.patches.length / sprite.columns / sprite.cell;
    context.save();
    context.globalAlpha = Math.min(opacity, 1);
    context.translate(
      x + sprite.left / sprite.cell + width / 2,
      y + sprite.top / sprite.cell + height / 2,
    );
    context.rotate(turn);
    context.scale(scale * (1 + squash), scale * (1 - squash));
    context.drawImage(pictureOf(sprite, this.cellPixels), -width / 2, -height / 2, width, height);
    context.restore();
  }
}
