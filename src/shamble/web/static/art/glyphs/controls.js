/** The interface's own buttons and signs. */

import { disc, line, slab } from "./shapes.js";

const SPEAKER = "M2 8.5h4L12 3v18l-6-5.5H2z";

/** @type {Record<string, import("./shapes.js").Glyph>} */
export const CONTROLS = {
  undo: [line("M8 8.5h6.5a5.75 5.75 0 0 1 0 11.5H8"), "M9 2.5v12l-7.5-6z"],
  sound: [SPEAKER, line("M15.3 8.8q2.4 3.2 0 6.4M18.7 5.3q5.4 6.7 0 13.4", 2.2)],
  mute: [SPEAKER, line("M15.5 9l6 6m0-6l-6 6", 2.4)],
  home: ["M12 2l11 10h-3v9.5h-5.5V15h-5v6.5H4V12H1z"],
  party: [
    disc(8.5, 7.5, 4),
    disc(17.5, 8.5, 3.2),
    "M1 21q0-8 7.5-8t7.5 8zM17.5 21q0-4.8-2.3-7.2Q23 12 23 21z",
  ],
  log: [
    line("M9 5.5h12M9 12h12M9 18.5h8"),
    disc(3.5, 5.5, 2),
    disc(3.5, 12, 2),
    disc(3.5, 18.5, 2),
  ],
  book: ["M1.5 4Q7.5 2.8 11 6v15q-3.5-2.8-9.5-2zM22.5 4Q16.5 2.8 13 6v15q3.5-2.8 9.5-2z"],
  close: [line("M5.5 5.5l13 13m0-13l-13 13", 3.2)],
  plus: [line("M12 4v16M4 12h16", 3.2)],
  minus: [line("M4 12h16", 3.2)],
  fit: [line("M3.5 9V3.5H9M15 3.5h5.5V9M20.5 15v5.5H15M9 20.5H3.5V15")],
  skip: ["M2 5l9 7-9 7zM10.5 5l9 7-9 7z", slab(19, 5, 3, 14)],
  play: ["M6 3l15 9-15 9z"],
  pause: [slab(5, 4, 5, 16), slab(14, 4, 5, 16)],
  more: [disc(4, 12, 2.5), disc(12, 12, 2.5), disc(20, 12, 2.5)],
  trash: [line("M4 5.5h16M9.5 5V2.8h5V5", 2.2), "M5 8h14l-1 14H6zM9 11v8h1.8v-8zM13.2 11v8H15v-8z"],
  clock: [`${disc(12, 12, 10.5)}M10.8 5.5v7.2l5.2 3.5 1.3-2-4.1-2.8V5.5z`],
  flag: [line("M4.5 2.5v19", 2.4), "M6.5 3.5q3.5-1.7 7.5 0t7.5 0v10q-3.5 1.7-7.5 0t-7.5 0z"],
  lock: [
    `${slab(4, 10, 16, 12, 2)}M11 16.3V19h2v-2.7a2 2 0 1 0-2 0z`,
    line("M7.8 10V7a4.2 4.2 0 0 1 8.4 0v3", 2.6),
  ],
  skull: [
    `M12 2c6 0 9.5 4 9.5 8.8q0 4.2-4 6V20q0 2-2.3 2v-3h-1.4v3h-1.1v-3h-1.4v3h-1.1v-3H8.8v3q-2.3 0-2.3-2v-3.2q-4-1.8-4-6C2.5 6 6 2 12 2z${disc(8, 11, 2.5)}${disc(16, 11, 2.5)}M12 13.5l-1.4 2.7h2.8z`,
  ],
  check: [line("M4 13l5.5 5.5L20 6", 3.4)],
  warning: [
    `M10.5 3q1.5-2 3 0L23 19.5q.7 2-1.5 2h-19q-2.2 0-1.5-2zM10.6 8l.4 7h2l.4-7z${disc(12, 17.8, 1.5)}`,
  ],
};
