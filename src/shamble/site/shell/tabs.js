/** Only one tab runs the engine at a time, and it is the one that was opened last. */

import { SITE } from "./addresses.js";

/**
 * Resolves when this tab has the engine to itself.
 * @param {() => void} lost Another tab has taken over.
 */
export async function takeOver(lost) {
  // A tab that opens behind another must not end the game in front.
  while (document.hidden)
    await new Promise((seen) => addEventListener("visibilitychange", seen, { once: true }));
  await new Promise((held) => {
    // The lock is taken and not asked for, as a tablet's sleeping tab couldn't give it up.
    navigator.locks
      .request(`shamble ${SITE.pathname}`, { steal: true }, () => new Promise(() => held(null)))
      .catch(lost);
  });
}
