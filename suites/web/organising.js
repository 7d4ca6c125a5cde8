// A club's own page: organisers, accounts, guests, long lists, and a shared game on a phone.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, program, Tab, until } from "./harness.js";

const SERVE = { command: "serve --listen 127.0.0.1:0" };

async function join(t, link, name, device) {
  const tab = await Tab.open(t, link, device);
  await tab.page.getByLabel("Your name").fill(name);
  await tab.press("Join");
  tab.link = await tab.page.getByLabel("Link", { exact: true }).inputValue();
  await tab.press("Close");
  return tab;
}

/** Whether all of an element is on the screen. */
async function isInSight(tab, locator) {
  const box = await locator.boundingBox();
  return box.y >= 0 && box.y + box.height <= tab.page.viewportSize().height;
}

test("an organiser runs a club from a phone", async (t) => {
  const club = await program(t, "", SERVE);
  const ann = await join(t, club.run("serve organiser").trim(), "Ann", PHONE);
  const bo = await join(t, club.link, "Bo", DESKTOP);

  // A form keeps its choices, and a challenger hears of a refusal.
  await bo.press("Challenge");
  await bo.page.locator("select[name=game]").selectOption("capture");
  await bo.page.getByLabel("Board").selectOption("9");
  await bo.press("Offer");
  await ann.reads("[aria-label=Challenges]", /9×9 · capture Go[\s\S]*unrated/);
  await ann.press("Decline");
  await bo.reads("[aria-label=Challenges]", /Ann has declined your challenge/);
  await bo.reload();
  await bo.press("Challenge");
  assert.equal(await bo.page.getByLabel("Board").inputValue(), "9");
  await bo.press("Offer");
  await ann.press("Accept");
  await bo.reads(".terms", /capture Go/i);
  await ann.hit(ann.page.getByRole("link", { name: "Club" }));
  await ann.reads("[aria-label='Your games']", /Black has 1[12]:\d\d/);

  await ann.press("Organise");
  await ann.press("Manage Bo");
  await ann.page.locator("dialog").getByLabel("Name").fill("\u0410nn");
  await ann.press("Rename");
  await until(() => ann.page.locator("dialog .fault").innerText(), /looks too much like/);
  await ann.page.locator("dialog").getByLabel("Name").fill("Robert");
  await ann.press("Rename");
  await bo.reads(".seat.near", /Robert/);
  await ann.press("End");
  await ann.press("Ann wins");
  await bo.reads(".advice", /An organiser has ended the game/);
  await ann.press("Annul");
  await ann.press("Yes");
  await ann.reads("[aria-label='Finished games']", /Annulled/);
  await ann.page.getByLabel("By invitation").check();
  await ann.press("Save");
  await ann.press("Invite someone");
  await ann.press("Close");
  await ann.audit();
  await ann.press("Withdraw");
  await ann.press("Manage Robert");
  await ann.press("Remove");
  await ann.press("Yes");
  await until(() => bo.page.locator(".banner").innerText(), /no longer a member/);
  await ann.reads("[aria-label='What organisers have done']", /Ann removed Robert.*withdrew/);
  await ann.page.goto(`${club.link}?language=ja`);
  await ann.hit(ann.find(".tabs > nav button").last());
  await ann.reads("li small", /Ann Robertさんを退会させました/);
});

test("another member's link asks before it signs in, and a member signs out and leaves", async (t) => {
  const club = await program(t, "", SERVE);
  const [ann, bo] = [
    await join(t, club.link, "Ann", DESKTOP),
    await join(t, club.link, "Bo", PHONE),
  ];
  await ann.page.goto(bo.link);
  await Promise.all([ann.page.waitForEvent("load"), ann.press("Stay as Ann")]);
  await ann.reads("> h2", "Ann, 30k");
  await ann.page.goto(bo.link);
  await ann.press("Switch to Bo");
  await ann.reload();
  await ann.reads("> h2", "Bo, 30k");

  for (const [tab, action] of [
    [ann, "Sign out"],
    [bo, "Leave the club"],
  ]) {
    await tab.press("Your account");
    await tab.press(action);
    await tab.press("Yes");
    await tab.reads("> h2", /Welcome/);
  }
  assert.equal(club.run("players"), "Ann  30k\n");
});

test("a friend on a phone needs only a link, looks back, and misses no word or question", async (t) => {
  const club = await program(t, "", SERVE);
  const host = await Tab.open(t, club.link, DESKTOP);
  await host.press("Play a friend by link");
  await host.page.getByLabel("Komi").fill("2.5");
  await host.page.getByLabel("Clock").selectOption("3m+3s");
  await host.page.locator("dialog").getByLabel("Your name").fill("Ann");
  await host.audit();
  await host.press("Open a table");
  const link = await host.page.getByLabel("Link", { exact: true }).inputValue();
  await host.hit(host.page.getByRole("link", { name: "Go to the table" }));
  await host.reads(".terms", /komi 2.5/);
  const friend = await Tab.open(t, link, { ...PHONE, viewport: { width: 360, height: 640 } });
  await friend.reads(".far .clock", /^2:5\d$/);
  await host.play("D4");
  await friend.reads(".near .seat-badge", "Your move");
  await friend.play("Q16");
  await host.play("Q4");

  await host.page.getByPlaceholder("Say something").fill("Oops");
  await host.press("Send");
  await friend.reads(".unread", "Ann Oops");
  assert.ok(await isInSight(friend, friend.find(".unread")));
  await host.press("Undo");
  await friend.reads(".moment", "Accept Play on");
  assert.ok(await isInSight(friend, friend.find(".standing")));
  await friend.audit();
  await friend.press("Play on");

  await friend.press("Previous move");
  await friend.reads(".looking-back", /Move 2 of 3/);
  await until(() => friend.points("black"), ["D4"]);
  await friend.audit();
  await friend.press("Back to the game");
  await until(() => friend.points("black"), ["D4", "Q4"]);
});

test("a long list is read a page at a time, and a change fetches only what is on show", async (t) => {
  const club = await program(t, "", SERVE);
  const lines = Array.from({ length: 5000 }, (_, number) => `Player ${number} 5k\n`);
  writeFileSync(`${club.folder}/go.players`, lines.join(""));
  club.run("players import");
  const tab = await Tab.open(t, club.link, DESKTOP, () => {
    window.received = 0;
    const listen = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        const data = listen.call(this);
        if (!this.isCounted) window.received += data.length;
        this.isCounted = true;
        return data;
      },
    });
  });
  await tab.press("Next");
  await tab.reads("[aria-label='Directory of players'] li:first-child", "Player 20 5k");
  const before = await tab.page.evaluate(() => window.received);
  await join(t, club.link, "Ann", DESKTOP);
  await tab.reads("[aria-label=Ladder]", /Ann 30k/);
  await tab.reads("[aria-label='Directory of players'] li:first-child", "Player 19 5k");
  assert.ok((await tab.page.evaluate(() => window.received)) - before < 3000);
});

test("an organiser's tab follows settings that were changed elsewhere", async (t) => {
  const club = await program(t, "", SERVE);
  const ann = await join(t, club.run("serve organiser").trim(), "Ann", PHONE);
  const elsewhere = await Tab.open(t, ann.link, DESKTOP);
  for (const tab of [ann, elsewhere]) await tab.press("Organise");
  await elsewhere.page.getByLabel("By invitation").check();
  await elsewhere.press("Save");
  await ann.reads("[aria-label=Invitations]", /Invite someone/);
});
