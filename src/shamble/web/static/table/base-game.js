/** What an open game does on any page: it sends commands, and plays out the server's updates. */

import { toast } from "../common/dom.js";
import { spendPress } from "../common/double-tap.js";
import { reducedMotion } from "../common/preferences.js";
import { tellShell } from "../common/transport.js";
import { Following } from "./following.js";
import { changeDie } from "./gm/dice.js";
import { Log } from "./panels/log.js";
import { Stories } from "./panels/stories.js";
import { Tray } from "./panels/tray.js";
import { Playback } from "./playback.js";
import { Race } from "./race/race.js";
import { refreshEnding, showEnding } from "./sheets/ending.js";
import { showPrivately } from "./sheets/figures.js";
import { playSound, soundFor } from "./sound.js";

/** @import { Command, Race as RaceDice, RaceStatus, Request, Update, Welcome } from "../common/protocol.js" */
/** @import { Choosable } from "./choosing/mode.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Participants } from "./participants.js" */
/** @import { Beat } from "./playback.js" */

/** A page extends this with its own way of showing the game, and then calls `resume`. */
export class BaseGame {
  log = new Log((entry) => changeDie(entry, (command) => this.command(command)));
  stories = new Stories(() => this.participants.isGm);
  following = new Following();
  playback = new Playback({
    begin: (update) => this.begin(update),
    beat: (beat) => this.play(beat),
    end: (update, last) => this.arrive(update, last),
  });
  /** @type {Race | null} This person's own. */
  race = null;
  /** A command is on its way, and another would be for a revision that is about to pass. */
  #sent = false;
  #ended = false;
  /** @param {string} value */
  answer = (value) => this.command({ kind: "answer", value });
  /** @abstract @type {(offer: Choosable) => void} The person has chosen it, and is to fill it in. */
  pick = () => {};

  /**
   * @param {Welcome} welcome
   * @param {Participants} participants
   * @param {Connection} server
   * @param {Tray} tray
   */
  constructor(welcome, participants, server, tray = new Tray()) {
    this.welcome = welcome;
    this.participants = participants;
    this.server = server;
    this.tray = tray;
    this.update = welcome.update;
  }

  /** @abstract Draws the game as it stands. */
  render() {}

  /** @abstract @param {number} _figure */
  openSheet(_figure) {}

  /** @abstract @param {Command} _command It is about to be sent. */
  willSend(_command) {}

  /** @abstract @param {Update} _update Its reports are about to be played out. */
  begin(_update) {}

  /** @abstract @type {(update: Update, last: boolean) => void} Its reports have been played out. */
  arrive(_update, _last) {}

  /** @param {Welcome} welcome */
  resume(welcome) {
    this.suspend();
    this.welcome = welcome;
    this.following.welcomed(welcome.moved, this.participants.isHost);
    this.log.rewrite(welcome.update.log);
    this.stories.catchUp(welcome.update.log);
    // A change of rules arrives in a welcome, as does whatever happened while the page slept.
    const missed = welcome.update.revision > this.update.revision && welcome.update.log.at(-1);
    for (const { text, tone, cover } of missed ? missed.reports : [])
      if (text && tone === "news" && !cover) this.tray.say(text, tone);
    this.arrive(welcome.update, true);
  }

  /** Nothing can be chosen until the next welcome. */
  suspend() {
    this.playback.skip();
    this.#leaveRace();
  }

  /** @type {(command: Command) => Promise<string>} Shows any refusal, and gives it. */
  async command(command) {
    this.playback.skip();
    if (this.#sent) return "";
    spendPress();
    this.willSend(command);
    this.#sent = true;
    const refusal = await this.attempt(command);
    this.#sent = false;
    if (refusal) this.refused(refusal);
    else tellShell("moved");
    return refusal;
  }

  /** @type {(command: Command) => Promise<string>} Gives the reason, if it is refused. */
  attempt(command) {
    this.playback.skip();
    return this.server.request({ ...command, revision: this.update.revision });
  }

  /** @param {Request} request */
  async request(request) {
    const refusal = await this.server.request(request);
    if (refusal) toast(refusal);
  }

  /** @param {string} reason */
  refused(reason) {
    if (this.race) return this.race.refused();
    toast(reason);
    this.render();
  }

  /** @param {Update} update */
  hear(update) {
    const { race } = this;
    if (!race) return this.playback.add(update);
    if (update.race) return race.show(update.race);
    // The race shows its result before the board moves on.
    race.finish().then(() => {
      if (this.race === race) this.#leaveRace();
      this.playback.add(update);
    });
  }

  /** @param {RaceStatus} status */
  hearRace(status) {
    if (this.race) return this.race.show(status);
    this.playback.skip();
    if (status.moans.length > (this.update.race?.moans.length ?? 0)) playSound("moan");
    this.update.race = status;
    this.render();
  }

  /** @type {(title: string, dice: RaceDice, withRealDice?: boolean) => void} */
  startRace(title, dice, withRealDice = false) {
    const send = (/** @type {object} */ message) =>
      this.server.send({ ...message, revision: this.update.revision });
    this.race ??= new Race(dice, title, this.update.race, send, withRealDice);
  }

  /** @param {Beat} beat */
  play({ report, entry, duration }) {
    const { text, cover, die, tone, crowd } = report;
    const line = this.log.add(report, entry);
    this.stories.hear(report, entry);
    if (die) this.tray.roll(die);
    if (report.body) this.tray.wound(report.body);
    const isShownElsewhere = tone === "heading" || tone === "story" || report.arrival;
    if (line && !isShownElsewhere) this.tray.say(line, crowd ? "horde" : tone);
    // A GM hears everyone's private news, and reads it in the log when it suits.
    if (cover && text && !this.participants.isGm) showPrivately(cover, text);
    if (duration || reducedMotion.matches) soundFor(report);
  }

  /** Opens, refreshes or closes the sheet of the game's ending. */
  followEnding() {
    const { ending } = this.update;
    // An undo takes the ending away from everyone.
    if (!ending) document.querySelector("dialog.ending")?.remove();
    else if (!this.#ended) showEnding(ending, this);
    else refreshEnding(ending, this);
    this.#ended = ending !== null;
    tellShell(ending ? "ended" : "playing");
  }

  #leaveRace() {
    this.race?.leave();
    this.race = null;
  }
}
