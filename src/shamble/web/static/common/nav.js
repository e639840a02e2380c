/** The one navigation. Importing this module puts it at the top of the page. */

import { el } from "./dom.js";
import { PATH } from "./transport.js";

const SECTIONS = { Play: "/", Lab: "/lab", Deck: "/deck", Maps: "/maps" };

const here = `/${PATH.split("/")[1]}`;
const links = Object.entries(SECTIONS).map(([name, href]) =>
  el("a", { href, ariaCurrent: href === here ? "page" : null }, name),
);
const logo = el("img", { src: "/static/art/logo.svg", alt: "Shamble" });

document.body.prepend(
  el(
    "nav",
    { className: "sections", ariaLabel: "Shamble" },
    el("a", { href: "/", className: "logo" }, logo),
    ...links,
  ),
);
