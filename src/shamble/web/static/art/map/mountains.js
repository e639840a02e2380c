/** Peaks, cliffs, and the snow and rock that come down from them. All are lit from the top left. */

import { fade, mix, ring, steps, TURN } from "../brush.js";
import { Random } from "../random.js";
import { groundAt, overlap, wallBounds } from "./geometry.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Point, Rect, Scenery, Wall } from "../types.js" */
/** @typedef {{x: number, y: number, radius: number}} Lump */
/** @typedef {{light: string, base: string, dark: string}} Tones */

/** The direction that faces the light, in radians clockwise from east. */
const SUNWARD = -0.37 * TURN;
/** From the lowest up. Each is placed wherever all of its foot is on crag. */
const PEAKS = [
  { radius: 90, snowline: 0.38 },
  { radius: 130, snowline: 0.5 },
  { radius: 190, snowline: 0.6 },
  { radius: 290, snowline: 0.68 },
  { radius: 480, snowline: 0.72 },
];
/** A small peak that is so many radii from any edge would only be painted over by a big one. */
const BURIED = 3.5;

/**
 * Heaps the crag with peaks, which are taller the further they are from its edge.
 * @type {(brush: Brush, palette: Palette, scenery: Scenery) => void}
 */
export function paintPeaks(brush, palette, scenery) {
  const { width, height, ground, patches, walls } = scenery;
  if (ground !== "crag" && !patches.some((patch) => patch.ground === "crag")) return;
  for (const cliff of walls.filter(({ kind }) => kind === "cliff")) {
    for (const lump of foothills(cliff, scenery)) paintPeak(brush, palette, lump, 0);
  }
  for (const { radius, snowline } of PEAKS) {
    steps(0, height, radius * 1.05).forEach((row, number) => {
      const isCrag = cragTest(scenery, { x: 0, y: row, w: width, h: 0 }, (BURIED + 0.5) * radius);
      for (const column of steps(0, width, radius * 1.25)) {
        const random = new Random(column, row);
        const x = column + radius * ((number % 2) * 0.6 + random.within(0.3));
        const y = row + random.within(radius * 0.3);
        if (!isCrag(x, y)) continue;
        /** @param {number} reach In radii. */
        const hasRoom = (reach) =>
          ring(12, () => radius * reach).every(([dx, dy]) => isCrag(x + dx, y + dy));
        const isBuried = radius < PEAKS[2].radius && hasRoom(BURIED);
        if (hasRoom(0.92) && !isBuried) paintPeak(brush, palette, { x, y, radius }, snowline);
      }
    });
  }
}

/** @type {(cliff: Wall, scenery: Scenery) => Lump[]} Along whichever side of it is crag. */
function foothills(cliff, scenery) {
  const [[ax, ay], [bx, by]] = [cliff.a, cliff.b];
  const length = Math.hypot(bx - ax, by - ay);
  const isCrag = cragTest(scenery, wallBounds(cliff), 200);
  const random = new Random(ax, ay, by);
  return steps(0, 1, 85 / length).flatMap((share) => {
    const radius = random.between(52, 92);
    const [dx, dy] = [((ay - by) * radius * 0.7) / length, ((bx - ax) * radius * 0.7) / length];
    return [-1, 1]
      .map((side) => ({
        x: ax + (bx - ax) * share + dx * side,
        y: ay + (by - ay) * share + dy * side,
        radius,
      }))
      .filter(({ x, y }) => ring(4, () => radius * 0.55).every(([u, v]) => isCrag(x + u, y + v)));
  });
}

/**
 * Whether a point is on crag, for points near an area. The mountain goes on beyond the map.
 * @type {(scenery: Scenery, area: Rect, margin: number) => (x: number, y: number) => boolean}
 */
function cragTest({ width, height, ground, patches, buildings }, area, margin) {
  const isNear = (/** @type {Rect} */ rect) => overlap(rect, area, margin);
  const near = { ground, patches: patches.filter(isNear), buildings: buildings.filter(isNear) };
  return (x, y) => groundAt(near, within(x, width), within(y, height)) === "crag";
}

/** @type {(at: number, side: number) => number} */
function within(at, side) {
  return Math.min(Math.max(at, 1), side - 60);
}

