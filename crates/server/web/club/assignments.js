// An organiser sets problems, and sees how the members did at them.

/** @import { Club } from "../club.js" */
/** @import { Assignments, ClassResults, ProblemMark } from "../messages.js" */
/** @import { Options } from "./forms.js" */
import { fill, h } from "../dom.js";
import { button, field, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { form, select } from "./forms.js";
import { upload } from "./upload.js";
import { wideTable } from "./wide-table.js";

/** @type {Record<ProblemMark, string>} */
const SIGNS = { solved: "✓", solved_later: "(✓)", missed: "✗", untried: "·" };

/** @param {ProblemMark} mark */
export const isSolved = (mark) => mark === "solved" || mark === "solved_later";

/** @param {Club} club @param {Assignments["sets"]} sets */
export function askAssignment(club, sets) {
  /** @type {Options} */
  const builtIn = sets.map(([title, count], index) => [
    String(index + 1),
    say.class.setName({ title, count }),
  ]);
  const source = select("set", [...builtIn, ["", say.class.fromFile()]], "1");
  const chosen = h("input", { type: "file" });
  /** @param {string} name @param {number} value */
  const number = (name, value) =>
    h("input", { name, value, type: "number", min: 1, max: 100, required: true });
  const range = [
    field(say.class.firstProblem(), number("first", 1)),
    field(say.class.howMany(), number("count", 5)),
  ];
  const file = field(say.class.file(), chosen, "wide");
  function followSource() {
    file.hidden = source.value !== "";
    chosen.required = !file.hidden;
    for (const part of range) part.hidden = !file.hidden;
  }
  source.addEventListener("change", followSource);
  followSource();
  /** @param {(name: string) => string | null} value */
  async function submit(value) {
    const [title, content] = [value("title") ?? "", chosen.files?.[0]];
    const [set, first, count] = ["set", "first", "count"].map((name) => Number(value(name)));
    if (set || !content)
      return club.send({ type: "class", act: "assign", title, set, first, count });
    return Boolean(
      await upload(club, content, (sent) => ({ act: "assign_file", title, file: sent })),
    );
  }
  const fields = h(
    "div",
    { class: "fields" },
    field(say.class.title(), h("input", { name: "title", required: true, maxlength: 60 }), "wide"),
    field(say.class.fromSet(), source, "wide"),
    ...range,
    file,
  );
  openDialog(say.class.setProblems(), "narrow", form(say.class.assign(), submit, fields));
}

/** @param {Club} club @param {number} id @param {string} title */
export async function showResults(club, id, title) {
  const body = h("div", { class: "class-results" });
  /** @type {ClassResults["pupils"]} */
  const pupils = [];
  async function loadMore() {
    const update = await club.ask({ type: "class", act: "results", id, skip: pupils.length });
    if (update?.type !== "class_results") return false;
    pupils.push(...update.body.pupils);
    const legend = Object.entries(SIGNS).map(
      ([mark, sign]) => `${sign} ${say.class.markName(mark)}`,
    );
    fill(
      body,
      resultsTable(pupils),
      h("p", { class: "lede" }, legend.slice(0, -1).join(" · ")),
      update.body.more && button(say.class.moreMembers(), loadMore, "chip"),
    );
    return true;
  }
  if (await loadMore()) openDialog(title, "", body);
}

/** @param {ClassResults["pupils"]} pupils */
function resultsTable(pupils) {
  const problems = pupils[0]?.[1].map((_, index) => index) ?? [];
  /** @param {string} name @param {HTMLElement[]} cells */
  const line = (name, cells) => h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  /** @param {ProblemMark} mark */
  const cell = (mark) => h("td", { class: mark, title: say.class.markName(mark) }, SIGNS[mark]);
  /** @param {number} problem */
  const total = (problem) =>
    h("td", {}, String(pupils.filter(([, marks]) => isSolved(marks[problem])).length));
  return wideTable(
    say.class.results(),
    [say.class.member(), ...problems.map((index) => String(index + 1))],
    [
      ...pupils.map(([name, marks]) => line(name, marks.map(cell))),
      line(say.class.solvedBy(), problems.map(total)),
    ],
  );
}
