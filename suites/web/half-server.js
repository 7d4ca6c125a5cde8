// The server's other half of the tests.

import { after } from "node:test";
import { closeBrowser } from "./harness.js";
import "./learning.js";
import "./lessons.js";
import "./problems.js";
import "./library.js";
import "./company.js";
import "./organising.js";
import "./evening.js";
import "./safety.js";

after(closeBrowser);
