/** The playing pieces: a counter for each figure, and markers for things to go to. */

import { DEGREE, mix } from "./brush.js";
import { glyph } from "./glyphs/catalogue.js";
import { paintGlyph } from "./glyphs/paint.js";
import { arrivals, photo } from "./photos.js";
import { isVehicle, paintVehicle, VEHICLES } from "./pieces/armour.js";
import { paintBadges, paintRays } from "./pieces/badges.js";
import { paintChip } from "./pieces/chips.js";
import { CREAM, INK, RUNNING, SEAT_COLOURS } from "./pieces/colours.js";
import { isCostumed, paintCostume } from "./pieces/costumes.js";
import { paintDead, paintLiving, SEAT_STYLES } from "./pieces/figures.js";
import { paintGhoul, paintGoon } from "./pieces/ghouls.js";
import { MARKERS, paintFind } from "./pieces/markers.js";
import { paintOutfit } from "./pieces/outfits.js";
import { render, stamp } from "./pieces/sprites.js";
import { repaintWhenWiped } from "./repainting.js";

/** @import { Brush } from "./brush.js" */
/** @import { Style } from "./pieces/figures.js" */
/** @import { Context, Counter, Look, MarkerKind } from "./types.js" */

export { SEAT_COLOURS };

const LIVING = {
  party: { rim: CREAM, face: "#c9d2e0" },
  friend: { rim: "#5f9be8", face: "#cfe3fa" },
  bystander: { rim: "#a9a394", face: "#d9d2c0" },
  hostile: { rim: "#e8473f", face: "#e0705a" },
  zombie: { rim: "#7fae4e", face: "#a5b58c" },
  vehicle: { rim: RUNNING, face: "#3a3f52" },
};

const DEAD = {
  zombie: { rim: "#78a84a", face: "#1c2a1c", body: "#bce67f", size: 0.96 },
  fast: { rim: "#e0d23c", face: "#33290f", body: "#fff07a", size: 0.92 },
  tank: { rim: "#a565c9", face: "#291636", body: "#e3bdf7", size: 1.1 },
  ghoul: { rim: "#78a84a", face: "#1c2a1c", body: "#bce67f", size: 1 },
  goon: { rim: "#b9e24c", face: "#6a43a8", body: "#b9ea6c", size: 1 },
};

const ENEMY_ARMOUR = { rim: LIVING.hostile.rim, face: "#4a1a1c" };

/** @type {Record<string, number>} How big a counter is drawn. Its base stays the usual size. */
const SIZES = { small: 0.78, large: 1.2, huge: 1.42 };

const PHOTO_SIDE = 76;
const PORTRAIT = { pixels: 128, units: 104 };

/**
 * Cheap enough for hundreds a frame.
 * @param {Context} ctx Transformed to map units. Its `globalAlpha` fades the whole counter.
 * @param {Counter} counter
 * @param {number} x
 * @param {number} y
 */
export function paintCounter(ctx, counter, x, y) {
  const { look, side, seat, weapon, marks } = counter;
  const likeness = counter.photo && photo(counter.photo) ? counter.photo : look;
  const key = `${likeness} ${side} ${seat} ${weapon} ${marks} ${counter.statuses}`;
  const size = SIZES[counter.size ?? ""] ?? 1;
  ctx.save();
  ctx.transform(size, 0, 0, size, x, y);
  if (typeof counter.facing === "number") paintFacing(ctx, counter.facing, LIVING[side].rim, 0, 0);
  stamp(ctx, key, 0, 0, (brush) => draw(brush, counter));
  ctx.restore();
}

/** @type {(ctx: Context, degrees: number, colour: string, x: number, y: number) => void} */
function paintFacing(ctx, degrees, colour, x, y) {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(degrees * DEGREE);
  stamp(ctx, `facing ${colour}`, 20, 0, (brush) =>
    brush.polygon(10, -19, 40, 0, 10, 19).stroke(INK, 5).fill(colour),
  );
  ctx.restore();
}

/** @type {(ctx: Context, kind: MarkerKind, x: number, y: number) => void} */
export function paintMarker(ctx, kind, x, y) {
  stamp(ctx, kind, x, y, MARKERS[kind]);
}

/**
 * A weapon lying on the ground.
 * @type {(ctx: Context, weaponIcon: string, x: number, y: number) => void}
 */
export function paintLoot(ctx, weaponIcon, x, y) {
  stamp(ctx, `loot ${weaponIcon}`, x, y, (brush) => paintFind(brush, weaponIcon));
}

/**
 * The same counter on a canvas of its own, for the page.
 * @param {Counter} counter
 */
