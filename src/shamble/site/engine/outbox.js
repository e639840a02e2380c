/** Holds back each of the server's replies until all that it has written so far is stored. */

/** @import { Folder } from "./folder.js" */
/** @import { Reply } from "./protocol.js" */
/** @import { Storage } from "./storage.js" */

export class Outbox {
  /** @type {Reply[]} */
  #held = [];
  /** @type {Promise<void> | null} */
  #saving = null;
  #hasFailed = false;

  /**
   * @param {Pick<Folder, "changed" | "takeChanges">} folder
   * @param {Pick<Storage, "write">} storage
   * @param {{deliver: (reply: Reply) => void, fail: (error: unknown) => void}} on
   *   After `fail`, the folder is ahead of the storage, so nothing more is stored or delivered.
   */
  constructor(folder, storage, on) {
    this.folder = folder;
    this.storage = storage;
    this.on = on;
  }

  /** @param {Reply} reply */
  post(reply) {
    if (this.#hasFailed) return;
    if (!this.#saving && !this.folder.changed) return this.on.deliver(reply);
    this.#held.push(reply);
    this.save();
  }

  /** @returns {Promise<void>} It resolves when nothing is held back. */
  save() {
    // The first save waits for Python to return, as it may be in the middle of a transaction.
    this.#saving ??= Promise.resolve().then(() => this.#saveAll());
    return this.#saving;
  }

  async #saveAll() {
    while (!this.#hasFailed && (this.folder.changed || this.#held.length)) {
      const replies = this.#held.splice(0);
      try {
        if (this.folder.changed) await this.storage.write(this.folder.takeChanges().changes);
      } catch (error) {
        this.#hasFailed = true;
        this.on.fail(error);
        break;
      }
      for (const reply of replies) this.on.deliver(reply);
    }
    this.#saving = null;
  }
}
