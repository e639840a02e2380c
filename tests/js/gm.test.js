import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ANN, BOB, FAR, figures, move, NEAR, ODDS, offer, play, SPOT, tool } from "./table.js";

const WHOLE_GAME = -1;
const BAND = { kind: "number", label: "Zombies", most: 20, default: 4, sides: 0 };
const dropBand = tool(WHOLE_GAME, "band", [BAND, SPOT]);

test("while ruling, a tap on a figure brings up its tools, for as long as it is there", () => {
  const page = play({ ruling: true }).tap(NEAR).update();
  deepEqual([page.dock.kind, page.dock.figure.counter.id], ["tools", NEAR]);
  equal(page.update({ map: "A B" }).mode, "idle");
});

test("a band is counted, and dropped with one tap", () => {
  const page = play({ ruling: true }).input("pick", { offer: dropBand });
  page.input("changeNumber", { by: 2 }).tapGround([420.3, 80]).reply();
  const action = { figure: WHOLE_GAME, verb: "band", number: 6, spot: [420, 80] };
  deepEqual(page.sent, [{ kind: "tool", action }]);
  equal(page.dock.kind, "tools");
});

test("a player's move doesn't stop a band from being dropped", () => {
  const page = play({ ruling: true }).input("pick", { offer: dropBand }).tapGround([400, 100]);
  equal(page.suspend().reply().update().reply().sent.length, 1);
});

test("a card that is dragged onto the map goes there once its form is filled in", () => {
  const add = tool(WHOLE_GAME, "add", [{ kind: "form" }, SPOT]);
  const page = play({ ruling: true }).input("pick", { offer: add, droppedAt: [200, 100] });
  page.fillIn({ values: { name: "Cy" } }).reply();
  const action = { figure: WHOLE_GAME, verb: "add", values: { name: "Cy" }, spot: [200, 100] };
  deepEqual(page.sent, [{ kind: "tool", action }]);
});

test("to kill several, taps add and remove figures, and a miss loses nothing", () => {
  const kill = tool(WHOLE_GAME, "kill", [figures({ ...ODDS, [BOB]: "" }, 3)]);
  const page = play({ ruling: true }).input("pick", { offer: kill });
  deepEqual(page.summary.lines, ["0 chosen"]);
  page.tap(NEAR).tap(BOB).tap(FAR).tap(BOB).tapGround([100, 100]).reply().reply();
  deepEqual(page.input("nextTarget", { step: 1 }).summary.lines, ["2 chosen"]);
  deepEqual(page.input("commit").sent[0].action.figures, [NEAR, FAR]);
});

test("a check is shown first, so that it can take a modifier", () => {
  const offer = { ...tool(ANN, "check"), previewed: true };
  const page = play({ ruling: true }).input("pick", { offer });
  equal(page.reply().summary.modifier, 0);
  page.input("changeModifier", { by: 1 }).reply().input("commit");
  deepEqual(page.sent, [{ kind: "tool", action: { figure: ANN, verb: "check", modifier: 1 } }]);
});

test("only the GM has a modifier, and not for a move", () => {
  equal(play().tap(NEAR).summary.modifier, undefined);
  equal(play({ isGm: true }).tap(NEAR).summary.modifier, 0);
  equal(play({ isGm: true }).tapGround([100, 0]).summary.modifier, undefined);
});

test("the GM allows a forbidden shot, at the nearest foe", () => {
  const objection = "Ann isn't ready.";
  const offers = { [ANN]: [offer(ANN, "shoot", [figures({})], { objection })] };
  const page = play({ isGm: true, offers }).pick("Shoot").reply({ objection, waivable: true });
  deepEqual(page.summary.commit, { label: "Allow it", icon: "crown", waive: true });
  const action = { figure: ANN, verb: "shoot", figures: [NEAR] };
  deepEqual(page.input("commit", { waive: true }).sent, [{ kind: "act", action, waive: true }]);
});

test("some objections can't be waived", () => {
  const page = play({ isGm: true }).tap(NEAR).reply({ objection: "There is no gun." });
  equal(page.summary.commit, undefined);
});

test("swapping between playing and ruling drops what was lined up", () => {
  const page = play({ isGm: true }).tap(NEAR).update({ ruling: true });
  deepEqual([page.mode, page.actor], ["idle", undefined]);
  page.input("pick", { offer: dropBand }).update({ ruling: false });
  deepEqual([page.mode, page.actor], ["idle", ANN]);
});

test("a refused tool comes back, unless the GM has gone on to play", () => {
  const dropped = () =>
    play({ ruling: true })
      .input("pick", { offer: dropBand, droppedAt: [0, 0] })
      .reply();
  const page = dropped().refuse().reply();
  deepEqual([page.mode, page.sent.length], ["drafting", 1]);
  equal(dropped().update({ ruling: false }).refuse().mode, "idle");
});

test("a zombie is played by hand, and its actions go as tools", () => {
  const bite = offer(FAR, "bite", [figures({ [ANN]: "17%" })]);
  const page = play({ offers: {}, foe_offers: { [NEAR]: [move(NEAR)], [FAR]: [bite] } });
  deepEqual([page.actor, page.dock.turn.foesLeft], [NEAR, 2]);
  deepEqual(page.tap(FAR).labels, ["17%"]);
  page.tap(ANN).reply().tap(ANN);
  equal(page.effects("preview")[0].tool, true);
  deepEqual(page.sent, [{ kind: "tool", action: { figure: FAR, verb: "bite", figures: [ANN] } }]);
});
