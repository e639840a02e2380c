/** Generating a scenario, with a picture that follows the form. */

import { icon } from "../art/icons.js";
import { keepPainted } from "../art/repainting.js";
import { centreOn, paintScenery } from "../art/scenery.js";
import { call, pause, startGame } from "../common/api.js";
import { gameMenu, labelled, menu } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, repeating } from "../common/dom.js";
import { numberBox, problemIn, workingForm } from "./controls.js";
import { edit } from "./drafts.js";
import { withTrueCounts } from "./foes.js";
import { paintDoors, paintPlacements } from "./overlay.js";

/** @import { GameListing } from "../common/protocol.js" */
/** @import { Draft, DrawableReview } from "./types.js" */

const PICTURE = { width: 1152, height: 792 };
const SEEDS = 1_000_000;
const SETTLE_MS = 150;
const FAIR = "Play sets the number of foes for a fair fight.";

const freshSeed = () => Math.floor(Math.random() * SEEDS);

/** @param {GameListing[]} games */
export async function generate(games) {
  /** @type {{styles: Record<string, string>, size: number[], sides: [number, number]}} */
  const { styles, size, sides } = await call("GET", "/maps/styles");
  const [game, style] = [gameMenu(games), menu(Object.entries(styles))];
  const [across, down] = size.map((side) => numberBox(side, ...sides));
  const seed = numberBox(freshSeed(), 0, 1000 * SEEDS);
  for (const box of [across, down, seed]) box.required = true;
  const canvas = el("canvas", { ...PICTURE, role: "img", ariaLabel: "The map" });
  const caption = el("figcaption", { ariaLive: "polite" });
  const figure = el("figure", "", canvas, caption);

  /** @type {Promise<Draft>} */
  let wanted;
  const show = async () => {
    problem.textContent = problemIn(form);
    if (problem.textContent) return;
    const squares = [across.valueAsNumber, down.valueAsNumber];
    const wish = { game: game.value, style: style.value, seed: seed.valueAsNumber, size: squares };

    /** @type {Promise<Draft>} */
    const mine = pause(SETTLE_MS).then(() =>
      mine === wanted ? call("POST", "/maps/generate", wish) : wanted,
    );
    wanted = mine;
    figure.ariaBusy = "true";
    try {
      const draft = await mine;
      const review = mine === wanted && (await call("POST", "/maps/check", draft));
      if (mine !== wanted) return;
      keepPainted(canvas, (ctx) => paint(ctx, withTrueCounts(draft), review));
      caption.replaceChildren(el("b", "", draft.title), el("small", "", draft.goal.text));
    } catch (error) {
      if (mine === wanted) problem.textContent = /** @type {Error} */ (error).message;
    }
    if (mine === wanted) figure.ariaBusy = null;
  };
  const another = () => {
    seed.valueAsNumber = freshSeed();
    show();
  };
  const note = el("small", { ariaLive: "polite" }, FAIR);
  const reroll = repeating(button("", another, icon("dice"), "Another"));
  const fields = [
    labelled("Game", game),
    labelled("Place", style),
    el("div", "pair", labelled("Squares across", across), labelled("Squares down", down)),
    el("div", "pair", labelled("Seed", seed), reroll),
    note,
  ];
  const { form, problem } = workingForm(
    async (verb) => {
      const draft = await wanted;
      if (verb !== "play") return edit(draft);
      note.textContent = "Bots are trying the map, to find a fair number of foes…";
      await startGame("/maps/tables", { draft, fair: true }).finally(() => {
        note.textContent = FAIR;
      });
    },
    fields,
    el("button", "", icon("pencil"), "Edit"),
    el("button", { className: "primary", value: "play" }, icon("play"), "Play"),
  );
  form.addEventListener("input", show);
  openDialog("Generate a scenario", "with-picture", figure, form);
  await show();
}

/** @type {(ctx: CanvasRenderingContext2D, draft: Draft, review: DrawableReview) => void} */
function paint(ctx, draft, review) {
  const [{ canvas }, { scenery }] = [ctx, review];
  const scale = Math.min(canvas.width / scenery.width, canvas.height / scenery.height);
  centreOn(ctx, scenery, scale);
  paintScenery(ctx, scenery);
  paintDoors(ctx, draft, review);
  paintPlacements(ctx, draft, review, 1.5 / scale);
}
