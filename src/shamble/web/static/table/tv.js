/** The page on a TV: large, with no controls but two that show while a pointer moves. */

import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { keepAwake } from "../common/awake.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { linkCard } from "../common/links.js";
import { TABLE } from "./address.js";

/** @import { Links } from "../common/protocol.js" */

const REMOTE_SHOWN_MS = 3000;
const REFRESH_MS = 3000;

export async function setUpTv() {
  const fillScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  // An iPhone has no full screen.
  const full = document.fullscreenEnabled && button("", fillScreen, icon("fit"), "Full screen");
  const remote = el("div", "remote", full);
  document.body.classList.add("tv");
  document.body.append(remote);
  keepAwake();

  let timer = 0;
  const showRemote = () => {
    document.body.classList.add("awake");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove("awake"), REMOTE_SHOWN_MS);
  };
  for (const event of ["pointermove", "pointerdown", "keydown"])
    addEventListener(event, showRemote);

  // The host's own browser can invite, and a TV can read the invitation. A player's can do neither.
  const read = () => call("GET", `${TABLE}/invitation`);
  const isHosts = await call("GET", "/network").catch(() => null);
  if (!isHosts && !(await read().catch(() => null))) return;
  const show = async () =>
    showCode(await (isHosts ? call("POST", `${TABLE}/invitation`, {}) : read()), read);
  remote.prepend(button("", show, icon("invite"), "Show the join code"));
}

/** @type {(links: Links, read: () => Promise<Links>) => void} It follows any renewal. */
function showCode(links, read) {
  const poster = el("div", "");
  let shown = "";
  /** @param {Links} now */
  const draw = (now) => {
    if (JSON.stringify(now.links) === shown) return;
    shown = JSON.stringify(now.links);
    fill(poster, linkCard(now, "Scan it, type a name and take a figure."));
  };
  draw(links);
  const timer = setInterval(() => read().then(draw, () => {}), REFRESH_MS);
  const dialog = openDialog("Join the game", "poster", poster);
  dialog.addEventListener("close", () => clearInterval(timer));
}
