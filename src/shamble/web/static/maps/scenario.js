/** The forms for what has no place on the map: the title, the goal and how hard it all is. */

import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { labelled, menu } from "../common/controls.js";
import { ask, openDialog } from "../common/dialogs.js";
import { difficultyPicker } from "../common/difficulty.js";
import { button, byId, el, toast } from "../common/dom.js";
import { counted, percent } from "../common/words.js";
import { gameMenu, problemIn } from "./controls.js";
import { Fields } from "./fields.js";
import { foesOf, partyOf, setFoes, withTrueCounts } from "./foes.js";
import { GOALS, setGoal } from "./goals.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Draft, Game, Words } from "./types.js" */
/** @import { Work } from "./work.js" */

/** @param {HTMLElement} field */
const wide = (field) => Object.assign(field, { className: "field wide" });

/** @type {(pen: Pen, games: Game[]) => Child[]} */
export function scenarioForm({ work }, games) {
  const fields = new Fields(work, []);
  const [map, size] = [new Fields(work, ["map"]), new Fields(work, ["map", "size"])];
  const game = gameMenu(games, work.draft.game);
  game.addEventListener("change", async () => {
    const asked = work.draft;
    try {
      const { draft, losses } = await call("POST", "/maps/convert", {
        draft: asked,
        game: game.value,
      });
      if (work.draft !== asked) return toast("The draft has changed. Choose the game again.");
      if (losses.length && !(await confirmLosses(game.selectedOptions[0].text, losses))) return;
      work.replace(withTrueCounts(draft));
    } finally {
      game.value = work.draft.game;
    }
  });
  const party = menu(["1", "2", "3", "4", "5", "6"], `${partyOf(work.draft)}`);
  party.addEventListener("change", () => {
    work.replace(withTrueCounts({ ...work.draft, players: Number(party.value) }));
  });
  return [
    wide(fields.text("Title", "title", 60, true)),
    showing("blurb", fields.text("Blurb", "blurb", 400)),
    button("", () => askTheLab(work), icon("chart"), "How hard is it?"),
    size.number("Columns", 0, { least: 2, most: 300 }),
    size.number("Rows", 1, { least: 2, most: 300 }),
    ...(work.draft.map.picture
      ? offsetFields(work)
      : [map.choice("Ground", "ground", work.survey.kinds.grounds)]),
    labelled("Usual party", party),
    wide(labelled("Game", game)),
  ];
}

/** @param {Work} work They slide the picture under the grid and the walls. */
function offsetFields(work) {
  const area = new Fields(work, ["map", "picture", "area"]);
  const bounds = /** @type {const} */ ({ least: -1, most: 300, step: "any" });
  return [area.number("Picture left", 0, bounds), area.number("Picture top", 1, bounds)];
}

/** @type {(game: string, losses: string[]) => Promise<boolean | null>} */
function confirmLosses(game, losses) {
  return ask(`Change the game to ${game}?`, (answer) => [
    el("p", "", "All else is kept, and Undo brings back the whole."),
    el("ul", "losses", ...losses.map((loss) => el("li", "", loss))),
    el(
      "div",
      "buttons",
      button("", () => answer(false), "Cancel"),
      button("danger", () => answer(true), "Change it"),
    ),
  ]);
}

/** @type {(key: keyof Words, element: HTMLElement) => HTMLElement} Marks it for `showWords`. */
function showing(key, element) {
  element.dataset.words = key;
  return element;
}

/** @param {Work} work Shows the goal's text and the blurb as they will be saved. */
export function showWords({ survey: { words }, surveyed, draft }) {
  if (!words || surveyed !== draft) return;
  for (const key of /** @type {const} */ (["text", "blurb"])) {
    const box = document.querySelector(`[data-words=${key}] textarea:not(:focus)`);
    if (box instanceof HTMLTextAreaElement) box.value = words[key];
  }
  const restore = document.querySelector("[data-words=stock_text]");
  if (!(restore instanceof HTMLElement)) return;
  restore.hidden = words.text === words.stock_text;
  restore.textContent = `Say “${words.stock_text}”`;
}

/** @type {(pen: Pen) => Child[]} */
export function goalForm(pen) {
  const { work } = pen;
  const { kinds } = work.survey;
  const { goal } = work.draft;
  const kind = menu(
    kinds.goals.map((each) => [each, GOALS[each]]),
    goal.kind,
  );
  kind.addEventListener("change", () => {
    work.change((draft) => setGoal(draft, kind.value, kinds));
    pen.select();
  });
  const fields = new Fields(work, ["goal"]);
  /** @param {Draft} draft */
  const restore = (draft) => {
    draft.goal.text = work.survey.words?.stock_text ?? draft.goal.text;
    return pen.selected?.keys;
  };
  const restorer = Object.assign(
    button("", () => pen.commit(restore)),
    { hidden: true },
  );
  /** @param {Draft} draft */
  const hold = (draft) => {
    draft.goal.overrun = { area: draft.start ?? [1, 1, 4, 4], zombies: 6 };
    return ["goal", "overrun"];
  };
  const hasContacts = work.draft.contacts?.length > 0;
  const lasts = goal.kind === "last";
  return [
    wide(labelled("Won by", kind)),
    lasts && fields.number("Rounds", "rounds"),
    goal.kind === "bring" && fields.choice("Prize", "prize", kinds.prizes),
    !lasts && fields.number("By round", "deadline", { empty: "No limit" }),
    hasContacts &&
      fields.number("Civilian losses", "losses", {
        least: 0,
        most: 100,
        empty: "Any number",
      }),
    hasContacts &&
      ["reach", "defeat"].includes(goal.kind) &&
      fields.tick("Every contact must be seen, and every civilian fetched", "sweep"),
    showing("text", fields.text("What the players are told", "text", 120)),
    showing("stock_text", restorer),
    lasts && !goal.overrun && button("", () => pen.commit(hold), "Add a place to hold"),
  ];
}

/** @param {Work} work */
function askTheLab(work) {
  const problem = problemIn(byId("form"));
  if (problem) return toast(problem);
  const asked = work.draft;
  const sides = `A party of ${partyOf(asked)} against ${counted(foesOf(asked), "foe")}`;
  const [rate, doubt] = [el("b", "", "…"), el("small", "", "Bots are playing it.")];
  const verdict = el("p", "own-level", el("span", "", sides), rate, doubt);
  const advice = "Choose a level to change the number of foes.";
  const now = el("p", { ariaLive: "polite" }, advice);
  const picker = difficultyPicker((foes) => {
    const draft = { ...asked };
    if (foes !== null) setFoes(draft, foes);
    work.replace(withTrueCounts(draft));
    now.textContent = foes === null ? advice : `The draft now has ${counted(foes, "foe")}.`;
  });
  openDialog("How hard is it?", "", verdict, now, picker.element);
  picker.measure({ scenario: asked, own: true }, ({ bot, own }) => {
    if (!own) return;
    const { value, low, high } = own.win_rate;
    rate.textContent = `wins ${percent(value)}`;
    const games = `the ${bot} bot played ${counted(own.games, "game")}`;
    doubt.textContent = `Very likely ${percent(low)} to ${percent(high)}: ${games}.`;
  });
}
