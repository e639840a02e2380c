/** The odds explorer. Its questions are the fields of each game's own query. */

import { call, pause } from "../common/api.js";
import { gameMenu, labelled, menu, problemLine } from "../common/controls.js";
import { button, el, fill } from "../common/dom.js";
import { Latest } from "../common/ordering.js";
import { refill } from "../common/refill.js";
import { worded } from "../common/words.js";
import { chartOf } from "./charts.js";
import { box, houseRules, panel } from "./controls.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { Option, ScenarioList } from "../common/protocol.js" */
/** @import { Explored } from "./protocol.js" */

const TYPING_MS = 150;

export class Explorer {
  form = el("div", "stack", el("p", { role: "status" }, "Working out the odds…"));
  answer = el("div", "answer");
  #games;
  #game;
  /** @type {Changes} */
  #rules = {};
  /** @type {Changes} */
  #query = {};
  #result = "";
  #drawing = new Latest();
  #asking = new Latest();
  #status = problemLine();
  /** On a phone the answer is under the form, so its gist stays in sight while that is filled in. */
  #gist = button("gist", () => this.answer.scrollIntoView());

  /** @param {ScenarioList["games"]} games */
  constructor(games) {
    this.#games = games;
    this.#game = games[0].id;
  }

  async draw() {
    const [game, isLatest] = [this.#game, this.#drawing.begin()];
    /** @type {Option[]} */
    const options = await call("GET", `/lab/odds/${game}/rules`);
    /** @param {Changes} rules */
    const ask = (rules) => call("POST", `/lab/odds/${game}/questions`, { rules });
    // With bad rules the form must still show, so that they can be put right.
    /** @type {Option[]} */
    const questions = await ask(this.#rules).catch(() => ask({}));
    if (!isLatest()) return;
    // A question goes when the rules no longer have a use for it, as with the last status.
    for (const key of Object.keys(this.#query)) {
      if (!questions.some((each) => each.key === key)) delete this.#query[key];
    }
    const games = gameMenu(this.#games, game, (chosen) => {
      [this.#game, this.#rules, this.#query, this.#result] = [chosen, {}, {}, ""];
      this.draw();
    });
    refill(
      this.form,
      labelled("Game", games),
      ...questions.map((question) => this.#field(question)),
      houseRules({ game, options, changes: this.#rules }, (rules) => {
        this.#rules = rules;
        this.draw();
      }),
      this.#status,
      this.#gist,
    );
    await this.#explore();
  }

  /** @param {Option} question */
  #field({ key, label, default: usual, choices, least, most }) {
    const [name, query] = [worded(label.replace(/\.$/, "")), this.#query];
    /** @param {string | boolean} value */
    const set = (value) => {
      if (value === "") delete query[key];
      else query[key] = value;
      this.#explore(TYPING_MS);
    };
    if (choices?.length) {
      if (!choices.includes(`${query[key]}`)) query[key] = `${usual}`;
      const blank = key === "target" ? "As usual" : "None";
      const select = menu(
        choices.map((each) => [each, worded(each) || blank]),
        `${query[key]}`,
        set,
      );
      return labelled(name, Object.assign(select, { name: key }));
    }
    if (typeof usual === "boolean") {
      const tick = box({ type: "checkbox", checked: !!(query[key] ?? usual) }, () =>
        set(tick.checked),
      );
      return el("label", "tick", tick, name);
    }
    const type = typeof usual === "string" ? "text" : "number";
    const bounds = { type, step: "any", min: `${least ?? ""}`, max: `${most ?? ""}` };
    const value = `${query[key] ?? usual ?? ""}`;
    return labelled(name, box({ ...bounds, value, placeholder: "As usual" }, set));
  }

  async #explore(after = 0) {
    const isLatest = this.#asking.begin();
    await pause(after);
    if (!isLatest()) return;
    const attack = { rules: this.#rules, query: this.#query, result: this.#result };
    /** @type {Explored | Error} */
    const found = await call("POST", `/lab/odds/${this.#game}`, attack).catch((error) => error);
    if (!isLatest()) return;
    this.#status.textContent = found instanceof Error ? worded(found.message) : "";
    this.answer.classList.toggle("stale", found instanceof Error);
    this.#gist.hidden = found instanceof Error;
    if (!(found instanceof Error)) this.#show(found);
  }

  /** @param {Explored} explored */
  #show({ title, working, chances, exact, chart }) {
    const charted = chances.find(({ name }) => name === this.#result) ?? chances[0];
    const rows = chances.map(({ name, exactly, value }) => {
      const bar = el("i", "bar");
      bar.style.setProperty("--chance", `${100 * value}%`);
      const onclick = () => {
        this.#result = name;
        this.#explore();
      };
      return el(
        "button",
        { onclick, ariaPressed: `${name === charted.name}` },
        el("b", "", worded(name)),
        bar,
        el("span", "", finePercent(value)),
        el("code", "", exact ? exactly.replace("/", "/\u200b") : "estimated"),
      );
    });
    /** @param {string} weapon */
    const choose = (weapon) => {
      const select = this.form.querySelector("select[name=weapon]");
      Object.assign(select ?? {}, { value: weapon });
      select?.dispatchEvent(new Event("change"));
    };
    const chosen = `${this.#query.weapon}`;
    const about = worded(charted.name) + (exact ? "" : ", estimated");
    fill(this.#gist, about, el("b", "", finePercent(charted.value)));
    fill(
      this.answer,
      el(
        "section",
        "panel verdict",
        el("p", "figure", el("b", "", finePercent(charted.value)), el("small", "", about)),
        el("div", "stack", el("h2", "", title), ...working.map((line) => el("p", "", line))),
      ),
      panel(
        exact ? "Every result, exactly" : "Every result, estimated",
        el("div", "spread", ...rows),
        el("small", "", "Some overlap: a kill may also count as a hit. Choose one to chart it."),
      ),
      chart && panel(chart.title, chartOf(chart, { height: 320, chosen, choose })),
    );
  }
}

/** @param {number} chance Rounded, but never to 0% or 100% unless it is. */
function finePercent(chance) {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 && chance < 1 ? ">99.9%" : `${+(100 * chance).toFixed(1)}%`;
}
