/** Fences, which a figure can see over, and barricades, which it must climb. */

import { fade, mix, steps } from "../brush.js";
import { isRustic } from "../palettes.js";
import { Random } from "../random.js";

/** @import { Painter } from "./walls.js" */

const BARRICADE = 40;

/** @type {Painter} */
export function paintFence(brush, palette, fence) {
  (isRustic(palette) ? paintRailFence : paintPostFence)(brush, palette, fence);
}

/** @type {Painter} */
export function paintBarricade(brush, palette, wall) {
  (isRustic(palette) ? paintHoarding : paintBlocks)(brush, palette, wall);
}

/** @type {Painter} */
function paintPostFence(brush, { wood, wall }, fence) {
  brush.along(fence, (length) => {
    brush.line(0, 0, length, 0).stroke(wall.edge, 10).stroke(wood.weathered, 6);
    for (const x of steps(0, length, 50)) {
      brush.box(x, 0, 13, 13, 2).fill(wood.weathered).stroke(wall.edge, 2.2);
      brush.box(x - 1, -1, 6, 6).fill(fade(wall.top, 0.5));
    }
  });
}

/**
 * Split rails, lapped on alternate sides of their posts.
 * @type {Painter}
 */
function paintRailFence(brush, { wood, wall }, fence) {
  const random = new Random(...fence.a);
  brush.along(fence, (length) => {
    const posts = steps(0, length, 100);
    posts.slice(1).forEach((x, i) => {
      for (const side of [-1, 1]) {
        brush.line(posts[i] - 6, side * 4 + random.within(2), x + 6, side * 4 + random.within(2));
        brush.stroke(wall.edge, 8).stroke(side < 0 ? wood.weathered : wood.light, 4.5);
      }
    });
    for (const x of posts) {
      brush.oval(x, 0, 9).fill(wood.weathered).stroke(wall.edge, 2.5);
      brush.oval(x, 0, 4).stroke(wood.base, 1.4);
    }
  });
}

/**
 * Concrete blocks on broad feet, with a warning stripe along the top.
 * @type {Painter}
 */
function paintBlocks(brush, { boulder, warningPaint, wall }, barricade) {
  brush.along(barricade, (length) => {
    const joints = steps(0, length, 100);
    const size = joints[1];
    for (const x of joints.slice(1).map((end) => end - size / 2)) {
      for (const foot of [x - size / 4, x + size / 4]) {
        brush
          .box(foot, 0, 15, BARRICADE + 16, 3)
          .fill(boulder.dark)
          .stroke(wall.edge, 2.5);
      }
      brush.box(x, 0, size, BARRICADE, 4);
      brush.fill(brush.blend([0, -14], [0, 20], boulder.light, boulder.base)).stroke(wall.edge, 3);
    }
    brush
      .box(length / 2, 0, length - 10, 19)
      .stroke(wall.edge, 3)
      .fill(warningPaint)
      .inside(() => {
        for (const x of steps(0, length, 34)) {
          brush.polygon(x, -10, x + 15, -10, x, 10, x - 15, 10).fill(wall.edge);
        }
      });
  });
}

/**
 * Boards nailed up anyhow over a row of stakes.
 * @type {Painter}
 */
function paintHoarding(brush, { wood, wall, shadow }, barricade) {
  const random = new Random(...barricade.a);
  brush.along(barricade, (length) => {
    for (const x of steps(7, length - 7, 16)) {
      const [reach, lean] = [BARRICADE / 2 + random.between(3, 10), random.within(3)];
      const [top, foot] = [x + lean, x - lean];
      brush.polygon(
        top - 7,
        8 - reach,
        top,
        -reach,
        top + 7,
        8 - reach,
        foot + 7,
        reach - 5,
        foot - 7,
        reach - 5,
      );
      brush.fill(mix(wood.base, wood.light, random.between(0, 0.8))).stroke(wall.edge, 2.2);
    }
    const ends = steps(0, length, 90);
    ends.slice(1).forEach((end, i) => {
      const size = end - ends[i];
      brush.at(end - size / 2, 2, i % 2 ? 0.16 : -0.16, () => {
        brush
          .box(0, 0, size + 6, 14, 1)
          .raise(wood.weathered, 3, fade(shadow, 0.7))
          .stroke(wall.edge, 2.2);
        for (const side of [-1, 1]) brush.oval(side * (size / 2 - 7), 0, 2).fill(wall.edge);
      });
    });
  });
}
