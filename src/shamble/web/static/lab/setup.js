/** The form that asks for a run. */

import { icon } from "../art/icons.js";
import { call, singly } from "../common/api.js";
import { action, labelled, menu, problemLine } from "../common/controls.js";
import { el, fill, onSubmit } from "../common/dom.js";
import { Latest } from "../common/ordering.js";
import { fullLabel, withLabels } from "../common/problems.js";
import { refill } from "../common/refill.js";
import { isNewRow, nameOf } from "../common/rows.js";
import { box, houseRules } from "./controls.js";

/** @import { Option, ScenarioList } from "../common/protocol.js" */
/** @import { Experiment, RunFormOptions, RunKind } from "./protocol.js" */

const VERBS = { sim: "Simulate", compare: "Compare", sweep: "Sweep", balance: "Find the value" };
const PARTIES = ["Alone", "Two", "Three", "Four", "Five", "Six"];

const USUAL_GAMES = 1000;
/** @type {(bot: string | null | undefined) => number} The planner takes seconds over each game. */
const gamesFor = (bot) => (bot === "planner" ? 50 : USUAL_GAMES);

/** Has the workers start now, so that a comparison needn't wait for them. It works if this fails. */
const warmUp = singly((/** @type {string} */ scenario) =>
  call("POST", "/lab/warm-up", { scenario }).catch(() => {}),
);

