/** The engine's worker. It runs Shamble's server on the data in this browser's storage. */

import { alarmOf } from "./alarm.js";
import { Exchanges } from "./exchanges.js";
import { Folder } from "./folder.js";
import { Labs } from "./labs.js";
import { Outbox } from "./outbox.js";
import { startPython } from "./python.js";
import { OvertakenError, Storage } from "./storage.js";

/** @import { FromEngine, Reply, ToEngine } from "./protocol.js" */
/** @import { StoredFile } from "./storage.js" */

const DATA = "/data";
const FULL =
  "This browser has no more room for Shamble, so that wasn't done. All that came before is safe." +
  " Delete a game that you don't need, or make some room on this device, and try again.";
const OVERTAKEN = "Shamble was used in another tab, so that wasn't done. Try again.";
const UNWRITABLE =
  "This browser wouldn't store that, so it wasn't done. All that came before is safe. Try again.";
const UNREADABLE =
  "This browser won't let Shamble keep games. Allow this site to store data, or leave private" +
  " browsing, and load the page again.";

/** The engine can't go on, and its message says why in words for the player. */
class Failure extends Error {}

const storage = new Storage(`shamble ${new URL("..", import.meta.url).pathname}`);
const exchanges = new Exchanges();
const python = startPython();
/** @type {Promise<any>} The running `shamble.site.bridge.Engine`. */
let server = reported(start());

server.then(() => post({ type: "ready" }));
post({ type: "progress", stage: "start" });

addEventListener("message", async (/** @type {MessageEvent<ToEngine>} */ { data }) => {
  const running = await server;
  exchanges.received(data);
  running.receive(data);
});
addEventListener("error", ({ error }) => reportIfFatal(error));
addEventListener("unhandledrejection", ({ reason }) => reportIfFatal(reason));

async function start() {
  const [{ pyodide, bridge }, files] = await Promise.all([python, storedFiles()]);
  post({ type: "progress", stage: "data" });
  let isServing = false;
  const folder = new Folder(pyodide.FS, DATA, files, () => isServing && outbox.save());
  const outbox = new Outbox(folder, storage, { deliver, fail: recover });
  const started = bridge.Engine(DATA, {
    post: (/** @type {Reply} */ reply) => outbox.post(reply),
    saved: () => outbox.save(),
    alarm: alarmOf(pyodide),
    labs: new Labs(),
  });
  const problem = await started.start();
  if (problem) throw new Failure(problem);
  // With the storage full, games can still be read and backed up.
  const { changes, putBack } = folder.takeChanges();
  if (changes.length) await storage.write(changes).catch(putBack);
  isServing = true;
  if (folder.changed) outbox.save();
  return started;
}

/** @returns {Promise<Map<string, StoredFile>>} */
async function storedFiles() {
  try {
    return await storage.read();
  } catch (cause) {
    throw new Failure(UNREADABLE, { cause });
  }
}

/**
 * The server knows more than was stored, so a new one starts from what was.
 * @param {unknown} error
 */
function recover(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const reason = isFull ? FULL : error instanceof OvertakenError ? OVERTAKEN : UNWRITABLE;
  if (isFull) post({ type: "full" });
  for (const reply of exchanges.refusals(reason)) deliver(reply);
  server = reported(server.then((running) => running.stop()).then(start));
}

/** @type {<T>(starting: Promise<T>) => Promise<T>} If it fails, it says so and never settles. */
function reported(starting) {
  return starting.catch((error) => {
    console.error(error);
    // An error from Python holds its whole traceback.
    const cause = String(error?.message).match(/^\w*Error: .*/m)?.[0] ?? error;
    const reason = error instanceof Failure ? error.message : `Shamble couldn't start: ${cause}`;
    post({ type: "failed", reason });
    return new Promise(() => {});
  });
}

/** @param {any} error Python can't go on if it runs out of memory or of the browser's stack. */
function reportIfFatal(error) {
  if (!error?.pyodide_fatal_error) return;
  post({ type: "crashed" });
  close();
}

/** @param {Reply} reply */
function deliver(reply) {
  exchanges.delivered(reply);
  post(reply);
}

/** @param {FromEngine} message */
function post(message) {
  postMessage(message, { transfer: message.type === "response" ? [message.body] : [] });
}
