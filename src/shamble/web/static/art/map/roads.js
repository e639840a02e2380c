/** Kerbs, lines, crossings and ironwork, all of which stop short of junctions. */

import { fade, steps } from "../brush.js";
import { Random } from "../random.js";
import { overlap, transposed } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Rect } from "../types.js" */
/** @typedef {[start: number, end: number]} Stretch */

const KERB = 10;
const ZEBRA = 84;

/** @type {(brush: Brush, palette: Palette, road: Rect, roads: Rect[]) => void} */
export function paintRoadMarkings(brush, palette, road, roads) {
  const meeting = roads.filter((other) => other !== road && overlap(road, other, 2));
  brush.isolated(() => {
    // Everything below thinks of a road as running left to right.
    if (road.h <= road.w) return paintLengthways(brush, palette, road, meeting);
    brush.ctx.transform(0, 1, 1, 0, 0, 0);
    paintLengthways(brush, palette, transposed(road), meeting.map(transposed));
  });
}

/** @type {(brush: Brush, palette: Palette, road: Rect, meeting: Rect[]) => void} */
function paintLengthways(brush, palette, road, meeting) {
  const random = new Random(road.x, road.y);
  const [top, middle, bottom] = [road.y, road.y + road.h / 2, road.y + road.h];
  const above = meeting.filter((other) => other.y < top);
  const below = meeting.filter((other) => other.y + other.h > bottom);
  const junctions = [...above, ...below];
  // A mere bend has no zebra crossing: one road or the other must run on past it.
  const crossings = junctions.filter(
    (other) =>
      (above.includes(other) && below.includes(other)) ||
      (other.x > road.x + 2 && other.x + other.w < road.x + road.w - 2),
  );

  for (const stretch of clearOf(road, above)) paintKerb(brush, palette, stretch, top, 1);
  for (const stretch of clearOf(road, below)) paintKerb(brush, palette, stretch, bottom, -1);

  for (let [start, end] of clearOf(road, junctions)) {
    if (end - start > ZEBRA * 5) {
      if (crossings.some(({ x, w }) => Math.abs(x + w - start) <= 2)) {
        paintZebra(brush, palette, road, start + ZEBRA);
        start += ZEBRA * 1.6;
      }
      if (crossings.some(({ x }) => Math.abs(x - end) <= 2)) {
        paintZebra(brush, palette, road, end - ZEBRA);
        end -= ZEBRA * 1.6;
      }
    }
    if (end - start < 160) continue;
    for (const x of steps(start + 65, end - 65, 125)) {
      brush.box(x, middle, 66, 8).fill(fade(palette.warningPaint, random.between(0.5, 0.8)));
    }
    for (let x = start + random.between(150, 500); x < end - 60; x += random.between(600, 1100)) {
      paintManhole(brush, palette, x, middle + (random.pick([-1, 1]) * road.h) / 4);
    }
  }
}

/**
 * The stretches of a road that none of the others cross.
 * @type {(road: Rect, others: Rect[]) => Stretch[]}
 */
function clearOf(road, others) {
  /** @type {Stretch[]} */
  const stretches = [];
  let start = road.x;
  for (const other of others.toSorted((a, b) => a.x - b.x)) {
    stretches.push([start, other.x]);
    start = Math.max(start, other.x + other.w);
  }
  stretches.push([start, road.x + road.w]);
  return stretches.filter(([from, to]) => to > from);
}

/** @type {(brush: Brush, palette: Palette, stretch: Stretch, edge: number, inward: number) => void} */
function paintKerb(brush, { kerb, shadow, metal }, [start, end], edge, inward) {
  const [middle, length, y] = [(start + end) / 2, end - start, edge + (inward * KERB) / 2];
  for (const gutter of [7, 22]) {
    brush.box(middle, edge + inward * (KERB + gutter / 2), length, gutter).fill(fade(shadow, 0.16));
  }
  brush.box(middle, y, length + KERB * 2, KERB, 4).fill(kerb);
  steps(start, end, 56).forEach((x, i) => {
    brush.box(x, y, 2, KERB).fill(fade(shadow, 0.35));
    if (i % 11 !== 5) return;
    const drain = y + inward * 16;
    brush.box(x, drain, 40, 19, 2).fill(metal.base);
    for (const slot of steps(-14, 14, 7)) brush.box(x + slot, drain, 4, 13).fill(metal.dark);
  });
}

/** @type {(brush: Brush, palette: Palette, road: Rect, x: number) => void} */
function paintZebra(brush, { roadPaint }, road, x) {
  const random = new Random(x, road.y);
  for (const y of steps(road.y + 40, road.y + road.h - 40, 40)) {
    brush.box(x, y, ZEBRA, 21).fill(fade(roadPaint, random.between(0.36, 0.58)));
  }
}

/** @type {(brush: Brush, palette: Palette, x: number, y: number) => void} */
function paintManhole(brush, { metal, ground }, x, y) {
  brush.oval(x, y, 25).fill(ground.road.light).stroke(metal.dark, 2.5);
  brush
    .oval(x, y, 19)
    .fill(ground.road.dark)
    .inside(() => {
      for (const dx of steps(-16, 16, 8)) {
        for (const dy of steps(-16, 16, 8)) brush.box(x + dx, y + dy, 5, 5).fill(ground.road.light);
      }
    });
}
