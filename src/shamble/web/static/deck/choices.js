/** The menus that say how to read a file: its encoding, its sheet, its headings and its columns. */

import { labelled, menu } from "../common/controls.js";
import { el } from "../common/dom.js";

/** @import { Headings, Meaning, Reading, ReadingChoices } from "./protocol.js" */
/** @typedef {(choices: ReadingChoices) => void} Choose */

const MEANINGS = {
  name: "Name",
  count: "Count",
  kind: "Kind or type",
  rep: "REP",
  weapons: "Weapons",
  skills: "Skills",
  tags: "Tags",
  weight: "Weight",
  side: "Side",
  photo: "Photo",
  notes: "Notes",
  stat: "Another stat",
  skip: "Leave it out",
};
/** Several columns can have one of these meanings. */
const JOINED = ["weapons", "skills", "tags", "notes", "stat", "skip"];
const ENCODINGS = {
  cp1252: "Western European",
  "mac-roman": "Western European (Macintosh)",
  cp850: "Western European (MS-DOS)",
  cp1250: "Central European",
  cp1257: "Baltic",
  cp1251: "Cyrillic",
  cp1253: "Greek",
  cp1254: "Turkish",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  cp874: "Thai",
  cp932: "Japanese",
  cp949: "Korean",
  gb18030: "Chinese, simplified",
  big5hkscs: "Chinese, traditional",
};

/** @type {(reading: Reading, choices: ReadingChoices, choose: Choose) => HTMLElement[]} */
export function fileMenus({ encoding, sheets, sheet, headings, first_rows }, choices, choose) {
  /** @type {(label: string, items: string[][], value: unknown, made: (value: string) => ReadingChoices) => HTMLElement} */
  const field = (label, items, value, made) => {
    const options = /** @type {[string, string][]} */ (items);
    return labelled(
      label,
      menu(options, `${value}`, (chosen) => choose(made(chosen))),
    );
  };
  const menus = [];
  if (encoding) {
    const items = Object.entries({ [encoding]: encoding, ...ENCODINGS });
    menus.push(field("Alphabet", items, encoding, (encoding) => ({ ...choices, encoding })));
  }
  if (sheets.length > 1) {
    const items = sheets.map((name) => [name, name]);
    menus.push(field("Sheet", items, sheet, (sheet) => ({ sheet })));
  }
  if (first_rows.length) {
    const items = [
      ...first_rows.map(([number, cells]) => [`${number}`, `Row ${number}: ${cells.join(", ")}`]),
      ["none", "None: a table without them"],
      ["list", "None: a plain list"],
    ];
    /** @param {string} row */
    const headedBy = (row) => {
      const chosen = /** @type {Headings} */ (Number(row) || row);
      return { ...choices, headings: chosen, columns: [] };
    };
    menus.push(field("Headings", items, headings, headedBy));
  }
  return menus;
}

/** @type {(reading: Reading, choices: ReadingChoices, choose: Choose) => HTMLElement[]} */
export function columnMenus({ columns, headings }, choices, choose) {
  return columns.flatMap(({ heading, meaning, examples }, place) => {
    /** @param {string} chosen A meaning that only one column can have moves to this one. */
    const mean = (chosen) => {
      const others = (choices.columns ?? []).filter(
        ([number, had]) => number !== place + 1 && (had !== chosen || JOINED.includes(had)),
      );
      choose({
        ...choices,
        headings,
        columns: [...others, [place + 1, /** @type {Meaning} */ (chosen)]],
      });
    };
    const select = menu(Object.entries(MEANINGS), meaning, mean);
    select.ariaLabel = `Column: ${heading}`;
    const words = el("span", "", el("b", "", heading), el("small", "", examples.join(", ")));
    return examples.length || !["stat", "skip"].includes(meaning)
      ? [el("label", `line ${meaning}-column`, words, select)]
      : [];
  });
}
