// One game on the screen: its board, scoreboard and controls, and the frames that keep them moving.
import { Stage } from "../board/stage.js";
import { box, element, setText } from "../dom.js";
import type { Controls } from "../play/controls.js";
import type { Play } from "../play/play.js";
import { Steering } from "../play/steering.js";
import { Swapping } from "../play/swapping.js";
import { texts } from "../texts.js";
import { cheer } from "./cheers.js";
import { Scoreboard } from "./scoreboard.js";

export class GameView {
  readonly element: HTMLElement;
  readonly stage: Stage;
  readonly controls: Controls;
  readonly #scoreboard: Scoreboard;
  readonly #notice = element("p", { role: "status" });
  #frame: number | undefined;
  #lastTime = 0;
  #ended = false;

  /** `onEnd` is called once, when the game is over and has been shown to its end. */
  constructor(
    readonly play: Play,
    readonly onEnd: () => void,
  ) {
    const stage = (this.stage = new Stage(play));
    const scoreboard = (this.#scoreboard = new Scoreboard(play));
    this.controls = play.falling ? new Steering(play, stage) : new Swapping(play, stage.grid);
    this.element = box(
      play.falling ? "view falling" : "view",
      scoreboard.element,
      stage.element,
      box("side", box("notice", this.#notice), this.controls.element),
    );
    play.timeline.onBeat = (beat) => cheer(stage, scoreboard.goals, beat);
    play.onChange = () => this.#show();
    scoreboard.advance(0);
    this.#show();
  }

  close(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.stage.close();
    this.play.onChange = () => undefined;
  }

  #show(): void {
    const { play, controls } = this;
    const waits = play.hasClock && !play.clockRuns && play.playing;
    this.stage.grid.show(play.timeline.busy, controls.marks);
    controls.show?.();
    this.element.classList.toggle("teaching", play.game.tutorial !== null);
    if (play.falling) this.#scoreboard.showNextPiece();
    setText(this.#notice, controls.notice ?? (waits ? texts.clockWaits : ""));
    if (this.#frame !== undefined) return;
    this.#lastTime = performance.now();
    this.#frame = requestAnimationFrame(() => this.#runFrame());
  }

  /** Frames stop when all is still, to spare a phone's battery. */
  #runFrame(): void {
    const { play } = this;
    const now = performance.now();
    const milliseconds = now - this.#lastTime;
    const stirs = play.timeline.moving || play.falling;
    this.#lastTime = now;
    this.controls.advance?.(milliseconds);
    play.advance(milliseconds);
    this.#scoreboard.advance(milliseconds);
    if (stirs) this.stage.draw();
    const goesOn = play.wantsTime || this.#scoreboard.ticking;
    this.#frame = goesOn ? requestAnimationFrame(() => this.#runFrame()) : undefined;
    if (goesOn || play.playing || this.#ended) return;
    this.#ended = true;
    this.onEnd();
  }
}
