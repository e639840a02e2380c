/**
 * The one form for a list of options. It calls no server, and brings its own stylesheet.
 *
 *     const form = optionsForm(options, { changes, onchange });
 *     parent.append(form.element);
 *     if (form.valid()) send(form.changes());
 */

import { icon } from "../art/icons.js";
import { addStyles, button, el, fill } from "./dom.js";
import { field, revise } from "./fields.js";
import { withLabels } from "./problems.js";
import * as rows from "./rows.js";
import { plainName } from "./words.js";

/** @import { Value } from "./fields.js" */
/** @import { Option } from "./protocol.js" */
/** @typedef {import("./fields.js").Changes} Changes */
/**
 * @typedef {object} Settings
 * @property {Changes} [changes] Those to start with.
 * @property {(changes: Changes) => void} [onchange] Hears all the changes, after each edit.
 * @property {(key: string, value: Value) => void} [onedit] Hears each edit itself.
 * @property {boolean} [plain] For fields that aren't house rules: no sources and no new rows.
 * @property {(option: Option) => Option[]} [fit] An option as it is to be shown, if it is.
 * @property {Record<string, Option["default"]>} [usual] The game's own values, where a table has others.
 * @property {() => number} [invented] How many inventions to count, in place of those among the changes.
 * @property {string[]} [addedElsewhere] The tables that have no button here for a new row.
 */

const LONG_FROM = 15;

addStyles("options.css");

/** @type {(options: Option[], settings?: Settings) => OptionsForm} */
export const optionsForm = (options, settings = {}) => new OptionsForm(options, settings);

