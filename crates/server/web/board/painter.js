// Paints the lines and the stones. Motion comes from comparing each position with the one before.

/** @import { Diagram, Side, Spot } from "../messages.js" */
import { h, prepare, wantsStillness } from "../dom.js";
import {
  askew,
  changes,
  frameOf,
  keyOf,
  STONE_RADIUS,
  sameGrid,
  spotsOf,
  stoneAt,
} from "./geometry.js";
import { clamp, ease, hash } from "./random.js";
import { drawShadow, drawStone } from "./stones.js";

const SETTLE_MS = 200;
const LIFT_MS = 260;
/** Prisoners come off after the stone that takes them has landed. */
const CAPTURE_DELAY_MS = 170;
/** However many stones are moved by hand, it takes about this long. */
const HANDFUL_MS = 900;
const WAVE_MS = 2200;
const INK = "rgb(44 26 8)";

/**
 * How a new position arrives: at once, as one move, or stone by stone.
 * @typedef {"still" | "move" | "by-hand"} Motion
 */
/** @typedef {{ at: Spot, side: Side, lift: number, alpha: number }} Pose */

export class Painter {
  canvas = h("canvas", { class: "board-stones" });
  /** The points whose stones are drawn faint. @type {Set<number>} */
  faded = new Set();
  /** The points where the lines make way for a label. @type {Spot[]} */
  cleared = [];
  /** @type {Diagram | null} */
  #diagram = null;
  /** When each stone that is on its way down set out. @type {Map<number, number>} */
  #landing = new Map();
  /** @type {{ at: Spot, side: Side, since: number }[]} */
  #leaving = [];
  #waveSince = -WAVE_MS;
  #stillFrom = 0;
  #frame = 0;

  /** @param {Diagram} diagram @param {Motion} motion */
  show(diagram, motion) {
    const before = this.#diagram;
    if (before && sameGrid(before, diagram) && before.stones.join() === diagram.stones.join())
      return;
    this.#diagram = diagram;
    if (motion === "still" || !before || !sameGrid(before, diagram) || wantsStillness()) {
      this.#landing.clear();
      this.#leaving = [];
    } else this.#move(before, diagram, motion === "by-hand");
    this.repaint();
  }

