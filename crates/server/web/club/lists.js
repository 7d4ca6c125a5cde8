// The lobby's lists.

/** @import { Child } from "../dom.js" */
/** @import { ChallengeView, GameView, MemberView, PastGame, Person } from "../messages.js" */
/** @import { Club } from "../club.js" */
import { h } from "../dom.js";
import { resultOf } from "../pages/entries.js";
import { button, section } from "../widgets.js";
import { say, sideName, typeset } from "../words.js";
import { askChallenge, CLOCKS } from "./forms.js";

/** A longer list is cut here. `ponnuki players` shows everyone. */
const MOST_ROWS = 200;

/** @param {string} heading @param {string} none @param {HTMLElement[]} rows */
export function list(heading, none, rows) {
  const body = rows.length
    ? h("ul", { class: "entries" }, ...rows)
    : h("p", { class: "empty" }, none);
  return section(heading, body);
}

/** @param {string} title @param {(string | false | null)[]} facts @param {Child[]} controls */
export function row(title, facts, ...controls) {
  const about = h("div", {}, h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · ")));
  return h("li", {}, about, ...controls);
}

/** @param {Person} person */
export function named({ name, rank }) {
  return rank ? `${name} ${rank}` : name;
}

/** @param {number} id @param {string} label */
export function gameLink(id, label, kind = "chip") {
  return h("a", { class: `button ${kind}`, href: `/game/${id}` }, label);
}

/** @param {string} heading @param {GameView[]} all @param {string} verb */
export function games(heading, all, verb) {
  const rows = all.map(({ id, players, size, moves, rated, watchers, your_move }) =>
    row(
      players.map(named).join(" – "),
      [
        typeset(size),
        say.moves(moves),
        rated && say.terminal.rated(),
        watchers > 0 && say.watchers(watchers),
      ],
      your_move ? gameLink(id, say.yourMove(), "primary") : gameLink(id, verb),
    ),
  );
  return list(heading, say.noGames(), rows);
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
      opponent
        ? say.challengesSomeone({ challenger: named(challenger), opponent: opponent.name })
        : named(challenger),
      [
        typeset(size),
        terms.rules ? say.table.rules(terms.rules) : null,
        clock,
        terms.rated ? say.terminal.rated() : say.unrated(),
        your_colour && say.youTake(sideName(your_colour)),
        handicap ? say.table.handicap(handicap) : null,
      ],
      (yours || opponent) && button(yours ? say.withdraw() : say.decline(), drop, "chip"),
      lobby.you &&
        !yours &&
        button(say.keys.accept(), () => send({ type: "accept", challenge: id }), "primary"),
    );
  }
  return list(say.challenges(), say.noChallenges(), lobby.challenges.map(challengeRow));
}

/** @param {Club} club @param {MemberView[]} members */
export function ladder(club, members) {
  const rows = members.slice(0, MOST_ROWS).map((member) => {
    const { name, rating, games, wins, stones } = member;
    const handicap =
      stones && (stones > 0 ? say.youTakeStones(stones) : say.youGiveStones(-stones));
    const isHere = club.lobby.here.some((person) => person.name === name);
    return row(
      named(member),
      [
        String(rating),
        say.memberRecord({ wins, games }),
        handicap || null,
        isHere && say.memberHere(),
      ],
      stones !== null && button(say.challenge(), () => askChallenge(club, name), "chip"),
    );
  });
  return list(say.ladder(), say.noMembers(), rows);
}

/** @param {PastGame[]} all */
export function pastGames(all) {
  const rows = all.map(({ id, date, size, black, white, result }) =>
    row(`${black} – ${white}`, [resultOf(result), typeset(size), date], gameLink(id, say.open())),
  );
  return list(say.finishedGames(), say.noPastGames(), rows);
}

/** @param {string[]} lines */
export function directory(lines) {
  const rows = lines.slice(0, MOST_ROWS).map((line) => h("li", {}, h("small", {}, line)));
  return list(say.directoryOfPlayers(), say.emptyDirectory(), rows);
}
