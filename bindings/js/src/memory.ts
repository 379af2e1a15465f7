// Moves text and numbers in and out of the module's memory.
//
// Any call into the module may grow the memory, which empties every view of it. So each function
// here makes its view after its last call, and none keeps one.
import { engine, type Pointer } from "./engine.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function withBlock<T>(size: number, use: (block: Pointer) => T): T {
  const block = engine().malloc(size);
  if (!block) throw new RangeError("The engine is out of memory.");
  try {
    return use(block);
  } finally {
    engine().free(block);
  }
}

/** Lends the engine a copy of the bytes, with a terminator after them. */
export function withBytes<T>(
  source: string | Uint8Array,
  use: (bytes: Pointer, length: number) => T,
): T {
  const bytes = typeof source === "string" ? encoder.encode(source) : source;
  return withBlock(bytes.length + 1, (block) => {
    const copy = new Uint8Array(engine().memory.buffer, block, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return use(block, bytes.length);
  });
}

/** Lends the engine a C string. A NUL would cut it short, and so make a wrong text look right. */
export function withText<T>(text: string, use: (text: Pointer) => T): T {
  return withBytes(text.replaceAll("\0", "\uFFFD"), use);
}

/** Lends the engine room for `count` results of type `int`, and reads them after the call. */
export function withInts<T>(count: number, fill: (ints: Pointer) => T): [T, ...number[]] {
  return withBlock(4 * count, (block) => {
    const result = fill(block);
    return [result, ...new Int32Array(engine().memory.buffer, block, count)];
  });
}

export function view(block: Pointer): DataView {
  return new DataView(engine().memory.buffer, block);
}

export function readBytes(bytes: Pointer, length: number): Uint8Array {
  return new Uint8Array(engine().memory.buffer, bytes, length).slice();
}

export function readText(text: Pointer): string {
  const bytes = new Uint8Array(engine().memory.buffer, text);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function readOptionalText(text: Pointer): string | null {
  return text ? readText(text) : null;
}

/** The words of a text that has a space between them. */
export function readWords(text: Pointer): string[] {
  return readText(text).split(" ").filter(Boolean);
}
