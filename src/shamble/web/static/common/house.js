/**
 * The library of house rules, above a form of options: choose a saved set, save, share and print.
 *
 *     const form = await houseForm({ game }, options);
 *     parent.append(housePicker(game, form), form.element);
 */

import { Conflict, call, PAPER, request } from "./api.js";
import { askToDelete } from "./confirm.js";
import { action } from "./controls.js";
import { askText } from "./dialogs.js";
import { el, fill, iconButton } from "./dom.js";
import { fileLink, onFilesChosen } from "./files.js";
import { LONGEST_TITLE } from "./limits.js";
import { isNewRow, rowOf } from "./rows.js";
import { plainName } from "./words.js";

/** @import { HouseForm } from "../inventing/form.js" */
/** @import { Changes } from "./options.js" */
/** @import { HouseRuleList, NamedChanges, Option } from "./protocol.js" */

const LARGEST_FILE = 200_000;
/** The window hears this when a form has saved, imported or deleted a set. */
export const SETS_CHANGED = "sets changed";

/** @type {(game: string) => Promise<HouseRuleList>} */
export const keptFor = (game) => call("GET", `/house/${game}`);

/** @type {(options: Option[], kept: NamedChanges[]) => Changes} The kept rows that `options` lack. */
export function keptRows(options, kept) {
  const own = new Set(options.map(({ key }) => rowOf(key)));
  return Object.assign({}, ...kept.filter(({ name }) => !own.has(name)).map((row) => row.changes));
}

/**
 * Keeps any new weapons and foes among these changes for later games.
 * @type {(game: string, changes: Changes, scenario?: string) => Promise<void>}
 */
export async function keepRows(game, changes, scenario = "") {
  if (!Object.keys(changes).some(isNewRow)) return;
  await call("POST", `/house/${game}/rows`, { changes, scenario });
}

/**
 * Asks before it replaces a set that holds anything but `replacing`.
 * @type {(game: string, name: string, changes: Changes, replacing?: Changes) => Promise<NamedChanges | null>}
 */
export async function saveSet(game, name, changes, replacing) {
  try {
    return await call("POST", `/house/${game}/sets`, { name, changes, replacing });
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
  }
  const other = (await keptFor(game)).sets.find((each) => plainName(each.name) === plainName(name));
  const warning = replacing
    ? "They have been changed elsewhere since you chose them, and those changes will be lost."
    : "The rules saved under that name will be lost.";
  if (!(await askToDelete(`Replace “${other?.name ?? name}”?`, warning, "Replace"))) return null;
  return saveSet(game, name, changes, other?.changes);
}

/** @type {(game: string, name: string) => Promise<boolean>} Whether it was, after asking. */
export async function deleteSet(game, name) {
  const warning = "Games that use these rules keep them.";
  if (!(await askToDelete(`Delete “${name}”?`, warning))) return false;
  await call("DELETE", `/house/${game}/sets?${new URLSearchParams({ name })}`);
  return true;
}

/**
 * Saves a set as a file, and gives any warnings about it.
 * @type {(game: string, route: "export" | "print", set: NamedChanges & {scenario?: string}) => Promise<string>}
 */
export async function downloadSet(game, route, set) {
  const response = await request("POST", `/house/${game}/${route}`, { ...set, paper: PAPER });
  const name = `${set.name || `${game} house rules`}.${route === "print" ? "pdf" : "toml"}`;
  fileLink(await response.blob(), name).click();
  return decodeURIComponent(response.headers.get("shamble-warnings") ?? "");
}

/**
 * @param {string} game
 * @param {HouseForm} form
 * @param {object} [settings]
 * @param {string} [settings.scenario] The id of the one whose rules the form starts from.
 * @param {Changes} [settings.models] What the rows that a game has gained already are like.
 * @param {(changes: Changes) => void} [settings.onchange] Hears of a set put into the form.
 */
export function housePicker(game, form, { scenario = "", models = {}, onchange } = {}) {
  /** @type {NamedChanges[]} */
  let sets = [];
  /** @type {Changes | undefined} */
  let loaded;
  const atFirst = form.changes();
  const whole = async () => {
    const changes = await form.asSet();
    const rows = Object.keys(changes).map(rowOf);
    const used = Object.entries(models).filter(([key]) => rows.includes(rowOf(key)));
    return { ...Object.fromEntries(used), ...changes };
  };
  const choice = el("select", { ariaLabel: "Saved house rules" });
  // An iPhone knows no `.toml`, and would grey such files out if `accept` named them.
  const chooser = el("input", { type: "file", hidden: true });
  const status = el("p", { role: "status" });

  /** @type {(task: () => Promise<string | void>) => () => Promise<void>} */
  const reporting = (task) => async () => {
    try {
      Object.assign(status, { textContent: (await task()) ?? "", className: "" });
    } catch (error) {
      const textContent = form.explain(error instanceof Error ? error.message : `${error}`);
      Object.assign(status, { textContent, className: "failed" });
    }
  };

  /** @param {string} chosen */
  const relist = async (chosen) => {
    await list(chosen);
    dispatchEvent(new Event(SETS_CHANGED));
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
    loaded = sets.find(({ name }) => name === choice.value)?.changes;
    form.set(loaded ?? atFirst);
    remove.disabled = !choice.value;
    status.textContent = "";
    onchange?.(form.changes());
  };

  const save = async () => {
    if (!form.valid()) return;
    const name = await askText("Save these house rules", "Name", choice.value, LONGEST_TITLE);
    if (name === null) return;
    // The set that is in the form is replaced unasked, unless it has changed since it was loaded.
    const replacing = plainName(choice.value) === plainName(name) ? loaded : undefined;
    const kept = await saveSet(game, name, await whole(), replacing);
    if (!kept) return;
    loaded = kept.changes;
    await relist(kept.name);
    return `Saved as “${kept.name}”.`;
  };

  /** @param {File} file */
  const importFile = async (file) => {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be house rules.`);
    const query = new URLSearchParams({ file: file.name });
    const { name } = await call("POST", `/house/${game}/import?${query}`, file);
    await relist(name);
    load();
    return `Imported and saved as “${name}”.`;
  };

  /** @type {(route: "export" | "print") => Promise<string | void>} */
  const download = async (route) => {
    if (!form.valid()) return;
    return downloadSet(game, route, { name: choice.value, changes: await whole(), scenario });
  };

  const removeChosen = async () => {
    if (await deleteSet(game, choice.value)) await relist("");
  };
  const remove = iconButton("trash", "Delete these saved rules", reporting(removeChosen));
  const saved = el("div", { className: "saved", hidden: true }, choice, remove);
  const exportFile = () => download("export");
  const print = () => download("print");
  choice.addEventListener("change", load);
  onFilesChosen(chooser, ([file]) => reporting(() => importFile(file))());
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
