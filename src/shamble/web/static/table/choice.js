/** How far a player has got in choosing an action, and what they could tap next. */

import { distance, nearest } from "./map/geometry.js";
import { isForSeveral, isGround, isOneTap, isSameOffer, keyOf, slotOf } from "./slots.js";

/** @import { Action, Figure, Looked, Offer, Point, Update } from "../common/protocol.js" */
/** @typedef {Offer & {tool?: boolean}} Choosable A tool is one of the GM's. */

// A second tap this near the end of the tape commits the move.
export const SAME_PLACE = 55;
// The server labels no more at a time.
const MOST_AIMS = 100;

/** @type {(figure: Figure | undefined) => boolean} */
export const isFoe = (figure) => ["zombie", "hostile"].includes(figure?.counter.side ?? "");

export class Choice {
  /** @type {Update | null} Null while there is nothing to choose. */
  update = null;
  /** @type {number | undefined} */
  actor;
  /** @type {Choosable | null} An offer picked by its button, which then decides what taps mean. */
  armed = null;
  /** @type {{offer: Choosable, action: Action, looked?: Looked, confirmed?: boolean} | null} */
  draft = null;
  /** @type {number[]} Attacks that have been split off. The rest go on the figure last tapped. */
  settled = [];
  /** @type {Figure | undefined} */
  inspected;
  /** The GM may try what the rules forbid, and add a modifier. */
  isGm = false;
  /** The GM is using tools, and acting for nobody. */
  ruling = false;

  /** @param {Point[]} centres */
  constructor(centres) {
    this.centres = centres;
  }

  /** @returns {Offer[]} */
  get offers() {
    const { offers, foe_offers } = this.update ?? {};
    return offers?.[this.actor ?? -1] ?? foe_offers?.[this.actor ?? -1] ?? [];
  }

  /** Whether the figure that is chosen is one of the horde. */
  get byHand() {
    return (this.actor ?? -1) in (this.update?.foe_offers ?? {});
  }

  /** The figure that the table is waiting for: this player's own, if there is a choice. */
  get featured() {
    const { awaited, waiting } = this.update ?? {};
    return this.figure(awaited?.figure ?? this.actor ?? waiting?.[0]);
  }

  /** Whether the player is in the middle of something. */
  get engaged() {
    return !!(this.draft ?? this.armed ?? this.inspected);
  }

  /** Whether taps are adding figures to a list. */
  get gathering() {
    return isForSeveral(this.armed);
  }

  /** How many of whatever the offer in hand counts. */
  get number() {
    return (this.draft ?? this.armed)?.action.number ?? slotOf(this.armed, "number")?.default;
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
        const meant = this.armed || (likely && (this.byHand || figure?.counter.seat === null));
        const away = figure && distance(here, figure.counter.at) + (likely ? 0 : 1e6);
        return figure && meant ? [{ id, figure, label, likely, offer, away: away ?? 0 }] : [];
      }),
    );
    const firsts = targets.filter((each) => targets.find(({ id }) => id === each.id) === each);
    return firsts.sort((a, b) => a.away - b.away);
  }

  /** Whether the action in hand is other than the one that its offer's labels are for. */
  get altered() {
    const { offer, action } = this.draft ?? {};
    const recounted = action?.number !== slotOf(offer, "number")?.default;
    return !!(recounted || action?.modifier || slotOf(offer, "choice") || this.settled.length);
  }

  /** The figures that a tap on each target would declare, if those need labels of their own. */
  get aims() {
    const { draft } = this;
    if (!draft || !this.altered) return [];
    const targets = this.targets.filter(({ offer }) => offer === draft.offer);
    return targets.slice(0, MOST_AIMS).map(({ offer, id }) => this.aimedAt(offer, id));
  }

  /** @type {(offer: Offer, id: number) => number[]} With every attack that is left on this figure. */
  aimedAt(offer, id) {
    const rest = (slotOf(offer, "figures")?.most ?? 1) - this.settled.length;
    return [...this.settled, ...Array(rest).fill(id)];
  }

  /**
   * What to show beside a target. It is nothing while the rules have yet to say.
   * @param {{id: number, offer: Offer, label: string}} target
   */
  labelOf({ id, offer, label }) {
    const { draft } = this;
    if (draft?.offer !== offer || !this.altered) return label;
    const { looked, action } = draft;
    if (!looked || keyOf({ ...looked.action, figures: action.figures }) !== keyOf(action))
      return "";
    const aim = `${this.aimedAt(offer, id)}`;
    return looked.labels.find(([figures]) => `${figures}` === aim)?.[1] ?? "";
  }

  /** Whom the GM most likely means, by an attack that the rules allow on nobody. */
  get nearestFoe() {
    const here = this.figure(this.actor)?.counter.at ?? [0, 0];
    return nearest(
      this.update?.view.figures.filter(isFoe) ?? [],
      ({ counter }) => counter.at,
      here,
    );
  }

  /** The tutorial's hint, unless it is about someone other than the figure that is chosen. */
  get hint() {
    const hint = this.update?.view.hint;
    return hint && this.actor !== undefined && (hint.figure ?? this.actor) === this.actor
      ? hint
      : null;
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

  /** How many attacks are still to be placed. */
  get unsettled() {
    if (this.gathering) return 0;
    return (this.draft?.action.figures?.length ?? 0) - this.settled.length;
  }

  /** After an update, keeps as much of the choice as is still on offer. */
  carryOver() {
    const { armed, draft } = this;
    const mine = this.mayAct();
    const wanted = [(draft ?? armed) && this.actor, this.update?.view.hint?.figure, this.actor];
    this.actor = wanted.find((id) => mine.includes(id ?? -1)) ?? mine[0];
    this.inspected = this.figure(this.inspected?.counter.id);
    // The GM's tools don't come with an update, and are always on offer.
    if (this.ruling) return;
    const old = draft?.offer ?? armed;
    // A called shot has the same action as a plain one until its location is chosen.
    const alike = this.offers.filter((each) => old && isSameOffer(each, old));
    const offer = old && (alike.find(({ label }) => label === old.label) ?? alike[0]);
    const fresh = offer && (this.isGm || !offer.objection) && { ...offer, action: old.action };
    const stands = fresh && draft && (draft.action.figures ?? []).every((id) => this.figure(id));
    this.armed = fresh && armed ? fresh : null;
    this.draft = stands ? { ...draft, offer: this.armed ?? offer, confirmed: false } : null;
    if (!stands) Object.assign(this, { settled: [], inspected: undefined });
  }

  /** The figures that this player could act with now. */
  mayAct() {
    const { update } = this;
    if (!update || this.ruling) return [];
    const foes = Object.keys(update.foe_offers).map(Number);
    return [...update.waiting.filter((figure) => figure in update.offers), ...foes];
  }
}