  /** @param {Diagram} before @param {Diagram} after @param {boolean} byHand */
  #move(before, after, byHand) {
    const { placed, lifted } = changes(before, after);
    if (!byHand && placed.length > 1) return;
    const now = performance.now();
    const gap = byHand ? Math.min(90, HANDFUL_MS / (placed.length + lifted.length)) : 0;
    const delay = byHand || placed.length === 0 ? 0 : CAPTURE_DELAY_MS;
    for (const [turn, at] of placed.entries()) this.#landing.set(keyOf(at), now + turn * gap);
    this.#leaving = this.#leaving.filter(
      ({ at, since }) => !stoneAt(after, at) && now < since + LIFT_MS,
    );
    for (const [turn, at] of lifted.entries()) {
      const side = stoneAt(before, at) ?? "black";
      this.#leaving.push({ at, side, since: now + delay + turn * gap });
    }
    this.#moveUntil(now + delay + gap * (placed.length + lifted.length) + LIFT_MS);
  }

  /** Sends a ripple through the stones, from the middle outwards. */
  wave() {
    if (wantsStillness()) return;
    this.#waveSince = performance.now();
    this.#moveUntil(this.#waveSince + WAVE_MS);
    this.repaint();
  }

  /** @param {number} time */
  #moveUntil(time) {
    this.#stillFrom = Math.max(this.#stillFrom, time);
  }

  /** Paints at the next frame, however often it is called before then. */
  repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.paint();
    });
  }

  paint() {
    const diagram = this.#diagram;
    if (!diagram || this.canvas.clientWidth === 0) return;
    const now = performance.now();
    const pen = prepare(this.canvas);
    const { margin, width } = frameOf(diagram);
    const cell = this.canvas.width / width;
    /** @param {number} place */
    const pixel = (place) => (margin + place) * cell;
    this.#paintLines(pen, diagram, cell, pixel);

    const poses = this.#poses(diagram, now).sort((a, b) => a.lift - b.lift);
    for (const { at, lift, alpha } of poses) {
      const [x, y] = askew(at).map(pixel);
      pen.globalAlpha = alpha ** 3 * (1 - 0.55 * lift);
      drawShadow(pen, x, y, STONE_RADIUS * cell, lift);
    }
    for (const { at, side, lift, alpha } of poses) {
      const [x, y] = askew(at).map(pixel);
      pen.globalAlpha = alpha;
      const radius = STONE_RADIUS * cell * (1 + 0.16 * lift);
      drawStone(pen, side, x, y - 0.14 * cell * lift, radius, hash(at[0], at[1], 3));
    }
    pen.globalAlpha = 1;
    if (now < this.#stillFrom) this.repaint();
  }

  /** @param {Diagram} diagram @param {number} now @returns {Pose[]} */
  #poses(diagram, now) {
    const { columns, rows } = frameOf(diagram);
    const crest = (1.6 * (now - this.#waveSince)) / WAVE_MS - 0.25;
    const standing = spotsOf(diagram).flatMap((at) => {
      const side = stoneAt(diagram, at);
      if (!side) return [];
      const settled = clamp((now - (this.#landing.get(keyOf(at)) ?? -SETTLE_MS)) / SETTLE_MS);
      const out = Math.hypot((at[0] + 0.5) / columns - 0.5, (at[1] + 0.5) / rows - 0.5);
      const lift = (1 - settled) ** 3 + ease(clamp(1 - 5 * Math.abs(out - crest)));
      const alpha = clamp(5 * settled) * (this.faded.has(keyOf(at)) ? 0.5 : 1);
      return [{ at, side, lift: Math.min(1, lift), alpha }];
    });
    const leaving = this.#leaving.map(({ at, side, since }) => {
      const gone = ease(clamp((now - since) / LIFT_MS));
      return { at, side, lift: gone, alpha: 1 - gone };
    });
    return [...standing, ...leaving].filter((pose) => pose.alpha > 0);
  }

  /**
   * Each line lies on whole pixels, so that all are equally sharp.
   * @param {CanvasRenderingContext2D} pen
   * @param {Diagram & { goesOn?: boolean[] }} diagram `goesOn` is for the left, top, right and bottom.
   * @param {number} cell @param {(place: number) => number} pixel
   */
  #paintLines(pen, diagram, cell, pixel) {
    const { columns, rows } = frameOf(diagram);
    const thin = Math.max(1, Math.round(Math.min(cell / 42, 1.4 * devicePixelRatio)));
    const rim = Math.max(1, Math.round(thin * 0.6));
    /** @param {number} line */
    const edge = (line) => Math.round(pixel(line) - thin / 2);
    const [start, right, bottom] = [edge(0), edge(columns - 1) + thin, edge(rows - 1) + thin];
    pen.fillStyle = INK;
    pen.globalAlpha = 0.74;
    pen.beginPath();
    // Where a cropped board goes on, its lines run a little further, and it has no rim.
    const [west, north, east, south] = (diagram.goesOn ?? [false, false, false, false]).map(
      (goesOn) => (goesOn ? Math.round(0.45 * cell) : 0),
    );
    const [left, top] = [start - west, start - north];
    const [width, height] = [right + east - left, bottom + south - top];
    for (let x = 0; x < columns; x++) pen.rect(edge(x), top, thin, height);
    for (let y = 0; y < rows; y++) pen.rect(left, edge(y), width, thin);
    if (!west) pen.rect(start - rim, top, rim, height);
    if (!east) pen.rect(right, top, rim, height);
    if (!north) pen.rect(left - rim, start - rim, width + 2 * rim, rim);
    if (!south) pen.rect(left - rim, bottom, width + 2 * rim, rim);
    pen.fill();
    pen.globalAlpha = 0.95;
    for (const [x, y] of diagram.stars) {
      pen.beginPath();
      pen.arc(edge(x) + thin / 2, edge(y) + thin / 2, cell * 0.045 + 1.6 * thin, 0, 2 * Math.PI);
      pen.fill();
    }
    for (const [x, y] of this.cleared)
      pen.clearRect(pixel(x - 0.36), pixel(y - 0.36), 0.72 * cell, 0.72 * cell);
  }
}
