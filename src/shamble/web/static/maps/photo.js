/** Making a map of a picture, once two pins have said how long something in it is. */

import { svg } from "../art/svg.js";
import { call } from "../common/api.js";
import { labelled } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { distance } from "../table/map/geometry.js";
import { gameMenu, numberBox, workingForm } from "./controls.js";
import { edit } from "./drafts.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{name: string, width: number, height: number}} Uploaded */

const USUAL_WIDTH = 24;

/** @type {(games: Game[], picture: Uploaded, title: string) => void} */
export function measure(games, picture, title) {
  /** @type {Point[]} */
  const ends = [0.1, 0.9].map((share) => [share * picture.width, picture.height / 2]);
  const game = gameMenu(games);
  const length = Object.assign(numberBox(USUAL_WIDTH, 0.1, 1000, "any"), { required: true });
  const help = "Move the pins to the ends of something whose length you know, such as a ruler.";
  const { form } = workingForm(
    async () => {
      const marked = { picture: picture.name, ends, length: length.valueAsNumber, title };
      edit(await call("POST", "/maps/measure", { game: game.value, ...marked }), "wall");
    },
    [
      el("p", "", help),
      labelled("Game", game),
      labelled("Length, in the game's cells, inches or metres", length),
    ],
    el("button", "primary", "Trace the walls"),
  );
  openDialog(
    "Mark a known length",
    "with-picture",
    el("figure", "", pinboard(picture, ends)),
    form,
  );
}

/** @type {(picture: Uploaded, ends: Point[]) => SVGSVGElement} A touch brings the nearer end to it. */
function pinboard({ name, width, height }, ends) {
  const tape = svg("polyline", {});
  const pins = ends.map(() => svg("circle", { r: Math.max(width, height) / 45 }));
  const image = svg("image", { href: `/pictures/${name}`, width, height });
  const board = svg("svg", { class: "pinboard", viewBox: `0 0 ${width} ${height}` });
  board.append(image, tape, ...pins);
  const draw = () => {
    tape.setAttribute("points", ends.join(" "));
    for (const [end, [x, y]] of ends.entries()) {
      pins[end].setAttribute("transform", `translate(${x} ${y})`);
    }
  };
  let held = 0;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!event.buttons) return;
    const toPicture = board.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    /** @type {Point} */
    const at = [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))];
    if (event.type === "pointerdown") held = distance(at, ends[0]) < distance(at, ends[1]) ? 0 : 1;
    ends[held] = at;
    draw();
  };
  board.addEventListener("pointerdown", follow);
  board.addEventListener("pointermove", follow);
  draw();
  return board;
}
