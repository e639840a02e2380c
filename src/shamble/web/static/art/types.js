/** The shapes of everything the art is asked to draw. Lengths are map units: a cell is 100 across. */

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {[number, number]} Point */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect Placed by its top left corner. */

/**
 * @typedef {"grass" | "dirt" | "road" | "asphalt" | "pavement" | "boards" | "tiles" | "carpet"
 *   | "concrete" | "field" | "sand" | "trail" | "boardwalk" | "rails" | "flagstones" | "plating"
 *   | "snow" | "scree" | "water" | "crag"} Ground
 */
/** @typedef {Rect & {ground: Ground}} Patch */
/** @typedef {Rect & {name: string, floor: Ground}} Building */

/**
 * @typedef {"wall" | "window" | "fence" | "hedge" | "door" | "barricade" | "cliff" | "snowdrift"
 *   | "rockfall"} WallKind
 */
/** @typedef {{kind: WallKind, a: Point, b: Point}} Wall */
/** @typedef {"open" | "shut" | "locked" | "barred" | "broken"} DoorState */

/**
 * @typedef {"car" | "wreck" | "van" | "bus" | "tree" | "bush" | "lamp" | "crate" | "barrel"
 *   | "dumpster" | "table" | "bed" | "sofa" | "shelf" | "counter" | "bench" | "sandbags" | "hay"
 *   | "rubble" | "rug" | "helipad" | "wagon" | "trough" | "cactus" | "well" | "piano" | "rock"
 *   | "grave" | "locomotive" | "carriage" | "jeep" | "tent" | "truck" | "roadster" | "tank"
 *   | "aircraft" | "cockpit" | "tail" | "wing" | "engine" | "shuttle" | "pillar" | "statue" | "altar"
 *   | "chest" | "brazier" | "stall" | "console" | "pod" | "reactor" | "crystal" | "log" | "campfire"
 *   | "pine" | "palm"} PropKind
 */
/**
 * @typedef {object} Prop
 * @property {PropKind} kind
 * @property {number} x The centre.
 * @property {number} y
 * @property {number} w The size before rotation.
 * @property {number} h
 * @property {number} angle Degrees clockwise.
 * @property {boolean} [snowy] Whether it stands in snow.
 */

/**
 * @typedef {object} Grid
 * @property {"hex" | "square" | "none"} kind
 * @property {Point[]} cells The centres of the cells a figure can stand on. An open table has none.
 */

/** @typedef {"modern" | "vintage" | "frontier" | "medieval" | "future"} Period */

/**
 * @typedef {object} Scenery
 * @property {"night" | "sundown" | "tactical" | "toybox"} palette The game's own.
 * @property {"day" | "evening" | "night" | null} [time] Without it, the palette has its own hour.
 * @property {Period | null} [period]
 * @property {number} scale How many times their usual size things are painted.
 * @property {number} width
 * @property {number} height
 * @property {Ground} ground What lies under everything else.
 * @property {Patch[]} patches Painted in order; they may overhang the map.
 * @property {Building[]} buildings
 * @property {Wall[]} walls
 * @property {Prop[]} props
 * @property {Grid} grid
 * @property {(Rect & {name: string}) | null} [picture] The user's own, in place of the ground.
 */

/**
 * @typedef {"survivor" | "cowboy" | "soldier" | "raider" | "militia" | "bystander" | "zombie" | "fast" | "tank"
 *   | "ghoul" | "goon" | "armoured car" | "medium tank" | "heavy tank" | "trooper" | "commando"
 *   | "elf" | "dwarf" | "orc" | "knight" | "wizard" | "villager" | "adventurer" | "gangster" | "cultist"
 *   | "ape" | "mummy" | "marine" | "robot" | "alien" | "beast" | "colonist" | "outlaw"
 *   | "car" | "truck" | "wagon"} Look A vehicle's "tank" is not the zombie of that name.
 */
/** @typedef {"party" | "friend" | "bystander" | "hostile" | "zombie" | "vehicle"} Side */
/**
 * @typedef {object} Counter
 * @property {Look} look
 * @property {Side} side
 * @property {number | null} seat 0 to 5 for a member of the party.
 * @property {string} weapon An icon's name, or "".
 * @property {string[]} marks Icons' names, worn as badges on the rim.
 * @property {string[]} [statuses] The badges of its invented statuses.
 * @property {string} [size]
 * @property {number | null} [facing] Degrees clockwise from east.
 * @property {string} [photo] The name of a picture of the miniature.
 */
/**
 * @typedef {"cache" | "goal" | "gear" | "task" | "exit" | "search" | "searched"
 *   | "contact" | "thing" | "used" | "lock" | "key" | "event" | "calling"} MarkerKind
 */

export {};
