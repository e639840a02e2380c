/**
 * The chance of winning from here, with and without a change of rules. It brings its own styles.
 *
 *     openForecast(tableId, (rules) => send({ kind: "amend", rules }));
 */

import { call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { button, el, fill } from "./dom.js";
import { optionsForm } from "./options.js";
import { percent } from "./words.js";

/** @import { Changes } from "./fields.js" */
/** @import { Estimate, Forecast } from "./protocol.js" */

document.head.append(el("link", { rel: "stylesheet", href: "/static/styles/forecast.css" }));

/**
 * @param {string} table Its id.
 * @param {(rules: Changes) => void} [adopt] Given this, a change that was tried can be played with.
 */
export async function openForecast(table, adopt) {
  const answer = el("div", { className: "stack", role: "status" });
  let asked = "";
  // An answer to other rules than the form now shows can be read, but not played with.
  const markIfStale = () => {
    const stale = asked !== JSON.stringify(form.changes());
    answer.classList.toggle("stale", stale);
    for (const each of answer.querySelectorAll("button")) each.disabled = stale;
  };
  const ask = async () => {
    if (!form.valid()) return;
    const rules = form.changes();
    asked = JSON.stringify(rules);
    markIfStale();
    again.disabled = true;
    // If the dialog shrank, a double click's second would land outside it and close it.
    answer.style.minHeight = `${answer.offsetHeight}px`;
    fill(answer, el("p", "", "Bots are playing on from here…"), el("progress", ""));
    answer.scrollIntoView({ block: "nearest" });
    /** @type {Forecast | Error} */
    const found = await call("POST", `/tables/${table}/forecast`, { rules }).catch((e) => e);
    again.disabled = false;
    answer.style.minHeight = "";
    if (found instanceof Error) return fill(answer, el("p", "", found.message));
    const take = () => {
      adopt?.(rules);
      dialog.close();
    };
    fill(
      answer,
      el(
        "div",
        "chances",
        chance("As things stand", found.now),
        found.changed && chance("With the change", found.changed),
      ),
      found.changed && el("p", "", `The change: ${found.changes.join("; ")}.`),
      found.verdict && el("p", "", found.verdict),
      el("small", "", found.note),
      adopt && found.changed && button("", take, "Play with this change"),
    );
    markIfStale();
  };
  const form = optionsForm(await call("GET", `/tables/${table}/rules`), { onchange: markIfStale });
  const again = button("primary", ask, "Work it out");
  const dialog = openDialog(
    "Chance of winning",
    "forecast",
    answer,
    el("h3", "", "What if a rule were different?"),
    form.element,
    el("footer", "buttons", again),
  );
  await ask();
}

/** @type {(label: string, estimate: Estimate) => HTMLElement} */
function chance(label, estimate) {
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map(percent);
  return el("p", "", label, el("b", "", value), el("small", "", `Likely ${low} to ${high}`));
}
