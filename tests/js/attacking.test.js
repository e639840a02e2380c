import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ANN, BOB, BULLETS, FAR, figures, NEAR, ODDS, offer, play, shoot } from "./table.js";

const shot = (slots) => ({ figure: ANN, verb: "shoot", ...slots });
const withOffers = (...offers) => ({ offers: { [ANN]: offers } });
const withRifle = () => play(withOffers(offer(ANN, "shoot", [figures(ODDS, 3)])));
const SPLIT = [NEAR, NEAR, FAR];
const LOCATION = { kind: "choice", choices: [{ value: "head", label: "Head" }] };

test("one tap on a zombie shows the odds, and another shoots", () => {
  const page = play();
  deepEqual(page.labels, ["50%", "33%"]);
  page.tap(FAR).reply({ title: "Hit on 2 or less" });
  equal(page.summary.title, "Hit on 2 or less");
  deepEqual(page.sent, []);
  page.tap(FAR);
  deepEqual(page.sent, [{ kind: "act", action: shot({ figures: [FAR] }) }]);
});

test("a second tap that beats the preview waits for it", () => {
  const page = play().tap(NEAR).tap(NEAR);
  deepEqual(page.sent, []);
  equal(page.reply().sent.length, 1);
});

test("a commit that is waiting doesn't follow the aim to another target", () => {
  const page = play().tap(NEAR).tap(NEAR).tap(FAR).reply().reply();
  deepEqual(page.sent, []);
  equal(page.summary.figure.counter.id, FAR);
});

test("a zombie that can't be shot says why, and isn't shot", () => {
  const page = play(withOffers(offer(ANN, "shoot", [figures({ [NEAR]: "50%" })])));
  page.tap(FAR).reply({ objection: "Out of range.", waivable: true });
  equal(page.summary.title, "Far zombie");
  equal(page.summary.warning, "Out of range.");
  equal(page.summary.commit, undefined);
  page.tap(FAR);
  deepEqual([page.toasts, page.sent], [["Out of range."], []]);
});

test("with no attack to make, a tap on a zombie shows whom it is after", () => {
  const page = play(withOffers(offer(ANN, "wait"))).tap(NEAR);
  equal(page.mode, "inspecting");
  equal(page.summary.hasDetails, true);
  equal(page.map.pursuit.join(" to "), "300,0 to 0,0");
});

test("a bare tap never aims at a friend, but a card can", () => {
  const page = play(withOffers(offer(ANN, "bandage", [figures({ [BOB]: "" })])));
  equal(page.tap(BOB).mode, "inspecting");
  deepEqual(page.pick("Bandage").previewed, { figure: ANN, verb: "bandage", figures: [BOB] });
});

test("the card aims at the nearest likely target", () => {
  const map = `
    A f . n . .
    B . . . . .`;
  deepEqual(play({ map }).pick("Shoot").previewed.figures, [FAR]);

  const slot = figures(ODDS);
  slot.candidates[0].likely = false;
  deepEqual(play(withOffers(offer(ANN, "shoot", [slot]))).pick("Shoot").previewed.figures, [FAR]);
});

test("the next target goes round, either way", () => {
  const page = play();
  const aimAfter = (step) => page.input("nextTarget", { step }).summary.figure.counter.id;
  deepEqual([1, 1, 1, -1].map(aimAfter), [NEAR, FAR, NEAR, FAR]);
});

test("bullets stay between one and what the gun holds", () => {
  const page = play(withOffers(shoot(ANN, BULLETS))).tap(NEAR);
  equal(page.input("changeNumber", { by: -1 }).summary.number.value, 1);
  equal(page.input("changeNumber", { by: 5 }).summary.number.value, 3);
});

test("bullets and the modifier outlast a change of target, but not a cancel", () => {
  const page = play({ isGm: true, ...withOffers(shoot(ANN, BULLETS)) });
  page.tap(NEAR).reply().input("changeNumber", { by: 2 }).reply();
  page.input("changeModifier", { by: -1 }).reply().tap(FAR);
  deepEqual(page.previewed, shot({ figures: [FAR], number: 3, modifier: -1 }));
  deepEqual(page.input("cancel").tap(FAR).previewed, shot({ figures: [FAR], number: 1 }));
});

test("labels follow the number of bullets, and are blank until the server has said", () => {
  const page = play(withOffers(shoot(ANN, BULLETS)));
  page.tap(NEAR).reply().input("changeNumber", { by: 1 });
  deepEqual(page.effects("preview").at(-1).aims, [[NEAR], [FAR]]);
  deepEqual(page.labels, ["", ""]);
  page.reply({
    labels: [
      [[NEAR], "75%"],
      [[FAR], "56%"],
    ],
  });
  deepEqual(page.labels, ["75%", "56%"]);
  deepEqual(page.tap(FAR).labels, ["75%", "56%"]);
  deepEqual(page.input("changeNumber", { by: 1 }).labels, ["", ""]);
  deepEqual(page.input("changeNumber", { by: -2 }).labels, ["50%", "33%"]);
});

test("three attacks are split, one here and two there", () => {
  const page = withRifle().tap(NEAR).reply().input("split").reply();
  deepEqual(page.summary.lines, ["1 set. Tap a target for the other 2."]);
  deepEqual(page.tap(FAR).reply().labels, ["×1", "×2"]);
  deepEqual(page.tap(FAR).sent[0].action.figures, [NEAR, FAR, FAR]);
});

