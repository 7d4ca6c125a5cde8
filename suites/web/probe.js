// Loads a net into the site's own WebAssembly, to set it beside the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const BUILT_IN = "crates/engine/nets/built-in.bin.gz";

/** Gives a page `probe`, which is crates/browser's `Probe` for this net, from the site at this link. */
export async function loadProbe(page, link, net) {
  // The board's own page may not run WebAssembly, which only its workers need.
  await page.goto(`${link}licences.txt`);
  await page.evaluate(async (base64) => {
    const { compileProgram, startProgram } = await import("./site/program.js");
    const { Probe } = await import("./site/bindings.js");
    await startProgram(await compileProgram(), {});
    window.probe = new Probe(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  }, readFileSync(net).toString("base64"));
}

/** Each is a board's side, and a game on it. */
const GAMES = [
  [9, "E5 C4 C5 B5 C6 D4 E4 D3 G3 B6 C7"],
  [13, "D4 K10 K4 D10 L8 C6 F3 H11"],
  [19, "Q16 D4 Q3 D16 R6 C14 F17 F16 G16 F15 E17 D17 K17 O17 O16 N16"],
];

/** The net's opinion with the native program's 32-bit floats, in the form of `Probe::evaluate`. */
function natively(program, net, side, moves) {
  const plays = moves.map((move, turn) => `play ${"bw"[turn % 2]} ${move}`);
  const setUp = [`boardsize ${side}`, "kata-set-rules chinese", "komi 7.5"];
  const input = `${[...setUp, ...plays, "kata-raw-nn 0"].join("\n")}\n`;
  const flags = ["gtp", "--net", net, "--precision", "exact", "--threads", "1"];
  const words = String(execFileSync(program, flags, { input })).split(/\s+/);
  const after = (name, count = 1) =>
    words
      .slice(words.indexOf(name) + 1)
      .slice(0, count)
      .map(Number);
  const sign = moves.length % 2 ? 1 : -1;
  return [
    [...after("policy", side * side), ...after("policyPass")].map((it) => (it >= 0 ? it : -1)),
    after(sign > 0 ? "whiteWin" : "whiteLoss")[0],
    sign * after("whiteLead")[0],
    after("whiteOwnership", side * side).map((it) => sign * it),
  ];
}

/** The greatest difference in each output between the page's probe and the native program. */
export async function differences(page, program, net) {
  const worst = { policy: 0, win: 0, lead: 0, ownership: 0 };
  for (const [side, game] of GAMES) {
    const moves = game.split(" ");
    const letter = (index) => String.fromCharCode(97 + index);
    const point = (move) =>
      letter("ABCDEFGHJKLMNOPQRST".indexOf(move[0])) + letter(side - move.slice(1));
    const nodes = moves.map((move, turn) => `;${"BW"[turn % 2]}[${point(move)}]`);
    const sgf = `(;SZ[${side}]RU[Chinese]KM[7.5]${nodes.join("")})`;
    const ours = JSON.parse(await page.evaluate((text) => window.probe.evaluate(text), sgf));
    const native = natively(program, net, side, moves);
    Object.keys(worst).forEach((name, output) => {
      const [one, other] = [[ours[output]].flat(), [native[output]].flat()];
      assert.equal(one.length, other.length);
      worst[name] = Math.max(worst[name], ...one.map((it, at) => Math.abs(it - other[at])));
    });
  }
  return worst;
}
