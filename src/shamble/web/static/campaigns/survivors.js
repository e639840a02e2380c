/** The party, those who would join it, and the dead. */

import { portrait } from "../art/counters.js";
import { singly } from "../common/api.js";
import { askToConfirm } from "../common/confirm.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, el, fill } from "../common/dom.js";
import { counted } from "../common/words.js";
import { bodyChart } from "../table/panels/body.js";
import { factList } from "../table/panels/parts.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Client } from "./client.js" */
/** @import { Grave, Member } from "./protocol.js" */

/** @param {Client} client */
export function showSurvivors(client) {
  const { party, dead } = client.page.view;
  const cards = party.map((member) =>
    card(member, member.condition, () => showSheet(member, dismissal(client, member))),
  );
  fill(
    byId("survivors"),
    el("ul", "people", ...cards.map((each) => el("li", "", each))),
    dead.length > 0 && el("h2", "", "The roll of the dead"),
    dead.length > 0 && el("ul", "people", ...dead.map(grave)),
  );
}

/** @type {(client: Client, member: Member) => HTMLElement} */
export function candidateCard(client, member) {
  const { view, step, is_host } = client.page;
  const { name } = member.counter;
  const take = singly(() => client.change("POST", "/recruit", { step, survivor: member.id }));
  const terms = view.room ? "One more to feed." : "The party is full. Send someone away first.";
  return el(
    "div",
    "candidate stack",
    el("h2", "", `${name} asks to join`),
    card({ ...member, counter: { ...member.counter, seat: null } }, member.card, () =>
      showSheet(member),
    ),
    el("small", "", `${member.condition}. ${terms}`),
    is_host && view.room && button("primary", take, `Take ${name} along`),
  );
}

/** @type {(member: Member, note: string, onclick: () => void) => HTMLElement} */
const card = ({ counter, sheet }, note, onclick) =>
  button(
    "person",
    onclick,
    portrait(counter),
    el(
      "span",
      "",
      el("b", "", counter.name),
      el("small", "", apartFrom(note, sheet.summary)),
      el("small", "condition", note),
    ),
  );

/** @type {(said: string, summary: string) => string} A game's summary may list injuries too. */
const apartFrom = (said, summary) =>
  summary
    .split(", ")
    .filter((part) => !said.split(", ").includes(part))
    .join(", ");

/** @param {Grave} grave */
const grave = ({ counter, name, fate, place, day }) =>
  el(
    "li",
    "person dead",
    portrait(counter),
    el(
      "span",
      "",
      el("b", "", name),
      el("small", "", fate),
      el("small", "", `${place}, day ${day}`),
    ),
  );

/** @type {(member: Member, last?: Child) => void} */
function showSheet({ counter, sheet, condition, kills, since }, last) {
  const record = `${condition}. ${counted(kills, "kill")} since day ${since}.`;
  const about = el("p", "", el("b", "", sheet.summary), el("br", ""), record);
  openDialog(
    counter.name,
    "character",
    el("div", "about", portrait(counter), about),
    sheet.body && bodyChart(sheet.body),
    factList(sheet.facts),
    last,
  );
}

/** @type {(client: Client, member: Member) => Child} */
function dismissal(client, { id, counter }) {
  const { view, step, is_host } = client.page;
  const dismiss = singly(async () => {
    const warning = "They leave with what they carry, and are never met again.";
    const buttons = { no: "Let them stay", yes: "Send away", look: "danger" };
    if (!(await askToConfirm(`Send ${counter.name} away?`, warning, buttons))) return;
    control.closest("dialog")?.close();
    await client.change("POST", "/dismiss", { step, survivor: id });
  });
  const control = button("", dismiss, `Send ${counter.name} away`);
  return is_host && !view.over && !view.outing && view.party.length > 1 && control;
}
