/** Sodium-lit streets under the moon. */

export const night = {
  /** Lies over ground that has never been seen. */
  fog: "#06070edb",
  /** How walls, fences and furniture are built. */
  make: /** @type {"modern" | "frontier" | "toy"} */ ("modern"),
  /** By day no lamp burns and no room is gloomy. A low sun throws long shadows. */
  hour: /** @type {"night" | "dusk" | "day"} */ ("night"),

  shadow: "#070a16",
  highlight: "#ffffff",
  grid: { outdoors: "#cfe0ff1c", indoors: "#2a160833" },

  // Outdoor ground is as the moon shows it, since lamps add their own light. Floors are lit.
  ground: {
    grass: { base: "#34524d", dark: "#243d3f", light: "#52755f" },
    dirt: { base: "#59524f", dark: "#403c40", light: "#777067" },
    field: { base: "#494446", dark: "#302e37", light: "#635c58" },
    road: { base: "#3a4255", dark: "#282e3f", light: "#566075" },
    asphalt: { base: "#424a5b", dark: "#2d3444", light: "#5d677b" },
    pavement: { base: "#626c80", dark: "#434b60", light: "#7f899c" },
    concrete: { base: "#938b7e", dark: "#6b645d", light: "#b0a795" },
    boards: { base: "#a67748", dark: "#6b4528", light: "#c79860" },
    tiles: { base: "#c4b494", dark: "#8c8670", light: "#e0d2b0" },
    carpet: { base: "#96594c", dark: "#713e3a", light: "#b87b60" },
    sand: { base: "#6d6a6b", dark: "#504e58", light: "#8a8682" },
    trail: { base: "#554d4d", dark: "#38343b", light: "#736b66" },
    boardwalk: { base: "#6b5a4e", dark: "#3b3130", light: "#8a7765" },
    rails: { base: "#4b4e5a", dark: "#30323e", light: "#6f727e" },
  },
  roadPaint: "#c3c9d2",
  warningPaint: "#d4b65e",
  kerb: "#8993a6",
  puddle: { deep: "#24344f", sheen: "#7f9cc6" },
  fallenLeaves: ["#8c7247", "#7d5940", "#6f7650"],
  flowers: ["#aebfd0", "#b9b985"],

  light: { lamp: "#ffae52", window: "#ffbb66", bulb: "#fff3cf", halo: "#ffbe55" },

  wall: {
    edge: "#14151e",
    top: "#d9ceb8",
    core: "#b3a690",
    lettering: "#2a1608",
    gloom: "#2b1418",
    paints: ["#b3a690"],
  },
  glass: { pane: "#8fd0e8", dark: "#1a2738", glint: "#e4f6ff" },
  foliage: [
    ["#17302f", "#24483e", "#38654b", "#5a8a5e"],
    ["#162d35", "#21464a", "#31615a", "#528572"],
    ["#222f2b", "#394a34", "#56683e", "#808c4f"],
  ],
  wood: { dark: "#4a2e1b", base: "#7d5230", light: "#b98a52", weathered: "#978774" },
  metal: { dark: "#232834", base: "#606b7b", light: "#aab4c0" },
  rust: { dark: "#26232a", base: "#5b4642", light: "#8c5a3c" },
  stone: ["#6f7380", "#8b8d94", "#595c6b", "#84605a"],
  sacking: { dark: "#4d4635", base: "#8f8465", light: "#b0a582" },
  straw: { dark: "#77602d", base: "#b0954a", light: "#dcc578" },
  carPaint: ["#a2433f", "#41709f", "#b4b7b8", "#b39447", "#44806f", "#77608f"],
  vanPaint: ["#b3b8bd", "#6f8ba3", "#a8a088"],
  busPaint: "#c0963a",
  armyPaint: "#566a48",
  trainPaint: ["#7c3836", "#38604f"],
  brass: "#c2a050",
  canvas: "#a39d86",
  cactus: { dark: "#1b3532", base: "#3d7055", light: "#67996c" },
  scrub: "#55685a",
  boulder: { dark: "#3f4351", base: "#666b7a", light: "#8d919c" },
  tailLight: "#e0503f",
  drumPaint: ["#3f6c96", "#9c4636", "#5d7650"],
  skipPaint: "#3d7461",
  cloth: ["#3f6b7d", "#873c3c", "#5b7350", "#555a8a"],
  linen: "#ece3cf",
  goods: ["#c8553f", "#e3b748", "#4f8fb0", "#e8dfc8", "#6b9b5c"],
  potions: ["#6fe0a0", "#65c6f0", "#e88ac0"],
};
