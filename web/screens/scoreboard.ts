// What stands by the board: the moves or the time, the goals, the next piece, the score and stars.
import { Painter } from "../art.js";
import { drawLoose } from "../board/stage.js";
import { box, createCanvas, element, pop, setAttribute, setText } from "../dom.js";
import { star } from "../icons.js";
import type { Play } from "../play/play.js";
import { formatNumber, texts } from "../texts.js";
import { Counter } from "./counter.js";
import { GoalChip } from "./goals.js";

const FEW_MOVES = 3;
const FEW_SECONDS = 10;
const NEXT_CELL_PIXELS = 48;

function panel(kind: string, caption: string, ...content: HTMLElement[]): HTMLElement {
  return box(`panel ${kind}`, element("small", {}, caption), ...content);
}

/** From 0 to 1. Each star has an equal part of the bar, however close their scores are. */
function fillingOf(score: number, starScores: readonly number[]): number {
  const next = starScores.findIndex((wanted) => score < wanted);
  const [from = 0, to] = [starScores[next - 1], starScores[next]];
  return to === undefined ? 1 : (next + (score - from) / (to - from)) / starScores.length;
}

export class Scoreboard {
  readonly element: HTMLElement;
  readonly goals: readonly GoalChip[];
  readonly #limit = element("b");
  readonly #limitPanel: HTMLElement;
  readonly #next = createCanvas(4 * NEXT_CELL_PIXELS, 4 * NEXT_CELL_PIXELS);
  readonly #combo = element("em");
  readonly #score: Counter;

  constructor(readonly play: Play) {
    const { game, level, falling } = play;
    const unit = game.movesLeft === null ? texts.time : falling ? texts.pieces : texts.moves;
    this.#limitPanel = panel("limit", unit, this.#limit);
    this.goals = game.goals.map(({ thing, left }) => new GoalChip(level, thing, left));
    const chips = box("chips", ...this.goals.map((goal) => goal.element));
    const [meter, showScore] = this.#createMeter();
    this.#score = new Counter(game.score, 0, showScore);
    this.element = box(
      "scoreboard",
      this.#limitPanel,
      panel("goals", texts.goals, chips),
      falling ? panel("next", texts.nextPiece, this.#next.canvas) : null,
      meter,
    );
  }

  /** A bar that fills with the score, and has a star at each score that earns one. */
  #createMeter(): [HTMLElement, (score: number) => void] {
    const { starScores } = this.play;
    const number = element("b");
    const filled = box("filled");
    const marks = starScores.map((score, index) => {
      const mark = star(false);
      mark.style.left = `${(100 * (index + 1)) / starScores.length}%`;
      return { score, mark };
    });
    const bar = marks.length > 0 ? box("bar", filled, ...marks.map(({ mark }) => mark)) : null;
    const show = (value: number): void => {
      number.textContent = formatNumber(value);
      filled.style.width = `${100 * fillingOf(value, starScores)}%`;
      for (const { score, mark } of marks)
        if (value >= score && !mark.classList.contains("earned")) {
          mark.classList.add("earned");
          pop(mark);
        }
    };
    return [box("panel score", element("small", {}, texts.score), number, this.#combo, bar), show];
  }

  get ticking(): boolean {
    return this.#score.ticking || this.goals.some(({ counter }) => counter.ticking);
  }

  advance(milliseconds: number): void {
    const { timeline, game } = this.play;
    this.#score.advance(timeline.score, milliseconds);
    for (const { thing, counter } of this.goals)
      counter.advance(timeline.goalsLeft.get(thing) ?? 0, milliseconds);
    const timed = game.millisecondsLeft !== null;
    setText(this.#combo, timed && game.combo > 1 ? texts.combo(game.combo) : "");
    this.#showLimit();
  }

  #showLimit(): void {
    const { movesLeft, millisecondsLeft, status } = this.play.game;
    const seconds = Math.ceil((millisecondsLeft ?? 0) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const text = String(movesLeft ?? time);
    const urgent = movesLeft === null ? seconds <= FEW_SECONDS : movesLeft <= FEW_MOVES;
    const changed = ![text, ""].includes(this.#limit.textContent);
    if (changed && (urgent || movesLeft !== null)) pop(this.#limit);
    setText(this.#limit, text);
    this.#limitPanel.classList.toggle("urgent", urgent && status !== "won");
  }

  showNextPiece(): void {
    const context = this.#next;
    const piece = this.play.game.piece("next");
    context.setTransform(NEXT_CELL_PIXELS, 0, 0, NEXT_CELL_PIXELS, 0, 0);
    context.clearRect(0, 0, 4, 4);
    if (!piece) return;
    const centring = (places: number[]): number =>
      (3 - Math.min(...places) - Math.max(...places)) / 2;
    drawLoose(new Painter(context, this.play.level, NEXT_CELL_PIXELS), piece, 1, {
      x: centring(piece.cells.map(({ x }) => x)),
      y: centring(piece.cells.map(({ y }) => y)),
    });
    setAttribute(context.canvas, "role", "img");
    setAttribute(context.canvas, "aria-label", piece.shape);
    setAttribute(context.canvas, "aria-hidden", "false");
  }
}
