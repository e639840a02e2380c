/** Pasting or importing a collection. Nothing is kept until its preview is accepted. */

import { problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { capital, counted } from "../common/words.js";
import { hasPhoto } from "./art.js";
import { upload } from "./client.js";

/** @import { Change } from "./collection.js" */
/** @import { Entry, Reading } from "./types.js" */

const PREVIEWED = 200;
const NAMED = 3;
const EXAMPLE = "14 zombies\n5 civilians\nSWAT team x4\nAxeman";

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
  const form = el("form", "stack", label, status, el("button", "primary", "Read it"));
  const dialog = openDialog("Paste a list", "", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(status);
    // The list stays open underneath, to be corrected if the preview is closed.
    upload("readings", new Blob([text.value]), "The list").then(
      (reading) => preview(change, owned, reading, () => dialog.close()),
      (error) => fill(status, error.message),
    );
  });
}

/** @type {(change: Change, owned: number) => void} */
export function chooseFile(change, owned) {
  choose({ accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/*" }, ([file]) =>
    upload("readings", file, file.name).then(
      (reading) => preview(change, owned, reading),
      (error) => openDialog("Nothing was imported", "", problemLine(error.message)),
    ),
  );
}

/** @type {(change: Change, owned: number, reading: Reading, done?: () => void) => void} */
export function preview(change, owned, { entries, notes }, done) {
  const status = problemLine();
  /** @param {string} how */
  const take = (how) =>
    change("imports", { entries, how }).then(
      () => {
        dialog.close();
        done?.();
      },
      (error) => fill(status, error.message),
    );
  const rows = entries.slice(0, PREVIEWED).map(cellsOf);
  const headings = [
    "Name",
    "Count",
    "Kind",
    ...(rows.some(([, , , card]) => card) ? ["Card"] : []),
  ];
  const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    el("tr", "", ...headings.map((_, column) => el(tag, "", cells[column])));
  const dialog = openDialog(
    `${counted(entries.length, "row")} read`,
    "preview",
    ...notes.slice(0, 20).map((note) => el("p", "advice", note)),
    photoFinder(entries, status),
    el("table", "", line("th", headings), ...rows.map((cells) => line("td", cells))),
    entries.length > PREVIEWED && el("p", "", `And ${entries.length - PREVIEWED} more.`),
    el(
      "footer",
      "stack",
      status,
      el(
        "div",
        "buttons",
        button("primary", () => take("add"), owned ? "Add to mine" : "Keep these"),
        owned > 0 && button("", () => take("replace"), `Replace my ${counted(owned, "row")}`),
      ),
    ),
  );
}

/** @param {Entry} entry */
function cellsOf({
  name,
  count = 1,
  kind = "figures",
  rep,
  weapons = [],
  skills = [],
  tags = [],
  side,
  stats = {},
}) {
  const others = Object.entries(stats).map((pair) => pair.join(" "));
  const parts = [
    rep !== undefined && `REP ${rep}`,
    ...weapons,
    ...skills,
    ...tags,
    side,
    ...others,
  ];
  return [name, `${count}`, capital(kind), parts.filter(Boolean).join(", ")];
}

/** A sheet only names its photos, so their files are asked for. @type {(entries: Entry[], status: HTMLElement) => HTMLElement | false} */
function photoFinder(entries, status) {
  const missing = () => entries.filter((entry) => entry.photo && !hasPhoto(entry));
  /** @param {Entry} entry */
  const fileOf = ({ photo = "" }) => photo.split(/[\\/]/).pop() ?? "";
  const wanted = () => {
    const names = [...new Set(missing().map(fileOf))];
    if (!names.length) return "Every photo is found.";
    const first = names.slice(0, NAMED).join(", ") + (names.length > NAMED ? " and more" : "");
    return `${counted(names.length, "photo")} to find: ${first}.`;
  };
  const count = el("span", { role: "status" }, wanted());
  /** @param {File[]} files */
  const attach = async (files) => {
    fill(status);
    for (const file of files) {
      const name = file.name.toLowerCase();
      const owners = missing().filter((entry) => fileOf(entry).toLowerCase() === name);
      if (!owners.length) {
        fill(status, `No row is waiting for ${file.name}.`);
        continue;
      }
      const sent = await upload("photos", file, file.name).catch((error) =>
        fill(status, error.message),
      );
      for (const entry of sent ? owners : []) entry.photo = sent.photo;
      fill(count, wanted());
      find.hidden = !missing().length;
    }
  };
  const find = button("", () => choose({ accept: "image/*", multiple: true }, attach), "Find them");
  return missing().length > 0 && el("div", "line advice", count, find);
}

/** @type {(kinds: Partial<HTMLInputElement>, chosen: (files: File[]) => void) => void} */
function choose(kinds, chosen) {
  const input = el("input", { type: "file", ...kinds });
  input.onchange = () => input.files?.length && chosen([...input.files]);
  input.click();
}
