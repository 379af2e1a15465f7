// Spreads a move's events over time. It knows no rule and no element.
//
// A beat changes the board as it begins. What can then be seen of it is the travel of its pieces,
// pulses of things that stay where they are, and effects that may outlast it.
import type { Cell, EventKind, Game, GameEvent, Layer } from "matchsmith";
import { prefersStillness } from "../dom.js";
import { type Board, type Item, sourceOf } from "./board.js";

const PULSE_DURATIONS = { swell: 240, appear: 320, land: 240, shake: 280, refuse: 420, lean: 1100 };

export interface Pulse {
  readonly kind: keyof typeof PULSE_DURATIONS;
  readonly direction: Cell;
  readonly start: number;
}

export interface Effect {
  readonly event: GameEvent;
  /** All events of its beat. */
  readonly beat: readonly GameEvent[];
  /** What lay there until then. For a flight, what takes off. */
  readonly before: Item | undefined;
  readonly start: number;
  readonly duration: number;
}

interface Staging {
  /** How long the next beat waits, and how long the effect lasts, in milliseconds. */
  readonly wait?: number;
  readonly effect?: number;
  readonly pulse?: Pulse["kind"];
}

const STAGINGS: Partial<Record<EventKind, Staging>> = {
  swap: { wait: 170 },
  shuffle: { wait: 620 },
  place: { wait: 110, effect: 360, pulse: "appear" },
  match: { wait: 110, effect: 220, pulse: "swell" },
  clear: { wait: 170, effect: 620 },
  hit: { wait: 170, effect: 620, pulse: "shake" },
  remove: { wait: 150, effect: 400 },
  deliver: { effect: 620 },
  blast: { wait: 170, effect: 480 },
  beam: { wait: 340, effect: 520, pulse: "shake" },
  stop: { effect: 380 },
  flight: { wait: 560, effect: 560 },
  score: { effect: 900 },
  lose: { wait: 900, effect: 900, pulse: "shake" },
};

/** How long a fall from rest takes for its first cell, and after how many it gets no faster. */
const FIRST_CELL = 130;
const CELLS_TO_TOP_SPEED = 3;
/** Each step of a cascade is so many times as fast as the last, so the longest takes seconds. */
const HASTE_PER_STEP = 1.12;
const TOP_TEMPO = 200;
const NOWHERE = { x: 0, y: 0 };

function falls({ kind }: GameEvent): boolean {
  return kind === "fall" || kind === "portal" || kind === "enter";
}

/** Whether the event's thing is on its way to the event's cell during its beat. */
export function travels(event: GameEvent): boolean {
  return falls(event) || event.kind === "swap" || event.kind === "shuffle";
}

// A body falls n cells in the root of n times its first cell's time. Each beat of falling takes up
// that curve where the last one left it, so that a run of them reads as one fall.
function fallTime(cells: number): number {
  return Math.sqrt(cells) * FIRST_CELL;
}

function splitIntoBeats(events: readonly GameEvent[]): GameEvent[][] {
  const beats: GameEvent[][] = [];
  for (const event of events) {
    const last = beats.at(-1);
    if (last?.[0]?.beat === event.beat) last.push(event);
    else beats.push([event]);
  }
  return beats;
}

export class Timeline {
  score: number;
  readonly goalsLeft: Map<string, number>;
  now = 0;
  /** Of the cascade, from 1. */
  step = 0;
  beat: readonly GameEvent[] = [];
  effects: Effect[] = [];
  /** Homing specials and their loads, which the events clear only after their flight. */
  readonly flown = new Set<Item | undefined>();
  /** Is told of each beat that begins, unless it is skipped. */
  onBeat: (beat: readonly GameEvent[]) => void = () => undefined;

  readonly #pulses = new Map<string, Pulse>();
  #waiting: GameEvent[][] = [];
  #swapped: readonly Cell[] = [];
  #lastClear: Cell = NOWHERE;
  #beatStart = 0;
  #beatDuration = 0;
  #quietFrom = 0;
  /** How many beats of falling came just before this one. */
  #fallen = 0;

  constructor(
    readonly board: Board,
    game: Game,
  ) {
    this.score = game.score;
    this.goalsLeft = new Map(game.goals.map(({ thing, left }) => [thing, left]));
  }

  /** Whether beats are left, so that the board is not yet the game's. */
  get busy(): boolean {
    return this.beat.length > 0;
  }

  get moving(): boolean {
    return this.busy || this.now < this.#quietFrom;
  }

