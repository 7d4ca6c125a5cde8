// The first screen: one button plays, or goes on with a game. The options are folded away.

/** @import { App } from "../app.js" */
/** @import { Diagram, Library, Options, Source } from "../messages.js" */
import { Board } from "../board/board.js";
import { fill, h, wantsStillness, write } from "../dom.js";
import { pickFile } from "../files.js";
import { button } from "../widgets.js";
import { say, sentence, typeset } from "../words.js";
import { playersOf, termsOf, titleOf, when } from "./entries.js";
import { OptionsForm } from "./options.js";

/** The capture that the program is named after, as it is played around the middle of the board. */
const PONNUKI = [".../.O./...", ".X./.O./...", ".X./XO./...", ".X./XO./.X.", ".X./X.X/.X."];
const BEAT_MS = 420;

/** @param {App} app */
export async function openLessons({ session, shell }) {
  if (await session.send({ game: { type: "learn" } })) shell.toBoard();
}

export class HomeScreen {
  #board = new Board(say.homeBoard());
  #form = new OptionsForm(() => this.#preview());
  #terms = h("small");
  #game = h("div", { class: "rows" });
  #study = h("div", { class: "rows" });
  #play = h("button", { class: "button primary play" }, h("span", {}, say.play()), this.#terms);
  /** How many previews have been asked for. Only the last is shown. */
  #previews = 0;
  #timer = 0;
  #hasPlayed = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const words = h(
      "div",
      { class: "welcome" },
      h("h2", {}, say.homeHeading()),
      h("p", { class: "lede" }, say.homeLede()),
    );
    const study = h(
      "div",
      { class: "chips" },
      button(say.openARecord(), () => pickFile(app), "quiet", "open"),
      button(
        say.studyBoard(),
        () => this.#open({ type: "board", size: this.#size() }),
        "quiet",
        "board",
      ),
    );
    const learn = button(say.learnOffer(), () => openLessons(app), "row", "book");
    learn.append(h("small", {}, say.learnHint()));
    const form = h(
      "form",
      { novalidate: true },
      this.#game,
      this.#play,
      this.#form.element,
      this.#study,
      learn,
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
    this.#board.slab.addEventListener("click", () => this.#start());
    this.element = h(
      "div",
      { class: "home" },
      this.#board.element,
      h("div", { class: "invitation" }, words, form, study),
    );
  }

  async enter() {
    const { session } = this.#app;
    const [choices, library] = await Promise.all([
      session.ask({ type: "choices" }, "choices"),
      session.ask({ type: "library" }, "library", () => {}),
    ]);
    if (choices) this.#form.offer(choices);
    // Whoever comes back for another game has come for its options.
    this.#form.element.open ||= choices?.untouched === false;
    if (library) this.#offerUnfinished(library, choices?.untouched ?? false);
    await this.#preview();
  }

  /** @param {Library} library @param {boolean} isArriving Whether the program has just been opened. */
  #offerUnfinished({ games, studies: [study] }, isArriving) {
    const unfinished = games.filter(({ result, elsewhere }) => !result && !elsewhere);
    const game = unfinished.find((each) => each.on_the_board) ?? unfinished[0];
    /** @param {string} label @param {string} about @param {Source} source */
    const row = (label, about, source) => {
      const offer = button(
        label,
        () => this.#open(source),
        "row",
        source.type === "game" ? "forward" : "books",
      );
      offer.append(h("small", {}, about));
      return offer;
    };
    fill(
      this.#game,
      game &&
        row(say.continueYourGame(), `${playersOf(game)} · ${termsOf(game)}`, {
          type: "game",
          id: game.id,
        }),
    );
    // The next step on arriving is to go on with the game that was left.
    this.#game.firstElementChild?.classList.toggle("primary", isArriving);
    this.#play.classList.toggle("primary", !(game && isArriving));
    fill(
      this.#study,
      study &&
        row(say.goBackToYourStudy(), `${titleOf(study.title)} · ${when(study.opened)}`, {
          type: "study",
          id: study.id,
        }),
    );
  }

  /** The preview of the game that these options make, or why they make none. @param {Options} options */
  async #ask(options) {
    let fault = "";
    const preview = await this.#app.session.ask({ type: "preview", options }, "preview", (why) => {
      fault = why;
    });
    return { preview, fault };
  }

  /** The option at fault is the one without which the fault goes away. @param {Options} options @param {string} fault */
  async #blame(options, fault) {
    for (const name of this.#form.recent.filter((it) => options[it]))
      if ((await this.#ask({ ...options, [name]: undefined })).fault !== fault) return name;
  }

  /** Shows the game that the options make, and says whether they make one. */
  async #preview() {
    const [number, options] = [++this.#previews, { ...this.#form.options }];
    const { preview, fault } = await this.#ask(options);
    const atFault = fault ? await this.#blame(options, fault) : undefined;
    if (number !== this.#previews) return Boolean(preview);
    this.#form.showFault(fault && sentence(fault), atFault);
    if (!preview) {
      write(this.#terms, "");
      return false;
    }
    const isRanked = preview.mode === "computer" && /[kd]$/.test(preview.playing_level);
    const against = isRanked ? ` · ${say.against(preview.playing_level)}` : "";
    write(this.#terms, typeset(preview.terms) + against);
    this.#form.reflect(preview);
    this.#decorate(preview.board, this.#hasPlayed || wantsStillness() ? PONNUKI.length - 1 : 0);
    this.#hasPlayed = true;
    return true;
  }

  /** A handicap is shown as it is, and an empty board gets the ponnuki. @param {Diagram} diagram @param {number} beat */
  #decorate(diagram, beat) {
    clearTimeout(this.#timer);
    const [left, top] = [(diagram.columns.length >> 1) - 1, (diagram.rows.length >> 1) - 1];
    if (diagram.stones.join().includes("X") || Math.min(left, top) < 1)
      return this.#board.show(diagram, "by-hand");
    const shape = PONNUKI[beat].split("/");
    const stones = diagram.stones.map((row, y) =>
      shape[y - top] ? row.slice(0, left) + shape[y - top] + row.slice(left + 3) : row,
    );
    this.#board.show({ ...diagram, stones });
    if (beat + 1 < PONNUKI.length)
      this.#timer = window.setTimeout(() => this.#decorate(diagram, beat + 1), BEAT_MS);
  }

  #size() {
    const { columns = [], rows = [] } = this.#board.diagram ?? {};
    return `${columns.length}x${rows.length}`;
  }

  async #start() {
    if (!(await this.#preview())) this.#form.revealFault();
    else if (await this.#app.session.send({ new_game: this.#form.options }))
      this.#app.shell.toBoard();
  }

  /** @param {Source} source */
  async #open(source) {
    if (await this.#app.session.send({ open: source })) this.#app.shell.toBoard();
  }
}
