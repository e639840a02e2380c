/** The page on a TV: large, with no controls but two that show while a pointer moves. */

import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { linkCard, TV_INVITATION } from "../common/links.js";
import { TABLE } from "./address.js";

const AWAKE_MS = 3000;

export async function setUpTv() {
  const fillScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const remote = el("div", "remote", button("", fillScreen, icon("fit"), "Full screen"));
  document.body.classList.add("tv");
  document.body.append(remote);

  let timer = 0;
  const wake = () => {
    document.body.classList.add("awake");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove("awake"), AWAKE_MS);
  };
  for (const event of ["pointermove", "pointerdown", "keydown"]) addEventListener(event, wake);
  const keepLit = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", keepLit);
  keepLit();

  // The host's own browser can invite. Any other can only pass on the invitation that it came by.
  const cameBy = sessionStorage.getItem(TV_INVITATION);
  if (!cameBy && !(await call("GET", "/network").catch(() => null))) return;
  const showCode = async () => {
    const links = await (cameBy
      ? call("GET", `${cameBy}/link`)
      : call("POST", `${TABLE}/invitation`, {}));
    openDialog(
      "Join the game",
      "poster",
      linkCard(links, "Scan it, type a name and take a figure."),
    );
  };
  remote.prepend(button("", showCode, icon("invite"), "Show the join code"));
}
