/** Going where the host has taken the table. */

import { call } from "../common/api.js";
import { askToConfirm } from "../common/confirm.js";
import { button, byId, el, fill } from "../common/dom.js";
import { go } from "../common/transport.js";
import { QUERY, TABLE, TABLE_ID } from "./address.js";
import { wayBack } from "./sheets/campaign.js";

/** @import { Outing, TableMoved } from "../common/protocol.js" */

/** The game that this tab has already been sent to from here. It outlasts the Back button. */
const FOLLOWED = `${TABLE}/followed`;

export class Following {
  /** @type {TableMoved | null} The game that the table is at, if it has left this one. */
  elsewhere = null;
  #isFirstWelcome = true;
  #banner = el("div", { className: "moved", role: "status", hidden: true });

  constructor() {
    byId("tray").before(this.#banner);
  }

  /**
   * A page that has missed the move follows now. One that was opened to look back stays.
   * @type {(moved: TableMoved | null, isHost: boolean) => void}
   */
  welcomed(moved, isHost) {
    const cameBack = sessionStorage.getItem(FOLLOWED) === moved?.table;
    const chosen = isHost && this.#isFirstWelcome && !wasReloaded();
    this.#isFirstWelcome = false;
    this.hear(moved, isHost, cameBack || chosen);
  }

  /** @type {(moved: TableMoved | null, isHost: boolean, stay?: boolean) => void} */
  hear(moved, isHost, stay = false) {
    this.elsewhere = moved?.table === TABLE_ID ? null : moved;
    this.#banner.hidden = !this.elsewhere;
    if (!this.elsewhere) return sessionStorage.removeItem(FOLLOWED);
    const { table, name } = this.elsewhere;
    const href = `/tables/${table}${QUERY}`;
    sessionStorage.setItem(FOLLOWED, table);
    fill(
      this.#banner,
      el("span", "", `The table has gone on to ${name}.`),
      el("a", { className: "button primary", href }, "Go there"),
      isHost && button("", () => call("POST", `${TABLE}/resume`), "Play on here"),
    );
    if (!stay) go(href);
  }

  /** @type {(outing: Outing) => void} For a game that its campaign has gone on from. */
  close(outing) {
    this.#banner.hidden = false;
    fill(this.#banner, el("span", "", "This outing is over."), wayBack(outing, false));
  }

  /**
   * Whether to take everyone to a new game. It asks first if that leaves one unfinished.
   * @param {boolean} isOver This page's game is.
   */
  async confirmLeaving(isOver) {
    const { elsewhere } = this;
    if (elsewhere ? await hasEnded(elsewhere.table) : isOver) return true;
    const title = elsewhere ? `Leave ${elsewhere.name}?` : "Leave this game?";
    const warning = "It isn't over. Everyone leaves it with you, and it stays among your games.";
    return askToConfirm(title, warning, { no: "Stay", yes: "Leave it" });
  }
}

/** A phone may throw a sleeping page away, and load it again when it wakes. */
function wasReloaded() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return entry?.type !== "navigate";
}

/** @type {(table: string) => Promise<boolean>} */
const hasEnded = (table) => call("GET", `/tables/${table}/ended`);
