/** Chance that repeats: seeded by position, so that a map always paints the same. */

export class Random {
  #state = 0x9e3779b9;

  /** @param {...number} seeds Usually the coordinates of the thing being drawn. */
  constructor(...seeds) {
    for (const seed of seeds) this.#state = scramble(this.#state + Math.round(seed));
  }

  /**
   * @param {number} low
   * @param {number} high
   */
  between(low, high) {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return low + ((high - low) * scramble(this.#state)) / 2 ** 32;
  }

  /** @param {number} reach The furthest from zero, either way. */
  within(reach) {
    return this.between(-reach, reach);
  }

  /** @param {number} probability */
  chance(probability) {
    return this.between(0, 1) < probability;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[Math.floor(this.between(0, items.length))];
  }
}

/**
 * An integer hash in which neighbouring inputs give unrelated outputs.
 * @param {number} n
 */
function scramble(n) {
  const a = Math.imul(n ^ (n >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}
