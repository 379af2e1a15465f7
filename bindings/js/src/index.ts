// The binding's whole surface. `init` takes the bytes of the WebAssembly module.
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
} from "./names.js";
