/** Talking to the deck. Commands go one at a time, each at the revision that the last one gave. */

import { call, pause } from "../common/api.js";
import { toast } from "../common/dom.js";
import { Queue } from "../common/ordering.js";

/** @import { DeckView, Setting } from "./protocol.js" */

const FOLLOW_MS = 1000;
const LONGEST_MS = 10_000;

export class DeckClient {
  #revision = -1;
  #queue = new Queue();
  /** The last view, as JSON. A change to the collection alters it without a new revision. */
  #shown = "";
  #show;

  /** @param {(view: DeckView, command: string) => void | Promise<void>} show */
  constructor(show) {
    this.#show = show;
  }

  /** Shows the deck, and from then on whatever other screens do to it. */
  async start() {
    await this.#look();
    this.#follow();
  }

  async #follow() {
    for (let took = 0; ; ) {
      // A vast collection is slow to look at, and mustn't keep the server busy.
      await pause(Math.max(FOLLOW_MS, Math.min(10 * took, LONGEST_MS)));
      const start = performance.now();
      // A server that has stopped is reported at the next command, and not at every look.
      if (!document.hidden) await this.#look().catch(() => {});
      took = performance.now() - start;
    }
  }

  #look() {
    return this.#enqueue("look", () => call("GET", "/deck"));
  }

  /** Rejects if the command is refused. @type {(kind: string, fields?: object) => Promise<void>} */
  attempt(kind, fields) {
    return this.#enqueue(kind, () => {
      const revision = this.#revision;
      if (kind === "undo") return call("POST", "/deck/undo", { revision });
      return call("POST", "/deck/commands", { revision, command: { kind, ...fields } });
    });
  }

  /** Says why, if the command is refused. @type {(kind: string, fields?: object) => Promise<void>} */
  send(kind, fields) {
    return this.attempt(kind, fields).catch((error) => {
      toast(error.message);
      this.#look();
    });
  }

  /** @param {Partial<Record<keyof Setting, string | number>>} setting The server checks each value. */
  arrange(setting) {
    return this.send("arrange", { setting });
  }

  /** @type {(kind: string, request: () => Promise<DeckView>) => Promise<void>} */
  #enqueue(kind, request) {
    return this.#queue.run(async () => {
      const view = await request();
      const text = JSON.stringify(view);
      if (kind === "look" && text === this.#shown) return;
      [this.#revision, this.#shown] = [view.revision, text];
      return this.#show(view, kind);
    });
  }
}
