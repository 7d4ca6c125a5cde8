// The tests of the static site: those of one's own board, and then what only the site does.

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
import "./controls.js";
import "./keeping.js";
import "./site-app.js";
import "./site-engine.js";
import "./site-firefox.js";

after(closeBrowser);
