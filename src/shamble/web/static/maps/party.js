/** The party's members: their list, and the form for one of them. */

import { portrait } from "../art/counters.js";
import { action, labelled, menu } from "../common/controls.js";
import { button, byId, el, iconButton } from "../common/dom.js";
import { capital, counted } from "../common/words.js";
import { entryForm } from "./entry-form.js";
import { Fields } from "./fields.js";
import { partyOf, withTrueCounts } from "./foes.js";
import { counterOf } from "./photo-field.js";
import { refusalPlace } from "./refusals.js";

/** @import { Child } from "../common/dom.js" */
/** @import { DraftHistory } from "./draft-history.js" */
/** @import { ToolInput } from "./tool-input.js" */
/** @import { Draft } from "./types.js" */

/** @type {(draftHistory: DraftHistory) => Draft[]} */
const membersOf = ({ draft, review }) => draft.party ?? review.kinds.party.usual;

/** @type {(member: Draft, seat: number) => string} */
const titleOf = ({ name }, seat) => name || `Seat ${seat + 1}`;

/**
 * While the usual party is the whole list, it grows and shrinks with the list.
 * @type {(toolInput: ToolInput, party: Draft[], seat?: number) => void} Then opens that seat's form.
 */
function setMembers(toolInput, party, seat) {
  const { draftHistory } = toolInput;
  const { draft } = draftHistory;
  const [before, players] = [membersOf(draftHistory).length, partyOf(draft)];
  const follows = before === players && party.length !== players && party.length > 0;
  if (party !== draft.party) {
    const changed = { ...draft, party, ...(follows && { players: party.length }) };
    draftHistory.replace(withTrueCounts(changed));
  }
  toolInput.select(seat === undefined ? undefined : ["party", seat]);
}

/** @param {ToolInput} toolInput */
export function usualPartyField(toolInput) {
  const { draftHistory } = toolInput;
  const sizes = Array.from({ length: draftHistory.review.kinds.party.most }, (_, n) => `${n + 1}`);
  const select = menu(sizes, `${partyOf(draftHistory.draft)}`, (size) => {
    draftHistory.replace(withTrueCounts({ ...draftHistory.draft, players: Number(size) }));
    if (toolInput.tool.id === "party") toolInput.select();
  });
  return labelled("Usual party", select);
}

/** @type {(toolInput: ToolInput) => Child[]} */
export function partyList(toolInput) {
  const { draftHistory } = toolInput;
  const members = membersOf(draftHistory);
  const unlisted = partyOf(draftHistory.draft) - members.length;
  const add = () => setMembers(toolInput, [...members, {}], members.length);
  return [
    el("ol", "entries wide", ...members.map((_, seat) => memberRow(toolInput, members, seat))),
    unlisted > 0 && el("small", "wide", `The game fills ${counted(unlisted, "more seat")} itself.`),
    members.length < draftHistory.review.kinds.party.most &&
      action("", "plus", "Add a member", add),
    usualPartyField(toolInput),
  ];
}

/** @type {(toolInput: ToolInput, members: Draft[], seat: number) => HTMLElement} */
function memberRow(toolInput, members, seat) {
  const { draft, review } = toolInput.draftHistory;
  const [member, keys] = [members[seat], ["party", seat]];
  const title = titleOf(member, seat);
  const kit = review.forms.party
    .filter(({ control }) => ["choice", "names"].includes(control))
    .flatMap((field) => member[field.key] ?? field.default ?? [])
    .filter(Boolean);
  const isSpare = seat >= partyOf(draft);
  const about = isSpare ? `Joins a party of ${seat + 1} or more` : capital(kit.join(", "));
  const open = button(
    "entry",
    () => setMembers(toolInput, members, seat),
    portrait(counterOf(member, keys, review)),
    refusalPlace(el("span", "", el("b", "", title), el("small", "", about)), keys),
  );
  const movers = Object.entries({ up: seat - 1, down: seat + 1 }).map(([way, to]) => {
    const mover = iconButton("back", `Move ${title} ${way}`, () => {
      setMembers(toolInput, members.with(seat, members[to]).with(to, member));
      const moved = byId("form").querySelectorAll(".entries > li")[to];
      moved.querySelector("button")?.focus();
    });
    mover.classList.add(way);
    mover.disabled = !members[to];
    return mover;
  });
  return el("li", "", open, ...movers);
}

/** @type {(toolInput: ToolInput, seat: number) => Child[]} */
export function memberForm(toolInput, seat) {
  const { draftHistory } = toolInput;
  const { forms, kinds } = draftHistory.review;
  const keys = ["party", seat];
  const remove = () => setMembers(toolInput, membersOf(draftHistory).toSpliced(seat, 1));
  const header = el(
    "header",
    "",
    iconButton("back", "Back to the party", () => toolInput.select()),
    el("h2", "", `Seat ${seat + 1}`),
    membersOf(draftHistory).length > kinds.party.least && iconButton("trash", "Delete", remove),
  );
  return [refusalPlace(header, keys), ...entryForm(new Fields(draftHistory, keys), forms.party)];
}
