// Keeps values from one visit to the next, or for this one only where the browser will not.
import { pack } from "./pack.js";

// All pages of a host share one storage, and in some browsers so do all files. The address is no
// part of a key, since a browser saves the next export as "pack (1).html".
const PREFIX = `matchsmith ${JSON.stringify(pack.name)} `;

/** What the storage has refused. The rest is read from it each time, as another tab may write. */
const refused = new Map<string, string>();
let reportFailure = (): void => undefined;

function tryStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    reportFailure();
    return undefined;
  }
}

/** Calls back whenever the storage fails, which it tries at once. */
export function watchStorage(onFailure: () => void): void {
  reportFailure = onFailure;
  store("visited", true);
}

export function store(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  refused.set(key, text);
  tryStorage((storage) => {
    storage.setItem(PREFIX + key, text);
    refused.delete(key);
  });
}

export function forget(key: string): void {
  refused.delete(key);
  tryStorage((storage) => storage.removeItem(PREFIX + key));
}

/** What was stored under the key. A damaged value counts as none. */
export function recall<T>(key: string): T | undefined {
  const text = refused.get(key) ?? tryStorage((storage) => storage.getItem(PREFIX + key));
  try {
    return (JSON.parse(text ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The keys that start so, in order. */
export function listKeys(start: string): string[] {
  const stored = (tryStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...refused.keys()])].filter((key) => key.startsWith(start)).sort();
}
