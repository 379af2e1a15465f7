// The npm package: the binding with the WebAssembly module inside. With no second file to find, it
// loads alike in Node, in a browser, in a worker and through any bundler.
import bytes from "matchsmith.wasm";
import { init as initFrom } from "./engine.js";

export * from "./index.js";

/** Starts the engine. Await it once before anything else. Later calls change nothing. */
export function init(): Promise<void> {
  return initFrom(bytes);
}
