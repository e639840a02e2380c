/** What taps and drags on the map do, with the tool in hand. Points are in columns and rows. */

import { toast } from "../common/dom.js";
import { distance, nearest } from "../table/map/geometry.js";
import { canRemove, canTurn, isCut, move, put, remove, reshape, turn } from "./edits.js";
import { forgetDeleted } from "./names.js";
import { Snapping } from "./snapping.js";
import { areaBetween, outline, thingAt, thingsUnder } from "./things.js";

/** @import { Point } from "../common/protocol.js" */
/** @import { Thing } from "./things.js" */
/** @import { Tool } from "./tools.js" */
/** @import { Draft, Keys } from "./types.js" */
/** @import { DraftHistory } from "./draft-history.js" */
/** @typedef {(draft: Draft, to: Point) => Keys | undefined} Drag It gives what it made or moved. */

const TAPPED_SIDE = 3;

/** It sends `change` when the tool or the selection changes. */
export class ToolInput extends EventTarget {
  choice = "";
  /** @type {Point | null} The last corner of a wall that is being tapped out. */
  anchor = null;
  /** @type {{draft: Draft, keys?: Keys} | null} What letting go would leave. */
  preview = null;
  /** @type {Keys | undefined} */
  #keys;
  /** @type {{tool: Tool, keys?: Keys} | undefined} What to go back to, while a tool is borrowed. */
  #previous;

  /**
   * @param {DraftHistory} draftHistory
   * @param {Tool} tool
   * @param {boolean} isInPlay Whether the draft is the map of a game that is under way.
   */
  constructor(draftHistory, tool, isInPlay) {
    super();
    this.isInPlay = isInPlay;
    this.draftHistory = draftHistory;
    this.tool = tool;
    // A picture's walls don't follow our grid.
    this.snapping = new Snapping(
      draftHistory.review.scenery.grid.kind,
      !draftHistory.draft.map.picture,
    );
  }

  /** They may lead to something that has no place, such as an event or one of the party. */
  get keys() {
    return this.#keys;
  }

