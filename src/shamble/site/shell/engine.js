/** The engine's worker, as a server: it answers requests and opens sockets. */

import { Exchanges } from "../engine/exchanges.js";
import { SITE } from "./addresses.js";

/** @import { Socket } from "../../web/static/common/transport.js" */
/** @import { FromEngine, Id, Reply, ToEngine } from "../engine/protocol.js" */
/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} progress
 * @property {() => void} full
 * @property {(reason: string) => void} failed
 */

const STAGES = { start: "Starting the games…", data: "Opening your saved games…" };
const CRASHED = "Shamble has stopped. Every move that you saw is saved.";
const TOO_MUCH = "That was too much for Shamble in this browser. All that came before is safe.";
/** Whatever has crashed the engine may be asked of each new one. */
const MOST_RESTARTS = 3;
const BODILESS = [204, 205, 304];

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {ToEngine[]} What was sent before there was a worker. */
  #early = [];
  /** @type {Map<Id, (reply: Reply) => void>} */
  #listeners = new Map();
  #lastId = 0;
  #exchanges = new Exchanges();
  #restarts = 0;

  /**
   * @param {Listeners} on
   * @returns {Promise<void>} It resolves when the engine is ready.
   */
  start(on) {
    const worker = new Worker(new URL("engine/worker.js", SITE), { type: "module" });
    this.#worker = worker;
    for (const message of this.#early.splice(0)) this.#post(message);
    worker.onerror = () => on.failed(CRASHED);
    return new Promise((resolve) => {
      worker.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
        if (data.type === "progress") on.progress(STAGES[data.stage]);
        else if (data.type === "ready") resolve();
        else if (data.type === "failed") on.failed(data.reason);
        else if (data.type === "full") on.full();
        else if (data.type === "crashed") resolve(this.#restart(on));
        else this.#deliver(data);
      };
    });
  }

  /** @param {Listeners} on */
  #restart(on) {
    this.stop();
    if (++this.#restarts > MOST_RESTARTS) return on.failed(CRASHED);
    const ready = this.start(on);
    for (const reply of this.#exchanges.refusals(TOO_MUCH)) this.#deliver(reply);
    return ready;
  }

  /** @param {Reply} reply */
  #deliver(reply) {
    this.#exchanges.delivered(reply);
    this.#listeners.get(reply.id)?.(reply);
  }

  stop() {
    if (this.#worker) this.#worker.onerror = null;
    this.#worker?.terminate();
  }

  /** @type {(path: string, options?: RequestInit) => Promise<Response>} */
  async fetch(path, options = {}) {
    const request = new Request(new URL(path, SITE), options);
    const { pathname, search } = new URL(request.url);
    const { method } = request;
    const content = options.body ? await request.arrayBuffer() : null;
    const { status, headers, body } = await this.ask(
      method,
      pathname + search,
      [...request.headers],
      content,
    );
    return new Response(BODILESS.includes(status) ? null : body, { status, headers });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {[string, string][]} headers
   * @param {ArrayBuffer | null} body
   * @returns {Promise<Reply & {type: "response"}>}
   */
  ask(method, path, headers, body = null) {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#listeners.set(id, (reply) => {
        this.#listeners.delete(id);
        if (reply.type === "response") resolve(reply);
      });
      this.#post({ type: "request", id, method, path, headers, body });
    });
  }

  /** @type {(path: string) => Socket} */
  openSocket(path) {
    const id = ++this.#lastId;
    const forget = () => {
      socket.readyState = WebSocket.CLOSED;
      return this.#listeners.delete(id);
    };
    /** @type {Socket} */
    const socket = {
      readyState: WebSocket.CONNECTING,
      onmessage: null,
      onclose: null,
      send: (text) => this.#post({ type: "send", id, text }),
      close: () => forget() && this.#post({ type: "close", id }),
    };
    this.#listeners.set(id, (reply) => {
      if (reply.type === "opened") socket.readyState = WebSocket.OPEN;
      if (reply.type === "message")
        socket.onmessage?.(new MessageEvent("message", { data: reply.text }));
      if (reply.type === "closed" && forget())
        socket.onclose?.(new CloseEvent("close", { code: reply.code }));
    });
    this.#post({ type: "open", id, path });
    return socket;
  }

  /** @param {ToEngine} message */
  #post(message) {
    this.#exchanges.received(message);
    const transfer = message.type === "request" && message.body ? [message.body] : [];
    if (this.#worker) this.#worker.postMessage(message, transfer);
    else this.#early.push(message);
  }
}
