// The effects of a move: what breaks, leaves or appears, and the points.
import type { EventKind } from "matchsmith";
import type { Painter } from "../art.js";
import { prefersStillness } from "../dom.js";
import { formatNumber } from "../texts.js";
import { drawBeam, drawBlast, drawFlight, drawStop } from "./blasts.js";
import { easeOut, fill, glow, GOLD, type Moment, scatter, sparkle } from "./light.js";
import { stroke, traceCircle, WHITE, write } from "./light.js";
import { scaleOn } from "./things.js";
import type { Effect, Timeline } from "./timeline.js";

const { PI, cos, sin } = Math;
const ALARM = "#ff3b4d";
/** In a frame, so that it is drawn in time. The newest effects are shown, and share the shards. */
const MOST_EFFECTS = 200;
const MOST_SHARDS = 260;

/** Shards fly apart and sink, further from a big thing. */
function drawShards({ context, event, middle, progress, timeline }: Moment, color: string): void {
  const each = Math.max(Math.min(Math.floor(MOST_SHARDS / timeline.effects.length), 9), 2);
  const count = each * Math.min(event.width * event.height, 3);
  for (let i = 0; i < count; i++) {
    const angle = ((i + scatter(event, i)) * 2 * PI) / count;
    const reach = 0.15 + (0.4 + 0.8 * scatter(event, -i)) * easeOut(progress);
    const x = middle.x + (reach + 0.35 * (event.width - 1)) * cos(angle);
    const y = middle.y + (reach + 0.35 * (event.height - 1)) * sin(angle) + 0.9 * progress ** 2;
    const radius = (0.08 + 0.09 * scatter(event, i + count)) * (1 - progress ** 2);
    if (i % 3 === 2) {
      sparkle(context, { x, y }, 1.4 * radius);
      continue;
    }
    context.beginPath();
    for (const corner of [0, 1.9, 3.1, 4.6]) {
      const turn = angle + 7 * progress + corner;
      context.lineTo(x + radius * cos(turn), y + radius * sin(turn));
    }
    fill(context, color, 1);
  }
}

function drawBurst(moment: Moment, color: string): void {
  const { context, event, middle, progress } = moment;
  const bulk = Math.min(event.width, event.height);
  glow(context, middle, color, 0.9 - 2 * progress, bulk * (0.6 + progress));
  if (progress < 0.5) {
    traceCircle(context, middle, bulk * (0.2 + 0.5 * easeOut(2 * progress)));
    stroke(context, WHITE, 0.8 - 1.6 * progress, 0.1 * (1 - 1.6 * progress));
  }
  drawShards(moment, color);
}

/** A piece that has flown away is not there to shrink. */
function drawClear(moment: Moment): void {
  const { painter, timeline, before, progress } = moment;
  if (!before) return;
  if (!timeline.flown.has(before))
    painter.item(before, { x: before.x, y: before.y, scale: 1.2 * (1 - (progress / 0.3) ** 2) });
  drawBurst(moment, painter.colorOf(before));
}

/** The thing as it was fades away, and so uncovers what is left of it. */
function drawFading({ painter, timeline, event, before, progress }: Moment): void {
  if (!before) return;
  const scale = scaleOn(painter, timeline.board, event.layer, before);
  painter.item(before, { x: before.x, y: before.y, scale, opacity: 1 - progress / 0.3 });
}

function wearsFloor({ event }: Effect): boolean {
  return event.kind === "hit" && event.layer === "floor";
}

function drawHit(moment: Moment): void {
  if (!wearsFloor(moment)) drawFading(moment);
  if (!moment.before) return;
  const draw = moment.event.amount > 0 || wearsFloor(moment) ? drawShards : drawBurst;
  draw(moment, moment.painter.colorOf(moment.before));
}

