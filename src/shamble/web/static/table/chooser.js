/**
 * A player's way from an offer to an action: one tap to look, and another to commit.
 * It knows kinds of slot, and no game's rules.
 */

import { askChoice, askText } from "../common/dialogs.js";
import { toast } from "../common/dom.js";
import { distance } from "./map/geometry.js";

/** @import { Action, Figure, FiguresSlot, Looked, Offer, PlaceSlot, Point, Update } from "../common/protocol.js" */

/** @type {(offer: Offer | null | undefined) => FiguresSlot | undefined} */
export const figuresSlot = (offer) => offer?.slots.find((slot) => slot.kind === "figures");
/** @type {(offer: Offer | null | undefined) => PlaceSlot | undefined} */
export const placeSlot = (offer) => offer?.slots.find((slot) => slot.kind === "place");

export class Chooser {
  /** @type {Update | null} Null while there is nothing to choose. */
  update = null;
  /** @type {number | undefined} */
  actor;
  /** @type {Offer | null} An offer picked by its button, which then decides what taps mean. */
  armed = null;
  /** @type {{offer: Offer, action: Action, looked?: Looked} | null} */
  draft = null;
  /** Each tap now declares one more attack, instead of choosing a target for all of them. */
  splitting = false;
  /** @type {Figure | undefined} */
  inspected;

  /**
   * @param {Point[]} centres
   * @param {{look: (action: Action) => void, act: (action: Action) => void, changed: () => void}} on
   */
  constructor(centres, on) {
    this.centres = centres;
    this.on = on;
  }

  /** @param {Update | null} update */
  reset(update) {
    this.update = update;
    const mine = this.#mayAct();
    if (update && !mine.includes(this.actor ?? -1)) this.actor = mine[0];
    this.cancel();
  }

  cancel() {
    Object.assign(this, { armed: null, draft: null, splitting: false, inspected: undefined });
    this.on.changed();
  }

  /** @returns {Offer[]} */
  get offers() {
    return this.update?.offers[this.actor ?? -1] ?? [];
  }

  /** The offer that a tap on the ground fills in. */
  get moving() {
    return (this.armed ? [this.armed] : this.offers).find(placeSlot);
  }

  /** Who can be tapped now, the nearest first, each with the offer that the tap would fill in. */
  get targets() {
    const offers = this.armed ? [this.armed] : this.offers.filter(needsOnlyFigures);
    const here = this.figure(this.actor)?.counter.at ?? [0, 0];
    const targets = offers.flatMap((offer) =>
      (figuresSlot(offer)?.candidates ?? []).flatMap(({ figure: id, label, likely }) => {
        const figure = this.figure(id);
        const meant = this.armed || (likely && figure?.counter.seat === null);
        const away = figure && distance(here, figure.counter.at) + (likely ? 0 : 1e6);
        return figure && meant ? [{ id, figure, label, likely, offer, away: away ?? 0 }] : [];
      }),
    );
    const firsts = targets.filter((each) => targets.find(({ id }) => id === each.id) === each);
    return firsts.sort((a, b) => a.away - b.away);
  }

  /** What lies on the place being looked at. */
  get markerLabel() {
    const place = this.centres[this.draft?.action.place ?? -1];
    return place && this.update?.view.markers.find(({ at }) => distance(at, place) === 0)?.label;
  }

  /** @param {number | undefined} id */
  figure(id) {
    return this.update?.view.figures.find(({ counter }) => counter.id === id);
  }

  /** @param {Offer} offer */
  async pick(offer) {
    if (offer.objection) return toast(offer.objection);
    const action = await withAnswers(offer);
    if (!action) return;
    if (!figuresSlot(offer) && !placeSlot(offer)) return this.on.act(action);
    this.cancel();
    this.armed = { ...offer, action };
    const [first] = this.targets;
    if (first?.likely) this.tapFigure(first.id);
    else this.on.changed();
  }

