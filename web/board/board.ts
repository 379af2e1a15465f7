// The board as it is shown, which a move's events change beat by beat.
import type { Cell, Color, Game, GameEvent, Layer } from "matchsmith";

/** A thing on the board, at its top left cell. A big one is the same object on all its cells. */
export interface Item extends Cell {
  readonly thing: string;
  readonly special: string | null;
  readonly depth: number;
  readonly colors: readonly Color[];
  readonly width: number;
  readonly height: number;
}

const CHANGING_LAYERS = ["buried", "floor", "cells", "locks"] as const;
const DOWN = { x: 0, y: 1 };
const GRAVITY: Readonly<Record<string, Cell>> = {
  "gravity-left": { x: -1, y: 0 },
  "gravity-up": { x: 0, y: -1 },
  "gravity-right": { x: 1, y: 0 },
};

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function sourceOf(event: GameEvent): Cell {
  return { x: event.sourceX, y: event.sourceY };
}

export function itemOf(event: GameEvent): Item | undefined {
  return event.thing === null ? undefined : { ...event, thing: event.thing };
}

/** A piece or a brick. */
export function plainItem(thing: string, { x, y }: Cell): Item {
  return { thing, special: null, depth: 1, colors: [], x, y, width: 1, height: 1 };
}

function moves({ kind }: GameEvent): boolean {
  return kind === "swap" || kind === "fall" || kind === "portal" || kind === "shuffle";
}

export function removes({ kind, amount }: GameEvent): boolean {
  return kind === "clear" || kind === "deliver" || kind === "remove" || (kind === "hit" && !amount);
}

function puts(event: GameEvent): boolean {
  return moves(event) || event.kind === "enter" || event.kind === "place" || event.kind === "hit";
}

interface Place {
  closedBy?: string;
  wall?: string;
  downhill: Cell;
  items: Partial<Record<Layer, Item>>;
}

function readPlace(game: Game, { x, y }: Cell): Place {
  const place: Place = {
    wall: game.tile(x, y, "walls")?.thing,
    downhill: GRAVITY[game.tile(x, y, "gravity")?.thing ?? ""] ?? DOWN,
    items: {},
  };
  for (const layer of CHANGING_LAYERS) {
    const tile = game.tile(x, y, layer);
    const special = layer === "cells" ? (game.tile(x, y, "specials")?.thing ?? null) : null;
    if (tile?.thing === "blocked" || tile?.thing === "gap") place.closedBy = tile.thing;
    else if (tile) place.items[layer] = { ...tile, special };
  }
  return place;
}

export class Board {
  /** Row by row. */
  readonly cells: readonly Cell[];
  readonly #places: readonly Place[];

  constructor(
    game: Game,
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = Array.from({ length: width * height }, (_, index) => ({
      x: index % width,
      y: Math.floor(index / width),
    }));
    this.#places = this.cells.map((cell) => readPlace(game, cell));
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  #place(cell: Cell): Place | undefined {
    return this.contains(cell) ? this.#places[cell.y * this.width + cell.x] : undefined;
  }

  at(layer: Layer, cell: Cell): Item | undefined {
    return this.#place(cell)?.items[layer];
  }

  /** Each thing of the layer once. */
  items(layer: Layer): Item[] {
    return this.cells.flatMap((cell) => {
      const item = this.at(layer, cell);
      return item && sameCell(item, cell) ? [item] : [];
    });
  }

  /** "blocked" or "gap", where the cell is not open. */
  closedBy(cell: Cell): string | undefined {
    return this.#place(cell)?.closedBy;
  }

  /** A step in the direction that pieces fall there. */
  downhill(cell: Cell): Cell {
    return this.#place(cell)?.downhill ?? DOWN;
  }

  wallOn(cell: Cell): string | undefined {
    return this.#place(cell)?.wall;
  }

  hasWallBetween(a: Cell, b: Cell): boolean {
    const wall = this.wallOn({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) });
    return wall === "wall-both" || wall === (a.y === b.y ? "wall-right" : "wall-below");
  }

  #fill({ layer, width, height }: GameEvent, corner: Cell, item: Item | undefined): void {
    for (let y = corner.y; y < corner.y + height; y++)
      for (let x = corner.x; x < corner.x + width; x++) {
        const place = this.#place({ x, y });
        if (place) place.items[layer] = item;
      }
  }

  applyBeat(beat: readonly GameEvent[]): void {
    for (const event of beat) if (moves(event)) this.#fill(event, sourceOf(event), undefined);
    for (const event of beat)
      if (removes(event)) this.#fill(event, event, undefined);
      else if (puts(event)) this.#fill(event, event, itemOf(event));
  }
}
