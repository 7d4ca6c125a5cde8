// A short run of the static site in Firefox, which is driven through WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { serveFiles } from "./file-server.js";
import { onPath, SITE, until } from "./harness.js";

test("Firefox plays the computer, and goes on with no network after a reload", async (t) => {
  const server = await serveFiles(SITE);
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  t.after(() => browser.close().then(server.close));
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const stones = (colour) =>
    page.locator(`main > :not([hidden]) [role=gridcell][aria-label*=${colour}]`).count();
  const playAnEmptyPoint = () =>
    page.locator("main > :not([hidden]) [role=gridcell][aria-label*=empty]").first().click();

  await page.goto(`${server.link}?size=9&level=10k&pace=0`);
  await playAnEmptyPoint();
  await until(() => stones("white"), 1);
  await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
  server.isCut = true;
  await page.reload();
  await until(() => stones("white"), 1);
  await playAnEmptyPoint();
  await until(() => stones("white"), 2);
  assert.deepEqual(faults, []);
});
