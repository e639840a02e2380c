/** The size of paper that PDFs are asked for in. */
export const PAPER = /-(US|CA|MX|PH)$/i.test(navigator.language) ? "letter" : "a4";

/**
 * Calls the server. Rejects with an error whose message is fit to show.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path Under /api.
 * @param {object} [body] A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const request = {
    method,
    // Or the Back button would bring back an old answer.
    cache: /** @type {const} */ ("no-store"),
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: { "content-type": JSON_TYPE },
  };
  const response = await fetch(`/api${path}`, request).catch(() => {
    throw new Error("Shamble isn't answering. Is it still running?");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.detail ?? response.statusText);
  return answer;
}

const JSON_TYPE = "application/json";

/** @type {(path: string, body?: object) => Promise<void>} */
export async function startGame(path, body) {
  const { id } = await call("POST", path, body);
  location.assign(`/tables/${id}`);
}
