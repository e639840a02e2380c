/** The tools with which anyone at a real table puts the books right. The server lists them. */

import { asTools } from "../table/choosing/mode.js";

/** @import { Toolbox as Reply } from "../common/protocol.js" */
/** @import { Choosable } from "../table/choosing/mode.js" */
/** @import { Connection } from "../table/connection.js" */

export class Toolbox {
  /** @type {Map<number, ((tools: Choosable[]) => void)[]>} By figure. */
  #waiting = new Map();

  /** @param {Connection} server */
  constructor(server) {
    this.server = server;
  }

  /** @type {(figure: number) => Promise<Choosable[]>} There are none while the socket is down. */
  list(figure) {
    return new Promise((resolve) => {
      if (!this.server.send({ kind: "tools", figure })) return resolve([]);
      this.#waiting.set(figure, [...(this.#waiting.get(figure) ?? []), resolve]);
    });
  }

  /** @param {Reply} reply */
  hear({ figure, offers }) {
    const tools = asTools(offers);
    for (const resolve of this.#waiting.get(figure) ?? []) resolve(tools);
    this.#waiting.delete(figure);
  }
}
