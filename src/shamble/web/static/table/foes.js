/** What this page's game calls its foes. A page shows one game, so its welcome sets them once. */

import { capital } from "../common/words.js";

/** @import { Words } from "../common/protocol.js" */

/** @type {Words} */
export const words = { foe: "zombie", foes: "zombies", horde: "the horde", undead: true };

/** @param {Words} given */
export function useWords(given) {
  Object.assign(words, given);
  document.body.classList.toggle("undead", given.undead);
}

/** As a heading, or at the start of a sentence. */
export const hordeTitle = () => capital(words.horde);

export const hordeIcon = () => (words.undead ? "claw" : "aim");
