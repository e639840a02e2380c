/** What frames the map: the top bar, and the map's tools. */

import { icon } from "../../art/icons.js";
import { button, byId, el, fill, iconButton, repeating, toast } from "../../common/dom.js";
import { ON_SITE } from "../../common/transport.js";
import { ASKING } from "../sheets/advice.js";
import { showUndo } from "./parts.js";
import { fillTabs, slideUp } from "./side.js";

/** @import { Update } from "../../common/protocol.js" */
/** @import { Participants } from "../participants.js" */

export class PageFrame {
  #round = el("div", "round-count");
  #goal = el("div", "goal");
  #ping = iconButton("ping", "Point at the map", () => {
    if (this.takePing()) return;
    this.#ping.ariaPressed = "true";
    toast("Tap the map, and everyone will see where.");
  });

  /**
   * @param {Participants} participants
   * @param {{undo: () => void, help: () => void, zoom: (factor: number) => void,
   *   overview: () => void, menu: () => void, people: () => void, rule: () => void,
   *   script: () => void, advice: () => void}} on
   */
  constructor(participants, on) {
    this.undo = iconButton("undo", "Undo", on.undo);
    this.crown = iconButton("crown", "GM's tools", on.rule);
    this.crown.classList.add("crown");
    this.script = iconButton("event", "Notes and events", on.script);
    this.script.hidden = true;
    this.advice = iconButton("hint", ASKING, on.advice);
    this.advice.hidden = true;
    const people = button("people-count", on.people);
    const home = el(
      "a",
      { className: "button round", href: "/", ariaLabel: "Front page" },
      icon("home"),
    );
    const help = iconButton("book", "How to play", on.help);
    const controls = el(
      "div",
      "controls",
      people,
      this.undo,
      help,
      iconButton("more", "Menu", on.menu),
    );
    fill(byId("bar"), home, this.#round, this.#goal, controls);
    this.#fillTools(on);
    fillTabs(["party", "log", "talk"], "Back to the map");

    const showPeople = () => {
      const here = participants.people.filter(({ present, is_tv }) => present && !is_tv).length;
      const [glyph, label] = ON_SITE ? ["party", "Seats"] : ["invite", "Invite"];
      people.ariaLabel = participants.alone ? label : `${here} here`;
      fill(people, icon(glyph), el("span", "wide", people.ariaLabel));
      home.hidden = !participants.isHost;
      this.crown.hidden = !participants.isGm;
      this.#ping.hidden = participants.alone;
    };
    participants.addEventListener("change", showPeople);
    showPeople();
  }

  /** @type {(update: Update, turn: string, state?: {wanted?: boolean, ruling?: boolean}) => void} */
  show({ view, undo }, turn, { wanted = false, ruling } = {}) {
    fill(
      this.#round,
      el("b", "", turn),
      el("small", "", [view.round, view.clock].filter(Boolean).join(" · ")),
    );
    fill(this.#goal, el("h1", "", icon("flag"), view.goal), el("small", "", view.progress));
    this.script.hidden = !view.script;
    showUndo(this.undo, undo);
    document.body.classList.toggle("wanted", wanted);
    if (ruling !== undefined) this.crown.ariaPressed = `${ruling}`;
  }

  /** Whether the next tap on the map is to be a ping. It then no longer is. */
  takePing() {
    const armed = this.#ping.ariaPressed === "true";
    this.#ping.ariaPressed = "false";
    if (armed) fill(byId("toast"));
    return armed;
  }

  /** @param {{zoom: (factor: number) => void, overview: () => void}} on */
  #fillTools(on) {
    const chat = iconButton("chat", "Chat", () => slideUp("talk"));
    chat.classList.add("talk-tab");
    const zoom = repeating(
      el(
        "div",
        "wide",
        iconButton("plus", "Zoom in", () => on.zoom(1.25)),
        iconButton("minus", "Zoom out", () => on.zoom(0.8)),
      ),
    );
    fill(
      byId("tools"),
      this.crown,
      this.script,
      el(
        "div",
        "narrow",
        iconButton("party", "Party", () => slideUp("party")),
        iconButton("log", "Log", () => slideUp("log")),
        chat,
      ),
      zoom,
      iconButton("fit", "Whole map", on.overview),
      this.#ping,
      this.advice,
    );
  }
}
