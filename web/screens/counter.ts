// A number that ticks its way to a new value.
import { prefersStillness } from "../dom.js";

const TICK = 40;

export class Counter {
  #shown: number;
  #wanted: number;
  #wait = 0;

  /** It starts to tick `delay` milliseconds after a change. */
  constructor(
    value: number,
    readonly delay: number,
    readonly show: (value: number) => void,
  ) {
    show((this.#shown = this.#wanted = value));
  }

  get ticking(): boolean {
    return this.#shown !== this.#wanted;
  }

  /** A tick goes a quarter of the way, so that a large change takes little longer. */
  advance(wanted: number, milliseconds: number): void {
    if (!this.ticking) this.#wait = this.delay;
    this.#wanted = wanted;
    if (!this.ticking) return;
    const before = this.#shown;
    if (prefersStillness()) this.#shown = wanted;
    for (this.#wait -= milliseconds; this.#wait <= 0 && this.ticking; this.#wait += TICK) {
      const gap = wanted - this.#shown;
      this.#shown += Math.sign(gap) * Math.ceil(Math.abs(gap) / 4);
    }
    if (this.#shown !== before) this.show(this.#shown);
  }
}
