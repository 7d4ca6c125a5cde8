// Every sound is made here, from the few tones that a struck thing rings with.

import { memory } from "./memory.js";

/** A tone's frequency in hertz, its loudness, and the seconds in which it fades by two thirds. @typedef {[number, number, number]} Tone */

/** @type {Record<"stone" | "clink" | "knock" | "bell" | "string" | "beep", { snap: number, tones: Tone[] }>} */
const VOICES = {
  // The snap of the stone, then the thick board under it.
  stone: {
    snap: 0.55,
    tones: [
      [187, 0.2, 0.034],
      [436, 0.22, 0.022],
      [812, 0.26, 0.015],
      [1370, 0.3, 0.01],
      [2240, 0.28, 0.006],
      [3650, 0.2, 0.004],
      [5900, 0.1, 0.002],
    ],
  },
  clink: {
    snap: 0.12,
    tones: [
      [690, 0.06, 0.014],
      [3120, 0.13, 0.011],
      [4870, 0.12, 0.008],
      [7300, 0.07, 0.005],
    ],
  },
  knock: {
    snap: 0.04,
    tones: [
      [233, 0.34, 0.04],
      [521, 0.17, 0.024],
      [980, 0.07, 0.012],
    ],
  },
  bell: {
    snap: 0.01,
    tones: [
      [528, 0.15, 0.75],
      [530.5, 0.1, 0.7],
      [1431, 0.07, 0.4],
      [2640, 0.025, 0.2],
    ],
  },
  string: {
    snap: 0.03,
    tones: [
      [294, 0.16, 0.42],
      [589, 0.11, 0.28],
      [885, 0.08, 0.16],
      [1183, 0.04, 0.1],
      [1483, 0.025, 0.06],
    ],
  },
  beep: {
    snap: 0,
    tones: [
      [330, 0.2, 0.07],
      [660, 0.05, 0.04],
    ],
  },
};
/** The koto's usual tuning, in semitones. */
const HIRAJOSHI = [0, 2, 3, 7, 8, 12, 14, 15, 19, 24];
/** A capture is heard when its stones reach the lid. */
const TO_THE_LID = 0.34;

export const soundIsOn = memory("always", "sound", true);
/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const made = new Map();

/** @param {AudioContext} audio @param {keyof typeof VOICES} name */
function synthesise(audio, name) {
  const { snap, tones } = VOICES[name];
  const seconds = 6 * Math.max(...tones.map(([, , fade]) => fade));
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / audio.sampleRate;
    let sample = snap * (2 * Math.random() - 1) * Math.exp(-time / 0.0016);
    for (const [hertz, loudness, fade] of tones) {
      sample += loudness * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade);
    }
    samples[index] = Math.tanh(sample) * 0.8;
  }
  return buffer;
}

/** @param {keyof typeof VOICES} name */
function strike(name, delay = 0, pitch = 1) {
  // A browser keeps a page silent until it has been touched.
  if (!soundIsOn.get() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
  const buffer = made.get(name) ?? synthesise(context, name);
  made.set(name, buffer);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
  source.connect(context.destination);
  source.start(context.currentTime + delay);
}

/** No two stones sound quite alike. @param {number} spread */
const about = (spread) => 1 + spread * (Math.random() - 0.5);

export const sounds = {
  stone: () => strike("stone", 0.03, about(0.16)),
  /** @param {number} stones */
  capture(stones, delay = TO_THE_LID) {
    for (let stone = 0; stone < Math.min(stones, 9); stone++) {
      strike("clink", delay + 0.065 * stone * about(0.3), about(0.35));
    }
  },
  pass() {
    strike("knock");
    strike("knock", 0.13, 0.94);
  },
  tick: () => strike("knock", 0, 2.6),
  refusal: () => strike("beep", 0, 0.7),
  beep: () => strike("beep", 0, 2.4),
  result: () => strike("bell", 0.15),
  flourish() {
    for (const [turn, step] of HIRAJOSHI.entries())
      strike("string", 0.085 * turn * (1 + turn / 22), 2 ** (step / 12));
  },
};
