// The site's other half of the tests, with those of what only the site does.

import { after } from "node:test";
import { closeBrowser } from "./harness.js";
import "./learning.js";
import "./lessons.js";
import "./problems.js";
import "./library.js";
import "./site-app.js";
import "./site-engine.js";
import "./site-firefox.js";

after(closeBrowser);
