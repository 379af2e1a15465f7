// The small picture of a level's board.
import { Painter } from "../art.js";
import { Board } from "../board/board.js";
import { drawGround, MARGIN } from "../board/ground.js";
import { drawFloors, drawPieces } from "../board/things.js";
import { Timeline } from "../board/timeline.js";
import { createCanvas } from "../dom.js";
import { type LevelData, readLevel } from "../pack.js";
import { deal } from "../play/attempt.js";

/** In the page's pixels. */
const SIDE = 150;
/** All boards take their sprites from one size, which is about twice what they show. */
const CELL_PIXELS = Math.round(24 * devicePixelRatio);

export function createThumbnail(data: LevelData): HTMLCanvasElement {
  const pixels = Math.round(SIDE * devicePixelRatio);
  const context = createCanvas(pixels, pixels);
  const level = readLevel(data);
  const { width, height } = level;
  const game = deal(level, (tries) => level.pickSeed(tries));
  level.dispose();
  if (!game) return context.canvas;
  const timeline = new Timeline(new Board(game, width, height), game);
  game.dispose();

  const size = pixels / (Math.max(width, height) + 2 * MARGIN);
  context.setTransform(size, 0, 0, size, (pixels - width * size) / 2, (pixels - height * size) / 2);
  const painter = new Painter(context, data, CELL_PIXELS);
  drawGround(context, timeline.board);
  drawFloors(painter, timeline);
  drawPieces(painter, timeline);
  return context.canvas;
}
