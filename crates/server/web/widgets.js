// Controls and dialogs that several screens use.

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Side } from "./messages.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] `primary`, `quiet` or `chip`. @param {IconName} [picture] */
export function button(label, onclick, kind = "", picture = undefined) {
  return h(
    "button",
    { type: "button", class: `button ${kind}`, onclick },
    picture && icon(picture),
    h("span", {}, label),
  );
}

/** @param {IconName} picture @param {string} label @param {() => unknown} onclick */
export function iconButton(picture, label, onclick) {
  return h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(picture),
  );
}

/** A small stone, beside words that name its colour. @param {Side} side */
export function pebble(side) {
  return h("span", { class: `pebble ${side}` });
}

/** @param {"h2" | "h3"} level @param {string} heading @param {Child[]} children */
function headed(level, heading, children) {
  return h(
    "section",
    { class: "section", "aria-label": heading },
    h(level, {}, heading),
    ...children,
  );
}

/** A part of a panel, under its heading. @param {string} heading @param {Child[]} children */
export function section(heading, ...children) {
  return headed("h2", heading, children);
}

/** A part of a page or dialog that has a title of its own. @param {string} heading @param {Child[]} children */
export function subsection(heading, ...children) {
  return headed("h3", heading, children);
}

/** A control under its label. @param {string} label @param {HTMLElement} control */
export function field(label, control, kind = "") {
  return h("label", { class: `field ${kind}` }, h("span", {}, label), control);
}

/** A dialog that is not on the page yet. @param {string} title @param {string} kind @param {Child[]} children */
export function makeDialog(title, kind, ...children) {
  const dialog = h("dialog", { class: kind, "aria-label": title });
  const heading = h("div", { class: "dialog-head" }, h("h2", {}, title));
  // The cross comes last, so that the first field or choice has the focus.
  dialog.append(
    h(
      "div",
      { class: "dialog-body" },
      heading,
      ...children,
      iconButton("close", say.close(), () => dialog.close()),
    ),
  );
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  return dialog;
}

/** Opens a dialog, which is gone once it is closed. @param {string} title @param {string} kind @param {Child[]} children */
export function openDialog(title, kind, ...children) {
  const dialog = makeDialog(title, kind, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks for one of some answers, each with its key. Closing the dialog answers `null`.
 * @param {string} question @param {{ label: string, key: string, kind?: string }[]} answers
 * @returns {Promise<string | null>}
 */
export function choose(question, answers) {
  return new Promise((resolve) => {
    /** @param {string} key */
    function answer(key) {
      dialog.close();
      resolve(key);
    }
    const buttons = answers.map(({ label, key, kind }) => button(label, () => answer(key), kind));
    const dialog = openDialog(question, "narrow", h("div", { class: "answers" }, ...buttons));
    dialog.addEventListener("close", () => resolve(null));
    dialog.addEventListener("keydown", (event) => {
      if (!answers.some(({ key }) => key === event.key.toLowerCase())) return;
      event.preventDefault();
      answer(event.key.toLowerCase());
    });
  });
}

/** Asks for yes or no; the keys Y and N answer too. @param {string} question */
export async function confirm(question) {
  const answers = [
    { label: say.terminal.no(), key: "n" },
    { label: say.terminal.yes(), key: "y", kind: "primary" },
  ];
  return (await choose(question, answers)) === "y";
}

/** Asks for a line of text. @param {string} title @param {string} label @returns {Promise<string | null>} */
export function prompt(title, label, value = "") {
  return new Promise((resolve) => {
    const input = h("input", { value, autocomplete: "off", autocapitalize: "off" });
    const done = h("div", { class: "answers" }, h("button", { class: "button primary" }, say.ok()));
    const form = h("form", { onsubmit: submit }, field(label, input), done);
    const dialog = openDialog(title, "narrow", form);
    dialog.addEventListener("close", () => resolve(null));
    input.select();
    /** @param {Event} event */
    function submit(event) {
      event.preventDefault();
      dialog.close();
      resolve(input.value);
    }
  });
}
