// Takes a picture of every screen, at both sizes and in both themes: node suites/web/pictures.js FOLDER

import { join } from "node:path";
import { after } from "node:test";
import { closeBrowser, onEachDevice, program, Tab, until } from "./harness.js";

const SLOWLY = "web --no-open --listen 127.0.0.1:0 --seed 1 --pace 0.15";

async function shoot(tab, name) {
  for (const colorScheme of ["light", "dark"]) {
    await tab.page.emulateMedia({ colorScheme });
    const file = `${tab.touch ? "phone" : "desktop"}-${colorScheme}-${name}.png`;
    await tab.page.screenshot({ path: join(process.argv[2], file) });
  }
}

onEachDevice("one's own board", async (t, device) => {
  const tab = await Tab.start(t, "", device, null, { command: SLOWLY });
  await tab.reads(".play small", /13×13/);
  await shoot(tab, "home");
  await tab.press("Watch");
  await tab.find("select").first().selectOption("5k");
  await tab.press(/^Play/);
  await until(async () => (await tab.points("white")).length > 24);
  await tab.press("Manual");
  await tab.reads(".status", /to play/);
  await shoot(tab, "game");
  await tab.press("Count");
  await tab.reads(".status", /Mark the dead/);
  await shoot(tab, "count");
  await tab.press("Review");
  await tab.find(".entry").first().waitFor();
  await shoot(tab, "review");
  await tab.hit(tab.find(".entry").first());
  await tab.press("Hint");
  await tab.reads(".answer", /^Try/);
  await tab.place((await tab.points("circle"))[0]);
  await tab.reads(".answer", /^Right/);
  await shoot(tab, "mistake");
  await tab.press("Learn");
  await tab.reads(".suggested", /due|steps/);
  await shoot(tab, "contents");
  await tab.press(/^Ladders/);
  await tab.place("D5");
  await tab.reads(".answer", /three liberties/);
  await shoot(tab, "lesson");
  await tab.press("Library");
  await tab.reads(".entries", /moves/);
  await shoot(tab, "library");
  await tab.press("Study");
  await tab.press("Analyse");
  await tab.reads(".verdict", /leads|even/);
  await shoot(tab, "study");
  await tab.press("Help");
  await shoot(tab, "help");
});

onEachDevice("a club", async (t, device) => {
  const club = await program(t, "", { command: "serve --listen 127.0.0.1:0" });
  for (const [name, rank] of [
    ["Black Belt", "2k"],
    ["Newcomer", "12k"],
  ]) {
    const tab = await Tab.open(t, club.link, device);
    await tab.page.getByLabel("Your name").fill(name);
    await tab.page.getByLabel("Your rank").selectOption(rank);
    await shoot(tab, "join");
    await tab.press("Join");
    await tab.press("Close");
    await tab.press("Offer a game");
    await shoot(tab, "offer");
    await tab.press("Offer");
    await tab.reads("[aria-label=Challenges]", /Withdraw/);
    await shoot(tab, "lobby");
  }
});

after(closeBrowser);
