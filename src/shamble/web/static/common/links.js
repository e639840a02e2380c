/** Links for other devices, as a code to scan and an address to copy. */

import { icon } from "../art/icons.js";
import { call } from "./api.js";
import { askText, openDialog } from "./dialogs.js";
import { button, el, fill, iconButton, toast } from "./dom.js";
import { LONGEST_NAME } from "./limits.js";

/** @import { Device, Links } from "./protocol.js" */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @type {(links: Links, caption: string) => HTMLElement} */
export function linkCard({ links, problem }, caption) {
  if (!links.length) return el("p", "no-link", icon("warning"), problem);
  const code = el("img", { alt: "The link, as a QR code" });
  const address = el("input", { readOnly: true, ariaLabel: "The link" });
  address.addEventListener("focus", () => address.select());
  let shown = -1;
  const showNext = () => {
    shown = (shown + 1) % links.length;
    code.src = links[shown].qr;
    address.value = links[shown].url;
  };
  const copy = async () => {
    address.select();
    // Pages on plain HTTP have no `clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(address.value);
    else document.execCommand("copy");
    toast("Copied.");
  };
  showNext();
  const other = links.length > 1 && button("", showNext, "Try another address");
  const copier = el("div", "address", address, button("", copy, "Copy"));
  return el("div", "link-card", code, el("div", "stack", el("p", "", caption), copier, other));
}

/** @param {string} opens The page that the code leads to. */
export async function pairDevice(opens = "/") {
  const name = await askText("Pair a device", "What to call it", "My phone", LONGEST_NAME);
  if (name === null) return;
  const caption = "Scan this with that device, and show nobody else: it opens everything.";
  const links = await call("POST", "/devices", { name, opens });
  openDialog(`Pair “${name}”`, "", linkCard(links, caption));
}

/** The host's own phones and tablets, which open everything. */
export async function showDevices() {
  const [list, reach] = [el("ul", "rows"), el("div", "reach")];
  const refresh = async () => {
    /** @type {[Device[], {addresses: string[], public_url: string}]} */
    const [devices, network] = await Promise.all([
      call("GET", "/devices"),
      call("GET", "/network"),
    ]);
    fill(list, ...devices.map(row));
    const close = () => call("DELETE", "/network").then(refresh);
    const open = network.addresses.length > 0;
    const state = open
      ? `Open to your network, at ${network.addresses.join(" and ")}.`
      : "Closed to your network until you invite someone or pair a device.";
    const proxy = network.public_url && ` Reached from outside at ${network.public_url}.`;
    fill(reach, el("small", "", state, proxy), open && button("", close, "Close the network"));
  };
  /** @param {Device} device */
  const row = ({ id, name, paired }) =>
    el(
      "li",
      "",
      el("span", "", el("b", "", name), el("small", "", `Paired ${DAY.format(paired * 1000)}`)),
      iconButton("trash", `Unpair ${name}`, () => call("DELETE", `/devices/${id}`).then(refresh)),
    );
  const pair = () => pairDevice().then(refresh);
  await refresh();
  openDialog(
    "Your devices",
    "",
    el("p", "", "A paired phone or tablet can do all that this browser can, until you unpair it."),
    list,
    button("primary", pair, icon("plus"), "Pair a device"),
    reach,
  );
}
