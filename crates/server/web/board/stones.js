// Slate and clamshell, shaded a pixel at a time under one window at the upper left.

/** @import { Side } from "../messages.js" */
import { h, penOf } from "../dom.js";
import { clamp, hash, noise } from "./random.js";

/** No two shells are alike, but a dozen are enough to seem so. */
const KINDS = { black: 3, white: 12 };
const LIGHT = unit(-0.42, -0.56, 0.72);
/** Halfway between the light and the eye: a surface that faces this way glints. */
const GLINT = unit(LIGHT[0], LIGHT[1], LIGHT[2] + 1);
/** A stone is a lens, this much flatter than a ball. */
const CURVE = 0.52;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * Draws a stone.
 * @param {CanvasRenderingContext2D} pen @param {Side} side
 * @param {number} x @param {number} y @param {number} radius
 * @param {number} luck From 0 to 1: which stone of the bowl it is.
 */
export function drawStone(pen, side, x, y, radius, luck) {
  // Sizes go in steps, so that resizing a window doesn't shade every stone at every frame.
  const size = Math.min(320, Math.ceil(1.5 ** Math.ceil(Math.log(2.2 * radius) / Math.log(1.5))));
  const kind = Math.floor(luck * KINDS[side]);
  const sprite = remembered(`${side} ${size} ${kind}`, () => shade(side, size, kind));
  pen.drawImage(sprite, x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * Draws the shadow of a stone that is `lift` radii above the wood.
 * @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius
 */
export function drawShadow(pen, x, y, radius, lift = 0) {
  const reach = radius * (1.26 + 0.3 * lift);
  const [right, down] = [radius * (0.11 + 0.4 * lift), radius * (0.17 + 0.55 * lift)];
  pen.drawImage(
    remembered("shadow", shadow),
    x + right - reach,
    y + down - reach,
    2 * reach,
    2 * reach,
  );
}

/** @param {string} name @param {() => HTMLCanvasElement} make */
function remembered(name, make) {
  const sprite = sprites.get(name) ?? make();
  sprites.set(name, sprite);
  return sprite;
}

function shadow() {
  const canvas = h("canvas", { width: 96, height: 96 });
  const pen = penOf(canvas);
  const fade = pen.createRadialGradient(48, 48, 0, 48, 48, 48);
  for (const [stop, depth] of [
    [0.55, 0.62],
    [0.7, 0.44],
    [0.82, 0.2],
    [0.92, 0.05],
    [1, 0],
  ]) {
    fade.addColorStop(stop, `rgb(48 24 4 / ${depth})`);
  }
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 96, 96);
  return canvas;
}

/** @param {Side} side @param {number} size @param {number} kind */
function shade(side, size, kind) {
  const image = new ImageData(size, size);
  const surface = side === "black" ? slate(kind) : shell(kind);
  for (let index = 0; index < size * size; index++) {
    const x = (2 * (index % size) + 1) / size - 1;
    const y = (2 * Math.floor(index / size) + 1) / size - 1;
    const out = Math.hypot(x, y);
    const cover = clamp(((1 - out) * size) / 2 + 0.3);
    if (cover === 0) continue;
    const normal = unit(x * CURVE, y * CURVE, Math.sqrt(Math.max(0.004, 1 - out * out)));
    // The rim that faces away from the window is lit from below, by the wood.
    const bounce = (1 - normal[2]) ** 1.5 * clamp(0.45 + 0.5 * x + 0.6 * y);
    const light = { direct: dot(normal, LIGHT), glint: clamp(dot(normal, GLINT)), bounce };
    image.data.set(surface(x, y, light, hash(index, kind) - 0.5), 4 * index);
    image.data[4 * index + 3] = 255 * cover;
  }
  const canvas = h("canvas", { width: size, height: size });
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** @typedef {(x: number, y: number, light: { direct: number, glint: number, bounce: number }, speck: number) => number[]} Surface */

/** Matt, with a broad bloom where it has been oiled. @param {number} kind @returns {Surface} */
function slate(kind) {
  return (x, y, { direct, glint, bounce }, speck) => {
    const cloud = 1 + 0.07 * noise(4 * x, 4 * y, kind) + 0.13 * speck;
    const bloom = (30 * glint ** 13 + 30 * glint ** 46) * cloud;
    const grey = 11 + 19 * clamp(direct) + bloom;
    return [grey + 50 * bounce, 1.02 * grey + 35 * bounce, 1.1 * grey + 1 + 16 * bounce];
  };
}

/** Glossy, and crossed by the faint arcs of the clam's growth. @param {number} kind @returns {Surface} */
function shell(kind) {
  const turn = 2 * Math.PI * hash(kind, 1);
  const [centreX, centreY] = [4.5 * Math.cos(turn), 4.5 * Math.sin(turn)];
  const [closeness, warmth] = [11 + 8 * hash(kind, 2), hash(kind, 3)];
  return (x, y, { direct, glint, bounce }) => {
    const age = Math.hypot(x - centreX, y - centreY) * closeness;
    const line =
      clamp(noise(age, 0, kind) + 0.35 * noise(2.7 * age, 0, kind)) * (1 - 0.6 * glint ** 30);
    const lit = clamp(0.36 + 0.66 * direct) ** 0.85;
    const grey = 160 + 89 * lit + 13 * glint ** 70;
    return [
      grey + 1 - 9 * line + 40 * bounce,
      grey - 1 - warmth - 11 * line + 24 * bounce,
      grey - 6 - 4 * warmth - 16 * line + 2 * bounce,
    ];
  };
}

/** @param {number} x @param {number} y @param {number} z */
function unit(x, y, z) {
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

/** @param {number[]} a @param {number[]} b */
function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
