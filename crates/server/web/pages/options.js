// The form for a new game. An option that is left alone takes the edition's default.

/** @import { Choice, Choices, Options, Preview } from "../messages.js" */
import { fill, h, press, write } from "../dom.js";
import { button, field } from "../widgets.js";
import { say } from "../words.js";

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
  ["computer", say.keys.computer()],
  ["manual", say.twoPeople()],
  ["auto", say.watch()],
]);
const COLOURS = listed([
  ["black", say.common.black()],
  ["white", say.common.white()],
]);
/** @type {[Flag, string][]} */
const FLAGS = [
  ["coach", say.optionCoach()],
  ["demonstration", say.optionDemonstration()],
  ["place_handicap", say.optionPlaceHandicap()],
  ["series", say.optionSeries()],
  ["shared_regions", say.optionSharedRegions()],
  ["column_i", say.optionColumnI()],
];

export class OptionsForm {
  /** @type {Options} */
  options = {};
  #sizes = this.#segments(say.board(), "size", SIZES);
  #modes = this.#segments(say.opponent(), "mode", MODES);
  #levelSlot = h("div");
  #fields = h("div", { class: "fields" });
  #more = h("details", { class: "more" }, h("summary", {}, say.moreOptions()), this.#fields);
  element = h(
    "details",
    { class: "change" },
    h("summary", {}, say.changeTheGame()),
    h("div", { class: "options" }, this.#sizes, this.#modes, this.#levelSlot, this.#more),
  );
  #fault = h("p", { class: "fault", role: "alert", id: "option-fault" });
  /** The options that have been set, the latest first. @type {(keyof Options)[]} */
  recent = [];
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
    this.recent = /** @type {(keyof Options)[]} */ (Object.keys(options));
    const handicap = h("input", {
      type: "number",
      min: 0,
      step: 1,
      placeholder: say.none(),
      value: options.handicap,
    });
    handicap.addEventListener("input", () => {
      this.#set({
        handicap: handicap.value
          ? Math.min(999, Math.abs(Math.trunc(handicap.valueAsNumber)))
          : null,
      });
    });
    this.#controls.set("handicap", handicap);
    const usualClocks = h(
      "datalist",
      { id: "clocks" },
      ...clocks.map(({ value, label }) => h("option", { value }, label)),
    );
    const clock = this.#text("clock", say.clockHint());
    clock.setAttribute("list", usualClocks.id);
    fill(this.#levelSlot, field(say.level(), this.#select("level", levels), "inline"));
    fill(
      this.#fields,
      field(say.editionField(), this.#select("edition", editions)),
      field(say.game(), this.#select("game", games)),
      field(say.rules(), this.#select("rules", rules, say.editionRules())),
      field(say.yourColour(), this.#select("colour", COLOURS)),
      field(say.keys.handicap(), handicap),
      field(say.komi(), this.#text("komi", say.rulesKomi())),
      field(say.clock(), clock, "wide"),
      field(say.anotherSize(), this.#text("size", say.sizeHint()), "wide"),
      field(say.yourName(), this.#text("name", "")),
      field(say.theOtherPerson(), this.#text("opponent", "")),
      field(say.theCountBegins(), this.#select("ending", endings, say.asInTheEdition()), "wide"),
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

  /** Says what is wrong, under the field of the option at fault. @param {string} text @param {string} [option] */
  showFault(text, option = "") {
    for (const [name, control] of this.#controls) {
      const isAtFault = name === option;
      control.setAttribute("aria-invalid", String(isAtFault));
      control.setAttribute("aria-errormessage", isAtFault ? this.#fault.id : "");
    }
    write(this.#fault, text);
    (this.#controls.get(option)?.closest("label") ?? this.#more).after(this.#fault);
  }

  /** Brings the fault and its field into sight. */
  revealFault() {
    const control = [...this.#controls.values()].find((it) => it.ariaInvalid === "true");
    this.element.open = true;
    this.#more.open ||= this.#more.contains(this.#fault);
    control?.focus({ preventScroll: true });
    this.#fault.scrollIntoView({ block: "center" });
  }

  /** @param {Options} change */
  #set(change) {
    const names = /** @type {(keyof Options)[]} */ (Object.keys(change));
    this.recent = [...new Set([...names, ...this.recent])];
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
    this.#controls.set(flag, box);
    return h("label", {}, box, label);
  }
}
