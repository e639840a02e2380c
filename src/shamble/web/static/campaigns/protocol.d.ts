// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

import type * as Shared from "../common/protocol.js";

export interface CampaignListing {
  id: string;
  name: string;
  game: string;
  status: string;
  updated: number;
}

export interface CampaignOptions {
  house_rules: Shared.Option[];
  rules: Shared.Option[];
  players: number;
  miniatures: number;
}

export interface CampaignPage {
  name: string;
  game: string;
  step: number;
  stamp: string;
  is_host: boolean;
  view: CampaignView;
  sheet: [number, number, number, number];
  notes: Record<number, Note>;
  private: Record<number, string[]>;
  games: Record<number, string>;
  table: OpenTable | null;
  correctable: boolean;
}

export interface CampaignView {
  game: string;
  day: number;
  last_day: number;
  spare_days: number;
  turn: number;
  supplies: number;
  eaten: number;
  hungry: number;
  over: Over | null;
  places: Place[];
  roads: Shared.Point[];
  here: number;
  route: number[];
  scavenged: number[];
  party: Member[];
  candidates: Member[];
  room: boolean;
  vehicle: Vehicle | null;
  choices: Choice[];
  outing: Choice | null;
  dead: Grave[];
  journal: Entry[];
}

export interface Choice {
  kind: "dash" | "hold" | "push" | "rescue" | "rest" | "scavenge";
  place: number;
  days: number;
  day: number;
  time: "day" | "evening" | "night";
  foes: number;
  supplies: number;
  card: string;
  vehicle: string;
  title: string;
  text: string;
  reward: string;
  danger: number;
  risk: string;
  warning: string;
}

export interface Entry {
  day: number;
  place: string;
  kind:
    | "dash"
    | "hold"
    | "push"
    | "rescue"
    | "rest"
    | "scavenge"
    | "days"
    | "end"
    | "party"
    | "start";
  title: string;
  result: "lost" | "retreated" | "won" | "";
  lines: string[];
  tallies: [string, string][];
  died: string[];
  joined: string[];
  secrets: Secret[];
}

export interface Founder {
  veteran?: string;
  name?: string;
}

export interface Grave {
  id: number;
  name: string;
  day: number;
  place: string;
  fate: string;
  counter: Shared.Counter;
  kills: number;
  since: number;
}

export interface Member {
  id: number;
  seat: number;
  counter: Shared.Counter;
  sheet: Shared.Sheet;
  condition: string;
  kills: number;
  since: number;
  card: string;
}

export interface Note {
  text: string;
  photos: Photo[];
}

export interface OpenTable {
  id: string;
  status: string;
  is_over: boolean;
}

export interface Over {
  result: "lost" | "unfinished" | "won";
  reason: string;
}

export interface Photo {
  name: string;
  caption: string;
}

export interface Place {
  id: number;
  name: string;
  x: number;
  y: number;
  area: string;
  style: string;
  safe: boolean;
}

export interface Secret {
  text: string;
  about: number;
  known_to: number[];
  revealed: boolean;
}

export interface TablePlan {
  facts: [string, string][];
  cards: string[];
  friendly: string[];
  hostile: string[];
  asks: string[];
  size: [number, number];
  scenery: Shared.Scenery;
  doors: Shared.View["doors"];
  counters: Shared.Counter[];
  vehicles: Shared.VehicleView[];
  markers: Shared.Marker[];
  goal_cells: number[];
  goal_area: Shared.Point[];
}

export interface Vehicle {
  kind: string;
  name: string;
  fuel: number;
  dents: number;
}
