/** The server's refusals of house rules, in a form's own words. */

import { worded } from "./words.js";

/** @import { Option } from "./protocol.js" */

/**
 * Puts labels in place of keys. A key that is also a plain word is replaced only at the start.
 * @type {(problem: string, options: Option[]) => string}
 */
export function withLabels(problem, options) {
  const labels = new Map(options.map((each) => [each.key, fullLabel(each)]));
  const [, key = "", rest] = problem.match(/^(?:rules\.)?([^:]+): (.*)$/s) ?? [];
  const isAboutOne = labels.has(key);
  const text = (isAboutOne ? rest : problem).replace(
    /`?\b([a-z]+(?:_[a-z]+)+)\b`?/g,
    (all, each) => (labels.has(each) ? `“${labels.get(each)}”` : all),
  );
  return isAboutOne ? `“${labels.get(key)}”: ${text}` : text;
}

/** @param {Option} option One in a row of a table is labelled with that row's name too. */
export function fullLabel({ key, label }) {
  const [, row, field] = key.split(".");
  const own = label.replace(/\.$/, "");
  return field ? `${worded(row)}: ${own}` : own;
}
