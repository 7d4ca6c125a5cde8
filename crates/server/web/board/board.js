// A board: wood, stones, any number of independent layers of marks, and the ways to pick a point.
// It knows no rule. Its screen gives it positions, and says where a stone may go.

/** @import { Diagram, Side, Spot } from "../messages.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Motion } from "./painter.js" */
import { fill, h, prepare, svg } from "../dom.js";
import { frameOf, keyOf, STONE_RADIUS, same, sameGrid, stoneAt } from "./geometry.js";
import { drawMark, UNIT } from "./marks.js";
import { Painter } from "./painter.js";
import { Points } from "./points.js";
import { wood } from "./wood.js";

/**
 * @typedef {object} Handlers
 * @property {(at: Spot, button: number) => void} [onSelect] Button 2 is the mouse's right one.
 * @property {(at: Spot | null) => void} [onPoint] The pointer, a first tap or the cursor is here.
 * @property {(from: Spot, to: Spot, isReleased: boolean) => void} [onDrag] The mouse has left the point where it was pressed.
 * @property {(at: Spot | null) => void} [onPreview] This point has been tapped once, and needs a second tap.
 */

export class Board {
  /** @type {Diagram | null} */
  diagram = null;
  #wood = h("canvas", { class: "board-wood" });
  #painter = new Painter();
  #coordinates = svg("g", { class: "coordinates" });
  #marks = svg("g");
  #pointer = svg("g");
  #drawing = svg(
    "svg",
    { class: "board-marks", "aria-hidden": "true" },
    this.#coordinates,
    this.#marks,
    this.#pointer,
  );
  #ghost = h("div", { class: "board-ghost", hidden: true });
  #points;
  #handlers;
  /** @type {Map<string, { marks: Mark[], group: SVGGElement, stale: boolean }>} */
  #layers = new Map();
  /** @type {{ side: Side, allowed: Set<number> | null } | null} */
  #offer = null;
  /** The point being pointed at, and what with. @type {{ at: Spot, by: "mouse" | "touch" | "cursor" } | null} */
  #aim = null;
  #pointerType = "";
  #isDue = false;

  /** @param {string} label @param {Handlers} [handlers] Without `onSelect` it is only a picture. */
  constructor(label, handlers = {}) {
    this.#handlers = handlers;
    this.#points = new Points(label);
    const layers = [this.#wood, this.#painter.canvas, this.#ghost, this.#drawing];
    this.slab = h(
      "div",
      { class: "board-slab" },
      ...layers,
      handlers.onSelect && this.#points.element,
    );
    /** Fills the space that it is given, and keeps the board as large as fits. */
    this.element = h("div", { class: "board" }, this.slab);
    if (handlers.onSelect) this.#listen();
    else
      for (const [name, value] of [
        ["role", "img"],
        ["aria-label", label],
      ])
        this.slab.setAttribute(name, value);
    new ResizeObserver(() => this.#paintAll()).observe(this.slab);
  }

  /** Shows a position. @param {Diagram} diagram @param {Motion} [motion] */
  show(diagram, motion = "move") {
    const before = this.diagram;
    this.diagram = diagram;
    if (!before || !sameGrid(before, diagram)) this.#layOut(diagram);
    if (before?.stones.join() !== diagram.stones.join()) {
      for (const layer of this.#layers.values()) layer.stale = true;
    }
    this.#painter.show(diagram, motion);
    this.#refreshSoon();
  }

  /** Replaces one layer's marks. Layers lie in the order of their first use. @param {string} name @param {Mark[]} marks */
  setLayer(name, marks) {
    const group =
      this.#layers.get(name)?.group ?? this.#marks.appendChild(svg("g", { "data-layer": name }));
    this.#layers.set(name, { marks, group, stale: true });
    this.#refreshSoon();
  }

  /** Draws these stones faint. @param {Spot[]} spots */
  setFaded(spots) {
    if (spots.length + this.#painter.faded.size === 0) return;
    this.#painter.faded = new Set(spots.map(keyOf));
    this.#painter.repaint();
  }

  /**
   * Says which stone a click would place, and where it may (by default, on any empty point).
   * There the pointer carries a ghost, and a finger must tap twice.
   * @param {Side | null} side @param {Spot[]} [allowed]
   */
  offerStone(side, allowed) {
    const before = this.#offer?.side;
    this.#offer = side && { side, allowed: allowed ? new Set(allowed.map(keyOf)) : null };
    if (this.#aim?.by === "touch" && side !== before) this.#aimAt(null);
    this.#refreshSoon();
  }

  get cursor() {
    return this.#points.cursor;
  }

  /** Puts the cursor on a point, and gives it the keyboard. @param {Spot} at */
  pointTo(at) {
    this.#points.moveTo(at);
    this.#points.focus();
    this.#aimAt({ at: this.cursor, by: "cursor" });
  }

  /** @param {number} right @param {number} down */
  moveCursor(right, down) {
    this.pointTo([this.cursor[0] + right, this.cursor[1] + down]);
  }

  /** Moves the cursor without showing it. @param {Spot} at */
  parkCursor(at) {
    this.#points.moveTo(at);
  }

  /** The point under the mouse, or else the cursor's. */
  get aimedAt() {
    return this.#aim?.at ?? this.cursor;
  }

  hasFocus() {
    return this.#points.hasFocus();
  }

  wave() {
    this.#painter.wave();
  }

  #listen() {
    const grid = this.#points.element;
    grid.addEventListener("pointermove", (event) => {
      const at = this.#points.spotOf(event.target);
      if (at && event.pointerType !== "touch") this.#aimAt({ at, by: "mouse" });
    });
    this.#listenForDrags(grid);
    grid.addEventListener("pointerleave", () => this.#aim?.by === "mouse" && this.#aimAt(null));
    grid.addEventListener("focusin", () => this.#aimAt({ at: this.cursor, by: "cursor" }));
    grid.addEventListener("focusout", (event) => {
      if (this.#aim?.by === "cursor" && !this.#points.spotOf(event.relatedTarget))
        this.#aimAt(null);
    });
    grid.addEventListener("pointerdown", (event) => {
      this.#pointerType = event.pointerType;
    });
    // A click takes the keys from any field, but doesn't bring out the cursor.
    grid.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (event.button !== 0) this.#click(event);
    });
    grid.addEventListener("click", (event) => this.#click(event));
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {HTMLElement} grid */
  #listenForDrags(grid) {
    /** @type {Spot | null | undefined} */
    let from = null;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [to, isReleased] = [this.#points.spotOf(event.target), event.type === "pointerup"];
      if (from && to && !same(from, to) && (isReleased || event.buttons > 0))
        this.#handlers.onDrag?.(from, to, isReleased);
    };
    grid.addEventListener("pointerdown", (event) => {
      from = this.#points.spotOf(event.target);
    });
    grid.addEventListener("pointermove", follow);
    grid.addEventListener("pointerup", follow);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const at = this.#points.spotOf(event.target);
    const touched = this.#pointerType === "touch";
    this.#pointerType = "";
    if (!at) return;
    this.#points.moveTo(at);
    const previewed = this.#aim?.by === "touch" && same(this.#aim.at, at);
    if (touched && !previewed && this.#takesStone(at)) return this.#aimAt({ at, by: "touch" });
    if (touched) this.#aimAt(null);
    this.#handlers.onSelect?.(at, event.button);
  }

  /** @param {Spot} at */
  #takesStone(at) {
    const isEmpty = this.diagram && !stoneAt(this.diagram, at);
    return Boolean(isEmpty && this.#offer && (this.#offer.allowed?.has(keyOf(at)) ?? true));
  }

  /** @param {{ at: Spot, by: "mouse" | "touch" | "cursor" } | null} aim */
  #aimAt(aim) {
    const before = this.#aim;
    if (same(before?.at, aim?.at) && before?.by === aim?.by) return;
    this.#aim = aim;
    this.#drawAim();
    this.#handlers.onPoint?.(aim?.at ?? null);
    if (aim?.by === "touch") this.#handlers.onPreview?.(aim.at);
    else if (before?.by === "touch") this.#handlers.onPreview?.(null);
  }

  #drawAim() {
    const aim = this.#aim;
    this.#ghost.hidden = !aim || !this.#takesStone(aim.at);
    for (const label of this.#coordinates.children) {
      const { x, y } = /** @type {SVGElement} */ (label).dataset;
      label.classList.toggle("lit", Number(x) === aim?.at[0] || Number(y) === aim?.at[1]);
    }
    if (!aim || !this.diagram) return fill(this.#pointer);
    const { margin, width, height, columns, rows } = frameOf(this.diagram);
    this.#ghost.dataset.side = this.#offer?.side ?? "";
    this.#ghost.style.left = `${(100 * (margin + aim.at[0])) / width}%`;
    this.#ghost.style.top = `${(100 * (margin + aim.at[1])) / height}%`;
    const [x, y] = aim.at.map((place) => place * UNIT);
    const corners = `M${x - 52} ${y - 26}v-26h26m52 0h26v26m0 52v26h-26m-52 0h-26v-26`;
    const cross = `M0 ${y}H${(columns - 1) * UNIT}M${x} 0V${(rows - 1) * UNIT}`;
    fill(
      this.#pointer,
      aim.by === "touch" && svg("path", { class: "crosshairs", d: cross }),
      aim.by !== "mouse" && svg("path", { class: "cursor-rim", d: corners }),
      aim.by !== "mouse" && svg("path", { class: "cursor", d: corners }),
    );
  }

  /** @param {Diagram} diagram */
  #layOut(diagram) {
    const { margin, band, width, height, columns, rows } = frameOf(diagram);
    const view = [-margin, -margin, width, height].map((length) => length * UNIT);
    this.#drawing.setAttribute("viewBox", view.join(" "));
    this.element.style.setProperty("--aspect", String(width / height));
    this.element.style.setProperty("--stone", `${(200 * STONE_RADIUS) / width}%`);
    this.element.style.setProperty("--band", `${band * UNIT}px`);
    this.#points.element.style.inset = `${(100 * band) / height}% ${(100 * band) / width}%`;
    const out = 0.5 + 0.47 * band;
    /** @param {string | number} text @param {number} x @param {number} y @param {Record<string, number>} line */
    const label = (text, x, y, line) =>
      svg("text", { x: x * UNIT, y: y * UNIT, dy: "0.35em", ...line }, String(text));
    fill(
      this.#coordinates,
      ...diagram.columns.flatMap((text, x) =>
        [-out, rows - 1 + out].map((y) => label(text, x, y, { "data-x": x })),
      ),
      ...diagram.rows.flatMap((text, y) =>
        [-out, columns - 1 + out].map((x) => label(text, x, y, { "data-y": y })),
      ),
    );
    this.#aimAt(null);
    this.#points.layOut(diagram);
  }

  #paintAll() {
    const pen = prepare(this.#wood);
    const side = Math.max(this.#wood.width, this.#wood.height);
    if (side > 0) pen.drawImage(wood(), 0, 0, side, side);
    this.#painter.paint();
  }

  /** A screen sets several things in a row; the page is changed once, after them all. */
  #refreshSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (this.diagram) this.#refresh(this.diagram);
    });
  }

  /** @param {Diagram} diagram */
  #refresh(diagram) {
    /** @type {Map<number, string[]>} */
    const remarks = new Map();
    /** @type {Spot[]} */
    const cleared = [];
    for (const layer of this.#layers.values()) {
      if (layer.stale)
        fill(layer.group, ...layer.marks.map((mark) => drawMark(mark, stoneAt(diagram, mark.at))));
      layer.stale = false;
      for (const { at, kind, says } of layer.marks) {
        if (says) remarks.set(keyOf(at), [...(remarks.get(keyOf(at)) ?? []), says]);
        if (kind === "label" || kind === "way") cleared.push(at);
      }
    }
    if (cleared.join() !== this.#painter.cleared.join()) {
      this.#painter.cleared = cleared;
      this.#painter.repaint();
    }
    this.#points.name(diagram, (at) => remarks.get(keyOf(at)) ?? []);
    this.#drawAim();
  }
}
