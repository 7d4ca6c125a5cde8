// The engine's opinion: candidates and ownership on the board, and in the panel a list and a graph.

/** @import { Board } from "../board/board.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { AnalysisView, CandidateView, Diagram, Spot, StudyView } from "../messages.js" */
/** @import { Session } from "../session.js" */
/** @import { Node } from "./tree.js" */
import { nameOf, same, spotsOf, stoneAt } from "../board/geometry.js";
import { h, press, write } from "../dom.js";
import { memory } from "../memory.js";
import { button, section } from "../widgets.js";
import { say, sideName, signed } from "../words.js";
import { Graph } from "./graph.js";

const LISTED = 4;
/** A point whose ownership is below this percentage gets no mark. */
const LEAST_OWNED = 15;
const analysing = memory("tab", "analysing", false);
const owning = memory("tab", "ownership", false);

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

export class Analysis {
  /** @type {AnalysisView | null} */
  #found = null;
  /** @type {StudyView | null} */
  #view = null;
  /** @type {Node[]} */
  #line = [];
  /** @type {Map<number, number>} */
  #leads = new Map();
  /** The point whose variation is asked for. @type {Spot | null} */
  #pointedAt = null;
  /** For a pupil at a teaching board, whether the teacher's engine is on show. @type {boolean | null} */
  #isShared = null;
  #switch = button(say.analyse(), () => this.toggle(), "chip switch");
  #ownership = button(say.ownership(), () => this.#toggleOwnership(), "chip switch");
  #verdict = h("p", { class: "verdict" });
  #effort = h("p", { class: "effort" });
  #analyst = h("p", { class: "analyst" });
  #warnings = h("p", { class: "fault" });
  #rows = Array.from({ length: LISTED }, (_, place) => this.#row(place));
  #graph;
  #results;
  #session;
  #board;
  #onChange;

