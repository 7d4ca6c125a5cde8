// What a visitor fills in.

/** @import { Child } from "../dom.js" */
/** @import { Club } from "./main.js" */
import { h } from "../dom.js";
import { memberKey } from "../memory.js";
import { button, confirm, field, openDialog } from "../widgets.js";

/** @typedef {[value: string, label: string][]} Options */

/** @type {Options} */
const SIZES = [
  ["19", "19×19"],
  ["13", "13×13"],
  ["9", "9×9"],
];
/** @type {Options} */
const RULES = [
  ["chinese", "Chinese"],
  ["japanese", "Japanese"],
  ["korean", "Korean"],
  ["aga", "AGA"],
  ["new-zealand", "New Zealand"],
  ["tromp-taylor", "Tromp-Taylor"],
];
/** @type {Options} */
const COLOURS = [
  ["black", "Black"],
  ["white", "White"],
];
/** @type {Options} */
export const CLOCKS = [
  ["10m+5x30s", "10 min, then 5 × 30 s"],
  ["3m+3s", "3 min + 3 s a move"],
  ["30m+5x60s", "30 min, then 5 × 60 s"],
  ["3d+1d", "Slow: 3 days + 1 a move"],
  ["", "No clock"],
];

/** @param {string} name @param {Options} options */
function select(name, options, chosen = "") {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { name }, ...items);
}

/** @param {string} label @param {(value: (name: string) => string | null) => void} submit @param {Child[]} fields */
function form(label, submit, ...fields) {
  const element = h(
    "form",
    { class: "club-form" },
    ...fields,
    h("button", { class: "button primary" }, label),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(element);
    submit((name) => String(data.get(name) ?? "") || null);
    element.closest("dialog")?.close();
  });
  return element;
}

/** @param {Club} club @param {string | null} invitation */
export function joinForm({ send, lobby }, invitation) {
  if (lobby.invite_only && !invitation)
    return h(
      "p",
      { class: "lede" },
      "This club is by invitation. Ask a member for one, or open your personal link.",
    );
  const kyu = Array.from({ length: 30 }, (_, step) => `${30 - step}k`);
  const ranks = [...kyu, ...[..."123456789"].map((dan) => `${dan}d`)];
  return form(
    "Join",
    (value) => send({ type: "join", name: value("name") ?? "", rank: value("rank"), invitation }),
    h("p", { class: "lede" }, "A name is all it takes. Already a member? Open your personal link."),
    field(
      "Your name",
      h("input", { name: "name", required: true, maxlength: 24, autocomplete: "nickname" }),
    ),
    field(
      "Your rank",
      select(
        "rank",
        ranks.map((rank) => [rank, rank === "30k" ? "30k: new to Go" : rank]),
      ),
    ),
  );
}

/** @param {(name: string) => string | null} value */
function terms(value) {
  const [size, rules, clock, colour] = ["size", "rules", "clock", "colour"].map(value);
  const handicap = value("handicap") === null ? null : Number(value("handicap"));
  return { size, rules, clock, colour, handicap, rated: value("rated") !== null };
}

/** @param {string} usual What an empty handicap means. */
function boardFields(usual) {
  const handicap = h("input", {
    name: "handicap",
    type: "number",
    min: 0,
    max: 120,
    placeholder: usual,
  });
  return [
    field("Board", select("size", SIZES)),
    field("Rules", select("rules", RULES)),
    field("Handicap", handicap),
  ];
}

/** @param {Club} club @param {string | null} opponent */
export function askChallenge({ send }, opponent) {
  const fields = h(
    "div",
    { class: "fields" },
    ...boardFields("By the ladder"),
    field("Your colour", select("colour", [["", "By the ladder"], ...COLOURS])),
    field("Clock", select("clock", CLOCKS, CLOCKS[0][0]), "wide"),
  );
  const rated = h(
    "label",
    {},
    h("input", { type: "checkbox", name: "rated", checked: true }),
    "Rated",
  );
  openDialog(
    opponent ? `Challenge ${opponent}` : "Offer a game",
    "narrow",
    form(
      "Offer",
      (value) => send({ type: "challenge", ...terms(value), opponent }),
      fields,
      h("div", { class: "ticks" }, rated),
    ),
  );
}

/** @param {Club} club */
export function askComputer({ send, lobby }) {
  const levels = select(
    "level",
    lobby.levels.map(({ value, label }) => [value, label]),
    lobby.you?.rank ?? "",
  );
  const fields = h(
    "div",
    { class: "fields" },
    ...boardFields("None"),
    field("Your colour", select("colour", COLOURS)),
    field("Level", levels, "wide"),
  );
  openDialog(
    "Play the computer",
    "narrow",
    form(
      "Start",
      (value) => send({ type: "play_computer", ...terms(value), level: value("level") ?? "1" }),
      fields,
    ),
  );
}

/** @param {string} fragment */
function linkField(fragment) {
  const link = h("input", {
    readonly: true,
    value: `${location.origin}/#${fragment}`,
  });
  link.addEventListener("focus", () => link.select());
  return link;
}

/** @param {string} title @param {string} about @param {string} fragment */
export function showLink(title, about, fragment) {
  openDialog(title, "narrow", h("p", {}, about), field("Link", linkField(fragment)));
}

/** @param {Club} club */
export function showAccount({ send, lobby }) {
  const contact = h("input", { name: "contact", maxlength: 200, value: lobby.you?.contact });
  async function replaceKey() {
    dialog.close();
    if (await confirm("Replace your key? Other devices will need the new link."))
      send({ type: "new_key" });
  }
  function invite() {
    dialog.close();
    send({ type: "invite" });
  }
  const dialog = openDialog(
    "Your account",
    "narrow",
    form(
      "Save",
      (value) => send({ type: "contact", text: value("contact") ?? "" }),
      field("How to reach you, for the directory", contact),
    ),
    field("Your personal link, for another device or for ponnuki join", linkField(memberKey.get())),
    h(
      "div",
      { class: "chips" },
      button("Replace my key", replaceKey, "chip"),
      lobby.invite_only && button("Invite someone", invite, "chip"),
    ),
  );
}
