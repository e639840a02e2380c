/** Changing the map in the middle of a game. */

import { call, pathOf } from "../../common/api.js";
import { askChoice } from "../../common/dialogs.js";
import { TABLE } from "../address.js";

/** @import { Choice } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */

/** @type {() => Promise<Choice[]>} The scenarios whose maps could take the place of this game's. */
export const otherMaps = () => call("GET", `${TABLE}/map/others`);

/** @type {(game: BaseGame, maps: Choice[]) => Promise<void>} */
export async function changeMap(game, maps) {
  const id = await askChoice("Use the map of…", maps);
  if (!id) return;
  const { map } = await call("GET", `/maps/drafts/${pathOf(id)}`);
  game.command({ kind: "remap", map });
}