  /** @param {Session} session @param {Board} board @param {() => void} onChange The board is to be drawn again. */
  constructor(session, board, onChange) {
    this.#session = session;
    this.#board = board;
    this.#onChange = onChange;
    this.#graph = new Graph((node) => session.send({ study: { type: "to_node", node } }));
    const summary = h("div", { class: "summary" }, this.#verdict, this.#effort);
    this.#results = h(
      "div",
      { class: "results" },
      this.#warnings,
      summary,
      this.#graph.element,
      h("div", { class: "candidates" }, ...this.#rows),
      this.#analyst,
    );
    this.element = section(
      say.analysis(),
      h("div", { class: "chips" }, this.#ownership, this.#switch),
      this.#results,
    );
    this.element.classList.add("analysis");
    session.on("analysis", (found) => {
      if (!this.#isOn || found.node !== this.#view?.node) return;
      this.#found = found;
      write(this.#analyst, say.analysedWith(found.analyst));
      write(this.#warnings, found.warnings.join(" "));
      this.#leads.set(found.node, found.black_lead);
      this.#onChange();
    });
    session.on("leads", (leads) => {
      this.#leads = new Map(leads.map(({ node, black_lead }) => [node, black_lead]));
      this.#drawPanel();
    });
    session.on("class", ({ role, engine }) => {
      this.#isShared = role === "teaching" ? null : engine;
      this.#switch.hidden = this.#isShared !== null;
      this.element.hidden = this.#isShared === false;
      if (!this.#isOn) this.#found = null;
      this.#onChange();
    });
  }

  get #isOn() {
    return this.#isShared ?? analysing.get();
  }

  /** The engine runs only while somebody is looking. @param {boolean} isOnShow */
  attend(isOnShow) {
    this.#session.request({ analyse: isOnShow && analysing.get() });
  }

  toggle() {
    analysing.set(!analysing.get());
    this.#found = null;
    this.attend(true);
    this.#onChange();
  }

  #toggleOwnership() {
    owning.set(!owning.get());
    this.#onChange();
  }

  /** Shows the variation of the candidate on a point, if there is one. @param {Spot | null} at */
  pointAt(at) {
    const before = this.previewed;
    this.#pointedAt = at;
    if (this.previewed !== before) this.#onChange();
  }

  /** The candidate whose variation is on the board. */
  get previewed() {
    return this.#found?.candidates.find(({ at }) => at && same(at, this.#pointedAt));
  }

  get hasCandidates() {
    return this.#found !== null;
  }

  /** @param {StudyView} view @param {Node[]} line */
  follow(view, line) {
    /** @param {StudyView | null} of */
    const position = (of) => [of?.node, of?.to_move, of?.board.stones].join();
    if (position(view) !== position(this.#view)) [this.#found, this.#pointedAt] = [null, null];
    this.#view = view;
    this.#line = line;
  }

  draw() {
    const [found, diagram, previewed] = [this.#found, this.#view?.board, this.previewed];
    const plain = found && diagram && !previewed;
    this.#board.setLayer("ownership", plain && owning.get() ? ownershipMarks(found, diagram) : []);
    this.#board.setLayer("candidates", plain ? candidateMarks(found) : []);
    this.#board.setLayer(
      "variation",
      previewed && diagram ? variationMarks(previewed, diagram) : [],
    );
    this.#drawPanel();
  }

  #drawPanel() {
    const [found, view] = [this.#found, this.#view];
    press(this.#switch, this.#isOn);
    press(this.#ownership, owning.get());
    this.#results.hidden = this.#ownership.hidden = !this.#isOn;
    if (!view || !this.#isOn) return;
    const leader = (found?.black_lead ?? 0) >= 0 ? "black" : "white";
    const chance =
      found && percent(leader === "black" ? found.black_winrate : 1 - found.black_winrate);
    const lead = Math.abs(found?.black_lead ?? 0).toFixed(1);
    const verdict = Number(lead)
      ? say.leadsBy({ side: sideName(leader), points: lead })
      : say.aboutEven();
    write(this.#verdict, found ? verdict : say.analysing());
    write(this.#effort, found && chance ? say.effort({ chance, visits: found.visits }) : "");
    this.#graph.show(this.#line, view.node, this.#leads);
    for (const [place, row] of this.#rows.entries()) {
      const candidate = found?.candidates[place];
      row.style.visibility = candidate ? "" : "hidden";
      const moves =
        candidate?.variation.map((at) => (at ? nameOf(view.board, at) : say.coach.pass())) ?? [];
      const cells = candidate
        ? [moves[0], signed(candidate.lead), percent(candidate.winrate), moves.slice(1).join(" ")]
        : [];
      for (const [column, cell] of [...row.children].entries())
        write(cell, `${cells[column] ?? ""} `);
    }
  }

  /** A row stays while its figures change, so that it keeps the focus. @param {number} place */
  #row(place) {
    const candidate = () => this.#found?.candidates[place];
    const [show, hide] = [() => this.pointAt(candidate()?.at ?? null), () => this.pointAt(null)];
    const play = () => {
      const at = candidate()?.at;
      return (
        candidate() && this.#session.send({ edit: at ? { type: "play", at } : { type: "pass" } })
      );
    };
    const listeners = {
      onpointerenter: show,
      onfocus: show,
      onpointerleave: hide,
      onblur: hide,
      onclick: play,
    };
    return h(
      "button",
      { class: "candidate-row", ...listeners },
      h("b"),
      h("span"),
      h("span"),
      h("small"),
    );
  }
}

/** @param {AnalysisView} found @returns {Mark[]} */
function candidateMarks({ candidates }) {
  const most = Math.max(1, ...candidates.map(({ visits }) => visits));
  return candidates.flatMap(({ at, lead, winrate, visits }, place) => {
    const says =
      place === 0
        ? say.pointBest(signed(lead))
        : say.pointCandidate({ number: place + 1, lead: signed(lead) });
    const figures = {
      text: signed(lead),
      detail: percent(winrate),
      strength: Math.sqrt(visits / most),
      says,
    };
    return at ? [{ at, kind: place === 0 ? "best" : "candidate", ...figures }] : [];
  });
}

/** A stone that will stay where it is needs no mark. @param {AnalysisView} found @param {Diagram} diagram @returns {Mark[]} */
function ownershipMarks({ ownership, candidates }, diagram) {
  return spotsOf(diagram).flatMap((at, index) => {
    const owned = Math.abs(ownership[index] ?? 0);
    const side = ownership[index] > 0 ? "black" : "white";
    const says = owned >= 50 ? say.pointLikely(side) : undefined;
    const isCandidate = candidates.some((candidate) => same(candidate.at, at));
    return owned < LEAST_OWNED || isCandidate || stoneAt(diagram, at) === side
      ? []
      : [{ at, kind: "territory", side, strength: 0.25 + owned / 100, says }];
  });
}

/** @param {CandidateView} candidate @param {Diagram} diagram @returns {Mark[]} */
function variationMarks({ variation, stones }, diagram) {
  return variation.flatMap((at, step) => {
    const stays =
      at &&
      stoneAt({ ...diagram, stones }, at) &&
      !variation.slice(step + 1).some((later) => same(later, at));
    return stays ? [{ at, kind: "number", text: String(step + 1) }] : [];
  });
}
