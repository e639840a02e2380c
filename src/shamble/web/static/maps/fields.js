/**
 * Controls that each edit one value of the draft, as it is typed.
 * While one is invalid it says why, and the draft has the value from before the typing began.
 */

import { labelled, menu } from "../common/controls.js";
import { el } from "../common/dom.js";
import { numberBox, problemWith } from "./controls.js";
import { put } from "./edits.js";
import { valueAt } from "./things.js";

/** @import { Draft, Keys } from "./types.js" */
/** @import { DraftHistory } from "./draft-history.js" */
/** @typedef {string | number} Key */

export class Fields {
  /**
   * @param {DraftHistory} draftHistory
   * @param {Keys} keys They lead to the table whose values these are.
   * @param {(draft: Draft, key: Key) => void} [follow] Keeps the rest of the draft in step.
   */
  constructor(draftHistory, keys, follow) {
    this.draftHistory = draftHistory;
    this.keys = keys;
    this.follow = follow;
    this.values = valueAt(draftHistory.draft, keys) ?? {};
  }

  /** @type {(label: string, key: Key, longest?: number, required?: boolean) => HTMLElement} */
  text(label, key, longest = 60, required = false) {
    const properties = { value: this.values[key] ?? "", maxLength: longest, required };
    const input = longest > 60 ? el("textarea", properties) : el("input", properties);
    return this.#bound(label, key, input, () => input.value);
  }

  /** @type {(label: string, key: Key) => HTMLElement} */
  list(label, key) {
    const input = el("input", { value: this.values[key]?.join(", ") ?? "" });
    const items = () => input.value.split(",").map((item) => item.trim());
    return this.#bound(`${label}, with commas`, key, input, () => items().filter(Boolean));
  }

  /**
   * @param {string} label
   * @param {Key} key
   * @param {{least?: number, most?: number, step?: "any", empty?: string}} bounds `empty` says
   *   what no number means. Without it, one is needed.
   */
  number(label, key, { least = 1, most = 1000, step, empty } = {}) {
    const input = numberBox(this.values[key], least, most, step);
    Object.assign(input, { required: empty === undefined, placeholder: empty ?? "" });
    return this.#bound(label, key, input, () => (input.value ? input.valueAsNumber : undefined));
  }

  /** @type {(label: string, key: Key, choices: string[], usual?: string) => HTMLElement} */
  choice(label, key, choices, usual = choices[0]) {
    const value = this.values[key] ?? usual;
    const select = menu([...new Set([...choices, value])], value);
    return this.#bound(label, key, select, () => select.value || undefined);
  }

  /** @type {(label: string, key: Key, usual?: boolean) => HTMLElement} */
  tick(label, key, usual = false) {
    const input = el("input", { type: "checkbox", checked: this.values[key] ?? usual });
    return this.#bound(label, key, input, () => input.checked);
  }

  /**
   * @param {string} label
   * @param {Key} key
   * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
   * @param {() => unknown} read
   */
  #bound(label, key, control, read) {
    const keys = [...this.keys, key];
    const problem = el("small", { className: "refusal", role: "alert" });
    let settled = this.values[key];
    control.addEventListener("input", () => {
      problem.textContent = problemWith(control);
      const value = control.validity.valid ? read() : settled;
      this.draftHistory.change((draft) => {
        if (value === valueAt(draft, keys)) return;
        if (!valueAt(draft, this.keys)) put(draft, this.keys, {});
        put(draft, keys, value);
        this.follow?.(draft, key);
      }, `${keys}`);
    });
    control.addEventListener("focus", () => {
      settled = valueAt(this.draftHistory.draft, keys);
    });
    const field = labelled(label, control);
    field.append(problem);
    return field;
  }
}
