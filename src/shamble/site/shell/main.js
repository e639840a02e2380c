/** The static site's one page. It keeps the engine running, and shows Shamble's pages in a frame. */

import { Engine } from "./engine.js";
import { Frame } from "./frame.js";
import { startRelay } from "./relay.js";
import {
  DownloadError,
  isAllKept,
  keep,
  keepOnly,
  keptReleases,
  newestRelease,
} from "./releases.js";
import { hideStatus, showNote, showOffer, showProgress, showStop } from "./status.js";
import { takeOver } from "./tabs.js";
import {
  changeTo,
  fetchUpdates,
  isBetweenGames,
  makeRoom,
  notePlaying,
  waitingRelease,
} from "./updates.js";

/** @import { News } from "../../web/static/common/transport.js" */

const INSECURE = "Shamble's site works only at an address that begins with https.";
const UNABLE =
  "This browser won't let Shamble run or keep games. Leave private browsing, allow this site to" +
  " store data, or try a newer browser.";
const CUT_SHORT = "Shamble didn't finish downloading. It needs the network the first time.";
const NO_ROOM = "This browser has no room to keep Shamble, so it will need the network each time.";
const GAMES_KEPT = "Shamble is now on this device, and ready to play with no network.";
const ALL_KEPT = "Printing now works with no network too.";
const ELSEWHERE = "Shamble is open in another tab. Your games are there too.";

const engine = new Engine();
const frame = new Frame(engine, { arriving, news });
const reload = () => location.reload();
let isReady = false;
let hasStopped = false;
let isReturning = false;
let hasBeenUsed = false;

const started = start().catch((error) => {
  console.error(error);
  const other = isSecureContext ? UNABLE : INSECURE;
  stop(error instanceof DownloadError ? CUT_SHORT : other, "Try again", reload);
  return new Promise(() => {});
});

async function start() {
  showProgress("Loading…");
  await takeOver(() => stop(ELSEWHERE, "Play here instead", reload));
  const [[inUse, waiting]] = await Promise.all([keptReleases(), startRelay(engine)]);
  if (waiting && frame.path === "/" && isBetweenGames()) await changeTo(waiting);
  if (hasStopped) return;
  isReturning = inUse !== undefined;
  frame.open();
  const isKept = isReturning || (await download());
  if (hasStopped) return;
  await engine.start({ progress: (text) => isReady || showProgress(text), full: makeRoom, failed });
  isReady = true;
  if (isKept) hideStatus();
  else showOffer(NO_ROOM, "Close", hideStatus);
  if (isKept && !isReturning) showNote(GAMES_KEPT);
  refresh();
}

/** @returns {Promise<boolean>} Whether there was room to keep the site. */
async function download() {
  const release = await newestRelease();
  await keepOnly(release);
  try {
    await keep(release, release.start, (share) =>
      showProgress("Downloading the games, just this once…", share),
    );
    return true;
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    await keepOnly();
    return false;
  }
}

/** @param {string} path Only the front page can be drawn without the engine. */
async function arriving(path) {
  if (path !== "/") await started;
  if (!isReady) return;
  hideStatus();
  if (path === "/") {
    const waiting = await waitingRelease();
    if (waiting && isBetweenGames() && !(await isLabBusy())) await changeTo(waiting);
    refresh();
  } else if (!path.startsWith("/tables/")) noteFirstUse();
}

/** @param {News} what */
function news(what) {
  if (what === "moved") noteFirstUse();
  else notePlaying(what === "playing");
}

/** The player has begun to make something that is worth keeping, and may want it all offline. */
function noteFirstUse() {
  if (hasBeenUsed) return;
  hasBeenUsed = true;
  navigator.storage?.persist?.();
  refresh();
}

async function refresh() {
  // A first visit downloads no more than a game needs, until that game has begun.
  if (!isReady || hasStopped || !(hasBeenUsed || isReturning)) return;
  const wasAllKept = await isAllKept();
  await fetchUpdates();
  if (!wasAllKept && (await isAllKept())) showNote(ALL_KEPT);
  const waiting = await waitingRelease();
  if (waiting && frame.path === "/")
    showOffer("A new version of Shamble is ready.", "Use it now", () => changeTo(waiting));
}

async function isLabBusy() {
  /** @type {{headline: string}[]} */
  const runs = await (await engine.fetch("/api/lab/runs")).json();
  return runs.some?.(({ headline }) => !headline);
}

/** @param {string} reason A newer release may mend it, so that is tried next if there is one. */
function failed(reason) {
  stop(reason, "Try again", async () => {
    if (!isReady) await fetchUpdates();
    const waiting = !isReady && (await waitingRelease());
    return waiting ? changeTo(waiting) : reload();
  });
}

/** @type {typeof showStop} */
function stop(...shown) {
  hasStopped = true;
  frame.close();
  engine.stop();
  showStop(...shown);
}

addEventListener("online", refresh);
addEventListener("visibilitychange", () => document.hidden || refresh());
// A tab that the Back button brings out of the browser's cache may have lost its engine.
addEventListener("pageshow", ({ persisted }) => persisted && reload());
