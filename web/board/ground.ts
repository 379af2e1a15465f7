// Draws the bare board: its cells, and the rim that follows its shape.
import type { Cell } from "matchsmith";
import type { Board } from "./board.js";

/** How far the rim and the marks on it reach beyond the cells, in cells. */
export const MARGIN = 0.24;

// The sprites are drawn for a dark board, so it is one on a light page too.
const EDGE = "#4a43a8";
const SHINE = "#c4c8ff";
const RIM = "#7d7fe6";
const CELL = "#2b2c5e";
const OTHER_CELL = "#35376f";

/**
 * The board's shape, grown by `reach`. Each cell is joined to its neighbours, so that only the
 * outer corners stay round.
 */
function shapeOf(board: Board, reach: number): Path2D {
  const inside = (cell: Cell): boolean =>
    board.contains(cell) && board.closedBy(cell) !== "blocked";
  const shape = new Path2D();
  const add = ({ x, y }: Cell, width: number, height: number): void =>
    shape.roundRect(x - reach, y - reach, width + 2 * reach, height + 2 * reach, 0.18 + reach);
  for (const cell of board.cells.filter(inside)) {
    const right = inside({ x: cell.x + 1, y: cell.y });
    const below = inside({ x: cell.x, y: cell.y + 1 });
    const square = right && below && inside({ x: cell.x + 1, y: cell.y + 1 });
    add(cell, right ? 2 : 1, square ? 2 : 1);
    if (below && !square) add(cell, 1, 2);
  }
  return shape;
}

export function drawGround(context: CanvasRenderingContext2D, board: Board): void {
  const fill = (shape: Path2D, color: string): void => {
    context.fillStyle = color;
    context.fill(shape);
  };
  const edge = shapeOf(board, 0.18);
  context.save();
  context.translate(0, 0.05);
  fill(edge, EDGE);
  context.restore();
  fill(edge, EDGE);
  fill(shapeOf(board, 0.15), SHINE);
  fill(shapeOf(board, 0.11), RIM);
  fill(shapeOf(board, 0.02), CELL);
  const others = new Path2D();
  for (const cell of board.cells)
    if ((cell.x + cell.y) % 2 && !board.closedBy(cell))
      others.roundRect(cell.x, cell.y, 1, 1, 0.18);
  fill(others, OTHER_CELL);
}
