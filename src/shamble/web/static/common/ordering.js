/** Keeping the server's answers in order, so that a slow one never replaces a later one. */

/** Runs tasks one at a time. One that fails doesn't stop the next. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  run(task) {
    const done = this.#last.then(task);
    this.#last = done.catch(() => {});
    return done;
  }
}

/** For tasks that may overlap, of which only the one begun last matters. */
export class Latest {
  #begun = 0;

  /** @returns {() => boolean} Whether no other has begun since. */
  begin() {
    const own = ++this.#begun;
    return () => own === this.#begun;
  }
}
