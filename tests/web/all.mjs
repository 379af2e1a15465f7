// Runs all the page's tests in one browser, which is slow to start.
import { after } from "node:test";
import "./agreement.mjs";
import { closeBrowser } from "./harness.mjs";
import "./packs.mjs";
import "./playing.mjs";
import "./released.mjs";
import "./sizes.mjs";

after(closeBrowser);
