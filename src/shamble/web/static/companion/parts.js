/** Small pieces that several of the companion's panels show. */

import { button, el } from "../common/dom.js";

/** @type {(label: string, options: {label: string, isChosen: boolean, choose: () => void}[]) => HTMLElement} */
export function chips(label, options) {
  const buttons = options.map(({ label, isChosen, choose }) =>
    Object.assign(button("", choose, label), { ariaPressed: `${isChosen}` }),
  );
  return el("div", { className: "chips", role: "group", ariaLabel: label }, ...buttons);
}
