// What answers a beat beyond the board's picture: sounds, a shake, praise, and collected goals.
import type { EventKind, GameEvent } from "matchsmith";
import { removes } from "../board/board.js";
import type { Stage } from "../board/stage.js";
import { box, prefersStillness } from "../dom.js";
import { playSound, soundOfMatch } from "../sound.js";
import { texts } from "../texts.js";
import type { GoalChip } from "./goals.js";

const FIRST_PRAISED_STEP = 3;

function praise(stage: Stage, step: number): void {
  const text = texts.praise[step - FIRST_PRAISED_STEP];
  if (!text || prefersStillness()) return;
  const shown = box("praise", text);
  shown.addEventListener("animationend", () => shown.remove());
  stage.element.querySelector(".praise")?.remove();
  stage.element.append(shown);
}

function collect(stage: Stage, goals: readonly GoalChip[], event: GameEvent): void {
  for (const goal of goals) {
    const counts = goal.thing === event.thing || goal.thing === event.special;
    const from = counts && !goal.element.matches(".done") && stage.grid.rectangleOf(event);
    if (from) goal.collect(from);
  }
}

export function cheer(stage: Stage, goals: readonly GoalChip[], beat: readonly GameEvent[]): void {
  const { step } = stage.play.timeline;
  const has = (...kinds: EventKind[]): boolean => beat.some(({ kind }) => kinds.includes(kind));
  if (has("blast", "flight")) playSound("special");
  else if (has("clear", "hit")) playSound(soundOfMatch(step));
  if (beat.some(({ kind, amount }) => kind === "blast" && amount > 0)) stage.shake();
  if (has("step")) praise(stage, step);
  for (const event of beat)
    if (removes(event) && event.kind !== "remove") collect(stage, goals, event);
}