/** A thing sinks into its exit, and one that lay buried is lifted out of the ground. */
function drawDelivery(moment: Moment): void {
  const { painter, timeline, event, before, progress } = moment;
  const lifted = event.layer === "buried";
  const way = lifted ? { x: 0, y: -0.7 } : timeline.board.downhill(event);
  const gone = 0.8 * easeOut(progress);
  drawBurst(moment, GOLD);
  if (before)
    painter.item(before, {
      x: event.x + gone * way.x,
      y: event.y + gone * way.y,
      scale: lifted ? 1 + 0.3 * gone : 1 - 0.4 * progress,
      opacity: 1 - progress ** 3,
    });
}

/** A box around the event's thing, `gap` cells from it. */
function traceAround({ context, event: { x, y, width, height } }: Moment, gap: number): void {
  context.beginPath();
  context.roundRect(x - gap, y - gap, width + 2 * gap, height + 2 * gap, 0.2 + Math.max(gap, 0));
}

function drawFlash(moment: Moment): void {
  traceAround(moment, -0.03);
  fill(moment.context, WHITE, 0.45 * sin(PI * Math.sqrt(moment.progress)));
}

/** A new special arrives in a ring of gold. */
function drawArrival(moment: Moment): void {
  const { context, event, middle, progress } = moment;
  if (!event.special && event.thing !== "prism") return drawFlash(moment);
  glow(context, middle, WHITE, 0.8 * (1 - progress), 0.9);
  traceCircle(context, middle, 1.1 - 0.6 * easeOut(progress));
  stroke(context, GOLD, 1 - progress, 0.1);
}

/** Two red rings spread from the thing that loses the game. */
function drawAlarm(moment: Moment): void {
  const spread = (2 * moment.progress) % 1;
  traceAround(moment, 0);
  fill(moment.context, ALARM, 0.45 * (1 - spread));
  traceAround(moment, 0.8 * easeOut(spread));
  stroke(moment.context, ALARM, 1 - spread, 0.16);
}

function drawPoints({ context, painter, timeline, event, middle, progress }: Moment): void {
  if (event.amount <= 0) return;
  const text = `+${formatNumber(event.amount)}`;
  const height = Math.max(0.5, (18 * devicePixelRatio) / painter.cellPixels);
  const half = 0.33 * height * text.length;
  const [rise, growth] = prefersStillness() ? [0, 1] : [easeOut(progress), easeOut(6 * progress)];
  const at = {
    x: Math.min(Math.max(middle.x, half), timeline.board.width - half),
    y: Math.max(middle.y, 0.9) - 0.8 * rise,
  };
  write(context, text, at, height * (0.4 + 0.6 * growth), 4 * (1 - progress));
}

type Drawings = Partial<Record<EventKind, (moment: Moment) => void>>;

const DRAWINGS: Drawings = {
  place: drawArrival,
  match: drawFlash,
  clear: drawClear,
  hit: drawHit,
  remove: drawFading,
  deliver: drawDelivery,
  blast: drawBlast,
  beam: drawBeam,
  stop: drawStop,
  flight: drawFlight,
  lose: drawAlarm,
};

/** For players who want no motion, things only fade. */
const STILL_DRAWINGS: Drawings = {
  clear: drawFading,
  hit: drawFading,
  remove: drawFading,
  deliver: drawFading,
  match: drawFlash,
  lose: drawFlash,
};

function momentsOf(painter: Painter, timeline: Timeline): Moment[] {
  return timeline.effects.slice(-MOST_EFFECTS).map((effect) => {
    const { x, y, width, height } = effect.event;
    const progress = Math.min((timeline.now - effect.start) / effect.duration, 1);
    const middle = { x: x + width / 2, y: y + height / 2 };
    return { ...effect, painter, context: painter.context, timeline, progress, middle };
  });
}

/** These lie under the pieces. */
export function drawFadingFloors(painter: Painter, timeline: Timeline): void {
  momentsOf(painter, timeline).filter(wearsFloor).forEach(drawFading);
}

export function drawEffects(painter: Painter, timeline: Timeline): void {
  const drawings = prefersStillness() ? STILL_DRAWINGS : DRAWINGS;
  const moments = momentsOf(painter, timeline);
  painter.context.save();
  for (const moment of moments) drawings[moment.event.kind]?.(moment);
  for (const moment of moments) if (moment.event.kind === "score") drawPoints(moment);
  painter.context.restore();
}
