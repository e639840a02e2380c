/** The server sends only what has changed since the last update. This makes each whole again. */

/** @import { Message, Update } from "../common/protocol.js" */

export class Updates {
  /** @type {any} */
  #last = null;

  /**
   * @param {any} message As it came.
   * @returns {Message} The page's own, to change as it likes.
   */
  whole(message) {
    if (message.kind === "welcome") this.#last = structuredClone(message.update);
    if (message.kind !== "changes") return message;
    // A changed map comes once, and is no part of the updates that follow.
    const { scenery, ...changes } = message;
    this.#last = changed(this.#last, changes);
    return { ...structuredClone(this.#last), scenery };
  }
}

/** @type {(last: any, changes: any) => Update} */
function changed(last, changes) {
  const view = { ...last.view, ...changes.view };
  view.figures = reusing(last.view.figures, view.figures);
  const update = { ...last, ...changes, kind: "update", view };
  for (const field of ["offers", "foe_offers"]) {
    for (const [figure, offers] of Object.entries(changes[field] ?? {}))
      update[field][figure] = reusing(last[field][figure], offers);
  }
  return update;
}

/** @type {(old: object[], items: (object | number)[]) => object[]} */
const reusing = (old, items) => items.map((item) => (typeof item === "number" ? old[item] : item));
