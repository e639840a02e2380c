/** What the deck's routes send. A field at its default is left out of an entry and of a card. */

/** @typedef {"zombies" | "civilians" | "figures"} Kind */
/**
 * @typedef {{name: string, count?: number, kind?: Kind, rep?: number, weapons?: string[],
 *   skills?: string[], tags?: string[], weight?: number, side?: "friendly" | "hostile",
 *   photo?: string, notes?: string, stats?: Record<string, string>, id?: string}} Entry
 */
/** @typedef {{revision: number, entries: Entry[], can_undo: boolean}} CollectionView */
/**
 * @typedef {{encoding?: string, sheet?: string, headings?: number | string,
 *   columns?: [number: number, meaning: string][]}} ReadingChoices
 */
/**
 * @typedef {object} Reading
 * @property {Entry[]} entries
 * @property {string[]} notes
 * @property {Record<number, string>} doubts About the kinds of entries, by their places.
 * @property {string} problem Why there are no entries.
 * @property {string | null} encoding
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {number | "none" | "list"} headings
 * @property {[number: number, cells: string[]][]} first_rows
 * @property {{heading: string, meaning: string, examples: string[]}[]} columns
 */

/** @typedef {{entry: Entry, sides?: number, number?: number}} Card */
/** @typedef {{day: number, area: string, time: string, tilt: Record<string, number>}} Setting */
/**
 * @typedef {{card: Card, verdict: "met" | "under one" | "box empty" | "on the table" | "to roll",
 *   face: number, modifier: number, calls: number, count: number, reshuffled: boolean}} Turned
 */
/**
 * @typedef {{kind: Kind, name: string, figures: number, fraction: string, percent: string,
 *   value: number}} EncounterChance
 */
/** @typedef {{kinds: EncounterChance[], encounters: EncounterChance[]}} OddsChart */
/** @typedef {{group: string, card: Card, count: number, owned: number | null}} GroupOnTable */

/**
 * @typedef {object} DeckView
 * @property {number} revision
 * @property {{setting: Setting, seed: number, changes: import("../common/fields.js").Changes}} recipe
 * @property {{cards: Card[]}} deck
 * @property {string} note
 * @property {Record<string, Record<string, string>>} notes By area, and then by time.
 * @property {boolean} starter
 * @property {Record<string, number>} tags
 * @property {string[]} shortages
 * @property {OddsChart} first
 * @property {OddsChart} next
 * @property {number} left
 * @property {Turned[] | null} shown Null before the first draw, and empty after a false alarm.
 * @property {string[]} told A sentence for each card shown.
 * @property {GroupOnTable[]} table
 * @property {string[]} log
 * @property {boolean} can_undo
 */

export {};