export class Setup {
  element = el("form", "stack");
  /** @type {Experiment} */
  wanted;
  #scenarioList;
  #status = problemLine();
  /** @type {Option[]} Those of the scenario that was last drawn. */
  #options = [];
  /** The fields that depend on the scenario, which are made afresh when its settings arrive. */
  #fields = el("div", "stack");
  #drawing = new Latest();
  // These two stay on the page, as someone may be typing in them when the settings arrive.
  #games = box({ type: "number", min: "1", required: true }, (text) => {
    this.wanted.games = Number(text);
  });
  #seed = box({ type: "number", placeholder: "Fresh" }, (text) => {
    this.wanted.seed = text ? Number(text) : null;
  });
  #footer = el("div", "stack");

  /**
   * @param {ScenarioList} scenarioList
   * @param {(experiment: Experiment) => Promise<void>} start
   */
  constructor(scenarioList, start) {
    const { id: scenario, players } = scenarioList.scenarios[0];
    const usual = { rules: {}, games: USUAL_GAMES, seed: null, bot: null, vary: [], target: 0.6 };
    this.wanted = { kind: "sim", scenario, players, hand_out: null, ...usual };
    this.#scenarioList = scenarioList;
    this.element.append(this.#fields, this.#footer);
    onSubmit(this.element, () => {
      this.#status.textContent = "";
      const vary = this.wanted.vary.filter(([key]) => key);
      start({ ...this.wanted, vary }).catch(({ message }) => {
        this.#status.textContent = withLabels(message, this.#options);
      });
    });
  }

  /** @param {RunKind} kind */
  async switchTo(kind) {
    if (kind !== this.wanted.kind) Object.assign(this.wanted, { kind, vary: [] });
    this.#games.value = `${this.wanted.games}`;
    this.#seed.value = `${this.wanted.seed ?? ""}`;
    const games = labelled(kind === "sim" ? "Games" : "Games of each", this.#games);
    fill(
      this.#footer,
      el("div", "pair", games, labelled("Seed", this.#seed)),
      this.#status,
      el("button", "primary", icon("play"), VERBS[kind]),
    );
    await this.draw();
  }

  /** @param {Experiment} experiment One that was run before. Its scenario may since have gone. */
  async restore(experiment) {
    if (this.#listing(experiment.scenario)) {
      const players = experiment.players ?? this.#listing(experiment.scenario)?.players ?? null;
      this.wanted = { ...experiment, players };
      this.#options = [];
    }
    await this.switchTo(experiment.kind);
  }

  async draw() {
    const { wanted } = this;
    const isLatest = this.#drawing.begin();
    // Until the settings arrive, these would change what was asked for before.
    for (const control of this.#fields.querySelectorAll("button, input"))
      control.toggleAttribute("disabled", true);
    if (wanted.kind === "compare" && !location.hash.startsWith("#run/")) warmUp(wanted.scenario);
    const query = new URLSearchParams({ scenario: wanted.scenario, players: `${wanted.players}` });
    /** @type {RunFormOptions | Error} */
    const answer = await call("GET", `/lab/settings?${query}`).catch((error) => error);
    if (!isLatest()) return;
    if (answer instanceof Error) return this.#showFailure(answer);
    const { settings, rules, bots, weapons, lab_only } = answer;
    const { scenario } = wanted;
    const options = [...settings.filter(({ key }) => key !== "players"), ...rules];
    const dropped = this.#dropWhatIsGone(options);
    const handOut = el("div", "");
    const showWeapons = () => fill(handOut, this.#weapons(weapons));
    showWeapons();
    const variables = await this.#variables([...settings, ...rules]);
    if (!isLatest()) return;
    const parties = menu(
      PARTIES.map((name, index) => [`${index + 1}`, name]),
      `${wanted.players}`,
      (value) => this.#change({ players: Number(value) }),
    );
    const botMenu = menu(bots, wanted.bot ?? bots[0], (bot) => {
      const isUsual = wanted.games === gamesFor(wanted.bot);
      Object.assign(wanted, { bot }, isUsual && { games: gamesFor(bot) });
      this.#games.value = `${wanted.games}`;
    });
    this.#status.textContent = "";
    refill(
      this.#fields,
      this.#scenarios(),
      el("div", "pair", labelled("Party", parties), labelled("Bot", botMenu)),
      weapons.length > 0 && handOut,
      this.#varies && this.#axes(variables),
      dropped,
      houseRules(
        {
          game: this.#listing(scenario)?.game ?? "",
          scenario,
          players: wanted.players ?? undefined,
          labOnly: lab_only,
          options,
          changes: wanted.rules,
        },
        (changes) => {
          wanted.rules = changes;
          dropped?.remove();
          showWeapons();
          if (wanted.kind === "compare") warmUp(scenario);
          this.#status.textContent = "";
          if (wanted.vary.length > 0) this.draw();
        },
      ),
    );
  }

  /** @param {Error} error What has been chosen is kept for the next try. */
  #showFailure({ message }) {
    refill(
      this.#fields,
      this.#scenarios(),
      problemLine(`Its settings didn't load. ${message}`),
      action("", "turn", "Try again", () => this.draw()),
    );
  }

  /**
   * Changes follow the form to another scenario, but for those to options that it lacks.
   * @param {Option[]} options
   * @returns {HTMLElement | null} A line that names those.
   */
  #dropWhatIsGone(options) {
    const { rules } = this.wanted;
    const kept = new Set(options.map(({ key }) => key));
    const gone = this.#options.filter(({ key }) => key in rules && !kept.has(key));
    this.#options = options;
    const left = Object.entries(rules).filter(([key]) => !gone.some((each) => each.key === key));
    this.wanted.rules = Object.fromEntries(left);
    const text = `Left out, since this scenario lacks it: ${gone.map(fullLabel).join("; ")}.`;
    return gone.length > 0 ? el("p", { className: "aside", role: "status" }, text) : null;
  }

  /** @param {string[]} known The scenario's own. Any that the house rules add are offered too. */
  #weapons(known) {
    const { wanted } = this;
    const added = Object.keys(wanted.rules).filter(
      (key) => /^weapons\./.test(key) && isNewRow(key),
    );
    const names = [...known, ...added.map(nameOf)];
    if (!names.includes(wanted.hand_out ?? "")) wanted.hand_out = null;
    const choose = (/** @type {string} */ name) =>
      Object.assign(wanted, { hand_out: name || null });
    return labelled(
      "Hand out a weapon",
      menu([["", "None"], ...names], wanted.hand_out ?? "", choose),
    );
  }

  /**
   * With bad rules the form must still show, so that they can be put right.
   * @param {Option[]} usual
   * @returns {Promise<Option[]>}
   */
  async #variables(usual) {
    const { scenario, players, rules } = this.wanted;
    if (!this.#varies) return usual;
    return call("POST", "/lab/variables", { scenario, players, rules }).catch(() => usual);
  }

  /** @param {string} id */
  #listing(id) {
    return this.#scenarioList.scenarios.find((each) => each.id === id);
  }

  /** @param {Partial<Experiment>} changes */
  #change(changes) {
    Object.assign(this.wanted, changes);
    return this.draw();
  }

  #scenarios() {
    const titles = new Map(this.#scenarioList.games.map(({ id, title }) => [id, title]));
    const select = menu(
      this.#scenarioList.scenarios.map(({ id, title, game }) => [id, title, titles.get(game)]),
      this.wanted.scenario,
      (scenario) => {
        const [now, next] = [this.#listing(this.wanted.scenario), this.#listing(scenario)];
        const afresh = now?.game === next?.game ? {} : { rules: {}, bot: null, hand_out: null };
        this.#change({ scenario, players: next?.players, vary: [], ...afresh });
      },
    );
    // A closed menu doesn't show its groups, and every game has a "Reference fight".
    const game = titles.get(this.#listing(this.wanted.scenario)?.game ?? "");
    return labelled("Scenario", select, game);
  }

  get #varies() {
    return this.wanted.kind === "sweep" || this.wanted.kind === "balance";
  }

  /** @param {Option[]} options Choosing one needs no request, so its values can be typed at once. */
  #axes(options) {
    const axes = el("div", "stack");
    const show = () => refill(axes, ...this.#axisFields(options, show));
    show();
    return axes;
  }

  /** @type {(options: Option[], redraw: () => void) => HTMLElement[]} */
  #axisFields(options, redraw) {
    const { wanted } = this;
    const isSweep = wanted.kind === "sweep";
    wanted.vary = wanted.vary.filter(([key]) => options.some((each) => each.key === key));
    wanted.vary[0] ??= ["foes", isSweep ? suggested(options[0]) : ""];
    /** @type {(index: number, label: string) => HTMLElement[]} */
    const axis = (index, label) => {
      const [key, values] = wanted.vary[index] ?? ["", ""];
      /** @type {[string, string, string?][]} */
      const choices = options.map((each) => [each.key, fullLabel(each), each.group]);
      const keys = menu(index ? [["", "Nothing else"], ...choices] : choices, key, (chosen) => {
        const option = options.find((each) => each.key === chosen);
        wanted.vary[index] = [chosen, option && isSweep ? suggested(option) : ""];
        redraw();
      });
      if (!key) return [labelled(label, keys)];
      const typed = box({ value: values, placeholder: isSweep ? "" : "Any" }, (text) => {
        wanted.vary[index][1] = text;
      });
      const hint = index ? "" : "A range such as 4..40 or 4..40:2, or a list with commas";
      return [labelled(label, keys), labelled(index ? "Its values" : "Values", typed, hint)];
    };
    if (isSweep) return [...axis(0, "Vary"), ...axis(1, "And for a grid")];
    const bounds = { type: "number", min: "1", max: "99", required: true };
    const target = box({ ...bounds, value: `${Math.round(100 * wanted.target)}` }, (text) => {
      wanted.target = Number(text) / 100;
    });
    return [labelled("Win rate wanted, in %", target), ...axis(0, "By changing")];
  }
}

/** @type {(option: Option) => string} Values round about an option's own. */
function suggested({ default: value, choices, least, most }) {
  if (typeof value === "boolean") return "false, true";
  if (typeof value !== "number") return `${choices ?? value}`;
  const step = value < 8 ? 1 : Math.round(value / 4);
  const [down, up] = value < 8 ? [2, 2] : [2, 4];
  const low = Math.max(least ?? -Infinity, value - down * step);
  return `${low}..${Math.min(most ?? Infinity, value + up * step)}${step > 1 ? `:${step}` : ""}`;
}
