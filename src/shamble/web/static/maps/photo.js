/** Making a map of a picture, once two pins have given its scale and where its grid lies. */

import { call } from "../common/api.js";
import { gameMenu, labelled } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { Calibration } from "./calibration.js";
import { numberBox, workingForm } from "./controls.js";
import { edit } from "./drafts.js";

/** @import { GameListing } from "../common/protocol.js" */
/** @import { GridKind } from "./calibration.js" */
/** @import { UploadedPicture } from "./protocol.js" */

const USUAL_WIDTH = 24;
/** @type {Record<GridKind, string>} */
const HELP = {
  none: "Move the pins to the ends of something whose length you know, such as a ruler.",
  square: "Put the pins on two corners along one printed line, and count the squares between.",
  hex: "Put the pins in the middle of two hexes of one row, and count the steps between.",
};

/** @type {(games: GameListing[], picture: UploadedPicture, title: string) => void} */
export function measure(games, picture, title) {
  const board = new Calibration(picture);
  const game = gameMenu(games);
  const length = Object.assign(numberBox(USUAL_WIDTH, 0.1, 1000, "any"), { required: true });
  const printed = el("input", { type: "checkbox" });
  const printedField = labelled("Line up a printed grid", printed);
  const help = el("p", { ariaLive: "polite" }, HELP.none);
  /** @type {GridKind} */
  let grid = "none";
  const shownGrid = () => (printed.checked ? grid : "none");
  const show = () => {
    printedField.hidden = grid === "none";
    help.textContent = HELP[shownGrid()];
    board.showGrid(length.checkValidity() ? shownGrid() : "none", length.valueAsNumber);
  };
  const learnGrid = async () => {
    const asked = game.value;
    const { kind } = await call("GET", `/maps/grids/${asked}`);
    if (asked === game.value) grid = kind;
    show();
  };
  const trace = async () => {
    const marked = { ends: board.ends, length: length.valueAsNumber, on_grid: printed.checked };
    const wish = { game: game.value, picture: picture.name, title, ...marked };
    edit(await call("POST", "/maps/measure", wish), "wall");
  };
  const fields = [
    labelled("Game", game),
    printedField,
    help,
    labelled("Length, in the game's cells, inches or metres", length),
    el("small", "", "For fine work, drag in a pin's close view, or use the arrow keys there."),
  ];
  const { form } = workingForm(trace, fields, el("button", "primary", "Trace the walls"));
  form.addEventListener("input", show);
  game.addEventListener("change", learnGrid);
  learnGrid();
  openDialog("Mark a known length", "with-picture", board.element, form);
}
