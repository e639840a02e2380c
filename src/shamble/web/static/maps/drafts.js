/** Unsaved work. This browser keeps it, under the query of the editor's page that it belongs to. */

import { holdForDrafts } from "../common/holds.js";
import { go } from "../common/transport.js";

/** @import { Draft } from "./types.js" */

const PREFIX = "shamble-draft ";
const VERSION = 1;

/** The server deletes the pictures that nothing uses, and can't see these drafts for itself. */
function holdPictures() {
  const drafts = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  holdForDrafts(drafts.map(([, record]) => record));
}

holdPictures();

/** @type {(query: string) => {draft: Draft, updated: number, base?: string} | null} */
export function kept(query) {
  const record = JSON.parse(localStorage.getItem(PREFIX + query) ?? "null");
  if (record?.version > VERSION) throw new Error("A newer Shamble made this draft.");
  return record;
}

/**
 * `base` is the revision that the draft was begun from.
 * @type {(query: string, draft: Draft, base?: string) => void}
 */
export function keep(query, draft, base) {
  const record = JSON.stringify({ version: VERSION, draft, base, updated: Date.now() });
  try {
    localStorage.setItem(PREFIX + query, record);
  } catch {
    throw new Error("This browser has no room for the draft. Save or delete some drafts.");
  }
  holdPictures();
}

/** @type {(query: string) => void} */
export function discard(query) {
  localStorage.removeItem(PREFIX + query);
  holdPictures();
}

/** Every draft of a scenario, the latest first. */
export function allKept() {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}?table=`))
    .map(([key, record]) => ({ query: key.slice(PREFIX.length), ...JSON.parse(record) }))
    .filter(({ version }) => version === VERSION)
    .sort((a, b) => b.updated - a.updated);
}

/** @type {(id: string) => string} */
export const queryFor = (id) => `?${new URLSearchParams({ scenario: id })}`;

/** @type {(draft: Draft, tool?: string) => void} */
export function edit(draft, tool = "") {
  const query = `?draft=${Date.now().toString(36)}`;
  keep(query, draft);
  go(`/maps/edit${query}${tool && `#${tool}`}`);
}
