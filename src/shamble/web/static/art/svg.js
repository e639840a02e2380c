/**
 * Builds an SVG element without markup, which the page's content security policy would refuse.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...SVGElement} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * One stroke of a glyph. A line takes the colour of the text round it.
 * @param {import("./glyphs/shapes.js").Stroke} stroke
 */
export function path(stroke) {
  if (typeof stroke === "string") return svg("path", { d: stroke, "fill-rule": "evenodd" });
  return svg("path", {
    d: stroke.d,
    fill: "none",
    stroke: "currentColor",
    "stroke-width": stroke.width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}
