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
 *   | {kind: "spot", label: string, default: Point}
 *   | {kind: "form", fields: Option[], resets: Record<string, string[]>}} Slot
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
 *   ours: boolean, good: boolean, need?: string, landing?: Landing}} Die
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
/** @typedef {{die: number, purpose: string, figure: number, sides: number, face: number}} TapedDie */
/**
 * @typedef {{revision: number, reports: Report[], restores?: number, tape?: TapedDie[],
 *   only_undoes?: boolean}} VisibleEntry
 *   Only the GM gets the tape.
 */
/** @typedef {{dice: Die[], figures: number[]}} Deal */
/** @typedef {{sides: number, faces: number[], order: number[]}} Race */
/**
 * @typedef {{kind: "race", starts_in: number, seated: number, moans: number[], dice: number,
 *   moaner: number | null}} RaceStatus
 */
/**
 * @typedef {{figure: number, text: string, choices: Choice[], default: string, die: Die | null,
 *   deal: Deal | null, race: Race | null}} Question
 */

/** @typedef {{counter: Counter, fate: string, alive: boolean, secret: string}} Fate */
/** @typedef {{figure: number, known: string, may_reveal: boolean}} Secret */
/** @typedef {{label: string, sides: number, faces: number[], good: number}} Luck */
/**
 * @typedef {{result: "won" | "lost" | "unfinished", reason: string, luck: Luck[],
 *   secrets: Secret[],
 *   epilogue: {heading: string, roll: Fate[], tallies: [string, string][]}}} Ending
 */

/** @typedef {"gm" | "player" | "spectator" | "zombies"} Role */
/** @typedef {"auto" | "tap" | "hand"} HordeMode */
/**
 * @typedef {{id: number, name: string, role: Role, seats: number[], claimed: number[],
 *   real_dice: boolean, present: boolean}} Member
 *   `seats` are all that they play. Others may take any that are not `claimed`.
 */
/** @typedef {{kind: "members", people: Member[], chair: number}} Members */
/**
 * @typedef {{sides: number | number[], faces: number[], total: number, dropped: number[],
 *   exploded: number[], successes: number[]}} FreeRoll
 *   `sides` is one number for all the dice, or one for each. The last three are indexes of `faces`.
 */
/**
 * @typedef {{kind: "said", text: string, person: number | null, name: string, to: number | null,
 *   roll: FreeRoll | null}} ChatMessage
 */
/**
 * @typedef {{kind: "question" | "dice" | "race" | "horde", person: number | null,
 *   figure: number | null}} Awaited
 */
/** @typedef {{figure: number, dice: {purpose: string, sides: number}[]}} WantedDice */

/**
 * @typedef {{kind: "update", revision: number, log: VisibleEntry[], view: View, explored: string,
 *   waiting: number[], offers: Record<number, Offer[]>, question: Question | null, bots: number[],
 *   race: RaceStatus | null, busy: boolean, undo: string | null, ending: Ending | null,
 *   awaited: Awaited | null, roll: WantedDice | null, horde: HordeMode,
 *   foe_offers: Record<number, Offer[]>}} Update
 */
/**
 * @typedef {{key: string, default: boolean | number | string | number[], label: string,
 *   source: "author" | "ruling", group: string, least?: number, most?: number,
 *   choices?: string[]}} Option
 */
/**
 * @typedef {{kind: "welcome", name: string, game: string, scenery: Scenery, house_rules: Option[],
 *   models: Record<string, string>,
 *   update: Update, game_id: string, you: number | null, members: Members, talk: ChatMessage[],
 *   has_tools: boolean, moved: TableMoved | null}} Welcome
 *   `you` is 0 for the host, and null on a TV.
 */
/**
 * @typedef {{kind: "preview", action: Action, preview: Preview | null, objection: string,
 *   waivable: boolean, labels: [number[], string][], form: Option[]}} PreviewReply
 */
/** @typedef {{kind: "tools", figure: number, offers: Offer[]}} Toolbox */
/** @typedef {{kind: "ping", at: Point, person: number}} Pinged */
/** @typedef {{kind: "moved", table: string, name: string}} TableMoved */
/**
 * @typedef {Welcome | Update | PreviewReply | RaceStatus | Members | ChatMessage | Pinged | Toolbox
 *   | {kind: "refused", reason: string, id: string} | {kind: "done", id: string}
 *   | TableMoved | {kind: "pulse"}} Message
 */
/**
 * @typedef {{kind: "act", action: Action, waive?: boolean} | {kind: "answer", value: string}
 *   | {kind: "undo"} | {kind: "hand", seat: number | null, bot: boolean} | {kind: "proceed"}
 *   | {kind: "start"} | {kind: "seat", die: number, face: number} | {kind: "moan"}
 *   | {kind: "faces", faces: number[]} | {kind: "default"} | {kind: "tool", action: Action}
 *   | {kind: "change", entry: number, die: number, face: number}
 *   | {kind: "horde", mode: HordeMode} | {kind: "amend", rules: Record<string, unknown>}
 *   | {kind: "reveal", figure: number}
 *   | {kind: "remap", map: object, goal?: object, waves?: object[]}} Command
 *   Each is sent with a `revision`, and may have an `id`.
 */
/**
 * @typedef {{kind: "preview", action: Action, tool?: boolean, aims?: number[][]}
 *   | {kind: "tools", figure: number}
 *   | {kind: "say", text: string, to?: number} | {kind: "ping", at: Point} | {kind: "pulse"}
 *   | {kind: "assign", person: number, name?: string, role?: Role, seats?: number[],
 *   real_dice?: boolean} | {kind: "revoke", person: number}} Request
 *   Each may have an `id`.
 */

/** @typedef {{revision: number, round: string, text: string}} Moment */
/**
 * @typedef {{entry: VisibleEntry, view: View, explored: string, scenery: Scenery | null}} Frame
 *   It has scenery only if the map has since been replaced.
 */
/** @typedef {{seat: number, counter: Counter, summary: string, taken_by: string | null}} Place */
/**
 * @typedef {{table: string, name: string, game: string, palette: string, places: Place[],
 *   seated: boolean}} Lobby
 *   `seated` says that this browser already has a key to the table.
 */
/**
 * @typedef {{links: {url: string, qr: string}[], problem: string}} Links
 *   The best link comes first, and `qr` is an image's `src`. With none, `problem` says why.
 */
/** @typedef {{id: string, name: string, paired: number}} Device */
/** @typedef {{id: string, game: string, name: string, summary: string}} RosterListing */
/** @typedef {{game: string, table: string, name: string}} CustomRow */

/**
 * @typedef {{id: string, game: string, title: string, blurb: string, goal: string,
 *   players: number}} ScenarioListing
 */
/** @typedef {{id: string, title: string, credit: string}} GameListing */
/** @typedef {{games: GameListing[], scenarios: ScenarioListing[], problems: string[]}} ScenarioList */
/** @typedef {{scenery: Scenery, options: Option[], foes: number[], most_foes: number}} ScenarioDetails */
/** @typedef {{id: string, name: string, title: string, status: string, updated: number}} SavedGame */

export {};
