/** Games that are being played: how many, and a comparison's estimate so far. */

import { call } from "../common/api.js";
import { button, el } from "../common/dom.js";
import { percent } from "../common/words.js";

/** @import { Finding, RunRecord } from "./protocol.js" */

/** @type {(share: number) => string} In wins of every 100, with a sign. */
const signed = (share) => `${share < 0 ? "" : "+"}${(100 * share).toFixed(1)}`;

export class RunProgress {
  #figure = el("b", "");
  #range = el("p", "");
  #band = el("i", "");
  #estimate = el(
    "div",
    { className: "estimate", hidden: true },
    el(
      "p",
      "figure",
      el("mark", "", "Provisional"),
      this.#figure,
      el("small", "", "wins in every 100"),
    ),
    el("div", { className: "interval", ariaHidden: "true" }, this.#band),
    el("div", "ends", ...["Harder", "No change", "Easier"].map((end) => el("small", "", end))),
    this.#range,
  );
  #bar = el("progress", { ariaLabel: "Games played" });
  #count = el("p", "");
  /** For a server that isn't answering. */
  problem = el("p", { role: "alert" });

  /** @param {string} route The run's. */
  constructor(route) {
    const stop = button("", () => call("POST", `${route}/stop`), "Stop, and keep these");
    this.parts = [this.#estimate, this.#bar, this.#count, this.problem, stop];
  }

  /** @param {RunRecord} run */
  show({ experiment, played, expected, so_far }) {
    if (played) this.#bar.value = played / expected;
    const rough = experiment.kind === "balance" ? "at least " : "";
    this.#count.textContent = `${played.toLocaleString()} of ${rough}${expected.toLocaleString()} games`;
    if (so_far) this.#showEstimate(so_far);
    else this.#estimate.hidden = true;
  }

  /** @param {Finding} finding */
  #showEstimate({ bot, before, after, difference: { value, low, high } }) {
    const isFirst = this.#estimate.hidden;
    this.#estimate.hidden = false;
    this.#figure.textContent = signed(value);
    this.#range.textContent =
      `So far the ${bot} bot wins ${percent(after.value)}, against ${percent(before.value)}. ` +
      `The change is likely between ${signed(low)} and ${signed(high)}.`;
    Object.assign(this.#band.style, { left: `${50 + 50 * low}%`, right: `${50 - 50 * high}%` });
    if (isFirst) this.#estimate.parentElement?.scrollIntoView({ block: "nearest" });
  }
}
