/** Who rolls: the phone, the player with real dice, or the player who says only what came of them. */

import { askChoice } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { isSwitchedOn, setSwitch } from "../common/preferences.js";

/** @import { Companion } from "./game.js" */

const TOLD = "shamble.companion.told-results";
const REAL = "shamble.companion.real-dice";
const MODES = [
  { value: "phone", short: "Phone", label: "The phone rolls", hint: "Every die, at once" },
  { value: "real", short: "Real", label: "Real dice", hint: "You roll, and tap the faces" },
  {
    value: "result",
    short: "Result",
    label: "Just the result",
    hint: "You roll an attack, and say what it did",
  },
];

export const isToldResults = () => isSwitchedOn(TOLD);

/** @param {Companion} game */
export const diceMode = ({ participants }) =>
  MODES[isToldResults() ? 2 : participants.me?.real_dice ? 1 : 0];

/** @param {Companion} game */
export async function chooseDiceMode(game) {
  const { me } = game.participants;
  const mode = await askChoice("The dice", MODES, diceMode(game).value);
  if (!mode || !me) return;
  setSwitch(TOLD, mode === "result");
  setSwitch(REAL, mode === "real");
  await game.request({ kind: "assign", person: me.id, real_dice: mode === "real" });
  game.render();
}

/** @param {Companion} game Whoever rolled real dice in the last game rolls them in this one. */
export function keepRealDice(game) {
  const { me } = game.participants;
  if (!me || me.real_dice || me.role === "spectator" || game.update.ending) return;
  if (isSwitchedOn(REAL)) game.request({ kind: "assign", person: me.id, real_dice: true });
}

/** @param {Companion} game */
export const diceSwitch = (game) =>
  button("switch", () => chooseDiceMode(game), el("small", "", "Dice"), diceMode(game).short);
