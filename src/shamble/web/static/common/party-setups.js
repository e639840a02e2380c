/** What has been chosen, for each game, in a form that starts a campaign or a companion's game. */

import { keptFor, keptRows } from "./house.js";
import { newParty } from "./party-list.js";

/** @import { Changes } from "./fields.js" */
/** @import { PartyRow } from "./party-list.js" */
/** @import { Option } from "./protocol.js" */

/**
 * `rules` are a campaign's own, as opposed to its game's.
 * @template Options
 * @typedef {{options: Options, party: PartyRow[], house_rules: Changes, rules: Changes}} Setup
 */

/**
 * Each game's setup is made once, so that looking at another game or closing the form loses nothing.
 * @template {{players: number, house_rules: Option[]}} Options
 * @param {(game: string) => Promise<Options>} fetchOptions
 * @returns {(game: string) => Promise<Setup<Options>>}
 */
export function setupsByGame(fetchOptions) {
  /** @type {Map<string, Promise<Setup<Options>>>} */
  const setups = new Map();
  /** @param {string} game */
  const create = async (game) => {
    const [options, kept] = await Promise.all([fetchOptions(game), keptFor(game)]);
    const house_rules = keptRows(options.house_rules, kept.rows);
    return { options, party: newParty(options.players), house_rules, rules: {} };
  };
  return (game) => {
    const setup = setups.get(game) ?? create(game);
    setups.set(game, setup);
    setup.catch(() => setups.delete(game));
    return setup;
  };
}
