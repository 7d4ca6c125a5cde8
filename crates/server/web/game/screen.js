// A game: the board, the two seats, the list of moves, and a dock with the status and the buttons.

/** @import { App } from "../app.js" */
/** @import { PlayerView, Side, Spot, View } from "../messages.js" */
import { Board } from "../board/board.js";
import { nameOf } from "../board/geometry.js";
import { fill, h, press, write } from "../dom.js";
import { offerDownloads } from "../files.js";
import { Joystick } from "../gamepad.js";
import { isPlain } from "../keys.js";
import { sounds } from "../sound.js";
import { button, pebble } from "../widgets.js";
import { say, typeset, withTimesSign } from "../words.js";
import { Actions } from "./actions.js";
import { Buttons } from "./buttons.js";
import { Clocks } from "./clock.js";
import { Tally } from "./count.js";
import { countMarks, playMarks, thinkingMarks } from "./layers.js";
import { LookBack } from "./look-back.js";
import { Messages } from "./messages.js";
import { needsAttention, sound } from "./noises.js";
import { Seat, SHORT_OF_TIME_MS } from "./seat.js";
import { followEdition, switches, switchLetters } from "./switches.js";
import { CountByHand } from "./watch.js";

/** The side that has just passed, while play goes on. @param {View} view */
function lastPass({ last_move, phase }) {
  return phase === "playing" && last_move && !last_move.at ? last_move.side : null;
}

