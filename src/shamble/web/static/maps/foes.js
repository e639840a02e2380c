/**
 * In a file, bands only share out `foes`. In the editor a band's count is how many there are, for
 * the scenario's usual party, and `foes` follows the bands.
 */

import { MOST_FOES, MOST_PLAYERS } from "../common/limits.js";

/** @import { Draft } from "./types.js" */

const USUAL_PARTY = 4;

/** @param {Draft} draft */
export const partyOf = (draft) => draft.players ?? USUAL_PARTY;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(draft: Draft) => number} */
export const inBands = ({ bands }) => sum(countsIn({ bands }));

/** @type {(draft: Draft) => number[]} For each size of party. */
function byParty(draft) {
  const { foes } = draft;
  if (Array.isArray(foes)) return foes;
  return Array.from(
    { length: MOST_PLAYERS },
    (_, index) => foes ?? Math.round((inBands(draft) * (index + 1)) / USUAL_PARTY),
  );
}

/** @param {Draft} draft */
export const foesOf = (draft) => byParty(draft)[partyOf(draft) - 1];

/** @type {(draft: Draft, foes: number) => void} Other sizes of party keep their proportion. */
export function setFoes(draft, foes) {
  const [now, party] = [foesOf(draft), partyOf(draft)];
  draft.foes = byParty(draft).map((each, index) =>
    // Too many for the usual party is a mistake to be shown. The others are only in proportion.
    index + 1 === party
      ? foes
      : Math.min(MOST_FOES, Math.round(foes * (now ? each / now : (index + 1) / party))),
  );
}

/** @type {Map<string, number[]>} For counts that have been rounded, those that they came from. */
const unrounded = new Map();

/** @type {(draft: Draft) => number[]} Those of the bands, and then those of the waves. */
const countsIn = ({ bands = [], waves = [] }) => [...bands, ...waves].map(({ count }) => count);

/** @type {(draft: Draft) => string} */
const keyOf = ({ bands = [], waves = [] }) =>
  JSON.stringify([bands, waves].map((list) => list.map(countOrFixed)));

/** @param {Draft} group */
const countOrFixed = ({ count, fixed }) => (fixed ? "fixed" : count);

/** @type {(draft: Draft, counts: number[]) => Draft} A fixed wave keeps its own. */
function withCounts(draft, counts) {
  /** @type {(groups: Draft[] | undefined, first: number) => Draft[] | undefined} */
  const counted = (groups, first) =>
    groups?.map((each, index) => (each.fixed ? each : { ...each, count: counts[first + index] }));
  const [bands, waves] = [counted(draft.bands, 0), counted(draft.waves, draft.bands.length)];
  return { ...draft, foes: byParty(draft), bands, waves };
}

/**
 * Shares the foes out as `Scenario.band_sizes` and `wave_size` do, but leaves no group empty.
 * @type {(draft: Draft, weights: number[]) => Draft}
 */
function sharedOut(draft, weights) {
  const [foes, ofBands] = [foesOf(draft), weights.slice(0, draft.bands.length)];
  const total = sum(ofBands);
  const bands = ofBands.map((weight) => Math.floor((foes * weight) / total));
  const remainder = (/** @type {number} */ index) => (foes * ofBands[index]) % total;
  const byRemainder = [...bands.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const index of byRemainder.slice(0, foes - sum(bands))) bands[index] += 1;
  const waves = weights.slice(bands.length).map((weight) => roundToEven(weight * (foes / total)));
  const counts = [...bands, ...waves].map((count) => Math.min(MOST_FOES, Math.max(1, count)));
  return withCounts(draft, counts);
}

/** @param {number} number As in Python, a half goes to the even neighbour. */
const roundToEven = (number) => Math.round(number) - Number(number % 2 === 0.5);

/**
 * The same scenario, with the counts that its usual party meets. Rounding doesn't add up from one
 * call to the next, so going back to a party's size brings back its counts.
 * @type {(draft: Draft) => Draft}
 */
export function withTrueCounts(draft) {
  if (!foesOf(draft) || [0, foesOf(draft)].includes(inBands(draft))) return draft;
  const weights = unrounded.get(keyOf(draft)) ?? countsIn(draft);
  const made = sharedOut(draft, weights);
  unrounded.set(keyOf(made), weights);
  return made;
}

/**
 * The same scenario, as it is saved. A file's bands are written for a party of four, so counts that
 * were rounded for another size go back to what they were.
 * @type {(draft: Draft) => Draft}
 */
export function withUnroundedCounts(draft) {
  const weights = partyOf(draft) !== USUAL_PARTY && unrounded.get(keyOf(draft));
  const stillFit = weights && keyOf(sharedOut(draft, weights)) === keyOf(draft);
  return stillFit ? withCounts(draft, weights) : draft;
}
