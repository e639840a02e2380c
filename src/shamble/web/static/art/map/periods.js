/** What is painted in place of the things that don't belong in a map's period. No rule changes. */

/** @import { Ground, Period, PropKind, Scenery } from "../types.js" */
/**
 * @typedef {object} StandIns
 * @property {Partial<Record<PropKind, PropKind>>} props
 * @property {Partial<Record<Ground, Ground>>} grounds
 */

/** @type {StandIns["props"]} */
const HORSE_DRAWN = {
  car: "wagon",
  roadster: "wagon",
  jeep: "wagon",
  van: "wagon",
  truck: "wagon",
  bus: "wagon",
  tank: "wagon",
  wreck: "log",
  dumpster: "crate",
};

/** @type {Partial<Record<Period, StandIns>>} */
const STAND_INS = {
  medieval: {
    props: { ...HORSE_DRAWN, sandbags: "log", lamp: "brazier", piano: "chest", sofa: "bench" },
    grounds: {
      road: "trail",
      asphalt: "flagstones",
      pavement: "flagstones",
      concrete: "flagstones",
      tiles: "flagstones",
    },
  },
  frontier: {
    props: HORSE_DRAWN,
    grounds: { road: "trail", asphalt: "dirt", pavement: "boardwalk", concrete: "dirt" },
  },
  vintage: {
    props: {
      car: "roadster",
      jeep: "roadster",
      van: "truck",
      dumpster: "crate",
      bus: "truck",
    },
    grounds: {},
  },
  future: {
    props: {
      car: "shuttle",
      roadster: "shuttle",
      jeep: "shuttle",
      van: "shuttle",
      wagon: "shuttle",
      counter: "console",
      piano: "console",
      bed: "pod",
      hay: "crate",
      sandbags: "crate",
      wreck: "engine",
      well: "reactor",
      cactus: "crystal",
    },
    grounds: {
      road: "asphalt",
      boards: "plating",
      boardwalk: "plating",
      tiles: "plating",
      concrete: "plating",
    },
  },
};

/** @type {(scenery: Scenery) => Scenery} */
export function inPeriod(scenery) {
  const standIns = scenery.period && STAND_INS[scenery.period];
  if (!standIns) return scenery;
  const laid = (/** @type {Ground} */ ground) => standIns.grounds[ground] ?? ground;
  // A helipad is only paint, so nothing need stand in for it.
  const props = scenery.props.filter(
    ({ kind }) => kind !== "helipad" || scenery.period === "future",
  );
  return {
    ...scenery,
    ground: laid(scenery.ground),
    patches: scenery.patches.map((patch) => ({ ...patch, ground: laid(patch.ground) })),
    buildings: scenery.buildings.map((building) => ({ ...building, floor: laid(building.floor) })),
    props: props.map((prop) => ({ ...prop, kind: standIns.props[prop.kind] ?? prop.kind })),
  };
}
