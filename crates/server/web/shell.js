// The frame around every screen: the masthead, which screen is on show, and passing notes.

/** @import { IconName } from "./icons.js" */
import { fill, h, isField, write } from "./dom.js";
import { icon } from "./icons.js";
import { Menu } from "./menu.js";
import { say, sentence } from "./words.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {HTMLElement} [menu] What it adds to the menu while it is on show.
 * @property {() => unknown} [enter] Called when it is shown.
 * @property {() => unknown} [leave]
 * @property {(event: KeyboardEvent) => boolean} [onKey] Says whether the key was for it.
 */

const NOTE_MS = 3500;
/** A longer note stays this much longer for each character. */
const READING_MS = 45;

export class Shell {
  /** @type {Map<string, Screen>} */
  #screens = new Map();
  /** The screen that shows what the room has on its board. */
  #board = "";
  /** A screen that the player has gone to instead, such as the library. */
  #page = "";
  /** @type {Screen | undefined} */
  #shown;
  #main = h("main");
  #title = h("h1", {}, say.program());
  #links = h("nav", { "aria-label": say.main() });
  #tools = h("div", { class: "masthead-tools" });
  #menu = new Menu();
  #banner = h("p", { class: "banner", role: "status" });
  #note = h("p", { class: "note", role: "status" });
  #spoken = h("div", { class: "unseen", role: "log", "aria-label": say.announcements() });
  #noteTimer = 0;
  #subtitle = "";
  #flag = "";

  constructor() {
    const src = new URL("./icon.svg", import.meta.url).href;
    const logo = h("img", { src, alt: "", width: 28, height: 28 });
    const masthead = h(
      "header",
      { class: "masthead" },
      h("div", { class: "brand" }, logo, this.#title),
      this.#links,
      this.#tools,
      this.#menu.opener,
    );
    const remarks = h(
      "aside",
      { "aria-label": say.notices() },
      this.#banner,
      this.#note,
      this.#spoken,
    );
    fill(document.body, masthead, this.#main, remarks, this.#menu.element);
    document.addEventListener("keydown", (event) => this.#key(event));
    addEventListener("popstate", () => this.#go(history.state?.page ?? ""));
  }

  /** @param {string} name @param {Screen} screen */
  add(name, screen) {
    this.#screens.set(name, screen);
    screen.element.hidden = true;
    screen.element.dataset.screen = name;
    this.#main.append(screen.element);
  }

  /** Adds a button to the masthead. It is lit while the screen called `name` is on show. @param {string} name @param {string} label @param {IconName} picture @param {() => unknown} onclick */
  addLink(name, label, picture, onclick) {
    this.#links.append(
      h("button", { class: "link", "data-to": name, onclick }, icon(picture), h("span", {}, label)),
    );
    this.#update();
  }

  /** @param {HTMLElement} control */
  addTool(control) {
    this.#tools.append(control);
  }

  /** Adds an entry to the menu, for every screen. @param {string} label @param {IconName} picture @param {() => unknown} onclick */
  addToMenu(label, picture, onclick) {
    this.#menu.add(label, picture, onclick);
  }

  /** The room now has this on its board. It is shown, unless the player is on a page. @param {string} name */
  follow(name) {
    this.#board = name;
    this.#update();
  }

  /** Goes to a page, from which the browser's Back button returns. @param {string} name */
  visit(name) {
    if (this.#page === name) return;
    history[this.#page ? "replaceState" : "pushState"]({ page: name }, "");
    this.#go(name);
  }

  toBoard() {
    history.replaceState(null, "");
    this.#go("");
  }

  /** The name of the screen for what the room has on its board. */
  get board() {
    return this.#board;
  }

  /** The name of the screen on show. */
  get showing() {
    return this.#page || this.#board;
  }

  /** @param {string} subtitle An edition or a club, or nothing. */
  entitle(subtitle) {
    this.#subtitle = subtitle;
    fill(this.#title, say.program(), subtitle && h("small", {}, ` ${subtitle}`));
    this.#updateTitle();
  }

  /** Puts a text in the tab's title, for a player who is in another tab. @param {string} text */
  flag(text) {
    this.#flag = text;
    this.#updateTitle();
  }

  #updateTitle() {
    const title = this.#subtitle ? say.title(this.#subtitle) : say.program();
    document.title = this.#flag ? `● ${this.#flag} ${title}` : title;
  }

  /** @param {string} status @param {string} [reason] Why the connection has closed. */
  showConnection(status, reason) {
    const lost = status === "lost" ? say.connectionLost() : "";
    this.warn(reason ? sentence(reason) : lost);
  }

  /** Shows a note for a few seconds. @param {string} text */
  tell(text, alarm = false) {
    clearTimeout(this.#noteTimer);
    fill(this.#note, text && h("span", { class: alarm && "alarm" }, alarm && icon("info"), text));
    this.#noteTimer = window.setTimeout(() => fill(this.#note), NOTE_MS + READING_MS * text.length);
  }

  /** Shows a line for as long as it is true. @param {string} text */
  warn(text) {
    write(this.#banner, text);
  }

  /** Tells a screen reader what others can see. @param {string} text */
  announce(text) {
    this.#spoken.append(h("p", {}, text));
    if (this.#spoken.childElementCount > 5) this.#spoken.firstElementChild?.remove();
  }

  /** @param {string} page */
  #go(page) {
    this.#page = page;
    this.#update();
  }

  #update() {
    for (const link of this.#links.querySelectorAll("button")) {
      link.setAttribute(
        "aria-current",
        String(link.dataset.to === (this.#page || (this.#board === "learn" ? "learn" : "board"))),
      );
    }
    const next = this.#screens.get(this.showing);
    if (next === this.#shown) return;
    this.#shown?.leave?.();
    this.#shown = next;
    for (const screen of this.#screens.values()) screen.element.hidden = screen !== next;
    this.#menu.showScreens(next?.menu);
    scrollTo(0, 0);
    next?.enter?.();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.defaultPrevented || isField(event.target) || document.querySelector("dialog[open]"))
      return;
    const pressable = event.target instanceof Element && event.target.matches("button, summary, a");
    if (event.key === "Tab" || (pressable && [" ", "Enter"].includes(event.key))) return;
    if (this.#shown?.onKey?.(event)) event.preventDefault();
    else if (event.key === "Escape" && this.#page) this.toBoard();
  }
}
