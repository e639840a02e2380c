/** Calling the server. */

import { fetchFromShamble, go } from "./transport.js";

/** @import { ScenarioList } from "./protocol.js" */

/** The size of paper that PDFs are asked for in. */
export const PAPER = /-(US|CA|MX|PH)$/i.test(navigator.language) ? "letter" : "a4";

export class NoAnswer extends Error {}

/** The server has refused a change that would overwrite newer work. */
export class Conflict extends Error {}

/**
 * Calls the server. Rejects with an error whose message is fit to show.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path Under /api.
 * @param {object} [body] A file goes as it is, and anything else as JSON.
 * @param {string} [revision] The one that a change was made from.
 */
export async function request(method, path, body, revision) {
  const response = await fetchFromShamble(`/api${path}`, {
    method,
    // Without this, the Back button would bring back an old answer.
    cache: /** @type {const} */ ("no-store"),
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: { "content-type": "application/json", ...(revision && { "if-match": revision }) },
  }).catch(() => {
    throw new NoAnswer("Shamble isn't answering. Is it still running?");
  });
  if (response.ok) return response;
  const Refusal = response.status === 412 ? Conflict : Error;
  throw new Refusal((await jsonOf(response))?.detail ?? response.statusText);
}

/** @type {(...asked: Parameters<typeof request>) => Promise<any>} For an answer in JSON, or none. */
export const call = async (...asked) => jsonOf(await request(...asked));

/** @type {(...asked: Parameters<typeof request>) => Promise<{answer: any, revision: string}>} */
export async function callWithRevision(...asked) {
  const response = await request(...asked);
  return { answer: await jsonOf(response), revision: response.headers.get("etag") ?? "" };
}

/** @param {Response} response */
const jsonOf = (response) => response.json().catch(() => null);

/** @type {(milliseconds: number) => Promise<void>} Between one call and the next. */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Ignores a call that comes while another is at work, as a double click's second does.
 * @template {unknown[]} A
 * @param {(...given: A) => Promise<void>} work
 * @returns {(...given: A) => Promise<void>}
 */
export function singly(work) {
  let working = false;
  return async (...given) => {
    if (working) return;
    working = true;
    await work(...given).finally(() => {
      working = false;
    });
  };
}

const LEAVING_MS = 2000;

/** @type {(path: string, body?: object) => Promise<void>} */
export const startGame = singly(async (path, body) => {
  const { id, is_campaign } = await call("POST", path, body);
  go(`/${is_campaign ? "campaigns" : "tables"}/${id}`);
  // The promise stays pending, as this page can still be clicked until the next one loads.
  await pause(LEAVING_MS);
});

/** @type {(id: string) => string} A scenario's id, as part of a path. */
export const pathOf = (id) => id.split("/").map(encodeURIComponent).join("/");

/** @type {() => Promise<ScenarioList>} Every game and scenario. */
export const fetchScenarios = () => call("GET", "/scenarios");

/** Names a request or a page to the server. `randomUUID` is withheld from pages on plain HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
