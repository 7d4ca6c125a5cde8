// The form for a new game. Whatever is left alone stays the edition's own choice.

/** @import { Choice, Choices, Options, Preview } from "../messages.js" */
import { fill, h, press } from "../dom.js";
import { button, field } from "../widgets.js";

/** @typedef {"edition" | "game" | "size" | "rules" | "komi" | "ending" | "mode" | "colour" | "level" | "clock" | "name" | "opponent"} TextOption */
/** @typedef {"series" | "demonstration" | "place_handicap" | "shared_regions" | "column_i" | "coach"} Flag */

/** @param {string[][]} rows @returns {Choice[]} */
const listed = (rows) => rows.map(([value, label]) => ({ value, label }));
const SIZES = listed([
  ["9", "9×9"],
  ["13", "13×13"],
  ["19", "19×19"],
]);
const MODES = listed([
  ["computer", "Computer"],
  ["manual", "Two people"],
  ["auto", "Watch"],
]);
const COLOURS = listed([
  ["black", "Black"],
  ["white", "White"],
]);
/** @type {[Flag, string][]} */
const FLAGS = [
  ["coach", "A coach who warns of large mistakes"],
  ["demonstration", "Demonstration: set stones freely"],
  ["place_handicap", "Place the handicap by hand"],
  ["series", "A series between the two names"],
  ["shared_regions", "Count as Acornsoft Go does"],
  ["column_i", "Call a column I"],
];

export class OptionsForm {
  /** @type {Options} */
  options = {};
  #sizes = this.#segments("Board", "size", SIZES);
  #modes = this.#segments("Opponent", "mode", MODES);
  #levelSlot = h("div");
  #fields = h("div", { class: "fields" });
  #more = h(
    "details",
    { class: "more" },
    h("summary", {}, "Rules, handicap, clock and editions"),
    this.#fields,
  );
  element = h("div", { class: "options" }, this.#sizes, this.#modes, this.#levelSlot, this.#more);
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  #controls = new Map();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Choices} choices */
  offer({ options, editions, games, rules, levels, clocks, endings }) {
    this.options = { ...options };
    const handicap = h("input", {
      type: "number",
      min: 0,
      step: 1,
      placeholder: "None",
      value: options.handicap,
    });
    handicap.addEventListener("input", () => {
      this.#set({
        handicap: handicap.value
          ? Math.min(999, Math.abs(Math.trunc(handicap.valueAsNumber)))
          : null,
      });
    });
    const usualClocks = h(
      "datalist",
      { id: "clocks" },
      ...clocks.map(({ value, label }) => h("option", { value }, label)),
    );
    const clock = this.#text("clock", "None, or 10m+5x30s");
    clock.setAttribute("list", usualClocks.id);
    fill(this.#levelSlot, field("Level", this.#select("level", levels), "inline"));
    fill(
      this.#fields,
      field("Edition", this.#select("edition", editions)),
      field("Game", this.#select("game", games)),
      field("Rules", this.#select("rules", rules, "The edition's")),
      field("Your colour", this.#select("colour", COLOURS)),
      field("Handicap", handicap),
      field("Komi", this.#text("komi", "The rules' own")),
      field("Clock", clock),
      field("Another size", this.#text("size", "2 to 25, or 9x13")),
      field("Your name", this.#text("name", "")),
      field("The other person", this.#text("opponent", "")),
      field("The count begins", this.#select("ending", endings, "As in the edition"), "wide"),
      h("div", { class: "wide ticks" }, ...FLAGS.map(([flag, label]) => this.#tick(flag, label))),
      usualClocks,
    );
  }

  /** Shows what the options have come to, defaults included. @param {Preview} preview */
  reflect({ board, mode, level }) {
    const size = board.columns.length === board.rows.length && String(board.rows.length);
    for (const control of this.#sizes.querySelectorAll("button"))
      press(control, control.value === size);
    for (const control of this.#modes.querySelectorAll("button"))
      press(control, control.value === mode);
    this.#levelSlot.hidden = mode === "manual";
    const levels = this.#controls.get("level");
    if (levels) levels.value = level;
  }

  /** @param {Options} change */
  #set(change) {
    Object.assign(this.options, change);
    this.#onChange();
  }

  /** @param {string} label @param {TextOption} name @param {Choice[]} choices */
  #segments(label, name, choices) {
    const buttons = choices.map(({ value, label }) => {
      const choice = button(label, () => {
        const typed = this.#controls.get(name);
        if (typed) typed.value = "";
        this.#set({ [name]: value });
      });
      return Object.assign(choice, { value });
    });
    return h(
      "div",
      { class: "field inline", role: "group", "aria-label": label },
      h("span", {}, label),
      h("div", { class: "segments" }, ...buttons),
    );
  }

  /** @param {TextOption} name @param {Choice[]} choices @param {string} [usual] The label for leaving it alone. */
  #select(name, choices, usual) {
    const all = usual ? [{ value: "", label: usual }, ...choices] : choices;
    const select = h(
      "select",
      {},
      ...all.map(({ value, label }) =>
        h("option", { value, selected: value === this.options[name] }, label),
      ),
    );
    select.addEventListener("change", () => this.#set({ [name]: select.value || null }));
    this.#controls.set(name, select);
    return select;
  }

  /** @param {TextOption} name @param {string} placeholder */
  #text(name, placeholder) {
    const input = h("input", { placeholder, value: this.options[name], autocomplete: "off" });
    input.addEventListener("input", () => this.#set({ [name]: input.value.trim() || null }));
    this.#controls.set(name, input);
    return input;
  }

  /** @param {Flag} flag @param {string} label */
  #tick(flag, label) {
    const box = h("input", { type: "checkbox", checked: this.options[flag] });
    box.addEventListener("change", () => this.#set({ [flag]: box.checked }));
    return h("label", {}, box, label);
  }
}
