/** Icons for the page. They take the colour of the text round them, and their size from CSS. */

import { glyph } from "./glyphs/catalogue.js";
import { BOX } from "./glyphs/shapes.js";
import { path, svg } from "./svg.js";

/**
 * @param {string} name An unknown name gets a neutral icon.
 * @returns {SVGSVGElement}
 */
export function icon(name) {
  const { strokes, tilt } = glyph(name);
  return svg(
    "svg",
    { class: "icon", viewBox: `0 0 ${BOX} ${BOX}`, fill: "currentColor", "aria-hidden": "true" },
    svg("g", { transform: `rotate(${tilt} ${BOX / 2} ${BOX / 2})` }, ...strokes.map(path)),
  );
}
