/** A page's place at a table: its socket, its people and their talk, and the game once it comes. */

import { el } from "../common/dom.js";
import { go } from "../common/transport.js";
import { ON_TV, QUERY, TABLE } from "./address.js";
import { Connection } from "./connection.js";
import { useWords } from "./foes.js";
import { showIdle } from "./panels/dock.js";
import { Talk } from "./panels/talk.js";
import { Participants } from "./participants.js";
import { PlaceRequests } from "./place-requests.js";

/** @import { Message, Welcome } from "../common/protocol.js" */
/** @import { BaseGame } from "./base-game.js" */

/** @type {Record<string, string | undefined>} */
const WAITING = { undo: "Your undo", say: "Your message" };

/** @template {BaseGame} Game */
export class Session {
  /** @type {Game | undefined} */
  game;
  participants = new Participants();
  #placeRequests = new PlaceRequests();
  connection = new Connection(`/api${TABLE}`, QUERY, {
    message: (message) => this.#receive(message),
    lost: (forGood) => this.#lost(forGood),
  });
  talk = new Talk(this.participants, this.connection, (line) =>
    this.game?.tray.say(line, "spoken"),
  );

  /**
   * @param {(welcome: Welcome) => Game} open
   * @param {(message: Message, game: Game) => void} hear Takes what only this kind of page uses.
   */
  constructor(open, hear) {
    this.open = open;
    this.hear = hear;
  }

  /** @param {Message} message */
  #receive(message) {
    const { game, participants } = this;
    switch (message.kind) {
      case "welcome":
        return this.#welcome(message);
      case "update":
        return game?.hear(message);
      case "members":
        participants.hear(message);
        return game?.render();
      case "race":
        return game?.hearRace(message);
      case "said":
        return this.talk.hear(message);
      case "moved":
        return game?.following.hear(message, participants.isHost);
      case "wanted":
        return this.#placeRequests.hear(message, participants.person(message.person));
      case "refused":
        return game?.refused(message.reason);
      default:
        return game && this.hear(message, game);
    }
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    // A TV that was opened without its query has been given the TV's view all the same.
    if (welcome.you === null && !ON_TV) return go("?tv=1", { replace: true });
    if (this.game && JSON.stringify(this.game.welcome.scenery) !== JSON.stringify(welcome.scenery))
      return location.reload();
    document.body.classList.add("seated");
    document.title = `${welcome.name} · Shamble`;
    useWords(welcome.words);
    this.participants.welcomed(welcome);
    this.talk.rewrite(welcome.talk);
    this.game?.resume(welcome);
    this.game ??= this.open(welcome);
    if (welcome.outing?.counted) this.game.following.close(welcome.outing);
  }

  /** @param {string} forGood */
  #lost(forGood) {
    this.game?.suspend();
    const home = el("a", { className: "button primary", href: "/" }, "Front page");
    if (forGood) return showIdle(forGood, (this.participants.isHost || !this.game) && home);
    const saved =
      "Shamble isn't answering. The game is saved, and goes on when it is running again.";
    const waiting = this.connection.unanswered.map((kind) => WAITING[kind] ?? "Your last action");
    showIdle(waiting.length ? `${saved} ${waiting[0]} is waiting, and will be sent then.` : saved);
  }
}
