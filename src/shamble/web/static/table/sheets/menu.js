/** The table's menu. Each person sees only what they may do. */

import { singly } from "../../common/api.js";
import { installedOnly } from "../../common/controls.js";
import { choice, linkChoice, openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { openForecast } from "../../common/forecast.js";
import { showDevices } from "../../common/links.js";
import { go } from "../../common/transport.js";
import { inventionsOf } from "../../inventing/subject.js";
import { TABLE, TABLE_ID } from "../address.js";
import { hordeIcon, hordeTitle } from "../foes.js";
import { showScript } from "../gm/script.js";
import { chooseHordeMode, hordeModes } from "../gm/tools.js";
import { afterwards } from "./afterwards.js";
import { showInventions } from "./help.js";
import { changeMap, otherMaps } from "./maps.js";
import { showPeople } from "./people.js";
import { editRules, inventNow, showUses, subjectOf, usesNow } from "./rules.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Choice } from "../../common/protocol.js" */
/** @import { BaseGame } from "../base-game.js" */
/** @import { Game } from "../game.js" */
/** @import { Talk } from "../panels/talk.js" */

/** @type {(game: Game, talk: Talk) => Promise<void>} */
export const showMenu = singly(async (game, talk) => {
  const maps = game.participants.isHost && !game.update.ending ? await otherMaps() : [];
  await openMenu(game, {
    Company: [...companyItems(game, talk), ...viewItems(game)],
    "The game": gameItems(game, maps),
  });
});

/** @type {(game: BaseGame, sections: Record<string, Child[]>) => Promise<void>} The page's own come first. */
export async function openMenu(game, sections) {
  /** @type {(title: string, items: Child[]) => Child} */
  const section = (title, items) =>
    items.some(Boolean) && el("section", "", el("h3", "", title), el("div", "choices", ...items));
  const isCurrent = !game.following.elsewhere;
  const inventing = isCurrent ? await inventingItems(game) : [];
  const dialog = openDialog(
    game.welcome.name,
    "menu",
    ...Object.entries(isCurrent ? sections : {}).map(([title, items]) => section(title, items)),
    section("House rules", inventing),
    section("The story so far", afterwards(game)),
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".choice")) dialog.close();
  });
}

/** @type {(game: BaseGame, talk: Talk) => Child[]} */
export function companyItems(game, talk) {
  const { me, isHost, alone } = game.participants;
  if (!me) return [];
  return [
    isHost &&
      installedOnly(
        choice("invite", "Invite friends", "By link or QR code", () => showPeople(game, true)),
      ),
    !alone && choice("party", "Seats", "Who plays whom", () => showPeople(game, false)),
    choice("chat", "Chat and free dice", "", () => talk.open()),
    isHost && installedOnly(choice("key", "Your devices", "Pair a phone or tablet", showDevices)),
  ];
}

/** @type {(game: Game) => Child[]} Ways to see more of the map, or less. */
function viewItems(game) {
  const { me, isHost, isGm, people } = game.participants;
  if (!me) return [];
  const hasNoGm = people.every(({ role }) => role !== "gm");
  const swapRole = () =>
    game.request({ kind: "assign", person: me.id, role: isGm ? "player" : "gm" });
  return [
    isHost && hasNoGm && choice("crown", "Be the GM", "See and overrule everything", swapRole),
    isHost && isGm && choice("crown", "Stop being the GM", "", swapRole),
    installedOnly(linkChoice(`${TABLE}?tv=1`, "eye", "TV view", "No controls and no secrets")),
  ];
}

/** @type {(game: Game, maps: Choice[]) => Child[]} */
function gameItems(game, maps) {
  const { me, isGm, alone, runsTable, runsHorde } = game.participants;
  if (!me || game.update.ending) return [];
  const swapDice = () => game.request({ kind: "assign", person: me.id, real_dice: !me.real_dice });
  const [dice, aboutDice] = me.real_dice
    ? ["Put away real dice", "The table rolls for you"]
    : ["Roll real dice", "Enter the faces yourself"];
  const horde = hordeModes().find(({ value }) => value === game.update.horde)?.label ?? "";
  const forecast = () =>
    openForecast(subjectOf(game.welcome), (rules) => game.command({ kind: "amend", rules }));
  const editMap = () => go(`/maps/edit?table=${TABLE_ID}`);
  return [
    game.update.view.script &&
      choice("event", "Notes and events", "Fire, hold or print them", () => showScript(game)),
    me.role !== "spectator" && choice("dice", dice, aboutDice, swapDice),
    runsHorde && choice(hordeIcon(), hordeTitle(), horde, () => chooseHordeMode(game)),
    (isGm || alone) && choice("chart", "Chance of winning", "Bots play on from here", forecast),
    runsTable && choice("wall", "Edit the map", "Walls, doors, cover and the goal", editMap),
    maps.length > 0 &&
      choice("fit", "Change the map", "For one of the same size", () => changeMap(game, maps)),
  ];
}

/** @type {(game: BaseGame) => Promise<Child[]>} */
async function inventingItems(game) {
  const mayChange = game.participants.runsTable && !game.update.ending;
  const [inventions, uses] = await Promise.all([
    inventionsOf(subjectOf(game.welcome)),
    mayChange ? usesNow() : [],
  ]);
  const { in_force } = inventions;
  const read = () => showInventions(in_force);
  const reading = in_force.length > 0 && choice("book", "Read the inventions", "", read);
  if (!mayChange) return [reading];
  // A status or a written rule is seldom wanted alone, so those are left to the whole form.
  const quick = inventions.inventable.filter(({ table, like }) => like || table === "when");
  const use = () => showUses(game, uses);
  return [
    choice("pencil", "House rules", "Change them from now on", () => editRules(game)),
    ...quick.map(({ table, noun }) =>
      choice("plus", `New ${noun}`, "", () => inventNow(game, table)),
    ),
    uses.length > 0 && choice("give", "Bring into play", "Your own foes and weapons", use),
    reading,
  ];
}
