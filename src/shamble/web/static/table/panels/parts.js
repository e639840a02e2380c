/** Small pieces that several panels show. */

import { cylinder } from "../../art/cylinder.js";
import { die as dieFace } from "../../art/dice.js";
import { el } from "../../common/dom.js";

/** @import { Die, Gauge, Member, Point } from "../../common/protocol.js" */
/** @import { Participants } from "../participants.js" */

const DRAG_SLOP = 8;

/** @param {Gauge[]} gauges */
export function gaugesOf(gauges) {
  const drawn = gauges.map(({ label, value, full, sides }) => {
    if (sides) return cylinder(sides, value, full, 0);
    const pips = Array.from({ length: full }, (_, pip) => el("i", pip < value ? "on" : ""));
    const properties = {
      className: "gauge",
      role: "img",
      ariaLabel: `${label}: ${value} of ${full}`,
    };
    return el("span", properties, label, ...(full > 8 ? [` ${value}/${full}`] : pips));
  });
  return el("div", "gauges", ...drawn);
}

/** @param {Die} die */
export function drawDie({ sides, face, ours }) {
  const drawn = dieFace(sides, face);
  drawn.classList.toggle("theirs", !ours);
  return drawn;
}

/** @param {Die} die */
export function dieWithWorking(die) {
  const text = el(
    "span",
    "",
    el("b", "", `${die.purpose}: ${die.result}`),
    el("small", "", die.working),
  );
  return el("div", "working", drawDie(die), text);
}

/** @type {(person: Member, participants: Participants) => HTMLElement} */
export function presenceOf({ id, name, role, present }, participants) {
  // Nobody waits for a spectator.
  const away = !present && role !== "spectator";
  const note = id === participants.you ? " (you)" : away ? " (away)" : "";
  return el("small", present ? "presence here" : "presence", name + note);
}

/** @param {[string, string][]} facts */
export function factList(facts) {
  return el(
    "dl",
    "facts",
    ...facts.flatMap(([name, value]) => [el("dt", "", name), el("dd", "", value)]),
  );
}

/** @type {(element: HTMLElement, dropped: (onto: Element | undefined, at: Point) => void) => void} */
export function makeDraggable(element, dropped) {
  element.addEventListener("pointerdown", (down) => {
    element.setPointerCapture(down.pointerId);
    element.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (element.style.translate || Math.hypot(dx, dy) > DRAG_SLOP)
        element.style.translate = `${dx}px ${dy}px`;
    };
    element.onlostpointercapture = () => {
      element.onpointermove = null;
    };
    element.onpointerup = ({ clientX, clientY }) => {
      if (!element.style.translate) return;
      element.onclick = null;
      const under = document.elementsFromPoint(clientX, clientY);
      dropped(
        under.find((each) => !element.contains(each)),
        [clientX, clientY],
      );
    };
  });
}

/** @type {(button: HTMLButtonElement, step: string | null) => void} `step` is what it would undo. */
export function showUndo(button, step) {
  button.disabled = step === null;
  button.title = step ? `Undo: ${step}` : "Nothing to undo";
}
