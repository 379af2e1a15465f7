// Refuses wrong arguments. WebAssembly would quietly turn `undefined`, "3" or 1.5 into integers.

const MAX_INT = 2 ** 31 - 1;
export const MAX_UNSIGNED = 2 ** 32 - 1;

/** Unlike `instanceof`, this also knows an object from another frame or a test runner's sandbox. */
function typeName(value: unknown): string {
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return value === null ? "null" : typeof value === "object" ? tag : typeof value;
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${typeName(value)}.`);
}

export function checkFile(name: string, value: unknown): string | Uint8Array {
  if (typeof value === "string") return value;
  if (typeName(value) === "Uint8Array") return value as Uint8Array;
  throw wrongType(name, "the file's text or bytes, as a string or a Uint8Array", value);
}

export function checkString(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function checkNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!(value >= least && value <= most))
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}.`);
  return value;
}

export function checkInteger(
  name: string,
  value: unknown,
  least = -MAX_INT - 1,
  most = MAX_INT,
): number {
  const number = checkNumber(name, value, least, most);
  if (!Number.isInteger(number)) throw new RangeError(`${name} must be an integer, not ${number}.`);
  return number;
}

export function checkSeed(value: unknown): number {
  return checkInteger("seed", value, 0, MAX_UNSIGNED);
}

/** The engine's number for one of the names. */
export function checkChoice(name: string, value: unknown, choices: readonly string[]): number {
  const text = checkString(name, value);
  if (!choices.includes(text))
    throw new RangeError(`${name} must be one of ${choices.join(", ")}, not "${text}".`);
  return choices.indexOf(text);
}
