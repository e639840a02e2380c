/** The tools, the panel beside the map, and the list of what is wrong. */

import { icon } from "../art/icons.js";
import { button, byId, el, fill } from "../common/dom.js";
import { worded } from "../common/words.js";
import { drop } from "./edits.js";
import { eventAt, eventForm, eventGoalForm, eventList, showSentences } from "./events.js";
import { goalForm } from "./goal-form.js";
import { inspector } from "./inspector.js";
import { memberForm, partyList } from "./party.js";
import { showRefusals } from "./refusals.js";
import { scenarioForm } from "./scenario.js";
import { swatch } from "./swatches.js";
import { features, placements, valueAt } from "./things.js";
import { showWords } from "./words.js";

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
  /** It stands for the form that is shown. */
  #shown = "";
  /** @type {Map<string, number>} How far each form was scrolled when it was left. */
  #scrolls = new Map();

  /**
   * @param {ToolInput} toolInput
   * @param {GameListing[]} games
   */
  constructor(toolInput, games) {
    this.toolInput = toolInput;
    this.games = games;
    toolInput.addEventListener("change", () => this.#show());
    toolInput.draftHistory.addEventListener("review", () => this.#annotate());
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
    const { tool } = toolInput;
    this.#scrolls.set(this.#shown, byId("panel").scrollTop);
    if (tool !== this.#tool) this.#showTool(tool);
    for (const each of this.#swatches) press(each, each.name === toolInput.choice);
    const [panel, form] = [byId("panel"), byId("form")];
    const focused = form.querySelector(":focus")?.ariaLabel;
    const event = eventAt(toolInput.keys ?? []);
    const shown = `${tool.id} ${event ?? toolInput.keys}`;
    // An event's form is often left for the map, and is come back to.
    const scrollTop = event || shown === this.#shown ? (this.#scrolls.get(shown) ?? 0) : 0;
    fill(form, el("div", "fields", ...this.#form()));
    panel.classList.toggle("editing", !!toolInput.keys);
    this.#shown = shown;
    this.#annotate();
    panel.scrollTop = scrollTop;
    // On a touch screen, focus would open the menu again.
    if (!focused || !matchMedia("(pointer: fine)").matches) return;
    [...form.querySelectorAll("select")].find((each) => each.ariaLabel === focused)?.focus();
  }

  #form() {
    const { toolInput } = this;
    const { tool, selected, keys = [] } = toolInput;
    if (keys[0] === "party") return memberForm(toolInput, Number(keys[1]));
    if (tool.id === "borrowed") return [button("", () => toolInput.cancel(), "Cancel")];
    const event = eventAt(keys);
    if (event) return eventForm(toolInput, event);
    if (keys[0] === "events" && keys.at(-1) === "goal") return eventGoalForm(toolInput, keys);
    if (selected) return inspector(toolInput, selected);
    const isIdle = tool.id === "select" && this.games.length > 0;
    if (tool.id === "scenario" || isIdle) return scenarioForm(toolInput, this.games);
    if (tool.id === "party") return partyList(toolInput);
    if (tool.id === "events") return eventList(toolInput);
    return tool.id === "goal" ? goalForm(toolInput) : [];
  }

  /** Shows what the server has said of the draft, and leaves the form under the finger. */
  #annotate() {
    showWords(this.toolInput.draftHistory);
    showSentences(this.toolInput.draftHistory);
    showRefusals(this.toolInput.draftHistory);
  }

  /** @param {Tool} tool */
  #showTool(tool) {
    const { toolInput } = this;
    const { review } = toolInput.draftHistory;
    this.#tool = tool;
    for (const each of byId("tools").querySelectorAll("button")) press(each, each.name === tool.id);
    byId("tools").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    byId("panel").dataset.tool = tool.id;
    byId("hint").textContent = tool.hint;
    this.#swatches = (tool.choices ?? []).map((name) => {
      const picture = swatch(tool.id === "vehicles" ? review.fleet[name] : name, review);
      const each = button("", () => toolInput.take(tool, name), picture, worded(name));
      return Object.assign(each, { name });
    });
    fill(byId("swatches"), ...this.#swatches);
  }
}

/** @type {(editorCanvas: EditorCanvas, tools: Tool[]) => void} Tapping a remark goes to what it is about. */
export function showRemarks(editorCanvas, tools) {
  const { toolInput, draftHistory } = editorCanvas;
  const { mistakes, warnings } = draftHistory.review;
  /** @param {Remark} remark */
  const visit = ({ keys, at }) => {
    const paths = keys.map((_, end) => keys.slice(0, end + 1));
    const placed = [
      ...placements(draftHistory.draft, draftHistory.review.kinds),
      ...features(draftHistory.draft),
    ];
    const thing = paths.findLast((path) => placed.some((each) => `${each.keys}` === `${path}`));
    const entry = ["party", "events"].includes(`${keys[0]}`) ? paths[1] : undefined;
    toolInput.take(tools.find(({ id }) => entry && id === keys[0]) ?? tools[0]);
    toolInput.select(thing ?? (entry && valueAt(draftHistory.draft, entry) && entry));
    if (at) editorCanvas.camera.reveal([at], true);
  };
  const all = [...mistakes, ...warnings];
  const shown = all.slice(0, MOST_REMARKS).map((remark) => {
    const className = mistakes.includes(remark) ? "mistake" : "";
    if (!remark.removable)
      return button(className, () => visit(remark), icon("warning"), remark.text);
    const remove = () => {
      // The keys lead into the draft that was reviewed, and into no later one.
      if (draftHistory.reviewed === draftHistory.draft)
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
