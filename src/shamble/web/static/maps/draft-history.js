/** A draft with its undo history, and what the server last made of it. */

import { inBands, setFoes } from "./foes.js";

/** @import { Review } from "./protocol.js" */
/** @import { Draft, DrawableReview } from "./types.js" */

const MOST_UNDOS = 200;

/** It sends `change` when the draft changes, and `review` when the server has looked at it. */
export class DraftHistory extends EventTarget {
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  #run = "";
  #checking = false;
  #check;

  /**
   * @param {Draft} draft It is never changed in place.
   * @param {DrawableReview} review
   * @param {(draft: Draft) => Promise<Review>} check
   */
  constructor(draft, review, check) {
    super();
    this.draft = draft;
    this.review = review;
    /** The draft that the review is of. */
    this.reviewed = draft;
    this.#check = check;
  }

  /**
   * @param {(draft: Draft, before: Draft) => unknown} edit It is given a copy, and the original.
   * @param {string} run Edits in a row with this name, such as keystrokes, replace one another.
   */
  change(edit, run = "") {
    const before = run && run === this.#run ? this.past[this.past.length - 1] : this.draft;
    const draft = structuredClone(before);
    edit(draft, before);
    if (inBands(draft) !== inBands(before)) setFoes(draft, inBands(draft));
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (before === this.draft) this.replace(draft);
    else this.#become(draft);
    this.#run = run;
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.past = [...this.past.slice(-MOST_UNDOS), this.draft];
    this.future = [];
    this.#become(draft);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#become(draft);
  }

  /** @param {Draft} draft */
  #become(draft) {
    this.draft = draft;
    this.#run = "";
    this.dispatchEvent(new Event("change"));
    if (!this.#checking) this.#catchUp();
  }

  /** One request at a time, so that quick edits to a big map don't queue up. */
  async #catchUp() {
    this.#checking = true;
    try {
      while (this.reviewed !== this.draft) {
        const { draft } = this;
        const review = await this.#check(draft);
        this.review = { ...review, scenery: review.scenery ?? this.review.scenery };
        this.reviewed = draft;
        this.dispatchEvent(new Event("review"));
      }
    } finally {
      this.#checking = false;
    }
  }
}
