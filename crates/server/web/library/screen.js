// The library: every game, whether played here or imported, and every study.

/** @import { App } from "../app.js" */
/** @import { Source, StudyEntry } from "../messages.js" */
import { fill, h } from "../dom.js";
import { pickFile } from "../files.js";
import { titleOf, when } from "../pages/entries.js";
import { button, confirm, iconButton, prompt, subsection } from "../widgets.js";
import { say } from "../words.js";
import { Filters } from "./filters.js";
import { GameList } from "./game-list.js";
import { offerImport } from "./import.js";
import { WorkReports } from "./work-reports.js";

const PAGEFUL = 30;

export class LibraryScreen {
  /** @type {StudyEntry[]} */
  #studies = [];
  #studyList = h("div");
  #most = PAGEFUL;
  #filters = new Filters(() => {
    this.#games.load(this.#filters.text, 1);
    this.#drawStudies();
  });
  /** @type {GameList} */
  #games;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#games = new GameList(
      app.session,
      (source) => this.#open(source),
      (list) => this.#filters.offerTags(list.tags),
    );
    const ways = h(
      "div",
      { class: "answers" },
      button(say.browse.importGames(), () => offerImport(app), "primary", "books"),
      button(say.openARecord(), () => pickFile(app), "", "open"),
      button(say.newStudyButton(), () => this.#newStudy(), "", "plus"),
      button(say.browse.openings(), () => this.#openOpenings(), "", "book"),
    );
    const work = new WorkReports(app.session, () => this.element.hidden || this.#games.reload());
    this.element = h(
      "div",
      { class: "page library" },
      h("h2", {}, say.library.title()),
      h("p", { class: "lede" }, say.libraryHint()),
      ways,
      work.element,
      this.#filters.element,
      h("div", { class: "shelves" }, this.#games.element, this.#studyList),
    );
  }

  async enter() {
    this.#games.reload();
    const stored = await this.#app.session.ask({ type: "library" }, "library");
    this.#studies = stored?.studies ?? this.#studies;
    this.#drawStudies();
  }

  #drawStudies() {
    const { words } = this.#filters;
    const studies = this.#studies.filter(({ title, opened }) => {
      const about = [titleOf(title), opened, when(opened)].join(" ").toLowerCase();
      return words.every((word) => about.includes(word));
    });
    const more = () => {
      this.#most += 5 * PAGEFUL;
      this.#drawStudies();
    };
    const rows = studies.slice(0, this.#most).map((study) => this.#study(study));
    const none = words.length > 0 ? say.nothingHereMatches() : say.noStudiesYet();
    fill(
      this.#studyList,
      subsection(
        say.studies(),
        rows.length > 0 ? h("ul", { class: "entries" }, ...rows) : h("p", { class: "empty" }, none),
        studies.length > this.#most && button(say.showMore(), more, "quiet"),
      ),
    );
  }

  /** @param {StudyEntry} study */
  #study({ id, title: stored, opened, games }) {
    const title = titleOf(stored);
    const about = h(
      "div",
      {},
      h("b", {}, title),
      h("small", {}, games > 1 && `${say.gameCount(games)} · `, when(opened)),
    );
    const remove = async () => {
      if (
        (await confirm(say.deleteStudyQuestion(title))) &&
        (await this.#app.session.send({ delete_study: id }))
      )
        this.enter();
    };
    return h(
      "li",
      {},
      about,
      button(say.open(), () => this.#open({ type: "study", id }), "chip"),
      iconButton("bin", say.deleteStudy(title), remove),
    );
  }

  async #newStudy() {
    const size = await prompt(say.newStudy(), say.newStudySize(), "19");
    if (size) this.#open({ type: "board", size });
  }

  async #openOpenings() {
    await this.#open({ type: "board", size: "19" });
    this.#app.session.send({ study: { type: "explore", source: "openings" } });
  }

  /** @param {Source} source */
  async #open(source) {
    if (await this.#app.session.send({ open: source })) this.#app.shell.toBoard();
  }
}
