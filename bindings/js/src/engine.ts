// The WebAssembly module, and the C functions that it exports. engine/include and glue.h describe
// them.
import "./licences.js";

/** An address in the module's memory. 0 is C's NULL. */
export type Pointer = number;

/** @internal */
export interface Engine {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;

  ms_findings_new(): Pointer;
  ms_findings_free(findings: Pointer): void;
  ms_findings_count(findings: Pointer): number;
  ms_findings_code(findings: Pointer, index: number): Pointer;
  ms_findings_message(findings: Pointer, index: number): Pointer;
  ms_findings_line(findings: Pointer, index: number): number;
  ms_findings_column(findings: Pointer, index: number): number;

  ms_level_read(text: Pointer, length: number, findings: Pointer): Pointer;
  ms_level_read_with_kit(
    text: Pointer,
    length: number,
    kit: Pointer,
    kitLength: number,
    findings: Pointer,
  ): Pointer;
  ms_level_free(level: Pointer): void;
  ms_level_mode(level: Pointer): number;
  ms_level_width(level: Pointer): number;
  ms_level_height(level: Pointer): number;
  ms_level_name(level: Pointer): Pointer;
  ms_level_meta(level: Pointer): Pointer;
  ms_level_star_score(level: Pointer, index: number): bigint;
  ms_level_pick_seed(level: Pointer, chance: number): number;
  ms_level_portal(level: Pointer, x: number, y: number, toX: Pointer, toY: Pointer): number;

  ms_game_new(level: Pointer, seed: number, findings: Pointer): Pointer;
  ms_game_free(game: Pointer): void;
  ms_game_copy(game: Pointer): Pointer;
  ms_game_save(game: Pointer): Pointer;
  ms_game_load(level: Pointer, saved: Pointer, findings: Pointer): Pointer;
  ms_game_play(game: Pointer, word: Pointer): number;
  ms_game_pass_time(game: Pointer, milliseconds: number): number;
  ms_game_hint(game: Pointer): Pointer;
  ms_game_legal_moves(game: Pointer): Pointer;
  ms_game_tutorial(game: Pointer): Pointer;
  ms_game_grant_moves(game: Pointer, moves: number): void;
  ms_game_grant_seconds(game: Pointer, seconds: number): void;
  ms_game_grant_boosters(game: Pointer, booster: number, count: number): void;
  ms_game_events(game: Pointer, events: Pointer, capacity: number): number;
  ms_game_seed(game: Pointer): number;
  ms_game_status(game: Pointer): number;
  ms_game_score(game: Pointer): bigint;
  ms_game_stars(game: Pointer): number;
  ms_game_boosters(game: Pointer, booster: number): number;
  ms_game_moves_left(game: Pointer): number;
  ms_game_milliseconds_left(game: Pointer): bigint;
  ms_game_combo(game: Pointer): number;
  ms_game_best_combo(game: Pointer): number;
  ms_game_average_combo_tenths(game: Pointer): number;
  ms_game_goal(game: Pointer, index: number): number;
  ms_game_goal_left(game: Pointer, thing: number): number;
  ms_game_thing(game: Pointer, layer: number, x: number, y: number): number;
  ms_game_depth(game: Pointer, layer: number, x: number, y: number): number;
  ms_game_colors(game: Pointer, layer: number, x: number, y: number): number;
  ms_game_extent(game: Pointer, layer: number, x: number, y: number, ...rectangle: Pointer[]): void;
  ms_game_thing_name(game: Pointer, thing: number): Pointer;
  ms_game_piece(game: Pointer, role: number, index: number, x: Pointer, y: Pointer): number;
  ms_thing_layer(thing: number): number;

  ms_js_solve(game: Pointer, budget: number, shortest: boolean, ...results: Pointer[]): Pointer;
  ms_js_bot_size(): number;
  ms_js_bot_init(bot: Pointer, name: Pointer, gameNumber: number): number;
  ms_js_bot_choose(bot: Pointer, game: Pointer): Pointer;
}

let running: Engine | undefined;

/**
 * Starts the engine from the bytes of `matchsmith.wasm`. Later calls change nothing.
 * @internal
 */
export async function init(bytes: BufferSource): Promise<void> {
  if (running) return;
  const module = await WebAssembly.compile(bytes);
  const instance = await WebAssembly.instantiate(module, refuseImports(module));
  const started = instance.exports as unknown as Engine;
  started._initialize();
  running ??= started;
}

/** The C library imports a few system calls for files, which the engine never makes. */
function refuseImports(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] = () => {
      throw new Error(`The engine made the system call ${name}, which does not exist here.`);
    };
  return imports;
}

/** @internal */
export function engine(): Engine {
  if (!running) throw new Error("Matchsmith has not started. Call `await init()` first.");
  return running;
}
