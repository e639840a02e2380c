/** A lab worker. For each job it posts its news, and then whether it came to a proper end. */

import { fetchNow, startPython } from "./python.js";

const python = startPython();

addEventListener("message", async ({ data: { job, wanted } }) => {
  try {
    const tell = (/** @type {Uint8Array} */ news) => postMessage(news);
    (await python).bridge.serve_lab(job, tell, () => Boolean(fetchNow(wanted)));
    postMessage(true);
  } catch (error) {
    console.error(error);
    postMessage(false);
  }
});
