/** What the lab's routes send. These mirror the structs in lab/reports.py and web/lab. */

/** @import { Changes } from "../common/fields.js" */
/** @import { ScenarioListing, Option } from "../common/protocol.js" */

/** @typedef {{value: number, low: number, high: number}} Estimate */
/** @typedef {{name: string, points: (Estimate | null)[]}} Series */
/**
 * @typedef {{kind: "lines" | "bars" | "grid", title: string, xs: (number | string)[],
 *   series: Series[], x_label: string, y_label: string, percent: boolean,
 *   target: number | null}} Chart
 */
/** @typedef {{headings: string[], rows: string[][]}} ReportTable */
/** @typedef {{number: number, result: string, rounds: number | null, deaths: number | null}} Example */
/**
 * @typedef {{label: string, first: number, games: number, examples: Example[],
 *   graves: [number, number, number][]}} Version
 */
/**
 * @typedef {{title: string, setup: string, changes: string[], figure: string, unit: string,
 *   headline: string, notes: string[], table: ReportTable, charts: Chart[], versions: Version[],
 *   bot: string}} LabReport
 */
/** @typedef {"sim" | "compare" | "sweep" | "balance"} Kind */
/**
 * @typedef {{kind: Kind, scenario: string, players: number, rules: Changes, games: number,
 *   seed: number | null, bot: string | null, vary: [string, string][], target: number}} Experiment
 */
/**
 * @typedef {{experiment: Experiment, report: LabReport | null, problem: string, played: number,
 *   expected: number}} RunRecord
 */
/**
 * @typedef {{id: string, kind: Kind, title: string, started: number, headline: string,
 *   changes: string[] | null}} RunListing
 */
/** @typedef {{settings: Option[], rules: Option[], bots: string[]}} RunFormOptions */
/**
 * @typedef {{title: string, working: string[], exact: boolean, chart: Chart | null,
 *   chances: {name: string, exactly: string, value: number}[]}} Explored
 */

export {};
