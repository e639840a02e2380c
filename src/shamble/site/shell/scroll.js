/** A browser restores no frame's scroll on Back, so each entry of the tab's history keeps its own. */

/** Safari allows a page few changes to its history each second. */
const SETTLED_MS = 150;
const USERS_OWN = ["pointerdown", "wheel", "keydown"];

/**
 * Puts the page where it last was at this entry, and notes where it goes from there.
 * @param {Window} page
 * @returns {() => void} Stops both, once the tab is at another entry.
 */
export function followScroll(page) {
  const following = new AbortController();
  const { signal } = following;
  /** @type {number | undefined} */
  const wanted = history.state?.scrollY;
  let isRestoring = Boolean(wanted);
  let timer = 0;

  const endRestoring = () => {
    isRestoring = false;
    growth.disconnect();
  };
  // A page is short until the engine has sent what it lists.
  const growth = new ResizeObserver(() => page.scrollTo({ top: wanted, behavior: "instant" }));
  if (isRestoring) growth.observe(page.document.body);
  for (const name of USERS_OWN)
    page.addEventListener(name, endRestoring, { signal, capture: true });

  const note = () => history.replaceState({ scrollY: page.scrollY }, "");
  const noteSoon = () => {
    clearTimeout(timer);
    if (!isRestoring) timer = setTimeout(note, SETTLED_MS);
  };
  page.addEventListener("scroll", noteSoon, { signal });
  // A link may be followed before the scrolling has settled.
  page.addEventListener("click", note, { signal, capture: true });
  return () => {
    following.abort();
    clearTimeout(timer);
    endRestoring();
  };
}
