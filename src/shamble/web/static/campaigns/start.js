/** The form that starts a campaign. Its defaults are a whole campaign, so one tap will do. */

import { call, singly, startGame } from "../common/api.js";
import { action, labelled, menu, problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill, iconButton } from "../common/dom.js";
import { housePicker, keptFor } from "../common/house.js";
import { optionsForm } from "../common/options.js";
import { counted } from "../common/words.js";
import { keptRows } from "../front/rules.js";
import { houseForm } from "../inventing/form.js";
import { LONGEST_NAME } from "./listing.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { GameListing, RosterListing } from "../common/protocol.js" */
/** @import { CampaignOptions, Founder } from "./protocol.js" */
/**
 * @typedef {object} Setup What has been chosen for one game.
 * @property {CampaignOptions} options
 * @property {Required<Founder>[]} party
 * @property {Changes} house_rules
 * @property {Changes} rules
 */

const MOST_PLAYERS = 6;
const LONGEST_PERSON = 40;

/** @type {Map<string, Setup>} By game. They outlast the dialog, so closing it loses nothing. */
const setups = new Map();
const typed = { game: "", name: "", own_collection: true };

/** @type {(games: GameListing[]) => Promise<void>} */
export const startCampaign = singly(async (games) => {
  /** @type {RosterListing[]} */
  const roster = await call("GET", "/roster");
  const details = el("div", "stack");
  /** @param {string} game */
  const choose = async (game) => {
    typed.game = game;
    const setup = await setupFor(game);
    if (typed.game !== game) return;
    const veterans = roster.filter((each) => each.game === game);
    fill(
      details,
      partyList(setup.party, veterans),
      collection(setup.options),
      rulesButtons(game, setup),
    );
  };
  await choose(typed.game || games[0].id);
  const name = el("input", {
    value: typed.name,
    maxLength: LONGEST_NAME,
    placeholder: "Leave it to Shamble",
  });
  name.addEventListener("input", () => Object.assign(typed, { name: name.value }));
  const problem = problemLine();
  const form = el(
    "form",
    "stack",
    labelled(
      "Game",
      menu(
        games.map(({ id, title }) => [id, title]),
        typed.game,
        choose,
      ),
    ),
    labelled("The campaign's name", name),
    details,
    problem,
    el("footer", "buttons", el("button", "primary", "Begin on day 1")),
  );
  const begin = async () => {
    const { party, house_rules, rules } = await setupFor(typed.game);
    await startGame("/campaigns", { ...typed, party, house_rules, rules });
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    begin().catch((error) => fill(problem, error.message));
  });
  openDialog("A new campaign", "new-campaign", form);
});

/** @type {(game: string) => Promise<Setup>} */
async function setupFor(game) {
  const known = setups.get(game);
  if (known) return known;
  const [options, kept] = await Promise.all([
    call("GET", `/campaigns/options/${game}`),
    keptFor(game),
  ]);
  const party = Array.from({ length: options.players }, () => ({ name: "", veteran: "" }));
  const house_rules = keptRows({ options: options.house_rules }, kept.rows);
  const setup = setups.get(game) ?? { options, party, house_rules, rules: {} };
  setups.set(game, setup);
  return setup;
}

/** @type {(party: Setup["party"], veterans: RosterListing[]) => HTMLElement} */
function partyList(party, veterans) {
  const rows = el("ul", "founders");
  const add = action("quiet", "plus", "Add a survivor", () => {
    party.push({ name: "", veteran: "" });
    draw();
    rows.lastElementChild?.querySelector("input")?.focus();
  });
  /** @type {(founder: Required<Founder>, index: number) => HTMLElement} */
  const row = (founder, index) => {
    const name = el("input", {
      value: founder.name,
      maxLength: LONGEST_PERSON,
      placeholder: "Any name",
      ariaLabel: `The name of survivor ${index + 1}`,
      hidden: !!founder.veteran,
    });
    name.addEventListener("input", () => Object.assign(founder, { name: name.value }));
    /** @type {[string, string][]} */
    const kept = veterans.map(({ id, name, summary }) => [id, `${name}: ${summary}`]);
    const source = menu([["", "Someone new"], ...kept], founder.veteran, (veteran) => {
      founder.veteran = veteran;
      name.hidden = !!veteran;
    });
    source.ariaLabel = `Who survivor ${index + 1} is`;
    const remove = iconButton("minus", `Remove survivor ${index + 1}`, () => {
      party.splice(index, 1);
      draw();
      add.focus();
    });
    remove.disabled = party.length === 1;
    return el("li", "", kept.length > 0 && source, name, remove);
  };
  const draw = () => {
    fill(rows, ...party.map(row));
    add.hidden = party.length >= MOST_PLAYERS;
  };
  draw();
  return el("fieldset", "", el("legend", "", "The survivors"), rows, add);
}

/** @param {CampaignOptions} options */
function collection({ miniatures }) {
  if (!miniatures) {
    const link = el("a", { href: "/deck/collection" }, "List your own miniatures");
    return el(
      "small",
      "",
      "The party will meet a starter set of figures. ",
      link,
      " to meet those.",
    );
  }
  const box = el("input", { type: "checkbox", checked: typed.own_collection });
  box.addEventListener("change", () => Object.assign(typed, { own_collection: box.checked }));
  return labelled(`Meet the ${counted(miniatures, "figure")} of my collection`, box);
}

/** @type {(game: string, setup: Setup) => HTMLElement} */
function rulesButtons(game, setup) {
  /** @type {(title: string, key: "house_rules" | "rules", build: () => Promise<{changes(): Changes, parts: HTMLElement[]}>) => HTMLElement} */
  const editor = (title, key, build) => {
    const label = () =>
      fill(control, title, Object.keys(setup[key]).length > 0 && el("small", "", "changed"));
    const open = singly(async () => {
      const { changes, parts } = await build();
      const footer = el("footer", "", el("button", "primary", "Use these rules"));
      const dialog = openDialog(
        title,
        "house-rules",
        el("form", { method: "dialog" }, ...parts, footer),
      );
      dialog.addEventListener("close", () => {
        setup[key] = changes();
        label();
      });
    });
    const control = button("", open);
    label();
    return control;
  };
  const house = editor("House rules", "house_rules", async () => {
    const form = await houseForm({ game }, setup.options.house_rules, {
      changes: setup.house_rules,
    });
    return { changes: () => form.changes(), parts: [housePicker(game, form), form.element] };
  });
  const own = editor("Campaign rules", "rules", async () => {
    const form = optionsForm(setup.options.rules, {
      changes: setup.rules,
      addedElsewhere: ["areas", "outings"],
    });
    return { changes: () => form.changes(), parts: [form.element] };
  });
  return el("div", "buttons", house, own);
}
