/** The table's socket. It reconnects by itself, and then sends again whatever went unanswered. */

import { fetchFromShamble, ON_SITE, openSocket } from "../common/transport.js";
import { Updates } from "./changes.js";

/** @import { Message, Request } from "../common/protocol.js" */
/** @import { Socket } from "../common/transport.js" */
/** @typedef {{message: {kind: string}, settle: (refusal: string) => void}} Pending */

const NO_PLACE = "You no longer have a place at this table. Ask the host for a new link.";
const NOT_SENT = "Shamble isn't answering, so that wasn't done. Try again when it is back.";
const NO_GAME = "There is no such game.";
/** @type {Record<number, string | undefined>} By close code or HTTP status. */
const ENDS = { 401: NO_PLACE, 403: NO_PLACE, 4403: NO_PLACE, 404: NO_GAME, 4404: NO_GAME };
const RETRY_MS = 1000;
const HEARTBEAT_MS = 2000;
const PULSE_MS = 15_000;
const REPLY_MS = 5000;
const OPENING_MS = 30_000;

export class Connection {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  #updates = new Updates();
  #welcomed = false;
  #deadline = 0;
  #lastRefusal = "";

  /**
   * @param {string} api The table's routes.
   * @param {string} query
   * @param {{message: (message: Message) => void, lost: (forGood: string) => void}} on
   *   `forGood` says why there is no coming back, and is otherwise empty.
   */
  constructor(api, query, on) {
    this.api = api;
    this.query = query;
    this.on = on;
    // A phone may throw a sleeping page away, and load it afresh when it wakes.
    for (const message of JSON.parse(sessionStorage.getItem(api) ?? "[]"))
      this.#pending.set(message.id, {
        message,
        settle: (reason) => reason && on.message({ kind: "refused", reason, id: "" }),
      });
    const check = () => this.send({ kind: "pulse" }) && this.#expectMessage(REPLY_MS);
    setInterval(check, PULSE_MS);
    if (!ON_SITE) setInterval(() => this.send({ kind: "heartbeat" }), HEARTBEAT_MS);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", check);
    this.#open();
  }

  /** The kinds of the requests that were on their way when the socket dropped. */
  get unanswered() {
    return [...this.#pending.values()].map(({ message }) => message.kind);
  }

  get #isUp() {
    return this.#welcomed && this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Sends something that is worthless if it comes late, so it is never sent again.
   * @param {object} message
   * @returns {boolean} Whether it went.
   */
  send(message) {
    if (!this.#isUp) return false;
    this.#socket?.send(JSON.stringify(message));
    return true;
  }

  /**
   * For what must happen exactly once, however often the socket drops. While the socket is known to
   * be down it is refused, or it would take effect at some later time that nobody expects.
   * @param {Request & {revision?: number}} request
   * @returns {Promise<string>} Why it was refused, or "" once it is done.
   */
  request(request) {
    if (!this.#isUp) return Promise.resolve(NOT_SENT);
    // `randomUUID` is withheld from pages on plain HTTP, as every phone's is.
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const message = { ...request, id };
    return new Promise((settle) => {
      this.#pending.set(id, { message, settle });
      this.#remember();
      this.send(message);
    });
  }

  #open() {
    this.#socket = openSocket(`${this.api}/socket${this.query}`);
    this.#socket.onmessage = (event) => this.#receive(this.#updates.whole(JSON.parse(event.data)));
    this.#socket.onclose = ({ code }) => this.#drop(code);
    this.#expectMessage(OPENING_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    const refusal = message.kind === "refused" ? message.reason : "";
    this.#lastRefusal = refusal;
    if ("id" in message && this.#pending.has(message.id)) {
      this.#pending.get(message.id)?.settle(refusal);
      this.#pending.delete(message.id);
      return this.#remember();
    }
    if (message.kind === "welcome" && !this.#welcomed) {
      this.#welcomed = true;
      for (const each of this.#pending.values()) this.send(each.message);
    }
    this.on.message(message);
  }

  /** @param {number} within A socket that died while the device slept still looks open. */
  #expectMessage(within) {
    this.#deadline ||= setTimeout(() => this.#drop(0), within);
  }

  /** @param {number} code */
  async #drop(code) {
    const wasWelcomed = this.#welcomed;
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#welcomed = false;
    if (ENDS[code]) return this.on.lost(this.#lastRefusal || ENDS[code]);
    this.on.lost("");
    // A browser isn't told why a socket wouldn't open.
    const end = !wasWelcomed && ENDS[await statusOf(`${this.api}/rules`)];
    if (end) this.on.lost(end);
    else setTimeout(() => this.#open(), wasWelcomed ? 0 : RETRY_MS);
  }

  #remember() {
    const messages = [...this.#pending.values()].map(({ message }) => message);
    sessionStorage.setItem(this.api, JSON.stringify(messages));
  }
}

/** @type {(url: string) => Promise<number>} 0 if nothing answers. */
const statusOf = (url) =>
  fetchFromShamble(url, { signal: AbortSignal.timeout(REPLY_MS) }).then(
    ({ status }) => status,
    () => 0,
  );
