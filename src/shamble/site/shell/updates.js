/** Fetching the rest of this release and any newer one, and changing over between games. */

import { SITE } from "./addresses.js";
import { dropLargest, keep, keepOnly, keptReleases, newestRelease } from "./releases.js";

/** @import { Release } from "./releases.js" */

const PLAYING = `shamble-playing ${SITE.pathname}`;
/** A game that is left unfinished for this long no longer holds back a new version. */
const ABANDONED_MS = 12 * 3600_000;

/** @param {boolean} isPlaying */
export function notePlaying(isPlaying) {
  try {
    localStorage.setItem(PLAYING, isPlaying ? `${Date.now()}` : "0");
  } catch {
    // The editor's drafts may have filled this storage, and the game must go on.
  }
}

export const isBetweenGames = () =>
  Date.now() - Number(localStorage.getItem(PLAYING)) > ABANDONED_MS;

/** @returns {Promise<Release | undefined>} A newer release that is ready to take over. */
export const waitingRelease = async () => (await keptReleases())[1];

/** @type {(release: Release) => Promise<never>} */
export async function changeTo(release) {
  await keepOnly(release);
  location.reload();
  return new Promise(() => {});
}

/** @type {Promise<void> | null} */
let fetching = null;

/** It fails quietly, as there may be no network or no room, and the next call goes on with it. */
export function fetchUpdates() {
  fetching ??= fetchNewest()
    .catch(console.info)
    .finally(() => {
      fetching = null;
    });
  return fetching;
}

let isShortOfRoom = false;

/** Even deleting a game takes a little room. What prints is large, and the next visit fetches it. */
export async function makeRoom() {
  isShortOfRoom = true;
  const [inUse] = await keptReleases();
  if (!inUse) return;
  await keepOnly(inUse);
  await dropLargest(inUse, inUse.later);
}

async function fetchNewest() {
  if (isShortOfRoom) return;
  const [[inUse], newest] = await Promise.all([keptReleases(), newestRelease()]);
  if (!inUse) return;
  await keepOnly(inUse, newest);
  await keep(newest, { ...newest.start, ...newest.later });
}
