// What a visitor fills in.

/** @import { Child } from "../dom.js" */
/** @import { Club } from "../club.js" */
import { h } from "../dom.js";
import { memberKey } from "../memory.js";
import { button, confirm, field, openDialog } from "../widgets.js";
import { say } from "../words.js";

/** @typedef {[value: string, label: string][]} Options */

/** @type {Options} */
export const SIZES = [
  ["19", "19×19"],
  ["13", "13×13"],
  ["9", "9×9"],
];
/** @type {Options} */
export const RULES = ["chinese", "japanese", "korean", "aga", "new-zealand", "tromp-taylor"].map(
  (name) => [name, say.table.rules(name)],
);
/** @type {Options} */
const COLOURS = [
  ["black", say.common.black()],
  ["white", say.common.white()],
];
/** @type {Options} */
export const CLOCKS = [
  ["10m+5x30s", say.clockByoYomiShort()],
  ["3m+3s", say.clockFischer()],
  ["30m+5x60s", say.clockByoYomiLong()],
  ["3d+1d", say.clockSlow()],
  ["", say.noClock()],
];

export const RANKS = [
  ...Array.from({ length: 30 }, (_, step) => `${30 - step}k`),
  ...[..."123456789"].map((dan) => `${dan}d`),
];

/** @param {string} name @param {Options} options */
export function select(name, options, chosen = "") {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { name }, ...items);
}

/** @param {string} label @param {(value: (name: string) => string | null) => void} submit @param {Child[]} fields */
export function form(label, submit, ...fields) {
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

/** @param {Club} club @param {{ invitation: string | null, organiser: string | null }} keys Those of the visitor's link. */
export function joinForm({ send, lobby }, keys) {
  if (lobby.invite_only && !keys.invitation && !keys.organiser)
    return h("p", { class: "lede" }, say.clubInvitationOnly());
  return form(
    say.join(),
    (value) => send({ type: "join", name: value("name") ?? "", rank: value("rank"), ...keys }),
    h("p", { class: "lede" }, say.clubJoinHint()),
    field(
      say.yourName(),
      h("input", { name: "name", required: true, maxlength: 24, autocomplete: "nickname" }),
    ),
    field(
      say.yourRank(),
      select(
        "rank",
        RANKS.map((rank) => [rank, rank === "30k" ? say.rankNewcomer() : rank]),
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
    field(say.board(), select("size", SIZES)),
    field(say.rules(), select("rules", RULES)),
    field(say.keys.handicap(), handicap),
  ];
}

/** @param {Club} club @param {string | null} opponent */
export function askChallenge({ send }, opponent) {
  const fields = h(
    "div",
    { class: "fields" },
    ...boardFields(say.byTheLadder()),
    field(say.yourColour(), select("colour", [["", say.byTheLadder()], ...COLOURS])),
    field(say.clock(), select("clock", CLOCKS, CLOCKS[0][0]), "wide"),
  );
  const rated = h(
    "label",
    {},
    h("input", { type: "checkbox", name: "rated", checked: true }),
    say.rated(),
  );
  openDialog(
    opponent ? say.challengeSomeone(opponent) : say.offerAGame(),
    "narrow",
    form(
      say.offer(),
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
    ...boardFields(say.none()),
    field(say.yourColour(), select("colour", COLOURS)),
    field(say.level(), levels, "wide"),
  );
  openDialog(
    say.playTheComputer(),
    "narrow",
    form(
      say.keys.start(),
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
  openDialog(title, "narrow", h("p", {}, about), field(say.link(), linkField(fragment)));
}

/** @param {Club} club */
export function showAccount({ send, lobby }) {
  const contact = h("input", { name: "contact", maxlength: 200, value: lobby.you?.contact });
  async function replaceKey() {
    dialog.close();
    if (await confirm(say.replaceKeyQuestion())) send({ type: "new_key" });
  }
  function invite() {
    dialog.close();
    send({ type: "invite" });
  }
  const dialog = openDialog(
    say.yourAccount(),
    "narrow",
    form(
      say.keys.save(),
      (value) => send({ type: "contact", text: value("contact") ?? "" }),
      field(say.contactField(), contact),
    ),
    field(say.personalLinkField(), linkField(memberKey.get())),
    h(
      "div",
      { class: "chips" },
      button(say.replaceMyKey(), replaceKey, "chip"),
      lobby.invite_only && button(say.inviteSomeone(), invite, "chip"),
    ),
  );
}
