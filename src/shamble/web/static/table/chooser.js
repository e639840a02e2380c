/**
 * A player's way from an offer to an action: one tap to look, and another to commit.
 * It knows kinds of slot, and no game's rules.
 */

import { toast } from "../common/dom.js";
import { Choice, isFoe, SAME_PLACE } from "./choice.js";
import { OfferForm } from "./form.js";
import { distance } from "./map/geometry.js";
import { isGround, keyOf, slotOf, withAnswers } from "./slots.js";

/** @import { Action, Looked, Offer, Point, Update } from "../common/protocol.js" */
/** @import { Choosable } from "./choice.js" */

export class Chooser extends Choice {
  /** A preview has been asked for, and hasn't come. */
  #looking = false;
  /** What is in hand has been sent, so it mustn't outlast the next update. */
  #spent = false;
  /** @type {OfferForm | null} */
  #form = null;

  /**
   * @param {Point[]} centres
   * @param {{look: (action: Action, tool: boolean, aims?: number[][]) => void, changed: () => void,
   *   act: (action: Action, tool: boolean, waive?: boolean) => Promise<string>}} on
   *   `act` gives the reason, if the action is refused.
   */
  constructor(centres, on) {
    super(centres);
    this.on = on;
  }

  /** @param {Update | null} update */
  reset(update) {
    this.update = update;
    this.#looking = false;
    if (this.#spent) this.#clear();
    if (update) this.carryOver();
    if (update && this.draft) this.#look(this.draft);
    if (update) this.#form?.look();
    this.on.changed();
  }

  /** @param {boolean} ruling */
  rule(ruling) {
    if (ruling !== this.ruling) this.#clear();
    this.ruling = ruling;
  }

  cancel() {
    this.#clear();
    this.on.changed();
  }

  /** @param {Choosable} offer */
  async pick(offer) {
    if (offer.objection && !this.isGm) return toast(offer.objection);
    const action = await this.#withForm(offer, await withAnswers(offer));
    if (!action) return;
    const onMap = slotOf(offer, "figures") || slotOf(offer, "spot") || isGround(offer);
    // A check is shown first so that it can be given a modifier, and an objection to be waived.
    const shownFirst = slotOf(offer, "number") || offer.objection || action.verb === "check";
    if (!onMap && !shownFirst) return this.#act(offer, action);
    this.cancel();
    this.armed = { ...offer, action };
    if (!onMap) return this.#propose(this.armed, {});
    const [first] = this.targets;
    if (first?.likely && !this.gathering) this.tapFigure(first.id);
    else if (offer.objection && slotOf(offer, "figures") && this.nearestFoe)
      this.#inspect(this.nearestFoe.counter.id);
    else this.on.changed();
  }

  /** @param {number} id */
  tapFigure(id) {
    if (this.gathering) return this.#gather(id);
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
    if (spot && distance(spot, [x, y]) < SAME_PLACE) return this.commit();
    this.pointAt([x, y]);
    // The GM can undo anything, so one tap is enough.
    if (this.ruling) this.commit();
  }

  /** @param {Point} point */
  pointAt([x, y]) {
    if (this.armed) this.#propose(this.armed, { spot: [Math.round(x), Math.round(y)] });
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

  /** @param {number} change In how many dice, rounds or figures. */
  count(change) {
    const slot = slotOf(this.draft?.offer ?? this.armed, "number");
    if (slot) this.amend({ number: Math.min(slot.most, Math.max(1, (this.number ?? 0) + change)) });
  }

  /** @param {Partial<Action>} change To the action in hand. */
  amend(change) {
    const { draft, armed, inspected } = this;
    if (draft) this.#propose(draft.offer, { ...draft.action, ...change }, inspected?.counter.id);
    else if (armed) armed.action = { ...armed.action, ...change };
    this.on.changed();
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

  /** Leaves one attack on the present target, so that the rest can go elsewhere. */
  split() {
    const { draft, inspected } = this;
    if (!draft || !inspected || this.unsettled < 2) return;
    this.settled.push(inspected.counter.id);
    this.armed ??= draft.offer;
    this.#look(draft);
    this.on.changed();
  }

  /** @param {boolean} waive The GM lets it pass, whatever the rules object. */
  commit(waive = false) {
    const { draft } = this;
    if (!draft || !this.update) return;
    // Only the preview can say where a path that is too long would stop.
    if (waive) this.#act(draft.offer, draft.action, true);
    else if (this.#looking) draft.confirmed = true;
    else if (draft.looked?.objection) toast(draft.looked.objection);
    else this.#act(draft.offer, draft.looked?.preview?.instead ?? draft.action);
  }

  /** @param {Looked} looked */
  heard(looked) {
    const { draft } = this;
    this.#looking = false;
    if (looked.action.verb === this.#form?.offer.action.verb) return this.#form.heard(looked);
    if (!draft) return;
    draft.looked = looked;
    // A finger moves faster than previews come back, so only its latest place is asked about.
    if (keyOf(looked.action) !== keyOf(draft.action)) this.#look(draft);
    else if (draft.confirmed) this.commit();
    this.on.changed();
  }

  #clear() {
    this.#spent = false;
    Object.assign(this, { armed: null, draft: null, settled: [], inspected: undefined });
  }

  /** @type {(offer: Choosable, action: Action, waive?: boolean) => Promise<void>} */
  async #act(offer, action, waive) {
    const { actor, armed, draft, settled, inspected, ruling } = this;
    this.#spent = true;
    const refusal = this.on.act(action, offer.tool ?? this.byHand, waive);
    if (ruling) this.cancel();
    if (!(await refusal) || ruling !== this.ruling || (this.engaged && !this.#spent)) return;
    // Someone else may have moved first, and their update have cleared what was in hand.
    this.#spent = false;
    Object.assign(this, {
      actor,
      armed,
      draft: draft && { ...draft, confirmed: false },
      settled,
      inspected,
    });
    this.reset(this.update);
  }

  /** @param {number} id Joins the list, or leaves it. */
  #gather(id) {
    const listed = this.draft?.action.figures ?? [];
    const figures = listed.includes(id) ? listed.filter((each) => each !== id) : [...listed, id];
    if (this.armed) this.#propose(this.armed, { figures });
  }

  /** @type {(offer: Choosable, action: Action | null) => Promise<Action | null>} */
  async #withForm(offer, action) {
    const slot = slotOf(offer, "form");
    if (!slot || !action) return action;
    // The form comes before the tap on the map, so until then the slot's default stands in.
    const spot = slotOf(offer, "spot")?.default;
    const look = (/** @type {Action} */ each) => this.on.look(each, offer.tool ?? false);
    const filled = await new Promise((done) => {
      const draft = { ...offer, action: { ...action, spot } };
      this.#form = new OfferForm(draft, slot, { look, done });
    });
    this.#form = null;
    return filled;
  }

  /** @type {(offer: Offer, id: number) => void} */
  #aim(offer, id) {
    this.#propose(offer, { figures: this.aimedAt(offer, id) }, id);
  }

  /** @param {number} id */
  #inspect(id) {
    const figure = this.figure(id);
    const attack = (this.armed ? [this.armed] : this.offers).find((offer) =>
      slotOf(offer, "figures"),
    );
    // Proposing the attack anyway gets the server to say why it can't be made.
    if (attack && isFoe(figure) !== this.byHand) return this.#aim(attack, id);
    const mayAct = this.mayAct().includes(id);
    if (mayAct) this.actor = id;
    this.cancel();
    this.inspected = mayAct ? undefined : figure;
    this.on.changed();
  }

  /** @type {(offer: Offer, slots: Partial<Action>, about?: number) => void} */
  #propose(offer, slots, about) {
    // The amounts stay as they were set. So does the last preview, so that the card doesn't flicker.
    const { action, looked } =
      this.draft?.offer === offer ? this.draft : { ...offer, looked: undefined };
    const { number = slotOf(offer, "number")?.default, modifier } = action;
    this.draft = { offer, action: { ...offer.action, number, modifier, ...slots }, looked };
    this.inspected = this.figure(about);
    this.#spent = false;
    if (!this.#looking) this.#look(this.draft);
    this.on.changed();
  }

  /** @param {{offer: Choosable, action: Action}} draft */
  #look({ offer, action }) {
    this.#looking = true;
    this.on.look(action, offer.tool ?? this.byHand, this.aims);
  }
}
