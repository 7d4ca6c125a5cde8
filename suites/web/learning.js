import assert from "node:assert/strict";
import { test } from "node:test";
import { onEachDevice, SITE, Tab, until } from "./harness.js";

const IN_ATARI =
  "(;SZ[9]KM[7]AB[cd][dd][ce][de][eg][fg][gf][gc][fb]AW[cc][dc][bd][be][ed][cf][ee][cg]PL[B])";

onEachDevice("A15 X14 X16: a lesson and a problem, from the first screen", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  await tab.press(/^New to Go/);
  await tab.reads(".suggested", /The object of the game/);
  await tab.audit();
  await tab.press(/^The object of the game/);
  await tab.play("D4");
  await tab.press("Next");
  await tab.reads(".prose", /Close the gap/);
  await tab.play("B4");
  await tab.reads(".answer", /further back/);
  await tab.audit();
  await tab.press("Try again");
  await tab.play("C4");
  // On the site a reload restarts the program too, which closes the lesson.
  if (!SITE) await tab.reload();
  await tab.press("Next");
  await tab.reads(".prose", /wall for free/);
  for (const name of ["A1", "A2", "B1", "B2"]) await tab.hit(tab.point(name));
  await tab.reads(".answer", /Four points/);
  await tab.press("Contents");
  await tab.reads(".suggested", /Liberties/);
  await tab.press(/^Sample positions/);
  await tab.press("Hint");
  await tab.names("B1", /circle/);
  await tab.press("Contents");
  const book = { name: "book.sgf", buffer: Buffer.from("(;SZ[9]AW[aa]AB[ab]C[<b>Take it];B[ba])") };
  await tab.choose("Load problems…", book);
  await tab.reads(".prose", "<b>Take it");
  await tab.play("B9");
  await tab.reads(".answer", "Right.");
  await tab.press("Board");
  await until(() => tab.screen(), "game");
});

onEachDevice("the coach warns, and a review explains the mistake", async (t, device) => {
  const tab = await Tab.start(t, "--coach --level 5k", device);
  await tab.paste(IN_ATARI);
  await until(() => tab.screen(), "study");
  await tab.press("Play from here");
  await until(() => tab.screen(), "game");
  await tab.play("A1");
  await tab.reads(
    ".advice",
    /Coach: Black A1 lost about \d+ points\. The group at C6 was left in atari/,
  );
  await tab.press("Play on");
  await tab.reads(".status", /your move/);
  await tab.press("Resign");
  await tab.press("Yes");
  await tab.press("Review");
  await tab.reads(".entry", /Move 1: Black A1/);
  await tab.audit();
  await tab.press(/^Move 1/);
  await tab.reads(".prose", /Find a better move/);
  await tab.play("J9");
  await tab.reads(".answer", /J9 loses about/);
  await tab.press("Try again");
  await tab.play("D4");
  await tab.reads(".answer", /^Right\..*left in atari/);
});

onEachDevice("a review grades each move, weighs another, and is kept", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  await tab.paste(IN_ATARI.replace(")", "PB[Ann];B[ai];W[dh])"));
  await until(() => tab.screen(), "study");
  await tab.press("Review");
  await tab.reads(".answer", /^Black A1 lost about.*left in atari.*Better was D4/);
  await tab.reads(".reason", /left in atari/);
  await tab.names("A1", /mistake/);
  await tab.names("C6", /square/);
  await tab.names("D4", /label 1/);
  await tab.reads(".entry", /Opening, 1-2 Black \d+\.\d, White/);
  await tab.audit();
  await tab.place("J9");
  await tab.reads(".answer", /^Black J9 loses about.*The move of the game lost/);
  await tab.press("Next move");
  await tab.names("D2", /(best|good) move/);
  await tab.press(/^I played Black/);
  await tab.reads(".entry", (entries) => !entries.includes("I played"));
  await tab.press("Close");
  await until(() => tab.screen(), "study");
  await tab.press("Review");
  await tab.reads(".entry", (entries) => /Look deeper/.test(entries) && !/I played/.test(entries));
});

onEachDevice("a review offers a stronger net, until that is declined", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  const review = async () => {
    await tab.paste("(;SZ[7];B[aa];W[dd])");
    await until(() => tab.screen(), "study");
    await tab.press("Review");
    await tab.reads(".entry", /Move 1/);
  };
  await review();
  await tab.reads(".analyst", "Reviewed with the built-in net");
  await tab.reads(".net-offer", /b10c128, 11 MB, licence reported as CC0/);
  await tab.audit();
  await tab.press("Download");
  await tab.reads(".net-offer", /b10c128 was not downloaded/);
  await tab.press("Never ask");
  await tab.notes(/won't be asked again/);
  tab.mayLoseConnection = true;
  await tab.program.restart();
  await tab.reload();
  await review();
  assert.ok(await tab.find(".net-offer").isHidden());
});

test("live analysis goes on when the analyst can't", async (t) => {
  const tab = await Tab.start(t, "--analyst false");
  await tab.paste("(;SZ[7];B[dd])");
  await until(() => tab.screen(), "study");
  await tab.press("Analyse");
  await tab.reads(".analysis .fault", /takes over from the analyst: the engine has stopped/);
  await tab.reads(".analyst", "Analysed with the built-in net");
  await tab.reads(".verdict", /leads|even/);
});
