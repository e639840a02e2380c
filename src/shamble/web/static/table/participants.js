/** Who is at the table, and what that lets this page's person do. The server has the last word. */

import { SEAT_COLOURS } from "../art/pieces/colours.js";
import { words } from "./foes.js";

/** @import { Member, Role, Update, Welcome } from "../common/protocol.js" */

export const HOST = 0;
/** @type {() => Record<Role, string>} */
export const roleNames = () => ({
  player: "Player",
  gm: "GM",
  zombies: `The ${words.foes}`,
  spectator: "Watching",
});
/** @type {Partial<Record<Role, string>>} */
const ROLE_COLOURS = { gm: "#ffd68f", zombies: "#a5d66f" };

/** @param {Update} update The party's counters, seat by seat. */
export const partyIn = ({ view }) =>
  view.figures
    .map(({ counter }) => counter)
    .filter(({ seat }) => seat !== null)
    .toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0));

export class Participants extends EventTarget {
  /** @type {Member[]} */
  people = [];
  /** @type {number | null} */
  you = null;
  chair = HOST;

  /** @param {Welcome} welcome */
  welcomed({ you, members }) {
    this.you = you;
    this.hear(members);
  }

  /** @param {Welcome["members"]} members */
  hear({ people, chair }) {
    this.people = people;
    this.chair = chair;
    this.dispatchEvent(new Event("change"));
  }

  get me() {
    return this.person(this.you);
  }

  get alone() {
    return this.people.length < 2;
  }

  get tvs() {
    return this.people.filter(({ is_tv }) => is_tv);
  }

  get isHost() {
    return this.you === HOST;
  }

  get isGm() {
    return this.me?.role === "gm";
  }

  get isChair() {
    return this.you === this.chair;
  }

  /** Whether they may change the house rules, the map, and who the bot plays. */
  get runsTable() {
    return this.isHost || this.isGm;
  }

  get runsHorde() {
    return this.isChair || this.me?.role === "zombies";
  }

  /** @param {number | null | undefined} id */
  person(id) {
    return this.people.find((each) => each.id === id);
  }

  /** @param {number | null | undefined} seat */
  holderOf(seat) {
    return this.people.find(({ seats }) => seats.includes(seat ?? -1));
  }

  /** @param {Update} update The counters that nobody has taken. */
  freeIn(update) {
    const taken = this.people.flatMap(({ claimed }) => claimed);
    return partyIn(update).filter(({ seat }) => !taken.includes(seat ?? -1));
  }

  /** @param {number | null} id */
  colourOf(id) {
    const { role = "spectator", seats = [] } = this.person(id) ?? {};
    return ROLE_COLOURS[role] ?? SEAT_COLOURS[seats[0] % SEAT_COLOURS.length] ?? "#d5d2e0";
  }

  /**
   * The figures that the table is waiting for, each with the person who plays it, unless
   * the bot does.
   * @param {Update} update
   */
  awaitedIn({ view, waiting, awaited, bots }) {
    const ids = awaited ? [awaited.figure] : waiting;
    return ids.flatMap((id) => {
      const figure = view.figures.find(({ counter }) => counter.id === id);
      const seat = figure?.counter.seat ?? -1;
      const player = bots.includes(seat) ? undefined : this.holderOf(seat);
      const person = awaited ? this.person(awaited.person) : player;
      return figure ? [{ figure, person }] : [];
    });
  }

  /**
   * Whether the table is waiting for this page's own person.
   * @param {Update} update
   */
  isWanted(update) {
    const { awaited } = update;
    if (this.you === null || update.ending) return false;
    if (awaited) return awaited.person === this.you;
    return this.awaitedIn(update).some(({ person }) => person?.id === this.you);
  }
}
