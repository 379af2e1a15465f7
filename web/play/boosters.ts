// The buttons of the boosters that a level grants.
import type { Booster } from "matchsmith";
import { box, button, element, setAttribute, setText } from "../dom.js";
import { icon } from "../icons.js";
import { texts } from "../texts.js";
import type { Play } from "./play.js";

export class BoosterBar {
  readonly element = box("boosters");
  readonly #buttons = new Map<Booster, { shown: HTMLButtonElement; count: HTMLElement }>();

  constructor(
    readonly play: Play,
    use: (booster: Booster) => void,
  ) {
    for (const [booster, granted] of Object.entries(play.game.boosters) as [Booster, number][]) {
      if (granted === 0) continue;
      const count = element("b");
      const face = element("span", { class: "face" }, icon(booster), count);
      const name = texts.boosters[booster];
      const shown = button({ class: `booster ${booster}` }, () => use(booster), face, name);
      this.#buttons.set(booster, { shown, count });
      this.element.append(shown);
    }
  }

  show(aimed: Booster | undefined): void {
    const { boosters, tutorial } = this.play.game;
    for (const [booster, { shown, count }] of this.#buttons) {
      setText(count, String(boosters[booster]));
      setAttribute(shown, "aria-label", `${texts.boosters[booster]}, ${boosters[booster]}`);
      if (booster === "hammer" || booster === "swap")
        setAttribute(shown, "aria-pressed", String(booster === aimed));
      shown.disabled = boosters[booster] === 0 || tutorial !== null;
    }
  }
}
