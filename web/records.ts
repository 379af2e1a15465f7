// The record of every attempt, and the file of them that the editor opens.
import { element } from "./dom.js";
import { pack } from "./pack.js";
import { listKeys, recall, store } from "./storage.js";

export interface AttemptRecord {
  readonly level: string;
  readonly stamp: string;
  readonly seed: number;
  readonly moves: string;
  readonly result: "won" | "lost" | "quit";
  readonly milliseconds: number;
  readonly started: string;
}

// Each attempt has a key of its own, so that two tabs do not overwrite each other's.
const KEY_START = "attempt ";

/** Keys sort by their time. */
export function newAttemptKey(started: Date): string {
  return `${KEY_START}${started.toISOString()} ${Math.random().toString(36).slice(2)}`;
}

export function keepRecord(key: string, record: AttemptRecord): void {
  store(key, record);
}

export function recordAt(key: string): AttemptRecord | undefined {
  return recall<AttemptRecord>(key);
}

export function countRecords(): number {
  return listKeys(KEY_START).length;
}

export function saveRecords(): void {
  const attempts = listKeys(KEY_START).flatMap((key) => recordAt(key) ?? []);
  const text = JSON.stringify({ version: 1, kind: "records", attempts }, null, 2) + "\n";
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `${pack.name}.records.json` }).click();
  // Safari asks before it downloads, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
