/**
 * A player's way from an offer to an action: one tap to look, and another to commit.
 * It knows kinds of slot, and no game's rules.
 */

import { toast } from "../common/dom.js";
import { OfferForm } from "./form.js";
import { distance } from "./map/geometry.js";
import { isGround, isOneTap, keyOf, slotOf, withAnswers } from "./slots.js";

/** @import { Action, Figure, Looked, Offer, Point, Update } from "../common/protocol.js" */

// A second tap this near the end of the tape commits the move.
const SAME_PLACE = 55;

export class Chooser {
  /** @type {Update | null} Null while there is nothing to choose. */
  update = null;
  /** @type {number | undefined} */
  actor;
  /** @type {Offer | null} An offer picked by its button, which then decides what taps mean. */
  armed = null;
  /** @type {{offer: Offer, action: Action, looked?: Looked, confirmed?: boolean} | null} */
  draft = null;
  /** @type {number[]} Attacks that have been split off. The rest go on the figure last tapped. */
  settled = [];
  /** @type {Figure | undefined} */
  inspected;
  /** A preview has been asked for, and hasn't come. */
  #looking = false;
  /** @type {OfferForm | null} */
  #form = null;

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
    this.#looking = false;
    const mine = this.mayAct();
    const wanted = [update?.view.hint?.figure, this.actor, mine[0]];
    if (update) this.actor = wanted.find((id) => mine.includes(id ?? -1)) ?? undefined;
    this.cancel();
  }

  cancel() {
    Object.assign(this, { armed: null, draft: null, settled: [], inspected: undefined });
    this.on.changed();
  }

  /** @returns {Offer[]} */
  get offers() {
    return this.update?.offers[this.actor ?? -1] ?? [];
  }

  /** The offer that a tap on the ground fills in. */
  get moving() {
    return (this.armed ? [this.armed] : this.offers).find(isGround);
  }

  /** Who can be tapped now, the nearest first, each with the offer that the tap would fill in. */
  get targets() {
    const offers = this.armed ? [this.armed] : this.offers.filter(isOneTap);
    const here = this.figure(this.actor)?.counter.at ?? [0, 0];
    const targets = offers.flatMap((offer) =>
      (slotOf(offer, "figures")?.candidates ?? []).flatMap(({ figure: id, label, likely }) => {
        const figure = this.figure(id);
        const meant = this.armed || (likely && figure?.counter.seat === null);
        const away = figure && distance(here, figure.counter.at) + (likely ? 0 : 1e6);
        return figure && meant ? [{ id, figure, label, likely, offer, away: away ?? 0 }] : [];
      }),
    );
    const firsts = targets.filter((each) => targets.find(({ id }) => id === each.id) === each);
    return firsts.sort((a, b) => a.away - b.away);
  }

  /** The tutorial's hint, unless it is about someone other than the figure that is chosen. */
  get hint() {
    const hint = this.update?.view.hint;
    return hint && (hint.figure ?? this.actor) === this.actor ? hint : null;
  }

  /** What can be done to things on the place being looked at, from where the figure stands. */
  get errands() {
    const place = this.centres[this.draft?.action.place ?? -1];
    return this.offers.filter(
      ({ at, objection }) => place && at && !objection && !distance(at, place),
    );
  }

  /** What lies on the place being looked at. */
  get markerLabel() {
    const place = this.draft?.action.path?.at(-1) ?? this.centres[this.draft?.action.place ?? -1];
    return (
      place && this.update?.view.markers.find(({ at }) => distance(at, place) < SAME_PLACE)?.label
    );
  }

  /** @param {number | undefined} id */
  figure(id) {
    return this.update?.view.figures.find(({ counter }) => counter.id === id);
  }

  /** @param {Offer} offer */
  async pick(offer) {
    if (offer.objection) return toast(offer.objection);
    const action = await this.#withForm(offer, await withAnswers(offer));
    if (!action) return;
    const onMap = slotOf(offer, "figures") || slotOf(offer, "spot") || isGround(offer);
    if (!onMap && !slotOf(offer, "number")) return this.on.act(action);
    this.cancel();
    this.armed = { ...offer, action };
    if (!onMap) return this.#propose(this.armed, {});
    const [first] = this.targets;
    if (first?.likely) this.tapFigure(first.id);
    else this.on.changed();
  }

  /** @param {number} id */
  tapFigure(id) {
    const at = this.figure(id)?.counter.at;
    // Dynamite is thrown at a place, whoever stands on it.
    if (at && slotOf(this.armed, "place"))
      return this.tapPlace(this.centres.findIndex((each) => !distance(each, at)));
    const target = this.targets.find((each) => each.id === id);
    if (this.draft?.action.figures?.at(-1) === id) this.commit();
    else if (target) this.#aim(target.offer, id);
    else this.#inspect(id);
  }

  /** @param {number} cell */
  tapPlace(cell) {
    if (this.draft?.action.place === cell) this.commit();
    else if (this.moving) this.#propose(this.moving, { place: cell });
    else this.cancel();
  }

  /** @param {Point} point For an offer that takes any point on the map. */
  tapSpot([x, y]) {
    const spot = this.draft?.action.spot;
    if (spot && distance(spot, [x, y]) < SAME_PLACE) this.commit();
    else this.pointAt([x, y]);
  }

  /** @param {Point} point */
  pointAt([x, y]) {
    const number = this.draft?.action.number ?? slotOf(this.armed, "number")?.default;
    if (this.armed) this.#propose(this.armed, { number, spot: [Math.round(x), Math.round(y)] });
  }

  /** @param {Point} point On an open table. */
  tapPoint(point) {
    const ends = [this.draft?.action.path?.at(-1), this.draft?.looked?.preview?.path.at(-1)];
    const again =
      this.draft?.action.path && ends.some((end) => end && distance(end, point) < SAME_PLACE);
    if (again) this.commit();
    else this.measure(point);
  }

  /** @param {Point} point Where to pull the tape to. */
  measure([x, y]) {
    if (!this.moving) return this.cancel();
    this.#propose(this.moving, { path: [[Math.round(x), Math.round(y)]] });
  }

  /** @param {number} change In how many dice to use. */
  count(change) {
    const { draft, inspected } = this;
    const slot = slotOf(draft?.offer, "number");
    if (!draft || !slot) return;
    const number = Math.min(slot.most, Math.max(1, (draft.action.number ?? 0) + change));
    this.#propose(draft.offer, { ...draft.action, number }, inspected?.counter.id);
  }

  /** @param {1 | -1} step */
  nextTarget(step) {
    const likely = this.targets.filter((each) => each.likely);
    const targets = likely.length ? likely : this.targets;
    const now = targets.findIndex(({ id }) => id === this.inspected?.counter.id);
    const next = targets.at(now < 0 ? 0 : (now + step) % targets.length);
    if (next && targets[now]?.id !== next.id) this.#aim(next.offer, next.id);
  }

  nextActor() {
    const mine = this.mayAct();
    this.actor = mine[(mine.indexOf(this.actor ?? -1) + 1) % mine.length];
    this.cancel();
  }

  /** How many attacks are still to be placed. */
  get unsettled() {
    return (this.draft?.action.figures?.length ?? 0) - this.settled.length;
  }

  /** Leaves one attack on the present target, so that the rest can go elsewhere. */
  split() {
    const { draft, inspected } = this;
    if (!draft || !inspected || this.unsettled < 2) return;
    this.settled.push(inspected.counter.id);
    this.armed ??= draft.offer;
    this.on.changed();
  }

  commit() {
    const { draft } = this;
    if (!draft) return;
    // Only the preview can say where a path that is too long would stop.
    if (this.#looking) draft.confirmed = true;
    else if (draft.looked?.objection) toast(draft.looked.objection);
    else this.on.act(draft.looked?.preview?.instead ?? draft.action);
  }

  /** @param {Looked} looked */
  heard(looked) {
    const { draft } = this;
    this.#looking = false;
    if (looked.action.verb === this.#form?.offer.action.verb) return this.#form.heard(looked);
    if (!draft) return;
    draft.looked = looked;
    // A finger moves faster than previews come back, so only its latest place is asked about.
    if (keyOf(looked.action) !== keyOf(draft.action)) this.#look(draft.action);
    else if (draft.confirmed) this.commit();
    this.on.changed();
  }

  /** The figures that this player could act with now. */
  mayAct() {
    const { update } = this;
    return update?.waiting.filter((figure) => figure in update.offers) ?? [];
  }

  /** @type {(offer: Offer, action: Action | null) => Promise<Action | null>} */
  async #withForm(offer, action) {
    const slot = slotOf(offer, "form");
    if (!slot || !action) return action;
    // The form comes before the tap on the map, so until then the slot's default stands in.
    const spot = slotOf(offer, "spot")?.default;
    const filled = await new Promise((done) => {
      const draft = { ...offer, action: { ...action, spot } };
      this.#form = new OfferForm(draft, slot.fields, { look: this.on.look, done });
    });
    this.#form = null;
    return filled;
  }

  /** @type {(offer: Offer, id: number) => void} */
  #aim(offer, id) {
    const rest = (slotOf(offer, "figures")?.most ?? 1) - this.settled.length;
    this.#propose(offer, { figures: [...this.settled, ...Array(rest).fill(id)] }, id);
  }

  /** @param {number} id */
  #inspect(id) {
    const figure = this.figure(id);
    const attack = (this.armed ? [this.armed] : this.offers).find((offer) =>
      slotOf(offer, "figures"),
    );
    const isFoe = ["zombie", "hostile"].includes(figure?.counter.side ?? "");
    // Proposing the attack anyway gets the server to say why it can't be made.
    if (attack && isFoe) return this.#propose(attack, { figures: [id] }, id);
    const mayAct = this.mayAct().includes(id);
    if (mayAct) this.actor = id;
    this.cancel();
    this.inspected = mayAct ? undefined : figure;
    this.on.changed();
  }

  /** @type {(offer: Offer, slots: Partial<Action>, about?: number) => void} */
  #propose(offer, slots, about) {
    const number = slotOf(offer, "number")?.default;
    // The last preview stays up until the next comes, so that the card doesn't flicker.
    const looked = this.draft?.offer === offer ? this.draft.looked : undefined;
    this.draft = { offer, action: { ...offer.action, number, ...slots }, looked };
    this.inspected = this.figure(about);
    if (!this.#looking) this.#look(this.draft.action);
    this.on.changed();
  }

  /** @param {Action} action */
  #look(action) {
    this.#looking = true;
    this.on.look(action);
  }
}
