/** The card at the bottom: a notice, a question, or whatever else is put in it. */

import { portrait } from "../../art/counters.js";
import { button, byId, el, fill } from "../../common/dom.js";
import { dieWithWorking } from "./parts.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { FigureView, Question } from "../../common/protocol.js" */

/** @type {(mode: string, ...children: Child[]) => void} */
export function showDock(mode, ...children) {
  const dock = byId("dock");
  dock.dataset.mode = mode;
  fill(dock, ...children);
}

/**
 * Dims what the dock shows while an action plays out. A tap on it then only skips ahead.
 * @param {() => void} skip
 */
export function suspendDock(skip) {
  const dock = byId("dock");
  for (const part of dock.children) part.toggleAttribute("inert", true);
  dock.dataset.mode = "playing";
  dock.append(Object.assign(button("skip", skip), { ariaLabel: "Skip" }));
}

/** @type {(text: string, ...buttons: Child[]) => void} */
export function showIdle(text, ...buttons) {
  showDock("idle", el("p", "idle", text), ...buttons);
}

/** @type {(question: Question, figure: FigureView | undefined, tags: string[], answer: (value: string) => void) => void} */
export function showQuestion(question, figure, tags, answer) {
  const { text, lines, die: rolled, choices } = question;
  const first = question.for_gm ? question.default : choices[0]?.value;
  const buttons = choices.map(({ value, label, hint }, index) =>
    button(
      `card ${value === first ? "primary" : ""}`,
      () => answer(value),
      el("b", "", tags[index] && `${tags[index]}: `, label),
      hint && el("small", "", hint),
    ),
  );
  const prompt = el("h2", { role: "alert" }, text);
  const details = lines.map((line) => el("p", "", line));
  showDock(
    "question",
    el(
      "div",
      "about",
      figure && portrait(figure.counter),
      el("div", "", prompt, ...details, rolled && dieWithWorking(rolled)),
    ),
    el("div", "answers", ...buttons),
  );
}
