import assert from "node:assert/strict";
import { test } from "node:test";
import { onEachDevice, PHONE, Tab } from "./harness.js";

test("on a phone, the first tap in a lesson says that a second one plays", async (t) => {
  const tab = await Tab.start(t, "", PHONE);
  await tab.press(/^New to Go/);
  await tab.press(/^The object of the game/);
  await tab.hit(tab.point("D4"));
  await tab.reads(".answer", "Tap D4 again to play.");
  await tab.hit(tab.point("C3"));
  await tab.reads(".answer", "Tap C3 again to play.");
  const { y, height } = await tab.find(".answer").boundingBox();
  assert.ok(y + height <= tab.page.viewportSize().height);
  await tab.hit(tab.point("C3"));
  await tab.reads(".answer", /^That is a move/);
});

onEachDevice(
  "a step with letters judges only those, and a skipped one is not done",
  async (t, device) => {
    const tab = await Tab.start(t, "", device);
    await tab.press(/^New to Go/);
    await tab.press(/^Corners first/);
    await tab.names("D10", /label b/);
    await tab.audit();
    await tab.place("C3");
    await tab.reads(".answer", /^Choose a lettered point/);
    await tab.play("K9");
    await tab.reads(".answer", /adds little/);
    for (const step of [2, 3, 4]) {
      await tab.press("Skip");
      await tab.reads(".learn-head", new RegExp(`Step ${step} of 4`));
    }
    await tab.play("H3");
    await tab.reads(".answer", /widest gap/);
    await tab.press("Contents");
    await tab.reads(".entry", /Corners first 1 of 4/);
    await tab.press(/^Corners first/);
    await tab.reads(".learn-head", /Step 1 of 4/);
  },
);
