// One process runs every test, so that they share a Chromium.

import { after } from "node:test";
import { closeBrowser } from "./harness.js";
import "./game.js";
import "./screen.js";
import "./editions.js";
import "./study.js";
import "./learning.js";
import "./lessons.js";
import "./problems.js";
import "./library.js";
import "./company.js";
import "./organising.js";
import "./evening.js";
import "./controls.js";
import "./keeping.js";
import "./safety.js";

after(closeBrowser);

const MOST_MINUTES = 10;
setTimeout(() => {
  console.error(`stopped after ${MOST_MINUTES} minutes`);
  process.exit(1);
}, MOST_MINUTES * 60_000).unref();
