/** The scenario's events: their list, and the form for one of them. */

import { icon } from "../art/icons.js";
import { action } from "../common/controls.js";
import { button, byId, el, iconButton } from "../common/dom.js";
import { wide } from "./controls.js";
import { add, drop } from "./edits.js";
import { EventSentence } from "./event-sentence.js";
import { Fields } from "./fields.js";
import { goalForm } from "./goal-form.js";
import { freshName, namesOf } from "./names.js";
import { refusalPlace } from "./refusals.js";
import { EVENT_AREAS, keysIn, valueAt } from "./things.js";

/** @import { Child } from "../common/dom.js" */
/** @import { DraftHistory } from "./draft-history.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Draft, Keys } from "./types.js" */

/** @type {(keys: Keys) => Keys | undefined} An event's keys, if these are its own or an area's of it. */
export function eventAt(keys) {
  const isOnItsForm = keys.length === 2 || EVENT_AREAS.includes(`${keys[3]}`);
  return keys[0] === "events" && isOnItsForm ? keys.slice(0, 2) : undefined;
}

/** @type {(toolInput: ToolInput) => Child[]} */
export function eventList(toolInput) {
  const { draftHistory } = toolInput;
  const { event_form: form } = draftHistory.review;
  const rows = keysIn(draftHistory.draft, ["events"]).map((keys) => {
    const { name } = valueAt(draftHistory.draft, keys);
    const words = refusalPlace(el("span", "", el("b", "", name), el("small", "told")), keys);
    const open = button("entry", () => toolInput.select(keys), icon("event"), words);
    return el("li", "", open);
  });
  /** @param {Draft} draft */
  const begin = (draft) =>
    add(draft, ["events"], {
      name: freshName(namesOf(draft, "events"), "Event"),
      on: "round",
      if: { round: form.blanks.round.first },
    });
  return [
    rows.length > 0 && el("ol", "entries wide", ...rows),
    action("", "plus", "Add an event", () => toolInput.commit(begin)),
    new Fields(draftHistory, []).text("The GM's private notes", "notes", form.longest_notes),
  ];
}

/** @param {DraftHistory} draftHistory Puts the server's sentence for each event in the list. */
export function showSentences({ review, reviewed, draft }) {
  if (reviewed !== draft) return;
  for (const [number, line] of byId("form").querySelectorAll(".told").entries()) {
    line.textContent = review.sentences[number] ?? "";
  }
}

/** @type {(toolInput: ToolInput, keys: Keys) => Child[]} */
export function eventForm(toolInput, keys) {
  const { draftHistory } = toolInput;
  const { event_form: form } = draftHistory.review;
  const fields = new Fields(draftHistory, keys);
  const header = el(
    "header",
    "",
    iconButton("back", "Back to the events", () => toolInput.select()),
    el("h2", "", "Event"),
    iconButton("trash", "Delete", () => toolInput.commit((draft) => drop(draft, keys))),
  );
  return [
    refusalPlace(header, keys),
    wide(fields.text("Name", "name", form.longest_name, true)),
    new EventSentence(toolInput, keys).element(),
    fields.text("Private notes", "notes", form.longest_notes),
  ];
}

/** @type {(toolInput: ToolInput, keys: Keys) => Child[]} */
export const eventGoalForm = (toolInput, keys) => [
  el("header", "", wayBack(toolInput, keys), el("h2", "", "The new goal")),
  ...goalForm(toolInput, keys),
];

/** @type {(toolInput: ToolInput, keys: Keys) => Child} For the form of something that an event brings. */
export function wayBack(toolInput, keys) {
  const event = keys.slice(0, 2);
  if (keys[0] !== "events") return null;
  const { name } = valueAt(toolInput.draftHistory.draft, event);
  return iconButton("back", `Back to ${name}`, () => toolInput.select(event));
}
