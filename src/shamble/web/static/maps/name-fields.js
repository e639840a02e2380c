/** Fields whose values are names from a menu, such as weapons, skills and plot items. */

import { labelled, menu } from "../common/controls.js";
import { askText } from "../common/dialogs.js";
import { bareButton, button, el, fill } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { capital, plainName } from "../common/words.js";
import { Fields } from "./fields.js";
import { namesIn } from "./names.js";
import { refusalPlace } from "./refusals.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Item } from "../common/controls.js" */
/** @import { FormField } from "./protocol.js" */

// No name can be this, as the server trims them all.
const TYPE_ONE = " ";
/** What each of several numbers is at first. */
const MIDDLING = 10;

/**
 * A menu of the names that the scenario has used and those that the game knows. If the field takes
 * any name, its last entry asks for one.
 * @param {Fields} fields
 * @param {FormField} field
 * @param {{first?: string, chosen?: string, without?: string[]}} entries `first` stands for no name.
 * @param {(name: string) => void} take
 */
function nameMenu({ draftHistory }, { label, choices, specials, pool }, entries, take) {
  const { first, chosen = "", without = [] } = entries;
  const [known, left] = [choices, without].map((names) => new Set(names.map(plainName)));
  const used = pool ? namesIn(draftHistory.draft, draftHistory.review.forms, pool) : [];
  const names = [...used.filter((name) => !known.has(plainName(name))), ...choices];
  const current = names.find((name) => plainName(name) === plainName(chosen)) ?? chosen;
  /** @type {Item[]} */
  const items = [...new Set([current, ...names])]
    .filter((name) => name && !specials[name] && !left.has(plainName(name)))
    .sort((a, b) => names.indexOf(a) - names.indexOf(b))
    .map((name) => [name, capital(name)]);
  if (first) items.unshift(["", first]);
  items.push(...Object.entries(specials));
  if (pool) items.push([TYPE_ONE, "Something else…"]);
  const select = menu(items, current, async (name) => {
    if (name !== TYPE_ONE) return take(name);
    select.value = current;
    const typed = (await askText(label, "What it is called", "", LONGEST_TITLE))?.trim();
    if (typed) take(typed);
  });
  return select;
}

/** @type {(fields: Fields, field: FormField) => HTMLElement} */
export function nameChoice(fields, field) {
  const { key, label, required, default: usual } = field;
  const first = required || usual ? undefined : field.pool || usual === null ? "None" : "The usual";
  /** @returns {HTMLSelectElement} */
  const draw = () =>
    nameMenu(fields, field, { first, chosen: fields.get(key) ?? usual ?? "" }, (name) => {
      fields.set(key, name || undefined);
      // A typed name isn't on the old menu.
      if (select.value === name) return;
      const old = select;
      select = Object.assign(draw(), { ariaLabel: label });
      old.replaceWith(select);
      select.focus();
    });
  let select = draw();
  return refusalPlace(labelled(label, select), [...fields.keys, key]);
}

/**
 * A field of several controls, which draws them afresh whenever one of them sets its value.
 * @param {Fields} fields
 * @param {FormField} field
 * @param {(value: any, set: (value: unknown) => void) => Child[]} controls
 */
function group(fields, { key, label, default: usual }, controls) {
  const box = el("div", { className: "chips", tabIndex: -1 });
  const draw = () => fill(box, ...controls(fields.get(key) ?? usual, set));
  /** @param {unknown} value */
  const set = (value) => {
    fields.set(key, value);
    draw();
    box.focus({ preventScroll: true });
  };
  draw();
  const properties = { className: "field wide", role: "group", ariaLabel: label };
  return refusalPlace(el("div", properties, el("span", "", label), box), [...fields.keys, key]);
}

/** @type {(name: string, remove: () => void) => HTMLElement} */
const chip = (name, remove) =>
  el("span", "chip", capital(name), bareButton("close", `Remove ${name}`, remove));

/** @type {(fields: Fields, field: FormField, without: string[], add: (name: string) => void) => HTMLElement} */
function adder(fields, field, without, add) {
  const select = nameMenu(fields, field, { first: "Add…", without }, add);
  return Object.assign(select, { ariaLabel: `Add to ${field.label}` });
}

/** @type {(fields: Fields, field: FormField, names: string[] | null, set: (names?: string[]) => void) => Child[]} */
function nameChips(fields, field, given, set) {
  const names = given ?? [];
  /** @param {string[]} left */
  const keep = (left) => set(left.length || field.default?.length ? left : undefined);
  // Someone can carry two of a thing, but can't have a skill twice.
  const without = field.pool === "skill" ? names : [];
  return [
    !given && el("small", "", "The usual"),
    ...names.map((name, index) => chip(name, () => keep(names.toSpliced(index, 1)))),
    names.length < field.most && adder(fields, field, without, (name) => set([...names, name])),
  ];
}

/** @type {(fields: Fields, field: FormField) => HTMLElement} */
export const nameList = (fields, field) =>
  group(fields, field, (names, set) => nameChips(fields, field, names, set));

/** @type {(fields: Fields, field: FormField) => HTMLElement} Names, or a number for each name. */
export function ratingList(fields, field) {
  const numbers = new Fields(fields.draftHistory, [...fields.keys, field.key]);
  /** @type {(names: string[]) => Record<string, number> | undefined} */
  const rated = (names) =>
    names.length
      ? Object.fromEntries(names.map((name) => [name, numbers.get(name) ?? MIDDLING]))
      : undefined;
  return group(fields, field, (value, set) => {
    if (!value || Array.isArray(value)) {
      const rate = button("quiet", () => set(rated(value)), "Give each a number");
      return [...nameChips(fields, field, value, set), value?.length > 0 && rate];
    }
    const names = Object.keys(value);
    const rows = names.map((name) => {
      const remove = () => set(rated(names.filter((each) => each !== name)));
      const number = numbers.number(capital(name), name, { least: field.least, most: field.most });
      return el("div", "rating", number, bareButton("close", `Remove ${name}`, remove));
    });
    return [
      ...rows,
      adder(fields, { ...field, pool: "" }, names, (name) => set(rated([...names, name]))),
      button("quiet", () => set(names), "Keep only the names"),
    ];
  });
}

/** @type {(fields: Fields, field: FormField) => HTMLElement} They are rolled unless all are given. */
export function numberRow(fields, field) {
  const { key, choices, least, most } = field;
  const numbers = new Fields(fields.draftHistory, [...fields.keys, key]);
  return group(fields, field, (values, set) => {
    const middling = choices.map(() => Math.min(most, Math.max(least, MIDDLING)));
    if (!values) return [el("small", "", "Rolled"), button("", () => set(middling), "Set them")];
    const boxes = choices.map((name, index) => numbers.number(name, index, { least, most }));
    return [el("div", "scores", ...boxes), button("quiet", () => set(undefined), "Roll them")];
  });
}
