import { equal } from "node:assert/strict";
import { test } from "node:test";
import { withLabels } from "../../src/shamble/web/static/common/problems.js";

const OPTIONS = [
  { key: "hit_on", label: "A shot hits on" },
  { key: "walk", label: "Walk" },
  { key: "weapons.sniper rifle.damage", label: "Damage" },
];
const said = (problem) => withLabels(problem, OPTIONS);

test("a refusal names options by their labels", () => {
  equal(said("rules.hit_on: must be whole"), "“A shot hits on”: must be whole");
  equal(said("weapons.sniper rifle.damage: too big"), "“Sniper rifle: Damage”: too big");
  equal(said("walk: can't walk past `hit_on`"), "“Walk”: can't walk past “A shot hits on”");
});

test("any other refusal is left as it is", () => {
  equal(said("Sorry: the my_table is closed."), "Sorry: the my_table is closed.");
});
