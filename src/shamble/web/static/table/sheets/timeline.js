/** The game so far, a step at a time, on a map of its own. Play goes on underneath. */

import { call } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { el, fill, iconButton } from "../../common/dom.js";
import { TABLE } from "../address.js";
import { watchGestures } from "../map/gestures.js";
import { Stage } from "../map/stage.js";
import { dieWithWorking } from "../panels/parts.js";

/** @import { Frame, Moment, Report, Scenery } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */

/** @param {BaseGame} game */
export async function showTimeline(game) {
  new Timeline(game, await call("GET", `${TABLE}/timeline`));
}

class Timeline {
  #board = el("div", "board");
  #heading = el("h3", "");
  #story = el("div", { className: "told", role: "status", tabIndex: 0 });
  /** @type {Stage | null} */
  #stage = null;
  #painted = "";
  #loading = false;

  /**
   * @param {BaseGame} game
   * @param {Moment[]} moments
   */
  constructor(game, moments) {
    this.game = game;
    this.moments = moments;
    const max = `${moments.length - 1}`;
    this.slider = el("input", {
      type: "range",
      max,
      value: "0",
      ariaLabel: "Step",
      autofocus: true,
    });
    this.slider.addEventListener("input", () => this.#load());
    /** @param {number} by */
    const step = (by) => {
      this.slider.stepUp(by);
      this.#load();
    };
    const back = iconButton("play", "Step back", () => step(-1));
    back.classList.add("back");
    const controls = el(
      "div",
      "scrubber",
      back,
      this.slider,
      iconButton("play", "Step on", () => step(1)),
    );
    openDialog(
      "Timeline",
      "timeline",
      this.#board,
      el("div", "aside", this.#heading, this.#story),
      controls,
    );
    this.#load();
  }

  /** A finger slides faster than frames come, so only its latest place is asked for. */
  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    const index = this.slider.valueAsNumber;
    const { revision, round } = this.moments[index];
    /** @type {Frame} */
    const frame = await call("GET", `${TABLE}/timeline/${revision}`).finally(() => {
      this.#loading = false;
    });
    this.#heading.textContent = `${round} · step ${index + 1} of ${this.moments.length}`;
    this.#show(frame);
    if (index !== this.slider.valueAsNumber) await this.#load();
  }

  /** @param {Frame} frame */
  #show({ entry, view, explored, scenery }) {
    const { update, welcome } = this.game;
    const stage = this.#stageFor(scenery ?? welcome.scenery);
    stage.show({ ...update, view, explored, ending: null, bots: [] }, false);
    const party = view.figures.filter(({ counter }) => counter.seat !== null);
    const deeds = entry.reports.flatMap(({ cue, crowd }) => (cue && !crowd ? cue.points : []));
    stage.camera.reveal([...deeds, ...party.map(({ counter }) => counter.at)], false);
    const lines = entry.reports
      .flatMap((each) => [told(each), each.die && dieWithWorking(each.die), foldedDice(each)])
      .filter(Boolean);
    fill(this.#story, ...lines, !lines.length && el("small", "", "Nothing is told of this step."));
  }

  /** @param {Scenery} scenery */
  #stageFor(scenery) {
    const key = JSON.stringify(scenery);
    if (this.#stage && key === this.#painted) return this.#stage;
    const canvas = el("canvas", { ariaLabel: "The map at this step" });
    fill(this.#board, canvas);
    const stage = new Stage(canvas, scenery, () => 0);
    stage.camera.zoom(0.7);
    watchGestures(canvas, {
      tap: () => {},
      pan(dx, dy) {
        stage.camera.pan(dx, dy);
        stage.redraw();
      },
      zoom(factor, about) {
        stage.camera.zoom(factor, about);
        stage.redraw();
      },
    });
    this.#painted = key;
    this.#stage = stage;
    return stage;
  }
}

/** @param {Report} report Private news stays under its cover, to be read from the log. */
function told({ text, tone, cover, title }) {
  if (tone === "story") return el("p", "tale-line", el("b", "", title), text);
  return text && el("p", tone ?? "", cover || text);
}

/** @param {Report} report A burst has dozens, which would bury the rest of the step. */
function foldedDice({ dice }) {
  return dice && el("details", "", el("summary", "", "Its dice"), ...dice.map(dieWithWorking));
}
