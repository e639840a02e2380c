/** Where the editor's draft comes from and goes to: the library, or a game that is under way. */

import { Conflict, call, callWithRevision, NoAnswer, pathOf } from "../common/api.js";
import { askChoice } from "../common/dialogs.js";
import { holdWhileOpen } from "../common/holds.js";
import { setQuery } from "../common/transport.js";
import { discard, keep, kept, queryFor } from "./drafts.js";
import { withTrueCounts, withUnroundedCounts } from "./foes.js";

/** @import { Counter } from "../common/protocol.js" */
/** @import { Review } from "./protocol.js" */
/** @import { Draft } from "./types.js" */

const COPY = { value: "copy", label: "Save mine as a copy", hint: "Both are kept" };
const REPLACE = { value: "replace", label: "Replace it with mine", hint: "Its changes are lost" };

export class Source {
  /** @type {Draft | null} The draft as the server has it, if it has it at all. */
  saved = null;
  /** The scenario that the draft was begun from has been deleted, or can't be read. */
  isOrphan = false;
  /** @type {Counter[]} */
  counters = [];
  round = 0;
  table = new URLSearchParams(location.search).get("table");
  #id = new URLSearchParams(location.search).get("scenario");
  /** The revision that the draft was begun from. The server refuses to save over any other. */
  #base = "";
  #live = `/tables/${encodeURIComponent(this.table ?? "")}/map`;

  /** @returns {Promise<Draft>} With any changes that weren't saved. */
  async open() {
    const unsaved = kept(location.search);
    const stored = await (unsaved ? this.#fetchIfThere() : this.#fetch());
    this.saved = stored?.draft ?? null;
    this.isOrphan = !!this.#id && !stored;
    this.#base = unsaved ? `${unsaved.base}` : (stored?.revision ?? "");
    const draft = unsaved?.draft ?? this.saved;
    if (!draft) throw new Error("This browser has no such draft. It may have been saved since.");
    holdWhileOpen(draft);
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

  /** @param {Draft} draft Saves it in the browser, so that it outlasts the page. */
  note(draft) {
    holdWhileOpen(draft);
    if (this.isSaved(draft)) discard(location.search);
    else keep(location.search, draft, this.#base);
  }

  /** @type {(draft: Draft) => Promise<boolean>} Whether it was saved. */
  async save(draft) {
    const replaces = this.table || (this.saved && this.#id?.startsWith("mine/"));
    const file = this.table ? draft : withUnroundedCounts(draft);
    const revision = await (replaces ? this.#replace(file, this.#base) : this.#add(file));
    if (revision === null) return false;
    [this.saved, this.#base] = [draft, revision];
    return true;
  }

  get #path() {
    return this.table ? this.#live : `/maps/drafts/${pathOf(this.#id ?? "")}`;
  }

  /** @type {(draft: Draft) => Promise<string>} Gives the new revision. */
  async #add(draft) {
    const { answer, revision } = await callWithRevision("POST", "/maps/drafts", draft);
    discard(location.search);
    setQuery(queryFor(answer.id));
    this.#id = answer.id;
    return revision;
  }

  /** @type {(draft: Draft, base: string) => Promise<string | null>} Null if the person declines. */
  async #replace(draft, base) {
    try {
      return (await callWithRevision("PUT", this.#path, draft, base)).revision;
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
    const present = await this.#fetchIfThere();
    const ways = this.table ? [REPLACE] : [COPY, REPLACE];
    const way = await (present
      ? askChoice("This has been changed elsewhere since you began", ways)
      : askChoice("The saved scenario has gone, or can't be read", [{ ...COPY, hint: "" }]));
    if (present && way === REPLACE.value) return this.#replace(draft, present.revision);
    return way && this.#add(draft);
  }

  /** @returns {Promise<{draft: Draft, revision: string} | null>} */
  async #fetch() {
    if (!this.table && !this.#id) return null;
    const { answer, revision } = await callWithRevision("GET", this.#path);
    if (!this.table) return { draft: withTrueCounts(answer), revision };
    [this.counters, this.round] = [answer.counters, answer.round];
    return { draft: answer.draft, revision };
  }

  #fetchIfThere() {
    return this.#fetch().catch((error) => {
      if (this.table || error instanceof NoAnswer) throw error;
      return null;
    });
  }
}
