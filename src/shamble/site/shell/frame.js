/**
 * The frame that shows Shamble's pages, so that the shell and its engine outlast each of them.
 * The tab keeps all of the history, as browsers lose a frame's own when the tab is reloaded.
 */

import { frameAddress, frameUrl, pathOf, resolve, tabAddress, tabUrl } from "./addresses.js";
import { saveFile } from "./files.js";
import { takeOverLinks } from "./links.js";
import { followScroll } from "./scroll.js";
import { cover } from "./status.js";

/** @import { Shell, ShellFrame, Socket } from "../../web/static/common/transport.js" */
/** @import { Engine } from "./engine.js" */

export class Frame {
  /** @type {ShellFrame} */
  #element = Object.assign(document.createElement("iframe"), { title: "Shamble" });
  #engine;
  #on;
  #stopFollowing = () => {};

  /**
   * @param {Engine} engine
   * @param {object} on
   * @param {(path: string) => Promise<void>} on.arriving The page loads when this resolves.
   * @param {Shell["tell"]} on.news
   */
  constructor(engine, on) {
    this.#engine = engine;
    this.#on = on;
  }

  get #address() {
    return tabAddress(location);
  }

  get path() {
    return pathOf(this.#address);
  }

  open() {
    this.#element.connect = () => this.#connect();
    cover.after(this.#element);
    addEventListener("popstate", () => this.#load());
    this.#load();
  }

  close() {
    this.#element.remove();
  }

  /** @type {(address: string, replace?: boolean) => void} */
  #go(address, replace = false) {
    const next = resolve(address, this.#address);
    if (replace || next === this.#address) history.replaceState(null, "", tabUrl(next));
    else history.pushState(null, "", tabUrl(next));
    this.#load();
  }

  async #load() {
    const address = this.#address;
    this.#stopFollowing();
    await this.#on.arriving(this.path);
    const page = this.#element.contentWindow;
    if (address !== this.#address || !page) return;
    // A move to a fragment of the same page loads nothing, so no page will connect.
    const staysOpen =
      address.includes("#") && frameAddress(page.location).split("#")[0] === address.split("#")[0];
    page.location.replace(frameUrl(address));
    if (staysOpen) this.#stopFollowing = followScroll(page);
  }

  /** @returns {Shell} What the page that has just loaded may ask of the shell. */
  #connect() {
    const page = /** @type {Window} */ (this.#element.contentWindow);
    const here = () => frameAddress(page.location);
    takeOverLinks(page, {
      here,
      go: (address) => this.#go(address),
      save: (path) => saveFile(this.#engine, path),
    });
    followTitle(page.document);
    // The frame is clear of these already.
    for (const inset of ["--notch", "--home-bar"])
      page.document.documentElement.style.setProperty(inset, "0px");
    this.#stopFollowing = followScroll(page);
    cover.hidden = true;
    page.focus();

    /** @type {Socket[]} */
    const sockets = [];
    page.addEventListener("pagehide", () => {
      for (const socket of sockets) socket.close();
    });
    return {
      path: pathOf(here()),
      fetch: (path, options) => this.#engine.fetch(path, options),
      openSocket: (path) => {
        const socket = this.#engine.openSocket(path);
        sockets.push(socket);
        return socket;
      },
      go: (address, replace) => this.#go(resolve(address, here()), replace),
      readAddress: () => history.replaceState(history.state, "", tabUrl(here())),
      tell: this.#on.news,
    };
  }
}

/** @param {Document} page */
function followTitle(page) {
  const copy = () => {
    document.title = page.title;
  };
  new MutationObserver(copy).observe(page.head, { childList: true, subtree: true });
  copy();
}
