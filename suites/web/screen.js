// What is in sight on the game's screen and the first one, and in which language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, program, Tab, until } from "./harness.js";
import { proofread } from "./proofread.js";

/** What a small phone's browser leaves for the page. */
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 600 } };

/** Whether it is within the window, with nothing on top of its middle. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && element.contains(onTop);
  });
}

test("on a small phone, whatever waits for the player is in sight with the whole board", async (t) => {
  const tab = await Tab.start(t, "--edition xgo -s 9", SMALL_PHONE);
  async function seesAll(...selectors) {
    for (const selector of [".status", "[data-point=A1]", "[data-point=A9]", ...selectors])
      await until(() => isInSight(tab.find(selector)));
  }
  await seesAll("[data-action=start]");
  await tab.keys("G", "P");
  await tab.reads(".news", "Black passes.");
  await seesAll(".news", "[data-action=pass]");
  await tab.keys("=");
  await tab.reads(".status", /Mark the dead/);
  await seesAll("[data-action=accept]");
});

test("the list of moves follows the game, and leads to any earlier board", async (t) => {
  const tab = await Tab.start(t, "-s 9 --mode manual", DESKTOP);
  await tab.play("C3 G7");
  await tab.press("Pass");
  await tab.play("E5");
  await tab.reads(".move-list", "1 C3 2 G7 3 pass 4 E5");
  await tab.press("1 C3");
  await tab.reads(".move-list [aria-current]", "1 C3");
  await until(() => tab.points("white"), []);
  await tab.press("Back to the game");
  await tab.press("Undo");
  await tab.play("F5");
  await tab.reads(".move-list", "1 C3 2 G7 3 pass 4 F5");
});

test("an edition's controls are on the screen in that edition alone", async (t) => {
  const tab = await Tab.start(t, "-s 9", DESKTOP);
  const shown = () => tab.find("[data-action]:visible").allInnerTexts();
  await until(shown, ["Pass", "Undo", "Hint", "Resign"]);
  assert.equal(await tab.text(".indicators"), "");
  await tab.press("Menu");
  await tab.audit();
  const other = await Tab.start(t, "--edition acornsoft", DESKTOP);
  await other.reads(".of-edition", /Level 2 Thinking Keyboard Joystick/);
});

test("the terms under Play are those of the game that starts", async (t) => {
  const tab = await Tab.start(t, "", PHONE);
  await tab.press("9×9");
  await tab.press(/^Play/);
  // After a loss, which counts only after some moves, the player takes stones.
  for (let move = 0; move < 8; move += 2) {
    await tab.reads(".terms", move > 0 ? new RegExp(`move ${move}$`) : /9×9/);
    await tab.place((await tab.points("empty")).find((name) => /^[C-G][3-7]$/.test(name)));
  }
  await tab.reads(".terms", /move 8$/);
  await tab.keys("R", "y");
  await tab.press("New");
  const [terms] = (await tab.reads(".play small", /handicap/)).split(" · against");
  await tab.press(/^Play/);
  await tab.reads(".terms", (shown) => shown.replace(/ · move \d+$/, "") === terms);
});

test("a bad value's fault is shown at its field, whichever field was changed last", async (t) => {
  const tab = await Tab.start(t, "", SMALL_PHONE);
  const field = (label) => tab.page.getByLabel(label, { exact: true });
  await tab.reads(".play small", /13×13/);
  await tab.unfold(field("Komi"));
  await field("Komi").fill("1.2");
  await field("Clock").fill("soon");
  await field("Your name").fill("Ann");
  for (const [label, fault, mended] of [
    ["Komi", /^Komi is/, "6.5"],
    ["Clock", /^A clock is/, ""],
  ]) {
    await tab.hit(tab.find(".change > summary"));
    await tab.press(/^Play/);
    await tab.reads(".fault", fault);
    await until(async () => (await isInSight(tab.find(".fault"))) && isInSight(field(label)));
    assert.equal(await field(label).getAttribute("aria-invalid"), "true");
    await field(label).fill(mended);
  }
  await tab.press(/^Play/);
  await tab.reads(".terms", /komi 6\.5/);
});

for (const [game, rules] of [
  ["gobang", /five in a row/],
  ["capture", /first to capture/],
]) {
  test(`the help in ${game} has its own rules`, async (t) => {
    const tab = await Tab.start(t, `--game ${game}`, PHONE);
    await tab.press("Help");
    const text = await until(() => tab.page.locator(".basics").innerText(), rules);
    assert.doesNotMatch(text, /Surround/);
  });
}

test("two players each read their browser's language, until they choose another", async (t) => {
  const host = await program(t, "-s 9 --language ko", { command: "host --listen 127.0.0.1:0" });
  const friend = await Tab.open(t, host.link, { ...PHONE, locale: "ja-JP" });
  await until(() => host.said, /흑/);
  host.type("e5");
  await friend.reads(".news", /黒/);
  const labels = () =>
    performance.getEntries().flatMap((it) => it.name.match(/labels\/\w\w\b/) ?? []);
  assert.deepEqual(await friend.page.evaluate(labels), ["labels/ja"]);
  await friend.hit(friend.page.locator(".masthead > button"));
  await friend.page.locator(".languages select").selectOption("es");
  await friend.reads(".status", /[Bb]lanc/);
  await friend.reload();
  assert.equal(await friend.page.locator("html").getAttribute("lang"), "es");
  assert.doesNotMatch(host.said, /黒|[Nn]egr/);
});

test("--language outranks the browser's", async (t) => {
  const tab = await Tab.start(t, "-s 9 --language zh-Hans", { ...DESKTOP, locale: "es" });
  await tab.reads(".status", /黑/);
});

test("a review, its analyst and its exercises have no English in another language", async (t) => {
  const tab = await Tab.start(t, "-s 7 --mode manual", { ...DESKTOP, locale: "zh-CN" });
  for (const name of ["A1", "D4", "G7", "B1"]) await tab.place(name);
  await tab.keys("E");
  await tab.find(".entry").first().waitFor();
  assert.deepEqual(await proofread(tab, "zh-Hans"), []);
  await tab.hit(tab.find(".entry").first());
  await tab.find(".entry").first().waitFor({ state: "detached" });
  assert.deepEqual(await proofread(tab, "zh-Hans"), []);
});
