/** Whose rules are being changed, and the questions that the server answers about them. */

import { call } from "../common/api.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { Forecast } from "../common/protocol.js" */
/** @import { Inventions, Proposal, Verdict } from "./protocol.js" */

/**
 * With neither a table nor a scenario, the changes go on top of the game's usual rules.
 * @typedef {object} Subject
 * @property {string} game
 * @property {string} [table]
 * @property {string} [scenario]
 * @property {string | object} [played] What the lab plays, if that isn't `scenario`.
 * @property {number} [players]
 * @property {string[]} [labOnly] The keys in the form that are no house rules, such as `goal.rounds`.
 */
/** @typedef {Record<string, Changes[string] | null>} Edits A null takes a change out. */

/** @param {Subject} subject */
const pathOf = ({ game, table }) => (table ? `/tables/${table}` : `/house/${game}`);

/** @type {(subject: Subject, changes: Changes) => Changes} */
export const houseRulesIn = ({ labOnly = [] }, changes) =>
  Object.fromEntries(Object.entries(changes).filter(([key]) => !labOnly.includes(key)));

/** @type {(subject: Subject, changes: Changes) => object} */
const formState = (subject, changes) => ({
  scenario: subject.scenario,
  changes: houseRulesIn(subject, changes),
});

/** @type {(subject: Subject, changes?: Changes) => Promise<Inventions>} */
export const inventionsOf = (subject, changes = {}) =>
  call("POST", `${pathOf(subject)}/inventions`, formState(subject, changes));

/** @type {(subject: Subject, changes: Changes, proposal: Proposal) => Promise<Verdict>} */
export const verdictOn = (subject, changes, proposal) =>
  call("POST", `${pathOf(subject)}/proposal`, { ...formState(subject, changes), proposal });

/** @param {Subject} subject */
export const canCompare = ({ table, scenario, played }) => !!(table || scenario || played);

/**
 * A table is played on from where it stands, and its `before` is the rules that it has now.
 * @type {(subject: Subject, before: Changes, after: Changes) => Promise<Forecast>}
 */
export function compare(subject, before, after) {
  const { table, scenario, played = scenario, players } = subject;
  if (table) return call("POST", `/tables/${table}/forecast`, { rules: after });
  const versions = { before: houseRulesIn(subject, before), after: houseRulesIn(subject, after) };
  return call("POST", "/lab/comparison", { scenario: played, players, ...versions });
}

/** @type {(changes: Changes, edits: Edits) => Changes} */
export function edited(changes, edits) {
  const all = Object.entries({ ...changes, ...edits });
  return Object.fromEntries(all.flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
}
