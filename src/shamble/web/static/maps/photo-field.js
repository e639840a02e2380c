/** A person's photo, shown on the counter that they will have. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { el, fill, iconButton, toast } from "../common/dom.js";
import { onFilesChosen } from "../common/files.js";
import { Latest } from "../common/ordering.js";
import { PICTURE_TYPES } from "../common/pictures.js";
import { uploadPhoto } from "../deck/uploads.js";
import { refusalPlace } from "./refusals.js";
import { valueAt } from "./things.js";

/** @import { Counter } from "../art/types.js" */
/** @import { Fields } from "./fields.js" */
/** @import { FormField } from "./protocol.js" */
/** @import { Draft, Keys, DrawableReview } from "./types.js" */

/** @type {Record<string, string | undefined>} The sides that look the same in every game. */
const LOOKS = { hostile: "raider", bystander: "bystander" };

/** @type {(person: Draft, keys: Keys, review: DrawableReview) => Counter} */
export function counterOf({ side = "party", photo }, [list, number], { kinds }) {
  const look = LOOKS[side] ?? kinds.party.look;
  const seat = list === "party" ? Number(number) : null;
  return /** @type {Counter} */ ({ look, side, seat, weapon: "", marks: [], photo });
}

/** @type {(fields: Fields, field: FormField) => HTMLElement} */
export function photoField(fields, { key, label }) {
  const { draftHistory, keys } = fields;
  const person = () => valueAt(draftHistory.draft, keys);
  const input = el("input", { type: "file", accept: PICTURE_TYPES, ariaLabel: label });
  const [counter, words] = [el("span", ""), el("span", "")];
  const choices = new Latest();
  const remove = iconButton("trash", "Remove the photo", () => {
    choices.begin();
    fields.set(key, undefined);
    draw();
  });
  const draw = () => {
    fill(counter, portrait(counterOf(person(), keys, draftHistory.review)));
    words.textContent = fields.get(key) ? "Another photo" : "Add a photo";
    remove.hidden = !fields.get(key);
  };

  onFilesChosen(input, async ([file]) => {
    const isLatest = choices.begin();
    const before = JSON.stringify(person());
    words.textContent = "Sending…";
    try {
      const photo = await uploadPhoto(file);
      if (!isLatest()) return;
      // Once the form has closed, these keys may lead to someone else.
      if (input.isConnected || JSON.stringify(person()) === before) fields.set(key, photo);
      else toast(`${file.name} arrived after that person had changed. Choose it again.`);
    } finally {
      if (input.isConnected && isLatest()) draw();
    }
  });
  draw();
  const chooser = el("label", "button", icon("photo"), words, input);
  const row = el("div", "photo", counter, chooser, remove);
  return refusalPlace(el("div", "field wide", row), [...keys, key]);
}
