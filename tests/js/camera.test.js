import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../src/shamble/web/static/table/map/camera.js";
import { clearOfTools } from "../../src/shamble/web/static/table/map/guides.js";

const PHONE = { width: 390, height: 600 };
const CLEAR = { tray: [0, 0], bottom: 0 };

function lookingAt(point, clear = PHONE) {
  const camera = new Camera({ width: 4000, height: 4000 }, false);
  camera.resize(clear);
  camera.start(point);
  return camera;
}

function placeOf(camera, point) {
  camera.tick(Infinity);
  return camera.toScreen(point);
}

test("a figure at the map's edge comes out from under a tall dock, and stays out when it shrinks", () => {
  const figure = [2000, 3950];
  const camera = lookingAt(figure);
  camera.uncover([figure], true, { ...CLEAR, bottom: 200 });
  const place = placeOf(camera, figure);
  ok(place[1] < 400 - 22);
  camera.uncover([figure], true, CLEAR);
  deepEqual(placeOf(camera, figure), place);
});

test("a figure under the dice goes below them on a phone, and beside them if it is held sideways", () => {
  const figure = [100, 100];
  const [upright, sideways] = [lookingAt(figure), lookingAt(figure, { width: 844, height: 230 })];
  for (const camera of [upright, sideways])
    camera.uncover([figure], true, { ...CLEAR, tray: [300, 180] });
  ok(placeOf(upright, figure)[1] > 180 + 22);
  ok(placeOf(sideways, figure)[0] > 300 + 22);
});

test("a target near the screen's edge stays where it was tapped", () => {
  const camera = lookingAt([2000, 2000]);
  const target = camera.toMap([350, 300]);
  camera.uncover([target], true, CLEAR);
  equal(Math.round(placeOf(camera, target)[0]), 350);
});

test("a figure and a foe at rifle range are framed on a phone, and can still be made out", () => {
  const pair = [
    [900, 2300],
    [5500, 1500],
  ];
  const camera = new Camera({ width: 6700, height: 4700 }, true);
  camera.resize(PHONE);
  camera.start(pair[0]);
  ok(!camera.shows(pair[1]));
  camera.frame(...pair, CLEAR);
  ok(pair.every((point) => camera.shows(point)));
  ok(100 * camera.scale * camera.magnification > 22);
});

test("a glide outlasts a change of size", () => {
  const camera = lookingAt([500, 500]);
  camera.reveal([[3500, 500]], true);
  camera.resize({ ...PHONE, height: 560 });
  ok(placeOf(camera, [3500, 500])[0] < PHONE.width);
});

test("an arrow at the edge goes below a row of buttons, or beside a column of them", () => {
  deepEqual(clearOfTools([300, 20], { ...PHONE, tools: [200, 50] }, 10), [300, 60]);
  deepEqual(clearOfTools([370, 90], { ...PHONE, tools: [50, 200] }, 10), [330, 90]);
  deepEqual(clearOfTools([370, 300], { ...PHONE, tools: [50, 200] }, 10), [370, 300]);
});
