// The tarball, installed in an empty project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUILD, read, ROOT } from "./support.js";

const project = fs.mkdtempSync(join(tmpdir(), "matchsmith-"));
const installed = join(project, "node_modules/matchsmith");
after(() => fs.rmSync(project, { recursive: true }));

const VERSION = read("meson.build").match(/version: '(.*?)'/)[1];
const WIN = JSON.parse(read("levels/campaign/01.json")).solutions[105].split(" ");

function run([program, ...words], input) {
  return execFileSync(program, words, { cwd: project, encoding: "utf8", input, stdio: "pipe" });
}

function write(name, text) {
  fs.writeFileSync(join(project, name), text);
  return name;
}

function codeOf(page) {
  const text = fs.readFileSync(join(installed, page), "utf8");
  return [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
}

run([join(ROOT, "scripts/dist-npm"), BUILD, project]);
write("package.json", '{"type": "module"}');
run(["npm", "install", "--offline", "--no-audit", `./matchsmith-${VERSION}.tgz`]);

test("the terminal example is won, with a refusal, a hint and an undo on the way", () => {
  const words = ["zz", "hint", WIN[0], "undo", ...WIN];
  const output = run(["node", join(installed, "example/terminal.js")], words.join("\n"));
  assert.match(output, /Not played: unreadable\n[^]*\n\w\d-\w\d\n[^]*Status: won\. Stars: 3/);
});

test("the terminal example says what is wrong with a level", () => {
  const example = ["node", join(installed, "example/terminal.js"), write("bad.json", "{\n,")];
  assert.throws(() => run(example), { status: 1, stderr: /^line 2: .*\[bad-json\]\n$/ });
});

test("the README's program wins", () => {
  assert.match(run(["node", write("readme.js", codeOf("README.md"))]), /\nwon\n$/);
});

test("the manual's program gives the values in its comments", () => {
  let values = 0;
  const program = codeOf("MANUAL.md").replace(/^(.*); \/\/ (.*)$/gm, (_, actual, expected) => {
    values++;
    return `assert.equal(${actual}, ${expected}); checked++;`;
  });
  const start = 'import assert from "node:assert/strict"; let checked = 0;';
  const output = run(["node", write("manual.js", `${start}${program}console.log(checked);`)]);
  assert.ok(values > 10);
  assert.equal(output, `${values}\n`);
});

test("TypeScript accepts a right program, and sees the mistakes in a wrong one", () => {
  write("consumer.ts", read("tests/js/consumer.ts"));
  const tsc = [join(ROOT, "node_modules/.bin/tsc"), "consumer.ts", "--strict", "--noEmit"];
  assert.equal(run([...tsc, "--target", "es2022", "--lib", "es2022", "--module", "nodenext"]), "");
});

test("a bundler needs no settings, even for a minified classic script", () => {
  const program = `import { Game, init, Level } from "matchsmith";
    import json from "./node_modules/matchsmith/example/level.json";
    init().then(() => console.log(new Game(new Level(JSON.stringify(json)), 105).play("c3-d3")));`;
  const bundle = run(["esbuild", "--bundle", "--minify", write("bundled.js", program)]);
  assert.equal(run(["node"], bundle), "done\n");
});

test("the licence notices go wherever the module goes", () => {
  const unindented = (path) => fs.readFileSync(path, "utf8").replace(/^ +/gm, "");
  const [, notices] = unindented(join(ROOT, "bindings/js/src/licences.ts")).split(/^\/\*!|\*\//m);
  assert.match(notices, /Matchsmith[^]*musl[^]*cloudlibc/);
  write("game.js", 'import { init } from "matchsmith"; init();');
  run([join(BUILD, "cli/matchsmith"), "export", join(installed, "example"), "-o", "page.html"]);
  run(["esbuild", "--bundle", "--minify", "game.js", "--outfile=game.min.js"]);
  for (const file of ["node_modules/matchsmith/matchsmith.mjs", "game.min.js", "page.html"])
    assert.ok(unindented(join(project, file)).includes(notices), file);
});

async function serve(folder) {
  const types = { html: "text/html", json: "application/json" };
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", types[url.split(".").pop()] ?? "text/javascript");
    fs.readFile(join(folder, url), (error, bytes) =>
      response.writeHead(error ? 404 : 200).end(bytes),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("the page example is won in Chromium, across a reload", async (context) => {
  const { chromium } = await import("playwright-core");
  const server = await serve(installed);
  context.after(() => server.close());
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => browser.close());

  const page = await browser.newPage();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.addInitScript(() => (Math.random = () => 0)); // which picks the first seed
  await page.goto(`http://127.0.0.1:${server.address().port}/example/index.html`);
  for (const move of WIN) {
    for (const cell of move.split("-")) await page.getByLabel(`${cell},`).click();
    if (move === WIN[1]) await page.reload();
  }
  assert.match(await page.getByRole("status").textContent(), /^Won/);
  assert.deepEqual(complaints, []);
});
