// Half of the tests of the server, and of the site. Each half has a process and a Chromium of its own.

import { after } from "node:test";
import { closeBrowser } from "./harness.js";
import "./game.js";
import "./screen.js";
import "./editions.js";
import "./study.js";
import "./controls.js";
import "./keeping.js";

after(closeBrowser);
