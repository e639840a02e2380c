/** Where the editor's draft comes from and goes to: the library, or a game that is under way. */

import { call, pathOf } from "../common/api.js";
import { discard, keep, kept, queryFor } from "./drafts.js";
import { withTrueCounts } from "./foes.js";

/** @import { Counter } from "../common/protocol.js" */
/** @import { Draft, LiveMap, Review } from "./types.js" */

export class Source {
  /** @type {Draft | null} The draft as the server has it, if it has it at all. */
  saved = null;
  /** @type {Counter[]} */
  counters = [];
  round = 0;
  table = new URLSearchParams(location.search).get("table");
  #id = new URLSearchParams(location.search).get("scenario");
  #live = `/tables/${encodeURIComponent(this.table ?? "")}/map`;

  /** @returns {Promise<Draft>} With any changes that weren't saved. */
  async open() {
    if (this.table) {
      /** @type {LiveMap} */
      const { draft, counters, round } = await call("GET", this.#live);
      [this.saved, this.counters, this.round] = [draft, counters, round];
    } else if (this.#id) {
      this.saved = withTrueCounts(await call("GET", `/maps/drafts/${pathOf(this.#id)}`));
    }
    const draft = kept(location.search)?.draft ?? this.saved;
    if (!draft) throw new Error("This browser has no such draft. It may have been saved since.");
    return this.saved ? draft : withTrueCounts(draft);
  }

  /** @type {(draft: Draft) => Promise<Review>} */
  check(draft) {
    if (this.table) return call("POST", `${this.#live}/check`, draft);
    return call("POST", "/maps/check", draft);
  }

  /** @param {Draft} draft */
  isSaved(draft) {
    return JSON.stringify(draft) === JSON.stringify(this.saved);
  }

  /** @param {Draft} draft So that it outlasts the page. */
  note(draft) {
    if (this.isSaved(draft)) discard(location.search);
    else keep(location.search, draft);
  }

  /** @param {Draft} draft */
  async save(draft) {
    if (this.table) await call("PUT", this.#live, draft);
    else if (this.#id?.startsWith("mine/")) {
      await call("PUT", `/maps/drafts/${pathOf(this.#id)}`, draft);
    } else {
      const { id } = await call("POST", "/maps/drafts", draft);
      discard(location.search);
      history.replaceState(null, "", queryFor(id));
      this.#id = id;
    }
    this.saved = draft;
  }
}
