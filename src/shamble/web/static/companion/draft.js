/** An action that is being filled in, and what the server says each way of finishing it would do. */

import { TABLE_ID } from "../table/address.js";
import { keyOf, slotOf } from "../table/choosing/slots.js";

/** @import { Action, PickSlot, PreviewReply, Update } from "../common/protocol.js" */
/** @import { Choosable } from "../table/choosing/mode.js" */
/** @import { Connection } from "../table/connection.js" */

/** The picks that finish an attack. Any other is a switch. */
const [RANGE, RESULT] = ["range", "result"];
/** An offer's own choice is remembered as a switch is, under this key. */
const CHOICE = "";

/** @param {Action} action */
const previewKey = (action) => `${keyOf(action)} ${Object.entries(action.values ?? {}).sort()}`;

export class Draft {
  /** Hears that a preview has come. */
  onpreview = () => {};
  /** @type {Map<string, PreviewReply>} */
  #previews = new Map();

  /**
   * @param {Choosable} offer
   * @param {Partial<Action>} given The targets and the number to start with, if they are on offer.
   * @param {Connection} server
   */
  constructor(offer, given, server) {
    this.offer = offer;
    this.server = server;
    const picks = offer.slots.flatMap((slot) => (slot.kind === "pick" ? [slot] : []));
    this.range = picks.find(({ key }) => key === RANGE);
    this.result = picks.find(({ key }) => key === RESULT);
    this.switches = picks.filter(({ key }) => key !== RANGE && key !== RESULT);
    this.choice = choiceAsPick(offer);
    this.targets = slotOf(offer, "figures");
    this.count = slotOf(offer, "number");
    /** @type {Action} */
    this.action = { ...offer.action, values: { ...offer.action.values } };
    if (this.targets) this.action.figures = this.#firstTargets(given.figures ?? []);
    if (this.count)
      this.action.number = Math.min(given.number ?? this.count.default, this.count.most);
    for (const slot of [this.choice, this.range, ...this.switches])
      if (slot) this.#put(slot, this.#remembered(slot));
    this.#askForPreviews();
  }

  /** One for each range band, or else the one way to finish. */
  get endings() {
    const { action, range } = this;
    if (!range) return [{ action, band: undefined }];
    return range.choices.map((band) => ({ action: withValue(action, RANGE, band.value), band }));
  }

  /** @param {string} result It is said of the range that was last chosen. */
  told(result) {
    return withValue(this.action, RESULT, result);
  }

  /** @param {Action} action */
  previewOf(action) {
    return this.#previews.get(previewKey(action));
  }

  /** @param {PreviewReply} reply */
  hearPreview(reply) {
    this.#previews.set(previewKey(reply.action), reply);
    this.onpreview();
  }

  /** @param {number} figure */
  aim(figure) {
    const { figures = [] } = this.action;
    const most = this.targets?.most ?? 1;
    const others = figures.filter((each) => each !== figure);
    const isDropped = most > 1 && others.length < figures.length;
    this.action.figures = isDropped ? others : [...others, figure].slice(-most);
    this.#askForPreviews();
  }

  /** @param {number} number */
  setNumber(number) {
    this.action.number = Math.max(1, Math.min(number, this.count?.most ?? 1));
    this.#askForPreviews();
  }

  /** @type {(slot: PickSlot) => string | undefined} */
  settingOf({ key }) {
    return key === CHOICE ? this.action.choice : this.action.values?.[key];
  }

  /** @type {(slot: PickSlot, value: string) => void} */
  set(slot, value) {
    localStorage.setItem(this.#storageKey(slot), JSON.stringify([slot.default, value]));
    this.#put(slot, value);
    this.#askForPreviews();
  }

  /** @type {(update: Update) => Draft | null} As it is after someone else's step, if still on offer. */
  renewed({ offers, ending, awaited }) {
    const { offer } = this;
    const isSame = (/** @type {Choosable} */ { action }) =>
      previewKey(action) === previewKey(offer.action);
    const now = offer.tool ? offer : offers[offer.action.figure]?.find(isSame);
    if (!now || now.objection || ending || awaited) return null;
    return new Draft(offer.action.text ? offer : now, this.action, this.server);
  }

  /** @param {number[]} wanted */
  #firstTargets(wanted) {
    const candidates = this.targets?.candidates ?? [];
    const kept = candidates.filter(({ figure }) => wanted.includes(figure));
    const usual = candidates.find(({ likely }) => likely) ?? candidates[0];
    return (kept.length || !usual ? kept : [usual]).map(({ figure }) => figure);
  }

  /** @type {(slot: PickSlot, value: string) => void} */
  #put({ key }, value) {
    this.action =
      key === CHOICE ? { ...this.action, choice: value } : withValue(this.action, key, value);
  }

  /** @param {PickSlot} slot A setting is forgotten once the rules give the switch another default. */
  #remembered(slot) {
    const [then, value] = JSON.parse(localStorage.getItem(this.#storageKey(slot)) ?? "[]");
    const holds = then === slot.default && slot.choices.some((each) => each.value === value);
    return holds ? value : slot.default;
  }

  /** @param {PickSlot} slot */
  #storageKey({ key }) {
    const { figure, verb, values } = this.offer.action;
    return `shamble.switch.${TABLE_ID}.${values?.by ?? figure}.${key || verb}`;
  }

  #askForPreviews() {
    for (const { action } of this.endings)
      if (!this.previewOf(action))
        this.server.send({ kind: "preview", action, tool: this.offer.tool ?? false });
  }
}

/** @type {(action: Action, key: string, value: string) => Action} */
const withValue = (action, key, value) => ({
  ...action,
  values: { ...action.values, [key]: value },
});

/** @type {(offer: Choosable) => PickSlot | undefined} */
function choiceAsPick(offer) {
  const choices = slotOf(offer, "choice")?.choices ?? [];
  if (!choices.length) return undefined;
  return { kind: "pick", key: CHOICE, label: offer.label, choices, default: choices[0].value };
}
