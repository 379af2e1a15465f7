// How a player acts on a game. Each mode has its own controls.
import type { Marks } from "../board/grid.js";

export interface Controls {
  /** The buttons beside the board. */
  readonly element: HTMLElement;
  readonly marks: Marks;
  /** A line for the player to read now, or none. */
  readonly notice: string | undefined;

  /** Says whether the key is one of theirs. */
  keyDown(event: KeyboardEvent): boolean;
  keyUp?(event: KeyboardEvent): void;
  /** Lets go of all that is held or picked, and says whether there was any. */
  letGo(): boolean;
  /** Brings the buttons up to date. */
  show?(): void;
  advance?(milliseconds: number): void;
}

/** Follows one finger or the mouse from a press on `surface` until it is lifted. */
export function followDrags(
  surface: HTMLElement,
  handlers: Record<"press" | "move" | "release", (event: PointerEvent) => void>,
): void {
  let pointer: number | undefined;
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    surface.setPointerCapture((pointer = event.pointerId));
    handlers.press(event);
  });
  surface.addEventListener("pointermove", (event) => {
    if (event.pointerId === pointer) handlers.move(event);
  });
  surface.addEventListener("pointerup", (event) => {
    if (event.pointerId === pointer) handlers.release(event);
  });
  surface.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId === pointer && event.target === surface) pointer = undefined;
  });
  // A long press would open a menu.
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}
