/** A rule as a sentence whose blanks are menus. Each pick carries the rule that it leads to. */

import { bareButton, el, fill } from "../common/dom.js";
import { adder, line, menuBlank } from "./blanks.js";
import { Editor } from "./editor.js";
import { statusBody } from "./status.js";

/** @import { Body } from "./editor.js" */
/** @import { Menu, Phrase, Pick, Rule, TextBlank, Verdict } from "./protocol.js" */

const NEW_STATUS = "A new status…";

/** @type {(editor: Editor) => Body} */
export const sentenceBody = (editor) => new Sentence(editor);

class Sentence {
  element = el("fieldset", { className: "sentence", ariaLabel: "The rule" });
  #editor;
  /** @type {Verdict | undefined} */
  #verdict;
  /** @type {Record<string, string>} What has been typed since the menus were drawn, by blank. */
  #typed = {};
  #isStale = true;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {Verdict} verdict Typing changes no menu, so its box is left under the finger. */
  show(verdict) {
    const { draft } = verdict;
    if (!draft || !this.#isStale) return;
    [this.#verdict, this.#typed, this.#isStale] = [verdict, {}, false];
    /** @type {(first: string, phrases: Phrase[]) => HTMLElement[]} */
    const lines = (first, phrases) =>
      phrases.map((phrase, index) => this.#line(index ? "and" : first, phrase));
    const [lead, more] = draft.effects.length ? ["", "Another effect"] : ["then", "What happens"];
    fill(
      this.element,
      line("When", [this.#menu(draft.opening, "When")]),
      ...lines("and", draft.conditions),
      this.#adder("", "Only if", draft.more_conditions),
      ...lines("then", draft.effects),
      this.#adder(lead, more, draft.more_effects),
    );
  }

  /** @type {(lead: string, phrase: Phrase) => HTMLElement} */
  #line(lead, { words, without }) {
    const texts = words.map((word) => {
      if (typeof word === "string") return word;
      return word.kind === "menu" ? word.picks[word.chosen].label : word.value;
    });
    const parts = words.map((word, index) => {
      if (typeof word === "string") return word;
      const label = texts.with(index, "…").join("");
      return word.kind === "menu" ? this.#menu(word, label) : this.#box(word, label);
    });
    const remove = bareButton("close", `Remove: ${texts.join("")}`, () => this.#take(without));
    return line(lead, parts, remove);
  }

  /** @type {(menu: Menu, label: string) => HTMLElement} */
  #menu({ key, picks, chosen }, ariaLabel) {
    const labels = picks.map(({ label }) => label);
    if (this.#verdict?.status_blanks.includes(key)) labels.push(NEW_STATUS);
    return menuBlank({ ariaLabel, name: key }, labels, chosen, (index) =>
      picks[index] ? this.#take(picks[index].rule) : this.#newStatus(key),
    );
  }

  /** @type {(lead: string, label: string, picks: Pick[]) => HTMLElement | null} */
  #adder(lead, label, picks) {
    const labels = picks.map((each) => each.label);
    return adder(lead, label, labels, (index) => this.#take(picks[index].rule));
  }

  /** @type {(blank: TextBlank, label: string) => HTMLElement} */
  #box({ key, value, longest }, ariaLabel) {
    const input = el("input", { value, ariaLabel, maxLength: longest, required: true });
    input.addEventListener("input", () => {
      const { proposal } = this.#editor.work;
      if (proposal.kind !== "rule" || !proposal.rule || !input.value) return;
      this.#typed[key] = input.value;
      proposal.rule = this.#withTyping(proposal.rule);
      this.#editor.judgeSoon();
    });
    return input;
  }

  /** @type {(rule: Rule) => Rule} */
  #withTyping(rule) {
    const typed = Object.entries(this.#typed).filter(([key]) => key in rule.then);
    // biome-ignore lint/suspicious/noThenProperty: a rule's effects are called this in files.
    return { ...rule, then: { ...rule.then, ...Object.fromEntries(typed) } };
  }

  /** @param {Rule} rule The menus wait for their new picks, which the old ones would undo. */
  async #take(rule) {
    Object.assign(this.#editor.work.proposal, { rule: this.#withTyping(rule) });
    await this.#redraw();
  }

  async #redraw() {
    const focused = document.activeElement?.getAttribute("name");
    this.#isStale = this.element.disabled = true;
    await this.#editor.judge();
    this.element.disabled = false;
    const menus = [...this.element.querySelectorAll("select")];
    // On a touch screen, focus would open the menu again.
    if (matchMedia("(pointer: fine)").matches)
      (menus.find(({ name }) => name === focused) ?? menus.at(-1))?.focus();
  }

  /** @param {string} key That of the menu that is to have it. */
  async #newStatus(key) {
    const { subject, changes, work } = this.#editor;
    const made = await new Editor(subject, changes, { kind: "status" }).open("status", statusBody);
    if (!made) return;
    Object.assign(work.besides, made.edits);
    await this.#redraw();
    const { conditions = [], effects = [] } = this.#verdict?.draft ?? {};
    for (const word of [...conditions, ...effects].flatMap(({ words }) => words)) {
      if (typeof word === "string" || word.kind !== "menu" || word.key !== key) continue;
      const pick = word.picks.find(({ label }) => label === made.name);
      if (pick) await this.#take(pick.rule);
    }
  }
}
