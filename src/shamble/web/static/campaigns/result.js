/** The form for the result of an outing that was played with real miniatures. */

import { singly } from "../common/api.js";
import { labelled, menu, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el, fill, onSubmit } from "../common/dom.js";
import { CAMPAIGN } from "./client.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Client } from "./client.js" */
/** @import { CampaignPage, TablePlan, Member } from "./protocol.js" */

/** @type {Record<string, [label: string, most: number]>} */
const COUNTS = {
  kills: ["Kills", 1000],
  wounds: ["New wounds", 20],
  bites: ["New bites", 20],
  reloads: ["Reloads used", 99],
};
const MOST_RESCUED = 100;
const LONGEST_CAUSE = 120;

/**
 * The form is kept in the tab as it is filled in, for a dialog that is closed or a correction.
 * @param {Client} client
 * @param {CampaignPage} page As it was when the briefing was opened.
 * @param {TablePlan} layout
 */
export function enterResult(client, { view, step, table }, layout) {
  const key = `${CAMPAIGN}/result/${view.turn}`;
  const verdict = menu([
    ["", "Choose…"],
    ["won", "The party won"],
    ["retreated", "It retreated"],
    ["lost", "It lost"],
  ]);
  const problem = problemLine();
  const form = el(
    "form",
    "stack",
    labelled("How it ended", Object.assign(verdict, { name: "result", required: true })),
    ...view.party.map((member) => fate(member, layout.asks)),
    count("Civilians rescued", "rescued", MOST_RESCUED),
    cards("Figure cards that left with the party", "befriended", layout.friendly),
    cards("Figure cards that died", "killed", [...layout.friendly, ...layout.hostile]),
    view.vehicle && tick(`The ${view.vehicle.kind} was lost`, "vehicle_lost"),
    table && el("p", "", "This takes the place of the game that was begun on screen."),
    problem,
    el("footer", "buttons", el("button", "primary", "Write it in the journal")),
  );
  refill(form, new URLSearchParams(sessionStorage.getItem(key) ?? ""));
  const typed = () => new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  form.addEventListener("input", () => sessionStorage.setItem(key, `${typed()}`));
  const send = singly(async () => {
    await client.change("POST", "/entered", { step, entered: entered(typed(), view.party) });
    dialog.close();
  });
  onSubmit(form, () => send().catch((error) => fill(problem, error.message)));
  const dialog = openDialog("How did it go?", "result-form", form);
}

/** @type {(typed: URLSearchParams, party: Member[]) => object} */
function entered(typed, party) {
  const fates = party.map(({ id }) => {
    const counts = Object.keys(COUNTS).map((name) => [name, Number(typed.get(`${id} ${name}`))]);
    const death = { dead: typed.has(`${id} dead`), cause: typed.get(`${id} cause`) };
    return [id, { ...Object.fromEntries(counts), ...death }];
  });
  return {
    result: typed.get("result"),
    fates: Object.fromEntries(fates),
    rescued: Number(typed.get("rescued")),
    befriended: typed.getAll("befriended"),
    killed: typed.getAll("killed"),
    vehicle_lost: typed.has("vehicle_lost"),
  };
}

/** @type {(form: HTMLFormElement, typed: URLSearchParams) => void} */
function refill(form, typed) {
  for (const field of form.elements) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    if (field.type === "checkbox")
      Object.assign(field, { checked: typed.has(field.name, field.value) });
    else field.value = typed.get(field.name) ?? field.value;
  }
}

/** @type {(member: Member, asks: string[]) => HTMLElement} */
function fate({ id, counter }, asks) {
  const cause = el("input", {
    name: `${id} cause`,
    maxLength: LONGEST_CAUSE,
    placeholder: "Killed",
  });
  const counts = ["kills", ...asks].map((name) => {
    const [label, most] = COUNTS[name];
    const field = count(label, `${id} ${name}`, most);
    field.classList.toggle("if-alive", name !== "kills");
    return field;
  });
  const [died, how] = [tick("Died", `${id} dead`), labelled("How", cause)];
  how.classList.add("if-dead");
  return el("fieldset", "fate", el("legend", "", counter.name), died, ...counts, how);
}

/** @type {(label: string, name: string, most: number) => HTMLElement} */
const count = (label, name, most) =>
  labelled(
    label,
    el("input", { type: "number", name, min: "0", max: `${most}`, placeholder: "0" }),
  );

/** @type {(label: string, name: string, value?: string) => HTMLElement} */
const tick = (label, name, value = "on") =>
  el("label", "tick", el("input", { type: "checkbox", name, value }), label);

/** @type {(title: string, name: string, names: string[]) => Child} */
const cards = (title, name, names) =>
  names.length > 0 &&
  el(
    "details",
    "",
    el("summary", "", title),
    el("div", "ticks", ...names.map((each) => tick(each, name, each))),
  );
