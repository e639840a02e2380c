/** The data folder as the browser stores it: in IndexedDB, a block at a time. */

export const BLOCK = 32 * 1024;

/** @typedef {{size: number, modified: number}} Entry */
/** @typedef {Entry & {content: Uint8Array}} StoredFile */
/**
 * @typedef {object} Change What to do to one file.
 * @property {string} path
 * @property {Entry} [entry] A file without one is removed.
 * @property {Map<number, Uint8Array>} blocks Those to write, by their place in the file.
 */

const STORES = ["files", "blocks", "counts"];

/** Another tab has stored something since this one read the files. */
export class OvertakenError extends Error {}

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** How many saves the files had had when this last read or wrote them. */
  #saves = 0;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @returns {Promise<Map<string, StoredFile>>} Every file, by its path. */
  async read() {
    // Safari can lose a connection while the device sleeps, so each reading opens its own.
    this.#database?.close();
    this.#database = await opened(this.name);
    const transaction = this.#database.transaction(STORES);
    const [paths, entries, saves] = await Promise.all([
      result(transaction.objectStore("files").getAllKeys()),
      result(transaction.objectStore("files").getAll()),
      result(transaction.objectStore("counts").get("saves")),
    ]);
    this.#saves = saves ?? 0;
    const blocks = transaction.objectStore("blocks");
    const files = paths.map(async (path, index) => {
      const content = new Uint8Array(entries[index].size);
      for (const [place, block] of (await result(blocks.getAll(from(path, 0)))).entries())
        content.set(block, place * BLOCK);
      return /** @type {const} */ ([String(path), { ...entries[index], content }]);
    });
    return new Map(await Promise.all(files));
  }

  /**
   * Makes all of the changes or none, and resolves once they are on the disk.
   * @param {Change[]} changes
   */
  async write(changes) {
    const database = /** @type {IDBDatabase} */ (this.#database);
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [files, blocks, counts] = STORES.map((name) => transaction.objectStore(name));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new OvertakenError());
    });
    const saves = counts.get("saves");
    saves.onsuccess = () => (saves.result ?? 0) === this.#saves || transaction.abort();
    try {
      counts.put(this.#saves + 1, "saves");
      for (const change of changes) {
        const { path, entry } = change;
        if (entry) files.put(entry, path);
        else files.delete(path);
        blocks.delete(from(path, Math.ceil((entry?.size ?? 0) / BLOCK)));
        for (const [place, block] of change.blocks) blocks.put(block, [path, place]);
      }
    } catch (error) {
      // Otherwise the changes made so far would be stored without the rest.
      transaction.abort();
      await ended.catch(() => {});
      throw error;
    }
    await ended;
    this.#saves++;
  }
}

/** @type {(path: IDBValidKey, place: number) => IDBKeyRange} A file's blocks from this one on. */
const from = (path, place) => IDBKeyRange.bound([path, place], [path, Infinity]);

/** @param {string} name */
async function opened(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    for (const store of STORES) request.result.createObjectStore(store);
  };
  return result(request);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
