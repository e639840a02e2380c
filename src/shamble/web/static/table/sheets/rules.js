/** Changing the rules in the middle of a game. */

import { call, singly } from "../../common/api.js";
import { choice, openDialog } from "../../common/dialogs.js";
import { el, onSubmit } from "../../common/dom.js";
import { spoken } from "../../common/fields.js";
import { housePicker } from "../../common/house.js";
import { rowOf } from "../../common/rows.js";
import { capital } from "../../common/words.js";
import { houseForm } from "../../inventing/form.js";
import { invent } from "../../inventing/inventor.js";
import { edited, inventionsOf } from "../../inventing/subject.js";
import { TABLE, TABLE_ID } from "../address.js";

/** @import { Changes } from "../../common/fields.js" */
/** @import { Option, Welcome } from "../../common/protocol.js" */
/** @import { Use } from "../../inventing/protocol.js" */
/** @import { Edits } from "../../inventing/subject.js" */
/** @import { BaseGame } from "../base-game.js" */

/** Holds what is in the form until it is played, even through a reload. */
const UNPLAYED = `${TABLE}/unplayed`;

/** @type {() => Promise<Option[]>} */
export const rulesNow = () => call("GET", `${TABLE}/rules`);

/** @type {() => Promise<Use[]>} The ways in which this person can bring an invention into play. */
export const usesNow = () => call("GET", `${TABLE}/uses`);

/** @param {Welcome} welcome */
export const subjectOf = ({ game_id }) => ({ game: game_id, table: TABLE_ID });

/** @param {BaseGame} game */
export async function editRules(game) {
  const { welcome, participants } = game;
  // Earlier changes are included, so that a set saved from here has all of the table's rules.
  /** @type {Changes} */
  const made = Object.fromEntries(
    welcome.house_rules.map(({ key, default: value }) => [
      key,
      Array.isArray(value) ? `${value}` : value,
    ]),
  );
  const changes = { ...made, ...JSON.parse(sessionStorage.getItem(UNPLAYED) ?? "{}") };
  const status = el("p", { role: "alert" });
  /** @param {Changes} now */
  const onchange = (now) => {
    const own = Object.entries(now).filter(([key, value]) => made[key] !== value);
    sessionStorage.setItem(UNPLAYED, JSON.stringify(Object.fromEntries(own)));
    status.textContent = "";
  };
  const settings = { changes, onchange, usual: welcome.usual_rules };
  const rules = await houseForm(subjectOf(welcome), await rulesNow(), settings);
  const form = el(
    "form",
    "",
    participants.isHost &&
      housePicker(welcome.game_id, rules, { models: welcome.models, onchange }),
    scenariosOwn(welcome),
    rules.element,
    el("footer", "", status, el("button", "primary", "Play on with these rules")),
  );
  const play = singly(async () => {
    const refusal = await game.attempt({ kind: "amend", rules: rules.changes() });
    status.textContent = rules.explain(refusal);
    if (refusal) return;
    sessionStorage.removeItem(UNPLAYED);
    dialog.close();
    await offerNewRows(game, rules.changes());
  });
  onSubmit(form, play);
  const dialog = openDialog("House rules", "house-rules", form);
}

/** @param {Welcome} welcome Says why the form counts changes that nobody here has made. */
function scenariosOwn({ house_rules, scenario_rules }) {
  const [first, ...others] = house_rules.filter(({ key }) => scenario_rules.includes(key));
  if (!first) return false;
  const words =
    others.length || rowOf(first.key)
      ? "This scenario has house rules of its own, which count as changed."
      : `This scenario changes one rule itself: “${first.label}” is ${spoken(first.default)}.`;
  return el("small", "scenarios-own", words);
}

/**
 * One invention, which is in the game as soon as it is added.
 * @type {(game: BaseGame, table: string) => Promise<void>}
 */
export async function inventNow(game, table) {
  const subject = subjectOf(game.welcome);
  const [options, inventions] = await Promise.all([rulesNow(), inventionsOf(subject)]);
  const take = (/** @type {Edits} */ edits) =>
    game.attempt({ kind: "amend", rules: edited({}, edits) });
  const made = await invent({ subject, options, inventions, changes: {}, take }, table);
  if (made) await offerNewRows(game, edited({}, made.edits));
}

/** @type {(game: BaseGame, changes: Changes) => Promise<void>} */
async function offerNewRows(game, changes) {
  const added = Object.keys(changes).map((key) => key.match(/^[^.]+\.(.+)\.like$/)?.[1]);
  const uses = added.some(Boolean) ? await usesNow() : [];
  const own = uses.filter(({ name }) => added.includes(name));
  if (own.length) showUses(game, own);
}

/** @type {(game: BaseGame, uses: Use[]) => void} */
export function showUses(game, uses) {
  const choiceFor = (/** @type {Use} */ { offer }) =>
    choice(offer.icon, offer.label, "", () => {
      dialog.close();
      game.playback.skip();
      game.pick({ ...offer, tool: true });
    });
  const sections = [...new Set(uses.map(({ name }) => name))].map((name) => {
    const own = uses.filter((each) => each.name === name).map(choiceFor);
    return el("section", "", el("h3", "", capital(name)), el("div", "choices", ...own));
  });
  const later = el("small", "", "You can also do this later, from the menu.");
  const dialog = openDialog("Bring it into play", "menu", ...sections, later);
}
