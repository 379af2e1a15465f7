// The screen of a level: its title and buttons, and the starting, pausing and ending of its games.
import type { Level } from "matchsmith";
import { box, element } from "../dom.js";
import { iconButton } from "../icons.js";
import { type LevelData, pack, readLevel } from "../pack.js";
import { Attempt } from "../play/attempt.js";
import { Play } from "../play/play.js";
import { dropUnfinished } from "../progress.js";
import { playSound, soundSwitch } from "../sound.js";
import { texts } from "../texts.js";
import { failureCard, pauseCard, resultCard } from "./cards.js";
import { goTo, type Screen } from "./screen.js";
import { GameView } from "./view.js";

export class GameScreen implements Screen {
  readonly element: HTMLElement;
  readonly #level: Level;
  readonly #listening = new AbortController();
  #view: GameView | undefined;
  #card: HTMLDialogElement | undefined;

  constructor(readonly data: LevelData) {
    this.#level = readLevel(data);
    const number = element("small", {}, texts.level(pack.levels.indexOf(data) + 1));
    const header = element(
      "header",
      {},
      iconButton("levels", texts.levels, () => goTo()),
      iconButton("again", texts.restart, () => this.#restart()),
      box("title", number, element("h1", {}, data.name)),
      soundSwitch(),
      iconButton("pause", texts.pause, () => this.#pause()),
    );
    this.element = element("main", { class: "game" }, header);
  }

  open(): void {
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    addEventListener("keyup", (event) => this.#view?.controls.keyUp?.(event), { signal });
    addEventListener("blur", () => this.#lookAway(), { signal });
    addEventListener("pagehide", () => this.#view?.play.attempt.store(), { signal });
    document.addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
    this.#begin();
  }

  close(): void {
    this.#listening.abort();
    this.#end();
    this.#level.dispose();
  }

  #begin(): void {
    const attempt = Attempt.open(this.data, this.#level);
    if (!attempt) return this.#showCard(failureCard());
    const play = new Play(attempt, this.#level);
    this.#view = new GameView(play, () => {
      playSound(play.game.status === "won" ? "win" : "loss");
      this.#showCard(resultCard(play, () => this.#restart()));
    });
    this.#view.element.querySelector(".goals")?.addEventListener("click", () => this.#pause());
    this.element.append(this.#view.element);
    this.#view.stage.grid.focus();
    attempt.setRunning(true);
  }

  #end(): void {
    const view = this.#view;
    this.#card?.remove();
    this.#view = this.#card = undefined;
    view?.play.attempt.store();
    view?.close();
    view?.element.remove();
    view?.play.game.dispose();
  }

  #restart(): void {
    this.#end();
    dropUnfinished(this.data);
    this.#begin();
  }

  #showCard(card: HTMLDialogElement): void {
    this.#card?.remove();
    this.#card = this.element.appendChild(card);
    card.addEventListener("close", () => {
      if (card !== this.#card) return;
      card.remove();
      this.#card = undefined;
      this.#view?.play.attempt.setRunning(true);
      this.#view?.stage.grid.focus();
    });
    card.showModal();
  }

  /** After a game's end, this brings its result back. */
  #pause(): void {
    if (!this.#view || this.#card) return;
    const { play, controls } = this.#view;
    controls.letGo();
    play.clockRuns = false;
    play.attempt.setRunning(false);
    play.attempt.store();
    play.onChange();
    this.#showCard((play.playing ? pauseCard : resultCard)(play, () => this.#restart()));
  }

  #lookAway(): void {
    if (this.#view?.play.clockRuns && this.#view.play.playing) this.#pause();
  }

  #followVisibility(): void {
    if (document.hidden) this.#lookAway();
    this.#view?.play.attempt.setRunning(!document.hidden && !this.#card);
    this.#view?.play.attempt.store();
  }

  #keyDown(event: KeyboardEvent): void {
    const view = this.#view;
    const key = event.key.toLowerCase();
    // A key that was held as the game ended must not dismiss its result.
    if (this.#card && event.repeat && key === "enter") event.preventDefault();
    if (!view || this.#card || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLButtonElement && (key === " " || key === "enter")) return;
    if (key === "escape" && view.controls.letGo()) view.play.onChange();
    else if (key === "escape" || key === "p") this.#pause();
    else if (!view.controls.keyDown(event)) return;
    event.preventDefault();
  }
}
