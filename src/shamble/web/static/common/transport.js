/**
 * How a page reaches Shamble and other pages. The installed Shamble is a server. On the static
 * site the page is in a frame, and the shell round it stands in for the server and the history.
 */

/**
 * @typedef {object} Socket The part of a WebSocket that the pages use.
 * @property {number} readyState
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: CloseEvent) => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/**
 * @typedef {object} Shell What the static site's shell does for the page in its frame.
 * @property {string} path The page's path, as the installed Shamble would have it.
 * @property {(path: string, options?: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => Socket} openSocket
 * @property {(address: string, replace: boolean) => void} go
 * @property {() => void} readAddress Tells the shell that the page has changed its own address.
 * @property {(news: News) => void} tell The shell fits its downloads and upgrades round the games.
 */

/** @typedef {"playing" | "moved" | "ended"} News How the game on this page stands. */
/** @typedef {HTMLIFrameElement & {connect?: () => Shell}} ShellFrame */

const shell = /** @type {ShellFrame | null} */ (globalThis.frameElement)?.connect?.();

/** Whether this is the static site, which runs wholly in the browser. */
export const ON_SITE = shell !== undefined;

/** This page's path, whatever folder the site is in. */
export const PATH = shell?.path ?? globalThis.location?.pathname;

/** @type {Shell["fetch"]} */
export const fetchFromShamble = (path, options) =>
  shell ? shell.fetch(path, options) : fetch(path, options);

/** @type {Shell["openSocket"]} */
export const openSocket = (path) =>
  shell ? shell.openSocket(path) : new WebSocket(location.origin.replace("http", "ws") + path);

/** @type {Shell["tell"]} */
export const tellShell = (news) => shell?.tell(news);

/**
 * @param {string} address A path, or a fragment of this page.
 * @param {{replace?: boolean}} [how] With `replace`, Back doesn't return here.
 */
export function go(address, { replace = false } = {}) {
  if (shell) shell.go(address, replace);
  else if (replace) location.replace(address);
  else location.assign(address);
}

/** @param {string} query It replaces the query in the address, and nothing is loaded. */
export function setQuery(query) {
  history.replaceState(null, "", query);
  shell?.readAddress();
}
