/** What the server sends and takes. These mirror its structs, where the fields are described. */

/** @import * as Art from "../art/types.js" */
/** @import { Body } from "../art/wounds.js" */

/** @typedef {Art.Point} Point */
/** @typedef {Art.Scenery & {grid: {centres: Point[]}}} Scenery */
/** @typedef {Art.Counter & {id: number, name: string, at: Point}} Counter */
/** @typedef {{label: string, value: number, full: number, sides: number}} Gauge */
/**
 * @typedef {{name: string, summary: string, facts: [string, string][], note: string,
 *   gauges: Gauge[], body: Body | null}} Sheet
 */
/** @typedef {{counter: Counter, sheet: Sheet, heading_for: Point | null}} Figure */
/** @typedef {{kind: Art.MarkerKind | "loot", at: Point, label: string, icon: string}} Marker */
/**
 * @typedef {{round: string, clock: string, goal: string, progress: string, figures: Figure[],
 *   markers: Marker[], doors: Art.DoorState[], goal_cells: number[], goal_area: Point[],
 *   hint: {text: string, at: Point | null, figure: number | null} | null}} View
 */

/**
 * @typedef {{figure: number, verb: string, choice?: string, figures?: number[], place?: number,
 *   path?: Point[], number?: number, text?: string, spot?: Point, values?: Record<string, any>,
 *   modifier?: number}} Action
 */
/** @typedef {{value: string, label: string, hint: string}} Choice */
/** @typedef {{figure: number, label: string, likely: boolean}} Candidate */
/** @typedef {{kind: "figures", candidates: Candidate[], most: number}} FiguresSlot */
/** @typedef {{kind: "place", near: number[], far: number[]}} PlaceSlot */
/** @typedef {{kind: "path", near: Point[][], far: Point[][]}} PathSlot */
/** @typedef {{kind: "number", label: string, most: number, default: number, sides: number}} NumberSlot */
/**
 * @typedef {FiguresSlot | PlaceSlot | PathSlot | NumberSlot | {kind: "choice", choices: Choice[]}
 *   | {kind: "text", label: string, longest: number, value: string}
 *   | {kind: "spot", label: string, default: Point} | {kind: "form", fields: Option[]}} Slot
 */
/**
 * @typedef {{action: Action, label: string, icon: string, hint: string, slots: Slot[],
 *   objection: string, free: boolean, minor: boolean, at: Point | null}} Offer
 */
/**
 * @typedef {{title: string, lines: string[], warning: string, path: Point[], blast: Point[],
 *   tape: string, beyond: Point[], instead: Action | null}} Preview
 */

/**
 * @typedef {{sides: number, face: number, purpose: string, working: string, result: string,
 *   ours: boolean, good: boolean, need: string, landing: Landing | null}} Die
 */
/**
 * @typedef {{figure: number, body: "zombie" | "person", location: "legs" | "arms" | "torso" | "head"}} Landing
 */
/**
 * @typedef {{kind: "walk" | "arrive" | "fall" | "hurt" | "shot" | "strike" | "throw" | "blast"
 *   | "noise", points: Point[], counter?: Counter}} Cue
 */
/**
 * @typedef {{text?: string, tone?: "good" | "bad" | "news" | "heading", die?: Die, cue?: Cue,
 *   crowd?: [string, string], cover?: string, body?: Body}} Report
 */
/** @typedef {{revision: number, reports: Report[], restores?: number}} Chapter */
/** @typedef {{dice: Die[], figures: number[]}} Deal */
/** @typedef {{sides: number, faces: number[], order: number[]}} Race */
/** @typedef {{kind: "race", starts_in: number, seated: number, moans: number[]}} Standing */
/**
 * @typedef {{figure: number, text: string, choices: Choice[], default: string, die: Die | null,
 *   deal: Deal | null, race: Race | null}} Question
 */

/** @typedef {{counter: Counter, fate: string, alive: boolean, secret: string}} Fate */
/** @typedef {{label: string, sides: number, faces: number[], good: number}} Luck */
/**
 * @typedef {{result: "won" | "lost" | "unfinished", reason: string, luck: Luck[],
 *   epilogue: {roll: Fate[], tallies: [string, string][]}}} Ending
 */

/**
 * @typedef {{kind: "update", revision: number, chapters: Chapter[], view: View, explored: string,
 *   waiting: number[], offers: Record<number, Offer[]>, question: Question | null, bots: number[],
 *   race: Standing | null, busy: boolean, undo: string | null, ending: Ending | null}} Update
 */
/**
 * @typedef {{key: string, default: boolean | number | string | number[], label: string,
 *   source: "author" | "ruling", group: string, least?: number, most?: number,
 *   choices?: string[]}} Option
 */
/**
 * @typedef {{kind: "welcome", name: string, game: string, scenery: Scenery, house_rules: Option[],
 *   update: Update}} Welcome
 */
/** @typedef {{kind: "preview", action: Action, preview: Preview | null, objection: string}} Looked */
/** @typedef {Welcome | Update | Looked | Standing | {kind: "refused", reason: string}} Message */
/**
 * @typedef {{kind: "act", action: Action} | {kind: "answer", value: string} | {kind: "undo"}
 *   | {kind: "hand", seat: number, bot: boolean} | {kind: "proceed"} | {kind: "start"}} Command
 */

/**
 * @typedef {{id: string, game: string, title: string, blurb: string, goal: string,
 *   players: number}} Listing
 */
/** @typedef {{scenery: Scenery, options: Option[], foes: number[], most_foes: number}} Details */
/** @typedef {{id: string, name: string, title: string, status: string, updated: number}} Saved */

export {};
