// Disposing, the garbage collector as a net, and a memory that grows. Needs --expose-gc.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { MODULE, sampleText } from "./support.js";

const TEXT = sampleText("campaign/01");

/** A module of its own, and how many bytes its memory has. */
async function start(name) {
  const module = await import(`${MODULE}?${name}`);
  const spy = mock.method(WebAssembly, "instantiate");
  await module.init();
  const { memory } = (await spy.mock.calls[0].result).exports;
  spy.mock.restore();
  return { ...module, size: () => memory.buffer.byteLength };
}

test("any use after dispose throws, and a game outlives its level and its original", async () => {
  const { Bot, Game, Level } = await start("dispose");
  const level = new Level(TEXT);
  const game = new Game(level, 105);
  const [copy, bot] = [game.copy(), new Bot(game, "casual")];
  assert.deepEqual(game.events, []);
  for (const handle of [level, game, game]) handle.dispose();

  for (const use of [() => game.play("c3-d3"), () => game.events, () => bot.choose()])
    assert.throws(use, /This Game was disposed/);
  for (const use of [() => level.width, () => new Game(level, 1)])
    assert.throws(use, /This Level was disposed/);
  assert.equal(copy.play("c3-d3"), "done");
  copy[Symbol.dispose]();
  assert.throws(() => copy.score, /disposed/);
});

test("nothing leaks, in refusals either", async () => {
  const { Bot, Game, Level, size, solve } = await start("leaks");
  function useEverything() {
    const level = new Level(TEXT);
    const game = new Game(level, 105);
    game.play(new Bot(game, "random").choose());
    assert.ok(game.events.length > 0 && game.tile(3, 3) && game.hint());
    assert.throws(() => new Level("{"));
    assert.throws(() => Game.load(level, "x".repeat(500)));
    solve(level, 105, { budget: 1 });
    for (const handle of [game.copy(), Game.load(level, game.save()), game, level])
      handle.dispose();
  }
  for (let i = 0; i < 10; i++) useEverything();
  const before = size();
  for (let i = 0; i < 500; i++) useEverything();
  assert.equal(size(), before);
});

test("games that are forgotten are freed", async () => {
  const { Game, Level, size } = await start("forgotten");
  const level = new Level(TEXT);
  const empty = size();
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 100; i++) new Game(level, 105);
    sizes.push(size() - empty);
    globalThis.gc();
    await setImmediate();
    await setImmediate();
  }
  assert.ok(sizes.at(-1) < 4 * sizes[0], sizes.join());
});

test("games play alike while the memory grows under them", async () => {
  const { Game, Level, size } = await start("growth");
  const level = new Level(TEXT);
  const before = size();
  const games = [];
  while (size() < before + 2 ** 23) {
    const game = new Game(level, 105);
    games.push(game);
    game.play("c3-d3");
    assert.deepEqual([game.events, game.save()], [games[0].events, games[0].save()]);
  }
  assert.equal(new Level(TEXT + " ".repeat(500_000)).name, "First Light");
});
