// Exports pages, opens them in Chromium from their files, and plays them with real input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

execFileSync(fileURLToPath(new URL("../../scripts/node-tools", import.meta.url)));
const { chromium } = await import("playwright-core");

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 1.5,
  isMobile: true,
  hasTouch: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

const scratch = mkdtempSync(join(tmpdir(), "matchsmith-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let browser;

export function sample(name) {
  return fileURLToPath(new URL(`../../levels/${name}`, import.meta.url));
}

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

export function matchsmith(...words) {
  return execFileSync(process.env.MATCHSMITH, words, { encoding: "utf8", stdio: "pipe" });
}

/** The words that win a level on a seed. */
export function solve(path, seed) {
  return matchsmith("solve", path, `--seed=${seed}`).trim().split(" ");
}

/** Writes levels, given by their ids, into a folder, and returns its path. */
export function writePack(name, levels) {
  for (const [id, level] of Object.entries(levels)) {
    const path = join(scratch, name, `${id}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(level));
  }
  return join(scratch, name);
}

export function exportPage(name, ...paths) {
  const file = join(scratch, `${name}.html`);
  // Measuring the win rates would take most of the tests' time.
  matchsmith("export", ...paths, "-o", file, "--ignore=off-target", "--budget=2000");
  return file;
}

const samplePages = new Map();

export function samplePage(name) {
  if (!samplePages.has(name)) samplePages.set(name, exportPage(name, sample(name)));
  return samplePages.get(name);
}

export async function closeBrowser() {
  await browser?.close();
}

/** A visitor with a new profile. The page's time stands still until a test lets it pass. */
export class Player {
  complaints = [];

  static async arrive(device) {
    browser ??= await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    });
    const context = await browser.newContext({ locale: "en-GB", ...device });
    context.setDefaultTimeout(60_000);
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(Date.UTC(2030, 0, 1));
    return Object.assign(new Player(), { context, touches: device.hasTouch }).inNewTab();
  }

  /** The same visitor, in a further tab. */
  async inNewTab() {
    const { context, touches, complaints } = this;
    const page = await context.newPage();
    // Composing frames without a GPU is slow, and no test looks at them. So the style's animations
    // stand still, and the page is clear. Its layout, its input and its canvases work as ever.
    await page.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("body, dialog, ::backdrop { opacity: 0; background: none !important }");
      document.adoptedStyleSheets = [sheet];
    });
    const session = await context.newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url()))
        complaints.push(`a request for ${request.url()}`);
    });
    return Object.assign(new Player(), { context, touches, complaints, page, session });
  }

  /** Opens the list, or a level. */
  async open(file, id = "") {
    await this.page.goto(`${pathToFileURL(file)}#/${id}`);
    await this.page.waitForSelector(id ? `[role=grid]` : ".list");
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("main");
  }

  /** The middle of the first element that a selector finds. */
  async middleOf(selector) {
    await this.page.waitForSelector(selector);
    return this.page.evaluate((wanted) => {
      for (const animation of document.getAnimations())
        if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
      const found = document.querySelector(wanted);
      found.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = found.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
  }

  async tap(selector) {
    const { x, y } = await this.middleOf(selector);
    await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from, to) {
    if (!this.touches) {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y);
      return this.page.mouse.up();
    }
    // The times are given, so that a slow machine makes the same gesture.
    const start = Date.now() / 1000;
    const steps = { touchStart: [from], touchMove: [to], touchEnd: [] };
    for (const [index, [type, touchPoints]] of Object.entries(steps).entries()) {
      const timestamp = start + index * 0.05;
      await this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }

  /**
   * Makes a swap such as "c4-d4" by a swipe, or a tap such as "c4". The page draws so many frames
   * of its animation, and then its end.
   */
  async move(word, frames = 0) {
    const [from, to] = word.split("-").map(cell);
    if (to) await this.drag(await this.middleOf(from), await this.middleOf(to));
    else await this.tap(from);
    for (let i = 0; i < frames; i++) await this.context.clock.fastForward(230);
    await this.settle();
  }

  /** Lets one long frame pass, and a second in which the counters arrive. */
  async settle() {
    await this.context.clock.fastForward(60_000);
    await this.context.clock.fastForward(5000);
  }

  labels() {
    return this.page.$$eval("[role=gridcell]", (cells) => cells.map((each) => each.ariaLabel));
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  /** The seed, which the pause card tells. */
  async seed() {
    await this.page.keyboard.press("p");
    const [, seed] = /Seed (\d+)/.exec(await this.text("dialog"));
    await this.tap("dialog .primary");
    await this.page.waitForSelector("dialog", { state: "detached" });
    return Number(seed);
  }

  async saveRecords(selector) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(selector)]);
    return readJson(await download.path());
  }
}

export function cell(name) {
  return `[aria-label^="${name},"]`;
}

/** A test's body, which also fails if the console was used or a request was made. */
export function playing(device, play) {
  return async () => {
    const player = await Player.arrive(device);
    try {
      await play(player);
    } finally {
      await player.context.close();
      assert.deepEqual(player.complaints, []);
    }
  };
}

/** Has the command play an attempt again, and checks that it ends alike. */
export function assertReplays(path, { seed, moves, result }) {
  const words = moves.replace(/\bhint\b/g, "");
  const replay = matchsmith("replay", path, `--seed=${seed}`, "--play", words, "--format=json");
  const status = [...replay.matchAll(/"status":\s*"([^"]+)"/g)].at(-1)[1];
  assert.equal({ won: "won", playing: "quit" }[status] ?? "lost", result);
}
