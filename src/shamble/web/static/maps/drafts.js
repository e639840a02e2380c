/** Unsaved work. This browser keeps it, under the query of the editor's page that it belongs to. */

/** @import { Draft } from "./types.js" */

const PREFIX = "shamble-draft ";
const VERSION = 1;

/** @type {(query: string) => {draft: Draft, updated: number, base?: number} | null} */
export function kept(query) {
  const record = JSON.parse(localStorage.getItem(PREFIX + query) ?? "null");
  if (record?.version > VERSION) throw new Error("A newer Shamble made this draft.");
  return record;
}

/**
 * `base` is the fingerprint of what the draft was begun from.
 * @type {(query: string, draft: Draft, base?: number) => void}
 */
export function keep(query, draft, base) {
  const record = JSON.stringify({ version: VERSION, draft, base, updated: Date.now() });
  try {
    localStorage.setItem(PREFIX + query, record);
  } catch {
    throw new Error("This browser has no room for the draft. Save or delete some drafts.");
  }
}

/** @type {(query: string) => void} */
export const discard = (query) => localStorage.removeItem(PREFIX + query);

/** Every draft of a scenario, the latest first. */
export function allKept() {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}?table=`))
    .map(([key, record]) => ({ query: key.slice(PREFIX.length), ...JSON.parse(record) }))
    .filter(({ version }) => version === VERSION)
    .sort((a, b) => b.updated - a.updated);
}

/** @param {Draft} draft By FNV-1a, since `crypto.subtle` is withheld from pages on plain HTTP. */
export function fingerprint(draft) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(draft))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return hash;
}

/** @type {(id: string) => string} */
export const queryFor = (id) => `?${new URLSearchParams({ scenario: id })}`;

/** @type {(draft: Draft, tool?: string) => void} */
export function edit(draft, tool = "") {
  const query = `?draft=${Date.now().toString(36)}`;
  keep(query, draft);
  location.assign(`/maps/edit${query}${tool && `#${tool}`}`);
}
