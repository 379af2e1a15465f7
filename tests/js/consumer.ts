// A program that must type-check against the installed package, with neither DOM nor Node types.
import { Bot, Game, init, Level, MatchsmithError, solve } from "matchsmith";
import type { Finding, GameEvent, Proof, Status, Tile } from "matchsmith";

export async function play(json: string): Promise<Status | readonly Finding[]> {
  await init();
  try {
    using level = new Level(json);
    using game = new Game(level);
    const proof: Proof = solve(level, game.seed, { budget: 1000 });
    game.play(proof.solution?.[0] ?? new Bot(game, "player:40").choose() ?? "shuffle");
    const hits: GameEvent[] = game.events.filter((event) => event.kind === "hit");
    const tiles: (Tile | null)[] = hits.map(({ x, y, layer }) => game.tile(x, y, layer));
    game.grantBoosters("hammer", tiles.length);
    return game.status;
  } catch (error) {
    if (error instanceof MatchsmithError) return error.findings;
    throw error;
  }
}

export function mistakes(level: Level, game: Game): void {
  // @ts-expect-error: the package has the module's bytes already
  void init(new Uint8Array());
  // @ts-expect-error: a game is no level
  new Game(game);
  // @ts-expect-error: there is no such layer
  game.tile(0, 0, "ceiling");
  // @ts-expect-error: there may be no hint
  game.play(game.hint());
  // @ts-expect-error: a level never changes
  level.width = 3;
}
