// Packs that the tests write: boosters, the clock, storage, and words that look like markup.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
  kit: {
    ...LEVEL,
    colors: 8,
    kit: { things: { wheel: { hp: 9, size: [2, 2], color: "each" } } },
    goals: { red: 3 },
    moves: 99,
    big: [{ thing: "wheel", at: "c3" }],
    board: undefined,
  },
  timed: { ...UNLIMITED, seconds: 5, goals: { red: 5 } },
});
const page = exportPage("written", folder);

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
  "a new export under another file name keeps all but a changed level's game",
  playing(DESKTOP, async (player) => {
    const exportWith = (file, pack, moves) =>
      exportPage(file, writePack(pack, { one: { ...LEVEL, moves } }));
    await player.open(exportWith("pack", "changing", 15), "one");
    await player.move(FIRST_MOVE);
    await player.open(exportWith("pack (1)", "changing", 15), "one");
    assert.equal(await player.text(".limit b"), "14");
    await player.open(exportWith("pack", "another", 15), "one");
    assert.equal(await player.text(".limit b"), "15");
    await player.open(exportWith("pack (2)", "changing", 20), "one");
    assert.equal(await player.text(".limit b"), "20");
    await player.move(FIRST_MOVE);
    await player.page.keyboard.press("p");
    const { attempts } = await player.saveRecords("dialog .link");
    assert.equal(new Set(attempts.map(({ stamp }) => stamp)).size, 2);
  }),
);

test(
  "a tab that was left behind does not undo what another has played",
  playing(DESKTOP, async (player) => {
    const recordOf = async ({ page }, moves) => {
      // The tabs' processes hear of each other's writing a little later.
      const stored = () => page.evaluate(() => JSON.stringify(localStorage));
      for (let tries = 0; !(await stored()).includes(moves); tries++) assert.ok(tries < 1000);
    };
    await player.open(page, "boosters");
    await player.move(FIRST_MOVE);
    const other = await player.inNewTab();
    await other.open(page, "boosters");
    await other.tap(".booster.shuffle");
    await recordOf(player, "shuffle");
    await player.page.keyboard.press("p");
    const saved = async () =>
      (await player.saveRecords("dialog .link")).attempts.map(({ moves }) => moves);
    assert.deepEqual(await saved(), [`${FIRST_MOVE} shuffle`]);
    await player.tap("dialog .primary");
    await player.page.waitForSelector("dialog", { state: "detached" });
    await player.tap(".booster.hint");
    await player.tap(".goals");
    assert.deepEqual(await saved(), [`${FIRST_MOVE} shuffle`, `${FIRST_MOVE} hint`]);
  }),
);

test(
  "a thing without a help is explained from its traits, and the board stays where it is",
  playing(PHONE, async (player) => {
    const explanation = /^wheel: .* It breaks after 9 hits .* Each colour counts only once\.$/;
    await player.open(page, "kit");
    assert.match(await player.text(".notice"), explanation);
    const room = await player.middleOf(".stage");
    await player.tap(cell("a1"));
    assert.equal(await player.text(".notice"), "");
    assert.deepEqual(await player.middleOf(".stage"), room);
    await player.tap(cell("d4"));
    assert.match(await player.text(".notice"), explanation);
    await player.tap(".goals");
    assert.match(await player.text(".things li:last-child"), /It breaks after 9 hits/);
  }),
);

test(
  "a small phone shows the time and the goals under no notice",
  playing({ ...PHONE, viewport: { width: 320, height: 568 } }, async (player) => {
    await player.open(page, "timed");
    await player.middleOf(".notice p");
    const [goals, notice] = [".goals", ".notice p"].map((part) => player.page.locator(part));
    const { y, height } = await goals.boundingBox();
    assert.ok((await notice.boundingBox()).y >= y + height);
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
