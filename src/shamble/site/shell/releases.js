/**
 * The site's files, kept for use with no network. Each release has a cache of its own, which gets
 * its `release.json` last. The service worker serves from the oldest, so a newer release takes
 * over only when the older is deleted.
 */

import { SITE } from "./addresses.js";

/** @typedef {{size: number, sha256: string, type: string}} File */
/**
 * @typedef {object} Release What `scripts/site/shell.py` lists.
 * @property {string} version
 * @property {Record<string, File>} start The files that a game needs.
 * @property {Record<string, File>} later The rest, such as what prints.
 */

const LISTING = new URL("release.json", SITE);
const PREFIX = `shamble ${SITE.pathname} `;

/** A file didn't come from the host, or didn't come whole. */
export class DownloadError extends Error {}

/** @returns {Promise<Release[]>} Those that are ready, with the one in use first. */
export async function keptReleases() {
  const listings = (await cacheNames()).map(async (cacheName) => {
    const response = await caches.match(LISTING, { cacheName });
    return response ? [await response.json()] : [];
  });
  return (await Promise.all(listings)).flat();
}

/** @returns {Promise<Release>} The one that the host has now. */
export async function newestRelease() {
  const response = await fromHost(LISTING).catch(() => null);
  const release = response?.ok && (await response.json().catch(() => null));
  if (!release?.version) throw new DownloadError("release.json");
  return release;
}

/**
 * Keeps some of a release's files, and then marks it as ready. It goes on from any earlier attempt.
 * @param {Release} release
 * @param {Record<string, File>} files
 * @param {(share: number) => void} [progress]
 */
export async function keep(release, files, progress) {
  const cache = await caches.open(PREFIX + release.version);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded += bytes;
    progress?.(Math.min(1, loaded / total));
  };
  const copies = Object.entries(files).map(async ([name, file]) => {
    const url = new URL(name, SITE);
    if (await cache.match(url)) return count(file.size);
    // An older release often has the same file.
    const older = await caches.match(url);
    if (older?.headers.get("etag") === file.sha256) return cache.put(url, older);
    // The host's own media types aren't relied on.
    const headers = { "content-type": file.type, etag: file.sha256 };
    await cache.put(url, new Response(await download(url, file, count), { headers }));
  });
  await Promise.all(copies);
  await cache.put(LISTING, new Response(JSON.stringify(release)));
}

/** Whether every file of the release in use is kept, and not just those that a game needs. */
export async function isAllKept() {
  const [inUse] = await keptReleases();
  if (!inUse) return false;
  const cacheName = PREFIX + inUse.version;
  const kept = Object.keys(inUse.later).map((name) =>
    caches.match(new URL(name, SITE), { cacheName }),
  );
  return (await Promise.all(kept)).every(Boolean);
}

/** @param {Release[]} releases Every other is deleted. */
export async function keepOnly(...releases) {
  const wanted = releases.map(({ version }) => PREFIX + version);
  for (const name of await cacheNames()) if (!wanted.includes(name)) await caches.delete(name);
}

/** @type {(release: Release, files: Record<string, File>) => Promise<void>} */
export async function dropLargest(release, files) {
  const [[name]] = Object.entries(files).sort(([, a], [, b]) => b.size - a.size);
  await (await caches.open(PREFIX + release.version)).delete(new URL(name, SITE));
}

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @type {(url: URL, file: File, count: (bytes: number) => void) => Promise<ArrayBuffer>} */
async function download(url, { sha256, type }, count) {
  const content = await read(url, count).catch(() => null);
  // Some hosts add to each HTML page that they serve.
  if (content && (type === "text/html" || (await digest(content)) === sha256)) return content;
  throw new DownloadError(url.pathname);
}

/** @type {(url: URL, count: (bytes: number) => void) => Promise<ArrayBuffer | null>} */
async function read(url, count) {
  const { ok, body } = await fromHost(url);
  if (!ok || !body) return null;
  const [reader, chunks] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    count(next.value.length);
  }
  return new Blob(chunks).arrayBuffer();
}

/** @param {URL} url The header has the service worker stand aside. */
const fromHost = (url) => fetch(url, { cache: "no-cache", headers: { "shamble-download": "yes" } });

/** @param {ArrayBuffer} content */
async function digest(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
