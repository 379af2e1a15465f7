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

/** In cells. */
interface Size {
  readonly width: number;
  readonly height: number;
}

const ICON_PIXELS = 128;

function sizeOf({ columns, cell, patches }: SpriteData): Size {
  return { width: columns / cell, height: patches.length / columns / cell };
}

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

function keyOf(level: LevelData, item: Item, kind = "tile"): string {
  if (item.special) return `special ${item.thing} ${item.special}`;
  const colors = findThing(level, item.thing)?.eachColor ? [] : item.colors;
  return [kind, item.thing, item.depth, `${item.width}x${item.height}`, ...colors].join(" ");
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
    const { level } = this;
    const pinsColors = findThing(level, item.thing)?.eachColor;
    this.#posed(pose, item, () => {
      this.#centred(spriteOf(level, keyOf(level, item)));
      if (!pinsColors) return;
      this.#colorRing(item);
      this.#centred(spriteOf(level, keyOf(level, item, "hit-points")));
    });
  }

  outline(item: Item): void {
    this.sprite(`outline ${item.thing} ${item.width}x${item.height}`, item);
  }

  fixtures(overPieces: boolean): void {
    for (const [key, x, y, over] of this.level.fixtures)
      if (over === overPieces) this.sprite(key, { x, y });
  }

  sprite(key: string, pose: Pose): void {
    const sprite = spriteOf(this.level, key);
    const { width, height } = sizeOf(sprite);
    const [left, top] = [sprite.left / sprite.cell, sprite.top / sprite.cell];
    this.#posed(pose, { width: width + 2 * left, height: height + 2 * top }, () =>
      this.#centred(sprite),
    );
  }

  /** Draws with the origin in the middle of a thing of that size. */
  #posed(pose: Pose, { width, height }: Size, draw: () => void): void {
    const { x, y, scale = 1, squash = 0, turn = 0, opacity = 1 } = pose;
    if (scale <= 0 || opacity <= 0) return;
    const { context } = this;
    context.save();
    context.globalAlpha = Math.min(opacity, 1);
    context.translate(x + width / 2, y + height / 2);
    context.rotate(turn);
    context.scale(scale * (1 + squash), scale * (1 - squash));
    draw();
    context.restore();
  }

  #centred(sprite: SpriteData): void {
    const { width, height } = sizeOf(sprite);
    const picture = pictureOf(sprite, this.cellPixels);
    this.context.drawImage(picture, -width / 2, -height / 2, width, height);
  }

  /** The colours that still wear a thing, laid out as engine/art/badges.c does. */
  #colorRing(item: Item): void {
    const { context } = this;
    const colors = shownColors(this.level, item);
    const room = Math.min(item.width, item.height);
    const side = room * (room > 1 ? 0.21 : 0.27);
    const inset = side / 2 + room * 0.08;
    colors.forEach((color, place) => {
      const piece = spriteOf(this.level, `tile ${color} 1 1x1`);
      const angle = (2 * Math.PI * place) / colors.length;
      context.save();
      context.translate(
        (item.width / 2 - inset) * Math.sin(angle),
        (inset - item.height / 2) * Math.cos(angle),
      );
      context.scale(0.92 * side, 0.92 * side);
      context.beginPath();
      context.arc(0, 0, 0.56, 0, 2 * Math.PI);
      context.fillStyle = "#fff";
      context.strokeStyle = piece.color;
      context.lineWidth = 0.07;
      context.fill();
      context.stroke();
      context.imageSmoothingQuality = "high";
      this.#centred(piece);
      context.restore();
    });
  }
}
