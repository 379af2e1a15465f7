// What things and cells are called, for people and for the engine.
import type { Cell } from "matchsmith";
import { shownColors } from "./art.js";
import type { Board, Item } from "./board/board.js";
import { findThing, type LevelData } from "./pack.js";
import { texts } from "./texts.js";

const FIRST_COLUMN = "a".charCodeAt(0);

export function cellName({ x, y }: Cell): string {
  return `${String.fromCharCode(FIRST_COLUMN + x)}${y + 1}`;
}

/** The two cells of a swap such as "c4-d4", or twice that of a tap. */
export function cellsOfMove(move: string): [Cell, Cell] {
  const [from = "", to = from] = move.split("-");
  const parse = (name: string): Cell => ({
    x: name.charCodeAt(0) - FIRST_COLUMN,
    y: Number(name.slice(1)) - 1,
  });
  return [parse(from), parse(to)];
}

export function titleOf(level: LevelData, thing: string): string {
  return findThing(level, thing)?.title ?? texts.things[thing]?.[0] ?? thing;
}

export function helpOf(level: LevelData, thing: string): string | undefined {
  const data = findThing(level, thing);
  return data?.title === undefined ? texts.things[thing]?.[1] : data.help;
}

function describeItem(level: LevelData, item: Item): string[] {
  const title = titleOf(level, item.thing);
  const more = [...shownColors(level, item), ...(item.special ? [item.special] : [])];
  return [
    item.depth > 1 ? texts.depth(title, item.depth) : title,
    ...more.map((thing) => titleOf(level, thing)),
  ];
}

/** Such as "c4, red, bomb, lock, jelly ×2": the content, its cover, and what lies under it. */
export function describeCell(level: LevelData, board: Board, cell: Cell): string {
  const words = [cellName(cell)];
  if (!board.at("cells", cell)) words.push(titleOf(level, board.closedBy(cell) ?? "empty"));
  for (const layer of ["cells", "locks", "floor", "buried"] as const) {
    const item = board.at(layer, cell);
    if (item) words.push(...describeItem(level, item));
  }
  const wall = board.wallOn(cell);
  if (wall) words.push(titleOf(level, wall));
  return words.join(", ");
}
