/** Starts Python in this worker, with Shamble installed. */

import { filesIn } from "./tar.js";

/** @typedef {any} Pyodide Its types aren't installed with the tools that check this. */

const MODULES = "/modules";

/** @type {(name: string) => string} */
const beside = (name) => new URL(name, import.meta.url).href;

/** @returns {Promise<{pyodide: Pyodide, bridge: any}>} With `shamble.site.bridge`. */
export async function startPython() {
  const tar = unzipped(beside("python.pack"));
  const { loadPyodide } = await import(beside("pyodide.mjs"));
  const loading = loadPyodide({
    indexURL: beside("."),
    env: { PYTHONPATH: MODULES },
    fsInit: async (/** @type {any} */ FS) => unpack(await tar, FS),
  });
  // If the archive can't be had, Pyodide would wait for it for ever.
  const [pyodide] = await Promise.all([loading, tar]);
  const bridge = pyodide.pyimport("shamble.site.bridge");
  bridge.fetch_on_demand(MODULES, fetchNow);
  return { pyodide, bridge };
}

/** @type {(tar: Uint8Array, FS: any) => void} */
function unpack(tar, FS) {
  const folders = new Set();
  for (const [name, content] of filesIn(tar)) {
    const path = `${MODULES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, content, { canOwn: true });
  }
}

/** @param {string} url */
async function unzipped(url) {
  const { ok, body, status } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} was answered with ${status}`);
  const stream = body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Blocks this worker, as Python can't wait in any other way in the middle of a function.
 * @param {string} address A file of the engine's, or a whole URL.
 * @returns {ArrayBuffer | undefined} Nothing if it can't be had.
 */
export function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", beside(address), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}
