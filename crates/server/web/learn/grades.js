// The grade of each move of a reviewed game: on its stone, and as a strip under the graph.

/** @import { Mark } from "../board/marks.js" */
/** @import { MoveGrade, Spot } from "../messages.js" */
import { fill, svg } from "../dom.js";
import { say } from "../words.js";

/** Each has a sign and a height of its own, so that none relies on its colour. */
const GRADES = {
  best: { sign: "!", height: 3, name: say.review.best() },
  good: { sign: "✓", height: 2, name: say.review.good() },
  doubtful: { sign: "?!", height: 5, name: say.review.doubtful() },
  unclear: { sign: "~", height: 4, name: say.review.unclear() },
  mistake: { sign: "?", height: 8, name: say.review.mistake() },
  blunder: { sign: "??", height: 10, name: say.review.blunder() },
};

/** @param {Spot} at @param {MoveGrade} grade @returns {Mark} */
export function gradeMark(at, grade) {
  return { at, kind: "grade", grade, text: GRADES[grade].sign, says: GRADES[grade].name };
}

export class GradeStrip {
  element = svg("svg", { class: "grades", preserveAspectRatio: "none", "aria-hidden": "true" });

  /** @param {MoveGrade[]} grades */
  show(grades) {
    this.element.toggleAttribute("hidden", grades.length === 0);
    this.element.setAttribute("viewBox", `0 0 ${Math.max(1, grades.length)} 10`);
    /** @param {MoveGrade} grade @param {number} index */
    const bar = (grade, index) =>
      svg("rect", {
        class: `graded-${grade}`,
        x: index + 0.5,
        width: 0.9,
        height: GRADES[grade].height,
      });
    fill(this.element, ...grades.map(bar));
  }
}
