// Fits the board into the room that it has, and draws its frames.
import type { Piece } from "matchsmith";
import { Painter } from "../art.js";
import { box, createCanvas, prefersStillness } from "../dom.js";
import type { Play } from "../play/play.js";
import { plainItem } from "./board.js";
import { drawEffects, drawFadingFloors } from "./effects.js";
import { Grid } from "./grid.js";
import { drawGround, MARGIN } from "./ground.js";
import { drawFloors, drawPieces } from "./things.js";

const LARGEST_CELL = 84;
/** How far effects may fly beyond the board, in cells. */
const OVERHANG = 1.5;
/** The rows above a well, where pieces enter. */
const HEADROOM = 4;

export class Stage {
  readonly grid: Grid;
  readonly element: HTMLElement;
  readonly #board: HTMLElement;
  readonly #ground = createCanvas(1, 1);
  readonly #frame = createCanvas(1, 1);
  readonly #observer = new ResizeObserver(() => this.#fit());
  #painter: Painter | undefined;

  constructor(readonly play: Play) {
    this.grid = new Grid(play.level, play.timeline.board);
    this.#board = box("board", this.#ground.canvas, this.#frame.canvas, this.grid.element);
    this.element = box("stage", this.#board);
    this.#observer.observe(this.element);
  }

  close(): void {
    this.#observer.disconnect();
  }

  /** Cells begin on whole pixels of the screen, so that their sprites are copied and stay sharp. */
  #fit(): void {
    const { board } = this.play.timeline;
    const headroom = this.play.falling ? HEADROOM : 0;
    const room = this.element.getBoundingClientRect();
    const fitting = Math.min(
      room.width / (board.width + 2 * MARGIN),
      room.height / (board.height + headroom + 2 * MARGIN),
      LARGEST_CELL,
    );
    const pixels = Math.max(Math.floor(fitting * devicePixelRatio), 1);
    const size = pixels / devicePixelRatio;
    const side = Math.round(OVERHANG * pixels);
    const above = side + headroom * pixels;
    const { style } = this.#board;
    style.setProperty("--cell", `${size}px`);
    style.left = `${Math.round((room.width - board.width * size) / 2)}px`;
    style.top = `${Math.round((room.height - (board.height - headroom) * size) / 2)}px`;
    for (const context of [this.#ground, this.#frame]) {
      const { canvas } = context;
      canvas.width = board.width * pixels + 2 * side;
      canvas.height = board.height * pixels + above + side;
      canvas.style.width = `${canvas.width / devicePixelRatio}px`;
      canvas.style.left = `${-side / devicePixelRatio}px`;
      canvas.style.top = `${-above / devicePixelRatio}px`;
      context.setTransform(pixels, 0, 0, pixels, side, above);
    }
    if (headroom) this.#drawHeadroom();
    drawGround(this.#ground, board);
    this.#painter = new Painter(this.#frame, this.play.level, pixels);
    this.draw();
  }

  #drawHeadroom(): void {
    const shade = this.#ground.createLinearGradient(0, -HEADROOM, 0, 0);
    shade.addColorStop(0, "#7d7fe600");
    shade.addColorStop(1, "#7d7fe666");
    this.#ground.fillStyle = shade;
    this.#ground.fillRect(0, -HEADROOM, this.play.timeline.board.width, HEADROOM);
  }

  draw(): void {
    const painter = this.#painter;
    if (!painter) return;
    const { timeline, game, glide } = this.play;
    const reach = OVERHANG + HEADROOM + 1;
    const { width, height } = timeline.board;
    painter.context.clearRect(-reach, -reach, width + 2 * reach, height + 2 * reach);
    drawFloors(painter, timeline);
    drawFadingFloors(painter, timeline);
    drawPieces(painter, timeline);
    if (!timeline.busy) {
      drawLoose(painter, game.piece("ghost"), 0.38);
      drawLoose(painter, game.piece("falling"), 1, glide);
    }
    drawEffects(painter, timeline);
  }

  shake(): void {
    const translate = ["0 0", "-4px 3px", "4px -3px", "-2px -2px", "2px 1px", "0 0"];
    if (!prefersStillness()) this.#board.animate({ translate }, 260);
  }
}

/** A piece of the falling mode that is not on the board, `offset` cells from its place. */
export function drawLoose(
  painter: Painter,
  piece: Piece | null,
  opacity: number,
  offset = { x: 0, y: 0 },
): void {
  if (!piece) return;
  for (const cell of piece.cells)
    painter.item(plainItem(piece.shape, cell), {
      x: cell.x + offset.x,
      y: cell.y + offset.y,
      opacity,
    });
}
