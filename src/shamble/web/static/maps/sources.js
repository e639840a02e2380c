/** Where the editor's draft comes from and goes to: the library, or a game that is under way. */

import { call, NoAnswer, pathOf } from "../common/api.js";
import { askChoice } from "../common/dialogs.js";
import { discard, fingerprint, keep, kept, queryFor } from "./drafts.js";
import { withTrueCounts } from "./foes.js";

/** @import { Counter } from "../common/protocol.js" */
/** @import { Draft, LiveMap, Review } from "./types.js" */

const COPY = { value: "copy", label: "Save mine as a copy", hint: "Both are kept" };
const REPLACE = { value: "replace", label: "Replace it with mine", hint: "Its changes are lost" };

export class Source {
  /** @type {Draft | null} The draft as the server has it, if it has it at all. */
  saved = null;
  /** @type {Counter[]} */
  counters = [];
  round = 0;
  table = new URLSearchParams(location.search).get("table");
  #id = new URLSearchParams(location.search).get("scenario");
  /** @type {number | undefined} The fingerprint of what was saved when this draft was begun. */
  #base;
  #live = `/tables/${encodeURIComponent(this.table ?? "")}/map`;

  /** @returns {Promise<Draft>} With any changes that weren't saved. */
  async open() {
    this.saved = await this.#fetch();
    const unsaved = kept(location.search);
    if (this.saved) this.#base = unsaved?.base ?? fingerprint(this.saved);
    const draft = unsaved?.draft ?? this.saved;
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
    else keep(location.search, draft, this.#base);
  }

  /** @type {(draft: Draft) => Promise<boolean>} Whether it was saved. */
  async save(draft) {
    const way = this.table || this.#id?.startsWith("mine/") ? await this.#wayToSave() : COPY.value;
    if (!way) return false;
    if (way === COPY.value) {
      const { id } = await call("POST", "/maps/drafts", draft);
      discard(location.search);
      history.replaceState(null, "", queryFor(id));
      this.#id = id;
    } else await call("PUT", this.table ? this.#live : this.#stored, draft);
    this.saved = draft;
    this.#base = fingerprint((await this.#fetch()) ?? draft);
    return true;
  }

  get #stored() {
    return `/maps/drafts/${pathOf(this.#id ?? "")}`;
  }

  /** @returns {Promise<Draft | null>} */
  async #fetch() {
    if (!this.table) return this.#id ? withTrueCounts(await call("GET", this.#stored)) : null;
    /** @type {LiveMap} */
    const { draft, counters, round } = await call("GET", this.#live);
    [this.counters, this.round] = [counters, round];
    return draft;
  }

  /** Another tab, a text editor or the GM may have got there first. */
  async #wayToSave() {
    const present = await this.#fetch().catch((error) => {
      if (this.table || error instanceof NoAnswer) throw error;
    });
    if (present && fingerprint(present) === this.#base) return REPLACE.value;
    if (!present) return askChoice("The saved scenario has gone, or can't be read", [COPY]);
    const choices = this.table ? [REPLACE] : [COPY, REPLACE];
    return askChoice("This has been changed elsewhere since you began", choices);
  }
}
