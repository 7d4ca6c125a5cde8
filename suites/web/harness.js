// Starts the real program and a real Chromium, and drives the page as a player would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { watchLine, watchRoom } from "./line.js";
import { siteProgram, sites } from "./site-program.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** A slow line brings out the tests that rely on a quick answer. */
const LAG_MS = Number(process.env.LAG_MS ?? 0);
const DOUBLE_TAP_MS = 450;
export const PROGRAM = resolve(process.env.PONNUKI ?? "target/debug/ponnuki");
/** The folder of the static site, if the tests are to run against that in place of `ponnuki web`. */
export const SITE = process.env.PONNUKI_SITE;
export const CORPUS = resolve(process.env.PONNUKI_CORPUS ?? "../shared/corpus");

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });

let launched;
/** The tests whose program has been stopped for good, so that their tabs may fail. */
const ended = new WeakSet();

export function onPath(name) {
  const folders = process.env.PATH.split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function browser() {
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP plain.test 127.0.0.1"],
  });
  return launched;
}

export async function closeBrowser() {
  await (await launched)?.close();
}

const WEB = "web --no-open --listen 127.0.0.1:0 --seed 1 --pace 0";

/**
 * The program with these flags, in a folder of its own, until the test `t` ends.
 * `prepare` is given that folder, and returns what to add to the environment.
 */
export async function program(t, flags = "", { command = WEB, prepare = () => ({}) } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ponnuki-"));
  const env = {
    ...process.env,
    HOME: folder,
    LANGUAGE: "en",
    PONNUKI_HOME: join(folder, "data"),
    // No test sees the nets of this machine, or downloads from their publisher.
    PONNUKI_NET_FOLDERS: join(folder, "installed"),
    PONNUKI_NET_MIRROR: join(folder, "mirror"),
    ...prepare(folder),
  };
  t.after(() => ended.add(t));
  if (SITE && command === WEB) {
    t.after(() => rmSync(folder, { recursive: true }));
    return Object.assign(await siteProgram(t, SITE, flags), { folder });
  }
  let child;
  const running = {
    folder,
    async start(port = 0) {
      const words = `${command.replace(".1:0", `.1:${port}`)} --threads 1 ${flags}`;
      child = spawn(PROGRAM, words.trim().split(" "), { cwd: folder, env });
      let complaints = "";
      running.said = "";
      child.stderr.on("data", (text) => {
        complaints += text;
      });
      child.stdout.on("data", (text) => {
        running.said += text;
      });
      await until(() => running.said.includes("\n") || child.exitCode !== null);
      running.link = running.said.split("\n")[0];
      assert.ok(running.link, `the program printed nothing: ${complaints}`);
    },
    /** Runs another command in the same folder, and gives what it printed. */
    run: (words) => String(execFileSync(PROGRAM, words.split(" "), { cwd: folder, env })),
    type: (line) => child.stdin.write(`${line}\n`),
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async restart(port = new URL(running.link).port) {
      await running.kill();
      await running.start(port);
    },
  };
  t.after(async () => {
    await running.kill();
    rmSync(folder, { recursive: true });
  });
  await running.start();
  return running;
}

