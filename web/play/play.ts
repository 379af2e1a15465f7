// A game that is being played: the engine, the timeline that follows it, and the clock.
import type { Cell, Game, Level, Piece } from "matchsmith";
import { Board } from "../board/board.js";
import { Timeline } from "../board/timeline.js";
import { prefersStillness } from "../dom.js";
import type { LevelData } from "../pack.js";
import { type Best, bestOf } from "../progress.js";
import type { Attempt } from "./attempt.js";

/** A frame that came late is not the player's fault, so the clock takes no more of one than this. */
const LONGEST_TICK = 250;
const STORE_EVERY = 2000;
/** The time in which a falling piece glides most of the way to its place. */
const GLIDE_TIME = 30;

/** How far the piece has moved. Nothing if it was turned, or is another. */
function stepBetween(before: Piece | null, after: Piece | null): Cell | undefined {
  const steps = (after?.cells ?? []).map(({ x, y }, index) => ({
    x: x - (before?.cells[index]?.x ?? NaN),
    y: y - (before?.cells[index]?.y ?? NaN),
  }));
  const [first] = steps;
  return steps.every(({ x, y }) => x === first?.x && y === first.y) ? first : undefined;
}

export class Play {
  readonly level: LevelData;
  readonly game: Game;
  readonly timeline: Timeline;
  readonly falling: boolean;
  readonly starScores: readonly number[];
  /** The best win before this game. */
  readonly earlierBest: Best | undefined;
  /** The clock waits for the first input, also after a pause. */
  clockRuns = false;
  /** Where the falling piece is shown, from its place. */
  glide = { x: 0, y: 0 };
  /** The thing whose effect has lost the game. */
  lostTo: string | undefined;
  /** Is called when anything may look different, other than by the passing of time. */
  onChange: () => void = () => undefined;
  /** Is called after a move that changed the board. */
  onTurn: () => void = () => undefined;
  #unstoredTime = 0;

  constructor(
    readonly attempt: Attempt,
    level: Level,
  ) {
    this.level = attempt.level;
    this.game = attempt.game;
    this.timeline = new Timeline(new Board(this.game, level.width, level.height), this.game);
    this.falling = level.mode === "falling";
    this.starScores = level.starScores;
    this.earlierBest = bestOf(this.level);
  }

  get playing(): boolean {
    return this.game.status === "playing";
  }

  get hasClock(): boolean {
    return this.falling || this.game.millisecondsLeft !== null;
  }

  /** Whether frames are needed. */
  get wantsTime(): boolean {
    return this.timeline.moving || (this.clockRuns && this.playing);
  }

  startClock(): void {
    if (this.clockRuns || !this.hasClock) return;
    this.clockRuns = true;
    this.onChange();
  }

  /** Plays a word and shows it, if the engine takes it. */
  perform(word: string): boolean {
    this.startClock();
    this.timeline.skip();
    const done = this.#follow(() => this.game.play(word) === "done");
    if (done) this.attempt.store();
    this.onChange();
    return done;
  }

  /** Spends a hint. */
  hint(): string | null {
    const move = this.game.hint();
    this.attempt.store();
    return move;
  }

  advance(milliseconds: number): void {
    // The clock stands while a move is shown, so that the speed of a device changes no result.
    if (this.clockRuns && this.playing && !this.timeline.busy)
      this.#runClock(Math.min(milliseconds, LONGEST_TICK));
    const kept = Math.exp(-milliseconds / GLIDE_TIME);
    this.glide = { x: this.glide.x * kept, y: this.glide.y * kept };
    const wasBusy = this.timeline.busy;
    this.timeline.advance(milliseconds);
    if (wasBusy && !this.timeline.busy) this.onChange();
  }

  #runClock(milliseconds: number): void {
    this.#follow(() => this.game.passTime(milliseconds) === "done");
    this.#unstoredTime += milliseconds;
    if (this.timeline.busy || !this.playing || this.#unstoredTime >= STORE_EVERY) {
      this.#unstoredTime = 0;
      this.attempt.store();
      this.onChange();
    }
  }

  /** Makes a call that may have events or move the falling piece, and shows what it did. */
  #follow(call: () => boolean): boolean {
    const before = this.game.piece();
    if (!call()) return false;
    const { events } = this.game;
    const step = events.length === 0 && stepBetween(before, this.game.piece());
    const glides = step && !prefersStillness();
    this.glide = glides ? { x: this.glide.x - step.x, y: this.glide.y - step.y } : { x: 0, y: 0 };
    if (events.length === 0) return true;
    this.lostTo = events.find(({ kind }) => kind === "lose")?.thing ?? undefined;
    this.onTurn();
    this.timeline.play(events);
    return true;
  }
}
