/**
 * An address is a page's path, query and fragment, as the installed Shamble has it. The tab shows
 * it after a `#`, so that a static host needs to know of only one page.
 */

/** The site's folder. */
export const SITE = new URL("..", import.meta.url);

/** The service worker answers for every page under this. */
const PAGES = `${SITE.pathname}pages`;

/** @type {(url: URL | Location) => string} */
const addressIn = ({ pathname, search, hash }) => pathname + search + hash;

/** @type {(address: string, from?: string) => string} */
export function resolve(address, from = "/") {
  const base = new URL(from, SITE);
  try {
    return addressIn(new URL(address, base));
  } catch {
    return addressIn(base);
  }
}

/** @type {(address: string) => string} */
export const pathOf = (address) => address.split(/[?#]/)[0];

/** @type {(address: string) => string} */
export const tabUrl = (address) => (address === "/" ? SITE.href : `${SITE}#${address}`);

/** @type {(url: {hash: string}) => string} */
export const tabAddress = ({ hash }) => (hash.startsWith("#/") ? resolve(hash.slice(1)) : "/");

/** @type {(address: string) => string} */
export const frameUrl = (address) => SITE.origin + PAGES + address;

/** @type {(location: Location) => string} */
export const frameAddress = (location) => addressIn(location).slice(PAGES.length);
