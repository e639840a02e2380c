/** What this device's owner prefers. */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} key That of a switch that this browser remembers. It is off at first. */
export const isSwitchedOn = (key) => localStorage.getItem(key) !== null;

/** @type {(key: string, on: boolean) => void} */
export function setSwitch(key, on) {
  if (on) localStorage.setItem(key, "yes");
  else localStorage.removeItem(key);
}
