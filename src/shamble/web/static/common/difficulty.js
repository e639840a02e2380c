/**
 * Easy, fair and brutal, as three buttons with their measured win rates. It brings its own styles.
 *
 *     const picker = difficultyPicker((foes) => { ... });
 *     parent.append(picker.element);
 *     picker.measure({ scenario, players, rules });  // And again whenever any of them changes.
 *     start(picker.foes === null ? rules : { ...rules, foes: picker.foes });
 */

import { call, pause } from "./api.js";
import { addStyles, el, fill } from "./dom.js";
import { Latest } from "./ordering.js";
import { counted, percent } from "./words.js";

/** @import { Assessment, DifficultyRequest, Level } from "./protocol.js" */

const NAMES = { easy: "Easy", fair: "Fair", brutal: "Brutal" };
const SETTLE_MS = 200;
const POLL_MS = 500;

addStyles("difficulty.css");

/** @type {(onchange?: (foes: number | null) => void) => DifficultyPicker} */
export const difficultyPicker = (onchange = () => {}) => new DifficultyPicker(onchange);

class DifficultyPicker {
  /** @type {number | null} The chosen level's foes. With none, the scenario keeps its own. */
  foes = null;
  #chosen = "";
  #asking = new Latest();
  #onchange;
  /** @type {Level[]} */
  #levels = [];
  #note = el("small", "");
  #bar = el("progress", { ariaLabel: "Measuring" });
  #buttons = Object.keys(NAMES).map((name) =>
    el("button", { type: "button", name, onclick: () => this.#choose(name) }),
  );

  /** @param {(foes: number | null) => void} onchange */
  constructor(onchange) {
    this.#onchange = onchange;
    const group = { className: "difficulty", role: "group", ariaLabel: "Difficulty" };
    this.element = el("div", group, ...this.#buttons, this.#bar, this.#note);
    this.#draw();
  }

  /**
   * Resolves when the party is measured, replaced or taken off the page.
   * @param {DifficultyRequest} party
   * @param {(found: Assessment) => void} onfound Told of each answer on the way.
   */
  async measure(party, onfound = () => {}) {
    const isLatest = this.#asking.begin();
    this.#show({ bot: "", levels: [], own: null, progress: 0, version: 0 });
    for (let wait = SETTLE_MS; ; wait = POLL_MS) {
      await pause(wait);
      if (!isLatest() || !this.element.isConnected) return;
      /** @type {Assessment | Error} */
      const found = await call("POST", "/lab/difficulty", party).catch((error) => error);
      if (!isLatest()) return;
      if (found instanceof Error) {
        this.#bar.hidden = true;
        this.#note.textContent = found.message;
        return;
      }
      this.#show(found);
      onfound(found);
      if (found.progress === 1) return;
    }
  }

  /** For when the foes have been set some other way. `onchange` isn't told. */
  unchoose() {
    this.#chosen = "";
    this.foes = null;
    this.#draw();
  }

  /** @param {Assessment} assessment */
  #show({ bot, levels, progress }) {
    this.#levels = levels;
    Object.assign(this.#bar, { value: progress, hidden: progress === 1 });
    this.#note.textContent = levels.length
      ? `As the ${bot} bot did in ${levels[0].games} games of each.`
      : "Bots are trying this party out. You needn't wait.";
    this.#draw();
  }

  /** @param {string} name Choosing it again goes back to the scenario's own. */
  #choose(name) {
    this.#chosen = name === this.#chosen ? "" : name;
    this.#draw();
  }

  #draw() {
    /** @param {string} wanted */
    const levelOf = (wanted) => this.#levels.find(({ name }) => name === wanted);
    Object.entries(NAMES).forEach(([name, label], index) => {
      const level = levelOf(name);
      const ariaPressed = `${!!level && name === this.#chosen}`;
      fill(
        Object.assign(this.#buttons[index], { ariaPressed, disabled: !level }),
        el("b", "", label),
        el("small", "", level ? counted(level.foes, "foe") : "…"),
        el("small", "", level ? `wins ${percent(level.win_rate.value)}` : "\u00a0"),
      );
    });
    const foes = levelOf(this.#chosen)?.foes ?? null;
    if (foes === this.foes) return;
    this.foes = foes;
    this.#onchange(foes);
  }
}
