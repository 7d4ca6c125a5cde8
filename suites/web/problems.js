import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onEachDevice, Tab } from "./harness.js";

const CORNER = "(;SZ[19]AW[sr][rr][qr][pr][ps]AB[sq][rq][qq][pq][oq][or][os]";

onEachDevice("problems are chosen by a rating, and printed for a class", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  await tab.press(/^New to Go/);
  await tab.press("Solve problems");
  await tab.reads(".suggested", /Problems for you about 25k/);
  await tab.audit();
  await tab.press("Print a sheet…");
  const download = tab.page.waitForEvent("download");
  await tab.press("Download the PDF");
  assert.match(readFileSync(await (await download).path(), "latin1"), /^%PDF.*Answers: /s);
  await tab.press(/^Problems for you/);
  await tab.press("Hint");
  await tab.reads(".answer", /^Try/);
  await tab.press("Problems");
  await tab.reads(".prose", /Your rating is \d+k, from one problem/);
});

onEachDevice("several files are loaded, shown cropped, and removed", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  await tab.press(/^New to Go/);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await tab.choose("Load problems…", [
    file("corner.sgf", `${CORNER}(;B[ss]TR[ss];W[rs])(;B[rs]))`),
    file("<b>bad.sgf", `${CORNER};B[rs]WV[])`),
  ]);
  await tab.find(".left-out summary").click();
  await tab.reads(".left-out li", /^<b>bad.sgf: every line/);
  assert.equal(await tab.page.locator(".learn [role=gridcell]").count(), 7 * 7);
  await tab.audit();
  await tab.place("T1");
  await tab.names("S1", /white.*label 2/i);
  await tab.press("Try again");
  await tab.play("S1");
  await tab.reads(".answer", "Right.");
  await tab.press("Contents");
  await tab.press("Remove corner");
  await tab.press("Yes");
  await tab.notes(/corner has been removed/);
  assert.equal(await tab.page.locator(".removable").count(), 0);
});
