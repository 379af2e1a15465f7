// One attempt at a level: its game, dealt or taken up again, and what is stored of it.
import { Game, type Level, MatchsmithError } from "matchsmith";
import type { LevelData } from "../pack.js";
import { dropUnfinished, keepUnfinished, keepWin, unfinishedOf } from "../progress.js";
import { keepRecord, newAttemptKey, recordAt } from "../records.js";

/** A level that names no seeds may have some that cannot be dealt. */
const MOST_DEALS = 20;

function unlessRefused(make: () => Game): Game | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof MatchsmithError) return undefined;
    throw error;
  }
}

export function deal(level: Level, pickSeed: (tries: number) => number): Game | undefined {
  for (let tries = 0; tries < MOST_DEALS; tries++) {
    const game = unlessRefused(() => new Game(level, pickSeed(tries)));
    if (game) return game;
  }
  return undefined;
}

/** A save is `matchsmith-save 1 STAMP SEED WORDS… CHECK`. */
function movesOf(save: string): string {
  return save.trim().split(" ").slice(4, -1).join(" ");
}

export class Attempt {
  #key: string;
  /** The moves that this tab last found or left in the record. */
  #recorded: string;
  #milliseconds: number;
  #runningSince: number | undefined;

  private constructor(
    readonly level: LevelData,
    readonly game: Game,
    key: string,
    readonly started: string,
    milliseconds: number,
  ) {
    this.#key = key;
    this.#recorded = movesOf(game.save());
    this.#milliseconds = milliseconds;
  }

  /** The level's unfinished attempt, or else a new one. */
  static open(data: LevelData, level: Level): Attempt | undefined {
    const left = unfinishedOf(data);
    const loaded = left && unlessRefused(() => Game.load(level, String(left.save)));
    if (loaded) return new Attempt(data, loaded, left.attempt, left.started, left.milliseconds);
    const game = deal(level, () => level.pickSeed());
    const now = new Date();
    const started = now.toISOString().replace(/\.\d+/, "");
    return game && new Attempt(data, game, newAttemptKey(now), started, 0);
  }

  get begun(): boolean {
    return this.#recorded !== "";
  }

  /** Its time counts only while the level is in sight and not paused. */
  setRunning(running: boolean): void {
    const now = performance.now();
    this.#milliseconds += now - (this.#runningSince ?? now);
    this.#runningSince = running && this.game.status === "playing" ? now : undefined;
  }

  /**
   * A page can be closed without notice, so a game that goes on is recorded as quit until it ends.
   * A level that was only looked at is no attempt.
   */
  store(): void {
    const { level, game, started } = this;
    const save = game.save();
    const moves = movesOf(save);
    if (!moves || !this.#claimRecord(moves)) return;
    this.setRunning(this.#runningSince !== undefined);
    const milliseconds = Math.round(this.#milliseconds);
    const result = game.status === "playing" ? "quit" : game.status === "won" ? "won" : "lost";
    const { id, stamp } = level;
    const { seed } = game;
    keepRecord(this.#key, { level: id, stamp, seed, moves, result, milliseconds, started });
    if (result === "won") keepWin(level, game);
    if (result !== "quit") dropUnfinished(level);
    else keepUnfinished(level, { save, attempt: this.#key, started, milliseconds });
  }

  /**
   * Another tab may have played this attempt further. Its record then stays, and a game that goes
   * on here too gets one of its own.
   */
  #claimRecord(moves: string): boolean {
    const overtaken = (recordAt(this.#key)?.moves ?? this.#recorded) !== this.#recorded;
    if (overtaken && moves === this.#recorded) return false;
    if (overtaken) this.#key = newAttemptKey(new Date());
    this.#recorded = moves;
    return true;
  }
}
