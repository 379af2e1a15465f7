// What specials and effects send across the board: rays, shock waves, beams and flights.
import type { Cell } from "matchsmith";
import { plainItem, sameCell, sourceOf } from "./board.js";
import { easeOut, fill, FLAME, glow, GOLD, type Moment, scatter, sparkle } from "./light.js";
import { stroke, traceCircle, WHITE } from "./light.js";

const { PI, min, sin } = Math;
const TRAIL_SPARKS = 12;

function along(from: Cell, way: Cell, distance: number): Cell {
  return { x: from.x + way.x * distance, y: from.y + way.y * distance };
}

function middleOf({ x, y }: Cell): Cell {
  return { x: x + 0.5, y: y + 0.5 };
}

/**
 * From the middle of its first cell to the board's edge, or to the middle of what stops it. A thing
 * that sends a ray does not stop it itself.
 */
function rayLength({ timeline, event, beat }: Moment, start: Cell, way: Cell): number {
  const stops = beat.filter((other) => other.kind === "stop" && !sameCell(other, event));
  for (let length = 0; ; length++) {
    const cell = along(start, way, length);
    if (!timeline.board.contains(cell)) return length - 0.5;
    if (stops.some((stop) => sameCell(stop, cell))) return Math.max(length, 0.4);
  }
}

/** A comet that leaves a streak of light. */
function drawRay(moment: Moment, start: Cell, way: Cell): void {
  const { context, progress } = moment;
  const { width, height } = moment.timeline.board;
  const reach = 0.5 + (way.x ? width : height) * easeOut(1.4 * progress);
  const from = middleOf(start);
  const head = along(from, way, min(reach, rayLength(moment, start, way)));
  const fade = 1 - progress;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(head.x, head.y);
  stroke(context, FLAME, 0.3 * fade, 0.85 * fade + 0.01);
  stroke(context, GOLD, 0.8 * fade, 0.45 * fade + 0.01);
  stroke(context, WHITE, 2 * fade, 0.2 * fade + 0.01);
  glow(context, head, GOLD, 1.5 * fade, 0.8);
  sparkle(context, head, 0.8 * fade);
}

function drawRays(moment: Moment, way: Cell): void {
  const { event, timeline } = moment;
  for (let aside = -event.amount; aside <= event.amount; aside++) {
    const start = along(event, { x: way.y, y: way.x }, aside);
    if (!timeline.board.contains(start)) continue;
    drawRay(moment, start, way);
    drawRay(moment, start, { x: -way.x, y: -way.y });
  }
}

/** It grows to just the cells that are blasted, so that a wider bomb looks wider. */
function drawShockWave(moment: Moment, across: number, down: number): void {
  const { context, progress, timeline } = moment;
  const { x, y } = middleOf(moment.event);
  const grown = easeOut(1.5 * progress);
  const [wide, high] = [(across + 0.5) * grown, (down + 0.5) * grown];
  const [left, top] = [Math.max(x - wide, 0), Math.max(y - high, 0)];
  const [right, bottom] = [
    min(x + wide, timeline.board.width),
    min(y + high, timeline.board.height),
  ];
  const fade = 1 - progress;
  context.beginPath();
  context.roundRect(left, top, right - left, bottom - top, min(0.9 * min(wide, high), 0.9));
  fill(context, "#fff0c0", 0.55 * fade ** 2);
  stroke(context, FLAME, fade, 0.06 + 0.26 * fade);
  stroke(context, WHITE, fade, 0.02 + 0.08 * fade);
  glow(context, { x, y }, FLAME, 1.2 * fade, min(wide + 0.5, 4), min(high + 0.5, 4));
  glow(context, { x, y }, WHITE, 1.6 * fade ** 2, min(wide, 2), min(high, 2));
}

export function drawBlast(moment: Moment): void {
  const { thing, amount } = moment.event;
  if (thing === "row") return drawRays(moment, { x: 1, y: 0 });
  if (thing === "column") return drawRays(moment, { x: 0, y: 1 });
  if (thing !== "homing") return drawShockWave(moment, amount, amount);
  drawShockWave(moment, 1, 0);
  drawShockWave(moment, 0, 1);
}

export function drawStop({ context, middle, progress }: Moment): void {
  const swell = sin(PI * progress);
  sparkle(context, middle, 0.9 * swell, FLAME);
  sparkle(context, middle, 0.55 * swell);
}

/** Lightning, which flickers between a few shapes. */
export function drawBeam({ context, painter, event, before, middle, progress }: Moment): void {
  const from = middleOf(sourceOf(event));
  const way = { x: middle.x - from.x, y: middle.y - from.y };
  const length = Math.hypot(way.x, way.y) || 1;
  const aside = { x: -way.y / length, y: way.x / length };
  const reach = easeOut(2.2 * progress);
  const bends = Math.ceil(1.5 * length);
  const flicker = 20 * Math.floor(7 * progress);
  context.beginPath();
  for (let i = 0; i <= bends; i++) {
    const swerve = i % bends ? 0.36 * (scatter(event, i + flicker) - 0.5) : 0;
    const { x, y } = along(along(from, way, (reach * i) / bends), aside, swerve);
    context.lineTo(x, y);
  }
  const color = before ? painter.colorOf(before) : GOLD;
  const fade = 1 - progress ** 3;
  stroke(context, color, 0.65 * fade, 0.17);
  stroke(context, WHITE, fade, 0.05);
  glow(context, along(from, way, reach), color, fade, 0.65);
  sparkle(context, along(from, way, reach), 0.45 * fade);
}

/** The way bows to one side, the more the longer it is, and upwards wherever it can. */
function placeInFlight({ event }: Moment, progress: number): Cell {
  const way = { x: event.x - event.sourceX, y: event.y - event.sourceY };
  const share = progress * progress * (3 - 2 * progress);
  const bow = (way.x < 0 ? -0.8 : 0.8) * share * (1 - share);
  return along(along(sourceOf(event), way, share), { x: way.y, y: -way.x }, bow);
}

export function drawFlight(moment: Moment): void {
  const { context, painter, event, before, middle, progress } = moment;
  const piece = plainItem(before?.special ? before.thing : "colorless", event);
  const homing = { ...piece, special: "homing" };
  traceCircle(context, middle, 0.9 - 0.45 * progress);
  stroke(context, WHITE, progress, 0.12);
  stroke(context, "#ff4f9a", progress, 0.06);
  for (let i = 1; i <= TRAIL_SPARKS && progress > i * 0.025; i++) {
    const place = middleOf(placeInFlight(moment, progress - i * 0.025));
    const left = 1 - i / (TRAIL_SPARKS + 1);
    glow(context, place, GOLD, 0.7 * left, 0.4 * left);
    sparkle(context, place, 0.2 * left);
  }
  const { x, y } = placeInFlight(moment, progress);
  if (event.special)
    painter.item(
      { ...piece, thing: "colorless", special: event.special },
      { x, y: y + 0.5, scale: 0.75 },
    );
  painter.item(homing, { x, y, scale: 1 + 0.45 * sin(PI * progress), turn: 4 * PI * progress });
}
