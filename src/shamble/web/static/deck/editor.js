/** Adding or editing one entry. A name is enough. */

import { icon } from "../art/icons.js";
import { randomId, singly } from "../common/api.js";
import { action, menu, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill, onSubmit, toast } from "../common/dom.js";
import { onFilesChosen } from "../common/files.js";
import { Latest } from "../common/ordering.js";
import { PICTURE_TYPES } from "../common/pictures.js";
import { picture } from "./art.js";
import { KINDS } from "./controls.js";
import { uploadPhoto } from "./uploads.js";

/** @import { Change } from "./collection.js" */
/** @import { Entry } from "./protocol.js" */

const SIDES = { "": "Not said", friendly: "Friendly", hostile: "Hostile" };

/** An entry as the words that a form or a spreadsheet would hold. @param {Entry} entry */
function cellsOf({ stats: _, id: __, ...fields }) {
  const pairs = Object.entries({ kind: "figures", count: 1, ...fields });
  return Object.fromEntries(pairs.map(([key, value]) => [key, [value].flat().join(", ")]));
}

/** @type {(change: Change, entry?: Entry) => void} */
export function openEditor(change, entry) {
  // The server applies a form with this id only once, however often it is sent.
  const formId = randomId();
  const cells = entry ? cellsOf(entry) : { count: "1" };
  const status = problemLine();
  const photo = photoPicker(entry, status);
  /** @type {(name: string, label: string, more?: Partial<HTMLInputElement>) => HTMLElement} */
  const box = (name, label, more) =>
    el(
      "label",
      name,
      label,
      el("input", { name, value: cells[name] ?? "", autocomplete: "off", ...more }),
    );
  /** @type {(name: string, label: string, choices: Record<string, string>) => HTMLElement} */
  const select = (name, label, choices) =>
    el("label", "", label, Object.assign(menu(Object.entries(choices), cells[name]), { name }));
  const lines = Object.entries(entry?.stats ?? {}).map((pair) => pair.join(": "));
  const stats = el("textarea", { value: lines.join("\n"), placeholder: "Armour: 2", rows: 2 });
  const again = el("button", "", "Save, add another");
  const remove = async () => {
    await change("edits", { entry });
    dialog.close();
    toast(`${entry?.name} is removed. Undo brings it back.`);
  };
  const form = el(
    "form",
    "editor",
    photo.element,
    el(
      "div",
      "boxes",
      box("name", "Name", {
        required: true,
        maxLength: 200,
        autofocus: !entry,
        placeholder: "SWAT team, or Zombies",
      }),
      box("count", "How many", { inputMode: "numeric" }),
      box("rep", "REP", { inputMode: "numeric" }),
      box("weapons", "Weapons", { placeholder: "Shotgun, knife" }),
      box("skills", "Skills"),
      box("tags", "Tags, to tilt the deck by", { placeholder: "police" }),
    ),
    el(
      "details",
      "",
      el("summary", "", "Side, weight, notes and other stats"),
      el(
        "div",
        "boxes",
        select("side", "Side", SIDES),
        select("kind", "Kind", { "": "By its name", ...KINDS }),
        box("weight", "Weight: 2 is twice as likely to be picked", {
          inputMode: "decimal",
          placeholder: "1",
        }),
        box("notes", "Notes"),
        el("label", "notes", "Other stats, one a line", stats),
      ),
    ),
    el(
      "footer",
      "stack",
      status,
      el(
        "div",
        "buttons",
        el("button", "primary", "Save"),
        entry
          ? action("", "trash", "Remove", () =>
              remove().catch((error) => fill(status, error.message)),
            )
          : again,
      ),
    ),
  );
  const dialog = openDialog(entry ? "Edit" : "Add a figure", "", form);
  const save = singly(async (/** @type {HTMLElement | null} */ submitter) => {
    try {
      const typed = { ...Object.fromEntries(new FormData(form)), photo: await photo.name() };
      const untouched = stats.value === lines.join("\n");
      await change("edits", {
        entry,
        form: formId,
        cells: typed,
        stats: untouched ? entry?.stats : statsIn(stats.value),
      });
      dialog.close();
      if (submitter === again) openEditor(change);
    } catch (error) {
      fill(status, /** @type {Error} */ (error).message);
    }
  });
  onSubmit(form, (event) => save(event.submitter));
}

/** @param {string} text */
function statsIn(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, heading, value] =
        line.match(/^(.+?)[:=](.+)$/) ?? line.match(/^(.+) (\S+)\s*$/) ?? [];
      if (!heading) throw new Error(`Write the stat "${line}" as Heading: value.`);
      return [heading, value];
    }),
  );
}

/**
 * The photo is uploaded at once, while the name is being typed.
 * @type {(entry: Entry | undefined, status: HTMLElement) => {element: HTMLElement, name: () => Promise<string>}}
 */
function photoPicker(entry, status) {
  let name = entry?.photo ?? "";
  let sent = Promise.resolve();
  const choices = new Latest();
  const frame = el("div", "frame");
  const clear = button("", () => choose(Promise.resolve("")), "No photo");
  /** @param {string} photo */
  const show = (photo) => {
    name = photo;
    clear.hidden = !photo;
    fill(frame, picture({ entry: { name: "", ...entry, photo } }));
  };
  /** @param {Promise<string>} stored It counts only if nothing else is chosen before it comes. */
  const choose = (stored) => {
    const isLatest = choices.begin();
    fill(status);
    frame.ariaBusy = "true";
    sent = stored
      .then(
        (photo) => {
          if (isLatest()) show(photo);
        },
        (error) => fill(status, error.message),
      )
      .finally(() => isLatest() && frame.removeAttribute("aria-busy"));
  };
  /** @type {(label: string, glyph: string, capture: boolean) => HTMLElement} */
  const source = (label, glyph, capture) => {
    const input = el("input", { type: "file", accept: PICTURE_TYPES, hidden: true });
    if (capture) input.setAttribute("capture", "environment");
    onFilesChosen(input, ([file]) => choose(uploadPhoto(file)));
    return el(
      "span",
      capture ? "camera" : "",
      button("", () => input.click(), icon(glyph), label),
      input,
    );
  };
  show(name);
  const sources = el(
    "div",
    "stack",
    source("Take a photo", "photo", true),
    source("Choose a photo", "upload", false),
    clear,
  );
  return { element: el("div", "photo", frame, sources), name: () => sent.then(() => name) };
}