export class OptionsForm {
  #options;
  #settings;
  #tables;
  /** @type {Changes} */
  #changes = {};
  /** @type {Map<string, {option: Option, element: HTMLElement}>} By key. */
  #fields = new Map();
  #list = el("div", "");
  #nothing = el("p", { className: "nothing", hidden: true }, "Nothing matches.");
  #search = el("input", { type: "search", placeholder: "Find a rule", ariaLabel: "Find a rule" });
  #onlyChanged = button("only-changed", () => {
    this.#onlyChanged.ariaPressed = `${this.#onlyChanged.ariaPressed !== "true"}`;
    this.#filter();
  });

  /**
   * @param {Option[]} options
   * @param {Settings} settings
   */
  constructor(options, settings) {
    this.#options = options;
    this.#settings = settings;
    if (settings.plain) Object.assign(this.#search, { placeholder: "Find", ariaLabel: "Find" });
    const tables = settings.plain ? [] : rows.tablesOf(options);
    this.#tables = tables.filter(({ key }) => !settings.addedElsewhere?.includes(key));
    this.element = el(
      "div",
      "options",
      options.length >= LONG_FROM && el("div", "finder", this.#search, this.#onlyChanged),
      this.#list,
      this.#nothing,
    );
    this.#search.addEventListener("input", () => {
      this.#filter();
      // On a short screen, what is found would otherwise be out of sight below the box.
      if (this.#search.getBoundingClientRect().top > innerHeight / 2) this.#search.scrollIntoView();
    });
    // Enter would submit the form around this one.
    this.#search.addEventListener("keydown", (e) => e.key === "Enter" && e.preventDefault());
    this.element.addEventListener("invalid", reveal, true);
    this.set(settings.changes ?? {});
  }

  /** What differs from the defaults. A new row has a key such as `weapons.crossbow.like`. */
  changes() {
    return rows.newRowsFirst(this.#changes);
  }

  /** @param {Changes} changes These replace all others. `onchange` isn't told. */
  set(changes) {
    this.#changes = rows.untangled(changes);
    this.#draw();
  }

  /**
   * For a form whose fields depend on one another: shows them as the rules have them now.
   * @param {Option[]} options
   * @param {Changes} typed The fields whose values are to be left alone.
   */
  follow(options, typed) {
    for (const [key, { element }] of this.#fields) {
      if (options.some((each) => each.key === key)) continue;
      element.remove();
      this.#fields.delete(key);
    }
    /** @type {HTMLElement | undefined} */
    let above;
    for (const option of options) {
      const old = this.#fields.get(option.key);
      const element = old?.element ?? this.#field(option);
      if (!old) above?.after(element);
      const value = option.key in typed ? undefined : option.default;
      revise(element, { ...option, default: (old?.option ?? option).default }, value);
      above = element;
    }
    this.showCount();
    // The field that is being looked for may only now have come.
    if (this.#search.value) this.#filter();
  }

  /** @type {(problem: string) => string} The server names options by key, and this form by label. */
  explain(problem) {
    const options = [...this.#fields.values()].map(({ option }) => option);
    return withLabels(problem, options);
  }

  /** @param {string} key */
  groupOf(key) {
    return this.#fields.get(key)?.option.group ?? "";
  }

  /** Whether every value is within its limits. If not, the first that isn't is pointed out. */
  valid() {
    return [...this.#list.querySelectorAll("input")].every((input) => input.reportValidity());
  }

  #draw() {
    const added = Object.keys(this.#changes).filter(rows.isNewRow);
    const options = [
      ...this.#options.filter(({ key }) => !added.includes(`${rows.rowOf(key)}.like`)),
      ...added.flatMap((key) =>
        rows.optionsLike(this.#options, rows.rowOf(key), `${this.#changes[key]}`),
      ),
    ].flatMap((option) => this.#settings.fit?.(option) ?? [option]);
    this.#fields.clear();
    const groups = grouped(options, ({ group }) => group).flatMap(([group, members]) => {
      const contents = grouped(members, ({ key }) => rows.rowOf(key)).flatMap(([row, fields]) =>
        row ? [this.#row(row, fields)] : fields.map((each) => this.#field(each)),
      );
      const table = this.#tables.find(({ key }) => members[0].key.startsWith(`${key}.`));
      if (table) contents.push(el("div", "adders", this.#adder(table)));
      return group ? [folder(group, "", options.length < LONG_FROM, contents)] : contents;
    });
    fill(this.#list, ...groups);
    this.showCount();
    this.#filter();
  }

  /** @type {(row: string, options: Option[]) => HTMLElement} */
  #row(row, options) {
    const like = this.#changes[`${row}.like`];
    const fields = options.map((each) => this.#field(each));
    if (like === undefined) return folder(rows.nameOf(row), "", false, fields);
    const remove = () => {
      const others = Object.entries(this.#changes).filter(([key]) => rows.rowOf(key) !== row);
      this.#changes = Object.fromEntries(others);
      this.#draw();
      this.#changed();
    };
    const leaveOut = button("remove", remove, icon("trash"), `Remove ${rows.nameOf(row)}`);
    const element = folder(rows.nameOf(row), `new, like ${like}`, false, [...fields, leaveOut]);
    return Object.assign(element, { className: "added", title: row });
  }

  /** @param {Option} option */
  #field(option) {
    /** @param {Value} value */
    const edited = (value) => {
      this.#settings.onedit?.(option.key, value);
      this.#changed();
    };
    const { plain = false, usual } = this.#settings;
    const element = field(option, this.#changes, edited, plain, usual?.[option.key]);
    this.#fields.set(option.key, { option, element });
    return element;
  }

  /** @param {rows.Table} table */
  #adder(table) {
    return button("", () => this.#addRow(table), icon("plus"), `New ${table.noun}`);
  }

  /** @param {rows.Table} table */
  async #addRow(table) {
    const added = await rows.askNewRow(this.#options, table, this.#changes);
    if (!added) return;
    Object.assign(this.#changes, added);
    this.#search.value = "";
    this.#draw();
    this.#changed();
    const row = rows.rowOf(Object.keys(added)[0]);
    const element = [...this.#list.querySelectorAll("details")].find(({ title }) => title === row);
    element?.parentElement?.setAttribute("open", "");
    element?.scrollIntoView({ block: "center" });
  }

  #changed() {
    this.showCount();
    this.#settings.onchange?.(this.changes());
  }

  /** Whether any change would make a difference to the options as they were given. */
  get differs() {
    const given = new Map(this.#options.map((each) => [each.key, `${each.default}`]));
    return Object.entries(this.#changes).some(([key, value]) => given.get(key) !== `${value}`);
  }

  /** Says how many things are changed. A new row counts as one. */
  showCount() {
    const added = this.#list.querySelectorAll(".added").length;
    const invented =
      this.#settings.invented?.() ??
      added + Object.keys(this.#changes).filter(rows.isInvention).length;
    const count = invented + this.#list.querySelectorAll(".changed:not(.added *)").length;
    this.#onlyChanged.textContent = `${count} changed`;
    this.#onlyChanged.classList.toggle("some", count > 0);
  }

  #filter() {
    const wanted = plainName(this.#search.value).split(" ").filter(Boolean);
    const onlyChanged = this.#onlyChanged.ariaPressed === "true";
    for (const { option, element } of this.#fields.values()) {
      const words = plainName(`${option.group} ${option.key} ${option.label}`);
      const passedOver = onlyChanged && !element.closest(".changed, .added");
      element.hidden = passedOver || !wanted.every((word) => words.includes(word));
    }
    for (const each of this.#list.querySelectorAll("details")) {
      each.hidden = !each.querySelector(".option:not([hidden])");
      const brief = !!this.#settings.plain && each.childElementCount < LONG_FROM / 2;
      if (this.#options.length >= LONG_FROM) each.open = brief || onlyChanged || wanted.length > 0;
    }
    const shown = this.#list.querySelector(".option:not([hidden])");
    this.#nothing.hidden = shown !== null || this.#fields.size === 0;
  }
}

/** @type {(options: Option[], nameOf: (option: Option) => string) => [string, Option[]][]} */
function grouped(options, nameOf) {
  const names = [...new Set(options.map(nameOf))];
  return names.map((name) => [name, options.filter((each) => nameOf(each) === name)]);
}

/** @type {(name: string, note: string, open: boolean, contents: HTMLElement[]) => HTMLElement} */
function folder(name, note, open, contents) {
  const summary = el("summary", "", el("span", "", name), note && el("small", "", note));
  return el("details", { open }, summary, ...contents);
}

/** @param {Event} event A browser can't point at a bad value that is folded or filtered away. */
function reveal(event) {
  for (const node of event.composedPath()) {
    if (node instanceof HTMLDetailsElement) node.open = true;
    if (node instanceof HTMLElement && node.matches(".options :is(details, .option)")) {
      node.hidden = false;
    }
  }
}
