/** What frames the map: the top bar, the map's tools, and the sheet that slides up on a phone. */

import { icon } from "../../art/icons.js";
import { button, byId, el, fill, iconButton } from "../../common/dom.js";
import { isMuted, toggleMute } from "../sound.js";

/** @import { Update } from "../../common/protocol.js" */

export class Frame {
  #round = el("div", "round-count");
  #goal = el("div", "goal");

  /**
   * @param {{undo: () => void, help: () => void, zoom: (factor: number) => void,
   *   overview: () => void}} on
   */
  constructor(on) {
    const mute = iconButton(isMuted() ? "mute" : "sound", "Mute", () => {
      toggleMute();
      fill(mute, icon(isMuted() ? "mute" : "sound"));
      mute.ariaPressed = `${isMuted()}`;
    });
    mute.ariaPressed = `${isMuted()}`;
    this.undo = iconButton("undo", "Undo", on.undo);
    const home = el(
      "a",
      { className: "button round", href: "/", ariaLabel: "Front page" },
      icon("home"),
    );
    fill(byId("bar"), home, this.#round, this.#goal, this.undo);

    /** @type {(className: string, ...buttons: HTMLElement[]) => HTMLElement} */
    const group = (className, ...buttons) => el("div", className, ...buttons);
    fill(
      byId("tools"),
      group(
        "narrow",
        iconButton("party", "Party", () => slideUp("party")),
        iconButton("log", "Log", () => slideUp("log")),
      ),
      group(
        "wide",
        iconButton("plus", "Zoom in", () => on.zoom(1.25)),
        iconButton("minus", "Zoom out", () => on.zoom(0.8)),
      ),
      iconButton("fit", "Whole map", on.overview),
    );
    fill(
      byId("side-tabs"),
      group(
        "narrow",
        button("party-tab", () => slideUp("party"), "Party"),
        button("log-tab", () => slideUp("log"), "Log"),
      ),
      el("h2", "wide", "The party"),
      mute,
      iconButton("book", "How to play", on.help),
      group(
        "narrow",
        iconButton("close", "Back to the map", () => slideUp("")),
      ),
    );
  }

  /** @type {(update: Update, turn: string) => void} */
  show({ view, undo }, turn) {
    fill(
      this.#round,
      el("b", "", turn),
      el("small", "", [view.round, view.clock].filter(Boolean).join(" · ")),
    );
    fill(this.#goal, el("h1", "", icon("flag"), view.goal), el("small", "", view.progress));
    this.undo.disabled = undo === null;
    this.undo.title = undo ? `Undo: ${undo}` : "Nothing to undo";
  }
}

/** @param {string} sheet "party", "log", or "" for neither. */
export function slideUp(sheet) {
  byId("side").dataset.sheet = sheet;
}
