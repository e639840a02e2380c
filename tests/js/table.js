/** A table for tests: a map drawn in ASCII, a few offers, and a page with no DOM. */

import { dockFor } from "../../src/shamble/web/static/table/choosing/dock.js";
import { guidesFor } from "../../src/shamble/web/static/table/choosing/guides.js";
import { FIRST_MODE, shown } from "../../src/shamble/web/static/table/choosing/mode.js";
import { transition } from "../../src/shamble/web/static/table/choosing/transition.js";

const COLUMNS = 6;
const ROWS = 2;

export const [ANN, BOB, NEAR, FAR] = [1, 2, 11, 12];
const CAST = {
  A: { id: ANN, name: "Ann", side: "party", seat: 0 },
  B: { id: BOB, name: "Bob", side: "party", seat: 1 },
  n: { id: NEAR, name: "Near zombie", side: "zombie", seat: null },
  f: { id: FAR, name: "Far zombie", side: "zombie", seat: null },
};
// The cells are numbered from 0, row by row.
const YARD = `
  A . . n . f
  B . . . . .`;

export const centreOf = (cell) => [100 * (cell % COLUMNS), 100 * Math.floor(cell / COLUMNS)];

export function offer(figure, verb, slots = [], more = {}) {
  const label = verb[0].toUpperCase() + verb.slice(1);
  const usual = { icon: verb, hint: "", objection: "", free: false, minor: false, at: null };
  return { action: { figure, verb }, label, slots, ...usual, ...more };
}

export const tool = (figure, verb, slots) => offer(figure, verb, slots, { tool: true });

/** A slot for `most` attacks, on figures that are given as `{[id]: label}`. */
export function figures(labels, most = 1) {
  const candidate = ([id, label]) => ({ figure: Number(id), label, likely: true });
  return { kind: "figures", most, candidates: Object.entries(labels).map(candidate) };
}

export const ODDS = { [NEAR]: "50%", [FAR]: "33%" };
export const BULLETS = { kind: "number", label: "Bullets", most: 3, default: 1, sides: 6 };
export const PLACE = { kind: "place", near: [1, 7], far: [2] };
export const SPOT = { kind: "spot", label: "Where", default: [0, 0] };

export const shoot = (who, ...slots) => offer(who, "shoot", [figures(ODDS), ...slots]);
export const move = (who) => offer(who, "move", [PLACE]);
export const usualOffers = (who) => [move(who), shoot(who), offer(who, "wait")];

function updateOf({ map = YARD, offers = { [ANN]: usualOffers(ANN) }, view, ...more }) {
  const figures = map.match(/\S/g).flatMap((letter, cell) => {
    if (!CAST[letter]) return [];
    const counter = { ...CAST[letter], at: centreOf(cell) };
    const heading_for = counter.side === "zombie" ? centreOf(0) : null;
    return [{ counter, sheet: { name: counter.name }, heading_for }];
  });
  return {
    view: { figures, vehicles: [], markers: [], hints: [], ...view },
    waiting: Object.keys(offers).map(Number),
    offers,
    foe_offers: {},
    bots: [],
    planners: [],
    ...{ question: null, awaited: null, roll: null, race: null, ending: null },
    ...more,
  };
}

/** Everything that goes in is frozen, so that a function that changes its arguments throws. */
function frozen(value) {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** By default it is Ann's turn in the yard. The other settings replace parts of the update. */
export const play = (settings = {}) => new Page(settings);

class Page {
  #mode = FIRST_MODE;
  #effects = [];
  #unanswered = [];

  constructor({ isGm = false, ruling = false, grid = "square", ...settings }) {
    const cells = grid === "none" ? 0 : COLUMNS * ROWS;
    const centres = Array.from({ length: cells }, (_, cell) => centreOf(cell));
    this.context = { grid: { kind: grid, centres }, isGm: isGm || ruling };
    this.settings = settings;
    this.update({ ruling });
  }

  get mode() {
    return this.#mode.kind;
  }

  get actor() {
    return shown(this.#mode).actor;
  }

  get dock() {
    return this.dockOf({ isAwaited: true });
  }

  dockOf({ isAwaited }) {
    return dockFor(shown(this.#mode), this.context, isAwaited);
  }

  get summary() {
    return this.dock.summary;
  }

  get map() {
    return guidesFor(shown(this.#mode), this.context);
  }

  get labels() {
    return this.map.targets.map(({ label }) => label);
  }

  /** The effects of one kind so far, as they would go over the wire. */
  effects(kind) {
    return JSON.parse(JSON.stringify(this.#effects.filter((each) => each.kind === kind)));
  }

  get sent() {
    return this.effects("send").map(({ command }) => command);
  }

  get previewed() {
    return this.effects("preview").at(-1)?.action;
  }

  get toasts() {
    return this.effects("toast").map(({ text }) => text);
  }

  input(kind, details) {
    const input = frozen({ kind, ...details });
    const { mode, effects } = transition(frozen(this.#mode), frozen(this.context), input);
    this.#mode = mode;
    this.#effects.push(...effects);
    this.#unanswered.push(...effects.filter((each) => each.kind === "preview"));
    return this;
  }

  tap(id) {
    const { counter } = this.context.update.view.figures.find((each) => each.counter.id === id);
    return this.input("tapMap", { point: counter.at, figure: id });
  }

  tapGround(point) {
    return this.input("tapMap", { point });
  }

  pick(label) {
    const offer = this.context.update.offers[this.actor].find((each) => each.label === label);
    return this.input("pick", { offer });
  }

  /** Answers the dialogs that were last asked for. */
  fillIn(slots) {
    const { offer, droppedAt } = this.#effects.findLast(({ kind }) => kind === "ask");
    return this.input("filled", { offer, droppedAt, action: { ...offer.action, ...slots } });
  }

  /** The server answers the oldest request for a preview. */
  reply({ objection = "", waivable = false, labels = [], ...parts } = {}) {
    const { action } = this.#unanswered.shift();
    const preview = objection ? null : { title: "Preview", lines: [], path: [], ...parts };
    return this.input("previewed", { reply: { action, preview, objection, waivable, labels } });
  }

  /** The server refuses the action that was last sent. */
  refuse() {
    const { from } = this.#effects.findLast(({ kind }) => kind === "send");
    return this.input("refused", { from });
  }

  /** An update comes, with new objects throughout, as from the socket. */
  update({ ruling = shown(this.#mode).ruling, ...changes } = {}) {
    const update = structuredClone(updateOf({ ...this.settings, ...changes }));
    this.context = { ...this.context, update };
    return this.input("updated", { ruling });
  }

  /** An animation starts, or the line drops. */
  suspend() {
    this.context = { ...this.context, update: null };
    return this.input("updated", { ruling: shown(this.#mode).ruling });
  }
}
