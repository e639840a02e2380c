// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

import type * as Shared from "../common/protocol.js";

export type Badge =
  "bolt" | "chain" | "drop" | "eye" | "flag" | "flame" | "pin" | "shield" | "skull" | "star";

export interface Conditions {
  manner?: "shot" | "strike" | "throw";
  by?: string;
  target?: string;
  weapon?: string;
  within?: number;
  beyond?: number;
  cover?: boolean;
  moved?: boolean;
  by_status?: string;
  target_status?: string;
  at_least?: number;
  round?: number;
  from_round?: number;
  to_round?: number;
  time?: "day" | "evening" | "night";
  die?: number;
  shows?: number;
}

export interface Draft {
  opening: Menu;
  conditions: Phrase[];
  effects: Phrase[];
  more_conditions: Pick[];
  more_effects: Pick[];
}

export interface Effects {
  to_hit?: number;
  damage?: number;
  attacks?: number;
  reroll?: boolean;
  noise?: boolean;
  who?: "attacker" | "target";
  status?: string;
  rounds?: number;
  clear?: string;
  push?: number;
  harm?: number;
  near?: number;
  foes?: number;
  kind?: string;
  arrive?: "afar" | "beside";
  ammunition?: number;
  say?: string;
}

export interface InForce {
  key: string;
  name: string;
  sentence: string;
  badge: string;
  icon: string;
  entry: any;
  like: string;
  fields: Shared.Option[];
  removal: Record<string, any> | null;
  needed_by: string[];
}

export interface Inventable {
  table: string;
  noun: string;
  like: string;
}

export interface Inventions {
  in_force: InForce[];
  shelf: Shelved[];
  statuses: string[];
  ready_statuses: string[];
  lacking: string[];
  inventable: Inventable[];
  problem: string;
}

export interface Menu {
  kind: "menu";
  key: string;
  picks: Pick[];
  chosen: number;
}

export interface Phrase {
  words: (string | Menu | TextBlank)[];
  without: Rule;
}

export interface Pick {
  label: string;
  rule: Rule;
}

export type Proposal = RuleProposal | StatusProposal | WrittenProposal | RowProposal;

export interface RowProposal {
  kind: "row";
  name?: string;
  replacing?: string;
  table: string;
  like: string;
  traits?: Record<string, any>;
}

export interface Rule {
  name: string;
  on: "attack" | "hit" | "kill" | "miss" | "move" | "reload" | "round" | "search";
  if: Conditions;
  then: Effects;
}

export interface RuleProposal {
  kind: "rule";
  name?: string;
  replacing?: string;
  rule?: Rule | null;
}

export interface Sample {
  title: string;
  before: string;
  after: string;
  shifts: Shift[];
}

export interface Shelved {
  name: string;
  blurb: string;
  on: boolean;
  switch: Record<string, any>;
  parts: string[];
}

export interface Shift {
  result: string;
  before: string;
  after: string;
}

export interface Status {
  name?: string;
  badge?: Badge;
  move?: number;
  pace?: number;
  to_hit?: number;
  damage?: number;
  cannot_attack?: boolean;
  to_be_hit?: number;
  armour?: number;
  loses_turn?: boolean;
  harm?: number;
  counts?: boolean;
}

export interface StatusMenu {
  label: string;
  picks: StatusPick[];
  chosen: number;
}

export interface StatusPick {
  label: string;
  status: Status;
}

export interface StatusProposal {
  kind: "status";
  name?: string;
  replacing?: string;
  status?: Status;
}

export interface TextBlank {
  kind: "text";
  key: string;
  value: string;
  longest: number;
}

export interface Use {
  name: string;
  offer: Shared.Offer;
}

export interface Verdict {
  key: string;
  name: string;
  edits: Record<string, any>;
  refusal: string;
  sample: Sample | null;
  notes: string[];
  draft: Draft | null;
  status_blanks: string[];
  menus: StatusMenu[];
}

export interface WrittenProposal {
  kind: "written";
  name?: string;
  replacing?: string;
  text?: string;
}
