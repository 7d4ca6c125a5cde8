// A club evening in three browsers, one of them a phone's. With `PICTURES=FOLDER` it also takes a
// picture of each step, to look through.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, program, Tab, until } from "./harness.js";

/** In each, Black captures at A5. */
const PROBLEMS = ["", "[ee]"].map(
  (stone) => `(;SZ[5]AB[ca][bb]${stone}AW[ba]PL[B];B[aa]C[Correct])`,
);

/** Checks a screen as it stands. */
async function look(tab, name) {
  await tab.answered();
  if (process.env.PICTURES)
    await tab.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), fullPage: true });
  await tab.audit();
}

const follow = (tab, name) => tab.hit(tab.page.getByRole("link", { name, exact: true }).first());
const labelled = (tab, label) => tab.page.getByLabel(label).last();

async function joinWith(t, link, name, rank, device) {
  const tab = await Tab.open(t, link, device);
  await labelled(tab, "Your name").fill(name);
  await labelled(tab, "Your rank").selectOption(rank);
  await tab.press("Join");
  await labelled(tab, /^Link$/).waitFor();
  await tab.press("Close");
  return tab;
}

async function invite(sensei) {
  await sensei.press("Your account");
  await sensei.press("Invite someone");
  const link = await until(() => labelled(sensei, /^Link$/).inputValue(), /#invite=/);
  await sensei.press("Close");
  return link;
}

/** Ann and Bo play in their browsers, and the teacher meets a visitor on a real board. */
async function playARound({ sensei, ann, bo }) {
  await sensei.press("Tournaments");
  await sensei.press("New tournament");
  await labelled(sensei, /^Name/).fill("Friday <b>Cup");
  await labelled(sensei, /^Board/).selectOption("9");
  await look(sensei, "01-new-tournament");
  await sensei.press("Create");
  await sensei.press("Enter");
  await sensei.press("Add a player");
  await labelled(sensei, /^Name/).fill("Cy Visitor");
  await labelled(sensei, /^Rank/).selectOption("1d");
  await sensei.press("Add a player");
  for (const pupil of [ann, bo]) {
    await pupil.press("Tournaments");
    await pupil.press("Open");
    await pupil.press("Enter");
  }
  await sensei.reads(".tournament-head", /Friday <b>Cup McMahon · 4 players/);
  await sensei.press("Pair round 1");
  await bo.reads("li.yours", /Bo 20k Ann 10k Board 2 · yours · no komi/);
  await look(bo, "02-paired-phone");
  await sensei.press("Start the games here");
  await sensei.press("Yes");

  await bo.reads(".status", /your move/);
  await bo.play("A1");
  await ann.names("A1", /black/);
  await ann.play("E5");
  await bo.names("E5", /white/);
  await bo.press("Resign");
  await bo.press("Yes");
  await sensei.reads("[aria-label='Round 1']", /White won/);
  await sensei.press("Result");
  await sensei.press("Jigo");
  await sensei.reads(".wide-table", /Sensei 3d 30½ .*Ann 10k 21 11 20 4\+\/w1/);
  await look(sensei, "03-standings");
  const download = sensei.page.waitForEvent("download");
  await sensei.press("EGF file");
  assert.match(readFileSync(await (await download).path(), "utf8"), /Visitor Cy +1d XX/);
  for (const pupil of [ann, bo]) await follow(pupil, "Club");
  await bo.press("Tournaments");
  await bo.press("Open");
  await bo.reads("tr.yours", /Bo 20k 10 20 11 3-\/b1/);
  await look(bo, "04-standings-phone");
}

async function reviewTogether({ sensei, ann, bo }) {
  await sensei.press("Teach");
  for (const pupil of [ann, bo]) {
    await pupil.press("Study");
    await follow(pupil, "Join");
    await pupil.reads(".class-bar", "You are following Sensei.");
  }
  await sensei.press("Next move");
  await sensei.names("A1", /black/);
  await sensei.press("Triangle");
  await sensei.hit(sensei.point("A1"));
  await labelled(sensei, "Comment on this move").fill("Too near the edge.");
  await bo.names("A1", /triangle/);
  await until(() => labelled(bo, "Comment on this move").inputValue(), "Too near the edge.");
  await sensei.press("Analyse");
  await bo.reads(".verdict", /leads/);
  await look(bo, "05-following-phone");

  await bo.play("C3");
  await bo.reads(".class-bar", /on your own/);
  await sensei.reads(".class", /Bo \(wandering\)/);
  await look(bo, "06-wandering-phone");
  await sensei.press("Ann");
  await ann.reads(".class-bar", /You have the stones/);
  await sensei.press("Analyse");
  await ann.play("G7");
  await sensei.names("G7", /white/);
  await look(sensei, "07-teaching");
  assert.deepEqual(await bo.points("white"), ["C3"]);
  await bo.press("Back to the teacher");
  await until(() => bo.points("white"), ["G7"]);
  for (const tab of [sensei, ann, bo]) await follow(tab, "Club");
}

async function setProblems({ sensei, ann, bo }) {
  await sensei.press("Set problems");
  await labelled(sensei, "Title").fill("Atari");
  await labelled(sensei, /^From/).selectOption("");
  const buffer = Buffer.from(PROBLEMS.join("\n"));
  await labelled(sensei, /^File/).setInputFiles({
    name: "atari.sgf",
    mimeType: "text/plain",
    buffer,
  });
  await look(sensei, "08-set-problems");
  await sensei.press("Set them");
  await bo.reads("[aria-label='Problems for the club']", /Atari 0 of 2 solved/);
  await look(bo, "09-study-phone");
  for (const [pupil, point] of [
    [bo, "A5"],
    [ann, "D2"],
  ]) {
    await follow(pupil, "Solve");
    await pupil.place(point);
    await pupil.find(`.answer[data-solved=${pupil === bo}]`).waitFor();
  }
  await look(bo, "10-solved-phone");
  await sensei.press("Results");
  await until(
    () => sensei.page.locator("dialog tbody").innerText(),
    /Ann\s+✗\s+·\s+Bo\s+✓\s+·\s+Solved by\s+1\s+0/,
  );
  await look(sensei, "11-results");
  await sensei.press("Close");
}

test("a club evening: invitations, a round, a review, problems, a removal and a restored backup", async (t) => {
  const club = await program(t, "", { command: "serve --listen 127.0.0.1:0" });
  club.run("serve settings --name Tengen --invite-only yes");
  const organiser = new URL(club.run("serve organiser").trim(), club.link).href;
  const sensei = await joinWith(t, organiser, "Sensei", "3d", DESKTOP);
  const ann = await joinWith(t, await invite(sensei), "Ann", "10k", DESKTOP);
  const bo = await joinWith(t, await invite(sensei), "Bo", "20k", PHONE);
  const everyone = { sensei, ann, bo };
  await playARound(everyone);
  await reviewTogether(everyone);
  await setProblems(everyone);

  for (const tab of [sensei, ann, bo]) tab.mayLoseConnection = true;
  for (const name of ["Organise", "Manage Ann", "Remove", "Yes"]) await sensei.press(name);
  await until(() => ann.page.locator(".banner").innerText(), /member/);

  club.run("serve backup backup.sqlite");
  await club.kill();
  const folder = join(club.folder, "data", "club");
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  copyFileSync(join(club.folder, "backup.sqlite"), join(folder, "ponnuki.sqlite"));
  await club.restart();
  await bo.page.goto(`${club.link}?tab=study`);
  await bo.reads("[aria-label='Problems for the club']", /Atari 1 of 2 solved/);
  await follow(bo, "Join");
  await bo.names("G7", /white/);
  await sensei.page.goto(`${club.link}?tab=tournaments&id=1`);
  await sensei.reads(".wide-table", /Ann 10k withdrawn 21/);
  await sensei.press("Pair round 2");
  await sensei.reads("[aria-label='Round 2']", /has the bye/);
  await look(sensei, "12-restored");
  await sensei.press("All tournaments");
  await sensei.press("Enter a game from a real board");
  await labelled(sensei, /^Black/).fill("Bo");
  await labelled(sensei, /^White/).fill("Sensei");
  await sensei.press("Save");
  await sensei.notes("The game is on the ladder.");
  await sensei.press("Study");
  await sensei.choose("Teach from a file…", { name: "a.sgf", buffer: Buffer.from(PROBLEMS[0]) });
  await sensei.names("B5", /white/);
  const stranger = await Tab.open(t, club.link, PHONE);
  await stranger.reads(".welcome", /by invitation/);
});
