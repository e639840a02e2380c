/**
 * The House rules form: the inventions in force and the buttons for more, above every number.
 *
 *     const form = await houseForm({ game, scenario }, options, { changes, onchange });
 *     parent.append(housePicker(game, form), form.element);
 */

import { askToDelete } from "../common/confirm.js";
import { action, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { bareButton, button, el, fill } from "../common/dom.js";
import { OptionsForm } from "../common/options.js";
import { refill } from "../common/refill.js";
import { isInvention } from "../common/rows.js";
import { capital } from "../common/words.js";
import { cardList, inventionCard, tableOf } from "./cards.js";
import { invent } from "./inventor.js";
import { askTheLab } from "./lab.js";
import { fitted } from "./row.js";
import { canCompare, edited, houseRulesIn, inventionsOf } from "./subject.js";

/** @import { Changes, Settings } from "../common/options.js" */
/** @import { Option } from "../common/protocol.js" */
/** @import { InForce, Inventions, Shelved } from "./protocol.js" */
/** @import { Edits, Subject } from "./subject.js" */

/** @type {(subject: Subject, options: Option[], settings?: Settings) => Promise<HouseForm>} */
export async function houseForm(subject, options, settings = {}) {
  return new HouseForm(subject, options, settings, await inventionsOf(subject, settings.changes));
}

export class HouseForm {
  #subject;
  #options;
  #settings;
  #inventions;
  #numbers;
  #list = el("div", "stack");
  #shelf = el("ul", "shelf");
  /** Each edit is worked out from the last listing, so it waits for that. */
  #listed = Promise.resolve();

  /**
   * @param {Subject} subject
   * @param {Option[]} options
   * @param {Settings} settings
   * @param {Inventions} inventions
   */
  constructor(subject, options, settings, inventions) {
    this.#subject = subject;
    this.#options = options;
    this.#settings = settings;
    this.#inventions = inventions;
    const kinds = inventions.inventable;
    this.#numbers = new OptionsForm(options, {
      changes: settings.changes,
      usual: settings.usual,
      invented: subject.table ? () => this.#inventions.in_force.length : undefined,
      fit: (option) => fitted(option, this.#inventions),
      addedElsewhere: kinds.map(({ table }) => table),
      onchange: (changes) => {
        settings.onchange?.(changes);
        this.#refresh();
      },
    });
    const adders = kinds.map(({ table, noun }) => {
      const label = table === "written" ? capital(noun) : `New ${noun}`;
      return action("", "plus", label, () => this.#invent(table));
    });
    const shelf = action("", "book", "The shelf", () => this.#openShelf());
    this.element = el(
      "div",
      "house-form",
      el("section", { ariaLabel: "Inventions" }, el("div", "invent", ...adders, shelf), this.#list),
      this.#numbers.element,
    );
    this.#draw();
  }

  changes() {
    return this.#numbers.changes();
  }

  valid() {
    return this.#numbers.valid();
  }

  /** @param {string} problem */
  explain(problem) {
    return this.#numbers.explain(problem);
  }

  /** @param {Changes} changes These replace all others. `onchange` isn't told. */
  set(changes) {
    this.#numbers.set(changes);
    this.#refresh();
  }

  /** The changes to save as a set. A table's inventions are part of one, as its numbers are. */
  async asSet() {
    await this.#listed;
    if (!this.#subject.table) return houseRulesIn(this.#subject, this.changes());
    const numbers = Object.entries(this.changes()).filter(([key]) => !isInvention(key));
    const entries = this.#inventions.in_force.flatMap(({ key, entry }) =>
      entry ? [[key, entry]] : [],
    );
    return Object.fromEntries([...numbers, ...entries]);
  }

  #refresh() {
    const listed = inventionsOf(this.#subject, this.changes()).then(
      (inventions) => {
        if (listed !== this.#listed) return;
        const hasOtherStatuses = `${inventions.statuses}` !== `${this.#inventions.statuses}`;
        this.#inventions = inventions;
        if (hasOtherStatuses) this.#numbers.set(this.changes());
        this.#draw();
      },
      (error) => fill(this.#list, problemLine(this.explain(error.message))),
    );
    this.#listed = listed;
  }

  /** @param {Edits} edits */
  #apply(edits) {
    this.set(edited(this.changes(), edits));
    this.#settings.onchange?.(this.changes());
  }

  #draw() {
    const { in_force, problem, shelf } = this.#inventions;
    const ask = () => this.valid() && askTheLab(this.#subject, {}, this.changes());
    this.#numbers.showCount();
    fill(
      this.#list,
      in_force.length > 0 && cardList(in_force.map((each) => this.#card(each))),
      problemLine(this.explain(problem)),
      in_force.length > 0 &&
        this.#numbers.differs &&
        canCompare(this.#subject) &&
        action("quiet", "chart", "Ask the lab about these changes", ask),
    );
    refill(this.#shelf, ...shelf.map((each) => this.#shelved(each)));
  }

  /** @param {InForce} invented */
  #card(invented) {
    const { name, removal, needed_by } = invented;
    const remove = async () => {
      const also = `These rules need it, and will go too: ${needed_by.join(", ")}.`;
      const warning = needed_by.length ? also : invented.sentence;
      if (await askToDelete(`Remove “${name}”?`, warning, "Remove")) this.#apply(removal ?? {});
    };
    return inventionCard(
      invented,
      bareButton("pencil", `Edit ${name}`, () => this.#invent(tableOf(invented), invented)),
      removal && bareButton("trash", `Remove ${name}`, remove),
    );
  }

  /** @type {(table: string, old?: InForce) => Promise<void>} */
  async #invent(table, old) {
    if (!this.valid()) return;
    const [subject, options, inventions] = [this.#subject, this.#options, this.#inventions];
    const take = async (/** @type {Edits} */ edits) => {
      this.#apply(edits);
      return "";
    };
    await invent({ subject, options, inventions, changes: this.changes(), take }, table, old);
  }

  #openShelf() {
    const done = button("primary", () => dialog.close(), "Done");
    const about = el("p", "", "Ready rules. Switch one on, and then change it as you like.");
    const footer = el("footer", "buttons", done);
    const dialog = openDialog("The shelf", "inventing", about, this.#shelf, footer);
  }

  /** @param {Shelved} shelved */
  #shelved({ name, blurb, on, parts, switch: edits }) {
    const isFixed = Object.keys(edits).length === 0;
    const tick = el("input", { type: "checkbox", role: "switch", ariaLabel: name, checked: on });
    tick.disabled = isFixed;
    tick.addEventListener("change", async () => {
      const wanted = tick.checked;
      await this.#listed;
      const now = this.#inventions.shelf.find((each) => each.name === name);
      if (now && now.on !== wanted) this.#apply(now.switch);
    });
    const own = on ? this.#inventions.in_force.filter(({ key }) => parts.includes(key)) : [];
    const edit = (/** @type {InForce} */ each) =>
      bareButton("pencil", `Edit ${each.name}`, () => this.#invent(tableOf(each), each));
    const note = isFixed ? " This game has it already." : "";
    return el(
      "li",
      "",
      el("label", "", el("span", "", el("b", "", name), el("small", "", blurb + note)), tick),
      own.length > 0 && cardList(own.map((each) => inventionCard(each, edit(each)))),
    );
  }
}
