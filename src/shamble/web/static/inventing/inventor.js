/** Opens the right editor for a new invention, or for one that is in force. */

import { Editor } from "./editor.js";
import { rowBody } from "./row.js";
import { sentenceBody } from "./sentence.js";
import { statusBody, writtenBody } from "./status.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { Option } from "../common/protocol.js" */
/** @import { Body } from "./editor.js" */
/** @import { InForce, Inventions, Proposal, Verdict } from "./protocol.js" */
/** @import { Edits, Subject } from "./subject.js" */

/**
 * @typedef {object} Destination What an invention is added to.
 * @property {Subject} subject
 * @property {Option[]} options
 * @property {Changes} changes
 * @property {Inventions} inventions
 * @property {(edits: Edits) => Promise<string>} take It gives the reason, if it refuses them.
 */

/** @type {(destination: Destination, table: string, old?: InForce) => Promise<Verdict | null>} */
export function invent({ subject, options, changes, inventions, take }, table, old) {
  const kind = inventions.inventable.find((each) => each.table === table);
  const { entry, key: replacing } = old ?? {};
  /** @type {(proposal: Proposal, body: (editor: Editor) => Body) => Promise<Verdict | null>} */
  const open = (proposal, body) => {
    const name = entry?.name ?? replacing?.slice(table.length + 1);
    const editor = new Editor(subject, changes, { ...proposal, name, replacing });
    return editor.open(kind?.noun ?? "entry", body, take);
  };
  if (table === "when") return open({ kind: "rule", rule: entry }, sentenceBody);
  if (table === "statuses") return open({ kind: "status", status: entry }, statusBody);
  if (table === "written") return open({ kind: "written", text: entry?.text }, writtenBody);
  const like = old?.like ?? kind?.like ?? "";
  const fields = old?.fields ?? options;
  return open({ kind: "row", table, like, traits: {} }, (e) => rowBody(e, fields, inventions));
}
