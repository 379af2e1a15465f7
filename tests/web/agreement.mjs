// The page follows a move by its events alone. What it then shows must be the engine's board.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, playing, readJson, sample, samplePage, solve } from "./harness.mjs";

const { Game, init, Level } = await import(pathToFileURL(process.env.BINDING));
await init(readFileSync(process.env.ENGINE));

const TITLES = {
  colorless: "no colour",
  row: "row blaster",
  column: "column blaster",
  homing: "homing special",
  "lit-bomb": "lit bomb",
  "wall-right": "wall on the right",
  "wall-below": "wall below",
  "wall-both": "walls on the right and below",
};

function labelOf(game, kit, x, y) {
  const words = [`${String.fromCharCode(97 + x)}${y + 1}`];
  if (!game.tile(x, y)) words.push("empty");
  for (const layer of ["cells", "specials", "locks", "floor", "buried", "walls"]) {
    const tile = game.tile(x, y, layer);
    if (!tile) continue;
    const traits = kit.things[tile.thing];
    const title = traits?.title ?? TITLES[tile.thing] ?? tile.thing;
    words.push(tile.depth > 1 ? `${title} ×${tile.depth}` : title);
    // The samples deal the first so many colours, and the page leaves out the others.
    const dealt = ["red", "green", "blue", "yellow", "purple", "orange"].slice(0, kit.dealt);
    words.push(...tile.colors.filter((color) => traits.color !== "each" || dealt.includes(color)));
  }
  return words.join(", ");
}

for (const [pack, id] of [
  ["foundry", "07"],
  ["foundry", "08"],
  ["orchard", "09"],
])
  test(
    `${pack}/${id} shows the engine's board after each move`,
    playing(DESKTOP, async (player) => {
      const [path, kitPath] = [sample(`${pack}/${id}.json`), sample(`${pack}/${pack}.kit.json`)];
      const kit = { ...readJson(kitPath), dealt: readJson(path).colors };
      const level = new Level(readFileSync(path), readFileSync(kitPath));
      await player.open(samplePage(pack), id);
      const seed = await player.seed();
      const game = new Game(level, seed);
      for (const word of solve(path, seed)) {
        await player.move(word, 4);
        assert.equal(game.play(word), "done");
        const expected = Array.from({ length: level.width * level.height }, (_, index) =>
          labelOf(game, kit, index % level.width, Math.floor(index / level.width)),
        );
        assert.deepEqual(await player.labels(), expected, `after ${word}`);
        assert.equal(await player.text(".score b"), game.score.toLocaleString("en"));
      }
    }),
  );
