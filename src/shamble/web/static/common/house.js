/**
 * The library of house rules, above a form of options: choose a saved set, save, share and print.
 *
 *     const form = optionsForm(options);
 *     parent.append(housePicker(game, form), form.element);
 */

import { call, PAPER, request } from "./api.js";
import { askToDelete } from "./confirm.js";
import { action } from "./controls.js";
import { askText } from "./dialogs.js";
import { el, fill, iconButton } from "./dom.js";
import { fileLink } from "./files.js";
import { plainName, rowOf } from "./rows.js";

/** @import { Changes, OptionsForm } from "./options.js" */
/** @typedef {{name: string, changes: Changes}} Kept A set, or a row named by its key. */
/** @typedef {{sets: Kept[], rows: Kept[], problems: string[]}} Contents */

const LONGEST_NAME = 60;
const LARGEST_FILE = 200_000;

/** @type {(game: string) => Promise<Contents>} */
export const keptFor = (game) => call("GET", `/house/${game}`);

/**
 * Keeps any new weapons and foes among these changes for later games.
 * @type {(game: string, changes: Changes, scenario?: string) => Promise<void>}
 */
export async function keepRows(game, changes, scenario = "") {
  if (!Object.keys(changes).some((key) => key.endsWith(".like"))) return;
  await call("POST", `/house/${game}/rows`, { changes, scenario });
}

/**
 * @param {string} game
 * @param {OptionsForm} form
 * @param {object} [settings]
 * @param {string} [settings.scenario] The id of the one whose rules the form starts from.
 * @param {Changes} [settings.models] What the rows that a game has gained already are like.
 * @param {(changes: Changes) => void} [settings.onchange] Hears of a set put into the form.
 */
export function housePicker(game, form, { scenario = "", models = {}, onchange } = {}) {
  /** @type {Kept[]} */
  let sets = [];
  const atFirst = form.changes();
  const whole = () => {
    const changes = form.changes();
    const rows = Object.keys(changes).map(rowOf);
    const used = Object.entries(models).filter(([key]) => rows.includes(rowOf(key)));
    return { ...Object.fromEntries(used), ...changes };
  };
  const choice = el("select", { ariaLabel: "Saved house rules" });
  const chooser = el("input", { type: "file", accept: ".toml,.txt", hidden: true });
  const status = el("p", { role: "status" });

  /** @type {(task: () => Promise<string | void>) => () => Promise<void>} */
  const reporting = (task) => async () => {
    try {
      Object.assign(status, { textContent: (await task()) ?? "", className: "" });
    } catch (error) {
      const textContent = error instanceof Error ? error.message : `${error}`;
      Object.assign(status, { textContent, className: "failed" });
    }
  };

  /** @param {string} chosen */
  const list = async (chosen) => {
    const kept = await keptFor(game);
    sets = kept.sets;
    const none = new Option("Choose saved rules", "");
    saved.hidden = sets.length === 0;
    fill(choice, none, ...sets.map(({ name }) => new Option(name, name, false, name === chosen)));
    remove.disabled = !choice.value;
    return kept.problems.join(" ");
  };
  const load = () => {
    form.set(sets.find(({ name }) => name === choice.value)?.changes ?? atFirst);
    remove.disabled = !choice.value;
    status.textContent = "";
    onchange?.(form.changes());
  };

  const save = async () => {
    if (!form.valid()) return;
    const name = await askText("Save these house rules", "Name", choice.value, LONGEST_NAME);
    if (name === null) return;
    const other = sets.find(
      (each) => each.name !== choice.value && plainName(each.name) === plainName(name),
    );
    const warning = "The rules saved under that name will be lost.";
    if (other && !(await askToDelete(`Replace “${other.name}”?`, warning, "Replace"))) return;
    /** @type {Kept} */
    const kept = await call("POST", `/house/${game}/sets`, { name, changes: whole() });
    await list(kept.name);
    return `Saved as “${kept.name}”.`;
  };

  const importFile = async () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be house rules.`);
    const query = new URLSearchParams({ file: file.name });
    const { name } = await call("POST", `/house/${game}/import?${query}`, file);
    await list(name);
    load();
    return `Imported and saved as “${name}”.`;
  };

  /** @type {(route: string, suffix: string) => Promise<string | void>} */
  const download = async (route, suffix) => {
    if (!form.valid()) return;
    const draft = { name: choice.value, changes: whole(), scenario, paper: PAPER };
    const response = await request("POST", `/house/${game}/${route}`, draft);
    fileLink(await response.blob(), `${choice.value || `${game} house rules`}${suffix}`).click();
    return decodeURIComponent(response.headers.get("shamble-warnings") ?? "");
  };

  const removeChosen = async () => {
    const name = choice.value;
    if (!(await askToDelete(`Delete “${name}”?`, "Games that use these rules keep them."))) return;
    await call("DELETE", `/house/${game}/sets?${new URLSearchParams({ name })}`);
    await list("");
  };
  const remove = iconButton("trash", "Delete these saved rules", reporting(removeChosen));
  const saved = el("div", { className: "saved", hidden: true }, choice, remove);
  const exportFile = () => download("export", ".toml");
  const print = () => download("print", ".pdf");
  choice.addEventListener("change", load);
  chooser.addEventListener("change", reporting(importFile));
  reporting(() => list(""))();
  return el(
    "div",
    "house",
    saved,
    el(
      "div",
      "buttons",
      action("quiet", "book", "Save as…", reporting(save)),
      action("quiet", "upload", "Import", () => chooser.click()),
      action("quiet", "download", "Export", reporting(exportFile)),
      action("quiet", "print", "Print", reporting(print)),
    ),
    chooser,
    status,
  );
}
