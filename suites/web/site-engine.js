// The engine in the static site: its outputs, its helpers, and a net that the player adds.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { serveFiles } from "./file-server.js";
import { browser, DESKTOP, PROGRAM, SITE, Tab, until } from "./harness.js";
import { BUILT_IN, differences, loadProbe } from "./probe.js";

const PLAIN = "crates/neural/tests/nets/8-plain.bin.gz";
const TRANSFORMER = "crates/neural/tests/nets/17-transformer.bin.gz";
const GAME = "(;SZ[7]KM[7];B[dd];W[aa];B[cb];W[ee];B[gg];W[de])";

test("the page's nets agree with the native program's 32-bit floats", async (t) => {
  const [server, page] = [await serveFiles(SITE), await (await browser()).newPage()];
  t.after(() => page.close().then(server.close));
  // A transformer's attention is rounded to eight bits.
  for (const [net, most] of [
    [BUILT_IN, 0.005],
    [PLAIN, 0.005],
    [TRANSFORMER, 0.03],
  ]) {
    await loadProbe(page, server.link, net);
    const { lead, ...shares } = await differences(page, PROGRAM, net);
    const found = `${net}: ${JSON.stringify({ lead, ...shares })}`;
    t.diagnostic(found);
    assert.ok(lead < 20 * most && Object.values(shares).every((it) => it < most), found);
  }
});

async function review(tab, game = GAME) {
  await tab.paste(game);
  await until(() => tab.screen(), "study");
  await tab.press("Review");
  await tab.reads(".entry", /Look deeper/);
  return tab.text(".entry");
}

test("a review that is shared among workers finds what one worker finds", async (t) => {
  const engines = (tab) => tab.page.workers().filter((it) => it.url().includes("engine")).length;
  const alone = await Tab.start(t, "--mode manual", DESKTOP);
  const expected = await review(alone);
  assert.equal(engines(alone), 1);

  // Only a page that the service worker has served may share memory.
  const helped = await Tab.start(t, "--mode manual", DESKTOP);
  await until(() => helped.page.evaluate(() => navigator.serviceWorker.controller !== null));
  await helped.reload();
  assert.equal(await review(helped), expected);
  const helper = helped.page.workers().at(-1);
  assert.ok(engines(helped) > 1);
  await helper.evaluate(() => addEventListener("message", () => Object.assign(self, { asked: 1 })));
  await helped.press(/^Look deeper/);
  await until(() => helper.evaluate(() => self.asked), 1);
});

test("a net is added from a file, is kept, and can be taken away", async (t) => {
  const tab = await Tab.start(t, "--mode manual", DESKTOP);
  const reads = (wanted) => until(() => tab.page.getByRole("dialog").innerText(), wanted);
  await tab.press("This device");
  await tab.choose(/^Add a net/, { name: "game.sgf", buffer: Buffer.from(GAME) });
  await reads(/use the built-in net[\s\S]*can't be used: it is not a net/);
  await tab.choose(/^Add a net/, PLAIN);
  await reads(/use 8-plain\.bin\.gz/);
  await tab.reload();
  await tab.paste(GAME);
  await tab.press("Analyse");
  await tab.reads(".analyst", /^Analysed with the (?!built-in)\S+ net/);
  await tab.press("This device");
  await tab.press("Use the built-in net");
  await tab.reads(".analyst", "Analysed with the built-in net");
});

test("a picture has the letters of other scripts, as the native program's has", async (t) => {
  const sgf = "(;CA[UTF-8]SZ[5]LB[cc:碁][bb:é])";
  const tab = await Tab.start(t, "--mode manual", DESKTOP);
  await tab.paste(sgf);
  await until(() => tab.screen(), "study");
  const picture = await tab.download("GIF");
  const native = execFileSync(PROGRAM, ["convert", "-", "-", "--to", "gif"], { input: sgf });
  assert.ok(picture.equals(native));
});
