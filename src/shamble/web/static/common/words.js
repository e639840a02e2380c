/** Numbers and names as a sentence has them. */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, one: string) => string} */
export const counted = (count, one) =>
  `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(100 * share)}%`;
