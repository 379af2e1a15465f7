// Starts the engine, and shows the screen that the address names: a level, or else the list.
import { init } from "matchsmith";
import packedEngine from "matchsmith.wasm.gz";
import { loadAtlas } from "./atlas.js";
import { element } from "./dom.js";
import type { LevelData } from "./pack.js";
import { GameScreen } from "./screens/game.js";
import { ListScreen } from "./screens/list.js";
import { levelInAddress, type Screen } from "./screens/screen.js";
import { startSoundAtInput } from "./sound.js";
import { watchStorage } from "./storage.js";
import { texts } from "./texts.js";

const warning = element("p", { class: "warning", role: "alert" });
let screen: Screen | undefined;
let lastLevel: LevelData | undefined;

async function startEngine(): Promise<void> {
  const bytes = new Blob([packedEngine]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init(await new Response(bytes).arrayBuffer());
}

function showScreen(): void {
  screen?.close();
  screen?.element.remove();
  const level = levelInAddress();
  screen = level ? new GameScreen(level) : new ListScreen(lastLevel);
  lastLevel = level;
  document.body.append(screen.element);
  screen.open();
}

function start(): void {
  watchStorage(() => (warning.textContent ||= texts.noStorage));
  startSoundAtInput();
  addEventListener("hashchange", showScreen);
  showScreen();
}

document.documentElement.lang = texts.language;
document.body.append(warning);
Promise.all([startEngine(), loadAtlas()]).then(start, (error: unknown) => {
  warning.textContent = texts.cannotStart;
  console.error(error);
});