export function portrait(counter) {
  const { pixels, units } = PORTRAIT;
  const canvas = render(units, pixels / units, (brush) => draw(brush, counter));
  const renew = () => canvas.replaceWith(portrait(counter));
  if (counter.photo && !photo(counter.photo)) arrivals.addEventListener(counter.photo, renew);
  repaintWhenWiped(canvas, renew);
  canvas.className = "portrait";
  canvas.ariaHidden = "true";
  return canvas;
}

/** @type {(brush: Brush, counter: Counter) => void} */
function draw(brush, counter) {
  const { look, marks } = counter;
  const helpless = marks.includes("helpless");
  const tilt = helpless || marks.includes("prone") ? -65 * DEGREE : 0;
  if (marks.includes("carrying")) paintRays(brush);
  brush.at(0, -2, 0, () => {
    const image = counter.photo && photo(counter.photo);
    if (image) {
      paintChip(brush, counter.side, LIVING[counter.side], () => {
        const scale = PHOTO_SIDE / Math.min(image.width, image.height);
        const [width, height] = [image.width * scale, image.height * scale];
        brush.ctx.drawImage(image, -width / 2, -height / 2, width, height);
      });
    } else if (counter.side === "vehicle") {
      paintChip(brush, "vehicle", LIVING.vehicle, () =>
        paintGlyph(brush.ctx, look, { size: 50, colour: CREAM }),
      );
    } else if (isDead(look)) {
      const { rim, face, body, size } = DEAD[look];
      brush.ctx.scale(size, size);
      paintChip(brush, counter.side, { rim, face }, () => {
        brush.at(0, 0, tilt, () => {
          if (look === "ghoul") paintGhoul(brush, marks, body, face);
          else if (look === "goon") paintGoon(brush, body);
          else paintDead(brush.ctx, look, body, face);
        });
      });
    } else if (isVehicle(look)) {
      drawVehicle(brush, counter, look);
    } else {
      drawLiving(brush, counter, tilt);
    }
  });
  if (helpless) drain(brush);
  paintBadges(brush, marks, counter.statuses);
}

/**
 * @param {Look} look
 * @returns {look is keyof typeof DEAD}
 */
function isDead(look) {
  return Object.hasOwn(DEAD, look);
}

/** @type {(counter: Counter) => string} */
function faceOf({ side, seat }) {
  const seated = side === "party" && seat !== null;
  return seated ? SEAT_COLOURS[seat % SEAT_COLOURS.length] : LIVING[side].face;
}

/** @type {(brush: Brush, counter: Counter, look: keyof typeof VEHICLES) => void} */
function drawVehicle(brush, counter, look) {
  const { side } = counter;
  const isFoe = side === "zombie" || side === "hostile";
  const colours = isFoe ? ENEMY_ARMOUR : { rim: LIVING[side].rim, face: faceOf(counter) };
  brush.ctx.scale(VEHICLES[look].size, VEHICLES[look].size);
  paintChip(brush, side, colours, () => paintVehicle(brush.ctx, look, isFoe));
}

/** @type {(brush: Brush, counter: Counter, tilt: number) => void} */
function drawLiving(brush, counter, tilt) {
  const { look, side, seat, weapon } = counter;
  const uniformed = look === "cowboy" || look === "soldier";
  const face = faceOf(counter);
  paintChip(brush, side, { rim: LIVING[side].rim, face }, () => {
    brush.at(0, 0, tilt, () => {
      if (isCostumed(look)) paintCostume(brush, look);
      else if (uniformed) paintOutfit(brush.ctx, look, seat ?? 0);
      else paintLiving(brush.ctx, styleOf(counter), face);
    });
  });
  if (!weapon) return;

  // A long weapon is held across the chest, flatter than its icon, and may overhang the face.
  const slant = glyph(weapon).tilt;
  // Those who are dressed in colour hold theirs lower, clear of their bandanas, smiles and beards.
  const [drop, shrink] = isCostumed(look) ? [7, 1.1] : uniformed ? [4.5, 0.9] : [0, 1];
  const style = { size: (slant ? 52 : 34) * shrink, colour: mix(CREAM, face, 0.08), outline: INK };
  brush.at(0, 0, tilt, () => {
    brush.at(1, (slant ? 16 : 19) + drop, -slant * 0.65 * DEGREE, () =>
      paintGlyph(brush.ctx, weapon, style),
    );
  });
}

/** @type {(counter: Counter) => Style} */
function styleOf({ look, seat }) {
  if (look === "raider") return "mask";
  if (look === "bystander") return "parting";
  return seat === null ? "bare" : SEAT_STYLES[seat % SEAT_STYLES.length];
}

/**
 * Greys whatever has been drawn so far, leaving enough colour to tell whose it is.
 * @param {Brush} brush
 */
function drain(brush) {
  brush.isolated(() => {
    brush.ctx.globalCompositeOperation = "source-atop";
    brush.oval(0, 0, 46).fill("#9a9ca466");
  });
}
