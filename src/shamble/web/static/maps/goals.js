/** The ways to win. The server makes a goal's text follow it, unless the words are a person's. */

import { put } from "./edits.js";
import { valueAt } from "./things.js";

/** @import { Kinds } from "./protocol.js" */
/** @import { Draft, Keys } from "./types.js" */

/** @type {Record<string, string>} */
export const GOALS = {
  last: "Lasting some rounds",
  defeat: "Defeating every foe",
  reach: "Reaching the exit",
  bring: "Bringing a prize to the exit",
  rescue: "Rescuing civilians",
};

/**
 * Changes the kind of the goal at these keys. It keeps each key that it can use.
 * @type {(draft: Draft, keys: Keys, kind: string, kinds: Kinds) => void}
 */
export function setGoal(draft, keys, kind, kinds) {
  const goal = valueAt(draft, keys);
  const { text, deadline, overrun, sweep, area = [draft.map.size[0] - 3, 0, 3, 3] } = goal;
  const losses = kind === "rescue" || draft.contacts?.length ? goal.losses : undefined;
  /** @type {Record<string, Draft>} */
  const own = {
    last: { rounds: 15 },
    defeat: { deadline, sweep },
    reach: { area, deadline, sweep },
    bring: { area, deadline, prize: kinds.prizes[0] },
    rescue: { area, deadline },
  };
  put(draft, keys, { kind, text, ...own[kind], overrun, losses });
}
