/**
 * The modes of choosing an action: one tap to look, and another to commit.
 *
 * This folder knows kinds of slot, and no game's rules. It touches no DOM, socket or timer, and
 * changes nothing that it is given. `transition.js` gives the next mode, `dock.js` and `guides.js`
 * say what a mode shows, and `../chooser.js` carries out the effects.
 */

/** @import { Action, Command, Offer, Point, PreviewReply, Scenery, Update } from "../../common/protocol.js" */

/**
 * An offer from the update, or a tool of the GM's. `title` heads its dialog in place of its label.
 * @typedef {Offer & {tool?: boolean, title?: string}} Choosable
 */

/**
 * What the server last said.
 * @typedef {object} Context
 * @property {Update | null} update It is null during an animation, and while the socket is down.
 * @property {Scenery["grid"]} grid
 * @property {boolean} isGm The GM may try what the rules forbid, and add a modifier.
 */

/**
 * On whose behalf the person is choosing.
 * @typedef {object} Acting
 * @property {number | undefined} actor The figure whose offers are in use.
 * @property {boolean} ruling The GM is using tools, and acts for no figure.
 */

/**
 * An action that is filled in far enough to be previewed.
 * @typedef {object} Draft
 * @property {Choosable} offer
 * @property {Action} action
 * @property {boolean} picked The offer came from its card or was split, so taps fill in no other.
 * @property {number | undefined} target The figure that it was last aimed at.
 * @property {readonly number[]} splitOff The targets of attacks that stay when the aim moves on.
 * @property {boolean} sharesBest If a preview advises sharing the attacks out, that is done.
 * @property {PreviewReply | undefined} reply The last preview, which shows until the next one comes.
 * @property {"waiting" | "confirmed" | "ready"} status A draft is waiting until its own preview
 *   comes. If it is committed meanwhile it is confirmed, and is sent when the preview comes.
 */

/** @typedef {Readonly<Acting & {kind: "idle"}>} Idle Nothing is chosen. */
/** @typedef {Readonly<Acting & {kind: "inspecting", target: number}>} Inspecting */
/** @typedef {Readonly<Acting & {kind: "picked", offer: Choosable}>} Picked It needs a tap on the map. */
/** @typedef {Readonly<Acting & {kind: "drafting"} & Draft>} Drafting */
/** @typedef {Idle | Inspecting | Picked | Drafting} Unsent */
/** @typedef {Readonly<{kind: "sent", from: Unsent}>} Sent `from` shows until the next update. */
/** @typedef {Unsent | Sent} Mode */

/**
 * What a change of mode needs done. The outcomes come back as inputs: `previewed` for a preview,
 * `refused` for an action that fails, and `filled` for dialogs that are answered.
 * @typedef {{kind: "preview", action: Action, tool: boolean, aims: number[][]}
 *   | {kind: "send", command: Command, from: Unsent}
 *   | {kind: "answer", value: string}
 *   | {kind: "ask", offer: Choosable, droppedAt?: Point}
 *   | {kind: "toast", text: string}} Effect
 */

/**
 * @template {Mode} [Next=Mode]
 * @typedef {{mode: Next, effects: Effect[]}} Outcome
 */

/** In place of a figure's id, for a tool that applies to no one figure. */
export const WHOLE_GAME = -1;

/** @type {(offers: Offer[]) => Choosable[]} */
export const asTools = (offers) => offers.map((offer) => ({ ...offer, tool: true }));

/** @type {Idle} */
export const FIRST_MODE = { kind: "idle", actor: undefined, ruling: false };

/** @type {<Next extends Mode>(mode: Next, ...effects: Effect[]) => Outcome<Next>} */
export const outcome = (mode, ...effects) => ({ mode, effects });

/** @type {(acting: Acting) => Idle} */
export const idle = ({ actor, ruling }) => ({ kind: "idle", actor, ruling });

/** @type {(acting: Acting, target: number) => Inspecting} */
export const inspecting = (acting, target) => ({ ...idle(acting), kind: "inspecting", target });

/** @type {(acting: Acting, offer: Choosable) => Picked} */
export const picked = (acting, offer) => ({ ...idle(acting), kind: "picked", offer });

/** @type {(mode: Mode) => Unsent} The mode that is on the screen. */
export const shown = (mode) => (mode.kind === "sent" ? mode.from : mode);

/** @type {(mode: Unsent) => Drafting | undefined} */
export const draftOf = (mode) => (mode.kind === "drafting" ? mode : undefined);

/** @type {(mode: Unsent) => Choosable | undefined} The only offer that taps can now fill in. */
export const pickedOffer = (mode) =>
  mode.kind === "picked" || (mode.kind === "drafting" && mode.picked) ? mode.offer : undefined;

/** @type {(mode: Unsent) => number | undefined} The figure that is inspected or aimed at. */
export const targetOf = (mode) => ("target" in mode ? mode.target : undefined);
