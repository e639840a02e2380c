/** Talking to the deck. Commands go one at a time, each at the revision that the last one gave. */

import { call } from "../common/api.js";
import { toast } from "../common/dom.js";

/** @import { DeckView, Setting } from "./types.js" */

export class DeckClient {
  #revision = -1;
  #queue = Promise.resolve();
  #show;

  /** @param {(view: DeckView, command: string) => void | Promise<void>} show */
  constructor(show) {
    this.#show = show;
    this.refresh();
    // Another screen may have drawn, or changed the collection, while this one slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  refresh() {
    this.#enqueue("look", () => call("GET", "/deck")).catch((error) => toast(error.message));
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
      this.refresh();
    });
  }

  /** @param {Partial<Setting>} setting */
  arrange(setting) {
    return this.send("arrange", { setting });
  }

  /** @type {(kind: string, request: () => Promise<DeckView>) => Promise<void>} */
  #enqueue(kind, request) {
    const done = this.#queue.then(request).then((view) => {
      this.#revision = view.revision;
      return this.#show(view, kind);
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}

/**
 * Sends a file as a request's body. Rejects with an error whose message is fit to show.
 * @type {(path: string, body: Blob, name: string) => Promise<any>}
 */
export async function upload(path, body, name) {
  if (body.size > LARGEST[path] * 1e6) throw new Error(`${name} is over ${LARGEST[path]} MB.`);
  if (!body.size) throw new Error(`${name} is empty.`);
  return call("POST", `/deck/${path}?${new URLSearchParams({ name })}`, body);
}

/** @type {Record<string, number>} In megabytes. */
const LARGEST = { photos: 50, readings: 10 };
