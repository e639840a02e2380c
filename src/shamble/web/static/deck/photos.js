/** Finding the photos of an import. A sheet only names them, so their files are asked for. */

import { button, el, fill } from "../common/dom.js";
import { PICTURE_TYPES } from "../common/pictures.js";
import { counted } from "../common/words.js";
import { hasPhoto } from "./art.js";
import { chooseFiles } from "./controls.js";
import { uploadPhoto } from "./uploads.js";

/** @import { Entry } from "./protocol.js" */

const NAMED = 3;

/** @param {Entry} entry */
const fileOf = ({ photo = "" }) => photo.split(/[\\/]/).pop() ?? "";

/**
 * @param {Entry[]} entries Each is given its photo as that is found.
 * @param {Map<string, string>} found The stored photo for each file's name, in lower case.
 * @param {HTMLElement} status
 */
export function photoFinder(entries, found, status) {
  const missing = () => entries.filter((entry) => entry.photo && !hasPhoto(entry));
  const count = el("span", { role: "status" });
  const settle = () => {
    for (const entry of missing()) {
      entry.photo = found.get(fileOf(entry).toLowerCase()) ?? entry.photo;
    }
    const names = [...new Set(missing().map(fileOf))];
    const first = names.slice(0, NAMED).join(", ") + (names.length > NAMED ? " and more" : "");
    const wanted = `${counted(names.length, "photo")} to find: ${first}.`;
    fill(count, names.length ? wanted : "Every photo is found.");
    find.hidden = !names.length;
  };
  /** @param {File[]} files */
  const attach = async (files) => {
    fill(status);
    for (const file of files) {
      const name = file.name.toLowerCase();
      if (!missing().some((entry) => fileOf(entry).toLowerCase() === name)) {
        fill(status, `No row is waiting for ${file.name}.`);
        continue;
      }
      await uploadPhoto(file).then(
        (photo) => found.set(name, photo),
        (error) => fill(status, error.message),
      );
      settle();
    }
  };
  const choose = () => chooseFiles({ accept: PICTURE_TYPES, multiple: true }, attach);
  const find = button("", choose, "Find them");
  if (!missing().length) return false;
  settle();
  return el("div", "line advice", count, find);
}