  get #kinds() {
    return this.draftHistory.review.kinds;
  }

  get selected() {
    return this.#keys && thingAt(this.draftHistory.draft, this.#keys);
  }

  /** @type {(tool: Tool, choice?: string) => void} */
  take(tool, choice = tool.choices?.[0] ?? "") {
    this.#previous = undefined;
    this.tool = tool;
    this.choice = choice;
    this.select();
  }

  /** @type {(hint: string, draws: Tool["draws"], make: Tool["make"]) => void} Until it has made one thing. */
  borrow(hint, draws, make) {
    this.#previous ??= { tool: this.tool, keys: this.#keys };
    this.tool = { id: "borrowed", label: "", icon: "", hint, draws, make };
    this.select();
  }

  /** Gives back a borrowed tool unused, or else lets go of the selection. */
  cancel() {
    const { tool = this.tool, keys } = this.#previous ?? {};
    [this.tool, this.#previous] = [tool, undefined];
    this.select(keys);
  }

  /** @type {(keys?: Keys, anchor?: Point | null) => void} */
  select(keys, anchor = null) {
    this.#keys = keys;
    this.anchor = anchor;
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(at: Point, reach: number) => void} */
  tap(at, reach) {
    const { snapping, draftHistory } = this;
    const { draws } = this.tool;
    if (!draws || draws === "existing") {
      const under = thingsUnder(draftHistory.draft, draftHistory.review, at, reach);
      if (draws) return this.commit((draft) => this.#make(draft, under));
      const next = under.findIndex(({ keys }) => `${keys}` === `${this.#keys}`) + 1;
      return this.select(under[next]?.keys);
    }
    if (draws === "line") return this.#tapCorner(snapping.wallEnd(draftHistory.draft, at, reach));
    const cut = draws === "opening" && snapping.opening(draftHistory.draft, at, Math.max(1, reach));
    if (draws === "opening" && !cut) return toast("Tap a wall, or drag across a gap.");
    const corner = snapping.corner([at[0] - TAPPED_SIDE / 2, at[1] - TAPPED_SIDE / 2]);
    const places = {
      area: [...corner, TAPPED_SIDE, TAPPED_SIDE],
      opening: { at: cut },
      prop: snapping.corner(at, Math.min(0.5, snapping.step)),
      spot: snapping.centre(at),
    };
    this.commit((draft) => this.#make(draft, places[draws]));
  }

  /** @type {(from: Point, reach: number, byTouch: boolean) => Drag | undefined} With none, it pans. */
  drag(from, reach, byTouch) {
    const { snapping, draftHistory, selected } = this;
    const { draws } = this.tool;
    if (draws && this.#previous && draws !== "area") return;
    if (draws === "area") {
      const a = snapping.corner(from);
      return (draft, to) => {
        const [x, y, ...sides] = areaBetween(a, snapping.corner(to));
        return this.#make(draft, [x, y, ...sides.map((side) => side || 1)]);
      };
    }
    if (draws === "line" || draws === "opening") {
      const a = snapping.wallEnd(draftHistory.draft, from, reach);
      return (draft, to) => {
        const b = snapping.wallEnd(draft, to, reach);
        if (!distance(a, b)) return;
        return this.#make(draft, draws === "line" ? [a, b] : { at: a, to: b });
      };
    }
    const handles = selected && selected.shape !== "spot" ? outline(selected) : [];
    const handle = nearest(handles, (each) => each, from, reach);
    if (selected && handle) return this.#reshaping(selected, handle, reach);
    const under = thingsUnder(draftHistory.draft, draftHistory.review, from, reach);
    // A finger that pans mustn't move things, but a mouse can pick up a small one at once.
    const small = !byTouch && under[0]?.shape === "spot" ? under[0] : undefined;
    const held = under.find(({ keys }) => `${keys}` === `${this.#keys}`) ?? small;
    return held && this.#moving(held, from);
  }

  /** @type {(edit: (draft: Draft) => Keys | undefined, anchor?: Point) => void} */
  commit(edit, anchor) {
    let keys;
    this.draftHistory.change((draft, before) => {
      keys = edit(draft);
      const news = forgetDeleted(draft, before);
      if (news) toast(news);
    });
    if (this.#previous && !keys) return;
    this.tool = this.#previous?.tool ?? this.tool;
    this.#previous = undefined;
    this.select(keys, anchor);
  }

  /** @type {(dx: number, dy: number) => void} */
  nudge(dx, dy) {
    const { selected, snapping } = this;
    if (!selected) return;
    this.draftHistory.change((draft) =>
      move(draft, selected, [dx * snapping.step, dy * snapping.step], this.#kinds),
    );
  }

  turn() {
    const { selected, snapping } = this;
    if (!selected || !canTurn(selected)) return;
    this.draftHistory.change((draft) => turn(draft, selected, snapping, this.#kinds));
    this.select(selected.keys);
  }

  remove() {
    const { selected } = this;
    if (!selected || !canRemove(selected)) return;
    // Something of an event's leads back to the event.
    const owner = selected.keys[0] === "events" ? selected.keys.slice(0, 2) : undefined;
    this.commit((draft) => {
      remove(draft, selected);
      return owner;
    });
  }

  /** @type {(draft: Draft, place: unknown) => Keys | undefined} */
  #make(draft, place) {
    return this.tool.make?.(draft, place, this.choice);
  }

  /** @param {Point} corner */
  #tapCorner(corner) {
    const { anchor, selected } = this;
    if (!anchor) return this.select(undefined, corner);
    if (!distance(anchor, corner)) return this.select(this.#keys);
    if (!selected) return this.commit((draft) => this.#make(draft, [anchor, corner]), corner);
    const line = [...selected.points, corner];
    this.draftHistory.change((draft) => put(draft, [...selected.keys, "line"], line));
    this.select(selected.keys, distance(line[0], corner) ? corner : null);
  }

  /** @type {(thing: Thing, handle: Point, reach: number) => Drag} */
  #reshaping(thing, handle, reach) {
    const { snapping } = this;
    return (draft, to) => {
      const end = thing.shape === "line" ? snapping.wallEnd(draft, to, reach) : snapping.corner(to);
      reshape(draft, thing, handle, end, snapping);
      return thing.keys;
    };
  }

  /** @type {(thing: Thing, from: Point) => Drag} */
  #moving(thing, from) {
    const { snapping } = this;
    const [[x, y]] = thing.points;
    const step = thing.sort === "props" ? Math.min(0.5, snapping.step) : snapping.step;
    return (draft, to) => {
      const by = [to[0] - from[0], to[1] - from[1]];
      const [dx, dy] = by.map((length) => Math.round(length / step) * step);
      /** @type {Point} */
      let end = [x + dx, y + dy];
      if (isCut(thing)) end = snapping.opening(draft, to, Infinity) ?? end;
      else if (thing.shape === "spot" && thing.sort !== "props") end = snapping.centre(to);
      move(draft, thing, [end[0] - x, end[1] - y], this.#kinds);
      return thing.keys;
    };
  }
}
