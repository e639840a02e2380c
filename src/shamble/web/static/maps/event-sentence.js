/** An event as a sentence. Its blanks are menus, boxes, and buttons that lead to the map. */

import { icon } from "../art/icons.js";
import { bareButton, button, el } from "../common/dom.js";
import { plainName } from "../common/words.js";
import { adder, line, menuBlank } from "../inventing/blanks.js";
import { put } from "./edits.js";
import { Fields } from "./fields.js";
import { GOALS } from "./goals.js";
import { namesOf, REFERENCES } from "./names.js";
import { pickArea, pickNamed, pickPerson } from "./pickers.js";
import { refusalPlace } from "./refusals.js";
import { keysIn, valueAt } from "./things.js";

/** @import { Child } from "../common/dom.js" */
/** @import { EventClause } from "./protocol.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Draft, Keys } from "./types.js" */
/** @typedef {"if" | "then"} Part */
/** @typedef {{part: Part, clause: EventClause, key: string, label: string}} Slot One blank. */

/** @type {Record<string, string>} What the person is asked to mark for an effect. */
const AREAS = { area: "where it happens", block: "the way to block", unblock: "the way to open" };
/** @type {Record<string, string | undefined>} By the event's trigger. */
const USUAL_AREAS = { enter: "that area", use: "the area round it" };

/** @type {(clause: EventClause) => string[]} */
const blanksOf = ({ words }) => words.filter((_, index) => index % 2);

/** @type {(clause: EventClause) => string[]} */
const keysOf = (clause) => [clause.key, ...blanksOf(clause)];

export class EventSentence {
  #toolInput;
  #keys;
  #form;

  /**
   * @param {ToolInput} toolInput
   * @param {Keys} keys Those of the event.
   */
  constructor(toolInput, keys) {
    this.#toolInput = toolInput;
    this.#keys = keys;
    this.#form = toolInput.draftHistory.review.event_form;
  }

  /** @returns {Draft} */
  get #event() {
    return valueAt(this.#toolInput.draftHistory.draft, this.#keys);
  }

  element() {
    const [conditions, effects] = [this.#present("if"), this.#present("then")];
    return el(
      "div",
      { className: "sentence wide", role: "group", ariaLabel: "The event" },
      ...this.#opening(),
      ...conditions.map((clause) => this.#line("and", "if", clause)),
      this.#adder("", "Only if", "if"),
      ...effects.map((clause, index) => this.#line(index ? "and" : "then", "then", clause)),
      effects.length
        ? this.#adder("", "Another effect", "then")
        : this.#adder("then", "What happens", "then"),
    );
  }

  /** @type {(part: Part, event?: Draft) => EventClause[]} Those that suit the event's trigger. */
  #suited(part, event = this.#event) {
    return this.#form.clauses[part].filter(({ on }) => on.includes(event.on));
  }

  /** @type {(part: Part, event?: Draft) => EventClause[]} */
  #present(part, event = this.#event) {
    return this.#suited(part, event).filter(({ key }) => event[part]?.[key] !== undefined);
  }

  /** @type {(event: Draft) => EventClause} */
  #openingOf({ on }) {
    return this.#form.openings.find((each) => each.on[0] === on) ?? this.#form.openings[0];
  }