  /** From 0 to 1: how far the beat's things have come. */
  get travel(): number {
    const elapsed = this.now - this.#beatStart;
    if (elapsed >= this.#beatDuration || prefersStillness()) return 1;
    if (!this.beat.some(falls)) return (1 - Math.cos((Math.PI * elapsed) / this.#beatDuration)) / 2;
    const falling = fallTime(this.#fallen + 1) - fallTime(this.#fallen);
    const time = fallTime(this.#fallen) + Math.min(elapsed, falling);
    return (time / FIRST_CELL) ** 2 - this.#fallen;
  }

  play(events: readonly GameEvent[]): void {
    this.skip();
    this.#waiting = splitIntoBeats(events).reverse();
    this.#swapped = events.filter(({ kind }) => kind === "swap");
    this.flown.clear();
    this.step = this.#fallen = 0;
    this.#beatStart = this.now;
    this.#beginBeat();
    this.onBeat(this.beat);
  }

  advance(milliseconds: number): void {
    const haste = this.busy ? HASTE_PER_STEP ** Math.max(this.step - 1, 0) : 1;
    this.now += milliseconds * Math.min(haste, TOP_TEMPO);
    while (this.busy && this.#beatStart + this.#beatDuration <= this.now) {
      this.#nextBeat();
      this.onBeat(this.beat);
    }
    this.effects = this.effects.filter(({ start, duration }) => start + duration > this.now);
  }

  /** Ends the beats that are left at once. Their effects play on. */
  skip(): void {
    while (this.busy) {
      this.#beatDuration = this.now - this.#beatStart;
      this.#nextBeat();
    }
  }

  /** Stirs the piece on a cell, with its cover. */
  stir(kind: Pulse["kind"], cell: Cell, direction = NOWHERE): void {
    for (const layer of ["cells", "locks"] as const)
      this.#startPulse(layer, this.board.at(layer, cell), { kind, direction, start: this.now });
  }

  /** The pulse that a thing is in the middle of, and how far it is, from 0 to 1. */
  pulseOf(layer: Layer, { x, y }: Cell): [Pulse, number] | undefined {
    const pulse = this.#pulses.get(`${layer} ${x} ${y}`);
    const progress = pulse ? (this.now - pulse.start) / PULSE_DURATIONS[pulse.kind] : 1;
    return pulse && progress < 1 ? [pulse, progress] : undefined;
  }

  #startPulse(layer: Layer, cell: Cell | undefined, pulse: Pulse): void {
    if (!cell || prefersStillness()) return;
    this.#pulses.set(`${layer} ${cell.x} ${cell.y}`, pulse);
    this.#quietFrom = Math.max(this.#quietFrom, pulse.start + PULSE_DURATIONS[pulse.kind]);
  }

  /** Every thing that fell lands, which is never seen of one that travels on. */
  #nextBeat(): void {
    const start = (this.#beatStart += this.#beatDuration);
    const fell = this.beat.filter(falls);
    if (this.#beatDuration > 0)
      this.#fallen = fell.length > 0 ? Math.min(this.#fallen + 1, CELLS_TO_TOP_SPEED) : 0;
    for (const event of fell) {
      const direction = this.board.downhill(event);
      this.#startPulse(event.layer, event, { kind: "land", direction, start });
    }
    this.#beginBeat();
  }

  #beginBeat(): void {
    this.beat = this.#waiting.pop() ?? [];
    const falling = this.beat.some(falls) && !prefersStillness();
    this.#beatDuration = falling ? fallTime(this.#fallen + 1) - fallTime(this.#fallen) : 0;
    this.#findLastClear();
    for (const event of this.beat) this.#stage(this.#tally(event));
    this.board.applyBeat(this.beat);
  }

  #findLastClear(): void {
    const gone = this.beat.filter(({ kind }) => ["clear", "hit", "deliver"].includes(kind));
    const mean = (of: (event: GameEvent) => number): number =>
      gone.reduce((sum, event) => sum + of(event), 0) / gone.length;
    if (gone.length > 0)
      this.#lastClear = {
        x: mean(({ x, width }) => x + (width - 1) / 2),
        y: mean(({ y, height }) => y + (height - 1) / 2),
      };
  }

  /** Takes the event's numbers. That of a score becomes the points gained, amid their cells. */
  #tally(event: GameEvent): GameEvent {
    if (event.kind === "step") this.step = event.amount;
    // A loss ends the cascade's haste, so that its cause can be seen.
    if (event.kind === "lose") this.step = 0;
    if (event.kind === "goal" && event.thing) this.goalsLeft.set(event.thing, event.amount);
    if (event.kind !== "score") return event;
    const gained = event.amount - this.score;
    this.score = event.amount;
    return { ...event, ...this.#lastClear, amount: gained };
  }

  /** The board is still as it was before the event's beat. */
  #stage(event: GameEvent): void {
    const { wait = 0, effect: duration, pulse } = STAGINGS[event.kind] ?? {};
    const start = this.#beatStart;
    this.#beatDuration = Math.max(this.#beatDuration, wait);
    if (pulse) this.#startPulse(event.layer, event, { kind: pulse, direction: NOWHERE, start });
    if (!duration) return;
    const flies = event.kind === "flight";
    const before = flies
      ? this.board.at("cells", sourceOf(event))
      : this.board.at(event.layer, event);
    if (flies) this.#takeOff([sourceOf(event), ...(event.special ? this.#swapped : [])]);
    this.effects.push({ event, beat: this.beat, before, start, duration });
    this.#quietFrom = Math.max(this.#quietFrom, start + duration);
  }

  #takeOff(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const item = this.board.at("cells", cell);
      if (item?.special) this.flown.add(item);
    }
  }
}
