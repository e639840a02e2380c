/** The picture on a card: its photo, or else the silhouettes that it would be printed with. */

import { pictureUrl } from "../art/photos.js";
import { el } from "../common/dom.js";

/** @import { Card, Entry } from "./protocol.js" */

const MOST_ARMED = 4;

/** Which of the card colours an entry wears. @param {Entry} entry */
export const suitOf = ({ kind = "figures", side }) => (kind === "figures" && side) || kind;

/** A photo that a spreadsheet only named isn't here to show. @param {Entry} entry */
export const hasPhoto = ({ photo = "" }) => /^[0-9a-f]{24}\.(jpg|png)$/.test(photo);

/** @param {Card} card */
export function picture(card) {
  const { photo = "" } = card.entry;
  const src = hasPhoto(card.entry) ? pictureUrl(photo) : silhouettes(card);
  return el("img", { loading: "lazy", src, alt: "", className: "picture" });
}

/** @param {Card} card */
function silhouettes({ entry, sides = 0, number = 0 }) {
  const { name, count = 1, tags = [], weapons = [] } = entry;
  const query = new URLSearchParams([
    ["suit", suitOf(entry)],
    ["count", `${sides || number || count}`],
    ["words", [name, ...tags].join(" ")],
    ...weapons.slice(0, MOST_ARMED).map((weapon) => ["weapon", weapon]),
  ]);
  return `/api/deck/art?${query}`;
}
