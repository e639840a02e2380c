// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

import type * as Shared from "../common/protocol.js";

export interface EventBlank {
  control: "area" | "goal" | "menu" | "name" | "number" | "people" | "text";
  first: any;
  usual: any;
  entries: MenuEntry[];
  most: number;
  suffix: string;
}

export interface EventClause {
  key: string;
  on: string[];
  menu: string;
  words: string[];
}

export interface EventForm {
  openings: EventClause[];
  clauses: Record<string, EventClause[]>;
  blanks: Record<string, EventBlank>;
  longest_name: number;
  longest_notes: number;
}

export interface FormField {
  key: string;
  label: string;
  hint: string;
  control: "choice" | "names" | "number" | "numbers" | "photo" | "ratings" | "switch" | "text";
  required: boolean;
  default: any;
  least: number;
  most: number;
  whole: boolean;
  choices: string[];
  specials: Record<string, string>;
  pool: "" | "item" | "skill";
}

export interface Kinds {
  grounds: string[];
  props: Record<string, [number, number]>;
  runs_as: Record<string, string>;
  walls: string[];
  times: string[];
  periods: string[];
  foes: string[];
  goals: string[];
  prizes: string[];
  spots: string[];
  things: Record<string, Things>;
  party: PartyList;
  deck: Record<string, string[]> | null;
  still_bands: boolean;
  undead: boolean;
  fog: boolean;
}

export interface MenuEntry {
  value: any;
  label: string;
  singular: string;
}

export interface PartyList {
  least: number;
  most: number;
  usual: Record<string, any>[];
  look: string;
}

export interface Remark {
  text: string;
  keys: (string | number)[];
  at: Shared.Point | null;
  removable: boolean;
  problem: string;
}

export interface Review {
  scenery: Shared.Scenery | null;
  unit: [number, number];
  mistakes: Remark[];
  warnings: Remark[];
  kinds: Kinds;
  forms: Record<string, FormField[]>;
  fleet: Record<string, string>;
  event_form: EventForm;
  words: Words | null;
  event_words: (Words | null)[];
  sentences: string[];
}

export interface Things {
  place: "area" | "at";
  examples: Record<string, any>[];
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
