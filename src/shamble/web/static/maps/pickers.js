/** Tools that are used once, to fill in a form's blank from the map. */

import { toast } from "../common/dom.js";
import { add, put } from "./edits.js";
import { freshName, namesOf } from "./names.js";
import { valueAt } from "./things.js";

/** @import { Thing } from "./things.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Keys } from "./types.js" */

/** @type {(toolInput: ToolInput, keys: Keys, of: string) => void} */
export function pickArea(toolInput, keys, of) {
  const hint = `Drag from corner to corner of ${of}, or tap its middle.`;
  toolInput.borrow(hint, "area", (draft, area) => {
    put(draft, keys, area);
    // A goal is selected as a whole.
    return keys.at(-2) === "goal" ? keys.slice(0, -1) : keys;
  });
}

/** @type {(toolInput: ToolInput, list: Keys) => void} */
export function pickPerson(toolInput, list) {
  toolInput.borrow("Tap where they come on.", "spot", (draft, at) =>
    add(draft, list, { side: "friend", at }),
  );
}

/** @type {(toolInput: ToolInput, keys: Keys, sorts: string[]) => void} A door with no name is given one. */
export function pickNamed(toolInput, keys, sorts) {
  const hint = `Tap ${sorts.includes("things") ? "a thing or a door" : "a door"} on the map.`;
  toolInput.borrow(hint, "existing", (draft, /** @type {Thing[]} */ under) => {
    const found = under.find(({ sort }) => sorts.includes(sort));
    if (!found) return void toast(hint);
    const entry = valueAt(draft, found.keys);
    entry.name ||= freshName(namesOf(draft, "things", "doors"), "Door");
    put(draft, keys, entry.name);
    return keys.slice(0, 2);
  });
}
