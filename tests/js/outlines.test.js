import assert from "node:assert/strict";
import { test } from "node:test";
import { outlines } from "../../src/shamble/web/static/art/map/outlines.js";

/** The area within a loop, in cells. It is negative if the loop runs anticlockwise. */
function area(loop) {
  const next = (i) => loop[(i + 1) % loop.length];
  return loop.reduce((sum, [x, y], i) => sum + x * next(i)[1] - y * next(i)[0], 0) / 20000;
}

const cells = (x, y, w, h) => ({ x: x * 100, y: y * 100, w: w * 100, h: h * 100 });

test("rectangles that overlap or touch have one outline, and one apart has its own", () => {
  const rects = [cells(0, 0, 3, 2), cells(2, 1, 3, 2), cells(5, 1, 1, 1), cells(8, 0, 1, 1)];
  assert.deepEqual(outlines(rects).map(area), [12, 1]);
});

test("a hole is outlined the other way round", () => {
  const ring = [cells(0, 0, 4, 1), cells(0, 3, 4, 1), cells(0, 0, 1, 4), cells(3, 0, 1, 4)];
  assert.deepEqual(outlines(ring).map(area), [16, -4]);
});
