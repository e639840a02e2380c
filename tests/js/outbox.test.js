import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as pause } from "node:timers/promises";
import { Outbox } from "../../src/shamble/site/engine/outbox.js";

function engine() {
  const [delivered, failures, writes] = [[], [], []];
  const folder = {
    changed: false,
    takeChanges() {
      folder.changed = false;
      return { changes: [] };
    },
  };
  const storage = { write: () => new Promise((end, fail) => writes.push({ end, fail })) };
  const outbox = new Outbox(folder, storage, {
    deliver: (reply) => delivered.push(reply),
    fail: (error) => failures.push(error),
  });
  const step = (reply) => {
    folder.changed = true;
    outbox.post(reply);
    return pause();
  };
  return { outbox, step, delivered, failures, writes };
}

test("a reply waits for every write before it, and keeps its place", async () => {
  const { outbox, step, delivered, writes } = engine();
  outbox.post("welcome");
  await step("move");
  outbox.post("a look at the move");
  deepEqual(delivered, ["welcome"]);
  await step("horde");
  writes[0].end();
  await pause();
  deepEqual(delivered, ["welcome", "move"]);
  writes[1].end();
  await pause();
  deepEqual(delivered, ["welcome", "move", "a look at the move", "horde"]);
});

test("after a write fails, nothing that follows from it is stored or shown", async () => {
  const { outbox, step, delivered, failures, writes } = engine();
  await step("move");
  await step("horde");
  writes[0].fail("full");
  await pause();
  await step("another move");
  await outbox.save();
  deepEqual([delivered, failures], [[], ["full"]]);
  equal(writes.length, 1);
});
