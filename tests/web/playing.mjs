// Games in both modes, by touch, mouse and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertReplays, cell, DESKTOP, PHONE, playing, readJson } from "./harness.mjs";
import { sample, samplePage, solve } from "./harness.mjs";

const FALLING_KEYS = { l: "ArrowLeft", r: "ArrowRight", t: "ArrowUp", d: "ArrowDown", x: "Space" };
const FALLING_BUTTONS = { l: "left", r: "right", t: "turn", d: "lower", x: "drop" };

/** Opens a sample, and returns the words that win the seed which it was dealt. */
async function openSample(player, pack, id) {
  await player.open(samplePage(pack), id);
  await player.settle();
  return solve(sample(`${pack}/${id}.json`), await player.seed());
}

/** The win is recorded, and its stars are there after a reload. */
async function assertWon(player, pack, id) {
  assert.equal(await player.text("dialog h2"), "Level won!");
  const stars = await player.page.getAttribute("dialog .stars", "aria-label");
  await player.open(samplePage(pack));
  await player.reload();
  assert.equal(await player.page.getAttribute(`[href="#/${id}"] .stars`, "aria-label"), stars);
  assert.match(stars, /^[123] of/);
  const { version, kind, attempts } = await player.saveRecords(".records button");
  assert.deepEqual([version, kind, attempts.length], [1, "records", 1]);
  assert.deepEqual([attempts[0].level, attempts[0].result], [id, "won"]);
  assert.match(attempts[0].started, /^2030-01-01T00:\d\d:\d\dZ$/);
  assert.ok(attempts[0].milliseconds > 0);
  assertReplays(sample(`${pack}/${id}.json`), attempts[0]);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const pack of ["campaign", "orchard"])
    test(
      `a level of ${pack} is won on a ${name}, across a reload`,
      playing(device, async (player) => {
        const id = pack === "campaign" ? "01" : "02";
        const [first, ...rest] = await openSample(player, pack, id);
        const dealt = await player.labels();
        for (const end of first.split("-")) await player.tap(cell(end));
        await player.settle();
        const moved = await player.labels();
        assert.notDeepEqual(moved, dealt);
        await player.reload();
        assert.deepEqual(await player.labels(), moved);
        for (const word of rest) await player.move(word);
        await assertWon(player, pack, id);
      }),
    );

  test(
    `a falling level is won on a ${name}`,
    playing(device, async (player) => {
      for (const input of (await openSample(player, "falling", "01")).join(""))
        if (device.hasTouch) await player.tap(`.pad .${FALLING_BUTTONS[input]}`);
        else await player.page.keyboard.press(FALLING_KEYS[input]);
      await player.settle();
      await assertWon(player, "falling", "01");
    }),
  );
}

test(
  "gestures steer a falling piece",
  playing(PHONE, async (player) => {
    await player.open(samplePage("falling"), "01");
    const [from, left, below] = [
      await player.middleOf(cell("d2")),
      await player.middleOf(cell("b2")),
      await player.middleOf(cell("d6")),
    ];
    await player.drag(from, { ...left, x: left.x - 5 });
    await player.tap(cell("d2"));
    await player.drag(from, { ...below, y: below.y + 5 });
    await player.page.keyboard.press("p");
    const { attempts } = await player.saveRecords("dialog .link");
    assert.equal(attempts[0].moves, "l l t d d d d x");
  }),
);

test(
  "a level is won by the keyboard alone",
  playing(DESKTOP, async (player) => {
    const { keyboard } = player.page;
    const placeOf = (name) => [name.charCodeAt(0), parseInt(name.slice(1))];
    const walk = async ([x, y], [toX, toY]) => {
      for (; x !== toX; x += Math.sign(toX - x))
        await keyboard.press(x < toX ? "ArrowRight" : "ArrowLeft");
      for (; y !== toY; y += Math.sign(toY - y))
        await keyboard.press(y < toY ? "ArrowDown" : "ArrowUp");
    };
    for (const word of await openSample(player, "campaign", "01")) {
      const [from, to] = word.split("-").map(placeOf);
      await walk(placeOf(await player.page.getAttribute(":focus", "aria-label")), from);
      await keyboard.press("Space");
      await walk(from, to);
      await player.settle();
    }
    assert.equal(await player.text("dialog h2"), "Level won!");
    // A key that comes while the card is still arriving was meant for the board.
    await player.page.$eval(".card", (card) => void card.animate({}, 60_000));
    await keyboard.press("Enter");
    assert.match(player.page.url(), /01$/);
    await player.middleOf(".card");
    await keyboard.press("Enter");
    await player.page.waitForSelector(".title :text-is('Level 2')");
  }),
);

test(
  "a tutorial says its line, and allows only its move",
  playing({ ...PHONE, reducedMotion: "reduce" }, async (player) => {
    const { tutorial } = readJson(sample("orchard/01.json"));
    await player.open(samplePage("orchard"), "01");
    const dealt = await player.labels();
    await player.move("c1-d1");
    assert.deepEqual(await player.labels(), dealt);
    for (const { move, text } of tutorial) {
      assert.equal(await player.text(".notice"), text);
      assert.ok(await player.page.isDisabled(".booster"));
      const marked = await player.page.$$eval(".advised", (cells) =>
        cells.map((each) => each.ariaLabel.split(",")[0]),
      );
      assert.deepEqual(marked.sort(), move.split("-").sort());
      await player.move(move);
    }
    assert.equal(await player.page.locator(".dimmed").count(), 0);
    assert.ok(await player.page.isEnabled(".booster"));
  }),
);
