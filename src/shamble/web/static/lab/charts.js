/** Charts in SVG, redrawn to the width that they are given. A touch reads off the values. */

import { svg } from "../art/svg.js";
import { el, fill } from "../common/dom.js";
import { worded } from "../common/words.js";

/** @import { Estimate } from "../common/protocol.js" */
/** @import { Chart } from "./protocol.js" */
/** @typedef {{x: (index: number) => number, y: (value: number) => number, slot: number}} Scale */

const COLOURS = [
  "#ffb84d",
  "#6fc3f2",
  "#9fe08a",
  "#f58fd0",
  "#ff9084",
  "#b9a4ff",
  "#63dcc6",
  "#f2ef7a",
  "#5f86ff",
  "#e9e4d8",
  "#e5484d",
  "#35b45f",
  "#c95df0",
  "#b98a5e",
  "#8c99a8",
];
const MARGIN = { left: 46, right: 14, top: 12, bottom: 44 };

/**
 * @param {Chart} chart
 * @param {{height?: number, chosen?: string, choose?: (name: string) => void}} [settings]
 *   With `chosen`, that series stands out and the others fall back.
 */
export function chartOf(chart, { height = 260, chosen = "", choose } = {}) {
  if (chart.kind === "grid") return grid(chart);
  const plot = el("div", { className: "plot", role: "img", ariaLabel: chart.title });
  const doubtful = chart.series.some(({ points }) => points.some((p) => p && p.low < p.high));
  const key = `${chart.kind === "bars" ? "Whiskers" : "Bands"} are 95% intervals. `;
  const readout = el("p", "readout", doubtful && key, "Touch the chart to read it.");
  const names = chart.series.map(({ name }) => name);
  /** @param {string} name */
  const colour = (name) => {
    if (name === chosen) return COLOURS[0];
    const spare = chosen ? COLOURS.slice(1) : COLOURS;
    return spare[names.indexOf(name) % spare.length];
  };
  /** @param {number} index */
  const read = (index) => {
    const values = chart.series.flatMap(({ name, points }) => {
      const point = (!chosen || name === chosen) && points[index];
      return point ? [`${worded(name)} ${spoken(chart, point)}`] : [];
    });
    const place = `${chart.x_label} ${chart.xs[index]}`.trim();
    readout.textContent = `${place}: ${values.join("; ") || "nothing"}`;
  };
  plot.style.height = `${height}px`;
  new ResizeObserver(() => {
    if (plot.clientWidth) fill(plot, draw(chart, plot.clientWidth, height, colour, chosen, read));
  }).observe(plot);
  const keys = chart.series.map(({ name }) => {
    const swatch = el("i", "");
    swatch.style.background = colour(name);
    if (!choose) return el("span", "", swatch, name);
    const pressed = { ariaPressed: `${name === chosen}`, onclick: () => choose(name) };
    return el("button", pressed, swatch, worded(name));
  });
  return el("div", "chart", plot, readout, keys.length > 1 && el("div", "legend", ...keys));
}

/**
 * @param {Chart} chart
 * @param {number} width
 * @param {number} height
 * @param {(name: string) => string} colour
 * @param {string} chosen
 * @param {(index: number) => void} read
 */
function draw(chart, width, height, colour, chosen, read) {
  const { left, top } = MARGIN;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const highs = chart.series.flatMap(({ points }) => points.map((point) => point?.high ?? 0));
  const ticks = ticksTo(Math.max(...highs, chart.target ?? 0), chart.percent);
  const xs = chart.kind === "lines" ? chart.xs.map(Number) : chart.xs.map((_, index) => index);
  const pad = chart.kind === "bars" || xs.length === 1 ? 0.5 : 0;
  const slot = (right - left) / (xs[xs.length - 1] - xs[0] + 2 * pad);
  /** @type {Scale} */
  const scale = {
    x: (index) => left + (xs[index] - xs[0] + pad) * slot,
    y: (value) => bottom - (value / ticks[ticks.length - 1]) * (bottom - top),
    slot,
  };
  const rules = ticks.flatMap((tick) => [
    svg("path", { class: "rule", d: `M${left} ${scale.y(tick)}H${right}` }),
    text(
      chart.percent ? `${+(100 * tick).toFixed(1)}%` : `${tick}`,
      left - 8,
      scale.y(tick) + 4,
      "end",
    ),
  ]);
  let taken = -Infinity;
  const labels = chart.xs.flatMap((label, index) => {
    const half = 4 * `${chart.kind === "lines" ? chart.xs.at(-1) : label}`.length + 4;
    if (scale.x(index) - half < taken) return [];
    taken = scale.x(index) + half;
    return [text(`${label}`, scale.x(index), bottom + 18, "middle")];
  });
  const marks = chart.series.map(({ name, points }, index) => {
    const shapes =
      chart.kind === "lines"
        ? line(points, scale)
        : bars(points, scale, index, chart.series.length);
    const rank = name === chosen ? "chosen" : chosen && "behind";
    return svg("g", { color: colour(name), class: rank }, ...shapes);
  });
  const target = chart.target === null ? [] : [scale.y(chart.target)];
  const cursor = svg("path", { class: "cursor" });
  const picture = svg(
    "svg",
    { width, height },
    ...rules,
    ...labels,
    text(chart.x_label, (left + right) / 2, height - 5, "middle"),
    ...marks.sort((a, b) => +a.matches(".chosen") - +b.matches(".chosen")),
    ...target.flatMap((y) => [
      svg("path", { class: "target", d: `M${left} ${y}H${right}` }),
      text("Wanted", right, y - 6, "end"),
    ]),
    cursor,
  );
  picture.onpointerdown = picture.onpointermove = ({ clientX }) => {
    const at = clientX - picture.getBoundingClientRect().x;
    const gaps = xs.map((_, index) => Math.abs(scale.x(index) - at));
    const nearest = gaps.indexOf(Math.min(...gaps));
    cursor.setAttribute("d", `M${scale.x(nearest)} ${top}V${bottom}`);
    read(nearest);
  };
  return picture;
}

