/** The editor's own types. docs/reference/scenarios.md describes a draft's keys. */

/** @import { Scenery } from "../common/protocol.js" */
/** @import { Review } from "./protocol.js" */

/** @typedef {Record<string, any>} Draft A scenario as its file has it, in columns and rows. */
/** @typedef {(string | number)[]} Keys They lead to a value in a draft. */
/** @typedef {Review & {scenery: Scenery}} DrawableReview The last review, with the last map that could be built. */

export {};
