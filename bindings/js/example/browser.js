// A game in a page, which goes on after a reload. Click two neighbours to swap them.
import { Game, init, Level, MatchsmithError } from "matchsmith";

const MARKS = { row: "↔", column: "↕", bomb: "✸", prism: "◆" };

await init();
const level = new Level(await (await fetch("level.json")).text());
let game = resume() ?? new Game(level);
let chosen = null;

function resume() {
  const saved = localStorage.getItem("game");
  try {
    return saved ? Game.load(level, saved) : null;
  } catch (error) {
    if (error instanceof MatchsmithError) return null; // the level has changed
    throw error;
  }
}

function choose(cell) {
  const played = chosen && game.play(`${chosen}-${cell}`) === "done";
  chosen = played ? null : cell;
  show();
}

function buttonFor(x, y) {
  const cell = `${"abcdefghijklmnop"[x]}${y + 1}`;
  const thing = game.tile(x, y)?.thing ?? "empty";
  const button = document.createElement("button");
  button.textContent = MARKS[game.tile(x, y, "specials")?.thing ?? thing] ?? "";
  button.style.background = `var(--${thing}, silver)`;
  button.disabled = thing === "blocked";
  button.setAttribute("aria-label", `${cell}, ${thing}`);
  button.setAttribute("aria-pressed", cell === chosen);
  button.onclick = () => choose(cell);
  return button;
}

function show() {
  const board = document.querySelector("#board");
  board.style.gridTemplateColumns = `repeat(${level.width}, 1fr)`;
  board.replaceChildren();
  for (let y = 0; y < level.height; y++)
    for (let x = 0; x < level.width; x++) board.append(buttonFor(x, y));

  const goals = game.goals.map(({ thing, left }) => `${left} ${thing}`).join(" and ");
  document.querySelector("#status").textContent =
    game.status === "playing"
      ? `Clear ${goals} in ${game.movesLeft} moves.`
      : `${game.status === "won" ? "Won" : "Lost"}, with ${game.score} points.`;
  localStorage.setItem("game", game.save());
}

document.querySelector("#again").onclick = () => {
  game.dispose();
  game = new Game(level);
  show();
};
show();
