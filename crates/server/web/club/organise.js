// The organisers' tab: members, games, invitations, settings and the log.

/** @import { GameView, InvitationView, LogLine, MemberView, OrganiserAct, PastGame } from "../messages.js" */
/** @import { Club, Panel, Tab } from "../club.js" */
import { fill, h } from "../dom.js";
import { button, choose, confirm, field, openDialog, section } from "../widgets.js";
import { say } from "../words.js";
import { form, showLink, tick } from "./forms.js";
import { gameRow, list, named, pastGameRow, row } from "./lists.js";
import { Pages } from "./pages.js";
import { finishedGamePages, memberPages } from "./sources.js";

/** @type {Tab} */
export const organiseTab = {
  name: "organise",
  label: say.lobby.organise(),
  isFor: (lobby) => Boolean(lobby.you?.organiser),
  make: (club) => new Organise(club),
};

/** @implements {Panel} */
class Organise {
  #club;
  #members;
  #finished;
  /** @type {Pages<LogLine>} */
  #log;
  #inPlay = h("div");
  #invitations = h("div");
  #settings = h("div");
  /** The settings that the form was made with. It is left alone until they change. */
  #shownSettings = "";

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
    this.#members = memberPages(club, say.lobby.members(), (member) => this.#memberRow(member));
    this.#finished = finishedGamePages(club, (game) => this.#finishedRow(game));
    this.#log = new Pages({
      heading: say.lobby.log(),
      none: say.noPastGames(),
      row: ({ time, organiser, act }) =>
        h(
          "li",
          {},
          h("small", {}, `${time} · ${organiser ?? say.organisers.commandLine()} ${act}`),
        ),
      async read({ after }) {
        const act = /** @type {const} */ ({ type: "log", before: after?.id ?? null });
        const update = await club.ask({ type: "organise", act });
        return update?.type === "log" ? update.body : null;
      },
    });
    const left = h("div", {}, this.#members.element, this.#invitations, this.#settings);
    const right = h("div", {}, this.#inPlay, this.#finished.element, this.#log.element);
    this.element = h("div", { class: "shelves" }, left, right);
  }

  enter() {
    for (const pages of [this.#members, this.#finished, this.#log]) pages.read();
    this.#readInvitations();
  }

  show() {
    const { lobby } = this.#club;
    this.#members.follow(lobby.ladder_version);
    this.#finished.follow(lobby.games_version);
    const rows = lobby.games.map((game) =>
      gameRow(
        this.#club,
        game,
        button(say.lobby.end(), () => this.#end(game), "chip"),
      ),
    );
    fill(this.#inPlay, list(say.gamesInPlay(), say.noGames(), rows));
    const settings = JSON.stringify([lobby.club, lobby.invite_only, lobby.guests]);
    if (settings === this.#shownSettings) return;
    this.#shownSettings = settings;
    fill(this.#settings, this.#settingsForm());
    // Only a private club has a button to invite.
    this.#readInvitations();
  }

  /** Does an act, after a yes to its question if it has one. @param {OrganiserAct} act */
  async #act(act, question = "") {
    if (question && !(await confirm(question))) return false;
    const isDone = await this.#club.send({ type: "organise", act });
    if (isDone) this.enter();
    return isDone;
  }

  /** @param {MemberView} member */
  #memberRow(member) {
    const facts = [
      member.organiser && say.lobby.organiser(),
      member.muted && say.lobby.muted(),
      member.contact,
    ];
    const manage = button(say.lobby.manage(), () => this.#manage(member), "chip");
    manage.setAttribute("aria-label", say.lobby.manageSomeone(member.name));
    return row(named(member), facts, manage);
  }

  /** @param {MemberView} view */
  #manage({ name: member, muted, organiser }) {
    /** @param {string} label @param {() => unknown} act */
    function chip(label, act) {
      const onclick = () => {
        dialog.close();
        act();
      };
      return button(label, onclick, "chip");
    }
    const name = h("input", { name: "name", required: true, maxlength: 24, value: member });
    const dialog = openDialog(
      member,
      "narrow",
      form(
        say.lobby.rename(),
        (value) => this.#act({ type: "rename", member, name: value("name") ?? "" }),
        field(say.lobby.name(), name),
      ),
      h(
        "div",
        { class: "chips" },
        chip(muted ? say.lobby.unmute() : say.lobby.mute(), () =>
          this.#act({ type: "mute", member, muted: !muted }),
        ),
        chip(organiser ? say.lobby.dismiss() : say.lobby.appoint(), () =>
          this.#act(
            { type: "appoint", member, organiser: !organiser },
            organiser ? say.lobby.dismissQuestion(member) : say.lobby.appointQuestion(member),
          ),
        ),
        chip(say.lobby.replaceTheirKey(), () => this.#replaceKey(member)),
        chip(say.lobby.remove(), () =>
          this.#act({ type: "remove", member }, say.lobby.removeQuestion(member)),
        ),
      ),
    );
  }

  /** @param {string} member */
  async #replaceKey(member) {
    if (!(await confirm(say.lobby.replaceTheirKeyQuestion(member)))) return;
    const update = await this.#club.ask({ type: "organise", act: { type: "new_key", member } });
    if (update?.type === "members_key")
      showLink(say.lobby.linkFor(member), say.lobby.linkForHint(), `#${update.body}`);
    this.#log.read();
  }

  /** @param {GameView} game */
  async #end({ id, players: [black, white] }) {
    const answer = await choose(say.lobby.endQuestion(), [
      { label: say.lobby.noResult(), key: "n" },
      { label: say.lobby.wins(black.name), key: "b" },
      { label: say.lobby.wins(white.name), key: "w" },
    ]);
    const winner = answer === "b" ? "black" : answer === "w" ? "white" : null;
    if (answer) this.#act({ type: "end_game", game: id, winner });
  }

  /** @param {PastGame} game */
  #finishedRow(game) {
    const annul = () => this.#act({ type: "annul", game: game.id }, say.lobby.annulQuestion());
    return pastGameRow(game, !game.annulled && button(say.lobby.annul(), annul, "chip"));
  }

  async #readInvitations() {
    const update = await this.#club.ask({ type: "organise", act: { type: "invitations" } });
    if (update?.type !== "invitations") return;
    /** @param {InvitationView} invitation */
    const invitationRow = ({ id, inviter, expires: day, organiser }) =>
      row(
        id,
        [
          organiser
            ? say.organisers.organiserLinkUntil(day)
            : say.organisers.invitationUntil({
                inviter: inviter ?? say.organisers.commandLine(),
                day,
              }),
        ],
        button(say.withdraw(), () => this.#act({ type: "withdraw_invitation", id }), "chip"),
      );
    const invite = async () => (await this.#club.send({ type: "invite" })) && this.enter();
    const withdrawAll = () =>
      this.#act({ type: "withdraw_all_invitations" }, say.lobby.withdrawAllQuestion());
    const made = list(say.lobby.invitations(), say.noGames(), update.body.map(invitationRow));
    const chips = h(
      "div",
      { class: "chips" },
      this.#club.lobby.invite_only && button(say.inviteSomeone(), invite, "chip"),
      update.body.length > 1 && button(say.lobby.withdrawAll(), withdrawAll, "chip"),
    );
    made.append(chips);
    this.#invitations.hidden = !this.#club.lobby.invite_only && update.body.length === 0;
    fill(this.#invitations, made);
  }

  #settingsForm() {
    const { lobby, tell } = this.#club;
    const name = h("input", { name: "name", required: true, maxlength: 60, value: lobby.club });
    const ticks = h(
      "div",
      { class: "ticks" },
      tick("invite_only", say.lobby.inviteOnly(), lobby.invite_only),
      tick("guests", say.lobby.allowGuests(), lobby.guests),
    );
    const made = form(
      say.keys.save(),
      async (value) => {
        const [invite_only, guests] = ["invite_only", "guests"].map((it) => Boolean(value(it)));
        if (await this.#act({ type: "settings", name: value("name"), invite_only, guests }))
          tell(say.lobby.settingsSaved());
      },
      field(say.lobby.clubName(), name),
      ticks,
    );
    return section(say.lobby.settings(), made);
  }
}
