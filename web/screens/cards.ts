// The cards over a game: its result, and the pause with what there is to know of the level.
import { createIcon } from "../art.js";
import { box, button, element, prefersStillness } from "../dom.js";
import { icon, type IconName, stars } from "../icons.js";
import { helpOf, titleOf } from "../names.js";
import { pack } from "../pack.js";
import type { Play } from "../play/play.js";
import { saveRecords } from "../records.js";
import { formatNumber, texts } from "../texts.js";
import { GoalChip } from "./goals.js";
import { goTo } from "./screen.js";

const CONFETTI = 60;

type Choice = readonly [icon: IconName, label: string, act: () => void];

const TO_LIST: Choice = ["levels", texts.levels, () => goTo()];

/** The first choice is the one that Enter takes. */
function createCard(
  kind: string,
  title: string,
  content: (HTMLElement | null)[],
  choices: readonly Choice[],
): HTMLDialogElement {
  const buttons = choices.map(([name, label, act], index) =>
    button({ class: index === 0 ? "button primary" : "button" }, act, icon(name), label),
  );
  buttons[0]?.setAttribute("autofocus", "");
  const save = button({ class: "link" }, saveRecords, texts.saveRecords);
  const card = box(
    "card",
    element("h2", {}, title),
    box("content", ...content),
    box("choices", ...buttons),
    element("p", { class: "aside" }, `${texts.recorded} `, save),
  );
  // A result comes unasked, and so must not take a tap or a key that was meant for the board.
  const ignoreEarly = (event: Event): void => {
    if (card.getAnimations().length > 0) event.stopPropagation();
  };
  if (kind !== "paused") card.addEventListener("click", ignoreEarly, { capture: true });
  return element("dialog", { class: kind, "aria-label": title }, card);
}

function createConfetti(): HTMLElement {
  const scraps = Array.from({ length: prefersStillness() ? 0 : CONFETTI }, () => {
    const scrap = element("i");
    for (const name of ["--place", "--hue", "--pace", "--drift"])
      scrap.style.setProperty(name, String(Math.random()));
    return scrap;
  });
  return box("confetti", ...scraps);
}

function winCard({ game, level, earlierBest }: Play, restart: () => void): HTMLDialogElement {
  const next = pack.levels[pack.levels.indexOf(level) + 1];
  const notes = [];
  if (earlierBest && game.score > earlierBest.score) notes.push(texts.newBest);
  else if (earlierBest) notes.push(texts.best(formatNumber(earlierBest.score)));
  if (game.millisecondsLeft !== null) notes.push(texts.bestCombo(game.bestCombo));
  const content = [
    stars(game.stars, level.stars),
    box("points", element("small", {}, texts.score), formatNumber(game.score)),
    ...notes.map((note) => element("p", {}, note)),
  ];
  const again: Choice = ["again", texts.again, restart];
  const card = createCard(
    "won",
    texts.results.won,
    content,
    next ? [["play", texts.next, () => goTo(next)], again, TO_LIST] : [TO_LIST, again],
  );
  card.append(createConfetti());
  return card;
}

function causeOfLoss({ game: { status }, level, lostTo, falling }: Play): string {
  if (lostTo) return texts.lostTo(titleOf(level, lostTo));
  if (status === "out-of-moves" && falling) return texts.outOfPieces;
  return texts.results[status === "playing" ? "stuck" : status];
}

export function resultCard(play: Play, restart: () => void): HTMLDialogElement {
  if (play.game.status === "won") return winCard(play, restart);
  const wanted = play.game.goals
    .filter(({ left }) => left > 0)
    .map(({ thing, left }) => new GoalChip(play.level, thing, left).element);
  const content = [element("small", {}, texts.stillWanted), box("chips", ...wanted)];
  return createCard("lost", causeOfLoss(play), content, [["again", texts.retry, restart], TO_LIST]);
}

export function pauseCard(play: Play, restart: () => void): HTMLDialogElement {
  const { level } = play;
  const things = level.things.map((thing) => {
    const words = [element("b", {}, titleOf(level, thing)), helpOf(level, thing) ?? null];
    return element("li", {}, createIcon(level, thing), element("span", {}, ...words));
  });
  const content = [
    element("ul", { class: "things" }, ...things),
    element("p", {}, texts.controls[play.falling ? "falling" : "swap"]),
    element(
      "small",
      {},
      [...new Set([level.name, level.id]), texts.seed(play.game.seed)].join(" · "),
    ),
  ];
  const card = createCard("paused", texts.paused, content, [
    ["play", texts.resume, () => card.close()],
    ["again", texts.restart, restart],
    TO_LIST,
  ]);
  return card;
}

export function failureCard(): HTMLDialogElement {
  return createCard("lost", texts.cannotDeal, [], [TO_LIST]);
}
