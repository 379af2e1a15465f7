// Draws the things on the board, at rest and on the move.
import type { Cell, GameEvent, Layer } from "matchsmith";
import type { Painter, Pose } from "../art.js";
import { findThing } from "../pack.js";
import { type Board, type Item, itemOf, sourceOf } from "./board.js";
import { type Pulse, type Timeline, travels } from "./timeline.js";

const { PI, sin } = Math;
const PEEKING_OPACITY = 0.34;

/** A thing that would hide the floor under it is drawn smaller. */
export function scaleOn(painter: Painter, board: Board, layer: Layer, item: Item): number {
  const hides = layer === "cells" && findThing(painter.level, item.thing)?.shrinks;
  return hides && board.at("floor", item) ? 1 - 0.24 / Math.max(item.width, item.height) : 1;
}

/** How a pulse changes a pose: a distance along its direction, and the rest. */
function stirring(kind: Pulse["kind"], progress: number): Partial<Pose> & { reach?: number } {
  const fade = 1 - progress;
  switch (kind) {
    case "swell":
      return { scale: 1 + 0.2 * sin(PI * progress) };
    case "appear":
      return { scale: 1 - 0.5 * fade ** 4 + 0.3 * sin(PI * progress) * fade };
    case "land":
      return {
        reach: 0.1 * sin(2 * PI * progress) * fade,
        squash: 0.14 * sin(2 * PI * progress) * fade,
      };
    case "shake":
      return { turn: 0.2 * sin(5 * PI * progress) * fade };
    case "refuse":
      // It nearly arrives, springs back, and wiggles into place.
      return progress < 0.6
        ? { reach: 0.7 * sin((PI * progress) / 0.6) ** 2 }
        : { reach: -0.25 * sin((3 * PI * (progress - 0.6)) / 0.4) * fade };
    case "lean":
      return { reach: 0.17 * sin(2 * PI * progress) ** 2 };
  }
}

function drawResting(painter: Painter, timeline: Timeline, layer: Layer, item: Item): void {
  const resting = scaleOn(painter, timeline.board, layer, item);
  const stirred = timeline.pulseOf(layer, item);
  if (!stirred) return painter.item(item, { x: item.x, y: item.y, scale: resting });
  const [{ kind, direction }, progress] = stirred;
  const { reach = 0, scale = 1, squash = 0, turn = 0 } = stirring(kind, progress);
  const bulk = Math.max(item.width, item.height);
  painter.item(item, {
    x: item.x + reach * direction.x,
    y: item.y + reach * direction.y,
    scale: resting * (1 + (scale - 1) / bulk),
    squash: direction.x ? -squash : squash,
    turn: turn / bulk,
  });
}

/** Draws only the part of a thing that is inside the cell, when it is `offset` cells past it. */
function drawPassing(painter: Painter, board: Board, item: Item, cell: Cell, offset: number): void {
  const { context } = painter;
  const { x, y } = board.downhill(cell);
  context.save();
  context.beginPath();
  context.rect(cell.x, cell.y, 1, 1);
  context.clip();
  painter.item(item, { x: cell.x + offset * x, y: cell.y + offset * y });
  context.restore();
}

function drawTravelling(painter: Painter, board: Board, event: GameEvent, travel: number): void {
  const item = itemOf(event);
  if (!item) return;
  const source = sourceOf(event);
  if (event.kind === "portal") drawPassing(painter, board, item, source, travel);
  if (event.kind === "portal" || event.kind === "enter")
    return drawPassing(painter, board, item, item, travel - 1);
  // Of two pieces that swap, one passes in front of the other.
  const forwards = event.x + event.y > source.x + source.y;
  const swelling = event.kind === "swap" ? (forwards ? 0.18 : -0.14) : 0;
  const shuffled = event.kind === "shuffle";
  painter.item(item, {
    x: source.x + (event.x - source.x) * travel,
    y: source.y + (event.y - source.y) * travel,
    scale:
      scaleOn(painter, board, event.layer, item) + (shuffled ? -0.3 : swelling) * sin(PI * travel),
    turn: shuffled ? 2 * PI * travel : 0,
  });
}

function drawLayer(painter: Painter, timeline: Timeline, layer: Layer): void {
  const { board, travel } = timeline;
  const travelling = timeline.beat.filter((event) => event.layer === layer && travels(event));
  const awaited = new Set(travelling.map((event) => board.at(layer, event)));
  for (const item of board.items(layer))
    if (!awaited.has(item) && !timeline.flown.has(item))
      drawResting(painter, timeline, layer, item);
  for (const event of travelling) drawTravelling(painter, board, event, travel);
}

/** A buried thing is drawn again, faint and outlined, so that it peeks through any floor. */
export function drawFloors(painter: Painter, timeline: Timeline): void {
  const buried = timeline.board.items("buried");
  for (const item of [...buried, ...timeline.board.items("floor")]) painter.item(item);
  for (const item of buried) {
    painter.item(item, { x: item.x, y: item.y, opacity: PEEKING_OPACITY });
    painter.outline(item);
  }
  painter.fixtures(false);
}

export function drawPieces(painter: Painter, timeline: Timeline): void {
  drawLayer(painter, timeline, "cells");
  drawLayer(painter, timeline, "locks");
  painter.fixtures(true);
}
