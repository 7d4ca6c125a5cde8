// Takes a picture of every screen at both sizes, and lists text that is cut off or left in English:
//
//     node suites/web/pictures.js FOLDER [LANGUAGE [PATTERN]]
//
// A PATTERN such as `phone game` picks some of the tests. THEME=dark takes the dark theme.
// With PONNUKI_SITE=FOLDER, the pattern `site` takes the screen that only the static site has.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { closeBrowser, DEVICES, program, SITE, Tab, until, WALLS } from "./harness.js";
import { proofread } from "./proofread.js";

const [folder, tag = "en", pattern = ""] = process.argv.slice(2);
const { say } = await import(`../../crates/server/web/labels/${tag}.js`);

const OPENING = "Q16 D4 Q3 D16 R5 C14 F3 D6 K4 O17 R14 K16 F17 E17 F16 D13 P17 O16 Q10 C10";
/** Black loses a stone in the corner, which a review finds at once. */
const BLUNDER = "(;SZ[7]KM[0.5]PB[Ann]PW[Bo];B[aa];W[dd];B[gg];W[ba];B[ga];W[ab])";

/** `walk` goes through some screens, and is given a function that takes each one's picture. */
function screens(name, walk) {
  for (const [kind, size] of DEVICES.filter(([it]) => `${it} ${name}`.match(pattern))) {
    test(`${kind} ${name}`, async (t) => {
      const faults = [];
      async function shoot(tab, screen) {
        await tab.answered();
        const fullPage = !screen.startsWith("game") && !(await tab.isInDialog());
        await tab.page.screenshot({ path: join(folder, `${tag}-${kind}-${screen}.png`), fullPage });
        faults.push(...(await proofread(tab, tag)).map((fault) => `${screen}: ${fault}`));
      }
      await walk(t, { ...size, locale: tag, colorScheme: process.env.THEME }, shoot);
      assert.ok(faults.length === 0, `\n${faults.join("\n")}`);
    });
  }
}

/** Sends inputs as the page would, which is quicker than pressing, and the same in any language. */
function send(tab, ...inputs) {
  return tab.page.evaluate(async (all) => {
    const { app } = await import(document.querySelector("script[src$='main.js']").src);
    for (const input of all) await app.session.send(input);
  }, inputs);
}

const command = (type) => ({ game: { type } });
const moves = (names, lines) =>
  names.split(" ").map((name) => {
    const at = ["ABCDEFGHJKLMNOPQRST".indexOf(name[0]), lines - Number(name.slice(1))];
    return { game: { type: "select", at } };
  });

/** Opens a dialog with the button of this name, takes its picture and closes it. */
async function dialog(tab, shoot, button, screen) {
  await tab.press(button);
  await shoot(tab, screen);
  await tab.keys("Escape");
}

screens("home", async (t, device, shoot) => {
  const tab = await Tab.start(t, "", device);
  await tab.reads(".play small", /×/);
  await shoot(tab, "home");
  await tab.unfold(tab.page.getByLabel(say.komi(), { exact: true }));
  await tab.page.getByLabel(say.komi(), { exact: true }).fill("1.2");
  await tab.reads(".fault", /./);
  await shoot(tab, "options");
  await dialog(tab, shoot, say.keys.help(), "help");
});

if (SITE)
  screens("site", async (t, device, shoot) => {
    const tab = await Tab.start(t, "", device);
    await tab.press(say.site.thisDevice());
    await tab.page.getByText(say.site.netBuiltIn()).waitFor();
    await shoot(tab, "device");
  });

screens("game", async (t, device, shoot) => {
  const tab = await Tab.start(
    t,
    "-s 19 --mode manual --clock 10m+5x30s --name Ann --opponent Bo",
    device,
  );
  await send(tab, ...moves(OPENING, 19), command("pass"));
  await shoot(tab, "game");
  await tab.press(say.menu());
  await tab.hit(tab.page.locator("dialog[open] summary"));
  await shoot(tab, "game-menu");
  await tab.keys("Escape");
  await send(tab, { new_game: { size: "7", mode: "manual" } }, ...moves(`${WALLS} B6 A1`, 7));
  await send(tab, command("count"));
  await tab.find(".mark.dead").first().waitFor({ state: "attached" });
  await shoot(tab, "game-count");
  await send(tab, command("accept"), command("accept"));
  await shoot(tab, "game-result");
  await send(tab, { new_game: { size: "9", level: "12k" } });
  await shoot(tab, "game-start");
  for (const edition of ["acornsoft", "xgo", "justgames", "replica"]) {
    await send(tab, { new_game: { edition } });
    await shoot(tab, `game-${edition}`);
  }
});

