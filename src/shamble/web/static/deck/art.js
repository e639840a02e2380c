/** The picture on a card with no photo: its figures in a street, against the sky. */

import { paintGlyph, paintStrokes } from "../art/glyphs/paint.js";
import { CREAM, INK } from "../art/pieces/colours.js";
import { paintDead, paintLiving, SEAT_STYLES } from "../art/pieces/figures.js";
import { paintOutfit } from "../art/pieces/outfits.js";
import { el } from "../common/dom.js";

/** @import { Card, Entry } from "./types.js" */

const [WIDTH, HEIGHT, SHARPNESS] = [150, 110, 4];
const SKIES = {
  zombies: ["#24452a", "#d3e67c", "#4c7538"],
  civilians: ["#8a5a2e", "#ffe2a3", "#c08a4a"],
  friendly: ["#1f3f74", "#bfe0f7", "#5b86b8"],
  hostile: ["#5c1620", "#ffab73", "#b04a38"],
  figures: ["#3d3566", "#e0c8f0", "#8471ad"],
};
/** Where each figure of a group stands, and its size, from the front one back. */
const PLACES = [
  [0, 1],
  [-40, 0.78],
  [40, 0.78],
  [-62, 0.56],
  [62, 0.56],
];
/** The first icon with a word in a weapon's name stands for it. */
const ARMS = {
  "sniper-rifle": /sniper/,
  shotgun: /shotgun/,
  "machine-gun": /machine ?gun|lmg/,
  "automatic-rifle": /assault|smg|automatic|carbine/,
  rifle: /rifle/,
  revolver: /revolver/,
  pistol: /pistol|handgun/,
  chainsaw: /chainsaw/,
  axe: /axe|hatchet/,
  epee: /sword|machete|katana|knife/,
  club: /club|bat|crowbar|spade|hammer|pipe/,
};

/** Which of the card colours an entry wears. @param {Entry} entry */
export const suitOf = ({ kind = "figures", side }) => (kind === "figures" && side) || kind;

/** A photo that a spreadsheet only named isn't here to show. @param {Entry} entry */
export const hasPhoto = ({ photo = "" }) => /^[0-9a-f]{24}\.(jpg|png)$/.test(photo);

/** @param {Card} card */
export function picture({ entry, sides = 0, number = 0 }) {
  if (hasPhoto(entry)) {
    return el("img", { src: `/pictures/${entry.photo}`, alt: "", className: "picture" });
  }
  const size = { width: WIDTH * SHARPNESS, height: HEIGHT * SHARPNESS };
  const canvas = el("canvas", { ...size, className: "picture", ariaHidden: "true" });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const salt = [...entry.name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), sides);
  ctx.scale(SHARPNESS, SHARPNESS);
  paintStreet(ctx, SKIES[suitOf(entry)], salt);
  const crowd = PLACES.slice(0, sides || number || (entry.count ?? 1));
  for (const [place, [across, scale]] of [...crowd.entries()].reverse()) {
    ctx.save();
    ctx.translate(WIDTH / 2 + across + (crowd.length === 2 ? 18 : 0), HEIGHT);
    ctx.scale(1.35 * scale, 1.35 * scale);
    paintFigure(ctx, entry, salt + place, place);
    ctx.restore();
  }
  return canvas;
}

/** @type {(ctx: CanvasRenderingContext2D, colours: string[], salt: number) => void} */
function paintStreet(ctx, [zenith, glow, town], salt) {
  const sky = ctx.createLinearGradient(0, 0, 0, HEIGHT * 0.85);
  sky.addColorStop(0, zenith);
  sky.addColorStop(1, glow);
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, WIDTH, HEIGHT);
  paintStrokes(ctx, [`M${25 + (salt % 3) * 50} 12a19 19 0 1 0 .1 0z`], `${CREAM}b0`);
  for (let block = 0; block < 10; block++) {
    const top = 52 + ((salt + block * block * 7) % 30);
    ctx.fillStyle = town;
    ctx.fillRect(block * 15, top, 15.3, HEIGHT);
    ctx.fillStyle = glow;
    if ((salt + block) % 3) ctx.fillRect(block * 15 + 4 + (block % 2) * 4, top + 6, 2.5, 3.5);
  }
  ctx.fillStyle = zenith;
  ctx.fillRect(0, HEIGHT - 9, WIDTH, 9);
}

/** @type {(ctx: CanvasRenderingContext2D, entry: Entry, salt: number, place: number) => void} */
function paintFigure(ctx, entry, salt, place) {
  const [dark, light] = SKIES[suitOf(entry)];
  if (entry.kind === "zombies") {
    ctx.translate(0, -32);
    paintDead(ctx, "zombie", place ? dark : INK, light);
    return;
  }
  ctx.translate(0, -33);
  const isSoldier = /milit|soldier|army/i.test(`${entry.tags}`);
  if (isSoldier && entry.side !== "hostile") paintOutfit(ctx, "soldier", salt % 6);
  else paintLiving(ctx, SEAT_STYLES[salt % SEAT_STYLES.length], light);
  const weapon = entry.weapons?.[place % entry.weapons.length]?.toLowerCase() ?? "";
  const [arm] = Object.entries(ARMS).find(([, words]) => words.test(weapon)) ?? [];
  if (!arm) return;
  ctx.translate(1, 18);
  paintGlyph(ctx, arm, { size: 34, colour: CREAM, outline: INK });
}