/** @type {(points: (Estimate | null)[], scale: Scale) => SVGElement[]} */
function line(points, { x, y }) {
  const known = points.flatMap((point, index) => (point ? [{ ...point, at: x(index) }] : []));
  /** @param {keyof Estimate} which */
  const along = (which) => known.map((point) => `${point.at},${y(point[which])}`);
  const dotted = known.length === 1 || known.some(({ low, high }) => low < high) ? known : [];
  return [
    svg("polygon", { class: "band", points: `${[...along("high"), ...along("low").reverse()]}` }),
    svg("polyline", { points: `${along("value")}` }),
    ...dotted.map(({ at, value }) => svg("circle", { cx: at, cy: y(value), r: 3.5 })),
  ];
}

/** @type {(points: (Estimate | null)[], scale: Scale, nth: number, of: number) => SVGElement[]} */
function bars(points, { x, y, slot }, nth, of) {
  const width = Math.min(64, (0.78 * slot) / of);
  return points.flatMap((point, index) => {
    if (!point) return [];
    const [middle, top] = [x(index) + (nth - (of - 1) / 2) * width, y(point.value)];
    const size = { width: Math.max(1, width - 1), height: y(0) - top, rx: Math.min(4, width / 5) };
    return [
      svg("rect", { x: middle - width / 2, y: top, ...size }),
      svg("path", { class: "whisker", d: `M${middle} ${y(point.low)}V${y(point.high)}` }),
    ];
  });
}

/** @param {Chart} chart */
function grid(chart) {
  const values = chart.series.flatMap(({ points }) => points.map((point) => point?.value ?? 0));
  const most = chart.percent ? 1 : Math.max(...values) || 1;
  /** @param {Estimate | null} point */
  const cell = (point) => {
    if (!point) return el("td", "");
    const element = el("td", { title: spoken(chart, point) }, number(chart, point.value, 0));
    const share = point.value / most;
    // The middle shades are skipped, as neither light nor dark figures would show on them.
    const strength = share < 0.5 ? 70 * share : 35 + 65 * share;
    element.style.background = `color-mix(in srgb, var(--amber) ${strength}%, var(--raised))`;
    element.classList.toggle("bright", share >= 0.5);
    return element;
  };
  const rows = chart.series.map(({ name, points }) =>
    el("tr", "", el("th", { scope: "row" }, name), ...points.map(cell)),
  );
  const top = el(
    "tr",
    "",
    el("td", ""),
    ...chart.xs.map((x) => el("th", { scope: "col" }, `${x}`)),
  );
  return el(
    "div",
    "chart",
    el("div", { className: "scroller", tabIndex: 0 }, el("table", "heat", top, ...rows)),
    el("p", "readout", `Across: ${chart.x_label}. Down: ${chart.y_label}.`),
  );
}

/** @type {(most: number, percent: boolean) => number[]} Round numbers, from 0 to at least `most`. */
function ticksTo(most, percent) {
  if (!most || (percent && most > 0.8)) return [0, 0.25, 0.5, 0.75, 1];
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = power * ([1, 2, 5].find((each) => 5 * each * power >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, n) => +(n * step).toPrecision(6));
}

/** @type {(words: string, x: number, y: number, anchor: string) => SVGElement} */
function text(words, x, y, anchor) {
  return Object.assign(svg("text", { x, y, "text-anchor": anchor }), { textContent: words });
}

/** @type {(chart: Chart, value: number, places?: number) => string} */
function number(chart, value, places = 1) {
  return chart.percent ? `${(100 * value).toFixed(places)}%` : `${+value.toPrecision(3)}`;
}

/** @type {(chart: Chart, point: Estimate) => string} */
function spoken(chart, { value, low, high }) {
  const doubt = low < high ? ` (${number(chart, low)} to ${number(chart, high)})` : "";
  return number(chart, value) + doubt;
}
