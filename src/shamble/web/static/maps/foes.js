/**
 * In a file, bands only share out `foes`. In the editor a band's count is how many there are, for
 * the scenario's usual party, and `foes` follows the bands.
 */

import { MOST_FOES, MOST_PLAYERS } from "../common/limits.js";

/** @import { Draft } from "./types.js" */

const USUAL_PARTY = 4;

/** @param {Draft} draft */
export const partyOf = (draft) => draft.players ?? USUAL_PARTY;

/** @type {(draft: Draft) => number} */
export const inBands = ({ bands = [] }) =>
  bands.reduce((/** @type {number} */ sum, /** @type {Draft} */ band) => sum + band.count, 0);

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

/**
 * The same scenario, but for rounding. That doesn't add up from one call to the next, so going
 * back to a party's size brings back its counts.
 * @type {(draft: Draft) => Draft}
 */
export function withTrueCounts(draft) {
  if (!foesOf(draft) || [0, foesOf(draft)].includes(inBands(draft))) return draft;
  const { length } = draft.bands;
  const keyOf = (/** @type {Draft} */ each) => `${length}: ${countsIn(each)}`;
  const counts = unrounded.get(keyOf(draft)) ?? countsIn(draft);
  const scale = foesOf(draft) / counts.slice(0, length).reduce((sum, count) => sum + count);
  /** @type {(band: Draft, index: number) => Draft} */
  const scaled = (band, index) => ({
    ...band,
    count: Math.min(MOST_FOES, Math.max(1, Math.round(counts[index] * scale))),
  });
  /** @type {(wave: Draft, index: number) => Draft} */
  const scaledWave = (wave, index) => (wave.fixed ? wave : scaled(wave, length + index));
  const [bands, waves] = [draft.bands.map(scaled), draft.waves?.map(scaledWave)];
  const made = { ...draft, foes: byParty(draft), bands, waves };
  unrounded.set(keyOf(made), counts);
  return made;
}
