/** The rows of a form that say who is in a party: someone new, or someone who is known already. */

import { action, menu } from "./controls.js";
import { addStyles, el, fill, iconButton } from "./dom.js";
import { LONGEST_NAME, MOST_PLAYERS } from "./limits.js";
import { dated } from "./words.js";

/** @import { Item } from "./controls.js" */
/** @import { RosterListing } from "./protocol.js" */
/** @typedef {{name: string, source: string}} PartyRow With no `source`, it is someone new. */

addStyles("party-list.css");

/** @type {(size: number) => PartyRow[]} */
export const newParty = (size) => Array.from({ length: size }, () => ({ name: "", source: "" }));

/** @type {(veteran: RosterListing) => string} */
export const veteranLabel = (veteran) =>
  `${veteran.name}: ${veteran.summary}${veteran.kept_at ? ` (${whereKept(veteran)})` : ""}`;

/** @type {(veteran: RosterListing) => string} This tells apart two who share a name. */
export const whereKept = ({ kept_from, kept_at }) =>
  kept_at ? `${kept_from}, ${dated(kept_at * 1000)}` : "";

/**
 * @param {PartyRow[]} party It is changed as the rows are.
 * @param {Item[]} sources
 * @param {string} noun What one of them is called.
 */
export function partyList(party, sources, noun = "survivor") {
  const rows = el("ul", "");
  const add = action("quiet", "plus", `Add a ${noun}`, () => {
    party.push(...newParty(1));
    draw();
    rows.lastElementChild?.querySelector("input")?.focus();
  });
  /** @type {(member: PartyRow, index: number) => HTMLElement} */
  const row = (member, index) => {
    const name = el("input", {
      value: member.name,
      maxLength: LONGEST_NAME,
      placeholder: "Any name",
      ariaLabel: `The name of ${noun} ${index + 1}`,
      hidden: !!member.source,
    });
    name.addEventListener("input", () => Object.assign(member, { name: name.value }));
    const source = menu([["", "Someone new"], ...sources], member.source, (chosen) => {
      member.source = chosen;
      name.hidden = !!chosen;
    });
    source.ariaLabel = `Who ${noun} ${index + 1} is`;
    const remove = iconButton("minus", `Remove ${noun} ${index + 1}`, () => {
      party.splice(index, 1);
      draw();
      add.focus();
    });
    remove.disabled = party.length === 1;
    return el("li", "", sources.length > 0 && source, name, remove);
  };
  const draw = () => {
    fill(rows, ...party.map(row));
    add.hidden = party.length >= MOST_PLAYERS;
  };
  draw();
  return el("fieldset", "party-list", el("legend", "", `The ${noun}s`), rows, add);
}