  /** @param {number} id */
  tapFigure(id) {
    const target = this.targets.find((each) => each.id === id);
    const declared = this.draft?.action.figures ?? [];
    const most = figuresSlot(target?.offer)?.most ?? 1;
    if (target && this.splitting && declared.length < most) {
      this.#propose(target.offer, { figures: [...declared, id] }, id);
    } else if (declared.includes(id)) {
      this.commit();
    } else if (target) {
      this.splitting = false;
      this.#propose(target.offer, { figures: Array(most).fill(id) }, id);
    } else {
      this.#inspect(id);
    }
  }

  /** @param {number} cell */
  tapPlace(cell) {
    if (this.draft?.action.place === cell) this.commit();
    else if (this.moving) this.#propose(this.moving, { place: cell });
    else this.cancel();
  }

  /** @param {1 | -1} step */
  nextTarget(step) {
    const likely = this.targets.filter((each) => each.likely);
    const targets = likely.length ? likely : this.targets;
    const now = targets.findIndex(({ id }) => id === this.inspected?.counter.id);
    const next = targets.at(now < 0 ? 0 : (now + step) % targets.length);
    if (!next || targets[now]?.id === next.id) return;
    const figures = this.splitting
      ? [...(this.draft?.action.figures ?? []).slice(0, -1), next.id]
      : Array(figuresSlot(next.offer)?.most).fill(next.id);
    this.#propose(next.offer, { figures }, next.id);
  }

  nextActor() {
    const mine = this.#mayAct();
    this.actor = mine[(mine.indexOf(this.actor ?? -1) + 1) % mine.length];
    this.cancel();
  }

  /** Starts to declare attacks one at a time or, once started, declares another on the same figure. */
  split() {
    const { draft, inspected } = this;
    if (!draft || !inspected) return;
    const { id } = inspected.counter;
    const figures = this.splitting ? [...(draft.action.figures ?? []), id] : [id];
    this.splitting = true;
    this.armed ??= draft.offer;
    this.#propose(draft.offer, { figures }, id);
  }

  commit() {
    if (this.draft?.looked?.objection) toast(this.draft.looked.objection);
    else if (this.draft) this.on.act(this.draft.action);
  }

  /** @param {Looked} looked */
  heard(looked) {
    if (!this.draft || keyOf(looked.action) !== keyOf(this.draft.action)) return;
    this.draft.looked = looked;
    this.on.changed();
  }

  #mayAct() {
    const { update } = this;
    return update?.waiting.filter((figure) => figure in update.offers) ?? [];
  }

  /** @param {number} id */
  #inspect(id) {
    const figure = this.figure(id);
    const attack = this.armed ?? this.offers.find((offer) => figuresSlot(offer));
    const isFoe = ["zombie", "hostile"].includes(figure?.counter.side ?? "");
    // Proposing the attack anyway gets the server to say why it can't be made.
    if (attack && isFoe) return this.#propose(attack, { figures: [id] }, id);
    const mayAct = this.#mayAct().includes(id);
    if (mayAct) this.actor = id;
    this.cancel();
    this.inspected = mayAct ? undefined : figure;
    this.on.changed();
  }

  /** @type {(offer: Offer, slots: Partial<Action>, about?: number) => void} */
  #propose(offer, slots, about) {
    this.draft = { offer, action: { ...offer.action, ...slots } };
    this.inspected = this.figure(about);
    this.on.look(this.draft.action);
    this.on.changed();
  }
}

/** @type {(offer: Offer) => boolean} */
const needsOnlyFigures = (offer) => !offer.minor && !offer.objection && offer.slots.length === 1;

/** @type {(action: Action) => string} */
const keyOf = ({ figure, verb, figures, place }) => `${figure} ${verb} ${figures} ${place}`;

/**
 * The offer's action, with the slots filled in that a dialog asks for. Null if one is dismissed.
 * @param {Offer} offer
 */
async function withAnswers(offer) {
  const action = { ...offer.action };
  for (const slot of offer.slots) {
    if (slot.kind === "choice") {
      const choice = await askChoice(offer.label, slot.choices);
      if (choice === null) return null;
      action.choice = choice;
    } else if (slot.kind === "text") {
      const text = await askText(offer.label, slot.label, slot.value, slot.longest);
      if (text === null) return null;
      action.text = text;
    }
  }
  return action;
}
