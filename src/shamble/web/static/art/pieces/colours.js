/** The colours of the playing pieces, which stay the same on every map. */

export const INK = "#171820";
export const CREAM = "#fbf3df";
/** Marks a vehicle that runs. */
export const RUNNING = "#ffd75e";
export const SHADOW = "#04060ecc";

/** They differ in lightness as well as hue, and leave green to the dead and red to the hostile. */
export const SEAT_COLOURS = ["#f5a02e", "#56b4f0", "#f28dbb", "#f5e663", "#2fbfa8", "#9a86f5"];
