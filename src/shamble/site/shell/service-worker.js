/**
 * Serves the site from its cache, and answers the frame's pages as the installed Shamble would.
 * It knows nothing of any one release, as browsers replace it at times of their own choosing.
 */

/** @type {any} The DOM's types, which tsc has for the rest, don't describe a service worker. */
const worker = self;
const SITE = new URL(worker.registration.scope);
const PAGES = `${SITE.pathname}pages/`;
const PREFIX = `shamble ${SITE.pathname} `;
/** Paths in the site's folder, which may itself be called `api` or `static`. */
const SITES_OWN = /^(shell\/|engine\/|fonts\/|\w+\.(html|json|webmanifest)$)/;
/** Paths at the root of the host, as the pages write them. */
const ENGINES = /^\/(api|pictures)\//;
/** The pages' fonts are files of the site's own, since `pages.json` holds only text. */
const FONTS = "/static/fonts/";

/** @typedef {{policy: string, files: Record<string, [type: string, text: string]>}} Pack */
/** @type {Promise<Pack> | null} The front page, and every page's scripts and styles. */
let pack = null;

worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "claim") event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method, headers } = event.request;
  if (new URL(url).origin === SITE.origin && method === "GET" && !headers.has("shamble-download"))
    event.respondWith(answer(event.request));
});

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const { pathname, search } = new URL(request.url);
  if (request.mode === "navigate") {
    if (pathname.startsWith(PAGES)) return page(request, pathname.slice(PAGES.length - 1), search);
    // The shell is loading, and may be of another release.
    pack = null;
    const isShell = pathname === SITE.pathname || pathname === `${SITE.pathname}index.html`;
    return (isShell && (await kept(new URL("index.html", SITE)))) || fetch(request);
  }
  if (pathname.startsWith(SITE.pathname) && SITES_OWN.test(pathname.slice(SITE.pathname.length)))
    return (await kept(request.url)) ?? fetch(request);
  if (ENGINES.test(pathname)) return fromEngine(request, pathname + search);
  if (pathname.startsWith(FONTS)) {
    const font = new URL(`fonts/${pathname.slice(FONTS.length)}`, SITE);
    return (await kept(font)) ?? fetch(font);
  }
  return (await packed(pathname)) ?? fetch(request);
}

/** @type {(request: Request, path: string, search: string) => Promise<Response>} */
async function page(request, path, search) {
  if (!(await shells()).length) return Response.redirect(`${SITE}#${path}${search}`);
  const response = (await packed(path)) ?? (await fromEngine(request, path + search));
  response.headers.set("content-security-policy", (await openPack()).policy);
  return response;
}

/** @type {(url: URL | string) => Promise<Response | undefined>} From the release in use. */
async function kept(url) {
  const cacheName = (await caches.keys()).find((name) => name.startsWith(PREFIX));
  if (cacheName && (await caches.match(new URL("release.json", SITE), { cacheName })))
    return caches.match(url, { cacheName });
}

/** @type {(path: string) => Promise<Response | undefined>} */
async function packed(path) {
  const [type, text] = (await openPack()).files[path] ?? [];
  if (type) return new Response(text, { headers: { "content-type": type } });
}

function openPack() {
  const url = new URL("pages.json", SITE);
  pack ??= kept(url)
    .then((response) => response ?? fetch(url, { cache: "no-cache" }))
    .then((response) => response.json());
  return pack;
}

/** @returns {Promise<{postMessage: MessagePort["postMessage"]}[]>} */
async function shells() {
  /** @type {any[]} */
  const windows = await worker.clients.matchAll({ type: "window" });
  return windows.filter(({ url }) => !new URL(url).pathname.startsWith(PAGES));
}

/**
 * Every tab is asked, and only the one that runs the engine answers.
 * @type {(request: Request, path: string) => Promise<Response>}
 */
async function fromEngine(request, path) {
  const answers = (await shells()).map((shell) => {
    const { port1, port2 } = new MessageChannel();
    shell.postMessage({ path, headers: [...request.headers] }, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
  });
  const { body, status, headers } = await Promise.any(answers);
  return new Response(body.byteLength ? body : null, { status, headers });
}
