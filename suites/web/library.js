// The library: importing, browsing, searching from a study, the openings and guessing.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, onEachDevice, PHONE, Tab, until } from "./harness.js";

const GAMES = {
  "a.sgf": "(;SZ[19]PB[Ann]PW[<b>Bo]DT[2023-05-01]RE[B+R];B[pd];W[qc];B[qd];W[pc];B[oc];W[ob])",
  "old/b.sgf": "(;SZ[19]PB[Cy]PW[Ann]DT[2024]RE[W+2.5];B[jj];W[dp];B[cq];W[cp];B[dq];W[fq])",
  "old/c.sgf": "(;SZ[9]PB[Bo]PW[Cy]DT[1999-01]RE[W+T];B[ee];W[cc];B[gc];W[cg])",
  "notes.txt": "Dear Bo",
};

async function withGames(t, device) {
  const tab = await Tab.start(t, "--mode manual", device);
  const folder = join(tab.program.folder, "games");
  mkdirSync(join(folder, "old"), { recursive: true });
  for (const [name, text] of Object.entries(GAMES)) writeFileSync(join(folder, name), text);
  await tab.press("Library");
  await tab.press("Import games…");
  await tab.choose(/^A folder/, folder);
  await tab.reads(".work-report p", "Added 3 games. 1 could not be read.");
  await tab.reads(".list-tools > span", "3 games");
  return tab;
}

const inRow = (tab, text, name) =>
  tab.hit(tab.find(".entries li").filter({ hasText: text }).getByRole("button", { name }));

onEachDevice(
  "a folder is imported, a corner shape found, and one of its games guessed",
  async (t, device) => {
    const tab = await withGames(t, device);
    await tab.hit(tab.find(".work-report summary"));
    await tab.reads(".work-report li", /^games\/notes\.txt: /);
    await tab.audit();
    await inRow(tab, "<b>Bo", "Study");
    await tab.press("To the start");
    for (let move = 0; move < 3; move++) await tab.press("Next move");
    await tab.press("In the library");
    await tab.reads(".explorer .facts", "1 game reaches this position.");
    await tab.press("Region");
    await tab.hit(tab.point("T19"));
    await tab.hit(tab.point("N13"));
    await tab.reads(".explorer .facts", "2 games have this shape.");
    await tab.names("Q17", /2 games, won 0%/);
    await tab.audit();
    await tab.press(/^Cy – Ann/);
    await tab.reads(".study-status", /Move 4 of 6/);
    await tab.names("D3", /2 games/);
    await tab.press("Guess the moves");
    await tab.reads(".prose", /Where did White play/);
    await tab.place("A1");
    await tab.reads(".answer", /The game went on at F3\. Your A1 loses [\d.]+ points/);
    await tab.reads(".prose", /whole game\. You have found 0 of 1/);
  },
);

test("games are filtered, tagged, deleted and restored", async (t) => {
  const tab = await withGames(t, PHONE);
  const listed = (names) => tab.reads(".entries b", names);
  await tab.find("input[type=search]").fill("cy 19x19");
  await listed("Cy – Ann");
  await inRow(tab, "Cy", /^More/);
  await tab.press("Tags…");
  await tab.page.getByRole("dialog").getByRole("textbox").fill("Club");
  await tab.press("OK");
  await tab.find("input[type=search]").fill("");
  await tab.hit(tab.find(".filters summary"));
  await until(() => tab.page.getByLabel("Tag").innerText(), /club/);
  await tab.page.getByLabel("Tag").selectOption("club");
  await listed("Cy – Ann");
  await tab.audit();
  await inRow(tab, "Cy", /^More/);
  await tab.press("Delete it");
  await listed("");
  await tab.press("Restore");
  await listed("Cy – Ann");

  await tab.page.getByLabel("Tag").selectOption("");
  await tab.press("My names…");
  await tab.page.getByRole("dialog").getByRole("textbox").fill("bo, Someone");
  await tab.press("OK");
  await tab.page.getByLabel("Result").selectOption("I lost");
  await listed("Bo – Cy");
  await tab.press("Review these");
  await tab.reads(".work-report p", /The reviews are done/);
});

test("dropped files are imported, in parts if they are large, and listed in pages", async (t) => {
  const tab = await Tab.start(t, "--mode manual", DESKTOP);
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const game = (number) => `(;SZ[9]PB[${number}]DT[${1900 + number}];B[ee])`;
    for (let number = 0; number < 40; number++)
      dataTransfer.items.add(new File([game(number)], `${number}`));
    dataTransfer.items.add(new File([game(50), " ".repeat(7e6), game(51)], "large"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await tab.reads(".work-report p", "Added 42 games.");
  await tab.press("Next page");
  await tab.reads(".pager span", "Page 2 of 2");
  assert.equal(await tab.find(".entries li").count(), 12);
});

test("the openings follow a study, and a region that is dragged keeps the analysis in it", async (t) => {
  const tab = await Tab.start(t, "--mode manual", DESKTOP);
  await tab.press("Library");
  await tab.press("Openings");
  await tab.reads(".next-moves button:first-child", /^Q16 pros \d+%, 30–15 kyu \d+%, loses/);
  await tab.press(/^Q16/);
  await tab.place("R17");
  await tab.reads(".explorer .facts", /^This corner/);
  await tab.press("Openings");
  await tab.press("Region");
  await tab.point("A1").dragTo(tab.point("C2"));
  await tab.press("Analyse");
  await tab.reads(".candidate-row b", /^[A-C][12]( [A-C][12])*$/);
  assert.equal((await tab.download("PDF")).subarray(0, 4).toString(), "%PDF");
  assert.equal((await tab.download("GIF")).subarray(0, 3).toString(), "GIF");
});
