// The parts of a club's page, and the row of buttons that leads to them.

/** @import { LobbyUpdate } from "../messages.js" */
/** @import { Club, Panel, Tab } from "../club.js" */
import { h, press } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { organiseTab } from "./organise.js";
import { playTab } from "./play.js";
import { studyTab } from "./study.js";
import { tournamentsTab } from "./tournaments.js";

/** The first is the one that a visitor arrives at. @type {Tab[]} */
const TABS = [playTab, tournamentsTab, studyTab, organiseTab];

export class Tabs {
  #club;
  #buttons = new Map(TABS.map((tab) => [tab, button(tab.label, () => this.#visit(tab))]));
  #row = h("nav", { class: "segments", "aria-label": say.club() }, ...this.#buttons.values());
  /** @type {Map<Tab, Panel>} */
  #panels = new Map();
  /** @type {Panel | null} */
  #open = null;
  element = h("div", { class: "tabs" }, this.#row);

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
    addEventListener("popstate", () => this.show());
  }

  /** Brings the tab that the address names up to date with the lobby. */
  show() {
    const offered = TABS.filter((tab) => tab.isFor(this.#club.lobby));
    const name = new URLSearchParams(location.search).get("tab");
    const chosen = offered.find((tab) => tab.name === name) ?? offered[0];
    this.#row.hidden = offered.length < 2;
    for (const [tab, control] of this.#buttons) {
      control.hidden = !offered.includes(tab);
      press(control, tab === chosen);
    }
    const panel = chosen ? this.#panelOf(chosen) : null;
    for (const other of this.#panels.values()) other.element.hidden = other !== panel;
    if (panel !== this.#open) panel?.enter?.();
    this.#open = panel;
    panel?.show?.();
  }

  /** The open tab may miss updates, so it is entered afresh with the next lobby. */
  loseConnection() {
    this.#open = null;
  }

  /** @param {LobbyUpdate} update */
  hear(update) {
    for (const panel of this.#panels.values()) panel.hear?.(update);
  }

  /** @param {Tab} tab */
  #panelOf(tab) {
    const panel = this.#panels.get(tab) ?? tab.make(this.#club);
    if (!this.#panels.has(tab)) this.element.append(panel.element);
    this.#panels.set(tab, panel);
    return panel;
  }

  /** @param {Tab} tab */
  #visit(tab) {
    history.pushState(null, "", `/${tab === TABS[0] ? "" : `?tab=${tab.name}`}${location.hash}`);
    this.show();
  }
}
