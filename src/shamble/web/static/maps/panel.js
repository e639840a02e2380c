/** The tools, the panel beside the map, and the list of what is wrong. */

import { icon } from "../art/icons.js";
import { button, byId, el, fill } from "../common/dom.js";
import { worded } from "../common/words.js";
import { drop } from "./edits.js";
import { inspector } from "./inspector.js";
import { goalForm, scenarioForm, showWords } from "./scenario.js";
import { swatch } from "./swatches.js";
import { features, story } from "./things.js";

/** @import { GameListing } from "../common/protocol.js" */
/** @import { EditorCanvas } from "./canvas.js" */
/** @import { Remark } from "./protocol.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Tool } from "./tools.js" */

const MOST_REMARKS = 3;

/** @type {(element: HTMLElement, pressed: boolean) => void} */
const press = (element, pressed) => element.setAttribute("aria-pressed", `${pressed}`);

export class Panel {
  /** @type {Tool | undefined} */
  #tool;
  /** @type {HTMLButtonElement[]} */
  #swatches = [];

  /**
   * @param {ToolInput} toolInput
   * @param {GameListing[]} games
   */
  constructor(toolInput, games) {
    this.toolInput = toolInput;
    this.games = games;
    toolInput.addEventListener("change", () => this.#show());
    toolInput.draftHistory.addEventListener("survey", () => showWords(toolInput.draftHistory));
    byId("form").addEventListener("focusout", () => showWords(toolInput.draftHistory));
  }

  /** @param {Tool[]} tools */
  offer(tools) {
    const buttons = tools.map((tool) => {
      const take = () => this.toolInput.take(tool);
      return Object.assign(button("", take, icon(tool.icon), tool.label), { name: tool.id });
    });
    fill(byId("tools"), ...buttons);
    this.#tool = undefined;
  }

  #show() {
    const { toolInput } = this;
    const { tool, selected } = toolInput;
    if (tool !== this.#tool) this.#showTool(tool);
    for (const each of this.#swatches) press(each, each.name === toolInput.choice);
    /** @type {import("../common/dom.js").Child[]} */
    let form = [];
    const isIdle = tool.id === "select" && this.games.length > 0;
    if (tool.id === "scenario" || isIdle) form = scenarioForm(toolInput, this.games);
    if (tool.id === "goal") form = goalForm(toolInput);
    fill(byId("form"), selected ? inspector(toolInput, selected) : el("div", "fields", ...form));
    showWords(toolInput.draftHistory);
  }

  /** @param {Tool} tool */
  #showTool(tool) {
    const { toolInput } = this;
    this.#tool = tool;
    for (const each of byId("tools").querySelectorAll("button")) press(each, each.name === tool.id);
    byId("tools").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    byId("panel").dataset.tool = tool.id;
    byId("panel").scrollTop = 0;
    byId("hint").textContent = tool.hint;
    this.#swatches = (tool.choices ?? []).map((name) => {
      const each = button(
        "",
        () => toolInput.take(tool, name),
        swatch(name, toolInput.draftHistory.survey),
        worded(name),
      );
      return Object.assign(each, { name });
    });
    fill(byId("swatches"), ...this.#swatches);
  }
}

/** @type {(editorCanvas: EditorCanvas, selecting: Tool) => void} Tapping a remark goes to what it is about. */
export function showRemarks(editorCanvas, selecting) {
  const { toolInput, draftHistory } = editorCanvas;
  const { mistakes, warnings } = draftHistory.survey;
  /** @param {Remark} remark */
  const visit = ({ keys, at }) => {
    const paths = keys.map((_, end) => keys.slice(0, end + 1));
    const placed = [
      ...story(draftHistory.draft, draftHistory.survey.kinds),
      ...features(draftHistory.draft),
    ];
    const thing = paths.findLast((path) => placed.some((each) => `${each.keys}` === `${path}`));
    toolInput.take(selecting);
    toolInput.select(thing);
    if (at) editorCanvas.camera.reveal([at], true);
  };
  const all = [...mistakes, ...warnings];
  const shown = all.slice(0, MOST_REMARKS).map((remark) => {
    const className = mistakes.includes(remark) ? "mistake" : "";
    if (!remark.removable)
      return button(className, () => visit(remark), icon("warning"), remark.text);
    const remove = () => {
      // The keys lead into the draft that was surveyed, and into no later one.
      if (draftHistory.surveyed === draftHistory.draft)
        toolInput.commit((draft) => drop(draft, remark.keys));
    };
    return button(
      className,
      remove,
      icon("trash"),
      remark.text.replace(/( Remove it\.)?$/, " Tap to remove it."),
    );
  });
  const more = all.length - shown.length;
  fill(byId("remarks"), ...shown, more > 0 && el("small", "", `And ${more} more`));
}