/** Waits until `read` gives this value, or one that this pattern or function accepts. */
export async function until(read, wanted = Boolean) {
  const check = (value) => {
    if (wanted instanceof RegExp) assert.match(value, wanted);
    else if (typeof wanted === "function")
      assert.ok(wanted(value), `still ${JSON.stringify(value)}`);
    else assert.deepEqual(value, wanted);
    return value;
  };
  for (const deadline = Date.now() + PATIENCE_MS; ; ) {
    try {
      // Reading fails too, while a page gives way to another.
      return check(await read());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((wake) => setTimeout(wake, 25));
  }
}

/** One tab. A console error, or a request to another host, fails its test. */
export class Tab {
  faults = [];

  static async open(t, link, device = DESKTOP, script = null) {
    const tab = new Tab();
    const { host, port } = new URL(link);
    const site = sites.get(port);
    const context =
      site?.context ??
      (await (await browser()).newContext({ reducedMotion: "reduce", locale: "en-GB", ...device }));
    t.after(async () => {
      await context.close();
      assert.deepEqual(tab.faults, []);
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (site && !site.context) Object.assign(site, { context, device });
    const page = await context.newPage();
    await page.setViewportSize(device.viewport);
    await page.addInitScript(site ? watchRoom : watchLine, LAG_MS);
    if (script) await page.addInitScript(script);
    Object.assign(tab, { page, touch: Boolean((site?.device ?? device).hasTouch), host });
    page.on("pageerror", (error) => tab.faults.push(error.stack));
    page.on("console", (message) => {
      // While the program is down, the browser itself reports each attempt to reach it.
      const expected =
        tab.mayLoseConnection &&
        /^WebSocket connection|ERR_CONNECTION_REFUSED|ERR_EMPTY_RESPONSE/.test(message.text());
      if (message.type() === "error" && !expected && !ended.has(t)) tab.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url().replace(/^blob:/, "")).host !== tab.host)
        tab.faults.push(request.url());
    });
    await page.goto(link);
    await tab.ready();
    return tab;
  }

  /** A program with these flags, and a tab on it. */
  static async start(t, flags, device, script, options) {
    const running = await program(t, flags, options);
    return Object.assign(await Tab.open(t, running.link, device, script), { program: running });
  }

  async ready() {
    await this.page.locator("main [data-action=pass], .club").waitFor({ state: "attached" });
    await this.find("").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Something on the screen that is on show. */
  find(selector) {
    return this.page.locator(`main > :not([hidden]) ${selector}`);
  }

  screen() {
    return this.find("").getAttribute("data-screen");
  }

  async text(selector) {
    return (await this.find(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
  }

  /** Waits until an element of the screen reads so. */
  reads(selector, wanted) {
    return until(() => this.text(selector), wanted);
  }

  /** Waits for a passing note. */
  notes(wanted) {
    return until(() => this.page.locator(".note").innerText(), wanted);
  }

  /** Waits until the banner says that the connection is lost, or is gone again. */
  connection(state) {
    const banner = { lost: /connection is lost|has stopped/, open: "" }[state];
    return until(() => this.page.locator(".banner").innerText(), banner);
  }

  /** Waits, as a player would, for the effect of what was last done. */
  answered() {
    return until(() => this.page.evaluate(() => window.isAnswered()));
  }

  async hit(locator, options) {
    await this.answered();
    if (!this.touch) return locator.click(options);
    const actsOnce = await locator.evaluate((element) => element.hasAttribute("data-once"));
    await locator.tap(options);
    // A quicker next tap would make a double tap, which such a button takes as one.
    if (actsOnce) await new Promise((wake) => setTimeout(wake, DOUBLE_TAP_MS));
  }

  async isInDialog() {
    return (await this.page.locator("dialog[open]").count()) > 0;
  }

  /** Opens the menu and the folds that hide something. */
  async unfold(locator) {
    if (await locator.evaluate((it) => it.matches("dialog:not([open]) *")))
      await this.hit(this.page.locator(".masthead > button"));
    const folds = locator.locator("xpath=ancestor::details[not(@open)]/summary");
    for (let left = await folds.count(); left > 0; left--) await this.hit(folds.first());
  }

  /** Presses the button with this name: a dialog's if one is open, and else it may be in the menu or a fold. */
  async press(name) {
    await this.answered();
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    const shown = scope.getByRole("button", { name, exact: true }).first();
    const folded = scope
      .locator(":is(dialog.menu, details):not([open])")
      .getByRole("button", { name, exact: true, includeHidden: true })
      .and(this.page.locator(":not([hidden], [hidden] *)"))
      .first();
    await shown.or(folded).first().waitFor({ state: "attached" });
    if ((await shown.count()) === 0) await this.unfold(folded);
    await this.hit(shown);
  }

  async keys(...keys) {
    await this.answered();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  point(name) {
    return this.find(`[data-point=${name}]`);
  }

  /** Waits until a point is named so to a screen reader. */
  names(name, wanted) {
    return until(() => this.point(name).getAttribute("aria-label"), wanted);
  }

  /** Puts a stone on a point: one click, or two taps. */
  async place(name) {
    await this.hit(this.point(name));
    if (this.touch) await this.hit(this.point(name));
  }

  /** Plays moves in turn, each once the last is on the board. */
  async play(moves) {
    for (const name of moves.split(" ")) {
      await this.place(name);
      await this.names(name, /black|white/);
    }
  }

  /** The names of the points whose description holds this word. */
  points(word) {
    const cells = this.find(`[role=gridcell][aria-label*="${word}"]`);
    return cells.evaluateAll((all) => all.map((cell) => cell.dataset.point).sort());
  }

  /** Pastes a text on the page. */
  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Opens a file, or `{ name, buffer }`, with the button of this name. */
  async choose(button, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(file.buffer ? { mimeType: "text/plain", ...file } : file);
  }

  /** Saves what is on the board as this kind of file, and returns its bytes. */
  async download(kind) {
    await this.press("Save as…");
    const download = this.page.waitForEvent("download");
    await this.press(new RegExp(`^${kind}`));
    return readFileSync(await (await download).path());
  }

  /** Fails on anything that axe-core finds serious, in either theme, and on a page that is too wide. */
  async audit() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const found = [];
    // Of all its rules, only that for contrast depends on the theme.
    for (const [colorScheme, runOnly] of [
      ["dark", ["color-contrast"]],
      ["light", undefined],
    ]) {
      await this.page.emulateMedia({ colorScheme });
      const options = { runOnly, preload: false, resultTypes: ["violations"] };
      const violations = await this.page.evaluate(
        async (each) => (await axe.run(each)).violations,
        options,
      );
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      found.push(
        ...serious.map(
          ({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
      );
    }
    assert.deepEqual(found, []);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, this.page.viewportSize().width);
  }
}

/** A test at each size of screen. */
export function onEachDevice(name, body) {
  for (const [kind, device] of DEVICES) test(`${name} (${kind})`, (t) => body(t, device));
}

/** On 7x7, Black walls off three columns and White two. */
export const WALLS = "D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7";
