// The rows of the lobby's lists.

/** @import { Child } from "../dom.js" */
/** @import { ChallengeView, GameView, MemberView, PastGame, Person } from "../messages.js" */
/** @import { Club } from "../club.js" */
import { h, write } from "../dom.js";
import { resultOf } from "../pages/entries.js";
import { button, confirm, section } from "../widgets.js";
import { say, sideName, typeset } from "../words.js";
import { askChallenge, CLOCKS } from "./forms.js";

/** @type {Record<string, string>} */
const OTHER_GAMES = { capture: say.table.captureGo(), gobang: say.table.goBang() };

/** @param {string} heading @param {string} none @param {HTMLElement[]} rows */
export function list(heading, none, rows) {
  const body = rows.length
    ? h("ul", { class: "entries" }, ...rows)
    : h("p", { class: "empty" }, none);
  return section(heading, body);
}

/** @param {string} title @param {Child[]} facts @param {Child[]} controls */
export function row(title, facts, ...controls) {
  const parts = facts.filter(Boolean).flatMap((fact, place) => (place ? [" · ", fact] : [fact]));
  return h("li", {}, h("div", {}, h("b", {}, title), h("small", {}, ...parts)), ...controls);
}

/** @param {Person} person */
export function named({ name, rank }) {
  return rank ? `${name} ${rank}` : name;
}

/** @param {number} id @param {string} label */
export function gameLink(id, label, kind = "chip") {
  return h("a", { class: `button ${kind}`, href: `/game/${id}` }, label);
}

/** Brings each time left that is on the page up to date. @param {Club} club @param {ParentNode} within */
export function countDown(club, within = document) {
  for (const node of within.querySelectorAll("[data-deadline]")) {
    const [deadline, side] = ["data-deadline", "data-side"].map((it) => node.getAttribute(it));
    const seconds = Math.max(0, Math.ceil((Number(deadline) - club.time()) / 1000));
    const [days, hours, minutes] = [86_400, 3600, 60].map((unit) => Math.floor(seconds / unit));
    let time = `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    if (hours > 0) time = say.lobby.hoursAndMinutes({ hours, minutes: minutes % 60 });
    if (days > 0) time = say.lobby.daysAndHours({ days, hours: hours % 24 });
    write(node, say.lobby.timeLeft({ side: sideName(String(side)), time }));
  }
}

/** @param {Club} club @param {GameView} view @param {Child[]} controls */
export function gameRow(club, view, ...controls) {
  const { players, game, size, moves, rated, watchers, to_move, deadline } = view;
  const facts = [
    typeset(size),
    OTHER_GAMES[game],
    say.moves(moves),
    rated && say.terminal.rated(),
    watchers > 0 && say.watchers(watchers),
    deadline !== null && h("span", { "data-deadline": deadline, "data-side": to_move }),
  ];
  const made = row(players.map(named).join(" – "), facts, ...controls);
  countDown(club, made);
  return made;
}

/** @param {Club} club @param {string} heading @param {GameView[]} all @param {string} verb */
export function games(club, heading, all, verb) {
  /** @param {number} game */
  const close = async (game) =>
    (await confirm(say.lobby.closeQuestion())) && club.send({ type: "close_game", game });
  const rows = all.map((game) =>
    gameRow(
      club,
      game,
      game.abandoned && button(say.lobby.closeAsAbandoned(), () => close(game.id), "chip"),
      game.your_move ? gameLink(game.id, say.yourMove(), "primary") : gameLink(game.id, verb),
    ),
  );
  return list(heading, say.noGames(), rows);
}

/** @param {Club} club @param {HTMLElement[]} news Rows that go before them. */
export function challenges({ lobby, send }, news) {
  /** @param {ChallengeView} challenge */
  function challengeRow({ id, challenger, opponent, terms, yours, your_colour, handicap }) {
    const size = terms.size?.includes("x") ? terms.size : `${terms.size}x${terms.size}`;
    const clock =
      CLOCKS.find(([value]) => value === (terms.clock ?? ""))?.[1] ?? terms.clock ?? null;
    const drop = () => send({ type: "withdraw", challenge: id });
    return row(
      opponent
        ? say.challengesSomeone({ challenger: named(challenger), opponent: opponent.name })
        : named(challenger),
      [
        typeset(size),
        OTHER_GAMES[terms.game ?? ""] ?? (terms.rules && say.table.rules(terms.rules)),
        terms.komi && say.table.komi(terms.komi),
        clock,
        terms.rated ? say.terminal.rated() : say.unrated(),
        your_colour && say.youTake(sideName(your_colour)),
        handicap ? say.table.handicap(handicap) : null,
      ],
      (yours || opponent) && button(yours ? say.withdraw() : say.decline(), drop, "chip"),
      lobby.you &&
        !yours &&
        button(say.acceptChallenge(), () => send({ type: "accept", challenge: id }), "primary"),
    );
  }
  const rows = [...news, ...lobby.challenges.map(challengeRow)];
  return list(say.challenges(), say.noChallenges(), rows);
}

/** @param {Club} club @param {MemberView} member */
export function ladderRow(club, member) {
  const { name, rating, games, wins, stones, organiser } = member;
  const handicap = stones && (stones > 0 ? say.youTakeStones(stones) : say.youGiveStones(-stones));
  const isHere = club.lobby.here.some((person) => person.name === name);
  return row(
    named(member),
    [
      String(rating),
      say.memberRecord({ wins, games }),
      handicap || null,
      organiser && say.lobby.organiser(),
      isHere && say.memberHere(),
    ],
    stones !== null && button(say.challenge(), () => askChallenge(club, name), "chip"),
  );
}

/** @param {PastGame} game @param {Child[]} controls */
export function pastGameRow({ date, size, black, white, result, annulled }, ...controls) {
  const outcome = annulled ? say.lobby.annulled() : resultOf(result);
  return row(`${black} – ${white}`, [outcome, typeset(size), date], ...controls);
}
