// The pictures on buttons, as strokes in a square of 24, and rows of stars.
import { button, element } from "./dom.js";
import { texts } from "./texts.js";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

const PATHS = {
  levels: "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
  again: "M5.5 8.5A7.5 7.5 0 1 1 4.7 14M5 4v5h5",
  pause: "M8.5 6v12M15.5 6v12",
  play: "M8 5.5v13l10.5-6.5z",
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  hint: "M9.5 16.5c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  hammer: "M13 3l8 8-4 4-8-8zM13 11l-9 9",
  swap: "M5 8h14M15 4l4 4-4 4M19 16H5M9 12l-4 4 4 4",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  turn: "M18.5 8.5A7.5 7.5 0 1 0 19.3 14M19 4v5h-5",
  lower: "M5 9l7 7 7-7",
  drop: "M12 4v11M6.5 10l5.5 5.5 5.5-5.5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

export function iconButton(name: IconName, label: string, act: () => void): HTMLButtonElement {
  return button({ class: "round", "aria-label": label, title: label }, act, icon(name));
}

export function star(earned: boolean): HTMLElement {
  return element("i", { class: earned ? "star earned" : "star" });
}

export function stars(earned: number, most: number): HTMLElement {
  return element(
    "span",
    { class: "stars", role: "img", "aria-label": texts.stars(earned, most) },
    ...Array.from({ length: most }, (_, index) => star(index < earned)),
  );
}
