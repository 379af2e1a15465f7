// One play of a level.
import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkSeed,
  checkString,
  MAX_UNSIGNED,
} from "./arguments.js";
import { engine, type Pointer } from "./engine.js";
import { type GameEvent, readEvents, ThingNames } from "./events.js";
import { createOrThrow } from "./findings.js";
import { Handle, pointerOf } from "./handle.js";
import type { Cell, Level } from "./level.js";
import { readOptionalText, readText, readWords, withInts, withText } from "./memory.js";
import {
  BOOSTERS,
  colorsOf,
  LAYERS,
  nameOf,
  PIECE_ROLES,
  PLAY_RESULTS,
  STATUSES,
} from "./names.js";
import type { Booster, Color, Layer, PieceRole, PlayResult, Status } from "./names.js";

/** What a layer holds on a cell. A big thing is on each of its cells. */
export interface Tile {
  /** A name as level files spell it, such as `"red"` or `"crate"`. */
  readonly thing: string;
  /** Its hit points: 1 for a thing without layers. */
  readonly depth: number;
  /** The colour that an obstacle has, or those that can still wear it. Empty for a piece. */
  readonly colors: readonly Color[];
  /** Its top left cell, and its size in cells. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Goal {
  readonly thing: string;
  /** How much is still wanted. */
  readonly left: number;
}

/** Four bricks of the falling mode that are not yet on the board. */
export interface Piece {
  /** `"I"`, `"O"`, `"T"`, `"S"`, `"Z"`, `"J"` or `"L"`, which is also the thing that it leaves. */
  readonly shape: string;
  readonly cells: readonly Cell[];
}

/** A game that the engine has made already, for the constructor to take over. */
class Made {
  constructor(readonly pointer: Pointer) {}
}

function start(level: Level, seed: number | undefined): Pointer {
  const pointer = pointerOf(level, "Level");
  const dealt = seed === undefined ? level.pickSeed() : checkSeed(seed);
  return createOrThrow((findings) => engine().ms_game_new(pointer, dealt, findings));
}

/** One play of a level. */
export class Game extends Handle {
  readonly #names = new ThingNames();
  #events: readonly GameEvent[] | undefined;
  /** The part of a millisecond that has passed, but that the engine has not been told of. */
  #fraction = 0;

  /**
   * Starts a game, which needs the level no longer. Without a seed, it takes `level.pickSeed()`.
   * @throws {MatchsmithError} if the level has a design error, or the seed cannot be dealt.
   */
  constructor(level: Level, seed?: number);
  /** @internal */
  constructor(made: Made);
  constructor(from: Level | Made, seed?: number) {
    super({
      kind: "Game",
      pointer: from instanceof Made ? from.pointer : start(from, seed),
      free: (game) => engine().ms_game_free(game),
    });
  }

  /**
   * The game that `save()` gave this text for, without events.
   * @throws {MatchsmithError} with the finding `bad-save`, `changed-level` or `newer-version`.
   */
  static load(level: Level, saved: string): Game {
    const pointer = pointerOf(level, "Level");
    const loaded = withText(checkString("saved", saved), (text) =>
      createOrThrow((findings) => engine().ms_game_load(pointer, text, findings)),
    );
    return new Game(new Made(loaded));
  }

