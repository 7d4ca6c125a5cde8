// What this tab shows and listens to. They start as the edition has them, and outlast a reload.

/** @import { Action, Controls, Switches } from "../messages.js" */
import { memory } from "../memory.js";

/** @type {(Action & keyof Switches)[]} */
export const SWITCHES = ["thinking", "running_count", "bowls", "keyboard", "joystick"];

const kept = memory("tab", "switches", {
  edition: "",
  /** @type {Switches} */
  on: { keyboard: true, joystick: false, thinking: false, running_count: false, bowls: false },
});

export function switches() {
  return kept.get().on;
}

/** @param {Controls} controls */
export function followEdition({ edition, switches: on }) {
  if (edition !== kept.get().edition) kept.set({ edition, on });
}

/** @param {keyof Switches} name */
export function flip(name) {
  kept.set({ ...kept.get(), on: { ...switches(), [name]: !switches()[name] } });
}

/** What comes before a view's own indicators. */
export function switchLetters() {
  const { keyboard, joystick, thinking } = switches();
  return [keyboard && "K", joystick && "J", thinking && "T"].filter((letter) => letter !== false);
}
