/** The names by which the parts of a draft refer to one another. */

import { plainName } from "../common/words.js";
import { keysIn, valueAt } from "./things.js";

/** @import { FormField } from "./protocol.js" */
/** @import { Draft, Keys } from "./types.js" */

/** @type {(draft: Draft, sort: string) => Keys[]} Those of each entry of a sort, such as "doors". */
function entriesOf(draft, sort) {
  const brought = keysIn(draft, ["events"]).map((event) => [...event, "then", sort]);
  const lists = [sort === "doors" ? ["map", sort] : [sort], ...(sort === "others" ? brought : [])];
  return lists.flatMap((list) => keysIn(draft, list));
}

/** @type {(names: string[]) => string[]} Each once, in the spelling that came first. */
const distinct = (names) => [
  ...new Map(names.toReversed().map((name) => [plainName(name), name])).values(),
];

/** @type {(draft: Draft, ...sorts: string[]) => string[]} What those entries are called. */
export function namesOf(draft, ...sorts) {
  const entries = sorts.flatMap((sort) => entriesOf(draft, sort));
  const names = entries.map((keys) => valueAt(draft, keys).name ?? "");
  return distinct(names.filter(plainName)).toReversed();
}

/** @type {(draft: Draft, forms: Record<string, FormField[]>, pool: string) => string[]} */
export function namesIn(draft, forms, pool) {
  const values = Object.entries(forms).flatMap(([sort, form]) => {
    const pooled = form.filter((field) => field.pool === pool);
    return entriesOf(draft, sort).flatMap((keys) =>
      pooled.flatMap(({ key, specials }) =>
        [valueAt(draft, keys)[key]].flat().filter((name) => specials[name] === undefined),
      ),
    );
  });
  return distinct(values.filter((value) => value && typeof value === "string")).sort();
}

/** @type {(taken: string[], stem: string) => string} Such as "Event 3". */
export function freshName(taken, stem) {
  const names = Array.from({ length: taken.length + 1 }, (_, index) => `${stem} ${index + 1}`);
  return names.find((name) => !taken.some((each) => plainName(each) === plainName(name))) ?? stem;
}

/** Each key of an event that holds a name, and the sorts of entry that it can be the name of. */
export const REFERENCES = [
  { part: "if", key: "thing", sorts: ["things", "doors"], on: "use" },
  { part: "if", key: "after", sorts: ["events"], on: "event" },
  { part: "then", key: "open", sorts: ["doors"] },
  { part: "then", key: "lock", sorts: ["doors"] },
];

/**
 * Each reference that an edit has left with nothing to refer to.
 * @param {Draft} draft
 * @param {Draft} before
 */
function broken(draft, before) {
  /** @type {Draft[]} */
  const events = draft.events ?? [];
  return REFERENCES.flatMap((reference) => {
    const [had, has] = [before, draft].map((each) =>
      namesOf(each, ...reference.sorts).map(plainName),
    );
    return events
      .map((event) => ({ ...reference, event, name: event[reference.part]?.[reference.key] }))
      .filter(
        ({ name }) => name && had.includes(plainName(name)) && !has.includes(plainName(name)),
      );
  });
}

/** @type {(draft: Draft, before: Draft, keys: Keys) => void} The entry at these keys is renamed. */
export function followName(draft, before, keys) {
  const [was, name] = [before, draft].map((each) => valueAt(each, keys)?.name ?? "");
  if (!plainName(was) || !plainName(name)) return;
  for (const { event, part, key } of broken(draft, before)) event[part][key] = name;
  const isPrize = keys[0] === "others" && plainName(draft.goal?.prize ?? "") === plainName(was);
  if (isPrize) draft.goal.prize = name;
}

/**
 * Takes whatever has been deleted out of the events that named it, and says what that changes.
 * An event that was waiting for it is left for the GM to fire.
 * @type {(draft: Draft, before: Draft) => string}
 */
export function forgetDeleted(draft, before) {
  const changes = broken(draft, before).map(({ event, part, key, on, name }) => {
    delete event[part][key];
    if (event.on !== on) return `“${event.name}” no longer mentions ${name}.`;
    event.on = "gm";
    delete event.if;
    return `“${event.name}” was waiting for ${name}, and now waits for the GM.`;
  });
  return changes.length ? `${changes.join(" ")} Undo brings it all back.` : "";
}
