import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ANN, centreOf, move, NEAR, offer, PLACE, play } from "./table.js";

const walk = (slots) => ({ figure: ANN, verb: "move", ...slots });
const OPEN_TABLE = {
  grid: "none",
  offers: { [ANN]: [offer(ANN, "move", [{ kind: "path", near: [], far: [] }])] },
};

test("the ground that can be reached is lit until a target is chosen", () => {
  const page = play();
  deepEqual(page.map.near, [1, 7, 0].map(centreOf));
  deepEqual(page.map.far, [1, 7, 0, 2].map(centreOf));
  deepEqual(page.tap(NEAR).map.near, []);
});

test("two taps anywhere in a cell move there", () => {
  const page = play().tapGround([110, 90]).reply();
  deepEqual(page.map.cursor, centreOf(7));
  deepEqual(page.tapGround([70, 130]).sent, [{ kind: "act", action: walk({ place: 7 }) }]);
});

test("a tap off the map cancels", () => {
  equal(play().tap(NEAR).tapGround([2000, 0]).mode, "idle");
});

test("a cell that can't be reached says so", () => {
  const page = play().tapGround(centreOf(11)).reply({ objection: "Too far." });
  deepEqual([page.summary.title, page.summary.warning], ["Can't go there", "Too far."]);
});

test("an arrow key steps to the next cell, and not over the edge", () => {
  const page = play().input("moveCursor", { from: centreOf(0), direction: [1, 0] });
  deepEqual(page.map.cursor, centreOf(1));
  page.input("moveCursor", { from: centreOf(1), direction: [0, -1] });
  deepEqual(page.map.cursor, centreOf(1));
});

test("a cell names what lies on it, and offers what can be done to that", () => {
  const at = centreOf(1);
  const page = play({
    offers: { [ANN]: [move(ANN), offer(ANN, "search", [], { at })] },
    view: { markers: [{ at, label: "A crate" }] },
  });
  const there = () => [...page.summary.lines, ...page.summary.offersThere.map((it) => it.label)];
  page.tapGround(at);
  deepEqual(there(), ["A crate", "Search"]);
  page.tapGround(centreOf(7));
  deepEqual(there(), []);
});

test("dynamite is thrown at the cell under a zombie", () => {
  const page = play({ offers: { [ANN]: [move(ANN), offer(ANN, "throw", [PLACE])] } });
  equal(page.pick("Throw").summary.title, "Throw: tap the lit ground");
  deepEqual(page.tap(NEAR).previewed, { figure: ANN, verb: "throw", place: 3 });
});

test("a dragged tape asks only about where the finger has got to", () => {
  const page = play(OPEN_TABLE);
  for (const x of [100, 150, 200, 250.4]) page.input("measure", { point: [x, 0] });
  page.reply({ tape: '1"' });
  deepEqual(
    page.effects("preview").map(({ action }) => `${action.path}`),
    ["100,0", "250,0"],
  );
  equal(page.map.tape, '1"');
  equal(page.reply({ tape: '2.5"' }).map.tape, '2.5"');
});

test("a move that is too long stops short, by a second tap at either end", () => {
  const instead = walk({ path: [[400, 100]] });
  for (const secondTap of [
    [890, 110],
    [410, 90],
  ]) {
    const page = play(OPEN_TABLE).tapGround([900, 100]).reply({ path: instead.path, instead });
    deepEqual(page.tapGround(secondTap).sent, [{ kind: "act", action: instead }]);
  }
});

test("a second tap elsewhere on an open table measures again", () => {
  const page = play(OPEN_TABLE).tapGround([200, 100]).reply().tapGround([260, 100]);
  deepEqual([page.previewed, page.sent], [walk({ path: [[260, 100]] }), []]);
});
