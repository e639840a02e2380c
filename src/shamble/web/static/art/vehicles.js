/** Vehicles that run. Each stands on a base like a counter's, which scenery never has. */

import { DEGREE, fade, mix, ring } from "./brush.js";
import { tank } from "./map/army.js";
import { wagon } from "./map/frontier.js";
import { car, roadster, truck } from "./map/vehicles.js";
import { paintFlame } from "./map/woods.js";
import { paletteOf } from "./palettes.js";
import { CREAM, INK, RUNNING, SHADOW } from "./pieces/colours.js";
import { stamp } from "./pieces/sprites.js";
import { Random } from "./random.js";

/** @import { Brush } from "./brush.js" */
/** @import { Palette } from "./palettes.js" */
/** @import { Context, Scenery } from "./types.js" */
/**
 * @typedef {object} Vehicle
 * @property {number} id It picks the paint.
 * @property {"car" | "truck" | "wagon" | "tank"} kind
 * @property {number} x The centre.
 * @property {number} y
 * @property {number} w The size before rotation.
 * @property {number} h
 * @property {number} angle Degrees clockwise from east.
 * @property {"whole" | "damaged" | "wrecked"} condition
 */

const PAINTERS = { car, truck, wagon, tank };
/** A sprite's side, as a multiple of the vehicle's length. It has room for beams and smoke. */
const ROOM = 1.7;

/**
 * Cheap enough for every frame.
 * @param {Context} ctx Transformed to map units. Its `globalAlpha` fades the whole vehicle.
 * @param {Vehicle} vehicle
 * @param {Pick<Scenery, "palette" | "time" | "period" | "scale">} scenery
 */
export function paintVehicle(ctx, vehicle, { palette, time, period, scale }) {
  const { id, kind, x, y, angle, condition } = vehicle;
  const [w, h] = [vehicle.w / scale, vehicle.h / scale];
  const key = `vehicle ${id} ${kind} ${w} ${condition} ${palette} ${time} ${period}`;
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle * DEGREE);
  ctx.scale(scale, scale);
  const colours = () => paletteOf({ palette, time, period });
  stamp(ctx, key, 0, 0, (brush) => draw(brush, colours(), { ...vehicle, w, h }), w * ROOM);
  ctx.restore();
}

/** @type {(brush: Brush, palette: Palette, vehicle: Vehicle) => void} */
function draw(brush, palette, vehicle) {
  const { id, kind, w, h, condition } = vehicle;
  const paint = kind === "car" && palette.make === "vintage" ? roadster : PAINTERS[kind];
  const random = new Random(id);
  if (condition !== "wrecked") paintBase(brush, palette, vehicle);
  brush.isolated(() => paint(brush, palette, vehicle, random));
  if (condition === "whole") return;

  const size = h / 80;
  if (condition === "wrecked") paintCharring(brush, palette, vehicle, random);
  for (const along of [-0.3, 0.05, 0.32]) {
    brush.at(w * along, random.within(h * 0.26), random.within(1), () => {
      brush.polygon(...ring(7, () => size * random.between(6, 15)).flat()).fill(fade(INK, 0.55));
      for (const y of [-5, 0, 5].map((gap) => gap * size)) {
        brush.line(-13 * size, y, random.between(6, 16) * size, y).stroke(fade(CREAM, 0.75), 1.5);
      }
    });
  }
  if (condition === "wrecked")
    brush.at(w * 0.27, 0, 0, () => paintFlame(brush, { ...palette, hour: "day" }, 19 * size));
  const smoke = condition === "wrecked" ? "#4a4a52" : "#d5d7dc";
  [9, 12, 16, 20].forEach((radius, i) => {
    brush.at(w * 0.3 - i * 15 * size, -(i + 0.7) * 13 * size, 0, () => {
      const puff = ring(14, (n) => radius * size * (n % 2 ? 0.75 : 1.35));
      brush
        .blob(puff)
        .fill(fade(smoke, 0.92 - i * 0.14))
        .stroke(fade(INK, 0.3), 1.5);
    });
  });
}

/** @type {(brush: Brush, palette: Palette, vehicle: Vehicle) => void} */
function paintBase(brush, { light, hour }, { kind, w, h }) {
  const [nose, flank] = [w / 2 + 8, h / 2 + 8];
  if (hour !== "day" && kind !== "wagon") {
    const reach = (w * ROOM) / 2;
    const beam = brush.blend([nose, 0], [reach, 0], fade(light.bulb, 0.55), fade(light.bulb, 0));
    for (const y of [-h * 0.3, h * 0.3]) {
      brush.polygon(nose, y - 7, reach, y - h * 0.3, reach, y + h * 0.3, nose, y + 7).fill(beam);
    }
  }
  // The base comes to a point, to show which way it will go.
  const corner = flank * 0.3;
  brush.polygon(
    corner - nose,
    -flank,
    nose - corner,
    -flank,
    nose,
    corner - flank,
    nose + 15,
    0,
    nose,
    flank - corner,
    nose - corner,
    flank,
    corner - nose,
    flank,
    -nose,
    flank - corner,
    -nose,
    corner - flank,
  );
  brush
    .raise(mix(RUNNING, INK, 0.72), 5, SHADOW)
    .stroke(INK, 10)
    .stroke(RUNNING, 5);
}

/** @type {(brush: Brush, palette: Palette, vehicle: Vehicle, random: Random) => void} */
function paintCharring(brush, { rust }, { w, h }, random) {
  brush.isolated(() => {
    brush.ctx.globalCompositeOperation = "source-atop";
    brush.box(0, 0, w * ROOM, w * ROOM).fill(fade(rust.dark, 0.55));
    for (let i = 0; i < 12; i++) {
      brush.at(random.within(w * 0.42), random.within(h * 0.3), 0, () => {
        brush.blob(ring(8, () => h * random.between(0.05, 0.2))).fill(fade(rust.light, 0.4));
      });
    }
    brush.ctx.globalCompositeOperation = "destination-over";
    brush.glow(0, 0, w * 0.68, INK, 0.6);
  });
}
