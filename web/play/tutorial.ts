// The step of a tutorial that a game is at.
import type { Cell, Game } from "matchsmith";
import { cellsOfMove } from "../names.js";
import { texts } from "../texts.js";

export interface Lesson {
  readonly text: string;
  readonly move: readonly [Cell, Cell];
  /** The move's cells, and those of the match that it makes. */
  readonly lit: readonly Cell[];
}

export function lessonOf(game: Game): Lesson | undefined {
  const { tutorial } = game;
  const [word] = tutorial === null ? [] : game.legalMoves();
  if (tutorial === null || !word) return undefined;
  const trial = game.copy();
  trial.play(word);
  const { events } = trial;
  trial.dispose();
  const cascade = events.findIndex(({ kind, amount }) => kind === "step" && amount > 1);
  const firstStep = cascade < 0 ? events : events.slice(0, cascade);
  const move = cellsOfMove(word);
  return {
    text: tutorial || texts.followTutorial,
    move,
    lit: [...move, ...firstStep.filter(({ kind }) => kind === "match")],
  };
}
