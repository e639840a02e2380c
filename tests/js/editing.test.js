import assert from "node:assert/strict";
import { test } from "node:test";
import { move } from "../../src/shamble/web/static/maps/edits.js";
import { withTrueCounts, withUnroundedCounts } from "../../src/shamble/web/static/maps/foes.js";
import { spreadOut } from "../../src/shamble/web/static/maps/labels.js";
import { thingAt } from "../../src/shamble/web/static/maps/things.js";

test("labels that would touch go on different lines, and all stay on the map", () => {
  const labels = [50, 71, 50, 200].map((x) => ({ at: [x, 35], width: 20 }));
  const places = spreadOut(labels, 10, { width: 200, height: 40 }).map(({ at }) => `${at}`);
  assert.deepEqual(places, ["50,35", "71,25", "50,15", "187.5,35"]);
});

test("a building takes along what is inside it, and leaves what is outside", () => {
  const draft = {
    map: { size: [30, 30], buildings: [{ area: [2, 2, 6, 6] }], props: [{ at: [3, 3] }] },
    start: [20, 20, 2, 2],
    bands: [{ area: [3, 3, 2, 2] }, { area: [6, 6, 5, 5] }],
    loot: [{ at: [4, 5] }, { at: [12, 5] }],
    prize: [7, 7],
  };
  const kinds = { spots: ["prize"], things: { loot: {} } };
  move(draft, thingAt(draft, ["map", "buildings", 0]), [10, 1], kinds);
  assert.deepEqual(draft.map.props[0].at, [13, 4]);
  assert.deepEqual(draft.bands, [{ area: [13, 4, 2, 2] }, { area: [6, 6, 5, 5] }]);
  assert.deepEqual(
    draft.loot.map(({ at }) => at),
    [
      [14, 6],
      [12, 5],
    ],
  );
  assert.deepEqual(
    [draft.prize, draft.start],
    [
      [17, 8],
      [20, 20, 2, 2],
    ],
  );
});

const counted = (...counts) => counts.map((count) => ({ count }));
const forParty = (draft, players) => withTrueCounts({ ...structuredClone(draft), players });

test("a smaller party and back again leaves the bands and waves as they were", () => {
  const four = { bands: counted(13, 5, 2), waves: [{ count: 7 }, { count: 3, fixed: true }] };
  const alone = forParty(four, 1);
  assert.deepEqual(alone.bands, counted(3, 1, 1));
  const again = forParty(forParty(alone, 2), 4);
  assert.deepEqual([again.bands, again.waves], [four.bands, four.waves]);

  alone.bands = counted(1, 1, 3);
  assert.deepEqual(forParty(alone, 4).bands, counted(4, 4, 12));
});

test("a draft for one is saved with the counts that it was rounded from", () => {
  const four = { bands: counted(6, 6, 8), waves: [{ count: 10 }, { count: 3, fixed: true }] };
  const alone = forParty(four, 1);
  // Five foes are 1.5, 1.5 and 2, and the wave is 2.5.
  assert.deepEqual([alone.bands, alone.waves[0].count], [counted(2, 1, 2), 2]);
  alone.waves[1].count = 9;
  const { bands, waves, foes } = withUnroundedCounts(alone);
  assert.deepEqual([bands, foes[0], foes[3]], [four.bands, 5, 20]);
  assert.deepEqual(waves, [{ count: 10 }, { count: 9, fixed: true }]);
});

test("counts that were typed are saved as they are, though others were once rounded to them", () => {
  assert.deepEqual(
    withTrueCounts({ bands: counted(1, 1, 30), foes: 1, players: 1 }).bands,
    counted(1, 1, 1),
  );
  assert.deepEqual(
    withUnroundedCounts({ bands: counted(1, 1, 1), foes: 3, players: 1 }).bands,
    counted(1, 1, 1),
  );
});
