// A game in the terminal: node terminal.js [LEVEL [KIT]]
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Game, init, Level, MatchsmithError } from "matchsmith";

const SYMBOLS = { blocked: " ", gap: " " };

function show(game, level) {
  console.log("  ", [..."abcdefghijklmnop".slice(0, level.width)].join(" "));
  for (let y = 0; y < level.height; y++) {
    const row = Array.from({ length: level.width }, (_, x) => {
      const thing = game.tile(x, y)?.thing ?? ".";
      const letter = SYMBOLS[thing] ?? thing[0];
      return game.tile(x, y, "specials") ? letter.toUpperCase() : letter;
    });
    console.log(String(y + 1).padStart(2), row.join(" "));
  }
  const goals = game.goals.map(({ thing, left }) => `${left} ${thing}`).join(", ");
  console.log(`Score ${game.score}, moves ${game.movesLeft ?? "any"}. Wanted: ${goals}`);
}

async function start(levelPath = new URL("level.json", import.meta.url), kitPath) {
  try {
    const level = new Level(await readFile(levelPath), kitPath && (await readFile(kitPath)));
    return { level, game: new Game(level, level.pickSeed(0)) };
  } catch (error) {
    if (!(error instanceof MatchsmithError)) throw error;
    for (const { code, message, line } of error.findings)
      console.error(`line ${line ?? "?"}: ${message} [${code}]`);
    process.exit(1);
  }
}

await init();
let { level, game } = await start(...process.argv.slice(2));
const history = [];

function play(move) {
  const before = game.copy();
  const result = game.play(move);
  if (result !== "done") {
    before.dispose();
    console.log(`Not played: ${result}`);
    return;
  }
  history.push(before);
  for (const event of game.events)
    if (event.kind === "blast") console.log(`The ${event.thing} fires!`);
}

console.log('Type a move such as "c4-d4", or "hint" or "undo".');
show(game, level);
for await (const line of createInterface({ input: process.stdin })) {
  const word = line.trim();
  if (word === "hint") {
    console.log(game.hint() ?? "No hint is left.");
  } else if (word === "undo" && history.length > 0) {
    game.dispose();
    game = history.pop();
  } else {
    play(word);
  }
  show(game, level);
  if (game.status !== "playing") break;
}
console.log(`Status: ${game.status}. Stars: ${game.stars}.`);
process.stdin.destroy();
