/** The journal on the page, newest first, and the news of what has just been written in it. */

import { icon } from "../art/icons.js";
import { pictureUrl } from "../art/photos.js";
import { action } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, el, fill } from "../common/dom.js";
import { capital } from "../common/words.js";
import { CAMPAIGN } from "./client.js";
import { journalFiles } from "./menu.js";
import { editNote } from "./notes.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Client } from "./client.js" */
/** @import { Entry, Note } from "./protocol.js" */

/** How many entries this tab has seen. It outlasts a visit to the outing's table. */
const SEEN = `${CAMPAIGN}/seen`;

/** @param {Client} client */
export function showJournal(client) {
  const { view, notes, games, is_host } = client.page;
  const cards = view.journal.map((entry, number) => {
    const label = notes[number] ? "Edit the note" : "Add a note or photos";
    const edit = action("quiet", "pencil", label, () => editNote(client, number));
    Object.assign(edit, {
      id: `note-${number}`,
      ariaLabel: `${label}: day ${entry.day}, ${entry.title}`,
    });
    const link = { className: "button quiet", href: `/tables/${games[number]}` };
    const game = games[number] && el("a", link, icon("eye"), "See the game");
    return entryCard(
      entry,
      covered(client.page.private[number]),
      ...(notes[number] ? noteParts(notes[number], entry) : []),
      (is_host || game) && el("div", "tools", is_host && edit, game),
    );
  });
  fill(
    byId("journal"),
    el("header", "heading", el("h2", "", "The journal"), el("div", "files", ...journalFiles())),
    el("div", "pages", ...cards.reverse()),
  );
}

/**
 * Shows the entries that are new to this tab, but for one that the turn's panel has already.
 * @param {Client} client
 */
export function showNews(client) {
  const { view, games, is_host } = client.page;
  const { journal } = view;
  // A tab that was opened at the outing's table has seen all that came before its result.
  const from = Object.keys(games).find((number) => document.referrer.endsWith(games[+number]));
  const seen = Number(sessionStorage.getItem(SEEN) ?? from ?? (view.turn ? journal.length : 0));
  sessionStorage.setItem(SEEN, `${journal.length}`);
  const fresh = journal.slice(seen, view.outing || view.over ? -1 : undefined);
  if (fresh.every(({ kind }) => kind === "party")) return;
  const write = () => {
    dialog.close();
    editNote(client, seen + fresh.length - 1);
  };
  const done = Object.assign(
    button("primary", () => dialog.close(), "Go on"),
    { autofocus: true },
  );
  const footer = el(
    "footer",
    "buttons",
    is_host && action("", "pencil", "Add a note", write),
    done,
  );
  for (const older of document.querySelectorAll("dialog.news")) older.remove();
  const dialog = openDialog(
    "From the journal",
    "news",
    ...fresh.map((each) => entryCard(each)),
    footer,
  );
}

/** @type {(entry: Entry, ...more: Child[]) => HTMLElement} */
export function entryCard({ day, title, place, result, lines, secrets, tallies }, ...more) {
  const paragraphs = [...lines, ...secrets.map(({ text }) => text)];
  const counts = tallies.map(([label, value]) => el("span", "", `${label} `, el("b", "", value)));
  return el(
    "article",
    "entry",
    el(
      "header",
      "",
      el("div", "", el("small", "", `Day ${day} · ${place}`), el("h3", "", title)),
      result && el("span", `result ${result}`, capital(result)),
    ),
    ...paragraphs.map((line) => el("p", "", line)),
    counts.length > 0 && el("p", "counts", ...counts),
    ...more,
  );
}

/** @type {(secrets: string[] | undefined) => Child} */
const covered = (secrets) =>
  secrets &&
  el(
    "details",
    "private",
    el("summary", "", "What only you know"),
    ...secrets.map((text) => el("p", "", text)),
  );

/** @type {(note: Note, entry: Entry) => Child[]} */
function noteParts({ text, photos }, { day }) {
  const paragraphs = text.split("\n").filter(Boolean);
  const figures = photos.map(({ name, caption }) => {
    const picture = el("img", {
      loading: "lazy",
      src: pictureUrl(name),
      alt: `A photo from day ${day}`,
    });
    return el("figure", "", picture, caption && el("figcaption", { dir: "auto" }, caption));
  });
  return [
    text && el("blockquote", "", ...paragraphs.map((line) => el("p", { dir: "auto" }, line))),
    figures.length > 0 && el("div", "photos", ...figures),
  ];
}
