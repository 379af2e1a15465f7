// The built module, and the files that the tests read.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = resolve(process.env.MATCHSMITH_BUILD ?? join(ROOT, "build"));
export const MODULE = pathToFileURL(join(BUILD, "bindings/js/matchsmith.mjs"));

export const matchsmith = await import(MODULE);
await matchsmith.init();

export function read(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

/** The text of a sample level, with some keys changed. `undefined` takes one away. */
export function sampleText(name, changes = {}) {
  return JSON.stringify({ ...JSON.parse(read(`levels/${name}.json`)), ...changes });
}

export function sample(name, changes) {
  return new matchsmith.Level(sampleText(name, changes));
}
