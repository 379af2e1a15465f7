// What a player is told of a level's things without a look into the pause.
import type { Cell } from "matchsmith";
import type { Board } from "../board/board.js";
import { helpOf, titleOf } from "../names.js";
import { type LevelData, pack } from "../pack.js";
import { texts } from "../texts.js";

/** Of the first of these things that has a help. */
function explainFirst(level: LevelData, things: readonly string[]): string | undefined {
  const [line] = things.flatMap((thing) => {
    const help = helpOf(level, thing);
    return help ? texts.explanation(titleOf(level, thing), help) : [];
  });
  return line;
}

/** A thing that no earlier level has, a goal if possible. A pack without one starts with the rule. */
export function introduce(level: LevelData, goals: readonly string[]): string | undefined {
  const earlier = pack.levels.slice(0, pack.levels.indexOf(level));
  const fresh = level.things.filter(
    (thing) => !earlier.some(({ things }) => things.includes(thing)),
  );
  return (
    explainFirst(level, [...goals.filter((goal) => fresh.includes(goal)), ...fresh]) ??
    (earlier.length === 0 ? texts.firstMove : undefined)
  );
}

/** The topmost obstacle on a cell. A floor that lets its piece move is not what a tap means. */
export function explainCell(
  level: LevelData,
  board: Board,
  cell: Cell,
  loose: boolean,
): string | undefined {
  const layers = loose ? (["locks", "cells"] as const) : (["locks", "cells", "floor"] as const);
  return explainFirst(
    level,
    layers.flatMap((layer) => board.at(layer, cell)?.thing ?? []),
  );
}
