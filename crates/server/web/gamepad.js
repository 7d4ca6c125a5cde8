// Any gamepad as a joystick: a stick or the cross moves, and a face button or trigger fires.

const DEAD_ZONE = 0.5;
const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 95;
/** Places in the standard layout. */
const CROSS = { up: 12, down: 13, left: 14, right: 15 };
const FIRE_BUTTONS = 8;

export class Joystick {
  #handlers;
  #frame = 0;
  #held = { way: "0,0", repeatAt: 0, firing: false };

  /** @param {{ onMove: (right: number, down: number) => void, onFire: () => void }} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /** Browsers tell nothing of a gamepad unasked, so while it is on it is read at every frame. @param {boolean} on */
  listen(on) {
    if (on === (this.#frame !== 0)) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = on ? requestAnimationFrame((now) => this.#read(now)) : 0;
  }

  /** @param {number} now */
  #read(now) {
    this.#frame = requestAnimationFrame((next) => this.#read(next));
    const pads = gamepads();
    /** @param {number} axis @param {number} less @param {number} more */
    function lean(axis, less, more) {
      const leans = pads.map(({ axes, buttons }) => {
        const stick = Math.abs(axes[axis] ?? 0) > DEAD_ZONE ? Math.sign(axes[axis]) : 0;
        return stick || Number(buttons[more]?.pressed ?? 0) - Number(buttons[less]?.pressed ?? 0);
      });
      return leans.find(Boolean) ?? 0;
    }
    const [right, down] = [lean(0, CROSS.left, CROSS.right), lean(1, CROSS.up, CROSS.down)];
    const firing = pads.some((pad) =>
      pad.buttons.slice(0, FIRE_BUTTONS).some((button) => button.pressed),
    );
    const held = this.#held;
    const turned = `${right},${down}` !== held.way;
    if ((right || down) && (turned || now >= held.repeatAt)) {
      held.repeatAt = now + (turned ? FIRST_REPEAT_MS : REPEAT_MS);
      this.#handlers.onMove(right, down);
    }
    if (firing && !held.firing) this.#handlers.onFire();
    Object.assign(held, { way: `${right},${down}`, firing });
  }
}

export function gamepads() {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
}
