/** An invention as it is read: its name, and its sentence. */

import { icon } from "../art/icons.js";
import { badgePicture } from "../art/pieces/badges.js";
import { addStyles, el } from "../common/dom.js";

/** @import { Child } from "../common/dom.js" */
/** @import { InForce } from "./protocol.js" */

addStyles("inventing.css");

/** @param {InForce} invented */
export const tableOf = ({ key }) => key.split(".")[0];

/** @type {(invented: InForce, ...controls: Child[]) => HTMLElement} */
export function inventionCard(invented, ...controls) {
  const { name, sentence, badge } = invented;
  const symbol = badge ? badgePicture(badge) : icon(invented.icon);
  return el("li", "", symbol, el("p", "", el("b", "", name), sentence), ...controls);
}

/** @param {HTMLElement[]} cards */
export const cardList = (cards) => el("ul", "invented", ...cards);
