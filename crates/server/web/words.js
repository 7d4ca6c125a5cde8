// Small turns of phrase.

/** @import { Side } from "./messages.js" */

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A refusal, or any other clause, as a sentence. @param {string} clause */
export function sentence(clause) {
  return capital(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

/** `1 move`, `2 moves`. @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** `9x9, Chinese, komi 7.5`, as a printer would set it. @param {string} terms */
export function typeset(terms) {
  return terms.replace(/(\d)x(\d)/, "$1×$2").replaceAll(", ", " · ");
}

/** `+1.5`, `−0.3`. @param {number} points */
export function signed(points) {
  const size = Math.abs(points).toFixed(1);
  return size === "0.0" ? size : `${points < 0 ? "−" : "+"}${size}`;
}

/** @param {Side} side @returns {Side} */
export function other(side) {
  return side === "black" ? "white" : "black";
}
