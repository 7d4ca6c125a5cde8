// One tournament: what can be done next, the boards of a round, and the standings.

/** @import { Club } from "../club.js" */
/** @import { PairingView, TournamentAct, TournamentEntry, TournamentView } from "../messages.js" */
import { h, press } from "../dom.js";
import { button, choose, confirm, pebble, section } from "../widgets.js";
import { say, typeset } from "../words.js";
import { CLOCKS } from "./forms.js";
import { gameLink, list, named, row } from "./lists.js";
import { teachButton } from "./teach.js";
import { askFormat, askPlayer } from "./tournament-forms.js";
import { wideTable } from "./wide-table.js";

/** Each result, with the key that picks it. */
const RESULTS = {
  b: "black",
  w: "white",
  j: "jigo",
  1: "black_by_default",
  2: "white_by_default",
  3: "both_lose",
  n: "none",
};

/** @typedef {(act: TournamentAct) => Promise<boolean>} Act */

/** @param {TournamentEntry} entry */
export function facts({ format: { system, rounds }, players, rounds_paired: round, finished }) {
  const stage = rounds ? say.tournament.roundOf({ round, rounds }) : say.tournament.round(round);
  return [
    say.tournament.systemName(system),
    say.tournament.players(players),
    finished ? say.tournament.finished() : round ? stage : say.tournament.entriesOpen(),
  ];
}

/**
 * @param {Club} club @param {TournamentView} view
 * @param {{ showRound: (round: number | null) => void, leave: () => void }} go
 */
export function tournamentPage(club, view, { showRound, leave }) {
  /** @type {Act} */
  const act = (what) => club.send({ type: "change_tournament", id: view.id, ...what });
  const { name, size, rules, clock } = view.format;
  const terms = [
    typeset(size?.includes("x") ? size : `${size}x${size}`),
    say.table.rules(rules ?? ""),
    CLOCKS.find(([value]) => value === clock)?.[1] ?? clock,
  ];
  const isOrganiser = Boolean(club.lobby.you?.organiser);
  const rounds = Array.from({ length: view.rounds_paired }, (_, index) => {
    const round = index + 1;
    // The latest round isn't pinned, so that the page follows when another is paired.
    const control = button(String(round), () =>
      showRound(round < view.rounds_paired ? round : null),
    );
    control.setAttribute("aria-label", say.tournament.round(round));
    press(control, round === view.round);
    return control;
  });
  const boards = view.boards.map((pairing, index) => boardRow(club, view, pairing, index + 1, act));
  // One's own board comes first.
  boards.sort(
    (a, b) => Number(b.classList.contains("yours")) - Number(a.classList.contains("yours")),
  );
  const heading = view.round ? say.tournament.round(view.round) : say.tournament.rounds();
  return [
    h(
      "div",
      { class: "tournament-head" },
      button(say.tournament.allTournaments(), leave, "chip", "back"),
      h("h3", {}, name),
      h("p", { class: "lede" }, [...facts(view), ...terms].join(" · ")),
    ),
    h("div", { class: "chips" }, ...nextSteps(club, view, act)),
    rounds.length > 1 && h("div", { class: "segments rounds" }, ...rounds),
    list(heading, say.tournament.noRoundYet(), boards),
    standings(view, isOrganiser && !view.finished, act),
    h("div", { class: "chips" }, ...chores(club, view, act, leave)),
  ];
}

/** @param {Club} club @param {TournamentView} view @param {Act} act */
function nextSteps({ lobby: { you } }, view, act) {
  if (!you || view.finished) return [];
  const round = view.rounds_paired + 1;
  const own = view.standings.some((line) => line.you && line.playing)
    ? button(say.tournament.sitOut(), () => act({ act: "withdraw", name: null }))
    : button(say.tournament.enter(), () => act({ act: "enter" }), you.organiser ? "" : "primary");
  if (!you.organiser) return [own];
  const start = async () =>
    (await confirm(say.tournament.startQuestion())) && act({ act: "start", board: null });
  return [
    view.can_pair &&
      button(say.tournament.pairRound(round), () => act({ act: "pair", round }), "primary"),
    view.boards.some((board) => board.can_start) &&
      button(say.tournament.startGames(), start, "primary"),
    button(say.tournament.addPlayer(), () => askPlayer(null, act), "", "plus"),
    own,
  ];
}

