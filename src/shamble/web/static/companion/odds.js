/** Sorting the previews of an action's range bands into what they share and what sets each apart. */

/** @import { PreviewReply } from "../common/protocol.js" */
/** @typedef {{need: string, headline: string, lines: string[], objection: string}} Odds */

/** @type {(replies: (PreviewReply | undefined)[]) => {common: string[], own: Odds[]}} */
export function splitPreviews(replies) {
  const told = replies.map((reply) => {
    const { title = "", lines = [], warning = "" } = reply?.preview ?? {};
    return [title, ...lines, warning].filter(Boolean);
  });
  const known = told.filter(({ length }) => length);
  const shared = (known[0] ?? []).filter((line) => known.every((lines) => lines.includes(line)));
  // An action with one way to finish keeps its title on that button.
  const common = replies.length > 1 ? shared : shared.slice(1);
  const own = replies.map((reply, index) => {
    const [first = "", ...lines] = told[index].filter((line) => !common.includes(line));
    const need = reply?.preview?.need ?? "";
    const headline = first.split(". ").filter((sentence) => !need || !sentence.includes(need));
    return { need, headline: headline.join(". "), lines, objection: reply?.objection ?? "" };
  });
  return { common, own };
}
