// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

import type * as Shared from "../common/protocol.js";

export interface Chance {
  name: string;
  exactly: string;
  value: number;
}

export interface Chart {
  kind: "bars" | "grid" | "lines";
  title: string;
  xs: (number | string)[];
  series: Series[];
  x_label: string;
  y_label: string;
  percent: boolean;
  target: number | null;
}

export interface Example {
  number: number;
  result: "lost" | "unfinished" | "won";
  rounds: number | null;
  deaths: number | null;
}

export interface Experiment {
  kind: RunKind;
  scenario: string;
  players: number | null;
  rules: Record<string, any>;
  games: number;
  seed: number | null;
  bot: string | null;
  vary: [string, string][];
  target: number;
  hand_out: string | null;
}

export interface Explored {
  title: string;
  working: string[];
  chances: Chance[];
  exact: boolean;
  chart: Chart | null;
}

export interface Finding {
  bot: string;
  games: number;
  before: Shared.Estimate;
  after: Shared.Estimate;
  difference: Shared.Estimate;
  altered: number | null;
}

export interface LabReport {
  title: string;
  setup: string;
  changes: string[] | null;
  figure: string;
  unit: string;
  headline: string;
  notes: string[];
  table: ReportTable;
  why: Section[];
  hand_outs: string[];
  opinions: Opinion[];
  charts: Chart[];
  versions: Version[];
  seed: number;
  bot: string;
  game: string;
  scenario: unknown;
  data: Record<string, any>;
  rows: Record<string, string | number | boolean | null>[];
}

export interface Opinion {
  bot: string;
  games: number;
  before: Shared.Estimate;
  after: Shared.Estimate;
  difference: Shared.Estimate;
  altered: number | null;
  stands: boolean | null;
  headline: string;
  detail: string;
  seconds: number;
  stopped: string;
}

export interface ReportTable {
  headings: string[];
  rows: string[][];
}

export interface RunFormOptions {
  settings: Shared.Option[];
  rules: Shared.Option[];
  bots: string[];
  weapons: string[];
  lab_only: string[];
}

export type RunKind = "balance" | "compare" | "sim" | "sweep";

export interface RunListing {
  id: string;
  kind: RunKind;
  title: string;
  started: number;
  headline: string;
  changes: string[] | null;
  version: number;
}

export interface RunRecord {
  experiment: Experiment;
  report: LabReport | null;
  problem: string;
  played: number;
  expected: number;
  so_far: Finding | null;
  is_running: boolean;
  second_bots: Record<string, number>;
  version: number;
}

export interface Section {
  title: string;
  table: ReportTable;
  note: string;
}

export interface Series {
  name: string;
  points: (Shared.Estimate | null)[];
}

export interface Version {
  label: string;
  changes: Record<string, any>;
  first: number;
  games: number;
  examples: Example[];
  graves: [number, number, number][];
}
