/** The chart of an encounter's odds. */

import { el } from "../common/dom.js";
import { counted } from "../common/words.js";

/** @import { EncounterChance, OddsChart } from "./protocol.js" */

// A longer fraction is folded away with the rest.
const SHORT_FRACTION = 9;

/** The three kinds as shares of one bar. @param {OddsChart} chart */
export function shares({ kinds, encounters }) {
  if (!encounters.length) return el("p", "", "No card can bring anything: a false alarm.");
  const parts = kinds.map(({ kind, value }) => {
    const part = el("span", kind);
    part.style.flexGrow = `${value}`;
    return part;
  });
  const keys = kinds.map(({ kind, name, percent, fraction }) =>
    el(
      "li",
      kind,
      el("b", "", percent),
      name,
      fraction.length <= SHORT_FRACTION && el("small", "", fraction),
    ),
  );
  return el("div", "shares", el("div", "whole", ...parts), el("ul", "", ...keys));
}

/** A bar for each encounter, and the fractions behind them. @param {OddsChart} chart */
export function bars({ kinds, encounters }) {
  const most = Math.max(...encounters.map(({ value }) => value));
  const rows = encounters.map((chance) => {
    const bar = el("span", "bar");
    bar.style.width = `${(100 * chance.value) / most}%`;
    const name = el("span", "name", label(chance));
    return el("li", chance.kind, name, el("span", "", bar), el("b", "", chance.percent));
  });
  const fractions = [...kinds, ...encounters].map((chance) =>
    el("li", "line", el("span", "", label(chance)), el("span", "", chance.fraction)),
  );
  return [
    el("ul", "bars", ...rows),
    el("details", "exact", el("summary", "", "As exact fractions"), el("ul", "", ...fractions)),
  ];
}

/** @param {EncounterChance} chance */
const label = ({ kind, name, figures }) =>
  kind === "figures" || !figures ? name : counted(figures, kind.slice(0, -1));
