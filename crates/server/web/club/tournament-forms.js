// What is filled in for a tournament, and for a game on a real board.

/** @import { Club } from "../club.js" */
/** @import { StandingView, TournamentAct, TournamentFormat } from "../messages.js" */
/** @import { Options } from "./forms.js" */
import { h } from "../dom.js";
import { button, field, openDialog } from "../widgets.js";
import { say, sideName } from "../words.js";
import { CLOCKS, form, RANKS, RULES, SIZES, select } from "./forms.js";

/** @type {TournamentFormat} */
const USUAL = { name: "", system: "mcmahon", rounds: 3, bar: "1d", handicap_reduction: 1 };

/** @param {string[]} values @param {(value: string) => string} label @returns {Options} */
const options = (values, label = String) => values.map((value) => [value, label(value)]);

/** @param {string} name @param {string | number | null | undefined} value @param {object} more */
const input = (name, value, more = {}) => h("input", { name, value, autocomplete: "off", ...more });

/** A choice that keeps what the tournament has, even if a program set something unusual. @param {string} name @param {Options} usual @param {string | null | undefined} now */
function selectKeeping(name, usual, now) {
  const isUsual = !now || usual.some(([value]) => value === now);
  return select(name, isUsual ? usual : [...usual, [now, now]], now ?? "");
}

/** @param {TournamentFormat | null} known @param {(format: TournamentFormat) => unknown} send */
export function askFormat(known, send) {
  const now = known ?? USUAL;
  const handicaps = options(["", "0", "1", "2", "3"], (less) => {
    if (less === "") return say.tournament.allEven();
    return less === "0"
      ? say.tournament.fullHandicap()
      : say.tournament.reducedHandicap(Number(less));
  });
  /** @type {Options} */
  const absence = [
    ["", say.tournament.asUsual()],
    ["true", say.tournament.halfAPoint()],
    ["false", say.tournament.nothing()],
  ];
  const systems = options(["mcmahon", "swiss", "round_robin"], (it) =>
    say.tournament.systemName(it),
  );
  const system = select("system", systems, now.system);
  const rounds = field(
    say.tournament.rounds(),
    input("rounds", now.rounds ?? 3, { type: "number", min: 1, max: 20 }),
  );
  const [bar, floor] = [
    field(say.tournament.bar(), selectKeeping("bar", options(RANKS), now.bar)),
    field(say.tournament.floor(), selectKeeping("floor", options(RANKS), now.floor)),
  ];
  function followSystem() {
    rounds.hidden = system.value === "round_robin";
    bar.hidden = floor.hidden = system.value !== "mcmahon";
  }
  system.addEventListener("change", followSystem);
  followSystem();
  const first = h(
    "div",
    { class: "fields" },
    field(
      say.tournament.name(),
      input("name", now.name, { required: true, maxlength: 60 }),
      "wide",
    ),
    field(say.tournament.system(), system),
    rounds,
    field(say.board(), selectKeeping("size", SIZES, now.size)),
    field(
      say.tournament.handicaps(),
      selectKeeping("less", handicaps, String(now.handicap_reduction ?? "")),
    ),
    bar,
    floor,
    field(
      say.clock(),
      selectKeeping(
        "clock",
        CLOCKS.filter(([clock]) => clock),
        now.clock,
      ),
      "wide",
    ),
  );
  const more = h(
    "div",
    { class: "fields" },
    field(say.rules(), selectKeeping("rules", RULES, now.rules)),
    field(
      say.tournament.komi(),
      input("komi", now.komi, { placeholder: say.tournament.usualKomi() }),
    ),
    field(
      say.tournament.missedRound(),
      select("half", absence, String(now.half_for_absence ?? "")),
    ),
    field(say.tournament.place(), input("place", now.place, { maxlength: 40 })),
    field(say.tournament.otherClock(), input("other", "", { maxlength: 40 }), "wide"),
  );
  /** @param {(name: string) => string | null} value */
  function submit(value) {
    const texts = ["bar", "floor", "size", "rules", "komi", "place"];
    const [count, less, half] = ["rounds", "less", "half"].map(value);
    return send({
      ...Object.fromEntries(texts.map((name) => [name, value(name)])),
      name: value("name") ?? "",
      clock: value("other") ?? value("clock"),
      system: system.value,
      rounds: count ? Number(count) : null,
      handicap_reduction: less ? Number(less) : null,
      half_for_absence: half ? half === "true" : null,
    });
  }
  const folded = h(
    "details",
    { class: "more" },
    h("summary", {}, say.tournament.moreChoices()),
    more,
  );
  const [title, label] = known
    ? [say.tournament.changeFormat(), say.keys.save()]
    : [say.tournament.newTournament(), say.tournament.create()];
  openDialog(title, "narrow", form(label, submit, first, folded));
}

/** Adds a player, or changes the one on this `line`. @param {StandingView | null} line @param {(act: TournamentAct) => unknown} act */
export function askPlayer(line, act) {
  const name = input("name", line?.name, {
    required: true,
    maxlength: 24,
    readonly: Boolean(line),
  });
  const fields = h(
    "div",
    { class: "fields" },
    field(say.tournament.name(), name),
    field(
      say.tournament.rank(),
      selectKeeping("rank", [["", say.byTheLadder()], ...options(RANKS)], line?.rank),
    ),
    field(say.tournament.country(), input("country", line?.country, { maxlength: 2 })),
    field(say.tournament.club(), input("club", line?.club, { maxlength: 4 })),
  );
  /** @param {(name: string) => string | null} value */
  function submit(value) {
    const [rank, country, club] = ["rank", "country", "club"].map(value);
    return act({ act: "enter", name: name.value, rank, country, club });
  }
  function withdraw() {
    dialog.close();
    act({ act: "withdraw", name: name.value });
  }
  const dialog = openDialog(
    line?.name ?? say.tournament.addPlayer(),
    "narrow",
    !line && h("p", {}, say.tournament.addPlayerHint()),
    form(line?.playing ? say.keys.save() : say.tournament.addPlayer(), submit, fields),
    line?.playing && button(say.tournament.withdrawPlayer(), withdraw, "chip"),
  );
}

/** @param {Club} club */
export function askRealGame({ send, tell, lobby }) {
  const names = h(
    "datalist",
    { id: "members-here" },
    ...lobby.here.map(({ name }) => h("option", { value: name })),
  );
  const results = options(["black", "white", "jigo"], (it) => say.tournament.resultName(it));
  const fields = h(
    "div",
    { class: "fields" },
    ...["black", "white"].map((side) =>
      field(sideName(side), input(side, "", { required: true, list: names.id })),
    ),
    field(say.board(), select("size", SIZES)),
    field(say.keys.handicap(), input("handicap", 0, { type: "number", min: 0, max: 120 })),
    field(say.tournament.winner(), select("result", results), "wide"),
  );
  /** @param {(name: string) => string | null} value */
  async function submit(value) {
    const [black, white, result] = ["black", "white", "result"].map((name) => value(name) ?? "");
    const [size, handicap] = [value("size"), Number(value("handicap"))];
    const isDone = await send({ type: "real_game", black, white, size, handicap, result });
    if (isDone) tell(say.tournament.gameEntered());
    return isDone;
  }
  const hint = h("p", {}, say.tournament.realGameHint());
  openDialog(
    say.tournament.realGame(),
    "narrow",
    hint,
    form(say.keys.save(), submit, fields, names),
  );
}
