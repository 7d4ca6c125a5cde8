import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { browser, DESKTOP, Tab, until } from "./harness.js";

test("the first load is under 300 KB", async (t) => {
  const tab = await Tab.start(t, "", DESKTOP);
  await until(() => tab.screen(), "home");
  const sizes = await tab.page.evaluate(() =>
    performance.getEntries().map((it) => it.transferSize ?? 0),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 10_000 && bytes < 300_000, String(bytes));
});

test("another site in the same browser can't reach the board", async (t) => {
  const tab = await Tab.start(t, "", DESKTOP);
  const other = createServer((_, response) => response.end("<!doctype html><title>Other</title>"));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const page = await (await browser()).newPage();
  t.after(() => page.close().then(() => other.close().closeAllConnections()));
  await page.goto(`http://127.0.0.1:${other.address().port}/`);
  const connects = (link) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${link.replace("http", "ws")}socket`);
      socket.onopen = () => resolve(true);
      socket.onerror = () => resolve(false);
    });
  assert.equal(await page.evaluate(connects, tab.program.link), false);
  assert.equal(await tab.page.evaluate(connects, tab.program.link), true);
  const reads = (link) =>
    fetch(link).then(
      () => true,
      () => false,
    );
  assert.equal(await page.evaluate(reads, tab.program.link), false);
});
