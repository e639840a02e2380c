/**
 * The chance of winning from here, with and without a change of rules.
 *
 *     openForecast({ game, table }, (rules) => send({ kind: "amend", rules }));
 */

import { houseForm } from "../inventing/form.js";
import { findings } from "../inventing/lab.js";
import { call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { button, el, fill } from "./dom.js";

/** @import { Changes } from "./fields.js" */
/** @import { Forecast } from "./protocol.js" */

/**
 * @param {{game: string, table: string}} subject
 * @param {(rules: Changes) => void} [adopt] Given this, a change that was tried can be played with.
 */
export async function openForecast(subject, adopt) {
  const { table } = subject;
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
      ...findings(found),
      adopt && found.changed && button("", take, "Play with this change"),
    );
    markIfStale();
  };
  const options = await call("GET", `/tables/${table}/rules`);
  const form = await houseForm(subject, options, { onchange: markIfStale });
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
