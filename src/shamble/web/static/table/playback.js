/** Plays each update's reports out in order, and then shows where things stand. */

import { reducedMotion } from "../common/preferences.js";
import { CELL, lengthOf } from "./map/geometry.js";

/** @import { Cue, Report, Update, VisibleEntry } from "../common/protocol.js" */
/** @typedef {{at: number, duration: number, report: Report, entry: VisibleEntry}} Beat */

// However many zombies there are, their turn fits in this.
const LONGEST_MS = 2400;
const STEP_MS = 110;
// A drive is told in stretches, from one foe to the next, and each takes this long for a cell.
const DRIVE_MS = 110;
const CROWD_MS = 750;
const OUR_DIE_MS = 300;
const THEIR_DIE_MS = 70;
/** @type {Record<Cue["kind"], number>} */
const CUE_MS = {
  walk: 0,
  arrive: 800,
  fall: 380,
  hurt: 260,
  shot: 200,
  strike: 200,
  throw: 380,
  blast: 450,
  noise: 600,
  hop: 220,
  drive: 0,
  wreck: 700,
};

export class Playback {
  /** @type {Update[]} */
  #queue = [];
  /** @type {Beat[]} */
  #beats = [];
  #timer = 0;

  /**
   * @param {object} on
   * @param {(update: Update) => void} on.begin
   * @param {(beat: Beat) => void} on.beat One that is skipped has no duration.
   * @param {(update: Update, last: boolean) => void} on.end
   */
  constructor(on) {
    this.on = on;
  }

  get playing() {
    return this.#queue.length > 0;
  }

  /** @param {Update} update */
  add(update) {
    this.#queue.push(update);
    if (this.#queue.length === 1) this.#begin();
  }

  skip() {
    while (this.playing) {
      for (const beat of this.#beats.splice(0)) this.on.beat({ ...beat, duration: 0 });
      this.#end();
    }
  }

  #begin() {
    const { beats, length } = timeline(this.#queue[0].log);
    const started = performance.now();
    this.#beats = beats;
    this.on.begin(this.#queue[0]);
    const tick = () => {
      const now = reducedMotion.matches ? Infinity : performance.now() - started;
      while (beats.length && beats[0].at <= now) {
        const [beat] = beats.splice(0, 1);
        this.on.beat(reducedMotion.matches ? { ...beat, duration: 0 } : beat);
      }
      if (now >= length) this.#end();
      else this.#timer = setTimeout(tick, (beats[0]?.at ?? length) - now);
    };
    this.#timer = setTimeout(tick);
  }

  #end() {
    clearTimeout(this.#timer);
    const [update] = this.#queue.splice(0, 1);
    this.on.end(update, !this.playing);
    if (this.playing) this.#begin();
  }
}

/**
 * When each report is played. One thing follows another, but a crowd moves all at once.
 * @param {VisibleEntry[]} entries
 */
function timeline(entries) {
  /** @type {Beat[]} */
  const beats = [];
  let [at, length] = [0, 0];
  for (const entry of entries) {
    // A vehicle doesn't stop for what it rams.
    const lastDrive = entry.reports.findLastIndex(({ cue }) => cue?.kind === "drive");
    let isUnderWay = false;
    for (const [number, report] of entry.reports.entries()) {
      const drives = report.cue?.kind === "drive";
      isUnderWay = drives || (isUnderWay && number < lastDrive);
      const together = (report.crowd && report.cue) || report.cue?.kind === "arrive";
      if (report.tone === "heading" || report.cue?.kind === "noise") at = length;
      const duration = report.crowd && report.cue ? CROWD_MS : durationOf(report);
      beats.push({ at, duration, report, entry });
      length = Math.max(length, at + duration);
      if (drives || !(together || isUnderWay)) at += duration;
    }
  }
  const pace = Math.min(1, LONGEST_MS / length);
  for (const beat of beats) {
    beat.at *= pace;
    beat.duration = Math.max(beat.duration * pace, Math.min(beat.duration, 250));
  }
  return { beats, length: Math.max(0, ...beats.map((beat) => beat.at + beat.duration)) };
}

/** @param {Report} report */
function durationOf({ die, cue }) {
  if (die) return die.ours ? OUR_DIE_MS : THEIR_DIE_MS;
  if (cue?.kind === "walk") return STEP_MS * Math.max(2, cue.points.length - 1);
  if (cue?.kind === "drive") return (DRIVE_MS * lengthOf(cue.points)) / CELL;
  return cue ? CUE_MS[cue.kind] : 0;
}