  #opening() {
    const { openings } = this.#form;
    const now = this.#openingOf(this.#event);
    const labels = openings.map(({ menu }) => menu);
    const naming = { name: "on", ariaLabel: "When" };
    const menu = menuBlank(naming, labels, openings.indexOf(now), (index) => {
      this.#add("if", openings[index], (event) => {
        // The round of a timed event would become a limit on its new trigger.
        if (event.on === "round") delete event.if?.round;
        event.on = openings[index].on[0];
      });
    });
    const hasBlanks = blanksOf(now).length > 0;
    return [line("When", [menu]), hasBlanks && this.#line("", "if", now)];
  }

  /** @type {(lead: string, part: Part, clause: EventClause) => HTMLElement} */
  #line(lead, part, clause) {
    const name = clause.key === "on" ? "When" : clause.menu;
    const isOnly = blanksOf(clause).length === 1 && clause.key !== "on";
    const parts = clause.words.flatMap((word, index) => {
      const label = isOnly ? name : `${name}: ${word}`;
      return index % 2 ? this.#blank({ part, clause, key: word, label }) : word;
    });
    const remove = () => this.#edit((event) => delete event[part][clause.key]);
    const remover = lead ? bareButton("close", `Remove: ${name}`, remove) : undefined;
    const element = line(lead, parts, remover);
    for (const key of blanksOf(clause)) refusalPlace(element, [...this.#keys, part, key]);
    return element;
  }

  /** @type {(lead: string, label: string, part: Part) => HTMLElement} */
  #adder(lead, label, part) {
    const present = this.#present(part);
    const absent = this.#suited(part).filter((clause) => !present.includes(clause));
    const menus = absent.map(({ menu }) => menu);
    const element = adder(lead, label, menus, (index) => this.#add(part, absent[index]));
    return refusalPlace(element ?? el("div", "line"), [...this.#keys, part]);
  }

  /** @param {(event: Draft) => unknown} change Any key that no clause then has is dropped. */
  #edit(change) {
    this.#toolInput.commit((draft) => {
      const event = valueAt(draft, this.#keys);
      change(event);
      for (const part of /** @type {const} */ (["if", "then"])) {
        const opening = part === "if" ? blanksOf(this.#openingOf(event)) : [];
        const used = [...opening, ...this.#present(part, event).flatMap(keysOf)];
        for (const key of Object.keys(event[part] ?? {})) {
          if (!used.includes(key)) delete event[part][key];
        }
      }
      return this.#keys;
    });
  }

  /**
   * Fills a clause's blanks in the likeliest way, and goes on to any that needs the person.
   * @type {(part: Part, clause: EventClause, first?: (event: Draft) => void) => void}
   */
  #add(part, clause, first) {
    const { blanks } = this.#form;
    this.#edit((event) => {
      first?.(event);
      for (const key of blanksOf(clause)) {
        const value = blanks[key].first;
        if (value !== blanks[key].usual) put(event, [part, key], event[part]?.[key] ?? value);
      }
    });
    for (const key of blanksOf(clause)) {
      const keys = [...this.#keys, part, key];
      const [{ control }, value] = [blanks[key], this.#event[part]?.[key]];
      if (control === "area" && !value && !this.#usualArea(part, key)) this.#pickArea(part, key);
      if (control === "people") pickPerson(this.#toolInput, keys);
      if (control === "goal") this.#toolInput.select(keys);
    }
  }

  /** @type {(slot: Slot) => Child | Child[]} */
  #blank(slot) {
    const { part, key, label } = slot;
    const { control, most, suffix } = this.#form.blanks[key];
    const fields = new Fields(this.#toolInput.draftHistory, [...this.#keys, part]);
    switch (control) {
      case "menu":
        return this.#menu(slot);
      case "name":
        return this.#name(slot);
      case "area":
        return this.#area(slot);
      case "people":
        return this.#people([...fields.keys, key]);
      case "number":
        return [fields.number(label, key, { most }), suffix];
      case "text":
        return fields.text(label, key, most);
      case "goal": {
        const open = () => this.#toolInput.select([...fields.keys, key]);
        return link("flag", GOALS[fields.get(key).kind].toLowerCase(), open);
      }
    }
  }

  /** @param {Slot} slot */
  #menu({ part, key, label }) {
    const { entries, usual } = this.#form.blanks[key];
    const now = this.#event[part]?.[key] ?? usual;
    // A file may have a value that the menu lacks.
    const isListed = entries.some(({ value }) => value === now);
    const all = isListed ? entries : [...entries, { value: now, label: now, singular: now }];
    const labels = all.map(
      (each) => `${this.#event.then?.foes === 1 ? each.singular : each.label}`,
    );
    const chosen = all.findIndex(({ value }) => value === now);
    return menuBlank({ name: label, ariaLabel: label }, labels, chosen, (index) =>
      this.#edit((event) => put(event, [part, key], all[index].value)),
    );
  }

  /** @param {Slot} slot */
  #name({ part, key, label }) {
    const sorts = REFERENCES.find((each) => each.key === key)?.sorts ?? [];
    const [now = "", isOnMap] = [this.#event[part]?.[key], !sorts.includes("events")];
    const known = namesOf(this.#toolInput.draftHistory.draft, ...sorts);
    const others = known.filter((name) => isOnMap || name !== this.#event.name);
    const names = others.some((name) => plainName(name) === plainName(now))
      ? others
      : [now, ...others];
    const labels = names.map((name) => name || "which one?");
    const chosen = names.findIndex((name) => plainName(name) === plainName(now));
    const naming = { name: label, ariaLabel: label, className: now ? "" : "wanted" };
    return menuBlank(naming, isOnMap ? [...labels, "One on the map…"] : labels, chosen, (index) => {
      if (index < names.length) this.#edit((event) => put(event, [part, key], names[index]));
      else pickNamed(this.#toolInput, [...this.#keys, part, key], sorts);
    });
  }

  /** @type {(part: Part, key: string) => string} Where an effect goes if it has no area of its own. */
  #usualArea(part, key) {
    return part === "then" && key === "area" ? (USUAL_AREAS[this.#event.on] ?? "") : "";
  }

  /** @type {(part: Part, key: string) => void} */
  #pickArea(part, key) {
    const of = part === "if" ? "the area that sets it off" : AREAS[key];
    pickArea(this.#toolInput, [...this.#keys, part, key], of);
  }

  /** @param {Slot} slot */
  #area({ part, clause, key }) {
    const area = this.#event[part]?.[key];
    // An event's effects share one area.
    const first = this.#present(part).find((each) => blanksOf(each).includes(key)) ?? clause;
    const own = area && (first === clause ? `the ${area[2]} by ${area[3]} area` : "the same area");
    const words = own || this.#usualArea(part, key);
    const element = link("select", words || "which area?", () => this.#pickArea(part, key));
    element.classList.toggle("wanted", !words);
    return element;
  }

  /** @param {Keys} list */
  #people(list) {
    const { draft } = this.#toolInput.draftHistory;
    const people = keysIn(draft, list).map((keys) => {
      const { name, side } = valueAt(draft, keys);
      return link("invite", name || `a ${side}`, () => this.#toolInput.select(keys));
    });
    const more = link("plus", "someone", () => pickPerson(this.#toolInput, list));
    more.classList.add("more");
    return [...people, more, people.length === 1 ? " comes" : " come"];
  }
}

/** @type {(glyph: string, words: string, follow: () => void) => HTMLElement} */
const link = (glyph, words, follow) => button("blank", follow, icon(glyph), words);
