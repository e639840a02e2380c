/** The print dialog. It remembers its settings, as a printer's offset doesn't change. */

import { call, PAPER } from "../common/api.js";
import { menu, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { fileLink } from "../common/files.js";

const KEPT = "shamble.deck.printing";
const FILES = { pdf: "application/pdf", zip: "application/zip" };
const IN_THE_SIMULATOR =
  "Unzip it, and make a custom deck with the width, height and number in the sheet's name.";
const MENUS = {
  paper: { a4: "A4", letter: "Letter" },
  size: { magic: "63 × 88 mm", poker: "Poker, 63.5 × 88.9 mm" },
  backs: { none: "No backs", long: "Flip on the long edge", short: "Flip on the short edge" },
};

export function openPrinting() {
  const usual = { paper: PAPER, size: "magic", backs: "none", offset_x: 0, offset_y: 0 };
  const settings = { ...usual, reference: true, ...JSON.parse(localStorage.getItem(KEPT) ?? "{}") };
  /** @type {(key: string, label: string, input: HTMLInputElement | HTMLSelectElement) => HTMLElement} */
  const field = (key, label, input) => {
    const property = input.type === "checkbox" ? "checked" : "value";
    Object.assign(input, { [property]: settings[key] });
    input.addEventListener("input", () => {
      settings[key] = Reflect.get(input, property);
      offsets.hidden = offsets.disabled = settings.backs === "none";
    });
    return el("label", "line", label, input);
  };
  const offset = () =>
    el("input", { type: "number", min: "-10", max: "10", step: "any", required: true });
  const offsets = el(
    "fieldset",
    { hidden: settings.backs === "none", disabled: settings.backs === "none" },
    field("offset_x", "Move the backs right, in mm", offset()),
    field("offset_y", "Move the backs down, in mm", offset()),
  );
  const which = el("select", "");
  const status = el("div", { role: "status", className: "stack" });
  /** @param {Error} error */
  const complain = (error) => fill(status, problemLine(error.message));
  const count = () =>
    call("GET", "/deck/printing").then((sizes) => {
      listBatches(which, sizes);
      forget.hidden = !sizes.last && sizes.new === sizes.all;
    }, complain);
  const forget = button(
    "quiet",
    () => call("DELETE", "/deck/printing").then(count, complain),
    "Forget which cards were printed",
  );
  forget.hidden = true;
  const form = el(
    "form",
    "printing",
    el("label", "line", "Cards", which),
    field("paper", "Paper", menu(Object.entries(MENUS.paper))),
    field("size", "Card size", menu(Object.entries(MENUS.size))),
    field("backs", "Backs", menu(Object.entries(MENUS.backs))),
    offsets,
    field("low_ink", "Use little ink", el("input", { type: "checkbox" })),
    field("reference", "Add a card with the modifiers", el("input", { type: "checkbox" })),
    el("small", "", "Print at 100%, and check the 50 mm bar with a ruler before you cut."),
    forget,
    el(
      "footer",
      "stack",
      status,
      el(
        "div",
        "buttons",
        el("button", { className: "primary", value: "pdf" }, "Make the PDF"),
        el("button", { value: "zip" }, "Tabletop Simulator"),
      ),
    ),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    localStorage.setItem(KEPT, JSON.stringify(settings));
    const kind = event.submitter?.getAttribute("value") === "zip" ? "zip" : "pdf";
    fill(status, "Laying out the cards…");
    form.inert = true;
    const made = await call("POST", "/deck/printing", {
      form: kind,
      which: which.value,
      settings,
    }).catch(complain);
    form.inert = false;
    if (!made) return;
    const link = download(made.content, kind);
    fill(
      status,
      link,
      kind === "zip" && el("small", "", IN_THE_SIMULATOR),
      ...made.warnings.map((/** @type {string} */ each) => el("p", "advice", each)),
    );
    link.click();
    count();
  });
  openDialog("Print the deck", "", form);
  count();
}

/** @type {(select: HTMLSelectElement, sizes: Record<string, number>) => void} */
function listBatches(select, sizes) {
  const names = { all: "The whole deck", new: "Only the new cards", last: "The last batch again" };
  const wanted = select.value === "new" && !sizes.new ? "last" : select.value;
  const options = Object.entries(names).map(([value, name]) => {
    const [disabled, selected] = [!sizes[value], value === wanted && sizes[value] > 0];
    return el("option", { value, disabled, selected }, `${name} (${sizes[value]})`);
  });
  fill(select, ...options);
}

/** @type {(base64: string, kind: keyof typeof FILES) => HTMLAnchorElement} */
function download(base64, kind) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const name = `encounter-deck.${kind}`;
  return fileLink(new Blob([bytes], { type: FILES[kind] }), name, `${name} is ready`);
}
