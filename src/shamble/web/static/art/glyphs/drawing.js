/** The map editor's tools. */

import { disc, line, slab } from "./shapes.js";

/** @type {Record<string, import("./shapes.js").Glyph>} */
export const DRAWING = {
  select: ["M5 1.5l15 12.5-6.4.8 3.2 6.4-3.2 1.5-3.1-6.5L5 20.5z"],
  redo: [line("M16 8.5H9.5a5.75 5.75 0 0 0 0 11.5H16"), "M15 2.5v12l7.5-6z"],
  back: [line("M15 4l-8 8 8 8", 3.2)],
  grid: [line("M8.5 3v18M15.5 3v18M3 8.5h18M3 15.5h18", 2)],
  ground: ["M7.5 3h9L23 21H1zM11.2 5v3h1.6V5zM11 10v3.5h2V10zM10.8 15.5v4h2.4v-4z"],
  building: ["M2 9l10-7 10 7v13H2zM6 12v4h4v-4zM13.5 12v8.5H18V12z"],
  wall: [
    `${slab(1.5, 4, 13, 4.5)}${slab(16, 4, 6.5, 4.5)}${slab(1.5, 10, 6.5, 4.5)}`,
    `${slab(9.5, 10, 13, 4.5)}${slab(1.5, 16, 13, 4.5)}${slab(16, 16, 6.5, 4.5)}`,
  ],
  fence: [
    "M3 6l2-3 2 3v15H3zM10 6l2-3 2 3v15h-4zM17 6l2-3 2 3v15h-4z",
    line("M1.5 10h21M1.5 16h21", 2),
  ],
  window: [line("M4 3.5h16v17H4zM12 3.5v17M4 12h16", 2.2)],
  cover: [line("M3.5 3.5h17v17h-17zM3.5 3.5l17 17M20.5 3.5l-17 17", 2.4)],
  upload: [line("M12 16V4M6.5 9L12 3.5 17.5 9M3.5 21h17", 2.6)],
  photo: [`M1.5 6.5H7l2-3h6l2 3h5.5v14h-21z${disc(12, 13, 5)}${disc(12, 13, 3)}`],
  copy: [slab(8, 8, 14, 14, 2), line("M3.5 16V3.5H16", 2.6)],
};