  get #pointer(): Pointer {
    return pointerOf(this, "Game");
  }

  /** Makes a call that replaces the events. */
  #act<T>(call: (game: Pointer) => T): T {
    this.#events = undefined;
    return call(this.#pointer);
  }

  /** The game so far as one line of ASCII, which loads on every platform and in later releases. */
  save(): string {
    return readText(engine().ms_game_save(this.#pointer));
  }

  /** A game that goes on exactly as this one would, for undo or for trying a move. */
  copy(): Game {
    const copy = new Game(new Made(engine().ms_game_copy(this.#pointer)));
    copy.#fraction = this.#fraction;
    return copy;
  }

  /**
   * Plays one word of a move list: `"c4-d4"`, the tap `"c4"`, `"hammer:c4"`, `"swap:c4-d4"`,
   * `"shuffle"`, `"wait:1500"`, or inputs for a falling piece such as `"l"` or `"lltx"`.
   */
  play(move: string): PlayResult {
    const result = withText(checkString("move", move), (word) =>
      this.#act((game) => engine().ms_game_play(game, word)),
    );
    return nameOf(PLAY_RESULTS, result);
  }

  /** Runs the clock of a timed level, and pulls a falling piece down. Fractions add up. */
  passTime(milliseconds: number): PlayResult {
    const passed = checkNumber("milliseconds", milliseconds, 0, MAX_UNSIGNED) + this.#fraction;
    const whole = Math.min(Math.floor(passed), MAX_UNSIGNED);
    const result = this.#act((game) => engine().ms_game_pass_time(game, whole));
    this.#fraction = passed % 1;
    return nameOf(PLAY_RESULTS, result);
  }

  /** Spends a hint and names a good move. `null` if none is left, in a tutorial, or at the end. */
  hint(): string | null {
    return readOptionalText(engine().ms_game_hint(this.#pointer));
  }

  /** A swap is legal from both its ends, but is listed twice only where the results differ. */
  legalMoves(): string[] {
    return readWords(engine().ms_game_legal_moves(this.#pointer));
  }

  /** Gives moves in a level with a move limit, and resumes a game that was out of them. */
  grantMoves(moves: number): void {
    checkInteger("moves", moves);
    this.#act((game) => engine().ms_game_grant_moves(game, moves));
  }

  /** Gives time in a timed level, and resumes a game that was out of it. */
  grantSeconds(seconds: number): void {
    checkInteger("seconds", seconds);
    this.#act((game) => engine().ms_game_grant_seconds(game, seconds));
  }

  grantBoosters(booster: Booster, count: number): void {
    const kind = checkChoice("booster", booster, BOOSTERS);
    checkInteger("count", count);
    this.#act((game) => engine().ms_game_grant_boosters(game, kind, count));
  }

  /** The events of the last call that played, passed time or granted. They are yours to keep. */
  get events(): readonly GameEvent[] {
    const game = this.#pointer;
    return (this.#events ??= readEvents(game, this.#names));
  }

  get seed(): number {
    return engine().ms_game_seed(this.#pointer) >>> 0;
  }

  get status(): Status {
    return nameOf(STATUSES, engine().ms_game_status(this.#pointer));
  }

  get score(): number {
    return Number(engine().ms_game_score(this.#pointer));
  }

  /** 0 until the game is won. */
  get stars(): number {
    return engine().ms_game_stars(this.#pointer);
  }

  /** `null` in a timed level. */
  get movesLeft(): number | null {
    const left = engine().ms_game_moves_left(this.#pointer);
    return left < 0 ? null : left;
  }

  /** `null` in a level with a move limit. */
  get millisecondsLeft(): number | null {
    const left = engine().ms_game_milliseconds_left(this.#pointer);
    return left < 0 ? null : Number(left);
  }

  /** How many of each booster are left. */
  get boosters(): Readonly<Record<Booster, number>> {
    const counts = BOOSTERS.map((name, i) => [name, engine().ms_game_boosters(this.#pointer, i)]);
    return Object.fromEntries(counts) as Record<Booster, number>;
  }

  get combo(): number {
    return engine().ms_game_combo(this.#pointer);
  }

  get bestCombo(): number {
    return engine().ms_game_best_combo(this.#pointer);
  }

  /** To a tenth. */
  get averageCombo(): number {
    return engine().ms_game_average_combo_tenths(this.#pointer) / 10;
  }

  get goals(): Goal[] {
    const game = this.#pointer;
    const goals = [];
    for (let thing; (thing = engine().ms_game_goal(game, goals.length));)
      goals.push({
        thing: this.#names.of(game, thing),
        left: engine().ms_game_goal_left(game, thing),
      });
    return goals;
  }

  /** While a tutorial runs, what it says about the next move, which is the only legal one. */
  get tutorial(): string | null {
    return readOptionalText(engine().ms_game_tutorial(this.#pointer));
  }

  /** What a layer holds on a cell. `null` where it holds nothing, and outside the board. */
  tile(x: number, y: number, layer: Layer = "cells"): Tile | null {
    const game = this.#pointer;
    const place = [
      checkChoice("layer", layer, LAYERS),
      checkInteger("x", x),
      checkInteger("y", y),
    ] as const;
    const thing = engine().ms_game_thing(game, ...place);
    if (!thing) return null;
    const [, left = x, top = y, width = 1, height = 1] = withInts(4, (ints) =>
      engine().ms_game_extent(game, ...place, ints, ints + 4, ints + 8, ints + 12),
    );
    return {
      thing: this.#names.of(game, thing),
      depth: engine().ms_game_depth(game, ...place),
      colors: colorsOf(engine().ms_game_colors(game, ...place)),
      x: left,
      y: top,
      width,
      height,
    };
  }

  /** A piece of the falling mode. `null` where there is none, as in the swap mode. */
  piece(role: PieceRole = "falling"): Piece | null {
    const game = this.#pointer;
    const number = checkChoice("role", role, PIECE_ROLES);
    const cells: Cell[] = [];
    for (let shape = 0; ;) {
      const [found, x = 0, y = 0] = withInts(2, (cell) =>
        engine().ms_game_piece(game, number, cells.length, cell, cell + 4),
      );
      if (!found) return shape ? { shape: this.#names.of(game, shape), cells } : null;
      shape = found;
      cells.push({ x, y });
    }
  }
}
