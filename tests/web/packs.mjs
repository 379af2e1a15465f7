// Packs that the tests write: boosters, the clock, storage, and words that look like markup.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertReplays, cell, DESKTOP, exportPage, PHONE, playing, readJson } from "./harness.mjs";
import { sample, samplePage, writePack } from "./harness.mjs";

const { board } = readJson(sample("campaign/01.json"));
const FIRST_MOVE = "c3-d3";
const UNLIMITED = { version: 1, width: 7, height: 7, seeds: [105], colors: 4, board };
const LEVEL = { ...UNLIMITED, moves: 15, goals: { red: 100 } };
const MARKUP = `</script><!-- <script> <img src="x"> <b>&amp;`;

const folder = writePack("<!--pack&amp;", {
  boosters: { ...LEVEL, boosters: { hint: 2, shuffle: 1, hammer: 1, swap: 1 } },
  markup: {
    ...LEVEL,
    name: MARKUP,
    notes: "for the designer only",
    meta: { price: "for the studio only" },
    kit: { things: { constructor: { title: MARKUP, help: MARKUP } } },
    goals: { red: 100, constructor: 1 },
    legend: { K: { thing: "constructor" } },
    board: { cells: ["K.r....", "rrg....", ...Array(5).fill(".......")] },
    tutorial: [{ move: "c1-c2", text: MARKUP }],
  },
  timed: { ...UNLIMITED, seconds: 5, goals: { red: 5 } },
});
const page = exportPage("written", folder);

test("thirty levels in the built-in art take less than 2 MB, and the same bytes each time", () => {
  assert.ok(statSync(samplePage("campaign")).size < 2_000_000);
  const again = exportPage("again", sample("campaign"));
  assert.ok(readFileSync(again).equals(readFileSync(samplePage("campaign"))));
});

test("a shared kit is stored once, and what is private not at all", () => {
  const [{ help }] = Object.values(readJson(sample("orchard/orchard.kit.json")).things);
  // It is in the kit's text, and in the table of things.
  assert.equal(readFileSync(samplePage("orchard"), "utf8").split(help).length - 1, 2);
  assert.doesNotMatch(readFileSync(page, "utf8"), /for the (designer|studio) only/);
  assert.match(readFileSync(page, "utf8"), /Content-Security-Policy" content="default-src 'none';/);
});

test(
  "names and tutorials stay text",
  playing(DESKTOP, async (player) => {
    await player.open(page);
    assert.equal(await player.page.title(), "<!--pack&amp;");
    assert.equal(await player.text(`[href="#/markup"] .name`), MARKUP);
    await player.tap(`[href="#/markup"]`);
    assert.equal(await player.text(".notice"), MARKUP);
    assert.equal(await player.text("h1"), MARKUP);
    assert.equal((await player.labels())[0], `a1, ${MARKUP}`);
    await player.page.keyboard.press("p");
    assert.equal(await player.text(".things li:last-child"), MARKUP + MARKUP);
    assert.equal(await player.page.locator("img").count(), 0);
  }),
);

test(
  "each booster is spent once, and a restart is recorded as quit",
  playing(PHONE, async (player) => {
    await player.open(page, "boosters");
    await player.tap(".booster.hint");
    await player.tap(".booster.hint");
    assert.equal(await player.page.locator(".advised").count(), 2);
    await player.tap(".booster.hammer");
    await player.move("d4");
    await player.tap(".booster.swap");
    await player.move("a3-a4");
    await player.tap(".booster.shuffle");
    await player.settle();
    assert.deepEqual(await player.page.locator(".booster b").allTextContents(), [..."1000"]);
    await player.tap("[aria-label=Restart]");
    assert.deepEqual(await player.page.locator(".booster b").allTextContents(), [..."2111"]);
    await player.open(page);
    const { attempts } = await player.saveRecords(".records button");
    assert.deepEqual(
      attempts.map(({ moves, result }) => [moves, result]),
      [["hint hammer:d4 swap:a3-a4 shuffle", "quit"]],
    );
    assertReplays(join(folder, "boosters.json"), attempts[0]);
  }),
);

test(
  "the clock runs from the first touch, and stands in a pause",
  playing(DESKTOP, async (player) => {
    // Frames that come late count as a quarter of a second.
    const wait = async (seconds) => {
      for (let i = 0; i < 4 * seconds; i++) await player.context.clock.fastForward(1000);
      return player.text(".limit b");
    };
    await player.open(page, "timed");
    assert.equal(await wait(1), "0:05");
    await player.tap(cell("d4"));
    assert.equal(await wait(2), "0:03");
    await player.page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal(await wait(1), "0:03");
    assert.equal(await player.text("dialog h2"), "Paused");
    await player.reload();
    await player.tap(cell("d4"));
    assert.equal(await wait(4), "0:00");
    assert.equal(await player.text("dialog h2"), "Out of time");
    const { attempts } = await player.saveRecords("dialog .link");
    assert.equal(attempts[0].result, "lost");
    assertReplays(join(folder, "timed.json"), attempts[0]);
  }),
);

test(
  "packs do not mix, and a changed level starts afresh",
  playing(DESKTOP, async (player) => {
    const exportWith = (name, moves) =>
      exportPage(name, writePack("changing", { one: { ...LEVEL, moves } }));
    await player.open(exportWith("first", 15), "one");
    await player.move(FIRST_MOVE);
    assert.equal(await player.text(".limit b"), "14");
    await player.open(exportWith("second", 15), "one");
    assert.equal(await player.text(".limit b"), "15");
    await player.open(exportWith("first", 20), "one");
    assert.equal(await player.text(".limit b"), "20");
    await player.move(FIRST_MOVE);
    await player.page.keyboard.press("p");
    const { attempts } = await player.saveRecords("dialog .link");
    assert.equal(new Set(attempts.map(({ stamp }) => stamp)).size, 2);
  }),
);

test(
  "without storage the page says so, in Chinese too, and still records",
  playing({ ...PHONE, locale: "zh-CN" }, async (player) => {
    await player.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      }),
    );
    await player.open(page, "boosters");
    assert.match(await player.text(".warning"), /无法在这里保存/);
    assert.equal((await player.labels())[0], "a1, 封闭格");
    await player.move(FIRST_MOVE);
    await player.open(page);
    assert.equal((await player.saveRecords(".records button")).attempts[0].moves, FIRST_MOVE);
  }),
);