test("a split that beats the preview still asks for the other targets' odds", () => {
  const page = withRifle().tap(NEAR).input("split");
  deepEqual(page.effects("preview").at(-1).aims.at(-1), [NEAR, FAR, FAR]);
});

test("the last attack can't be split off", () => {
  const page = play().tap(NEAR).reply().input("split");
  equal(page.summary.canSplit, false);
  deepEqual(page.summary.lines, []);
});

test("a called shot asks where first, and keeps the answer through an update", () => {
  const called = { ...shoot(ANN, LOCATION), label: "Called shot" };
  const page = play(withOffers(shoot(ANN), called)).pick("Called shot");
  equal(page.mode, "idle");
  page.fillIn({ choice: "head" }).reply().update().reply().tap(FAR);
  deepEqual(page.previewed, shot({ choice: "head", figures: [FAR] }));
  equal(page.summary.commit.label, "Called shot");
});

test("a dialog that is dismissed leaves the shot lined up", () => {
  const rename = offer(ANN, "rename", [{ kind: "text" }]);
  const page = play(withOffers(shoot(ANN), rename))
    .tap(NEAR)
    .reply()
    .pick("Rename");
  equal(page.effects("ask").length, 1);
  deepEqual(page.input("commit").sent[0].action, shot({ figures: [NEAR] }));
});

test("a card that needs nothing more is sent at once, and a grey one says why not", () => {
  const reload = offer(ANN, "reload", [], { objection: "The gun is full." });
  const page = play(withOffers(reload, offer(ANN, "wait"))).pick("Reload");
  deepEqual([page.toasts, page.sent], [["The gun is full."], []]);
  deepEqual(page.pick("Wait").sent, [{ kind: "act", action: { figure: ANN, verb: "wait" } }]);
});

test("a suggested move is drafted whole for its own figure, and waits to be committed", () => {
  const wait = offer(BOB, "wait");
  const page = play({
    waiting: [ANN, BOB],
    offers: { [ANN]: [shoot(ANN, BULLETS)], [BOB]: [wait] },
  });
  const action = shot({ figures: [FAR], number: 1 });
  page.input("suggested", { offer: page.context.update.offers[ANN][0], action }).reply();
  equal(page.summary.figure.counter.id, FAR);
  deepEqual([page.previewed, page.sent], [action, []]);
  page.input("suggested", { offer: wait, action: wait.action }).reply();
  deepEqual([page.actor, page.sent], [BOB, []]);
  deepEqual(page.input("commit").sent, [{ kind: "act", action: wait.action }]);
});

test("a plain tap takes the best split, and shows no odds but the split's", () => {
  const page = withRifle().tap(NEAR).reply({ split: SPLIT, title: "Together" });
  equal(page.summary.title, "Shoot: Near zombie");
  equal(page.reply({ title: "Apart" }).summary.title, "Apart");
  deepEqual(page.labels, ["×2", "×1"]);
  deepEqual(page.tap(NEAR).sent[0].action.figures, SPLIT);
});

test("a double tap that beats the previews takes the best split too", () => {
  const page = withRifle().tap(NEAR).tap(NEAR).reply({ split: SPLIT });
  deepEqual(page.sent, []);
  deepEqual(page.reply().sent[0].action.figures, SPLIT);
});

test("all on one is a tap away, follows the aim, and can be taken back", () => {
  const page = withRifle().tap(NEAR).reply({ split: SPLIT }).reply();
  deepEqual(page.summary.sharing, { label: "All on one", best: false });
  page.input("share", { best: false }).reply({ split: SPLIT });
  deepEqual(page.previewed.figures, [NEAR, NEAR, NEAR]);
  const split = [FAR, NEAR, NEAR];
  deepEqual(page.tap(FAR).reply({ split }).previewed.figures, [FAR, FAR, FAR]);
  deepEqual(page.summary.sharing, { label: "Best split", best: true });
  deepEqual(page.input("share", { best: true }).reply({ split }).previewed.figures, split);
});

test("neither a split by hand nor the planner's advice is shared out again", () => {
  const page = withRifle().tap(NEAR).reply({ split: SPLIT }).reply();
  const action = shot({ figures: [NEAR, NEAR, NEAR] });
  deepEqual(page.input("split").reply({ split: SPLIT }).previewed, action);
  page.input("suggested", { offer: page.context.update.offers[ANN][0], action });
  deepEqual(page.reply({ split: SPLIT }).previewed, action);
});

test("a draft with no preview of its own says what is done, and to whom", () => {
  const things = { kind: "choice", choices: [{ value: "axe", label: "Axe" }] };
  const page = play(withOffers(offer(ANN, "give", [things, figures({ [BOB]: "" })])));
  equal(page.pick("Give").fillIn({ choice: "axe" }).summary.title, "Give (Axe): Bob");
});

test("friends whom a picked card can reach are labelled by name", () => {
  const page = play(withOffers(offer(ANN, "dose", [figures({ [ANN]: "Dose", [BOB]: "Dose" })])));
  deepEqual(page.pick("Dose").labels, ["Ann", "Bob"]);
});
