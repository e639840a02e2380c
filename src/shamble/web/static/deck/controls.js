/** The controls that the deck's pages share. */

import { stepper, tabs } from "../common/controls.js";
import { button, byId, el, fill } from "../common/dom.js";
import { PATH } from "../common/transport.js";
import { capital } from "../common/words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { DeckClient } from "./client.js" */
/** @import { DeckView } from "./protocol.js" */

const PAGES = [
  { href: "/deck", glyph: "copy", name: "Deck" },
  { href: "/deck/collection", glyph: "party", name: "Collection" },
  { href: "/deck/draw", glyph: "dice", name: "Draw" },
];

export const KINDS = { figures: "Figure card", zombies: "Zombies", civilians: "Civilians" };

export function addTabs() {
  const links = tabs(PAGES, PATH);
  byId("heading").append(el("nav", { className: "tabs", ariaLabel: "The deck" }, ...links));
}

/**
 * Like `fill`, but a control that had the keyboard's focus keeps it. It is found by its label,
 * since a row above it may have come or gone.
 * @type {typeof fill}
 */
export function refill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button, input, select")];
  const [before, focused] = [controls(), document.activeElement];
  fill(parent, ...children);
  if (!focused || !before.includes(focused)) return;
  const after = controls();
  const labelOf = (/** @type {Element} */ control) => control.ariaLabel ?? control.textContent;
  const isAlike = (/** @type {Element} */ control) => labelOf(control) === labelOf(focused);
  const relabelled = after.length === before.length ? after[before.indexOf(focused)] : null;
  const heir = after.filter(isAlike)[before.filter(isAlike).indexOf(focused)] ?? relabelled;
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {(kinds: Partial<HTMLInputElement>, chosen: (files: File[]) => void) => void} */
export function chooseFiles(kinds, chosen) {
  const input = el("input", { type: "file", id: "file-chooser", hidden: true, ...kinds });
  input.onchange = () => input.files?.length && chosen([...input.files]);
  // An iPhone may discard an input that isn't on the page while its picker is open.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}

/** The day, and the table of modifiers, in which a tap picks the area and the time together.
 * @type {(view: DeckView, client: DeckClient) => Child[]} */
export function settingControls({ recipe: { setting }, notes }, client) {
  const day = el("input", { type: "number", min: "1", max: "9999", value: `${setting.day}` });
  day.ariaLabel = "Days since the outbreak";
  day.onchange = () => client.arrange({ day: day.valueAsNumber || setting.day });
  /** @param {number} by */
  const step = (by) => {
    day.stepUp(by);
    client.arrange({ day: day.valueAsNumber });
  };
  const times = Object.keys(notes[setting.area]);
  const cells = Object.entries(notes).flatMap(([area, byTime]) => [
    el("span", area === setting.area ? "chosen" : "", capital(area)),
    ...times.map((time) =>
      Object.assign(
        button("", () => client.arrange({ area, time }), byTime[time]),
        {
          ariaLabel: `${capital(area)}, ${time}: ${byTime[time]}`,
          ariaPressed: `${area === setting.area && time === setting.time}`,
        },
      ),
    ),
  ]);
  const heads = times.map((time) => el("b", time === setting.time ? "chosen" : "", capital(time)));
  return [
    el(
      "div",
      "line",
      el("b", "", "Day of the outbreak"),
      stepper("days", day, step, [setting.day > 1, true]),
    ),
    el("div", "places", el("span", ""), ...heads, ...cells),
    el("small", "", "Z is added to each roll for zombies, and C to each for civilians."),
  ];
}
