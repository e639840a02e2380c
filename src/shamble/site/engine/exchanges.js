/** The requests and sockets that the pages are waiting on, so that each can be told of a failure. */

/** @import { Id, Reply, ToEngine } from "./protocol.js" */

const TRY_AGAIN = 1013;

export class Exchanges {
  /** @type {Set<Id>} */
  #requests = new Set();
  /** @type {Map<Id, Set<string>>} The unanswered commands on each socket. */
  #sockets = new Map();

  /** @param {ToEngine} message */
  received(message) {
    if (message.type === "request") this.#requests.add(message.id);
    if (message.type === "open") this.#sockets.set(message.id, new Set());
    if (message.type === "close") this.#sockets.delete(message.id);
    if (message.type === "send") this.#sockets.get(message.id)?.add(idIn(message.text));
  }

  /** @param {Reply} reply */
  delivered(reply) {
    if (reply.type === "response") this.#requests.delete(reply.id);
    if (reply.type === "closed") this.#sockets.delete(reply.id);
    if (reply.type === "message" && /^\{"kind":"(done|refused)"/.test(reply.text))
      this.#sockets.get(reply.id)?.delete(idIn(reply.text));
  }

  /**
   * A page sends an unanswered command again when it reconnects, so each is refused by its id.
   * @param {string} reason
   * @returns {Reply[]} What ends every exchange.
   */
  refusals(reason) {
    /** @type {Reply[]} */
    const replies = [];
    for (const id of this.#requests) {
      const body = new TextEncoder().encode(JSON.stringify({ detail: reason })).buffer;
      /** @type {[string, string][]} */
      const headers = [["content-type", "application/json"]];
      replies.push({ type: "response", id, status: 503, headers, body });
    }
    for (const [id, unanswered] of this.#sockets) {
      const commands = [...unanswered].filter(Boolean);
      for (const command of commands.length ? commands : [""]) {
        const text = JSON.stringify({ kind: "refused", reason, id: command });
        replies.push({ type: "message", id, text });
      }
      replies.push({ type: "closed", id, code: TRY_AGAIN });
    }
    return replies;
  }
}

/** @type {(text: string) => string} */
function idIn(text) {
  try {
    return JSON.parse(text).id ?? "";
  } catch {
    return "";
  }
}
