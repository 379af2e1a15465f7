// Reads what happened in a move out of the engine.
import { engine, type Pointer } from "./engine.js";
import { readText, view, withBlock } from "./memory.js";
import { colorsOf, EVENT_KINDS, LAYERS, nameOf } from "./names.js";
import type { Color, EventKind, Layer } from "./names.js";

/**
 * Something that happened in a move. Applying a move's events in order to the board before it gives
 * the board after it.
 */
export interface GameEvent {
  /**
   * - `swap`, `fall`, `portal`, `shuffle`: `thing`, with its `special`, goes from the source to the
   *   cell. Lift all that moves in a beat before putting any down.
   * - `enter`, `place`: `thing`, with its `special`, now lies on the cell, in place of what its
   *   `layer` held.
   * - `clear`, `deliver`, `remove`: `thing`, with its `special`, leaves the cell.
   * - `hit`: `thing` is down to `amount` hit points, and gone at 0.
   *
   * The rest change nothing on the board.
   * - `step`: the move's step number `amount` begins.
   * - `match`: the piece `thing` is part of a match.
   * - `blast`: the special `thing` fires, and reaches `amount` cells further on each side.
   * - `beam`: the prism on the source strikes the piece `thing`.
   * - `stop`: a ray of this beat ends at `thing`.
   * - `flight`: a homing special flies from the source to the cell, with the load `special`.
   * - `score`: the score is now `amount`.
   * - `goal`: `amount` of the goal `thing` is now left.
   * - `lose`: `thing` loses the game, unless this move wins it.
   */
  readonly kind: EventKind;
  /** Events of one beat are shown at once, and beats follow each other. */
  readonly beat: number;
  /** A name as level files spell it, such as `"red"` or `"crate"`. */
  readonly thing: string | null;
  /** The layer that `thing` lies in. */
  readonly layer: Layer;
  readonly special: string | null;
  readonly amount: number;
  /** The cell, from 0 at the top left. In the falling mode, `y` is negative above the well. */
  readonly x: number;
  readonly y: number;
  readonly sourceX: number;
  readonly sourceY: number;
  /** The thing after the event, as in a `Tile`. A big thing has one event, at its top left cell. */
  readonly depth: number;
  readonly colors: readonly Color[];
  readonly width: number;
  readonly height: number;
}

/**
 * The things of one game's kit by their numbers. Each name is fetched once.
 * @internal
 */
export class ThingNames {
  readonly #known = new Map<number, string>();

  of(game: Pointer, thing: number): string {
    let name = this.#known.get(thing);
    if (name === undefined) {
      name = readText(engine().ms_game_thing_name(game, thing));
      this.#known.set(thing, name);
    }
    return name;
  }
}

/** An MsEventData is the 64-bit amount and twelve 32-bit numbers, and will never change. */
const EVENT_SIZE = 56;

function readEvent(event: Pointer, nameThing: (thing: number) => string | null): GameEvent {
  const data = view(event);
  const field = (index: number): number => data.getInt32(8 + 4 * index, true);
  return {
    kind: nameOf(EVENT_KINDS, field(0)),
    beat: field(1),
    thing: nameThing(field(2)),
    layer: nameOf(LAYERS, engine().ms_thing_layer(field(2))),
    special: nameThing(field(3)),
    amount: Number(data.getBigInt64(0, true)),
    x: field(4),
    y: field(5),
    sourceX: field(6),
    sourceY: field(7),
    depth: field(8),
    colors: colorsOf(field(9)),
    width: field(10),
    height: field(11),
  };
}

/** @internal */
export function readEvents(game: Pointer, names: ThingNames): GameEvent[] {
  const count = engine().ms_game_events(game, 0, 0);
  if (count === 0) return [];
  const nameThing = (thing: number): string | null => (thing ? names.of(game, thing) : null);
  return withBlock(count * EVENT_SIZE, (block) => {
    engine().ms_game_events(game, block, count);
    return Array.from({ length: count }, (_, i) => readEvent(block + i * EVENT_SIZE, nameThing));
  });
}
