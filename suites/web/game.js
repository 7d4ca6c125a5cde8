import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, onEachDevice, PHONE, Tab, until, WALLS } from "./harness.js";

onEachDevice("one click starts a game, which is played to its count", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  await until(() => tab.screen(), "home");
  await tab.audit();
  await tab.press("9×9");
  await tab.reads(".play small", /9×9/);
  await tab.press(/^Play/);
  await until(() => tab.screen(), "game");
  await tab.place("E5");
  await until(async () => (await tab.points("white")).length, 1);
  await tab.audit();
  await tab.press("Auto");
  await tab.reads(".status", /wins|tie/);
  // A resignation can be turned down, and the game is then played out.
  if ((await tab.text(".status")).includes("resignation")) await tab.press("Play on");
  await tab.reads(".status", /wins by [\d.]+ point/);
  assert.match(await tab.text(".tally"), /Territory[\s\S]*Komi/);
  await tab.audit();
});

onEachDevice(
  "the count proposes dead stones, takes changes and shows open borders",
  async (t, device) => {
    const tab = await Tab.start(t, "-s 7 --mode manual --komi 0.5", device);
    await tab.play(WALLS.replace(" D7 E7", ""));
    await tab.press("Count");
    await tab.reads(".advice", /border is still open/);
    assert.ok((await tab.points("open border")).includes("D7"));
    await tab.press("Play on");
    await tab.play("D7 E7 B6 A1");
    await tab.press("Count");
    await tab.names("A1", /dead/);
    await tab.names("A2", /black's territory/);
    await tab.audit();
    await tab.hit(tab.point("A1"));
    await tab.reads(".news", /Marked alive: A1\. That changes the winner/);
    await tab.hit(tab.point("A1"));
    await tab.names("A1", /dead/);
    await tab.press("Accept");
    await tab.reads(".status", /accept too/);
    await tab.press("Accept");
    await tab.reads(".status", /Black wins by 6\.5/);
  },
);

test("news that comes in the middle of a press doesn't take the button away", async (t) => {
  const tab = await Tab.start(t, "-s 7 --mode manual", DESKTOP);
  await tab.play("D1 E1");
  await tab.press("Count");
  await tab.press("Accept");
  await tab.reads(".status", /accept too/);
  await tab.page.clock.pauseAt(Date.now() + 60_000);
  await tab.find("[data-action=play_on]").hover();
  await tab.page.mouse.down();
  // The second acceptance ends the game, which has other buttons.
  await tab.keys("Y");
  await tab.answered();
  await tab.page.mouse.up();
  await tab.reads(".news", /Play goes on/);

  // A press that never ends holds the news back only for a moment.
  await tab.find("[data-action=hint]").hover();
  await tab.page.mouse.down();
  await tab.keys("P");
  await tab.answered();
  await tab.page.clock.runFor(2000);
  await tab.reads(".news", /Black passes/);
});

test("on a touch screen the first tap previews, and nothing moves under the finger", async (t) => {
  const tab = await Tab.start(t, "-s 19 --mode manual", PHONE);
  const places = () =>
    Promise.all([tab.point("K10"), tab.find(".bar")].map((it) => it.boundingBox()));
  const before = await places();
  await tab.hit(tab.point("K10"));
  await tab.reads(".status", /Tap K10 again/);
  assert.deepEqual([await tab.points("black"), await places()], [[], before]);
  await tab.hit(tab.point("K11"));
  await tab.hit(tab.point("K11"));
  await until(() => tab.points("black"), ["K11"]);
  assert.deepEqual(await places(), before);
});

test("a game is played from the keyboard alone, and its moves are announced", async (t) => {
  const tab = await Tab.start(t, "-s 9 --mode manual", DESKTOP);
  await tab.keys("ArrowUp", "Enter");
  await tab.names("E6", /black/);
  await until(
    () => tab.page.getByRole("log", { name: "Announcements" }).innerText(),
    /Black plays E6/,
  );
  await tab.keys("R", "y");
  await tab.reads(".status", /Black wins by resignation/);
  await tab.keys("?");
  await tab.page.getByRole("dialog", { name: "How to play" }).waitFor();
  await tab.audit();
});

test("two tabs agree, and neither a reload nor a restart loses a move", async (t) => {
  const one = await Tab.start(t, "-s 9 --mode manual", DESKTOP);
  const two = await Tab.open(t, one.program.link, PHONE);
  await one.play("C3");
  await two.names("C3", /black/);
  await two.play("G7");
  await one.reload();
  await one.names("G7", /white/);
  one.mayLoseConnection = two.mayLoseConnection = true;
  await one.program.kill();
  await one.connection("lost");
  await one.program.restart();
  for (const tab of [one, two]) await tab.connection("open");
  await one.reads(".terms", /move 2/);
  await until(() => one.find("[data-action=undo]").getAttribute("aria-disabled"), "false");
  await one.play("E5");
  await until(() => two.points("black"), ["C3", "E5"]);
});

onEachDevice("stored games are listed, and go on", async (t, device) => {
  const tab = await Tab.start(t, "-s 9 --mode manual", device);
  await tab.play("C3 G7");
  await tab.press("New");
  await tab.press(/^Play/);
  await tab.names("C3", /empty|^C3$/);
  await tab.press("Library");
  await tab.reads(".entries", /2 moves/);
  await tab.audit();
  await tab.press("Continue");
  await tab.names("G7", /white/);
});
