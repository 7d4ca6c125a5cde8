// The lobby's lists.

/** @import { Child } from "../dom.js" */
/** @import { ChallengeView, GameView, MemberView, PastGame, Person } from "../messages.js" */
/** @import { Club } from "./main.js" */
import { h } from "../dom.js";
import { resultOf } from "../pages/entries.js";
import { button, section } from "../widgets.js";
import { capital, counted, typeset } from "../words.js";
import { askChallenge, CLOCKS } from "./forms.js";

/** A longer list is cut here. `ponnuki players` shows everyone. */
const MOST_ROWS = 200;

/** @param {string} heading @param {string} none @param {HTMLElement[]} rows */
function list(heading, none, rows) {
  const body = rows.length
    ? h("ul", { class: "entries" }, ...rows)
    : h("p", { class: "empty" }, none);
  return section(heading, body);
}

/** @param {string} title @param {(string | false | null)[]} facts @param {Child[]} controls */
function row(title, facts, ...controls) {
  const about = h("div", {}, h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · ")));
  return h("li", {}, about, ...controls);
}

/** @param {Person} person */
function named({ name, rank }) {
  return rank ? `${name} ${rank}` : name;
}

/** @param {number} id @param {string} label */
function gameLink(id, label, kind = "chip") {
  return h("a", { class: `button ${kind}`, href: `/game/${id}` }, label);
}

/** @param {string} heading @param {GameView[]} all @param {string} verb */
export function games(heading, all, verb) {
  const rows = all.map(({ id, players, size, moves, rated, watchers, your_move }) =>
    row(
      players.map(named).join(" – "),
      [
        typeset(size),
        counted(moves, "move"),
        rated && "rated",
        watchers > 0 && `${watchers} watching`,
      ],
      your_move ? gameLink(id, "Your move", "primary") : gameLink(id, verb),
    ),
  );
  return list(heading, "None just now.", rows);
}

/** @param {Club} club */
export function challenges({ lobby, send }) {
  /** @param {ChallengeView} challenge */
  function challengeRow({ id, challenger, opponent, terms, yours, your_colour, handicap }) {
    const size = terms.size?.includes("x") ? terms.size : `${terms.size}x${terms.size}`;
    const clock =
      CLOCKS.find(([value]) => value === (terms.clock ?? ""))?.[1] ?? terms.clock ?? null;
    const drop = () => send({ type: "withdraw", challenge: id });
    return row(
      named(challenger) + (opponent ? ` challenges ${opponent.name}` : ""),
      [
        typeset(size),
        capital(terms.rules ?? ""),
        clock,
        terms.rated ? "rated" : "unrated",
        your_colour && `you take ${capital(your_colour)}`,
        Boolean(handicap) && `handicap ${handicap}`,
      ],
      (yours || opponent) && button(yours ? "Withdraw" : "Decline", drop, "chip"),
      lobby.you &&
        !yours &&
        button("Accept", () => send({ type: "accept", challenge: id }), "primary"),
    );
  }
  return list("Challenges", "Nobody is waiting for a game.", lobby.challenges.map(challengeRow));
}

/** @param {Club} club @param {MemberView[]} members */
export function ladder(club, members) {
  const rows = members.slice(0, MOST_ROWS).map((member) => {
    const { name, rating, games, wins, stones } = member;
    const handicap =
      stones &&
      `you ${stones > 0 ? "take" : "give"} ${counted(Math.abs(stones), "stone")} on 19×19`;
    const isHere = club.lobby.here.some((person) => person.name === name);
    return row(
      named(member),
      [String(rating), `won ${wins} of ${games}`, handicap || null, isHere && "here"],
      stones !== null && button("Challenge", () => askChallenge(club, name), "chip"),
    );
  });
  return list("Ladder", "The club has no members yet.", rows);
}

/** @param {PastGame[]} all */
export function pastGames(all) {
  const rows = all.map(({ id, date, size, black, white, result }) =>
    row(`${black} – ${white}`, [resultOf(result), typeset(size), date], gameLink(id, "Open")),
  );
  return list("Finished games", "None yet.", rows);
}

/** @param {string[]} lines */
export function directory(lines) {
  const rows = lines.slice(0, MOST_ROWS).map((line) => h("li", {}, h("small", {}, line)));
  return list("Directory of players", "It is empty.", rows);
}
