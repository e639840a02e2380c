/** The ways back to the campaign, from a game that is one of its outings. */

import { icon } from "../../art/icons.js";
import { call, singly } from "../../common/api.js";
import { button, el } from "../../common/dom.js";
import { go } from "../../common/transport.js";
import { TABLE_ID } from "../address.js";

/** @import { Outing } from "../../common/protocol.js" */

/** @param {Outing} outing */
export const pageOf = ({ campaign }) => `/campaigns/${campaign}`;

/**
 * For a game that is over. The host's button takes the result, after which nothing can be undone.
 * @type {(outing: Outing, isHost: boolean) => HTMLElement}
 */
export function wayBack(outing, isHost) {
  const href = pageOf(outing);
  if (outing.counted || !isHost)
    return el("a", { className: "button primary", href }, icon("flag"), "Back to the campaign");
  const count = singly(async () => {
    await call("POST", `${href}/result`, { table: TABLE_ID });
    go(href);
  });
  return button("primary", count, icon("flag"), "On with the campaign");
}
