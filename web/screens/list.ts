// The list of levels, with the player's stars and the button that saves the records.
import { box, button, element } from "../dom.js";
import { icon, star, stars } from "../icons.js";
import { type LevelData, pack } from "../pack.js";
import { bestOf, unfinishedOf } from "../progress.js";
import { countRecords, saveRecords } from "../records.js";
import { soundSwitch } from "../sound.js";
import { texts } from "../texts.js";
import { addressOf, type Screen } from "./screen.js";
import { createThumbnail } from "./thumbnail.js";

// A level is listed under its episode, or else under its folder.
function headingOf({ id, episode }: LevelData): string {
  return episode ?? id.slice(0, Math.max(id.lastIndexOf("/"), 0));
}

function createCard(level: LevelData, number: number): HTMLElement {
  const best = bestOf(level);
  return element(
    "a",
    { class: best ? "level won" : "level", href: addressOf(level) },
    box("picture"),
    element("b", { class: "number" }, String(number)),
    element("span", { class: "name" }, level.name),
    stars(best?.stars ?? 0, level.stars),
    unfinishedOf(level) ? element("em", {}, texts.begun) : null,
  );
}

function createHeader(): HTMLElement {
  const { levels } = pack;
  const wins = levels.flatMap((level) => bestOf(level) ?? []);
  const sum = (counted: readonly { stars: number }[]): number =>
    counted.reduce((total, each) => total + each.stars, 0);
  const begun = levels.find(unfinishedOf);
  const next = begun ?? levels.find((level) => !bestOf(level)) ?? levels[0];
  const tally = element(
    "p",
    { class: "tally" },
    element("span", {}, star(true), `${sum(wins)} / ${sum(levels)}`),
    element("span", {}, texts.levelsWon(wins.length, levels.length)),
  );
  const play = element(
    "a",
    { class: "button primary", href: addressOf(next) },
    icon("play"),
    begun || wins.length > 0 ? texts.resume : texts.play,
  );
  return element(
    "header",
    {},
    box("heading", element("h1", {}, pack.name), tally),
    box("actions", play, soundSwitch()),
  );
}

function createRecordsNote(): HTMLElement {
  const count = countRecords();
  const save = button({ class: "button" }, saveRecords, icon("save"), texts.saveRecords);
  save.disabled = count === 0;
  const note = element("p", {}, texts.recording);
  return box("records", note, box("saving", element("span", {}, texts.attempts(count)), save));
}

export class ListScreen implements Screen {
  readonly element = element("main", { class: "list" });
  readonly #levels = new Map<Element, LevelData>();
  // Only the cards near the screen have a picture, so a pack of thousands opens at once.
  readonly #observer = new IntersectionObserver((entries) => this.#showPictures(entries), {
    root: this.element,
    rootMargin: "300px",
  });
  #lastPlayed: HTMLElement | undefined;

  constructor(lastPlayed: LevelData | undefined) {
    const content = box("content", createHeader(), createRecordsNote());
    let group: HTMLElement | undefined;
    pack.levels.forEach((level, index) => {
      const heading = headingOf(level);
      if (!group || heading !== headingOf(pack.levels[index - 1] ?? level)) {
        group = element("nav", { class: "levels", "aria-label": heading || texts.levels });
        content.append(heading && element("h2", {}, heading), group);
      }
      const card = group.appendChild(createCard(level, index + 1));
      this.#levels.set(card, level);
      this.#observer.observe(card);
      if (level === lastPlayed) this.#lastPlayed = card;
    });
    this.element.append(content);
  }

  open(): void {
    this.#lastPlayed?.focus();
  }

  close(): void {
    this.#observer.disconnect();
  }

  #showPictures(entries: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      const level = isIntersecting && this.#levels.get(target);
      target.firstElementChild?.replaceChildren(level ? createThumbnail(level) : "");
    }
  }
}
