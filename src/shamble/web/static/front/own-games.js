/** Games of one's own: each saved set of house rules, with its base game's scenarios. */

import { call, singly } from "../common/api.js";
import { action, labelled } from "../common/controls.js";
import { askChoice, openDialog } from "../common/dialogs.js";
import { byId, el, fill, onSubmit, toast } from "../common/dom.js";
import { deleteSet, downloadSet, keptFor, saveSet } from "../common/house.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { isInvention, isNewRow, rowOf } from "../common/rows.js";
import { capital, counted, plainName } from "../common/words.js";
import { houseForm } from "../inventing/form.js";
import { playableCard } from "./scenarios.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { GameListing, NamedChanges, ScenarioList, ScenarioListing } from "../common/protocol.js" */
/** @typedef {{set: NamedChanges, base: GameListing}} OwnGame */

const LISTED_AT_FIRST = 3;
const MOST_NAMED = 5;

export class OwnGames {
  #scenarioList;
  #showingAll = false;
  /** @type {Map<string, boolean>} Whether each that has been folded or unfolded is open. */
  #opened = new Map();
  /** @type {Map<string, NamedChanges>} What was in each form that was closed unsaved. */
  #unsaved = new Map();

  /** @param {ScenarioList} scenarioList */
  constructor(scenarioList) {
    this.#scenarioList = scenarioList;
  }

  async show() {
    const lists = this.#scenarioList.games.map(async (base) =>
      (await keptFor(base.id)).sets.map((set) => ({ set, base })),
    );
    // A set that only changes numbers is less of a game, so it comes last, and folded.
    const games = (await Promise.all(lists))
      .flat()
      .toSorted((a, b) => Number(hasInventions(b)) - Number(hasInventions(a)));
    const shown = this.#showingAll ? games : games.slice(0, LISTED_AT_FIRST);
    const showAll = () => {
      this.#showingAll = true;
      this.show();
    };
    const more =
      shown.length < games.length && action("quiet", "more", `Show all ${games.length}`, showAll);
    byId("own").hidden = games.length === 0;
    fill(
      byId("own"),
      el("header", "heading", el("h2", "", "Games of your own"), more),
      ...shown.map((game, index) => this.#folder(game, index === 0 && hasInventions(game))),
    );
  }

  /** Asks which game to build on, and opens the form of a new one. */
  async invent() {
    const { games } = this.#scenarioList;
    const choices = games.map(({ id, title, credit }) => ({
      value: id,
      label: title,
      hint: credit,
    }));
    const chosen = await askChoice("Build on which game?", choices);
    const base = games.find(({ id }) => id === chosen);
    if (base) await this.#edit({ set: { name: "", changes: {} }, base });
  }

  /** @type {(game: OwnGame, openAtFirst: boolean) => HTMLElement} */
  #folder(game, openAtFirst) {
    const { set, base } = game;
    const about = el("small", "", `Built on ${base.title}. ${differences(set.changes)}`);
    const folder = el(
      "details",
      { className: "own-game", ariaLabel: set.name },
      el("summary", "", el("span", "", el("h3", "", set.name), about)),
    );
    // Each scenario's picture is painted, so none is made until it can be seen.
    folder.addEventListener("toggle", () => {
      this.#opened.set(keyOf(game), folder.open);
      if (folder.open && folder.childElementCount === 1) folder.append(...this.#contents(game));
    });
    folder.open = this.#opened.get(keyOf(game)) ?? openAtFirst;
    return folder;
  }

  /** @param {OwnGame} game */
  #contents(game) {
    const { set, base } = game;
    const isOwn = (/** @type {ScenarioListing} */ { id, game }) =>
      game === base.id && id !== `${game}/reference`;
    const cards = this.#scenarioList.scenarios.filter(isOwn).map((s) => playableCard(s, { set }));
    const print = singly(async () => {
      const warnings = await downloadSet(base.id, "print", set);
      if (warnings) toast(warnings);
    });
    const remove = async () => (await deleteSet(base.id, set.name)) && this.show();
    return [
      el(
        "div",
        "buttons",
        action("quiet", "pencil", "Edit", () => this.#edit(game)),
        action("quiet", "print", "Print the rulebook", print),
        action("quiet", "trash", "Delete", remove),
      ),
      el("div", "scenarios", ...cards),
    ];
  }

  /** @param {OwnGame} game */
  async #edit(game) {
    const { set, base } = game;
    const { name, changes } = this.#unsaved.get(keyOf(game)) ?? set;
    const { id: played } = this.#scenarioList.scenarios.findLast(
      ({ id, game }) => game === base.id && id.startsWith(`${game}/`),
    ) ?? { id: undefined };
    const options = await call("GET", `/lab/odds/${base.id}/rules`);
    const rules = await houseForm({ game: base.id, played }, options, { changes });
    const title = el("input", { value: name, maxLength: LONGEST_TITLE, required: true });
    const status = el("p", { role: "alert" });
    const footer = el("footer", "", status, el("button", "primary", "Save"));
    const form = el("form", "", labelled("Title", title), rules.element, footer);
    const save = singly(async () => {
      const isRenamed = plainName(title.value) !== plainName(set.name);
      const replacing = isRenamed ? undefined : set.changes;
      const kept = await saveSet(base.id, title.value, rules.changes(), replacing);
      if (!kept) return;
      const query = new URLSearchParams({ name: set.name });
      if (isRenamed && set.name) await call("DELETE", `/house/${base.id}/sets?${query}`);
      this.#opened.set(keyOf({ set: kept, base }), true);
      dialog.close("saved");
      this.#showingAll ||= !set.name;
      await this.show();
      byId("own")
        .querySelector(`[aria-label="${CSS.escape(kept.name)}"]`)
        ?.scrollIntoView();
    });
    onSubmit(form, () => save().catch((error) => status.replaceChildren(error.message)));
    const dialog = openDialog(
      set.name ? `Edit ${set.name}` : "A game of your own",
      "house-rules",
      form,
    );
    dialog.addEventListener("close", () => {
      if (dialog.returnValue) this.#unsaved.delete(keyOf(game));
      else this.#unsaved.set(keyOf(game), { name: title.value, changes: rules.changes() });
    });
  }
}

/** @param {OwnGame} game */
const keyOf = ({ set, base }) => `${base.id} ${plainName(set.name)}`;

/** @param {OwnGame} game */
const hasInventions = ({ set }) => Object.keys(set.changes).some(isInvention);

/** @param {Changes} changes */
function differences(changes) {
  const keys = Object.keys(changes);
  const rows = keys.filter(isNewRow).map(rowOf);
  const entries = Object.values(changes).flatMap((each) => (isEntry(each) ? [each.name] : []));
  const names = [...rows.map((row) => row.split(".")[1]), ...entries].map(capital);
  const numbers = keys.filter((key) => !isInvention(key) && !rows.includes(rowOf(key))).length;
  const others = names.length - MOST_NAMED;
  const parts = [
    ...names.slice(0, MOST_NAMED),
    others > 0 && `${others} more`,
    numbers > 0 && `${counted(numbers, "rule")} changed`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Changes[string]} value
 * @returns {value is import("../common/fields.js").Entry}
 */
const isEntry = (value) => typeof value === "object" && "name" in value;
