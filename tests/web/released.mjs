// What the page of an earlier release left in a tester's browser is still there for a new export.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP, exportPage, playing, readJson } from "./harness.mjs";

const released = (name) => fileURLToPath(new URL(`../compat/release-2/${name}`, import.meta.url));

test(
  "a win, an unfinished game, the records and the sound's switch of release 2 are found",
  playing(DESKTOP, async (player) => {
    const page = exportPage("released", released("page-records"));
    await player.open(page);
    await player.page.evaluate(
      (stored) => void Object.assign(localStorage, stored),
      readJson(released("page-storage.json")),
    );
    await player.reload();
    assert.equal(await player.text(".level.won .name"), "Vases");
    assert.equal(await player.page.getAttribute("[aria-label=Sound]", "aria-pressed"), "false");

    await player.open(page, "1");
    assert.equal(await player.text(".limit b"), "3");
    await player.move("c5-c6");
    const { attempts } = await player.saveRecords("dialog .link");
    assert.deepEqual(attempts.map(({ level, moves, result }) => [level, moves, result]).sort(), [
      ["1", "hint b3-c3 c5-c6", "won"],
      ["2", "a2-b2 a3-b3", "won"],
    ]);
  }),
);
