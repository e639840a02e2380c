/** A seamless tile for each kind of ground. One pattern fill is far cheaper than its strokes. */

import { fade, sheet } from "../brush.js";
import { Random } from "../random.js";
import { clearWhenWiped } from "../repainting.js";

/** @import { Brush } from "../brush.js" */
/** @import { Palette } from "../palettes.js" */
/** @import { Ground } from "../types.js" */
/** @typedef {Palette["ground"][Ground]} Tones */
/** @typedef {(brush: Brush, tones: Tones, random: Random) => void} TilePainter */

const TILE = 400;

/** @type {Map<Tones, {scale: number, canvas: HTMLCanvasElement}>} */
const tiles = new Map();
clearWhenWiped(() => tiles.clear());

/**
 * The paint for a kind of ground, made at the brush's own scale so that it is never resampled.
 * @type {(brush: Brush, palette: Palette, ground: Ground) => CanvasPattern}
 */
export function texture({ ctx, scale }, palette, ground) {
  const tones = palette.ground[ground];
  let tile = tiles.get(tones);
  if (tile?.scale !== scale) {
    const { canvas, brush } = sheet(TILE, scale);
    brush.rect({ x: 0, y: 0, w: TILE, h: TILE }).fill(tones.base);
    PAINTERS[ground](brush, tones, new Random(ground.length));
    tile = { scale, canvas };
    tiles.set(tones, tile);
  }
  const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(tile.canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / scale));
  return pattern;
}

/** @type {(brush: Brush, tones: Tones, random: Random, count: number, w: number, h?: number) => void} */
function speckle({ ctx }, tones, random, count, w, h = w) {
  for (const colour of [tones.dark, tones.light]) {
    ctx.fillStyle = fade(colour, 0.42);
    for (let i = 0; i < count / 2; i++) {
      const size = random.between(0.5, 1.2);
      ctx.fillRect(random.between(0, TILE - w), random.between(0, TILE - h), w * size, h * size);
    }
  }
}

/**
 * Courses of slabs or planks, each a slightly different shade.
 * @type {(brush: Brush, tones: Tones, random: Random, w: number, h: number, stagger: number) => void}
 */
function courses(brush, tones, random, w, h, stagger) {
  for (let y = 0; y < TILE; y += h) {
    const shift = ((y / h) * stagger) % w;
    for (let x = shift; x < TILE; x += w) {
      const shade = fade(random.pick([tones.dark, tones.light]), random.between(0, 0.3));
      // A slab that runs off the right of the tile comes back on the left.
      for (const left of [x, x - TILE]) {
        brush.rect({ x: left, y, w, h }).fill(shade);
        brush.rect({ x: left, y: y + 2, w, h: 1.2 }).fill(fade(tones.light, 0.4));
        brush.rect({ x: left, y, w, h: 1.8 }).fill(fade(tones.dark, 0.65));
        brush.rect({ x: left, y, w: 1.8, h }).fill(fade(tones.dark, 0.65));
      }
    }
  }
}

/** @type {TilePainter} */
function grit(brush, tones, random) {
  speckle(brush, tones, random, 3000, 2.4);
}

/** @type {Record<Ground, TilePainter>} */
const PAINTERS = {
  road: grit,
  asphalt: grit,
  grass(brush, tones, random) {
    speckle(brush, tones, random, 3400, 1.8, 7);
  },
  dirt(brush, tones, random) {
    speckle(brush, tones, random, 1800, 3);
    speckle(brush, tones, random, 160, 9, 3);
  },
  field(brush, tones, random) {
    speckle(brush, tones, random, 1800, 4, 2.5);
  },
  sand(brush, tones, random) {
    speckle(brush, tones, random, 2600, 2);
  },
  trail(brush, tones, random) {
    speckle(brush, tones, random, 2200, 2.6);
  },
  rails(brush, tones, random) {
    speckle(brush, tones, random, 5200, 5, 4);
  },
  boardwalk(brush, tones, random) {
    speckle(brush, tones, random, 700, 42, 1);
    courses(brush, tones, random, 200, 25, 100);
  },
  pavement(brush, tones, random) {
    courses(brush, tones, random, 50, 40, 25);
    speckle(brush, tones, random, 1400, 2);
  },
  concrete(brush, tones, random) {
    courses(brush, tones, random, 200, 200, 0);
    speckle(brush, tones, random, 2200, 2.2);
  },
  boards(brush, tones, random) {
    speckle(brush, tones, random, 700, 42, 1);
    courses(brush, tones, random, 200, 20, 70);
  },
  tiles(brush, tones, random) {
    for (let y = 0; y < TILE; y += 40) {
      for (let x = y % 80; x < TILE; x += 80) {
        brush.rect({ x, y, w: 40, h: 40 }).fill(fade(tones.dark, 0.3));
      }
    }
    courses(brush, tones, random, 40, 40, 0);
  },
  flagstones(brush, tones, random) {
    courses(brush, tones, random, 80, 50, 30);
    speckle(brush, tones, random, 900, 4, 3);
  },
  plating(brush, tones, random) {
    courses(brush, tones, random, 100, 100, 0);
    for (let y = 0; y < TILE; y += 100) {
      for (let x = 0; x < TILE; x += 100) {
        for (const dx of [10, 92]) {
          for (const dy of [10, 92]) brush.oval(x + dx, y + dy, 2.2).fill(tones.dark);
        }
        if (random.chance(0.75)) continue;
        for (let slot = 28; slot < 80; slot += 9) {
          brush.box(x + 51, y + slot, 52, 3.5, 1).fill(fade(tones.dark, 0.6));
        }
      }
    }
  },
  snow(brush, tones, random) {
    speckle(brush, tones, random, 900, 2);
  },
  scree(brush, tones, random) {
    speckle(brush, tones, random, 2400, 3.5, 3);
    speckle(brush, tones, random, 300, 9, 6);
  },
  water(brush, tones, random) {
    speckle(brush, tones, random, 160, 30, 1.6);
  },
  crag(brush, tones, random) {
    speckle(brush, tones, random, 700, 12, 7);
  },
  carpet(brush, tones, random) {
    speckle(brush, tones, random, 3000, 2);
    for (let y = 10; y < TILE; y += 20) {
      for (let x = y % 40; x < TILE; x += 40) {
        brush.polygon(x - 5, y, x, y - 5, x + 5, y, x, y + 5).fill(fade(tones.light, 0.35));
      }
    }
  },
};
