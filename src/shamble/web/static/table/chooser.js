/** Holds the mode of choosing, and carries out the effects of each change. See `choosing/mode.js`. */

import { toast } from "../common/dom.js";
import { awaitedFigure, figureOf } from "./choosing/figures.js";
import { FIRST_MODE, shown } from "./choosing/mode.js";
import { transition } from "./choosing/transition.js";
import { OfferDialogs } from "./offer-dialogs.js";

/** @import { Command, PreviewReply, Request, Scenery, Update } from "../common/protocol.js" */
/** @import { Context, Effect, Mode } from "./choosing/mode.js" */
/** @import { Input } from "./choosing/transition.js" */

export class Chooser {
  /** @type {Mode} */
  #mode = FIRST_MODE;
  #dialogs;

  /**
   * @param {Scenery["grid"]} grid
   * @param {object} page
   * @param {(request: Request) => void} page.ask
   * @param {(command: Command) => Promise<string>} page.command It gives the reason for a refusal.
   * @param {() => void} page.render
   */
  constructor(grid, page) {
    /** @type {Context} */
    this.context = { update: null, grid, isGm: false };
    this.page = page;
    this.#dialogs = new OfferDialogs(page.ask);
  }

  /** The mode that is on the screen. */
  get mode() {
    return shown(this.#mode);
  }

  get featured() {
    return awaitedFigure(this.mode, this.context);
  }

  /** @param {number | undefined} id */
  figure(id) {
    return figureOf(this.context, id);
  }

  /** @param {Input} input */
  handle(input) {
    const before = this.mode;
    this.#apply(input);
    if (this.mode !== before) this.page.render();
  }

  /** @param {Update | null} update Null while there is nothing to choose. */
  setUpdate(update, { isGm = this.context.isGm, ruling = this.mode.ruling } = {}) {
    this.context = { ...this.context, update, isGm };
    this.#apply({ kind: "updated", ruling });
    if (update) this.#dialogs.form?.askForPreview();
    this.page.render();
  }

  /** @param {number | undefined} actor Nothing is drawn, since the update for it has yet to come. */
  preferActor(actor) {
    this.#apply({ kind: "preferActor", actor });
  }

  /** @param {PreviewReply} reply */
  hearPreview(reply) {
    if (!this.#dialogs.takePreview(reply)) this.handle({ kind: "previewed", reply });
  }

  /** @param {Input} input */
  #apply(input) {
    const { mode, effects } = transition(this.#mode, this.context, input);
    this.#mode = mode;
    for (const effect of effects) this.#carryOut(effect);
  }

  /** @param {Effect} effect */
  async #carryOut(effect) {
    switch (effect.kind) {
      case "preview":
        return this.page.ask(effect);
      case "toast":
        return toast(effect.text);
      case "answer":
        return this.page.command(effect);
      case "send": {
        const refusal = await this.page.command(effect.command);
        return refusal && this.handle({ kind: "refused", from: effect.from });
      }
      case "ask": {
        const action = await this.#dialogs.fill(effect.offer);
        return action && this.handle({ ...effect, kind: "filled", action });
      }
    }
  }
}
