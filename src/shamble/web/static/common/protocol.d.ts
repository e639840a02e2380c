// Written by scripts/browser_types.py. The Python structs describe each field.
// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too.

import type * as Art from "../art/types.js";

export interface Act {
  kind: "act";
  action: Action;
  waive?: boolean;
  id?: string;
}

export interface Action {
  figure: number;
  verb: string;
  choice?: string;
  figures?: number[];
  place?: number;
  path?: Point[];
  number?: number;
  text?: string;
  spot?: Point;
  values?: Record<string, any>;
  modifier?: number;
}

export interface Advice {
  moves: Suggestion[];
  note: string;
}

export interface Amend {
  kind: "amend";
  rules: Record<string, any>;
  id?: string;
}

export interface Answer {
  kind: "answer";
  value: string;
  id?: string;
}

export interface Arrival {
  count: number;
  name: string;
  distance: string;
  degrees: number | null;
}

export interface Assessment {
  bot: string;
  levels: Level[];
  own: Level | null;
  progress: number;
  version: number;
}

export interface Assign {
  kind: "assign";
  person: number;
  name?: string | null;
  role?: Role | null;
  seats?: number[] | null;
  real_dice?: boolean | null;
  id?: string;
}

export interface Awaited {
  kind: "dice" | "horde" | "question" | "race" | "ruling";
  person: number | null;
  figure: number | null;
}

export interface Body {
  name: string;
  parts: Part[];
  hits: Hit[];
}

export interface Candidate {
  figure: number;
  label: string;
  likely: boolean;
}

export interface ChangeDie {
  kind: "change";
  entry: number;
  die: number;
  face: number;
  id?: string;
}

export interface ChatMessage {
  kind: "said";
  text: string;
  person: number | null;
  name: string;
  to: number | null;
  roll: FreeRoll | null;
}

export interface Choice {
  value: string;
  label: string;
  hint: string;
}

export interface ChoiceSlot {
  kind: "choice";
  choices: Choice[];
}

export type Command =
  | Act
  | Answer
  | Faces
  | Default
  | Undo
  | Hand
  | Proceed
  | Reveal
  | Start
  | Seat
  | RollMoan
  | Tool
  | ChangeDie
  | Horde
  | Amend
  | Remap;

export interface CompanionOptions {
  house_rules: Option[];
  players: number;
  veterans: RosterListing[];
  miniatures: [string, string][];
}

export interface CompanionView {
  title: string;
  text: string;
  groups: FoeGroup[];
  box: string[];
  order: number[];
  figure: number | null;
}

export interface Counter {
  id: number;
  name: string;
  look: Art.Look;
  side: Art.Side;
  at: Point;
  seat: number | null;
  weapon: string;
  marks: string[];
  facing?: number;
  photo?: string;
  statuses?: string[];
  size?: string;
  vehicle?: number;
}

export interface Cue {
  kind:
    | "arrive"
    | "blast"
    | "drive"
    | "fall"
    | "hop"
    | "hurt"
    | "noise"
    | "shot"
    | "strike"
    | "throw"
    | "walk"
    | "wreck";
  points: Point[];
  counter?: Counter;
}

export interface Deal {
  dice: Die[];
  figures: number[];
}

export interface Default {
  kind: "default";
  id?: string;
}

export interface Device {
  id: string;
  name: string;
  paired: number;
}

export interface Die {
  sides: number;
  face: number;
  purpose: string;
  working: string;
  result: string;
  ours: boolean;
  good: boolean;
  need?: string;
  landing?: Landing;
}

export interface DifficultyRequest {
  scenario: string | Record<string, any>;
  players?: number | null;
  rules?: Record<string, any>;
  own?: boolean;
}

export interface Done {
  kind: "done";
  id: string;
}

export interface Ending {
  result: "lost" | "unfinished" | "won";
  reason: string;
  epilogue: Epilogue;
  luck: Luck[];
  secrets: Secret[];
}

