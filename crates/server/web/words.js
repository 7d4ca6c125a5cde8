// The page's labels, and the few ways in which it sets text. `say` is generated from the Fluent
// files: `say.newStudy()` is `new-study` in page.ftl, and `say.keys.pass()` is `pass` in keys.ftl.

import { language } from "./language.js";

/** Only the labels of the page's own language are loaded. @type {typeof import("./labels/en.js").say} */
export const say = (await import(`./labels/${language}.js`)).say;

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A refusal, or any other clause, as a sentence. @param {string} clause */
export function sentence(clause) {
  return capital(/[.?!。？！]$/.test(clause) ? clause : say.common.sentence(clause));
}

/** `Black` or `White`. @param {string} side */
export function sideName(side) {
  return side === "black" ? say.common.black() : say.common.white();
}

/** Turns each `9x9` into `9×9`. @param {string} text */
export function withTimesSign(text) {
  return text.replace(/\b(\d+)x(\d+)\b/g, "$1×$2");
}

/** Turns `9x9, Chinese` into `9×9 · Chinese`. @param {string} terms */
export function typeset(terms) {
  return withTimesSign(terms).replaceAll(say.common.betweenItems(), " · ");
}

/** `+1.5`, `−0.3`. @param {number} points */
export function signed(points) {
  const size = Math.abs(points).toFixed(1);
  return size === "0.0" ? size : `${points < 0 ? "−" : "+"}${size}`;
}
