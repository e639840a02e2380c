/** An outing with real miniatures: the briefing to lay the table from. */

import { paintCounter, paintLoot, paintMarker } from "../art/counters.js";
import { paintDoor } from "../art/doors.js";
import { keepPainted } from "../art/repainting.js";
import { paintScenery } from "../art/scenery.js";
import { call } from "../common/api.js";
import { action } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { goalRegion } from "../table/map/geometry.js";
import { GOAL, paintRegion } from "../table/map/guides.js";
import { paintPiece } from "../table/map/vehicles.js";
import { factList } from "../table/panels/parts.js";
import { CAMPAIGN } from "./client.js";
import { enterResult } from "./result.js";

/** @import { Client } from "./client.js" */
/** @import { TablePlan } from "./protocol.js" */

const PLAN_PIXELS = 1800;
const RULER_STEP = 6;
/** On a large table, a counter of its true size would be a speck. */
const LEAST_COUNTER = { usual: 1 / 3600, phone: 1 / 1900 };
const phone = matchMedia("(width <= 600px), (height <= 520px)");

/** @param {Client} client */
export async function showBriefing(client) {
  const { page } = client;
  /** @type {TablePlan} */
  const layout = await call("GET", `${CAMPAIGN}/layout`);
  const contacts = layout.cards.map((card, index) =>
    el("details", "", el("summary", "", `Contact ${index + 1}`), el("p", "", card)),
  );
  const party = page.view.party.map(({ counter, sheet, condition }) =>
    el(
      "details",
      "",
      el("summary", "", `${counter.name}: ${sheet.summary}. ${condition}.`),
      factList(sheet.facts),
    ),
  );
  const enter = () => {
    dialog.close();
    enterResult(client, page, layout);
  };
  const print = () => {
    for (const each of [...contacts, ...party]) each.open = true;
    window.print();
  };
  const dialog = openDialog(
    page.view.outing?.title ?? "",
    "briefing",
    framedPlan(layout),
    factList(layout.facts),
    contacts.length > 0 &&
      el(
        "section",
        "",
        el("h3", "", "Contacts"),
        el("small", "", "When the party first sees one of the markers, open the next of these."),
        ...contacts,
      ),
    el("section", "", el("h3", "", "The party"), ...party),
    el(
      "footer",
      "buttons",
      action("", "print", "Print", print),
      button("primary", enter, "Enter the result"),
    ),
  );
}

/** @param {() => void} begin Opens the companion, which keeps the contacts and the sheets. */
export async function showPlan(begin) {
  /** @type {TablePlan} */
  const layout = await call("GET", `${CAMPAIGN}/layout`);
  const hasWayOut = layout.goal_cells.length + layout.goal_area.length > 0;
  const advice = [
    "Follow this plan as closely as you like.",
    layout.cards.length > 0 && "When the party first sees a red marker, press “Draw an encounter”.",
    hasWayOut && "The green area is where the party is safe.",
  ];
  openDialog(
    "Lay the table",
    "briefing whole",
    framedPlan(layout, phone.matches ? LEAST_COUNTER.phone : LEAST_COUNTER.usual),
    el("div", "stack", el("p", "", advice.filter(Boolean).join(" ")), factList(layout.facts)),
    el("footer", "buttons", button("primary", begin, "The table is laid")),
  );
}

/** @type {(layout: TablePlan, leastCounter?: number) => HTMLElement} It scrolls if it is too wide. */
function framedPlan(layout, leastCounter = LEAST_COUNTER.usual) {
  const frame = { className: "plan", tabIndex: 0, role: "group", ariaLabel: "The plan" };
  return el("div", frame, plan(layout, leastCounter));
}

/** @type {(layout: TablePlan, leastCounter: number) => HTMLElement} */
function plan(layout, leastCounter) {
  const {
    size: units,
    scenery,
    doors,
    counters,
    vehicles,
    markers,
    goal_cells,
    goal_area,
  } = layout;
  const scale = PLAN_PIXELS / scenery.width;
  const canvas = el("canvas", {
    width: PLAN_PIXELS,
    height: Math.round(scale * scenery.height),
    role: "img",
    ariaLabel: "A plan of the table, with every figure where it starts",
  });
  const size = Math.max(1, scenery.width * leastCounter);
  keepPainted(canvas, (ctx) => {
    /** @type {(at: [number, number], paint: () => void) => void} */
    const enlarged = ([x, y], paint) => {
      ctx.setTransform(scale * size, 0, 0, scale * size, scale * x, scale * y);
      paint();
    };
    ctx.scale(scale, scale);
    paintScenery(ctx, scenery);
    const doorways = scenery.walls.filter(({ kind }) => kind === "door");
    for (const [door, wall] of doorways.entries())
      paintDoor(ctx, wall, doors[door], Number(doors[door] === "open"), scenery.scale);
    paintRegion(ctx, goalRegion(scenery.grid, goal_cells, goal_area), GOAL, "48");
    for (const each of vehicles)
      paintPiece(ctx, each, { counter: each.counter, at: each.counter.at, opacity: 1 }, scenery);
    for (const { kind, icon, at } of markers)
      enlarged(at, () =>
        kind === "loot" ? paintLoot(ctx, icon, 0, 0) : paintMarker(ctx, kind, 0, 0),
      );
    for (const counter of counters) enlarged(counter.at, () => paintCounter(ctx, counter, 0, 0));
    paintRulers(ctx, units);
  });
  return canvas;
}

/** @type {(ctx: CanvasRenderingContext2D, units: [number, number]) => void} */
function paintRulers(ctx, [across, down]) {
  const { width, height } = ctx.canvas;
  ctx.resetTransform();
  Object.assign(ctx, { font: "bold 26px sans-serif", textAlign: "center", textBaseline: "middle" });
  /** @type {(units: number, x: number, y: number) => void} */
  const mark = (units, x, y) => {
    ctx.fillStyle = "#f6eedcdd";
    ctx.fillRect(x - 24, y - 16, 48, 32);
    ctx.fillStyle = "#211402";
    ctx.fillText(`${units}`, x, y + 1);
  };
  for (let at = RULER_STEP; at < across; at += RULER_STEP) mark(at, (width * at) / across, 16);
  for (let at = RULER_STEP; at < down; at += RULER_STEP) mark(at, 24, (height * at) / down);
}
