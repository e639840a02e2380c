/** The table's socket. It reconnects by itself, and is then sent the game as it stands. */

/** @import { Message } from "../common/protocol.js" */

const CANNOT_OPEN = 4404;
const RETRY_MS = 1000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} path
   * @param {(message: Message) => void} onMessage
   * @param {(forGood: boolean) => void} onLost
   */
  constructor(path, onMessage, onLost) {
    const open = () => {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
      socket.onmessage = (event) => onMessage(JSON.parse(event.data));
      socket.onclose = ({ code }) => {
        onLost(code === CANNOT_OPEN);
        if (code !== CANNOT_OPEN) setTimeout(open, RETRY_MS);
      };
      this.#socket = socket;
    };
    open();
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether it went.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }
}
