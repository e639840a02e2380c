/** The engine's worker, as a server: it answers requests and opens sockets. */

import { SITE } from "./addresses.js";

/** @import { Socket } from "../../web/static/common/transport.js" */
/** @import { FromEngine, Id, Reply, ToEngine } from "../engine/protocol.js" */

const STAGES = { start: "Starting the games…", data: "Opening your saved games…" };
const CRASHED = "Shamble has stopped. Every move that you saw is saved.";
const BODILESS = [204, 205, 304];

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {ToEngine[]} What was sent before there was a worker. */
  #early = [];
  /** @type {Map<Id, (reply: Reply) => void>} */
  #listeners = new Map();
  #lastId = 0;

  /**
   * @param {{progress: (text: string) => void, failed: (reason: string) => void}} on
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
        else this.#listeners.get(data.id)?.(data);
      };
    });
  }

  stop() {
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
    const transfer = message.type === "request" && message.body ? [message.body] : [];
    if (this.#worker) this.#worker.postMessage(message, transfer);
    else this.#early.push(message);
  }
}