/** @type {(brush: Brush, palette: Palette, peak: Lump, snowline: number) => void} */
function paintPeak(brush, { ground, summit, shadow }, { x, y, radius }, snowline) {
  const { crag, snow } = ground;
  const random = new Random(x, y);
  // Every other corner is the end of a spur, with a gully between.
  const foot = ring(
    snowline ? 12 : 8,
    (i) => radius * (i % 2 ? 0.8 : 1.05) * random.between(0.8, 1.15),
  );
  /** @type {Point} */
  const top = [random.within(radius * 0.2), random.within(radius * 0.2) - radius * 0.1];
  brush.at(x, y, 0, () => {
    brush.at(radius * 0.1, radius * 0.13, 0, () =>
      brush.polygon(...foot.flat()).fill(fade(shadow, 0.28)),
    );
    brush
      .polygon(...foot.flat())
      .stroke(mix(crag.dark, shadow, 0.6), 5)
      .fill(crag.base);
    foot.forEach((a, i) => {
      const b = foot[(i + 1) % foot.length];
      const shade = shadeOf(a, b);
      brush.polygon(...top, ...a, ...b).fill(lit(crag, shade));
      if (!snowline) return;
      /** @type {(to: Point, share: number) => number[]} */
      const down = ([u, v], share) => [
        top[0] + (u - top[0]) * share,
        top[1] + (v - top[1]) * share,
      ];
      const tongue = down(
        [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
        snowline * random.between(0.6, 1.35),
      );
      brush.polygon(...top, ...down(a, snowline), ...tongue, ...down(b, snowline));
      brush.fill(lit(summit ?? snow, shade));
    });
  });
}

/** @type {(a: Point, b: Point) => number} From 0 to 1, for the face above a clockwise edge. */
function shadeOf(a, b) {
  const outward = Math.atan2(a[0] - b[0], b[1] - a[1]);
  return (1 - Math.cos(outward - SUNWARD)) / 2;
}

/** @type {(tones: Tones, shade: number) => string} */
function lit({ light, base, dark }, shade) {
  return shade < 0.5 ? mix(light, base, shade * 2) : mix(base, dark, shade * 2 - 1);
}

/** @type {(brush: Brush, tones: Tones, edge: string, lump: Lump, cap?: string) => void} */
function paintBoulder(brush, tones, edge, { x, y, radius }, cap) {
  const random = new Random(x, y);
  const turn = random.within(TURN);
  /** @type {Point[]} */
  const foot = Array.from({ length: 6 }, (_, i) => {
    const [angle, reach] = [turn + (i * TURN) / 6, radius * random.between(0.8, 1.2)];
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
  });
  const top = foot.map(([u, v]) => [(u + x) / 2 - radius * 0.1, (v + y) / 2 - radius * 0.14]);
  brush.polygon(...foot.flat()).stroke(edge, 4);
  foot.forEach((a, i) => {
    const next = (i + 1) % foot.length;
    brush.polygon(...a, ...foot[next], ...top[next], ...top[i]);
    brush.fill(lit(tones, shadeOf(a, foot[next])));
  });
  brush.polygon(...top.flat()).fill(cap ?? lit(tones, 0.3));
}

/**
 * Lumps along each wall, up to `scatter` to either side of it.
 * @type {(walls: Wall[], gap: number, scatter: number, least: number, most: number) => Lump[]}
 */
function strewn(walls, gap, scatter, least, most) {
  return walls.flatMap(({ a: [ax, ay], b: [bx, by] }) => {
    const random = new Random(ax, ay, bx, gap);
    return steps(0, 1, gap / Math.hypot(bx - ax, by - ay)).map((share) => ({
      x: ax + (bx - ax) * share + random.within(scatter),
      y: ay + (by - ay) * share + random.within(scatter),
      radius: random.between(least, most),
    }));
  });
}

/** @type {(brush: Brush, palette: Palette, cliffs: Wall[]) => void} */
export function paintCliffs(brush, { ground: { crag }, shadow }, cliffs) {
  const edge = mix(crag.dark, shadow, 0.6);
  for (const { a, b } of cliffs) brush.line(...a, ...b).stroke(edge, 36);
  for (const lump of strewn(cliffs, 70, 30, 9, 17)) paintBoulder(brush, crag, edge, lump);
  const ridge = strewn(cliffs, 44, 9, 26, 42).sort((one, other) => one.radius - other.radius);
  for (const lump of ridge) paintBoulder(brush, crag, edge, lump);
}

/** @type {(brush: Brush, palette: Palette, falls: Wall[]) => void} */
export function paintRockfalls(brush, { boulder, shadow }, falls) {
  const edge = mix(boulder.dark, shadow, 0.55);
  for (const { a, b } of falls) {
    brush.line(...a, ...b).stroke(fade(boulder.base, 0.3), 120);
    brush.stroke(fade(boulder.dark, 0.6), 66);
  }
  // The small stones have rolled furthest.
  const stones = [
    ...strewn(falls, 11, 58, 4, 9),
    ...strewn(falls, 19, 30, 11, 18),
    ...strewn(falls, 42, 11, 21, 31),
  ];
  for (const lump of stones) paintBoulder(brush, boulder, edge, lump);
}

/** @type {(brush: Brush, palette: Palette, drifts: Wall[]) => void} */
export function paintSnowdrifts(brush, { ground: { snow }, boulder, shadow }, drifts) {
  const edge = mix(snow.dark, shadow, 0.45);
  /** @type {(lumps: Lump[]) => void} Each coat is smaller, paler and nearer the light. */
  const heap = (lumps) =>
    [edge, snow.dark, snow.base, snow.light].forEach((tone, coat) => {
      for (const { x, y, radius } of lumps) {
        const random = new Random(x, y);
        const [size, shift] = [[1.1, 1, 0.82, 0.52][coat], radius * [-0.03, 0, 0.1, 0.2][coat]];
        const outline = ring(7, () => radius * size * random.between(0.85, 1.25));
        brush.blob(outline.map(([u, v]) => [x + u - shift, y + v - shift])).fill(tone);
      }
    });
  heap([...strewn(drifts, 26, 58, 6, 12), ...strewn(drifts, 30, 22, 26, 38)]);
  for (const lump of strewn(drifts, 130, 30, 9, 15)) {
    paintBoulder(brush, boulder, mix(boulder.dark, shadow, 0.5), lump, snow.base);
  }
  heap(strewn(drifts, 52, 8, 20, 30));
}
