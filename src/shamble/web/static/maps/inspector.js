/** The selected thing's name, buttons and fields. */

import { icon } from "../art/icons.js";
import { button, el, iconButton, repeating } from "../common/dom.js";
import { add, canRemove, canTurn, isCut, remove } from "./edits.js";
import { entryForm } from "./entry-form.js";
import { wayBack } from "./events.js";
import { Fields } from "./fields.js";
import { partyOf } from "./foes.js";
import { goalForm } from "./goal-form.js";
import { refusalPlace } from "./refusals.js";
import { valueAt } from "./things.js";
import { labelOf } from "./tools.js";

/** @import { Child } from "../common/dom.js" */
/** @import { FormField } from "./protocol.js" */
/** @import { Thing } from "./things.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Draft } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const NAMES = {
  patches: "Ground",
  buildings: "Building",
  walls: "Wall",
  props: "Cover",
  doors: "Door",
  windows: "Window",
  bands: "Band",
  waves: "Wave",
  others: "Person",
  contacts: "Contact marker",
  overrun: "Place to hold",
};

/** @type {(toolInput: ToolInput, thing: Thing) => Child[]} */
export function inspector(toolInput, thing) {
  const rotate = repeating(iconButton("turn", "Rotate", () => toolInput.turn()));
  const header = el(
    "header",
    "",
    wayBack(toolInput, thing.keys),
    el("h2", "", NAMES[thing.sort] ?? labelOf(thing.sort)),
    canTurn(thing) && rotate,
    canRemove(thing) && iconButton("trash", "Delete", () => toolInput.remove()),
  );
  return [refusalPlace(header, thing.keys), ...fieldsOf(toolInput, thing)];
}

/** @type {(toolInput: ToolInput, thing: Thing) => Child[]} */
function fieldsOf(toolInput, thing) {
  const { draftHistory } = toolInput;
  const { kinds, forms } = draftHistory.review;
  const fields = new Fields(draftHistory, thing.keys, (draft, key) => {
    // A wave comes after a round or after gunfire, never both.
    const value = valueAt(draft, thing.keys);
    if (key === "round" && value.round) delete value.gunfire;
    if (key === "gunfire" && value.gunfire) delete value.round;
  });
  const foes = () => [
    fields.number(`How many, against ${partyOf(draftHistory.draft)}`, "count"),
    fields.choice("Kind", "kind", kinds.foes, "zombie"),
  ];
  const width = () =>
    isCut(thing) &&
    fields.number("Width", "width", { least: 0.2, most: 15, step: "any", empty: "1" });
  switch (thing.sort) {
    case "patches":
      return [fields.choice("Kind", "ground", kinds.grounds)];
    case "buildings":
      return [
        fields.text("Name", "name"),
        !draftHistory.draft.map.picture && fields.choice("Floor", "floor", kinds.grounds, "boards"),
        fields.tick("Has its own walls", "walled", true),
      ];
    case "walls":
      return [fields.choice("Kind", "kind", kinds.walls)];
    case "props":
      return [
        fields.choice("Kind", "kind", Object.keys(kinds.props)),
        fields.number("Angle", "angle", { least: -360, most: 360, step: "any", empty: "0" }),
        !toolInput.isInPlay && makeItRun(toolInput, thing),
      ];
    case "vehicles":
      return [...entryForm(fields, forms.vehicles), makeItCover(toolInput, thing)];
    case "doors":
      return [...doorForm(fields, forms.doors), width(), swap(toolInput, thing)];
    case "windows":
      return [width(), swap(toolInput, thing)];
    case "bands":
      return [
        ...foes(),
        kinds.still_bands && fields.tick("Waits until it sees or hears someone", "still"),
      ];
    case "waves":
      return [...foes(), ...timing(fields), fields.text("What the log says", "text", 400)];
    case "overrun":
      return [fields.number("Lost with this many inside", "zombies")];
    case "contacts":
      return kinds.deck
        ? deckFields(new Fields(draftHistory, ["deck"]), kinds.deck, kinds.undead)
        : [];
    case "goal":
      return goalForm(toolInput);
  }
  return entryForm(fields, forms[thing.sort] ?? []);
}

/** @type {(fields: Fields, form: FormField[]) => Child[]} Only a locked door shows its lock. */
function doorForm(fields, form) {
  /** @type {(field: FormField) => boolean} */
  const isOfLock = ({ key }) => key !== "name" && key !== "state";
  const [door, lock] = [false, true].map((wanted) =>
    entryForm(
      fields,
      form.filter((field) => isOfLock(field) === wanted),
    ),
  );
  const box = el("div", "fields wide", ...lock);
  const show = () => {
    box.hidden = !(fields.get("state") === "locked" || fields.get("key") || fields.get("check"));
  };
  show();
  const always = el("div", "fields wide", ...door);
  always.addEventListener("change", show);
  return [always, box];
}

/** @type {(toolInput: ToolInput, prop: Thing) => Child} Makes a vehicle of a prop that is one. */
function makeItRun(toolInput, prop) {
  const { kinds, fleet } = toolInput.draftHistory.review;
  const { at, angle } = prop.value;
  const look = kinds.runs_as[prop.value.kind];
  const kind = fleet[look] ? look : Object.keys(fleet).find((name) => fleet[name] === look);
  /** @param {Draft} draft */
  const edit = (draft) => {
    remove(draft, prop);
    return add(draft, ["vehicles"], { kind, at, angle });
  };
  return kind && button("", () => toolInput.commit(edit), icon("key"), "Make it run");
}

/** @type {(toolInput: ToolInput, vehicle: Thing) => HTMLElement} */
function makeItCover(toolInput, vehicle) {
  /** @param {Draft} draft */
  const edit = (draft) => {
    const { kind = "car", at, angle } = valueAt(draft, vehicle.keys);
    remove(draft, vehicle);
    const look = toolInput.draftHistory.review.fleet[kind] ?? "car";
    return add(draft, ["map", "props"], { kind: look, at, angle });
  };
  return button("", () => toolInput.commit(edit), icon("cover"), "Make it only cover");
}

/** @type {(fields: Fields, choices: Record<string, string[]>, undead: boolean) => Child[]} */
const deckFields = (fields, { area, time }, undead) => [
  el("small", "wide", "These set the deck for every contact."),
  fields.choice("Area", "area", area, "suburban"),
  fields.choice("Time of day", "time", time, "evening"),
  fields.number(undead ? "Days since the deckFields" : "Day", "day", { most: 9999, empty: "15" }),
];

/** @param {Fields} fields */
function timing(fields) {
  const triggers = [
    fields.number("After round", "round", { empty: "" }),
    fields.number("Or rounds of gunfire", "gunfire", { empty: "" }),
  ];
  const [round, gunfire] = triggers.map((each) => each.getElementsByTagName("input")[0]);
  for (const [typed, other] of [
    [round, gunfire],
    [gunfire, round],
  ]) {
    typed.addEventListener("input", () => typed.value && Object.assign(other, { value: "" }));
  }
  return [...triggers, fields.number("And again every", "every", { empty: "Only once" })];
}

/** @type {(toolInput: ToolInput, opening: Thing) => HTMLElement} Battle maps don't always say which is which. */
function swap(toolInput, opening) {
  const other = opening.sort === "doors" ? "window" : "door";
  const { at, to, width } = opening.value;
  /** @param {Draft} draft */
  const edit = (draft) => {
    remove(draft, opening);
    return add(draft, ["map", `${other}s`], { at, to, width });
  };
  return button("", () => toolInput.commit(edit), icon(other), `Make it a ${other}`);
}
