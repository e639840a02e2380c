/** The forms for a status and for a written rule. */

import { badgePicture, STATUS_BADGES } from "../art/pieces/badges.js";
import { labelled } from "../common/controls.js";
import { el, fill } from "../common/dom.js";

/** @import { Body, Editor } from "./editor.js" */
/** @import { Status, StatusMenu } from "./protocol.js" */

const LONGEST_TEXT = 400;

/** @type {(editor: Editor) => Body} */
export function statusBody(editor) {
  const { proposal } = editor.work;
  const now = () => (proposal.kind === "status" && proposal.status) || {};
  const menus = el("fieldset", { className: "options effects", ariaLabel: "What it does" });
  /** @type {HTMLSelectElement[]} */
  let selects = [];
  /** @type {StatusMenu[]} */
  let latest = [];
  /** @param {Status} status */
  const take = async (status) => {
    const focused = document.activeElement;
    Object.assign(proposal, { status });
    menus.disabled = true;
    await editor.judge();
    menus.disabled = false;
    if (focused instanceof HTMLElement && matchMedia("(pointer: fine)").matches) focused.focus();
  };
  const badges = Object.keys(STATUS_BADGES).map((badge) => {
    const checked = badge === (now().badge ?? "flag");
    const radio = el("input", { type: "radio", name: "badge", ariaLabel: badge, checked });
    radio.addEventListener("change", () =>
      take({ ...now(), badge: /** @type {Status["badge"]} */ (badge) }),
    );
    return el("label", "", radio, badgePicture(badge));
  });
  /** @type {(menu: StatusMenu, index: number) => HTMLSelectElement} */
  const selectFor = ({ label }, index) => {
    const select = el("select", { ariaLabel: label });
    select.addEventListener("change", () => take(latest[index].picks[select.selectedIndex].status));
    const row = el("div", "option", el("label", "", el("span", "", label), select));
    menus.append(row);
    return select;
  };
  return {
    element: el(
      "div",
      "stack",
      el("div", { className: "badges", role: "radiogroup", ariaLabel: "Its badge" }, ...badges),
      menus,
    ),
    show(verdict) {
      latest = verdict.menus;
      if (!selects.length) selects = latest.map(selectFor);
      latest.forEach(({ picks, chosen }, index) => {
        fill(selects[index], ...picks.map(({ label }) => new Option(label)));
        selects[index].selectedIndex = chosen;
        selects[index].closest(".option")?.classList.toggle("changed", chosen > 0);
      });
    },
  };
}

/** @type {(editor: Editor) => Body} */
export function writtenBody(editor) {
  const { proposal } = editor.work;
  const value = (proposal.kind === "written" && proposal.text) || "";
  const text = el("textarea", { value, maxLength: LONGEST_TEXT, rows: 4, autofocus: true });
  text.addEventListener("input", () => {
    Object.assign(proposal, { text: text.value });
    editor.judgeSoon();
  });
  return { element: labelled("What it says", text) };
}
