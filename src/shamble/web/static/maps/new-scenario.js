/** The ways to begin a scenario. Each ends in the editor. */

import { icon } from "../art/icons.js";
import { call, pathOf } from "../common/api.js";
import { gameMenu, installedOnly, labelled } from "../common/controls.js";
import { askChoice, openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { LONGEST_TITLE } from "../common/limits.js";
import { PICTURE_TYPES, pictureToSend, uploadPicture } from "../common/pictures.js";
import { ON_SITE } from "../common/transport.js";
import { numberBox, workingForm } from "./controls.js";
import { edit } from "./drafts.js";
import { generate } from "./generator.js";
import { measure } from "./photo.js";

/** @import { GameListing, ScenarioListing } from "../common/protocol.js" */

const LARGEST_FILE_MB = 150;

/** @type {(games: GameListing[], scenarios: ScenarioListing[]) => HTMLElement[]} */
export function newScenarioButtons(games, scenarios) {
  /** @type {[icon: string, label: string, hint: string, begin: () => unknown][]} */
  const ways = [
    ["dice", "Generate", "A town, a farm or a base, ready to play", () => generate(games)],
    [
      "upload",
      "Import",
      ON_SITE ? "A shared scenario" : "A Universal VTT or Foundry map, or a shared scenario",
      () => importFile(games),
    ],
    ["photo", "Use a photo", "Your own table, or any picture", () => usePhoto(games)],
    ["pencil", "Blank map", "Draw it all yourself", () => blank(games)],
    ["copy", "Copy a scenario", "Change one that works already", () => copy(games, scenarios)],
  ];
  return ways.map(([name, label, hint, begin], index) =>
    button(index ? "" : "primary", begin, icon(name), el("b", "", label), el("small", "", hint)),
  );
}

/** @type {(input: HTMLInputElement) => File} */
function fileIn(input) {
  const [file] = input.files ?? [];
  if (file.size <= LARGEST_FILE_MB * 1e6) return file;
  throw new Error(`${file.name} is over the limit of ${LARGEST_FILE_MB} MB.`);
}

const picturePicker = () => el("input", { type: "file", accept: PICTURE_TYPES });

/** @type {(file: File) => Promise<import("./protocol.js").UploadedPicture>} */
const upload = (file) => uploadPicture("/maps/pictures", file, "map");

/** @param {GameListing[]} games */
function importFile(games) {
  const [input, game] = [el("input", { type: "file", required: true }), gameMenu(games)];
  const square = Object.assign(numberBox(undefined, 0.1, 100, "any"), { placeholder: "As usual" });
  const picture = picturePicker();
  const send = async () => {
    const file = fileIn(input);
    const query = new URLSearchParams({ name: file.name, game: game.value });
    if (square.value) query.set("square", square.value);
    if (picture.value) query.set("picture", (await upload(fileIn(picture))).name);
    const sent = file.type.startsWith("image/") ? await pictureToSend(file, "map") : file;
    edit(await call("POST", `/maps/import?${query}`, sent));
  };
  const forScenarios = [
    el("small", "", "A .toml or .shamble scenario."),
    installedOnly(el("button", "", "A Universal VTT or Foundry map")),
  ];
  const forMapsToo = [
    el(
      "small",
      "",
      "A .dd2vtt, .uvtt or .df2vtt map, a Foundry scene's .json, or a .toml or .shamble scenario.",
    ),
    labelled("Its picture", picture, "A Foundry scene keeps its picture in a separate file."),
    labelled("Game, for a map", game),
    labelled("One of its squares, in the game's cells, inches or metres", square),
  ];
  const fields = [labelled("File", input), ...(ON_SITE ? forScenarios : forMapsToo)];
  openDialog("Import", "", workingForm(send, fields, el("button", "primary", "Open it")).form);
}

/** @param {GameListing[]} games */
function usePhoto(games) {
  const input = Object.assign(picturePicker(), { required: true });
  const send = async () => {
    const file = fileIn(input);
    const picture = await upload(file);
    dialog.close();
    measure(games, picture, file.name);
  };
  const fields = [labelled("Picture", input), el("small", "", "Take it from straight above.")];
  const { form } = workingForm(send, fields, el("button", "primary", "Next"));
  input.addEventListener("change", () => form.requestSubmit());
  const dialog = openDialog("Use a photo", "", form);
}

/** @param {GameListing[]} games */
function blank(games) {
  const game = gameMenu(games);
  const sides = [24, 18].map((side) => Object.assign(numberBox(side, 10, 200), { required: true }));
  const make = async () => {
    const size = sides.map((side) => side.valueAsNumber);
    edit(await call("POST", "/maps/blank", { game: game.value, size }), "building");
  };
  const fields = [
    labelled("Game", game),
    el("div", "pair", labelled("Squares across", sides[0]), labelled("Squares down", sides[1])),
  ];
  openDialog("Blank map", "", workingForm(make, fields, el("button", "primary", "Draw")).form);
}

/** @type {(games: GameListing[], scenarios: ScenarioListing[]) => Promise<void>} */
async function copy(games, scenarios) {
  const choices = scenarios.map(({ id, title, game }) => ({
    value: id,
    label: title,
    hint: games.find((each) => each.id === game)?.title ?? "",
  }));
  const id = await askChoice("Copy a scenario", choices);
  if (!id) return;
  const draft = await call("GET", `/maps/drafts/${pathOf(id)}`);
  const suffix = " (copy)";
  edit({ ...draft, title: draft.title.slice(0, LONGEST_TITLE - suffix.length) + suffix });
}
