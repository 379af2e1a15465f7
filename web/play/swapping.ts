// Swapping neighbours by a swipe, two taps or the keyboard, tapping specials, and aiming boosters.
import type { Booster, Cell } from "matchsmith";
import type { Grid, Marks } from "../board/grid.js";
import { cellName, cellsOfMove } from "../names.js";
import { findThing } from "../pack.js";
import { texts } from "../texts.js";
import { explainCell, introduce } from "./advice.js";
import { BoosterBar } from "./boosters.js";
import { type Controls, followDrags } from "./controls.js";
import type { Play } from "./play.js";
import { type Lesson, lessonOf } from "./tutorial.js";

/** In cells. */
const SWIPE_LENGTH = 0.35;

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function beside(cell: Cell, direction: Cell): Cell {
  return { x: cell.x + direction.x, y: cell.y + direction.y };
}

function directionOf(from: Cell, to: Cell): Cell {
  return { x: to.x - from.x, y: to.y - from.y };
}

function cellAt({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export class Swapping implements Controls {
  readonly element: HTMLElement;
  readonly #boosters: BoosterBar;
  #selected: Cell | undefined;
  #aimed: "hammer" | "swap" | undefined;
  #hint: string | undefined;
  #lesson: Lesson | undefined;
  /** It may cover some of the board, and so goes at the next input. */
  #advice: string | undefined;
  /** Where a press began that has done nothing yet. */
  #press: Cell | undefined;

  constructor(
    readonly play: Play,
    readonly grid: Grid,
  ) {
    this.#boosters = new BoosterBar(play, (booster) => this.#useBooster(booster));
    this.element = this.#boosters.element;
    this.#lesson = lessonOf(play.game);
    const goals = play.game.goals.map(({ thing }) => thing);
    if (!play.attempt.begun && !play.hasClock) this.#advice = introduce(play.level, goals);
    play.onTurn = () => {
      this.#selected = this.#aimed = this.#hint = this.#advice = undefined;
      this.#lesson = lessonOf(play.game);
    };
    followDrags(grid.element, {
      press: (event) => this.#begin(grid.spotOf(event)),
      move: (event) => this.#drag(grid.spotOf(event)),
      release: (event) => this.#release(grid.spotOf(event)),
    });
    // A screen reader clicks without a pointer.
    grid.element.addEventListener("click", ({ detail, target }) => {
      const cell = detail === 0 && grid.cellOf(target);
      if (cell) this.#choose(cell, false);
    });
  }

  /** While a move is being shown, the board is not the one that a new move would be made on. */
  get #ready(): boolean {
    return this.play.playing && !this.play.timeline.busy;
  }

  get marks(): Marks {
    if (!this.#ready) return {};
    const move = this.#lesson?.move ?? (this.#hint ? cellsOfMove(this.#hint) : undefined);
    return { selected: this.#selected, move, lit: this.#lesson?.lit };
  }

  get notice(): string | undefined {
    if (this.#aimed) return texts.aim[this.#aimed];
    return this.#lesson?.text ?? this.#advice ?? (this.#hint && texts.hint(this.#hint));
  }

  show(): void {
    this.#boosters.show(this.#aimed);
  }

  letGo(): boolean {
    const held = !!(this.#selected ?? this.#aimed);
    this.#selected = this.#aimed = this.#press = this.#advice = undefined;
    return held;
  }

  keyDown({ key, repeat }: KeyboardEvent): boolean {
    const { grid } = this;
    const direction = ARROWS[key];
    if (direction && this.#selected) this.#swap(this.#selected, beside(this.#selected, direction));
    else if (direction) grid.cursor = beside(grid.cursor, direction);
    else if (key.toLowerCase() === "h") this.#useBooster("hint");
    else if (key !== " " && key !== "Enter") return false;
    else if (!repeat) this.#choose(grid.cursor, false);
    this.play.startClock();
    grid.element.classList.add("by-keys");
    grid.focus();
    return true;
  }

  #begin(spot: Cell): void {
    this.#press = spot;
    this.grid.element.classList.remove("by-keys");
    this.play.startClock();
  }

  #drag(spot: Cell): void {
    if (!this.#press || this.#aimed === "hammer") return;
    const { x, y } = directionOf(this.#press, spot);
    if (Math.max(Math.abs(x), Math.abs(y)) < SWIPE_LENGTH) return;
    const across = Math.abs(x) > Math.abs(y);
    const from = cellAt(this.#press);
    this.#press = undefined;
    this.#swap(from, beside(from, across ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) }));
  }

  #release(spot: Cell): void {
    this.#drag(spot);
    if (this.#press) this.#choose(cellAt(this.#press), true);
    this.#press = undefined;
  }

  /** Only for the look of things: whether a swap is legal is the engine's to say. */
  #looksLoose(cell: Cell): boolean {
    const [content, ...holders] = (["cells", "locks", "floor"] as const).map((layer) => {
      const item = this.play.timeline.board.at(layer, cell);
      return item && findThing(this.play.level, item.thing);
    });
    return !!content?.swaps && !holders.some((holder) => holder?.obstacle && !holder.swaps);
  }

  #stirPair(kind: "refuse" | "lean", a: Cell, b: Cell): void {
    this.play.timeline.stir(kind, a, directionOf(a, b));
    this.play.timeline.stir(kind, b, directionOf(b, a));
  }

  #swap(from: Cell, to: Cell): void {
    if (!this.#ready) return;
    const { board } = this.play.timeline;
    const word = `${this.#aimed ? "swap:" : ""}${cellName(from)}-${cellName(to)}`;
    this.#selected = this.#advice = undefined;
    const done = board.contains(to) && this.play.perform(word);
    this.grid.cursor = done ? to : from;
    if (done) return;
    const slides =
      this.#looksLoose(from) && this.#looksLoose(to) && !board.hasWallBetween(from, to);
    if (slides) this.#stirPair("refuse", from, to);
    else this.play.timeline.stir("shake", from);
    this.play.onChange();
  }

  /**
   * A tap, or Space. A pointer can swap a special by dragging, so its tap fires at once. The
   * keyboard has to pick a special to swap it, and so fires only one that is picked already.
   */
  #choose(cell: Cell, firesAtOnce: boolean): void {
    if (!this.#ready) return;
    const { play } = this;
    const selected = this.#selected;
    const distance = selected && Math.abs(selected.x - cell.x) + Math.abs(selected.y - cell.y);
    const loose = this.#looksLoose(cell);
    const mayFire = !this.#aimed && (firesAtOnce || distance === 0 || !loose);
    this.grid.cursor = cell;
    if (this.#aimed === "hammer") {
      if (!play.perform(`hammer:${cellName(cell)}`)) play.timeline.stir("shake", cell);
    } else if (selected && distance === 1) {
      this.#swap(selected, cell);
    } else if (!mayFire || !play.perform(cellName(cell))) {
      this.#selected = loose && distance !== 0 ? cell : undefined;
      this.#advice = explainCell(play.level, play.timeline.board, cell, loose);
      play.timeline.stir(loose ? "swell" : "shake", cell);
    }
    play.onChange();
  }

  #useBooster(booster: Booster): void {
    if (!this.#ready || this.#lesson) return;
    const wasAimed = this.#aimed === booster;
    this.letGo();
    this.play.startClock();
    if (booster === "hint") this.#giveHint();
    else if (booster === "shuffle") this.play.perform("shuffle");
    else if (!wasAimed) this.#aimed = booster;
    this.grid.focus();
    this.play.onChange();
  }

  /** A hint that is still on show is shown again for nothing, so a double tap spends one. */
  #giveHint(): void {
    this.#hint ??= this.play.hint() ?? undefined;
    if (this.#hint) this.#stirPair("lean", ...cellsOfMove(this.#hint));
  }
}
