import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ANN, BOB, FAR, NEAR, offer, play } from "./table.js";

const whichZombie = { figure: ANN, choices: [{ value: `${NEAR}` }, { value: `${FAR}` }] };

test("a turn has a card for each offer but the minor free ones", () => {
  const rename = offer(ANN, "rename", [], { free: true, minor: true });
  const reload = offer(ANN, "reload", [], { minor: true });
  const { turn } = play({ offers: { [ANN]: [rename, reload] } }).dock;
  deepEqual(turn.offers, [reload]);
});

test("in someone else's turn, the dock says whose, and a figure can be looked at", () => {
  const page = play({ offers: {}, waiting: [BOB] });
  deepEqual([page.dock.kind, page.dock.figure.sheet.name], ["waiting", "Bob"]);
  equal(page.tap(NEAR).summary.title, "Near zombie");
  equal(page.update().dock.kind, "waiting");
});

test("a question about figures is answered by a tap on one of them", () => {
  const page = play({ offers: {}, question: whichZombie });
  deepEqual([page.dock.kind, page.labels], ["question", ["A", "B"]]);
  deepEqual(page.tap(BOB).tap(FAR).effects("answer"), [{ kind: "answer", value: `${FAR}` }]);
});

test("a tap doesn't answer when dice are to be dealt out, or while ruling", () => {
  const deal = { ...whichZombie, deal: { figures: [NEAR, FAR] } };
  deepEqual(play({ question: deal }).tap(FAR).effects("answer"), []);
  const gm = play({ ruling: true, question: whichZombie }).tap(FAR);
  deepEqual([gm.dock.kind, gm.effects("answer")], ["tools", []]);
});

test("a race is run by the one who is awaited, and watched by the rest, the GM too", () => {
  const racing = { offers: {}, question: { choices: [], race: {} }, race: { seated: 0 } };
  equal(play(racing).dockOf({ isAwaited: true }).kind, "ownRace");
  equal(play(racing).dockOf({ isAwaited: false }).kind, "othersRace");
  equal(play({ ...racing, ruling: true }).dockOf({ isAwaited: false }).kind, "othersRace");
});

test("real dice are asked for", () => {
  const { dock } = play({ offers: {}, roll: { figure: BOB, dice: [] } });
  deepEqual([dock.kind, dock.figure.sheet.name], ["dice", "Bob"]);
});

test("the bot plays on only if it has every seat, and nobody has to move the horde", () => {
  const dockWith = (settings) => play({ offers: {}, ...settings }).dock.kind;
  equal(dockWith({ bots: [0, 1] }), "bots");
  equal(dockWith({ bots: [0] }), "waiting");
  equal(dockWith({ bots: [0, 1], awaited: { kind: "horde" } }), "waiting");
});

test("the ending comes before anything that was lined up", () => {
  equal(
    play()
      .tap(NEAR)
      .update({ ending: { reason: "Dawn." } }).dock.kind,
    "ending",
  );
});
