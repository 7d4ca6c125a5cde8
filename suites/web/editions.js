// The rows of the editions' table that the graphical board has a part in.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, onEachDevice, program, Tab, until, WALLS } from "./harness.js";

const count = async (tab, word) => (await tab.points(word)).length;

onEachDevice("A1 A3-A7 A10 A11 A13 A14: Acornsoft's commands", async (t, device) => {
  const tab = await Tab.start(t, "--edition acornsoft", device);
  await tab.reads(".indicators", "K Lv1");
  await tab.press("Handicap");
  await tab.press("2");
  await tab.play("I4 D10");
  await until(() => count(tab, "white"), 1);
  await tab.press("Thinking");
  await tab.keys("2");
  await tab.reads(".indicators", "K T Lv2");
  await tab.press("Hint");
  await tab.find(".mark.weighed").first().waitFor();
  await until(() => count(tab, "white"), 2);
  await tab.press("Undo");
  await until(() => count(tab, "black"), 2);
  await tab.press("Manual");
  await tab.reads(".indicators", /M$/);
  await tab.press("New game");
  await tab.press("Yes");
  await until(() => count(tab, "black"), 0);
});

onEachDevice(
  "A2 A8 A9: a refusal's reason, three passes and regions that count twice",
  async (t, device) => {
    const tab = await Tab.start(t, "--edition acornsoft --mode manual", device);
    await tab.play("D4 J10");
    await tab.hit(tab.point("D4"));
    await tab.notes(/already a stone/);
    for (const passes of [3, 4, 5]) {
      await tab.press("Pass");
      await tab.reads(".terms", new RegExp(`move ${passes}`));
    }
    await tab.reads(".advice", /add up to 336 on 169 points/);
    assert.equal(await count(tab, "counts for both"), 167);
    await tab.press("Play on");
    await tab.reads(".status", /to play/);
  },
);

onEachDevice("A12: the stick moves the cursor, and fire places a stone", async (t, device) => {
  const plugIn = () => {
    window.pad = { axes: [0, 0], buttons: [{ pressed: false }] };
    // The stick leans for one reading only, so that it never repeats.
    navigator.getGamepads = () => {
      const now = structuredClone(window.pad);
      window.pad.axes = [0, 0];
      return [now];
    };
  };
  const tab = await Tab.start(t, "--edition acornsoft --mode manual", device, plugIn);
  await tab.press("Joystick");
  await tab.reads(".indicators", /J/);
  await tab.page.evaluate(() => Object.assign(window.pad, { axes: [1, -1] }));
  await until(() => tab.page.evaluate(() => document.activeElement.dataset.point), "H8");
  const fire = () =>
    tab.page.evaluate(async () => {
      for (const pressed of [true, false]) {
        window.pad.buttons[0].pressed = pressed;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }
    });
  await tab.press("Help");
  await fire();
  await tab.press("Close");
  await tab.names("H8", /empty/);
  await fire();
  await tab.names("H8", /black/);
});

onEachDevice("X2 X3 X5 X6 X9 X11 X13: xgo's buttons", async (t, device) => {
  const tab = await Tab.start(t, "--edition xgo -s 9 --opponent bo", device);
  await tab.play("C3 G7");
  await tab.press("Start");
  await tab.reads(".status", /White to play/);
  if (tab.touch) await tab.place("E5");
  else await tab.point("E5").click({ button: "right" });
  await tab.names("E5", /white/);
  await tab.press("Last");
  await tab.notes(/White E5/);
  await tab.find(".say input").fill("<i>hello</i>");
  await tab.press("Send");
  await tab.reads(".messages", /<i>hello<\/i>/);
  await tab.press("Switch sides");
  await tab.reads(".your-side", /White/);
  await tab.keys("G");
  await tab.notes(/already started/);
  await tab.press("Save");
  await until(() => existsSync(join(tab.program.folder, "go.save.bo")));
  await tab.press("Resign");
  await tab.press("Yes");
  await tab.reads(".status", /by resignation/);
  await tab.press("Exit");
  await until(() => tab.screen(), "farewell");
  await Promise.all([tab.page.waitForEvent("load"), tab.page.keyboard.press("Escape")]);
  await until(() => tab.screen(), "game");
});

onEachDevice("X12: a demonstration sets and lifts stones of either colour", async (t, device) => {
  const tab = await Tab.start(t, "-m -s 9", device);
  if (tab.touch) await tab.press("White stone");
  await (tab.touch ? tab.place("A1") : tab.point("A1").click({ button: "right" }));
  await tab.names("A1", /white/);
  await tab.press("Black stone");
  await tab.play("A2 B1");
  await until(() => tab.points("white"), []);
  await tab.hit(tab.point("B1"));
  await until(() => tab.points("black"), ["A2"]);
});

onEachDevice("J1 J3-J6: bowls, one pass each, and the count by hand", async (t, device) => {
  const tab = await Tab.start(t, "--edition justgames -s 7", device);
  await tab.reads(".seat-figures", /24 in the bowl.*25 in the bowl/);
  await tab.play(WALLS);
  await tab.press("Pass");
  await tab.reads(".advice", /White may play on/);
  await tab.play("B4");
  await tab.press("Pass");
  await tab.reads(".status", /Mark the dead/);
  await tab.hit(tab.point("B4"));
  await tab.reads(".status", /Black leads by 8/);
  await tab.press("Watch the count");
  await tab.audit();
  await until(async () => {
    const caption = await tab.text(".watch-caption");
    if (!caption.includes("wins")) await tab.press("Next");
    return caption;
  }, /Black wins by 8/);
  assert.equal(await count(tab, "white"), 8);
});

onEachDevice("J7: capture Go ends at the first capture", async (t, device) => {
  const tab = await Tab.start(t, "--game capture -s 7 --mode manual", device);
  await tab.play("A2 A1 B1");
  await tab.reads(".status", /Black wins with the first capture/);
});

onEachDevice(
  "R1-R5: a running count, two saved files, the end noticed, and Awesome",
  async (t, device) => {
    const tab = await Tab.start(t, "--edition replica -s 7", device);
    await tab.play(WALLS);
    await tab.names("A1", /black's territory/);
    await tab.reads(".seat-figures", /score 21/);
    await tab.reads(".advice", /looks finished/);
    await tab.press("Awesome");
    await tab.notes(/\w+/);
    await tab.press("Save");
    await tab.notes(/ponnuki\.txt and ponnuki\.csv/);
    await tab.play("B2");
    await tab.press("Load");
    await until(
      async () => [await count(tab, "black's"), await tab.text(".terms")],
      ([points, terms]) => points === 21 && terms.includes("move 14"),
    );
  },
);

test("-d opens the board on that display", async (t) => {
  const running = await program(t, "", {
    command: "-d :7 -p 0",
    prepare(folder) {
      writeFileSync(join(folder, "open"), '#!/bin/sh\necho "$DISPLAY $1" >seen\n', { mode: 0o755 });
      return { BROWSER: join(folder, "open") };
    },
  });
  const seen = join(running.folder, "seen");
  await until(() => existsSync(seen) && readFileSync(seen, "utf8"), `:7 ${running.link}\n`);
  await Tab.open(t, running.link, DESKTOP);
});
