/** Photos of miniatures, fetched once each. */

/** @type {Map<string, HTMLImageElement>} */
const photos = new Map();

/** Tells of each photo that arrives, so that whatever was drawn without it can be drawn again. */
export const arrivals = new EventTarget();

/** @type {(name: string) => string} Of any picture that the user has uploaded. */
export const pictureUrl = (name) => `/pictures/${encodeURIComponent(name)}`;

/**
 * The photo, or null until it has come.
 * @param {string} name
 */
export function photo(name) {
  let image = photos.get(name);
  if (!image) {
    image = Object.assign(new Image(), { src: pictureUrl(name) });
    image.addEventListener("load", () => arrivals.dispatchEvent(new Event(name)));
    image.addEventListener("load", () => arrivals.dispatchEvent(new Event("any")));
    photos.set(name, image);
  }
  return image.complete && image.naturalWidth ? image : null;
}