/** What is seldom needed. @param {Club} club @param {TournamentView} view @param {Act} act @param {() => void} leave */
function chores(
  { lobby, send },
  { id, format, finished, rounds_paired: round, can_unpair },
  act,
  leave,
) {
  /** @param {string} label @param {() => unknown} onclick */
  const chip = (label, onclick) => button(label, onclick, "chip");
  const exported =
    round > 0 && chip(say.tournament.export(), () => send({ type: "export_tournament", id }));
  if (!lobby.you?.organiser) return [exported];
  const edit = () => askFormat(format, (chosen) => act({ act: "edit", format: chosen }));
  async function remove() {
    if (!(await confirm(say.tournament.deleteQuestion()))) return;
    leave();
    act({ act: "delete" });
  }
  return [
    exported,
    can_unpair && chip(say.tournament.unpair(), () => act({ act: "unpair", round })),
    !finished && chip(say.tournament.changeFormat(), edit),
    chip(finished ? say.tournament.reopen() : say.tournament.finish(), () =>
      act({ act: "finish", finished: !finished }),
    ),
    chip(say.tournament.delete(), remove),
  ];
}

/** @param {Club} club @param {TournamentView} view @param {PairingView} pairing @param {number} board @param {Act} act */
function boardRow(club, { round, finished }, pairing, board, act) {
  const isOrganiser = club.lobby.you?.organiser;
  const { black, white, handicap, result, game, can_start, your_colour } = pairing;
  const title = white ? `${named(black)} – ${named(white)}` : say.tournament.bye(named(black));
  /** @param {string | null} chosen */
  const enter = (chosen) => act({ act: "result", round, board, result: chosen });
  async function askResult() {
    const answers = Object.entries(RESULTS).map(([key, name]) => ({
      key,
      label: say.tournament.resultName(name),
    }));
    answers.sort((a, b) => Number(/\d/.test(a.key)) - Number(/\d/.test(b.key)));
    const key = /** @type {keyof typeof RESULTS | null} */ (await choose(title, answers));
    if (key) enter(key === "n" ? null : RESULTS[key]);
  }
  const concede = async () =>
    (await confirm(say.tournament.lostQuestion())) &&
    enter(your_colour === "black" ? "white" : "black");
  const isOpen = !finished && white !== null;
  const isToPlay = your_colour && !result;
  const element = row(
    title,
    [
      white && say.tournament.board(board),
      your_colour && say.tournament.yourBoard(),
      handicap > 0 && (handicap === 1 ? say.tournament.noKomi() : say.table.handicap(handicap)),
      white && result && say.tournament.resultName(result),
    ],
    game !== null &&
      (isToPlay
        ? gameLink(game, say.play(), "primary")
        : gameLink(game, result ? say.open() : say.watch())),
    isOrganiser && game !== null && result && teachButton(club, game),
    isOrganiser &&
      can_start &&
      button(say.tournament.startGame(), () => act({ act: "start", board }), "chip"),
    isOpen && isOrganiser && button(say.tournament.enterResult(), askResult, "chip"),
    isOpen &&
      !isOrganiser &&
      isToPlay &&
      game === null &&
      button(say.tournament.iLost(), concede, "chip"),
  );
  element.classList.toggle("yours", your_colour !== null);
  // Names are long, so the colours are shown as stones.
  if (white)
    element
      .querySelector("b")
      ?.replaceChildren(
        h("span", {}, pebble("black"), named(black)),
        " ",
        h("span", {}, pebble("white"), named(white)),
      );
  return element;
}

/** @param {TournamentView} view @param {boolean} mayEdit @param {Act} act */
function standings({ standings: lines, criteria, rounds_paired }, mayEdit, act) {
  const heading = say.tournament.standings();
  if (lines.length === 0) return list(heading, say.tournament.nobodyYet(), []);
  const head = [
    "#",
    say.tournament.name(),
    ...criteria.map((it) =>
      h("abbr", { title: say.tournament.criterionAbout(it) }, say.tournament.criterion(it)),
    ),
    ...Array.from({ length: rounds_paired }, (_, round) => String(round + 1)),
  ];
  const rows = lines.map((line, index) => {
    const name = mayEdit ? button(named(line), () => askPlayer(line, act), "name") : named(line);
    // A cell names an opponent by their line, so each line has its own number unless it is tied.
    const place = line.place === index + 1 ? String(line.place) : `(${index + 1})`;
    return h(
      "tr",
      { class: line.you && "yours" },
      h("td", {}, place),
      h(
        "th",
        { scope: "row" },
        name,
        !line.playing && h("small", {}, ` ${say.tournament.withdrawn()}`),
      ),
      ...line.scores.map((score) => h("td", {}, String(score).replace(/^0?\.5|\.5/, "½"))),
      ...line.results.map((cell) => h("td", { class: cell.includes("+") && "won" }, cell)),
    );
  });
  return section(heading, wideTable(heading, head, rows));
}
