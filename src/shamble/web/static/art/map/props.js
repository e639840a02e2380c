/** Places each prop and hands it to its painter. */

import { DEGREE } from "../brush.js";
import { Random } from "../random.js";
import * as aircraft from "./aircraft.js";
import * as antiquities from "./antiquities.js";
import * as army from "./army.js";
import * as desert from "./desert.js";
import * as frontier from "./frontier.js";
import * as furniture from "./furniture.js";
import * as plants from "./plants.js";
import * as railway from "./railway.js";
import * as saloon from "./saloon.js";
import * as station from "./station.js";
import * as street from "./street.js";
import * as vehicles from "./vehicles.js";
import * as woods from "./woods.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Prop, PropKind } from "../types.js" */
/** @typedef {"flat" | "standing" | "overhead"} Layer */
/**
 * Draws one prop about the origin, with its long side along x.
 * @typedef {(brush: Brush, palette: Palette, prop: Prop, random: Random) => void} PropPainter
 */

/** @type {Record<PropKind, [Layer, PropPainter]>} */
const PROPS = {
  helipad: ["flat", street.helipad],
  rubble: ["flat", street.rubble],
  rug: ["flat", furniture.rug],
  grave: ["flat", desert.grave],
  car: ["standing", vehicles.car],
  wreck: ["standing", vehicles.wreck],
  van: ["standing", vehicles.van],
  bus: ["standing", vehicles.bus],
  crate: ["standing", street.crate],
  barrel: ["standing", street.barrel],
  dumpster: ["standing", street.dumpster],
  sandbags: ["standing", street.sandbags],
  hay: ["standing", street.hay],
  table: ["standing", furniture.table],
  bed: ["standing", furniture.bed],
  sofa: ["standing", furniture.sofa],
  shelf: ["standing", furniture.shelf],
  counter: ["standing", furniture.counter],
  bench: ["standing", furniture.bench],
  wagon: ["standing", frontier.wagon],
  trough: ["standing", frontier.trough],
  well: ["standing", frontier.well],
  piano: ["standing", saloon.piano],
  locomotive: ["standing", railway.locomotive],
  carriage: ["standing", railway.carriage],
  jeep: ["standing", army.jeep],
  tent: ["standing", army.tent],
  rock: ["standing", desert.rock],
  cactus: ["standing", desert.cactus],
  bush: ["standing", plants.bush],
  truck: ["standing", vehicles.truck],
  roadster: ["standing", vehicles.roadster],
  tank: ["standing", army.tank],
  aircraft: ["standing", aircraft.aircraft],
  cockpit: ["standing", aircraft.cockpit],
  tail: ["standing", aircraft.tail],
  wing: ["standing", aircraft.wing],
  engine: ["standing", aircraft.engine],
  shuttle: ["standing", aircraft.shuttle],
  pillar: ["standing", antiquities.pillar],
  statue: ["standing", antiquities.statue],
  altar: ["standing", antiquities.altar],
  chest: ["standing", antiquities.chest],
  brazier: ["standing", antiquities.brazier],
  stall: ["standing", antiquities.stall],
  console: ["standing", station.controls],
  pod: ["standing", station.pod],
  reactor: ["standing", station.reactor],
  crystal: ["standing", station.crystal],
  log: ["standing", woods.log],
  campfire: ["standing", woods.campfire],
  pine: ["overhead", woods.pine],
  palm: ["overhead", woods.palm],
  tree: ["overhead", plants.tree],
  lamp: ["overhead", street.lamp],
};

const OLD_FASHIONED = { barrel: frontier.cask, counter: saloon.bar, bench: saloon.pew };
/**
 * The things that are built differently in another age.
 * @type {Partial<Record<Palette["make"], Partial<Record<PropKind, PropPainter>>>>}
 */
const VARIANTS = {
  medieval: OLD_FASHIONED,
  frontier: OLD_FASHIONED,
  vintage: OLD_FASHIONED,
  future: { crate: station.container, dumpster: station.container },
};

/** @type {(brush: Brush, palette: Palette, props: Prop[], layer: Layer) => void} */
export function paintProps(brush, palette, props, layer) {
  for (const prop of props) {
    const [itsLayer, usual] = PROPS[prop.kind];
    if (itsLayer !== layer) continue;
    const paint = VARIANTS[palette.make]?.[prop.kind] ?? usual;
    const { x, y, angle } = prop;
    brush.at(x, y, angle * DEGREE, () => paint(brush, palette, prop, new Random(x, y)));
  }
}
