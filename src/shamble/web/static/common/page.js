/** The states that any page may be in: loading, empty, or unable to load. */

import { icon } from "../art/icons.js";
import { button, el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {(glyph: string, title: string, ...rest: Child[]) => HTMLElement} */
export const notice = (glyph, title, ...rest) =>
  el("section", "panel notice", icon(glyph), el("h2", "", title), ...rest);

/**
 * Shows the page once what it needs has come. If that fails, a notice takes the page's place.
 * @template T
 * @param {Promise<T>} needed
 * @param {(arrived: T) => unknown} [show]
 */
export async function whenLoaded(needed, show) {
  const [main] = document.getElementsByTagName("main");
  /** @param {Error} error */
  const fail = ({ message }) => {
    const again = button("primary", () => location.reload(), "Try again");
    const reason = el("p", { role: "alert" }, message);
    for (const part of main.querySelectorAll(":scope > :not(.heading)")) part.remove();
    main.append(notice("warning", "This page didn't load", reason, again));
  };
  await needed.finally(() => main.removeAttribute("aria-busy")).then(show, fail);
}

/** @param {() => unknown} refresh For when the Back button brings the page out of the browser's cache. */
export function onReturn(refresh) {
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}
