// The pack that engine/export/page_data.c has written into the page.
import { type Color, Level } from "matchsmith";

/** A picture, as a rectangle of the atlas's patches. Its lengths are in patches. */
export interface SpriteData {
  /** The main colour, for sparks. */
  readonly color: string;
  /** The side of a cell. */
  readonly cell: number;
  /** Where it starts, from the top left of its cell. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  /** Row by row, with -1 for a clear one. */
  readonly patches: readonly number[];
}

/** What decides the look of a thing. Whether a move is legal is the engine's to say. */
export interface ThingData {
  /** Of a kit's thing only. */
  readonly title?: string;
  readonly help?: string;
  readonly obstacle: boolean;
  readonly swaps: boolean;
  /** It would hide the floor under it, and so is drawn smaller there. */
  readonly shrinks: boolean;
  /** Every colour wears it once. */
  readonly eachColor: boolean;
}

interface KitData {
  readonly text?: string;
  readonly things: Readonly<Record<string, ThingData>>;
  readonly sprites: Readonly<Record<string, SpriteData>>;
}

/** A sprite that stays on its cell for the whole game, such as a wall. */
type Fixture = readonly [key: string, x: number, y: number, overPieces: boolean];

export interface LevelData {
  readonly id: string;
  readonly name: string;
  readonly episode?: string;
  /** A digest of how it plays. */
  readonly stamp: string;
  /** The most that a win earns. */
  readonly stars: number;
  /** A place in `kits`. */
  readonly kit: number;
  readonly text: string;
  readonly absentColors: readonly Color[];
  /** Its goals and obstacles, each of which has an icon. */
  readonly things: readonly string[];
  readonly fixtures: readonly Fixture[];
}

interface Pack {
  readonly name: string;
  readonly levels: readonly LevelData[];
  /** The first is no kit: it has the built-in things, for all that do not have them themselves. */
  readonly kits: readonly KitData[];
  readonly atlas: {
    readonly patchSide: number;
    readonly columns: number;
    readonly sheetPatches: number;
    readonly sheets: readonly string[];
  };
}

export const pack = JSON.parse(document.getElementById("pack")?.textContent ?? "") as Pack;

export function readLevel(data: LevelData): Level {
  return new Level(data.text, pack.kits[data.kit]?.text);
}

export function findThing(level: LevelData, name: string): ThingData | undefined {
  return pack.kits[level.kit]?.things[name] ?? pack.kits[0]?.things[name];
}

export function findSprite(level: LevelData, key: string): SpriteData | undefined {
  return pack.kits[level.kit]?.sprites[key] ?? pack.kits[0]?.sprites[key];
}
