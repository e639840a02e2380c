/** Sending the collection's files. Each upload rejects with an error whose message is fit to show. */

import { call } from "../common/api.js";
import { uploadPicture } from "../common/pictures.js";

/** @import { Reading, ReadingChoices } from "./protocol.js" */

const LARGEST_PHOTO_MB = 50;
const LARGEST_LIST_MB = 10;

/** @type {(file: File) => Promise<string>} Gives the name that it is stored under. */
export async function uploadPhoto(file) {
  checkSize(file, file.name, LARGEST_PHOTO_MB);
  return (await uploadPicture("/deck/photos", file, "photo")).photo;
}

/** @type {(list: Blob, name: string, choices: ReadingChoices) => Promise<Reading>} Nothing is stored. */
export async function readList(list, name, choices) {
  checkSize(list, name, LARGEST_LIST_MB);
  const query = new URLSearchParams({ name, choices: JSON.stringify(choices) });
  return call("POST", `/deck/readings?${query}`, list);
}

/** @type {(file: Blob, name: string, megabytes: number) => void} */
function checkSize({ size }, name, megabytes) {
  if (size > megabytes * 1e6) throw new Error(`${name} is over ${megabytes} MB.`);
  if (!size) throw new Error(`${name} is empty.`);
}
