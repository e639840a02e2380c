/** The party, the log and the chat: beside the map, or a sheet that slides up on a phone. */

import { icon } from "../../art/icons.js";
import { button, byId, el, fill, iconButton } from "../../common/dom.js";
import { isMuted, toggleMute } from "../sound.js";

const TABS = { party: "Party", log: "Log", talk: "Chat" };

/** @type {(sheets: (keyof typeof TABS)[], close: string) => void} */
export function fillTabs(sheets, close) {
  const mute = iconButton(isMuted() ? "mute" : "sound", "Mute", () => {
    toggleMute();
    fill(mute, icon(isMuted() ? "mute" : "sound"));
    mute.ariaPressed = `${isMuted()}`;
  });
  mute.ariaPressed = `${isMuted()}`;
  fill(
    byId("side-tabs"),
    el(
      "div",
      "narrow",
      ...sheets.map((sheet) => button(`${sheet}-tab`, () => slideUp(sheet), TABS[sheet])),
    ),
    el("h2", "wide", sheets.includes("party") ? "The party" : "The log"),
    mute,
    el(
      "div",
      "narrow",
      iconButton("close", close, () => slideUp("")),
    ),
  );
}

/** @param {string} sheet "party", "log", "talk", or "" for none. */
export function slideUp(sheet) {
  byId("side").dataset.sheet = sheet;
  if (sheet === "talk") document.body.classList.remove("unread");
}
