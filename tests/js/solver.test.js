// The solver and the bots give what the command gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUILD, matchsmith, sampleText } from "./support.js";

const { Bot, Game, Level, solve } = matchsmith;
const folder = mkdtempSync(join(tmpdir(), "matchsmith-"));
after(() => rmSync(folder, { recursive: true }));

const bare = (name, changes) =>
  sampleText(name, { solutions: undefined, target: undefined, seeds: [7], ...changes });

function command(text, name, ...flags) {
  const path = join(folder, "level.json");
  writeFileSync(path, text);
  const words = [name, path, "--format", "json", ...flags.map(String)];
  return JSON.parse(spawnSync(join(BUILD, "cli/matchsmith"), words).stdout);
}

const SEARCHES = [
  ["solvable", bare("campaign/12"), {}],
  ["solvable", bare("falling/01"), {}],
  ["solvable", bare("campaign/01", { moves: undefined, seconds: 60 }), {}],
  ["solvable", bare("campaign/01", { goals: { red: 12 } }), { shortest: true }],
  ["unsolvable", bare("campaign/12", { moves: 2 }), {}],
  ["unknown", bare("campaign/30", { moves: 6 }), { budget: 300 }],
];

for (const [index, [verdict, text, options]] of SEARCHES.entries())
  test(`search ${index} is ${verdict}, by the command's moves`, () => {
    const flags = [
      ...(options.budget ? ["--budget", options.budget] : []),
      ...(options.shortest ? ["--shortest"] : []),
    ];
    const [native] = command(text, "solve", ...flags).seeds;
    const { solution = null, moves = null, provedShortest = false } = native;
    assert.equal(native.verdict, verdict);
    assert.deepEqual(solve(new Level(text), 7, options), {
      verdict,
      solution,
      moves,
      provedShortest,
    });
  });

const GAMES = 12;

/** For each goal that some game missed: in how many, and how much was left on average. */
function unmetGoals(level, name) {
  const left = {};
  for (let number = 0; number < GAMES; number++) {
    const game = new Game(level, 7);
    const bot = new Bot(game, name, number);
    for (let move; (move = bot.choose());) assert.equal(game.play(move), "done");
    for (const goal of game.goals) if (goal.left > 0) (left[goal.thing] ??= []).push(goal.left);
    game.dispose();
  }
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
  return Object.fromEntries(
    Object.entries(left).map(([thing, all]) => [thing, { games: all.length, meanLeft: mean(all) }]),
  );
}

for (const name of ["random", "casual", "greedy", "expert", "player:40"])
  test(`${name} plays the games of analyze`, () => {
    for (const text of [bare("campaign/12", { moves: 8 }), bare("falling/01", { moves: 6 })]) {
      const [native] = command(text, "analyze", "--bot", name, "--games", GAMES).levels[0].bots;
      assert.ok(native.wins < GAMES);
      assert.deepEqual(unmetGoals(new Level(text), name), native.unmetGoals);
    }
  });
