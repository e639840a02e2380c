/** What was read from a file, where its owner can say what each column is, and each row's kind. */

import { menu, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { refill } from "../common/refill.js";
import { capital, counted } from "../common/words.js";
import { columnMenus, fileMenus } from "./choices.js";
import { KINDS } from "./controls.js";
import { photoFinder } from "./photos.js";

/** @import { Change } from "./collection.js" */
/** @import { Entry, Kind, Reading, ReadingChoices } from "./protocol.js" */
/**
 * @typedef {object} Source
 * @property {Change} change
 * @property {number} owned How many entries the collection has.
 * @property {string} form An id, by which the server takes this list only once.
 * @property {(choices: ReadingChoices) => Promise<Reading>} read
 * @property {() => void} [done]
 */

const PAGE = 100;
const MOST_NOTES = 20;

/** @type {(reading: Reading, source: Source) => void} */
export function openPreview(reading, source) {
  new ImportPreview(reading, source).show();
}

class ImportPreview {
  /** @type {Reading} */
  #reading;
  /** @type {Source} */
  #source;
  /** @type {ReadingChoices} */
  #choices = {};
  /** @type {Map<string, Kind>} What the owner has said of a row outlasts another reading. */
  #kinds = new Map();
  /** @type {Map<string, string>} */
  #photos = new Map();
  #listed = PAGE;
  #status = problemLine();
  #how = el("details", "how");
  #findings = el("div", "stack");
  #rows = el("div", "stack");
  #tally = el("p", { className: "tally", role: "status" });
  #buttons = el("div", "buttons");
  #dialog;

  /** @param {Reading} reading @param {Source} source */
  constructor(reading, source) {
    [this.#reading, this.#source] = [reading, source];
    const { problem, columns, encoding, sheets } = reading;
    const isUncounted = columns.length > 1 && !columns.some(({ meaning }) => meaning === "count");
    this.#how.open = Boolean(problem || isUncounted || encoding || sheets.length > 1);
    const footer = el("footer", "stack", this.#status, this.#tally, this.#buttons);
    const parts = [this.#findings, this.#how, this.#rows, footer];
    this.#dialog = openDialog("Check what was read", "preview", ...parts);
  }

  show() {
    const { entries, notes, problem } = this.#reading;
    fill(
      this.#findings,
      problem && problemLine(capital(problem)),
      ...notes.slice(0, MOST_NOTES).map((note) => el("p", "advice", note)),
      notes.length > MOST_NOTES && el("p", "", `And ${notes.length - MOST_NOTES} more notes.`),
      photoFinder(entries, this.#photos, this.#status),
    );
    this.#showMenus();
    this.#showRows();
    const { owned } = this.#source;
    const buttons = [
      button("primary", () => this.#take("add"), owned ? "Add to mine" : "Keep these"),
    ];
    if (owned) {
      buttons.push(button("", () => this.#take("replace"), `Replace my ${counted(owned, "row")}`));
    }
    for (const each of buttons) each.disabled = !entries.length;
    fill(this.#buttons, ...buttons);
  }

  #showMenus() {
    const choose = (/** @type {ReadingChoices} */ choices) => this.#readAgain(choices);
    const columns = columnMenus(this.#reading, this.#choices, choose);
    const others = fileMenus(this.#reading, this.#choices, choose);
    this.#how.hidden = !columns.length && !others.length;
    refill(
      this.#how,
      el("summary", "", columns.length ? "What each column is" : "How the file is read"),
      el("div", "menus", ...others),
      el("div", "menus", ...columns),
    );
  }

  /** A row in doubt is listed however far down it is. */
  #showRows() {
    const { entries, doubts } = this.#reading;
    const seen = new Map();
    const rows = [];
    let doubtful = 0;
    for (const [place, entry] of entries.entries()) {
      seen.set(entry.name, (seen.get(entry.name) ?? 0) + 1);
      const key = `${seen.get(entry.name)} ${entry.name}`;
      entry.kind = this.#kinds.get(key) ?? entry.kind ?? "figures";
      if (place < this.#listed || (doubts[place] && doubtful++ < this.#listed)) {
        rows.push(this.#row(entry, key, this.#kinds.has(key) ? "" : doubts[place]));
      }
    }
    const more = () => {
      this.#listed += 4 * PAGE;
      this.#showRows();
    };
    const unlisted = entries.length - rows.length;
    refill(
      this.#rows,
      el("ul", "rows", ...rows),
      unlisted > 0 && button("", more, `Show more (${unlisted} to go)`),
    );
    fill(this.#tally, entries.length > 0 && tally(entries));
  }

  /** @type {(entry: Entry, key: string, doubt?: string) => HTMLElement} */
  #row(entry, key, doubt) {
    const kind = menu(Object.entries(KINDS), entry.kind, (chosen) => {
      this.#kinds.set(key, /** @type {Kind} */ (chosen));
      this.#showRows();
    });
    kind.ariaLabel = `Kind: ${entry.name}`;
    return el(
      "li",
      `${entry.kind}`,
      el("b", "count", `${entry.count ?? 1}`),
      el("span", "", el("b", "", entry.name), el("small", "", particulars(entry))),
      kind,
      doubt && el("small", "doubt", doubt),
    );
  }

  /**
   * Importing is disabled until the new reading is shown, so that what is kept is what was seen.
   * @param {ReadingChoices} choices
   */
  async #readAgain(choices) {
    const before = this.#choices;
    this.#choices = choices;
    this.#buttons.inert = true;
    fill(this.#status);
    try {
      const reading = await this.#source.read(choices);
      if (this.#choices !== choices) return;
      this.#reading = reading;
    } catch (error) {
      if (this.#choices !== choices) return;
      this.#choices = before;
      fill(this.#status, /** @type {Error} */ (error).message);
    }
    this.#buttons.inert = false;
    this.show();
  }

  /** @param {"add" | "replace"} how */
  #take(how) {
    const { change, form, done } = this.#source;
    change("imports", { entries: this.#reading.entries, how, form }).then(
      () => {
        this.#dialog.close();
        done?.();
      },
      (error) => fill(this.#status, error.message),
    );
  }
}

/** @param {Entry[]} entries */
function tally(entries) {
  const of = (/** @type {Kind} */ wanted) => entries.filter(({ kind }) => kind === wanted);
  const total = (/** @type {Kind} */ kind) =>
    of(kind).reduce((sum, { count = 1 }) => sum + count, 0);
  const [zombies, civilians] = [total("zombies"), total("civilians")];
  const cards = counted(of("figures").length, "figure card");
  return `${counted(zombies, "zombie")}, ${counted(civilians, "civilian")} and ${cards}.`;
}

/** @param {Entry} entry */
function particulars({ rep, weapons = [], skills = [], tags = [], weight, side, notes, stats }) {
  const parts = [
    rep !== undefined && `REP ${rep}`,
    ...weapons,
    ...skills,
    ...tags,
    side,
    weight !== undefined && `weight ${weight}`,
    ...Object.entries(stats ?? {}).map((pair) => pair.join(" ")),
    notes,
  ];
  return parts.filter(Boolean).join(", ");
}
