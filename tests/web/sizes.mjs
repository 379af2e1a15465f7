// A page is small enough to send, whatever its levels hold.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { exportPage, readJson, sample, samplePage, writePack } from "./harness.mjs";

const SIDE = 16;

/** A layer of the largest board, with the starts of some rows. */
function layer(rows) {
  return Array.from({ length: SIDE }, (_, y) => (rows[y] ?? "").padEnd(SIDE, "."));
}

const columnName = (x) => String.fromCharCode(97 + x);

/** It has every built-in thing, and is won by its tutorial's move. */
const CROWDED = {
  version: 1,
  name: "n".repeat(200),
  width: SIDE,
  height: SIDE,
  seeds: [1],
  colors: 8,
  moves: 99,
  goals: { red: 3 },
  tutorial: [{ move: "c1-c2", text: "t".repeat(500) }],
  portals: Array.from({ length: SIDE - 1 }, (_, x) => ({
    from: `${columnName(x)}${SIDE}`,
    to: `${columnName(x + 1)}2`,
  })),
  board: {
    cells: layer({ 0: "..r", 1: "rrg", 3: "rgbypocw*", 8: "12345.s.m.@.::#" }),
    specials: layer({ 5: "-|+%" }),
    floor: layer({ 10: "123~" }),
    locks: layer({ 11: "123" }),
    walls: layer({ 12: "|._.+" }),
    spawners: layer({ 0: "v".repeat(SIDE) }),
    exits: layer({ 15: "v".repeat(SIDE) }),
  },
};

test("thirty crowded levels of both modes in the built-in art take less than 2 MB", () => {
  const levels = { ...Array(29).fill(CROWDED), falling: readJson(sample("falling/01.json")) };
  const { size } = statSync(exportPage("crowded", writePack("crowded", levels)));
  assert.ok(size < 1_900_000, `${size} bytes leave too little room`);
});

test("the sets of colours of a thing that each colour wears cost nothing", () => {
  const level = {
    ...{ version: 1, width: 7, height: 7, seeds: [1], colors: 8, moves: 30, goals: { red: 3 } },
    kit: { things: { wheel: { hp: 99, size: [2, 2], color: "each" } } },
    big: [{ thing: "wheel", at: "c3" }],
  };
  const { size } = statSync(exportPage("wheel", writePack("wheel", { level })));
  assert.ok(size < 2_000_000, `${size} bytes`);
});

test("the same levels give the same bytes", () => {
  const again = exportPage("again", sample("falling"));
  assert.ok(readFileSync(again).equals(readFileSync(samplePage("falling"))));
});
