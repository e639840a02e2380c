/** The data folder as Python sees it: in memory, with a note of each block that is written. */

import { BLOCK } from "./storage.js";

/** @import { Change, StoredFile } from "./storage.js" */
/** @typedef {any} Node A file or a folder of Emscripten's MEMFS. */

// SQLite makes this index again from the `-wal` file.
const NOT_STORED = /-shm$/;

export class Folder {
  /** Whether anything has been written since this was last cleared. */
  changed = false;
  /** @type {Map<string, Node>} The files as they were last stored. */
  #stored = new Map();
  /** @type {Map<Node, Set<number>>} The blocks that have been written since, in each file. */
  #written = new Map();
  #root;

  /**
   * @param {any} FS Emscripten's.
   * @param {string} path Where to put the folder.
   * @param {Map<string, StoredFile>} files
   * @param {() => void} onChange
   */
  constructor(FS, path, files, onChange) {
    this.FS = FS;
    this.onChange = () => {};
    if (FS.analyzePath(path).exists) FS.unmount(path);
    else FS.mkdir(path);
    this.#root = this.#watched(FS.mount(FS.filesystems.MEMFS, {}, path));
    for (const [name, { content, modified }] of files) {
      const file = `${path}/${name}`;
      FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      FS.writeFile(file, content, { canOwn: true });
      FS.utime(file, modified, modified);
    }
    this.#stored = new Map(this.#files(this.#root));
    this.#written.clear();
    this.changed = false;
    this.onChange = onChange;
  }

  /**
   * Copies out what has changed. Python isn't running meanwhile, so no transaction is half done.
   * @returns {{changes: Change[], putBack: () => void}}
   *   `putBack` has the same changes be taken again, if they couldn't be stored.
   */
  takeChanges() {
    const [stored, written] = [this.#stored, this.#written];
    [this.#stored, this.#written] = [new Map(this.#files(this.#root)), new Map()];
    this.changed = false;
    /** @type {Change[]} */
    const changes = [];
    for (const path of stored.keys())
      if (!this.#stored.has(path)) changes.push({ path, blocks: new Map() });
    for (const [path, node] of this.#stored) {
      const places = stored.get(path) === node ? written.get(node) : placesIn(0, node.usedBytes);
      if (places) changes.push(changeTo(path, node, places));
    }
    const putBack = () => {
      this.#stored = stored;
      for (const [node, places] of written)
        this.#written.set(node, new Set([...places, ...(this.#written.get(node) ?? [])]));
    };
    return { changes, putBack };
  }

  /**
   * @param {Node} folder
   * @returns {Generator<[string, Node]>}
   */
  *#files(folder, within = "") {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.FS.isDir(node.mode)) yield* this.#files(node, `${within}${name}/`);
      else if (!NOT_STORED.test(name)) yield [within + name, node];
    }
  }

  /**
   * Extends a node's operations, in the way that Emscripten's own IDBFS does.
   * @param {Node} node
   */
  #watched(node) {
    const { node_ops: own, stream_ops: streams } = node;
    /** @type {(operation: string) => (...given: any[]) => void} */
    const noting =
      (operation) =>
      (...given) => {
        own[operation](...given);
        this.#note();
      };
    if (this.FS.isDir(node.mode)) {
      node.node_ops = {
        ...own,
        mknod: (/** @type {any[]} */ ...given) => this.#watched(own.mknod(...given)),
        rename: noting("rename"),
        unlink: noting("unlink"),
      };
    } else if (!NOT_STORED.test(node.name)) {
      this.#note();
      node.node_ops = {
        ...own,
        setattr: (/** @type {Node} */ _, /** @type {any} */ attributes) => {
          const [before, { mtime }] = [node.usedBytes, node];
          own.setattr(node, attributes);
          // SQLite sets the owner of a file that it only reads.
          if (node.usedBytes === before && node.mtime === mtime) return;
          this.#noteWriting(node, Math.min(before, node.usedBytes), node.usedBytes);
        },
      };
      node.stream_ops = {
        ...streams,
        write: (/** @type {any[]} */ ...given) => {
          const [before, position] = [node.usedBytes, given[4]];
          const length = streams.write(...given);
          this.#noteWriting(node, Math.min(before, position), position + length);
          return length;
        },
      };
    }
    return node;
  }

  /** @type {(node: Node, start: number, end: number) => void} */
  #noteWriting(node, start, end) {
    const places = this.#written.get(node) ?? new Set();
    for (const place of placesIn(start, end)) places.add(place);
    this.#written.set(node, places);
    this.#note();
  }

  #note() {
    if (this.changed) return;
    this.changed = true;
    this.onChange();
  }
}

/** @type {(start: number, end: number) => number[]} The blocks that hold these bytes. */
function placesIn(start, end) {
  const first = Math.floor(start / BLOCK);
  return Array.from({ length: Math.ceil(end / BLOCK) - first }, (_, index) => first + index);
}

/** @type {(path: string, node: Node, places: Iterable<number>) => Change} */
function changeTo(path, node, places) {
  const size = node.usedBytes;
  const blocks = new Map();
  for (const place of places) {
    const start = place * BLOCK;
    if (start < size) blocks.set(place, node.contents.slice(start, Math.min(size, start + BLOCK)));
  }
  return { path, entry: { size, modified: node.mtime }, blocks };
}
