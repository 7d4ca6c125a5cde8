// The parts of forms, and the forms that lead to a game.

/** @import { Child } from "../dom.js" */
/** @import { Club } from "../club.js" */
import { h } from "../dom.js";
import { memory } from "../memory.js";
import { button, field, openDialog } from "../widgets.js";
import { say } from "../words.js";

/** @typedef {[value: string, label: string][]} Options */
/** Gives a field's value by its name, or null if it is empty. @typedef {(name: string) => string | null} Values */

/** @type {Options} */
const GAMES = [
  ["", say.lobby.go()],
  ["capture", say.choices.capture()],
  ["gobang", say.choices.gobang()],
];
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

/** @param {string} name @param {string} label @param {boolean} checked */
export function tick(name, label, checked) {
  return h("label", {}, h("input", { type: "checkbox", name, checked }), label);
}

/**
 * Its dialog closes once `submit` is done, unless that gives false, as a refused `club.send` does.
 * @param {string} label @param {(value: Values) => unknown} submit @param {Child[]} fields
 */
export function form(label, submit, ...fields) {
  const send = h("button", { class: "button primary" }, label);
  const element = h("form", { class: "club-form" }, ...fields, send);
  let isSending = false;
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const data = new FormData(element);
    const outcome = await submit((name) => String(data.get(name) ?? "") || null);
    isSending = false;
    if (outcome !== false) element.closest("dialog")?.close();
  });
  return element;
}

/**
 * A form for a game's terms. It opens with the choices that were last made in it, and has no use
 * for the fields that don't go with the others.
 * @param {string} name @param {string} label @param {(value: Values) => unknown} submit @param {Child[]} fields
 */
function termsForm(name, label, submit, ...fields) {
  const element = form(label, submit, ...fields);
  const last = memory(
    "always",
    `form.${name}`,
    /** @type {Record<string, string | boolean>} */ ({}),
  );
  const controls = /** @type {HTMLInputElement[]} */ ([...element.querySelectorAll("[name]")]);
  /** @param {HTMLInputElement} control */
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");
  for (const control of controls) {
    const [usual, chosen] = [control.value, last.get()[control.name]];
    if (chosen !== undefined) Object.assign(control, { [property(control)]: chosen });
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = usual;
  }
  function follow() {
    const data = new FormData(element);
    for (const control of controls) {
      const isForGo = ["rules", "komi", "handicap", "rated"].includes(control.name);
      control.disabled =
        (isForGo && Boolean(data.get("game"))) || (control.name === "rated" && !data.get("clock"));
    }
  }
  element.addEventListener("change", () => {
    last.set(Object.fromEntries(controls.map((it) => [it.name, it[property(it)]])));
    follow();
  });
  follow();
  return element;
}

/** @param {Values} value */
function terms(value) {
  const names = ["game", "size", "rules", "komi", "clock", "colour"];
  const [game, size, rules, komi, clock, colour] = names.map(value);
  const handicap = value("handicap") === null ? null : Number(value("handicap"));
  return { game, size, rules, komi, clock, colour, handicap };
}

/** @param {string} usualHandicap What an empty handicap means. @param {Options} colours @param {Child[]} more */
function termsFields(usualHandicap, colours, ...more) {
  const handicap = { name: "handicap", type: "number", min: 0, max: 120 };
  const komi = { name: "komi", type: "number", step: 0.5, placeholder: say.lobby.byTheRules() };
  return h(
    "div",
    { class: "fields" },
    field(say.game(), select("game", GAMES), "wide"),
    field(say.board(), select("size", SIZES)),
    field(say.rules(), select("rules", RULES)),
    field(say.keys.handicap(), h("input", { ...handicap, placeholder: usualHandicap })),
    field(say.komi(), h("input", komi)),
    field(say.yourColour(), select("colour", colours)),
    ...more,
  );
}

/** @param {string} usual */
function clockField(usual) {
  return field(say.clock(), select("clock", CLOCKS, usual), "wide");
}

/** @param {Club} club @param {string | null} opponent */
export function askChallenge({ send }, opponent) {
  const colours = /** @type {Options} */ ([["", say.byTheLadder()], ...COLOURS]);
  openDialog(
    opponent ? say.challengeSomeone(opponent) : say.offerAGame(),
    "narrow",
    termsForm(
      "challenge",
      say.offer(),
      (value) => send({ type: "challenge", ...terms(value), rated: !!value("rated"), opponent }),
      termsFields(say.byTheLadder(), colours, clockField(CLOCKS[0][0])),
      h("div", { class: "ticks" }, tick("rated", say.rated(), true)),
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
  openDialog(
    say.playTheComputer(),
    "narrow",
    termsForm(
      "computer",
      say.keys.start(),
      (value) => send({ type: "play_computer", ...terms(value), level: value("level") ?? "1" }),
      termsFields(say.none(), COLOURS, field(say.level(), levels, "wide")),
    ),
  );
}

/** Opens a table for a friend who needs only its link. @param {Club} club */
export function askGuest({ ask, lobby }) {
  /** @param {Values} value */
  async function open(value) {
    const options = { ...terms(value), name: value("name"), opponent: value("opponent") };
    const update = await ask({ type: "open_table", options, saved: null });
    if (update?.type !== "table") return false;
    const { game, guest_key, host_key } = update.body;
    const own = `/game/${game}${host_key ? `#${host_key}` : ""}`;
    showLink(
      say.lobby.linkForYourFriend(),
      host_key ? say.lobby.guestHostHint() : say.lobby.hostHint(),
      `game/${game}#${guest_key}`,
      h("a", { class: "button primary", href: own }, say.lobby.goToTheTable()),
    );
  }
  /** @param {string} label @param {string} name */
  const nameField = (label, name) => field(label, h("input", { name, maxlength: 24 }), "wide");
  openDialog(
    say.lobby.playAFriend(),
    "narrow",
    termsForm(
      "guest",
      say.lobby.openATable(),
      open,
      termsFields(
        say.none(),
        COLOURS,
        clockField(""),
        !lobby.you && nameField(say.yourName(), "name"),
        nameField(say.lobby.friendsName(), "opponent"),
      ),
    ),
  );
}

/** One of the club's links, to be copied. @param {string} label @param {string} path What follows the club's own link. */
export function linkField(label, path) {
  const link = h("input", { readonly: true, value: `${location.origin}/${path}` });
  link.addEventListener("focus", () => link.select());
  // A browser offers its clipboard only to a page that came over TLS, or from its own machine.
  const copy =
    isSecureContext && button(say.lobby.copy(), () => navigator.clipboard.writeText(link.value));
  return h("div", { class: "link-field" }, field(label, link), copy);
}

/** @param {string} title @param {string} about @param {string} path @param {Child[]} more */
export function showLink(title, about, path, ...more) {
  openDialog(title, "narrow", h("p", {}, about), linkField(say.link(), path), ...more);
}
