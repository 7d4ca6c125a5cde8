// A short run of the static site in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serveFiles } from "./file-server.js";
import { onPath, SITE, until } from "./harness.js";

test("Firefox plays the computer, and goes on with no network after a reload", async (t) => {
  const server = await serveFiles(SITE);
  t.after(server.close);
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const points = (word) => `main > :not([hidden]) [role=gridcell][aria-label*=${word}]`;
  const count = (word) => page.$$eval(points(word), (all) => all.length);
  async function play(move) {
    await until(() => count("empty"), 81 - 2 * move);
    await page.click(points("empty"));
    await until(() => count("white"), move + 1);
  }

  await page.goto(`${server.link}?size=9&level=10k&pace=0&language=en`);
  await play(0);
  await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
  server.isCut = true;
  await page.reload();
  await play(1);
  assert.deepEqual(faults, []);
});
