/** A game at a real table: it joins the server's updates, the books and the step to take. */

import { byId, toast } from "../common/dom.js";
import { BaseGame } from "../table/base-game.js";
import { WHOLE_GAME } from "../table/choosing/mode.js";
import { slotOf } from "../table/choosing/slots.js";
import { OfferDialogs } from "../table/offer-dialogs.js";
import { suspendDock } from "../table/panels/dock.js";
import { Tray } from "../table/panels/tray.js";
import { showCharacter } from "../table/sheets/figures.js";
import { Bar } from "./bar.js";
import { showBooks } from "./books.js";
import { keepRealDice } from "./dice-mode.js";
import { CompanionDock } from "./dock.js";
import { Draft } from "./draft.js";
import { Notices } from "./notices.js";
import { Toolbox } from "./toolbox.js";

/** @import { Action, PreviewReply, Report, Update, Welcome } from "../common/protocol.js" */
/** @import { Choosable } from "../table/choosing/mode.js" */
/** @import { Beat } from "../table/playback.js" */
/** @import { Session } from "../table/session.js" */

/** Miniatures that were called for longer ago than this are on the table by now. */
const RECENT_STEPS = 3;
const UNTOLD = ["heading", "story"];

export class Companion extends BaseGame {
  /** @type {Draft | null} The action that is being filled in. */
  draft = null;
  /** @type {number | null | undefined} The figure that was chosen, where several may act. */
  chosen;
  /** @type {Choosable[]} Those for the whole game. */
  tools = [];
  notices = new Notices();
  #dock = new CompanionDock(this);
  #dialogs = new OfferDialogs((request) => this.server.send(request));
  /** Nothing can be chosen while a step plays out, or while the socket is down. */
  #isReady = false;
  #bar;
  /** @param {Choosable} offer */
  pick = (offer) => this.start(offer);

  /**
   * @param {Welcome} welcome
   * @param {Session<Companion>} session
   */
  constructor(welcome, { participants, connection, talk }) {
    super(welcome, participants, connection, new Tray({ lasting: true }));
    this.toolbox = new Toolbox(connection);
    this.#bar = new Bar(this, talk);
    document.body.dataset.palette = welcome.scenery.palette;
    this.resume(welcome);
    this.#recap();
    keepRealDice(this);
  }

  /** Someone who comes back to a game reads what happened last. */
  #recap() {
    this.tray.clear();
    /** @param {Report} report */
    const isTold = ({ text, tone, cover, arrival }) =>
      text && !cover && !arrival && !UNTOLD.includes(tone ?? "");
    const last = this.welcome.update.log.findLast(({ reports }) => reports.some(isTold));
    for (const { text = "", tone } of last?.reports.filter(isTold) ?? []) this.tray.say(text, tone);
  }

  /** @param {Welcome} welcome */
  resume(welcome) {
    const recent = welcome.update.log.slice(-RECENT_STEPS);
    // An outing's first figures were set out from its plan.
    this.notices.unread.catchUp(recent.filter(({ revision }) => revision > 0 || !welcome.outing));
    const hasMissed = welcome.update.revision !== this.update.revision;
    super.resume(welcome);
    if (hasMissed) this.#recap();
  }

  suspend() {
    super.suspend();
    this.#isReady = false;
  }

  render() {
    if (!this.#isReady) return;
    this.#bar.show();
    this.#dock.show();
    showBooks(this);
    byId("tray").scrollTop = byId("tray").scrollHeight;
  }

  /** @param {number | null | undefined} id */
  figure(id) {
    return this.update.view.figures.find(({ counter }) => counter.id === id);
  }

  /**
   * Asks for whatever an offer needs, and sends it.
   * @type {(offer: Choosable, given?: Partial<Action>) => Promise<unknown>}
   */
  async start(offer, given = {}) {
    if (offer.objection) return toast(offer.objection);
    const isTyped = slotOf(offer, "text") || slotOf(offer, "form");
    const isOneChoice = offer.slots.length === 1 && slotOf(offer, "choice") && !offer.previewed;
    const inDialogs = isTyped || isOneChoice;
    const filled = inDialogs ? await this.#dialogs.fill(offer) : offer.action;
    if (!filled) return;
    const slots = offer.slots.filter(
      ({ kind }) => !inDialogs || ["figures", "number"].includes(kind),
    );
    if (!slots.length && !offer.previewed) return this.send(offer, filled);
    this.draft = new Draft({ ...offer, action: filled, slots }, given, this.server);
    this.render();
  }

  /** @type {(offer: Choosable, action: Action) => Promise<void>} */
  async send({ tool }, action) {
    const { draft } = this;
    this.draft = null;
    if (!(await this.command({ kind: tool ? "tool" : "act", action }))) return;
    this.draft ??= draft;
    this.render();
  }

  cancel() {
    this.draft = null;
    this.render();
  }

  /** @param {PreviewReply} reply */
  hearPreview(reply) {
    if (!this.#dialogs.takePreview(reply)) this.draft?.hearPreview(reply);
  }

  /** @param {number} id */
  async openSheet(id) {
    this.playback.skip();
    const tools = await this.#toolsFor(id);
    const figure = this.figure(id);
    const free = this.update.offers[id]?.filter((offer) => offer.free) ?? [];
    if (figure) showCharacter(figure, [...tools, ...free], this.pick, null);
  }

  /** @param {Update} update */
  begin({ log, revision }) {
    // What came of the last action stays in view through the questions and steps that follow it.
    const follows = this.update.busy || this.update.awaited;
    const isUndo = log[0]?.restores !== undefined;
    if (revision !== this.update.revision && (isUndo || !follows)) {
      this.tray.clear();
      // Someone has played on, so the other phones needn't be told that all is on the table.
      if (!isUndo) this.notices.unread.markRead();
    }
    if (!log.some(({ reports }) => reports.length)) return;
    this.#isReady = false;
    suspendDock(() => this.playback.skip());
  }

  /** @param {Beat} beat */
  play(beat) {
    super.play(beat);
    this.notices.unread.hear(beat.report, beat.entry);
  }

  /** @type {(update: Update, last: boolean) => void} */
  arrive(update, last) {
    const about = update.view.companion?.figure;
    const stays = update.waiting.find((id) => id === this.chosen);
    this.chosen = update.revision === this.update.revision ? (stays ?? about) : (about ?? stays);
    this.update = update;
    this.log.scrollToEnd();
    if (!last || update.busy) return;
    this.#isReady = true;
    this.draft = this.draft?.renewed(update) ?? null;
    this.#dialogs.form?.askForPreview();
    this.render();
    this.followEnding();
    this.#refreshTools();
  }

  async #refreshTools() {
    const tools = await this.#toolsFor(WHOLE_GAME);
    if (JSON.stringify(tools) === JSON.stringify(this.tools)) return;
    this.tools = tools;
    showBooks(this);
  }

  /** @param {number} figure */
  async #toolsFor(figure) {
    const role = this.participants.me?.role ?? "spectator";
    return role === "spectator" || this.update.ending ? [] : this.toolbox.list(figure);
  }
}
