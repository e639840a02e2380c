/** Writing a note on one entry of the journal, and adding photos to it. */

import { pictureUrl } from "../art/photos.js";
import { Conflict, singly } from "../common/api.js";
import { action, labelled, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el, fill, iconButton, onSubmit } from "../common/dom.js";
import { onFilesChosen } from "../common/files.js";
import { LONGEST_NOTE, MOST_PHOTOS } from "../common/limits.js";
import { PICTURE_TYPES, uploadPicture } from "../common/pictures.js";
import { CAMPAIGN } from "./client.js";

/** @import { Client } from "./client.js" */
/** @import { Note, Photo } from "./protocol.js" */

const LONGEST_CAPTION = 120;

/**
 * Until it is saved, a draft is kept in the tab, so that closing the dialog loses nothing.
 * @type {(client: Client, entry: number) => void}
 */
export function editNote(client, entry) {
  const key = `${CAMPAIGN}/notes/${entry}`;
  const stored = () => client.page.notes[entry] ?? { text: "", photos: [] };
  /** @type {{note: Note, was: Note}} */
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? {
    note: structuredClone(stored()),
    was: stored(),
  };
  const { note } = draft;
  const keep = () => sessionStorage.setItem(key, JSON.stringify(draft));
  const problem = problemLine();
  const text = el("textarea", {
    value: note.text,
    rows: 7,
    maxLength: LONGEST_NOTE,
    autofocus: true,
  });
  text.addEventListener("input", () => {
    note.text = text.value;
    keep();
  });

  const list = el("ul", "captions");
  /** @param {Photo[]} photos */
  const setPhotos = (photos) => {
    note.photos = photos;
    keep();
    showPhotos();
  };
  const showPhotos = () => {
    const without = (/** @type {Photo} */ photo) => note.photos.filter((each) => each !== photo);
    fill(
      list,
      ...note.photos.map((each, n) => photoRow(each, n + 1, keep, () => setPhotos(without(each)))),
    );
  };
  const chooser = el("input", {
    type: "file",
    accept: PICTURE_TYPES,
    multiple: true,
    hidden: true,
  });
  const add = action("", "photo", "Add photos", () => chooser.click());
  const submit = el("button", "primary", "Save");
  onFilesChosen(chooser, async (files) => {
    add.disabled = submit.disabled = true;
    fill(problem);
    for (const file of files) {
      await uploaded(note.photos, file).then(
        (photo) => photo && setPhotos([...note.photos, photo]),
        (error) => problem.append(`${error.message}\n`),
      );
    }
    add.disabled = submit.disabled = false;
  });

  const save = singly(async () => {
    await client.change("PUT", `/notes/${entry}`, draft);
    sessionStorage.removeItem(key);
    dialog.close();
    document.getElementById(`note-${entry}`)?.focus({ preventScroll: true });
  });
  /** @param {Error} error */
  const refused = (error) => {
    if (!(error instanceof Conflict)) return fill(problem, error.message);
    const { text: theirs, photos } = stored();
    const isNew = (/** @type {Photo} */ { name }) =>
      ![...note.photos, ...draft.was.photos].some((each) => each.name === name);
    const added = structuredClone(photos.filter(isNew));
    draft.was = stored();
    setPhotos([...note.photos, ...added]);
    const now = theirs ? `It now says:\n${theirs}` : "It has no words now.";
    fill(problem, `${error.message} Save again to replace its words with yours. ${now}`);
  };
  const footer = el("footer", "buttons", add, submit);
  const form = el("form", "stack", labelled("Your note", text), list, problem, chooser, footer);
  onSubmit(form, () => save().catch(refused));
  showPhotos();
  const { day, title } = client.page.view.journal[entry];
  const dialog = openDialog(`Day ${day}: ${title}`, "note", form);
}

/** @type {(photos: Photo[], file: File) => Promise<Photo | null>} Null if it is there already. */
async function uploaded(photos, file) {
  if (photos.length >= MOST_PHOTOS)
    throw new Error(`${file.name} is left out, since an entry takes ${MOST_PHOTOS} photos.`);
  const photo = await uploadPicture("/campaigns/photos", file, "journal");
  return photos.some(({ name }) => name === photo.name) ? null : photo;
}

/** @type {(photo: Photo, number: number, edited: () => void, remove: () => void) => HTMLElement} */
function photoRow(photo, number, edited, remove) {
  const caption = el("input", {
    value: photo.caption,
    maxLength: LONGEST_CAPTION,
    placeholder: "A caption",
    ariaLabel: `The caption of photo ${number}`,
  });
  caption.addEventListener("input", () => {
    photo.caption = caption.value;
    edited();
  });
  const picture = el("img", {
    src: pictureUrl(photo.name),
    alt: `Photo ${number}`,
  });
  return el("li", "", picture, caption, iconButton("trash", `Remove photo ${number}`, remove));
}
