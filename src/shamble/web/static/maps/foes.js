/**
 * In a file, bands only share out `foes`. In the editor a band's count is how many there are, for
 * the scenario's usual party, and `foes` follows the bands.
 */

/** @import { Draft } from "./types.js" */

const USUAL_PARTY = 4;
const MOST_FOES = 1000;

/** @param {Draft} draft */
export const partyOf = (draft) => draft.players ?? USUAL_PARTY;

/** @type {(draft: Draft) => number} */
export const inBands = ({ bands = [] }) =>
  bands.reduce((/** @type {number} */ sum, /** @type {Draft} */ band) => sum + band.count, 0);

/** @type {(draft: Draft) => number[]} For each size of party. */
function byParty(draft) {
  const { foes } = draft;
  if (Array.isArray(foes)) return foes;
  return [1, 2, 3, 4, 5, 6].map(
    (size) => foes ?? Math.round((inBands(draft) * size) / USUAL_PARTY),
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

/** @type {(draft: Draft) => Draft} The same scenario, but for rounding. */
export function withTrueCounts(draft) {
  const scale = foesOf(draft) / inBands(draft);
  if (!scale || scale === 1 || scale === Infinity) return draft;
  /** @param {Draft} band */
  const scaled = (band) => ({
    ...band,
    count: Math.min(MOST_FOES, Math.max(1, Math.round(band.count * scale))),
  });
  const waves = draft.waves?.map((/** @type {Draft} */ wave) => (wave.fixed ? wave : scaled(wave)));
  return { ...draft, foes: byParty(draft), bands: draft.bands.map(scaled), waves };
}
