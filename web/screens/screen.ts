// What fills the page, and the addresses that name it. So a reload and the back button work.
import { type LevelData, pack } from "../pack.js";

export interface Screen {
  readonly element: HTMLElement;
  /** Is called once the element is in the page. */
  open(): void;
  close(): void;
}

/** Without a level, that of the list. */
export function addressOf(level?: LevelData): string {
  return `#/${level?.id.split("/").map(encodeURIComponent).join("/") ?? ""}`;
}

export function levelInAddress(): LevelData | undefined {
  return pack.levels.find((level) => addressOf(level) === location.hash);
}

export function goTo(level?: LevelData): void {
  location.hash = addressOf(level);
}
