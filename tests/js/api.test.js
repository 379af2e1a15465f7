// What the binding adds to the engine. That it plays as the engine does is shown in tests/ports.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { matchsmith, MODULE, read, ROOT, sample, sampleText } from "./support.js";

const { Game, Level, MatchsmithError } = matchsmith;

const members = (type) =>
  Object.getOwnPropertyNames(type.prototype)
    .filter((name) => name !== "constructor")
    .sort()
    .join(" ");

function codesOf(action) {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof MatchsmithError, error);
    return error.findings.map((finding) => finding.code);
  }
  return [];
}

test("the surface, which can only grow", () => {
  assert.equal(Object.keys(matchsmith).join(" "), "Bot Game Level MatchsmithError init solve");
  assert.equal(members(Level), "height meta metaJson mode name pickSeed portals starScores width");
  assert.equal(members(matchsmith.Bot), "choose");
  assert.equal(
    members(Game),
    "averageCombo bestCombo boosters combo copy events goals grantBoosters grantMoves " +
      "grantSeconds hint legalMoves millisecondsLeft movesLeft passTime piece play save score " +
      "seed stars status tile tutorial",
  );
});

test("use before init says what to do, and a second init keeps the games", async () => {
  const fresh = await import(`${MODULE}?fresh`);
  assert.throws(() => new fresh.Level("{}"), /await init\(\)/);
  const slower = [fresh.init(), fresh.init()];
  await Promise.race(slower);
  const level = new fresh.Level(sampleText("campaign/01"));
  await Promise.all([...slower, fresh.init()]);
  assert.equal(level.name, "First Light");
});

test("an error carries its findings, and names them in its message", () => {
  assert.throws(
    () => new Level('{\n"version": 1,}'),
    (error) => {
      const [{ message }] = error.findings;
      assert.deepEqual(error.findings, [{ code: "bad-json", message, line: 2, column: 13 }]);
      assert.equal(String(error), `MatchsmithError: 2:13: ${message} [bad-json]`);
      return true;
    },
  );
});

test("a level reads alike as text, as bytes from any realm and with a byte order mark", () => {
  const meta = { world: "森", list: [1, null] };
  const text = sampleText("campaign/01", { name: "Größe 🍒", meta });
  const inside = new TextEncoder().encode(`junk${text}junk`).subarray(4, -4);
  const foreign = runInNewContext("Uint8Array").from(inside);
  for (const file of [text, `\uFEFF${text}`, inside, foreign]) {
    const level = new Level(file);
    assert.deepEqual([level.name, level.meta], ["Größe 🍒", meta]);
  }
});

test("a level plays the same after JSON.parse, which sorts the digits of a legend", () => {
  for (const folder of ["levels/orchard", "levels/foundry"]) {
    const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".json"));
    const kit = read(
      join(
        folder,
        names.find((name) => name.endsWith(".kit.json")),
      ),
    );
    const again = (text) => JSON.stringify(JSON.parse(text));
    for (const name of names.filter((name) => /^\d/.test(name))) {
      const text = read(join(folder, name));
      const saved = new Game(new Level(text, kit)).save();
      assert.equal(Game.load(new Level(again(text), again(kit)), saved).save(), saved);
    }
  }
});

test("seeds are unsigned", () => {
  const level = sample("campaign/01", { seeds: undefined, solutions: undefined });
  assert.equal(level.pickSeed(-1), 0xffffffff);
  assert.equal(level.pickSeed(2 ** 40 + 5), 5);
  assert.equal(Game.load(level, new Game(level, 0xfffffff0).save()).seed, 0xfffffff0);
});

test("a game without a seed takes any of the level's own", (context) => {
  const level = sample("campaign/01");
  let chance = 0;
  context.mock.method(Math, "random", () => chance++ / 2 ** 32);
  const seeds = Array.from({ length: 4 }, () => new Game(level).seed);
  assert.deepEqual(seeds.sort(), [105, 108, 122, 123]);
});

test("events are plain objects that outlive the next move and the game", () => {
  const game = new Game(sample("campaign/01"), 105);
  game.play("c3-d3");
  const { events } = game;
  const kept = JSON.parse(JSON.stringify(events));
  assert.ok(events.length > 10);
  assert.equal(game.play("nonsense"), "unreadable");
  assert.deepEqual(game.events, []);
  game.dispose();
  assert.deepEqual(events, kept);
});

test("fractions of a millisecond add up, in a copy too", () => {
  const game = new Game(sample("campaign/01", { moves: undefined, seconds: 60 }), 105);
  for (let frame = 0; frame < 61; frame++) game.passTime(16.75);
  const copy = game.copy();
  copy.passTime(0.25);
  assert.deepEqual([game.millisecondsLeft, copy.millisecondsLeft], [60000 - 1021, 60000 - 1022]);
});

test("a NUL does not cut a move or a save short", () => {
  const level = sample("campaign/01");
  const game = new Game(level, 105);
  assert.equal(game.play("c3-d3\0"), "unreadable");
  assert.deepEqual(
    codesOf(() => Game.load(level, `${game.save()}\0more`)),
    ["bad-save"],
  );
});

test("a save of a level that has changed is refused", () => {
  const saved = new Game(sample("campaign/01")).save();
  assert.deepEqual(
    codesOf(() => Game.load(sample("campaign/01", { moves: 16 }), saved)),
    ["changed-level"],
  );
});
