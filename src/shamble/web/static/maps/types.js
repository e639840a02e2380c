/** What the routes under /api/maps take and give. docs/scenarios.md describes a draft's keys. */

/** @import { Point, Scenery } from "../common/protocol.js" */

/** @typedef {Record<string, any>} Draft A scenario as its file has it, in columns and rows. */
/** @typedef {(string | number)[]} Keys They lead to a value in a draft. */
/** @typedef {{text: string, keys: Keys, at: Point | null, removable: boolean}} Remark */
/** @typedef {{text: string, blurb: string, stock_text: string}} Words What the players are told. */
/**
 * @typedef {{place: "at" | "area", examples: Draft[], choices: Record<string, string[]>}} Things
 */
/**
 * @typedef {{grounds: string[], props: Record<string, Point>, door_states: string[], foes: string[],
 *   goals: string[], prizes: string[], spots: string[], things: Record<string, Things>,
 *   still_bands: boolean, deck: {area: string[], time: string[]} | null}} Kinds
 */
/**
 * @typedef {{scenery: Scenery | null, unit: Point, mistakes: Remark[], warnings: Remark[],
 *   kinds: Kinds, words: Words | null}} Review
 */
/** @typedef {Review & {scenery: Scenery}} Survey The last review, with the last map that could be built. */
/** @typedef {import("../common/protocol.js").GameListing} Game */

export {};
