// The binding's whole surface. Its `init` takes the bytes of the WebAssembly module, and package.ts
// replaces it with one that has them.
export { Bot, type BotName } from "./bot.js";
/** @internal */
export { init } from "./engine.js";
export type { GameEvent } from "./events.js";
export { type Finding, MatchsmithError } from "./findings.js";
export { Game, type Goal, type Piece, type Tile } from "./game.js";
export { type Cell, Level, type Portal } from "./level.js";
export type {
  Booster,
  Color,
  EventKind,
  Layer,
  Mode,
  PieceRole,
  PlayResult,
  Status,
  Verdict,
} from "./names.js";
export { type Proof, solve, type SolveOptions } from "./solver.js";
