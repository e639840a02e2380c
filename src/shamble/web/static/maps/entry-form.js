/** The form for a person, a thing, a vehicle or a door. The server says which fields it has. */

import { el } from "../common/dom.js";
import { wide } from "./controls.js";
import { nameChoice, nameList, numberRow, ratingList } from "./name-fields.js";
import { photoField } from "./photo-field.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Fields } from "./fields.js" */
/** @import { FormField } from "./protocol.js" */

/** @type {Record<FormField["control"], (fields: Fields, field: FormField) => HTMLElement>} */
const CONTROLS = {
  text: (fields, { label, key, most, required }) => fields.text(label, key, most, required),
  number: (fields, { label, key, least, most, whole, default: usual }) =>
    fields.number(label, key, { least, most, step: whole ? undefined : "any", empty: `${usual}` }),
  switch: (fields, { label, key, default: usual }) => fields.tick(label, key, usual),
  choice: nameChoice,
  names: nameList,
  numbers: numberRow,
  ratings: ratingList,
  photo: photoField,
};

/** @type {(fields: Fields, form: FormField[]) => Child[]} */
export function entryForm(fields, form) {
  return form.map((field) => {
    const element = CONTROLS[field.control](fields, field);
    if (field.hint) element.append(el("small", "", field.hint));
    return field.hint || field.key === "name" ? wide(element) : element;
  });
}
