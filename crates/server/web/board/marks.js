// What can be drawn on a point. Each kind has a shape of its own, so none relies on its colour.

/** @import { MoveGrade, Side, Spot } from "../messages.js" */
import { svg } from "../dom.js";
import { askew } from "./geometry.js";

/**
 * @typedef {object} Mark
 * @property {Spot} at
 * @property {keyof typeof SHAPES} kind
 * @property {Spot} [to] The far corner of a region.
 * @property {string} [text]
 * @property {string} [detail] A smaller second line.
 * @property {Side} [side] Whose it is.
 * @property {MoveGrade} [grade]
 * @property {number} [strength] From 0 to 1.
 * @property {string} [says] What it adds to the point's name, for a screen reader.
 */

/** Marks are drawn in hundredths of a cell, because browsers set very small type badly. */
export const UNIT = 100;

/** @param {number} r */
const ring = (r, name = "") => svg("circle", { r, class: name });
/** @param {string} d */
const path = (d, name = "") => svg("path", { d, class: name });
/** @param {number} half */
const box = (half, name = "") =>
  svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: half / 5, class: name });

/** @param {string} words @param {number} size */
function text(words, size, y = 0) {
  const fitted = Math.min(size, 135 / Math.max(1, [...words].length));
  return svg("text", { y: y + 0.355 * fitted, "font-size": fitted }, words);
}

/** @param {Mark} mark */
function figures({ text: first = "", detail }) {
  return detail ? [text(first, 33, -11), text(detail, 24, 20)] : [text(first, 36)];
}

const SHAPES = {
  last: () => [ring(21)],
  circle: () => [ring(26)],
  square: () => [box(22)],
  triangle: () => [path("M0-29 26 17H-26z")],
  cross: () => [path("M-20-20 20 20M20-20-20 20")],
  /** @param {Mark} mark */
  label: (mark) => [text(mark.text ?? "", 58)],
  /** @param {Mark} mark */
  number: (mark) => [text(mark.text ?? "", (mark.text ?? "").length > 2 ? 39 : 47)],
  /** @param {Mark} mark */
  territory: (mark) => [box(15 * (mark.strength ?? 1))],
  dead: () => [path("M-17-17 17 17M17-17-17 17")],
  neutral: () => [ring(8)],
  shared: () => [box(17, "white"), path("M-17-17H17L-17 17z", "black")],
  open: () => [path("M0-15 15 0 0 15-15 0z")],
  ko: () => [box(24)],
  atari: () => [ring(39)],
  halo: () => [ring(57)],
  /** @param {Mark} mark */
  weighed: (mark) => [ring(20 + 26 * Math.sqrt(mark.strength ?? 1)), text(mark.text ?? "", 28)],
  /** @param {Mark} mark */
  candidate: (mark) => [ring(46), ...figures(mark)],
  /** @param {Mark} mark */
  best: (mark) => [ring(46), ring(53, "rim"), ...figures(mark)],
  /** @param {Mark} mark */
  grade: (mark) => [ring(33), text(mark.text ?? "", 46)],
  /** @param {Mark} mark */
  next: (mark) => [ring(46), ...figures(mark)],
  /** @param {Mark} mark */
  region: ({ at, to = at }) => {
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const reach = (to[axis] - at[axis]) * UNIT;
      return [Math.min(reach, 0) - UNIT / 2, Math.abs(reach) + UNIT];
    });
    return [svg("rect", { x, y, width, height, rx: 12 })];
  },
  /** @param {Mark} mark */
  way: (mark) => [ring(30), text(mark.text ?? "", 36)],
};

/** @param {Mark} mark @param {Side | null} stone The stone that it lies on. */
export function drawMark(mark, stone) {
  const [x, y] = stone ? askew(mark.at) : mark.at;
  const attributes = {
    class: `mark ${mark.kind} on-${stone ?? "wood"} ${mark.side ?? ""} ${mark.grade ? `graded-${mark.grade}` : ""}`,
    transform: `translate(${(x * UNIT).toFixed(1)} ${(y * UNIT).toFixed(1)})`,
    opacity: ["candidate", "next"].includes(mark.kind) && 0.72 + 0.28 * (mark.strength ?? 1),
  };
  return svg("g", attributes, ...SHAPES[mark.kind](mark));
}

/** The same mark on each of some points. @param {Spot[]} spots @param {Omit<Mark, "at">} mark @returns {Mark[]} */
export function marksAt(spots, mark) {
  return spots.map((at) => ({ ...mark, at }));
}
