/** Reports that stay on the screen until they have been read, even through a reload. */

/** @import { Report, VisibleEntry } from "../common/protocol.js" */

const MOST_STEPS = 3;

export class Unread {
  /** @type {{report: Report, revision: number}[]} */
  #kept = [];

  /**
   * @param {() => string} key Where the browser stores how far its person has read.
   * @param {(report: Report) => boolean} isWanted
   */
  constructor(key, isWanted) {
    this.key = key;
    this.isWanted = isWanted;
  }

  get reports() {
    return this.#kept.map(({ report }) => report);
  }

  /** @param {VisibleEntry[]} log It brings up what was told while the page was shut or asleep. */
  catchUp(log) {
    const read = Number(localStorage.getItem(this.key()) ?? -1);
    this.#kept = [];
    for (const entry of log.filter(({ revision }) => revision > read))
      for (const report of entry.reports) this.hear(report, entry);
    const revisions = [...new Set(this.#kept.map(({ revision }) => revision))];
    this.#kept = this.#kept.filter(({ revision }) => revision >= (revisions.at(-MOST_STEPS) ?? 0));
  }

  /** @type {(report: Report, entry: VisibleEntry) => boolean} Whether `reports` has changed. */
  hear(report, { revision, restores = revision }) {
    const before = this.#kept.length;
    this.#kept = this.#kept.filter(
      (each) => each.revision <= restores || each.revision >= revision,
    );
    if (!this.isWanted(report)) return this.#kept.length < before;
    this.#kept.push({ report, revision });
    return true;
  }

  markRead() {
    const last = this.#kept.splice(0).at(-1);
    if (last) localStorage.setItem(this.key(), `${last.revision}`);
  }
}
