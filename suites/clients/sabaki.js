// Sabaki's GTP library drives our engine: by itself, and on the command line that KataGo's users have.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

const { SABAKI, PONNUKI, KATAGO_B6, KATAGO_CONFIG } = process.env;
const { ControllerStateTracker } = createRequire(`${SABAKI}/`)("@sabaki/gtp");

const LAUNCHES = {
  alone: ["gtp", "--visits", "16"],
  "as KataGo": [
    "gtp",
    "-model",
    KATAGO_B6,
    "-config",
    KATAGO_CONFIG,
    "-override-config",
    "maxVisits=16",
  ],
};

/** Moves such as "B C3, W D4", as Sabaki keeps them. */
const plays = (moves) => moves.split(", ").map((move) => ({ name: "play", args: move.split(" ") }));

for (const [name, flags] of Object.entries(LAUNCHES)) {
  test(`Sabaki runs the engine ${name}`, async (context) => {
    const tracker = ControllerStateTracker.fromController(PONNUKI, [...flags, "--threads", "1"]);
    const { controller } = tracker;
    context.after(() => controller.kill());
    const ask = async (line, follow) => {
      const [name, ...args] = line.split(" ");
      const { error, content } = await tracker.queueCommand({ name, args }, follow);
      assert.ok(!error, `${line}: ${content}`);
      return content.trim();
    };
    const stones = async () => {
      const rows = (await ask("showboard")).split("\n").filter((row) => /^ ?\d/.test(row));
      return ["X", "O"].map((mark) => rows.join("").split(mark).length - 1);
    };

    // It steps through a handicap game, and back into a variation that ends in a suicide.
    const handicap = { name: "set_free_handicap", args: ["C3", "E5"] };
    const opening = [handicap, ...plays("W A2, B A1, W B2, B G1, W C1")];
    await tracker.sync({ komi: 0.5, boardsize: [7, 6], history: [...opening, ...plays("B D4")] });
    assert.deepEqual(await stones(), [5, 3]);
    await tracker.sync({ history: [...opening, ...plays("B B1")] });
    assert.deepEqual(await stones(), [3, 3]);

    // It analyses until it sends another command.
    let interruption;
    const lines = await ask("kata-analyze W 1", ({ line }) => {
      if (line.startsWith("info "))
        interruption ??= controller.sendCommand({ name: "protocol_version" });
    });
    assert.match(lines, /^info move \w+ visits \d+ .*winrate \d\.\d+ .*scoreLead -?\d.* pv \w+/);
    assert.equal((await interruption).content, "2");

    // It has the engine play both sides to the end, and follows every move.
    await tracker.sync({ komi: 8.5, boardsize: [7, 7], history: [] });
    const moves = [];
    while (moves.at(-1) !== "resign" && moves.slice(-2).join() !== "pass,pass") {
      const thinking = await ask(`kata-genmove_analyze ${"BW"[moves.length % 2]} 50`);
      moves.push(thinking.split("play ").at(-1));
      assert.ok(moves.length < 200);
    }
    const followed = tracker.state.history.map(({ args }) => args[1].toLowerCase());
    const played = moves.filter((move) => move !== "resign").map((move) => move.toLowerCase());
    assert.deepEqual(followed, played);
    assert.match(await ask("final_score"), /^[BW]\+\d+\.5$/);
    assert.equal(await ask("quit"), "");
  });
}
