/** How much of the map the dice, the buttons, the hint and a tall dock are hiding at this moment. */

import { byId } from "../../common/dom.js";

/** @import { Point } from "../../common/protocol.js" */
/** @import { Panels } from "../map/camera.js" */

/** @param {Iterable<Element>} elements */
const boxes = (elements) =>
  [...elements].map((each) => each.getBoundingClientRect()).filter(({ height }) => height > 0);

/** @type {(clearHeight: number) => Panels} The dock's least height is already out of the clear part. */
export function coveringPanels(clearHeight) {
  const map = byId("map").getBoundingClientRect();
  const tray = boxes(byId("tray").children);
  const below = boxes([byId("hint"), byId("dock")]);
  return {
    tray: [
      Math.max(0, ...tray.map(({ right }) => right - map.left)),
      Math.max(0, ...tray.map(({ bottom }) => bottom - map.top)),
    ],
    bottom: Math.max(0, ...below.map(({ top }) => map.top + clearHeight - top)),
  };
}

/** @returns {Point} How far the map's buttons reach from its top right corner. */
export function toolsReach() {
  const [map, tools] = [byId("map").getBoundingClientRect(), boxes(byId("tools").children)];
  return [
    Math.max(0, ...tools.map(({ left }) => map.right - left)),
    Math.max(0, ...tools.map(({ bottom }) => bottom - map.top)),
  ];
}
