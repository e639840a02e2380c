/** A card's face and back, at whatever size the page gives them. */

import { icon } from "../art/icons.js";
import { el } from "../common/dom.js";
import { picture, suitOf } from "./art.js";

/** @import { Card, Entry } from "./protocol.js" */

const [LONG_NAME, LONG_TEXT] = [20, 110];

/** @param {Card} card */
export function face(card) {
  const { entry, sides, number } = card;
  const title = el("h3", entry.name.length > LONG_NAME ? "long" : "", entry.name);
  const howMany = sides ? `1d${sides}` : `${number ?? `×${entry.count ?? 1}`}`;
  const rep = entry.rep !== undefined && el("span", "rep", "REP", el("b", "", `${entry.rep}`));
  return el(
    "article",
    `card ${suitOf(entry)}`,
    el(
      "div",
      "sheet",
      el("header", "", title),
      el("div", "window", picture(card), rep),
      sides || number
        ? el("div", "text dice", el("b", "", howMany), reminder(entry))
        : textBox(entry),
      !sides &&
        !number &&
        el(
          "footer",
          "",
          el("b", "", howMany),
          el("span", "", [entry.side, ...(entry.tags ?? [])].filter(Boolean).join(" · ")),
        ),
    ),
  );
}

/** @param {Entry} entry */
function textBox(entry) {
  const box = el("div", "text", ...particulars(entry));
  box.classList.toggle("long", `${box.textContent}`.length > LONG_TEXT);
  return box;
}

export function back() {
  const emblem = el("div", "emblem", icon("skull"));
  return el("div", "card back", el("div", "sheet", emblem, el("b", "")));
}

/** @param {Entry} entry */
const reminder = ({ kind }) =>
  kind === "zombies" ? "Add the Z modifier." : "Add the C modifier. Unarmed.";

/** @param {Entry} entry */
function particulars({ weapons, skills, stats = {}, notes }) {
  /** @type {(name: string, items?: string[]) => HTMLElement | false} */
  const line = (name, items) => !!items?.length && el("p", "", icon(name), items.join(", "));
  const others = Object.entries(stats).map((pair) => pair.join(" "));
  return [
    line("pistol", weapons),
    line("point", skills),
    line("book", others),
    notes && el("i", "", notes),
  ];
}
