/** The print dialog. It remembers its settings, as a printer's offset doesn't change. */

import { call, PAPER, singly } from "../common/api.js";
import { menu, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill, onSubmit } from "../common/dom.js";
import { fileLink } from "../common/files.js";
import { ON_SITE } from "../common/transport.js";

const KEPT = "shamble.deck.printing";
const FILES = { pdf: "application/pdf", zip: "application/zip" };
/** @type {Record<string, {label: string, make: string, file: keyof typeof FILES, asks: string[], advice: string}>} */
const FORMS = {
  sheets: {
    label: "My own printer",
    make: "Make the PDF",
    file: "pdf",
    asks: ["paper", "backs", "offset_x", "offset_y"],
    advice: "Print at 100%, and check the 50 mm bar with a ruler before you cut.",
  },
  "shop-pdf": {
    label: "A shop: one card a page",
    make: "Make the PDF",
    file: "pdf",
    asks: ["bleed", "paired"],
    advice:
      "Ask the shop how much bleed it wants: 3 mm is usual, and an eighth of an inch is 3.175.",
  },
  "shop-pictures": {
    label: "A shop: one picture a card",
    make: "Make the pictures",
    file: "zip",
    asks: ["bleed"],
    advice: "A zip of a PNG for each card and one for the back, at 600 dpi with the bleed.",
  },
  simulator: {
    label: "Tabletop Simulator",
    make: "Make the pictures",
    file: "zip",
    asks: [],
    advice:
      "Unzip it, and make a custom deck with the width, height and number in the sheet's name.",
  },
};
const USUAL = {
  form: "sheets",
  paper: PAPER,
  size: "magic",
  backs: "none",
  offset_x: 0,
  offset_y: 0,
  bleed: 3,
  paired: false,
  low_ink: false,
  reference: true,
};
const MENUS = {
  paper: { a4: "A4", letter: "Letter" },
  size: { magic: "63 × 88 mm", poker: "Poker, 63.5 × 88.9 mm" },
  backs: { none: "No backs", long: "Flip on the long edge", short: "Flip on the short edge" },
};

export function openPrinting() {
  const settings = { ...USUAL, ...JSON.parse(localStorage.getItem(KEPT) ?? "{}") };
  /** @type {Map<string, HTMLFieldSetElement>} */
  const fields = new Map();
  /** @type {(key: string, label: string, input: HTMLInputElement | HTMLSelectElement) => HTMLElement} */
  const field = (key, label, input) => {
    const property = input.type === "checkbox" ? "checked" : "value";
    Object.assign(input, { [property]: settings[key], ariaLabel: label });
    input.addEventListener("input", () => {
      settings[key] = Reflect.get(input, property);
      showFields();
    });
    const line = el("fieldset", "", el("label", "line", label, input));
    fields.set(key, line);
    return line;
  };
  const [advice, make] = [el("small", ""), el("button", "primary")];
  const showFields = () => {
    const chosen = FORMS[settings.form];
    for (const [key, line] of fields) line.hidden = line.disabled = !applies(key, settings);
    fill(advice, chosen.advice);
    fill(make, chosen.make);
  };
  /** @param {number} least */
  const millimetres = (least) =>
    el("input", { type: "number", min: `${least}`, max: "10", step: "any", required: true });
  const forms = Object.entries(FORMS).map(
    ([form, { label }]) => /** @type {[string, string]} */ ([form, label]),
  );
  const formMenu = menu(forms);
  if (ON_SITE) {
    const simulator = formMenu.options[Object.keys(FORMS).indexOf("simulator")];
    simulator.disabled = true;
    simulator.append(": needs the installed Shamble");
  }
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
    field("form", "For", formMenu),
    el("label", "line", "Cards", which),
    field("paper", "Paper", menu(Object.entries(MENUS.paper))),
    field("size", "Card size", menu(Object.entries(MENUS.size))),
    field("backs", "Backs", menu(Object.entries(MENUS.backs))),
    field("offset_x", "Move the backs right, in mm", millimetres(-10)),
    field("offset_y", "Move the backs down, in mm", millimetres(-10)),
    field("bleed", "Bleed, in mm", millimetres(0)),
    field(
      "paired",
      "A back after each card, not one at the end",
      el("input", { type: "checkbox" }),
    ),
    field("low_ink", "Use little ink", el("input", { type: "checkbox" })),
    field("reference", "Add a card with the modifiers", el("input", { type: "checkbox" })),
    advice,
    forget,
    el("footer", "stack", status, make),
  );
  const print = singly(async () => {
    localStorage.setItem(KEPT, JSON.stringify(settings));
    fill(status, "Laying out the cards…");
    // The menu of batches is empty until the server has counted them.
    const job = { form: settings.form, which: which.value || "all", settings: asked(settings) };
    const made = await call("POST", "/deck/printing", job).catch(complain);
    if (!made) return;
    const link = download(made.content, FORMS[job.form].file);
    fill(
      status,
      link,
      ...made.warnings.map((/** @type {string} */ each) => el("p", "advice", each)),
    );
    link.click();
    count();
  });
  onSubmit(form, print);
  showFields();
  openDialog("Print the deck", "", form);
  count();
}

/** Whether a setting has any effect, given the others. @type {(key: string, settings: typeof USUAL) => boolean} */
function applies(key, { form, backs }) {
  if (key.startsWith("offset") && backs === "none") return false;
  const isShared = !Object.values(FORMS).some(({ asks }) => asks.includes(key));
  return isShared || FORMS[form].asks.includes(key);
}

/** The settings that apply, as the server takes them. @param {typeof USUAL} settings */
function asked(settings) {
  const applying = Object.entries(settings).filter(([key]) => applies(key, settings));
  const { form: _, paired, ...others } = Object.fromEntries(applying);
  return paired ? { ...others, backs: "long" } : others;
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
