import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ANN, BOB, FAR, figures, NEAR, ODDS, offer, play, shoot, usualOffers } from "./table.js";

const BOTH = { offers: { [ANN]: usualOffers(ANN), [BOB]: usualOffers(BOB) } };

test("a shot that is lined up outlasts someone else's move, with fresh odds", () => {
  const page = play().tap(FAR).reply({ title: "33%" }).suspend();
  equal(page.dock, null);
  deepEqual(page.map.targets, []);
  equal(page.update().reply({ title: "17%" }).summary.title, "17%");
  deepEqual(page.tap(FAR).sent[0].action.figures, [FAR]);
});

test("a commit that was waiting is dropped when the game moves on", () => {
  const page = play().tap(FAR).tap(FAR).suspend().reply().update().reply();
  deepEqual([page.mode, page.sent], ["drafting", []]);
});

test("when the target dies a tapped shot is over, and a picked one wants another", () => {
  const map = `
    A . . . . f
    B . . . . .`;
  equal(play().tap(NEAR).update({ map }).mode, "idle");
  equal(play().pick("Shoot").update({ map }).summary.title, "Shoot: tap a figure");
});

test("a shot that the rules come to forbid is dropped, except for the GM", () => {
  const offers = { [ANN]: [{ ...shoot(ANN), objection: "The gun is empty." }] };
  equal(play().tap(NEAR).update({ offers }).mode, "idle");
  equal(play({ isGm: true }).tap(NEAR).update({ offers }).mode, "drafting");
});

test("Ann's shot doesn't pass to Bob", () => {
  const page = play()
    .tap(NEAR)
    .update({ offers: { [BOB]: usualOffers(BOB) } });
  deepEqual([page.mode, page.actor], ["idle", BOB]);
});

test("what was sent shows until the update, and isn't lined up again", () => {
  const page = play().tap(NEAR).reply({ title: "50%" }).tap(NEAR);
  deepEqual([page.mode, page.summary.title], ["sent", "50%"]);
  equal(page.input("changeNumber", { by: 1 }).update().mode, "idle");
});

test("a key that is pressed just after a commit doesn't keep the shot lined up", () => {
  const page = play({ offers: { [ANN]: [offer(ANN, "shoot", [figures(ODDS, 3)])] } });
  page.tap(NEAR).reply().input("commit").input("split");
  equal(page.update().mode, "idle");
});

test("a late preview doesn't send an action again", () => {
  const page = play().tap(NEAR).input("cancel").tap(NEAR).tap(NEAR).reply().reply();
  deepEqual([page.mode, page.sent.length], ["sent", 1]);
});

test("a refused shot comes back, even though someone else's move had cleared it", () => {
  const page = play().tap(NEAR).tap(NEAR).reply().update().refuse().reply();
  equal(page.summary.figure.counter.id, NEAR);
  equal(page.sent.length, 1);
});

test("a refused shot doesn't replace a newer one", () => {
  const page = play().tap(NEAR).reply().tap(NEAR).update().tap(FAR).refuse();
  equal(page.summary.figure.counter.id, FAR);
});

test("where the order is free, a tap or a key chooses who acts, and an update keeps them", () => {
  const page = play(BOTH);
  deepEqual(page.map.ready, [[0, 100]]);
  equal(page.tap(BOB).update().actor, BOB);
  equal(page.input("nextActor").actor, ANN);
});

test("an undo goes back to whoever was chosen, if they can act", () => {
  equal(play(BOTH).input("preferActor", { actor: BOB }).update().actor, BOB);
  equal(play().input("preferActor", { actor: BOB }).update().actor, ANN);
});

test("the tutorial's first hint chooses the figure, and whoever is tapped instead has their own", () => {
  const hints = [
    { text: "Move Bob.", figure: BOB, at: [100, 100] },
    { text: "Move Ann.", figure: ANN, at: [200, 0] },
  ];
  const page = play({ ...BOTH, view: { hints } });
  deepEqual([page.actor, page.map.hint], [BOB, [100, 100]]);
  page.tap(ANN).update();
  deepEqual([page.actor, page.map.hint], [ANN, [200, 0]]);
});
