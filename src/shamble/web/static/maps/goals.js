/** The ways to win. The server makes a goal's text follow it, unless the words are a person's. */

/** @import { Kinds } from "./protocol.js" */
/** @import { Draft } from "./types.js" */

/** @type {Record<string, string>} */
export const GOALS = {
  last: "Lasting some rounds",
  defeat: "Defeating every foe",
  reach: "Reaching the exit",
  bring: "Bringing a prize to the exit",
};

/** @type {(draft: Draft, kind: string, kinds: Kinds) => void} It keeps each key that it can use. */
export function setGoal(draft, kind, kinds) {
  const { text, deadline, overrun, sweep, losses } = draft.goal;
  const { area = [draft.map.size[0] - 3, 0, 3, 3] } = draft.goal;
  /** @type {Record<string, Draft>} */
  const own = {
    last: { rounds: 15 },
    defeat: { deadline, sweep },
    reach: { area, deadline, sweep },
    bring: { area, deadline, prize: kinds.prizes[0] },
  };
  draft.goal = { kind, text, ...own[kind], overrun, losses };
}
