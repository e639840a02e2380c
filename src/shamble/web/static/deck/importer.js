/** Pasting or importing a collection. Nothing is kept until its preview is accepted. */

import { randomId, singly } from "../common/api.js";
import { problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el, fill, onSubmit } from "../common/dom.js";
import { chooseFiles } from "./controls.js";
import { openPreview } from "./preview.js";
import { readList } from "./uploads.js";

/** @import { Change } from "./collection.js" */
/** @import { Reading, ReadingChoices } from "./protocol.js" */

const EXAMPLE = "14 zombies\n5 civilians\nSWAT team x4\nAxeman";

/** @type {(file: Blob, name: string) => (choices: ReadingChoices) => Promise<Reading>} */
const readerOf = (file, name) => (choices) => readList(file, name, choices);

/**
 * Pasted text has no encoding to be found or chosen, so the static site needs no detector for it.
 * @type {(text: string) => (choices: ReadingChoices) => Promise<Reading>}
 */
const readerOfText = (text) => async (choices) => {
  const reading = await readList(new Blob([text]), "The list", { ...choices, encoding: "utf-8" });
  return { ...reading, encoding: null };
};

/** @type {(change: Change, owned: number) => void} */
export function openPaste(change, owned) {
  const text = el("textarea", { rows: 9, placeholder: EXAMPLE, required: true, autofocus: true });
  const status = problemLine();
  const label = el(
    "label",
    "stack",
    "One kind of figure a line, or cells from a spreadsheet.",
    text,
  );
  const footer = el("footer", "stack", status, el("button", "primary", "Read it"));
  const paste = el("form", "stack", label, footer);
  const dialog = openDialog("Paste a list", "", paste);
  const form = randomId();
  const readIt = singly(async () => {
    fill(status);
    const read = readerOfText(text.value);
    // The list stays open underneath, to be corrected if the preview is closed.
    await read({}).then(
      (reading) => openPreview(reading, { change, owned, form, read, done: () => dialog.close() }),
      (error) => fill(status, error.message),
    );
  });
  onSubmit(paste, readIt);
}

/** @type {(change: Change, owned: number) => void} */
export function chooseFile(change, owned) {
  // An iPhone would grey out any kind of file in `accept` that it doesn't know, such as `.ods`.
  chooseFiles({}, ([file]) => {
    const read = readerOf(file, file.name);
    read({}).then(
      (reading) => openPreview(reading, { change, owned, form: randomId(), read }),
      (error) => openDialog("Nothing was imported", "", problemLine(error.message)),
    );
  });
}
