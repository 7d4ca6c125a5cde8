import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CORPUS, DESKTOP, onEachDevice, Tab, until } from "./harness.js";

const RECORD = "(;SZ[9]PB[<img src=x>]XY[kept];B[ee]C[<script>alert(1)</script>](;W[cc])(;W[gg]))";

onEachDevice("a record is edited, analysed and saved", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  await tab.choose("Open a record…", { name: "mine.sgf", buffer: Buffer.from(RECORD) });
  await tab.reads(".players", /<img src=x>/);
  await tab.press("Next move");
  await until(() => tab.find("textarea").inputValue(), "<script>alert(1)</script>");
  await tab.play("C3");
  await tab.find("textarea").fill("A third way]");
  await tab.press("Triangle");
  await tab.hit(tab.point("E5"));
  await tab.names("E5", /triangle/);
  await tab.press("Set a black stone");
  await tab.play("A9");
  await tab.press("Undo");
  await until(() => tab.points("black"), ["E5"]);
  await tab.press("Details…");
  await tab.page.getByRole("textbox", { name: "White", exact: true }).fill("Bo");
  await tab.press("Done");
  await tab.reads(".players", /Bo/);
  await tab.press("Analyse");
  await tab.reads(".verdict", /leads|even/);
  await tab.find(".candidate-row").first().waitFor();
  await tab.audit();
  const marks = tab.find(":is([data-layer=candidates], [data-layer=variation]) > *");
  await until(() => marks.count());
  await tab.press("Analyse");
  await tab.answered();
  assert.equal(await marks.count(), 0);

  const sgf = String(await tab.download("SGF"));
  for (const part of ["XY[kept]", "PW[Bo]", "W[cg]", "C[A third way\\]]", "TR[ee]", "W[gg]"])
    assert.ok(sgf.includes(part), `${part} in ${sgf}`);
  assert.match(String(await tab.download("SVG")), /<svg/);
  assert.equal(String((await tab.download("PNG")).subarray(1, 4)), "PNG");
  tab.mayLoseConnection = true;
  await tab.program.restart();
  await tab.reload();
  await tab.reads(".players", /Bo/);
});

test("a comment typed while the program is away is kept", async (t) => {
  const tab = await Tab.start(t, "", DESKTOP);
  await tab.choose("Open a record…", { name: "mine.sgf", buffer: Buffer.from(RECORD) });
  await tab.find("textarea").fill("Before");
  await until(async () => String(await tab.download("SGF")), /C\[Before\]/);
  tab.mayLoseConnection = true;
  await tab.program.kill();
  await tab.connection("lost");
  await tab.find("textarea").fill("Before and after");
  await tab.find("textarea").blur();
  await tab.press("Save as…");
  await tab.press(/^SGF/);
  await tab.notes(/no connection/);
  await tab.program.restart();
  await tab.connection("open");
  await until(async () => String(await tab.download("SGF")), /C\[Before and after\]/);
});

test("records open by paste and by drop, and bad ones get a message", async (t) => {
  const tab = await Tab.start(t, "", DESKTOP);
  await until(() => tab.screen(), "home");
  await tab.paste("just some words");
  await tab.notes(/Can't open that text/);
  await tab.choose("Open a record…", { name: "huge.sgf", buffer: Buffer.alloc(10_000_001, "(") });
  await tab.notes(/past the limit of 10 MB/);
  await tab.paste("(;SZ[5]PB[Pasted];B[cc]");
  await tab.reads(".players", /Pasted/);
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["(;SZ[7]PB[Dropped])"], "a.sgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await tab.reads(".players", /Dropped/);
  const real = readdirSync(join(CORPUS, "records"), { recursive: true }).find((name) =>
    name.endsWith(".gib"),
  );
  await tab.choose("Open…", join(CORPUS, "records", real));
  await tab.reads(".study-status", /\d+ moves follow/);
});

test("a record of 10,000 nodes is sent once, and stepped through", async (t) => {
  const tab = await Tab.start(t, "", DESKTOP);
  await until(() => tab.screen(), "home");
  const name = (at) => String.fromCharCode(97 + (at % 19), 97 + Math.floor(at / 19));
  const line = (from) =>
    Array.from({ length: 100 }, (_, n) => `;${"BW"[n % 2]}[${name(from + 2 * n)}]`);
  await tab.paste(
    `(;SZ[19]${Array.from({ length: 100 }, (_, n) => `(${line(n).join("")})`).join("")})`,
  );
  await tab.reads(".study-status", /100 moves follow/);
  await tab.answered();
  const received = [];
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Network.enable");
  devtools.on("Network.webSocketFrameReceived", ({ response }) =>
    received.push(response.payloadData.length),
  );
  await tab.keys(...Array(60).fill("ArrowRight"));
  await tab.reads(".study-status", /Move 60 of 100/);
  assert.ok(received.length > 0 && Math.max(...received) < 20_000, String(Math.max(...received)));
});

onEachDevice("the solver answers the position on the board, and the next", async (t, device) => {
  const tab = await Tab.start(t, "", device);
  const problem = "(;SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di])";
  await tab.choose("Open a record…", { name: "three.sgf", buffer: Buffer.from(problem) });
  await tab.press("Solve");
  await tab.reads(".solution", /Black kills at B1.*proved/);
  await tab.names("A2", /at stake/);
  await tab.audit();
  await tab.play("A1");
  await tab.reads(".solution", /White lives at B1/);
  await tab.press("Solve");
  await until(() => tab.find("[data-layer=solution] > *").count(), 0);
});
