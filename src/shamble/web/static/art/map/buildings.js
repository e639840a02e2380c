/** Floors, with the shadow that each building throws and the name painted inside it. */

import { fade, steps } from "../brush.js";
import { overlap, propBounds, wallBounds } from "./geometry.js";
import { texture } from "./textures.js";
import { paintWear } from "./wear.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Building, Scenery } from "../types.js" */

const LETTERING = 34;
const FONT = `700 ${LETTERING}px Georgia, "Times New Roman", serif`;
const TOY_FONT = `800 ${LETTERING + 10}px ui-rounded, "Trebuchet MS", sans-serif`;

/** @type {(brush: Brush, palette: Palette, scenery: Scenery) => void} */
export function paintBuildings(brush, palette, { buildings, props, walls }) {
  // Shadows go first, so that none falls on a neighbour's floor.
  if (palette.hour !== "dusk") {
    for (const building of buildings) paintShadow(brush, palette, building);
  }
  for (const building of buildings) {
    brush
      .rect(building)
      .fill(texture(brush, palette, building.floor))
      .inside(() => {
        paintWear(brush, palette, building.floor, building);
        if (palette.hour !== "day") paintGloom(brush, palette, building);
        if (building.name) paintName(brush, palette, building, { props, walls });
      });
  }
}

/** @type {(brush: Brush, palette: Palette, building: Building) => void} */
function paintShadow(brush, { shadow, hour }, { x, y, w, h }) {
  const [right, bottom] = [x + w, y + h];
  for (const reach of hour === "day" ? [30, 35] : [40, 47, 54, 61]) {
    const [dx, dy] = [reach * 0.8, reach];
    const far = [right + dx, y + dy, right + dx, bottom + dy, x + dx, bottom + dy];
    brush.polygon(right, y, ...far, x, bottom, right, bottom).fill(fade(shadow, 0.09));
  }
}

/**
 * Darkens a floor towards its walls, as if it were lit from the middle.
 * @type {(brush: Brush, palette: Palette, building: Building) => void}
 */
function paintGloom(brush, { wall }, { x, y, w, h }) {
  const depth = Math.min(130, w / 2, h / 2);
  const shades = [0.42, 0.17, 0.05, 0].map((alpha) => fade(wall.gloom, alpha));
  for (const [edge, inward] of [
    [x, depth],
    [x + w, -depth],
  ]) {
    const gloom = brush.blend([edge, 0], [edge + inward, 0], ...shades);
    brush.box(edge + inward / 2, y + h / 2, depth, h).fill(gloom);
  }
  for (const [edge, inward] of [
    [y, depth],
    [y + h, -depth],
  ]) {
    const gloom = brush.blend([0, edge], [0, edge + inward], ...shades);
    brush.box(x + w / 2, edge + inward / 2, w, depth).fill(gloom);
  }
}

/**
 * Letters the name across the clear strip of floor that is nearest the middle.
 * @type {(brush: Brush, palette: Palette, building: Building, clutter: Pick<Scenery, "props" | "walls">) => void}
 */
function paintName({ ctx }, palette, { name, x, y, w, h }, { props, walls }) {
  const text = name.toUpperCase();
  const toy = palette.make === "toy";
  ctx.font = toy ? TOY_FONT : FONT;
  ctx.letterSpacing = "5px";
  const width = Math.min(ctx.measureText(text).width, w - 70);
  const obstacles = [...props.map(propBounds), ...walls.map(wallBounds)].filter((bounds) =>
    overlap(bounds, { x, y, w, h }),
  );

  let best = { x: x + w / 2, y: y + h / 2, cost: Number.POSITIVE_INFINITY };
  for (const top of steps(y + 30, y + h - 30 - LETTERING, 20)) {
    for (const left of steps(x + 35, x + w - 35 - width, 20)) {
      const label = { x: left, y: top, w: width, h: LETTERING };
      const [cx, cy] = [left + width / 2, top + LETTERING / 2];
      const clashes = obstacles.filter((bounds) => overlap(label, bounds, 16)).length;
      const cost = clashes * (w + h) + Math.hypot(cx - x - w / 2, cy - y - h / 2);
      if (cost < best.cost) best = { x: cx, y: cy, cost };
    }
  }
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.fillStyle = fade(palette.wall.lettering, toy ? 0.8 : 0.55);
  ctx.fillText(text, best.x, best.y, width);
}
