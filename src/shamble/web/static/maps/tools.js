/** The editor's tools, and what each one adds to a draft. */

import { worded } from "../common/words.js";
import { add } from "./edits.js";
import { setGoal } from "./goals.js";

/** @import { Kinds } from "./protocol.js" */
/** @import { Draft, Keys } from "./types.js" */
/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {string} icon
 * @property {string} hint
 * @property {"area" | "line" | "opening" | "prop" | "spot"} [draws] Without it, the tool selects.
 * @property {string[]} [choices]
 * @property {(draft: Draft, place: any, choice: string) => Keys} [make]
 */

/** @type {Record<string, string | undefined>} */
const LABELS = { stashes: "Loot", others: "People", prize_at: "Prize" };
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
      choices: ["boards", "tiles", "carpet", "concrete", "dirt"],
      make: (draft, area, floor) => add(draft, ["map", "buildings"], { area, floor }),
    },
    { ...named("wall", TRACE), draws: "line", choices: ["wall", "hedge"], make: wall },
    {
      ...named("climbable", `${TRACE} A barricade also blocks sight.`, "fence"),
      draws: "line",
      choices: ["fence", "barricade"],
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

/** @type {(kinds: Kinds, round: number) => Tool[]} `round` is how far a game has got. */
export function storyTools(kinds, round) {
  const band = { count: 4, kind: kinds.foes[0] };
  return [
    {
      ...named("start", `${DRAG} of where the party begins.`, "party"),
      draws: "area",
      make: (draft, area) => single(draft, "start", area),
    },
    {
      ...named("goal", `${DRAG} of the exit, or choose another way to win.`, "flag"),
      draws: "area",
      make(draft, area) {
        if (!draft.goal.area) setGoal(draft, "reach", kinds);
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
    ...Object.entries(kinds.things).map(([key, { place, examples }]) => {
      const hint = place === "at" ? "Tap where it is, then say what it is." : `${DRAG}.`;
      return /** @type {Tool} */ ({
        ...named(key, hint, key === "others" ? "invite" : "search"),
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
