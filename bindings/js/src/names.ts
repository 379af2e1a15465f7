// The names that stand for the engine's enums. Each list is in the order of their numbers.

export const MODES = ["swap", "falling"] as const;
export type Mode = (typeof MODES)[number];

export const STATUSES = ["playing", "won", "out-of-moves", "out-of-time", "stuck"] as const;
/** A gift of moves or seconds resumes a game that is out of them. One that is stuck stays lost. */
export type Status = (typeof STATUSES)[number];

export const PLAY_RESULTS = ["done", "unreadable", "illegal", "no-booster", "game-over"] as const;
/** Anything but `"done"` changes nothing, and has no events. */
export type PlayResult = (typeof PLAY_RESULTS)[number];

export const BOOSTERS = ["hint", "shuffle", "hammer", "swap"] as const;
export type Booster = (typeof BOOSTERS)[number];

export const PIECE_ROLES = ["falling", "ghost", "next"] as const;
/** The ghost is where a drop would put the falling piece. The next one lies in a 4×4 box. */
export type PieceRole = (typeof PIECE_ROLES)[number];

export const LAYERS = [
  "cells",
  "specials",
  "floor",
  "locks",
  "spawners",
  "exits",
  "buried",
  "walls",
  "gravity",
] as const;
/** A cell holds at most one thing in each layer. */
export type Layer = (typeof LAYERS)[number];

export const COLORS = [
  "red",
  "green",
  "blue",
  "yellow",
  "purple",
  "orange",
  "cyan",
  "white",
] as const;
export type Color = (typeof COLORS)[number];

export const EVENT_KINDS = [
  "swap",
  "fall",
  "portal",
  "shuffle",
  "enter",
  "place",
  "clear",
  "deliver",
  "hit",
  "step",
  "match",
  "blast",
  "beam",
  "score",
  "goal",
  "remove",
  "stop",
  "flight",
  "lose",
] as const;
/** Later releases may add kinds. Skip those that you do not know. */
export type EventKind = (typeof EVENT_KINDS)[number];

export const VERDICTS = ["unknown", "solvable", "unsolvable"] as const;
/** `"unknown"` means that the budget ran out. */
export type Verdict = (typeof VERDICTS)[number];

/** @internal */
export function nameOf<Name>(names: readonly Name[], number: number): Name {
  const name = names[number];
  if (name === undefined) throw new Error("The WebAssembly module is of another release.");
  return name;
}

/** @internal */
export function colorsOf(bits: number): Color[] {
  return COLORS.filter((_, index) => bits & (1 << index));
}
