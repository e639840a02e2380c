/** The region's picture, with a numbered pin wherever a choice leads. */

import { button, byId, el, fill } from "../common/dom.js";
import { CAMPAIGN } from "./client.js";

/** @import { CampaignPage, Place } from "./protocol.js" */

/**
 * @param {CampaignPage} page
 * @param {(choice: number) => void} select
 * @returns {Map<number, HTMLElement>} The pins, by the number of their choice.
 */
export function showRegion({ view, sheet, step }, select) {
  const [left, top, right, bottom] = sheet;
  const { places, route, outing } = view;
  /** @type {(element: HTMLElement, place: Place) => HTMLElement} */
  const pinned = (element, { x, y }) => {
    element.style.left = `${(100 * (x - left)) / (right - left)}%`;
    element.style.top = `${(100 * (y - top)) / (bottom - top)}%`;
    return element;
  };
  const pins = new Map();
  for (const [index, { place, title }] of view.choices.entries()) {
    if (place === view.here) continue;
    const pin = button("pin", () => select(index), `${index + 1}`);
    pin.ariaLabel = `${index + 1}, on the map: ${title}`;
    pins.set(index, pinned(pin, places[place]));
  }
  const travelled = route.map((id) => places[id].name).join(", then ");
  const frame = byId("region");
  // The same element shows the old picture until the new one has come.
  const picture = Object.assign(frame.querySelector("img") ?? el("img", {}), {
    src: `/api${CAMPAIGN}/region.svg?step=${step}`,
    alt: `A map of the region. The route so far: ${travelled}. Safety is ${places.at(-1)?.name}.`,
    width: right - left,
    height: bottom - top,
  });
  const target = outing && pinned(el("span", "target"), places[outing.place]);
  fill(frame, el("div", "sheet", picture, target, ...pins.values()));
  // A phone shows part of the map, which should have the party and the roads ahead of it.
  const across = (places[view.here].x - left) / (right - left);
  frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 4;
  return pins;
}
