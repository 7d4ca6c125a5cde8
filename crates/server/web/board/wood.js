// The playing surface: kaya, quarter-sawn, so that its rings run from player to player.

import { h, penOf } from "../dom.js";
import { hash, mix, noise } from "./random.js";

const WIDTH = 1400;
/** The grain changes slowly along its length, so fewer rows will do. */
const HEIGHT = 700;
/** Samples of the rings' profile for each pixel across. */
const FINENESS = 4;
/** The wander of the grain is worked out this many pixels apart. */
const STRIDE = 20;
const SLACK = 60;
const EARLYWOOD = [233, 192, 120];
const LATEWOOD = [186, 128, 58];

/** @type {HTMLCanvasElement | undefined} */
let plank;

/** The wood, to be stretched over a square. */
export function wood() {
  plank ??= saw();
  return plank;
}

/** How dark the wood is at each place across the board: a ring darkens slowly, and ends sharply. */
function rings() {
  const profile = new Float32Array((WIDTH + 2 * SLACK) * FINENESS);
  let age = 0;
  for (let index = 0; index < profile.length; index++) {
    const x = index / FINENESS;
    const breadth = 11 + 4.5 * noise(x / 170, 0, 1) + 3.5 * noise(x / 23, 0, 2);
    age += 1 / (breadth * FINENESS);
    const season = age % 1;
    const late = season < 0.86 ? (season / 0.86) ** 3.5 : (1 - season) / 0.14;
    const vigour = 0.13 + 0.24 * hash(Math.floor(age), 3) ** 2;
    profile[index] = late * vigour + 0.07 * noise(x / 210, 0, 4) + 0.04 * noise(x / 37, 0, 5);
  }
  return profile;
}

function saw() {
  const profile = rings();
  const image = new ImageData(WIDTH, HEIGHT);
  const knots = Array.from({ length: WIDTH / STRIDE + 1 }, (_, knot) => knot * STRIDE);
  const fibres = Float32Array.from({ length: 4096 }, (_, step) => noise(step / 14, 0, 6));
  const starts = Uint16Array.from({ length: WIDTH }, (_, x) => hash(x, 7) * 3000);
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    const wander = knots.map(
      (x) => 17 * noise(x / 520, y / 430, 8) + 2.6 * noise(x / 70, y / 130, 9),
    );
    const sheen = knots.map((x) => 0.055 * noise(x / 130, y / 260, 10));
    for (let x = 0; x < WIDTH; x++, at += 4) {
      const knot = Math.floor(x / STRIDE);
      const part = x / STRIDE - knot;
      const across = x + SLACK + mix(wander[knot], wander[knot + 1], part);
      const ring = profile[Math.floor(across * FINENESS)];
      const dark =
        0.13 + ring + mix(sheen[knot], sheen[knot + 1], part) + 0.05 * fibres[starts[x] + y];
      image.data[at] = mix(EARLYWOOD[0], LATEWOOD[0], dark);
      image.data[at + 1] = mix(EARLYWOOD[1], LATEWOOD[1], dark);
      image.data[at + 2] = mix(EARLYWOOD[2], LATEWOOD[2], dark);
      image.data[at + 3] = 255;
    }
  }
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}
