// Counts a running clock down between the room's updates, so that the room needn't send each second.

/** @import { ClockView } from "../messages.js" */

/** A clock as it stands so many milliseconds later. The room says when a new period begins. @param {ClockView} clock @param {number} passed */
function later(clock, passed) {
  if (!clock.running) return clock;
  const milliseconds = Math.max(0, clock.milliseconds - passed);
  const seconds = Math.ceil(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const time = parts
    .slice(parts[0] ? 0 : 1)
    .map((part, place) => String(part).padStart(place ? 2 : 1, "0"))
    .join(":");
  return { ...clock, milliseconds, face: clock.face.replace(/^\S+/, time) };
}

export class Clocks {
  /** Black's, then White's. @type {(ClockView | null)[]} */
  #told = [];
  #toldAt = 0;
  #timer = 0;
  #onTick;

  /** @param {() => void} onTick Called each time that a face changes by itself. */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  /** @param {(ClockView | null)[]} clocks */
  set(clocks) {
    [this.#told, this.#toldAt] = [clocks, performance.now()];
    this.#waitForTick();
  }

  now() {
    const passed = performance.now() - this.#toldAt;
    return this.#told.map((clock) => clock && later(clock, passed));
  }

  #waitForTick() {
    clearTimeout(this.#timer);
    const left = this.now().find((clock) => clock?.running)?.milliseconds;
    if (!left) return;
    const tick = () => {
      this.#onTick();
      this.#waitForTick();
    };
    this.#timer = window.setTimeout(tick, (left % 1000) + 5);
  }
}
