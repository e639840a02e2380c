/**
 * Controls that each edit one value of the draft, as it is typed.
 * While one is invalid it says why, and the draft has the value from before the typing began.
 */

import { labelled, menu } from "../common/controls.js";
import { el } from "../common/dom.js";
import { numberBox, problemWith } from "./controls.js";
import { put } from "./edits.js";
import { followName } from "./names.js";
import { refusalPlace } from "./refusals.js";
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
  }

  /** @param {Key} key */
  get(key) {
    return valueAt(this.draftHistory.draft, [...this.keys, key]);
  }

  /** @type {(key: Key, value: unknown, run?: string) => void} `run` is as `DraftHistory` takes it. */
  set(key, value, run) {
    const keys = [...this.keys, key];
    this.draftHistory.change((draft, before) => {
      if (value === valueAt(draft, keys)) return;
      put(draft, keys, value);
      if (key === "name") followName(draft, before, this.keys);
      this.follow?.(draft, key);
    }, run);
  }

  /** @type {(label: string, key: Key, longest?: number, required?: boolean) => HTMLElement} */
  text(label, key, longest = 60, required = false) {
    const properties = { value: this.get(key) ?? "", maxLength: longest, required };
    const input = longest > 60 ? el("textarea", properties) : el("input", properties);
    return this.#bound(label, key, input, () => input.value);
  }

  /**
   * @param {string} label
   * @param {Key} key
   * @param {{least?: number, most?: number, step?: "any", empty?: string}} bounds `empty` says
   *   what no number means. Without it, one is needed.
   */
  number(label, key, { least = 1, most = 1000, step, empty } = {}) {
    const input = numberBox(this.get(key), least, most, step);
    Object.assign(input, { required: empty === undefined, placeholder: empty ?? "" });
    return this.#bound(label, key, input, () => (input.value ? input.valueAsNumber : undefined));
  }

  /** @type {(label: string, key: Key, choices: string[], usual?: string) => HTMLElement} */
  choice(label, key, choices, usual = choices[0]) {
    const value = this.get(key) ?? usual;
    const names = [...new Set([...choices, value])];
    const select = menu(
      names.map((name) => name || ["", "The usual"]),
      value,
    );
    return this.#bound(label, key, select, () => select.value || undefined);
  }

  /** @type {(label: string, key: Key, usual?: boolean) => HTMLElement} */
  tick(label, key, usual = false) {
    const input = el("input", { type: "checkbox", checked: this.get(key) ?? usual });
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
    let settled = this.get(key);
    control.addEventListener("input", () => {
      problem.textContent = problemWith(control);
      this.set(key, control.validity.valid ? read() : settled, `${keys}`);
    });
    control.addEventListener("focus", () => {
      settled = this.get(key);
    });
    const field = labelled(label, control);
    field.append(problem);
    return refusalPlace(field, keys);
  }
}
