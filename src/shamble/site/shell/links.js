/** The links of the page in the frame. They are written for a server at the root of its host. */

import { resolve, SITE, tabAddress, tabUrl } from "./addresses.js";

/**
 * @param {Window} page
 * @param {{here: () => string, go: (address: string) => void, save: (path: string) => void}} shell
 */
export function takeOverLinks(page, shell) {
  /** @param {Event} event */
  const linkIn = ({ target }) => {
    const link = /** @type {Element} */ (target).closest?.("a");
    const href = link?.getAttribute("href") ?? "";
    if (!link) return {};
    if (href.startsWith("/api/")) return { file: href };
    if (href.startsWith(SITE.href)) return { link, address: tabAddress(link) };
    return /^[/#]/.test(href) ? { link, address: resolve(href, shell.here()) } : {};
  };

  // A link may be about to be copied, or opened in another tab.
  for (const name of ["pointerdown", "focusin"])
    page.addEventListener(name, (event) => {
      const { link, address } = linkIn(event);
      if (link) link.href = tabUrl(address);
    });
  // A file has no address that works outside this tab.
  for (const name of ["contextmenu", "auxclick"])
    page.addEventListener(name, (event) => linkIn(event).file && event.preventDefault());

  page.addEventListener("click", (event) => {
    const { file, address } = linkIn(event);
    const isForAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.defaultPrevented || !(file || (address && !isForAnotherTab))) return;
    event.preventDefault();
    if (file) shell.save(file);
    else if (address) shell.go(address);
  });
}
