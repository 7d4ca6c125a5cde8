// A page of the library's games, and what can be done with each.

/** @import { GameEntry, GameList as Page, LibraryCommand, Source } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { fill, h, write } from "../dom.js";
import { playersOf, resultOf, termsOf } from "../pages/entries.js";
import { button, iconButton, openDialog, pebble, prompt, subsection } from "../widgets.js";
import { say, sentence } from "../words.js";
import { Pager } from "./pager.js";

export class GameList {
  #filter = "";
  #page = 1;
  /** Counts the requests, so that a list which has been asked for again is not drawn. */
  #requests = 0;
  #isLoading = false;
  /** @type {string[]} */
  #ownNames = [];
  #total = h("span");
  #review = button(say.library.reviewThese(), () => this.#reviewAll(), "chip");
  #undo = h("p", { class: "undo-delete", role: "status" });
  #list = h("div");
  #pager = new Pager((page) => {
    this.load(this.#filter, page);
    this.element.scrollIntoView();
  });
  #session;
  #open;
  #onList;

  /** @param {Session} session @param {(source: Source) => unknown} open @param {(page: Page) => void} onList */
  constructor(session, open, onList) {
    this.#session = session;
    this.#open = open;
    this.#onList = onList;
    const names = button(say.browse.myNames(), () => this.#editNames(), "chip");
    const tools = h("div", { class: "list-tools" }, this.#total, names, this.#review);
    this.element = subsection(say.games(), tools, this.#undo, this.#list, this.#pager.element);
  }

  reload() {
    return this.load(this.#filter, this.#page);
  }

  /** Typing may outrun the room, so only the latest request waits its turn. @param {string} filter @param {number} page */
  async load(filter, page) {
    [this.#filter, this.#page] = [filter, page];
    const request = ++this.#requests;
    if (this.#isLoading) return;
    this.#isLoading = true;
    let refusal = "";
    const found = await this.#session.ask({ type: "games", filter, page }, "games", (cause) => {
      refusal = cause;
    });
    this.#isLoading = false;
    if (request !== this.#requests) this.reload();
    else if (found) this.#draw(found);
    else fill(this.#list, h("p", { class: "empty" }, sentence(refusal)));
  }

  /** @param {Page} found */
  #draw(found) {
    [this.#page, this.#ownNames] = [found.page, found.own_names];
    const isDeleted = this.#filter.split(" ").includes("is:deleted");
    const rows = found.games.map((game) =>
      h("li", {}, about(game), ...(isDeleted ? [this.#restoreButton(game)] : this.#buttons(game))),
    );
    const none = this.#filter ? say.nothingHereMatches() : say.noGamesYet();
    fill(
      this.#list,
      rows.length > 0 ? h("ul", { class: "entries" }, ...rows) : h("p", { class: "empty" }, none),
    );
    write(this.#total, found.total > 0 ? say.gameCount(found.total) : "");
    this.#review.hidden = found.total === 0 || isDeleted;
    this.#pager.show(found);
    this.#onList(found);
  }

  /** @param {GameEntry} game */
  #buttons(game) {
    const { id, result, elsewhere, imported } = game;
    /** @param {string} label @param {"game" | "moves" | "review"} type */
    const opens = (label, type) => button(label, () => this.#open({ type, id }), "chip");
    return [
      !elsewhere && !imported && opens(result ? say.open() : say.continueGame(), "game"),
      opens(say.study(), "moves"),
      game.game === "go" && opens(say.keys.review(), "review"),
      iconButton("more", say.browse.moreFor(playersOf(game)), () => this.#offerMore(game)),
    ];
  }

  /** @param {GameEntry} game */
  #restoreButton({ id }) {
    const restore = async () => (await this.#change({ type: "restore", id })) && fill(this.#undo);
    return button(say.browse.restore(), restore, "chip", "undo");
  }

  /** @param {GameEntry} game */
  #offerMore(game) {
    /** @param {string} label @param {"hint" | "label" | "bin"} picture @param {() => unknown} act */
    const row = (label, picture, act) =>
      button(
        label,
        () => {
          dialog.close();
          act();
        },
        "row",
        picture,
      );
    const guess = () => this.#open({ type: "guess", id: game.id });
    const rows = h(
      "div",
      { class: "rows" },
      game.game === "go" && row(say.library.guessItsMoves(), "hint", guess),
      row(say.browse.editTags(), "label", () => this.#editTags(game)),
      row(say.library.deleteIt(), "bin", () => this.#delete(game)),
    );
    const dialog = openDialog(playersOf(game), "narrow", rows);
  }

  /** @param {GameEntry} game */
  async #delete(game) {
    if (!(await this.#change({ type: "delete", id: game.id }))) return;
    fill(this.#undo, h("span", {}, say.browse.deleted(playersOf(game))), this.#restoreButton(game));
    this.#undo.scrollIntoView({ block: "nearest" });
  }

  /** @param {GameEntry} game */
  async #editTags(game) {
    const tags = await prompt(playersOf(game), say.browse.tagsHint(), game.tags.join(" "));
    if (tags !== null) this.#change({ type: "tag", id: game.id, tags });
  }

  async #editNames() {
    const names = await prompt(
      say.browse.yourNames(),
      say.browse.namesHint(),
      this.#ownNames.join(", "),
    );
    if (names !== null) this.#change({ type: "names", names: names.split(/[,，、]/) });
  }

  #reviewAll() {
    this.#session.send({ library: { type: "review", filter: this.#filter } });
  }

  /** @param {LibraryCommand} library */
  async #change(library) {
    const isDone = await this.#session.send({ library });
    await this.reload();
    return isDone;
  }
}

/** @param {GameEntry} game */
function about(game) {
  const { result, elsewhere, on_the_board, imported, event, tags } = game;
  const state = elsewhere
    ? say.openInAnotherWindow()
    : on_the_board && !result
      ? say.onTheBoard()
      : (result || !imported) && resultOf(result);
  const winner = result?.startsWith("B+") ? "black" : result?.startsWith("W+") && "white";
  const labels = tags.map((tag) => h("span", { class: "tag" }, `#${tag}`));
  return h(
    "div",
    {},
    h("b", {}, playersOf(game)),
    h("small", {}, termsOf(game), event && ` · ${event}`),
    h("small", { class: "result" }, winner && pebble(winner), state, ...labels),
  );
}