screens("study", async (t, device, shoot) => {
  const tab = await Tab.start(t, "", device);
  await tab.paste(BLUNDER);
  await until(() => tab.screen(), "study");
  await tab.press(say.analyse());
  await tab.find(".candidate-row").first().waitFor();
  await shoot(tab, "study");
  await tab.press(say.analyse());
  for (const [tool, answer] of [
    [say.solve.switch(), "solution"],
    [say.browse.openings(), "explorer"],
  ]) {
    await tab.press(tool);
    await tab.reads(`.${answer} .results`, /./);
    await shoot(tab, answer);
    await tab.press(tool);
  }
  await dialog(tab, shoot, say.details(), "details");
  await dialog(tab, shoot, say.saveAsButton(), "save-as");
  await send(tab, command("review"));
  await tab.find(".entry").first().waitFor();
  await shoot(tab, "review");
  await tab.hit(tab.find(".entry").first());
  await shoot(tab, "mistake");
  await tab.press(say.library.title());
  await tab.find(".entries").first().waitFor();
  await tab.hit(tab.find(".filters summary"));
  await shoot(tab, "library");
  await dialog(tab, shoot, say.browse.importGames(), "import");
  await tab.paste("5 7\n#\n. . @ O .\n. . @ O .\n#\n0 0 0 0");
  await tab.notes(/xgo/);
  await shoot(tab, "damaged");
});

screens("learning", async (t, device, shoot) => {
  const tab = await Tab.start(t, "", device);
  for (const screen of ["lesson", "problem"]) {
    await tab.press(say.keys.learn());
    await tab.find(".entry").first().waitFor({ state: "attached" });
    if (screen === "lesson") await shoot(tab, "contents");
    else {
      await tab.hit(tab.find(".moment button").first());
      await shoot(tab, "problems");
      await dialog(tab, shoot, say.problems.printSheet(), "sheet");
    }
    await tab.hit(tab.find(".entry").filter({ visible: true }).first());
    await shoot(tab, screen);
    await tab.press(say.board());
    await until(() => tab.screen(), "game");
  }
});

screens("club", async (t, device, shoot) => {
  const club = await program(t, "", { command: "serve --listen 127.0.0.1:0 --name Tengen" });
  async function join(link, name, rank) {
    const tab = await Tab.open(t, link, device);
    await tab.page.getByLabel(say.yourName()).fill(name);
    await tab.page.getByLabel(say.yourRank()).selectOption(rank);
    if (name === "Bo") await shoot(tab, "join");
    await tab.press(say.join());
    await tab.page.getByLabel(say.link(), { exact: true }).waitFor();
    await tab.keys("Escape");
    return tab;
  }
  const ann = await join(club.run("serve organiser").trim(), "Ann", "2k");
  await ann.press(say.offerAGame());
  await shoot(ann, "offer");
  await ann.press(say.offer());
  await dialog(ann, shoot, say.yourAccount(), "account");
  for (const [place, screen] of ["tournaments", "classes", "organise"].entries()) {
    await ann.hit(ann.find(".tabs > nav button").nth(place + 1));
    await shoot(ann, screen);
  }
  const bo = await join(club.link, "Bo", "29k");
  await shoot(bo, "lobby");
  await bo.press(say.acceptChallenge());
  await bo.find(".move-list").waitFor();
  await shoot(bo, "game-shared");

  await ann.page.goto(`${club.link}?tab=tournaments`);
  await ann.press(say.tournament.newTournament());
  await ann.page.locator("dialog[open] input").first().fill("Tengen");
  await shoot(ann, "new-tournament");
  for (const name of ["create", "enter", "addPlayer"]) await ann.press(say.tournament[name]());
  await ann.page.locator("dialog[open] input").first().fill("Bo");
  await shoot(ann, "add-player");
  await ann.press(say.tournament.addPlayer());
  await ann.press(say.tournament.pairRound(1));
  await ann.page.getByRole("button", { name: say.tournament.startGames() }).waitFor();
  await shoot(ann, "round");
  await ann.page.goto(`${club.link}?tab=study`);
  await dialog(ann, shoot, say.class.setProblems(), "set-problems");
  await ann.press(say.class.teachEmpty());
  await ann.press("9×9");
  await ann.find(".class").waitFor();
  await shoot(ann, "teaching");
});

after(closeBrowser);
