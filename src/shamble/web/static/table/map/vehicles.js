/** Vehicles on the map: drawing them, finding the one under a finger, and acting out a drive. */

import { DEGREE } from "../../art/brush.js";
import { paintVehicle } from "../../art/vehicles.js";
import { between, distance, lengthOf } from "./geometry.js";

/** @import { Point, Scenery, VehicleView } from "../../common/protocol.js" */
/** @import { Piece } from "./stage.js" */

// A vehicle faces from this far behind it on its way to this far ahead, which smooths a zigzag.
const WHEELBASE = 90;
// The share of the way to its new heading that it turns through in each frame.
const STEERING = 0.35;

/** @type {(ctx: CanvasRenderingContext2D, vehicle: VehicleView, piece: Piece, scenery: Scenery) => void} */
export function paintPiece(ctx, { length, width }, { counter, at: [x, y] }, scenery) {
  const { id, look, marks, facing = 0 } = counter;
  const [kind, condition] = /** @type {any[]} */ ([look, marks[0] ?? "whole"]);
  paintVehicle(ctx, { id, kind, x, y, w: length, h: width, angle: facing, condition }, scenery);
}

/** @type {(vehicles: VehicleView[], point: Point) => VehicleView | undefined} */
export const vehicleAt = (vehicles, point) =>
  vehicles.findLast(({ counter, length, width }) => {
    const [along, across] = turned(offset(counter.at, point), -(counter.facing ?? 0));
    return Math.abs(along) <= length / 2 && Math.abs(across) <= width / 2;
  });

/**
 * Moves a vehicle along its points, with its riders in their seats.
 * @type {(vehicle: Piece, riders: Piece[], points: Point[]) => (t: number) => void}
 */
export function driving(vehicle, riders, points) {
  const seats = riders.map(({ at }) =>
    turned(offset(vehicle.at, at), -(vehicle.counter.facing ?? 0)),
  );
  const length = lengthOf(points);
  return (t) => {
    const [behind, here, ahead] = [-WHEELBASE, 0, WHEELBASE].map((lead) =>
      pointAlong(points, t * length + lead),
    );
    const [dx, dy] = offset(behind, ahead);
    const was = vehicle.counter.facing ?? 0;
    const turn = ((((Math.atan2(dy, dx) / DEGREE - was) % 360) + 540) % 360) - 180;
    const facing = was + STEERING * turn;
    Object.assign(vehicle, { at: here, counter: { ...vehicle.counter, facing } });
    riders.forEach((rider, n) => {
      const [x, y] = turned(seats[n], facing);
      rider.at = [here[0] + x, here[1] + y];
    });
  };
}

/** @type {(points: Point[], length: number) => Point} It stops at either end. */
function pointAlong(points, length) {
  let left = Math.max(0, length);
  for (const [n, to] of points.slice(1).entries()) {
    const leg = distance(points[n], to);
    if (left < leg) return between(points[n], to, left / leg);
    left -= leg;
  }
  return points[points.length - 1];
}

/** @type {(from: Point, to: Point) => Point} */
const offset = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** @type {(point: Point, degrees: number) => Point} Clockwise, about the origin. */
function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  return [x * cos - y * sin, x * sin + y * cos];
}
