// Decides whether a seed of a level can be won.
import { checkInteger, checkSeed, wrongType } from "./arguments.js";
import { engine } from "./engine.js";
import { Game } from "./game.js";
import { pointerOf } from "./handle.js";
import type { Level } from "./level.js";
import { readWords, withInts } from "./memory.js";
import { nameOf, type Verdict, VERDICTS } from "./names.js";

export interface SolveOptions {
  /** Simulated moves that the search may spend, as the command's `--budget`. */
  readonly budget?: number;
  /** Spend the rest of the budget on shorter wins. */
  readonly shortest?: boolean;
}

export interface Proof {
  readonly verdict: Verdict;
  /** Words for `Game.play` that win, with the waits of a timed level. `null` without a win. */
  readonly solution: readonly string[] | null;
  /** The moves in the solution, not counting waits. */
  readonly moves: number | null;
  readonly provedShortest: boolean;
}

const DEFAULT_BUDGET = 0;

function checkOptions(options: SolveOptions): Required<SolveOptions> {
  if (typeof options !== "object" || !options) throw wrongType("options", "an object", options);
  const { budget, shortest = false } = options;
  if (typeof shortest !== "boolean") throw wrongType("shortest", "a boolean", shortest);
  if (budget !== undefined) checkInteger("budget", budget, 1, Number.MAX_SAFE_INTEGER);
  return { budget: budget ?? DEFAULT_BUDGET, shortest };
}

/**
 * Searches for a win without boosters, knowing the seed's refills. A hard level can take seconds
 * and 200 MB, so in a page call it from a worker.
 * @throws {MatchsmithError} if the game cannot start.
 */
export function solve(level: Level, seed: number, options: SolveOptions = {}): Proof {
  const { budget, shortest } = checkOptions(options);
  const game = new Game(level, checkSeed(seed));
  const [text, number = 0, moves = 0, provedShortest] = withInts(3, (ints) =>
    engine().ms_js_solve(pointerOf(game, "Game"), budget, shortest, ints, ints + 4, ints + 8),
  );
  const words = readWords(text);
  engine().free(text);
  game.dispose();
  const verdict = nameOf(VERDICTS, number);
  return {
    verdict,
    solution: verdict === "solvable" ? words : null,
    moves: verdict === "solvable" ? moves : null,
    provedShortest: Boolean(provedShortest),
  };
}
