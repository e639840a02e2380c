/** The forms for what has no place on the map: the title, the goal and how hard it all is. */

import { icon } from "../art/icons.js";
import { call } from "../common/api.js";
import { labelled, menu } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { difficultyPicker } from "../common/difficulty.js";
import { button, el } from "../common/dom.js";
import { counted, percent } from "../common/words.js";
import { gameMenu } from "./controls.js";
import { Fields } from "./fields.js";
import { foesOf, partyOf, setFoes, withTrueCounts } from "./foes.js";
import { GOALS, setGoal, wording } from "./goals.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Draft, Game } from "./types.js" */
/** @import { Work } from "./work.js" */

/** @param {HTMLElement} field */
const wide = (field) => Object.assign(field, { className: "field wide" });

/** @type {(pen: Pen, games: Game[]) => Child[]} */
export function scenarioForm({ work }, games) {
  const fields = new Fields(work, []);
  const [map, size] = [new Fields(work, ["map"]), new Fields(work, ["map", "size"])];
  const game = gameMenu(games, work.draft.game);
  game.addEventListener("change", async () => {
    const conversion = { draft: work.draft, game: game.value };
    const converting = call("POST", "/maps/convert", conversion);
    try {
      work.replace(withTrueCounts(await converting));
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
    fields.text("Blurb", "blurb", 400),
    button("", () => askTheLab(work), icon("chart"), "How hard is it?"),
    size.number("Columns", 0, { least: 2, most: 300 }),
    size.number("Rows", 1, { least: 2, most: 300 }),
    map.choice("Ground", "ground", work.survey.kinds.grounds),
    labelled("Usual party", party),
    wide(labelled("Game", game)),
  ];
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
  // The text follows the numbers, until someone writes their own.
  const fields = new Fields(work, ["goal"], (draft, key) => {
    if (key === "text" || work.draft.goal.text !== wording(work.draft.goal)) return;
    draft.goal.text = wording(draft.goal);
    text.getElementsByTagName("textarea")[0].value = draft.goal.text;
  });
  const text = fields.text("What the players are told", "text", 120);
  /** @param {Draft} draft */
  const hold = (draft) => {
    draft.goal.overrun = { area: draft.start ?? [1, 1, 4, 4], zombies: 6 };
    return ["goal", "overrun"];
  };
  const lasts = goal.kind === "last";
  return [
    wide(labelled("Won by", kind)),
    lasts && fields.number("Rounds", "rounds"),
    goal.kind === "bring" && fields.choice("Prize", "prize", kinds.prizes),
    !lasts && fields.number("By round", "deadline", { empty: "No limit" }),
    text,
    lasts && !goal.overrun && button("", () => pen.commit(hold), "Add a place to hold"),
  ];
}

/** @param {Work} work */
function askTheLab(work) {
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
