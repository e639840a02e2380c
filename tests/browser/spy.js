// Notes each page's faults where the next page can still read them.
{
  const read = () => JSON.parse(sessionStorage.getItem("faults") ?? "[]");
  const note = (fault) =>
    sessionStorage.setItem("faults", JSON.stringify([...read(), `${location.pathname}: ${fault}`]));
  // Leaving a page fails the requests that it still has out.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  addEventListener("pageshow", () => (isLeaving = false));
  addEventListener(
    "error",
    ({ message, target }) => {
      // The browser says this when it puts a resize off until the next frame.
      if (!isLeaving && !message?.startsWith("ResizeObserver loop")) note(message ?? target.outerHTML);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => isLeaving || note(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`blocked ${blockedURI}`));
  window.takeFaults = () => {
    const faults = read();
    sessionStorage.removeItem("faults");
    return faults;
  };
}

// WebKit stands in for the oldest iPhone that the pages support, which has none of these.
if (navigator.vendor.startsWith("Apple")) {
  delete CanvasRenderingContext2D.prototype.reset;
  delete CanvasRenderingContext2D.prototype.letterSpacing;
  delete Element.prototype.checkVisibility;
  delete Element.prototype.requestFullscreen;
  delete Document.prototype.fullscreenEnabled;
  delete Document.prototype.startViewTransition;
  delete AbortSignal.any;
  delete URL.canParse;
  delete URL.parse;
  delete window.requestIdleCallback;
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"])
    delete HTMLElement.prototype[name];
}