export interface Epilogue {
  heading: string;
  roll: Fate[];
  tallies: [string, string][];
  has_secrets: boolean;
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Faces {
  kind: "faces";
  faces: number[];
  id?: string;
}

export interface Fate {
  counter: Counter;
  fate: string;
  alive: boolean;
  secret: string;
  learnt_by: Record<number, string>;
}

export interface FigureView {
  counter: Counter;
  sheet: Sheet;
  heading_for: Point | null;
}

export interface FiguresSlot {
  kind: "figures";
  candidates: Candidate[];
  most: number;
  is_list: boolean;
}

export interface FoeGroup {
  figure: number;
  count: number;
  label: string;
  marker: string;
  wounds: string;
}

export interface Forecast {
  now: Estimate;
  changed: Estimate | null;
  games: number;
  changes: string[];
  verdict: string;
  note: string;
}

export interface FormSlot {
  kind: "form";
  fields: Option[];
  resets: Record<string, string[]>;
  submit: string;
}

export interface Frame {
  entry: VisibleEntry;
  view: View;
  explored: string;
  scenery: Scenery | null;
}

export interface FreeRoll {
  sides: number | number[];
  faces: number[];
  total: number;
  dropped: number[];
  exploded: number[];
  successes: number[];
}

export interface GameListing {
  id: string;
  title: string;
  credit: string;
  palette: string;
}

export interface Gauge {
  label: string;
  value: number;
  full: number;
  sides: number;
}

export interface Hand {
  kind: "hand";
  seat: number | null;
  bot: boolean;
  planner?: boolean;
  id?: string;
}

export interface Heartbeat {
  kind: "heartbeat";
  id?: string;
}

export interface Hint {
  text: string;
  at: Point | null;
  figure: number;
}

export interface Hit {
  location: string;
  damage: number;
  stopped: number;
  critical: boolean;
}

export interface Horde {
  kind: "horde";
  mode: HordeMode;
  id?: string;
}

export type HordeMode = "auto" | "hand" | "tap";

export interface HouseRuleList {
  sets: NamedChanges[];
  rows: NamedChanges[];
  problems: string[];
}

export interface Landing {
  figure: number;
  body: "person" | "zombie";
  location: "arms" | "head" | "legs" | "torso";
}

export interface Level {
  name: string;
  foes: number;
  games: number;
  win_rate: Estimate;
}

export interface Link {
  url: string;
  qr: string;
}

export interface Links {
  links: Link[];
  problem: string;
}

export interface Lobby {
  table: string;
  name: string;
  game: string;
  palette: string;
  places: Place[];
  seated: boolean;
  is_tv: boolean;
  has_map: boolean;
  host: string;
  gm: string | null;
  guests: string[];
}

export interface Luck {
  label: string;
  sides: number;
  faces: number[];
  good: number;
}

export interface Marker {
  kind: Art.MarkerKind | "loot";
  at: Point;
  label: string;
  icon: string;
  sought: boolean;
}

export interface Member {
  id: number;
  name: string;
  role: Role;
  seats: number[];
  claimed: number[];
  real_dice: boolean;
  present: boolean;
  is_tv: boolean;
}

export interface Members {
  kind: "members";
  people: Member[];
  chair: number;
}

export type Message =
  | Welcome
  | Update
  | Members
  | TableMoved
  | PreviewReply
  | Toolbox
  | Pinged
  | RaceStatus
  | ChatMessage
  | Done
  | Refused
  | PulseReply
  | PlaceWanted;

export interface Moan {
  at: number;
  face: number;
}

export interface Moment {
  revision: number;
  round: string;
  text: string;
}

export interface NamedChanges {
  name: string;
  changes: Record<string, any>;
}

export interface NumberSlot {
  kind: "number";
  label: string;
  most: number;
  default: number;
  sides: number;
}

export interface Offer {
  action: Action;
  label: string;
  icon: string;
  hint: string;
  slots: Slot[];
  objection: string;
  free: boolean;
  minor: boolean;
  at: Point | null;
  previewed: boolean;
}

export interface Option {
  key: string;
  default: boolean | number | string | number[];
  source: "author" | "ruling";
  label: string;
  group: string;
  least?: number;
  most?: number;
  choices?: string[];
}

export interface Outing {
  campaign: string;
  counted: boolean;
}

export interface PaintedBuilding {
  x: number;
  y: number;
  w: number;
  h: number;
  floor: Art.Ground;
  name: string;
}

export interface PaintedGrid {
  kind: Art.Grid["kind"];
  cells: Point[];
  centres: Point[];
}

export interface PaintedPatch {
  x: number;
  y: number;
  w: number;
  h: number;
  ground: Art.Ground;
}

export interface PaintedPicture {
  x: number;
  y: number;
  w: number;
  h: number;
  name: string;
}

export interface PaintedProp {
  x: number;
  y: number;
  w: number;
  h: number;
  kind: Art.PropKind;
  angle: number;
}

export interface Part {
  location: string;
  left: number;
  full: number;
  armour: number;
  disabled: boolean;
}

export interface PathSlot {
  kind: "path";
  near: Point[][];
  far: Point[][];
}

export interface PickSlot {
  kind: "pick";
  key: string;
  label: string;
  choices: Choice[];
  default: string;
}

export interface Ping {
  kind: "ping";
  at: Point;
  id?: string;
}

export interface Pinged {
  kind: "ping";
  at: Point;
  person: number;
}

export interface Place {
  seat: number;
  counter: Counter;
  summary: string;
  taken_by: string | null;
}

export interface PlaceSlot {
  kind: "place";
  near: number[];
  far: number[];
}

export interface PlaceWanted {
  kind: "wanted";
  person: number;
  number: string;
  device: string;
}

export type Point = [number, number];

export interface Preview {
  title: string;
  lines: string[];
  warning: string;
  path: Point[];
  blast: Point[];
  tape: string;
  beyond: Point[];
  caught: Point[];
  instead: Action | null;
  split: number[];
  need?: string;
}

export interface PreviewReply {
  kind: "preview";
  action: Action;
  preview: Preview | null;
  objection: string;
  waivable: boolean;
  labels: [number[], string][];
  form: Option[];
}

export interface PreviewRequest {
  kind: "preview";
  action: Action;
  tool?: boolean;
  aims?: number[][];
  id?: string;
}

export interface Proceed {
  kind: "proceed";
  id?: string;
}

export interface Pulse {
  kind: "pulse";
  id?: string;
}

export interface PulseReply {
  kind: "pulse";
}

export interface Question {
  purpose: string;
  figure: number;
  text: string;
  choices: Choice[];
  default: string;
  die: Die | null;
  deal: Deal | null;
  race: Race | null;
  lines: string[];
  for_gm: boolean;
}

export interface Race {
  sides: number;
  faces: number[];
  order: number[];
  moans: Moan[];
}

export interface RaceStatus {
  kind: "race";
  starts_in: number;
  seated: number;
  moans: number[];
  dice: number;
  moaner: number | null;
}

export interface RealDie {
  purpose: string;
  sides: number;
}

export interface Refused {
  kind: "refused";
  reason: string;
  id: string;
}

export interface Remap {
  kind: "remap";
  map: Record<string, any>;
  goal?: Record<string, any> | null;
  waves?: any[] | null;
  id?: string;
}

export interface Report {
  text?: string;
  tone?: "bad" | "good" | "heading" | "news" | "plain" | "story";
  die?: Die;
  cue?: Cue;
  body?: Body;
  dice?: Die[];
  crowd?: [string, string];
  only_for?: number;
  cover?: string;
  title?: string;
  arrival?: Arrival;
  turned?: Record<string, any>[];
}

export type Request =
  | Act
  | Answer
  | Faces
  | Default
  | Undo
  | Hand
  | Proceed
  | Reveal
  | Start
  | Seat
  | RollMoan
  | Tool
  | ChangeDie
  | Horde
  | Amend
  | Remap
  | PreviewRequest
  | Tools
  | Say
  | Ping
  | Assign
  | Revoke
  | Pulse
  | Heartbeat;

export interface Reveal {
  kind: "reveal";
  figure: number;
  id?: string;
}

export interface Revoke {
  kind: "revoke";
  person: number;
  keep_tvs?: number[];
  id?: string;
}

export type Role = "gm" | "player" | "spectator" | "zombies";

export interface RollMoan {
  kind: "moan";
  id?: string;
}

export interface RosterListing {
  id: string;
  game: string;
  name: string;
  summary: string;
  kept_from: string;
  kept_at: number;
}

export interface SavedGame {
  id: string;
  name: string;
  game: string;
  title: string;
  status: string;
  updated: number;
}

export interface Say {
  kind: "say";
  text: string;
  to?: number | null;
  id?: string;
}

export interface ScenarioDetails {
  scenery: Scenery;
  options: Option[];
  foes: number[];
  most_foes: number;
}

export interface ScenarioList {
  games: GameListing[];
  scenarios: ScenarioListing[];
  problems: string[];
}

export interface ScenarioListing {
  id: string;
  game: string;
  title: string;
  blurb: string;
  goal: string;
  players: number;
  has_notes: boolean;
}

export interface Scenery {
  palette: Art.Scenery["palette"];
  time: "day" | "evening" | "night" | null;
  period: "frontier" | "future" | "medieval" | "modern" | "vintage" | null;
  scale: number;
  width: number;
  height: number;
  ground: Art.Ground;
  patches: PaintedPatch[];
  buildings: PaintedBuilding[];
  walls: Wall[];
  props: PaintedProp[];
  grid: PaintedGrid;
  picture: PaintedPicture | null;
}

export interface Script {
  notes: string;
  events: ScriptedEvent[];
}

export interface ScriptedEvent {
  name: string;
  sentence: string;
  story: string;
  notes: string;
  state: "fired" | "held" | "waiting";
  status: string;
  offers: Offer[];
}

export interface Seat {
  kind: "seat";
  die: number;
  face: number;
  id?: string;
}

export interface Secret {
  figure: number;
  known: string;
  may_reveal: boolean;
}

export interface Sheet {
  name: string;
  summary: string;
  facts: [string, string][];
  note: string;
  gauges: Gauge[];
  body: Body | null;
}

export type Slot =
  | ChoiceSlot
  | PickSlot
  | FiguresSlot
  | PlaceSlot
  | PathSlot
  | NumberSlot
  | TextSlot
  | SpotSlot
  | FormSlot;

export interface SpotSlot {
  kind: "spot";
  label: string;
  default: Point;
}

export interface Start {
  kind: "start";
  id?: string;
}

export interface Suggestion {
  action: Action;
  offer: number;
  title: string;
  reasons: string[];
}

export interface TableMoved {
  kind: "moved";
  table: string;
  name: string;
}

export interface TapedDie {
  die: number;
  purpose: string;
  figure: number;
  sides: number;
  face: number;
  roller: string;
  outcome: string;
}

export interface TextSlot {
  kind: "text";
  label: string;
  longest: number;
  value: string;
  example: string;
}

export interface Tool {
  kind: "tool";
  action: Action;
  id?: string;
}

export interface Toolbox {
  kind: "tools";
  figure: number;
  offers: Offer[];
}

export interface Tools {
  kind: "tools";
  figure: number;
  id?: string;
}

export interface Undo {
  kind: "undo";
  id?: string;
}

export interface Update {
  kind: "update";
  revision: number;
  log: VisibleEntry[];
  view: View;
  explored: string;
  waiting: number[];
  freely: boolean;
  offers: Record<number, Offer[]>;
  foe_offers: Record<number, Offer[]>;
  awaited: Awaited | null;
  question: Question | null;
  roll: WantedDice | null;
  roll_needs: Record<string, string>;
  race: RaceStatus | null;
  bots: number[];
  planners: number[];
  horde: HordeMode;
  busy: boolean;
  undo: string | null;
  ending: Ending | null;
  scenery?: Scenery;
}

export interface VehicleView {
  counter: Counter;
  sheet: Sheet;
  heading_for: Point | null;
  length: number;
  width: number;
}

export interface View {
  round: string;
  clock: string;
  goal: string;
  progress: string;
  figures: FigureView[];
  markers: Marker[];
  doors: Art.DoorState[];
  goal_cells: number[];
  sight: string;
  goal_area: Point[];
  hints: Hint[];
  vehicles: VehicleView[];
  script?: Script;
  companion?: CompanionView;
}

export interface VisibleEntry {
  revision: number;
  reports: Report[];
  restores?: number;
  tape?: TapedDie[];
  only_undoes?: boolean;
}

export interface Wall {
  kind: Art.WallKind;
  a: Point;
  b: Point;
}

export interface WantedDice {
  figure: number;
  dice: RealDie[];
}

export interface Welcome {
  kind: "welcome";
  name: string;
  game: string;
  game_id: string;
  words: Words;
  scenery: Scenery;
  house_rules: Option[];
  usual_rules: Record<string, any>;
  scenario_rules: string[];
  models: Record<string, string>;
  you: number | null;
  members: Members;
  talk: ChatMessage[];
  update: Update;
  moved: TableMoved | null;
  outing: Outing | null;
  companion: boolean;
}

export interface Words {
  foe: string;
  foes: string;
  horde: string;
  undead: boolean;
}
