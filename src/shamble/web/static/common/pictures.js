/** Sending a picture. The static site's engine decodes none, so there the page redraws it first. */

import { call } from "./api.js";
import { ON_SITE } from "./transport.js";

/** The most pixels along the longer side that Shamble keeps, as in core/limits.py. */
export const LONGEST_SIDES = { map: 4096, photo: 900, journal: 1600 };

/** Chrome on Windows and Linux leaves an iPhone's photos out of `image/*`. */
export const PICTURE_TYPES = "image/*,.heic,.heif";

const JPEG_QUALITY = 0.88;

/** @type {(file: File, use: keyof typeof LONGEST_SIDES) => Promise<Blob>} */
export const pictureToSend = async (file, use) =>
  ON_SITE ? redrawn(file, LONGEST_SIDES[use]) : file;

/** @type {(path: string, file: File, use: keyof typeof LONGEST_SIDES) => Promise<any>} Under /api. */
export async function uploadPicture(path, file, use) {
  const query = new URLSearchParams({ name: file.name });
  return call("POST", `${path}?${query}`, await pictureToSend(file, use));
}

/**
 * A picture turned upright and shrunk, as a JPEG, or as a PNG if it has transparent parts.
 * @type {(file: File, longestSide: number) => Promise<Blob>}
 */
export async function redrawn(file, longestSide) {
  const bitmap = await createImageBitmap(file).catch(async () => {
    throw new Error(`${file.name}: ${await whyUnread(file)}`);
  });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`${file.name}: this browser has no memory left to shrink it.`);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const type = isOpaque(context.getImageData(0, 0, width, height)) ? "image/jpeg" : "image/png";
  return canvas.convertToBlob({ type, quality: JPEG_QUALITY });
}

/** @param {ImageData} image */
function isOpaque({ data }) {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return false;
  return true;
}

/** @param {File} file */
async function whyUnread(file) {
  const isHeic = /^ftyp(he[iv]|m[is]f1)/.test(await file.slice(4, 12).text());
  return isHeic
    ? "this browser can't read HEIC. Save it as a JPEG, or use the installed Shamble."
    : "isn't a whole JPEG, PNG or WebP picture, or is too large for this browser.";
}
