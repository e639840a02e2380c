/** Numbers and names as a sentence has them. */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, one: string) => string} */
export const counted = (count, one) =>
  `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {string} key A key or a kind, which becomes a label. */
export const worded = (key) => capital(key).replaceAll("_", " ");

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} milliseconds Since 1970. */
export const dated = (milliseconds) => WHEN.format(milliseconds);

/** @type {(name: string) => string} As the server spells a name. */
export const plainName = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .toLowerCase();

const LIST = new Intl.ListFormat("en");

/** @type {(names: string[]) => string} Such as "Ann, Bo, and Cy". */
export const inList = (names) => LIST.format(names);
