// Steering a falling piece by keys, buttons and gestures.
import type { Cell } from "matchsmith";
import type { Stage } from "../board/stage.js";
import { box } from "../dom.js";
import { iconButton } from "../icons.js";
import { texts } from "../texts.js";
import { type Controls, followDrags } from "./controls.js";
import type { Play } from "./play.js";

const WORDS = { left: "l", right: "r", turn: "t", lower: "d", drop: "x" };
type Input = keyof typeof WORDS;

const KEYS: Readonly<Record<string, Input>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "turn",
  ArrowDown: "lower",
  " ": "drop",
  Enter: "drop",
};

/** A held input acts again at this pace, whatever the keyboard's own repeat is. */
const FIRST_REPEAT = 200;
const NEXT_REPEAT = 50;

/** A flick goes down so many cells, within so many milliseconds. A tap hardly moves. */
const FLICK_LENGTH = 2;
const FLICK_TIME = 250;
const TAP_LENGTH = 0.4;

interface Gesture {
  readonly start: Cell;
  readonly startTime: number;
  /** The point up to which the drag has been turned into inputs. */
  readonly used: { x: number; y: number };
  moved: boolean;
}

export class Steering implements Controls {
  readonly element = box("pad");
  readonly marks = {};
  readonly notice = undefined;
  /** The time until each held input acts again. */
  readonly #held = new Map<Input, number>();
  #gesture: Gesture | undefined;

  constructor(
    readonly play: Play,
    readonly stage: Stage,
  ) {
    for (const input of ["left", "right", "lower", "turn", "drop"] as const) this.#addButton(input);
    // Down locks a piece that has landed, so it would go on to lock one after another.
    play.onTurn = () => {
      this.#held.delete("lower");
      this.#gesture = undefined;
    };
    followDrags(stage.element, {
      press: (event) => this.#begin(event),
      move: (event) => this.#drag(event),
      release: (event) => this.#release(event),
    });
  }

  /** A pointer acts as it presses. The click is for the keyboard and for screen readers. */
  #addButton(input: Input): void {
    const made = iconButton(input, texts.steering[input], () => undefined);
    made.classList.add(input);
    made.addEventListener("click", ({ detail }) => detail === 0 && this.#act(input));
    made.addEventListener("pointerdown", (event) => {
      // The focus stays on the board, where Space drops the piece.
      event.preventDefault();
      this.#hold(input);
    });
    for (const type of ["pointerup", "pointerleave", "pointercancel"])
      made.addEventListener(type, () => this.#held.delete(input));
    made.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.append(made);
  }

  #act(input: Input): void {
    if (this.play.playing) this.play.perform(WORDS[input]);
  }

  /** Of left and right, the later one steers. */
  #hold(input: Input): void {
    if (input === "left" || input === "right")
      this.#held.delete(input === "left" ? "right" : "left");
    if (input !== "turn" && input !== "drop") this.#held.set(input, FIRST_REPEAT);
    this.#act(input);
  }

  keyDown({ key, repeat }: KeyboardEvent): boolean {
    const input = KEYS[key];
    if (input && !repeat) this.#hold(input);
    return input !== undefined;
  }

  keyUp({ key }: KeyboardEvent): void {
    const input = KEYS[key];
    if (input) this.#held.delete(input);
  }

  letGo(): boolean {
    this.#held.clear();
    this.#gesture = undefined;
    return false;
  }

  /** Unlike a press, a held input waits for an animation to end. */
  advance(milliseconds: number): void {
    for (const [input, wait] of this.#held) {
      if (this.play.timeline.busy) return;
      const due = wait <= milliseconds;
      this.#held.set(input, due ? NEXT_REPEAT : wait - milliseconds);
      if (due) this.#act(input);
    }
  }

  /** The touch that starts the clock does not turn the piece too. */
  #begin(event: PointerEvent): void {
    const start = this.stage.grid.spotOf(event);
    const moved = !this.play.clockRuns;
    this.#gesture = { start, startTime: event.timeStamp, used: { ...start }, moved };
    this.play.startClock();
  }

  /** The piece follows the finger, a cell for a cell. */
  #drag(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    const { start, used } = gesture;
    const { x, y } = this.stage.grid.spotOf(event);
    gesture.moved ||= Math.hypot(x - start.x, y - start.y) > TAP_LENGTH;
    for (; this.#gesture && y - used.y >= 1; used.y++) {
      // A finger on its way down strays a little, and should not steer by that.
      if (y - used.y > Math.abs(x - used.x)) used.x = x;
      this.#act("lower");
    }
    for (; this.#gesture && Math.abs(x - used.x) >= 1; used.x += Math.sign(x - used.x))
      this.#act(x < used.x ? "left" : "right");
  }

  #release(event: PointerEvent): void {
    this.#drag(event);
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (!gesture) return;
    const { x, y } = this.stage.grid.spotOf(event);
    const down = y - gesture.start.y;
    const steep = down >= FLICK_LENGTH && down > Math.abs(x - gesture.start.x);
    if (steep && event.timeStamp - gesture.startTime <= FLICK_TIME) this.#act("drop");
    else if (!gesture.moved) this.#act("turn");
  }
}
