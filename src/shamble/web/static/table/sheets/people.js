/** Who is at the table: the invitation, and everyone's role and figures. */

import { portrait } from "../../art/counters.js";
import { icon } from "../../art/icons.js";
import { call } from "../../common/api.js";
import { askToConfirm } from "../../common/confirm.js";
import { installedOnly } from "../../common/controls.js";
import { askText, openDialog } from "../../common/dialogs.js";
import { button, el, fill, iconButton, toast } from "../../common/dom.js";
import { LONGEST_NAME, MOST_PLAYERS } from "../../common/limits.js";
import { linkCard } from "../../common/links.js";
import { ON_SITE } from "../../common/transport.js";
import { TABLE } from "../address.js";
import { WHOLE_GAME } from "../choosing/mode.js";
import { presenceOf } from "../panels/parts.js";
import { HOST, partyIn, roleNames } from "../participants.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Counter, Member, Role } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */

const STANDING_IN = "A dashed figure is free for a friend to take. Tap it to keep it.";
const ABOUT_TVS = "A TV can show the new invitation, so it is removed too unless you keep it.";
const CAPTION = "Friends on your Wi-Fi scan this, type a name and take a figure.";

/** @type {(game: BaseGame, inviting?: boolean) => Promise<void>} */
export async function showPeople(game, inviting = game.participants.alone) {
  const { participants, following } = game;
  if (following.elsewhere) return toast(`Everyone is at ${following.elsewhere.name}.`);
  const [invitation, list] = [el("div", "stack"), el("ul", "people")];
  const invite = async (request = {}) => {
    const card = linkCard(await call("POST", `${TABLE}/invitation`, request), CAPTION);
    const again = button("quiet", renew, "Cancel this link, and make a new one");
    card.querySelector(".stack")?.append(again);
    fill(invitation, card);
  };
  const renew = async () => {
    const { tvs } = participants;
    const warning = "The people who have joined keep their places.";
    const keep_tvs = tvs.length
      ? await askToRenew(tvs, "Cancel this link?", warning, "Make a new one")
      : [];
    if (keep_tvs) await invite({ renew: true, keep_tvs });
  };
  if (participants.isHost && inviting && !ON_SITE) await invite();
  else if (participants.isHost)
    fill(invitation, installedOnly(button("primary", () => invite(), icon("invite"), "Invite")));

  let count = participants.people.length;
  const draw = () => {
    // Removing someone renews the invitation.
    if (participants.people.length < count && invitation.querySelector(".link-card")) invite();
    count = participants.people.length;
    const { me, people } = participants;
    const ownFirst = [
      ...people.filter((each) => each === me),
      ...people.filter((each) => each !== me),
    ];
    replaceChanged(
      list,
      ownFirst.map((person) => row(game, person)),
    );
  };
  draw();
  participants.addEventListener("change", draw);
  const dialog = openDialog(
    "At the table",
    "participants",
    participants.isHost && invitation,
    list,
  );
  dialog.addEventListener("close", () => participants.removeEventListener("change", draw));
}

/**
 * Asks before the invitation is renewed. A TV is shown the new one, so each must be vouched for.
 * @type {(tvs: Member[], question: string, warning: string, yes: string) => Promise<number[] | null>}
 *   The TVs to keep, or null if nothing is to be done.
 */
async function askToRenew(tvs, question, warning, yes) {
  const ticks = tvs.map(() => el("input", { type: "checkbox" }));
  const rows = tvs.map(({ name, present }, index) =>
    el("li", "", el("label", "", ticks[index], `Keep ${name}${present ? "" : " (not connected)"}`)),
  );
  const body = el(
    "div",
    "stack",
    el("p", "", warning),
    ...(tvs.length ? [el("p", "", ABOUT_TVS), el("ul", "rows", ...rows)] : []),
  );
  if (!(await askToConfirm(question, body, { no: "Not now", yes, look: "danger" }))) return null;
  return tvs.filter((_, index) => ticks[index].checked).map(({ id }) => id);
}

/**
 * Friends arrive while the host is at work here, and replacing a row would lose a press on it.
 * @type {(list: HTMLElement, rows: HTMLElement[]) => void}
 */
function replaceChanged(list, rows) {
  const old = [...list.children];
  for (const [index, fresh] of rows.entries()) {
    if (!old[index]) list.append(fresh);
    else if (!old[index].isEqualNode(fresh)) old[index].replaceWith(fresh);
  }
  for (const gone of old.slice(rows.length)) gone.remove();
}

