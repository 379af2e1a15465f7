// The elements over the picture of the board: one for each cell, to be read out, touched and marked.
import type { Cell } from "matchsmith";
import { element, setAttribute } from "../dom.js";
import { describeCell } from "../names.js";
import type { LevelData } from "../pack.js";
import { texts } from "../texts.js";
import { type Board, sameCell } from "./board.js";

/** What is pointed out on the board. */
export interface Marks {
  readonly selected?: Cell | undefined;
  /** The move of a hint or a tutorial. */
  readonly move?: readonly [Cell, Cell] | undefined;
  /** In a tutorial, the cells that are not dimmed. */
  readonly lit?: readonly Cell[] | undefined;
}

export class Grid {
  readonly element = element("div", { class: "grid", role: "grid", "aria-label": texts.board });
  readonly #cells: Map<Cell, HTMLElement>;
  readonly #finger = element("i", { class: "finger", "aria-hidden": "true" });
  #cursor: Cell;

  constructor(
    readonly level: LevelData,
    readonly board: Board,
  ) {
    this.#cells = new Map(
      board.cells.map((cell) => [cell, element("div", { role: "gridcell", tabindex: "-1" })]),
    );
    const all = [...this.#cells.values()];
    for (let first = 0; first < all.length; first += board.width)
      this.element.append(
        element("div", { role: "row" }, ...all.slice(first, first + board.width)),
      );
    this.#cursor = { x: Math.floor(board.width / 2), y: Math.floor(board.height / 2) };
    this.cursor = this.#cursor;
  }

  #elementOf(cell: Cell): HTMLElement | undefined {
    return [...this.#cells].find(([other]) => sameCell(cell, other))?.[1];
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    return [...this.#cells].find(([, other]) => other === target)?.[0];
  }

  /** The one cell that Tab reaches. */
  get cursor(): Cell {
    return this.#cursor;
  }

  set cursor(cell: Cell) {
    if (!this.board.contains(cell)) return;
    this.#elementOf(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#elementOf((this.#cursor = cell))?.setAttribute("tabindex", "0");
  }

  focus(): void {
    this.#elementOf(this.#cursor)?.focus({ preventScroll: true });
  }

  /** A point of the window, in cells from the board's top left. */
  spotOf({ clientX, clientY }: MouseEvent): Cell {
    const { left, top, width } = this.element.getBoundingClientRect();
    const size = width / this.board.width;
    return { x: (clientX - left) / size, y: (clientY - top) / size };
  }

  rectangleOf(cell: Cell): DOMRect | undefined {
    return this.#elementOf(cell)?.getBoundingClientRect();
  }

  /** While a move is shown, the labels wait for its end. */
  show(busy: boolean, { selected, move, lit }: Marks): void {
    const isAmong = (cells: readonly Cell[], cell: Cell): boolean =>
      cells.some((other) => sameCell(cell, other));
    for (const [cell, shown] of this.#cells) {
      if (!busy) setAttribute(shown, "aria-label", describeCell(this.level, this.board, cell));
      setAttribute(shown, "aria-selected", String(!!selected && sameCell(cell, selected)));
      shown.classList.toggle("advised", isAmong(move ?? [], cell));
      const open = this.board.closedBy(cell) !== "blocked";
      shown.classList.toggle("dimmed", open && !!lit && !isAmong(lit, cell));
    }
    setAttribute(this.element, "aria-busy", String(busy));
    this.#pointOut(lit && move);
  }

  /** A tutorial's move is acted out by a finger. */
  #pointOut(move: Marks["move"]): void {
    if (!move) return this.#finger.remove();
    const [from, to] = move;
    this.#finger.style.setProperty("--across", String(to.x - from.x));
    this.#finger.style.setProperty("--down", String(to.y - from.y));
    const start = this.#elementOf(from);
    if (this.#finger.parentElement !== start) start?.append(this.#finger);
  }
}
