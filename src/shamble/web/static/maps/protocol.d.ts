// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

import type * as Shared from "../common/protocol.js";

export interface Kinds {
  grounds: string[];
  props: Record<string, [number, number]>;
  walls: string[];
  door_states: string[];
  foes: string[];
  goals: string[];
  prizes: string[];
  spots: string[];
  things: Record<string, Things>;
  deck: Record<string, string[]> | null;
  still_bands: boolean;
  undead: boolean;
  fog: boolean;
}

export interface Remark {
  text: string;
  keys: (string | number)[];
  at: Shared.Point | null;
  removable: boolean;
}

export interface Review {
  scenery: Shared.Scenery | null;
  unit: [number, number];
  mistakes: Remark[];
  warnings: Remark[];
  kinds: Kinds;
  words: Words | null;
}

export interface Things {
  place: "area" | "at";
  examples: Record<string, any>[];
  choices: Record<string, string[]>;
}

export interface UploadedPicture {
  name: string;
  width: number;
  height: number;
}

export interface Words {
  text: string;
  blurb: string;
  stock_text: string;
}
