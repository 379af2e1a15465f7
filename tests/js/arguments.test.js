// Wrong arguments are refused by name, and change nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { matchsmith, sample } from "./support.js";

const { Bot, Game, Level, solve } = matchsmith;
const level = sample("campaign/01");
const game = new Game(level, 105);
game.play("c3-d3");

const REFUSALS = [
  [() => new Level(), TypeError, /^json must be .* not undefined/],
  [() => new Level({ version: 1 }), TypeError, /^json must be .* not Object/],
  [() => new Level(Promise.resolve("{}")), TypeError, /not Promise/],
  [() => new Level("{}", null), TypeError, /^kit must be .* not null/],
  [() => level.pickSeed(0.5), RangeError, /^chance must be an integer/],
  [() => new Game(), TypeError, /^level must be a Level, not undefined/],
  [() => new Game(game), TypeError, /^level must be a Level/],
  [() => new Game({ pointer: 8 }), TypeError, /^level must be a Level/],
  [() => new Game(level, "105"), TypeError, /^seed must be a number, not string/],
  [() => new Game(level, -1), RangeError, /^seed must be from 0 to 4294967295/],
  [() => new Game(level, 2 ** 32), RangeError, /^seed must be from/],
  [() => new Game(level, NaN), RangeError, /^seed must be from/],
  [() => Game.load(level, null), TypeError, /^saved must be a string/],
  [() => Game.load(game.save(), level), TypeError, /^level must be a Level, not string/],
  [() => game.play(null), TypeError, /^move must be a string, not null/],
  [() => game.play(["c3-d3"]), TypeError, /not Array/],
  [() => game.passTime(), TypeError, /^milliseconds must be a number/],
  [() => game.passTime(-1), RangeError, /^milliseconds must be from/],
  [() => game.passTime(Infinity), RangeError, /^milliseconds must be from/],
  [() => game.grantMoves(1.5), RangeError, /^moves must be an integer/],
  [() => game.grantMoves(2 ** 32 + 5), RangeError, /^moves must be from/],
  [() => game.grantSeconds(5n), TypeError, /^seconds must be a number, not bigint/],
  [() => game.grantBoosters("bomb", 1), RangeError, /one of hint, shuffle, hammer, swap/],
  [() => game.grantBoosters("hint"), TypeError, /^count must be a number/],
  [() => game.tile(0), TypeError, /^y must be a number/],
  [() => game.tile(0, 0, 2), TypeError, /^layer must be a string/],
  [() => game.piece("last"), RangeError, /^role must be one of/],
  [() => new Bot(level, "expert"), TypeError, /^game must be a Game/],
  [() => new Bot(game, "player:101"), RangeError, /^name must be/],
  [() => new Bot(game, "forecast"), RangeError, /^name must be/],
  [() => new Bot(game, "expert", -1), RangeError, /^gameNumber must be/],
  [() => solve(level), TypeError, /^seed must be a number/],
  [() => solve(level, 105, 1000), TypeError, /^options must be an object/],
  [() => solve(level, 105, { budget: 0 }), RangeError, /^budget must be from 1/],
  [() => solve(level, 105, { shortest: 1 }), TypeError, /^shortest must be a boolean/],
];

for (const [call, type, message] of REFUSALS)
  test(String(call), () => {
    const before = [game.save(), game.events];
    assert.throws(call, { name: type.name, message });
    assert.deepEqual([game.save(), game.events], before);
  });

test("outside the board there is nothing", () => {
  assert.deepEqual([game.tile(-1, 3), game.tile(3, 2 ** 31 - 1)], [null, null]);
});
