// What effects are made of: glows, sparkles, rings and outlined words.
import type { Cell } from "matchsmith";
import type { Painter } from "../art.js";
import { createCanvas } from "../dom.js";
import type { Effect, Timeline } from "./timeline.js";

/** An effect at one instant. */
export interface Moment extends Effect {
  readonly painter: Painter;
  readonly context: CanvasRenderingContext2D;
  readonly timeline: Timeline;
  /** From 0 to 1. */
  readonly progress: number;
  /** Of the event's thing, in cells. */
  readonly middle: Cell;
}

export const WHITE = "#ffffff";
export const FLAME = "#ffb347";
export const GOLD = "#ffd54a";

const GLOW_PIXELS = 64;
const glows = new Map<string, HTMLCanvasElement>();

export function easeOut(progress: number): number {
  return 1 - (1 - Math.min(progress, 1)) ** 3;
}

/** A number from 0 to 1 that depends on its arguments alone, so that sparks need no state. */
export function scatter(cell: Cell, index: number): number {
  return Math.abs(Math.sin(cell.x * 127.1 + cell.y * 311.7 + index * 74.7) * 43758.5) % 1;
}

function glowOf(color: string): HTMLCanvasElement {
  let picture = glows.get(color);
  if (!picture) {
    const context = createCanvas(GLOW_PIXELS, GLOW_PIXELS);
    const half = GLOW_PIXELS / 2;
    const gradient = context.createRadialGradient(half, half, 0, half, half, half);
    gradient.addColorStop(0, color);
    gradient.addColorStop(0.4, `${color}99`);
    gradient.addColorStop(1, `${color}00`);
    context.fillStyle = gradient;
    context.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
    glows.set(color, (picture = context.canvas));
  }
  return picture;
}

/** A soft light that reaches so far across and down. Its colour is written as #rrggbb. */
export function glow(
  context: CanvasRenderingContext2D,
  { x, y }: Cell,
  color: string,
  opacity: number,
  across: number,
  down = across,
): void {
  if (opacity <= 0) return;
  context.globalAlpha = Math.min(opacity, 1);
  context.drawImage(glowOf(color), x - across, y - down, 2 * across, 2 * down);
}

export function sparkle(
  context: CanvasRenderingContext2D,
  { x, y }: Cell,
  radius: number,
  color = WHITE,
): void {
  context.beginPath();
  context.moveTo(x, y - radius);
  context.quadraticCurveTo(x, y, x + radius, y);
  context.quadraticCurveTo(x, y, x, y + radius);
  context.quadraticCurveTo(x, y, x - radius, y);
  context.quadraticCurveTo(x, y, x, y - radius);
  fill(context, color, 1);
}

export function fill(context: CanvasRenderingContext2D, color: string, opacity: number): void {
  context.globalAlpha = Math.max(Math.min(opacity, 1), 0);
  context.fillStyle = color;
  context.fill();
}

export function stroke(
  context: CanvasRenderingContext2D,
  color: string,
  opacity: number,
  width: number,
): void {
  context.globalAlpha = Math.max(Math.min(opacity, 1), 0);
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.stroke();
}

export function traceCircle(context: CanvasRenderingContext2D, at: Cell, radius: number): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
}

/** White in a dark outline, around a point. A font of less than a pixel would be refused. */
export function write(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Cell,
  height: number,
  opacity: number,
): void {
  const pixels = 40;
  context.save();
  context.translate(x, y);
  context.scale(height / pixels, height / pixels);
  context.globalAlpha = Math.min(opacity, 1);
  context.font = `900 ${pixels}px ui-rounded, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = pixels / 4;
  context.strokeStyle = "#2a1766";
  context.strokeText(text, 0, 0);
  context.fillStyle = WHITE;
  context.fillText(text, 0, 0);
  context.restore();
}
