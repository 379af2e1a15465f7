// The bots that levels are measured with.
import { checkInteger, checkString, MAX_UNSIGNED } from "./arguments.js";
import { engine, type Pointer } from "./engine.js";
import type { Game } from "./game.js";
import { pointerOf } from "./handle.js";
import { readBytes, readOptionalText, withBytes, withText } from "./memory.js";

/** A player's skill is from 0 to 100. */
export type BotName = "random" | "casual" | "greedy" | "expert" | `player:${number}`;

/** Chooses the moves of one game, and sees only what a person would. It needs no disposing. */
export class Bot {
  readonly #game: Game;
  #mind: Uint8Array = new Uint8Array(engine().ms_js_bot_size());

  /** `gameNumber` decides the bot's own luck, as in `matchsmith analyze`, which counts from 0. */
  constructor(game: Game, name: BotName, gameNumber = 0) {
    pointerOf(game, "Game");
    checkInteger("gameNumber", gameNumber, 0, MAX_UNSIGNED);
    this.#game = game;
    const known = withText(checkString("name", name), (text) =>
      this.#think((bot) => engine().ms_js_bot_init(bot, text, gameNumber)),
    );
    if (!known)
      throw new RangeError(
        `name must be random, casual, greedy, expert or player:0 to player:100, not "${name}".`,
      );
  }

  /** Lends the engine the bot's bytes for one call, and takes them back as they then are. */
  #think<T>(call: (bot: Pointer) => T): T {
    return withBytes(this.#mind, (bot, size) => {
      const result = call(bot);
      this.#mind = readBytes(bot, size);
      return result;
    });
  }

  /** Its next move, for `Game.play`. `null` when the game is over. */
  choose(): string | null {
    const game = pointerOf(this.#game, "Game");
    return this.#think((bot) => readOptionalText(engine().ms_js_bot_choose(bot, game)));
  }
}