/** @type {(game: BaseGame, person: Member) => HTMLElement} */
function row(game, person) {
  const { participants } = game;
  const { id, name, role, is_tv } = person;
  const editable = participants.isHost || person === participants.me;
  const rename = async () => {
    const chosen = await askText("Change a name", "Name", name, LONGEST_NAME);
    if (chosen !== null) game.request({ kind: "assign", person: id, name: chosen });
  };
  const who = Object.assign(
    button("name", rename, presenceOf(person, participants), editable && icon("pencil")),
    {
      disabled: !editable,
    },
  );
  const free = participants.freeIn(game.update);
  const party = partyIn(game.update).filter(
    (each) =>
      participants.isHost ||
      person.seats.includes(each.seat ?? -1) ||
      (editable && free.includes(each)),
  );
  const hasSeats = role !== "zombies" && !is_tv;
  const seats = hasSeats ? party.map((each) => chip(game, person, each, editable)) : [];
  const standsIn = free.some(({ seat }) => person.seats.includes(seat ?? -1));
  const isLeftOut = hasSeats && id !== HOST && !person.seats.length && !free.length;
  return el(
    "li",
    { ariaLabel: name },
    who,
    editable && !is_tv ? roleList(game, person) : el("small", "", roleNames()[role]),
    ...(participants.isHost && id !== HOST ? hostButtons(game, person) : []),
    el("div", "seats", ...seats),
    isLeftOut && participants.isHost && newFigureButton(game, person),
    editable && standsIn && el("small", "", STANDING_IN),
  );
}

/** @type {(game: BaseGame, person: Member) => HTMLElement} */
function roleList(game, { id, name, role }) {
  const { isHost } = game.participants;
  const roles = Object.entries(roleNames()).filter(
    ([each]) => [role, "player", "spectator"].includes(each) || isHost,
  );
  const options = roles.map(
    ([each, label]) => new Option(label, each, each === role, each === role),
  );
  const list = el("select", { ariaLabel: `${name}'s role` }, ...options);
  list.addEventListener("change", () => {
    const chosen = /** @type {Role} */ (list.value);
    // The menu goes back to the old role until the server confirms the change.
    list.value = role;
    game.request({
      kind: "assign",
      person: id,
      role: chosen,
      seats: chosen === "player" ? undefined : [],
    });
  });
  return list;
}

/** @type {(game: BaseGame, person: Member, counter: Counter, editable: boolean) => HTMLElement} */
function chip(game, { id, role, seats, claimed }, counter, editable) {
  const seat = counter.seat ?? 0;
  const mine = claimed.includes(seat);
  const toggle = () => {
    const wanted = mine ? claimed.filter((each) => each !== seat) : [...claimed, seat];
    game.request({
      kind: "assign",
      person: id,
      seats: wanted,
      role: role === "gm" ? role : undefined,
    });
  };
  const held = seats.includes(seat);
  const byBot = held && game.update.bots.includes(seat);
  const label = byBot ? `${counter.name} (bot)` : counter.name;
  const made = button(held ? "held" : "", toggle, portrait(counter), label);
  return Object.assign(made, { ariaPressed: `${mine}`, disabled: !editable });
}

/** @type {(game: BaseGame, person: Member) => Child} For a friend who finds every figure taken. */
function newFigureButton(game, { id, name }) {
  const party = partyIn(game.update);
  if (party.length >= MOST_PLAYERS || game.update.ending || game.welcome.companion) return null;
  if (!game.participants.isGm) return el("small", "", "Every figure is taken. A GM can add one.");
  const add = async () => {
    const before = partyIn(game.update);
    const action = { figure: WHOLE_GAME, verb: "add", choice: "player", spot: before[0]?.at };
    if (await game.command({ kind: "tool", action })) return;
    game.playback.skip();
    const added = partyIn(game.update).find((each) => before.every(({ id }) => id !== each.id));
    if (added) await game.request({ kind: "assign", person: id, seats: [added.seat ?? 0] });
  };
  return button("", add, icon("plus"), `Add a figure for ${name}`);
}

/** @type {(game: BaseGame, person: Member) => Child[]} */
function hostButtons(game, { id, name, is_tv }) {
  const move = async () => {
    const warning = `${name}'s present device stops working, and everyone is told.`;
    const buttons = { no: "Not now", yes: "Make a new key", look: "danger" };
    if (!(await askToConfirm(`A new device for ${name}?`, warning, buttons))) return;
    const links = await call("POST", `${TABLE}/people/${id}/link`);
    const caption = `Whoever opens this is ${name}, and knows what ${name} knows.`;
    openDialog(`A new device for ${name}`, "", linkCard(links, caption));
  };
  const revoke = async () => {
    const warning = is_tv
      ? "Its key and the invitation stop working."
      : "Their key and the invitation stop working, and their figures go free.";
    const tvs = game.participants.tvs.filter((each) => each.id !== id);
    const keep_tvs = await askToRenew(tvs, `Remove ${name}?`, warning, "Remove");
    if (keep_tvs) game.request({ kind: "revoke", person: id, keep_tvs });
  };
  return [
    !ON_SITE && !is_tv && iconButton("key", `A new device for ${name}`, move),
    iconButton("trash", `Remove ${name}`, revoke),
  ];
}
