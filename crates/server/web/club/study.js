// The tab for learning: the lessons, the problems that have been set, and the teaching boards.

/** @import { Club, Panel, Tab } from "../club.js" */
/** @import { AssignmentEntry, Assignments, ClassInput, TeachingBoardEntry } from "../messages.js" */
import { fill, h } from "../dom.js";
import { chooseFile } from "../files.js";
import { button, choose, confirm } from "../widgets.js";
import { say } from "../words.js";
import { askAssignment, isSolved, showResults } from "./assignments.js";
import { SIZES } from "./forms.js";
import { list, row } from "./lists.js";
import { refresher } from "./refresh.js";
import { followNewBoard } from "./teach.js";
import { upload } from "./upload.js";

/** The club gives this many teaching boards at a time. */
const A_PAGE = 20;

/** @type {Tab} */
export const studyTab = {
  name: "study",
  label: say.class.study(),
  isFor: (lobby) => Boolean(lobby.you) || !lobby.invite_only,
  make,
};

/** @param {string} href @param {string} label */
const link = (href, label, kind = "chip") => h("a", { class: `button ${kind}`, href }, label);

/** @param {Club} club @returns {Panel} */
function make(club) {
  const [offers, given, boards] = [h("div", { class: "chips" }), h("div"), h("div")];
  const element = h("div", { class: "tab" }, offers, h("div", { class: "shelves" }, boards, given));
  /** The list of boards begins below this number. @type {number | null} */
  let before = null;
  /** @type {Assignments["sets"]} */
  let sets = [];
  /** Whom the tab was last drawn for. */
  let drawnFor = "";

  /** @param {ClassInput} request */
  const send = (request) => club.send({ type: "class", ...request });
  const refresh = refresher(async () => {
    if (!element.hidden)
      await Promise.all([send({ act: "boards", before }), send({ act: "assignments" })]);
  });

  /** @param {string} label @param {string} question @param {ClassInput} request */
  const removal = (label, question, request) =>
    button(label, async () => (await confirm(question)) && send(request), "chip");

  async function teachFile() {
    const updates = await upload(club, await chooseFile(), (file) => ({ act: "teach_file", file }));
    updates?.forEach(followNewBoard);
  }

  async function teachEmpty() {
    const size = await choose(
      say.class.teachEmpty(),
      SIZES.map(([key, label]) => ({ key, label })),
    );
    if (size) followNewBoard(await club.ask({ type: "class", act: "teach_empty", size }));
  }

  /** @param {TeachingBoardEntry[]} entries */
  function showBoards(entries) {
    const { you } = club.lobby;
    const rows = entries.map(({ id, title, teacher, date }) =>
      row(
        title,
        [teacher, date],
        (you?.organiser || you?.name === teacher) &&
          removal(say.class.delete(), say.class.deleteBoardQuestion(), { act: "delete_board", id }),
        link(`/teach/${id}`, say.class.joinBoard()),
      ),
    );
    function turnPage() {
      before = entries[A_PAGE - 1].id;
      refresh();
    }
    fill(
      boards,
      list(say.class.teachingBoards(), say.class.noBoards(), rows),
      entries.length === A_PAGE && button(say.class.older(), turnPage, "chip"),
    );
  }

  /** @param {AssignmentEntry} entry */
  function assignmentRow({ id, title, marks }) {
    const [{ you }, solved] = [club.lobby, marks.filter(isSolved).length];
    return row(
      title,
      [say.class.solvedOf({ solved, all: marks.length })],
      you?.organiser &&
        removal(say.class.takeBack(), say.class.takeBackQuestion(), { act: "unassign", id }),
      you?.organiser && button(say.class.results(), () => showResults(club, id, title), "chip"),
      you &&
        link(
          `/lessons/${id}`,
          say.class.solve(),
          !you.organiser && marks.includes("untried") ? "primary" : "chip",
        ),
    );
  }

  return {
    element,
    enter() {
      [drawnFor, before] = ["", null];
    },
    show() {
      const { you } = club.lobby;
      const now = JSON.stringify([you?.name, you?.organiser]);
      if (now === drawnFor) return;
      drawnFor = now;
      offers.hidden = !you;
      fill(
        offers,
        link("/lessons", say.class.lessonsAndProblems(), "primary"),
        you?.organiser &&
          button(say.class.setProblems(), () => askAssignment(club, sets), "", "plus"),
        button(say.class.teachFile(), teachFile, "", "open"),
        button(say.class.teachEmpty(), teachEmpty),
      );
      refresh();
    },
    hear(update) {
      if (update.type === "class_changed") refresh();
      if (update.type === "teaching_boards") showBoards(update.body);
      if (update.type !== "assignments") return;
      sets = update.body.sets;
      fill(
        given,
        list(
          say.class.assignments(),
          say.class.noAssignments(),
          update.body.given.map(assignmentRow),
        ),
      );
    },
  };
}
