/** How to play: this game's rules as the table has them, and the controls. */

import { call } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { printChoice } from "../../common/printouts.js";
import { cardList, inventionCard } from "../../inventing/cards.js";
import { inventionsOf } from "../../inventing/subject.js";
import { TABLE } from "../address.js";
import { KEYS } from "../keyboard.js";
import { factList } from "../panels/parts.js";
import { rulesNow, subjectOf } from "./rules.js";

/** @import { Option, Welcome } from "../../common/protocol.js" */
/** @import { InForce } from "../../inventing/protocol.js" */

const STEPS = [
  "Blue ground is a short move. Amber ground is further, and comes at a price.",
  "Tap a place or a foe to see what would happen. Tap it again to commit.",
  "The percentage under a foe is your chance against it. Tap a foe to see what is known of it.",
  "Tap a name for that character's sheet, where it can be changed.",
  "On a table with no grid, drag from a figure to pull out the tape measure.",
  "Drag to look about, and pinch or scroll to zoom.",
  "Every step is saved as you go, so you can just leave.",
];
const SOURCES = { author: "the author's", ruling: "our ruling" };

/** @type {(welcome: Welcome, steps?: string[]) => Promise<void>} `steps` explain the controls. */
export async function showHelp(welcome, steps = STEPS) {
  /** @type {[[string, string][], Option[], {in_force: InForce[]}]} */
  const [primer, rules, { in_force }] = await Promise.all([
    call("GET", `${TABLE}/primer`),
    rulesNow(),
    inventionsOf(subjectOf(welcome)),
  ]);
  const isListed = (/** @type {Option} */ { key }) =>
    in_force.some((each) => key.startsWith(`${each.key}.`));
  const numbers = welcome.house_rules.filter((each) => !isListed(each));
  const isChanged = numbers.length + in_force.length > 0;
  const groups = [...new Set(rules.map(({ group }) => group))].map((name) =>
    folded(name || "General", listOf(rules.filter(({ group }) => group === name))),
  );
  openDialog(
    welcome.game,
    "help",
    isChanged &&
      el("small", "", "The game as written. This table's house rules, below, come first."),
    ...primer.map(([heading, text]) => el("p", "", el("b", "", `${heading} `), text)),
    el("h3", "", "This table's house rules"),
    in_force.length > 0 && cardsOf(in_force),
    numbers.length > 0 && listOf(numbers),
    !isChanged && el("p", "", "None: it is played as written."),
    printChoice(`${TABLE}/rules.pdf`, "Print the rulebook", "One page, with this table's numbers"),
    el(
      "div",
      "",
      folded("The controls", el("ul", "", ...steps.map((step) => el("li", "", step)))),
      !welcome.companion && folded("Keys", factList(KEYS)),
      folded("Every number", ...groups),
    ),
  );
}

/** @param {InForce[]} inventions */
export const showInventions = (inventions) =>
  openDialog("This table's inventions", "", cardsOf(inventions));

/** @param {InForce[]} inventions */
const cardsOf = (inventions) => cardList(inventions.map((each) => inventionCard(each)));

/** @type {(title: string, ...contents: HTMLElement[]) => HTMLElement} */
const folded = (title, ...contents) => el("details", "", el("summary", "", title), ...contents);

/** @param {Option[]} options */
function listOf(options) {
  const rows = options.flatMap(({ key, label, default: value, source }) => {
    const row = key.split(".").slice(1, -1);
    const shown = typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
    return [
      el("dt", "", [...row, label].join(": "), el("small", "", SOURCES[source])),
      el("dd", "", shown),
    ];
  });
  return el("dl", "numbers", ...rows);
}
