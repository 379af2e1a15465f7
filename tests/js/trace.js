// Node's column in the comparison of ports. It prints what tests/ports/trace.c prints, and takes
// the numbers that its names stand for from the C headers.
import { readFileSync } from "node:fs";
import { matchsmith, read } from "./support.js";

const { Game, Level, MatchsmithError } = matchsmith;

function constants(header, prefix) {
  const text = read(`engine/include/matchsmith/${header}.h`);
  const found = [...text.matchAll(new RegExp(`MS_${prefix}_(\\w+) = (\\d+)`, "g"))];
  return Object.fromEntries(
    found.map(([, name, number]) => [name.toLowerCase().replaceAll("_", "-"), Number(number)]),
  );
}

const MODES = constants("level", "MODE");
const STATUSES = constants("game", "STATUS");
const RESULTS = constants("game", "PLAY");
const BOOSTERS = constants("game", "BOOSTER");
const ROLES = constants("game", "PIECE");
const KINDS = constants("events", "EVENT");
const LAYERS = constants("things", "LAYER");
const THINGS = constants("things", "THING");

const lines = [];
const print = (...words) => lines.push(words.join(" "));
const bits = (colors) =>
  colors.reduce((sum, color) => sum | (1 << (THINGS[color] - THINGS.red)), 0);

function printLevel(level) {
  print("level", MODES[level.mode], level.width, level.height);
  print("name", level.name ?? "-");
  print("meta", level.metaJson ?? "-");
  for (const score of level.starScores) print("star", score);
  for (const { from, to } of level.portals) print("portal", from.x, from.y, to.x, to.y);
}

function printEvents(game) {
  for (const event of game.events) {
    const things = [event.thing ?? "empty", event.special ?? "empty"];
    const cells = [event.x, event.y, event.sourceX, event.sourceY];
    const looks = [event.depth, bits(event.colors), event.width, event.height];
    const what = [KINDS[event.kind], event.beat, ...things];
    print("event", ...what, ...cells, ...looks, event.amount, LAYERS[event.layer]);
  }
}

function* tiles(game, { width, height }) {
  for (const [layer, number] of Object.entries(LAYERS))
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const tile = game.tile(x, y, layer);
        if (!tile) continue;
        const extent = [tile.x, tile.y, tile.width, tile.height];
        yield [number, x, y, tile.thing, tile.depth, bits(tile.colors), ...extent].join();
      }
}

function* pieces(game) {
  for (const [role, number] of Object.entries(ROLES)) {
    const piece = game.piece(role);
    for (const { x, y } of piece?.cells ?? []) yield [number, piece.shape, x, y].join();
  }
}

function printGame(game, level) {
  const limits = [game.movesLeft ?? -1, game.millisecondsLeft ?? -1];
  const combos = [game.combo, game.bestCombo, Math.round(game.averageCombo * 10)];
  print("state", STATUSES[game.status], game.score, game.stars, ...limits, ...combos);
  print("boosters", ...Object.keys(BOOSTERS).map((booster) => game.boosters[booster]));
  print("goals", ...game.goals.map(({ thing, left }) => `${thing}=${left}`));
  print("board", ...tiles(game, level));
  print("pieces", ...pieces(game));
  print("tutorial", game.tutorial ?? "-");
  print("legal", game.legalMoves().join(" "));
  print("save", game.save());
}

function give(game, what, count) {
  if (what === "moves") game.grantMoves(count);
  else if (what === "seconds") game.grantSeconds(count);
  else game.grantBoosters(what, count);
}

function legalMove(game, choice) {
  const moves = game.legalMoves();
  return moves[choice % moves.length] ?? "";
}

/** Returns the game to go on with. */
function obey(game, level, word) {
  if (word === "copy") return game.copy();
  if (word === "reload") return Game.load(level, game.save());
  if (word === "hint") {
    print("hint", game.hint() ?? "-");
    return game;
  }
  const [verb, first, second] = word.split(":");
  if (verb === "gift") give(game, first, Number(second));
  else if (verb === "pass") print("result", RESULTS[game.passTime(Number(first))]);
  else print("result", RESULTS[game.play(verb === "legal" ? legalMove(game, first) : word)]);
  printEvents(game);
  return game;
}

function begin(level, start) {
  const [verb, rest] = start.split(":");
  if (verb === "save") return Game.load(level, Buffer.from(rest, "hex").toString());
  return new Game(level, verb === "pick" ? level.pickSeed(Number(rest)) : Number(start));
}

function trace(text, kit, start, words) {
  const level = new Level(Buffer.from(text, "hex"), kit ? Buffer.from(kit, "hex") : undefined);
  printLevel(level);
  let game = begin(level, start);
  printGame(game, level);
  for (const word of words.split(" ").filter(Boolean)) {
    print("word", word);
    const next = obey(game, level, word);
    if (next !== game) game.dispose();
    game = next;
    printGame(game, level);
  }
  game.dispose();
  level.dispose();
}

for (const line of readFileSync(process.argv[2], "utf8").split("\n").filter(Boolean)) {
  const [name, ...fields] = line.split("\t");
  print("game", name);
  try {
    trace(...fields);
  } catch (error) {
    if (!(error instanceof MatchsmithError)) throw error;
    for (const { code, line, column, message } of error.findings)
      print("finding", code, line ?? 0, column ?? 0, message);
  }
  console.log(lines.splice(0).join("\n"));
}
