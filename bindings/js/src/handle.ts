// Ties an object of the engine to one of JavaScript.
/// <reference lib="esnext.disposable" preserve="true" />
import { wrongType } from "./arguments.js";
import type { Pointer } from "./engine.js";

type Kind = "Level" | "Game";

interface Holding {
  readonly kind: Kind;
  readonly free: (pointer: Pointer) => void;
  pointer: Pointer;
}

// Kept beside the handles, so that no program can read or forge an address.
const holdings = new WeakMap<object, Holding>();
const forgotten = new FinalizationRegistry(release);

function release(holding: Holding): void {
  if (holding.pointer) holding.free(holding.pointer);
  holding.pointer = 0;
}

/** Something that holds memory of the engine. */
export abstract class Handle {
  /** @internal */
  protected constructor(holding: Holding) {
    holdings.set(this, holding);
    forgotten.register(this, holding);
  }

  /**
   * Frees its memory now, where the garbage collector would do so late. Any use after this throws,
   * except another `dispose()`.
   */
  dispose(): void {
    const holding = holdings.get(this);
    if (holding) release(holding);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** @internal */
export function pointerOf(handle: Handle, kind: Kind): Pointer {
  const holding = holdings.get(handle);
  if (holding?.kind !== kind) throw wrongType(kind.toLowerCase(), `a ${kind}`, handle);
  if (!holding.pointer) throw new Error(`This ${kind} was disposed, and can no longer be used.`);
  return holding.pointer;
}
