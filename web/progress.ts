// What a player has reached in each level: the best win, and a game that is not over.
import type { LevelData } from "./pack.js";
import { forget, recall, store } from "./storage.js";

export interface Best {
  readonly stars: number;
  readonly score: number;
}

export interface Unfinished {
  /** From `Game.save`. */
  readonly save: string;
  /** The key of its record. */
  readonly attempt: string;
  readonly started: string;
  readonly milliseconds: number;
}

// With the stamp in the key, a level that plays differently after a new export starts afresh.
function keyOf(kind: "best" | "game", level: LevelData): string {
  return `${kind} ${level.stamp} ${level.id}`;
}

export function bestOf(level: LevelData): Best | undefined {
  const best = recall<Best>(keyOf("best", level));
  return best && { stars: Math.min(best.stars, level.stars), score: best.score };
}

export function keepWin(level: LevelData, win: Best): void {
  const { stars, score } = bestOf(level) ?? win;
  store(keyOf("best", level), {
    stars: Math.max(stars, win.stars),
    score: Math.max(score, win.score),
  });
}

export function unfinishedOf(level: LevelData): Unfinished | undefined {
  return recall<Unfinished>(keyOf("game", level));
}

export function keepUnfinished(level: LevelData, game: Unfinished): void {
  store(keyOf("game", level), game);
}

export function dropUnfinished(level: LevelData): void {
  forget(keyOf("game", level));
}
