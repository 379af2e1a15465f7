// A level: what a designer stored.
import { checkFile, checkInteger, MAX_UNSIGNED } from "./arguments.js";
import { engine, type Pointer } from "./engine.js";
import { createOrThrow } from "./findings.js";
import { Handle, pointerOf } from "./handle.js";
import { readOptionalText, withBytes, withInts } from "./memory.js";
import { type Mode, MODES, nameOf } from "./names.js";

/** Cells count from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Portal {
  readonly from: Cell;
  readonly to: Cell;
}

function read(level: string | Uint8Array, kit: string | Uint8Array | undefined): Pointer {
  return createOrThrow((findings) =>
    withBytes(level, (text, length) =>
      kit === undefined
        ? engine().ms_level_read(text, length, findings)
        : withBytes(kit, (kitText, kitLength) =>
            engine().ms_level_read_with_kit(text, length, kitText, kitLength, findings),
          ),
    ),
  );
}

/** A level never changes, and any number of games may start from it. */
export class Level extends Handle {
  /**
   * Reads a level's file. `kit` is the file of the kit that it names by a path, and is not looked
   * at for any other level.
   * @throws {MatchsmithError} with every fault of the format.
   */
  constructor(json: string | Uint8Array, kit?: string | Uint8Array) {
    super({
      kind: "Level",
      pointer: read(checkFile("json", json), kit === undefined ? kit : checkFile("kit", kit)),
      free: (level) => engine().ms_level_free(level),
    });
  }

  get #pointer(): Pointer {
    return pointerOf(this, "Level");
  }

  get mode(): Mode {
    return nameOf(MODES, engine().ms_level_mode(this.#pointer));
  }

  get width(): number {
    return engine().ms_level_width(this.#pointer);
  }

  get height(): number {
    return engine().ms_level_height(this.#pointer);
  }

  get name(): string | null {
    return readOptionalText(engine().ms_level_name(this.#pointer));
  }

  /** The level's `meta` object, which is the game's own. */
  get meta(): Record<string, unknown> | null {
    return JSON.parse(this.metaJson ?? "null") as Record<string, unknown> | null;
  }

  /** The same as text, for integers that are too large for a `number`. */
  get metaJson(): string | null {
    return readOptionalText(engine().ms_level_meta(this.#pointer));
  }

  /** The scores at which a win earns one, two and three stars. Empty if the level names none. */
  get starScores(): number[] {
    const scores = [];
    for (let score; (score = engine().ms_level_star_score(this.#pointer, scores.length)) >= 0;)
      scores.push(Number(score));
    return scores;
  }

  get portals(): Portal[] {
    const portals = [];
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) {
        const [starts, toX = 0, toY = 0] = withInts(2, (to) =>
          engine().ms_level_portal(this.#pointer, x, y, to, to + 4),
        );
        if (starts) portals.push({ from: { x, y }, to: { x: toX, y: toY } });
      }
    return portals;
  }

  /**
   * The seed for a play: one of the level's own, which are the ones that were proved, or the low 32
   * bits of `chance` where it names none. `chance` is any integer, and random if left out.
   */
  pickSeed(chance: number = Math.floor(Math.random() * (MAX_UNSIGNED + 1))): number {
    checkInteger("chance", chance, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    return engine().ms_level_pick_seed(this.#pointer, chance >>> 0) >>> 0;
  }
}
