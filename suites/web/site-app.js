// The static site as an app on a phone: its size, offline play, updates, tabs, and the player's data.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, PROGRAM, program, SITE, Tab, until } from "./harness.js";

async function openDevice(tab) {
  await tab.press("This device");
  return (wanted) => until(() => tab.page.getByRole("dialog").innerText(), wanted);
}

async function becomeReadyOffline(tab) {
  await (await openDevice(tab))(/works here with no connection/);
  await tab.press("Close");
}

test("the first stone is played after 2 MB, and after 12 MB all works with no network", async (t) => {
  const running = await program(t, "-s 7 --level 20k");
  const { server } = running;
  server.mostBytes = 2e6;
  const tab = await Tab.open(t, running.link, PHONE);
  t.diagnostic(`${server.bytes} bytes before the first board`);
  await tab.play("A1");
  await until(() => tab.page.locator(".banner").innerText(), /Downloading the computer's net/);
  server.mostBytes = 12e6;
  await until(async () => (await tab.points("white")).length, 1);
  await becomeReadyOffline(tab);
  t.diagnostic(`${server.bytes} bytes in all`);

  server.isCut = tab.mayLoseConnection = true;
  await tab.reload();
  await tab.names("A1", /black/);
  await tab.press("Auto");
  await tab.reads(".status", /wins|tie/);
  await tab.press("Review");
  await tab.reads(".entry", /Move \d+/);
  await tab.press("Learn");
  await tab.press(/^Sample positions/);
  await tab.play("B1");
  await tab.reads(".answer", /^Right/);
  // The room fetches a translation when it is first wanted.
  await tab.page.goto(`${running.link}&language=ja`);
  await tab.reads(".status", /[黒白]/);
});

test("it can be installed, and says when the browser won't promise to keep its data", async (t) => {
  const tab = await Tab.start(t, "-s 9 --mode manual", PHONE);
  await tab.play("C3 G7");
  await tab.notes(/has not promised to keep them/);
  await becomeReadyOffline(tab);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // The tests' windows are private ones.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { manifest } = await devtools.send("Page.getAppManifest");
  assert.equal(manifest.startUrl, tab.program.server.link);
  await (await openDevice(tab))(/MB are in use/);
  await tab.audit();
});

test("an update waits until it is whole and asked for, and loses nothing", async (t) => {
  const tab = await Tab.start(t, "-s 9 --mode manual", PHONE);
  await tab.play("C3 G7");
  await becomeReadyOffline(tab);
  const { server, folder } = tab.program;
  cpSync(SITE, folder, { recursive: true });
  const look = () =>
    tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const { installing } = await registration.update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
  const [style, list] = ["site/site.css", "site/files.js"].map((it) => join(folder, it));
  appendFileSync(style, "body { --version: 2; }");
  writeFileSync(list, readFileSync(list, "utf8").replace(/version = "\w+"/, 'version = "2"'));
  server.folder = folder;
  tab.mayLoseConnection = true;
  assert.equal(await look(), "redundant");

  const hash = createHash("sha256").update(readFileSync(style)).digest("base64");
  appendFileSync(list, `small["site/site.css"] = "sha256-${hash}";`);
  const before = server.bytes;
  assert.equal(await look(), "installed");
  assert.ok(server.bytes - before < 1e6, "the large files came again");
  await tab.notes(/A new version is ready/);
  const version = () =>
    tab.page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--version"));
  await tab.play("E5");
  assert.equal(await version(), "");
  await openDevice(tab);
  await tab.press(/^Update now/);
  await until(version, "2");
  await until(() => tab.points("black"), ["C3", "E5"]);
  const kept = await tab.page.evaluate(() => caches.keys());
  assert.equal(kept.filter((name) => name.includes("version")).length, 1);
});

test("when the tab that runs the room closes or sleeps, another goes on with the game", async (t) => {
  const one = await Tab.start(t, "-s 9 --mode manual", DESKTOP);
  const [two, three] = [
    await Tab.open(t, one.program.link, DESKTOP),
    await Tab.open(t, one.program.link, DESKTOP),
  ];
  const takeOver = async (tab, leave, move) => {
    const joins = () => tab.page.evaluate(() => window.joins);
    const before = await joins();
    await leave();
    await until(joins, before + 1);
    await tab.connection("open");
    await tab.play(move);
  };
  await one.play("C3");
  await three.names("C3", /black/);
  await takeOver(three, () => one.page.close(), "G7");
  await two.names("G7", /white/);
  const freeze = () => two.page.evaluate(() => document.dispatchEvent(new Event("freeze")));
  await takeOver(three, freeze, "E5");
  await three.press("Library");
  await three.reads(".entries", /3 moves/);
  assert.equal(await three.find(".entries li").count(), 1);
});

test("with the storage full it says so, and stores the moves once there is room", async (t) => {
  const tab = await Tab.start(t, "-s 9 --mode manual", PHONE);
  await tab.play("C3");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const { origin } = new URL(tab.program.link);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.reload();
  await tab.play("G7");
  await tab.reads(".trouble", /full/);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.play("E5");
  await tab.reads(".trouble", "");
  await tab.reload();
  await until(() => tab.points("black"), ["C3", "E5"]);
});

test("where nothing can be stored it plays all the same, and says so", async (t) => {
  const running = await program(t, "-s 9 --level 20k");
  // The browser finds this name on loopback, but doesn't trust it as it does 127.0.0.1.
  const tab = await Tab.open(t, running.link.replace("127.0.0.1", "plain.test"), PHONE);
  await tab.play("C3");
  await tab.notes(/store nothing here/);
  await (await openDevice(tab))(/needs an https link/);
});

test("all data goes from one device to the native program, and from there to another", async (t) => {
  const phone = await Tab.start(t, "-s 9 --mode manual", PHONE);
  await phone.play("C3 G7");
  await phone.paste("(;SZ[9]GN[Mine];B[ee]C[Tengen])");
  await phone.reads(".study-title", "Mine");
  await openDevice(phone);
  const download = phone.page.waitForEvent("download");
  await phone.press(/^Export all/);

  const { folder } = phone.program;
  const env = { ...process.env, PONNUKI_HOME: folder };
  const native = (...words) => String(execFileSync(PROGRAM, words, { env }));
  const news = /New or longer games: 1\. New studies: 1/;
  assert.match(native("data", "import", await (await download).path()), news);
  assert.match(native("games", "export", "last"), /B\[cg\]\s*;W\[gc\]/);
  native("data", "export", join(folder, "all"));

  const tablet = await Tab.start(t, "--mode manual", PHONE);
  const reads = await openDevice(tablet);
  await tablet.choose(/^Import data/, { name: "game.sgf", buffer: Buffer.from("(;SZ[9];B[ee])") });
  await reads(/not a file of Ponnuki's data/);
  await tablet.choose(/^Import data/, join(folder, "all"));
  await reads(news);
  await tablet.reload();
  await tablet.press("Library");
  await tablet.reads(".entries", /2 moves.*Mine/);
});

test("games are imported from files and folders, but from no other host", async (t) => {
  const tab = await Tab.start(t, "", PHONE);
  await tab.press("Library");
  await tab.press("Import games…");
  assert.match(await tab.page.getByRole("dialog").innerText(), /A folder.*inside it$/s);
});

test("a link's bad options are left out, with the reason", async (t) => {
  const tab = await Tab.start(t, "--size 99", PHONE);
  await tab.notes(/options in this link were left out: \w+/);
});
