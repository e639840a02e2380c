/** The ways to win. */

/** @import { Draft, Kinds } from "./types.js" */

/** @type {Record<string, string>} */
export const GOALS = {
  last: "Lasting some rounds",
  defeat: "Defeating every foe",
  reach: "Reaching the exit",
  bring: "Bringing a prize to the exit",
};

/** @type {(goal: Draft) => string} */
export function wording({ kind, rounds, prize, deadline }) {
  /** @type {Record<string, string>} */
  const texts = {
    last: `Stay alive for ${rounds} rounds`,
    defeat: "Leave none of them standing",
    reach: "Get everyone to the way out",
    bring: `Find and bring back: ${prize}`,
  };
  return texts[kind] + (deadline ? `, by round ${deadline}` : "");
}

/** @type {(draft: Draft, kind: string, kinds: Kinds) => void} With just the keys that it needs. */
export function setGoal(draft, kind, kinds) {
  const { area = [draft.map.size[0] - 3, 0, 3, 3], deadline, overrun } = draft.goal;
  /** @type {Record<string, Draft>} */
  const needs = {
    last: { rounds: 15, overrun },
    defeat: { deadline },
    reach: { area, deadline },
    bring: { area, deadline, prize: kinds.prizes[0] },
  };
  const goal = { kind, ...needs[kind] };
  draft.goal = { ...goal, text: wording(goal) };
}
