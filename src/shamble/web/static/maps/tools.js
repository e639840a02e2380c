/** The editor's tools, and what each one adds to a draft. */

import { worded } from "../common/words.js";
import { add } from "./edits.js";
import { setGoal } from "./goals.js";
import { freshName, namesOf } from "./names.js";

/** @import { Kinds } from "./protocol.js" */
/** @import { Draft, Keys, DrawableReview } from "./types.js" */
/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {string} icon
 * @property {string} hint
 * @property {"area" | "line" | "opening" | "prop" | "spot" | "existing"} [draws] Without it, the
 *   tool selects. For `existing`, the place is the list of things under the finger.
 * @property {string[]} [choices]
 * @property {(draft: Draft, place: any, choice: string) => Keys | undefined} [make]
 */

/** @type {Record<string, string | undefined>} */
const LABELS = {
  stashes: "Loot",
  others: "People",
  prize_at: "Prize",
  vehicles: "Vehicle",
  things: "Thing",
};
const CLIMBABLE = ["fence", "barricade"];
const DRAG = "Drag from corner to corner";
const TRACE = "Drag a length, or tap each corner and then the last again.";
const CUT = "Tap a wall to cut one into it, or drag across a gap.";

/** @type {Tool} */
const SELECT = {
  id: "select",
  label: "Select",
  icon: "select",
  hint: "Tap a thing, then drag it or its handles. Tap again for what lies under it.",
};

/** @type {Tool} */
const CONTACT = {
  id: "contact",
  label: "Contact",
  icon: "eye",
  hint: "Tap where something stirs. The deck says what, when the party first sees it.",
  draws: "spot",
  make: (draft, at) => add(draft, ["contacts"], at),
};

/** @type {(kinds: Kinds) => Tool[]} */
export function mapTools(kinds) {
  /** @type {Tool["make"]} */
  const wall = (draft, line, kind) => add(draft, ["map", "walls"], { line, kind });
  return [
    SELECT,
    {
      ...named("ground", `${DRAG} to lay it.`),
      draws: "area",
      choices: ["road", ...kinds.grounds.filter((each) => each !== "road")],
      make: (draft, area, ground) => add(draft, ["map", "patches"], { ground, area }),
    },
    {
      ...named("building", `${DRAG}, then give it a door.`),
      draws: "area",
      choices: ["boards", "tiles", "carpet", "concrete", "dirt", "flagstones", "plating"],
      make: (draft, area, floor) => add(draft, ["map", "buildings"], { area, floor }),
    },
    {
      ...named("wall", TRACE),
      draws: "line",
      choices: kinds.walls.filter((kind) => !CLIMBABLE.includes(kind)),
      make: wall,
    },
    {
      ...named("climbable", `${TRACE} A barricade also blocks sight.`, "fence"),
      draws: "line",
      choices: CLIMBABLE,
      make: wall,
    },
    {
      ...named("door", CUT),
      draws: "opening",
      make: (draft, place) => add(draft, ["map", "doors"], place),
    },
    {
      ...named("window", CUT),
      draws: "opening",
      make: (draft, place) => add(draft, ["map", "windows"], place),
    },
    {
      ...named("cover", "Tap to put it down."),
      draws: "prop",
      choices: ["car", ...Object.keys(kinds.props).filter((each) => each !== "car")],
      make: (draft, at, kind) => add(draft, ["map", "props"], { kind, at }),
    },
  ];
}

/** @type {(review: DrawableReview, round: number) => Tool[]} `round` is how far a game has got. */
export function placementTools({ kinds, fleet }, round) {
  const band = { count: 4, kind: kinds.foes[0] };
  const loot = Object.entries(kinds.things).filter(([key]) => key !== "others");
  return [
    {
      ...named("start", `${DRAG} of where the party begins.`, "home"),
      draws: "area",
      make: (draft, area) => single(draft, "start", area),
    },
    {
      ...named("goal", `${DRAG} of the exit, or choose another way to win.`, "flag"),
      draws: "area",
      make(draft, area) {
        if (!draft.goal.area) setGoal(draft, ["goal"], "reach", kinds);
        return single(draft, "goal", { ...draft.goal, area });
      },
    },
    {
      ...named("band", `${DRAG} of where these foes begin.`, "skull"),
      draws: "area",
      make: (draft, area) => add(draft, ["bands"], { area, ...band }),
    },
    {
      ...named("wave", `${DRAG} of where more foes arrive.`, "clock"),
      draws: "area",
      make: (draft, area) => add(draft, ["waves"], { area, ...band, round: Math.max(3, round) }),
    },
    named("party", "Tap one of the party to change them. They take the seats in this order."),
    {
      ...named("others", "Tap where someone stands, then say who they are.", "invite"),
      draws: "spot",
      make: (draft, at) => add(draft, ["others"], { side: "friend", at }),
    },
    {
      ...named("vehicles", "Tap where it stands. Unlike cover, it can be driven.", "car"),
      draws: "spot",
      choices: Object.keys(fleet),
      make: (draft, at, kind) => add(draft, ["vehicles"], { kind, at }),
    },
    {
      ...named("things", "Tap where there is something to use, such as a radio.", "thing"),
      draws: "spot",
      make: (draft, at) =>
        add(draft, ["things"], { name: freshName(namesOf(draft, "things"), "Thing"), at }),
    },
    ...loot.map(([key, { place, examples }]) => {
      const hint = place === "at" ? "Tap where it is, then say what it is." : `${DRAG}.`;
      return /** @type {Tool} */ ({
        ...named(key, hint, "search"),
        draws: place === "at" ? "spot" : "area",
        make(draft, where) {
          const example = examples[(draft[key]?.length ?? 0) % examples.length];
          return add(draft, [key], { ...example, [place]: where });
        },
      });
    }),
    ...kinds.spots.map(
      (key) =>
        /** @type {Tool} */ ({
          ...named(key, "Tap where it lies.", "key"),
          draws: "spot",
          make: (draft, at) => single(draft, key, at),
        }),
    ),
    ...(kinds.deck ? [CONTACT] : []),
    named("events", "What happens as the game goes on. Only a GM is shown these.", "event"),
    named("scenario", "", "book"),
  ];
}

/** @type {(key: string) => string} */
export const labelOf = (key) => LABELS[key] ?? worded(key);

/** @type {(id: string, hint: string, icon?: string) => Tool} */
const named = (id, hint, icon = id) => ({ id, label: labelOf(id), icon, hint });

/** @type {(draft: Draft, key: string, value: unknown) => Keys} */
function single(draft, key, value) {
  draft[key] = value;
  return [key];
}
