// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

export interface Card {
  entry: Entry;
  sides?: number;
  number?: number;
  namesake?: number;
}

export interface CollectionView {
  revision: number;
  entries: Entry[];
  can_undo: boolean;
}

export interface Column {
  heading: string;
  meaning: Meaning;
  examples: string[];
}

export interface Deck {
  cards: Card[];
  setting: Setting;
  modifiers: Modifiers;
  zombies: number | null;
  civilians: number | null;
}

export interface DeckView {
  revision: number;
  recipe: Recipe;
  deck: Deck;
  note: string;
  notes: Record<string, Record<string, string>>;
  starter: boolean;
  tags: Record<string, number>;
  shortages: string[];
  first: OddsChart;
  next: OddsChart;
  left: number;
  shown: Turned[] | null;
  told: string[];
  table: GroupOnTable[];
  log: string[];
  can_undo: boolean;
  last_step: "mix" | "play" | "rules" | null;
}

export interface EncounterChance {
  kind: Kind;
  name: string;
  figures: number;
  fraction: string;
  percent: string;
  value: number;
}

export interface Entry {
  name: string;
  count?: number;
  kind?: Kind;
  rep?: number;
  weapons?: string[];
  skills?: string[];
  tags?: string[];
  weight?: number;
  side?: "friendly" | "hostile";
  photo?: string;
  notes?: string;
  stats?: Record<string, string>;
  id?: string;
}

export interface GroupOnTable {
  group: string;
  card: Card;
  count: number;
  owned: number | null;
}

export type Headings = number | "list" | "none";

export type Kind = "civilians" | "figures" | "zombies";

export type Meaning =
  | "count"
  | "kind"
  | "name"
  | "notes"
  | "photo"
  | "rep"
  | "side"
  | "skills"
  | "skip"
  | "stat"
  | "tags"
  | "weapons"
  | "weight";

export interface Modifiers {
  zombies: number;
  civilians: number;
}

export interface OddsChart {
  kinds: EncounterChance[];
  encounters: EncounterChance[];
}

export interface Reading {
  entries: Entry[];
  notes: string[];
  doubts: Record<number, string>;
  problem: string;
  encoding: string | null;
  sheets: string[];
  sheet: string | null;
  headings: Headings;
  first_rows: [number: number, cells: string[]][];
  columns: Column[];
}

export interface ReadingChoices {
  encoding?: string | null;
  sheet?: string | null;
  headings?: number | "list" | "none" | null;
  columns?: [number | string, Meaning][];
}

export interface Recipe {
  setting: Setting;
  seed: number;
  changes: Record<string, any>;
}

export interface Setting {
  day: number;
  area: string;
  time: "day" | "evening" | "night";
  tilt: Record<string, number>;
}

export interface Turned {
  card: Card;
  verdict: "box empty" | "met" | "on the table" | "to roll" | "under one";
  face: number;
  modifier: number;
  calls: number;
  count: number;
  reshuffled: boolean;
}
