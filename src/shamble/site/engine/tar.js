/** Reads the archives that the site's build writes: ustar, with nothing in them but files. */

const BLOCK = 512;
const decoder = new TextDecoder();

/**
 * @param {Uint8Array} tar
 * @returns {Generator<[string, Uint8Array]>} Each path, with a view of its contents.
 */
export function* filesIn(tar) {
  for (let at = 0; tar[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0", 1)[0];
    const [name, size, prefix] = [field(0, 100), parseInt(field(124, 12), 8), field(345, 155)];
    yield [prefix ? `${prefix}/${name}` : name, tar.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
