/** Vehicles, stunts, and the things that a story turns on. */

import { disc, line, slab, star } from "./shapes.js";

const CAR = "M1 17v-4.5l3.5-1L8 6h8l3.5 5.5 3.5 1V17zM7.2 11.3h4V7.8H9.3zM12.8 11.3h4l-2-3.5h-2z";
const OPEN_DOOR = "M12.5 12L17 3.5h5.5v17h-10zM15.2 11h5.3V5.5h-2.4zM17.5 13v1.5h3V13z";

/** @type {Record<string, import("./shapes.js").Glyph>} */
export const ADVENTURE = {
  car: [CAR, disc(6.5, 17.5, 3), disc(17.5, 17.5, 3)],
  truck: [
    slab(1, 4.5, 13, 12),
    "M15 8h5l3 5v4h-8zM16.7 9.6V13h4.3l-2-3.4z",
    disc(6, 18, 2.8),
    disc(18.5, 18, 2.8),
  ],
  wagon: [
    "M3.5 11L1.5 4q5 1.5 10.5 0 5.5 1.5 10.5 0l-2 7z",
    slab(2.5, 12, 19, 3),
    line(disc(6.5, 18, 3.3) + disc(17.5, 18, 3.3), 1.8),
  ],
  tank: [
    "M5 11.5V8.5Q5 6 8 6h5q2 0 2.5 1.5H23.5v2h-8v2z",
    `${slab(1, 12.5, 21, 7.5, 3.7)}${[5, 9.3, 13.7, 18].map((x) => disc(x, 16.2, 1.5)).join("")}`,
  ],
  board: [OPEN_DOOR, "M.5 13.5h5v-3.5l5.5 5.2-5.5 5.3V17h-5z"],
  leave: [OPEN_DOOR, "M11 13.5H6v-3.5l-5.5 5.2L6 20.5V17h5z"],
  drive: [
    line(disc(12, 12, 9.3), 2.6),
    line("M3.5 10.5L12 12l8.5-1.5M12 12v9", 2.6),
    disc(12, 12, 3.4),
  ],
  ram: ["M0 8h7l3 4.5 4 1V18H0zM2 9.8v3h5.8l-2-3z", disc(9, 18.5, 2.8), star(17.5, 10, 7, 7)],
  stunt: [
    disc(19.5, 9, 2.6),
    line("M15 11.5l-5 1", 4.2),
    line("M15.5 12l2.5 4 4 .5M14.5 10L14 5l3-2.5M10 12.5L6.5 9l-4.5.5M10 13l-3.5 3.5-4.5-1", 2.5),
    line("M6 22q6-3 12 0", 1.6),
  ],
  supplies: [
    `${slab(4, 2, 16, 3, 1.5)}${slab(4, 19, 16, 3, 1.5)}`,
    `${slab(5, 6, 14, 12, 0.5)}${disc(12, 12, 3.2)}`,
  ],
  thing: [
    "M7 12h14v4.5a6.5 6.5 0 0 1-6.5 6.5H13a6 6 0 0 1-6-6z",
    line("M8.4 13V4.5M12.1 13V2.4M15.9 13V3.6M19.6 13V7M9.5 20l-6.3-7", 2.8),
  ],

  event: ["M14.5.5L4 13.5h6.2L8.5 23.5 20 9.5h-6.6z"],
  rescue: [
    disc(8, 4, 2.8),
    line("M8 10v4", 4.4),
    line("M3 14.5l2-5h6l3.5 4M6.8 14.5L6 22M9.2 14.5L10 22", 2.4),
    disc(18.5, 9.5, 2.4),
    line("M18.5 14.5v2.5", 3.6),
    line("M14.5 13.5l4 .5 3 2.5M17.5 17.5l-.5 4.5M19.5 17.5l.5 4.5", 2),
  ],
};
