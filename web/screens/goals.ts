// The goals: an icon and a count for each, and the things that fly to them.
import { createIcon } from "../art.js";
import { element, pop, prefersStillness } from "../dom.js";
import { titleOf } from "../names.js";
import type { LevelData } from "../pack.js";
import { formatNumber, texts } from "../texts.js";
import { Counter } from "./counter.js";

const FLIGHT_TIME = 520;
const MOST_IN_FLIGHT = 8;

export class GoalChip {
  readonly element: HTMLElement;
  readonly counter: Counter;
  readonly #icon: HTMLElement;
  #inFlight = 0;

  constructor(
    readonly level: LevelData,
    readonly thing: string,
    left: number,
  ) {
    const count = element("b");
    const title = titleOf(level, thing);
    this.#icon = createIcon(level, thing);
    this.element = element("span", { class: "goal", role: "img", title }, this.#icon, count);
    this.counter = new Counter(left, FLIGHT_TIME, (value) => {
      count.textContent = value > 0 ? formatNumber(value) : "";
      this.element.classList.toggle("done", value === 0);
      this.element.setAttribute("aria-label", texts.goalLeft(title, value));
      if (this.element.isConnected) pop(this.#icon);
    });
  }

  /** Lets the goal's icon fly here from a rectangle of the window. */
  collect(from: DOMRect): void {
    if (this.#inFlight >= MOST_IN_FLIGHT || prefersStillness()) return;
    const to = this.#icon.getBoundingClientRect();
    const flier = createIcon(this.level, this.thing);
    flier.classList.add("flier");
    flier.style.width = flier.style.height = `${from.width}px`;
    const at = ({ x, y, width, height }: DOMRect, lower = 0): string =>
      `${x + (width - from.width) / 2}px ${y + (height - from.width) / 2 + lower}px`;
    const path = [
      { translate: at(from), scale: 0.5, easing: "ease-out" },
      { translate: at(from, from.width / 4), scale: 1, easing: "ease-in", offset: 0.25 },
      { translate: at(to), scale: to.width / from.width },
    ];
    document.body.append(flier);
    const duration = FLIGHT_TIME + 35 * this.#inFlight++;
    flier.animate(path, duration).addEventListener("finish", () => {
      flier.remove();
      this.#inFlight--;
    });
  }
}
