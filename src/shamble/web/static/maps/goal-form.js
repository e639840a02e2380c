/** The form for a goal: the scenario's own, or one that an event sets. */

import { action, labelled, menu } from "../common/controls.js";
import { button } from "../common/dom.js";
import { wide } from "./controls.js";
import { put } from "./edits.js";
import { Fields } from "./fields.js";
import { GOALS, setGoal } from "./goals.js";
import { namesIn } from "./names.js";
import { pickArea } from "./pickers.js";
import { refusalPlace } from "./refusals.js";
import { valueAt } from "./things.js";
import { showing, wordsOf } from "./words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Draft, Keys } from "./types.js" */

/** @type {(toolInput: ToolInput, keys?: Keys) => Child[]} */
export function goalForm(toolInput, keys = ["goal"]) {
  const { draftHistory } = toolInput;
  const { kinds, forms } = draftHistory.review;
  const goal = valueAt(draftHistory.draft, keys);
  const isOfEvent = keys[0] === "events";
  const kind = menu(
    kinds.goals.map((each) => [each, GOALS[each]]),
    goal.kind,
    (chosen) =>
      toolInput.commit((draft) => {
        setGoal(draft, keys, chosen, kinds);
        return isOfEvent ? keys : undefined;
      }),
  );
  const fields = new Fields(draftHistory, keys);
  /** @param {Draft} draft */
  const restore = (draft) => {
    put(draft, [...keys, "text"], wordsOf(draftHistory.review, keys)?.stock_text ?? goal.text);
    return toolInput.keys;
  };
  const restorer = button("", () => toolInput.commit(restore));
  restorer.hidden = true;
  /** @param {Draft} draft */
  const hold = (draft) => {
    put(draft, [...keys, "overrun"], { area: draft.start ?? [1, 1, 4, 4], zombies: 6 });
    return [...keys, "overrun"];
  };
  const pickExit = () => pickArea(toolInput, [...keys, "area"], "the exit");
  const hasContacts = draftHistory.draft.contacts?.length > 0;
  const [lasts, rescues] = [goal.kind === "last", goal.kind === "rescue"];
  const prizes = [...namesIn(draftHistory.draft, forms, "item"), ...kinds.prizes];
  const deadline = isOfEvent ? "Within rounds" : "By round";
  return [
    refusalPlace(wide(labelled("Won by", kind)), keys),
    isOfEvent && goal.area && action("", "select", "Mark the exit on the map", pickExit),
    lasts && fields.number("Rounds", "rounds"),
    goal.kind === "bring" && fields.choice("Prize", "prize", prizes),
    rescues && fields.number("Civilians to save", "people", { most: 100, empty: "All who live" }),
    !lasts && fields.number(deadline, "deadline", { empty: "No limit" }),
    (hasContacts || rescues) &&
      fields.number("Civilian losses", "losses", { least: 0, most: 100, empty: "Any number" }),
    hasContacts &&
      ["reach", "defeat"].includes(goal.kind) &&
      fields.tick("Every contact must be seen, and every civilian fetched", "sweep"),
    showing("text", keys, fields.text("What the players are told", "text", 120)),
    showing("stock_text", keys, restorer),
    lasts && !goal.overrun && button("", () => toolInput.commit(hold), "Add a place to hold"),
  ];
}
