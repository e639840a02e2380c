import assert from "node:assert/strict";
import { test } from "node:test";
import { headingOf, nextSide } from "../../src/shamble/web/static/companion/heading.js";

const heading = (alpha, beta, gamma, screenAngle = 0) =>
  (Math.round(headingOf({ alpha, beta, gamma }, screenAngle)) + 360) % 360;

test("tilting a phone towards its reader doesn't turn it", () => {
  assert.equal(heading(30, 0, 0), 30);
  assert.equal(heading(30, 60, 0), 30);
  // It is held sideways, and the screen has rotated to suit.
  assert.equal(heading(120, 0, -50, 90), 30);
});

test("an upright phone has one heading, however its sensor shares that between two angles", () => {
  assert.equal(heading(30, 90, 0), 30);
  assert.equal(heading(70, 90, -40), 30);
  assert.equal(heading(330, 90, 60), 30);
});

test("the dial is turned to the next side of the screen, from wherever it has drifted", () => {
  assert.deepEqual([0, 20, 80, 270, -100, 725].map(nextSide), [90, 90, 180, 0, 0, 90]);
});