export class GameScreen {
  /** @type {View | null} */
  #view = null;
  #board = new Board(say.board(), {
    onSelect: (at, which) =>
      this.#byHand.isOn ? this.#byHand.turn(1) : this.#actions.click(at, which),
    onPreview: (at) => this.#showStatus(at),
  });
  #byHand = new CountByHand(this.#board, () => this.#draw());
  #messages = new Messages((text) => this.#actions.send({ type: "say", text }));
  #joystick = new Joystick({
    onMove: (right, down) => this.#board.moveCursor(right, down),
    onFire: () => {
      if (document.querySelector("dialog[open]")) return;
      if (this.#byHand.isOn) this.#byHand.turn(1);
      else this.#actions.send({ type: "select", at: this.#board.cursor });
    },
  });
  #seats = { far: new Seat("far"), near: new Seat("near") };
  #clocks = new Clocks(() => this.#showClocks(true));
  #tally = new Tally();
  #terms = h("p", { class: "terms" });
  #indicators = h("p", { class: "indicators" });
  #status = h("p", { class: "status" });
  #news = h("p", { class: "news" });
  #advice = h("div", { class: "advice" });
  #hand = h("div", { class: "segments", role: "group", "aria-label": say.stoneToSet() });
  #saveCopy = button(
    say.saveACopy(),
    () => this.#app.session.send({ ask: { type: "export", kind: "sgf", first_numbered: null } }),
    "",
    "download",
  );
  /** @type {App} */
  #app;
  /** @type {Actions} */
  #actions;
  #buttons;
  #lookBack;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#lookBack = new LookBack(app.session, () => this.#draw());
    this.#actions = new Actions(app, {
      board: this.#board,
      lookBack: this.#lookBack,
      view: () => this.#view,
      onSwitch: () => this.#applySwitches(),
      watchCount: () => this.#watchCount(),
      writeMessage: () => this.#messages.focus(),
    });
    this.#buttons = new Buttons(app.keys, {
      act: (action) =>
        this.#actions.act(action, action === "restart" && Boolean(this.#view?.outcome)),
      setLevel: (level) => this.#actions.send({ type: "level", level }),
      download: () => offerDownloads(app, false),
    });
    this.element = this.#layOut();
    this.menu = this.#buttons.menu;
    this.#listen(app);
  }

  #layOut() {
    for (const side of /** @type {const} */ (["black", "white"])) {
      const choice = button(side === "black" ? say.keys.setBlack() : say.keys.setWhite(), () => {
        this.#actions.stoneInHand = side;
        this.#draw();
      });
      choice.dataset.side = side;
      choice.prepend(pebble(side));
      this.#hand.append(choice);
    }
    const { moment, bar, ofEdition } = this.#buttons;
    const standing = h(
      "section",
      { class: "standing", "aria-label": say.theGame() },
      this.#status,
      this.#news,
      this.#advice,
      this.#hand,
      moment,
    );
    const dock = h(
      "div",
      { class: "dock" },
      this.#messages.unread,
      this.#byHand.element,
      this.#lookBack.notice,
      standing,
      bar,
    );
    const panel = h(
      "div",
      { class: "panel" },
      this.#seats.far.element,
      this.#tally.element,
      this.#lookBack.element,
      dock,
      this.#seats.near.element,
      ofEdition,
      this.#messages.element,
    );
    const caption = h("div", { class: "caption" }, this.#terms, this.#indicators);
    return h("div", { class: "table game" }, caption, this.#board.element, panel);
  }

  /** Which game is on the board: Go, or a simpler one. */
  get game() {
    return this.#view?.game;
  }

  /** @param {App} app */
  #listen({ session, shell, keys }) {
    session.on("game", (view) => this.#receive(view));
    session.on("clocks", (clocks) => {
      this.#clocks.set(clocks);
      this.#showClocks(false);
    });
    session.request({ count_down: true });
    document.addEventListener("visibilitychange", () => this.#flag());
    session.on("thinking", (points) =>
      this.#board.setLayer("thinking", switches().thinking ? thinkingMarks(points) : []),
    );
    session.on("cursor", (at) => this.#board.parkCursor(at));
    keys.onChange(async (controls) => {
      followEdition(controls);
      this.#buttons.build();
      this.#applySwitches();
      this.#offerCursor();
      const choices =
        this.#view?.own_board !== false &&
        (await session.ask({ type: "choices" }, "choices", () => {}));
      if (choices) this.#buttons.offerLevels(choices.levels);
      this.#draw();
    });
    addEventListener(
      "gamepadconnected",
      () => switches().joystick || shell.tell(say.gamepadFound()),
    );
  }

  enter() {
    this.#joystick.listen(switches().joystick);
    this.#offerCursor();
  }

  leave() {
    this.#joystick.listen(false);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!isPlain(event)) return false;
    if (this.#byHand.isOn) return this.#byHand.onKey(event);
    const action = this.#app.keys.inGame(event.key, this.#view?.allowed ?? []);
    if (action && (!event.repeat || this.#app.keys.mayRepeat(action))) this.#actions.act(action);
    return Boolean(action);
  }

  /** The editions that were played from the keyboard open with their cursor on the board. */
  #offerCursor() {
    const byKeys =
      ["acornsoft", "xgo"].includes(this.#view?.edition ?? "") &&
      matchMedia("(hover: hover)").matches;
    if (byKeys && switches().keyboard && !this.element.hidden) this.#board.moveCursor(0, 0);
  }

  #applySwitches() {
    const { thinking, joystick, keyboard } = switches();
    this.#app.session.request({ show_thinking: thinking });
    if (!thinking) this.#board.setLayer("thinking", []);
    this.#joystick.listen(joystick && !this.element.hidden);
    this.#board.element.classList.toggle("no-cursor", !keyboard && !joystick);
    this.#draw();
  }

  /** @param {View} view */
  #receive(view) {
    const before = this.#view;
    this.#view = view;
    if (before && !this.element.hidden) sound(before, view);
    const said = [
      ...view.news,
      view.status === before?.status ? "" : view.status,
      ...view.advice.filter((line) => !before?.advice.includes(line)),
    ];
    if (said.some(Boolean)) this.#app.shell.announce(said.filter(Boolean).join(" "));
    this.#flag();
    this.#clocks.set(view.players.map((player) => player.clock));
    // A message, or the other player's accepting, doesn't interrupt the count.
    if (JSON.stringify(view.count) !== JSON.stringify(before?.count)) this.#byHand.stop();
    this.#board.setLayer("thinking", []);
    this.#draw();
  }

  /** Says in the tab's title what the game wants of a player who may be in another tab. */
  #flag() {
    const view = this.#view;
    const isAwaited = view && document.hidden && view.your_turn && !view.own_board;
    const call = view && needsAttention(view) ? view.status_parts[0] : "";
    this.#app.shell.flag(call || (isAwaited ? say.yourMove() : ""));
  }

  #watchCount() {
    if (!this.#view?.count) return;
    this.#byHand.start(this.#view.board, this.#view.count.steps);
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const count = view.count ?? (switches().running_count ? view.running_count : null);
    const [board, isWatching, isDemonstrating] = [
      this.#board,
      this.#byHand.isOn,
      view.phase === "demonstration",
    ];
    this.#lookBack.show(view);
    const shown = this.#lookBack.view ?? view;
    if (!isWatching) board.show(shown.board);
    board.setFaded(isWatching ? [] : (shown.count?.dead ?? []));
    board.setLayer("count", isWatching || shown !== view ? [] : countMarks(count));
    board.setLayer("play", playMarks(shown));
    board.offerStone(
      isDemonstrating && shown.ghost ? this.#actions.stoneInHand : shown.ghost,
      shown.legal,
    );

    this.element.dataset.phase = isWatching ? "watching" : view.phase;
    this.element.dataset.edition = view.edition;
    const terms = [
      typeset(view.terms),
      view.rated && say.terminal.rated(),
      view.move_number > 0 && say.moveNumber(view.move_number),
    ];
    write(this.#terms, terms.filter(Boolean).join(" · "));
    // The line of letters is Acornsoft's. Elsewhere the board's marks and the seats say the same.
    const indicators = view.edition === "acornsoft" ? [...switchLetters(), ...view.indicators] : [];
    fill(
      this.#indicators,
      ...indicators.flatMap((word) => [
        h("span", { class: view.alerts.includes(word) && "alert" }, word),
        " ",
      ]),
    );
    this.#showStatus(null);
    write(this.#news, view.news.join(say.common.betweenSentences()));
    this.#news.classList.toggle("notable", lastPass(view) !== null);
    fill(
      this.#advice,
      view.trouble && h("p", { class: "trouble" }, view.trouble),
      view.unstored && this.#saveCopy,
      ...[...view.advice, view.offer && withTimesSign(view.offer)].map(
        (line) => line && h("p", {}, line),
      ),
    );
    this.#hand.hidden = !isDemonstrating;
    for (const choice of this.#hand.querySelectorAll("button"))
      press(choice, choice.dataset.side === this.#actions.stoneInHand);
    for (const player of view.players)
      this.#showSeat(player, view, count?.sides.find(({ side }) => side === player.side)?.total);
    this.#showClocks(false);
    this.#tally.show(count, !view.count);
    this.#messages.show(view);
    this.#buttons.show(view);
  }

  /** @param {Spot | null} previewed The point that has been tapped once. */
  #showStatus(previewed) {
    if (!this.#view) return;
    const tap = previewed && say.tapAgain(nameOf(this.#view.board, previewed));
    const [first, ...rest] = tap
      ? [tap]
      : this.#view.status_parts.map((it) => it.replace("...", "…"));
    fill(this.#status, first, rest.length > 0 && h("small", {}, ` ${rest.join(" ")}`));
  }

  /** The viewer sits on the near side; failing that, Black does. @param {Side} side */
  #seatOf(side) {
    const near = this.#view?.players.find((player) => player.you)?.side ?? "black";
    return this.#seats[side === near ? "near" : "far"];
  }

  /** @param {PlayerView} player @param {View} view @param {number | undefined} score */
  #showSeat(player, view, score) {
    const toMove = view.to_move === player.side;
    const isAgainstComputer = view.players.some((each) => each.computer);
    const level = view.level === "max" ? say.seatFullStrength() : say.seatLevel(view.level);
    const toPlay = player.you && !view.own_board ? say.yourMove() : say.toPlay();
    const turn = player.computer && view.computer_busy ? say.thinking() : toPlay;
    const passed = lastPass(view) === player.side && say.passed();
    const accepts = view.phase === "counting" && player.accepted && say.accepts();
    const won = view.outcome?.winner === player.side && say.winner();
    this.#seatOf(player.side).show({
      ...player,
      name: player.name || (player.you && isAgainstComputer ? say.you() : ""),
      toMove,
      prisoners: view.game === "gobang" ? null : player.prisoners,
      about: [
        player.rank,
        player.computer && level,
        player.you && player.name !== "" && say.terminal.you(),
      ],
      extra: [
        switches().bowls && say.inTheBowl(player.bowl),
        score !== undefined && say.score(score),
      ]
        .filter(Boolean)
        .join(" · "),
      badge: won || (toMove ? turn : passed || accepts),
    });
  }

  /** @param {boolean} hasTicked */
  #showClocks(hasTicked) {
    const clocks = this.#clocks.now();
    for (const [place, { side }] of this.#view?.players.entries() ?? []) {
      const clock = clocks[place];
      this.#seatOf(side).showClock(clock);
      const isOwnTurn = clock?.running && this.#view?.your_turn;
      if (hasTicked && isOwnTurn && clock.milliseconds < SHORT_OF_TIME_MS) sounds.tick();
    }
  }
}
